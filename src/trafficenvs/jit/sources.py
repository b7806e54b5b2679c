"""The source files that a kernel depends on: its module, and all that this imports from the package."""

import functools
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType
from typing import NamedTuple

_OWN_PACKAGE = Path(__file__).parents[1]
# Parsing the files would take a hundred times as long. A false match only watches one file more.
_IMPORT = re.compile(r"\n[ \t]*(?:from +([\w.]+) +)?import\b *(\((?:[^)#]|#.*)*|(?:\\\n|.)*)")
_IMPORTED_NAME = re.compile(r"#.*|([\w.]+)(?: +as +\w+)?")


class _Source(NamedTuple):
    stamp: tuple[int, int]
    digest: bytes
    imported: frozenset[Path]


class Sources:
    """A module's sources, as they were when this process first read them."""

    def __init__(self, file: Path, package: Path) -> None:
        self._files: dict[Path, _Source] = {}
        waiting = {file}
        while waiting:
            path = waiting.pop()
            self._files[path] = source = _read(path, package)
            waiting |= source.imported.difference(self._files)
        digests = sorted(source.digest for source in self._files.values())
        self.fingerprint = hashlib.sha256(b"".join(digests)).hexdigest()

    def edited(self) -> bool:
        """Whether a file has changed since, so that nobody can tell which version was imported."""
        try:
            return any(_stamp(path) != source.stamp for path, source in self._files.items())
        except OSError:
            return True


def sources_of(function: FunctionType) -> Sources | None:
    """None for a function with no file, such as one typed at a prompt."""
    return _module_sources(function.__code__.co_filename, function.__globals__.get("__package__") or "")


@functools.cache
def _module_sources(filename: str, package_name: str) -> Sources | None:
    file = Path(filename).absolute()
    try:
        return Sources(file, file.parents[package_name.count(".")])
    except (OSError, IndexError):
        return None


@functools.cache
def _read(file: Path, package: Path) -> _Source:
    stamp, content = _stamp(file), file.read_bytes()
    text = "\n" + content.decode(errors="replace").replace("\r\n", "\n")
    imported = frozenset(_imported_files(text, file, package))
    return _Source(stamp, hashlib.sha256(file.name.encode() + content).digest(), imported)


def _stamp(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def _imported_files(text: str, file: Path, package: Path) -> Iterator[Path]:
    folder = file.parent
    for origin, listed in _IMPORT.findall(text):
        names = filter(None, _IMPORTED_NAME.findall(listed))
        if not origin:
            found = [_find(name, folder, package) for name in names]
        elif (module := _find(origin, folder, package)) and module.name == "__init__.py":
            found = [_module_file(module.parent / name) or module for name in names] or [module]
        elif module:
            found = [module]
        else:  # another library, or a folder with no `__init__.py`
            found = [_find(f"{origin.removesuffix('.')}.{name}", folder, package) for name in names]
        yield from filter(None, found)


def _find(module: str, folder: Path, package: Path) -> Path | None:
    """The file of a module that is imported in `folder`, unless it belongs to another library."""
    if dots := len(module) - len(module.lstrip(".")):
        return _module_file(folder.joinpath(*[".."] * (dots - 1), *module.split(".")).resolve())
    return _find_absolute(module, package)


@functools.cache
def _find_absolute(module: str, package: Path) -> Path | None:
    top, *rest = module.split(".")
    for root in (_OWN_PACKAGE, package):
        if top == root.name:
            return _module_file(root.joinpath(*rest))
    if package == _OWN_PACKAGE:
        return None
    return _module_file(package.joinpath(top, *rest))  # a script imports the files beside it


@functools.cache
def _module_file(path: Path) -> Path | None:
    files = f"{path}/__init__.py", f"{path}.py"
    return next(map(Path, filter(os.path.isfile, files)), None)

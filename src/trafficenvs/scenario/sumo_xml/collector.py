"""Reading each of a scenario's files once, and keeping it with every file that it names."""

import contextlib
import hashlib
import os
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path, PurePath
from xml.etree.ElementTree import Element, tostring

from trafficenvs.errors import InputError
from trafficenvs.scenario.files import Files
from trafficenvs.scenario.sumo_xml.documents import Document, parse, read_file
from trafficenvs.scenario.sumo_xml.vocabulary import ACCEPTED

_DEEPEST_INCLUDE = 8
_INPUTS = {
    "include": "href",
    **dict.fromkeys(("variableSpeedSign", "calibrator"), "file"),
    **dict.fromkeys(("edgeData", "laneData"), "edgesFile"),
}
_OUTPUTS = frozenset(("file", "output", "dest"))
NOWHERE = ("", "NUL", "nul", "/dev/null")  # as the name of an output
_NAMING = _OUTPUTS | {"href", "edgesFile", "key"}
_FOLDER_OPTION = "phemlight-path"
_PHEMLIGHT_SUFFIXES = (".veh", ".csv", ".det", ".vma", ".tno")


class Collector:
    """Gives each file a name in one flat folder, and rewrites the paths inside the files to match."""

    def __init__(self) -> None:
        self._originals: dict[Path, bytes | None] = {}  # None: it could not be read
        self._names: dict[Path, str] = {}
        self._contents: dict[str, bytes] = {}
        self._checksums: dict[str, str] = {}  # of the originals
        self.outputs: dict[str, None] = {}  # the names of the files that detectors and the like would write

    def read(self, path: Path) -> bytes:
        """The file as it was when it was first read."""
        if (content := self._originals.setdefault(path, None)) is None:
            content = self._originals[path] = read_file(path)
        return content

    def is_current(self) -> bool:
        """Whether every file still holds what was read. Its size and time stamp can survive a change."""
        return all(_read_if_possible(path) == content for path, content in self._originals.items())

    def document(self, path: Path, depth: int = 0) -> Document:
        """Parse a plain or gzipped file, and keep it."""
        document = Document(path, root := parse(path, self.read(path)), [])
        included = {}
        if next(root.iter("include"), None) is not None:
            for parent in root.iter():
                if parent.tag != "rerouter":  # SUMO looks elsewhere for its files, and only SUMO reads them
                    for element in parent.findall("include"):
                        included[element] = parent, self._included(document, element, depth)
        self._store(path, root)
        for element, (parent, elements) in included.items():
            place = list(parent).index(element)
            parent[place : place + 1] = elements
        document.elements.extend(root)
        return document

    def _included(self, document: Document, element: Element, depth: int) -> list[Element]:
        if depth == _DEEPEST_INCLUDE or "href" not in element.attrib:
            raise document.fault(element, "It has no 'href', or the files include each other.")
        root = self.document(document.path.parent / element.attrib["href"], depth + 1).root
        return [root] if "id" in root.attrib or root.tag in ACCEPTED or root.tag == "param" else list(root)

    def keep(self, path: Path) -> str:
        """The name of the file's copy. SUMO reports an option's absent file, or one that is malformed."""
        is_new = _identity(path) not in self._names
        name = self._name(path)
        if is_new:
            with contextlib.suppress(InputError):
                self._store(path, None)
                self._store(path, parse(path, self.read(path)))
        return name

    def kept(self, name: str) -> Element:
        """The root of the copy with this name."""
        return parse(Path(name), self._contents[name])

    def amend(self, elements: Collection[Element], **attributes: str) -> None:
        """Give attributes to these elements, which have ids, here and in the copies of their files."""
        wanted = {(element.tag, element.get("id")) for element in elements}
        for element in elements:
            element.attrib.update(attributes)
        for name, content in self._contents.items():
            if any(f"<{tag}".encode() in content for tag in {tag for tag, _ in wanted}):
                root = self.kept(name)
                for element in root.iter():
                    if (element.tag, element.get("id")) in wanted:
                        element.attrib.update(attributes)
                self._contents[name] = tostring(root, encoding="utf-8")

    def files(self, listed: Mapping[str, Iterable[Path]]) -> Files:
        """All that has been kept, with the files that these options list."""
        names = {
            option: tuple(map(self._keep_folder if option == _FOLDER_OPTION else self.keep, paths))
            for option, paths in listed.items()
        }
        return Files(self._contents, names)

    def digest(self, files: Files, settings: object) -> str:
        """A checksum of the files' contents and roles, and of `repr(settings)`."""
        checksums = self._checksums
        roles = sorted((option, [*map(checksums.get, names)]) for option, names in files.listed.items())
        return hashlib.sha256(repr((roles, [*checksums.values()], settings)).encode()).hexdigest()

    def _name(self, path: Path) -> str:
        """SUMO reads a file option as a comma-separated list, with %-escapes and ${variables}."""
        plain = re.sub(r"[^\w.-]", "_", path.name.removesuffix(".gz"), flags=re.ASCII)[-100:]
        return self._names.setdefault(_identity(path), f"{len(self._names)}-{plain}")

    def _store(self, path: Path, root: Element | None) -> None:
        name, content, folder = self._name(path), self.read(path), path.parent
        self._checksums[name] = hashlib.sha256(content).hexdigest()
        if root is not None and sum(self._redirect(element, folder) for element in root.iter()):
            content = tostring(root, encoding="utf-8")
        self._contents[name] = content

    def _keep_folder(self, folder: Path) -> str:
        name = self._name(folder)
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in _PHEMLIGHT_SUFFIXES:
                self._names[_identity(path)] = f"{name}/{path.relative_to(folder).as_posix()}"
                self._store(path, None)
        return name

    def _redirect(self, element: Element, folder: Path) -> bool:
        """Point inputs at their copies, and take outputs out of folders. Returns whether anything changed."""
        given = element.attrib
        if _NAMING.isdisjoint(given):
            return False
        before, outputs = dict(given), {*_OUTPUTS}
        if given.get(source := _INPUTS.get(element.tag, "")):
            # SUMO looks for some in its working folder: an edgesFile, or what a rerouter includes.
            places = folder / given[source], Path(given[source]).absolute()
            self.read(path := next(filter(os.path.isfile, places), places[0]))  # SUMO crashes without it
            given[source] = self.keep(path)
            outputs.discard(source)
        if element.tag == "param" and given.get("key", "").rpartition(".")[2] == "file":
            outputs.add("value")
        for name in outputs & given.keys():
            given[name] = "NUL" if given[name] == "/dev/null" else PurePath(given[name]).name
            if given[name] not in NOWHERE:
                self.outputs[given[name]] = None
        return given != before


def _identity(path: Path) -> Path:
    """A link's own folder counts, since the paths inside a file start from there."""
    return Path(os.path.realpath(path.parent), path.name)


def _read_if_possible(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except InputError:
        return None

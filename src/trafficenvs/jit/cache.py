"""Keep kernels on disk, in one entry of the store for each signature.

Left to itself, Numba watches only a kernel's own file, lets a damaged or full disk end the run, and can mix
up two signatures that two processes save at once.
"""

import contextlib
import functools
import gc
import hashlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from trafficenvs.jit import store
from trafficenvs.jit.sources import sources_of

_FOLDER = "trafficenvs-kernels"
_SETTINGS = ("BOUNDSCHECK", "CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "OPT", "LOOP_VECTORIZE")
_OBJECTS_A_COLLECTION = 200_000
_NUMBAS_LOCATORS = "UserProvidedCacheLocator,InTreeCacheLocator,UserWideCacheLocator,IPythonCacheLocator"


def keep_on_disk(dispatcher: Any) -> None:
    """Make a dispatcher load each signature from the store, or compile it and save it there.

    Numba has no hook around loading and saving, so this wraps `compile`, through which both pass.
    """
    function, compile_signature = dispatcher.py_func, dispatcher.compile
    if (sources := sources_of(function)) is None:
        return
    file = Path(function.__code__.co_filename).absolute()

    def load_or_compile(signature: Any) -> Any:
        if signature in dispatcher.signatures:
            return compile_signature(signature)
        roots = [] if sources.edited() else _roots(file)
        key = _key(function, file, sources.fingerprint, signature)
        if entry := store.find(roots, key):
            _point(dispatcher, Locator(function, entry, writable=False))
            try:
                return _compile(compile_signature, signature)[0]
            except Exception:  # whole, but not loadable: its pickle may name a class that has moved
                store.remove(entry)
        _announce(file.resolve().parent.name)
        draft = store.new_draft(roots)
        _point(dispatcher, Locator(function, draft or file.parent / _FOLDER, writable=draft is not None))
        try:
            with _rare_garbage_collection():
                compiled, saved = _compile(compile_signature, signature)
            if draft and saved:
                store.publish(draft, key)
            return compiled
        finally:
            if draft:
                store.remove(draft)

    dispatcher.compile = load_or_compile


class Locator:
    """Gives Numba the folder of one entry, through the interface of NUMBA_CACHE_LOCATOR_CLASSES."""

    offered: "Locator | None" = None
    lock = threading.Lock()

    def __init__(self, function: FunctionType, folder: Path, writable: bool) -> None:
        self._function, self._folder, self._writable = function, folder, writable
        self._py_file = function.__code__.co_filename  # Numba's warning about uncacheable code reads this

    @classmethod
    def from_function(cls, function: FunctionType, _: str) -> "Locator | None":
        offered = cls.offered
        return offered if offered and offered._function is function else None

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        if not self._writable:
            raise PermissionError(f"{self._folder} is not for writing")

    def get_source_stamp(self) -> int:
        return 0  # the folder's name says which sources it holds

    def get_disambiguator(self) -> str:
        return "0"


def _point(dispatcher: Any, locator: Locator) -> None:
    """The setting is changed only for this moment, in which other threads' functions get their usual one."""
    with Locator.lock:
        usual = numba.config.CACHE_LOCATOR_CLASSES
        try:
            Locator.offered = locator
            numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.Locator,{usual or _NUMBAS_LOCATORS}"
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_LOCATOR_CLASSES = usual


def _compile(compile_signature: Callable[[Any], Any], signature: Any) -> tuple[Any, bool]:
    """The machine code, and whether the disk gave no error."""
    try:
        return compile_signature(signature), True
    except OSError:  # Numba keeps what it could not save, so this does not compile again
        return compile_signature(signature), False


@contextlib.contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """The compiler makes so many objects that searching them for cycles would take a tenth of its time."""
    usual = gc.get_threshold()[0]
    if not 0 < usual < _OBJECTS_A_COLLECTION:  # by the user's choice, or within another compilation
        yield
        return
    try:
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        yield
    finally:
        gc.set_threshold(usual)


def _roots(file: Path) -> list[Path]:
    """Where Numba's own cache would go: the user's choice, or else beside the source or in the home."""
    if numba.config.CACHE_DIR:
        return [Path(numba.config.CACHE_DIR).absolute() / _FOLDER]
    roots = [file.parent / "__pycache__"]
    with contextlib.suppress(RuntimeError):  # an account with no home
        roots.append(Path(os.getenv("XDG_CACHE_HOME") or os.getenv("LOCALAPPDATA") or Path.home() / ".cache"))
    return [root / _FOLDER for root in roots]


def _key(function: FunctionType, file: Path, fingerprint: str, signature: Any) -> store.Key:
    settings = [getattr(numba.config, name) for name in _SETTINGS]
    return store.Key(
        kernel=f"{function.__name__.strip('<>')}.{_digest(file, function.__qualname__)}",
        sources=_digest(fingerprint),
        variant=_digest(signature, function.__code__.co_firstlineno, settings, _platform()),
    )


@functools.cache
def _platform() -> tuple[str, ...]:
    features = ""
    with contextlib.suppress(RuntimeError):  # LLVM cannot tell on every processor
        features = llvm.get_host_cpu_features().flatten()
    versions = sys.version, numba.__version__, np.__version__
    return *versions, llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]


@functools.cache
def _announce(part: str) -> None:
    with contextlib.suppress(OSError):  # stderr may be a file on the full disk
        print(f"trafficenvs: compiling the {part} kernels; later runs load them from disk.", file=sys.stderr)

"""Compile on first use, without the GIL, with a disk cache that notices changes in helpers."""

import functools
import hashlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile

from trafficenvs.jit.pipeline import InnerCompiler
from trafficenvs.version import __version__

Compiled = Callable[..., Any]
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "fastmath": {"contract"}}
_INNER_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "pipeline_class": InnerCompiler}


def kernel(function: Compiled) -> Compiled:
    """A cached function that Python calls. It cannot allocate, and so pays for no reference counts.

    It may call only compiled functions of its own folder: the cache watches no others.
    """
    return _cached(numba.njit(_nrt=False, **_OPTIONS)(function))


def allocating_kernel(function: Compiled) -> Compiled:
    """A `kernel` that may create and return arrays."""
    return _cached(numba.njit(_nrt=True, **_OPTIONS)(function))


def subroutine(function: Compiled) -> Compiled:
    """A function that only compiled code calls. It has no Python entry, which shortens compilation."""
    return _compiled_once(numba.njit(_nrt=False, forceinline=False, **_INNER_OPTIONS)(function))


def inlined(function: Compiled) -> Compiled:
    """A `subroutine` that is small or hot enough to be copied into each caller."""
    return _compiled_once(numba.njit(_nrt=False, forceinline=True, **_INNER_OPTIONS)(function))


def _compiled_once(dispatcher: Any) -> Compiled:
    """Numba compiles a copy for each literal and each integer width that it is passed; widen them instead."""
    if not numba.config.DISABLE_JIT:
        template = dispatcher.get_call_template
        dispatcher.get_call_template = lambda kinds, keywords: template(tuple(map(_widened, kinds)), keywords)
    return dispatcher


def _widened(kind: Any) -> Any:
    if isinstance(kind, numba.types.Integer) and kind != numba.uint64:
        return numba.int64
    return numba.boolean if isinstance(kind, numba.types.Boolean) else kind


class _FolderCache(FunctionCache):
    """Numba's own cache watches one file, and so runs stale code after a helper changes."""

    def __init__(self, function: Compiled) -> None:
        super().__init__(function)
        self._folder = Path(inspect.getfile(function)).parent
        self._cache_file = IndexDataCacheFile(
            self._cache_path, self._impl.filename_base, _fingerprint(self._folder)
        )

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        overload = super().load_overload(sig, target_context)
        if overload is None:
            _announce(self._folder.name)
        return overload


def _cached(dispatcher: Any) -> Compiled:
    if not numba.config.DISABLE_JIT:
        dispatcher._cache = _FolderCache(dispatcher.py_func)
    return dispatcher


@functools.cache
def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256(f"{__version__} {numba.config.BOUNDSCHECK}".encode())
    for source in sorted({*folder.rglob("*.py"), *Path(__file__).parent.glob("*.py")}):
        digest.update(source.read_bytes())
    return digest.hexdigest()


@functools.cache
def _announce(part: str) -> None:
    print(f"trafficenvs: compiling the {part} kernels; later runs load them from disk.", file=sys.stderr)

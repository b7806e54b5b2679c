"""Compile on first use, without the GIL: kernels for Python to call, and the functions that they call."""

import functools
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import models, register_model, typeof_impl

from trafficenvs.jit.cache import keep_on_disk

Compiled = Callable[..., Any]
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}
# Numba has no other switch for reference counts, which cost calls wherever an array is passed on. The
# documentation of `register_jitable` shows this one.
_UNCOUNTED = {**_OPTIONS, "_nrt": False}


def kernel(function: Compiled) -> Compiled:
    """A cached function that Python calls. It cannot allocate, and so pays for no reference counts."""
    return _kernel(function, _UNCOUNTED)


def allocating_kernel(function: Compiled) -> Compiled:
    """A `kernel` that may create and return arrays."""
    return _kernel(function, {**_OPTIONS, "_nrt": True})


def subroutine(function: Compiled) -> Compiled:
    """A function that compiled code calls. A test may call it too, which compiles a copy for Python."""
    return function if numba.config.DISABLE_JIT else _Subroutine(function, inline=False)


def inlined(function: Compiled) -> Compiled:
    """A `subroutine` that is small or hot enough to be copied into each caller."""
    return function if numba.config.DISABLE_JIT else _Subroutine(function, inline=True)


def _kernel(function: Compiled, options: dict[str, Any]) -> Compiled:
    dispatcher = numba.njit(**options)(function)
    if not numba.config.DISABLE_JIT:
        keep_on_disk(dispatcher)
    return dispatcher


class _Subroutine:
    """Compiled code gets a version with no entry from Python, which is much quicker to compile."""

    def __init__(self, function: Compiled, inline: bool) -> None:
        functools.update_wrapper(self, function)
        self.py_func, self._inline = function, inline

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._for_python(*map(_widened_value, arguments), **keywords)

    @functools.cached_property
    def _for_python(self) -> Compiled:
        return numba.njit(**_UNCOUNTED)(self.py_func)

    @functools.cached_property
    def for_kernels(self) -> Compiled:
        return numba.njit(no_cpython_wrapper=True, forceinline=self._inline, **_UNCOUNTED)(self.py_func)


class _SubroutineType(types.Dispatcher):
    """Numba compiles a copy for each literal and each integer width that it is passed; widen them instead."""

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        return super().get_call_type(context, tuple(map(_widened, arguments)), keywords)


register_model(_SubroutineType)(models.OpaqueModel)
typeof_impl.register(_Subroutine)(lambda function, _: _SubroutineType(function.for_kernels))


def _widened(kind: types.Type) -> types.Type:
    if isinstance(kind, types.Integer) and kind != types.uint64:
        return types.int64
    return types.boolean if isinstance(kind, types.Boolean) else kind


def _widened_value(value: object) -> object:
    return int(value) if isinstance(value, np.integer) and not isinstance(value, np.uint64) else value

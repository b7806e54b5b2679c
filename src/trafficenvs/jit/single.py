"""`inlined` and `subroutine` for code that calculates in 32 bits.

To Numba a literal such as 0.5 has 64 bits, so every sum that holds one converts its operands and its result,
and the `min` of two widths becomes a branch. In these functions literals and named constants have 32 bits.
A 64-bit operand, such as a time of day, still makes a 64-bit sum.
"""

import functools
from collections.abc import Callable
from types import FunctionType
from typing import Any, cast

import numpy as np

from trafficenvs.jit import decorators

# For a count or a 64-bit float, either of which would widen the sum that it is part of.
narrow = cast(Callable[[float], float], np.float32)


def inlined(function: Any) -> decorators.Compiled:
    return decorators.inlined(_with_narrow_constants(function))


def subroutine(function: Any) -> decorators.Compiled:
    return decorators.subroutine(_with_narrow_constants(function))


class _NarrowGlobals(dict[str, Any]):
    """A module's names as they are when the function is compiled."""

    def __init__(self, names: dict[str, Any]) -> None:
        super().__init__({name: value for name, value in names.items() if name.startswith("__")})
        self._names = names

    def __missing__(self, name: str) -> Any:
        return _narrowed(self._names[name])


def _with_narrow_constants(function: FunctionType) -> Any:
    code = function.__code__.replace(co_consts=tuple(map(_narrowed, function.__code__.co_consts)))
    copy = FunctionType(code, _NarrowGlobals(function.__globals__), argdefs=function.__defaults__)
    return functools.update_wrapper(copy, function)


def _narrowed(value: object) -> object:
    if type(value) is tuple:
        return tuple(map(_narrowed, value))
    return np.float32(value) if type(value) is float else value

"""Numba's search for the types of a call costs more than a small kernel does, so it is done once."""

import functools
from collections.abc import Callable
from typing import Any

import numba


def direct(kernel: Any, *like: Any) -> Callable[..., Any]:
    """The kernel compiled for arguments `like` these. Later ones are not checked, and must match in type."""
    if numba.config.DISABLE_JIT:
        return kernel
    return kernel.compile(tuple(map(numba.typeof, like)))


def bound(kernel: Any, *arguments: Any) -> Callable[[], Any]:
    """The kernel with all its arguments: bundles, and arrays that are only ever changed in place."""
    return functools.partial(direct(kernel, *arguments), *arguments)

"""Checks of the values that users pass. Each takes a name for its message, and returns the value."""

import math
import sys
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.errors import InputError


def number(name: str, value: object, least: float = 0.0, most: float = math.inf) -> float:
    """A finite number from `least` to `most`."""
    if least <= (real := _as_float(value)) <= most and math.isfinite(real):
        return real
    if most < math.inf:
        raise InputError(f"{name} must be a number from {least:g} to {most:g}, not {value!r}.")
    bound = f" of at least {least:g}" if least > -math.inf else ""
    raise InputError(f"{name} must be a finite number{bound}, not {value!r}.")


def positive(name: str, value: object, most: float = math.inf) -> float:
    """A finite number above zero, and at most `most`."""
    if _as_float(value) <= 0:
        raise InputError(f"{name} must be above zero, not {value!r}.")
    return number(name, value, 0.0, most)


def whole_number(name: str, value: object, least: int = 0, most: float = math.inf) -> int:
    """An integer from `least` to `most`. A float such as 1e6 serves too."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    bounds = f"from {least:,} to {most:,}" if most < math.inf else f"of at least {least:,}"
    raise InputError(f"{name} must be a whole number {bounds}, not {value!r}.")


def flag(name: str, value: object) -> bool:
    """True or False, and nothing that merely counts as one of them, such as "no"."""
    if not isinstance(value, bool | np.bool_):
        raise InputError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def listed(name: str, value: object) -> tuple[Any, ...]:
    """The items of a list, an array or the like, of which there is at least one."""
    if items := _items(value):
        return items
    raise InputError(f"{name} must list at least one value, not {value!r}.")


def pair(name: str, value: object, meaning: str) -> tuple[Any, Any]:
    """Two values. `meaning` says what they are, as in "(least, most)"."""
    if len(items := _items(value)) == 2:
        return items
    raise InputError(f"{name} must be {meaning}, not {value!r}.")


def span(name: str, value: object, least: float = 0.0, most: float = math.inf) -> tuple[float, float]:
    """The two ends of a range within `least` to `most`, or a single number twice."""
    if isinstance(value, Real):
        return (number(name, value, least, most),) * 2
    first, second = pair(name, value, "a number or a range (least, most)")
    low = number(f"The least {name}", first, least, most)
    return low, number(f"The most {name}", second, low, most)


def finite_array(name: str, values: ArrayLike, shape: tuple[int, ...], axes: str) -> NDArray[np.float64]:
    """What a user's function returned, if it has `shape`, whose `axes` the message names."""
    array = np.asarray(values, np.float64)
    if array.shape != shape or not np.isfinite(array).all():
        raise InputError(f"{name} must be finite and shaped {axes}, {shape}: {array!r}.")
    return array


def _as_float(value: Any) -> float:
    """NaN, which fails every comparison, for anything but a number."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return float(value) if is_number and abs(value) <= sys.float_info.max else math.nan


def _items(value: Any) -> tuple[Any, ...]:
    return tuple(value) if np.iterable(value) and not isinstance(value, str | Mapping) else ()

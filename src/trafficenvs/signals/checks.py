"""Checks of numeric arguments."""

import math
from numbers import Real
from typing import Any

from trafficenvs.errors import InputError


def number(name: str, value: Any, low: float = 0.0, high: float = math.inf) -> float:
    """`value` as a float, if it is finite and from `low` to `high`."""
    if isinstance(value, Real) and not isinstance(value, bool):
        result = float(value)
        if math.isfinite(result) and low <= result <= high:
            return result
    limits = f" from {low:g} to {high:g}" if high < math.inf else f" of at least {low:g}"
    raise InputError(f"{name} must be a finite number{limits if low > -math.inf else ''}, not {value!r}.")


def positive(name: str, value: Any) -> float:
    """`value` as a float, if it is finite and above zero."""
    if number(name, value, -math.inf) <= 0:
        raise InputError(f"{name} must be above zero, not {value!r}.")
    return float(value)

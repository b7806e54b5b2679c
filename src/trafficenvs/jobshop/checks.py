"""The limits of a shop, and checks of the numbers that users pass."""

from numbers import Integral, Real
from typing import Any

from trafficenvs.errors import InputError

MOST_MACHINES = 1_000
MOST_JOBS = 100_000_000
MOST_LISTED_OPERATIONS = 5_000_000
MOST_SLOTS = 100_000
MOST_TIME = 1e12
MOST_BYTES = 2**32  # of one batch of worlds
MOST_BREAKDOWNS_AN_OPERATION = 1_000
MOST_DOWNTIME_RATIO = 100  # beyond it, the clock could outgrow the precision that an uptime needs


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if not whole or isinstance(value, bool) or not least <= int(value) <= most:
        raise InputError(f"{name} must be a whole number from {least:,} to {most:,}, not {value!r}.")
    return int(value)


def number(name: str, value: Any, least: float, most: float = MOST_TIME) -> float:
    if not isinstance(value, Real) or isinstance(value, bool) or value < least or not value <= most:
        raise InputError(f"{name} must be a number from {least:g} to {most:g}, not {value!r}.")
    return float(value)


def pair(name: str, value: Any, meaning: str) -> tuple[Any, Any]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise InputError(f"{name} must be {meaning}, not {value!r}.") from None
    return first, second


def span(name: str, value: Any) -> tuple[Any, Any]:
    """The two ends of a range, or a single number twice."""
    return (value, value) if isinstance(value, Real) else pair(name, value, "a number or (least, most)")

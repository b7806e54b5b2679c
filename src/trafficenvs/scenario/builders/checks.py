"""Checks on the builders' arguments."""

from numbers import Integral, Real

from trafficenvs.errors import InputError


def check_number(name: str, value: object, least: float, most: float) -> None:
    """Refuse anything but a number from `least` to `most`."""
    if not isinstance(value, Real) or not least <= float(value) <= most:
        raise InputError(f"{name} must be a number from {least:g} to {most:g}, not {value!r}.")


def check_count(name: str, value: object, least: int, most: int) -> None:
    """Refuse anything but a whole number from `least` to `most`."""
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {value!r}.")


def check_period(begin: object, duration: object) -> None:
    """Refuse a start or a length, in seconds, that no built scenario may have."""
    check_number("begin", begin, 0, 1e7)
    check_number("duration", duration, 1, 1e7)

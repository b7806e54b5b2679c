"""The check that the builders share."""

from trafficenvs.checks import number


def check_period(begin: object, duration: object) -> None:
    """Refuse a start or a length, in seconds, that no built scenario may have."""
    number("begin", begin, 0, 1e7)
    number("duration", duration, 1, 1e7)

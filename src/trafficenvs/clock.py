"""How simulated times are compared."""

import math

# Seconds. Clocks count whole milliseconds, so two times that are closer than this are the same moment.
CLOCK_TOLERANCE = 1e-6


def whole_steps(seconds: float, step_length: float) -> float:
    """`seconds` rounded up to a simulation's steps, so that no timer is ever cut."""
    return round(math.ceil((seconds - CLOCK_TOLERANCE) / step_length) * step_length, 3) + 0.0

"""How simulated times are compared."""

# Seconds. Clocks count whole milliseconds, so two times that are closer than this are the same moment.
CLOCK_TOLERANCE = 1e-6

"""What is remembered about guided vehicles. An agent's number is its place in order of departure."""

import numpy as np

AGENT = np.dtype(
    [
        ("due", "f8"),
        ("left", "f8"),  # inf until it arrives or is discarded
        ("trip", "i4"),
        ("type", "i4"),
        ("origin", "i4"),
        ("destination", "i4"),
        # Its route is `length` legs from `start`: the roads it is committed to, as far as `frontier`, and
        # then the shortest way on. It next decides at the end of the frontier.
        ("start", "i4"),
        ("room", "i4"),
        ("length", "i4"),
        ("frontier", "i4"),
        ("current", "i4"),  # the leg it is on, or has just left if it is inside a junction
        ("reported", "i4"),  # legs whose travel time has been handed out
        ("decisions_left", "i4"),  # negative: not yet known
        ("position", "f4"),  # on the current leg at the last look
        ("needs_route", "?"),  # the route stops short of the destination
        ("needs_frontier", "?"),  # the frontier may have no real choice at its end
        ("needs_order", "?"),  # the engine has not heard of this route
        ("needs_observation", "?"),
        ("is_new", "?"),
        ("deciding", "?"),
    ],
    align=True,
)
LEG = np.dtype([("entered", "f8"), ("road", "i4"), ("chosen", "?")], align=True)
# Sums over the looks at a road, fading with age.
USE = np.dtype([("seen", "f8"), ("vehicles", "f4"), ("seconds", "f4"), ("metres", "f4")], align=True)
COUNTS = np.dtype(
    [
        ("looked", "f8"),  # when the vehicles' positions were last read
        ("reported", "f8"),  # when the last step ended
        ("agents", "i4"),
        ("admitted", "i4"),
        ("live", "i4"),
        ("legs", "i4"),
        ("deciding", "i4"),
    ],
    align=True,
)
RULES = np.dtype([("interval", "f8"), ("step_length", "f8"), ("max_decisions", "i4")], align=True)

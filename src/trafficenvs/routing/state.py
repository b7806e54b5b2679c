"""What is remembered about guided vehicles. An agent's number is its place in order of departure."""

import numpy as np

COSTS = ("own", "fleet", "everybody", "marginal")  # the named rewards are minus these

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
        ("deciding_from", "f4"),  # the position there from which it must decide; NaN for none
        ("needs_notice", "?"),  # that position is out of date
        ("needs_route", "?"),  # the route stops short of the destination
        ("needs_frontier", "?"),  # the frontier may have no real choice at its end
        ("needs_order", "?"),  # the engine has not heard of this route
        ("needs_observation", "?"),
        ("avoids", "?"),  # something is closed, and it has a way to its destination that is open
        ("is_new", "?"),
        ("deciding", "?"),
    ],
    align=True,
)
# The rest of an agent, kept apart because every look reads the above for all of them.
ACCOUNT = np.dtype(
    [
        ("caused", "f8"),  # the delay that it has put on others
        ("paid_at", "f8"),  # when it last had a reward
        *((cost, "f8") for cost in COSTS),  # each cost's total at that time
    ]
)
LEG = np.dtype([("entered", "f8"), ("road", "i4"), ("chosen", "?")], align=True)
USE = np.dtype(
    [
        ("seen", "f8"),  # the last look that found a vehicle on the road
        ("vehicles", "f4"),  # at that look
        ("halted", "f4"),
        ("speeds", "f4"),  # their sum
        ("seconds", "f4"),  # this and the next are sums over all looks, fading with age
        ("metres", "f4"),
    ],
    align=True,
)
QUEUE = np.dtype([("seen", "f8"), ("moving_since", "f8")])
# A search's notes on a road, which hold only if they bear its number.
LABEL = np.dtype(
    [
        ("search", "i8"),
        ("seconds", "f8"),  # from the origin
        ("bound", "f8"),  # on the time that remains
        ("delay", "f8"),  # its recent one, which all searches of one moment in one world share
        ("moment", "i8"),
        ("previous", "i4"),
        ("action", "i2"),  # that leads here from the previous road
        ("settled", "?"),
    ],
    align=True,
)
# The shortest way from a road to a destination.
WAY = np.dtype([("seconds", "f4"), ("next_road", "i2"), ("legal_exits", "i2")])
HEAP = np.dtype([("cost", "f8"), ("edge", "i8")])
COUNTS = np.dtype(
    [
        ("looked", "f8"),  # when the vehicles' positions were last read
        ("reported", "f8"),  # when the last step ended
        ("fleet_seconds", "f8"),  # the agents' travel times up to then
        ("everybody_seconds", "f8"),  # all vehicles', if a reward needs them
        ("conditions", "i8"),  # the version of those that the last look found
        ("closures", "i4"),  # how many turns they close
        ("due", "i4"),  # the trips that those cover
        ("under_way", "i4"),  # and how many of them have not left
        ("agents", "i4"),
        ("admitted", "i4"),
        ("listed", "i4"),  # as many as had been admitted when the last step ended
        ("live", "i4"),
        ("legs", "i4"),
        ("deciding", "i4"),
        ("rerouted", "i4"),  # agents whose routes the engine has not heard of
    ],
    align=True,
)
RULES = np.dtype([("interval", "f8"), ("step_length", "f8"), ("max_decisions", "i4")], align=True)

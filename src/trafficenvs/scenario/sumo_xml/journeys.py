"""The order in which a vehicle passes its edges and its stops."""

import math
from collections.abc import Sequence

from trafficenvs.scenario.sumo_xml.places import Place

Spot = tuple[int, float]  # an edge, and a position on it
_TOLERANCE = 0.1  # m


def journey(
    places: Sequence[Place], stops: Sequence[Spot], start: float, arrival: float
) -> tuple[Place, ...] | None:
    """The places that a trip must pass, in which an edge follows itself if the trip must come round to it.

    `start` and `arrival` are positions on the first and the last. None if a stop is not at any of them.
    """
    passed, position, waiting = [places[0]], start, list(reversed(stops))
    for place in places:
        if place != passed[-1]:
            passed.append(place)
            position = -math.inf
        while waiting and waiting[-1][0] == place:
            if waiting[-1][1] < position - _TOLERANCE:
                passed.append(place)
            position = waiting.pop()[1]
    if arrival < position:
        passed.append(passed[-1])
    return None if waiting else tuple(passed)


def first_missed(route: Sequence[int], stops: Sequence[Spot], start: float) -> int | None:
    """The first stop that does not lie ahead, for a vehicle that sets out `start` m along its route."""
    place, position = 0, start
    for index, (edge, end) in enumerate(stops):
        try:
            place, position = route.index(edge, place + (end < position - _TOLERANCE)), end
        except ValueError:
            return index
    return None

"""Who drives where and when. Metres, seconds, and -1 for "none"."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# How a departure's lane, position and speed, or an arrival's position, are chosen: SUMO's keywords.
GIVEN, FIRST, BASE, FREE, RANDOM, RANDOM_FREE, ALLOWED, BEST, LAST, MAX, DESIRED, SPEED_LIMIT, AVERAGE = (
    range(13)
)
BEST_PROB, CURRENT = 13, 14

# SUMO's defaults for the vehicle class fill whatever the file leaves out.
VEHICLE_TYPE = np.dtype(
    [
        ("class_bit", "u8"),  # zero for the class "ignoring", which may use every lane
        ("length", "f8"),
        ("width", "f8"),
        ("min_gap", "f8"),
        ("max_speed", "f8"),
        ("desired_max_speed", "f8"),
        ("accel", "f8"),
        ("decel", "f8"),
        ("emergency_decel", "f8"),
        ("sigma", "f8"),
        ("tau", "f8"),
        ("factor_mean", "f8"),  # the speed factor is normal, cut at its minimum and maximum
        ("factor_deviation", "f8"),
        ("factor_min", "f8"),
        ("factor_max", "f8"),
        ("impatience", "f8"),
        ("lc_strategic", "f8"),
        ("lc_cooperative", "f8"),
        ("lc_speed_gain", "f8"),
        ("lc_keep_right", "f8"),
        ("delta", "f8"),  # IDM's exponent
        ("substeps", "i4"),  # in which IDM is integrated over a step; zero for Krauss's model
    ],
    align=True,
)
# One row for each <vehicle>, <trip> or <flow>: what all its departures have in common.
SOURCE = np.dtype(
    [
        ("routed", "?"),  # no route in the file: the engine finds one at departure, on recent travel times
        ("lane_mode", "i1"),  # BEST_PROB by default
        ("position_mode", "i1"),  # BASE by default
        ("speed_mode", "i1"),  # AVERAGE by default
        ("arrival_mode", "i1"),  # MAX, the lane's end, by default
        ("arrival_lane_mode", "i1"),  # CURRENT, whichever it is on, by default
        ("lane", "i4"),  # counted from the kerb; this and the next four are for the mode GIVEN
        ("position", "f8"),  # negative positions count back from the lane's end
        ("speed", "f8"),
        ("arrival_position", "f8"),
        ("arrival_lane", "i4"),
        ("speed_factor", "f8"),  # NaN unless the file gives this vehicle its own
        ("first_stop", "i4"),
        ("stop_count", "i4"),
        ("first_waypoint", "i4"),
        ("waypoint_count", "i4"),
        (
            "origin",
            "i4",
        ),  # a district, counted on from the network's last edge; or -1 for its route's own end
        ("destination", "i4"),
    ],
    align=True,
)
STOP = np.dtype(
    [
        ("lane", "i4"),
        ("start", "f8"),
        ("end", "f8"),
        ("at_platform", "?"),  # a <busStop> or the like, rather than a stretch of lane
        ("duration", "f8"),  # this and `until` are -1 if not given; inf for a vehicle that never leaves
        ("until", "f8"),  # for a vehicle that is due at `since`
        ("drift", "f8"),  # seconds by which `until` is later for each second that the vehicle is
        ("since", "f8"),
        ("lap_start", "i4"),  # on a route that repeats, the index of the first edge of the stop's lap
    ],
    align=True,
)
# One episode's vehicles, in the order in which they are due. A vehicle's row is its "trip" number.
DEPARTURE = np.dtype(
    [
        ("time", "f8"),
        ("source", "i4"),
        ("type", "i4"),
        ("route", "i4"),  # for a routed source, the fastest route at free flow
    ],
    align=True,
)


class EmissionType(NamedTuple):
    """What a <vType> says that SUMO's emission models may read, as written."""

    emission_class: str
    attributes: tuple[tuple[str, str], ...]  # of its body, which decide how it coasts
    parameters: tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class Demand:
    """The tables that an episode's departures refer to."""

    type_ids: tuple[str, ...]
    type_classes: tuple[str, ...]  # each type's vClass
    type_emissions: tuple[EmissionType, ...]
    types: NDArray[Any]
    source_ids: tuple[str, ...]
    sources: NDArray[Any]
    people: NDArray[np.float64]  # [source]: its personNumber, or NaN
    stops: NDArray[Any]
    waypoints: NDArray[np.int32]  # the edges between a trip's ends; to repeat one is to come round to it
    districts: tuple[tuple[str, tuple[int, ...]], ...]  # "from" or "to", and the edges to choose among
    route_starts: NDArray[np.int32]  # route r is route_edges[route_starts[r] : route_starts[r + 1]]
    route_edges: NDArray[np.int32]

    def route(self, index: int) -> NDArray[np.int32]:
        """The edges of one route. Empty if only SUMO can find it, which `Scenario.unmodelled` then says."""
        return self.route_edges[self.route_starts[index] : self.route_starts[index + 1]]


@dataclass(frozen=True, eq=False)
class Departures:
    """The vehicles and the pedestrians due in one episode."""

    table: NDArray[Any]  # DEPARTURE rows
    as_written: bool  # the files' own fixed list, which SUMO can read itself
    # DEPARTURE rows of the sources and types in `Scenario.pedestrians`. A pedestrian's row is its "walk".
    walks: NDArray[Any] = field(default_factory=lambda: np.zeros(0, DEPARTURE))

"""The roads, junctions and signal programs of a scenario. Metres, seconds, and -1 for "none"."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.read_only import read_only

NORMAL, INTERNAL, CROSSING, WALKING_AREA = range(4)

EDGE = np.dtype(
    [
        ("first_lane", "i4"),  # an edge's lanes are consecutive, from the kerb outwards
        ("lane_count", "i4"),
        ("from_junction", "i4"),  # for an edge inside a junction, both ends are that junction
        ("to_junction", "i4"),
        ("kind", "i1"),
        ("roundabout", "?"),
        ("length", "f8"),  # of its first lane
        ("speed", "f8"),  # of its first lane
    ],
    align=True,
)
LANE = np.dtype(
    [
        ("edge", "i4"),
        ("first_link", "i4"),  # the links that leave a lane are consecutive, in the file's order
        ("link_count", "i4"),
        ("length", "f8"),
        ("speed", "f8"),
        ("width", "f8"),
        ("permissions", "u8"),  # the `class_bit` of every vehicle class that may use it
    ],
    align=True,
)
# One row for each <connection>, those that leave internal lanes too.
LINK = np.dtype(
    [
        ("from_lane", "i4"),
        ("to_lane", "i4"),  # the lane beyond the junction
        ("via_lane", "i4"),  # the internal lane that comes next
        ("junction", "i4"),
        ("request", "i4"),  # its row in the junction's matrices; -1 for a link that leaves an internal lane
        ("signal", "i4"),
        ("signal_index", "i4"),  # its place in the signal's state string
        ("state", "u1"),  # SUMO's letter, as a byte: M, m, =, s, w, Z, O, o
        ("direction", "u1"),  # s, l, r, L, R, t
        ("keep_clear", "?"),
        ("visibility", "f8"),  # NaN unless the file gives it
    ],
    align=True,
)


@dataclass(frozen=True, eq=False)
class Junction:
    """A <junction>. Those of kind "internal" are the waiting points inside another junction."""

    id: str  # an internal junction has the id of the internal lane that starts at it
    kind: str
    position: tuple[float, float]
    shape: NDArray[np.float64]  # [point, xy]
    incoming_lanes: tuple[int, ...]  # incLanes
    internal_lanes: tuple[int, ...]  # intLanes
    foes: NDArray[np.bool_]  # [request, request]: the two paths meet
    response: NDArray[np.bool_]  # [request, other]: request gives way to other
    waits_inside: NDArray[np.bool_]  # [request]: cont


@dataclass(frozen=True)
class Phase:
    """One step of a signal program."""

    state: str
    duration: float
    min_duration: float  # equal to `duration` unless the file gives it
    max_duration: float
    next: tuple[int, ...] = ()
    name: str = ""
    yellow: float = 0.0  # this and `red` are the clearance times of a NEMA phase
    red: float = 0.0


class Switch(NamedTuple):
    """A scheduled change of a signal's program."""

    time: float
    program: str
    period: float  # after which it happens again; zero for never


@dataclass(frozen=True, eq=False)
class Program:
    """The plan that SUMO would run at one signal: the last one loaded for it, or the one that a WAUT picks.

    Where the signal begins switched off or blinking, it is the first scheduled one that has greens.
    """

    signal_id: str
    kind: str  # static, actuated, delay_based, NEMA, ...
    offset: float
    phases: tuple[Phase, ...]
    parameters: Mapping[str, str]
    name: str = ""  # its programID
    running: str = ""  # the programID at the begin time
    switches: tuple[Switch, ...] = ()  # after the begin time
    irregularity: str = ""  # why SUMO would not switch at exactly those times, if it would not

    @property
    def is_scheduled(self) -> bool:
        """Whether another program may run at some time."""
        return bool(self.switches or self.irregularity) or self.running != self.name


@dataclass(frozen=True, eq=False)
class Network:
    """Everything refers to edges, lanes, links, junctions and signals by their index here."""

    edge_ids: tuple[str, ...]
    lane_ids: tuple[str, ...]
    edges: NDArray[Any]
    lanes: NDArray[Any]
    links: NDArray[Any]
    lane_shapes: tuple[NDArray[np.float64], ...]  # [point, xy] for each lane
    junctions: tuple[Junction, ...]
    programs: tuple[Program, ...]  # one a signal
    left_hand: bool
    has_slopes: bool  # some lane rises or falls; the shapes leave out the heights

    @cached_property
    def edge_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.edge_ids)}

    @cached_property
    def lane_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.lane_ids)}

    @cached_property
    def crossings(self) -> NDArray[np.intp]:
        """The lanes of the pedestrian crossings. A crossing's number is its place here."""
        return read_only(np.flatnonzero(self.edges["kind"][self.lanes["edge"]] == CROSSING))

    @cached_property
    def crossing_links(self) -> NDArray[np.intp]:
        """[crossing, direction]: the link whose light or right of way holds, forwards and backwards."""
        found = np.zeros((2, len(self.lanes)), np.intp)
        found[:, self.links["to_lane"]] = np.arange(len(self.links))
        lit = np.flatnonzero(self.links["signal"] >= 0)
        found[1, self.links["from_lane"][lit]] = lit
        return read_only(found[:, self.crossings].T)

    @cached_property
    def signal_index(self) -> dict[str, int]:
        return {program.signal_id: index for index, program in enumerate(self.programs)}

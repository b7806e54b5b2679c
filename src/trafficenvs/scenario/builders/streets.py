"""A street plan: places and the roads between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.scenario.builders.files import build_scenario, element
from trafficenvs.scenario.builders.programs import LEFT, RIGHT, STRAIGHT, Link, Protected, protected_program

Point = tuple[float, float]
TOWN_SPEED = 13.89  # 50 km/h
_WIDEST_STRAIGHT = math.radians(40)


def route(*places: str) -> tuple[str, ...]:
    """The ids of the roads that join these places in turn."""
    return tuple(f"{start}-{end}" for start, end in pairwise(places))


def curve(*controls: Point, pieces: int = 24) -> list[Point]:
    """The inner points of a Bézier curve, as `bends` for a street."""
    degree, points = len(controls) - 1, []
    for piece in range(1, pieces):
        along = piece / pieces
        weights = [math.comb(degree, i) * along**i * (1 - along) ** (degree - i) for i in range(degree + 1)]
        x, y = (sum(map(math.prod, zip(weights, axis, strict=True))) for axis in zip(*controls, strict=True))
        points.append((x, y))
    return points


@dataclass(frozen=True)
class Road:
    """One direction of a street."""

    start: str
    end: str
    lanes: int
    speed: float
    priority: int
    bends: tuple[Point, ...]
    pocket: bool = False

    @property
    def id(self) -> str:
        return route(self.start, self.end)[0]


@dataclass
class Streets:
    """Add places and roads, then `build`."""

    positions: dict[str, Point] = field(default_factory=dict)
    signals: set[str] = field(default_factory=set)
    roads: dict[str, Road] = field(default_factory=dict)
    signal_ids: dict[str, str] = field(default_factory=dict)  # of the places whose signal has its own name

    def add_place(self, name: str, x: float, y: float, *, signal: bool | str = False) -> None:
        """A junction or a road's end. Without a signal, the road with the higher priority goes first.

        Places that give the same name as `signal` share one.
        """
        self.positions[name] = (round(x, 2) + 0.0, round(y, 2) + 0.0)
        if signal:
            self.signals.add(name)
        if signal and isinstance(signal, str):
            self.signal_ids[name] = signal

    def add_street(
        self,
        start: str,
        end: str,
        *,
        lanes: int = 1,
        speed: float = TOWN_SPEED,
        priority: int = 1,
        bends: Sequence[Point] = (),
        one_way: bool = False,
        pocket: bool = False,
    ) -> None:
        """A street with `lanes` in each direction, through the points `bends`.

        With `pocket`, its last lane towards `end` branches off the narrower road that leads straight into it.
        """
        lanes = whole_number("lanes", lanes, 1, 8)
        number("speed", speed, 1, 50)
        for place in (start, end):
            choose("place", place, self.positions)
        roads = [Road(start, end, lanes, speed, priority, tuple(bends), pocket)]
        if not one_way:
            roads.append(Road(end, start, lanes, speed, priority, tuple(reversed(bends))))
        if taken := [road.id for road in roads if road.id in self.roads]:
            raise InputError(f"The road {taken[0]!r} exists already. Lead a second one through a new place.")
        self.roads |= {road.id: road for road in roads}

    def turn(self, road: Road, onward: Road) -> int:
        """LEFT, STRAIGHT or RIGHT."""
        here = self.positions[road.end]
        before = (self.positions[road.start], *road.bends)[-1]
        after = (*onward.bends, self.positions[onward.end])[0]
        angle = math.remainder(_bearing(here, after) - _bearing(before, here), math.tau)
        return STRAIGHT if abs(angle) <= _WIDEST_STRAIGHT else LEFT if angle > 0 else RIGHT

    def is_east_west(self, road: Road) -> bool:
        """More than it is north-south."""
        (west, south), (east, north) = self.positions[road.start], self.positions[road.end]
        return abs(east - west) > abs(north - south)

    def build(
        self,
        folder: str | PathLike[str],
        demand: str,
        *,
        begin: float = 0,
        end: float = 3600,
        cycle: int = 90,
        left_green: int = 10,
        protected_left: bool = True,
        actuated: bool = False,
        split_phases: bool = False,
        all_red: int = 0,
        crossings: bool = False,
        additional: str = "",
        turn_lanes: str = "left",
        program: Protected | None = None,
    ) -> Path:
        """Write the scenario, with netconvert's signal plans, and return its `.sumocfg`.

        With `split_phases` each approach has a green of its own. `all_red` is in seconds. The turns that
        have a lane of their own, where there is room, are the `turn_lanes`: "left", "both", or "shared" to
        leave that to netconvert. A `program` replaces its plans.
        With `crossings` every road gets a sidewalk as its lane 0, and junctions get crossings.
        """
        choose("turn_lanes", turn_lanes, dict.fromkeys(("left", "both", "shared")))
        if program and (turn_lanes == "shared" or self.signal_ids.items() - {(s, s) for s in self.signals}):
            raise InputError("A protected program needs lanes for left turns, and a signal for each place.")
        connections = [] if turn_lanes == "shared" else list(self._connections(turn_lanes == "both"))
        cycle = whole_number("cycle", cycle, 30, 600)
        options = ["--tls.cycle.time", str(cycle), "--tls.left-green.time", str(left_green)]
        options += ["--tls.default-type", "actuated" if actuated else "static"]
        if protected_left:
            options += ["--tls.minor-left.max-speed", "0"]
        if split_phases:
            options += ["--tls.layout", "incoming"]
        if all_red := whole_number("all_red", all_red, 0, 10):
            options += ["--tls.allred.time", str(all_red)]
        if crossings:
            options += ["--sidewalks.guess", "--crossings.guess", "--sidewalks.guess.min-speed", "0"]
            options += ["--sidewalks.guess.max-speed", "99", "--crossings.guess.speed-threshold", "99"]
        return build_scenario(
            folder,
            nodes="\n".join(map(self._node_xml, self.positions)),
            edges="\n".join(map(self._edge_xml, self.roads.values())),
            connections="\n".join(element("connection", each.attributes) for each in connections),
            programs="\n".join(self._programs(connections, program, cycle, all_red)) if program else "",
            demand=demand,
            additional=additional,
            begin=begin,
            end=end,
            netconvert_options=options,
        )

    def _node_xml(self, name: str) -> str:
        (x, y), kind = self.positions[name], "traffic_light" if name in self.signals else "priority"
        return element("node", {"id": name, "x": x, "y": y, "type": kind, "tl": self.signal_ids.get(name)})

    def _edge_xml(self, road: Road) -> str:
        points = (self.positions[road.start], *road.bends, self.positions[road.end])
        shape = " ".join(f"{x:.2f},{y:.2f}" for x, y in points) if road.bends else None
        ends = {"id": road.id, "from": road.start, "to": road.end}
        return element(
            "edge",
            {**ends, "numLanes": road.lanes, "speed": road.speed, "priority": road.priority, "shape": shape},
        )

    def _programs(
        self, connections: Sequence["_Connection"], style: Protected, cycle: int, all_red: int
    ) -> Iterator[str]:
        for place in sorted(self.signals):
            own = [each for each in connections if each.road.end == place]
            links = [Link(each.road.id, self.is_east_west(each.road), each.turn) for each in own]
            yield protected_program(place, links, style, cycle, all_red)
            for index, each in enumerate(own):
                yield element("connection", {**each.attributes, "tl": place, "linkIndex": index})

    def _connections(self, right_lanes: bool) -> Iterator["_Connection"]:
        leaving = defaultdict(list)
        for road in self.roads.values():
            leaving[road.start].append(road)
        for road in self.roads.values():
            turns = {
                onward: self.turn(road, onward) for onward in leaving[road.end] if onward.end != road.start
            }
            for onward, turn in turns.items():
                pairs = _lane_pairs(road.lanes, onward.lanes, turn, set(turns.values()))
                if right_lanes and turn == STRAIGHT and RIGHT in turns.values() and len(pairs) > 1:
                    del pairs[0]
                if onward.pocket and turn == STRAIGHT and onward.lanes > road.lanes:
                    pairs.append((road.lanes - 1, onward.lanes - 1))
                for from_lane, to_lane in pairs:
                    ends = {"from": road.id, "to": onward.id}
                    yield _Connection(road, turn, {**ends, "fromLane": from_lane, "toLane": to_lane})


class _Connection(NamedTuple):
    road: Road
    turn: int
    attributes: dict[str, object]


def _bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _lane_pairs(lanes: int, onward_lanes: int, turn: int, turns: set[int]) -> list[tuple[int, int]]:
    """The (from, to) lanes of one movement, where `turns` are all those that its road has."""
    if turn == LEFT:
        count = 1 if len(turns) > 1 else lanes
        return [(lanes - step, max(onward_lanes - step, 0)) for step in range(1, count + 1)]
    if turn == RIGHT and STRAIGHT in turns:
        return [(0, 0)]
    own_lanes = max(lanes - (LEFT in turns), 1)
    return [(lane, min(lane, onward_lanes - 1)) for lane in range(own_lanes)]

"""A CityFlow `roadnet.json` as a SUMO network."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import element, netconvert
from trafficenvs.scenario.importers.json_items import Item

_RANKS = {"go_straight": 2, "turn_left": 1, "turn_right": 0}  # in CityFlow, the lower gives way
_YELLOW = 3.0  # seconds; CityFlow has none
_KEEP_RIGHT = 1e-3  # radians between a road into a junction and the road out beside it


class Road(NamedTuple):
    id: str
    start: str
    end: str
    points: list[tuple[float, float]]
    lanes: list[tuple[float, float]]  # width and speed, from the kerb: the reverse of CityFlow's order


class _Movement(NamedTuple):
    before: Road
    after: Road
    rank: int
    lanes: list[tuple[int, int]]


class Roadnet:
    """`turns` holds the pairs of road ids that a vehicle can drive in a row."""

    def __init__(self, file: Item) -> None:
        self._path = file.path
        junctions = _by_id(file.field("intersections").members(2))
        self.roads = {
            name: _road(road, junctions) for name, road in _by_id(file.field("roads").members(1)).items()
        }
        self.turns: set[tuple[str, str]] = set()
        self._parts: dict[str, list[str]] = {"nodes": [], "connections": [], "tlLogics": []}
        self._signal_links: list[str] = []
        for name, junction in junctions.items():
            self._add_junction(name, junction)

    def convert(self) -> str:
        """The text of the `.net.xml`."""
        # Without a connection of its own, netconvert would guess some for a road.
        dead_ends = sorted(self.roads.keys() - {before for before, _ in self.turns})
        parts = {
            "nodes": self._parts["nodes"],
            "edges": list(map(_edge, self.roads.values())),
            "connections": self._parts["connections"]
            + [element("connection", {"from": x}) for x in dead_ends],
            "tlLogics": self._parts["tlLogics"] + self._signal_links,
        }
        options = [f"--{root.lower()[:-1]}-files={root}.xml" for root in parts]
        inputs = {f"{root}.xml": element(root, {}, *lines) for root, lines in parts.items()}
        try:
            return netconvert([*options, "--no-turnarounds"], inputs)
        except InputError as error:
            raise InputError(f"{self._path}: {error}") from None

    def _add_junction(self, name: str, junction: Item) -> None:
        movements = [self._movement(link, name) for link in junction.field("roadLinks", []).members()]
        is_virtual = junction.field("virtual", False).value
        phases = [] if is_virtual else junction.field("trafficLight", {}).field("lightphases", []).members()
        program = _program(phases, movements)
        x, y = _point(junction.field("point"))
        kind = "traffic_light" if program else "priority"
        self._parts["nodes"].append(element("node", {"id": name, "x": x, "y": y, "type": kind}))
        if program:
            self._parts["tlLogics"].append(
                element("tlLogic", {"id": name, "type": "static", "programID": 0}, *program)
            )
        for index, (before, after, _, lanes) in enumerate(movements):
            self.turns.add((before.id, after.id))
            for start, end in lanes:
                link = {"from": before.id, "to": after.id, "fromLane": start, "toLane": end}
                self._parts["connections"].append(element("connection", link))
                if program:
                    self._signal_links.append(element("connection", {**link, "tl": name, "linkIndex": index}))

    def _movement(self, link: Item, junction: str) -> _Movement:
        before, after = (link.field(end).among("road", self.roads) for end in ("startRoad", "endRoad"))
        if not before.end == junction == after.start:
            raise link.fault(f"The roads {before.id!r} and {after.id!r} do not meet at {junction!r}.")
        lanes = [
            (_lane(pair.field("startLaneIndex"), before), _lane(pair.field("endLaneIndex"), after))
            for pair in link.field("laneLinks").members(1)
        ]
        return _Movement(before, after, link.field("type").among("kind of turn", _RANKS), lanes)


def _by_id(items: Sequence[Item]) -> dict[str, Item]:
    found: dict[str, Item] = {}
    for item in items:
        if found.setdefault(name := item.field("id").name(), item) is not item:
            raise item.fault(f"The id {name!r} is used twice.")
    return found


def _point(point: Item) -> tuple[float, float]:
    return point.field("x").number(), point.field("y").number()


def _lane(index: Item, road: Road) -> int:
    return len(road.lanes) - 1 - index.index(len(road.lanes))


def _road(road: Item, junctions: dict[str, Item]) -> Road:
    start, end = (
        road.field(end).among("intersection", junctions) for end in ("startIntersection", "endIntersection")
    )
    lanes = [
        (lane.field("width").number(0.1), lane.field("maxSpeed").number(0.1))
        for lane in road.field("lanes").members(1)
    ]
    points = list(map(_point, road.field("points").members(2)))
    return Road(road.value["id"], start.value["id"], end.value["id"], points, lanes[::-1])


def _edge(road: Road) -> str:
    shape = " ".join(f"{x:.2f},{y:.2f}" for x, y in road.points)
    lanes = (
        element("lane", {"index": i, "width": width, "speed": speed})
        for i, (width, speed) in enumerate(road.lanes)
    )
    ends = {"id": road.id, "from": road.start, "to": road.end}
    return element(
        "edge", {**ends, "numLanes": len(road.lanes), "speed": road.lanes[0][1], "shape": shape}, *lanes
    )


def _program(phases: Sequence[Item], movements: Sequence[_Movement]) -> list[str]:
    """<phase> elements, or none if the lights never change.

    A phase that lets through only what is always let through is CityFlow's clearance. Its time is spent at
    every change, first on yellow.
    """
    if not movements or not phases:
        return []
    times = [phase.field("time").number(0) for phase in phases]
    greens = [
        {link.index(len(movements)) for link in phase.field("availableRoadLinks").members()}
        for phase in phases
    ]
    always = set.intersection(*greens)
    clearance = max((time for time, green in zip(times, greens, strict=True) if green == always), default=0)
    served = [(max(time, 1), green) for time, green in zip(times, greens, strict=True) if green != always]
    minor = [
        {i for i in green if any(_gives_way(movements[i], movements[j]) for j in green)}
        for _, green in served
    ]
    # A turn that is always free keeps one letter, or it would get a yellow whenever it lost its priority.
    always_minor = always & set().union(*minor)
    states = [
        "".join(
            "r" if i not in green else "g" if i in yielding | always_minor else "G"
            for i in range(len(movements))
        )
        for (_, green), yielding in zip(served, minor, strict=True)
    ]
    steps: list[tuple[float, str]] = []
    for (time, _), state, following in zip(served, states, states[1:] + states[:1], strict=True):
        if len(served) == 1:
            following = "".join(light if i in always else "r" for i, light in enumerate(state))
        yellow = "".join(
            "y" if a + b in ("Gr", "gr", "Gg") else a for a, b in zip(state, following, strict=True)
        )
        steps.append((time, state))
        if "y" in yellow:
            steps += [(_YELLOW, yellow), (clearance - _YELLOW, yellow.replace("y", "r"))]
    return [element("phase", {"duration": time, "state": state}) for time, state in steps if time > 0]


def _gives_way(movement: _Movement, other: _Movement) -> bool:
    """Two paths cross if their ends alternate around the junction."""
    if movement.before is other.before or movement.rank > other.rank:
        return False
    (start, end), ends = _bearings(movement), _bearings(other)
    first, second = ((bearing - start) % math.tau < (end - start) % math.tau for bearing in ends)
    return movement.after is other.after or first != second


def _bearings(movement: _Movement) -> tuple[float, float]:
    def outwards(points: Sequence[tuple[float, float]]) -> float:
        return math.atan2(points[1][1] - points[0][1], points[1][0] - points[0][0])

    return outwards(movement.before.points[::-1]) + _KEEP_RIGHT, outwards(movement.after.points) - _KEEP_RIGHT

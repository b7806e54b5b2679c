"""A layout as netconvert's input."""

import cmath
import math
from dataclasses import dataclass

from benchmarks.hunt.draws import Draws
from benchmarks.hunt.layout import Layout, Place, Street
from trafficenvs.scenario.builders import element

_LEFT_TURNS = {
    "permissive": ("--tls.left-green.time", "0"),
    "protected": ("--tls.minor-left.max-speed", "0", "--tls.left-green.time", "10"),
    "permissive, then protected": (),
    "an arm at a time": ("--tls.layout", "incoming"),
}
_MAIN, _SIDE, _RING = 2, 1, 3  # priorities
_JUNCTION_RADIUS = 18.0  # metres, roughly
_ARC_PIECES = 6


@dataclass(frozen=True)
class Conventions:
    """What holds for the whole network."""

    left_hand: bool
    actuated: bool
    left_turns: str
    cycle: int
    all_red: int

    @property
    def options(self) -> list[str]:
        return [
            *("--lefthand", str(self.left_hand).lower()),
            *("--tls.default-type", "actuated" if self.actuated else "static"),
            *("--tls.cycle.time", str(self.cycle), "--tls.allred.time", str(self.all_red)),
            *_LEFT_TURNS[self.left_turns],
        ]


def draw_conventions(seed: int) -> Conventions:
    draws = Draws(seed, "conventions")
    return Conventions(
        left_hand=draws.chance(0.12),
        actuated=draws.chance(0.45),
        left_turns=draws.weighted(dict(zip(_LEFT_TURNS, (30, 25, 35, 10), strict=True))),
        cycle=draws.choice((60, 72, 90, 90, 120)),
        all_red=draws.weighted({0: 60, 1: 20, 2: 20}),
    )


class PlainXml:
    """The nodes, edges and connections of a layout, mirrored for traffic on the left."""

    def __init__(self, layout: Layout, left_hand: bool) -> None:
        self._layout, self._mirror = layout, -1 if left_hand else 1
        self._nodes: dict[str, str] = {}
        self._edges: list[str] = []
        self._connections: list[str] = []
        self._programs: list[str] = []
        for street in layout.streets:
            self._add_road(street, street.start)
            if not street.one_way:
                self._add_road(street, street.end)
            if street.ramp or street.dropped_lane is not None or street.end.kind_name == "on-ramp":
                self._add_merge(street)
        for junction in layout.junctions:
            if junction.radius:
                self._add_ring(junction)
            if junction.kind_name == "level crossing":
                self._add_railway(junction)
            if junction.metering:
                self._add_metering(junction)

    @property
    def parts(self) -> dict[str, str]:
        """Arguments for `build_scenario`."""
        return {
            "nodes": "\n".join(self._nodes.values()),
            "edges": "\n".join(self._edges),
            "connections": "\n".join(self._connections),
        } | ({"programs": "\n".join(self._programs)} if self._programs else {})

    def _add_road(self, street: Street, start: Place) -> None:
        end = street.other_end(start)
        (first, origin), (last, target) = (self._node_at(place, street) for place in (start, end))
        pieces = [(_road(start, end), first, last, street.lanes)]
        if end in street.turn_lanes:
            name = f"{start.name}_{end.name}"
            back = street.turn_lanes[end] + _JUNCTION_RADIUS
            self._add_node(name, target + cmath.rect(back, cmath.phase(origin - target)))
            pieces = [
                (_road(start, end), first, name, street.lanes),
                (_road(start, end) + ".wide", name, last, street.lanes + 1),
            ]
        for name, tail, head, lanes in pieces:
            attributes = {"id": name, "from": tail, "to": head, "numLanes": lanes, "speed": street.speed}
            attributes |= {"priority": _MAIN if street.main else _SIDE, "length": street.length}
            kerb_lane = [element("lane", {"index": 0, "allow": "bus"})] * street.bus_lane
            if start is street.start and start.kind_name == "on-ramp":
                kerb_lane = [element("lane", {"index": 0, "acceleration": "true"})]
            self._edges.append(element("edge", attributes, *kerb_lane))

    def _add_merge(self, street: Street) -> None:
        """Left to itself, netconvert ends the outer lane, even at a zipper."""
        onward = next(other for other in self._layout.streets if other.start is street.end)
        ends = {"from": _road(street.start, street.end), "to": _road(onward.start, onward.end)}
        for lane in range(street.lanes):
            if lane != street.dropped_lane or street.end.kind.node_type == "zipper":
                to_lane = max(lane - 1, 0) if street.dropped_lane == 0 else min(lane, onward.lanes - 1)
                to_lane += street.end.kind_name == "on-ramp" and not street.ramp
                self._connections.append(element("connection", {**ends, "fromLane": lane, "toLane": to_lane}))

    def _add_railway(self, junction: Place) -> None:
        across = cmath.rect(50, self._layout.arms(junction)[0].bearing(junction) + math.tau / 4)
        before, beyond = f"{junction.name}rail0", f"{junction.name}rail1"
        self._add_node(before, junction.position - across)
        self._add_node(beyond, junction.position + across)
        for start, end in ((before, junction.name), (junction.name, beyond)):
            attributes = {"id": f"{start}-{end}", "from": start, "to": end, "priority": _SIDE}
            self._edges.append(element("edge", {**attributes, "allow": "rail"}))

    def _add_metering(self, meter: Place) -> None:
        times = zip(meter.metering, "Gyr", strict=True)
        phases = (element("phase", {"duration": seconds, "state": state}) for seconds, state in times)
        self._programs.append(
            element("tlLogic", {"id": meter.signal, "programID": 0, "type": "static"}, *phases)
        )

    def _add_ring(self, junction: Place) -> None:
        arms, names = self._layout.arms(junction), []
        for arm, following in zip(arms, [*arms[1:], arms[0]], strict=True):
            start, end = (self._node_at(junction, street)[0] for street in (arm, following))
            angle = arm.bearing(junction)
            step = (following.bearing(junction) - angle) % math.tau / _ARC_PIECES
            arc = (cmath.rect(junction.radius, angle + step * piece) for piece in range(_ARC_PIECES + 1))
            shape = " ".join("{},{}".format(*self._xy(junction.position + point)) for point in arc)
            names.append(f"{start}-{end}")
            attributes = {"id": names[-1], "from": start, "to": end, "numLanes": junction.kind.ring_lanes}
            speed = 8.33 if junction.radius < 20 else 11.11
            self._edges.append(
                element("edge", {**attributes, "speed": speed, "priority": _RING, "shape": shape})
            )
        nodes = " ".join(self._node_at(junction, arm)[0] for arm in arms)
        self._edges.append(element("roundabout", {"nodes": nodes, "edges": " ".join(names)}))

    def _node_at(self, place: Place, street: Street) -> tuple[str, complex]:
        """The node where a street meets a place. A roundabout has one for each arm."""
        name, position = place.name, place.position
        if place.radius:
            name += f".{self._layout.arms(place).index(street)}"
            position += cmath.rect(place.radius, street.bearing(place))
        self._add_node(name, position, place.kind.node_type if place.kind_name else None, place.signal)
        return name, position

    def _add_node(
        self, name: str, position: complex, node_type: str | None = None, signal: str | None = None
    ) -> None:
        x, y = self._xy(position)
        self._nodes[name] = element("node", {"id": name, "x": x, "y": y, "type": node_type, "tl": signal})

    def _xy(self, position: complex) -> tuple[float, float]:
        return round(position.real, 2) + 0.0, round(position.imag * self._mirror, 2) + 0.0


def _road(start: Place, end: Place) -> str:
    return f"{start.name}-{end.name}"

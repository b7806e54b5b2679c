"""Drawing a layout: a main road through a few junctions, or round a block, and its side streets."""

import cmath
import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from benchmarks.hunt.draws import Draws


class Kind(NamedTuple):
    """A kind of junction."""

    weight: float  # how often it is drawn
    node_type: str  # netconvert's
    main_lanes: int  # the most that it plausibly has
    side_lanes: int
    speed: float  # the highest plausible limit, m/s
    capacity: float  # roughly, in vehicles an hour over all arms, if each has one lane
    ring_lanes: int = 0
    in_line: bool = False  # on the main road, with no cross street


KINDS = {
    "signal": Kind(26, "traffic_light", 4, 3, 19.44, 1800),
    "right on red": Kind(8, "traffic_light_right_on_red", 4, 3, 19.44, 1900),
    "joined signals": Kind(5, "traffic_light", 3, 2, 13.89, 1400),
    "priority": Kind(14, "priority", 2, 2, 22.22, 1400),
    "priority_stop": Kind(7, "priority_stop", 2, 1, 22.22, 1200),
    "allway_stop": Kind(7, "allway_stop", 2, 1, 13.89, 1300),
    "right_before_left": Kind(7, "right_before_left", 1, 1, 13.89, 1300),
    "roundabout, one lane": Kind(7, "priority", 1, 1, 16.67, 1600, ring_lanes=1),
    "roundabout, two lanes": Kind(6, "priority", 2, 2, 16.67, 1600, ring_lanes=2),
    "lane drop": Kind(6, "priority", 4, 0, 27.78, math.inf, in_line=True),
    "zipper drop": Kind(4, "zipper", 3, 0, 27.78, math.inf, in_line=True),
    "zipper merge": Kind(4, "zipper", 2, 1, 22.22, math.inf, in_line=True),
    # These come only as extras, on a road into the network.
    "on-ramp": Kind(0, "priority", 4, 1, 27.78, math.inf, in_line=True),
    "ramp meter": Kind(0, "traffic_light", 1, 0, 27.78, math.inf, in_line=True),
    "level crossing": Kind(0, "rail_crossing", 4, 0, 27.78, math.inf, in_line=True),
}
_DROPS = ("lane drop", "zipper drop")
_LANE_WIDTH = 3.2
_MOST_LANES = 4


@dataclass(eq=False)
class Place:
    """A junction, or the far end of an arm. Positions are x + yj, in metres."""

    name: str
    kind_name: str = ""  # empty for a far end
    position: complex = 0j
    radius: float = 0.0  # of a roundabout's ring
    signal: str | None = None  # joined junctions share one
    metering: tuple[int, ...] = ()  # a ramp meter's seconds of green, yellow and red

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_name]


@dataclass(eq=False)
class Street:
    """The roads between two places."""

    start: Place
    end: Place
    lanes: int
    speed: float
    main: bool
    length: float | None = None  # set for a short link, whatever room the junctions leave it
    one_way: bool = False
    ramp: bool = False
    bus_lane: bool = False
    dropped_lane: int | None = None  # the lane that does not go on beyond its end
    turn_lanes: dict[Place, float] = field(default_factory=dict)  # metres of extra lane before that end

    def other_end(self, place: Place) -> Place:
        return self.end if place is self.start else self.start

    def bearing(self, place: Place) -> float:
        """Radians anticlockwise from east, looking out from `place`."""
        return cmath.phase(self.other_end(place).position - place.position) % math.tau


@dataclass
class Layout:
    """Drawn for traffic on the right."""

    junctions: list[Place]
    streets: list[Street]
    block: bool  # the main road is a loop, so there are two ways between any two places

    def arms(self, junction: Place) -> list[Street]:
        """Anticlockwise."""
        streets = [street for street in self.streets if junction in (street.start, street.end)]
        return sorted(streets, key=lambda street: street.bearing(junction))


def draw_layout(seed: int, extras: Collection[str] = ()) -> Layout:
    draws = Draws(seed, "layout")
    block = draws.chance(0.08)
    junctions = _junctions(draws, 4 if block else draws.weighted({1: 45, 2: 35, 3: 20}), block)
    places = [*junctions, junctions[0]] if block else [Place("west"), *junctions, Place("east")]
    layout = Layout(junctions, _main_road(draws, places), block)
    (_place_block if block else _place_chain)(draws, layout.streets)
    for junction in junctions:
        if junction.kind_name == "zipper merge":
            _add_ramp(draws, layout, junction)
        elif not junction.kind.in_line:
            _add_side_streets(draws, layout, junction)
    _add_turn_lanes(Draws(seed, "turn lanes"), layout)
    if Draws(seed, "bus lanes").chance(0.3):
        for street in layout.streets:
            kinds = _kinds_at(street.start, street.end)
            plain = not any(kind.in_line or kind.ring_lanes for kind in kinds)
            street.bus_lane = street.main and street.lanes > 1 and plain
    entry = next((street for street in layout.streets if not street.start.kind_name), None)
    if entry and "level-crossing" in extras:
        entry = _extend(Draws(seed, "level crossing"), layout, entry, "level crossing")
    if entry and ("acceleration-lane" in extras or "ramp-meter" in extras):
        _add_on_ramp(Draws(seed, "on-ramp"), layout, entry, "ramp-meter" in extras)
    return layout


def _extend(draws: Draws, layout: Layout, street: Street, kind_name: str) -> Street:
    """Make a junction of the far end at which a street starts, and return the new street that leads to it."""
    place = street.start
    position = place.position - cmath.rect(_arm_length(draws, street.speed), street.bearing(place))
    place.kind_name = kind_name
    start = Place(f"{place.name}x", position=position)
    layout.junctions.append(place)
    layout.streets.append(replace(street, start=start, end=place, ramp=False, turn_lanes={}))
    return layout.streets[-1]


def _add_on_ramp(draws: Draws, layout: Layout, entry: Street, metered: bool) -> None:
    """The ramp goes on beside the road as an acceleration lane, which ends."""
    beside = _extend(draws, layout, entry, "lane drop")
    before = _extend(draws, layout, beside, "on-ramp")
    beside.lanes, beside.dropped_lane, beside.bus_lane, before.bus_lane = entry.lanes + 1, 0, False, False
    _add_ramp(draws, layout, beside.start)
    if metered:
        meter = _extend(draws, layout, layout.streets[-1], "ramp meter").end
        meter.signal = meter.name
        meter.metering = draws.randint(2, 12), draws.randint(1, 3), draws.randint(2, 15)


def _kinds_at(*places: Place) -> list[Kind]:
    return [place.kind for place in places if place.kind_name]


def _junctions(draws: Draws, count: int, block: bool) -> list[Place]:
    junctions: list[Place] = []
    while len(junctions) < count:
        crossing_only = block or (bool(junctions) and junctions[-1].kind.in_line)
        weights = {name: kind.weight for name, kind in KINDS.items() if not (crossing_only and kind.in_line)}
        weights = {name: weight for name, weight in weights.items() if weight}
        if block:
            del weights["joined signals"]
        kind_name, first = draws.weighted(weights), f"J{len(junctions)}"
        kind = KINDS[kind_name]
        for _ in range(2 if kind_name == "joined signals" else 1):
            radius = draws.between(14, 22) + 9 * (kind.ring_lanes - 1) if kind.ring_lanes else 0.0
            signal = first if kind.node_type.startswith("traffic_light") else None
            junctions.append(Place(f"J{len(junctions)}", kind_name, radius=radius, signal=signal))
    return junctions


def _main_road(draws: Draws, places: list[Place]) -> list[Street]:
    lanes = draws.weighted({1: 30, 2: 40, 3: 20, 4: 10})
    speeds = {8.33: 10, 11.11: 10, 13.89: 45, 16.67: 15, 19.44: 10, 22.22: 6, 27.78: 4}
    speed, streets = draws.weighted(speeds), []
    for start, end in pairwise(places):
        kinds = _kinds_at(start, end)
        limit = draws.weighted(speeds) if draws.chance(0.2) else speed
        most_lanes, top_speed = min(kind.main_lanes for kind in kinds), min(kind.speed for kind in kinds)
        streets.append(Street(start, end, min(lanes, most_lanes), min(limit, top_speed), main=True))
    for before, after in pairwise(streets):
        if before.end.kind_name in _DROPS:
            before.lanes = max(before.lanes, 2)
            after.lanes = before.lanes - 1
            before.dropped_lane = draws.choice((0, after.lanes))
    return streets


def _arm_length(draws: Draws, speed: float) -> float:
    """Long enough to enter at the limit and still stop."""
    return draws.between(70, 220) + 4 * speed


def _place_chain(draws: Draws, streets: list[Street]) -> None:
    heading = 0.0
    for street in streets:
        start, end = street.start, street.end
        if not (start.kind_name and end.kind_name):
            length = _arm_length(draws, street.speed)
        elif start.signal and start.signal == end.signal:
            length = street.length = draws.between(4, 30)
        elif draws.chance(0.3) and not (start.kind.in_line or end.kind.in_line):
            length = street.length = draws.between(2, 20)
        else:
            length = draws.between(30, 90) if draws.chance(0.4) else draws.between(90, 400)
        room = sum(place.radius + 6 + _LANE_WIDTH * street.lanes for place in (start, end))
        end.position = start.position + cmath.rect(length + room, heading)
        if end.kind_name and not end.kind.in_line:
            heading += math.radians(draws.between(-25, 25))


def _place_block(draws: Draws, streets: list[Street]) -> None:
    room = 2 * max(street.start.radius for street in streets)
    width, height = (draws.between(70, 220) + room for _ in range(2))
    for street, corner in zip(streets, (0, width, width + height * 1j, height * 1j), strict=True):
        street.start.position = corner + complex(draws.between(-10, 10), draws.between(-10, 10))


def _add_ramp(draws: Draws, layout: Layout, junction: Place) -> None:
    main = next(street for street in layout.streets if street.end is junction)
    bearing = main.bearing(junction) + math.radians(draws.between(15, 35))
    position = junction.position + cmath.rect(_arm_length(draws, main.speed) + 30, bearing)
    start = Place(f"{junction.name}ramp", position=position)
    layout.streets.append(Street(start, junction, 1, main.speed, main=False, one_way=True, ramp=True))


def _add_side_streets(draws: Draws, layout: Layout, junction: Place) -> None:
    kind, arms = junction.kind, layout.arms(junction)
    crowded = layout.block or junction.kind_name == "joined signals"
    count = draws.weighted({1: 60, 2: 40} if crowded else {1: 32, 2: 56, 3: 12})
    first, second = (street.bearing(junction) for street in arms)
    gaps = [(first, second - first), (second, math.tau - second + first)]
    shares = [0, 0]
    for _ in range(count):
        shares[max((0, 1), key=lambda side: gaps[side][1] / (shares[side] + 1))] += 1
    bearings = [
        start + width * (number + draws.uniform(-1, 1) * (0.1 if kind.ring_lanes else 0.22)) / (share + 1)
        for (start, width), share in zip(gaps, shares, strict=True)
        for number in range(1, share + 1)
    ]
    lanes = min(draws.weighted({1: 55, 2: 35, 3: 10}), kind.side_lanes, max(arm.lanes for arm in arms))
    for letter, bearing in zip("abc", bearings, strict=False):
        speed = draws.weighted({8.33: 30, 11.11: 15, 13.89: 55})
        position = junction.position + cmath.rect(_arm_length(draws, speed) + junction.radius + 20, bearing)
        ends = [Place(junction.name + letter, position=position), junction]
        draws.shuffle(ends)
        layout.streets.append(Street(ends[0], ends[1], lanes, speed, main=False, one_way=draws.chance(0.1)))


def _add_turn_lanes(draws: Draws, layout: Layout) -> None:
    for junction in layout.junctions:
        has_room = junction.signal or junction.kind.node_type.startswith("priority")
        if not has_room or junction.kind.in_line or junction.kind.ring_lanes or not draws.chance(0.45):
            continue
        for street in layout.arms(junction):
            other = street.other_end(junction)
            spare = abs(other.position - junction.position) - other.radius - 70
            leads_in = street.end is junction or not street.one_way
            if leads_in and spare > 15 and street.lanes < _MOST_LANES and draws.chance(0.75):
                street.turn_lanes[junction] = draws.between(12, min(spare, 80))

"""One signalised junction."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders.checks import check_period
from trafficenvs.scenario.builders.files import element
from trafficenvs.scenario.builders.flows import MOST_PER_HOUR, Flow, demand_xml
from trafficenvs.scenario.builders.streets import TOWN_SPEED, Road, Streets

_COMPASS = {0: "north", 90: "east", 180: "south", 270: "west"}
_WALK = 25  # metres before and after the junction
_STOP, _DWELL, _PASSENGERS = (60, 80), 15, 40  # metres beyond the junction; seconds; on each bus of a line


def build_junction(
    folder: str | PathLike[str],
    *,
    arms: int | Sequence[float] = 4,
    lanes: int | Sequence[int] = 3,
    length: float = 300,
    speed: float = TOWN_SPEED,
    demand: ArrayLike = 600,
    turns: tuple[float, float, float] = (0.2, 0.65, 0.15),
    mix: Mapping[str, float] | None = None,
    begin: float = 0,
    duration: float = 3600,
    cycle: int = 90,
    protected_left: bool = True,
    actuated: bool = False,
    pedestrians: float = 0,
    bus_headway: float | None = None,
) -> Path:
    """Write a junction whose signal is "centre" to `folder`, and return its `.sumocfg`.

    Args:
        arms: How many, evenly spaced clockwise from north, or each one's compass bearing in degrees.
        lanes: In each direction; one number, or one an arm. Of several, the outermost turns left only.
        length: Of each arm, in metres.
        speed: The limit, in m/s.
        demand: Vehicles an hour, with Poisson arrivals: one number for every arm, one an arm, or a table
            `[period, arm]` whose rows share the duration equally. Without a table, it goes on for as long as
            an episode lasts.
        turns: The weights of left, straight and right, shared among the exits that an arm has.
        mix: Weights of "car", "bus", "truck", "emergency" and "bicycle"; cars only by default.
        begin: The time of day at the start, in seconds.
        duration: Seconds.
        cycle: Seconds for one round of the signal's own program.
        protected_left: Left turns from their own lane move only in their own phase.
        actuated: The program stretches its greens while vehicles keep coming.
        pedestrians: So many an hour, shared evenly among all pairs of arms. Roads then have sidewalks
            and crossings.
        bus_headway: Seconds between the buses of a line, each way between the last arm and the one most
            nearly opposite, with a stop beyond the junction.
    """
    bearings = _bearings(arms)
    number("length", length, 50, 100_000)
    check_period(begin, duration)
    number("pedestrians", pedestrians, 0, MOST_PER_HOUR)
    lane_counts = _for_each_arm("lanes", lanes, len(bearings), 1)[0]
    rates = _for_each_arm("demand", demand, len(bearings), 2)
    if np.shape(turns) != (3,):
        raise InputError(f"turns must be three weights, for left, straight and right, not {turns!r}.")
    for weight in turns:
        number("Each of turns", weight, 0, MOST_PER_HOUR)

    streets = Streets()
    streets.add_place("centre", 0, 0, signal=True)
    for bearing, lane_count in zip(bearings, lane_counts, strict=True):
        name, angle = _COMPASS.get(round(bearing), f"arm{round(bearing)}"), math.radians(bearing)
        streets.add_place(name, length * math.sin(angle), length * math.cos(angle))
        streets.add_street(name, "centre", lanes=lane_count, speed=speed)

    flows, roads = [], list(streets.roads.values())
    times = np.linspace(begin, begin + duration, len(rates) + 1).tolist()
    ends = times[1:] if len(rates) > 1 else [None]
    for arm, entry in enumerate(roads[::2]):
        exits = {road: streets.turn(entry, road) for road in roads[1::2] if road.end != entry.start}
        weights = {road: turns[turn] / list(exits.values()).count(turn) for road, turn in exits.items()}
        if not (total := sum(weights.values())):
            raise InputError(f"turns={turns!r} leaves vehicles from {entry.start} no way out.")
        for period, row in enumerate(rates):
            number("demand", row[arm], 0, MOST_PER_HOUR)
            flows += [
                Flow((entry.id, road.id), row[arm] * weight / total, times[period], ends[period])
                for road, weight in weights.items()
            ]
    buses, stops = (
        _bus_line(roads, bearings, bus_headway, begin, bool(pedestrians))
        if bus_headway is not None
        else ([], [])
    )
    # SUMO skips a flow that begins before the one above it, and these begin first.
    first = [*buses, *_walks(roads, pedestrians, begin)]
    return streets.build(
        folder,
        "\n".join([*first, demand_xml(flows, mix)]),
        crossings=bool(pedestrians),
        additional="\n".join(stops),
        begin=begin,
        end=begin + duration,
        cycle=cycle,
        protected_left=protected_left,
        actuated=actuated,
    )


def _walks(roads: Sequence[Road], per_hour: float, begin: float) -> list[str]:
    pairs = list(product(roads[::2], roads[1::2])) if per_hour else []
    return [
        element(
            "personFlow",
            {
                "id": f"person{n}",
                "begin": begin,
                "period": f"exp({per_hour / 3600 / len(pairs):.6g})",
                "departPos": -_WALK,
            },
            element("walk", {"from": entry.id, "to": road.id, "arrivalPos": _WALK}),
        )
        for n, (entry, road) in enumerate(pairs)
    ]


def _bus_line(
    roads: Sequence[Road], bearings: Sequence[float], headway: float, begin: float, has_sidewalks: bool
) -> tuple[list[str], list[str]]:
    """Its type and flows, and its stops."""
    number("bus_headway", headway, 10, 86_400)
    last = len(bearings) - 1
    opposite = max(range(last), key=lambda arm: abs(math.remainder(bearings[arm] - bearings[last], 360)))
    lines, stops = [element("vType", {"id": "line-bus", "vClass": "bus"})], []
    for start, end in ((last, opposite), (opposite, last)):
        entry, road = roads[2 * start], roads[2 * end + 1]
        place = {"id": road.end, "lane": f"{road.id}_{int(has_sidewalks)}", "friendlyPos": "true"}
        stops.append(element("busStop", {**place, "startPos": _STOP[0], "endPos": _STOP[1]}))
        timetable = {
            "id": f"line-to-{road.end}",
            "type": "line-bus",
            "line": 1,
            "begin": begin,
            "period": headway,
        }
        manner = {"personNumber": _PASSENGERS, "departLane": "best", "departSpeed": "max"}
        way = element("route", {"edges": f"{entry.id} {road.id}"})
        lines.append(
            element(
                "flow", timetable | manner, way, element("stop", {"busStop": road.end, "duration": _DWELL})
            )
        )
    return lines, stops


def _bearings(arms: int | Sequence[float]) -> list[float]:
    if np.ndim(arms) == 0:
        return np.linspace(0, 360, whole_number("arms", arms, 3, 8), endpoint=False).tolist()
    bearings = np.asarray(arms).tolist()
    whole_number("The number of arms", len(bearings), 3, 8)
    for bearing in bearings:
        number("An arm's bearing", bearing, 0, 359)
    if np.diff(sorted(bearings), append=min(bearings) + 360).min() < 30:
        raise InputError(f"Arms must be at least 30 degrees apart, and {arms!r} are not.")
    return bearings


def _for_each_arm(name: str, value: ArrayLike, arms: int, most_dimensions: int) -> list[list]:
    """`value` as rows of one entry an arm."""
    table = np.asarray(value, dtype=object)
    if table.ndim > most_dimensions or not table.size or (table.ndim and table.shape[-1] != arms):
        raise InputError(f"{name} must be one number or one for each of the {arms} arms, not {value!r}.")
    return (np.atleast_2d(table) if table.ndim else np.full((1, arms), table)).tolist()

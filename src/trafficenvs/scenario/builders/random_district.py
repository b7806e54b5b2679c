"""Random junctions and districts, for training a controller that must work anywhere."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from os import PathLike
from pathlib import Path

import numpy as np

from trafficenvs.checks import pair, span, whole_number
from trafficenvs.scenario.builders.checks import check_period
from trafficenvs.scenario.builders.flows import Flow, demand_xml
from trafficenvs.scenario.builders.programs import LEFT, STRAIGHT, Protected
from trafficenvs.scenario.builders.random_streets import random_avenues, random_streets
from trafficenvs.scenario.builders.streets import Road, Streets

Route = tuple[Road, ...]
_SIZES = ((1, 1), (1, 1), (1, 1), (1, 2), (1, 3), (1, 4), (2, 2), (2, 2), (2, 3), (3, 3))
_MOST_A_SIDE, _MOST_LOAD = 6, 3
_PERIODS, _IS_PLANNED = 3, 0.3
_CAPACITY = 1400  # vehicles an hour that a junction's critical lanes pass between them, clearances deducted
_A_SHARED_LEFT = 4  # the cars going straight that one is worth which blocks their lane as it waits to turn
_A_TURN = 0.4  # what each turn leaves of a route's popularity


def build_random(
    folder: str | PathLike[str],
    *,
    seed: int = 0,
    size: tuple[int, int] | None = None,
    load: float | tuple[float, float] = (0.3, 1.1),
    duration: float = 3600,
) -> Path:
    """Write a junction or a district that `seed` decides to `folder`, and return its `.sumocfg`.

    Args:
        size: Rows and columns of junctions, up to 6 each. By default it is drawn, from 1 × 1 to 3 × 3.
        load: The demand at the busiest junction and time, over an estimate of what that junction can pass;
            or a range from which it is drawn.
        duration: Seconds, shared by three periods with their own demand. The last goes on beyond that.
    """
    rng = np.random.default_rng(whole_number("seed", seed))
    check_period(0, duration)
    drawn, peak = _SIZES[rng.integers(len(_SIZES))], rng.uniform(*span("load", load, 0.01, _MOST_LOAD))
    sides = drawn if size is None else pair("size", size, "(rows, columns)")
    rows, columns = (whole_number("Each side of size", side, 1, _MOST_A_SIDE) for side in sides)
    if rng.random() < _IS_PLANNED:
        streets, split_phases = random_avenues(rng, rows, columns), False
        program = Protected(overlaps=rng.random() < 0.4, free_right=rng.random() < 0.6)
        turn_lanes = "both" if program.free_right or rng.random() < 0.5 else "left"
    else:
        streets, split_phases, program = random_streets(rng, rows, columns), rng.random() < 0.15, None
        turn_lanes = "shared" if rng.random() < 0.5 else "left"

    periods = _demand(rng, streets)
    scale = peak * _CAPACITY / max(_critical_flow(streets, rates, split_phases) for rates in periods)
    times = [duration * period / _PERIODS for period in range(_PERIODS)]
    flows = [
        Flow(tuple(road.id for road in roads), scale * rate, begin, end)
        for rates, begin, end in zip(periods, times, [*times[1:], None], strict=True)
        for roads, rate in rates.items()
    ]
    mix = (
        {"car": 1, "truck": rng.uniform(0, 0.08), "bus": rng.uniform(0, 0.03)} if rng.random() < 0.5 else None
    )
    return streets.build(
        folder,
        demand_xml(flows, mix, _cars(rng) if rng.random() < 0.4 else None),
        end=duration,
        cycle=int(rng.integers(60, 121)),
        protected_left=rng.random() < 0.5,
        split_phases=split_phases,
        all_red=int(rng.choice([0, 0, 1, 2])),
        turn_lanes=turn_lanes,
        program=program,
    )


def _cars(rng: np.random.Generator) -> dict[str, float]:
    """Drivers who differ from SUMO's usual ones: in their headway, their haste and how alike they are."""
    spread = float(rng.choice([0, 1]))
    accel, tau, length = rng.uniform((1.8, 1, 4.3), (2.8, 1.6, 5)).round(2).tolist()
    return {"accel": accel, "tau": tau, "length": length, "sigma": 0.5 * spread, "speedDev": 0.1 * spread}


def _demand(rng: np.random.Generator, streets: Streets) -> list[dict[Route, float]]:
    """Each period's flows between the roads' ends, in proportion. Wide roads and straight ways get more."""
    beside, leaving = defaultdict(set), defaultdict(list)
    for road in streets.roads.values():
        beside[road.start].add(road.end)
        beside[road.end].add(road.start)
        leaving[road.start].append(road)
    ends = {place: rng.lognormal(0, 0.5) for place in streets.positions if len(beside[place]) == 1}
    periods: list[dict[Route, float]] = [{} for _ in range(_PERIODS)]
    for place, weight in ends.items():
        factors = weight * rng.lognormal(0, 0.3, _PERIODS)
        for roads in _routes(rng, leaving, place):
            turns = sum(streets.turn(*both) != STRAIGHT for both in pairwise(roads))
            rate = roads[0].lanes * roads[-1].lanes * ends[roads[-1].end] * _A_TURN**turns
            for rates, factor in zip(periods, factors.tolist(), strict=True):
                rates[roads] = rate * factor
    return periods


def _routes(rng: np.random.Generator, leaving: Mapping[str, list[Road]], origin: str) -> Iterator[Route]:
    """A way with few roads to each other end. Chance decides among those that are about as good."""
    frontier: list[tuple[float, Route]] = [(0.0, (road,)) for road in leaving[origin]]
    reached = {origin}
    while frontier:
        cost, roads = heapq.heappop(frontier)
        if (last := roads[-1]).end in reached:
            continue
        reached.add(last.end)
        onward = [road for road in leaving[last.end] if road.end != last.start]
        for road in onward:
            heapq.heappush(frontier, (cost + rng.uniform(1, 2), (*roads, road)))
        if not onward:
            yield roads


def _critical_flow(streets: Streets, rates: Mapping[Route, float], split_phases: bool) -> float:
    """The most, at any junction, that the busiest lanes of its stages add up to."""
    by_lane: dict[tuple[Road, bool], float] = defaultdict(float)
    for roads, rate in rates.items():
        for road, onward in pairwise(roads):
            if streets.turn(road, onward) != LEFT:
                by_lane[road, False] += rate / max(road.lanes - 1, 1)
            elif road.lanes > 1:
                by_lane[road, True] += rate
            else:
                by_lane[road, False] += rate * (1 if split_phases else _A_SHARED_LEFT)
    busiest: dict[str, dict[object, float]] = defaultdict(lambda: defaultdict(float))
    for (road, turns_left), rate in by_lane.items():
        stage = road if split_phases else (streets.is_east_west(road), turns_left)
        busiest[road.end][stage] = max(busiest[road.end][stage], rate)
    return max(sum(stages.values()) for stages in busiest.values())

"""Experiments with a few vehicles and no chance, run alike on SUMO and on the native engine."""

import heapq
import tempfile
from pathlib import Path

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start, vehicles
from trafficenvs import Scenario
from trafficenvs.scenario.builders import build_scenario

KEEPS_LANE = 'lcSpeedGain="0" lcKeepRight="0"'
EXACT = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def steady(speed):
    return f'maxSpeed="{speed}" {KEEPS_LANE}'


def vehicle(edges, position, speed=0, lane=0, depart=0, kind="", stop=""):
    """A vehicle with a type of its own, which neither dawdles nor has a speed factor."""
    return (
        edges,
        f'depart="{depart}" departPos="{position}" departSpeed="{speed}" departLane="{lane}"',
        kind,
        stop,
    )


class Trace:
    """`lane`, `to_end` and `speed` are [step, vehicle]: "" and NaN while a vehicle is not on the road."""

    def __init__(self, engine, scenario, seconds):
        network, count = scenario.network, len(scenario.demand.sources)
        steps = round(seconds / scenario.step_length)
        self.lane = np.full((steps, count), "", object)
        self.to_end, self.speed = np.full((2, steps, count), np.nan)
        self.lights = []
        for step in range(steps):
            rows = vehicles(run(engine, (step + 1) * scenario.step_length))
            trips, lanes = rows["trip"], rows["lane"]
            self.lane[step, trips] = [network.lane_ids[lane] for lane in lanes]
            self.to_end[step, trips] = network.lanes["length"][lanes] - rows["position"]
            self.speed[step, trips] = rows["speed"]
            self.lights += engine.lights(0)

    def first_step(self, number, condition):
        """The first step after which `condition(lane)` holds for a vehicle on the road; inf if none does."""
        return next(
            (step for step, lane in enumerate(self.lane[:, number]) if lane and condition(lane)), np.inf
        )

    def first_change(self, number):
        """The step in which a vehicle first leaves the lane on which it entered."""
        entered = next(lane for lane in self.lane[:, number] if lane)
        return self.first_step(number, lambda lane: lane != entered)


def traces(case, fleet, seconds, persons=()):
    """SUMO's trace and the native engine's, of these vehicles and persons on a small case's roads."""
    types = "".join(
        f'<vType id="{n}" sigma="0" speedDev="0" {kind}/>' for n, (*_, kind, _) in enumerate(fleet)
    )
    elements = [
        f'<vehicle id="{n}" type="{n}" {departure}><route edges="{edges}"/>{stop}</vehicle>'
        for n, (edges, departure, _, stop) in enumerate(fleet)
    ]
    demand = "".join(heapq.merge(elements, persons, key=_departure_time))
    with tempfile.TemporaryDirectory() as folder:
        files = {"nodes": case.nodes, "edges": case.edges, "demand": types + demand, **case.parts}
        scenario = Scenario.load(build_scenario(Path(folder, "case"), end=seconds, **files))
        found = []
        for name in ("sumo", "native"):
            engine = start(make_engine(name, scenario), 0)
            found.append(Trace(engine, scenario, seconds))
            engine.close()
    return found


def _departure_time(element):
    return float(element.partition(' depart="')[2].partition('"')[0])


def check(measure, runs, constant, within):
    """`runs` are SUMO's trace and ours, or pairs that `measure` can read."""
    sumo, native = (float(measure(run)) for run in runs)
    assert {"sumo": sumo, "native": native} == pytest.approx(
        {"sumo": constant, "native": constant}, abs=within
    )


def threshold(values, outcomes):
    """Midway between the values at which the outcome flips, which it must do once."""
    (flips,) = np.nonzero(np.diff(np.array(outcomes, int)))
    assert len(flips) == 1, outcomes
    return np.mean(values[flips[0] : flips[0] + 2])


def flow(edges, period, more="", end=500):
    timing = f'begin="0" end="{end}" period="{period}"'
    return f'<flow id="{edges[-2:]}" {timing} {more}><route edges="{edges}"/></flow>'


def arrivals_by_flow(folder, case, demand, drive=lambda engine: run(engine, 600), **settings):
    """SUMO's counts after ten minutes, and ours."""
    files = {"nodes": case.nodes, "edges": case.edges, "demand": EXACT + demand, **case.parts}
    scenario = Scenario.load(build_scenario(folder / "case", end=600, **files))
    sources = scenario.departures(np.random.default_rng(0)).table["source"]
    for name in ("sumo", "native"):
        engine = start(make_engine(name, scenario, **settings), 0)
        drive(engine)
        arrived = np.isfinite(engine.trips(0)["left"])
        engine.close()
        yield np.bincount(sources, arrived)

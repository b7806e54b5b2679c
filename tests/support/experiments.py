"""Experiments with a few vehicles and no chance, run alike on SUMO and on the native engine."""

import tempfile
from pathlib import Path

import numpy as np

from tests.support.engines import make_engine, run, start, vehicles
from trafficenvs import Scenario
from trafficenvs.scenario.builders import build_scenario

KEEPS_LANE = 'lcSpeedGain="0" lcKeepRight="0"'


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


def traces(case, fleet, seconds):
    """SUMO's trace and the native engine's, of these vehicles on a small case's roads."""
    types = "".join(
        f'<vType id="{n}" sigma="0" speedDev="0" {kind}/>' for n, (*_, kind, _) in enumerate(fleet)
    )
    demand = "".join(
        f'<vehicle id="{n}" type="{n}" {departure}><route edges="{edges}"/>{stop}</vehicle>'
        for n, (edges, departure, _, stop) in enumerate(fleet)
    )
    with tempfile.TemporaryDirectory() as folder:
        files = {"nodes": case.nodes, "edges": case.edges, "demand": types + demand, **case.parts}
        scenario = Scenario.load(build_scenario(Path(folder, "case"), end=seconds, **files))
        found = []
        for name in ("sumo", "native"):
            engine = start(make_engine(name, scenario), 0)
            found.append(Trace(engine, scenario, seconds))
            engine.close()
    return found

"""Whole runs in which errors do not cancel: each flow is compared with SUMO's by itself."""

from itertools import groupby

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start
from tests.support.experiments import KEEPS_LANE, traces, vehicle
from tests.support.small_cases import SIGNAL, Case, crossroads, edge, node, plan
from trafficenvs import Scenario
from trafficenvs.scenario.builders import build_scenario

EXACT = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def connections(*links):
    return "".join(
        '<connection from="{}" to="{}" fromLane="{}" toLane="{}"/>'.format(*link) for link in links
    )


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


@pytest.mark.parametrize("seconds", [10, 30])
def test_permissive_lefts_against_a_busy_road_under_switching_greens(tmp_path, seconds):
    greens = ("rrrrGGGg" * 2, "GGGgrrrr" * 2)
    palette = tuple(state for green in greens for state in (green, green.lower().replace("g", "y")))

    def drive(engine):
        for turn, time in enumerate(range(0, 600, seconds)):
            run(engine, time + seconds, [(time, turn % 2 * 2), (time + seconds - 3, turn % 2 * 2 + 1)])

    demand = flow("wc cn", 12, 'departLane="best"') + flow("ec cw", 3, 'departLane="free"')
    settings = {"controlled": (0,), "palettes": (palette,), "timeline_length": 2}
    theirs, ours = arrivals_by_flow(tmp_path, crossroads(SIGNAL, {}, lanes=2), demand, drive, **settings)
    assert theirs[0] >= 15
    assert ours == pytest.approx(theirs, rel=0.1)


def test_a_flow_enters_on_the_free_lanes_beside_an_overloaded_turn(tmp_path):
    places = {"w": (-150, 0), "e": (200, 0), "s": (0, -200)}
    case = Case(
        node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items()),
        edge("wc", 3) + edge("ce", 2) + edge("cs"),
        {},
        parts={
            "connections": connections(("wc", "cs", 0, 0), ("wc", "ce", 1, 0), ("wc", "ce", 2, 1)),
            "programs": plan((18, "GGG"), (3, "yyy"), (39, "rrr")),
        },
    )
    demand = flow("wc cs", 3, 'departLane="best"') + flow("wc ce", 5, 'departLane="best"')
    theirs, ours = arrivals_by_flow(tmp_path, case, demand)
    assert theirs[0] < 120 and theirs[1] == 100
    assert ours[1] == pytest.approx(theirs[1], rel=0.05)
    assert ours[0] == pytest.approx(theirs[0], rel=0.1)  # a known gap: 77 turners against SUMO's 84


@pytest.mark.parametrize("period", [500, 3])
def test_buses_change_lane_on_a_very_short_road(tmp_path, period):
    """They need the lane that cars from a side road use, and a light serves the two in turn."""
    places = {"w": (-200, 0), "n": (-150, 100), "m": (30, 0), "e": (230, 0), "s": (30, -200)}
    links = (("wc", "cm", 0, 0), ("nc", "cm", 0, 1), ("cm", "me", 1, 0), ("cm", "ms", 1, 0))
    case = Case(
        node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items()),
        edge("wc") + edge("nc") + edge("cm", 2, more='length="2"') + edge("me") + edge("ms"),
        {},
        parts={
            "connections": connections(*links),
            "programs": plan((30, "Gr"), (4, "yr"), (30, "rG"), (4, "ry")),
        },
    )
    demand = '<vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'
    demand += flow("wc cm ms", 40, 'type="bus"', end=320) + flow("nc cm me", period)
    theirs, ours = arrivals_by_flow(tmp_path, case, demand)
    assert theirs[0] == 8
    assert ours == pytest.approx(theirs, rel=0.1)


@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("lane", [0, 1])
def test_actuation_by_a_lane_that_left_turners_share(lane, protected):
    """Lane 1 has a permissive left, which may have a green of its own afterwards."""
    timing = 'minDur="5" maxDur="30"'
    phases = [(20, "rrrrGGGg" * 2, timing), (3, "rrrryyyy" * 2)]
    phases += [(20, "rrrrrrrG" * 2, timing), (3, "rrrrrrry" * 2)] * protected
    phases += [(20, "GGGgrrrr" * 2, timing), (3, "yyyyrrrr" * 2)]
    case = crossroads(SIGNAL, {}, lanes=2, programs=plan(*phases, kind="actuated"))
    fleet = [vehicle("wc ce", -100, 10, lane, depart=2 * n, kind=KEEPS_LANE) for n in range(60)]
    theirs, ours = (
        [len(list(steps)) for _, steps in groupby(trace.lights)] for trace in traces(case, fleet, 120)
    )
    assert ours == theirs

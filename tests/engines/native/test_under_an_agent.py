"""Situations that a signal's own program never brings about, on both engines with the same lights."""

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start
from tests.support.experiments import traces, vehicle
from tests.support.small_cases import ALL_WAYS, SIGNAL, Case, crossroads, edge, node, plan
from trafficenvs import Scenario

LEFTS = ("wc cn", "nc ce", "ec cs", "sc cw")


def arrivals(name, scenario, greens, seconds, worlds):
    """[world, trip], under two greens in turn, with 2 s of yellow between them."""
    palette = tuple(state for green in greens for state in (green, green.replace("G", "y").replace("g", "y")))
    settings = {"controlled": (0,), "palettes": (palette,), "timeline_length": 2}
    engine = start(make_engine(name, scenario, worlds, **settings), *range(worlds))
    for turn, time in enumerate(range(0, 900, seconds)):
        run(engine, time + seconds, [(time, turn % 2 * 2), (time + seconds - 2, turn % 2 * 2 + 1)])
    engine.close()
    return np.isfinite(engine.io.trips["left"][:, : engine.io.trip_count[0]])


@pytest.mark.parametrize("seconds", [7, 15])
def test_left_turners_get_through_when_only_their_permissive_green_is_shown(tmp_path, seconds):
    flows = dict.fromkeys(ALL_WAYS, 150) | dict.fromkeys(LEFTS, 220)
    scenario = Scenario.load(crossroads(SIGNAL, flows, lanes=3).build(tmp_path / "case"))
    greens = [
        phase.state
        for phase in scenario.network.programs[0].phases
        if "g" in phase.state and "G" in phase.state
    ]
    theirs, ours = (
        arrivals(name, scenario, greens, seconds, worlds).sum(axis=1)
        for name, worlds in (("sumo", 2), ("native", 32))
    )
    assert ours.mean() == pytest.approx(theirs.mean(), rel=0.05)
    assert ours.min() > 0.9 * theirs.mean()


def test_a_bus_changes_lane_on_a_road_shorter_than_itself():
    places = {"w": (-200, 0), "m": (0, 0), "c": (20, 0), "e": (200, 0), "s": (20, -200)}
    links = (("wm", "mc", 0, 1), ("mc", "cs", 0, 0), ("mc", "ce", 1, 0))
    connections = "".join(
        '<connection from="{}" to="{}" fromLane="{}" toLane="{}"/>'.format(*link) for link in links
    )
    edges = edge("wm") + edge("mc", 2, more='length="1.5"') + edge("ce") + edge("cs")
    case = Case(
        "".join(node(name, *at) for name, at in places.items()), edges, {}, parts={"connections": connections}
    )
    for trace in traces(case, [vehicle("wm mc cs", -50, kind='vClass="bus"')], 30):
        assert trace.lane[-1, 0] == "cs_0"


def test_a_full_lane_keeps_nobody_from_entering_on_another():
    case = crossroads(SIGNAL, {}, lanes=2, programs=plan((99, "r" * 16), (1, "G" * 16)))
    parked = vehicle("wc cs", 6, stop='<stop lane="wc_0" endPos="6" duration="60"/>')
    fleet = [
        parked,
        vehicle("wc cs", "base", lane="best", depart=1),
        vehicle("wc ce", "base", lane="best", depart=2),
    ]
    for trace in traces(case, fleet, 4):
        assert trace.lane[-1].tolist() == ["wc_0", "", "wc_1"]


def test_a_lane_with_a_red_link_extends_no_green():
    phases = [(30, "r" * 9 + lights, 'minDur="5" maxDur="50"') for lights in ("GGg", "rrG")]
    case = crossroads(
        SIGNAL,
        {},
        programs=plan(phases[0], (3, "r" * 9 + "yyg"), phases[1], (3, "r" * 11 + "y"), kind="actuated"),
    )
    theirs, ours = traces(case, [vehicle("wc ce", -100, 10, depart=2 * n) for n in range(60)], 150)
    assert "r" * 11 + "G" in theirs.lights
    assert ours.lights == theirs.lights

"""Lights that a signal's own program never shows, the same on both engines."""

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start
from tests.support.experiments import arrivals_by_flow, flow
from tests.support.small_cases import ALL_WAYS, SIGNAL, crossroads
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

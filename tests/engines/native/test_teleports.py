"""Teleporting, trip by trip against `sumo`."""

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start
from tests.support.plain_sumo import plain_run
from tests.support.traffic import STEADY
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario

NODES = '<node id="b" x="200" y="0" type="traffic_light"/>' + "".join(
    f'<node id="{name}" x="{x}" y="0"/>' for name, x in (("a", 0), ("c", 400), ("d", 600), ("e", 900))
)
EDGES = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}" speed="10"/>' for a, b in ("ab", "bc", "cd", "de"))
RED = '<tlLogic id="b" programID="0" type="static"><phase state="r" duration="9000"/></tlLogic>'


def cars(count, start="ab", end="de", stop=""):
    return f'<flow id="f" begin="3" number="{count}" period="5" from="{start}" to="{end}">{stop}</flow>'


def stop(edge, end, duration):
    return f'<stop lane="{edge}_0" endPos="{end}" duration="{duration}"/>'


def obstacle(edge, end, length=5):
    return (
        f'<vType id="long" length="{length}" sigma="0" speedDev="0"/><vehicle id="x" type="long" depart="0" '
        f'departPos="{end - 1}" departSpeed="0"><route edges="{edge}"/>{stop(edge, end, 250)}</vehicle>'
    )


CASES = {
    "one at a time from a red light": cars(3),
    "onto the last edge": cars(2, end="bc"),
    "along a full edge": obstacle("bc", 199, 195) + cars(1),
    "to the end of a full last edge": obstacle("bc", 199, 195) + cars(1, end="bc"),
    "to the first gap": obstacle("bc", 8) + cars(1),
    "twice": obstacle("bc", 22) + cars(1),
    "from behind a stop": obstacle("cd", 100) + cars(2, "cd"),
    "off the last edge": obstacle("cd", 100) + cars(1, "cd", "cd"),
    "on to its own stop": cars(1, stop=stop("bc", 100, 50)),
    "past its own stop": obstacle("cd", 100) + cars(1, "cd", stop=stop("cd", 150, 50) + stop("de", 150, 9)),
}


@pytest.mark.parametrize(
    "name", [pytest.param(x, marks=[] if "full" in x else pytest.mark.slow) for x in CASES]
)
@pytest.mark.parametrize("step", [1, pytest.param(0.25, marks=pytest.mark.slow)])
def test_teleports_are_those_of_sumo(tmp_path, name, step):
    options = {"time-to-teleport": 20, "step-length": step}
    path = build_scenario(
        tmp_path / "s",
        nodes=NODES,
        edges=EDGES,
        programs=RED,
        demand=STEADY + CASES[name],
        end=600,
        options=options,
    )
    plain = plain_run(path)
    expected = sorted(plain.trips, key=lambda trip: float(trip["depart"]))
    trips = run(start(make_engine("native", Scenario.load(path)), 0), 600).trips(0)
    assert trips["teleports"].sum() == int(plain.totals["teleports"]["total"]) > 0
    for ours, theirs in (
        ("left", "arrival"),
        ("waiting_time", "waitingTime"),
        ("time_loss", "timeLoss"),
        ("distance", "routeLength"),
    ):
        np.testing.assert_allclose(
            trips[ours], [float(trip[theirs]) for trip in expected], atol=2, err_msg=ours
        )

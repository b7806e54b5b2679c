"""Episodes that are longer than the scenario's own."""

import numpy as np
import pytest

from tests.support.traffic import run, started, two_roads
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders.catalogue import RECIPES

ROUTE = '<route id="r" edges="open"/>'  # 10 s at free flow, so 620 s to drain


@pytest.mark.parametrize("name", sorted(RECIPES.keys() - {"rush-hour"}))
def test_steady_bundled_demand_goes_on(name):
    scenario = Scenario.load(name)
    scenario.check_length(1e9)
    times = scenario.departures(np.random.default_rng(0), 3 * scenario.duration).table["time"]
    first, _, last = np.histogram(times, 3)[0]
    assert last == pytest.approx(first, rel=0.15)


def test_sumo_runs_a_flow_past_the_scenarios_end(tmp_path):
    with started(
        two_roads(tmp_path, f'{ROUTE}<flow id="f" route="r" period="10"/>', end=50), duration=205
    ) as traffic:
        assert run(traffic)["arrived"] == 20


def test_a_rush_hour_ends():
    with pytest.raises(InputError, match="ends at 30600 s, which is 7200 s after"):
        Scenario.load("rush-hour").check_length(9000)


@pytest.mark.parametrize(
    ("demand", "end", "longest"),
    [
        ('<vehicle id="v" route="r" depart="200"/>', 300, 720),
        ('<vehicle id="v" route="r" depart="200"/>', 5000, 4900),
        ('<flow id="f" route="r" begin="100" number="11" period="10"/>', 150, 720),
        ('<flow id="f" route="r" begin="100" end="200" probability="0.5"/>', None, 720),
    ],
)
def test_an_episode_may_outlast_its_demand_by_the_time_to_drain(tmp_path, demand, end, longest):
    scenario = Scenario.load(two_roads(tmp_path, ROUTE + demand, begin=100, end=end))
    scenario.check_length(longest)
    with pytest.raises(InputError, match=rf"ends at 200 s.*at most {longest} s"):
        scenario.check_length(longest + 1)

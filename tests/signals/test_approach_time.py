"""`approach_time` against a look at every vehicle in every second, and against CityFlow."""

import json

import numpy as np
import pytest

from tests.support.cityflow import FLOWS, ROADNET
from tests.support.scenarios import shared_file
from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs.experiments.benchmark import Benchmark


def counted(env, seconds):
    network, roads = env.unwrapped.scenario.network, env.unwrapped.layout.approach_edges
    env.reset(seed=0)
    env.action_space.seed(0)

    def present():
        rows = env.unwrapped.sensed_state.vehicle_rows(0)
        return rows["trip"][np.isin(network.lanes["edge"][rows["lane"]], roads)].tolist()

    at_first, seen = present(), []
    for _ in range(seconds):
        env.step(env.action_space.sample())
        seen += present()
    return len(seen) / len({*at_first, *seen})


@both_engines
@pytest.mark.parametrize(("warm_up", "error"), [(0, 1e-9), (100, 1 / 40)])
def test_it_leaves_out_earlier_roads_and_those_who_are_still_on_them(tmp_path, engine, warm_up, error):
    """Of some 40 vehicles, one at the very end of its road when the warm-up ends may be miscounted."""
    scenario = crossroads(tmp_path, flow("down", 7), flow("across", 11), west=(100, 400))
    with opened(scenario=scenario, engine=engine, decision_interval=1, warm_up=warm_up) as env:
        assert counted(env, 150) == pytest.approx(env.unwrapped.metrics()["approach_time"], rel=error)


@both_engines
def test_it_adds_up_the_signals_on_a_route(engine):
    with opened(scenario="arterial", engine=engine, decision_interval=1, signals=["r1c2", "r1c4"]) as env:
        assert counted(env, 200) == pytest.approx(env.unwrapped.metrics()["approach_time"], rel=0.02)


def test_the_suite_finds_its_files_at_any_depth_and_keeps_the_protocol(tmp_path):
    roads = json.loads(json.dumps(ROADNET))
    lights = roads["intersections"][0]["trafficLight"]["lightphases"]
    lights += [{"time": 30, "availableRoadLinks": links} for links in ([0, 1, 2], [0], [2])]
    (folder := tmp_path / "data" / "Jinan" / "3_4").mkdir(parents=True)
    (folder / "roadnet_3_4.json").write_text(json.dumps(roads))
    (folder / "anon_3_4_jinan_real.json").write_text(json.dumps(FLOWS))
    report = Benchmark("cityflow", {}, ["max-wave"], ["jinan1"], engine="native", data=tmp_path).run()
    ((episode,),) = [result["episodes"] for result in json.loads(json.dumps(report))["results"]]
    assert episode["steps"] == 240 and episode["arrived"] == 11
    assert 0 < report["results"][0]["mean"] == episode["approach_time"] < episode["travel_time"]


# Trip and approach times of the same rules on CityFlow itself.
CITYFLOW = {
    ("jinan1", "efficient-max-pressure"): (315.6, 255.4),
    ("jinan1", "advanced-max-pressure"): (302.3, 242.0),
    ("hangzhou1", "efficient-max-pressure"): (331.3, 265.3),
    ("hangzhou1", "advanced-max-pressure"): (328.9, 263.8),
}


@pytest.mark.slow
@both_engines
@pytest.mark.parametrize(("case", "rule"), CITYFLOW)
def test_scores_are_within_five_percent_of_cityflows(engine, case, rule):
    report = Benchmark("cityflow", {}, [rule], [case], engine=engine, data=shared_file("cityflow")).run()
    (episode,) = report["results"][0]["episodes"]
    assert (episode["travel_time"], episode["approach_time"]) == pytest.approx(CITYFLOW[case, rule], rel=0.05)

"""`approach_time` against a look at every vehicle in every second, and against CityFlow."""

import json
import pickle
import xml.etree.ElementTree as ET

import numpy as np
import pytest

import trafficenvs
from tests.support.cityflow import FLOWS, ROADNET
from tests.support.scenarios import shared_file
from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs.experiments.benchmark import Benchmark
from trafficenvs.incidents import Closure
from trafficenvs.scenario.builders import build_scenario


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
@pytest.mark.parametrize("warm_up", [0, 100])
def test_it_leaves_out_earlier_roads_and_those_who_are_still_on_them(tmp_path, engine, warm_up):
    scenario = crossroads(tmp_path, flow("down", 7), flow("across", 11), west=(100, 400))
    with opened(scenario=scenario, engine=engine, decision_interval=1, warm_up=warm_up) as env:
        assert counted(env, 150) == pytest.approx(env.unwrapped.metrics()["approach_time"])


@both_engines
def test_it_adds_up_the_signals_on_a_route(engine):
    with opened(scenario="arterial", engine=engine, decision_interval=1, signals=["r1c2", "r1c4"]) as env:
        assert counted(env, 200) == pytest.approx(env.unwrapped.metrics()["approach_time"])


def fork(folder):
    """From "in" to "out", the short way passes a signal, and the long way none. Its approach is 3 m long."""
    places = {
        "a": (-300, 0),
        "b": (0, 0),
        "near": (200, 0),
        "signal": (230, 0),
        "far": (200, 300),
        "c": (500, 0),
    }
    nodes = "".join(
        f'<node id="{name}" x="{x}" y="{y}" type="{"traffic_light" if name == "signal" else "priority"}"/>'
        for name, (x, y) in (places | {"d": (800, 0)}).items()
    )
    lengths = {"last": 'length="3"'}
    roads = "in a b, short b near, last near signal, on signal c, long b far, back far c, out c d"
    edges = "".join(
        f'<edge id="{name}" from="{start}" to="{end}" speed="14" {lengths.get(name, "")}/>'
        for name, start, end in map(str.split, roads.split(", "))
    )
    demand = '<flow id="f" from="in" to="out" begin="0" end="300" period="6"/>'
    options = {"vehroute-output": "routes.xml", "vehroute-output.exit-times": "true"}
    options |= {"vehroute-output.write-unfinished": "true", "vehroute-output.last-route": "true"}
    return build_scenario(folder, nodes=nodes, edges=edges, demand=demand, end=300, options=options)


@pytest.mark.filterwarnings("ignore:.*asks for outputs")
@pytest.mark.parametrize(("guided", "emissions"), [(False, False), (False, True), (True, False)])
def test_rerouted_vehicles_count_by_the_roads_that_sumo_says_they_drove(tmp_path, guided, emissions):
    """With emissions, SUMO forgets a vehicle as it arrives."""
    task = {
        "scenario": fork(tmp_path / "fork"),
        "incidents": [Closure("on", 100, 200)],
        "emissions": emissions,
    }
    name, interface = ("SignalRouting-v0", "pettingzoo") if guided else ("Signal-v0", "gymnasium")
    counts = []
    for engine in ({"engine": "native"}, {"engine": "sumo", "outputs": tmp_path}):
        with opened(name, interface, **task, **engine) as env:
            [metrics] = trafficenvs.evaluate(env, "program")
            inner = env.unwrapped.task
            counts.append(inner.control.approach_timer.seconds(inner.traffic, 0) / metrics["approach_time"])
    vehicles, passed = ET.parse(tmp_path / "episode-0001" / "routes.xml").iter("vehicle"), []
    for route in {vehicle.get("id"): vehicle.find("route") for vehicle in vehicles}.values():
        left = sum(float(time) >= 0 for time in route.get("exitTimes").split())
        passed.append("last" in route.get("edges").split()[: left + 1])
    assert 10 < sum(passed) < len(passed) - 15
    assert counts[1] == pytest.approx(sum(passed)) and counts[0] == pytest.approx(sum(passed), abs=1.001)


@both_engines
def test_a_copy_goes_on_counting_from_the_warm_up(engine):
    with opened(scenario="arterial", engine=engine, warm_up=100, duration=40) as env:
        env.reset(seed=0)
        with pickle.loads(pickle.dumps(env)) as twin:
            ours, theirs = ([each.step([0] * 5)[-1] for _ in range(8)][-1] for each in (env, twin))
    assert ours["metrics"]["approach_time"] == theirs["metrics"]["approach_time"] > 0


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

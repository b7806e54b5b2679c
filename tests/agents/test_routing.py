import subprocess

import numpy as np
import pytest

import trafficenvs
from tests.support.guided import Record, forks, parallel, trip
from tests.support.plain_sumo import plain_run
from tests.support.scenarios import shared_file, shared_scenario
from trafficenvs.agents import routing
from trafficenvs.scenario.executables import sumo_program


def travel_time(policy, seeds=1, **arguments):
    with parallel(**arguments) as env:
        return np.mean([episode["travel_time"] for episode in trafficenvs.evaluate(env, policy, seeds)])


def test_shortest_path_is_as_short_as_dijkstras():
    with parallel(engine="native", duration=200) as env:
        agents, scenario = Record(env, "shortest-path").returns, env.scenario
        routes = [[scenario.network.edge_index[road] for road in env.route(agent)] for agent in agents]
    car = scenario.demand.types["class_bit"][0]
    seconds = scenario.roads.matrix(car, penalties=True).toarray()
    best = scenario.roads.fastest_routes([r[0] for r in routes], [r[-1] for r in routes], car)
    ours, theirs = ([seconds[r[:-1], r[1:]].sum() for r in found] for found in (routes, best))
    assert ours == pytest.approx(theirs)


def test_fastest_path_avoids_a_blocked_road_that_shortest_path_takes(tmp_path):
    broken_down = (
        '<vehicle id="broken" type="car" depart="0"><route edges="b-c"/>'
        '<stop lane="b-c_0" endPos="100" duration="999"/></vehicle>'
    )
    with parallel(scenario=forks(tmp_path, broken_down, trip("car", 100))) as env:
        assert not Record(env, "shortest-path").arrived
        assert Record(env, "fastest-path").arrived


def test_fastest_path_is_the_same_when_its_searches_are_split(monkeypatch):
    whole = travel_time("fastest-path", engine="native", duration=300)
    monkeypatch.setattr(routing, "_MOST_DISTANCES", 300)
    assert travel_time("fastest-path", engine="native", duration=300) == whole


@pytest.mark.parametrize("engine", ["native", pytest.param("sumo", marks=pytest.mark.slow)])
def test_selfish_drivers_are_slower_with_the_extra_road(engine):
    opened, closed = (
        travel_time("fastest-path", 2, scenario=name, engine=engine) for name in ("braess", "braess-closed")
    )
    assert opened > 1.05 * closed


@pytest.mark.slow
def test_on_bennington_shortest_path_matches_plain_sumo_and_fastest_path_beats_it(tmp_path):
    scenario, routes = shared_scenario("bennington"), tmp_path / "free-flow.rou.xml"
    files = ["-n", scenario.net_file, "-r", *scenario.route_files, "-o", routes]
    subprocess.run([sumo_program("duarouter"), *files], check=True, capture_output=True)
    configuration = shared_file("bennington", "bennington.sumocfg")
    expected = plain_run(configuration, "-r", routes, "--time-to-teleport", -1).mean(
        "duration", "departDelay"
    )
    shortest = travel_time("shortest-path", 2, scenario=scenario)
    assert shortest == pytest.approx(expected, rel=0.03)
    assert travel_time("fastest-path", 2, scenario=scenario) < shortest

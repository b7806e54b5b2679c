import subprocess

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

import trafficenvs
from tests.support.guided import Record, forks, on_both_engines, parallel, trip
from tests.support.plain_sumo import plain_run
from tests.support.scenarios import shared_file, shared_scenario
from trafficenvs.agents.routing import Equilibrium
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


@pytest.mark.parametrize("scenario", ["town", "grid"])
def test_fastest_path_is_as_fast_as_dijkstras_on_the_recent_times(scenario):
    detours = 0
    with parallel(scenario=scenario, engine="native", duration=300, demand_scale=1.5) as env:
        policy, roads = trafficenvs.make_policy("fastest-path", env), env.road_map

        def checked(observations, infos):
            nonlocal detours
            actions, outlook = policy(observations, infos), env.decisions().outlook
            lost = np.maximum(env.recent_times() - roads.roads["length"] / roads.roads["speed"], 0)
            graph = roads.graphs[0].copy()
            graph.data = graph.data + lost[graph.indices]
            seconds = dijkstra(graph.T, indices=outlook.places[:, 2])
            for row, action in enumerate(actions.values()):
                road, onward = outlook.places[row, 0], roads.exits[outlook.places[row, 1], action]
                assert graph[road, onward] + seconds[row, onward] == pytest.approx(
                    seconds[row, road], abs=0.01
                )
                detours += outlook.features[row, action, 2] > 0.01
            return actions

        Record(env, checked)
    assert detours > 20


@pytest.mark.parametrize("engine", ["native", pytest.param("sumo", marks=pytest.mark.slow)])
def test_selfish_drivers_are_slower_with_the_extra_road(engine):
    opened, closed = (
        travel_time("fastest-path", 2, scenario=name, engine=engine) for name in ("braess", "braess-closed")
    )
    assert opened > 1.05 * closed


@on_both_engines
def test_at_equilibrium_two_equal_ways_are_equally_used_and_equally_slow(engine):
    with parallel(scenario="braess-closed", engine=engine, duration=1500) as env:
        policy = Equilibrium(env, days=30)
        record, settled = Record(env, policy), policy.settlement()
        ids = np.array(env.road_map.road_ids)
        for agent in record.arrived:
            roads = settled.roads[int(agent.removeprefix("vehicle_"))]
            assert [road.road for road in record.driven[agent]] == ids[roads[roads >= 0]].tolist()
    upper, lower = (
        [-record.returns[agent] for agent in record.arrived if road in record.chosen[agent]]
        for road in ("fork-first", "fork-lower")
    )
    assert len(upper) == pytest.approx(len(lower), rel=0.35)
    assert np.mean(upper) == pytest.approx(np.mean(lower), rel=0.05)
    assert settled.gap < 0.03 < 0.1 < settled.gaps[0]


def test_a_lone_driver_has_no_gap_and_takes_the_shortest_path(tmp_path):
    with parallel(scenario=forks(tmp_path, trip("only", 0)), engine="native") as env:
        settled = trafficenvs.evaluate(env, Equilibrium(env, days=4))[0]
        assert settled == trafficenvs.evaluate(env, "shortest-path")[0] | {"equilibrium_gap": 0}


def test_the_equilibrium_is_found_for_each_episode_through_every_interface():
    task = {"engine": "native", "duration": 100, "guided_share": 0.5}
    with parallel(**task) as env, trafficenvs.make_batch("SignalRouting-v0", 2, **task) as batch:
        alone, together = (trafficenvs.evaluate(each, "equilibrium", 3) for each in (env, batch))
    for name in ("travel_time", "equilibrium_gap"):
        assert [episode[name] for episode in alone] == [episode[name] for episode in together]
    assert len({episode["equilibrium_gap"] for episode in alone}) == 3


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

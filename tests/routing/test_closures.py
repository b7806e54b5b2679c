"""Guided vehicles and closed roads."""

from contextlib import closing

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

import trafficenvs
from tests.support.guided import Record, following, forks, on_both_engines, parallel, trip
from tests.support.plain_sumo import plain_run
from trafficenvs import registry
from trafficenvs.incidents import Closure, RandomIncidents


@pytest.fixture(scope="module")
def one_car(tmp_path_factory):
    """It is asked after 20 s, and reaches the first junction after about 28 s."""
    return forks(
        tmp_path_factory.mktemp("one"), trip("only", 0).replace('"0" departSpeed', '"best" departSpeed')
    )


def roads(record):
    return [road.road for road in record.driven["vehicle_0"]]


@on_both_engines
@pytest.mark.parametrize("policy", ["shortest-path", "fastest-path", "equilibrium"])
def test_the_baselines_go_round_a_road_that_is_closed_from_the_start(one_car, engine, policy):
    with parallel(scenario=one_car, engine=engine, incidents=Closure("b-c", 0, 999)) as env:
        record = Record(env, policy)
        assert record.arrived and "b-c" not in roads(record) and env.metrics()["waiting_time"] == 0


@on_both_engines
def test_a_vehicle_is_asked_again_the_moment_that_its_chosen_road_closes(one_car, engine):
    offers = []
    with parallel(scenario=one_car, engine=engine, incidents=Closure("side-c", 22, 999)) as env:
        wanted = following(env, "a-side"), following(env, "a-b", "b-north")

        def act(observations, infos):
            now = env.task.traffic.io.time[0]
            offers.extend((now, set(env.next_roads(agent)) - {None}) for agent in env.deciding_agents)
            return wanted[int(now >= 22)](observations, infos)

        record = Record(env, act)
    assert offers[0][0] < 22 and offers[0][1] == {"a-b", "a-side"}
    # Only a-b is left at the first junction, so the question is about the second.
    assert offers[1:] == [(22, {"b-c", "b-north"})]
    assert roads(record) == ["start-a", "a-b", "b-north", "north-c", "c-end"]


@on_both_engines
def test_a_turn_is_masked_when_its_only_lane_is_closed(one_car, engine):
    with parallel(scenario=one_car, engine=engine, incidents=Closure("a-b_1", 0, 999)) as env:
        record = Record(env, "shortest-path")
        assert record.arrived and "b-c" not in roads(record)
        assert not env.graph().feature("closed").any()


@on_both_engines
def test_a_vehicle_with_no_open_way_waits_for_the_road_to_open(one_car, engine):
    with parallel(scenario=one_car, engine=engine, incidents=Closure("c-end", 5, 200)) as env:
        record = Record(env, "fastest-path")
    assert roads(record) == ["start-a", "a-b", "b-c", "c-end"]
    assert 200 < -record.returns["vehicle_0"] < 230


@on_both_engines
def test_masks_and_features_follow_dijkstra_on_the_open_roads(engine):
    closed = [Closure("market-hall", 42, 133), Closure("hall-mill", 71, 999), Closure("station-hall", 0, 99)]
    with parallel(engine=engine, duration=200, incidents=closed) as env:
        policy, road_map, changed = trafficenvs.make_policy("random", env), env.road_map, 0
        policy.start([0])

        def checked(observations, infos):
            nonlocal changed
            now, outlook = env.task.traffic.io.time[0], env.decisions().outlook
            shut = np.isin(road_map.road_ids, [each.where for each in closed if each.begin <= now < each.end])
            assert np.array_equal(env.graph().feature("closed"), shut)
            usual = road_map.graphs[0].toarray()
            turns = np.where((usual > 0) & ~shut, usual, np.inf)
            onward = dijkstra(turns)
            for (road, junction, destination, _), seen, mask in zip(
                outlook.places, outlook.features, outlook.masks, strict=True
            ):
                exits = road_map.exits[junction]
                seconds = np.where(exits >= 0, turns[road, exits] + onward[exits, destination], np.inf)
                assert np.array_equal(mask, seconds < np.inf)
                assert 60 * seen[mask == 1, 1] == pytest.approx(seconds[mask == 1], abs=0.01)
                changed += shut[exits[exits >= 0]].any()
            return policy(observations, infos)

        Record(env, checked)
    assert changed > 10


def with_rerouter(one_car, tmp_path, order, attributes=""):
    scenario = trafficenvs.Scenario.load(one_car)
    interval = f'<interval begin="3" end="999">{order}</interval>'
    (tmp_path / "r.add.xml").write_text(
        f'<additional><rerouter id="r" edges="start-a a-b" {attributes}>{interval}</rerouter></additional>'
    )
    files = f'<net-file value="{scenario.net_file}"/><route-files value="{scenario.route_files[0]}"/>'
    (tmp_path / "r.sumocfg").write_text(
        f'<configuration>{files}<additional-files value="r.add.xml"/><end value="200"/></configuration>'
    )
    return tmp_path / "r.sumocfg"


@on_both_engines
def test_a_scenarios_own_rerouter_closes_a_road_to_guided_vehicles(one_car, tmp_path, engine):
    scenario = with_rerouter(one_car, tmp_path, '<closingReroute id="b-c" disallow="all"/>')
    with parallel(scenario=scenario, engine=engine) as env:
        record = Record(env, "shortest-path")
    assert record.arrived and "b-c" not in roads(record)


@pytest.mark.parametrize("attributes", ["", 'vTypes="car"'])
def test_a_rerouter_changes_the_destination_only_of_unguided_vehicles(one_car, tmp_path, attributes):
    scenario = with_rerouter(one_car, tmp_path, '<destProbReroute id="b-north"/>', attributes)
    with parallel(scenario=one_car) as env:
        usual = roads(Record(env, "shortest-path"))
    with parallel(scenario=scenario) as env:
        record = Record(env, "shortest-path")
    assert record.arrived and roads(record) == usual and "b-north" not in usual
    with parallel(scenario=scenario, guided_share=0) as env:
        unguided = trafficenvs.evaluate(env, "shortest-path")[0]
    (diverted,) = plain_run(scenario).trips
    assert diverted["arrivalLane"].startswith("b-north")
    assert unguided["distance"] == pytest.approx(float(diverted["routeLength"]), abs=1)


@pytest.mark.parametrize("engine", ["native", pytest.param("sumo", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("name", "policy"), [("Routing-v0", "random"), ("SignalRouting-v0", "webster+fastest-path")]
)
def test_a_storm_of_closures_repeats_from_a_snapshot_and_in_any_batch(engine, name, policy):
    storm = RandomIncidents(300, kinds="closure", duration=(10, 90))
    task = {"engine": engine, "duration": 300, "incidents": storm, "time_to_teleport": 40}
    with trafficenvs.make_batch(name, 1, **task) as one, trafficenvs.make_batch(name, 2, **task) as two:
        assert trafficenvs.evaluate(one, policy, 2) == trafficenvs.evaluate(two, policy, 2)
        act, (seen, info) = (
            trafficenvs.make_policy("fastest-path", one),
            one.reset(0, {"program": True} if "+" in policy else None),
        )
        ends, saved = [], None
        for _ in range(2):
            while not one.ended[0]:
                seen, *_, info = one.step(act(seen, info))
                if saved is None and one.graph().feature("closed").sum() > 2:
                    saved = one.snapshot(), seen, info
            ends.append(one.final_metrics(0))
            one.restore(saved[0])
            seen, info = saved[1:]
    assert ends[0] == ends[1]


def test_a_lone_guided_vehicle_goes_round_too(one_car):
    task = {"scenario": one_car, "engine": "native", "incidents": Closure("b-c", 26, 999)}
    with closing(registry.make("Navigation-v0", "gymnasium", **task)) as env:
        assert trafficenvs.evaluate(env, "shortest-path")[0]["arrived"] == 1
        assert "b-c" not in env.unwrapped.route()

"""The road graph with its traffic, and `state()`."""

from contextlib import closing

import numpy as np
import pytest
from gymnasium.spaces import Box

import trafficenvs
from tests.support.guided import on_both_engines, parallel
from trafficenvs import registry
from trafficenvs.routing.observations import VehicleObservation


@on_both_engines
def test_the_graph_shows_the_vehicles_that_the_engine_has(engine):
    with parallel(engine=engine, duration=300) as env:
        policy, (seen, infos) = trafficenvs.make_policy("shortest-path", env), env.reset(seed=0)
        for _ in range(40):
            seen, *_, infos = env.step(policy(seen, infos))
        graph, roads, network, io = env.graph(), env.road_map, env.scenario.network, env.task.traffic.io
        vehicles, recent = io.vehicles[0, : io.vehicle_count[0]], env.recent_times()
    edges = np.array(network.edge_ids)[network.lanes["edge"][vehicles["lane"]]]
    for road, name in enumerate(roads.road_ids):
        speeds, facts = vehicles["speed"][edges == name], roads.roads[road]
        expected = {
            "load": len(speeds) / facts["capacity"],
            "halted": (speeds < 0.1).sum() / facts["capacity"],
            "speed": min(speeds.mean() / facts["speed"], 1) if len(speeds) else 1,
            "free_flow_minutes": facts["length"] / facts["speed"] / 60,
            "recent_minutes": recent[road] / 60,
        }
        assert {key: graph.feature(key)[road] for key in expected} == pytest.approx(expected, rel=1e-5)
    assert graph.feature("halted").any() and graph.feature("announced").any()

    ends = (
        np.array(network.edge_ids)[network.lanes["edge"][network.links[end]]]
        for end in ("from_lane", "to_lane")
    )
    links = {(before, after) for before, after in zip(*ends, strict=True) if not before.startswith(":")}
    assert {(roads.road_ids[before], roads.road_ids[after]) for before, after in graph.edge_index.T} == links
    assert graph.turn_seconds == pytest.approx(roads.graphs[0].toarray()[*graph.edge_index])


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0", "Navigation-v0"])
def test_the_state_is_in_its_space_and_the_same_in_a_batch(name):
    task, lone = {"engine": "native", "duration": 600}, name == "Navigation-v0"
    one = registry.make(name, "gymnasium" if lone else "pettingzoo", **task)
    many = registry.make(name, "vector", 2, **task) if lone else trafficenvs.make_batch(name, 2, **task)
    with closing(one), closing(many):
        for env, seed in ((one, 1), (many, 0)):
            policy, (seen, info) = trafficenvs.make_policy("shortest-path", env), env.reset(seed=seed)
            for _ in range(1 if lone else 30):
                seen, *_, info = env.step(policy(seen, info))
        state, roads = one.unwrapped.state(), one.unwrapped.graph().features.ravel()
        assert state in one.unwrapped.state_space
        assert np.array_equal(state, many.unwrapped.state()[1])
        assert np.array_equal(state[-1 - len(roads) : -1], roads)
        assert state[-1] == pytest.approx(one.unwrapped.task.traffic.io.time[0] / 600)


def test_an_observation_can_read_the_graph():
    class Loads(VehicleObservation):
        def space(self, road_map):
            return Box(0, 1, road_map.exits.shape[1:])

        def __call__(self, outlook):
            exits = outlook.road_map.exits[outlook.places[:, 1]]
            return outlook.graph.feature("load")[outlook.worlds[:, None], exits] * outlook.features[:, :, 0]

    with trafficenvs.make_batch("Routing-v0", 3, engine="native", observation=Loads()) as batch:
        _, info = batch.reset(seed=0)
        for _ in range(30):
            seen, *_, info = batch.step(np.zeros_like(info["agent"]))
        assert seen.any()
        assert np.array_equal(seen[info["deciding"]], batch.decisions().outlook.features[:, :, 3])

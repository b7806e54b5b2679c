"""The routing ids on a list of scenarios, against each of them run alone."""

import inspect
import math
import pickle
from contextlib import closing

import numpy as np
import pytest
from gymnasium.spaces import Box, Dict
from gymnasium.utils.env_checker import check_env, data_equivalence

import trafficenvs
from tests.support.guided import parallel
from trafficenvs.errors import InputError
from trafficenvs.registry import make
from trafficenvs.routing.mixture import NavigationMixture, RoutingMixture, SignalRoutingMixture
from trafficenvs.routing.observations import VehicleObservation
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_grid, build_scenario
from trafficenvs.wrappers.roster import FixedRoster

SPOKES = 7
SIGNALLED = {"preset": "Signal-v0"}


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    """A wheel whose hub has a signal and seven exits, a grid of four signals, and the town."""
    nodes, edges, flows = '<node id="hub" x="0" y="0" type="traffic_light"/>', "", ""
    for spoke in range(SPOKES):
        angle, onward = 2 * math.pi * spoke / SPOKES, (spoke + 1) % SPOKES
        nodes += f'<node id="{spoke}" x="{300 * math.cos(angle):.0f}" y="{300 * math.sin(angle):.0f}"/>'
        pairs = (spoke, "hub"), ("hub", spoke), (spoke, onward)
        edges += "".join(f'<edge id="{a}-{b}" from="{a}" to="{b}" speed="14"/>' for a, b in pairs)
        ends = f'from="{spoke}-hub" to="{(spoke + 3) % SPOKES}-{(spoke + 4) % SPOKES}"'
        flows += f'<flow id="{spoke}" {ends} begin="0" end="3600" probability="0.04"/>'
    folder = tmp_path_factory.mktemp("networks")
    wheel = build_scenario(folder / "wheel", nodes=nodes, edges=edges, demand=flows)
    return [Scenario.load(each) for each in (wheel, build_grid(folder / "grid", rows=2, columns=2), "town")]


def opened(name, interface, worlds=1, **arguments):
    arguments = {"engine": "native", "duration": 100} | arguments
    if interface == "batch":
        return trafficenvs.make_batch(name, worlds, **arguments)
    return closing(make(name, interface, worlds, **arguments))


@pytest.mark.parametrize(
    ("name", "interface", "worlds", "policy", "arguments"),
    [
        ("Routing-v0", "pettingzoo", 1, "fastest-path", {}),
        ("Routing-v0", "pettingzoo", 1, "shortest-path", {"engine": "sumo", "duration": 40}),
        ("Routing-v0", "batch", 3, "fastest-path", {"reward": "marginal"}),
        ("Routing-v0", "batch", 4, "random", {}),
        ("Routing-v0", "batch", 3, "equilibrium", {"duration": 40}),
        ("Navigation-v0", "gymnasium", 1, "fastest-path", {}),
        ("Navigation-v0", "vector", 4, "fastest-path", {}),
        ("Navigation-v0", "vector", 3, "random", {}),
        ("SignalRouting-v0", "pettingzoo", 1, "max-pressure+fastest-path", SIGNALLED),
        ("SignalRouting-v0", "pettingzoo", 1, "webster", {"vehicle_policy": "fastest-path"}),
        ("SignalRouting-v0", "batch", 4, "actuated+fastest-path", SIGNALLED),
        ("SignalRouting-v0", "batch", 3, "program", {"engine": "sumo", "duration": 40}),
        ("SignalRouting-v0", "batch", 3, "fastest-path", {"signal_policy": "webster"}),
    ],
)
def test_each_episode_is_that_of_its_scenario_alone(three, name, interface, worlds, policy, arguments):
    episodes = max(worlds, 3)
    with opened(name, interface, worlds, scenario=three, **arguments) as env:
        together = trafficenvs.evaluate(env, policy, episodes)
    for seed, ours in enumerate(together):
        with opened(name, interface, scenario=three[seed % 3], **arguments) as env:
            assert ours == pytest.approx(trafficenvs.evaluate(env, policy, seed=seed)[0])


def test_a_batchs_rows_are_those_of_its_worlds_alone_with_padding(three):
    def rows_of(scenario, worlds, seed):
        with opened("SignalRouting-v0", "batch", worlds, scenario=scenario, **SIGNALLED) as batch:
            seen, info = batch.reset(seed=seed)
            for _ in range(25):
                seen, paid, *_, info = batch.step(
                    {k: v["action_mask"].argmax(axis=1) for k, v in info.items()}
                )
                assert all(row in batch.single_observation_space["vehicles"] for row in seen["vehicles"][:3])
                yield seen, paid, info, batch.state()

    for ours, alone in zip(rows_of(three, 5, 0), rows_of(three[1], 1, 4), strict=True):
        for side, info in ours[2].items():
            own = info["world"] == 4
            assert (np.diff(info["world"]) >= 0).all() and (info["scenario"] == info["world"] % 3).all()
            assert data_equivalence(info["agent"][own], alone[2][side]["agent"])
            assert data_equivalence(ours[1][side][own], alone[1][side])
        features = ours[0]["vehicles"][own]
        assert features.shape[1] == 42 and not features[:, 36:].any()
        assert (features[:, :36] == alone[0]["vehicles"]).all()
        assert ours[3][4, -1] == alone[3][0, -1] and ours[3][4].sum() == pytest.approx(alone[3].sum())


def test_one_environment_tells_which_network_it_is_on(three):
    with parallel("SignalRouting-v0", engine="native", scenario=three, duration=60) as env:
        assert len(env.scenarios) == len(env.road_maps) == len(env.layouts) == 3
        with pytest.raises(InputError, match="belongs to one scenario"):
            _ = env.road_map
        for seed in range(3):
            seen, infos = env.reset(seed=seed)
            assert env.scenario is three[seed] and env.road_map is env.road_maps[seed]
            assert {info["scenario"] for info in infos.values()} == {seed}
            signals = [agent for agent in env.agents if agent.startswith("signal")]
            assert [env.sumo_ids[agent] for agent in signals] == list(env.layouts[seed].signal_ids)
            assert set(env.agents) <= set(env.possible_agents)
            assert all(value in env.observation_space(agent) for agent, value in seen.items())
            assert env.state() in env.state_space
            assert len(env.graph().features) == len(env.recent_times()) == len(env.road_map.roads)
    with opened("Navigation-v0", "gymnasium", scenario=three, duration=600) as env:
        check_env(env.unwrapped, skip_render_check=True)


def test_a_batch_gives_each_worlds_own_graph(three):
    with opened("Navigation-v0", "vector", 4, scenario=three) as envs:
        seen, info = envs.reset(seed=0)
        assert info["scenario"].tolist() == [0, 1, 2, 0] and (envs.observe("roads") == seen).all()
        assert envs.decisions().agents == np.flatnonzero(info["deciding"]).tolist()
        for ask in (envs.graph, lambda: envs.decisions().outlook.road_map):
            with pytest.raises(InputError, match="belongs to one scenario"):
                ask()
        with opened("Navigation-v0", "gymnasium", scenario=three[0]) as env:
            env.reset(seed=3)
            assert (envs.graph(3).features == env.unwrapped.graph().features).all()
            assert envs.route(3) == env.unwrapped.route()


@pytest.mark.parametrize(("engine", "worlds"), [("native", 2), ("native", 4), ("sumo", 1)])
def test_snapshots_and_copies_carry_on_exactly_across_episodes(three, engine, worlds):
    def play(batch, info):
        steps = []
        for _ in range(12):
            steps.append(batch.step(info["action_mask"].argmax(axis=1)))
            info = steps[-1][-1]
        return steps

    with opened("Routing-v0", "batch", worlds, scenario=three, engine=engine, duration=20) as batch:
        info = batch.reset(seed=1)[1]
        snapshot, twin = batch.snapshot(), pickle.loads(pickle.dumps(batch))
        first = play(batch, info)
        assert batch.final_metrics(0) is not None
        batch.reset(seed=2)
        batch.restore(snapshot)
        with twin:
            assert data_equivalence(first, play(batch, info)) and data_equivalence(first, play(twin, info))


def test_a_wrong_action_moves_no_world(three):
    with opened("Navigation-v0", "vector", 3, scenario=three) as envs:
        envs.reset(seed=0)
        before = envs.state()
        with pytest.raises(InputError, match="action 7 is outside"):
            envs.step(np.array([0, 0, 7]))
        assert (envs.state() == before).all()


def test_a_frozen_side_is_told_the_batchs_own_worlds(three):
    told = set()

    def first_legal(observation, info):
        told.update(info["world"].tolist())
        return info["action_mask"].argmax(axis=1)

    for side in ("signal_policy", "vehicle_policy"):
        told.clear()
        with opened(
            "SignalRouting-v0", "batch", 5, scenario=three, duration=30, **{side: first_legal}
        ) as batch:
            trafficenvs.evaluate(batch, "random", 5)
        assert told == set(range(5))


def test_a_roster_keeps_the_signals_that_a_network_lacks_as_empty_slots(three):
    with parallel("SignalRouting-v0", engine="native", scenario=three, duration=30) as inner:
        env = FixedRoster(inner, 200)
        seen, infos = env.reset(seed=0)
        assert all(seen[agent] in env.observation_space(agent) for agent in env.possible_agents)
        assert infos["signal_0"]["active"] and not infos["signal_1"]["active"]
        assert trafficenvs.evaluate(env, "random")[0]["guided"] > 0


class Loads(VehicleObservation):
    def space(self, road_map):
        return Dict(loads=Box(0, 1, (len(road_map.roads),)))

    def __call__(self, outlook):
        return {"loads": outlook.graph.feature("load")[outlook.worlds]}


def test_an_observation_of_one_networks_roads_needs_the_same_roads_in_all(three, tmp_path):
    busier = build_grid(tmp_path, rows=2, columns=2, demand=800)
    for observation, message in (
        ("junction", '"junction" numbers'),
        (Loads(), "one space on every scenario"),
    ):
        with pytest.raises(InputError, match=message):
            opened("Routing-v0", "batch", 3, scenario=three, observation=observation)
        with opened("Routing-v0", "batch", 3, scenario=[three[1], busier], observation=observation) as batch:
            assert len(trafficenvs.evaluate(batch, "shortest-path", 3)) == 3
    with opened("Navigation-v0", "vector", 3, scenario=three) as envs:
        envs.reset(seed=0)
        with pytest.raises(InputError, match='"junction" numbers'):
            envs.observe("junction")


@pytest.mark.parametrize("mixture", [NavigationMixture, RoutingMixture, SignalRoutingMixture])
def test_every_method_about_a_world_goes_to_its_scenario(mixture):
    for name, method in inspect.getmembers(mixture.__bases__[-1], inspect.isfunction):
        if list(inspect.signature(method).parameters)[1:2] == ["world"] and not name.startswith("_"):
            assert getattr(mixture, name) is not method, name

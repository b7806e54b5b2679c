"""A list of scenarios, against each of them run alone."""

import inspect
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs.agents.signals import MaxWave
from trafficenvs.errors import InputError
from trafficenvs.signals import OBSERVATIONS, Observation, SignalTask
from trafficenvs.signals.mixture import SignalMixture
from trafficenvs.wrappers.per_signal import PerSignal
from trafficenvs.wrappers.sensor_noise import VectorSensorNoise


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    """One signal of two phases and lanes, five signals, and one with buses."""
    return [
        crossroads(tmp_path_factory.mktemp("small"), flow("down", 9), flow("across", 7)),
        "arterial",
        "mixed",
    ]


def scores_alone(scenarios, policy, episodes, **arguments):
    found = []
    for seed in range(episodes):
        with opened(scenario=scenarios[seed % len(scenarios)], **arguments) as env:
            found += trafficenvs.evaluate(env, policy, seed=seed)
    return found


@pytest.mark.parametrize(
    ("interface", "worlds", "engine", "policy"),
    [
        ("gymnasium", 1, "native", "advanced-max-pressure"),
        ("gymnasium", 1, "sumo", "max-pressure"),
        ("pettingzoo", 1, "native", "actuated"),
        ("vector", 3, "sumo", "program"),
        ("vector", 3, "native", "webster"),
        ("vector", 4, "native", "sotl"),
    ],
)
def test_each_episode_is_that_of_its_scenario_alone(three, interface, worlds, engine, policy):
    arguments = {"engine": engine, "duration": 100}
    with opened(interface=interface, num_envs=worlds, scenario=three, **arguments) as env:
        together = trafficenvs.evaluate(env, policy, 4)
    for ours, alone in zip(together, scores_alone(three, policy, 4, **arguments), strict=True):
        assert ours == pytest.approx(alone)


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_features_keep_their_meaning_under_the_common_space(three, observation):
    arguments = {"observation": observation, "warm_up": 100}
    with opened(interface="vector", num_envs=3, scenario=three, **arguments) as envs:
        seen, info = envs.reset(seed=0)
        assert seen in envs.observation_space and (seen == envs.observe(observation)).all()
        assert info["has_signal"].sum(axis=1).tolist() == [1, 5, 1] and not seen[~info["has_signal"]].any()
    with opened(scenario="arterial", **arguments) as env:
        alone = env.reset(seed=1)[0].reshape(5, -1)
    places = [envs.feature_names.index(name) for name in env.unwrapped.feature_names]
    assert (seen[1].reshape(5, -1)[:, places] == alone).all()


def test_one_environment_draws_at_each_reset_and_tells_which(three):
    with opened(scenario=three, duration=20) as env:
        with pytest.raises(InputError, match="has several"):
            _ = env.unwrapped.layout
        check_env(env.unwrapped, skip_render_check=True)
        drawn = []
        for _ in range(30):
            info = env.reset(seed=None if drawn else 0)[1]
            drawn.append(info["scenario"])
            assert env.unwrapped.scenario is env.unwrapped.scenarios[drawn[-1]]
            assert len(env.unwrapped.lights()) == len(env.unwrapped.signal_ids) == info["has_signal"].sum()
            seen, reward, _, _, info = env.step(env.action_space.sample())
            absent = ~info["has_signal"]
            assert not seen[absent].any() and not info["deciding"][absent].any()
            assert (info["action_mask"][absent] == [1, 0, 0, 0]).all() and reward == pytest.approx(
                info["rewards"].sum()
            )
            assert env.unwrapped.state() in env.unwrapped.state_space
    assert set(drawn) == {0, 1, 2}


def test_single_junctions_keep_plain_spaces_and_a_team_has_its_networks_agents(three):
    with opened(scenario=[three[0], "cross"], duration=50) as env:
        assert env.action_space.n == 4 and env.reset(seed=0)[1]["action_mask"].shape == (4,)
        assert trafficenvs.evaluate(env, MaxWave(env, reach=20), 2)[1]["scheduled"] > 20
    with opened(interface="pettingzoo", scenario=three) as team:
        assert len(team.possible_agents) == 5
        for seed, agents in enumerate([1, 5, 1]):
            seen, infos = team.reset(seed=seed)
            assert list(seen) == team.agents == list(team.sumo_ids) == team.possible_agents[:agents]
            assert (
                seen["signal_0"] in team.observation_space("signal_0")
                and infos["signal_0"]["scenario"] == seed
            )


def test_fewer_worlds_than_scenarios_still_meet_them_all(three):
    with opened(interface="vector", num_envs=2, scenario=[*three, "cross", "town"], duration=5) as envs:
        envs.reset(seed=0)
        drawn = np.array([envs.step(envs.action_space.sample())[-1]["scenario"] for _ in range(60)])
    assert [set(column) for column in drawn.T.tolist()] == [{0, 2, 4}, {1, 3}]


@both_engines
@pytest.mark.parametrize("worlds", [1, 3])
def test_snapshots_and_copies_carry_on_exactly(three, engine, worlds):
    def play(envs):
        envs.action_space.seed(0)
        return [envs.step(envs.action_space.sample()) for _ in range(6)]

    with opened(interface="vector", num_envs=worlds, scenario=three, engine=engine, duration=20) as envs:
        envs.reset(seed=1)
        play(envs)
        snapshot, copy = pickle.loads(pickle.dumps(envs.snapshot())), pickle.loads(pickle.dumps(envs))
        first = repr(play(envs))
        envs.reset(seed=2), envs.restore(snapshot)
        assert first == repr(play(envs)) == repr(play(copy))
        copy.close()


def test_a_wrong_action_moves_no_world(three):
    with opened(interface="vector", num_envs=3, scenario=three) as envs:
        envs.reset(seed=0)
        before, actions = envs.observe("timing"), np.zeros((3, 5), int)
        actions[2, 0] = 4
        with pytest.raises(InputError, match="outside"):
            envs.step(actions)
        assert data_equivalence(before, envs.observe("timing"))


def test_wrappers_and_metrics_of_different_classes(three):
    arguments = {"scenario": three, "duration": 50, "autoreset_mode": "SameStep", "observation": "phases"}
    with opened(interface="vector", num_envs=3, **arguments) as inner:
        envs = PerSignal(VectorSensorNoise(inner, missed=1))
        envs.reset(seed=0)
        steps = [envs.step(np.zeros(15, int)) for _ in range(10)]
    assert not steps[-2][0][..., :6].any() and steps[-2][1].any()
    assert np.isnan(steps[-1][-1]["final_info"]["metrics"]["delay/bus"][::5]).tolist() == [True, True, False]


def test_a_users_own_observation_needs_one_shape(three):
    with opened(scenario=three, observation=Observation(lambda state: state.halted + 1, low=1)) as env:
        assert env.reset(seed=0)[0] in env.observation_space
    with pytest.raises(InputError, match="one shape"):
        opened(scenario=three, observation=lambda state: state.queue[:, None].repeat(state.queue.shape[1], 1))


def test_every_method_about_a_world_goes_to_its_scenario():
    for name, method in inspect.getmembers(SignalTask, inspect.isfunction):
        if list(inspect.signature(method).parameters)[1:2] == ["world"]:
            assert getattr(SignalMixture, name) is not method, name


@pytest.mark.parametrize(
    ("scenario", "message"),
    [([], "at least one"), (["cross", "gird"], "'grid'"), ([["cross"]], "A scenario is")],
)
def test_a_bad_list_is_refused(scenario, message):
    with pytest.raises(InputError, match=message):
        opened(scenario=scenario)

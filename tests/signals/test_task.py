import itertools
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test

import trafficenvs
from tests.support.plain_sumo import plain_run
from tests.support.scenarios import resco
from tests.support.signals import both_engines, crossroads, flow, opened, total_reward
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.signals import OBSERVATIONS, PRESETS, REWARDS, Difference, Observation
from trafficenvs.signals.controller import ACTIONS

MAIN_REWARDS = [name for name in REWARDS if "/" not in name]


@pytest.fixture(scope="module")
def arterial():
    return Scenario.load("arterial")


def play(env, steps, seed=0):
    env.action_space.seed(seed)
    return [env.step(env.action_space.sample()) for _ in range(steps)]


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_every_observation_action_and_reward_combine(observation):
    scenario = Scenario.load("mixed")
    for action, reward in itertools.product(ACTIONS, MAIN_REWARDS):
        with opened(
            scenario=scenario, observation=observation, action=action, reward=reward, duration=200
        ) as env:
            check_env(env.unwrapped, skip_render_check=True)
            env.reset(seed=0)
            for seen, paid, *_ in play(env, 3):
                assert seen in env.observation_space and np.isfinite(paid)
            assert len(env.unwrapped.feature_names) == np.size(seen)


@pytest.mark.slow
@both_engines
@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_every_combination_serves_several_agents(arterial, engine, observation):
    parts = {"observation": observation, "reward": dict.fromkeys(MAIN_REWARDS, 1), "duration": 100}
    for action in ACTIONS:
        with opened(interface="pettingzoo", scenario=arterial, engine=engine, action=action, **parts) as team:
            parallel_api_test(team, num_cycles=30)


@pytest.mark.parametrize("name", PRESETS)
def test_starving_an_approach_never_pays_and_observations_stay_in_their_space(tmp_path, name):
    scenario = crossroads(tmp_path, flow("down", 4), flow("across", 12), end=2000)
    times = {"green_times": [10, 2000]} if name == "SignalSaturation-v0" else {}
    with opened(name, scenario=scenario, **times) as env:
        fixed = total_reward(env, trafficenvs.make_policy("program", env))
        fair = env.unwrapped.metrics()
        assert total_reward(env, lambda *_: int(bool(times))) < min(5 * fixed, -100)
        assert env.unwrapped.metrics()["delay"] > 10 * fair["delay"]
        assert env.unwrapped.metrics()["scheduled"] == fair["scheduled"]
        for observation in OBSERVATIONS:
            assert env.unwrapped.observe(observation) in env.unwrapped.task.control.reader(observation).space


@pytest.mark.parametrize(("action", "policy"), [("phase", "max-pressure"), ("duration", "random")])
def test_the_default_reward_adds_up_to_the_delay_metric(arterial, action, policy):
    with opened(scenario=arterial, action=action, duration=900) as env:
        total = total_reward(env, trafficenvs.make_policy(policy, env))
        metrics = env.unwrapped.metrics()
    assert -100 * total == pytest.approx(metrics["delay"] * metrics["scheduled"], rel=0.03)


@pytest.mark.parametrize("name", PRESETS)
def test_the_three_interfaces_show_the_same_episode(arterial, name):
    with (
        opened(name, scenario=arterial) as env,
        opened(name, "vector", 2, scenario=arterial) as envs,
        opened(name, "pettingzoo", scenario=arterial) as team,
    ):
        env.reset(seed=4), envs.reset(seed=3), team.reset(seed=4)
        for _ in range(30):
            action = env.action_space.sample()
            seen, reward, _, _, info = env.step(action)
            batch = envs.step(np.stack([envs.single_action_space.sample(), action]))
            agents = team.step(dict(zip(team.agents, action, strict=True)))
            assert (batch[0][1] == seen).all() and (np.array(list(agents[0].values())) == seen).all()
            assert batch[1][1] == reward == pytest.approx(sum(agents[1].values()))
            assert list(agents[1].values()) == info["rewards"].tolist()
        assert team.state() in team.state_space and (team.state() == env.unwrapped.state()).all()
        assert list(team.sumo_ids.values()) == list(env.unwrapped.signal_ids)


def test_threads_change_nothing():
    results = []
    for threads in (1, 2):
        with opened(interface="vector", num_envs=32, scenario="grid", threads=threads) as envs:
            envs.reset(seed=0)
            results.append((play(envs, 12)[-1], envs.observe("grids")))
    assert data_equivalence(*results, exact=True)


@both_engines
def test_a_snapshot_during_yellow_carries_on_exactly(engine):
    with opened(engine=engine, decision_interval=1, reward=dict.fromkeys(MAIN_REWARDS, 1)) as env:
        env.reset(seed=0)
        for action in [0] * 60 + [2]:
            env.step(action)
        assert "y" in env.unwrapped.lights()["centre"]
        snapshot = pickle.loads(pickle.dumps(env.unwrapped.snapshot()))
        runs = []
        for _ in range(2):
            runs.append((play(env, 20), env.unwrapped.lights(), env.unwrapped.metrics()))
            env.unwrapped.restore(snapshot)
    assert data_equivalence(*runs, exact=True)


def three_values(state):
    return np.stack([state.halted.sum(axis=2), state.speed.max(axis=2), state.phase], axis=2)


def stopped(state):
    return state.halted.sum(axis=2)


@both_engines
def test_users_own_observation_and_rewards(engine):
    own = Observation(three_values, low=0, high=[500, 40, 8], names=["halted", "fastest", "phase"])
    with opened(engine=engine, observation=own, reward={stopped: -2, Difference(stopped): 1}) as env:
        assert (env.observation_space.shape, env.unwrapped.feature_names) == ((3,), own.names)
        env.reset(seed=0)
        (before, *_), (seen, reward, *_) = [env.step(0) for _ in range(16)][-2:]
        assert seen[0] == env.unwrapped.observe("queues")[:-4].sum() > 0
        assert reward == -2 * seen[0] + before[0] - seen[0]


def test_the_space_of_a_plain_function_follows_in_worker_processes():
    arguments = {"engine": "native", "observation": three_values, "vectorization_mode": "async"}
    envs = gymnasium.make_vec("trafficenvs/Signal-v0", 2, **arguments)
    try:
        assert envs.reset(seed=0)[0].shape == envs.step([0, 0])[0].shape == (2, 3)
    finally:
        envs.close()


@pytest.mark.parametrize("name", ["Signal-v0", "SignalSaturation-v0"])
def test_a_warm_up_fills_the_roads_and_is_neither_paid_nor_part_of_the_duration(name):
    with opened(name, warm_up=120, duration=100) as env:
        _, info = env.reset(seed=0)
        assert env.unwrapped.observe("counts")[:-4].sum() > 5
        assert info["deciding"] and not info["rewards"].any() and info["elapsed"] == 0
        total_reward(env, lambda *_: 0)
        assert env.unwrapped.history()["time"][-1] == 220


def test_staggered_worlds_end_at_different_steps():
    with opened(interface="vector", num_envs=4, duration=100, stagger=True) as envs:
        envs.reset(seed=0)
        ends = np.argwhere([step[3] for step in play(envs, 26)]).tolist()
    assert ends == [[4, 3], [9, 2], [14, 1], [19, 0], [25, 3]]


def test_the_history_agrees_with_the_metrics_at_each_of_its_times():
    with opened(duration=330, demand_scale=3, reward="queue", decision_interval=1) as env:
        env.reset(seed=0)
        moments, total = [], 0
        for second in range(1, 331):
            total += env.step(0)[1]
            if second % 60 == 0 or second == 330:
                moments.append(env.unwrapped.metrics())
        table = env.unwrapped.history()
    assert table["time"].tolist() == [60, 120, 180, 240, 300, 330]
    for column in ("scheduled", "waiting", "running", "arrived"):
        assert table[column].tolist() == [moment[column] for moment in moments]
    assert table["waiting"][-1] > 0 and table["reward"].sum() == pytest.approx(total)
    mean_queue = np.average(table["queue"], weights=np.diff(table["time"], prepend=0))
    assert mean_queue == pytest.approx(moments[-1]["queue"]) == pytest.approx(-total / 330, rel=0.02)


def test_throughput_a_cycle(tmp_path):
    with opened(scenario=crossroads(tmp_path, flow("down", 6), end=661)) as env:
        (metrics,) = trafficenvs.evaluate(env, "program", episodes=1)
    assert metrics["cycles"] == 10
    assert metrics["throughput_per_cycle"] == pytest.approx(metrics["arrived"] / 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"observation": "count"}, "Did you mean 'counts'"),
        ({"action": "swich"}, "Did you mean 'switch'"),
        ({"reward": {"queu": 1}}, "Did you mean 'queue'"),
        ({"reward": {"queue": "a lot"}}, "weight of the reward 'queue'"),
        ({"reward": 3}, "reward must be a name"),
        ({"observation": lambda state: np.zeros(3)}, "world, signal"),
        ({"yellow": 0}, "yellow must be above zero"),
        ({"decision_interval": float("nan")}, "decision_interval"),
        ({"min_green": -1}, "min_green"),
        ({"green_times": 30}, "green_times"),
        ({"cell_length": 1e-6}, "cells"),
        ({"saturation_cuts": [0.5, 0.25]}, "saturation_cuts"),
        ({"priorities": {"mod": "fair"}}, "Did you mean 'mode'"),
        ({"priorities": {"class_weights": {"buss": 2}}}, "Did you mean 'bus'"),
        ({"warm_up": 4000}, "leaves nothing"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        opened(**arguments)


def test_only_deciding_agents_need_an_action_and_wrong_ones_are_named(arterial):
    with opened("SignalSaturation-v0", "pettingzoo", scenario=arterial) as team:
        team.reset(seed=0)
        actions = dict.fromkeys(team.agents, 5) | {"signal_1": 0}
        for wrong, message in [
            ({"signal_0": 0.5}, "outside"),
            ({"signal_0": 6}, "outside"),
            ({"signal0": 0}, "signal_0"),
        ]:
            with pytest.raises(InputError, match=message):
                team.step(actions | wrong)
        team.step(actions)
        with pytest.raises(InputError, match="signal_1 has a decision"):
            team.step({})
        assert team.step({"signal_1": 0})[-1]["signal_1"]["deciding"]


@pytest.mark.parametrize("name", ["cross", "arterial", "grid4x4", "cologne8"])
def test_saturation_levels_vary_and_the_return_ranks_green_times_as_travel_time_does(name):
    scenario = Scenario.load(name) if name in ("cross", "arterial") else resco(name)
    levels, results = np.zeros(4), []
    with opened("SignalSaturation-v0", scenario=scenario) as env:
        real = (env.unwrapped.layout.approach_edges >= 0).ravel()
        for green in (0, 3, 5):

            def hold(observation, info, green=green):
                np.add.at(levels, observation.ravel()[real], 1)
                return np.full(env.action_space.shape, green)

            results.append((-total_reward(env, hold), env.unwrapped.metrics()["travel_time"]))
    # Light traffic brings grid4x4 to the top level about once in 40,000 observations.
    assert levels[: 3 if name == "grid4x4" else 4].all() and levels.max() < 0.9 * levels.sum()
    assert sorted(results) == sorted(results, key=lambda result: result[1])


def test_program_on_sumo_is_a_plain_run_with_the_reported_seed():
    scenario = resco("cologne1")
    with opened(scenario=scenario, engine="sumo", duration=600) as env:
        seed = env.reset(seed=7)[1]["sumo_seed"]
        (metrics,) = trafficenvs.evaluate(env, "program", episodes=1, seed=7)
    plain = plain_run(scenario.net_file.with_name("cologne1.sumocfg"), "--seed", str(seed), "--end", "25800")
    assert metrics["scheduled"] == len(plain.trips)
    assert metrics["delay"] == pytest.approx(plain.mean("timeLoss", "departDelay"), abs=0.01)


def test_an_interval_below_the_step_length_is_one_step():
    with opened(duration=10, decision_interval=1e-9) as env:
        env.reset(seed=0)
        assert env.step(0)[-1]["elapsed"] == 1


def test_a_same_step_reset_keeps_the_final_state_and_metrics():
    with (
        opened(interface="vector", num_envs=2, duration=50, autoreset_mode="SameStep") as envs,
        opened(duration=50) as env,
    ):
        envs.reset(seed=0)
        env.reset(seed=1)
        for _ in range(10):
            info, (observation, *_) = envs.step([0, 0])[-1], env.step(0)
        np.testing.assert_equal(info["final_state"][1], env.state())
        np.testing.assert_equal(info["final_obs"][1], observation)
        assert info["final_info"]["metrics"]["delay"][1] == env.metrics()["delay"] > 0
        assert info["final_state"][1, -1] == 1 and envs.state()[1, -1] == 0


def test_a_warm_up_or_a_long_episode_does_not_dilute_the_demand():
    with opened(warm_up=3600, duration=3600) as late, opened() as usual:
        counts = [trafficenvs.evaluate(env, "program")[0]["arrived"] for env in (late, usual)]
    assert counts[0] == pytest.approx(counts[1], rel=0.1)
    with pytest.raises(InputError, match="ends"):
        opened(scenario="rush-hour", duration=86_400)

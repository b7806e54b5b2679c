import pickle

import numpy as np
import pytest

from tests.support.signals import both_engines, opened
from trafficenvs.errors import InputError
from trafficenvs.wrappers.sensor_noise import ParallelSensorNoise, SensorNoise, VectorSensorNoise


def held(env, steps=60, seed=0):
    """Observations and rewards while the first phase is held."""
    env.reset(seed=seed)
    observations, rewards, *_ = zip(*(env.step(0) for _ in range(steps)), strict=True)
    return np.array(observations), rewards


@both_engines
def test_the_stated_share_of_vehicles_is_missed_and_rewards_stay_true(engine):
    with opened("SignalCounts-v0", engine=engine) as env:
        counts, rewards = held(env)
        state = env.unwrapped.state()
        noisy, same_rewards = held(SensorNoise(env, missed=0.3))
        assert (env.unwrapped.state() == state).all()
    assert same_rewards == rewards and (noisy <= counts).all()
    assert noisy[:, :-4].sum() / counts[:, :-4].sum() == pytest.approx(0.7, abs=0.03)


def test_speed_noise_has_the_stated_spread():
    with opened("SignalPriority-v0") as env:
        true, _ = held(env)
        noisy, _ = held(SensorNoise(env, missed=0, speed_noise=0.5))
    errors = (noisy - true)[:, 1][true[:, 1] > 5]
    assert (errors.mean(), errors.std()) == pytest.approx((0, 0.5), abs=0.08)


def test_a_seed_fixes_the_errors_through_every_interface_and_in_a_copy():
    errors = {"missed": 0.2, "position_noise": 5, "speed_noise": 1}
    with opened() as plain, opened(interface="vector") as envs, opened(interface="pettingzoo") as team:
        true, _ = held(plain, 20)
        env, envs, team = (
            SensorNoise(plain, **errors),
            VectorSensorNoise(envs, **errors),
            ParallelSensorNoise(team, **errors),
        )
        noisy, _ = held(env, 20)
        envs.reset(seed=0), team.reset(seed=0)
        for seen in noisy:
            assert seen in env.observation_space
            assert (envs.step([0])[0] == seen).all() and (
                team.step({"signal_0": 0})[0]["signal_0"] == seen
            ).all()
        assert (noisy != true).any()
        assert (pickle.loads(pickle.dumps(env)).step(0)[0] == env.step(0)[0]).all()


def test_a_chance_above_one_is_refused():
    with opened() as env, pytest.raises(InputError, match="missed must be"):
        SensorNoise(env, missed=10)

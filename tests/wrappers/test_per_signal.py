import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import ClipReward, NormalizeReward, TransformReward

from trafficenvs import InputError
from trafficenvs.envs.batches import row
from trafficenvs.wrappers.per_signal import PerSignal

TOWN = {"scenario": "town", "engine": "native", "duration": 60}


@pytest.mark.parametrize("name", ["Signal-v0", "SignalSaturation-v0", "SignalPriority-v0"])
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_each_row_is_a_pettingzoo_agent(name, mode):
    envs = PerSignal(gymnasium.make_vec(f"trafficenvs/{name}", 2, autoreset_mode=mode, **TOWN))
    team = pettingzoo.make("parallel", f"trafficenvs/{name}", **TOWN)
    envs.reset(seed=0)
    team.reset(seed=1)
    rows = {agent: envs.signals + index for index, agent in enumerate(team.agents)}
    assert envs.num_envs == 2 * len(rows) > 2
    assert envs.single_observation_space.shape == team.observation_space("signal_0").shape
    envs.action_space.seed(0)
    while team.agents:
        actions = envs.action_space.sample()
        seen, rewards, _, truncated, info = envs.step(actions)
        assert envs.observation_space.contains(seen)
        expected = team.step({agent: actions[index] for agent, index in rows.items()})
        for agent, index in rows.items():
            replaced = truncated[index] and mode is AutoresetMode.SAME_STEP
            observation = info["final_obs"][index] if replaced else row(seen, index)
            mask = (info["final_info"] if replaced else info)["action_mask"][index]
            np.testing.assert_equal(
                (observation, rewards[index], truncated[index], mask),
                (
                    expected[0][agent],
                    expected[1][agent],
                    expected[3][agent],
                    expected[4][agent]["action_mask"],
                ),
            )
    np.testing.assert_equal(envs.final_metrics()[-1], team.metrics())


def test_a_worlds_signals_reset_together():
    envs = PerSignal(gymnasium.make_vec("trafficenvs/Signal-v0", 2, **TOWN))
    envs.reset(seed=0)
    envs.reset(options={"reset_mask": np.arange(envs.num_envs) >= envs.signals})
    assert envs.unwrapped.episode_seeds[0] == 0 and envs.unwrapped.episode_seeds[1] != 1
    with pytest.raises(InputError, match="together"):
        envs.reset(options={"reset_mask": np.arange(envs.num_envs) == 0})


def rewards_of(wrap, mode=AutoresetMode.NEXT_STEP):
    envs = PerSignal(wrap(gymnasium.make_vec("trafficenvs/Signal-v0", 2, autoreset_mode=mode, **TOWN)))
    envs.reset(seed=0)
    return np.array([envs.step(np.zeros(envs.num_envs, int))[1] for _ in range(15)])


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_reward_wrappers_inside_act_on_each_signals_reward(mode):
    plain = rewards_of(lambda envs: envs, mode)
    wrapped = rewards_of(lambda envs: ClipReward(TransformReward(envs, lambda paid: 100 * paid), -5, 0), mode)
    assert plain.min() < -0.05
    np.testing.assert_allclose(wrapped, np.clip(100 * plain, -5, 0))


def test_a_reward_wrapper_that_cannot_be_shared_out_is_refused():
    with pytest.raises(InputError, match="outside PerSignal"):
        rewards_of(NormalizeReward)

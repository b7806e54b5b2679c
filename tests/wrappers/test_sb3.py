import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

pytest.importorskip("sb3_contrib")
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

from tests.support.toy_task import Walk
from trafficenvs import InputError, evaluate
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.vector import TaskVectorEnv
from trafficenvs.wrappers.per_signal import PerSignal
from trafficenvs.wrappers.sb3 import SB3Policy, SB3VecEnv


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("batched", [True, False])
def test_the_adapter_matches_sb3s_own_vec_env(mode, batched):
    envs = (
        TaskVectorEnv(Walk, 4, autoreset_mode=mode)
        if batched
        else SyncVectorEnv([lambda: TaskEnv(Walk)] * 4, autoreset_mode=mode)
    )
    ours, theirs = SB3VecEnv(envs, info_keys=["terms"]), make_vec_env(lambda: TaskEnv(Walk), 4, seed=7)
    ours.seed(7)
    np.testing.assert_equal(ours.reset(), theirs.reset())
    for actions in np.random.default_rng(0).integers(3, size=(30, 4)):
        *arrays, infos = ours.step(actions)
        *expected, expected_infos = theirs.step(actions)
        np.testing.assert_equal(arrays, expected)
        np.testing.assert_array_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        np.testing.assert_equal(*([info["terms"] for info in each.reset_infos] for each in (ours, theirs)))
        for info, other in zip(infos, expected_infos, strict=True):
            for key in ("terminal_observation", "TimeLimit.truncated", "terms"):
                np.testing.assert_equal(info.get(key), other.get(key))
            if "episode" in other:
                assert [info["episode"][key] for key in "rl"] == [other["episode"][key] for key in "rl"]
                assert info["metrics"]["position"] == info["terminal_observation"][0]
    assert ours.env_method("metrics", indices=[3, 1]) == theirs.env_method("metrics", indices=[3, 1])
    assert ours.get_attr("feature_names", 0) == [("position", "goal")] and not ours.has_attr("absent")


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_model_scores_the_same_here_as_in_sb3():
    envs = SB3VecEnv(TaskVectorEnv(Walk, 5))
    model = MaskablePPO("MlpPolicy", envs, n_steps=8, batch_size=40, seed=0).learn(40)
    ours = evaluate(TaskEnv(Walk), SB3Policy(model), episodes=5, seed=2)
    assert evaluate(TaskVectorEnv(Walk, 3), SB3Policy(model), episodes=5, seed=2) == ours

    class Masked:
        def predict(self, observation, **kwargs):
            return model.predict(observation, action_masks=envs.env_method("action_masks"), **kwargs)

    envs.seed(2)
    returns, _ = evaluate_policy(Masked(), envs, 5, return_episode_rewards=True)
    assert sorted(returns) == sorted(episode["return"] for episode in ours)
    with pytest.raises(InputError, match=r"shape \(2,\), not \(3,\)"):
        SB3Policy(model)(np.zeros(3), {"action_mask": np.ones(3)})
    with pytest.raises(InputError, match=r"chooses from Discrete\(3\)"):
        SB3Policy(model)(np.zeros(2), {"action_mask": np.ones(8)})
    with pytest.raises(InputError, match="lie outside"):
        SB3Policy(model)(np.array([0, 21.0]), {"action_mask": np.ones(3)})


def test_through_per_signal_each_environment_asks_its_own_world():
    batch = gymnasium.make_vec("trafficenvs/Signal-v0", 2, engine="native", scenario="arterial", duration=200)
    envs = SB3VecEnv(PerSignal(batch))
    envs.seed(0)
    envs.reset()
    for _ in range(20):
        observation, *_ = envs.step(np.zeros(10, int))
    first, second = batch.metrics()
    assert first != second and envs.env_method("metrics") == [first] * 5 + [second] * 5
    assert envs.env_method("metrics", indices=[1, -1]) == [first, second]
    np.testing.assert_equal(envs.env_method("observe", "traffic", indices=[6]), [observation[6]])


def test_a_model_for_one_towns_junctions_is_refused_on_another():
    arguments = {"engine": "native", "observation": "junction", "duration": 200}
    batch = gymnasium.make_vec("trafficenvs/Navigation-v0", 2, **arguments)
    envs = SB3VecEnv(batch)
    policy = SB3Policy(MaskablePPO("MlpPolicy", envs))
    assert evaluate(batch, policy)[0]["guided"] == 1
    np.testing.assert_equal(envs.env_method("recent_times"), [batch.recent_times(world) for world in (0, 1)])
    with pytest.raises(InputError, match="trained on observations in MultiDiscrete"):
        evaluate(gymnasium.make("trafficenvs/Navigation-v0", scenario="braess", **arguments), policy)

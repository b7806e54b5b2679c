import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from tests.support.toy_task import Walk
from trafficenvs import InputError, evaluate, make_policy
from trafficenvs.agents.policies import POLICIES, NamedPolicy
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.vector import TaskVectorEnv
from trafficenvs.experiments.scoring import estimates


class Finish:
    """Single strides from position 1; it reads its own environment, as the baselines do."""

    def __init__(self, env):
        self.env, self.reset_options = env, {"start": 1}

    def __call__(self, observation, info):
        assert np.all(self.env.unwrapped.observe("goal") == observation[..., 1])
        return np.zeros(self.env.action_space.shape, int)


def batches():
    for mode in AutoresetMode:
        yield TaskVectorEnv(Walk, 3, autoreset_mode=mode)
        yield SyncVectorEnv([lambda: TaskEnv(Walk)] * 2, autoreset_mode=mode)
    yield gymnasium.wrappers.vector.RecordEpisodeStatistics(TaskVectorEnv(Walk, 20))


def test_each_episode_has_the_metrics_worked_out_by_hand():
    seen = []
    played = evaluate(TaskEnv(Walk), lambda observation, info: 1, episodes=2, seed=1, on_episode=seen.append)
    assert played == [
        {"position": 4, "goal": 4, "return": -4, "steps": 2},
        {"position": 6, "goal": 5, "return": -6, "steps": 3},
    ]
    assert seen == played


@pytest.mark.parametrize("policy", ["random", "finish"])
def test_every_batch_gives_the_single_environments_episodes(policy, monkeypatch):
    monkeypatch.setitem(POLICIES, "finish", NamedPolicy(Finish, "walks", ""))
    expected = evaluate(TaskEnv(Walk), policy, episodes=8, seed=3)
    for envs in batches():
        assert evaluate(envs, policy, episodes=8, seed=3) == expected
    if policy == "finish":
        assert all(episode["steps"] == episode["goal"] - 1 for episode in expected)


def test_a_wrapper_may_end_the_episode_and_change_the_reward():
    env = gymnasium.wrappers.TransformReward(gymnasium.wrappers.TimeLimit(TaskEnv(Walk), 2), lambda r: 10 * r)
    assert evaluate(env, lambda *_: 0) == [{"position": 2, "goal": 3, "return": -20, "steps": 2}]


def test_random_is_uniform_over_the_legal_actions():
    policy = make_policy("random", TaskVectorEnv(Walk, 2))
    policy.start([0, 1])
    info = {"action_mask": np.array([[1, 0, 1], [0, 1, 0]], np.int8)}
    actions = np.array([policy(None, info) for _ in range(2000)])
    assert set(actions[:, 0]) == {0, 2} and set(actions[:, 1]) == {1}
    assert actions[:, 0].mean() == pytest.approx(1, abs=0.1)


def test_intervals_are_students():
    summary = estimates([{"x": x, "y": 0.1, "z": np.nan} for x in (1, 2, 6)])
    assert summary["x"] == pytest.approx((3, 4.303 * np.sqrt(7 / 3)), rel=1e-3)
    assert [str(each) for each in summary.values()] == ["3.0 ± 6.6", "0.100", "-"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("randm",), "Did you mean 'random'"),
        ((3,), "callable"),
        (("random", 0), "episodes"),
        (("random", 1, -1), "seed"),
    ],
)
def test_bad_input_names_its_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        evaluate(TaskEnv(Walk), *arguments)


def test_a_staggered_batch_is_scored_on_whole_episodes():
    arguments = {"engine": "native", "duration": 200}
    expected = evaluate(gymnasium.make("trafficenvs/Signal-v0", **arguments), "max-pressure", 4)
    envs = gymnasium.make_vec("trafficenvs/Signal-v0", 4, stagger=True, **arguments)
    assert evaluate(envs, "max-pressure", 4) == expected


def test_a_class_of_which_nobody_came_is_left_out_of_its_means():
    summary = estimates([{"scheduled/bus": 0, "delay/bus": 0.0}, {"scheduled/bus": 2, "delay/bus": 30.0}])
    assert (summary["scheduled/bus"].mean, summary["delay/bus"].mean) == (1, 30)

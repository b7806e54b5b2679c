import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from tests.support.toy_task import Walk
from trafficenvs import InputError
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.vector import TaskVectorEnv


def test_the_single_shell_passes_gymnasiums_checker():
    check_env(TaskEnv(Walk), skip_render_check=True, skip_close_check=True)


def assert_same_where_present(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key, value in theirs.items():
        if isinstance(value, dict):
            assert_same_where_present(ours[key], value)
        elif not key.startswith("_"):
            np.testing.assert_array_equal(ours["_" + key], present := theirs["_" + key])
            np.testing.assert_array_equal(list(ours[key][present]), list(value[present]))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("worlds", [1, 5])
def test_the_vector_shell_matches_gymnasiums_own(mode, worlds):
    ours = TaskVectorEnv(Walk, worlds, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: TaskEnv(Walk)] * worlds, autoreset_mode=mode)
    assert ours.metadata["autoreset_mode"] is ours.autoreset_mode is mode
    assert data_equivalence(ours.reset(seed=11), theirs.reset(seed=11))
    for actions in np.random.default_rng(0).integers(3, size=(60, worlds)):
        *arrays, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
        assert data_equivalence(arrays, expected)
        assert_same_where_present(info, expected_info)
        assert ours.final_metrics() == list(theirs.call("final_metrics"))
        if mode is AutoresetMode.DISABLED and (ended := arrays[2] | arrays[3]).any():
            with pytest.raises(ResetNeeded, match="reset_mask"):
                ours.step(actions)
            resets = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
            np.testing.assert_array_equal(*resets)


def test_an_episode_repeats_from_the_seed_that_it_reports():
    env = TaskEnv(Walk)
    env.reset(seed=2**64 - 1)
    goals = {env.reset()[0][1]: env.episode_seed for _ in range(100)}
    assert len(goals) == 7
    assert all(env.reset(seed=seed)[0][1] == goal for goal, seed in goals.items())


def test_each_world_takes_its_own_seed_from_a_list():
    envs = TaskVectorEnv(Walk, 3)
    assert envs.reset(seed=[4, 0, 2])[0][:, 1].tolist() == [7, 3, 5]
    mask = np.array([False, True, False])
    assert envs.reset(seed=5, options={"reset_mask": mask})[0][:, 1].tolist() == [7, 9, 5]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_carries_on_through_autoresets(clone):
    envs = TaskVectorEnv(Walk, 4, stride_cost=2.0)
    assert clone(envs).num_envs == 4
    envs.reset(seed=0)
    assert envs.step([2] * 4)[2].any()
    twin = clone(envs)
    assert twin.np_random.random() == envs.np_random.random()
    for _ in range(20):
        assert data_equivalence(twin.step(twin.action_space.sample() % 1), envs.step([0] * 4))


def test_a_snapshot_serves_twice_and_only_its_own_kind_of_environment():
    envs = TaskVectorEnv(Walk, 4)
    envs.reset(seed=0)
    envs.step([2] * 4)
    moment, futures = envs.snapshot(), []
    for _ in range(3):
        futures.append([envs.step([1] * 4) for _ in range(12)])
        envs.restore(moment)
    assert data_equivalence(futures[0], futures[1]) and data_equivalence(futures[0], futures[2])
    with pytest.raises(InputError, match="num_envs=4, not 2"):
        TaskVectorEnv(Walk, 2).restore(moment)
    with pytest.raises(InputError, match=r"stride_cost=1\.0, not 3"):
        TaskVectorEnv(Walk, 4, stride_cost=3).restore(moment)


def test_the_last_steps_info_has_the_metrics_unless_keys_must_stay_the_same():
    env, plain = TaskEnv(Walk), TaskEnv(Walk, metrics_in_info=False)
    keys = plain.reset(seed=1)[1].keys()
    env.reset(seed=1)
    assert env.step(1)[-1].keys() == plain.step(1)[-1].keys() == keys
    assert env.step(1)[-1]["metrics"] == {"position": 4, "goal": 4}
    assert plain.step(1)[-1].keys() == keys


def test_a_refused_reset_loses_nothing():
    env = TaskEnv(Walk)
    env.reset(seed=1, options={"start": 2})
    for options, message in [
        ({"stat": 1}, "Did you mean 'start'"),
        ({"start": "2"}, "whole"),
        (["start"], "dict"),
    ]:
        with pytest.raises(InputError, match=message):
            env.reset(options=options)
    assert env.episode_seed == 1 and env.step(0)[0].tolist() == [3, 4]


@pytest.mark.parametrize("action", [1.5, 1.0, "1", None, [1], [[0], [1, 2]], 3, -1, 2**70, {"a": 1}])
def test_an_action_outside_the_space_changes_nothing(action):
    env = TaskEnv(Walk)
    env.reset(seed=0)
    with pytest.raises(InputError, match="outside"):
        env.step(action)
    assert env.step(np.array(0))[0][0] == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: TaskEnv(Walk, stride_cots=1), "Did you mean 'stride_cost'"),
        (lambda: TaskEnv(Walk, render_mode="rgb"), "rgb_array"),
        (lambda: TaskEnv(Walk).reset(seed=-1), "seed"),
        (lambda: TaskEnv(Walk).step(0), "reset"),
        (lambda: TaskEnv(Walk).metrics(), "reset"),
        (lambda: TaskVectorEnv(Walk, 0), "num_envs"),
        (lambda: TaskVectorEnv(Walk, 10**12), "num_envs"),
        (lambda: TaskVectorEnv(Walk, 2, autoreset_mode="same_step"), "Did you mean 'SameStep'"),
        (lambda: TaskVectorEnv(Walk, 2).reset(seed=[1]), "each of 2 worlds"),
        (lambda: TaskVectorEnv(Walk, 2).reset(options={"reset_mask": [0, 1]}), "booleans"),
        (lambda: TaskVectorEnv(Walk, 2).reset(options={"reset_mask": [False, True]}), "reset"),
        (lambda: TaskVectorEnv(Walk, 2).final_metrics(2), "from 0 to 1"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_stepping_past_the_end_is_refused_and_the_metrics_outlive_the_reset():
    env = TaskEnv(Walk)
    env.reset(seed=0)
    assert env.final_metrics() is None
    assert env.step(2)[1:4] == (-3, True, False)
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)
    env.reset()
    assert env.final_metrics() == {"position": 3, "goal": 3}


def test_nothing_is_drawn_until_render_is_called(monkeypatch):
    drawn = []
    monkeypatch.setattr(Walk, "render", lambda self, world: drawn.append(world) or world)
    envs = TaskVectorEnv(Walk, 2, render_mode="rgb_array")
    envs.reset()
    envs.step([0, 0])
    assert drawn == []
    assert envs.render() == (0, 1)

"""What every id promises, through every interface and on both engines."""

import copy
import json
import pickle
import subprocess
import sys
from contextlib import ExitStack, closing
from typing import NamedTuple

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from pettingzoo.test import parallel_api_test, parallel_seed_test

import trafficenvs
from trafficenvs.envs.batches import row
from trafficenvs.registry import ENVIRONMENTS, NAMESPACE, make

WORLDS = 2


class Case(NamedTuple):
    name: str
    interface: str
    arguments: dict


def cases(*interfaces, quick_on_sumo=()):
    """Short episodes of each id. SUMO starts a process an episode, so most of its cases are slow."""
    found = []
    for name, entry in ENVIRONMENTS.items():
        takes = entry.argument_defaults()
        for interface in entry.interfaces:
            for engine in ("native", "sumo") if "engine" in takes else (None,):
                wanted = {"engine": engine, "duration": 150} if engine else {"jobs": 30}
                case = Case(name, interface, {key: value for key, value in wanted.items() if key in takes})
                marks = [pytest.mark.slow] if engine == "sumo" and name not in quick_on_sumo else []
                if interface in interfaces or not interfaces:
                    label = "-".join(filter(None, (name, interface, engine)))
                    found.append(pytest.param(case, id=label, marks=marks))
    return pytest.mark.parametrize("case", found)


@pytest.fixture
def closed_later():
    with ExitStack() as stack:
        yield lambda env: stack.enter_context(closing(env))


@pytest.fixture
def open_env(case, closed_later):
    def open_env(interface=case.interface, **more):
        return closed_later(make(case.name, interface, WORLDS, **case.arguments, **more))

    return open_env


def has_ended(env, step):
    if isinstance(env, gymnasium.Env):
        return step[2] or step[3]
    return not isinstance(env, gymnasium.vector.VectorEnv) and not env.agents


def play(env, start, steps):
    """Random legal actions from `start`, an observation and its info, through the ends of episodes."""
    policy = trafficenvs.make_policy("random", env)
    policy.start(range(getattr(env, "num_envs", 1)))
    history = [start]
    for _ in range(steps):
        history.append(env.step(policy(history[-1][0], history[-1][-1])))
        if has_ended(env, history[-1]):
            history.append(env.reset())
    return history


def same(first, second):
    try:
        np.testing.assert_equal(first, second)
    except AssertionError:
        return False
    return True


def arrays_in(value):
    if isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from arrays_in(item)
    elif isinstance(value, np.ndarray) and value.flags.writeable:
        yield value


@cases("gymnasium", quick_on_sumo=["Signal-v0"])
@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasiums_checker(open_env, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    check_env(open_env())


@cases("pettingzoo", quick_on_sumo=["Signal-v0"])
def test_pettingzoos_checkers(open_env):
    parallel_api_test(open_env(), num_cycles=1000)
    parallel_seed_test(open_env, num_cycles=100)


@pytest.mark.parametrize(
    ("name", "interface"), [(name, each) for name, entry in ENVIRONMENTS.items() for each in entry.interfaces]
)
def test_no_arguments_are_needed_and_misspelt_ones_are_named(name, interface, closed_later):
    env = closed_later(make(name, interface))
    assert len(play(env, env.reset(seed=0), 2)) >= 3
    with pytest.raises(trafficenvs.InputError, match="Did you mean 'render_mode'"):
        make(name, interface, render_mod=None)
    if interface == "gymnasium":
        assert json.loads(env.spec.to_json())["id"] == f"{NAMESPACE}/{name}"


@cases()
def test_steps_stay_in_their_spaces_and_masks_are_never_empty(case, open_env):
    env = open_env()
    history = play(env, env.reset(seed=2**64 - 1), 70)
    for observation, *rest, info in history:
        if case.interface == "pettingzoo":
            assert all(env.observation_space(agent).contains(seen) for agent, seen in observation.items())
            masks = [entries["action_mask"] for entries in info.values()]
            assert all(np.isfinite(list(rewards.values())).all() for rewards in rest[:1])
        else:
            assert env.observation_space.contains(observation)
            assert info.keys() - {"metrics", "_metrics"} == history[0][1].keys()
            masks = info["action_mask"] if case.interface == "vector" else [info["action_mask"]]
            assert all(np.isfinite(rewards).all() for rewards in rest[:1])
        assert all(mask.dtype == np.int8 and mask.any(axis=-1).all() for mask in masks)
    if case.interface != "pettingzoo":
        np.testing.assert_array_equal(env.action_masks(), history[-1][-1]["action_mask"])


@cases()
def test_what_was_returned_is_the_users_to_keep_or_change(open_env):
    env = open_env()
    expected = copy.deepcopy(play(env, env.reset(seed=0), 6))
    policy = trafficenvs.make_policy("random", env)
    policy.start(range(getattr(env, "num_envs", 1)))
    step = env.reset(seed=0)
    for earlier in expected:
        np.testing.assert_equal(step, earlier)
        if len(step) == 5 and has_ended(env, step):
            break
        action = policy(step[0], step[-1])
        for array in arrays_in(step):
            array[...] = 1
        step = env.step(action)


@cases()
def test_a_seed_fixes_everything_and_plain_resets_vary(open_env):
    def three_episodes(env):
        return [play(env, env.reset(seed=seed), 20) for seed in (1, None, None)]

    first, second, third = episodes = three_episodes(open_env())
    used = open_env()
    play(used, used.reset(), 9)
    np.testing.assert_equal(three_episodes(used), episodes)
    assert not same(first, second) and not same(second, third)


@cases("gymnasium")
def test_masked_actions_are_harmless_and_those_outside_the_space_raise(open_env):
    env, twin = open_env(), open_env()
    env.reset(seed=0)
    twin.reset(seed=0)
    env.action_space.seed(0)
    for _ in range(15):
        action = env.action_space.sample()
        for wrong in (action + 10_000, action - 10_000, action + 0.5):
            with pytest.raises(trafficenvs.InputError):
                env.step(wrong)
        np.testing.assert_equal(step := env.step(action), twin.step(action))
        if has_ended(env, step):
            break


@cases()
def test_snapshots_and_copies_carry_on_exactly(open_env, closed_later):
    env = open_env()
    *_, last = play(env, env.reset(seed=3), 7)
    moment, metrics = env.snapshot(), env.metrics()
    copies = [closed_later(copy.deepcopy(env)), closed_later(pickle.loads(pickle.dumps(env)))]
    future = play(env, last, 35)
    other = open_env()
    other.restore(pickle.loads(pickle.dumps(moment)))
    env.restore(moment)
    for each in (env, other, *copies):
        np.testing.assert_equal(each.metrics(), metrics)
        np.testing.assert_equal(play(each, last, 35), future)
    env.restore(moment)
    np.testing.assert_equal(play(env, last, 35), future)


@cases()
def test_the_last_steps_info_has_the_episodes_metrics(case, open_env):
    env = open_env()
    policy, (observation, info) = trafficenvs.make_policy("random", env), env.reset(seed=0)
    found = None
    while found is None:
        observation, *_, info = env.step(policy(observation, info))
        found = (next(iter(info.values())) if case.interface == "pettingzoo" else info).get("metrics")
    if case.interface == "vector":
        world = int(info["_metrics"].argmax())
        assert row(found, world) == env.final_metrics(world)
    else:
        assert found == env.final_metrics() == env.metrics()


@cases()
def test_unknown_reset_options_raise(open_env):
    with pytest.raises(trafficenvs.InputError, match="Unknown reset option 'programme'"):
        open_env().reset(options={"programme": True})


@cases("vector")
@pytest.mark.parametrize(
    "mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP], ids=lambda mode: mode.value
)
def test_a_batch_is_its_single_environments_side_by_side(case, mode, open_env, closed_later):
    ours = open_env(autoreset_mode=mode)
    theirs = closed_later(
        gymnasium.vector.SyncVectorEnv([lambda: open_env("gymnasium")] * WORLDS, autoreset_mode=mode)
    )
    for step, expected in zip(*(play(envs, envs.reset(seed=5), 70) for envs in (ours, theirs)), strict=True):
        np.testing.assert_equal(step[:-1], expected[:-1])
        for key in step[-1].keys() - {"final_obs", "final_info", "final_state", "_final_state"}:
            np.testing.assert_equal(step[-1][key], expected[-1][key], key)
    np.testing.assert_equal(ours.final_metrics(), list(theirs.call("final_metrics")))


@cases("gymnasium")
def test_evaluate_gives_the_same_episodes_through_every_interface(case, open_env):
    expected = trafficenvs.evaluate(open_env(), "random", episodes=3, seed=4)
    for interface in ENVIRONMENTS[case.name].interfaces[1:]:
        np.testing.assert_equal(trafficenvs.evaluate(open_env(interface), "random", 3, seed=4), expected)


@cases()
def test_pictures_follow_the_episode(case, open_env):
    env = open_env(render_mode="rgb_array")
    start = env.reset(seed=0)
    before = np.array(env.render())
    play(env, start, 8)
    after = np.array(env.render())
    assert before.shape == after.shape and after.shape[-1] == 3 and after.dtype == np.uint8
    assert after.ndim == (4 if case.interface == "vector" else 3)
    assert (before != after).any()


@pytest.mark.slow
@cases("gymnasium")
@pytest.mark.parametrize("context", ["fork", "spawn", "forkserver"])
def test_workers_of_every_kind_match_one_process(case, context, open_env, closed_later):
    if context != "fork" and case.name not in ("Signal-v0", "Navigation-v0", "JobShop-v0"):
        pytest.skip("one id of each task is enough where every worker starts Python anew")
    local = open_env()
    expected = trafficenvs.evaluate(local, "random", WORLDS)  # so that a fork inherits a used engine
    workers = gymnasium.make_vec(
        f"{NAMESPACE}/{case.name}", WORLDS, "async", vector_kwargs={"context": context}, **case.arguments
    )
    np.testing.assert_equal(trafficenvs.evaluate(closed_later(workers), "random", WORLDS), expected)


def test_importing_and_making_load_only_what_they_need():
    script = """
import sys, gymnasium, trafficenvs
loaded = lambda *names: [name for name in names if name in sys.modules]
assert not (found := loaded("numba", "libsumo", "sumolib", "scipy", "matplotlib", "PIL", "rich")), found
for name, absent in (("JobShop-v0", "sumolib"), ("Signal-v0", "trafficenvs.rendering")):
    env = gymnasium.make(f"trafficenvs/{name}", render_mode="rgb_array")
    env.reset(seed=0)
    env.step(0)
    assert not (found := loaded(absent, "libsumo", "matplotlib", "torch")), found
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=600)

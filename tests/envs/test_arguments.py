"""Arguments are checked once, shown to editors, and compared by `restore`."""

import inspect
import pickle
import shutil
import subprocess
import sys

import gymnasium
import numpy as np
import pettingzoo
import pytest

from trafficenvs import InputError, Scenario, evaluate, memory
from trafficenvs.loading import load
from trafficenvs.registry import ENVIRONMENTS, make

FLAGS = ("resample", "emissions", "gui", "stagger", "keep_schedule", "metrics_in_info")


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_every_argument_is_in_the_signature_and_refuses_nonsense(name):
    entry = ENVIRONMENTS[name]
    for target in entry.classes.values():
        assert inspect.signature(load(target)).parameters.keys() >= entry.argument_defaults().keys()
        assert not hasattr(load(target), "__getattr__")
    for argument in [*entry.argument_defaults(), "metrics_in_info"]:
        text = "" if argument == "outputs" else "no such"  # which is a folder's name like any other
        for nonsense in ("no", 1) if argument in FLAGS else (text, -5, float("nan"), object()):
            with pytest.raises(InputError):
                make(name, entry.interfaces[0], **{argument: nonsense})


@pytest.mark.slow
def test_mypy_knows_the_arguments_and_the_members(tmp_path):
    lines = [
        "from trafficenvs.envs.jobshop import JobShopEnv",
        "from trafficenvs.envs.signals import SignalEnv, SignalVectorEnv",
        "states: dict[str, str] = SignalEnv(min_green=10, render_mode=None).lights()",
        "delay: float = SignalVectorEnv(4, engine='native').metrics(world=1)['delay']",
        "SignalEnv(min_gren=10)",
        "SignalVectorEnv(4, stagger='no')",
        "JobShopEnv(jobs=5).lights()",
    ]
    (tmp_path / "use.py").write_text("\n".join(lines))
    run = subprocess.run([sys.executable, "-m", "mypy", tmp_path / "use.py"], capture_output=True, text=True)
    errors = [line for line in run.stdout.splitlines() if ": error:" in line]
    assert [int(line.split(":")[1]) for line in errors] == [5, 6, 7], run.stdout


@pytest.mark.parametrize(
    ("call", "offered"),
    [
        (lambda: gymnasium.make("trafficenvs/Routing-v0"), "pettingzoo.make"),
        (lambda: gymnasium.make_vec("trafficenvs/SignalRouting-v0", 2), "pettingzoo.make"),
        (lambda: pettingzoo.make("parallel", "trafficenvs/JobShop-v0", jobs=5), "gymnasium.make_vec"),
        (lambda: pettingzoo.make("aec", "trafficenvs/Signal-v0"), '"parallel"'),
    ],
)
def test_a_missing_interface_names_those_that_there_are(call, offered):
    with pytest.raises(InputError, match=offered):
        call()


def started(name="Signal-v0", **arguments):
    env = make(name, ENVIRONMENTS[name].interfaces[0], **arguments)
    env.reset(seed=0)
    return env


@pytest.mark.parametrize(
    "other",
    [
        {"yellow": 6},
        {"action": "switch"},
        {"green_times": [10, 20]},
        {"demand_scale": (0.5, 1)},
        {"reward": {"delay": 2}},
        {"reward": lambda state: state.queue},
        {"priorities": {"cut": 0.1}},
    ],
    ids=lambda other: next(iter(other)),
)
def test_a_snapshot_from_other_arguments_is_refused(other):
    with pytest.raises(InputError, match=f"taken with {next(iter(other))}="):
        started(engine="native", **other).restore(started(engine="native").snapshot())


def test_a_snapshot_tells_two_lambdas_apart():
    first, second = (
        started(engine="native", reward=reward)
        for reward in (lambda state: state.queue, lambda state: state.backlog)
    )
    with pytest.raises(InputError, match="taken with reward="):
        first.restore(second.snapshot())


@pytest.mark.parametrize("name", ["time", "phase", "coming_phase", "mode"])
def test_a_users_function_cannot_write_to_what_kernels_trust(name):
    with pytest.raises(ValueError, match="read-only"):
        started(engine="native", reward=lambda state: getattr(state, name).fill(10**6))


@pytest.mark.parametrize(
    "reward", [lambda task: -1.0, lambda task: np.full(3, np.nan), lambda task: np.zeros((3, 1))]
)
def test_a_shops_own_reward_is_checked(reward):
    envs = make("JobShop-v0", "vector", 3, reward=reward)
    envs.reset(seed=0)
    with pytest.raises(InputError, match=r"finite and shaped \[world\]"):
        envs.step([0, 0, 0])


def test_a_snapshot_goes_by_what_the_files_hold(tmp_path):
    cross, mixed = map(Scenario.load, ("cross", "mixed"))
    snapshots = [
        started(engine="native", scenario=Scenario.from_files(cross.net_file, routes, end=3600)).snapshot()
        for routes in (cross.route_files, mixed.route_files)
    ]
    copied = Scenario.from_files(cross.net_file, shutil.copy(cross.route_files[0], tmp_path), end=3600)
    env = started(engine="native", scenario=copied, observation="traffic", threads=1)
    env.restore(pickle.loads(pickle.dumps(snapshots[0])))
    with pytest.raises(InputError, match="taken with scenario="):
        env.restore(snapshots[1])
    with pytest.raises(InputError, match="taken with instance="):
        started("JobShop-v0", instance=[[(0, 3)]]).restore(
            started("JobShop-v0", instance=[[(0, 4)]]).snapshot()
        )


def test_a_copy_keeps_the_instance_that_was_read(tmp_path):
    (path := tmp_path / "shop.txt").write_text("2 2\n0 3 1 2\n1 4 0 1\n")
    env = make("JobShop-v0", "gymnasium", instance=path)
    path.unlink()
    assert evaluate(pickle.loads(pickle.dumps(env)), "spt")[0]["makespan"] == 6


@pytest.mark.parametrize("world", [-1, 4, 5, 1.5, "0"])
def test_no_world_outside_the_batch_is_read(world):
    envs = make("Navigation-v0", "vector", 4, engine="native", duration=200)
    envs.reset(seed=0)
    for method in (envs.recent_times, envs.route, envs.next_roads, envs.trips, envs.lights, envs.metrics):
        with pytest.raises(InputError, match="world must be"):
            method(world)


def test_shared_arrays_are_read_only():
    env, shop = (
        started("SignalRouting-v0", engine="native", duration=60),
        started("JobShop-v0", instance=[[(0, 3)]]),
    )
    holders = env.road_map, env.layout, env.controller, *env.road_map.graphs, shop.instance
    arrays = [value for holder in holders for value in vars(holder).values() if isinstance(value, np.ndarray)]
    arrays += [env.neighbours, env.layout.capacity]
    assert len(arrays) > 25 and not any(array.flags.writeable for array in arrays)
    env.road_map.graphs[0].data = np.zeros_like(env.road_map.graphs[0].data)
    assert started("Routing-v0", engine="native", duration=60).road_map.graphs[0].data.all()


@pytest.mark.parametrize(
    ("name", "worlds", "arguments"),
    [
        ("Signal-v0", 30_000, {"engine": "native"}),
        ("Signal-v0", 500, {"engine": "sumo"}),
        ("SignalPriority-v0", 2_000, {"engine": "native", "duration": 60, "cell_length": 0.02}),
        ("Signal-v0", 2_000, {"engine": "native", "demand_scale": 0, "duration": 1e5, "history_interval": 1}),
        ("JobShopDirect-v0", 50_000, {}),
    ],
)
def test_what_cannot_fit_in_memory_is_refused_by_the_constructor(name, worlds, arguments, monkeypatch):
    monkeypatch.setattr(memory, "available", lambda: 1e9)
    with pytest.raises(InputError, match=r"Too little memory .* 1\.0 GB is free"):
        make(name, "vector", worlds, **arguments)


def test_free_memory_heeds_the_limit_on_address_space():
    script = """
import resource, psutil
from trafficenvs import memory
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 10**8, resource.RLIM_INFINITY))
assert 0.9e8 < memory.available() <= 1e8
"""
    subprocess.run([sys.executable, "-c", script], check=True)

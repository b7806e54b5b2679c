"""Whatever the shop and the actions, the schedule is feasible and the books balance."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.shops import (
    DIRECT,
    RULE,
    assert_feasible,
    assert_follows,
    grouped,
    metrics_of,
    play_any_actions,
    random_flexible,
)
from trafficenvs.jobshop import RULES

quick = settings(max_examples=120, deadline=None, derandomize=True, database=None)
env_ids, seeds = st.sampled_from([RULE, DIRECT]), st.integers(0, 2**64 - 1)
common = {
    "reward": st.sampled_from(["tardiness", "flow_time", "makespan", "weighted_tardiness"]),
    "breakdowns": st.sampled_from([None, (30, 10), (5, 0)]),
}
operations = st.tuples(st.integers(0, 3), st.sampled_from([0, 0.1, 1, 2, 7.5]))
jobs = st.tuples(st.lists(operations, min_size=1, max_size=6), st.integers(0, 20), st.integers(-5, 40))
random_shops = st.fixed_dictionaries(
    common
    | {
        "jobs": st.integers(1, 40),
        "machines": st.integers(3, 4),
        "routing": st.sampled_from(["random", "flow", [[0, 1, 0], [2]]]),
        "processing_time": st.sampled_from([(0, 3), 5]),
        "distribution": st.sampled_from(["integer", "uniform", "exponential"]),
        "utilization": st.sampled_from([0.3, 0.9, 2]),
        "due_factor": st.sampled_from([0, 1.5]),
        "warmup": st.sampled_from([0, 1, 60]),
        "duration": st.sampled_from([None, None, 0.01, 40]),
        "keep_schedule": st.booleans(),
        "observation": st.sampled_from(["small", "rich"]),
        "alternatives": st.sampled_from([1, 1, (1, 3), 2]),
        "setups": st.sampled_from([None, [[0, 2], [0.5, 1]]]),
        "weights": st.sampled_from([None, [0, 0.1, 4]]),
    }
)


def assert_metrics(shop, expected):
    assert {name: shop.metrics()[name] for name in expected} == pytest.approx(expected, abs=1e-9)


@quick
@given(env_ids, st.lists(jobs, min_size=1, max_size=7), st.fixed_dictionaries(common), seeds)
def test_static_instances(env_id, listed, arguments, seed):
    """Among them: jobs of unequal length, repeated visits to a machine, and operations of no length."""
    routes, releases, dues = zip(*listed, strict=True)
    machines, durations = ([[pair[part] for pair in route] for route in routes] for part in (0, 1))
    arguments |= {"rules": RULES} if env_id == RULE else {}
    instance = machines, durations, releases, dues
    shop, total, terminated = play_any_actions(env_id, seed, instance=instance, **arguments)
    schedule = shop.schedule()
    assert terminated
    assert_feasible(schedule, arguments["breakdowns"])
    done = grouped(schedule, "job")
    assert [[(row["machine"], row["duration"]) for row in done[job]] for job in sorted(done)] == list(routes)
    assert_metrics(shop, metrics_of(schedule) | {"makespan": schedule["end"].max()})
    assert_metrics(shop, {arguments["reward"]: -total})
    busy = shop.metrics()["utilization"] * shop.metrics()["makespan"] * len(set(schedule["machine"]))
    assert busy == pytest.approx(schedule["duration"].sum())


@quick
@given(
    env_ids,
    st.fixed_dictionaries(common),
    st.sampled_from(["jobs", "details", "graph"]),
    st.booleans(),
    seeds,
)
def test_flexible_instances_with_setups(env_id, arguments, observation, scaled, seed):
    facts, instance = random_flexible(seed)
    arguments |= {"rules": RULES} if env_id == RULE else {"observation": observation, "scaled": scaled}
    shop, total, _ = play_any_actions(env_id, seed, instance=instance, **arguments)
    schedule = shop.schedule()
    assert_feasible(schedule, arguments["breakdowns"])
    assert_follows(schedule, *facts)
    assert schedule["weight"].tolist() == instance["weights"][schedule["job"]].tolist()
    assert_metrics(shop, metrics_of(schedule) | {"makespan": schedule["end"].max()})
    assert_metrics(shop, {arguments["reward"]: -total})
    assert shop.instance.lower_bound <= schedule["end"].max()


@quick
@given(env_ids, random_shops, st.sampled_from([1, 3, None]), seeds)
def test_dynamic_shops(env_id, arguments, slots, seed):
    arguments |= {"rules": RULES} if env_id == RULE else {"slots": slots}
    if env_id == DIRECT and seed % 2:
        arguments["observation"] = ("jobs", "details", "graph")[seed % 3]
    shop, total, terminated = play_any_actions(env_id, seed, **arguments)
    assert_metrics(shop, {arguments["reward"]: -total})
    assert terminated or shop.metrics()["makespan"] == pytest.approx(arguments["duration"])
    if arguments["keep_schedule"]:
        assert_feasible(shop.schedule(), arguments["breakdowns"])
        if terminated:
            assert_metrics(
                shop, metrics_of(shop.schedule(), arguments["warmup"]) | {"jobs": arguments["jobs"]}
            )


def test_ten_thousand_unmasked_actions():
    shop, _, _ = play_any_actions(DIRECT, jobs=1000)
    schedule = shop.schedule()
    assert_feasible(schedule)
    assert len(schedule["end"]) == np.isfinite(schedule["end"]).sum() == 10_000


@pytest.mark.slow
def test_no_kernel_leaves_its_arrays(tmp_path, request):
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    files = [
        request.path,
        *(request.path.with_name(f"test_{name}.py") for name in ("task", "views", "rules")),
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not slow", *files]
    result = subprocess.run(command, env=checked, capture_output=True, text=True, cwd=request.config.rootpath)
    assert result.returncode == 0, result.stdout

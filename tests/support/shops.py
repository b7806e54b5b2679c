"""Playing job shops, and checking their schedules without the simulator."""

from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import trafficenvs  # noqa: F401

RULE, DIRECT = "trafficenvs/JobShop-v0", "trafficenvs/JobShopDirect-v0"


def published(name):
    path = Path(__file__).resolve().parents[3] / "shared" / "data" / "jobshop" / f"{name}.txt"
    if not path.exists():
        pytest.skip("the published instances are absent")
    return path


def play_any_actions(env_id, seed=0, **arguments):
    """One episode that ignores the mask. Returns the environment, the return, and whether it terminated."""
    env, generator, total = gymnasium.make(env_id, **arguments), np.random.default_rng(seed), 0.0
    observation, info = env.reset(seed=seed)
    while True:
        assert info["action_mask"].any()
        assert (env.observation_space.low <= observation).all()
        assert (observation <= env.observation_space.high).all()
        observation, reward, terminated, truncated, info = env.step(generator.integers(env.action_space.n))
        assert reward <= 0
        total += reward
        if terminated or truncated:
            return env.unwrapped, total, terminated


def grouped(schedule, column):
    groups = defaultdict(list)
    for row in schedule.rows():
        groups[row[column]].append(row)
    return groups


def assert_feasible(schedule, breakdowns=False):
    for rows in grouped(schedule, "job").values():
        assert [row["operation"] for row in rows] == list(range(len(rows)))
        assert rows[0]["start"] >= rows[0]["release"]
        assert all(first["end"] <= second["start"] for first, second in pairwise(rows))
    for rows in grouped(schedule, "machine").values():
        assert all(first["end"] <= second["start"] for first, second in pairwise(rows))
    delays = (schedule["end"] - schedule["start"] - schedule["duration"])[~np.isnan(schedule["end"])]
    assert (delays > -1e-6).all()
    assert breakdowns or (delays < 1e-6).all()


def metrics_of(schedule, first_counted=0):
    """Of a finished schedule."""
    last = [rows[-1] for job, rows in grouped(schedule, "job").items() if job >= first_counted]
    return {
        "flow_time": np.mean([row["end"] - row["release"] for row in last]),
        "tardiness": np.mean([max(row["end"] - row["due"], 0) for row in last]),
        "tardy_share": np.mean([row["end"] > row["due"] for row in last]),
    }

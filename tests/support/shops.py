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
    folder = Path(__file__).resolve().parents[3] / "shared" / "data" / "jobshop"
    path = folder / f"{name}.{'fjs' if name.startswith('mk') else 'txt'}"
    if not path.exists():
        pytest.skip("the published instances are absent")
    return path


def started(env_id, seed=0, **arguments):
    env = gymnasium.make(env_id, **arguments).unwrapped
    env.reset(seed=seed)
    return env


def play_any_actions(env_id, seed=0, **arguments):
    """One episode that ignores the mask. Returns the environment, the return, and whether it terminated."""
    env, generator, total = gymnasium.make(env_id, **arguments), np.random.default_rng(seed), 0.0
    observation, info = env.reset(seed=seed)
    while True:
        assert info["action_mask"].any()
        assert observation in env.observation_space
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
    delays = schedule["end"] - schedule["start"] - schedule["duration"] - schedule.get("setup", 0)
    delays = delays[~np.isnan(delays)]
    assert (delays > -1e-6).all()
    assert breakdowns or (delays < 1e-6).all()


def assert_follows(schedule, jobs, families, setups):
    """`jobs[j][k]` maps machines to durations, `families[j][k]` is an index, `setups[machine]` a table."""
    rows = schedule.rows()
    wanted = [(job, step) for job, route in enumerate(jobs) for step in range(len(route))]
    assert sorted((row["job"], row["operation"]) for row in rows) == wanted
    assert all(jobs[row["job"]][row["operation"]][row["machine"]] == row["duration"] for row in rows)
    for machine, rows in grouped(schedule, "machine").items():
        order = [families[row["job"]][row["operation"]] for row in rows]
        assert [row["setup"] for row in rows] == [0, *(setups[machine][a][b] for a, b in pairwise(order))]


def random_flexible(seed, jobs=6, machines=4, most_steps=5, times=(0, 1, 2, 3.5, 8)):
    """The arguments of `assert_follows`, and an instance of them in which every machine is used."""
    generator = np.random.default_rng(seed)

    def operation(count):
        chosen = generator.permutation(machines)[:count].tolist()
        return dict(zip(chosen, generator.choice(times, count).tolist(), strict=True))

    steps = generator.integers(1, most_steps + 1, jobs)
    routes = [[operation(generator.integers(1, machines)) for _ in range(count)] for count in steps]
    routes[0][0] = operation(machines)
    families = [generator.integers(3, size=count).tolist() for count in steps]
    setups = generator.integers(5, size=(machines, 3, 3))
    instance = {
        "machines": [[list(each) for each in route] for route in routes],
        "durations": [[list(each.values()) for each in route] for route in routes],
        "releases": generator.integers(6, size=jobs),
        "dues": generator.integers(25, size=jobs),
        "weights": generator.integers(1, 5, jobs),
        "families": families,
        "setups": setups,
    }
    return (routes, families, setups), instance


def metrics_of(schedule, first_counted=0):
    """Of a finished schedule."""
    last = [rows[-1] for job, rows in grouped(schedule, "job").items() if job >= first_counted]
    weighted = np.mean([row.get("weight", 1) * max(row["end"] - row["due"], 0) for row in last])
    return {
        "flow_time": np.mean([row["end"] - row["release"] for row in last]),
        "tardiness": np.mean([max(row["end"] - row["due"], 0) for row in last]),
        "tardy_share": np.mean([row["end"] > row["due"] for row in last]),
    } | ({"weighted_tardiness": weighted} if "weight" in schedule else {})

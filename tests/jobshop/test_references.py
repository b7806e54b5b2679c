"""The simulator against published figures, queueing theory and an integer program."""

import itertools

import gymnasium
import numpy as np
import pytest
from scipy.optimize import Bounds, LinearConstraint, milp

from tests.support.shops import DIRECT, RULE, assert_feasible, published
from trafficenvs import evaluate
from trafficenvs.jobshop import read_instance

MAKESPANS = {"ta01": (1462, 1491, 1438, 1486), "ta41": (2499, 2620, 2538, 2543)}
# From jasima: rule, utilisation, and the mean and standard error of flow time and of tardiness.
DYNAMIC = [
    ("spt", 0.80, (636, 17), (41, 8)),
    ("spt", 0.85, (767, 35), (110, 23)),
    ("spt", 0.90, (1018, 84), (293, 70)),
    ("fifo", 0.80, (859, 37), (90, 20)),
    ("fifo", 0.90, (1560, 144), (628, 135)),
]


def replicate(rule, replications, **arguments):
    """Each metric's mean and standard error."""
    envs = gymnasium.make_vec(RULE, replications, rules=[rule], **arguments)
    episodes = evaluate(envs, rule, replications)
    columns = {name: np.array([episode[name] for episode in episodes]) for name in episodes[0]}
    return {name: (x.mean(), x.std(ddof=1) / replications**0.5) for name, x in columns.items()}


@pytest.mark.parametrize("env_id", [RULE, DIRECT])
@pytest.mark.parametrize("name", MAKESPANS)
def test_published_makespans(env_id, name):
    env = gymnasium.make(env_id, instance=published(name))
    found = tuple(evaluate(env, rule)[0]["makespan"] for rule in ("spt", "mwkr", "mor", "fifo"))
    assert found == MAKESPANS[name]


@pytest.mark.parametrize(("rule", "utilization", "flow_time", "tardiness"), DYNAMIC)
def test_the_default_shop_agrees_with_jasima(rule, utilization, flow_time, tardiness):
    found = replicate(rule, 100, utilization=utilization)
    for name, (mean, error) in {"flow_time": flow_time, "tardiness": tardiness}.items():
        assert abs(found[name][0] - mean) < 3 * np.hypot(found[name][1], error)


@pytest.mark.parametrize(
    ("distribution", "second_moment"),
    [("integer", 25**2 + (49**2 - 1) / 12), ("uniform", 25**2 + 48**2 / 12), ("exponential", 2 * 25**2)],
)
def test_one_fifo_machine_is_an_mg1_queue(distribution, second_moment):
    found = replicate("fifo", 100, machines=1, utilization=0.7, jobs=20_000, distribution=distribution)
    mean, error = found["flow_time"]
    pollaczek_khinchine = 25 + 0.7 / 25 * second_moment / (2 * (1 - 0.7))
    assert abs(mean - pollaczek_khinchine) < 3 * error < 0.02 * pollaczek_khinchine
    assert found["utilization"][0] == pytest.approx(0.7, abs=0.003)


def test_breakdowns_stretch_work_by_the_share_of_downtime():
    instance = ([[0]] * 200, [[10]] * 200)
    mean, error = replicate("fifo", 200, instance=instance, breakdowns=(40, 10))["makespan"]
    assert abs(mean - 2000 * (1 + 10 / 40)) < 3 * error < 25


def optimal_starts(instance):
    """By the disjunctive integer program. The variables are the starts, the makespan and the orders."""
    times, count, big = instance.durations, len(instance.durations), instance.durations.sum()
    pairs = [p for p in itertools.combinations(range(count), 2) if len(set(instance.machines[list(p)])) == 1]
    unit = np.eye(count + 1 + len(pairs))
    rows = [(unit[count if a + 1 in instance.starts else a + 1] - unit[a], times[a]) for a in range(count)]
    for (a, b), order in zip(pairs, unit[count + 1 :], strict=True):
        rows += [
            (unit[b] - unit[a] + big * order, times[a]),
            (unit[a] - unit[b] - big * order, times[b] - big),
        ]
    matrix, least = zip(*rows, strict=True)
    binary = np.arange(len(unit)) > count
    constraints, bounds = LinearConstraint(matrix, least), Bounds(0, np.where(binary, 1, big))
    solution = milp(unit[count], constraints=constraints, integrality=binary, bounds=bounds).x.round()
    return solution[:count], solution[count]


def replay(instance, starts):
    """Follow each machine's order with legal actions only, and return the makespan."""
    env = gymnasium.make(DIRECT, instance=instance)
    _, info = env.reset(seed=0)
    wait, upcoming, done = env.action_space.n - 1, instance.starts[:-1].copy(), False
    pending = np.argsort(starts, kind="stable").tolist()
    while not done:
        heads = {instance.machines[operation]: operation for operation in reversed(pending)}.values()
        legal = np.flatnonzero(info["action_mask"][:-1])
        action = next((job for job in legal if upcoming[job] in heads), wait)
        assert info["action_mask"][action]
        if action != wait:
            pending.remove(upcoming[action])
            upcoming[action] += 1
        _, _, done, _, info = env.step(action)
    assert_feasible(env.unwrapped.schedule())
    return env.unwrapped.metrics()["makespan"]


def test_an_optimal_ft06_schedule_replays_to_55():
    instance = read_instance(published("ft06"))
    assert replay(instance, optimal_starts(instance)[0]) == 55


@pytest.mark.parametrize("seed", range(8))
def test_the_mask_hides_no_optimum(seed):
    generator = np.random.default_rng(seed)
    arrays = generator.integers(3, size=(4, 3)), generator.integers(1, 20, (4, 3))
    instance = gymnasium.make(DIRECT, instance=arrays).unwrapped.instance
    starts, optimum = optimal_starts(instance)
    assert instance.lower_bound <= replay(instance, starts) == optimum

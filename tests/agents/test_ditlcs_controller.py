"""DITLCS's modes round a network, and its fuzzy rival."""

import numpy as np
import pytest

import trafficenvs
from tests.support.signals import crossroads, flow, opened, vehicle
from trafficenvs.agents import Ditlcs
from trafficenvs.agents.fuzzy import FuzzyGreen
from trafficenvs.signals.features import MODE, POSITION, WEIGHT


def always(action):
    return lambda grids, info: np.full(grids.shape[:2], action)


def wait_of(scenario, name, mode, network, **settings):
    with opened("SignalPriority-v0", scenario=scenario, duration=100, priorities={"mode": mode}) as env:
        trafficenvs.evaluate(env, Ditlcs(env, network, **settings))
        trips = env.unwrapped.trips()
    return trips["waiting_time"][trips["id"] == name].item()


def test_an_ambulance_gets_the_green_that_the_network_never_gives(tmp_path):
    scenario = crossroads(tmp_path, flow("down", 3), vehicle("a", "across", 0, 10, "ambulance", depart=10))
    assert wait_of(scenario, "a", "fuzzy", always(0)) == 0
    assert wait_of(scenario, "a", "fair", always(0)) > 50


def test_a_green_is_held_for_a_bus_that_is_due_within_the_extension(tmp_path):
    """At the end of the minimum green it is 90 m, so 9 s, from the line."""
    scenario = crossroads(tmp_path, vehicle("bus", "down", 170, 10, "bus"))
    held, cut = (wait_of(scenario, "bus", "priority", always(1), extension=limit) for limit in (10, 5))
    assert held == 0 < cut == wait_of(scenario, "bus", "fair", always(1))


@pytest.mark.parametrize("learnt_fair", [True, False])
def test_a_network_sees_the_mode_in_which_it_learnt(tmp_path, learnt_fair):
    seen = []
    scenario = crossroads(tmp_path, vehicle("a", "across", 290, kind="ambulance"))
    with opened("SignalPriority-v0", scenario=scenario, duration=10) as env:
        network = lambda grids, info: seen.append(grids.copy()) or always(0)(grids, info)  # noqa: E731
        trafficenvs.evaluate(env, Ditlcs(env, network, learnt_fair=learnt_fair))
    highest = [seen[1][0, 0, plane].max() for plane in (POSITION, WEIGHT, MODE)]
    assert highest == ([1, 1, 0] if learnt_fair else [1, 50, 2])


def test_the_fuzzy_rules_blend_by_the_product_of_the_memberships(tmp_path):
    """One car at green is 2/3 few and 1/3 some. Six at red are half some and half many."""
    queue = [vehicle(f"q{n}", "across", 299 - 7.6 * n) for n in range(6)]
    with opened(scenario=crossroads(tmp_path, vehicle("go", "down", 200, 10), *queue)) as env:
        env.reset(seed=0)
        env.step(0)
        greens = FuzzyGreen(env, [[1, 2, 4], [8, 16, 32], [64, 64, 64]], some=3, reach=80).green_times()
    assert greens.item() == pytest.approx(2 / 3 * (2 + 4) / 2 + 1 / 3 * (16 + 32) / 2)

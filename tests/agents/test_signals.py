import numpy as np
import pytest

import trafficenvs
from tests.support.signals import crossroads, flow, opened, vehicle
from trafficenvs.agents.signals import Sotl, Webster
from trafficenvs.errors import InputError

ADAPTIVE = ["longest-queue", "max-pressure", "sotl", "priority"]
EXPRESSIBLE = [(name, action) for name in ADAPTIVE for action in ("phase", "switch")] + [
    (name, action) for name in ("program", "webster") for action in ("phase", "switch", "duration")
]


@pytest.mark.parametrize(("policy", "action"), EXPRESSIBLE)
def test_each_policy_acts_legally_and_alike_through_every_interface(policy, action):
    results, arguments = [], {"scenario": "arterial", "action": action, "duration": 200}
    for interface in ("vector", "pettingzoo", "gymnasium"):
        with opened(interface=interface, num_envs=2, **arguments) as env:
            results.append([episode["delay"] for episode in trafficenvs.evaluate(env, policy, 2, seed=0)])
    assert results[0] == results[1] == results[2]

    with opened(**arguments) as env:
        act = trafficenvs.make_policy(policy, env)
        observation, info = env.reset(seed=0, options=getattr(act, "reset_options", None))
        for _ in range(8):
            chosen = act(observation, info)
            assert info["action_mask"][np.arange(len(chosen)), chosen].all()
            observation, *_, info = env.step(chosen)


@pytest.mark.parametrize("policy", ADAPTIVE)
def test_a_policy_says_when_the_action_cannot_express_it(policy):
    with opened("SignalSaturation-v0") as env, pytest.raises(InputError, match="'duration' cannot express"):
        trafficenvs.make_policy(policy, env)


@pytest.mark.parametrize(("policy", "phase"), [("longest-queue", 1), ("max-pressure", 0), ("priority", 1)])
def test_each_greedy_policy_counts_its_own_thing(tmp_path, policy, phase):
    """Three cars are moving on the green road; an ambulance stands at the red."""
    movers = [vehicle(f"car{n}", "down", 90 - 30 * n, speed=10) for n in range(3)]
    with opened(scenario=crossroads(tmp_path, *movers, vehicle("a", "across", 299, kind="ambulance"))) as env:
        env.reset(seed=0)
        observation, *_, info = env.step(0)
        assert trafficenvs.make_policy(policy, env)(observation, info) == phase


def test_sotl_waits_for_enough_vehicles_at_red(tmp_path):
    standing = [vehicle(f"car{n}", "across", 299 - 7.5 * n) for n in range(3)]
    with opened("SignalCounts-v0", scenario=crossroads(tmp_path, *standing, vehicle("a", "down", 9))) as env:
        env.reset(seed=0)
        env.step(0)
        choices = [Sotl(env, red, green)(None, None) for red, green in [(3, 1), (4, 1), (3, 0)]]
    assert choices == [1, 0, 0]


def test_websters_formula(tmp_path):
    """y = 1/2 and 1/4, L = 10 s, so the cycle is (15 + 5) / (1/4) = 80 s, with 70 s of useful green."""
    with opened(scenario=crossroads(tmp_path, flow("down", 4), flow("across", 8)), all_red=0) as env:
        env.reset(seed=0)
        assert Webster(env).green_times()[0, 0] == pytest.approx([2 + 70 * 2 / 3, 2 + 70 / 3])


@pytest.mark.slow
def test_priority_at_least_halves_the_emergency_vehicles_waiting_on_sumo():
    with opened(scenario="mixed", engine="sumo") as env:
        priority, pressure = (
            np.mean([episode["waiting_time/emergency"] for episode in trafficenvs.evaluate(env, policy, 3)])
            for policy in ("priority", "max-pressure")
        )
    assert priority <= pressure / 2

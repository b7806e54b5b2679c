import numpy as np
import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened, vehicle
from trafficenvs.agents.signals import Actuated, MaxWave, Sotl, Webster
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import build_junction

ADAPTIVE = ["longest-queue", "max-pressure", "sotl", "priority", "actuated", "max-wave"]
ADAPTIVE += ["efficient-max-pressure", "advanced-max-pressure", "pretrained", "fuzzy"]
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


def standing(route, count):
    return [vehicle(f"{route}{n}", route, 299 - 7.5 * n) for n in range(count)]


def coming(route, *metres):
    """Cars at 10 m/s that are this far from the line after the first step, which moves them for 4 s."""
    return [vehicle(f"moving{route}{left}", route, 260 - left, speed=10) for left in metres]


@both_engines
@pytest.mark.parametrize(
    ("policy", "green", "at_red", "phase"),
    [
        ("max-wave", (15, 40, 65, 90), 2, 0),  # two within 50 m on either road
        ("max-wave", (15, 40, 65, 90), 3, 1),
        ("efficient-max-pressure", (15, 40, 65, 90), 1, 1),
        ("advanced-max-pressure", (15, 40, 65, 90), 2, 0),  # a decision's drive is 50 m
        ("advanced-max-pressure", (15, 40, 65, 90), 3, 1),
        ("actuated", (25, 90), 5, 0),  # 3 s are 30 m
        ("actuated", (35, 90), 1, 1),
        ("actuated", (35, 90), 0, 0),
    ],
)
def test_rules_by_hand(tmp_path, engine, policy, green, at_red, phase):
    scenario = crossroads(tmp_path, *coming("down", *green), *standing("across", at_red))
    with opened(scenario=scenario, engine=engine) as env:
        env.reset(seed=0)
        env.step(0)
        assert trafficenvs.make_policy(policy, env)(None, None) == phase
        if policy == "max-wave":
            assert MaxWave(env, reach=100)(None, None) == 0


def test_actuated_control_ends_a_stream_without_gaps_only_for_a_call(tmp_path):
    late = vehicle("late", "across", 299, depart=100)
    with opened(scenario=crossroads(tmp_path, flow("down", 2), late)) as env:
        env.reset(seed=0)
        act, phases = Actuated(env, longest_green=40), []
        for _ in range(23):
            env.step(chosen := act(None, None))
            phases.append(chosen)
    assert phases == [0] * 21 + [1, 1]


def test_actuated_control_skips_phases_without_a_call(tmp_path):
    """Only the eastern arm has traffic, and none of it turns left."""
    scenario = build_junction(tmp_path / "east", demand=(0, 300, 0, 0), turns=(0, 1, 0))
    with opened(scenario=scenario, duration=300) as env:
        assert trafficenvs.evaluate(env, "actuated")[0]["cycles"] == 1 / 4


@both_engines
def test_efficient_pressure_against_a_count_of_the_vehicles(engine):
    with opened(scenario="arterial", engine=engine, demand_scale=1.5, warm_up=170) as env:
        env.reset(seed=0)
        layout, network = env.unwrapped.layout, env.unwrapped.scenario.network
        rows = env.unwrapped.sensed_state.vehicle_rows(0)
        scores = trafficenvs.make_policy("efficient-max-pressure", env).scores()[0]
    halted = np.bincount(rows["lane"][rows["speed"] < 0.1], minlength=len(network.lanes))
    expected, beyond = np.zeros_like(scores), 0
    for row, signal in enumerate(layout.signals):
        for (lane, road), places in signal.movements.items():
            on_exit = halted[network.lanes["edge"] == road].mean()
            share, beyond = 1 / sum(start == lane for start, _ in signal.movements), beyond + on_exit
            given = np.array([{"G": 1, "g": 0.5, "r": 0}[state[places[0]]] for state in signal.plan.greens])
            expected[row] += (given - given.min()) * share * (halted[lane] - on_exit)
    assert beyond > 10 and scores == pytest.approx(expected, abs=1e-4)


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

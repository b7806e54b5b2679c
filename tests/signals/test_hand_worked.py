"""A car, a bus and a car stand at the west's red light, 1, 8.5 and 23 m from the line.

Another car comes from the north at the limit: 55 m away after 5 s and 5 m away after 10 s. All four enter
during the first second, so those that stand have waited 4 s after the first step and 9 s after the second.
"""

import numpy as np
import pytest

from tests.support.signals import both_engines, by_name, crossroads, opened, vehicle
from trafficenvs.signals import MODES, REWARDS, Priorities

QUEUE = [vehicle("a", "across", 299), vehicle("b", "across", 291.5, kind="bus"), vehicle("c", "across", 277)]
MOVER = vehicle("d", "down", 205, speed=10)


def near(expected):
    return pytest.approx(expected, abs=0.02)


def terms(info):
    return {key.removeprefix("reward_"): value for key, value in info.items() if key.startswith("reward_")}


@pytest.fixture(scope="module")
def scenario(tmp_path_factory):
    return crossroads(tmp_path_factory.mktemp("queue"), *QUEUE, MOVER)


@both_engines
def test_observations(scenario, engine):
    with opened(scenario=scenario, engine=engine, detection_range=60) as env:
        env.reset(seed=0)
        default = env.step(0)[0]
        observe = env.unwrapped.observe
        assert by_name(env, default) == near(
            {
                "queued: west_0": 3 / (3 + 3),
                "within 60 m: north_0": 1 / (1 + 3),
                "queued: phase 1": 3 / (3 + 6),
                "within 60 m: phase 0": 1 / (1 + 6),
                "green: north_0": 1,
                "phase 0": 1,
                "may change": 1,
                "green age": 5 / (5 + 30),
            }
        )
        assert observe("counts").tolist() == [1, 3, 1, 0]
        assert observe("queues").tolist() == [0, 3, 1, 0]
        assert observe("waiting-times").tolist() == [0, 12, 1, 0]
        assert observe("pressure").tolist() == [1, 3, 1, 0]
        assert observe("flows").tolist() == [1, 3]
        # A lane holds 300 / (2.5 + the mean length of its vehicles).
        west = 3 * (2.5 + 22 / 3) / 300
        assert observe("sumo-rl") == pytest.approx([1, 0, 1, 7.5 / 300, west, 0, west])
        # 60 m hold 8 cars, and the west is served next: 3/8 and 1/8.
        assert (observe("saturation").tolist(), observe("saturation-index")) == ([1, 0], 4)

        position, speed, weight, green, mode = observe("grids")
        assert np.argwhere(position).tolist() == [[0, 7], [1, 0], [1, 1], [1, 3]]
        assert (speed[0, 7], speed.sum()) == near((10, 10))
        assert (weight == position).all() and not mode.any()
        assert (green.min(axis=1).tolist(), green.max(axis=1).tolist()) == ([1, 0], [1, 0])


@both_engines
def test_rewards(scenario, engine):
    reward = {name: 1 for name in REWARDS if "/" not in name}
    with opened(scenario=scenario, engine=engine, reward=reward, priorities={"mode": "priority"}) as env:
        env.reset(seed=0)
        first = terms(env.step(0)[-1])
        before = env.unwrapped.metrics()
        _, total, _, _, info = env.step(0)
        emitted = {name: before[name] - env.unwrapped.metrics()[name] for name in ("co2", "fuel")}
    weights = 1 + 4 + 1
    assert {name: value for name, value in first.items() if "weighted" in name} == near(
        {
            "weighted_difference_wait": -weights * 4 / 60,
            "weighted_difference_speed": 1,
            "weighted_difference_delay": -1,
            "weighted_difference_queue": -3 / 40,
        }
    )
    expected = {
        "delay": -3 * 5 / 100,
        "person_delay": -(1.5 + 20 + 1.5) * 5 / 100,
        "queue": -3,
        "waiting_difference": -3 * 5 / 100,
        "pressure": -4,
        "time": -4 * 5,
        "mean_time": -10,
        **emitted,
        "weighted_difference_wait": -weights * 5 / 60,
    }
    assert terms(info) == pytest.approx(dict.fromkeys(first, 0) | expected, abs=2e-3)
    assert total == near(sum(expected.values()))


@both_engines
@pytest.mark.parametrize(
    ("rules", "modes"),
    [
        ({"queue_threshold": 3, "waiting_threshold": 27}, ["fair", "priority"]),  # 12 s, then 27 s
        ({"queue_threshold": 3, "clock_offset": 8}, ["priority", "priority"]),
        ({"queue_threshold": 4, "clock_offset": 8}, ["fair", "fair"]),
        ({"clock_offset": 17, "cut": 0.3}, ["priority", "priority"]),
    ],
)
def test_two_of_three_votes_bring_the_priority_mode(scenario, engine, rules, modes):
    with opened("SignalPriority-v0", scenario=scenario, engine=engine, priorities=Priorities(**rules)) as env:
        env.reset(seed=0)
        for mode in modes:
            grids = env.step(0)[0]
            assert MODES[env.unwrapped.observe("mode")] == mode
            assert grids[2, 1, :4].tolist() == [1, 4 if mode == "priority" else 1, 0, 1]
            assert (grids[4] == MODES.index(mode)).all()


@both_engines
def test_an_ambulance_forces_its_mode_and_an_emptied_junction_sums_to_zero(tmp_path, engine):
    scenario = crossroads(tmp_path, *QUEUE, vehicle("e", "across", 100, kind="ambulance", depart=5))
    with opened("SignalPriority-v0", scenario=scenario, engine=engine) as env:
        env.reset(seed=0)
        rewards, seen = [], []
        for action in [0, 0, 0, 1] + [0] * 8:
            rewards.append(env.step(action)[1])
            seen.append((MODES[env.unwrapped.observe("mode")], env.unwrapped.observe("weights")[1]))
    assert [seen[0], seen[1], seen[-1]] == [("fair", 3), ("emergency", 53), ("fair", 0)]
    assert min(rewards) < -1 and sum(rewards) == pytest.approx(0, abs=1e-6)


@both_engines
def test_the_queue_behind_a_one_metre_lane_is_seen(tmp_path, engine):
    cars = [vehicle(f"car{n}", "across", 10, speed=10, depart=3 * n) for n in range(5)]
    scenario = crossroads(tmp_path, *cars, west=(1, 250))
    with opened("SignalCounts-v0", scenario=scenario, engine=engine) as env:
        env.reset(seed=0)
        observation, reward, *_ = [env.step(0) for _ in range(12)][-1]
        assert (by_name(env, observation), reward) == ({"vehicles: west_0": 5, "phase 0": 1}, -5)


@both_engines
def test_vehicles_beyond_the_approach_or_unable_to_enter_count_in_the_reward(tmp_path, engine):
    """200 m hold 27 cars, the 75 m before them 10 more, and the other 8 of the 45 cannot enter."""
    cars = [vehicle(f"car{n}", "across", 5, depart=2 * n) for n in range(45)]
    scenario = crossroads(tmp_path, *cars, west=(201, 75))
    with opened(scenario=scenario, engine=engine, reward={"queue": 1, "delay": 1, "time": 1}) as env:
        env.reset(seed=0)
        observation, *_, info = [env.step(0) for _ in range(40)][-1]
        assert (env.unwrapped.observe("queues")[1], env.unwrapped.metrics()["waiting"]) == (27, 8)
        assert by_name(env, observation)["backlog: west"] == near(8 / (8 + 3))
    assert terms(info) == near({"queue": -45, "delay": -45 * 5 / 100, "time": -45 * 5})

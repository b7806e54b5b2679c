"""Krauss's functions in use: a vehicle is driven by them step by step. `test_formulas.py` has the sums."""

import numpy as np
import pytest

from trafficenvs.engines.native.following import krauss, models
from trafficenvs.engines.native.records import Vehicle


def vehicle(**fields):
    car = np.zeros(1, Vehicle.dtype).view(np.recarray)[0]
    for name, value in ({"accel": 2.6, "decel": 4.5, "tau": 1.0} | fields).items():
        car[name] = value
    return car


@pytest.mark.parametrize("dt", [0.1, 0.5, 1.0])
@pytest.mark.parametrize("decel", [2.0, 4.5])
def test_a_driver_comes_to_rest_at_a_line_without_braking_hard(decel, dt):
    car, distance = vehicle(speed=20, decel=decel), 150.0
    for _ in range(round(30 / dt)):
        speed = min(20.0, models.stop_speed(car, distance, dt))
        assert speed >= car.speed - decel * dt - 1e-4
        car.speed, distance = speed, distance - speed * dt
    assert car.speed == 0
    assert 0 < distance <= 0.01


@pytest.mark.parametrize(("tau", "dt"), [(1.0, 1.0), (1.5, 1.0), (1.0, 0.1)])
@pytest.mark.parametrize("leader_decel", [2.0, 4.5, 9.0])
def test_a_follower_never_reaches_a_leader_that_brakes_at_once(leader_decel, tau, dt):
    car, leader = vehicle(speed=20, tau=tau), vehicle(speed=20, decel=leader_decel)
    gap = models.secure_gap(car, leader, dt) + 0.002
    assert krauss.speed_behind(car, gap, leader, dt) == pytest.approx(20, abs=0.01)
    for _ in range(round(30 / dt)):
        speed = min(krauss.speed_behind(car, gap, leader, dt), car.speed + car.accel * dt)
        assert speed >= car.speed - car.decel * dt - 1e-3
        car.speed, leader.speed = speed, max(leader.speed - leader_decel * dt, 0)
        gap += (leader.speed - car.speed) * dt
        assert gap >= 0
    assert gap < 0.02


def test_a_leader_that_draws_away_needs_no_gap():
    assert models.secure_gap(vehicle(speed=5), vehicle(speed=20), 1.0) == 0


def test_the_safe_speed_by_hand():
    """The leader covers 5.5 + 1 m, and a follower at 12 m/s covers 12 + 7.5 + 3 m."""
    assert krauss.safe_speed(vehicle(), 22.5 - 6.5, 10.0, 4.5, 1.0) == pytest.approx(12, abs=0.001)
    assert krauss.safe_speed(vehicle(), -3.0, 0.0, 4.5, 1.0) == 0


def test_the_distance_to_stop_in_by_hand():
    car = vehicle(speed=12, tau=1.5)
    assert krauss.stopping_distance(car, 12.0, 1.0) == pytest.approx(18 + 7.5 + 3)
    assert krauss.can_brake(car, 10.5, 1.0)
    assert not krauss.can_brake(car, 10.4, 1.0)


@pytest.mark.parametrize(
    ("distance", "planned"),
    [
        (100.0, 12.0),  # too far to matter
        (14.5, 9.0),  # 9 + 4.5 m leaves the gap of 1 m
        (11.0, 7.5),  # it gives up half of the gap, and brakes as usual
        (7.5, 6.0),  # 6 + 1.5 m: the line itself needs harder braking
    ],
)
def test_a_driver_gives_up_its_gap_to_a_line_before_braking_hard(distance, planned):
    car = vehicle(speed=12, planned=12)
    krauss.brake_for_line(car, distance, 1.0, car.decel, 1.0)
    assert car.planned == pytest.approx(planned, abs=0.001)

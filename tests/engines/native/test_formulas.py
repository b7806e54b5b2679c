"""The closed formulas, against stepping a vehicle one step at a time or a sum by hand."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trafficenvs.engines.native.following import kinematics, krauss, models
from trafficenvs.engines.native.records import Vehicle

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
steps, decels = st.sampled_from([0.1, 0.5, 1.0]), st.floats(1, 9)


def vehicle(**fields):
    car = np.zeros(1, Vehicle.dtype).view(np.recarray)[0]
    for name, value in ({"accel": 2.6, "decel": 4.5, "tau": 1.0, "sigma": 0.5} | fields).items():
        car[name] = value
    return car


def stepped_distance(speed, decel, dt, down_to=0.0):
    """Covered in the steps after this one that are still above `down_to`."""
    distance = 0.0
    while (speed := speed - decel * dt) > down_to:
        distance += speed * dt
    return distance


@seeded
@given(speed=st.floats(0, 50), decel=decels, dt=steps)
def test_braking_distance(speed, decel, dt):
    assert kinematics.braking_distance(speed, decel, dt) == pytest.approx(
        stepped_distance(speed, decel, dt), abs=1e-6
    )


@seeded
@given(distance=st.floats(0.02, 300), decel=decels, tau=st.floats(1, 3), dt=steps)
def test_the_safe_speed_uses_up_the_distance_but_for_a_millimetre(distance, decel, tau, dt):
    speed = kinematics.speed_to_stop_within(distance, decel, tau, dt)
    assert speed * tau + stepped_distance(speed, decel, dt) == pytest.approx(distance - 0.001, abs=1e-6)


@seeded
@given(distance=st.floats(0, 200), target=st.floats(1, 20), decel=decels, dt=steps)
def test_the_speed_for_a_lower_limit_is_the_highest_that_is_down_to_it_in_time(distance, target, decel, dt):
    def above_target(speed):
        return (speed > target) * speed * dt + stepped_distance(speed, decel, dt, target)

    speed = kinematics.speed_to_slow_within(distance, target, decel, dt)
    assert above_target(speed - 1e-6) <= distance < above_target(speed + 1e-6)


def test_speeds_and_times_under_steady_acceleration():
    assert kinematics.speed_after(12.0, 4.0, 2.0, 20.0) == pytest.approx(8)
    assert kinematics.time_over(12.0, 4.0, 8.0, 2.0) == pytest.approx(2)
    assert kinematics.time_over(28.0, 4.0, 8.0, 2.0) == pytest.approx(2 + 16 / 8)
    assert kinematics.speed_to_arrive_in(2.0, 12.0, 4.0, 0.5) == pytest.approx(4 + 2 * 0.5)


@pytest.mark.parametrize(("leader_decel", "leader_needs"), [(2.0, 5.5 + 1), (4.5, 5.5 + 1), (9.0, 1)])
def test_a_leader_is_taken_to_brake_at_least_as_hard_as_its_follower(leader_decel, leader_needs):
    car, leader = vehicle(speed=10), vehicle(speed=10, decel=leader_decel)
    speed = krauss.speed_behind(car, 7.5, leader, 1.0)
    assert speed + stepped_distance(speed, 4.5, 1.0) == pytest.approx(7.5 + leader_needs, abs=0.002)
    assert models.secure_gap(car, leader, 1.0) == pytest.approx(10 + 6.5 - leader_needs)


@seeded
@given(speed=st.floats(0.01, 50), decel=decels, dt=steps)
def test_the_quick_test_misses_no_obstacle_that_matters_and_few_that_do_not(speed, decel, dt):
    car = vehicle(decel=decel)
    needed = speed + stepped_distance(speed, float(car.decel), dt)
    assert krauss.may_need(car, speed, needed - 1e-3, dt)
    assert not krauss.may_need(car, speed, needed + decel * dt * dt / 8 + 1e-3, dt)


@pytest.mark.parametrize(
    ("speed", "planned", "slowest"), [(0, 1, 0.5), (5, 7.6, 6.3), (13, 9, 8.5), (13, 6, 6)]
)
def test_dawdling_neither_keeps_a_vehicle_standing_nor_makes_it_brake_hard(speed, planned, slowest):
    car = vehicle(speed=speed, planned=planned)
    assert krauss.dawdled(car, 0.0, 1.0) == pytest.approx(planned)
    assert krauss.dawdled(car, 1.0, 1.0) == pytest.approx(slowest)

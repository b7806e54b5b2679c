"""The closed formulas, against stepping a vehicle one second at a time."""

import numba
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trafficenvs.engines.native.krauss import braking_distance, speed_to_stop_within

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
steps = st.sampled_from([0.1, 0.5, 1.0])


@numba.njit
def closed_distance(speed, brake, dt):
    return braking_distance(speed, brake, 1 / brake, dt)


@numba.njit
def closed_speed(distance, brake, headway, dt):
    return speed_to_stop_within(distance, brake, 1 / (brake * dt), headway)


def stepped_distance(speed, brake, dt):
    distance = 0.0
    while (speed := speed - brake) > 0:
        distance += speed * dt
    return distance


@seeded
@given(speed=st.floats(0, 50), decel=st.floats(1, 9), dt=steps)
def test_braking_distance(speed, decel, dt):
    assert closed_distance(speed, decel * dt, dt) == pytest.approx(
        stepped_distance(speed, decel * dt, dt), abs=1e-6
    )


@seeded
@given(distance=st.floats(0.01, 300), decel=st.floats(1, 9), tau=st.floats(1, 3), dt=steps)
def test_the_safe_speed_uses_up_the_distance_but_for_a_millimetre(distance, decel, tau, dt):
    speed = closed_speed(distance, decel * dt, tau / dt, dt)
    assert speed * tau + stepped_distance(speed, decel * dt, dt) == pytest.approx(distance - 0.001, abs=1e-6)

"""The Intelligent Driver Model (Treiber, Hennecke and Helbing, 2000).

    dv/dt = accel (1 - (v / v0)^delta - (s* / s)²),  s* = s0 + max(0, v tau + v (v - u) / 2 sqrt(accel decel))

Here s is the distance to the rear of a leader at speed u, s0 the minimum gap and v0 the driver's limit. What
the formula leaves open is measured in `tests/engines/native/test_measured_idm.py`.
"""

import numpy as np

from trafficenvs.engines.native.records import Vehicle
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.single import inlined, narrow, subroutine

_TOUCHING = 1e-3  # m, in place of a distance of zero
_AT_THE_LINE = 0.01  # m from it, within which a driver no longer creeps up


@subroutine
def next_speed(
    car: Vehicle, distance: float, standstill: float, speed: float, desired: float, dt: float
) -> float:
    """After a step behind something `distance` ahead at `speed`, which it would halt `standstill` short of.

    The step is cut into `substeps`, in which the distance may shrink but does not grow.
    """
    own, part = float(car.speed), dt / narrow(car.substeps)
    for _ in range(car.substeps):
        closeness = (standstill + wanted_gap(car, own, speed)) / max(distance, _TOUCHING)
        own = max(own + car.accel * part * (1.0 - (own / desired) ** car.delta - closeness * closeness), 0.0)
        distance -= max(own - speed, 0.0) * part
    return own


@inlined
def wanted_gap(car: Vehicle, own: float, speed: float) -> float:
    """s* - s0, at its `own` speed and the leader's."""
    return max(own * car.tau + own * (own - speed) / (2.0 * np.sqrt(car.accel * car.decel)), 0.0)


@inlined
def free_speed(car: Vehicle, limit: float, dt: float) -> float:
    """With nothing ahead. Above the limit it brakes no harder than `decel`."""
    return max(next_speed(car, FAR, 0.0, float(car.speed), limit, dt), car.speed - car.decel * dt)


@inlined
def speed_behind(car: Vehicle, gap: float, leader_speed: float, dt: float) -> float:
    """A gap is what lies beyond the minimum gap."""
    standstill = float(car.min_gap)
    return next_speed(car, gap + standstill, standstill, leader_speed, max(car.limit, car.speed), dt)


@inlined
def speed_before_line(car: Vehicle, distance: float, dt: float) -> float:
    """A line is a standing leader to which it keeps no gap. Where that would hold it back, it creeps up."""
    if distance < _AT_THE_LINE:
        return 0.0
    speed = next_speed(car, distance, 0.0, 0.0, max(car.limit, car.speed), dt)
    to_line = (distance - _TOUCHING) / dt
    return min(speed, to_line) if speed > 0.0 or car.speed > 0.0 else to_line


@inlined
def speed_before_limit(car: Vehicle, distance: float, limit: float, dt: float) -> float:
    """Above a lower limit ahead it brakes as for a line there, but none nearer than it wants at that limit.

    Below it, it keeps to the limit only within that gap: test_how_near_a_lower_limit_is_kept_to.
    """
    near = wanted_gap(car, limit, 0.0)
    if car.speed > limit:
        return speed_before_line(car, max(distance, near), dt)
    return limit if distance < near else FAR


@inlined
def highest_speed_behind(car: Vehicle, gap: float, leader_speed: float) -> float:
    """The speed at which `wanted_gap` is `gap`."""
    scale = 2.0 * np.sqrt(car.accel * car.decel)
    half = 0.5 * (leader_speed - car.tau * scale)
    return half + np.sqrt(half * half + scale * max(gap, 0.0))

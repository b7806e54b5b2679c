"""Krauss's safe speeds, exact for a world that moves in whole steps.

In each step a vehicle first changes its speed, by at most `gain` up or `brake` down, and then moves.
"""

import numpy as np

from trafficenvs.engines.native.layout import Record
from trafficenvs.jit import inlined, subroutine

_MARGIN = 0.001  # metres kept short of every obstacle


@inlined
def braking_distance(speed: float, brake: float, per_brake: float, dt: float) -> float:
    """dt (n v - b n (n + 1) / 2), over the n = floor(v / b) steps in which it still moves."""
    steps = np.floor(speed * per_brake)
    return dt * steps * (speed - 0.5 * brake * (steps + 1.0))


@inlined
def stopping_distance(car: Record, speed: float) -> float:
    """The braking distance plus the headway."""
    return braking_distance(speed, car.brake, car.per_brake, car.dt) + speed * car.headway * car.dt


@inlined
def speed_to_stop_within(distance: float, brake: float, per_slowing: float, headway: float) -> float:
    """The inverse of the stopping distance: b (G + n (n + 1) / 2) / (n + h).

    G = distance / (b dt), h is the headway in steps, and n = floor(1/2 - h + sqrt((h - 1/2)² + 2 G)).
    """
    room = max(distance - _MARGIN, 0.0) * per_slowing
    lead = headway - 0.5
    steps = np.floor(np.sqrt(lead * lead + 2.0 * room) - lead)
    return brake * (room + 0.5 * steps * (steps + 1.0)) / (steps + headway)


@inlined
def safe_speed(car: Record, gap: float, leader: Record, leader_speed: float) -> float:
    """The speed from which it can stop behind a leader that brakes now."""
    room = gap + leader_braking_distance(car, leader, leader_speed)
    return speed_to_stop_within(room, car.brake, car.per_slowing, car.headway)


@inlined
def secure_gap(car: Record, speed: float, leader: Record, leader_speed: float) -> float:
    """The least gap at which `speed` is safe."""
    return max(stopping_distance(car, speed) - leader_braking_distance(car, leader, leader_speed), 0.0)


@inlined
def speed_after(car: Record, speed: float, distance: float) -> float:
    """sqrt(v² + 2 a d): its speed after accelerating over `distance`."""
    return np.sqrt(max(speed * speed + 2.0 * distance * car.gain / car.dt, 0.0))


@inlined
def can_brake(car: Record, distance: float) -> bool:
    """Whether normal braking stops it within `distance`."""
    return distance >= braking_distance(car.speed, car.brake, car.per_brake, car.dt)


@inlined
def limit_on(car: Record, lane: Record) -> float:
    """Its top speed on a lane."""
    return min(lane.speed * car.factor, car.top_speed)

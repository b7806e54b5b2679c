"""Krauss's safe speeds, exact for a world that moves in whole steps.

In each step a vehicle first changes its speed, by at most `gain` up or `brake` down, and then moves.
"""

import numpy as np

from trafficenvs.engines.native.layout import Record
from trafficenvs.jit import inlined, subroutine

_MARGIN = 0.001  # metres kept short of every obstacle
_EMERGENCY_EXCESS = 1.2  # emergency braking is this much harder than strictly needed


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
def leader_braking_distance(car: Record, leader: Record, leader_speed: float) -> float:
    """The leader is taken to brake at least as hard as the follower."""
    return braking_distance(
        leader_speed, max(car.brake, leader.brake), min(car.per_brake, leader.per_brake), car.dt
    )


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


@subroutine
def softened(car: Record, safe: float, gap: float, leader_speed: float, leader_brake: float) -> float:
    """Where `safe` needs more than normal braking, give up the headway and brake only to avoid a crash.

    That takes v² / 2 (gap + u² / 2 c) for a leader at speed u that can brake at c, if that is at most c;
    otherwise (v² - u²) / 2 gap.
    """
    if car.emergency_brake == car.brake:
        return safe
    needed = car.emergency_brake
    if gap > 0.0:
        own, theirs = 0.5 * car.speed**2 * car.dt, 0.5 * leader_speed**2 * car.dt
        needed = own / (gap + theirs / leader_brake)
        if needed > leader_brake:
            needed = (own - theirs) / gap
    return max(safe, car.speed - max(_EMERGENCY_EXCESS * needed, car.brake), 0.0)


@subroutine
def follow_speed(car: Record, gap: float, leader: Record, leader_speed: float) -> float:
    """The next speed that a leader allows, `gap` beyond the minimum gap."""
    if gap < 0.0:
        return max(car.speed - car.emergency_brake, 0.0)
    safe = safe_speed(car, gap, leader, leader_speed)
    if safe < car.speed - car.brake - _MARGIN:
        return softened(car, safe, gap, leader_speed, leader.brake)
    return min(safe, car.speed + car.gain)


@subroutine
def stop_speed(car: Record, distance: float) -> float:
    """The next speed from which it can stop within `distance`."""
    safe = speed_to_stop_within(distance, car.brake, car.per_slowing, 1.0)
    if safe < car.speed - car.brake - _MARGIN:
        return softened(car, safe, distance, 0.0, car.dt)
    return min(safe, car.speed + car.gain)


@inlined
def secure_gap(car: Record, speed: float, leader: Record, leader_speed: float) -> float:
    """The least gap at which `speed` is safe."""
    return max(stopping_distance(car, speed) - leader_braking_distance(car, leader, leader_speed), 0.0)


@inlined
def speed_to_slow_to(car: Record, target: float, distance: float) -> float:
    """The next speed from which normal braking reaches `target` within `distance`.

    Braking for y steps covers b y (y + 1) / 2 + u y; the rest is spread over the whole steps.
    """
    stride, slowing = target * car.dt, car.brake * car.dt
    if distance < stride:
        return target
    exact = max(
        ((np.sqrt((slowing + 2.0 * stride) ** 2 + 8.0 * slowing * distance) - slowing) * 0.5 - stride)
        / slowing,
        0.0,
    )
    steps = np.floor(exact)
    covered = 0.5 * (steps * steps + steps) * slowing + steps * stride + (stride if exact > steps else 0.0)
    return max(distance - covered, 0.0) / ((steps + 1.0) * car.dt) + steps * car.brake + target


@inlined
def speed_after(car: Record, speed: float, distance: float) -> float:
    """sqrt(v² + 2 a d): its speed after accelerating over `distance`."""
    return np.sqrt(max(speed * speed + 2.0 * distance * car.gain / car.dt, 0.0))


@inlined
def time_to_cover(car: Record, distance: float, speed: float, final_speed: float) -> float:
    """The least time for `distance`, changing from `speed` to `final_speed` and otherwise at the higher."""
    if distance <= 0.0:
        return 0.0
    rate = (car.gain if final_speed >= speed else -car.brake) / car.dt
    changing = (final_speed - speed) / rate
    rest = distance - 0.5 * changing * (speed + final_speed)
    if rest >= 0.0:
        return changing + rest / max(speed, final_speed, 0.1)
    return (np.sqrt(speed * speed + 2.0 * rate * distance) - speed) / rate


@inlined
def can_brake(car: Record, distance: float) -> bool:
    """Whether normal braking stops it within `distance`."""
    return distance >= braking_distance(car.speed, car.brake, car.per_brake, car.dt)


@inlined
def limit_on(car: Record, lane: Record) -> float:
    """Its top speed on a lane."""
    return min(lane.speed * car.factor, car.top_speed)

"""Krauss's car-following model: drive no faster than still lets you stop behind a leader that brakes now.

Everything ahead is an obstacle with a distance and a speed: a leader, or a line.
"""

from trafficenvs.engines.native.following.kinematics import braking_distance, speed_to_stop_within
from trafficenvs.engines.native.records import Vehicle
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.packs import where
from trafficenvs.jit.single import inlined


@inlined
def safe_speed(car: Vehicle, gap: float, leader_speed: float, leader_decel: float, dt: float) -> float:
    """The v for which v tau + braking_distance(v) = gap + the leader's braking distance.

    A gap is what lies beyond the minimum gap. `car` may be a pack of eight.
    """
    return speed_to_stop_within(
        gap + braking_distance(leader_speed, leader_decel, dt), car.decel, car.tau, dt
    )


@inlined
def speed_behind(car: Vehicle, gap: float, leader: Vehicle, dt: float) -> float:
    """`safe_speed` behind a vehicle, which is taken to brake at least as hard as `car` does."""
    return safe_speed(car, gap, leader.speed, max(car.decel, leader.decel), dt)


@inlined
def speed_before_line(car: Vehicle, distance: float, dt: float) -> float:
    """The safe speed before a line, which cannot brake by surprise and so needs no reaction time."""
    return speed_to_stop_within(distance, car.decel, dt, dt)


@inlined
def speed_behind_or_at_line(car: Vehicle, gap: float, leader_speed: float, dt: float) -> float:
    """`safe_speed` behind its lane's leader, or `speed_before_line` at its `line`, for the cost of one."""
    has_line = car.line < FAR
    distance = where(
        has_line, car.line - car.position, gap + braking_distance(leader_speed, car.leader_decel, dt)
    )
    return speed_to_stop_within(distance, car.decel, where(has_line, dt, car.tau), dt)


@inlined
def brake_for_line(car: Vehicle, distance: float, gap: float, decel: float, dt: float) -> None:
    """Plan to stop `gap` before a line, or nearer to it if that spares braking harder than `decel`."""
    speed, slowest = speed_to_stop_within(distance - gap, decel, dt, dt), car.speed - decel * dt
    if speed < slowest:
        speed = min(slowest, speed_to_stop_within(distance, decel, dt, dt))
    car.planned = min(car.planned, speed)


@inlined
def stopping_distance(car: Vehicle, speed: float, dt: float) -> float:
    """v tau + braking_distance(v). Nothing further ahead than this and the minimum gap matters yet."""
    return speed * car.tau + braking_distance(speed, car.decel, dt)


@inlined
def may_need(car: Vehicle, speed: float, distance: float, dt: float) -> bool:
    """False only if `distance` is enough to stop in, by the bound v tau + (v - decel dt / 2)² / 2 decel."""
    braking = max(speed - car.decel * (0.5 * dt), 0.0)
    return braking * braking > 2.0 * car.decel * (distance - speed * car.tau)


@inlined
def can_brake(car: Vehicle, distance: float, dt: float) -> bool:
    """Whether normal braking stops it within `distance`."""
    return braking_distance(car.speed, car.decel, dt) <= distance


@inlined
def dawdled(car: Vehicle, chance: float, dt: float) -> float:
    """v - sigma min(v, accel) dt U: a driver falls short of the planned speed, but always moves off.

    Dawdling never makes it brake harder than `decel`.
    """
    planned = car.planned
    shortfall = car.sigma * min(planned, car.accel) * dt * chance
    return max(max(planned - shortfall, min(planned, car.speed - car.decel * dt)), 0.0)

"""The one seam between the car-following models: every obstacle goes through these functions."""

from trafficenvs.engines.native.following import idm, krauss
from trafficenvs.engines.native.following.kinematics import braking_distance, speed_to_slow_within
from trafficenvs.engines.native.records import Vehicle
from trafficenvs.jit.single import inlined, subroutine


@inlined
def follows_idm(car: Vehicle) -> bool:
    return car.substeps > 0


@subroutine
def speed_behind(car: Vehicle, gap: float, leader: Vehicle, dt: float) -> float:
    """Its next speed behind a vehicle. A gap is what lies beyond the minimum gap."""
    if follows_idm(car):
        return idm.speed_behind(car, gap, float(leader.speed), dt)
    return krauss.speed_behind(car, gap, leader, dt)


@subroutine
def entry_speed_behind(car: Vehicle, gap: float, leader: Vehicle, dt: float) -> float:
    """The highest speed at which it can be put behind a vehicle."""
    if follows_idm(car):
        return idm.highest_speed_behind(car, gap, float(leader.speed))
    return krauss.speed_behind(car, gap, leader, dt)


@subroutine
def stop_speed(car: Vehicle, distance: float, dt: float) -> float:
    """Its next speed before a line."""
    if follows_idm(car):
        return idm.speed_before_line(car, distance, dt)
    return krauss.speed_before_line(car, distance, dt)


@inlined
def speed_before_limit(car: Vehicle, distance: float, limit: float, dt: float) -> float:
    """Its next speed before a lane with a lower limit, for which it brakes no harder than `decel`."""
    if follows_idm(car):
        speed = idm.speed_before_limit(car, distance, limit, dt)
    else:
        speed = speed_to_slow_within(distance, limit, car.decel, dt)
    return max(speed, car.speed - car.decel * dt)


@subroutine
def secure_gap(car: Vehicle, leader: Vehicle, dt: float) -> float:
    """The least gap at which the present speeds are safe."""
    if follows_idm(car):
        return idm.wanted_gap(car, float(car.speed), float(leader.speed))
    leader_needs = braking_distance(leader.speed, max(car.decel, leader.decel), dt)
    return max(krauss.stopping_distance(car, car.speed, dt) - leader_needs, 0.0)


@subroutine
def brake_for_line(car: Vehicle, distance: float, gap: float, decel: float, dt: float) -> None:
    """Plan to stop `gap` before a line. Krauss's drivers brake for it at `decel`."""
    if follows_idm(car):
        car.planned = min(car.planned, idm.speed_before_line(car, distance - gap, dt))
    else:
        krauss.brake_for_line(car, distance, gap, decel, dt)

"""Lower a vehicle's planned speed for what lies beyond its leader, link by link along its lane plan."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.kinematics import braking_distance, speed_to_slow_within
from trafficenvs.engines.native.following.krauss import speed_behind, stop_speed, stopping_distance
from trafficenvs.engines.native.following.stops import speed_for_stop
from trafficenvs.engines.native.junctions.keep_clear import has_room_beyond
from trafficenvs.engines.native.junctions.lights import SIGNAL_GAP, link_state, sleep, stops_for_light
from trafficenvs.engines.native.junctions.right_of_way import YIELD_GAP, must_yield
from trafficenvs.engines.native.junctions.zipper import speed_at_zipper
from trafficenvs.engines.native.junctions.zones import speed_among_foes
from trafficenvs.engines.native.lanes.order import limit_on, overhang, rearmost
from trafficenvs.engines.native.lanes.plans import follow_link
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import DEAD_END, FAR, MAJOR, RED, ROUTE_END, ZIPPER, Lane
from trafficenvs.jit import inlined, subroutine


@subroutine
def look_ahead(sim: Sim, car: Vehicle) -> None:
    """The lowest safe speed wins, but no vehicle brakes harder than its `emergencyDecel`."""
    dt, lane = sim.world.dt, sim.lanes[car.lane]
    car.halts_at, car.waits_for = FAR, NOBODY
    if car.has_stop:
        car.planned = min(car.planned, speed_for_stop(sim, car))
    behind_line = overhang(sim, car.lane)
    if car.ahead == NOBODY and behind_line > 0.0:
        leaver = sim.vehicles[sim.lane_states[car.lane].leaver]
        _stay_behind(car, leaver, lane.length - behind_line - car.position, dt)
    if lane.internal:
        car.planned = speed_among_foes(sim, car, lane, -car.position, True)
    if car.planned > 0.0:
        _look_along_links(sim, car, lane)
    else:
        car.halts_at = car.position
    if car.planned < car.speed - car.decel * dt:
        car.planned = max(car.planned, car.speed - max(sim.types[car.type].emergency_decel, car.decel) * dt)


@inlined
def _look_along_links(sim: Sim, car: Vehicle, lane: Lane) -> None:
    dt, index, row = sim.world.dt, car.link, car.row
    distance, inside = lane.length - car.position, lane.internal
    horizon = stopping_distance(car, car.planned, dt) + car.min_gap
    while index != ROUTE_END and distance < horizon + lane.notice:
        if _halts_before(sim, car, index, row, distance):
            return
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, lane.internal)
        lane = sim.lanes[link.next_lane]
        limit = limit_on(car, lane)
        if limit < car.planned:
            slowing = max(speed_to_slow_within(distance, limit, car.decel, dt), car.speed - car.decel * dt)
            car.planned = min(car.planned, slowing)
        inside &= lane.internal
        if lane.internal:
            car.planned = speed_among_foes(sim, car, lane, distance, inside)
        slot, rear = rearmost(sim, link.next_lane)
        if distance + rear < horizon and slot != car.slot:
            _stay_behind(car, sim.vehicles[slot], distance + rear, dt)
        if car.planned < HALTING_SPEED:
            car.halts_at = car.position
        distance += lane.length


@inlined
def _stay_behind(car: Vehicle, leader: Vehicle, to_rear: float, dt: float) -> None:
    gap = to_rear - car.min_gap
    safe = speed_behind(car, gap, leader, dt) if gap >= 0.0 else 0.0
    if safe < car.planned:
        car.planned, car.waits_for = safe, leader.slot


@inlined
def _halts_before(sim: Sim, car: Vehicle, index: int, row: int, distance: float) -> bool:
    """Whether the driver means to stop before a link that is `distance` ahead. If so, it brakes for it."""
    dt = sim.world.dt
    if index == DEAD_END:
        car.halts_at = car.position + distance
        car.planned = min(car.planned, stop_speed(car, distance, dt))
        return True
    link = sim.links[index]
    state = link_state(sim, link)
    if stops_for_light(car, state, distance, dt):
        car.halts_at = car.position + distance
        _brake_for_line(car, distance, SIGNAL_GAP, dt)
        if state & RED and car.planned == 0.0 and car.speed == 0.0 and distance < 2.0 * SIGNAL_GAP:
            sleep(sim, car, index)
        return True
    if state & ZIPPER:
        car.planned = min(car.planned, speed_at_zipper(sim, car, link, distance))
    if (state & MAJOR and not link.keeps_clear) or braking_distance(car.speed, car.decel, dt) > distance:
        return False
    if link.keeps_clear and not has_room_beyond(sim, car, index, row):
        car.halts_at = car.position + distance
    elif state & MAJOR or link.waits_inside or not must_yield(sim, car, index, state, distance):
        return False
    _brake_for_line(car, distance, SIGNAL_GAP if state & MAJOR else YIELD_GAP, dt)
    return True


@inlined
def _brake_for_line(car: Vehicle, distance: float, gap: float, dt: float) -> None:
    """Stop `gap` before the line, or nearer to it if that spares braking harder than usual."""
    speed, slowest = stop_speed(car, distance - gap, dt), car.speed - car.decel * dt
    if speed < slowest:
        speed = min(slowest, stop_speed(car, distance, dt))
    car.planned = min(car.planned, speed)

"""Decide whether a vehicle may pass a link at which it gives way.

Nobody registers at junctions. The few who must give way look upstream for those who have the right.
"""

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.chance import uniform
from trafficenvs.engines.native.keep_clear import would_block
from trafficenvs.engines.native.krauss import (
    braking_distance,
    can_brake,
    follow_speed,
    limit_on,
    safe_speed,
    speed_after,
    speed_to_stop_within,
    stopping_distance,
    time_to_cover,
)
from trafficenvs.engines.native.layout import (
    ALL_WAY,
    FAR,
    GREEN,
    MAJOR,
    NOBODY,
    POSITION_TOLERANCE,
    RED,
    YELLOW,
    ZIPPER,
    Record,
    Sim,
)
from trafficenvs.engines.native.roads import overhang
from trafficenvs.engines.native.search import ROAD_LOOKAHEAD, push_feeders, rearmost, step_along
from trafficenvs.jit import inlined, subroutine

_TIME_GAP = 1.0  # seconds kept from a vehicle that has right of way
_ZIPPER_TIME_GAP = 16.0
_CALM_MERGE = 10.0  # seconds before a zipper from which on it may brake harder than normal
_TIME_TO_IMPATIENCE = 180.0  # seconds of standing after which it expects others to brake fully
_SPEEDING = 1.4  # times the limit: bounds how far upstream a foe can matter
_GENTLE_BRAKING = 4.0  # m/s²: bounds that too
_ANNOUNCED = 60.0  # metres before the previous road beyond which nobody has claimed a link yet
_LONGEST_DEADLOCK = 8  # vehicles


@inlined
def has_right_inside(sim: Sim, lane: Record) -> bool:
    """Whether `lane` is the first part of a turn off the major road, from which foes are seen early."""
    return lane.internal and sim.signs[lane.entry_link] & (MAJOR | YELLOW) != 0


@subroutine
def give_way(sim: Sim, entry: Record) -> None:
    """Hold a vehicle at its link if a foe is too near; otherwise make sure that it gets across."""
    car, link = sim.cars[entry.slot], sim.links[entry.link]
    sign, able = sim.signs[entry.link], can_brake(car, entry.distance)
    blocker = blocker_at(
        sim, car, entry.link, entry.distance, entry.speed, entry.arrival_speed, entry.inside_speed
    )
    if blocker != NOBODY:
        hardest = braking_distance(car.speed, car.emergency_brake, 1.0 / car.emergency_brake, car.dt)
        if able or sign & GREEN or entry.distance >= hardest:
            car.planned, car.floor, car.held_at = min(car.planned, entry.wait_speed), 0.0, sim.world.step
        return
    car.stopped_for = entry.link
    if not (sign & MAJOR or has_right_inside(sim, sim.lanes[link.from_lane])):
        clearing = min(entry.distance / car.dt + POSITION_TOLERANCE, entry.speed)
        if car.planned < clearing - 1e-3 and able and car.planned < car.speed:
            car.planned = min(car.planned, max(entry.wait_speed, car.speed - car.brake))
            car.held_at = sim.world.step
        else:
            car.floor = min(clearing, car.planned)


@subroutine
def break_deadlock(sim: Sim, entry: Record) -> None:
    """Where each would wait for the one on its right, somebody waves the next through, turners sooner."""
    car, link = sim.cars[entry.slot], sim.links[entry.link]
    for _ in range(_LONGEST_DEADLOCK):
        nearest, onward = FAR, link
        for index in range(link.first_foe, link.first_foe + link.foe_count):
            foe_link = sim.links[sim.foes[index]]
            foe = sim.cars[sim.roads[foe_link.from_lane].first]
            while foe.slot != NOBODY and foe.link != sim.foes[index]:
                foe = sim.cars[foe.behind]
            if foe.slot == NOBODY:
                continue
            if foe_link.from_lane == car.lane:
                if uniform(sim.world) < (0.25 if sim.links[entry.link].straight else 0.75):
                    car.reach, car.planned = entry.distance, min(car.planned, entry.wait_speed)
                return
            distance = sim.lanes[foe.lane].length - foe.position
            if distance < nearest and foe.intent > 0.0:
                nearest, onward = distance, foe_link
        if nearest == FAR:
            return
        link = onward


@inlined
def speed_at_link(sim: Sim, car: Record, link: Record, speed: float, run_up: float) -> float:
    """It accelerates over the `run_up` before a link, unless it is following someone there."""
    road = sim.roads[link.from_lane]
    free = min(speed_after(car, speed, run_up), limit_on(car, sim.lanes[link.from_lane]))
    followed = car.ahead if car.lane == link.from_lane else road.last
    return free if followed == NOBODY and overhang(sim, road) <= 0.0 else min(free, speed)


@inlined
def _leave_speed(sim: Sim, car: Record, link: Record, distance: float, arrival_speed: float) -> float:
    lane = sim.lanes[link.next_lane]
    speed = min(speed_after(car, arrival_speed, link.length), limit_on(car, lane))
    slot, rear = rearmost(sim, lane, sim.roads[link.next_lane])
    if slot == NOBODY or slot == car.slot:
        return speed
    return min(speed, safe_speed(car, distance + rear - car.min_gap, sim.cars[slot], sim.cars[slot].speed))


@inlined
def _time_across(car: Record, link: Record, arrival_speed: float, leave_speed: float) -> float:
    return (link.length + car.length) / max(0.5 * (arrival_speed + leave_speed), 1e-3)


@subroutine
def blocker_at(
    sim: Sim,
    car: Record,
    link_index: int,
    distance: float,
    speed: float,
    arrival_speed: float,
    inside_speed: float,
) -> int:
    """The first foe found that is too near for the vehicle to pass a link. At a zipper it slows instead."""
    link, plan = sim.links[link_index], sim.passage
    plan.link, plan.distance, plan.speed, plan.arrival_speed = link_index, distance, speed, arrival_speed
    plan.arrival = time_to_cover(car, distance, speed, arrival_speed)
    plan.leave_speed = min(_leave_speed(sim, car, link, distance, arrival_speed), inside_speed)
    plan.departure = plan.arrival + _time_across(car, link, arrival_speed, plan.leave_speed)
    plan.time_gap = _ZIPPER_TIME_GAP if sim.signs[link_index] & ZIPPER else _TIME_GAP
    plan.impatience = _impatience(sim, car, plan)
    for index in range(link.first_foe, link.first_foe + link.foe_count):
        if not sim.signs[sim.foes[index]] & RED:
            blocker = _watch(sim, car, plan, sim.foes[index])
            if blocker != NOBODY:
                return blocker
    return NOBODY


@inlined
def _watch(sim: Sim, car: Record, plan: Record, foe_link: int) -> int:
    """Look at everyone heading for `foe_link`, as far upstream as could matter."""
    last_lane = sim.lanes[sim.links[foe_link].from_lane]
    window = (plan.departure + plan.time_gap) * _SPEEDING
    # A foe that would follow it out must also be able to slow down for it, at the rate that it expects.
    per_rate = 0.0
    if plan.impatience > 0.0 and sim.links[foe_link].to_lane == sim.links[plan.link].to_lane:
        per_rate = _SPEEDING / (2.0 * _GENTLE_BRAKING * plan.impatience)
    sim.upstream[0].item, sim.upstream[0].key = sim.links[foe_link].from_lane, 0.0
    visited, size = 0, 1
    while visited < size:
        lane, road = sim.lanes[sim.upstream[visited].item], sim.roads[sim.upstream[visited].item]
        end, visited = sim.upstream[visited].key, visited + 1
        start, limit = end + lane.length, max(lane.speed, last_lane.speed)
        horizon = limit * (window + limit * per_rate)
        foe = sim.cars[road.first]
        while foe.slot != NOBODY and start - foe.position < horizon:
            if foe.slot != car.slot and _is_too_near(sim, car, plan, foe, foe_link, start - foe.position):
                return foe.slot
            foe = sim.cars[foe.behind]
        if start < limit * window or (start < horizon and start < last_lane.length + _ANNOUNCED):
            size = push_feeders(sim, lane, start, size)
    return NOBODY


@inlined
def _is_too_near(sim: Sim, car: Record, plan: Record, foe: Record, foe_link: int, distance: float) -> bool:
    """Whether our times in the junction overlap, or one of us could not follow the other out of it."""
    speed = _expected_speed(sim, foe, foe_link, distance)
    if speed < 0.0:
        return False
    link, own = sim.links[foe_link], sim.lanes[sim.links[plan.link].from_lane]
    if own.internal and sim.signs[own.entry_link] & RED and foe.speed <= HALTING_SPEED:
        return False  # left over from the last phase, it need not wait for those who still stand
    arrival = time_to_cover(foe, distance, foe.intent, speed)
    came_first = (car.halted_for, -plan.arrival, car.trip) > (foe.halted_for, -arrival, foe.trip)
    if sim.signs[foe_link] & ALL_WAY and came_first:
        return False
    merging = link.to_lane == sim.links[plan.link].to_lane
    leave_speed = _leave_speed(sim, foe, link, distance, speed)
    lead = plan.arrival - arrival - _time_across(foe, link, speed, leave_speed)
    if lead > 0.0:
        near = merging and (lead < plan.time_gap or _catches_up(car, plan.arrival_speed, foe, leave_speed))
    else:
        late, braked = _when_braking(foe, distance, arrival, speed, plan.arrival, plan.impatience)
        near = late <= plan.departure + plan.time_gap or (
            merging and _catches_up(foe, braked, car, plan.leave_speed)
        )
    if near and sim.signs[plan.link] & ZIPPER:
        _zip_behind(sim, car, plan, foe, distance, arrival)
        return False
    # One that has yet to notice a queue beyond the junction will keep out of it.
    return near and not (link.keep_clear and _may_keep_out(sim, foe, distance) and would_block(sim, foe)[0])


@inlined
def _may_keep_out(sim: Sim, foe: Record, distance: float) -> bool:
    lane = sim.lanes[foe.lane]
    return not (lane.internal or lane.roundabout) and can_brake(foe, distance - POSITION_TOLERANCE)


@inlined
def _impatience(sim: Sim, car: Record, plan: Record) -> float:
    if not can_brake(car, plan.distance):
        return 1.0
    return min(max(sim.types[car.type].impatience + car.halted_for / _TIME_TO_IMPATIENCE, 0.0), 1.0)


@inlined
def _expected_speed(sim: Sim, foe: Record, target: int, distance: float) -> float:
    """The speed at which a vehicle expects to reach a link, or -1 if it does not claim that link."""
    lane, way, link_index = sim.lanes[foe.lane], foe.way, foe.link
    if distance > foe.reach - POSITION_TOLERANCE or (foe.intent < 1e-4 and not lane.internal):
        return -1.0
    seen = run_up = lane.length - foe.position
    road_seen, junction_seen, hesitates = 0.0, 0.0, False
    while link_index >= 0 and seen < distance + POSITION_TOLERANCE:
        link, sign = sim.links[link_index], sim.signs[link_index]
        if sign & RED or (sign & YELLOW and can_brake(foe, seen)) or (hesitates and not lane.internal):
            break
        blind = (
            not (sign & MAJOR or has_right_inside(sim, lane))
            and seen > link.visibility
            and can_brake(foe, seen)
        )
        if link_index == target:
            speed = speed_at_link(sim, foe, link, foe.intent, run_up)
            if blind:
                peering = speed_to_stop_within(link.visibility, foe.brake, foe.per_slowing, 0.0)
                speed = min(speed, speed_after(foe, peering, link.visibility))
            return speed
        far_enough = road_seen > max(ROAD_LOOKAHEAD * foe.length, foe.length + junction_seen)
        if (
            far_enough
            and seen > stopping_distance(foe, foe.speed + foe.gain) + (foe.speed + foe.gain) * foe.dt
        ):
            break
        waiting = foe.held_at >= sim.world.step - 1 and not sign & MAJOR
        hesitates |= blind or (waiting and sim.lanes[link.to_lane].roundabout)
        way, link_index = step_along(sim, foe, way, link, lane)
        lane = sim.lanes[link.next_lane]
        seen, run_up = seen + lane.length, lane.length
        if lane.internal:
            junction_seen += lane.length
        else:
            road_seen += lane.length
    return -1.0


@inlined
def _catches_up(follower: Record, speed: float, leader: Record, leader_speed: float) -> bool:
    """Whether the follower needs the longer way to stop: v² / b against u² / c."""
    return leader_speed**2 * leader.per_brake <= speed**2 * follower.per_brake


@inlined
def _when_braking(
    foe: Record, distance: float, foe_arrival: float, speed: float, arrival: float, impatience: float
) -> tuple[float, float]:
    """When an impatient driver reckons that the foe will arrive, and the foe's speed then if it brakes.

    The foe is expected to brake, at `impatience` times its normal rate, once we are in the junction.
    """
    dt = foe.dt
    braked = 0.0
    if distance < stopping_distance(foe, foe.intent):
        braked = min(np.sqrt(max(foe.intent**2 - 2.0 * distance * foe.brake / dt, 0.0)), speed)
    if impatience == 0.0 or np.floor(arrival / dt) >= np.floor(foe_arrival / dt):
        return foe_arrival, braked
    entered = np.ceil(arrival / dt) * dt
    rate, pace = impatience * foe.brake / dt, distance / foe_arrival
    if 0.5 * pace * pace / rate <= distance - pace * (entered - dt):
        return foe_arrival + impatience * 30.0, 0.0
    slowed = (foe_arrival - entered) * rate
    root = np.sqrt(max((pace - slowed) ** 2 - slowed * slowed, 0.0))
    delay = (pace - slowed - root) / rate
    return foe_arrival + impatience * delay, pace - slowed - delay * rate


@inlined
def _zip_behind(
    sim: Sim, car: Record, plan: Record, foe: Record, distance: float, foe_arrival: float
) -> None:
    """At a zipper, fall in behind a foe that is ahead: follow it, or just reach the merge a headway later."""
    if plan.distance > max(sim.links[plan.link].visibility, stopping_distance(car, plan.speed)):
        return
    lead = plan.distance - distance
    can_follow = lead > 0.0 and lead > car.speed - car.brake / car.dt - foe.speed
    can_be_followed = lead < 0.0 and -lead > foe.speed - foe.brake / foe.dt - car.speed
    tied = foe_arrival == plan.arrival and lead == 0.0 and car.lane < foe.lane
    if (foe_arrival > plan.arrival and not can_follow) or can_be_followed or tied:
        return
    foe_pace = 0.5 * (foe.speed + min(speed_after(foe, foe.speed, distance), foe.limit))
    wait = max(np.ceil(distance / max(foe_pace, 1e-3) / car.dt) * car.dt, 1.0) + car.headway * car.dt
    if wait * plan.speed > 2.0 * plan.distance:
        rate = -0.5 * plan.speed**2 / max(plan.distance, 1e-3)
    else:
        rate = 2.0 * (plan.distance / wait - plan.speed) / wait
    calm = min(max(plan.arrival, 1.0) / _CALM_MERGE, 1.0)
    slowest = car.speed - calm * car.brake - (1.0 - calm) * car.emergency_brake
    behind = follow_speed(car, lead - foe.length - car.min_gap, foe, foe.speed)
    car.planned = min(car.planned, max(behind, car.speed + rate * car.dt, slowest))

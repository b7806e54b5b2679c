"""What a vehicle near the end of its lane sees further on: lights, signs, slower lanes and queues."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.crossing_paths import speed_among_foes
from trafficenvs.engines.native.krauss import (
    braking_distance,
    can_brake,
    follow_speed,
    limit_on,
    speed_after,
    speed_to_slow_to,
    speed_to_stop_within,
    stop_speed,
    stopping_distance,
)
from trafficenvs.engines.native.layout import (
    ALL_WAY,
    DEAD_END,
    MAJOR,
    NOBODY,
    POSITION_TOLERANCE,
    RED,
    STOP_SIGN,
    YELLOW,
    ZIPPER,
    Record,
    Sim,
)
from trafficenvs.engines.native.right_of_way import has_right_inside
from trafficenvs.engines.native.roads import overhang, room, room_ahead
from trafficenvs.engines.native.search import rearmost, step_along
from trafficenvs.engines.native.stops import speed_for_stop
from trafficenvs.jit import inlined, subroutine

LINE_GAP = 1.0  # metres kept from a line at which it did not expect to wait
_LEAST_YELLOW_BRAKING = 3.0  # m/s²: even a bus brakes this hard for a light
_QUEUE_LOOKAHEAD = 5.0  # vehicle lengths of road beyond a junction that are checked for a queue


@subroutine
def approach(sim: Sim, car: Record, yielding_count: int) -> int:
    """Lower `car.planned` for everything within its stopping distance.

    Links where it may have to give way are added to `yielding`, and settled once everyone has a plan.
    Returns that list's new length.
    """
    lane, way, link_index = sim.lanes[car.lane], car.way, car.link
    distance, speed = lane.length - car.position, car.planned
    if car.ahead == NOBODY:
        road = sim.roads[car.lane]
        reach = overhang(sim, road)
        if reach > 0.0:
            leaver = sim.cars[road.leaver]
            speed = min(speed, follow_speed(car, distance - reach - car.min_gap, leaver, leaver.speed))
    if car.stop < car.last_stop:
        speed = min(speed, speed_for_stop(sim, car))
        link_index = car.link
    car.intent = speed
    run_up, line, line_gap = distance, -1.0, 0.0
    while link_index >= 0:
        link, sign = sim.links[link_index], sim.signs[link_index]
        if lane.internal and sim.busy[lane.junction] & lane.conflict_bits:
            among_foes = speed_among_foes(sim, car, lane, distance)
            if among_foes < speed and line >= 0.0:  # it can always drive up to the line before this lane
                among_foes = max(among_foes, _speed_to_line(car, line, line_gap))
            speed = min(speed, among_foes)
        if distance > stopping_distance(car, speed) + car.min_gap + LINE_GAP and not sign & ZIPPER:
            break
        line, line_gap = distance, LINE_GAP if sign & (MAJOR | RED | YELLOW | ALL_WAY) else POSITION_TOLERANCE
        if sign & (RED | YELLOW):
            waiting_speed, in_time = _speed_for_light(car, distance)
            if in_time or sign & RED:
                speed = _hold(car, speed, waiting_speed, distance)
                break
        elif link.keep_clear and car.lane == link.from_lane and not lane.internal and _would_block(sim, car):
            if can_brake(car, distance - POSITION_TOLERANCE):
                speed = _hold(car, speed, _speed_to_line(car, distance, line_gap), distance)
                break
        if not (link.waits_inside or sign & YELLOW or sign & (MAJOR | ZIPPER) == MAJOR):
            waiting_speed = _speed_to_line(car, distance, line_gap)
            blind = distance > link.visibility and not (sign & ZIPPER or has_right_inside(sim, lane))
            if blind or (sign & (STOP_SIGN | ALL_WAY) and car.halted_for == 0.0):
                speed, car.held = min(speed, waiting_speed), True
                break
            if yielding_count < len(sim.yielding):
                entry = sim.yielding[yielding_count]
                entry.slot, entry.link, entry.distance = car.slot, link_index, distance
                entry.speed, entry.wait_speed = speed, min(speed, waiting_speed)
                entry.arrival_speed = _arrival_speed(sim, car, link, speed, run_up)
                yielding_count += 1
            else:
                speed = min(speed, waiting_speed)
                break
        way, link_index = step_along(sim, car, way, link, lane)
        lane = sim.lanes[link.next_lane]
        limit = limit_on(car, lane)
        if limit < speed:
            speed = min(speed, max(speed_to_slow_to(car, limit, distance), car.speed - car.brake))
        leader, rear = rearmost(sim, lane, sim.roads[link.next_lane])
        if leader != NOBODY and leader != car.slot:
            speed = min(speed, _speed_behind(sim, car, sim.cars[leader], link, distance, rear))
        distance, run_up = distance + lane.length, lane.length
    if link_index == DEAD_END:
        speed = _hold(car, speed, stop_speed(car, distance), distance)
    car.planned = speed
    return yielding_count


@inlined
def _hold(car: Record, speed: float, waiting_speed: float, distance: float) -> float:
    """It will stop at a line `distance` ahead, and claims nothing beyond."""
    car.reach, car.held = distance, waiting_speed < max(car.speed, HALTING_SPEED)
    return min(speed, waiting_speed)


@inlined
def _speed_to_line(car: Record, distance: float, gap: float) -> float:
    """Stop `gap` before a line, or nearer to it where that spares hard braking."""
    spare = distance - braking_distance(car.speed, car.brake, car.per_brake, car.dt)
    gap = max(min(gap, spare) if spare >= 0.0 else gap, POSITION_TOLERANCE)
    return stop_speed(car, max(distance - gap, 0.0))


@inlined
def _speed_for_light(car: Record, distance: float) -> tuple[float, bool]:
    """The speed that stops it at a red or yellow light, and whether it can still do so."""
    brake = min(_LEAST_YELLOW_BRAKING * car.dt, car.emergency_brake)
    if brake <= car.brake:
        return _speed_to_line(car, distance, LINE_GAP), can_brake(car, distance)
    spare = distance - braking_distance(car.speed, brake, 1.0 / brake, car.dt)
    room_to_stop = distance - max(min(LINE_GAP, spare), POSITION_TOLERANCE)
    return speed_to_stop_within(room_to_stop, brake, 1.0 / brake, 1.0, car.dt), spare >= 0.0


@inlined
def _arrival_speed(sim: Sim, car: Record, link: Record, speed: float, run_up: float) -> float:
    """Its speed at a link: it accelerates over the lane before it, unless it is following someone there."""
    free = min(speed_after(car, speed, run_up), limit_on(car, sim.lanes[link.from_lane]))
    followed = car.ahead if car.lane == link.from_lane else sim.roads[link.from_lane].last
    return free if followed == NOBODY else min(free, speed)


@inlined
def _speed_behind(sim: Sim, car: Record, leader: Record, link: Record, distance: float, rear: float) -> float:
    """Follow the last vehicle of the lane that starts `distance` ahead."""
    gap = distance + rear - car.min_gap
    if gap < 0.0 and rear < 0.0 and sim.roads[link.from_lane].leaver != leader.slot:
        # Its rear is on another path, beside us: wait before the paths join.
        before = sim.lanes[link.from_lane]
        joining = distance - before.length if before.internal else distance
        return stop_speed(car, joining - POSITION_TOLERANCE)
    return follow_speed(car, gap, leader, leader.speed)


@subroutine
def _would_block(sim: Sim, car: Record) -> bool:
    """Whether a standing queue leaves no room for it beyond the junction ahead."""
    lane, way, link_index = sim.lanes[car.lane], car.way, car.link
    lacking = room(car) + room_ahead(sim, car)
    road_seen, junction_seen, standing = 0.0, 0.0, False
    while link_index >= 0:
        link = sim.links[link_index]
        if road_seen > 0.0 and not lane.internal:
            far_enough = road_seen > max(_QUEUE_LOOKAHEAD * car.length, car.length + junction_seen)
            if standing or far_enough or sim.signs[link_index] & (RED | YELLOW):
                break
        way, link_index = step_along(sim, car, way, link, lane)
        lane, road = sim.lanes[link.next_lane], sim.roads[link.next_lane]
        if lane.internal and (link.keep_clear or road_seen == 0.0):
            lacking += road.occupied
            junction_seen += lane.length
            continue
        other = sim.cars[road.last]
        standing = standing or other.held or other.stopped
        while other.slot != NOBODY:
            rear = other.position - other.length
            if rear >= lacking:
                return False
            if other.speed < HALTING_SPEED:
                return True
            lacking += room(other)
            other = sim.cars[other.ahead]
        reach = overhang(sim, road)
        if reach > 0.0 and sim.cars[road.leaver].speed < HALTING_SPEED:
            return lane.length - reach < lacking
        if road.count or lane.length > car.length:
            lacking -= lane.length
        if lacking <= 0.0:
            return False
        if lane.internal:
            junction_seen += lane.length
        else:
            road_seen += lane.length
    return standing

"""What a vehicle near the end of its lane sees further on: lights, signs, slower lanes and queues."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.crossing_paths import keep_turn, speed_among_foes
from trafficenvs.engines.native.keep_clear import would_block
from trafficenvs.engines.native.krauss import (
    braking_distance,
    can_brake,
    follow_speed,
    limit_on,
    speed_to_slow_to,
    speed_to_stop_within,
    stop_speed,
    stopping_distance,
)
from trafficenvs.engines.native.layout import (
    ALL_WAY,
    DEAD_END,
    FAR,
    GREEN,
    MAJOR,
    NOBODY,
    POSITION_TOLERANCE,
    RED,
    SPARE_YIELDS,
    STOP_SIGN,
    YELLOW,
    ZIPPER,
    Record,
    Sim,
)
from trafficenvs.engines.native.merging import HELP_TIME
from trafficenvs.engines.native.right_of_way import blocker_at, has_right_inside, speed_at_link
from trafficenvs.engines.native.roads import overhang, park
from trafficenvs.engines.native.search import rearmost, step_along
from trafficenvs.engines.native.stops import speed_for_stop
from trafficenvs.jit import inlined, subroutine

LINE_GAP = 1.0  # metres kept from a line at which it did not expect to wait
_AT_LINE = 0.03  # metres short of where it means to stop at which it no longer creeps
_LEAST_YELLOW_BRAKING = 3.0  # m/s²: even a bus brakes this hard for a light


@subroutine
def approach(sim: Sim, car: Record, yielding_count: int) -> int:
    """Lower `car.planned` for everything within its stopping distance.

    Links where it may have to give way are added to `yielding`, and settled once everyone has a plan.
    Returns that list's new length.
    """
    lane, way, link_index = sim.lanes[car.lane], car.way, car.link
    distance, speed = lane.length - car.position, car.planned
    at_line = distance < LINE_GAP + _AT_LINE and link_index >= 0 and car.ahead == NOBODY
    if car.speed < HALTING_SPEED and at_line and sim.signs[link_index] & RED and car.stop == car.last_stop:
        park(car)
        return yielding_count
    if speed < car.speed - car.brake:
        ahead = sim.cars[car.ahead]
        speed = follow_speed(car, car.leader_rear - car.position - car.min_gap, ahead, ahead.speed)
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
    run_up, line, line_gap, room_checked = distance, -1.0, 0.0, lane.roundabout
    yielded_last = False
    while link_index >= 0:
        link, sign = sim.links[link_index], sim.signs[link_index]
        if lane.internal:
            among_foes, stuck = FAR, False
            if sim.busy[lane.junction] & lane.conflict_bits:
                among_foes, stuck = speed_among_foes(sim, car, lane, distance)
                if yielded_last:  # foes inside also lengthen the time for which it needs the junction
                    sim.yielding[yielding_count - 1].inside_speed = among_foes
            if among_foes < speed and line >= 0.0:  # it can always drive up to the line before this lane
                among_foes = max(among_foes, _speed_to_line(car, line, line_gap))
            speed = min(speed, among_foes)
            stuck &= speed < HALTING_SPEED
            if sim.lanes[car.lane].internal and sim.lanes[car.lane].junction == lane.junction:
                keep_turn(sim, car, stuck or (line >= 0.0 and speed == 0.0))
            if stuck:
                car.reach = distance
                break
        if distance > stopping_distance(car, speed) + car.min_gap + LINE_GAP and not sign & ZIPPER:
            break
        line, line_gap = distance, LINE_GAP if sign & (MAJOR | RED | YELLOW) else POSITION_TOLERANCE
        yielded_last = looks_no_further = False
        if sign & (RED | YELLOW):
            waiting_speed, in_time = _speed_for_light(car, distance)
            if in_time or sign & RED:
                speed = _hold(sim, car, speed, waiting_speed, distance)
                break
        elif link.keep_clear and not (lane.internal or room_checked):
            room_checked = True
            if can_brake(car, distance - POSITION_TOLERANCE) and _lacks_room_beyond(sim, car):
                speed = _hold(sim, car, speed, _speed_to_line(car, distance, line_gap), distance)
                break
        if not (
            link.waits_inside or sign & YELLOW or sign & (MAJOR | ZIPPER) == MAJOR or _is_protected(sim, lane)
        ):
            waiting_speed = _speed_to_line(car, distance, line_gap)
            blind = distance > link.visibility and not (sign & ZIPPER or has_right_inside(sim, lane))
            if blind or (
                sign & (STOP_SIGN | ALL_WAY) and car.halted_for == 0.0 and car.stopped_for != link_index
            ):
                speed, car.held_at, looks_no_further = min(speed, waiting_speed), sim.world.step, True
            elif yielding_count < sim.world.car_count + SPARE_YIELDS:
                entry = sim.yielding[yielding_count]
                entry.slot, entry.link, entry.distance = car.slot, link_index, distance
                entry.speed, entry.wait_speed = speed, min(speed, waiting_speed)
                entry.arrival_speed = speed_at_link(sim, car, link, speed, run_up)
                entry.inside_speed, yielded_last = FAR, True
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
        if looks_no_further:
            car.planned = speed
            return yielding_count
        if sim.roads[link.next_lane].suitor != NOBODY:
            speed = min(speed, _speed_for_suitor(sim, car, link.next_lane, distance))
        distance, run_up = distance + lane.length, lane.length
    if link_index == DEAD_END:
        speed = _hold(sim, car, speed, stop_speed(car, distance), distance)
    car.planned = speed
    return yielding_count


@inlined
def _lacks_room_beyond(sim: Sim, car: Record) -> bool:
    blocked, later_link, distance = would_block(sim, car)
    if later_link >= 0:
        arrival_speed = min(car.planned + car.gain, limit_on(car, sim.lanes[sim.links[later_link].from_lane]))
        return blocker_at(sim, car, later_link, distance, car.planned, arrival_speed, FAR) != NOBODY
    return blocked


@inlined
def _is_protected(sim: Sim, lane: Record) -> bool:
    """Whether a turn that began on `lane` has a green arrow, and so does not wait inside."""
    return lane.internal and sim.signs[lane.entry_link] == GREEN | MAJOR


@inlined
def _speed_for_suitor(sim: Sim, car: Record, lane_index: int, to_start: float) -> float:
    """Hang back for someone who has waited long to change into a lane, which starts `to_start` ahead."""
    suitor = sim.cars[sim.roads[lane_index].suitor]
    if not suitor.wish or suitor.lane + suitor.wish != lane_index:
        sim.roads[lane_index].suitor = NOBODY
        return FAR
    if suitor.halted_for < HELP_TIME:
        return FAR
    gap = to_start + suitor.position - suitor.length - car.min_gap
    if suitor.position < suitor.length:  # its rear is in the junction, so wait before that
        own = sim.lanes[car.lane]
        gap = -1.0 if own.internal or car.lane == lane_index else own.length - car.position
    speed = stop_speed(car, gap) if gap > 0.0 else FAR
    return speed if speed >= car.speed - car.brake else FAR


@inlined
def _hold(sim: Sim, car: Record, speed: float, waiting_speed: float, distance: float) -> float:
    """It will stop at a line `distance` ahead, and claims nothing beyond."""
    car.reach = distance
    if waiting_speed < car.speed:
        car.held_at = sim.world.step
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
    return speed_to_stop_within(room_to_stop, brake, 1.0 / (brake * car.dt), 1.0), spare >= 0.0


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

"""Stay out of a junction that a queue beyond it would leave no room to clear."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.layout import MAJOR, NOBODY, RED, YELLOW, Record, Sim
from trafficenvs.engines.native.roads import overhang, room, room_ahead
from trafficenvs.engines.native.search import ROAD_LOOKAHEAD, step_along
from trafficenvs.jit import inlined, subroutine


@subroutine
def would_block(sim: Sim, car: Record) -> tuple[bool, int, float]:
    """Count the room beyond the junction ahead, up to the first place where traffic stands or is about to.

    Where the answer is no unless it must give way at a later link, that link and its distance follow.
    """
    lane, way, link_index = sim.lanes[car.lane], car.way, car.link
    lacking, distance = room(car) + room_ahead(sim, car), lane.length - car.position
    road_seen = junction_seen = 0.0
    while link_index >= 0:
        link, sign = sim.links[link_index], sim.signs[link_index]
        if road_seen > 0.0 and not lane.internal:
            if sign & (RED | YELLOW) or road_seen > max(
                ROAD_LOOKAHEAD * car.length, car.length + junction_seen
            ):
                return False, -1, 0.0
            if not (sign & MAJOR or link.waits_inside):
                return False, link_index, distance
        way, link_index = step_along(sim, car, way, link, lane)
        lane, road = sim.lanes[link.next_lane], sim.roads[link.next_lane]
        distance += lane.length
        if lane.internal and link.keep_clear:
            lacking += road.occupied
            junction_seen += lane.length
            continue
        other = sim.cars[road.last]
        while other.slot != NOBODY:
            if other.position - other.length >= lacking:
                return False, -1, 0.0
            if other.speed < HALTING_SPEED:
                return True, -1, 0.0
            lacking += room(other)
            other = sim.cars[other.ahead]
        reach = overhang(sim, road)
        if reach > 0.0 and sim.cars[road.leaver].speed < HALTING_SPEED:
            return lane.length - reach < lacking, -1, 0.0
        last = sim.cars[road.last if road.count or reach <= 0.0 else road.leaver]
        if last.slot != NOBODY or lane.length > car.length or lane.internal:
            lacking -= lane.length
        if lacking <= 0.0:
            return False, -1, 0.0
        if lane.internal:
            junction_seen += lane.length
        elif last.slot != NOBODY and _expects_to_wait(sim, last):
            return True, -1, 0.0
        else:
            road_seen += lane.length
    return False, -1, 0.0


@inlined
def _expects_to_wait(sim: Sim, car: Record) -> bool:
    """Whether it is braking for a line, crawling behind someone, or yet to see if it must give way."""
    lane = sim.lanes[car.lane]
    if lane.roundabout:
        return False
    if car.stopped or car.held_at >= sim.world.step - 1:
        return True
    if car.speed * car.dt < car.brake and car.intent < car.speed + car.gain:
        return car.link >= 0 and not sim.signs[car.link] & (RED | YELLOW)
    if car.link < 0 or lane.internal or sim.signs[car.link] & (MAJOR | RED):
        return False
    return sim.links[car.link].waits_inside or lane.length - car.position > sim.links[car.link].visibility

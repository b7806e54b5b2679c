"""Scheduled stops on the road, such as a bus's."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.krauss import stop_speed, stopping_distance
from trafficenvs.engines.native.layout import FAR, POSITION_TOLERANCE, Record, Sim
from trafficenvs.engines.native.roads import take_way
from trafficenvs.engines.native.search import step_along
from trafficenvs.engines.native.ways import rate_ways
from trafficenvs.jit import subroutine


@subroutine
def speed_for_stop(sim: Sim, car: Record) -> float:
    """Brake for the next stop, stand there for its time, and then plan for the one after."""
    stop, now = sim.stops[car.stop], sim.world.now
    if car.lane == stop.lane and car.position <= stop.end + POSITION_TOLERANCE:
        if not car.stopped and car.position >= stop.start - POSITION_TOLERANCE and car.speed <= HALTING_SPEED:
            car.stopped, car.counted = True, 0.0
            car.stop_until = max(now + stop.duration - car.dt, stop.until)
        if not car.stopped:
            return stop_speed(car, stop.end + 1e-3 - car.position)
        if now < car.stop_until:
            return 0.0
        car.stopped, car.counted = False, car.dt
        car.stop += 1
        rate_ways(sim, car)
        take_way(sim, car)
        return FAR
    lane, way, link_index = sim.lanes[car.lane], car.way, car.link
    distance = lane.length - car.position
    while link_index >= 0 and distance < stopping_distance(car, car.planned) + car.planned * car.dt:
        link = sim.links[link_index]
        if link.next_lane == stop.lane:
            return stop_speed(car, distance + stop.end)
        way, link_index = step_along(sim, car, way, link, lane)
        lane = sim.lanes[link.next_lane]
        distance += lane.length
    return FAR

"""Scheduled stops on the road, such as a bus's."""

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import stop_speed, stopping_distance
from trafficenvs.engines.native.lanes.order import POSITION_TOLERANCE, take_up_plan
from trafficenvs.engines.native.lanes.plans import follow_link, rate_plan
from trafficenvs.engines.native.records import NEVER, Sim, Vehicle
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.single import inlined, subroutine


@subroutine
def speed_for_stop(sim: Sim, car: Vehicle) -> float:
    """Brake for the next stop, stand there for its time, and then plan for the one after."""
    stop, world = sim.stops[car.stop], sim.world
    arrived = car.lane == stop.lane and abs(car.position - 0.5 * (stop.start + stop.end)) <= (
        0.5 * (stop.end - stop.start) + POSITION_TOLERANCE
    )
    if arrived and not car.at_stop and car.speed <= HALTING_SPEED:
        until = max(world.now + stop.duration - world.step_length, stop.until)
        car.stop_until = min(np.ceil((until - world.begin - CLOCK_TOLERANCE) / world.step_length), NEVER)
        car.at_stop, car.counted = True, 0.0
    if not car.at_stop:
        return stop_speed(car, _distance_to_stop(sim, car), world.dt)
    if world.step < car.stop_until:
        return 0.0
    car.stop += 1
    car.at_stop, car.counted, car.has_stop = False, 1.0, car.stop < car.last_stop
    rate_plan(sim, car)
    take_up_plan(sim, car)
    return stop_speed(car, _distance_to_stop(sim, car), world.dt) if car.has_stop else FAR


@inlined
def _distance_to_stop(sim: Sim, car: Vehicle) -> float:
    """To the stop's end, on whichever lane of its edge; FAR if that is too far ahead to matter yet."""
    stop, lane, index, row = sim.stops[car.stop], sim.lanes[car.lane], car.link, car.row
    edge, start = sim.lanes[stop.lane].edge, -float(car.position)
    horizon = stopping_distance(car, car.planned, sim.world.dt)
    while lane.edge != edge or start + stop.end < -POSITION_TOLERANCE:
        start += lane.length
        if index < 0 or start > horizon:
            return FAR
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, lane.internal)
        lane = sim.lanes[link.next_lane]
    return start + stop.end

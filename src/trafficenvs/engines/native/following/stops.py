"""Scheduled stops on the road, such as a bus's."""

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import speed_before_line, stopping_distance
from trafficenvs.engines.native.following.models import stop_speed
from trafficenvs.engines.native.junctions.lights import SIGNAL_GAP
from trafficenvs.engines.native.lanes.order import POSITION_TOLERANCE, take_up_plan
from trafficenvs.engines.native.lanes.plans import follow_link, rate_plan
from trafficenvs.engines.native.records import NEVER, Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.single import inlined, subroutine

_SHORT_OF_THE_END = 0.01  # m, so that rounding carries nobody off a lane whose end is their stop


@subroutine
def speed_for_stop(sim: Sim, car: Vehicle) -> float:
    """Brake for the next stop, or stand there."""
    return 0.0 if car.at_stop else _braking_speed(sim, car, car.position, car.planned)


@subroutine
def serve_stops(sim: Sim) -> None:
    """After the move: start and end stops, and take back the time that they alone have cost."""
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if not car.last_stop:
                continue
            if not car.at_stop:
                if car.has_stop and car.planned <= HALTING_SPEED and _is_at_stop(sim, car):
                    _start_stop(sim, car)
                else:
                    _excuse_time(sim, car)
            if car.at_stop and sim.world.step + 1 >= car.stop_until:
                car.stop_until = sim.world.step + 1
                end_stop(car)
                rate_plan(sim, car)
                take_up_plan(sim, car)


@inlined
def stops_on(sim: Sim, car: Vehicle, lane: int) -> bool:
    """Whether its next stop is on this lane's edge, in its present lap."""
    if not car.has_stop:
        return False
    stop = sim.stops[car.stop]
    return sim.lanes[stop.lane].edge == sim.lanes[lane].edge and car.route_index >= stop.lap_start


@inlined
def end_stop(car: Vehicle) -> None:
    car.stop += 1
    car.at_stop, car.counted, car.has_stop = False, 1.0, car.stop < car.last_stop


@inlined
def _is_at_stop(sim: Sim, car: Vehicle) -> bool:
    """On a stretch of lane its front is enough.

    At a platform it must be at the head, or wholly in, or half in behind another that is being served.
    """
    stop = sim.stops[car.stop]
    if (
        car.lane != stop.lane
        or car.route_index < stop.lap_start
        or car.position > stop.end + POSITION_TOLERANCE
    ):
        return False
    if car.position >= min(stop.end, sim.lanes[car.lane].length - SIGNAL_GAP) - POSITION_TOLERANCE:
        return True
    inside = (0.5 if sim.vehicles[car.ahead].at_stop else 1.0) if stop.at_platform else 0.0
    return car.position - inside * car.length >= stop.start


@inlined
def _start_stop(sim: Sim, car: Vehicle) -> None:
    """The step in which it came to rest is the stop's first."""
    stop, world = sim.stops[car.stop], sim.world
    until = stop.until + stop.drift * (sim.departures[car.trip].time - stop.since)
    until = max(world.now + stop.duration, until)
    car.stop_until = int(min(np.ceil((until - world.begin - CLOCK_TOLERANCE) * world.rate), NEVER))
    car.at_stop, car.counted = True, 0.0
    car.time_loss -= 1.0 - car.speed / car.limit
    car.waiting_time -= car.halted_for > 0.0
    car.halted_for = 0.0


@inlined
def _excuse_time(sim: Sim, car: Vehicle) -> None:
    """Time is lost against the speed of a vehicle that pulls away from its stops and brakes for them."""
    dt, best = sim.world.dt, car.limit
    if car.stop_until:
        best = min(best, car.accel * dt * (sim.world.step + 1 - car.stop_until))
    if car.has_stop:
        best = min(best, _braking_speed(sim, car, car.position - car.speed * dt, car.limit))
    if car.speed > 0.0 and best < car.limit:
        car.time_loss -= car.speed / max(best, car.speed) - car.speed / car.limit


@subroutine
def _braking_speed(sim: Sim, car: Vehicle, position: float, speed: float) -> float:
    """For the stop's end, on whichever lane of its edge; FAR if that does not yet matter at `speed`."""
    stop, lane, index, row = sim.stops[car.stop], sim.lanes[car.lane], car.link, car.row
    edge, start, route_index = sim.lanes[stop.lane].edge, -position, car.route_index
    horizon = stopping_distance(car, speed, sim.world.dt)
    while lane.edge != edge or start + stop.end < -POSITION_TOLERANCE or route_index < stop.lap_start:
        start += lane.length
        if index < 0 or start > horizon:
            return FAR
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, lane.internal)
        lane = sim.lanes[link.next_lane]
        route_index += not lane.internal
    return stop_speed(car, start + min(stop.end, lane.length - _SHORT_OF_THE_END), sim.world.dt)


@inlined
def position_before_stop(sim: Sim, car: Vehicle, lane: int, position: float) -> float:
    """A vehicle enters no further along than its first stop, or than the free end of its platform."""
    stop, last = sim.stops[car.stop], sim.vehicles[sim.lane_states[lane].last]
    if not stops_on(sim, car, lane):
        return position
    free = last.position - last.length - car.min_gap - _SHORT_OF_THE_END
    if stop.at_platform and last.at_stop and free - 0.5 * car.length >= stop.start:
        position = min(position, free)
    return min(position, stop.end)


@inlined
def entry_speed_for_stop(sim: Sim, car: Vehicle, lane: int) -> float:
    """The highest speed at which it can enter at its position, and still make a stop on that edge."""
    stop, dt = sim.stops[car.stop], sim.world.dt
    if not stops_on(sim, car, lane) or stop.end < car.position - POSITION_TOLERANCE:
        return FAR
    return speed_before_line(car, stop.end - car.position, dt)

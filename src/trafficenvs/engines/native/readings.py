"""What the kernels write into the engine's `io`: trips, events, lane counts and the list of vehicles."""

import math

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.lanes.order import hand_in_time
from trafficenvs.engines.native.records import Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.jit import Bundle, kernel
from trafficenvs.jit.single import inlined

_LANES_A_VEHICLE = 8  # up to which it is cheaper to clear every lane than to pick those in use


@inlined
def report_edge(sim: Sim, car: Vehicle) -> None:
    """Tell the task that a guided vehicle has entered an edge."""
    if car.guided and sim.event_counts[sim.index] < len(sim.events):
        event = sim.events[sim.event_counts[sim.index]]
        event.time, event.trip, event.route_index = sim.world.now, car.trip, car.route_index
        event.edge = sim.lanes[car.lane].edge
        sim.event_counts[sim.index] += 1


@inlined
def blank_trips(sim: Sim, time: float) -> None:
    """Make ready the rows of the trips that are due by `time`."""
    world = sim.world
    while world.blanked < sim.trip_count and sim.departures[world.blanked].time <= time:
        trip = sim.trips[world.blanked]
        trip.entered = trip.left = math.inf
        trip.time_loss = trip.waiting_time = trip.distance = 0.0
        trip.stops, trip.teleports, trip.discarded = 0, 0, False
        world.blanked += 1


@inlined
def record_trip(sim: Sim, car: Vehicle) -> None:
    trip, dt = sim.trips[car.trip], sim.world.step_length
    trip.time_loss, trip.waiting_time = car.time_loss * dt, car.waiting_time * dt
    trip.distance, trip.stops = car.driven + car.position, car.halts


@inlined
def tally(sim: Sim) -> None:
    """List the vehicles, and bring the lanes' counts and totals up to date.

    Of a large network, only the lanes that have or had vehicles are visited.
    """
    listed, dt, count = sim.listed, sim.world.dt, 0
    _clear_counts(sim)
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            row, lane, speed, count = listed[count], car.lane, car.speed, count + 1
            row.trip, row.type, row.lane = car.trip, car.type, lane
            row.position, row.speed, row.halted_for = car.position, speed, car.halted_for * dt
            row.waiting_time, row.time_loss = car.waiting_time * dt, car.time_loss * dt
            row.acceleration = car.speed_change / dt
            row.stops = car.halts if sim.world.counts_halts else 0.0
            if sim.watched[lane]:
                hand_in_time(sim, car)
                sim.lane_vehicles[lane] += 1
                sim.lane_halted[lane] += speed < HALTING_SPEED
    sim.vehicle_counts[sim.index] = count


@inlined
def _clear_counts(sim: Sim) -> None:
    listed = sim.vehicle_counts[sim.index]
    if len(sim.lanes) <= _LANES_A_VEHICLE * listed:
        for lane in range(len(sim.lanes)):
            sim.lane_vehicles[lane] = 0
        for lane in range(len(sim.lanes)):
            sim.lane_halted[lane] = 0
    else:
        for row in range(listed):
            lane = sim.listed[row].lane
            sim.lane_vehicles[lane] = sim.lane_halted[lane] = 0


@kernel
def record_running_trips(index: int, batch: Bundle) -> None:
    sim = batch[index]
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            record_trip(sim, car)

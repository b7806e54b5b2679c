"""What the kernels write into the engine's `io`: trips, events, lane counts and the list of vehicles."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.lanes.order import hand_in_time
from trafficenvs.engines.native.records import Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.jit import Bundle, inlined, kernel, subroutine


@inlined
def report_edge(sim: Sim, car: Vehicle) -> None:
    """Tell the task that a guided vehicle has entered an edge."""
    if car.guided and sim.event_counts[sim.index] < len(sim.events):
        event = sim.events[sim.event_counts[sim.index]]
        event.time, event.trip, event.route_index = sim.world.now, car.trip, car.route_index
        event.edge = sim.lanes[car.lane].edge
        sim.event_counts[sim.index] += 1


@inlined
def record_trip(sim: Sim, car: Vehicle) -> None:
    trip, dt = sim.trips[car.trip], sim.world.dt
    trip.time_loss, trip.waiting_time = car.time_loss * dt, car.waiting_time * dt
    trip.distance = car.driven + car.position


@subroutine
def tally_lanes(sim: Sim) -> None:
    """Bring the lanes' counts and totals up to date, visiting only the lanes that have or had vehicles."""
    for index in range(sim.world.tallied_count):
        sim.lane_vehicles[sim.tallied[index]] = sim.lane_halted[sim.tallied[index]] = 0
    count = 0
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            hand_in_time(sim, car)
            lane = sim.tallied[count] = car.lane
            count += sim.lane_vehicles[lane] == 0
            sim.lane_vehicles[lane] += 1
            sim.lane_halted[lane] += car.speed < HALTING_SPEED
    sim.world.tallied_count = count


@subroutine
def list_vehicles(sim: Sim) -> None:
    count, dt = 0, sim.world.dt
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            row, count = sim.listed[count], count + 1
            row.trip, row.type, row.lane = car.trip, car.type, car.lane
            row.position, row.speed, row.halted_for = car.position, car.speed, car.halted_for * dt
            row.waiting_time, row.time_loss = car.waiting_time * dt, car.time_loss * dt
    sim.vehicle_counts[sim.index] = count


@kernel
def read_vehicles(start: int, stop: int, batch: Bundle) -> None:
    for index in range(start, stop):
        list_vehicles(batch[index])


@kernel
def record_running_trips(index: int, batch: Bundle) -> None:
    sim = batch[index]
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            record_trip(sim, car)

"""Queue the vehicles that are due, and give each a slot, a driver and a route when its turn comes."""

import numpy as np

from trafficenvs.engines.native.chance import driver_seed, normal, uniform
from trafficenvs.engines.native.insertion import try_to_enter
from trafficenvs.engines.native.layout import FAR, NOBODY, Record, Sim
from trafficenvs.engines.native.lights import CLOCK_TOLERANCE
from trafficenvs.engines.native.router import find_route
from trafficenvs.engines.native.slots import lowest_free, take
from trafficenvs.engines.native.transfer import GONE
from trafficenvs.engines.native.ways import lay_ways
from trafficenvs.jit import inlined, subroutine
from trafficenvs.scenario.demand import FIRST, FREE, GIVEN, RANDOM

_FACTOR_DRAWS = 100  # after so many draws outside its bounds, a speed factor is clipped


@subroutine
def admit(sim: Sim) -> bool:
    """Let in whoever is due and has room. False if longer arrays are needed first; a new call carries on."""
    world = sim.world
    while world.due < sim.trip_count and sim.departures[world.due].time <= world.now + CLOCK_TOLERANCE:
        _enqueue(sim, world.due)
        world.due += 1
    while world.entry_cursor < world.entry_count:
        road = sim.roads[sim.entries[world.entry_cursor]]
        while road.queue_first:
            trip = road.queue_first - 1
            if road.staged == NOBODY:
                road.staged = _stage(sim, trip)
                if road.staged == NOBODY:
                    return False
            if not try_to_enter(sim, sim.cars[road.staged]):
                break
            road.staged, road.queue_first = NOBODY, 0 if trip + 1 == road.queue_last else sim.queue[trip]
        world.entry_cursor += 1
    waiting = 0
    for index in range(world.entry_count):
        sim.entries[waiting] = sim.entries[index]
        waiting += sim.roads[sim.entries[index]].queue_first > 0
    world.entry_count, world.entry_cursor = waiting, 0
    return True


@inlined
def _enqueue(sim: Sim, trip: int) -> None:
    """Vehicles that would enter on the same lanes wait in one queue, so a full lane holds up no other."""
    departure = sim.departures[trip]
    source, start = sim.sources[departure.source], sim.route_starts[departure.route]
    edge, side = sim.edges[sim.route_edges[start]], 0
    if source.lane_mode == GIVEN:
        side = min(source.lane, edge.lane_count - 1)
    elif source.lane_mode not in (FIRST, FREE, RANDOM) and start + 1 < sim.route_starts[departure.route + 1]:
        side = _first_lane_towards(sim, edge, sim.route_edges[start + 1])
    road = sim.roads[edge.first_lane + side]
    if road.queue_first:
        sim.queue[road.queue_last - 1] = trip + 1
    else:
        road.queue_first = trip + 1
        sim.entries[sim.world.entry_count] = edge.first_lane + side
        sim.world.entry_count += 1
    road.queue_last = trip + 1


@inlined
def _first_lane_towards(sim: Sim, edge: Record, next_edge: int) -> int:
    for side in range(edge.lane_count):
        lane = sim.lanes[edge.first_lane + side]
        for index in range(lane.first_link, lane.first_link + lane.link_count):
            if sim.links[index].to_edge == next_edge:
                return side
    return 0


@subroutine
def _stage(sim: Sim, trip: int) -> int:
    """Returns the vehicle's slot, or NOBODY if longer arrays are needed."""
    world, departure, slot = sim.world, sim.departures[trip], lowest_free(sim)
    if slot >= len(sim.active):
        world.wanted_cars = slot + 1
        return NOBODY
    car, source, random = sim.cars[slot], sim.sources[departure.source], world.random
    car.slot, car.trip, car.type = slot, trip, departure.type
    car.guided = len(sim.orders) > 0 and sim.orders[trip].edge_count > 0
    _make_driver(sim, car, source, sim.types[departure.type])
    route, start, stop = (
        sim.route_edges,
        sim.route_starts[departure.route],
        sim.route_starts[departure.route + 1],
    )
    if car.guided:
        order = sim.orders[trip]
        route, start, stop = sim.detours, order.first_edge, order.first_edge + order.edge_count
    elif source.routed and car.stop == car.last_stop:
        found = find_route(sim, car, route[start], route[stop - 1])
        if found < len(sim.path):
            route, start, stop = sim.path, found, len(sim.path)
    if not lay_ways(sim, car, route, start, stop):
        world.random = random  # so that results do not depend on how long the arrays were
        return NOBODY
    car.arrival = _arrival_position(world, source, sim.edges[route[stop - 1]].length)
    if len(sim.orders):
        sim.orders[trip].slot = slot
    take(sim, slot)
    return slot


@inlined
def _make_driver(sim: Sim, car: Record, source: Record, kind: Record) -> None:
    dt = car.dt = sim.world.dt
    car.length, car.min_gap, car.headway = kind.length, kind.min_gap, kind.tau / dt
    car.gain, car.brake, car.per_brake = kind.accel * dt, kind.decel * dt, 1.0 / (kind.decel * dt)
    car.per_slowing, car.counted, car.random = car.per_brake / dt, dt, driver_seed(sim.world)
    car.emergency_brake = max(kind.emergency_decel, kind.decel) * dt
    car.sigma = car.dawdle = kind.sigma
    car.factor = _speed_factor(sim.world, kind) if np.isnan(source.speed_factor) else source.speed_factor
    car.top_speed = min(kind.max_speed, kind.desired_max_speed * car.factor)
    car.stop, car.last_stop = max(source.first_stop, 0), max(source.first_stop, 0) + source.stop_count
    car.lane, car.way, car.route_index, car.wish, car.asked = GONE, 0, 0, 0, 0
    car.speed = car.cap = car.planned = car.acceleration = car.floor = 0.0
    car.pace = car.left_urge = car.right_urge = car.kerb_urge = car.kerb_appeal = 0.0
    car.advice = FAR
    car.stopped = car.blocked = False
    car.stopped_for, car.held_at = -1, -2


@inlined
def _speed_factor(world: Record, kind: Record) -> float:
    factor = kind.factor_mean
    if kind.factor_deviation > 0.0:
        for _ in range(_FACTOR_DRAWS):
            factor = kind.factor_mean + kind.factor_deviation * normal(world)
            if kind.factor_min <= factor <= kind.factor_max:
                break
        factor = min(max(factor, kind.factor_min), kind.factor_max)
    return max(factor, 0.01)


@inlined
def _arrival_position(world: Record, source: Record, length: float) -> float:
    if source.arrival_mode == GIVEN:
        return source.arrival_position + (length if source.arrival_position < 0.0 else 0.0)
    return uniform(world) * length if source.arrival_mode == RANDOM else FAR

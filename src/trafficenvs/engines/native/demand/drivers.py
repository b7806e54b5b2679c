"""Give a trip a slot, a driver and a lane plan when its turn to enter comes."""

import numpy as np

from trafficenvs.engines.native.demand.chance import draw, draw_normal
from trafficenvs.engines.native.demand.router import find_route
from trafficenvs.engines.native.lanes.plans import is_permitted, make_plan, rate_plan
from trafficenvs.engines.native.records import NOBODY, Numbers, Sim, Vehicle
from trafficenvs.engines.native.slots import lowest_free, take
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.interleaving import wipe
from trafficenvs.jit.mixing import stream
from trafficenvs.jit.single import inlined, subroutine
from trafficenvs.scenario.demand import CURRENT, GIVEN, RANDOM

_FACTOR_DRAWS = 100  # after so many draws outside its bounds, a speed factor is clipped
_LEAST_FACTOR = 0.01


@subroutine
def stage(sim: Sim, trip: int, first_edge: int) -> int:
    """Returns the vehicle's slot, or NOBODY if longer arrays are needed first.

    A trip from a district starts on `first_edge`, or for -1 wherever is quickest.
    """
    world, slot = sim.world, lowest_free(sim)
    if slot >= len(sim.mergers):
        world.wanted_slots = slot + 1
        return NOBODY
    # Each trip has a stream of its own, so it is the same driver whenever and however often it is staged.
    random, world.random = world.random, stream(world.seed, trip)
    car = _reset_slot(sim, slot, trip)
    fits = _choose_route(sim, car, first_edge)
    if fits:
        take(sim, car)
    world.random = random
    return slot if fits else NOBODY


@inlined
def _reset_slot(sim: Sim, slot: int, trip: int) -> Vehicle:
    """The one place where a slot forgets its last vehicle. Every field not named here starts at zero."""
    wipe(sim.vehicles, slot)
    car, departure = sim.vehicles[slot], sim.departures[trip]
    kind, source = sim.types[departure.type], sim.sources[departure.source]
    car.slot, car.trip, car.type = slot, trip, departure.type
    car.length, car.min_gap, car.tau, car.sigma = kind.length, kind.min_gap, kind.tau, kind.sigma
    car.accel, car.decel, car.leader_decel = kind.accel, kind.decel, kind.decel
    car.substeps, car.delta = kind.substeps, kind.delta
    car.factor, car.top_speed = _temperament(sim, trip)
    car.random = int(draw(sim.world) * 2.0**32)
    if source.stop_count:
        car.stop, car.last_stop = source.first_stop, source.first_stop + source.stop_count
        if source.position_mode == GIVEN:  # its plan must know of a stop that lies behind it at first
            car.lane = sim.edges[sim.route_edges[sim.route_starts[departure.route]]].first_lane
            car.position = source.position
    car.has_stop, car.stopped_for, car.counted, car.arrival = source.stop_count > 0, -1, 1.0, FAR
    return car


@subroutine
def desired_speed(sim: Sim, trip: int, limit: float) -> float:
    """The speed at which a trip's driver will drive where this is the limit, without staging it."""
    world = sim.world
    random, world.random = world.random, stream(world.seed, trip)
    factor, top_speed = _temperament(sim, trip)
    world.random = random
    return min(limit * factor, top_speed)


@inlined
def _temperament(sim: Sim, trip: int) -> tuple[float, float]:
    """The speed factor and the top speed. They are the first that is drawn from a trip's stream."""
    departure = sim.departures[trip]
    kind, source = sim.types[departure.type], sim.sources[departure.source]
    factor = source.speed_factor
    if np.isnan(factor):
        factor = _speed_factor(sim, departure.type)
        if source.speed_mode == GIVEN:
            factor = _suited_to_speed(sim, trip, factor)
    return factor, min(kind.max_speed, kind.desired_max_speed * factor)


@subroutine
def _speed_factor(sim: Sim, vehicle_type: int) -> float:
    kind = sim.types[vehicle_type]
    factor = kind.factor_mean
    if kind.factor_deviation > 0.0:
        for _ in range(_FACTOR_DRAWS):
            factor = kind.factor_mean + kind.factor_deviation * draw_normal(sim.world)
            if kind.factor_min <= factor <= kind.factor_max:
                break
        factor = min(max(factor, kind.factor_min), kind.factor_max)
    return max(factor, _LEAST_FACTOR)


@inlined
def _suited_to_speed(sim: Sim, trip: int, factor: float) -> float:
    """One whose factor is too low for its `departSpeed` draws once more, and then takes what it needs."""
    departure = sim.departures[trip]
    kind = sim.types[departure.type]
    source, edge = (
        sim.sources[departure.source],
        sim.edges[sim.route_edges[sim.route_starts[departure.route]]],
    )
    lane = sim.lanes[edge.first_lane + (source.lane if source.lane_mode == GIVEN else edge.lane_count - 1)]
    needed = source.speed / max(min(lane.speed, kind.desired_max_speed), _LEAST_FACTOR)
    if factor < needed and kind.factor_deviation > 0.0:
        factor = max(_speed_factor(sim, departure.type), needed)
    return factor


@inlined
def _choose_route(sim: Sim, car: Vehicle, first_edge: int) -> bool:
    """Point it at the first row of its plan. False if longer arrays are needed."""
    departure = sim.departures[car.trip]
    source = sim.sources[departure.source]
    route = sim.route_edges[sim.route_starts[departure.route] : sim.route_starts[departure.route + 1]]
    shared = (
        -1 if car.has_stop or len(sim.barred) else sim.plan_starts[sim.accesses[car.type], departure.route]
    )
    if len(sim.orders) and sim.orders[car.trip].edge_count:
        order = sim.orders[car.trip]
        route = sim.ordered_edges[order.first_edge : order.first_edge + order.edge_count]
        car.guided, shared = True, -1
    elif source.routed and (len(route) > 1 or max(source.origin, source.destination) >= 0):
        origin = route[0] if source.origin < 0 else source.origin if first_edge < 0 else first_edge
        start, end = _search(sim, car, origin, route[-1] if source.destination < 0 else source.destination)
        found = sim.path[start:end]
        if len(found) and not _are_equal(found, route):
            route, shared = found, -1
    _choose_arrival(sim, car, route[-1])
    if shared >= 0 and not car.arrival_lane:
        car.row = shared
    elif make_plan(sim, car, route):
        rate_plan(sim, car)
    else:
        return False
    return True


@inlined
def _search(sim: Sim, car: Vehicle, origin: int, destination: int) -> tuple[int, int]:
    """Where in `path` the route lies, without the districts at its ends; nowhere if there is none."""
    end = len(sim.path) - (sim.edges[destination].lane_count == 0)
    if origin == destination and sim.sources[sim.departures[car.trip].source].origin >= 0:
        sim.path[end - 1] = origin
        return end - 1, end
    return min(find_route(sim, car, origin, destination) + (sim.edges[origin].lane_count == 0), end), end


@inlined
def _choose_arrival(sim: Sim, car: Vehicle, last_edge: int) -> None:
    """A lane beyond the edge's last stands for the last, and one that it may not use for any."""
    source, edge = sim.sources[sim.departures[car.trip].source], sim.edges[last_edge]
    if source.arrival_mode == GIVEN:
        car.arrival = source.arrival_position + (edge.length if source.arrival_position < 0.0 else 0.0)
    elif source.arrival_mode == RANDOM:
        car.arrival = draw(sim.world) * edge.length
    mode, most = source.arrival_lane_mode, -FAR
    for index in range(0 if mode == CURRENT else edge.lane_count):
        merit = draw(sim.world) if mode == RANDOM else -index
        is_named = mode != GIVEN or index == min(source.arrival_lane, edge.lane_count - 1)
        if is_named and merit > most and is_permitted(sim, edge.first_lane + index, car.type):
            car.arrival_lane, most = index + 1, merit


@inlined
def _are_equal(first: Numbers, second: Numbers) -> bool:
    same = len(first) == len(second)
    for index in range(len(first) if same else 0):
        same &= first[index] == second[index]
    return same

"""Route a trip as it departs, on each edge's recent mean speed."""

import numpy as np

from trafficenvs.engines.native.lanes.plans import is_open
from trafficenvs.engines.native.records import NOBODY, Numbers, Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.jit import prefetch
from trafficenvs.jit.heap import pop, push
from trafficenvs.jit.single import inlined, narrow, subroutine

_SLOWEST = 1e-3  # m/s, so that a blocked edge's time is long rather than infinite
_GRAIN = 2.0**-16  # m/s: sums of its multiples are exact in 32 bits, so a sample comes off as it went on
_FEW_EDGES = 2048  # up to which a search fetches all their speeds at once


@subroutine
def sample_speeds(sim: Sim) -> None:
    """Replace the oldest sample. Only occupied lanes are logged, so an empty edge costs nothing.

    An edge's mean speed is over its vehicles, with each empty lane as one vehicle at the limit.
    """
    world, samples = sim.world, len(sim.slowdown_counts)
    column, count = world.samples % samples, 0
    for row in range(sim.slowdown_counts[column]):
        entry = sim.slowdowns[column, row]
        sim.slowed[entry.edge] -= entry.speed
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if car.ahead == NOBODY:
                entry, count = sim.slowdowns[column, count], count + 1
                entry.edge = sim.lanes[car.lane].edge
                entry.speed = np.rint(_slowdown(sim, car) / narrow(samples * _GRAIN)) * _GRAIN
                sim.slowed[entry.edge] += entry.speed
    sim.slowdown_counts[column] = count
    world.samples += 1
    world.next_sample += world.sample_interval


@inlined
def _slowdown(sim: Sim, car: Vehicle) -> float:
    """How far the lane that `car` leads pulls its edge's mean speed below the limit."""
    lane, weight, lost = sim.lanes[car.lane], 0, 0.0
    edge = sim.edges[lane.edge]
    for index in range(edge.lane_count):
        weight += max(sim.lane_states[edge.first_lane + index].count, 1)
    while car.slot != NOBODY:
        lost, car = lost + lane.speed - car.speed, sim.vehicles[car.behind]
    return lost / narrow(weight)


@inlined
def _seconds_on(sim: Sim, car: Vehicle, index: int) -> float:
    """An edge's length over the lowest of its recent mean speed, its limit and the driver's own speed."""
    edge = sim.edges[index]
    speed = min(edge.speed - max(sim.slowed[index], 0.0), edge.speed * car.factor, car.top_speed)
    return edge.length / max(speed, _SLOWEST)


@inlined
def find_route(sim: Sim, car: Vehicle, origin: int, destination: int) -> int:
    """The route through its source's waypoints is left at the end of `path`; returns its start.

    It is empty if a leg has no route, or it does not fit.
    """
    source, start = sim.sources[sim.departures[car.trip].source], len(sim.path) - 1
    sim.path[start] = destination
    if len(sim.slowed) <= _FEW_EDGES:
        prefetch(sim.slowed)
    for leg in range(source.waypoint_count, -1, -1):
        leg_origin = sim.waypoints[source.first_waypoint + leg - 1] if leg else origin
        start = find_leg(sim, car, leg_origin, start, len(sim.barred) > 0 and sim.world.routes_round, 0)
        if start < 0:
            return len(sim.path)
    return start


@subroutine
def find_leg(sim: Sim, car: Vehicle, origin: int, end: int, goes_round: bool, rerouters: int) -> int:
    """A*, bounded by the times at free flow, to the edge at `path[end]`. From that edge itself, a loop.

    If it `goes_round`, it avoids closed lanes, and the edges that these `rerouters` advise against.
    Returns where in `path` the leg starts, or -1 if there is none.
    """
    labels, frontier = sim.labels[sim.world.workspace], sim.frontiers[sim.world.workspace]
    destination, here, spent, size = sim.path[end], origin, 0.0, 0
    bounds, turn_starts = (
        sim.time_bounds[sim.edges[destination].bound_row],
        sim.turn_starts[sim.accesses[car.type]],
    )
    search = labels[-1].search = labels[-1].search + 2
    if origin != destination:
        labels[origin].search = search + 1
    while True:
        for index in range(turn_starts[here], turn_starts[here + 1]):
            turn = sim.turns[index]
            label = labels[turn.to_edge]
            if label.search > search or (
                goes_round and not _may_turn(sim, car, here, turn.to_edge, rerouters)
            ):
                continue
            cost = spent + turn.penalty + _seconds_on(sim, car, turn.to_edge)
            cost += _seconds_on(sim, car, max(turn.first_inside, 0)) * (turn.first_inside >= 0)
            cost += _seconds_on(sim, car, max(turn.second_inside, 0)) * (turn.second_inside >= 0)
            if label.search != search or cost < label.cost:
                label.cost, label.previous, label.search = cost, here, search
                size = push(frontier, size, cost + bounds[sim.edges[turn.to_edge].bound_column], turn.to_edge)
        while size and labels[frontier[0].edge].search != search:
            size = pop(frontier, size)
        if not size:
            return -1
        here = frontier[0].edge
        size, sim.world.work = pop(frontier, size), sim.world.work - 2
        if here == destination:
            return _trace_back(sim, labels, origin, end)
        spent, labels[here].search = labels[here].cost, search + 1


@subroutine
def _may_turn(sim: Sim, car: Vehicle, from_edge: int, to_edge: int, rerouters: int) -> bool:
    if not sim.notices[from_edge].closes | sim.notices[to_edge].closes:
        return True
    if sim.notices[to_edge].advises & rerouters:
        return False
    edge = sim.edges[from_edge]
    if edge.lane_count == 0 or sim.edges[to_edge].lane_count == 0:  # a district
        return True
    for index in range(edge.first_lane, edge.first_lane + edge.lane_count):
        lane = sim.lanes[index]
        for link in range(lane.first_link, lane.first_link + lane.link_count * is_open(sim, index, car.type)):
            target = sim.links[link].to_lane
            if sim.lanes[target].edge == to_edge and is_open(sim, target, car.type):
                return True
    return False


@inlined
def _trace_back(sim: Sim, labels: Numbers, origin: int, end: int) -> int:
    for start in range(end - 1, -1, -1):
        sim.path[start] = labels[sim.path[start + 1]].previous
        if sim.path[start] == origin:
            return start
    return -1

"""Route a trip as it departs, on each edge's mean speed over the last three minutes."""

from trafficenvs.engines.native.layout import NOBODY, Record, Sim
from trafficenvs.engines.native.ways import permits
from trafficenvs.jit import inlined, subroutine

SAMPLE_INTERVAL = 10.0
SAMPLES = 18


@subroutine
def sample_speeds(sim: Sim) -> None:
    """Replace the oldest sample. Only occupied lanes are logged, so an empty edge costs nothing.

    An edge's mean speed is over its vehicles, with each empty lane as one vehicle at the limit.
    """
    world = sim.world
    column = world.samples % SAMPLES
    for row in range(sim.slowdown_counts[column]):
        entry = sim.slowdowns[column, row]
        sim.slowed[entry.edge] -= entry.speed
    count = 0
    for rank in range(world.car_count):
        car = sim.cars[sim.active[rank]]
        if car.ahead != NOBODY:
            continue
        lane, entry = sim.lanes[car.lane], sim.slowdowns[column, count]
        weight, lost = 0, 0.0
        for side in range(lane.siblings):
            weight += max(sim.roads[car.lane - lane.index + side].count, 1)
        while car.slot != NOBODY:
            lost, car = lost + lane.speed - car.speed, sim.cars[car.behind]
        entry.edge, entry.speed = lane.edge, lost / (weight * SAMPLES)
        sim.slowed[entry.edge] += entry.speed
        count += 1
    sim.slowdown_counts[column] = count
    world.samples += 1
    world.next_sample += SAMPLE_INTERVAL


@subroutine
def find_route(sim: Sim, car: Record, origin: int, destination: int) -> int:
    """A* under the free-flow times. The route is left at the end of `path`; returns where it starts there."""
    labels, world, class_bit = sim.labels, sim.world, sim.types[car.type].class_bit
    bounds = sim.time_bounds[sim.bound_rows[destination]]
    slowness = 1.0 / car.factor, 1.0 / car.top_speed
    stretch = max(slowness[0], 1.0)
    world.search += 2  # a label of this search is open at `search`, and closed at one more
    labels[origin].cost, labels[origin].search = 0.0, world.search
    size = _push(sim, 0, 0.0, origin)
    while size:
        here = sim.frontier[0].item
        size = _pop(sim, size)
        if here == destination:
            start = len(sim.path) - 1
            sim.path[start] = here
            while here != origin:
                start, here = start - 1, labels[here].previous
                sim.path[start] = here
            return start
        if labels[here].search != world.search:
            continue
        labels[here].search += 1
        edge = sim.edges[here]
        for index in range(edge.first_turn, edge.first_turn + edge.turn_count):
            turn = sim.turns[index]
            label = labels[turn.to_edge]
            if label.search > world.search or not permits(turn.permissions, class_bit):
                continue
            cost = labels[here].cost + _edge_time(sim, turn.to_edge, 0.0, *slowness)
            if turn.first_inside >= 0:
                cost += _edge_time(sim, turn.first_inside, turn.penalty, *slowness)
            if turn.second_inside >= 0:
                cost += _edge_time(sim, turn.second_inside, turn.second_penalty, *slowness)
            if label.search != world.search or cost < label.cost:
                label.cost, label.previous, label.search = cost, here, world.search
                size = _push(
                    sim, size, cost + stretch * bounds[sim.bound_columns[turn.to_edge]], turn.to_edge
                )
    return len(sim.path)


@inlined
def _push(sim: Sim, size: int, key: float, item: int) -> int:
    heap, at = sim.frontier, size
    while at and heap[(at - 1) >> 1].key > key:
        parent = (at - 1) >> 1
        heap[at].key, heap[at].item, at = heap[parent].key, heap[parent].item, parent
    heap[at].key, heap[at].item = key, item
    return size + 1


@inlined
def _pop(sim: Sim, size: int) -> int:
    heap, at = sim.frontier, 0
    size -= 1
    key, item = heap[size].key, heap[size].item
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1].key < heap[child].key
        if heap[child].key >= key:
            break
        heap[at].key, heap[at].item, at = heap[child].key, heap[child].item, child
    heap[at].key, heap[at].item = key, item
    return size

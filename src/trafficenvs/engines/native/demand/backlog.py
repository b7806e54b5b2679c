"""Queue the vehicles that are due, and let them in, the earliest first, as they find room."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.demand.drivers import stage
from trafficenvs.engines.native.demand.entering import try_to_enter
from trafficenvs.engines.native.lanes.plans import is_open
from trafficenvs.engines.native.records import FINISHED, NEEDS_ROOM, NOBODY, UNFINISHED, Queue, Sim
from trafficenvs.engines.native.tables.records import DEAD_END
from trafficenvs.jit.single import inlined, subroutine
from trafficenvs.scenario.demand import BEST, BEST_PROB, FIRST, FREE, GIVEN, RANDOM


@subroutine
def admit(sim: Sim) -> int:
    """Let in whoever is due and has room. Unless it returns FINISHED, a new call carries on."""
    world = sim.world
    while world.due < sim.trip_count and sim.departures[world.due].time <= world.now + CLOCK_TOLERANCE:
        if world.work <= 0:
            return UNFINISHED
        if not _enqueue(sim, world.due):
            return NEEDS_ROOM
        world.due += 1
    while world.queue_cursor < world.queue_count:
        queue = sim.queues[world.queue_cursor]
        if queue.staged == NOBODY:
            if world.work <= 0:
                return UNFINISHED
            queue.staged = stage(sim, queue.first)
            if queue.staged == NOBODY:
                return NEEDS_ROOM
        if try_to_enter(sim, sim.vehicles[queue.staged], queue.count):
            _dequeue(sim, world.queue_cursor)
        else:
            world.queue_cursor += 1
    world.queue_cursor = 0
    return FINISHED


@inlined
def _enqueue(sim: Sim, trip: int) -> bool:
    """Vehicles with the same choice of lanes wait in one queue, so that a full lane holds up no other."""
    world = sim.world
    edge = sim.route_edges[sim.route_starts[sim.departures[trip].route]]
    lanes = _lanes_wanted(sim, trip, edge)
    world.work -= 1 + (world.queue_count >> 4)
    for index in range(world.queue_count):
        queue = sim.queues[index]
        if queue.edge == edge and queue.lanes == lanes:
            sim.next_in_queue[queue.last] = trip
            queue.last, queue.count = trip, queue.count + 1
            return True
    if world.queue_count == len(sim.queues):
        world.wanted_slots = world.queue_count + 1
        return False
    queue = sim.queues[world.queue_count]
    queue.edge, queue.lanes, queue.staged = edge, lanes, NOBODY
    queue.first, queue.last, queue.count = trip, trip, 1
    world.queue_count += 1
    return True


@inlined
def _lanes_wanted(sim: Sim, trip: int, edge: int) -> int:
    departure = sim.departures[trip]
    source, plan = (
        sim.sources[departure.source],
        sim.plan_starts[sim.accesses[departure.type], departure.route],
    )
    if source.lane_mode == GIVEN:
        return 1 << min(source.lane, sim.edges[edge].lane_count - 1)
    lanes = 0
    for index in range(sim.edges[edge].lane_count):
        wanted = is_open(sim, sim.edges[edge].first_lane + index, departure.type)
        if plan >= 0 and source.lane_mode not in (FIRST, FREE, RANDOM):
            row = sim.plans[plan + index]
            wanted &= row.changes == 0 if source.lane_mode in (BEST, BEST_PROB) else row.link != DEAD_END
        lanes |= wanted << index
    return lanes & -lanes if source.lane_mode == FIRST else lanes


@inlined
def _dequeue(sim: Sim, index: int) -> None:
    """Take away a queue's first vehicle, and keep the queues in the order of their first trips."""
    world, queue = sim.world, sim.queues[index]
    sim.admitted[sim.admitted_counts[sim.index]] = queue.first
    sim.admitted_counts[sim.index] += 1
    queue.staged, queue.count = NOBODY, queue.count - 1
    queue.first = sim.next_in_queue[queue.first] if queue.count else sim.trip_count
    while index + 1 < world.queue_count and sim.queues[index + 1].first < sim.queues[index].first:
        _swap(sim.queues[index], sim.queues[index + 1])
        index += 1
    world.queue_count -= sim.queues[index].count == 0
    world.work -= 1 + (world.queue_count >> 2)


@inlined
def _swap(one: Queue, other: Queue) -> None:
    one.lanes, other.lanes, one.edge, other.edge = other.lanes, one.lanes, other.edge, one.edge
    one.first, other.first, one.last, other.last = other.first, one.first, other.last, one.last
    one.count, other.count, one.staged, other.staged = other.count, one.count, other.staged, one.staged

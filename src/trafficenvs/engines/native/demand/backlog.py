"""Queue the vehicles that are due, and let them in, the earliest first, as they find room."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.demand.drivers import desired_speed, stage
from trafficenvs.engines.native.demand.entering import SAME_SPEED, try_to_enter
from trafficenvs.engines.native.lanes.order import limit_on, room_of
from trafficenvs.engines.native.lanes.plans import is_open, plan_row
from trafficenvs.engines.native.records import FINISHED, NEEDS_ROOM, NOBODY, UNFINISHED, Queue, Sim, Vehicle
from trafficenvs.engines.native.slots import release
from trafficenvs.engines.native.tables.records import DEAD_END, FAR
from trafficenvs.jit.single import inlined, subroutine
from trafficenvs.scenario.demand import BEST, BEST_PROB, FIRST, FREE, GIVEN, RANDOM

_MOST_PASSED = 32  # waiting vehicles among which a faster one is sought: a bound on the search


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
            queue.staged = stage(sim, queue.first, queue.edge)
            if queue.staged == NOBODY:
                return NEEDS_ROOM
        if try_to_enter(sim, sim.vehicles[queue.staged], queue.count):
            _dequeue(sim, world.queue_cursor)
        elif queue.count == 1 or queue.lanes & (queue.lanes - 1) == 0 or not _let_faster_pass(sim, queue):
            world.queue_cursor += 1
    world.queue_cursor = 0
    return FINISHED


@subroutine
def _let_faster_pass(sim: Sim, queue: Queue) -> bool:
    """If the first is too slow for a lane that has room, put one who is fast enough before it."""
    car, edge = sim.vehicles[queue.staged], sim.edges[queue.edge]
    if car.guided or sim.sources[sim.departures[car.trip].source].lane_mode != BEST_PROB:
        return False
    needed, most, has_room = 0.0, -FAR, False
    for index in range(edge.lane_count):
        state = sim.lane_states[edge.first_lane + index]
        last = sim.vehicles[state.last]
        if queue.lanes >> index & 1:
            has_room = last.position > most and last.position - last.length > room_of(car)
            has_room &= state.refused_in <= sim.world.step
            if has_room:
                break
            needed, most = max(needed, last.limit - SAME_SPEED), max(most, last.position)
    lane, before = sim.lanes[edge.first_lane], queue.first
    if not has_room or limit_on(car, lane) >= needed - SAME_SPEED:
        return False
    for _ in range(min(queue.count - 1, _MOST_PASSED)):
        trip = sim.next_in_queue[before]
        if desired_speed(sim, trip, lane.speed) >= needed:
            sim.next_in_queue[before], sim.next_in_queue[trip] = sim.next_in_queue[trip], queue.first
            queue.first, queue.last = trip, before if trip == queue.last else queue.last
            queue.staged = NOBODY
            release(sim, car)
            return True
        before = trip
    return False


@inlined
def _enqueue(sim: Sim, trip: int) -> bool:
    """Vehicles with the same choice of lanes wait in one queue, so that a full lane holds up no other.

    Where that choice depends on the route, the trip is staged to find it. Only a queue's first stays staged.
    """
    world, departure, slot = sim.world, sim.departures[trip], NOBODY
    if world.queue_count == len(sim.queues):
        world.wanted_slots = world.queue_count + 1
        return False
    edge, source = int(sim.route_edges[sim.route_starts[departure.route]]), sim.sources[departure.source]
    by_route = source.lane_mode not in (GIVEN, FIRST, FREE, RANDOM)
    if source.origin >= 0 or (by_route and sim.edges[edge].lane_count > 1):
        slot = stage(sim, trip, -1)
        if slot == NOBODY:
            return False
        edge = int(sim.lanes[plan_row(sim, sim.vehicles[slot], sim.vehicles[slot].row).lane].edge)
    lanes = _lanes_wanted(sim, trip, edge, sim.vehicles[slot if by_route else NOBODY])
    world.work -= 1 + (world.queue_count >> 4)
    for index in range(world.queue_count):
        queue = sim.queues[index]
        if queue.edge == edge and queue.lanes == lanes:
            sim.next_in_queue[queue.last] = trip
            queue.last, queue.count = trip, queue.count + 1
            if slot != NOBODY:
                release(sim, sim.vehicles[slot])
            return True
    queue = sim.queues[world.queue_count]
    queue.edge, queue.lanes, queue.staged = edge, lanes, slot
    queue.first, queue.last, queue.count = trip, trip, 1
    world.queue_count += 1
    return True


@inlined
def _lanes_wanted(sim: Sim, trip: int, edge: int, car: Vehicle) -> int:
    """As bits. `car` is the trip's vehicle, or NOBODY if its route does not matter."""
    departure = sim.departures[trip]
    source = sim.sources[departure.source]
    if source.lane_mode == GIVEN:
        return 1 << min(source.lane, sim.edges[edge].lane_count - 1)
    lanes = 0
    for index in range(sim.edges[edge].lane_count):
        wanted = is_open(sim, sim.edges[edge].first_lane + index, departure.type)
        if car.slot != NOBODY:
            row = plan_row(sim, car, car.row + index)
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

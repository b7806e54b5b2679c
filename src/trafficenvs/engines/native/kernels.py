"""What Python calls: reset, advance, read and guide a range of worlds."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.approach import approach
from trafficenvs.engines.native.backlog import admit
from trafficenvs.engines.native.following import follow_leaders, move
from trafficenvs.engines.native.lane_change import look_around
from trafficenvs.engines.native.layout import EQUAL, FAR, FINISHED, NEEDS_ROOM, Sim
from trafficenvs.engines.native.lights import CLOCK_TOLERANCE, read_detectors, update_lights
from trafficenvs.engines.native.right_of_way import break_deadlock, give_way
from trafficenvs.engines.native.roads import hand_in_seconds
from trafficenvs.engines.native.router import sample_speeds
from trafficenvs.engines.native.transfer import ROADS_A_STEP, record_trip, settle
from trafficenvs.jit import Bundle, inlined, kernel, prefetch

_CACHED_BLOCKS = 96  # of cars: about what a second-level cache holds


@kernel
def advance(start: int, stop: int, batch: Bundle, resuming: bool, listing: bool) -> int:
    """Run each world to its `until`. After NEEDS_ROOM, lengthen the arrays and call again, `resuming`.

    `listing` also does the work of `read_vehicles`, while each world is still in the cache.
    """
    status = FINISHED
    for index in range(start, stop):
        sim = batch[index]
        if not resuming:
            sim.event_counts[index] = 0
        if sim.world.now < sim.until - CLOCK_TOLERANCE:
            _warm(sim)
            if not _run(sim):
                status = NEEDS_ROOM
            _tally_lanes(sim)
            sim.times[index] = sim.world.now
        if listing:
            _list_vehicles(sim)
    return status


@inlined
def _warm(sim: Sim) -> None:
    """Other worlds have pushed this one out of the cache, and its linked lists would miss one by one."""
    if sim.world.block_count <= _CACHED_BLOCKS:
        for block in range(sim.world.block_count):
            prefetch(sim.cars[block, 0])
        for rank in range(sim.world.car_count):
            car = sim.cars[sim.active[rank]]
            prefetch(sim.roads[car.lane])
            prefetch(sim.ways[car.slot, car.way])


@inlined
def _run(sim: Sim) -> bool:
    world = sim.world
    world.next_light_change = -FAR  # the task may have written a new timeline
    while world.now < sim.until - CLOCK_TOLERANCE:
        if world.guiding:
            events = sim.event_counts[sim.index] + world.guided_count * ROADS_A_STEP + len(sim.active)
            if events > len(sim.events):
                world.wanted_events = events
                return False
        if not world.inserting:
            _drive(sim)
        world.inserting = not admit(sim)
        if world.inserting:
            return False
        if len(sim.detectors):
            read_detectors(sim)
        if world.now >= world.next_sample:
            sample_speeds(sim)
        follow_leaders(sim)
        world.step += 1
        world.now = world.begin + world.step * world.dt
    return True


@inlined
def _drive(sim: Sim) -> None:
    """One step for those on the road: plan, give way, move, pass on, change lanes."""
    cars, world = sim.cars, sim.world
    if world.now + CLOCK_TOLERANCE >= world.next_light_change:
        update_lights(sim)
    yielding = 0
    for index in range(world.alert_count):
        yielding = approach(sim, cars[sim.alerted[index]], yielding)
    for index in range(yielding):
        entry = sim.yielding[index]
        if sim.signs[entry.link] & EQUAL and cars[entry.slot].halted_for > 0.0:
            break_deadlock(sim, entry)
    for index in range(yielding):
        give_way(sim, sim.yielding[index])
    crossing, looking = move(sim)
    for index in range(crossing):
        settle(sim, cars[sim.crossing[index]])
    for index in range(looking):
        car = cars[sim.looking[index]]
        if world.now >= min(car.next_look, car.next_glance):
            look_around(sim, car)
    for index in range(crossing):  # those who have just entered a road look at once
        car = cars[sim.crossing[index]]
        if world.now >= car.next_look and car.last_look < world.now:
            look_around(sim, car)


@inlined
def _tally_lanes(sim: Sim) -> None:
    """Count the vehicles on each lane, visiting only the lanes that have or had some."""
    for rank in range(sim.world.tallied_count):
        sim.lane_vehicles[sim.tallied[rank]] = sim.lane_halted[sim.tallied[rank]] = 0
    for rank in range(sim.world.car_count):
        car = sim.cars[sim.active[rank]]
        lane = sim.tallied[rank] = car.lane
        hand_in_seconds(sim, car)
        sim.lane_vehicles[lane] += 1
        sim.lane_halted[lane] += car.speed < HALTING_SPEED
    sim.world.tallied_count = sim.world.car_count


@kernel
def read_vehicles(start: int, stop: int, batch: Bundle) -> None:
    for index in range(start, stop):
        _list_vehicles(batch[index])


@inlined
def _list_vehicles(sim: Sim) -> None:
    sim.vehicle_counts[sim.index] = sim.world.car_count
    for rank in range(sim.world.car_count):
        car, row = sim.cars[sim.active[rank]], sim.vehicles[rank]
        row.trip, row.type, row.lane = car.trip, car.type, car.lane
        row.position, row.speed, row.halted_for = car.position, car.speed, car.halted_for
        row.waiting_time, row.time_loss = car.waiting_time, car.time_loss


@kernel
def record_running_trips(index: int, batch: Bundle) -> None:
    sim = batch[index]
    for rank in range(sim.world.car_count):
        record_trip(sim, sim.cars[sim.active[rank]])

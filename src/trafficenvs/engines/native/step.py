"""A step of one world, and the kernel that runs a range of worlds."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.demand.backlog import admit
from trafficenvs.engines.native.demand.router import sample_speeds
from trafficenvs.engines.native.emitting import emit
from trafficenvs.engines.native.following.look_ahead import is_still_stuck, look_ahead
from trafficenvs.engines.native.following.passes import follow_leaders, move
from trafficenvs.engines.native.junctions.detectors import read_detectors
from trafficenvs.engines.native.junctions.lights import update_lights
from trafficenvs.engines.native.lanes.choice import consider_lanes
from trafficenvs.engines.native.lanes.courtesy import open_gaps
from trafficenvs.engines.native.lanes.transfer import transfer
from trafficenvs.engines.native.readings import list_vehicles, tally_lanes
from trafficenvs.engines.native.records import BAD_LIGHT, BAD_UNTIL, FINISHED, NEEDS_ROOM, UNFINISHED, Sim
from trafficenvs.engines.native.slots import WORD_BITS, first_of, word_count
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit import Bundle, inlined, kernel, prefetch
from trafficenvs.jit.interleaving import BLOCK

_WORK_A_CALL = 1_000_000  # vehicle-steps: some hundredths of a second, after which Python can see Ctrl-C
_CACHED_BLOCKS = 128  # of vehicles: about half of what a second-level cache holds
_LAST_STEP = 2**30 - 1  # tickets count half steps in 32 bits


@kernel
def advance(start: int, stop: int, batch: Bundle, resuming: bool, listing: bool) -> int:
    """Run each world to its `until`. After UNFINISHED or NEEDS_ROOM, call again, `resuming`.

    `listing` also does the work of `read_vehicles`, while each world is still in the cache.
    """
    status, work = FINISHED, _WORK_A_CALL
    for index in range(start, stop):
        sim = batch[index]
        world = sim.world
        if not resuming:
            sim.event_counts[index], world.finished = 0, False
            world.next_light_change = -FAR  # the task may have written a new timeline
        if world.finished:
            continue
        world.work, outcome = work, FINISHED
        if not sim.until <= world.begin + _LAST_STEP * world.dt:
            outcome = BAD_UNTIL
        elif world.now < sim.until - CLOCK_TOLERANCE:
            outcome = _run(sim) if work > 0 else UNFINISHED
        if outcome == FINISHED and listing:
            list_vehicles(sim)
        status, work, world.finished = max(status, outcome), world.work, outcome == FINISHED
    return status


@inlined
def _run(sim: Sim) -> int:
    world = sim.world
    if world.block_count <= _CACHED_BLOCKS:  # other worlds have pushed this one out of the cache
        for block in range(world.block_count):
            prefetch(sim.vehicles[block * BLOCK])
    while world.now < sim.until - CLOCK_TOLERANCE:
        if world.work <= 0:
            return UNFINISHED
        if len(sim.orders) and not _has_room_for_events(sim):
            return NEEDS_ROOM
        if not world.admitting:
            if world.now + CLOCK_TOLERANCE >= world.next_light_change and not update_lights(sim):
                return BAD_LIGHT
            plan_speeds(sim)
            drive(sim)
            change_lanes(sim)
        outcome = admit(sim)
        world.admitting = outcome != FINISHED
        if world.admitting:
            return outcome
        finish_step(sim)
    tally_lanes(sim)
    sim.times[sim.index] = world.now
    return FINISHED


@inlined
def plan_speeds(sim: Sim) -> None:
    follow_leaders(sim)
    for word in range(word_count(sim)):
        bits = sim.alerted[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if is_still_stuck(sim, car):
                car.planned = 0.0
            else:
                look_ahead(sim, car)
    if sim.world.merger_count:
        open_gaps(sim)


@inlined
def drive(sim: Sim) -> None:
    move(sim)
    if len(sim.emitted):
        emit(sim)
    for word in range(word_count(sim)):
        bits = sim.crossing[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            transfer(sim, car)


@inlined
def change_lanes(sim: Sim) -> None:
    for word in range(word_count(sim)):
        while sim.looking[word] & sim.on_road[word]:  # one who swaps lanes takes another out of the set
            bits = sim.looking[word] & sim.on_road[word]
            car, sim.looking[word] = first_of(sim, word, bits), bits & (bits - 1)
            if not sim.lanes[car.lane].internal:
                consider_lanes(sim, car)


@inlined
def finish_step(sim: Sim) -> None:
    world = sim.world
    if len(sim.detectors):
        read_detectors(sim)
    if world.now >= world.next_sample:
        sample_speeds(sim)
    world.work -= BLOCK * (world.block_count + 1) + len(sim.lights) + len(sim.detectors)
    world.step += 1
    world.now = world.begin + world.step * world.dt


@inlined
def _has_room_for_events(sim: Sim) -> bool:
    world = sim.world
    events = (
        sim.event_counts[sim.index] + world.guided_count * world.edges_a_step + len(sim.taken) * WORD_BITS
    )
    world.wanted_events = events
    return events <= len(sim.events)

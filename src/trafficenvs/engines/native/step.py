"""A step of one world, and the kernel that runs a range of worlds."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.demand.backlog import admit
from trafficenvs.engines.native.demand.diversions import heed_incidents
from trafficenvs.engines.native.demand.router import sample_speeds
from trafficenvs.engines.native.emitting import emit
from trafficenvs.engines.native.following.look_ahead import is_still_stuck, look_ahead
from trafficenvs.engines.native.following.passes import count_halts, follow_by_idm, follow_leaders, move
from trafficenvs.engines.native.following.stops import serve_stops
from trafficenvs.engines.native.junctions.detectors import read_detectors
from trafficenvs.engines.native.junctions.lights import update_lights
from trafficenvs.engines.native.junctions.right_of_way import give_way
from trafficenvs.engines.native.lanes.choice import consider_lanes
from trafficenvs.engines.native.lanes.courtesy import open_gaps
from trafficenvs.engines.native.lanes.teleports import teleport
from trafficenvs.engines.native.lanes.transfer import transfer
from trafficenvs.engines.native.readings import blank_trips, tally
from trafficenvs.engines.native.records import BAD_LIGHT, BAD_UNTIL, FINISHED, NEEDS_ROOM, UNFINISHED, Sim
from trafficenvs.engines.native.slots import WORD_BITS, first_of, word_count
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.engines.native.walking.crossings import yield_to_walkers
from trafficenvs.engines.native.walking.records import Crowd
from trafficenvs.engines.native.walking.shared_lanes import stay_behind_walkers
from trafficenvs.engines.native.walking.walkers import count_waiting, walk
from trafficenvs.engines.native.warming import warm, warm_headers
from trafficenvs.jit import Bundle, kernel, prefetch
from trafficenvs.jit.interleaving import BLOCK
from trafficenvs.jit.single import inlined, subroutine

_WORK_A_CALL = 1_000_000  # vehicle-steps: some hundredths of a second, after which Python can see Ctrl-C
_LAST_STEP = 2**30 - 1  # tickets count half steps in 32 bits


@kernel
def advance(start: int, stop: int, batch: Bundle, crowds: Bundle, resuming: bool) -> int:
    """Run each world to its `until`. After UNFINISHED or NEEDS_ROOM, call again, `resuming`.

    A world stays UNFINISHED at its `next_incident`, until Python has made that change.
    """
    status, work = FINISHED, _WORK_A_CALL
    for index in range(start, stop):
        sim = batch[index]
        world = sim.world
        if not resuming:
            sim.event_counts[index] = 0
            world.next_light_change = -FAR  # the task may have written a new timeline
        if not sim.until <= world.begin + _LAST_STEP * world.step_length:
            return BAD_UNTIL
        blank_trips(sim, max(sim.until, world.now) + 2.0 * world.step_length)
        if world.now >= sim.until - CLOCK_TOLERANCE:
            continue
        world.work, world.workspace = work, start
        outcome = FINISHED if work > 0 else UNFINISHED
        if work > 0 and stop - start > 1:
            prefetch(batch[min(index + 2, stop - 1)])
            warm_headers(batch[min(index + 1, stop - 1)])
            warm(sim)
        while outcome == FINISHED and world.now < sim.until - CLOCK_TOLERANCE:
            outcome = _open_step(sim)
            if outcome == FINISHED and not world.admitting:
                if world.has_walkers:
                    walk(sim, crowds[index])
                plan_speeds(sim, crowds[index])
                drive(sim)
                change_lanes(sim)
            if outcome == FINISHED:
                outcome = admit(sim)
                world.admitting = outcome != FINISHED
            if outcome == FINISHED:
                finish_step(sim)
        if outcome == FINISHED:
            tally(sim)
            if world.has_walkers:
                count_waiting(crowds[index])
            sim.times[index] = world.now
        status, work = max(status, outcome), world.work
    return status


@inlined
def _open_step(sim: Sim) -> int:
    """FINISHED if the step can go ahead, with its lights shown."""
    world = sim.world
    if world.work <= 0 or world.now + CLOCK_TOLERANCE >= world.next_incident:
        return UNFINISHED
    if (world.roads_changed or len(sim.notices)) and not world.admitting and not heed_incidents(sim):
        return NEEDS_ROOM
    if len(sim.orders) and not _has_room_for_events(sim):
        return NEEDS_ROOM
    if not world.admitting and world.now + CLOCK_TOLERANCE >= world.next_light_change:
        return FINISHED if update_lights(sim) else BAD_LIGHT
    return FINISHED


@subroutine
def plan_speeds(sim: Sim, crowd: Crowd) -> None:
    follow_leaders(sim)
    if sim.world.has_idm:
        follow_by_idm(sim)
    for word in range(word_count(sim)):
        bits = sim.alerted[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if is_still_stuck(sim, car):
                car.planned = 0.0
            else:
                look_ahead(sim, car)
    if sim.world.has_walkers and crowd.tally.has_marks:
        yield_to_walkers(sim, crowd)
    if sim.world.has_walkers and crowd.tally.sharing:
        stay_behind_walkers(sim, crowd)
    if sim.world.yielder_count:
        give_way(sim)
    if sim.world.merger_count:
        open_gaps(sim)


@subroutine
def drive(sim: Sim) -> None:
    move(sim)
    if len(sim.stops):
        serve_stops(sim)
    if len(sim.emitted):
        emit(sim)
    for word in range(word_count(sim)):
        bits = sim.crossing[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            transfer(sim, car)
    if sim.world.counts_halts:
        count_halts(sim)
    if sim.world.teleport_after < FAR:
        teleport(sim)


@subroutine
def change_lanes(sim: Sim) -> None:
    for word in range(word_count(sim)):
        while sim.looking[word] & sim.on_road[word]:  # one who swaps lanes takes another out of the set
            bits = sim.looking[word] & sim.on_road[word]
            car, sim.looking[word] = first_of(sim, word, bits), bits & (bits - 1)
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
    world.now = world.begin + world.step * world.step_length


@inlined
def _has_room_for_events(sim: Sim) -> bool:
    world = sim.world
    events = (
        sim.event_counts[sim.index] + world.guided_count * world.edges_a_step + len(sim.taken) * WORD_BITS
    )
    world.wanted_events = events
    return events <= len(sim.events)

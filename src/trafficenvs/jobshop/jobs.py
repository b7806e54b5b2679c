"""A job's way through the shop: release, queue, machine, and out.

A static instance keeps job n in slot n. Random jobs reuse the slots of finished ones, so memory follows
the jobs in the shop and not the length of the episode.
"""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE
from trafficenvs.jobshop.accounts import close_account, open_account
from trafficenvs.jobshop.draws import draw_job, exponential
from trafficenvs.jobshop.queues import alternative, dequeue, enqueue, setup_time
from trafficenvs.jobshop.records import DONE, NONE, OUTSIDE, RUNNING
from trafficenvs.jobshop.rows import give_free_row, has_free_row, return_row


@inlined
def load_operation(shop: Any, job: Any) -> None:
    fastest = alternative(shop, job.first + job.step, 0)
    job.machine, job.duration, job.work = fastest.machine, fastest.duration, fastest.work
    job.alternatives, job.family = fastest.count, fastest.family


@subroutine
def plan_arrival(shop: Any) -> None:
    settings, state = shop.settings, shop.state
    if state.released == state.jobs:
        state.next_arrival = np.inf
    elif settings.static:
        state.next_arrival = shop.jobs[state.upcoming].release
    else:
        state.arrival_random += STRIDE
        state.next_arrival += exponential(state.arrival_random, settings.mean_gap)


@subroutine
def fill_slot(shop: Any, slot: int, number: int) -> None:
    """Put a random job, released now, in a slot."""
    job = shop.jobs[slot]
    job.running, job.number, job.step, job.first = 0, number, 0, slot * shop.settings.most_operations
    draw_job(shop, job)
    load_operation(shop, job)
    job.release, job.due = shop.state.now, shop.state.now + shop.settings.due_factor * job.work


@subroutine
def release(shop: Any) -> None:
    """Let the next job in. The caller has made sure of a free slot."""
    settings, state = shop.settings, shop.state
    if settings.static:
        slot = state.upcoming
        state.upcoming = shop.jobs[slot].next
    else:
        slot = _take_slot(shop)
        fill_slot(shop, slot, state.released)
    state.released += 1
    plan_arrival(shop)
    if shop.jobs[slot].number >= settings.warmup:
        open_account(shop, slot)
    if not settings.capped:
        enqueue(shop, slot)
        if settings.direct and not settings.static:
            give_free_row(shop, slot)
        return
    shop.jobs[slot].stage, shop.jobs[slot].next = OUTSIDE, NONE
    if state.first_outside == NONE:
        state.first_outside = slot
    else:
        shop.jobs[state.last_outside].next = slot
    state.last_outside = slot
    _admit(shop)


@inlined
def start(shop: Any, candidate: int) -> None:
    """Take a job out of its queues, and begin its setup and operation on the candidate's free machine."""
    state, chosen = shop.state, shop.candidates[candidate]
    job, machine = shop.jobs[chosen.slot], shop.machines[chosen.machine]
    dequeue(shop, chosen.slot)
    setup = setup_time(shop, chosen.machine, job.family)
    job.work += chosen.duration - job.duration
    job.machine, job.duration, job.stage = chosen.machine, chosen.duration, RUNNING
    machine.job, machine.done_at, machine.family = chosen.slot, state.now + setup + job.duration, job.family
    machine.worked += setup + job.duration
    machine.loaded = job.running = 1
    state.loaded += 1
    state.working += 1
    state.next_event = min(state.next_event, machine.done_at)

    machine.entry = state.logged
    entry = shop.log[_log_place(shop, state.logged)]
    state.logged += np.uint64(1)
    entry.job, entry.operation, entry.machine = job.number, job.step, job.machine
    entry.duration, entry.start, entry.end = job.duration, state.now, np.nan
    entry.release, entry.due, entry.setup, entry.weight = job.release, job.due, setup, job.weight


@inlined
def complete(shop: Any, machine: Any) -> None:
    """End a machine's operation, and send the job on."""
    state, slot = shop.state, machine.job
    if int(state.logged - machine.entry) <= len(shop.log):
        shop.log[_log_place(shop, machine.entry)].end = state.now
    machine.job, machine.done_at = NONE, np.inf
    state.loaded -= 1
    state.working -= 1
    job = shop.jobs[slot]
    machine.loaded = job.running = 0
    job.step += 1
    if job.step < job.steps:
        load_operation(shop, job)
        enqueue(shop, slot)
    else:
        _retire(shop, slot)


@inlined
def _log_place(shop: Any, entry: np.uint64) -> np.uint64:
    """The log is a ring whose length is a power of two. It grows before it wraps if the schedule is kept."""
    return entry & np.uint64(len(shop.log) - 1)


@inlined
def _take_slot(shop: Any) -> int:
    state = shop.state
    slot = state.free_slot
    if slot == NONE:
        slot = state.slots_used
        state.slots_used += 1
    else:
        state.free_slot = shop.jobs[slot].next
    shop.jobs[slot].row = NONE
    state.rowless += 1
    return slot


@subroutine
def _admit(shop: Any) -> None:
    """In a shop whose `slots` cap its jobs, let in the one that has waited longest, if a row is free."""
    state = shop.state
    slot = state.first_outside
    if slot == NONE or not has_free_row(shop):
        return
    state.first_outside = shop.jobs[slot].next
    give_free_row(shop, slot)
    enqueue(shop, slot)


@subroutine
def _retire(shop: Any, slot: int) -> None:
    settings, state, job = shop.settings, shop.state, shop.jobs[slot]
    job.stage = DONE
    state.finished += 1
    if job.number >= settings.warmup:
        close_account(shop, slot)
    if settings.static:
        if settings.direct:
            shop.row_slots[job.row] = NONE
        return
    job.next, state.free_slot = state.free_slot, slot
    return_row(shop, job)
    if settings.capped:
        _admit(shop)

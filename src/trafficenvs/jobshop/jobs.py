"""A job's way through the shop: release, queue, machine, and out.

A static instance keeps job n in slot n. Random jobs reuse the slots of finished ones, so memory follows
the jobs in the shop and not the length of the episode.
"""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE
from trafficenvs.jobshop.accounts import close_account, open_account
from trafficenvs.jobshop.draws import draw_operations, exponential
from trafficenvs.jobshop.records import DONE, NONE, OUTSIDE, QUEUED, RUNNING
from trafficenvs.jobshop.rows import give_free_row, has_free_row, return_row


@inlined
def load_operation(shop: Any, job: Any) -> None:
    operations = shop.listed_operations if shop.settings.static else shop.drawn_operations
    operation = operations[job.first + job.step]
    job.machine, job.duration, job.work = operation.machine, operation.duration, operation.work


@subroutine
def plan_arrival(shop: Any) -> None:
    settings, state = shop.settings, shop.state
    if state.released == settings.jobs:
        state.next_arrival = np.inf
    elif settings.static:
        state.next_arrival = shop.releases[shop.release_order[state.released]]
    else:
        state.arrival_random += STRIDE
        state.next_arrival += exponential(state.arrival_random, settings.mean_gap)


@subroutine
def release(shop: Any) -> None:
    """Let the next job in. The caller has made sure of a free slot."""
    settings, state = shop.settings, shop.state
    slot = shop.release_order[state.released] if settings.static else _draw_job(shop)
    state.released += 1
    plan_arrival(shop)
    if shop.jobs[slot].number >= settings.warmup:
        open_account(shop, slot)
    if not settings.capped:
        _enqueue(shop, slot)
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


@subroutine
def start(shop: Any, slot: int) -> None:
    """Take a job out of its free machine's queue and begin its operation."""
    state, job = shop.state, shop.jobs[slot]
    machine = shop.machines[job.machine]
    if machine.head == slot:
        machine.head = job.next
    else:
        before = machine.head
        while shop.jobs[before].next != slot:
            before = shop.jobs[before].next
        shop.jobs[before].next = job.next
    machine.queued -= 1
    machine.queued_work = machine.queued_work - job.duration if machine.queued else 0.0
    machine.job, machine.done_at, job.stage = slot, state.now + job.duration, RUNNING
    machine.loaded = job.running = 1.0
    state.loaded += 1
    state.working += 1
    state.next_event = min(state.next_event, machine.done_at)

    machine.entry = state.logged
    entry = shop.log[_log_place(shop, state.logged)]
    state.logged += np.uint64(1)
    entry.job, entry.operation, entry.machine = job.number, job.step, job.machine
    entry.duration, entry.start, entry.end = job.duration, state.now, np.nan
    entry.release, entry.due = job.release, job.due


@subroutine
def complete(shop: Any, machine: Any) -> None:
    """End a machine's operation, and send the job on."""
    state, slot = shop.state, machine.job
    if int(state.logged - machine.entry) <= len(shop.log):
        shop.log[_log_place(shop, machine.entry)].end = state.now
    machine.job, machine.done_at = NONE, np.inf
    state.loaded -= 1
    state.working -= 1
    job = shop.jobs[slot]
    machine.loaded = job.running = 0.0
    job.step += 1
    if job.step < job.steps:
        load_operation(shop, job)
        _enqueue(shop, slot)
    else:
        _retire(shop, slot)


@inlined
def _log_place(shop: Any, entry: np.uint64) -> np.uint64:
    """The log is a ring whose length is a power of two. It grows before it wraps if the schedule is kept."""
    return entry & np.uint64(len(shop.log) - 1)


@inlined
def _enqueue(shop: Any, slot: int) -> None:
    job = shop.jobs[slot]
    machine = shop.machines[job.machine]
    job.stage, job.ready, job.next = QUEUED, shop.state.now, machine.head
    machine.head = slot
    machine.queued += 1
    machine.queued_work += job.duration


@subroutine
def _draw_job(shop: Any) -> int:
    settings, state = shop.settings, shop.state
    slot = state.free_slot
    if slot == NONE:
        slot = state.slots_used
        state.slots_used += 1
    else:
        state.free_slot = shop.jobs[slot].next
    job = shop.jobs[slot]
    job.running, job.row = 0.0, NONE
    state.rowless += 1
    job.number, job.step, job.first = state.released, 0, slot * settings.most_operations
    job.steps = draw_operations(shop, job.first)
    load_operation(shop, job)
    job.release, job.due = state.now, state.now + settings.due_factor * job.work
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
    _enqueue(shop, slot)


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

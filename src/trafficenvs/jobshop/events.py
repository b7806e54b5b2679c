"""The event loop, which jumps from one decision to the next."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE, stream
from trafficenvs.jobshop.accounts import move_clock
from trafficenvs.jobshop.draws import exponential
from trafficenvs.jobshop.jobs import complete, load_operation, plan_arrival, release, start
from trafficenvs.jobshop.records import (
    DECIDING,
    FIFO,
    FINISHED,
    NEEDS_ROOM,
    NONE,
    OUT_OF_TIME,
    UNRELEASED,
)
from trafficenvs.jobshop.rows import can_start, is_free
from trafficenvs.jobshop.rules import pick


@subroutine
def begin(shop: Any, seed: np.uint64) -> None:
    """Set up an episode in a shop whose `state` is all zeros."""
    settings, state = shop.settings, shop.state
    state.free_slot = state.first_outside = state.last_outside = NONE
    state.next_due = np.inf
    state.arrival_random, state.job_random = stream(seed, 0), stream(seed, 1)
    for index in range(len(shop.machines)):
        shop.shuffled[index] = index
        machine = shop.machines[index]
        machine.job = machine.head = NONE
        machine.down = machine.queued = 0
        machine.queued_work, machine.loaded, machine.done_at = 0.0, 0.0, np.inf
        machine.random = stream(seed, 2 + index)
        machine.flips_at = exponential(machine.random, settings.uptime) if settings.uptime else np.inf
    state.rows_returned = len(shop.row_slots)
    for row in range(len(shop.row_slots)):
        shop.row_slots[row] = row if settings.static else NONE
        shop.free_rows[row] = row
    if settings.static:
        for number in range(settings.jobs):
            job = shop.jobs[number]
            job.number, job.row, job.stage, job.step = number, number, UNRELEASED, 0
            job.first = shop.route_starts[number]
            job.steps = shop.route_starts[number + 1] - job.first
            job.release = job.ready = shop.releases[number]
            job.due, job.running = shop.dues[number], 0.0
            load_operation(shop, job)
    _look_ahead(shop)
    plan_arrival(shop)


@subroutine
def act(shop: Any, action: int) -> None:
    """Carry out an action of the space in a shop that is deciding."""
    state = shop.state
    if not shop.settings.direct:
        rule = shop.rules[action] if state.forced_rule == NONE else state.forced_rule
        start(shop, pick(shop, state.machine, rule))
    elif action == len(shop.row_slots) and can_wait(shop):
        move_clock(shop, min(state.next_event, state.horizon))
    elif action < len(shop.row_slots) and can_start(shop, shop.row_slots[action]):
        start(shop, shop.row_slots[action])
    else:
        start(shop, pick(shop, state.machine, FIFO))


@subroutine
def advance(shop: Any) -> None:
    """Run until `state.status` has something to say. After NEEDS_ROOM, enlarge the arrays and call again."""
    settings, state = shop.settings, shop.state
    first_machine = 0
    while True:
        if state.next_event <= state.now:
            if not _handle_events(shop):
                state.status = NEEDS_ROOM
                return
            first_machine = 0
        if state.finished == settings.jobs:
            state.status = FINISHED
            return
        if state.now >= state.horizon:
            state.status = OUT_OF_TIME
            return
        machine = _free_machine_with_work(shop, first_machine)
        if machine == NONE:
            move_clock(shop, min(state.next_event, state.horizon))
            continue
        if settings.keep_schedule and int(state.logged) == len(shop.log):
            state.status = NEEDS_ROOM
            return
        if state.now < state.origin:
            start(shop, pick(shop, machine, settings.warmup_rule))
        elif shop.machines[machine].queued == 1 and not settings.direct:
            start(shop, shop.machines[machine].head)
        else:
            state.machine, state.status = machine, DECIDING
            return
        first_machine = machine + 1


@inlined
def can_wait(shop: Any) -> bool:
    """Whether another job could become ready if nothing were started."""
    if shop.state.loaded or shop.state.next_arrival < np.inf:
        return True
    blocked = False
    for machine in shop.machines:
        blocked |= machine.down != 0 and machine.queued != 0
    return blocked


@inlined
def _free_machine_with_work(shop: Any, first: int) -> int:
    for index in range(first, len(shop.machines)):
        if is_free(shop.machines[index]) & (shop.machines[index].queued != 0):
            return index
    return NONE


@subroutine
def _handle_events(shop: Any) -> bool:
    """Everything due now happens before any decision. False if an arriving job finds no slot."""
    state = shop.state
    earliest = np.inf
    for index in range(len(shop.machines)):
        machine = shop.machines[index]
        while min(machine.done_at, machine.flips_at) <= state.now:
            if machine.done_at <= state.now:
                complete(shop, machine)
            else:
                _break_or_mend(shop, machine)
        earliest = min(earliest, min(machine.done_at, machine.flips_at))
    while state.next_arrival <= state.now:
        if state.free_slot == NONE and state.slots_used == len(shop.jobs):
            return False
        release(shop)
    state.next_event = min(earliest, state.next_arrival)
    return True


@subroutine
def _break_or_mend(shop: Any, machine: Any) -> None:
    """Machines fail by the clock, busy or not, and an interrupted operation resumes after the repair."""
    settings, state = shop.settings, shop.state
    machine.down = 1 - machine.down
    machine.random += STRIDE
    machine.flips_at += exponential(machine.random, settings.downtime if machine.down else settings.uptime)
    if machine.job == NONE:
        machine.left = 0.0
        return
    if machine.down:
        machine.left, machine.done_at = machine.done_at - state.now, np.inf
        state.working -= 1
    else:
        machine.done_at = state.now + machine.left
        state.working += 1


@subroutine
def _look_ahead(shop: Any) -> None:
    """Find when the warm-up and the episode end, and how many jobs will count."""
    settings, state = shop.settings, shop.state
    random, time = state.arrival_random, 0.0
    state.horizon, state.counted = settings.duration, settings.jobs - settings.warmup
    for number in range(settings.jobs):
        if settings.static:
            time = shop.releases[shop.release_order[number]]
        else:
            random += STRIDE
            time += exponential(random, settings.mean_gap)
        if number == settings.warmup and number > 0:
            state.origin = time
            state.horizon += time
        if number >= settings.warmup and (time > state.horizon or state.horizon == np.inf):
            if time > state.horizon:
                state.counted = number - settings.warmup
            return

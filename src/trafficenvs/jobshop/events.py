"""The event loop, which jumps from one decision to the next."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE
from trafficenvs.jobshop.accounts import move_clock
from trafficenvs.jobshop.draws import exponential
from trafficenvs.jobshop.jobs import complete, release, start
from trafficenvs.jobshop.queues import is_free, quickest_free
from trafficenvs.jobshop.records import (
    DECIDING,
    FIFO,
    FINISHED,
    NEEDS_ROOM,
    NONE,
    OUT_OF_TIME,
    OWN_RULE,
)
from trafficenvs.jobshop.rules import pick


@inlined
def act(shop: Any, action: int) -> None:
    """Carry out an action of the space in a shop that is deciding."""
    state, width, rule = shop.state, shop.settings.width, FIFO
    if not shop.settings.direct:
        rule = shop.rules[action] if state.forced_rule == NONE else state.forced_rule
    if not (shop.settings.direct and shop.mask[action]):
        picked = state.own_pick if rule == OWN_RULE else pick(shop, state.machine, rule)
        candidate = quickest_free(shop, picked)
    elif action == len(shop.mask) - 1:
        move_clock(shop, min(state.next_event, state.horizon))
        return
    else:
        row = action if width == 1 else action // width
        candidate = action + (shop.row_slots[row] - row) * width
    start(shop, candidate)


@inlined
def advance(shop: Any) -> None:
    """Run until `state.status` has something to say. After NEEDS_ROOM, enlarge the arrays and call again."""
    settings, state = shop.settings, shop.state
    first_machine = state.machine if state.status == DECIDING else 0  # only an event gives earlier ones work
    while True:
        if state.next_event <= state.now:
            if not _handle_events(shop):
                state.status = NEEDS_ROOM
                return
            first_machine = 0
        if state.finished == state.jobs:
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
            candidate = pick(shop, machine, settings.warmup_rule)
        elif shop.machines[machine].queued == 1 and not settings.direct:
            candidate = shop.machines[machine].head
        else:
            state.machine, state.status = machine, DECIDING
            return
        start(shop, quickest_free(shop, candidate))
        first_machine = machine + (settings.width == 1)  # it is still free if the job went to another


@inlined
def can_wait(shop: Any) -> bool:
    """Whether another job could become ready if nothing were started."""
    if shop.state.loaded or shop.state.next_arrival < np.inf:
        return True
    blocked = False
    for index in range(len(shop.machines)):
        blocked |= shop.machines[index].down != 0 and shop.machines[index].queued != 0
    return blocked


@inlined
def _free_machine_with_work(shop: Any, first: int) -> int:
    for index in range(first, len(shop.machines)):
        if is_free(shop.machines[index]) & (shop.machines[index].queued != 0):
            return index
    return NONE


@inlined
def _handle_events(shop: Any) -> bool:
    """Everything due now happens before any decision. False if an arriving job finds no slot."""
    state = shop.state
    now, earliest = state.now, np.inf
    for index in range(len(shop.machines)):
        machine = shop.machines[index]
        upcoming = min(machine.done_at, machine.flips_at)
        while upcoming <= now:
            if machine.done_at <= now:
                complete(shop, machine)
            else:
                _break_or_mend(shop, machine)
            upcoming = min(machine.done_at, machine.flips_at)
        earliest = min(earliest, upcoming)
    while state.next_arrival <= state.now:
        if not shop.settings.static and state.free_slot == NONE and state.slots_used == len(shop.jobs):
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

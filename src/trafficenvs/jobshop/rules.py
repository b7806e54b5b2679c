"""The dispatching rules. The time of an operation includes its setup, and the lowest rank goes first."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.queues import link, next_operation, setup_time
from trafficenvs.jobshop.records import ATC, COVERT, CR, EDD, FIFO, MOR, MWKR, NONE, RR, SPT, WINQ

# Vepsalainen and Morton's: a later operation waits twice its length, and slack counts in three operations.
_ATC_WAIT, _ATC_LOOK_AHEAD = 2.0, 3.0


@subroutine
def pick(shop: Any, machine: int, rule: int) -> int:
    """The candidate in a queue that `rule` prefers. Ties go to the lowest job number; COVERT's by SPT."""
    if rule > MOR or shop.settings.has_setups:
        return _pick(shop, machine, rule, False)
    return _pick(shop, machine, rule, True)


@inlined
def _pick(shop: Any, machine: int, rule: int, simple: bool) -> int:
    """The `simple` copy is a tight loop, with neither setups nor calls."""
    composite = not simple and rule > MOR
    best, best_key = NONE, (np.inf, np.inf, 0)
    factor = _queue_factor(shop, machine, rule) if composite else 0.0
    candidate = shop.machines[machine].head
    while candidate != NONE:
        queued = shop.candidates[candidate]
        job = shop.jobs[queued.slot]
        time = queued.duration if simple else queued.duration + setup_time(shop, machine, job.family)
        if composite:
            rank = _composite_rank(shop, job, time, rule, factor)
        else:
            rank = _rank(job, time, rule, shop.state.now)
        key = (rank, time if rule == COVERT else 0.0, int(job.number))
        if best == NONE or key < best_key:
            best, best_key = candidate, key
        candidate = link(shop, candidate).next
    return best


@inlined
def _rank(job: Any, time: float, rule: int, now: float) -> float:
    if rule == SPT:
        return time
    if rule == COVERT:  # clip(1 - slack / (2 work), 0, 1) / time, largest first
        if time == 0 or job.work == 0:
            return -np.inf
        slack = job.due - now - job.work
        return -min(max(1.0 - slack / (2.0 * job.work), 0.0), 1.0) / time
    if rule == CR:
        return (job.due - now) / job.work if job.work > 0 else -np.inf
    if rule == FIFO:
        return job.ready
    if rule == EDD:
        return job.due
    if rule == MWKR:
        return -job.work
    return float(job.step - job.steps)


@subroutine
def _queue_factor(shop: Any, index: int, rule: int) -> float:
    """For RR, exp(the machine's utilisation so far). For ATC, the mean time of its queue's operations."""
    machine, now = shop.machines[index], shop.state.now
    if rule == RR:
        return np.exp(machine.worked / now) if now > 0 else 1.0
    total, candidate = 0.0, machine.head if rule == ATC else NONE
    while candidate != NONE:
        queued = shop.candidates[candidate]
        total += queued.duration + setup_time(shop, index, shop.jobs[queued.slot].family)
        candidate = link(shop, candidate).next
    return total / machine.queued


@subroutine
def _composite_rank(shop: Any, job: Any, time: float, rule: int, factor: float) -> float:
    until_due, later = job.due - shop.state.now, job.work - job.duration
    if rule == ATC:  # minus the logarithm of weight / time * exp(-slack / (k mean)), which would underflow
        if time == 0:
            return -np.inf
        slack = max(until_due - time - (1 + _ATC_WAIT) * later, 0.0)
        return np.log(time / job.weight) + slack / (_ATC_LOOK_AHEAD * factor)
    _, next_duration, next_queue = next_operation(shop, job)
    if rule == WINQ:
        return time + next_queue + next_duration
    work = time + later
    share_of_slack = (until_due - work) * time / work if work > 0 else 0.0
    return share_of_slack / factor + factor * time + next_queue

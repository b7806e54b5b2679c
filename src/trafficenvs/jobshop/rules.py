"""The dispatching rules."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.records import COVERT, CR, EDD, FIFO, MWKR, NONE, SPT


@inlined
def _rank(job: Any, rule: int, now: float) -> float:
    """The lowest rank goes first."""
    if rule == SPT:
        return job.duration
    if rule == COVERT:  # clip(1 - slack / (2 work), 0, 1) / duration, largest first
        if job.duration == 0:
            return -np.inf
        slack = job.due - now - job.work
        return -min(max(1.0 - slack / (2.0 * job.work), 0.0), 1.0) / job.duration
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
def pick(shop: Any, machine: int, rule: int) -> int:
    """The slot of the queued job that `rule` prefers. Ties go to the lowest job number; COVERT's by SPT."""
    best, best_key = NONE, (np.inf, np.inf, 0)
    slot = shop.machines[machine].head
    while slot != NONE:
        job = shop.jobs[slot]
        key = (_rank(job, rule, shop.state.now), job.duration if rule == COVERT else 0.0, int(job.number))
        if best == NONE or key < best_key:
            best, best_key = slot, key
        slot = job.next
    return best

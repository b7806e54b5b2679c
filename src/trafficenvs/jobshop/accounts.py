"""Flow time, tardiness and busy time as integrals over the clock, so that unfinished jobs count."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.records import FLOW_TIME, NONE, TARDINESS, WEIGHTED_TARDINESS


@inlined
def move_clock(shop: Any, time: float) -> None:
    state = shop.state
    elapsed = time - state.now
    state.flow_time += state.open * elapsed
    state.tardiness += state.late * elapsed
    state.weighted_tardiness += state.late_weight * elapsed
    if state.now >= state.origin:
        state.busy_time += state.working * elapsed
    state.now = time
    if state.next_due < time:
        _find_late_jobs(shop)


@subroutine
def open_account(shop: Any, slot: int) -> None:
    state, job = shop.state, shop.jobs[slot]
    state.open += 1
    if job.due < state.now:
        _charge_lateness(state, job)
        return
    job.watched = state.watching
    shop.on_time[state.watching] = slot
    state.watching += 1
    state.next_due = min(state.next_due, job.due)


@subroutine
def close_account(shop: Any, slot: int) -> None:
    state = shop.state
    state.open -= 1
    if shop.jobs[slot].watched == NONE:
        state.late -= 1
        state.late_weight = max(state.late_weight - shop.jobs[slot].weight, 0.0) if state.late else 0.0
    else:
        _unwatch(shop, slot)


@inlined
def objective(shop: Any) -> float:
    """The cost so far. Means are over every job of the episode, a number that is known at reset."""
    state = shop.state
    if shop.settings.objective == TARDINESS:
        return state.tardiness / max(state.counted, 1)
    if shop.settings.objective == FLOW_TIME:
        return state.flow_time / max(state.counted, 1)
    if shop.settings.objective == WEIGHTED_TARDINESS:
        return state.weighted_tardiness / max(state.counted, 1)
    return state.now - state.origin


@subroutine
def _find_late_jobs(shop: Any) -> None:
    state = shop.state
    state.next_due = np.inf
    for place in range(state.watching - 1, -1, -1):
        slot = shop.on_time[place]
        job = shop.jobs[slot]
        if job.due < state.now:
            _unwatch(shop, slot)
            _charge_lateness(state, job)
        else:
            state.next_due = min(state.next_due, job.due)


@inlined
def _charge_lateness(state: Any, job: Any) -> None:
    job.watched = NONE
    state.late += 1
    state.tardy += 1
    state.tardiness += state.now - job.due
    state.late_weight += job.weight
    state.weighted_tardiness += job.weight * (state.now - job.due)


@inlined
def _unwatch(shop: Any, slot: int) -> None:
    shop.state.watching -= 1
    place, moved = shop.jobs[slot].watched, shop.on_time[shop.state.watching]
    shop.on_time[place] = moved
    shop.jobs[moved].watched = place

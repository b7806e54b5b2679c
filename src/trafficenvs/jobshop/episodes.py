"""The start of an episode: its instance, its machines and its random streams."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE, stream
from trafficenvs.jobshop.draws import (
    ARRIVAL_STREAM,
    JOB_STREAM,
    LISTING_STREAM,
    TRAIT_STREAM,
    below,
    exponential,
    machine_stream,
)
from trafficenvs.jobshop.jobs import fill_slot, load_operation, plan_arrival
from trafficenvs.jobshop.limits import SHORTEST_SPAN
from trafficenvs.jobshop.records import NONE, UNRELEASED


@subroutine
def begin(shop: Any, seed: np.uint64) -> None:
    """Set up an episode in a shop whose `state` is zeros, but for `forced_rule` and `listing`."""
    settings, state = shop.settings, shop.state
    if state.listing == NONE:
        state.listing = below(stream(seed, LISTING_STREAM), len(shop.listings))
    listing = shop.listings[state.listing]
    state.jobs, state.machines, state.upcoming = listing.jobs, listing.machines, listing.first_released
    state.mean_duration, state.mean_work = listing.mean_duration, listing.mean_work
    state.free_slot = state.first_outside = state.last_outside = NONE
    state.next_due, state.seed = np.inf, seed
    state.arrival_random, state.job_random = stream(seed, ARRIVAL_STREAM), stream(seed, JOB_STREAM)
    state.trait_random = stream(seed, TRAIT_STREAM)
    for index in range(len(shop.machines)):
        shop.shuffled[index] = index
        machine = shop.machines[index]
        machine.job = machine.head = machine.family = NONE
        machine.down = machine.loaded = machine.queued = 0
        machine.queued_work = machine.worked = 0.0
        machine.done_at, machine.random = np.inf, machine_stream(seed, index)
        fails = settings.uptime != 0 and index < state.machines  # a smaller instance leaves some idle
        machine.flips_at = exponential(machine.random, settings.uptime) if fails else np.inf
    state.rows_returned = len(shop.row_slots)
    for row in range(len(shop.row_slots)):
        shop.row_slots[row] = row if settings.static and row < state.jobs else NONE
        shop.free_rows[row] = row
    if settings.listed:
        _list_jobs(shop, listing)
    elif settings.static:
        _draw_jobs(shop)
    if settings.static:
        state.slots_used = state.jobs
    _look_ahead(shop)
    plan_arrival(shop)


@inlined
def _list_jobs(shop: Any, listing: Any) -> None:
    for number in range(listing.jobs):
        job, listed = shop.jobs[number], shop.listed_jobs[listing.first_job + number]
        job.number, job.row, job.stage, job.step, job.running = number, number, UNRELEASED, 0, 0
        job.first, job.steps, job.next = listed.first, listed.steps, listed.next
        job.release, job.ready, job.due, job.weight = (
            listed.release,
            listed.release,
            listed.due,
            listed.weight,
        )
        load_operation(shop, job)


@inlined
def _draw_jobs(shop: Any) -> None:
    """The units of the observations are the instance's own means, as they would be if it were listed."""
    state, work, operations = shop.state, 0.0, 0
    for number in range(state.jobs):
        fill_slot(shop, number, number)
        job = shop.jobs[number]
        job.row, job.stage, job.ready, job.next = number, UNRELEASED, 0.0, number + 1
        work += job.work
        operations += job.steps
    work = max(work, SHORTEST_SPAN)
    state.mean_duration, state.mean_work = work / operations, work / state.jobs


@inlined
def _look_ahead(shop: Any) -> None:
    """Find when the warm-up and the episode end, and how many jobs will count."""
    settings, state = shop.settings, shop.state
    random, time, upcoming = state.arrival_random, 0.0, state.upcoming
    state.horizon, state.counted = settings.duration, state.jobs - settings.warmup
    for number in range(state.jobs):
        if settings.static:
            time, upcoming = shop.jobs[upcoming].release, shop.jobs[upcoming].next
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

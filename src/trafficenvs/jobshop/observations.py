"""What an agent sees. Times are in units of the mean operation or job, squashed by x / (1 + |x|)."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.events import can_wait
from trafficenvs.jobshop.queues import is_free, link, work_in_hand
from trafficenvs.jobshop.records import DECIDING, NONE, QUEUED

SMALL_FEATURES = ("queue_length", "mean_slack")
RICH_FEATURES = (
    "queue_length",
    "queued_work",
    "shortest_operation",
    "longest_operation",
    "mean_slack",
    "least_slack",
    "share_without_slack",
    "mean_work_left",
    "jobs_in_shop",
    "share_of_machines_working",
    "share_of_jobs_late",
    "progress",
)
JOB_FEATURES = (
    "can_start",
    "operation_duration",
    "work_left",
    "operations_left",
    "time_until_machine_is_free",
    "work_queued_at_machine",
    "time_waited",
    "slack",
)
MOST_SLACK = 1e15
TYPICAL_QUEUE = 4.0
_SQUASHED_TO_ONE = 2.0**30  # adding 1 to it changes nothing in single precision


@inlined
def squash(value: Any, unit: Any) -> Any:
    return value / (unit + abs(value))


@subroutine
def observe_queue(shop: Any) -> None:
    """Fill `small` and `rich`."""
    settings, state, rich = shop.settings, shop.state, shop.rich
    length = without_slack = 0
    queued_work = work = slack = longest = 0.0
    shortest = least_slack = np.inf
    candidate = shop.machines[state.machine].head if state.status == DECIDING else NONE
    while candidate != NONE:
        queued = shop.candidates[candidate]
        job = shop.jobs[queued.slot]
        job_slack = job.due - state.now - job.work
        length += 1
        without_slack += job_slack < 0
        queued_work += queued.duration
        work += job.work
        slack += job_slack
        shortest, longest = min(shortest, queued.duration), max(longest, queued.duration)
        least_slack = min(least_slack, job_slack)
        candidate = link(shop, candidate).next
    if length == 0:
        shortest = least_slack = 0.0
    share = 1.0 / max(length, 1)
    shop.small[0] = length
    shop.small[1] = min(max(slack * share, -MOST_SLACK), MOST_SLACK)
    rich[0] = squash(length, TYPICAL_QUEUE)
    rich[1] = squash(queued_work, TYPICAL_QUEUE * state.mean_duration)
    rich[2] = squash(shortest, state.mean_duration)
    rich[3] = squash(longest, state.mean_duration)
    rich[4] = squash(slack * share, state.mean_work)
    rich[5] = squash(least_slack, state.mean_work)
    rich[6] = without_slack * share
    rich[7] = squash(work * share, state.mean_work)
    rich[8] = squash(state.released - state.finished, TYPICAL_QUEUE * state.machines)
    rich[9] = state.working / state.machines
    rich[10] = state.late / max(state.open, 1)
    rich[11] = state.finished / max(state.counted + settings.warmup, 1)


@subroutine
def fill_mask(shop: Any) -> None:
    """Of a direct shop. `act` trusts it."""
    mask, deciding = shop.mask, shop.state.status == DECIDING
    _clear(mask)
    mask[len(mask) - 1] = not deciding or can_wait(shop)
    for index in range(len(shop.machines)):
        shop.machines[index].seen_free = deciding & is_free(shop.machines[index])
    for row in range(len(shop.row_slots)):
        if shop.row_slots[row] != NONE:
            _mask_row(shop, row, shop.row_slots[row], shop.settings.width)


@subroutine
def observe_jobs(shop: Any) -> None:
    """Fill the jobs' rows, and the mask with them."""
    values, mask, width = shop.job_rows, shop.mask, shop.settings.width
    if width == 1:  # a copy in which the width is a constant
        _write_rows(shop, 1)
    else:
        _clear(mask)
        _clear(values)
        _write_rows(shop, width)
    mask[len(mask) - 1] = shop.state.status != DECIDING or can_wait(shop)
    if shop.settings.scaled:
        for index in range(len(values)):  # on its own, this loop divides many at a time
            values[index] = squash(values[index], np.float32(1))


@inlined
def _clear(array: Any) -> None:
    for index in range(len(array)):
        array[index] = 0


@inlined
def _mask_row(shop: Any, row: int, slot: int, width: int) -> int:
    """Returns 1 if the row's job can start anywhere."""
    job = shop.jobs[slot]
    queued = job.stage == QUEUED
    shop.mask[row * width] = anywhere = queued & shop.machines[job.machine].seen_free
    for rank in range(1, job.alternatives * queued if width > 1 else 0):
        legal = shop.machines[shop.candidates[slot * width + rank].machine].seen_free
        shop.mask[row * width + rank] = legal
        anywhere |= legal
    return anywhere


@inlined
def _write_rows(shop: Any, width: int) -> None:
    """Most of a direct step's time goes here, so a row is arithmetic without branches."""
    settings, state, values = shop.settings, shop.state, shop.job_rows
    now, one, per_operation, per_job, per_step, per_queue = state.now, 1.0, 1.0, 1.0, 1.0, 1.0
    if settings.scaled:
        one, per_operation, per_job = _SQUASHED_TO_ONE, 1.0 / state.mean_duration, 1.0 / state.mean_work
        per_step, per_queue = state.mean_duration * per_job, per_operation / TYPICAL_QUEUE
    deciding = state.status == DECIDING
    for index in range(len(shop.machines)):
        machine = shop.machines[index]
        machine.left = work_in_hand(machine, now)
        machine.seen_busy = (machine.left + machine.down * settings.downtime) * per_operation
        machine.seen_free = deciding & is_free(machine)
    for row in range(len(shop.row_slots)):
        slot, at = shop.row_slots[row], row * (len(JOB_FEATURES) + width - 1)
        if slot == NONE:
            shop.mask[row * width] = 0
            for column in range(len(JOB_FEATURES)):
                values[at + column] = 0
            continue
        job = shop.jobs[slot]
        machine = shop.machines[job.machine]
        running = float(job.running)
        work = max(job.work - running * (job.duration - machine.left), 0.0)
        values[at + 1] = job.duration * per_operation
        values[at + 2] = work * per_job
        values[at + 3] = (job.steps - job.step) * per_step
        values[at + 4] = machine.seen_busy
        values[at + 5] = max(machine.queued_work, 0.0) * per_queue
        values[at + 6] = (now - job.ready) * (per_job - running * per_job)
        values[at + 7] = (job.due - now - work) * per_job
        for rank in range(1, job.alternatives * (job.stage == QUEUED) if width > 1 else 0):
            values[at + 7 + rank] = shop.candidates[slot * width + rank].duration * per_operation
        values[at] = _mask_row(shop, row, slot, width) * one

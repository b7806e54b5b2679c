"""What an agent sees. Times are in units of the mean operation or job, squashed by x / (1 + |x|)."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.events import can_wait
from trafficenvs.jobshop.records import DECIDING, JOBS, NONE, QUEUED, RULE_CHOICES
from trafficenvs.jobshop.rows import is_free
from trafficenvs.jobshop.rules import pick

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
_TYPICAL_QUEUE = 4.0


@subroutine
def observe(shop: Any, kind: int) -> None:
    """Fill the array of one kind. The jobs' rows come with the mask, and `small` with `rich`."""
    if kind == JOBS:
        _observe_jobs(shop)
    elif kind == RULE_CHOICES:
        for rule in range(len(shop.rule_choices)):
            shop.rule_choices[rule] = len(shop.row_slots)
            if shop.state.status == DECIDING:
                shop.rule_choices[rule] = shop.jobs[pick(shop, shop.state.machine, rule)].row
    else:
        _observe_queue(shop)


@inlined
def _squash(value: Any, unit: Any) -> Any:
    return value / (unit + abs(value))


@subroutine
def _observe_queue(shop: Any) -> None:
    settings, state, rich = shop.settings, shop.state, shop.rich
    length = without_slack = 0
    queued_work = work = slack = longest = 0.0
    shortest = least_slack = np.inf
    slot = shop.machines[state.machine].head if state.status == DECIDING else NONE
    while slot != NONE:
        job = shop.jobs[slot]
        job_slack = job.due - state.now - job.work
        length += 1
        without_slack += job_slack < 0
        queued_work += job.duration
        work += job.work
        slack += job_slack
        shortest, longest = min(shortest, job.duration), max(longest, job.duration)
        least_slack = min(least_slack, job_slack)
        slot = job.next
    if length == 0:
        shortest = least_slack = 0.0
    share = 1.0 / max(length, 1)
    shop.small[0] = length
    shop.small[1] = min(max(slack * share, -MOST_SLACK), MOST_SLACK)
    rich[0] = _squash(length, _TYPICAL_QUEUE)
    rich[1] = _squash(queued_work, _TYPICAL_QUEUE * settings.mean_duration)
    rich[2] = _squash(shortest, settings.mean_duration)
    rich[3] = _squash(longest, settings.mean_duration)
    rich[4] = _squash(slack * share, settings.mean_work)
    rich[5] = _squash(least_slack, settings.mean_work)
    rich[6] = without_slack * share
    rich[7] = _squash(work * share, settings.mean_work)
    rich[8] = _squash(state.released - state.finished, _TYPICAL_QUEUE * len(shop.machines))
    rich[9] = state.working / len(shop.machines)
    rich[10] = state.late / max(state.open, 1)
    rich[11] = state.finished / max(state.counted + settings.warmup, 1)


@subroutine
def _observe_jobs(shop: Any) -> None:
    """Most of a direct step's time goes here, so each row is arithmetic without branches."""
    settings, state, values, mask = shop.settings, shop.state, shop.job_rows, shop.mask
    now, deciding = state.now, state.status == DECIDING
    per_operation, per_job = 1.0 / settings.mean_duration, 1.0 / settings.mean_work
    per_step, per_queue = settings.mean_duration * per_job, per_operation / _TYPICAL_QUEUE
    for machine in shop.machines:
        # The end of a repair is hidden: a broken machine shows its work left plus the mean downtime.
        if not machine.down:
            machine.left = min(machine.done_at - now, MOST_SLACK) * machine.loaded
        machine.seen_free = deciding & is_free(machine)
        machine.seen_busy = (machine.left + machine.down * settings.downtime) * per_operation
    rows, width = len(shop.row_slots), np.uint64(len(JOB_FEATURES))
    for row in range(rows):
        slot, at = shop.row_slots[row], np.uint64(row) * width
        if slot == NONE:
            mask[row] = 0
            for feature in range(len(JOB_FEATURES)):
                values[at + np.uint64(feature)] = 0
            continue
        job = shop.jobs[np.uint32(slot)]
        machine = shop.machines[np.uint32(job.machine)]
        work = max(job.work - job.running * (job.duration - machine.left), 0.0)
        mask[row] = (job.stage == QUEUED) & machine.seen_free
        values[at + np.uint64(1)] = job.duration * per_operation
        values[at + np.uint64(2)] = work * per_job
        values[at + np.uint64(3)] = (job.steps - job.step) * per_step
        values[at + np.uint64(4)] = machine.seen_busy
        values[at + np.uint64(5)] = max(machine.queued_work, 0.0) * per_queue
        values[at + np.uint64(6)] = (now - job.ready) * (per_job - job.running * per_job)
        values[at + np.uint64(7)] = (job.due - now - work) * per_job
    for index in range(len(values)):  # on its own, this loop divides many at a time
        values[index] = _squash(values[index], np.float32(1))
    for row in range(rows):
        values[np.uint64(row) * width] = mask[row]
    mask[rows] = not deciding or can_wait(shop)

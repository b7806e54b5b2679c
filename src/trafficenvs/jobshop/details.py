"""Detailed rows: one job's current operation on one machine. Users' rules read the same columns."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine
from trafficenvs.jobshop.observations import TYPICAL_QUEUE
from trafficenvs.jobshop.queues import (
    alternative,
    next_operation,
    setup_time,
    time_until_free,
    work_in_hand,
)
from trafficenvs.jobshop.records import NONE, RUNNING

# The unit in which a column is squashed. The first three are never scaled.
SHARE, MACHINE, WEIGHT, COUNT, STEPS, OPERATION, QUEUE_WORK, JOB = range(8)
DETAILS = {
    "can_start": SHARE,
    "operation_duration": OPERATION,
    "work_left": JOB,
    "operations_left": STEPS,
    "time_until_machine_is_free": OPERATION,
    "work_queued_at_machine": QUEUE_WORK,
    "time_waited": JOB,
    "slack": JOB,
    "machine": MACHINE,
    "setup": OPERATION,
    "queue_length": COUNT,
    "next_machine": MACHINE,
    "next_duration": OPERATION,
    "work_queued_at_next_machine": QUEUE_WORK,
    "time_in_shop": JOB,
    "time_until_due": JOB,
    "weight": WEIGHT,
}


def scales_of(columns: dict[str, int]) -> NDArray[np.float32]:
    """For `scale`: each column's unit, then room for the unit's size and for whether to squash."""
    return np.tile(np.array(list(columns.values()), np.float32), (3, 1))


@subroutine
def measure_units(shop: Any, scales: NDArray[np.float32]) -> None:
    """Ready `scales` for this shop."""
    mean, work = shop.state.mean_duration, shop.state.mean_work
    sizes = (1.0, 1.0, 1.0, TYPICAL_QUEUE, work / mean, mean, TYPICAL_QUEUE * mean, work)
    for column in range(scales.shape[1]):
        unit = int(scales[0, column]) if shop.settings.scaled else SHARE
        scales[1, column], scales[2, column] = sizes[unit], unit >= COUNT


@inlined
def scale(row: NDArray[np.float32], scales: NDArray[np.float32]) -> None:
    for column in range(len(row)):
        row[column] /= scales[1, column] + scales[2, column] * abs(row[column])


@subroutine
def describe(shop: Any, job: Any, index: int, duration: float, row: NDArray[Any]) -> None:
    """Write the unscaled `DETAILS` of a job that takes `duration` on machine `index`, as if it can start."""
    now, machine, running = shop.state.now, shop.machines[index], job.stage == RUNNING
    work = job.work - job.duration + (work_in_hand(machine, now) if running else duration)
    row[0] = 1
    row[1] = duration
    row[2] = max(work, 0.0)
    row[3] = job.steps - job.step
    row[4] = time_until_free(shop, machine)
    row[5] = max(machine.queued_work, 0.0)
    row[6] = 0.0 if running else now - job.ready
    row[7] = job.due - now - work
    row[8] = index
    row[9] = 0.0 if running else setup_time(shop, index, job.family)
    row[10] = machine.queued
    row[11], row[12], row[13] = next_operation(shop, job)
    row[14] = now - job.release
    row[15] = job.due - now
    row[16] = job.weight


@inlined
def _current_alternative(shop: Any, job: Any, rank: int) -> tuple[int, float]:
    """The machine and duration of one of the job's alternatives; NONE if the job runs elsewhere."""
    option = alternative(shop, job.first + job.step, rank)
    if job.stage != RUNNING or option.machine == job.machine:
        return option.machine, option.duration
    return NONE, 0.0


@kernel
def observe_details(shops: Any, scales: NDArray[np.float32], rows: NDArray[np.float32]) -> None:
    """Write into `rows`, which are zeros shaped [world, action, column]."""
    for world in range(len(rows)):
        shop = shops[world]
        measure_units(shop, scales)
        for place in range(len(shop.row_slots)):
            if shop.row_slots[place] == NONE:
                continue
            job = shop.jobs[shop.row_slots[place]]
            for rank in range(job.alternatives):
                machine, duration = _current_alternative(shop, job, rank)
                if machine != NONE:
                    action = place * shop.settings.width + rank
                    describe(shop, job, machine, duration, rows[world, action])
                    rows[world, action, 0] = shop.mask[action]
                    scale(rows[world, action], scales)

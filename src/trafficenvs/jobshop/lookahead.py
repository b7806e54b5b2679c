"""The legal actions of a batch, each with what it would mean for the rest of the schedule.

All that is foreseen here assumes that each later operation takes its fastest machine, with no setup.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine
from trafficenvs.jit.records import F8, I4, Record
from trafficenvs.jobshop.details import (
    COUNT,
    DETAILS,
    JOB,
    OPERATION,
    QUEUE_WORK,
    SHARE,
    describe,
    measure_units,
    scale,
)
from trafficenvs.jobshop.limits import SHORTEST_SPAN
from trafficenvs.jobshop.queues import alternative, time_until_free
from trafficenvs.jobshop.records import DECIDING, DONE, OUTSIDE, QUEUED, RUNNING

_AHEAD = 3  # later operations that have columns of their own
_OF_SHOP = {
    "time_left": JOB,
    "longest_job_share": SHARE,
    "job_share": SHARE,
    "job_margin": QUEUE_WORK,
    "behind_longest_job": QUEUE_WORK,
    "machine_share": SHARE,
    "sole_share": SHARE,
    "machine_margin": QUEUE_WORK,
}
_OF_RIVALS = {
    "rival_tail": QUEUE_WORK,
    "rival_duration": OPERATION,
    "first_arrival": OPERATION,
    "first_arrival_tail": QUEUE_WORK,
    "urgent_arrival": OPERATION,
    "urgent_arrival_tail": QUEUE_WORK,
}
_OF_ALTERNATIVES = {
    "other_machines": COUNT,
    "extra_duration": OPERATION,
    "end_elsewhere": OPERATION,
    "queued_end_elsewhere": OPERATION,
    "load_elsewhere": QUEUE_WORK,
}
_OF_ROUTE = {
    "waiting_ahead": QUEUE_WORK,
    "load_ahead": SHARE,
    "critical_work_ahead": QUEUE_WORK,
    "relief_ahead": OPERATION,
    "until_bottleneck": QUEUE_WORK,
    "bottleneck_backlog": QUEUE_WORK,
    **{
        f"{name}_{later}": unit
        for later in range(1, _AHEAD + 1)
        for name, unit in (("duration", OPERATION), ("margin", QUEUE_WORK), ("wait", OPERATION))
    },
}
CANDIDATE_COLUMNS = DETAILS | _OF_SHOP | _OF_RIVALS | _OF_ALTERNATIVES | _OF_ROUTE
_SHOP, _RIVALS, _ALTERNATIVES, _ROUTE = np.cumsum(
    [len(part) for part in (DETAILS, _OF_SHOP, _OF_RIVALS, _OF_ALTERNATIVES)]
).tolist()


class Outlook(Record):
    """What lies ahead of one machine. A tail is the work that follows an operation in its job."""

    free_in: F8
    backlog: F8  # until it has done its queue
    load: F8  # all the work that it can expect
    sole_load: F8  # that which no other machine can do
    least_head: F8
    least_tail: F8
    span: F8  # the least head, the load and the least tail
    share: F8  # of the greatest load
    longest_tail: F8  # in its queue
    second_tail: F8
    shortest: F8
    second_shortest: F8
    first_arrival: F8  # of the jobs that are running, and come here next
    first_tail: F8
    urgent_arrival: F8
    urgent_tail: F8
    arrivals: I4


@kernel
def list_candidates(
    shops: Any,
    outlooks: NDArray[Any],
    scales: NDArray[np.float32],
    places: NDArray[np.int64],
    rows: NDArray[np.float32],
) -> None:
    """Write a row, and its world and action in `places`, for each legal action but waiting."""
    count = 0
    for world in range(len(shops.reward)):
        shop = shops[world]
        if shop.state.status != DECIDING:
            continue
        measure_units(shop, scales)
        longest_job = _survey_jobs(shop, outlooks)
        time_left, bottleneck = _survey_machines(shop, outlooks, longest_job)
        for action in range(len(shop.mask) - 1):
            if not shop.mask[action]:
                continue
            place, rank = divmod(action, shop.settings.width)
            slot, row = shop.row_slots[place], rows[count]
            job, queued = shop.jobs[slot], shop.candidates[slot * shop.settings.width + rank]
            describe(shop, job, queued.machine, queued.duration, row)
            _describe_standing(job, outlooks[queued.machine], time_left, longest_job, row)
            _describe_rivals(job, queued.duration, outlooks[queued.machine], time_left, row)
            _describe_alternatives(shop, job, rank, outlooks, time_left, row)
            _describe_route(shop, job, queued.duration, outlooks, time_left, bottleneck, row)
            scale(row, scales)
            places[0, count], places[1, count] = world, action
            count += 1


@subroutine
def _survey_jobs(shop: Any, outlooks: NDArray[Any]) -> float:
    """Go over every operation that is still to start. Returns the least time that the longest job needs."""
    for index in range(shop.state.machines):
        outlook, machine = outlooks[index], shop.machines[index]
        outlook.free_in = time_until_free(shop, machine)
        outlook.backlog = outlook.free_in + max(machine.queued_work, 0.0)
        outlook.load = outlook.sole_load = 0.0
        outlook.least_head = outlook.least_tail = outlook.shortest = outlook.second_shortest = np.inf
        outlook.longest_tail = outlook.second_tail = -np.inf
        outlook.arrivals = 0
    longest = 0.0
    for slot in range(shop.state.slots_used):
        job = shop.jobs[slot]
        if job.stage == DONE or job.stage == OUTSIDE:
            continue
        first, end, head = job.first + job.step, job.first + job.steps, max(job.release - shop.state.now, 0.0)
        if job.stage == RUNNING:
            first, head = first + 1, outlooks[job.machine].free_in
        if first < end:
            _note_rival(shop, first, head, job.stage == QUEUED, outlooks)
        for operation in range(first, end):
            fastest = alternative(shop, operation, 0)
            outlook = outlooks[np.uint16(fastest.machine)]
            outlook.least_head = min(outlook.least_head, head)
            outlook.least_tail = min(outlook.least_tail, fastest.work - fastest.duration)
            if fastest.count == 1:
                outlook.sole_load += fastest.duration
            else:
                _spread_load(shop, operation, outlooks)
            head += fastest.duration
        longest = max(longest, head)
    return longest


@inlined
def _note_rival(shop: Any, operation: int, head: float, queued: bool, outlooks: NDArray[Any]) -> None:
    fastest = alternative(shop, operation, 0)
    tail = fastest.work - fastest.duration
    for rank in range(fastest.count):
        option = alternative(shop, operation, rank)
        outlook = outlooks[np.uint16(option.machine)]
        if queued:
            outlook.second_tail = max(outlook.second_tail, min(outlook.longest_tail, tail))
            outlook.longest_tail = max(outlook.longest_tail, tail)
            outlook.second_shortest = min(outlook.second_shortest, max(outlook.shortest, option.duration))
            outlook.shortest = min(outlook.shortest, option.duration)
            continue
        if outlook.arrivals == 0 or head < outlook.first_arrival:
            outlook.first_arrival, outlook.first_tail = head, tail
        if outlook.arrivals == 0 or tail - head > outlook.urgent_tail - outlook.urgent_arrival:
            outlook.urgent_arrival, outlook.urgent_tail = head, tail
        outlook.arrivals += 1


@inlined
def _spread_load(shop: Any, operation: int, outlooks: NDArray[Any]) -> None:
    """A machine's chance of an operation is taken to fall with the square of its duration."""
    count, total = alternative(shop, operation, 0).count, 0.0
    for rank in range(count):
        total += 1.0 / (alternative(shop, operation, rank).duration + SHORTEST_SPAN) ** 2
    for rank in range(count):
        option = alternative(shop, operation, rank)
        outlooks[option.machine].load += option.duration / (total * (option.duration + SHORTEST_SPAN) ** 2)


@subroutine
def _survey_machines(shop: Any, outlooks: NDArray[Any], longest_job: float) -> tuple[float, int]:
    """Returns an estimate of the time until all is done, and the machine with the greatest load."""
    time_left, bottleneck = max(longest_job, SHORTEST_SPAN), 0
    for index in range(shop.state.machines):
        outlook = outlooks[index]
        outlook.load += outlook.sole_load + outlook.free_in
        outlook.span = outlook.load
        if outlook.least_head < np.inf:
            outlook.span += max(outlook.least_head - outlook.free_in, 0.0) + outlook.least_tail
        time_left = max(time_left, outlook.span)
        if outlook.load > outlooks[bottleneck].load:
            bottleneck = index
    per_load = 1.0 / max(outlooks[bottleneck].load, SHORTEST_SPAN)
    for index in range(shop.state.machines):
        outlooks[index].share = outlooks[index].load * per_load
    return time_left, bottleneck


@inlined
def _describe_standing(job: Any, outlook: Any, time_left: float, longest_job: float, row: Any) -> None:
    row[_SHOP] = time_left
    row[_SHOP + 1] = longest_job / time_left
    row[_SHOP + 2] = job.work / time_left
    row[_SHOP + 3] = time_left - job.work
    row[_SHOP + 4] = longest_job - job.work
    row[_SHOP + 5] = outlook.load / time_left
    row[_SHOP + 6] = outlook.sole_load / time_left
    row[_SHOP + 7] = time_left - outlook.span


@inlined
def _describe_rivals(job: Any, duration: float, outlook: Any, time_left: float, row: Any) -> None:
    """Tails and durations are the rival's less the job's own, and 0 where there is no rival."""
    tail, alone, awaited = job.work - job.duration, outlook.second_shortest == np.inf, outlook.arrivals != 0
    rival_tail = outlook.second_tail if tail == outlook.longest_tail else outlook.longest_tail
    rival_duration = outlook.second_shortest if duration == outlook.shortest else outlook.shortest
    row[_RIVALS] = 0.0 if alone else rival_tail - tail
    row[_RIVALS + 1] = 0.0 if alone else rival_duration - duration
    row[_RIVALS + 2] = outlook.first_arrival if awaited else time_left
    row[_RIVALS + 3] = outlook.first_tail - tail if awaited else 0.0
    row[_RIVALS + 4] = outlook.urgent_arrival if awaited else time_left
    row[_RIVALS + 5] = outlook.urgent_tail - tail if awaited else 0.0


@inlined
def _describe_alternatives(shop: Any, job: Any, rank: int, outlooks: Any, time_left: float, row: Any) -> None:
    """The best of the job's other machines, less this one."""
    own = alternative(shop, job.first + job.step, rank)
    end = queued_end = load = np.inf if job.alternatives > 1 else time_left
    for other in range(job.alternatives):
        if other != rank:
            option = alternative(shop, job.first + job.step, other)
            outlook = outlooks[option.machine]
            end = min(end, outlook.free_in + option.duration)
            queued_end = min(queued_end, outlook.backlog + option.duration)
            load = min(load, outlook.load + option.duration)
    flexible = job.alternatives > 1
    row[_ALTERNATIVES] = job.alternatives - 1
    row[_ALTERNATIVES + 1] = own.duration - job.duration
    row[_ALTERNATIVES + 2] = flexible * (end - own.duration)
    row[_ALTERNATIVES + 3] = flexible * (queued_end - own.duration)
    row[_ALTERNATIVES + 4] = flexible * (load - outlooks[own.machine].load - own.duration)


@inlined
def _describe_route(
    shop: Any, job: Any, duration: float, outlooks: Any, time_left: float, bottleneck: int, row: Any
) -> None:
    """Follow the job through its later machines, behind the work that is queued there now."""
    for column in range(_ROUTE, len(row)):
        row[column] = 0
    head, end, until_bottleneck, mean = duration, duration, time_left, shop.state.mean_duration
    load = critical_work = relief = 0.0
    steps = job.steps - job.step - 1
    for later in range(steps):
        fastest = alternative(shop, job.first + job.step + 1 + later, 0)
        outlook = outlooks[np.uint16(fastest.machine)]
        if later < _AHEAD:
            row[_ROUTE + 6 + 3 * later] = fastest.duration
            row[_ROUTE + 7 + 3 * later] = time_left - outlook.span
            row[_ROUTE + 8 + 3 * later] = outlook.backlog - head
        if fastest.machine == bottleneck:
            until_bottleneck = min(until_bottleneck, head)
        critical = fastest.duration * outlook.share**8
        load += outlook.share
        critical_work += critical
        relief += critical * (2 * mean / (2 * mean + max(end, outlook.backlog))) ** 2
        head += fastest.duration
        end = max(end, outlook.backlog) + fastest.duration
    row[_ROUTE] = end - head
    row[_ROUTE + 1] = load / max(steps, 1)
    row[_ROUTE + 2] = critical_work
    row[_ROUTE + 3] = 4 * relief
    row[_ROUTE + 4] = until_bottleneck
    row[_ROUTE + 5] = outlooks[bottleneck].backlog

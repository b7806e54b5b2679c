"""The machines' queues, and what an operation would take on each of its machines.

Alternative k of the job in slot s is candidate s * width + k.
"""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.records import NONE, QUEUED

_NEVER = 1e300  # unlike infinity, it is 0 when multiplied by 0


@inlined
def alternative(shop: Any, operation: int, rank: int) -> Any:
    operations = shop.listed_operations if shop.settings.listed else shop.drawn_operations
    return operations[operation * shop.settings.width + rank]


@inlined
def link(shop: Any, candidate: int) -> Any:
    """NONE has a link too, which is never read, so that the ends of a queue need no branch."""
    return shop.links[candidate + 1]


@inlined
def is_free(machine: Any) -> bool:
    return (machine.job == NONE) & (machine.down == 0)


@inlined
def work_in_hand(machine: Any, now: float) -> float:
    """What is left of a machine's setup and operation."""
    return machine.left if machine.down else min(machine.done_at - now, _NEVER) * machine.loaded


@inlined
def time_until_free(shop: Any, machine: Any) -> float:
    """The end of a repair is hidden: a broken machine adds the mean downtime."""
    return work_in_hand(machine, shop.state.now) + machine.down * shop.settings.downtime


@inlined
def setup_time(shop: Any, machine: int, family: int) -> float:
    """From the machine's last operation to one of `family`. Its first needs none."""
    if not shop.settings.has_setups or shop.machines[machine].family == NONE:
        return 0.0
    listing, last = shop.listings[shop.state.listing], shop.machines[machine].family
    if listing.families == 0:
        return listing.changeover * (last != family)
    table = listing.first_setup + machine * listing.setups_a_machine
    return shop.setups[table + last * listing.families + family]


@inlined
def enqueue(shop: Any, slot: int) -> None:
    job = shop.jobs[slot]
    job.stage, job.ready = QUEUED, shop.state.now
    first = slot * shop.settings.width
    if job.alternatives == 1:
        _join(shop, first, slot, job.machine, job.duration, 1.0)
    else:
        _join_all(shop, slot)


@inlined
def dequeue(shop: Any, slot: int) -> None:
    first, count = slot * shop.settings.width, shop.jobs[slot].alternatives
    if count == 1:
        _leave(shop, first, 1.0)
    else:
        _leave_all(shop, first, count)


@inlined
def quickest_free(shop: Any, candidate: int) -> int:
    """Where a rule sends the job that it has picked: to the free machine that would end it first."""
    return candidate if shop.settings.width == 1 else _quickest_free(shop, shop.candidates[candidate].slot)


@subroutine
def next_operation(shop: Any, job: Any) -> tuple[int, float, float]:
    """The machine, duration and queued work of the job's next operation, where those two sum to least."""
    machine, duration, queued = NONE, 0.0, 0.0
    following = job.first + job.step + 1
    for rank in range(alternative(shop, following, 0).count if job.step + 1 < job.steps else 0):
        option = alternative(shop, following, rank)
        waiting = max(shop.machines[option.machine].queued_work, 0.0)
        if rank == 0 or option.duration + waiting < duration + queued:
            machine, duration, queued = option.machine, option.duration, waiting
    return machine, duration, queued


@subroutine
def _quickest_free(shop: Any, slot: int) -> int:
    job, first, best, least = shop.jobs[slot], slot * shop.settings.width, NONE, np.inf
    for candidate in range(first, first + job.alternatives):
        queued = shop.candidates[candidate]
        time = queued.duration + setup_time(shop, queued.machine, job.family)
        if is_free(shop.machines[queued.machine]) & (time < least):
            best, least = candidate, time
    return best


@subroutine
def _join_all(shop: Any, slot: int) -> None:
    job, first = shop.jobs[slot], slot * shop.settings.width
    for rank in range(job.alternatives):
        option = alternative(shop, job.first + job.step, rank)
        _join(shop, first + rank, slot, option.machine, option.duration, 1.0 / job.alternatives)


@subroutine
def _leave_all(shop: Any, first: int, count: int) -> None:
    for candidate in range(first, first + count):
        _leave(shop, candidate, 1.0 / count)


@inlined
def _join(shop: Any, candidate: int, slot: int, index: int, duration: float, share: float) -> None:
    queued, machine = shop.candidates[candidate], shop.machines[index]
    queued.slot, queued.machine, queued.duration = slot, index, duration
    link(shop, candidate).next, link(shop, candidate).previous = machine.head, NONE
    link(shop, machine.head).previous = candidate
    machine.head = candidate
    machine.queued += 1
    machine.queued_work += duration * share


@inlined
def _leave(shop: Any, candidate: int, share: float) -> None:
    queued, own = shop.candidates[candidate], link(shop, candidate)
    machine, before, after = shop.machines[queued.machine], own.previous, own.next
    link(shop, before).next, link(shop, after).previous = after, before
    machine.head += (before == NONE) * (after - candidate)
    machine.queued -= 1
    machine.queued_work = machine.queued_work - queued.duration * share if machine.queued else 0.0

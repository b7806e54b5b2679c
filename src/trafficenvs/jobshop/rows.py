"""Which random job stands in which row of a direct shop. A job needs a row only to be started."""

from typing import Any

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.names import RULES
from trafficenvs.jobshop.queues import is_free, link
from trafficenvs.jobshop.records import DECIDING, DONE, NONE
from trafficenvs.jobshop.rules import pick

# A job's claim to a row, strongest first. The first two are queued at the machine for which rules decide.
_PICKED, _AT_DECIDING_MACHINE, _CAN_START, _BLOCKED = range(4)
_RULE_COUNT = len(RULES)


@inlined
def action_of(shop: Any, candidate: int) -> int:
    """The action that starts a candidate, whose job has a row."""
    slot = shop.candidates[candidate].slot
    return candidate + (shop.jobs[slot].row - slot) * shop.settings.width


@inlined
def has_free_row(shop: Any) -> bool:
    return shop.state.rows_taken != shop.state.rows_returned


@inlined
def give_free_row(shop: Any, slot: int) -> None:
    """Give a job the row that has been free longest, if any is."""
    state = shop.state
    if has_free_row(shop):
        row = shop.free_rows[state.rows_taken % len(shop.row_slots)]
        shop.jobs[slot].row, shop.row_slots[row] = row, slot
        state.rows_taken += 1
        state.rowless -= 1


@inlined
def return_row(shop: Any, job: Any) -> None:
    """For a job that leaves the shop."""
    state = shop.state
    if job.row == NONE:
        state.rowless -= 1
        return
    shop.row_slots[job.row] = NONE
    shop.free_rows[state.rows_returned % len(shop.row_slots)] = job.row
    state.rows_returned += 1


@subroutine
def share_rows(shop: Any) -> None:
    """With more jobs than rows, those that lack one take the free rows, then those of the weakest claims."""
    _weigh_claims(shop)
    rows, row, weakest = len(shop.row_slots), 0, _BLOCKED
    for claim in range(_BLOCKED + 1):
        for slot in range(shop.state.slots_used):
            job = shop.jobs[slot]
            if job.row != NONE or job.claim != claim or job.stage == DONE:
                continue
            give_free_row(shop, slot)
            while job.row == NONE:
                if weakest <= claim:
                    return
                holder = shop.jobs[shop.row_slots[row]]
                if holder.claim == weakest:
                    holder.row, job.row, shop.row_slots[row] = NONE, row, slot
                row += 1
                if row == rows:
                    row, weakest = 0, weakest - 1


@inlined
def _weigh_claims(shop: Any) -> None:
    state = shop.state
    for slot in range(state.slots_used):
        shop.jobs[slot].claim = _BLOCKED
    for index in range(state.machines):
        candidate = shop.machines[index].head if is_free(shop.machines[index]) else NONE
        while candidate != NONE:
            job = shop.jobs[shop.candidates[candidate].slot]
            job.claim = min(job.claim, _AT_DECIDING_MACHINE if index == state.machine else _CAN_START)
            candidate = link(shop, candidate).next
    if state.status == DECIDING and shop.machines[state.machine].queued > len(shop.row_slots):
        for rule in range(_RULE_COUNT):
            shop.jobs[shop.candidates[pick(shop, state.machine, rule)].slot].claim = _PICKED

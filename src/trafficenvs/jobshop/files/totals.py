"""Telling the rows that sum up others from operations."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from trafficenvs.errors import InputError

TOTAL = re.compile(r"(?<![\w=])((grand|sub)\W?)?(totals?|sum|average|mean)\b:?", re.IGNORECASE)
_ROWS_BEYOND_CHANCE = 5  # among fewer, one duration is often the sum of the others


def operation_rows(
    jobs: Sequence[str], machines: Sequence[str], durations: Sequence[float], lines: Sequence[int]
) -> list[int]:
    """All rows but those that are called a total, add up as one, and use no machine of the shop.

    A row that could be either a total or an operation is refused.
    """
    labels = {name for name in {*jobs, *machines} if TOTAL.search(name)}
    plain = [row for row in range(len(jobs)) if jobs[row] not in labels and machines[row] not in labels]
    in_shop, whole = {machines[row] for row in plain}, math.fsum(durations[row] for row in plain)
    by_job: dict[str, float] = defaultdict(float)
    kept, block = [], 0.0
    for row, (job, machine, duration) in enumerate(zip(jobs, machines, durations, strict=True)):
        if job in labels or machine in labels:
            adds_up = any(math.isclose(duration, total) for total in (whole, block, by_job[job]))
            if adds_up and machine not in in_shop:
                block = 0.0
                continue
            if adds_up or TOTAL.fullmatch(job) or TOTAL.fullmatch(machine):
                raise InputError(
                    f"Line {lines[row]}: {job!r} on {machine!r} could be a total or an operation; "
                    "delete the row, or rename it."
                )
        kept.append(row)
        block += duration
        by_job[job] += duration
    _refuse_unlabelled_total(kept, jobs, machines, durations, lines)
    return kept


def _refuse_unlabelled_total(
    rows: Sequence[int],
    jobs: Sequence[str],
    machines: Sequence[str],
    durations: Sequence[float],
    lines: Sequence[int],
) -> None:
    """In any language, a total stands first or last, has a word to itself, and is half of all durations."""
    whole = math.fsum(durations[row] for row in rows)
    for row in (rows[0], rows[-1]) if len(rows) > 2 and whole else ():
        if not math.isclose(2 * durations[row], whole):
            continue
        uses = Counter(name for other in rows for name in (jobs[other], machines[other]))
        job, machine = (uses[name] <= 1 + (jobs[row] == machines[row]) for name in (jobs[row], machines[row]))
        is_word = re.fullmatch(r"\D{3,}|[^\x00-\x7f]+", jobs[row])
        if job and is_word and (machine or len(rows) > _ROWS_BEYOND_CHANCE):
            raise InputError(
                f"Line {lines[row]}: {jobs[row]!r} lasts as long as all other rows together. Delete it if it "
                "is their total; if it is a job, put a number in its name."
            )

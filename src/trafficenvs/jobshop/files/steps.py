"""The order of a job's operations, from a column of steps such as 10, OP20 or 1.3."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.columns import NO_VALUE, how_to_skip, is_plain_word

_FIGURES = re.compile(r"\d+")
# "OP20" or "Step 2 (drill)", but neither "Drill 8" nor "10a"
_STEP_NUMBER = re.compile(
    r"[\W_]*([a-z]{0,3}|operation|step|sequence|task|stage|phase)[\W_]*\d++(?![a-z])|\d+(st|nd|rd|th)\b",
    re.IGNORECASE,
)
_FRACTION = re.compile(r"(\d+)[.,](\d+)")
_GROUPED = re.compile(r"\d[.,\s'’]\d{3}\b")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?[eE][-+]?\d{1,2}")


def group_by_step(
    jobs: Mapping[str, list[int]],
    steps: Sequence[str],
    machines: Sequence[str],
    lines: Sequence[int],
    title: str,
) -> list[list[list[int]]]:
    """Each job's operations in order, each as the rows of its alternative machines.

    Names of operations, such as "drill", leave each row an operation, in its place.
    """
    if all(map(is_plain_word, set(steps))):
        for earlier, row in (pair for rows in jobs.values() for pair in pairwise(rows)):
            repeats = (
                steps[row].lower() not in NO_VALUE and steps[row].casefold() == steps[earlier].casefold()
            )
            if repeats and machines[row] != machines[earlier]:
                raise InputError(
                    f"Line {lines[row]}: {steps[row]!r} could be an alternative to line {lines[earlier]}, or "
                    f"follow it. Give alternatives one step number, or run both with {how_to_skip(title)}."
                )
        return [[[row] for row in rows] for rows in jobs.values()]
    advice = f"Number the steps alike, or keep the order of the rows with {how_to_skip(title)}."
    places = {step: _place(step) for step in set(steps)}
    grouped = []
    for job, rows in jobs.items():
        first = rows[0]
        for row in rows if len(rows) > 1 else ():
            prefix, figures = places[steps[row]]
            if not figures or prefix != places[steps[first]][0]:
                cell = "nothing" if steps[row].lower() in NO_VALUE else repr(steps[row][:40])
                fault = f"is numbered unlike {steps[first][:40]!r}" if figures else "is no step number"
                raise InputError(f"Line {lines[row]}: {title!r} holds {cell}, which {fault}. {advice}")
        ascending = all(places[steps[earlier]] < places[steps[row]] for earlier, row in pairwise(rows))
        for row in () if ascending else rows:
            if not (_STEP_NUMBER.match(steps[row]) or _SCIENTIFIC.fullmatch(steps[row])):
                raise InputError(
                    f"Line {lines[row]}: {steps[row][:40]!r} could be a step number or a name. {advice}"
                )
        rows.sort(key=lambda row: places[steps[row]])
        operations = [list(same) for _, same in groupby(rows, lambda row: places[steps[row]])]
        grouped.append(operations)
        for alternatives in operations:
            seen: dict[str, int] = {}
            for row in alternatives:
                if (earlier := seen.setdefault(machines[row], row)) != row:
                    raise InputError(
                        f"Line {lines[row]}: job {job} already has step {steps[row]} on {machines[row]}, "
                        f"on line {lines[earlier]}."
                    )
        for (earlier, *_), (row, *_) in pairwise(operations):
            if _has_another_reading(steps[earlier], steps[row]):
                raise InputError(
                    f"Line {lines[row]}: the step {steps[row]} could come before or after {steps[earlier]}. "
                    + advice
                )
    return grouped


def _place(step: str) -> tuple[str, tuple[float, ...]]:
    """The letters before a step's first number, and its numbers. 7.0 is 7."""
    if _SCIENTIFIC.fullmatch(step):
        step = f"{float(step.replace(',', '.')):f}"
    figures = [float(figure) for figure in _FIGURES.findall(step)]
    while len(figures) > 1 and figures[-1] == 0:
        figures.pop()
    prefix = _FIGURES.split(step, maxsplit=1)[0]
    return "-" if prefix == "-" else re.sub(r"[\W_]", "", prefix.casefold()), tuple(figures)


def _has_another_reading(earlier: str, later: str) -> bool:
    """1.10 follows 1.9 in an outline, but not as a decimal; 1,000 follows 900 only as a thousand."""
    if _SCIENTIFIC.fullmatch(earlier) or _SCIENTIFIC.fullmatch(later):
        return False
    first, second = _FRACTION.search(earlier), _FRACTION.search(later)
    if first and second:
        return first[1] == second[1] and float(f".{first[2]}") >= float(f".{second[2]}")
    return earlier.startswith("-") or bool(_GROUPED.search(earlier) and not _GROUPED.search(later))

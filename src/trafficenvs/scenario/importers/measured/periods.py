"""The period of each row of a table."""

import re
from itertools import pairwise
from typing import NamedTuple

from trafficenvs.errors import InputError
from trafficenvs.scenario import limits
from trafficenvs.scenario.importers.measured.titles import seconds_a_unit
from trafficenvs.spreadsheets.numbers import read_numbers

_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?\s*(?:([ap])\.?m\.?)?", re.ASCII | re.IGNORECASE)
_RANGE = re.compile(r"(.*?\S)\s*(?:[-–—]|\bto\b)\s*(\S.*)")
_USUAL_PERIOD = 300  # s: bare numbers that step by multiples of this are neither minutes nor hours


class Column(NamedTuple):
    title: str
    cells: list[str]


def read_periods(
    begin: Column, end: Column | None, lines: list[int], delimiter: str
) -> list[tuple[float, float]]:
    """Without a column of ends, each cell is a range, or the begins are evenly spaced."""
    if end is None and all(ranges := [_RANGE.fullmatch(cell) for cell in begin.cells]):
        begin, end = (Column(begin.title, [each[side] for each in ranges if each]) for side in (1, 2))
    begins = _seconds(begin, lines, delimiter)
    if end is None:
        steps = {later - earlier for earlier, later in pairwise(sorted(set(begins)))}
        if len(steps) != 1:
            raise InputError(f"{begin.title!r} does not step evenly, so the table needs a column end.")
        ends = [time + min(steps) for time in begins]
    else:
        ends = _seconds(end, lines, delimiter)
    is_bare = seconds_a_unit(begin.title) is None and not all(map(_CLOCK.fullmatch, begin.cells))
    for line, first, last in zip(lines, begins, ends, strict=True):
        if not 0 <= first < last <= limits.SECONDS:
            raise InputError(
                f"Line {line}: a period cannot run from {first:g} s to {last:g} s. "
                "Past midnight, count on: 24:00, 24:15."
            )
        if is_bare and (last - first) % _USUAL_PERIOD:
            raise InputError(
                f"Line {line}: the times could be seconds, minutes or hours. "
                "Write them as 7:15, or put (s), (min) or (h) after their titles."
            )
    return list(zip(begins, ends, strict=True))


def _seconds(column: Column, lines: list[int], delimiter: str) -> list[float]:
    clocks = [_CLOCK.fullmatch(cell) for cell in column.cells]
    for line, cell, clock in zip(lines, column.cells, clocks, strict=True):
        if not cell or bool(clock) != bool(clocks[0]):
            raise InputError(
                f"Line {line}: the time {cell!r} is not written as {column.cells[0] or '7:15'} is."
            )
    if clocks[0]:
        return [_time_of_day(clock) for clock in clocks if clock]
    numbers = read_numbers({"time": column.cells}, lines, delimiter, "Write times as 7:15, or in seconds.")
    return [number * (seconds_a_unit(column.title) or 1) for number in numbers["time"]]


def _time_of_day(clock: re.Match[str]) -> float:
    hours, minutes, seconds = (int(part or 0) for part in clock.groups()[:3])
    if clock[4]:
        hours = hours % 12 + 12 * (clock[4].lower() == "p")
    return 3600.0 * hours + 60 * minutes + seconds

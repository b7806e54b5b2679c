"""The text layouts of the OR-Library and of Taillard.

Both begin with a line of the numbers of jobs and machines. The OR-Library's then has a line of (machine,
duration) pairs a job; Taillard's has a matrix of durations and a matrix of machines. Lines of words, such as
titles, may stand before any matrix, and `#` starts a comment.
"""

import re
from typing import NamedTuple

import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import MOST_TIME

_NUMBER = re.compile(r"[-+]?\d{1,18}(\.\d*)?", re.ASCII)
_TAILLARD_SIZE_FIELDS = 6  # jobs, machines, two seeds and two bounds


class Row(NamedTuple):
    line: int
    numbers: list[float]
    title: str  # the last line of words since the row before
    title_line: int


def parse_benchmarks(text: str) -> list[Instance]:
    """Every instance in the text."""
    rows, instances, at = numeric_rows(text), [], 0
    if not rows:
        raise InputError(
            "Found neither the line `jobs machines` of an OR-Library or Taillard file, "
            "nor the header job, machine, duration of a CSV."
        )
    while at < len(rows):
        size = rows[at]
        if len(size.numbers) not in (2, _TAILLARD_SIZE_FIELDS) or not all(
            count >= 1 and count.is_integer() for count in size.numbers[:2]
        ):
            expected = "the file to end after its last job" if at else "the numbers of jobs and machines"
            raise InputError(f"Line {size.line}: expected {expected}.")
        jobs, machines = map(int, size.numbers[:2])
        body = rows[at + 1 : at + 1 + 2 * jobs]
        matrices = len(body) == 2 * jobs and all(len(row.numbers) == machines for row in body)
        if matrices or (body and body[0].title.lower().startswith("times")):
            instances.append(_taillard(_block(body, jobs, size), _block(body[jobs:], jobs, size), machines))
            at += 1 + 2 * jobs
        else:
            instances.append(_or_library(_block(body, jobs, size), machines))
            at += 1 + jobs
            *earlier, last = np.diff(instances[-1].starts).tolist()
            if at == len(rows) and set(earlier) == {machines} and last < machines and text[-1].isdigit():
                raise InputError(
                    f"Line {rows[-1].line}: the file seems cut short, after {last} of {machines} operations. "
                    "If the job is that short, end the line."
                )
    return instances


def numeric_rows(text: str) -> list[Row]:
    rows, title, title_line = [], "", 0
    for line, content in enumerate(text.splitlines(), 1):
        words = content.partition("#")[0].split()
        if words and all(map(_NUMBER.fullmatch, words)):
            rows.append(Row(line, list(map(float, words)), title, title_line))
            title = ""
        elif words:
            title, title_line = " ".join(words), line
            if sum(bool(_NUMBER.fullmatch(word)) for word in words) > max(len(words) * 2 / 3, 2):
                stray = next(word for word in words if not _NUMBER.fullmatch(word))
                raise InputError(f"Line {line}: {stray!r} is not a number.")
    return rows


def _block(rows: list[Row], jobs: int, size: Row) -> list[Row]:
    for row in rows[1:jobs]:
        if row.title:
            raise InputError(f"Line {row.title_line}: expected a job's numbers, not {row.title[:40]!r}.")
    if len(rows) < jobs:
        raise InputError(f"Line {size.line} announces {jobs} jobs, but the file ends after {len(rows)}.")
    return rows[:jobs]


def _taillard(durations: list[Row], routes: list[Row], machines: int) -> Instance:
    for row in durations + routes:
        if len(row.numbers) != machines:
            raise InputError(f"Line {row.line}: expected {machines} numbers, found {len(row.numbers)}.")
    return _checked(routes, durations, machines)


def _or_library(rows: list[Row], machines: int) -> Instance:
    routes, durations = [], []
    for row in rows:
        numbers = row.numbers
        while numbers[-2:] == [-1, -1]:  # some collections end or pad jobs so
            numbers = numbers[:-2]
        if len(numbers) % 2 or not numbers:
            raise InputError(
                f"Line {row.line}: expected pairs of machine and duration, found {len(numbers)} numbers."
            )
        routes.append(row._replace(numbers=numbers[0::2]))
        durations.append(row._replace(numbers=numbers[1::2]))
    return _checked(routes, durations, machines)


def _checked(routes: list[Row], durations: list[Row], machines: int) -> Instance:
    first = 0 if any(0 in row.numbers for row in routes) else 1
    for row in routes:
        check_machines(row.line, row.numbers, first, machines)
    for row in durations:
        check_durations(row.line, row.numbers)
    return Instance.from_arrays([row.numbers for row in routes], [row.numbers for row in durations])


def check_machines(line: int, numbers: list[float], first: int, machines: int) -> None:
    for machine in numbers:
        if not (machine.is_integer() and first <= machine < first + machines):
            raise InputError(
                f"Line {line}: machine {machine:g} is not one of {first} to {first + machines - 1}."
            )


def check_durations(line: int, numbers: list[float]) -> None:
    for duration in numbers:
        if not 0 <= duration <= MOST_TIME:
            raise InputError(f"Line {line}: the duration {duration:g} is outside 0 to {MOST_TIME:g}.")

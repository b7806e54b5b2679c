"""A CSV with one row an operation, as spreadsheets save it."""

import math
import re
import unicodedata
from typing import NamedTuple

from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.columns import (
    NO_VALUE,
    ROLES,
    Named,
    assign_roles,
    label,
    missing_roles,
    refuse_unread,
)
from trafficenvs.jobshop.files.dates import refuse_dates
from trafficenvs.jobshop.files.steps import group_by_step
from trafficenvs.jobshop.files.totals import TOTAL, operation_rows
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import MOST_TIME
from trafficenvs.spreadsheets.numbers import read_numbers
from trafficenvs.spreadsheets.rows import DELIMITERS, possible_headers, read_rows

_ERROR_CELL = re.compile(r"#[A-Z/0]+[!?]")  # such as #REF!
_BETWEEN_MACHINES = re.compile(r"\s*(?:[|/,;+&]|\bor\b)\s*")


class _Header(NamedTuple):
    delimiter: str
    line: int
    titles: list[str]


def find_header(text: str, named: Named) -> _Header | None:
    """The first row, under any delimiter, that names a job, a machine and a duration column."""
    return next((_Header(*row) for row in possible_headers(text) if not missing_roles(row[2], named)), None)


class _Sheet(NamedTuple):
    """A row for each operation. The dicts go by role."""

    lines: list[int]
    titles: dict[str, str]
    cells: dict[str, list[str]]
    times: dict[str, list[float]]  # NaN in an empty cell


def parse_operations(text: str, named: Named, for_setups: bool) -> Instance:
    """A job's operations run in the order of their rows or steps. Rows of one step are alternatives."""
    lines, titles, cells, times = _read_sheet(text, named, for_setups)
    moments = {role: values for role, values in times.items() if ROLES[role].of_job and ROLES[role].is_time}
    _refuse_lists_of_machines(cells["machine"], lines)
    refuse_dates(moments, titles, lines, sum(times["duration"]))
    for role, values in times.items():
        for line, value in zip(lines, values, strict=True):
            if abs(value) > MOST_TIME or (value < 0 and role != "due"):
                raise InputError(f"Line {line}: the {role} {value:g} is outside 0 to {MOST_TIME:g}.")

    jobs: dict[str, list[int]] = {}
    for row, name in enumerate(cells["job"]):
        jobs.setdefault(name, []).append(row)
    if all(name.isdecimal() and len(name) < 19 for name in jobs):
        jobs = dict(sorted(jobs.items(), key=lambda job: int(job[0])))
    steps = cells.get("step", [""] * len(lines))
    routes = group_by_step(jobs, steps, cells["machine"], lines, titles.get("step", ""))
    per_job = {
        role: [_job_value(role, name, rows, values, lines) for name, rows in jobs.items()]
        for role, values in times.items()
        if ROLES[role].of_job
    }
    return Instance.from_arrays(
        [[[cells["machine"][row] for row in rows] for rows in route] for route in routes],
        [[[times["duration"][row] for row in rows] for rows in route] for route in routes],
        [0.0 if math.isnan(time) else time for time in per_job["release"]] if "release" in per_job else None,
        per_job.get("due"),
        list(jobs),
        weights=[1.0 if math.isnan(each) else each for each in per_job["weight"]]
        if "weight" in times
        else None,
        families=_families(routes, cells["family"], lines) if "family" in cells else None,
    )


def _refuse_lists_of_machines(machines: list[str], lines: list[int]) -> None:
    """A cell such as "Lathe / Mill" would otherwise be a third machine."""
    names = {name.casefold(): name for name in machines}
    for folded, name in names.items():
        parts = _BETWEEN_MACHINES.split(folded)
        if len(parts) > 1 and ("|" in name or all(part in names for part in parts)):
            raise InputError(
                f"Line {lines[machines.index(name)]}: {name!r} lists several machines. Give each "
                "alternative a row of its own, with the same number in a column of steps."
            )


def _families(routes: list[list[list[int]]], cells: list[str], lines: list[int]) -> list[list[str]]:
    """Each operation's. One that has none takes its job's."""
    families = []
    for route in routes:
        given = [{cells[row] for row in rows if cells[row].lower() not in NO_VALUE} for rows in route]
        of_job = set().union(*given)
        for rows, own in zip(route, given, strict=True):
            if len(own or of_job) != 1:
                raise InputError(f"Line {lines[rows[0]]}: the operation needs one family, or its job does.")
        families.append([min(own or of_job) for own in given])
    return families


def _read_sheet(text: str, named: Named, for_setups: bool) -> _Sheet:
    header = find_header(text, named)
    if header is None:
        raise _missing_columns(text, named)
    try:
        columns = assign_roles(header.titles, named)
    except InputError as error:
        raise InputError(f"Line {header.line}: {error}") from None
    lines, rows = _body(text, header, columns)
    cells = {role: [row[column] for row in rows] for role, column in columns.items()}
    cells |= {role: _one_spelling(cells[role]) for role in ("job", "machine", "family") if role in cells}
    times = read_numbers(
        {
            role: [
                "" if ROLES[role].of_job and cell.lower() in (*NO_VALUE, "na") else cell for cell in column
            ]
            for role, column in cells.items()
            if ROLES[role].is_time or ROLES[role].is_number
        },
        lines,
        header.delimiter,
        "Times are plain numbers in one unit, and dates count in that unit from the start of the schedule.",
    )
    kept = operation_rows(cells["job"], cells["machine"], times["duration"], lines)
    if not kept:
        raise InputError(f"No operations follow the header on line {header.line}.")
    refuse_unread(
        header.titles, [rows[row] for row in kept], columns, named, for_setups and "family" not in columns
    )
    return _Sheet(
        [lines[row] for row in kept],
        {role: label(header.titles, column) for role, column in columns.items()},
        {role: [column[row] for row in kept] for role, column in cells.items()},
        {role: [column[row] for row in kept] for role, column in times.items()},
    )


def _missing_columns(text: str, named: Named) -> InputError:
    rows = [row for mark in DELIMITERS for row in read_rows(text[:4096], mark, strict=False)]
    if not rows:
        return InputError("The file is empty.")
    line, titles = min(rows, key=lambda row: (len(missing_roles(row[1], named)), len(row[1]) == 1))
    missing = missing_roles(titles, named)
    return InputError(
        f"Line {line}: the header has no {' or '.join(missing)} column; it has {', '.join(titles)[:200]}. "
        f'Say which is which, as in columns={{"its title": "{"".join(missing[:1])}"}}.'
    )


def _body(text: str, header: _Header, columns: dict[str, int]) -> tuple[list[int], list[list[str]]]:
    """The rows below the header, remarks aside, and the line of each."""
    lines, rows, width = [], [], len(header.titles)
    required = {role: column for role, column in columns.items() if ROLES[role].required}
    for line, row in read_rows(text, header.delimiter):
        if line <= header.line or row == header.titles:
            continue
        if any(row[width:]):
            raise InputError(f"Line {line} has {len(row)} cells, but the header has {width}.")
        row += [""] * (width - len(row))
        for role, column in required.items():
            if (cell := row[column]).lower() in NO_VALUE or _ERROR_CELL.fullmatch(cell):
                if _is_remark(row, columns):
                    break
                raise InputError(f"Line {line}: the {role} is {cell or 'empty'}; each operation needs one.")
        else:
            lines.append(line)
            rows.append(row)
    return lines, rows


def _is_remark(row: list[str], columns: dict[str, int]) -> bool:
    """A comment, or a total that lacks a job or a machine."""
    first, job, machine = next(filter(None, row)), row[columns["job"]], row[columns["machine"]]
    if machine.lower() in NO_VALUE:
        return bool(re.match(r"#\D", first) or TOTAL.fullmatch(job) or TOTAL.search(first))
    return job.lower() in NO_VALUE and bool(TOTAL.search(first))


def _one_spelling(names: list[str]) -> list[str]:
    """To the people who type them, "Lathe 1" and "lathe  1." are one name, as are 7 and 7.0."""
    first: dict[str, str] = {}
    spellings = {}
    for name in dict.fromkeys(names):
        plain = re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", name).strip("\0"))
        spellings[name] = first.setdefault(" ".join(plain.casefold().split()).rstrip("."), plain)
    return [spellings[name] for name in names]


def _job_value(role: str, job: str, rows: list[int], values: list[float], lines: list[int]) -> float:
    """A job's release or due date may stand on any of its rows, or on all."""
    given = [row for row in rows if not math.isnan(values[row])]
    for row in given:
        if values[row] != values[given[0]]:
            raise InputError(
                f"Line {lines[row]}: job {job} has the {role} {values[row]:g}, "
                f"but {values[given[0]]:g} on line {lines[given[0]]}."
            )
    return values[given[0]] if given else math.nan

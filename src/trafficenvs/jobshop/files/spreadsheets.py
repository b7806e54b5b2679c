"""A CSV with one row an operation, as spreadsheets save it."""

import csv
import io
import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.spelled_numbers import read_numbers
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import MOST_TIME

_ID = "(id|no|nr|number|name|index)?"
# Each role's titles, best first, in lower case and without spaces, punctuation or a unit in brackets.
_TITLES = {
    "job": (f"jobs?{_ID}", f"(work)?order{_ID}"),
    "machine": (f"machines?{_ID}", f"(resource|workcent(er|re)|(work)?station){_ID}"),
    "duration": ("durations?", "(processing|process|proc|run)time", "time"),
    "release": ("(release|arrival|ready)(date|time)?",),
    "due": ("due(date|time)?|deadline",),
    "step": (f"(step|seq|sequence|position){_ID}", f"(operation|op|task){_ID}"),
}
_REQUIRED = ("job", "machine", "duration")
_TIMES = ("duration", "release", "due")
_UNIT = re.compile(r"[\s_(\[]+(?:in[\s_]+)?(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)s?\.?[)\]]?\s*$")
_NO_VALUE = ("", "-", "n/a", "nan", "none", "null", "#n/a")
_ERROR_CELL = re.compile(r"#[A-Z/0]+[!?]")  # such as #REF!
_MOST_ROWS_ABOVE_HEADER = 50
_HEAD_CHARACTERS = 65_536


class _Header(NamedTuple):
    delimiter: str
    line: int
    titles: list[str]


def find_header(text: str) -> _Header | None:
    """The first row, under any delimiter, that names a job, a machine and a duration column."""
    for delimiter in ",;\t|":
        for line, cells in _rows(text[:_HEAD_CHARACTERS], delimiter, strict=False):
            if line > _MOST_ROWS_ABOVE_HEADER:
                break
            if all(_columns_for(role, cells) for role in _REQUIRED):
                return _Header(delimiter, line, cells)
    return None


def parse_operations(text: str) -> Instance:
    """A job's operations run in the order of their rows, or of a column of step numbers."""
    header = find_header(text)
    if header is None:
        raise _missing_columns(text)
    lines, cells = _read_columns(text, header)
    if not all(re.fullmatch(r"\d+([.,]0*)?", cell) for cell in cells.get("step", ())):
        if any(cell.isdecimal() for cell in cells["step"]):
            line = next(line for line, cell in zip(lines, cells["step"], strict=True) if not cell.isdecimal())
            raise InputError(f"Line {line}: the operation has no step number, though others do.")
        del cells["step"]  # names of operations, such as "drill"
    numeric = {role: cells[role] for role in (*_TIMES, "step") if role in cells}
    numbers = read_numbers(numeric, lines, header.delimiter)
    for role in _TIMES:
        for line, value in zip(lines, numbers.get(role, ()), strict=False):
            if abs(value) > MOST_TIME or (value < 0 and role != "due"):
                raise InputError(f"Line {line}: the {role} {value:g} is outside 0 to {MOST_TIME:g}.")

    jobs: dict[str, list[int]] = {}
    for row, name in enumerate(_one_spelling(cells["job"])):
        jobs.setdefault(name, []).append(row)
    if all(name.isdecimal() and len(name) < 19 for name in jobs):
        jobs = dict(sorted(jobs.items(), key=lambda job: int(job[0])))
    if "step" in numbers:
        for name, rows in jobs.items():
            _sort_by_step(name, rows, numbers["step"], lines)
    machines = _one_spelling(cells["machine"])
    per_job = {
        role: [_job_value(role, name, rows, numbers[role], lines) for name, rows in jobs.items()]
        for role in ("release", "due")
        if role in numbers
    }
    return Instance.from_arrays(
        [[machines[row] for row in rows] for rows in jobs.values()],
        [[numbers["duration"][row] for row in rows] for rows in jobs.values()],
        [0.0 if math.isnan(time) else time for time in per_job["release"]] if "release" in per_job else None,
        per_job.get("due"),
        list(jobs),
    )


def _rows(text: str, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with the line on which it starts."""
    source = io.StringIO(text, newline="").readlines()
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if strict and reader.line_num > line:  # a cell of several lines, or a quote that swallows rows
                list(csv.reader(source[line - 1 : reader.line_num], reader.dialect, strict=True))
            if any(stripped := [cell.strip() for cell in cells]):
                yield line, stripped
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"Line {line}: {error}; is a quotation mark left open?") from error


def _columns_for(role: str, titles: list[str]) -> list[int]:
    bare = [re.sub(r"\(.*\)|\[.*\]|[\W_]", "", _UNIT.sub("", title[:80].lower())) for title in titles]
    for pattern in _TITLES[role]:
        if found := [column for column, title in enumerate(bare) if re.fullmatch(pattern, title)]:
            return found
    return []


def _missing_columns(text: str) -> InputError:
    rows = [row for mark in ",;\t|" for row in _rows(text[:4096], mark, strict=False)]
    if not rows:
        return InputError("The file is empty.")
    line, titles = max(rows, key=lambda row: sum(bool(_columns_for(role, row[1])) for role in _REQUIRED))
    missing = " or ".join(role for role in _REQUIRED if not _columns_for(role, titles))
    return InputError(f"Line {line}: the header has no {missing} column; it has {', '.join(titles)[:200]}.")


def _read_columns(text: str, header: _Header) -> tuple[list[int], dict[str, list[str]]]:
    """The line of each operation, and the cells of each role that the header names."""
    columns = {}
    for role in _TITLES:
        if len(found := _columns_for(role, header.titles)) > 1:
            titles = " and ".join(repr(header.titles[column]) for column in found)
            raise InputError(f"Line {header.line}: {titles} could both be the {role}; rename one.")
        if found:
            columns[role] = found[0]
    timed = [header.titles[columns[role]] for role in _TIMES if role in columns]
    if len({unit[1][0] for title in timed if (unit := _UNIT.search(title[:80].lower()))}) > 1:
        raise InputError(f"Line {header.line}: {', '.join(timed)} differ in unit; give all times in one.")

    lines: list[int] = []
    cells: dict[str, list[str]] = {role: [] for role in columns}
    width = len(header.titles)
    for line, row in _rows(text, header.delimiter):
        if line <= header.line or row == header.titles:
            continue
        if any(row[width:]):
            raise InputError(f"Line {line} has {len(row)} cells, but the header has {width}.")
        row += [""] * (width - len(row))
        if not row[columns["machine"]] and _is_remark(row):
            continue
        for role, column in columns.items():
            cell = row[column]
            if role in _REQUIRED and (cell.lower() in _NO_VALUE or _ERROR_CELL.fullmatch(cell)):
                raise InputError(f"Line {line}: the {role} is {cell or 'empty'}; each operation needs one.")
            cells[role].append(
                "" if role in ("release", "due") and cell.lower() in (*_NO_VALUE, "na") else cell
            )
        lines.append(line)
    if not lines:
        raise InputError(f"No operations follow the header on line {header.line}.")
    return lines, cells


def _is_remark(row: list[str]) -> bool:
    return re.match(r"#\D|(grand |sub)?totals?\b", next(filter(None, row)), re.IGNORECASE) is not None


def _one_spelling(names: list[str]) -> list[str]:
    """To the people who type them, "Lathe 1" and "lathe  1." are one name, as are 7 and 7.0."""
    first: dict[str, str] = {}
    spellings = {}
    for name in dict.fromkeys(names):
        plain = re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", name).strip("\0"))
        spellings[name] = first.setdefault(" ".join(plain.casefold().split()).rstrip("."), plain)
    return [spellings[name] for name in names]


def _sort_by_step(job: str, rows: list[int], steps: list[float], lines: list[int]) -> None:
    rows.sort(key=steps.__getitem__)
    for earlier, row in itertools.pairwise(rows):
        if steps[earlier] == steps[row]:
            raise InputError(
                f"Line {lines[row]}: job {job} already has step {steps[row]:g}, on line {lines[earlier]}."
            )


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

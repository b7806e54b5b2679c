"""A CSV of trips or counts, as a list with titled columns or as a matrix."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from trafficenvs.errors import InputError, unknown_name
from trafficenvs.scenario.builders.flows import MOST_PER_HOUR, VEHICLE_CLASSES
from trafficenvs.scenario.importers.measured import titles
from trafficenvs.scenario.importers.measured.periods import Column, read_periods
from trafficenvs.scenario.importers.measured.places import Places
from trafficenvs.spreadsheets.numbers import read_numbers
from trafficenvs.spreadsheets.rows import possible_headers, read_rows

HOUR = 3600.0
_TOTAL = re.compile(r"((grand|sub)\W?)?(totals?|sum)\W*", re.IGNORECASE)
_COUNTS = {"count", "total", *VEHICLE_CLASSES}


class Count(NamedTuple):
    """One figure of the table."""

    line: int
    source: str
    target: str  # empty for a count on one road
    kind: str  # of vehicle; empty for the whole mix
    begin: float
    end: float | None  # None: steady, for as long as the episode lasts
    per_hour: float


class Sheet(NamedTuple):
    counts: list[Count]
    form: str  # "origins", "matrix" or "from", by its titles


class _Body(NamedTuple):
    delimiter: str
    header_line: int
    titles: list[str]
    lines: list[int]
    rows: list[list[str]]

    def column(self, index: int) -> Column:
        return Column(self.titles[index], [row[index] for row in self.rows])

    def figures(self, columns: list[int]) -> list[list[float]]:
        """An empty cell, or a dash, is NaN."""
        cells = {
            f"figure in column {index + 1}": [row[index] * (row[index] != "-") for row in self.rows]
            for index in columns
        }
        return list(read_numbers(cells, self.lines, self.delimiter).values())


def read_sheet(text: str, places: Places) -> Sheet:
    headers = list(possible_headers(text))
    for is_header, read in ((_titles_a_list, _read_list), (_titles_a_matrix, _read_matrix)):
        for delimiter, line, cells in headers:
            if is_header(cells, places):
                sheet = read(_body(text, delimiter, line, cells, places), places)
                _check(sheet.counts, line)
                return sheet
    raise InputError(
        "It has no header. A list has the titles origin, destination and count; or from, to and count; "
        "or road and count. A matrix has the destinations' ids in its first row."
    )


def _titles_a_list(cells: list[str], places: Places) -> bool:
    """A matrix, too, may have the titles Origin and Total."""
    roles = set(map(titles.role_of, cells))
    has_places = any(places.find(cell) and not titles.role_of(cell) for cell in cells)
    return bool(roles & {"origin", "from"} and roles & _COUNTS) and not has_places


def _titles_a_matrix(cells: list[str], places: Places) -> bool:
    return not places.find(cells[0]) and any(map(places.find, cells[1:]))


def _body(text: str, delimiter: str, header_line: int, header: list[str], places: Places) -> _Body:
    """The rows below the header, without comments, totals and the header's repeats."""
    body, width = _Body(delimiter, header_line, header, [], []), len(header)
    remarks = {column for column, title in enumerate(header) if titles.role_of(title) == "remark"}
    for line, row in read_rows(text, delimiter):
        labels = [cell for column, cell in enumerate(row) if cell and column not in remarks]
        is_comment = re.match(r"#\s", row[0]) is not None
        if line <= header_line or row == header or is_comment or any(_is_total(c, places) for c in labels):
            continue
        if any(row[width:]):
            raise InputError(f"Line {line} has {len(row)} cells, but the header has {width}.")
        body.lines.append(line)
        body.rows.append(row + [""] * (width - len(row)))
    if not body.rows:
        raise InputError(f"No rows follow the header on line {header_line}.")
    return body


def _is_total(cell: str, places: Places) -> bool:
    return bool(_TOTAL.fullmatch(cell)) and not places.find(cell)


def _read_matrix(body: _Body, places: Places) -> Sheet:
    used = [
        column
        for column, title in enumerate(body.titles)
        if column
        and (places.find(title) or titles.role_of(title) not in ("total", "remark"))
        and (title or any(body.column(column).cells))
    ]
    targets = [places.require(body.titles[column], body.header_line) for column in used]
    sources = [places.require(row[0], line) for row, line in zip(body.rows, body.lines, strict=True)]
    counts = [
        Count(line, source, target, "", 0.0, None, figure)
        for target, figures in zip(targets, body.figures(used), strict=True)
        for line, source, figure in zip(body.lines, sources, figures, strict=True)
        if not math.isnan(figure)
    ]
    return Sheet(sorted(counts, key=lambda count: count.line), "matrix")


def _read_list(body: _Body, places: Places) -> Sheet:
    try:
        columns = titles.assign_roles(body.titles)
        counted = {role: column for role, column in columns.items() if role in _COUNTS}
        _check_titles(body, columns, counted)
    except InputError as error:
        raise InputError(f"Line {body.header_line}: {error}") from None
    periods: list[tuple[float, float | None]] = [(0.0, None)] * len(body.rows)
    if "begin" in columns:
        ends = body.column(columns["end"]) if "end" in columns else None
        periods = [*read_periods(body.column(columns["begin"]), ends, body.lines, body.delimiter)]
    figures, counts = body.figures(list(counted.values())), []
    for line, row, (begin, end), *values in zip(body.lines, body.rows, periods, *figures, strict=True):
        if all(map(math.isnan, values)):
            raise InputError(f"Line {line} has no figure. Write 0 for no traffic, or delete the row.")
        cells = {role: row[column] for role, column in columns.items()}
        source = places.require(cells.get("origin") or cells.get("from", ""), line)
        target = cells.get("destination") or cells.get("to", "")
        target = places.require(target, line) if target or "destination" in cells else ""
        row_kind = _kind(cells["type"], line) if "type" in cells else ""
        for (role, column), value in zip(counted.items(), values, strict=True):
            if not math.isnan(value):
                kind, hours = row_kind if role == "count" else role, _hours(body.titles[column], begin, end)
                counts.append(Count(line, source, target, kind, begin, end, value / hours))
    return Sheet(counts, "origins" if columns.keys() & {"origin", "destination"} else "from")


def _check_titles(body: _Body, columns: dict[str, int], counted: dict[str, int]) -> None:
    for column, title in enumerate(body.titles):
        cells = body.column(column).cells
        numbers_the_rows = column == 0 and not title and all(map(str.isdecimal, cells))  # as pandas writes
        if not titles.role_of(title) and any(cells) and not numbers_the_rows:
            raise InputError(
                f"The column {title or column + 1!r} is not understood. Delete it, or title it Note if it is "
                "no part of the traffic."
            )
    for column in counted.values():
        titles.check_count_unit(body.titles[column])
    for role, needed in (("end", {"begin"}), ("origin", {"destination", "to"}), ("type", {"count"})):
        if role in columns and not needed & columns.keys():
            raise InputError(f"{body.titles[columns[role]]!r} needs a column {min(needed)}.")


def _kind(cell: str, line: int) -> str:
    if kind := titles.vehicle_kind(cell):
        return kind
    raise InputError(f"Line {line}: {unknown_name('vehicle', cell, VEHICLE_CLASSES)}")


def _hours(title: str, begin: float, end: float | None) -> float:
    """The time over which a column's figures are counted."""
    if end is None or titles.is_hourly(title):
        return 1.0
    if titles.may_be_a_rate(title) and end - begin != HOUR:
        raise InputError(f"{title!r} could be vehicles in each period, or an hour. Title it count, or veh/h.")
    return (end - begin) / HOUR


def _check(counts: list[Count], header_line: int) -> None:
    for count in counts:
        if not 0 <= count.per_hour <= MOST_PER_HOUR:
            raise InputError(
                f"Line {count.line}: {count.per_hour:g} vehicles an hour is outside 0 to {MOST_PER_HOUR:,}."
            )
    if not any(count.per_hour for count in counts):
        raise InputError(f"No vehicle is counted below the header on line {header_line}.")
    for one, other in pairwise(sorted(counts, key=lambda count: count[1:5])):
        if one[1:4] == other[1:4] and (one.end is None or other.begin < one.end):
            raise InputError(
                f"Lines {one.line} and {other.line} both count {' to '.join(filter(None, one[1:3]))} at the "
                "same time. Add them up, or give each its period."
            )

"""Which column of a spreadsheet holds what. One that might bear on the schedule is never passed over."""

import calendar
import json
import re
from collections.abc import Mapping, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from trafficenvs.checks import listed
from trafficenvs.errors import InputError, choose, unknown_name


class Role(NamedTuple):
    """What a column can hold."""

    titles: tuple[str, ...]  # best first, in lower case and without spaces, punctuation or a unit in brackets
    required: bool = False
    is_time: bool = False
    is_number: bool = False  # though no time
    of_job: bool = False  # one value a job, on any of its rows


_ID = "(id|no|nr|number|name|index)?"
ROLES = {
    "job": Role((f"jobs?{_ID}", f"(work)?order{_ID}"), required=True),
    "machine": Role((f"machines?{_ID}", f"(resource|workcent(er|re)|(work)?station){_ID}"), required=True),
    "duration": Role(
        ("durations?", "(processing|process|proc|run)time", "time"), required=True, is_time=True
    ),
    "release": Role(("(release|arrival|ready)(date|time)?",), is_time=True, of_job=True),
    "due": Role(("due(date|time)?|deadline",), is_time=True, of_job=True),
    "step": Role((f"(step|seq|sequence|position){_ID}", f"(operation|op|task){_ID}")),
    "weight": Role(("(job|priority|tardiness)?weights?",), is_number=True, of_job=True),
    "family": Role(("(setup|job)?family|setup(group|class|type)",)),
}
SKIP = "skip"
NO_VALUE = ("", "-", "n/a", "nan", "none", "null", "#n/a")
Named = Mapping[str, str]  # the user's word on some columns: from a title to a role or SKIP

_UNIT = re.compile(r"[\s_(\[]+(?:in[\s_]+)?(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)s?\.?[)\]]?\s*$")
_OTHER_UNIT = re.compile(r"[(\[]\s*(ms|months?|years?|shifts?)\s*[)\]]")
_REMARKS = re.compile(rf"(job|op|operation)?(note|comment|remark|description)s?|(customer|client){_ID}")
_ROW_NUMBERS = re.compile(r"|unnamed0|id|no|nr|index|row|line")
_SUGGESTIVE = re.compile(r"\b(step|seq|due|deadline|set ?up|changeover|famil|qty|quantit|after|pre(de)?ce)")
_SCHEDULE_TITLES = ["job", "operation", "machine", "start", "end", "duration", "release", "due"]
_DAYS_AND_MONTHS = (*calendar.day_name, *calendar.day_abbr, *calendar.month_name, *calendar.month_abbr)
_RANK_OR_DAY = re.compile(
    "|".join(("[a-z]|[ivx]+|first|second|last|one|two|today|tomorrow", *filter(None, _DAYS_AND_MONTHS))),
    re.IGNORECASE,
)


def named_columns(name: str, given: object) -> dict[str, str]:
    """The check of `columns`: a dict of titles, or words such as "Op Seq=step" from a command line."""
    if isinstance(given, Mapping):
        pairs = list(given.items())
    else:
        words = (given,) if isinstance(given, str) else listed(name, given)
        pairs = [tuple(str(word).rpartition("=")[::2]) for word in words]
    if not all(isinstance(title, str) and title for title, _ in pairs):
        raise InputError(f'{name} must give titles their roles, as in {{"Op Seq": "step"}}, not {given!r}.')
    roles = {role: role for role in (*ROLES, SKIP)}
    return {title: choose("role of a column", role, roles) for title, role in pairs}


def columns_for(role: str, titles: Sequence[str], named: Named) -> list[int]:
    """Those that the user gave this role, or else those with the best of its titles."""
    said = _said(titles, named)
    if role in said:
        return [column for column, given in enumerate(said) if given == role]
    bare = {column: _bare(title) for column, title in enumerate(titles) if not said[column]}
    if ROLES[role].is_number:  # "Weight (kg)" is a mass
        bare = {column: title for column, title in bare.items() if not re.search(r"[(\[]", titles[column])}
    for pattern in ROLES[role].titles:
        if found := [column for column, title in bare.items() if re.fullmatch(pattern, title)]:
            return found
    return []


def missing_roles(titles: Sequence[str], named: Named) -> list[str]:
    """The required roles that no title has."""
    return [name for name, role in ROLES.items() if role.required and not columns_for(name, titles, named)]


def assign_roles(titles: Sequence[str], named: Named) -> dict[str, int]:
    """The column of each role that has one."""
    labels = [label(titles, column) for column in range(len(titles))]
    for title in named:
        if _folded(title) not in map(_folded, labels):
            raise unknown_name("column", title, labels)
    columns = {}
    for role in ROLES:
        if len(found := columns_for(role, titles, named)) > 1:
            both = " and ".join(repr(labels[column]) for column in found)
            raise InputError(f"{both} could both be the {role}; rename or skip one.")
        if found:
            columns[role] = found[0]
    timed = [titles[column] for role, column in columns.items() if ROLES[role].is_time]
    if len(set(filter(None, map(unit, timed)))) > 1:
        raise InputError(f"{', '.join(timed)} differ in unit; give all times in one.")
    return columns


def refuse_unread(
    titles: Sequence[str],
    rows: Sequence[Sequence[str]],
    columns: Mapping[str, int],
    named: Named,
    lacks_family: bool,
) -> None:
    """Raise for the columns that have no role, are not skipped, and hold more than remarks.

    Where a shop with setups `lacks_family`, any column of words might be it.
    """
    if list(titles) in (_SCHEDULE_TITLES, [*_SCHEDULE_TITLES, "weight"]):
        return  # our own export, whose starts and ends are results
    machines, unread = {row[columns["machine"]].casefold() for row in rows}, {}
    for column, said in enumerate(_said(titles, named)):
        if not said and column not in columns.values():
            cells = [row[column] for row in rows if row[column].lower() not in NO_VALUE]
            if example := _telling_cell(titles[column], cells, machines, lacks_family):
                unread[label(titles, column)] = example
    if unread:
        listing = ", ".join(f"{title!r} (as in {cell[:40]!r})" for title, cell in unread.items())
        raise InputError(
            f"{listing} could bear on the schedule, and would not be read. Say what each column holds "
            f"({', '.join(ROLES)}), or skip it: {how_to_skip(*unread)}. "
            "Quantities must be part of the durations, and so must setups, unless `setups` gives them."
        )


def how_to_skip(*titles: str) -> str:
    """The argument that skips these columns, in Python and on the command line."""
    words = " ".join(f'"{title}={SKIP}"' for title in titles)
    return f"columns={json.dumps(dict.fromkeys(titles, SKIP), ensure_ascii=False)}, or --columns {words}"


def label(titles: Sequence[str], column: int) -> str:
    """What messages and `columns` call a column."""
    return " ".join(titles[column].split()) or f"column {column + 1}"


def unit(title: str) -> str:
    """A mark that is the same for titles in the same unit of time; empty if the title gives none."""
    title = f" {title[:80].lower()}"  # the unit may be all of it
    if other := _OTHER_UNIT.search(title):
        return other[1][:2]
    return usual[1][0] if (usual := _UNIT.search(title)) else ""


def is_plain_word(cell: str) -> bool:
    """Whether a cell is neither a figure, nor a rank such as B or IV, nor a day."""
    return not re.search(r"\d", cell) and not _RANK_OR_DAY.fullmatch(cell)


def _telling_cell(title: str, cells: Sequence[str], machines: Set[str], lacks_family: bool) -> str:
    """A cell which shows that its column could bear on the schedule; empty if none does."""
    if not cells or _REMARKS.fullmatch(_bare(title)):
        return ""
    is_counter = _ROW_NUMBERS.fullmatch(_bare(title)) and all(map(str.isdecimal, cells))
    if is_counter and all(float(above) < float(below) for above, below in pairwise(cells)):
        return ""
    mixes_units = len({unit(cell) for cell in set(cells) if " " not in cell} - {""}) > 1
    if lacks_family or mixes_units or _SUGGESTIVE.search(title.lower().replace("_", " ")):
        return cells[0]
    telling = (c for c in dict.fromkeys(cells) if not is_plain_word(c) or c.casefold() in machines)
    return next(telling, "")


def _said(titles: Sequence[str], named: Named) -> list[str]:
    roles = {_folded(title): role for title, role in named.items()}
    return [roles.get(_folded(label(titles, column)), "") for column in range(len(titles))]


def _folded(title: str) -> str:
    return " ".join(title.casefold().split())


def _bare(title: str) -> str:
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", _UNIT.sub("", title[:80].lower()))

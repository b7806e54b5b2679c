"""Calendar dates that pass for numbers, such as 20250301 or a spreadsheet's 45717."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.columns import unit

_DAY, _MONTH, _YEAR = r"(0[1-9]|[12]\d|3[01])", "(0[1-9]|1[0-2])", r"(19|20)?\d\d"
_DATE = re.compile(
    rf"({_YEAR}{_MONTH}{_DAY}|{_DAY}{_MONTH}{_YEAR}|{_MONTH}{_DAY}{_YEAR})(\d{{4}}|\d{{6}})?|20\d\d[0-5]\d"
)
_SPREADSHEET_DAYS = 40_000, 55_000  # 2009 to 2050
_UNIX_SECONDS = 1.2e9, 2.6e9  # 2008 to 2052


def refuse_dates(
    moments: Mapping[str, Sequence[float]], titles: Mapping[str, str], lines: Sequence[int], work: float
) -> None:
    """`moments` has the releases and due dates of each row, by role, and `work` is the sum of all durations.

    A number that is shaped like a date is one if it lies further from every earlier moment than all the work
    takes, or if its column is titled a date and holds no other kind. A unit in the title overrules both.
    """
    given = sorted({0.0, *(time for times in moments.values() for time in times if time > 0)})
    remote = {later for earlier, later in pairwise(given) if later - earlier > work}
    for role, times in moments.items():
        if unit(titles[role]):
            continue
        only_dates = "date" in titles[role].lower() and all(_is_date(t) for t in times if not math.isnan(t))
        for line, time in zip(lines, times, strict=True):
            if (only_dates or time in remote) and _is_date(time):
                raise InputError(
                    f"Line {line}: the {role} {time:.15g} looks like a calendar date. Count it from the "
                    "start of the schedule, in the durations' unit. If it already is, put that unit in the "
                    f"title, as in '{titles[role]} (s)'."
                )


def _is_date(number: float) -> bool:
    if any(first <= number <= last for first, last in (_SPREADSHEET_DAYS, _UNIX_SECONDS)):
        return True
    digits = f"{number:.0f}"  # a spreadsheet drops the zero of 01032025
    return number >= 1e5 and bool(_DATE.fullmatch(digits.zfill(len(digits) + len(digits) % 2)))

"""What each column of a table of trips or counts holds."""

import re
from collections.abc import Sequence

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders.flows import VEHICLE_CLASSES

_PLACE = "(edge|road|link|junction|node|zone|district|taz)?(id)?"
_ROLES = {
    "origin": f"origin{_PLACE}|o",
    "destination": f"dest(ination)?{_PLACE}|d",
    "from": f"from{_PLACE}|(edge|road|link)(id)?",
    "to": f"to{_PLACE}",
    "count": "(vehicle)?(count|volume|flow|trip)s?|vehicles?|veh|number|demand|rate|vph",
    "total": "(grand|row)?totals?|sum",
    "type": "(vehicle|v)?(type|class|kind)|mode",
    "begin": "(begin|start|from)(time|hour)?|time|hour|interval|period",
    "end": "(end|until|to)(time|hour)?",
    "remark": "(note|comment|remark|description|(street|road)?name|street)s?",
}
_BRACKETS = re.compile(r"[(\[](.*?)[)\]]")
_HOURLY = re.compile(r"(/|\bper\b|\ban\b)\s*(h|hr|hour)\b|\bvph\b|\bhourly\b")
_VEHICLES = re.compile(r"(veh(icle)?s?)?")
_SECONDS = {"s|secs?|seconds?": 1, "mins?|minutes?": 60, "h|hrs?|hours?": 3600}


def role_of(title: str) -> str:
    """One of the roles above, a kind of vehicle, or empty."""
    bare = re.sub(r"[\W_]", "", _HOURLY.sub("", _BRACKETS.sub("", _words(title)))) or "vph" * is_hourly(title)
    roles = (role for role, pattern in _ROLES.items() if re.fullmatch(pattern, bare))
    return vehicle_kind(bare) or next(roles, "")


def vehicle_kind(word: str) -> str:
    """The library's name for a kind of vehicle, given that name, its plural or SUMO's class; or empty."""
    plain = word.casefold()
    forms = ((kind, (kind, f"{kind}s", f"{kind}es", name)) for kind, name in VEHICLE_CLASSES.items())
    return next((kind for kind, names in forms if plain in names), "")


def assign_roles(titles: Sequence[str]) -> dict[str, int]:
    """The column of each role. A total is the count only if nothing else is."""
    columns: dict[str, int] = {}
    for column, title in enumerate(titles):
        if (role := role_of(title)) in columns:
            raise InputError(f"{titles[columns[role]]!r} and {title!r} could both be the {role}; keep one.")
        if role and role != "remark":
            columns[role] = column
    for pair in (("origin", "from"), ("destination", "to"), *(("count", kind) for kind in VEHICLE_CLASSES)):
        if all(role in columns for role in pair):
            one, other = (titles[columns[role]] for role in pair)
            raise InputError(f"{one!r} and {other!r} could both be the {pair[0]}; keep one.")
    total = columns.pop("total", None)
    if total is not None and not columns.keys() & {"count", *VEHICLE_CLASSES}:
        columns["count"] = total
    return columns


def is_hourly(title: str) -> bool:
    return bool(_HOURLY.search(_words(title)))


def check_count_unit(title: str) -> None:
    """Brackets may say vehicles, or vehicles an hour. Anything else, such as a day, would be misread."""
    for unit in _BRACKETS.findall(_words(title)):
        if not _VEHICLES.fullmatch(_HOURLY.sub("", unit).strip()):
            raise InputError(
                f"The unit of {title!r} is not known. Give vehicles an hour, or add columns begin and end."
            )


def may_be_a_rate(title: str) -> bool:
    return bool(re.search("flow|rate|demand", title.casefold()))


def seconds_a_unit(title: str) -> int | None:
    """For a column of times whose title names a unit."""
    words = re.findall(r"\w+", _words(title))
    named = (size for unit, size in _SECONDS.items() if any(re.fullmatch(unit, word) for word in words))
    return next(named, None)


def _words(title: str) -> str:
    return title[:80].casefold().replace("_", " ")

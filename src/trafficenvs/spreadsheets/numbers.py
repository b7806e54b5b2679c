"""Numbers with a decimal point or a decimal comma, and perhaps with grouped thousands."""

import math
import re

from trafficenvs.errors import InputError


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{group} '’\xa0\u202f]\d{{3}})+)"
    return re.compile(rf"[-+−]?({whole}([{decimal}]\d*)?|[{decimal}]\d+)([eE][-+]?\d+)?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def read_numbers(
    columns: dict[str, list[str]], lines: list[int], delimiter: str, advice: str = ""
) -> dict[str, list[float]]:
    """Each cell as a number, and NaN where it is empty. A whole file has one decimal mark."""
    readings: dict[str, dict[str, float]] = {"": dict.fromkeys(_PATTERNS, math.nan)}
    mark, decisive, ambiguous = "", "", ""
    for role, cells in columns.items():
        for line, cell in zip(lines, cells, strict=True):
            if cell in readings:
                continue
            found = readings[cell] = _readings(cell)
            where = f"Line {line}: the {role} {cell[:40]!r}"
            if not found:
                raise InputError(f"{where} is not a number. {advice}".rstrip())
            if len(found) == 1:
                if mark and mark not in found:
                    raise InputError(f"{where} has another decimal mark than {decisive}.")
                mark, decisive = next(iter(found)), f"{cell!r} on line {line}"
            # Where commas part the cells, 1.234 is no thousand.
            elif found["."] != found[","] and not (delimiter == "," and "." in cell):
                ambiguous = ambiguous or f"{where} could be {found['.']:g} or {found[',']:g}"
    if ambiguous and not mark:
        raise InputError(f"{ambiguous}; write it without a thousands separator, or with one more decimal.")
    return {role: [readings[cell][mark or "."] for cell in cells] for role, cells in columns.items()}


def _readings(cell: str) -> dict[str, float]:
    """The value under each decimal mark that can explain the cell."""
    if cell.isascii() and cell.isdecimal():
        return dict.fromkeys(_PATTERNS, float(cell))
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", cell.replace("−", "-")).replace(mark, "."))
        for mark, pattern in _PATTERNS.items()
        if pattern.fullmatch(cell)
    }

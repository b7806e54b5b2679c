"""How well the planned flows match a table."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from trafficenvs.scenario.importers.measured.sheet import Count
from trafficenvs.tables import Table

FIT_FILE = "fit.csv"
GOOD_GEH = 5.0


def fit_table(counts: Sequence[Count], planned: Sequence[float], meaning: str) -> Table:
    """A row for each figure, in vehicles an hour. GEH = sqrt(2 (planned − given)² / (planned + given))."""
    line, source, target, kind, begin, end, given = zip(*counts, strict=True)
    both = np.add(planned, given)
    geh = np.abs(np.subtract(planned, given)) * np.sqrt(2 / np.where(both > 0, both, 1))
    columns: dict[str, ArrayLike] = {
        "line": line,
        "read_as": [meaning if name else "road count" for name in target],
    }
    columns |= {"from": source, "to": target, "type": kind, "begin": begin, "end": np.array(end, float)}
    columns |= {"given": np.round(given, 3), "planned": np.round(planned, 3), "geh": geh.round(2)}
    return Table({name: np.asarray(column) for name, column in columns.items()})


def describe_fit(folder: Path) -> str:
    """One or two sentences on the file that an import wrote."""
    with (folder / FIT_FILE).open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    worst = max(rows, key=lambda row: float(row["geh"]))
    good = sum(float(row["geh"]) < GOOD_GEH for row in rows)
    kinds = " and ".join(dict.fromkeys(f"{row['read_as']}s" for row in rows))
    text = (
        f"{good} of {len(rows)} {kinds} are matched with a GEH below {GOOD_GEH:g}; see {folder / FIT_FILE}."
    )
    if float(worst["geh"]):
        text += (
            f" The worst is on line {worst['line']}: {float(worst['planned']):g} vehicles an hour for "
            f"{float(worst['given']):g}, a GEH of {worst['geh']}."
        )
    return text

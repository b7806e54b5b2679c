"""Results as named columns that export to CSV."""

import csv
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Table(dict[str, NDArray[Any]]):
    """Columns of equal length by name. `pandas.DataFrame(table)` takes it as it is."""

    def rows(self) -> list[dict[str, Any]]:
        """One dict of plain Python values a row."""
        columns = (np.asarray(column).tolist() for column in self.values())
        return [dict(zip(self, row, strict=True)) for row in zip(*columns, strict=True)]

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write UTF-8 CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
        with Path(path).open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(map(_cell, self))
            writer.writerows(map(_cell, row.values()) for row in self.rows())


def _cell(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return "'" + value
    return "" if isinstance(value, float) and np.isnan(value) else value

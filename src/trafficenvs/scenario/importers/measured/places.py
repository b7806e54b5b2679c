"""The names by which a table refers to roads, junctions and districts."""

from collections import defaultdict
from collections.abc import Iterable

from trafficenvs.errors import InputError, unknown_name


class Places:
    """Spreadsheets change an id's letter case, or keep the apostrophe that made it text."""

    def __init__(self, kind: str, ids: Iterable[str]) -> None:
        self._kind, self._ids = kind, dict.fromkeys(ids)
        self._by_folded: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._ids:
            self._by_folded[name.casefold()].append(name)

    def find(self, cell: str) -> str:
        """The id that a cell names, or empty."""
        for name in (cell, cell.removeprefix("'")):
            if name in self._ids:
                return name
            if len(alike := self._by_folded.get(name.casefold(), [])) == 1:
                return alike[0]
        return ""

    def require(self, cell: str, line: int) -> str:
        if name := self.find(cell):
            return name
        raise InputError(f"Line {line}: {unknown_name(self._kind, cell, self._ids)}")

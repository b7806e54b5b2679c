"""Tables, progress bars and JSON. Nothing printed here is ever read as rich markup."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console, JustifyMethod
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

_WIDTH_WHEN_PIPED = 1000
_BETWEEN_COLUMNS = 3


def console(stderr: bool = False) -> Console:
    """A console that prints text as it is."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[object]], numeric: bool = False
) -> None:
    """Print a table. If it is `numeric`, all columns but the first are aligned to the right.

    Those that do not fit in the terminal then go on in another table, so that no figure is broken.
    """
    output, cells = console(), [[str(cell) for cell in row] for row in (header, *rows)]
    if not output.is_terminal:
        output.width = _WIDTH_WHEN_PIPED
    output.print(Text(title, style="bold"))
    for columns in _side_by_side(cells, output.width) if numeric else [list(range(len(header)))]:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
        for index in columns:
            justify: JustifyMethod = "right" if numeric and index else "left"
            table.add_column(Text(header[index]), justify=justify, overflow="fold")
        for row in cells[1:]:
            table.add_row(*(Text(row[index]) for index in columns))
        output.print(table)


def _side_by_side(cells: list[list[str]], width: int) -> list[list[int]]:
    """The columns in groups that fit, each after the first column."""
    widths = [max(map(len, column)) + _BETWEEN_COLUMNS for column in zip(*cells, strict=True)]
    groups = [[0]]
    for index in range(1, len(widths)):
        if len(groups[-1]) > 1 and sum(widths[column] for column in (*groups[-1], index)) > width:
            groups.append([0])
        groups[-1].append(index)
    return groups


def as_json(value: Any) -> str:
    """Strict JSON, in which a number that is not finite is null."""
    return json.dumps(_finite(value), indent=2, default=str)


def print_json(value: Any) -> None:
    print(as_json(value))


@contextmanager
def progress(description: str, total: float) -> Iterator[Callable[..., None]]:
    """A bar on stderr, if that is a terminal. Yields `advance(amount=1, description=None)`."""
    output = console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(
        *columns, TimeElapsedColumn(), console=output, transient=True, disable=not output.is_terminal
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda amount=1, description=None: bar.update(task, advance=amount, description=description)


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    if hasattr(value, "tolist"):
        return _finite(value.tolist())
    return None if isinstance(value, float) and not math.isfinite(value) else value

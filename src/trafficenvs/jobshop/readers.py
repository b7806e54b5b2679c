"""From whatever users pass as `instance` to an `Instance`."""

import inspect
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.benchmark_files import parse_benchmarks
from trafficenvs.jobshop.files.columns import Named, named_columns
from trafficenvs.jobshop.files.spreadsheets import find_header, parse_operations
from trafficenvs.jobshop.instance import Instance
from trafficenvs.read_only import read_only

MOST_FILE_BYTES = 200_000_000
_SPREADSHEET_SUFFIXES = (".csv", ".tsv")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_instance(
    path: str | os.PathLike[str], index: int | None = None, columns: Mapping[str, str] | None = None
) -> Instance:
    """Read an OR-Library file, a Taillard file or a CSV of operations.

    `index` picks one, counting from 0, from a file that holds several instances. `columns` says what a CSV's
    columns hold where their titles do not, as in `{"Op Seq": "step", "Cost": "skip"}`.
    """
    named = {} if columns is None else named_columns("columns", columns)
    try:
        text = _read_text(Path(path))
        spreadsheet = Path(path).suffix.lower() in _SPREADSHEET_SUFFIXES or named or find_header(text, named)
        instances = [parse_operations(text, named)] if spreadsheet else parse_benchmarks(text)
        if index is None and len(instances) > 1:
            raise InputError(
                f"It holds {len(instances)} instances; pick one with "
                "trafficenvs.jobshop.read_instance(path, index=0)."
            )
        return instances[whole_number("index", index or 0, 0, len(instances) - 1)]
    except OSError as error:
        raise InputError(f"Cannot read the instance {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def as_instance(source: Any, columns: Named | None = None) -> Instance:
    """A read-only copy, checked again, since the user's arrays can be edited."""
    if isinstance(source, str | os.PathLike):
        source = read_instance(source, columns=columns)
    elif columns is not None:
        raise InputError("columns describes a CSV file, and needs its path as the instance.")
    return Instance(
        **{name: read_only(np.array(column)) for name, column in vars(_instance_from(source)).items()}
    )


def _instance_from(source: Any) -> Instance:
    """A tuple or dict of the arguments of `from_arrays`; or jobs as (machine, duration) pairs."""
    if isinstance(source, Instance):
        return source
    arguments: tuple[Any, ...]
    try:
        if isinstance(source, Mapping):
            arguments, keywords = (), dict(source)
        elif isinstance(source, tuple):
            arguments, keywords = source, {}
        else:
            machines = [[machine for machine, _ in job] for job in source]
            arguments, keywords = (machines, [[duration for _, duration in job] for job in source]), {}
        inspect.signature(Instance.from_arrays).bind(*arguments, **keywords)
    except (TypeError, ValueError) as error:
        raise InputError(
            "instance must be a path, a tuple or dict (machines, durations, releases, dues), or a list of "
            f"jobs that are lists of (machine, duration): {error}."
        ) from error
    return Instance.from_arrays(*arguments, **keywords)


def _read_text(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MOST_FILE_BYTES + 1)
    if len(content) > MOST_FILE_BYTES:
        raise InputError(f"It is larger than the limit of {MOST_FILE_BYTES:,} bytes.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("It is a workbook or an archive; save the sheet as CSV.")
    text = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise InputError("It is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8.")
    return str(text)

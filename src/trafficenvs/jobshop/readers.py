"""From whatever users pass as `instance` to an `Instance`."""

import inspect
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError
from trafficenvs.jobshop.files.benchmark_files import parse_benchmarks
from trafficenvs.jobshop.files.columns import Named, named_columns
from trafficenvs.jobshop.files.flexible_files import is_flexible, parse_flexible
from trafficenvs.jobshop.files.spreadsheets import find_header, parse_operations
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.public import brandimarte_file, is_public_name, packaged_instance, with_best_known
from trafficenvs.read_only import read_only
from trafficenvs.spreadsheets.rows import read_text

MOST_FILE_BYTES = 200_000_000
_SPREADSHEET_SUFFIXES = (".csv", ".tsv")


def read_instance(
    path: str | os.PathLike[str], index: int | None = None, columns: Mapping[str, str] | None = None
) -> Instance:
    """Read an OR-Library file, a Taillard file, a `.fjs` file or a CSV of operations.

    Where no file has that path, it may be the name of a public instance, such as `"ta01"`.

    `index` picks one, counting from 0, from a file that holds several instances. `columns` says what a CSV's
    columns hold where their titles do not, as in `{"Op Seq": "step", "Cost": "skip"}`.
    """
    return _read(path, index, {} if columns is None else named_columns("columns", columns), False)


def _read(path: str | os.PathLike[str], index: int | None, named: Named, for_setups: bool) -> Instance:
    if isinstance(path, str) and is_public_name(path) and not Path(path).is_file():
        if named or index:
            raise InputError(f"{path} is a public instance, which takes no columns or index.")
        return read_brandimarte(path) if path.lower().startswith("mk") else packaged_instance(path)
    try:
        instances = _parse(
            read_text(Path(path), MOST_FILE_BYTES), Path(path).suffix.lower(), named, for_setups
        )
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


def _parse(text: str, suffix: str, named: Named, for_setups: bool) -> list[Instance]:
    if suffix in _SPREADSHEET_SUFFIXES or named or find_header(text, named):
        return [parse_operations(text, named, for_setups)]
    if suffix != ".fjs":
        try:
            return parse_benchmarks(text)
        except InputError:
            if not is_flexible(text):
                raise
    return [with_best_known(parse_flexible(text))]


def read_brandimarte(name: str, folder: str | os.PathLike[str] | None = None) -> Instance:
    """The user's copy of mk01 or the like, if it is the published one."""
    path = brandimarte_file(name, folder)
    instance = read_instance(path)
    if instance.best_known is None:
        raise InputError(f"{path} differs from the published {name}; to use it anyway, pass its path.")
    return instance


def as_instance(source: Any, columns: Named | None = None, for_setups: bool = False) -> Instance:
    """A read-only copy, checked again, since the user's arrays can be edited."""
    if isinstance(source, str | os.PathLike):
        source = _read(source, None, columns or {}, for_setups)
    elif columns is not None:
        raise InputError("columns describes a CSV file, and needs its path as the instance.")
    copies: dict[str, Any] = {
        name: value if value is None or name == "best_known" else read_only(np.array(value))
        for name, value in vars(_instance_from(source)).items()
    }
    return Instance(**copies)


def _instance_from(source: Any) -> Instance:
    """A tuple or dict of the arguments of `from_arrays`; or jobs as lists of operations."""
    if isinstance(source, Instance):
        return source
    arguments: tuple[Any, ...]
    try:
        if isinstance(source, Mapping):
            arguments, keywords = (), dict(source)
        elif isinstance(source, tuple):
            arguments, keywords = source, {}
        else:
            jobs = [[_machines_and_durations(operation) for operation in job] for job in source]
            machines = [[machine for machine, _ in job] for job in jobs]
            arguments, keywords = (machines, [[duration for _, duration in job] for job in jobs]), {}
        inspect.signature(Instance.from_arrays).bind(*arguments, **keywords)
    except (TypeError, ValueError) as error:
        raise InputError(
            "instance must be a path, a tuple or dict (machines, durations, releases, dues), or a list of "
            f"jobs that are lists of (machine, duration), or of lists of those: {error}."
        ) from error
    return Instance.from_arrays(*arguments, **keywords)


def _machines_and_durations(operation: Any) -> Any:
    """From (machine, duration), a list of such alternatives, or a dict of them."""
    if isinstance(operation, Mapping):
        return list(operation), list(operation.values())
    if not hasattr(operation, "__len__"):
        raise ValueError(f"an operation is {operation!r}")
    several = len(operation) and isinstance(operation[0], list | tuple | np.ndarray)
    return tuple(zip(*operation, strict=True)) if several else operation

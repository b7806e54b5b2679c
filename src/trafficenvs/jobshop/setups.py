"""Setup times, and the families of operations between which they fall."""

import itertools
import re
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import number
from trafficenvs.errors import InputError
from trafficenvs.jobshop.limits import MOST_LISTED_OPERATIONS, MOST_TIME
from trafficenvs.read_only import read_only

BY_NAME = 'Key it by name instead, as in setups={"red": {"blue": 5}, "blue": {"red": 2}}.'


def setups_argument(name: str, given: Any) -> Any:
    """The check of `setups`. Those keyed by name stay so until the families are known."""
    if not isinstance(given, Mapping):
        return setup_times(name, given)
    if not given or not all(isinstance(row, Mapping) for row in given.values()):
        raise InputError(f"{name} by name must be {{from: {{to: time}}}}, not {reprlib.repr(given)}.")
    return {
        _key(before): {
            _key(after): number(f"Each of {name}", time, 0, MOST_TIME) for after, time in row.items()
        }
        for before, row in given.items()
    }


def setup_table(given: Any, names: Sequence[Any] | Any) -> NDArray[np.float64]:
    """`setups` as an array, for families of these `names`. Staying in one is free unless it is given."""
    if not isinstance(times := setups_argument("setups", given), Mapping):
        return times
    keys = list(map(_key, names))
    for before, after in itertools.permutations(keys, 2):
        if after not in times.get(before, {}):
            raise InputError(f"setups has no time from the family {before!r} to {after!r}.")
    return setup_times("setups", [[times.get(before, {}).get(after, 0) for after in keys] for before in keys])


def _key(name: Any) -> str:
    return " ".join(str(name).casefold().split())


def setup_times(name: str, given: Any) -> NDArray[np.float64]:
    """The check of an array of setups: one time, a table [from, to], or a table for each machine."""
    try:
        times = np.asarray(given)
    except ValueError:  # rows of unequal length
        times = np.array(None)
    square = times.ndim == 0 or (times.ndim in (2, 3) and times.shape[-1] == times.shape[-2] and times.size)
    if times.dtype.kind not in "iuf" or not square:
        raise InputError(
            f"{name} must be one time, or a square table [from, to] of families, or one such table for each "
            f"machine; not {reprlib.repr(given)}."
        )
    if not ((times >= 0) & (times <= MOST_TIME)).all():
        raise InputError(f"{name} must hold times from 0 to {MOST_TIME:g}.")
    # A table that has been checked is not copied, so that many instances can share it.
    return (
        times
        if times.dtype == np.float64 and not times.flags.writeable
        else read_only(times.astype(np.float64))
    )


def check_setups_fit(
    setups: NDArray[np.float64], families: NDArray[Any], machines: Sequence[Any] | Any
) -> None:
    """Raise unless the table has a row for each of `families`, and a layer for each machine or for none."""
    if families.dtype.kind not in "iu" or families.min() < 0 or families.max() > MOST_LISTED_OPERATIONS:
        raise InputError(f"families must be whole numbers from 0 to {MOST_LISTED_OPERATIONS:,}, or names.")
    if setups.ndim and families.max() >= setups.shape[-1]:
        raise InputError(
            f"setups has {setups.shape[-1]} rows, but the families need {families.max() + 1}. They count "
            "from 0, and where none are given, each job is its own."
        )
    if setups.ndim == 3 and len(setups) != len(machines):
        raise InputError(f"setups has tables for {len(setups)} machines, but the shop has {len(machines)}.")


def family_indices(families: Any, lengths: Sequence[int]) -> tuple[NDArray[Any], NDArray[Any] | None]:
    """One for each operation, and the sorted names that they stand for. Numbers stand for themselves."""
    try:
        rows = [
            list(family) if np.ndim(family) else [family] * length
            for family, length in zip(families, lengths, strict=True)
        ]
        labels = np.array(list(itertools.chain.from_iterable(rows)))
        if list(map(len, rows)) != list(lengths) or labels.dtype.kind not in "iuU":
            raise ValueError
    except (TypeError, ValueError):
        raise InputError(
            "families needs a whole number or a name for each job, or a row of them with one an operation."
        ) from None
    if labels.dtype.kind != "U":
        return labels, None
    unique, indices = np.unique(labels, return_inverse=True)
    padded = [re.sub(r"\d+", lambda figures: figures[0].zfill(20), _key(name)) for name in unique]  # F2, F10
    order = np.argsort(padded, kind="stable")
    return np.argsort(order)[indices], unique[order]

"""Setup times, and the families of operations between which they fall."""

import itertools
import reprlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jobshop.limits import MOST_LISTED_OPERATIONS, MOST_TIME


def setup_times(name: str, given: Any) -> NDArray[np.float64]:
    """The check of `setups`: one time, a table [from, to], or a table for each machine."""
    try:
        times = np.array(given)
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
    times = times.astype(np.float64)
    times.flags.writeable = False
    return times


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


def family_indices(families: Any, lengths: Sequence[int]) -> NDArray[Any]:
    """One for each operation. Numbers stand for themselves, and names for their place in sorted order."""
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
    return np.unique(labels, return_inverse=True)[1] if labels.dtype.kind == "U" else labels

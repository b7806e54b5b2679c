"""Arrays on their way between users and a task, which reuses its own."""

import reprlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError


def first_world(batch: Any) -> Any:
    """A copy of world 0 from `[world, ...]` arrays, or dicts of them. Scalars become Python's."""
    if not isinstance(batch, dict):
        return batch.item(0) if batch.ndim == 1 else batch[0].copy()
    world = {}
    for key, rows in batch.items():  # a call for each entry would be a tenth of a native step
        if type(rows) is not np.ndarray:
            world[key] = first_world(rows)
        else:
            world[key] = rows.item(0) if rows.ndim == 1 else rows[0].copy()
    return world


def copied(batch: Any) -> Any:
    """A copy of an array, or of a dict of them."""
    if isinstance(batch, dict):
        return {key: copied(value) for key, value in batch.items()}
    return batch.copy()


def row(batch: Any, world: int) -> Any:
    """A view of one world, without the `_key` entries of a vector info."""
    if isinstance(batch, dict):
        return {key: row(value, world) for key, value in batch.items() if not key.startswith("_")}
    return batch[world]


def vector_info(info: dict[str, Any], present: NDArray[np.bool_]) -> dict[str, Any]:
    """A copy of `info` in Gymnasium's vector form, where `_key` says which worlds have `key`."""
    result = {}
    for key, value in info.items():
        result[key] = vector_info(value, present) if isinstance(value, dict) else value.copy()
        result["_" + key] = present
    return result


def stacked(rows: Mapping[int, Mapping[str, float]], num_worlds: int) -> dict[str, NDArray[Any]]:
    """Some worlds' dicts of numbers, as a dict of `[world]` arrays with zeros for the other worlds.

    Worlds on different scenarios can have different keys. One that a world lacks is NaN there.
    """
    worlds, columns = list(rows), {}
    for key in dict.fromkeys(key for entries in rows.values() for key in entries):
        values = np.array([entries.get(key, np.nan) for entries in rows.values()])
        columns[key] = np.zeros(num_worlds, values.dtype)
        columns[key][worlds] = values
    return columns


def write_actions(target: NDArray[Any], actions: Any, space: object) -> None:
    """Copy `actions` into `target`, refusing what NumPy would silently round or broadcast."""
    try:
        given = np.asarray(actions)
        if given.shape == target.shape:
            np.copyto(target, given, casting="same_kind")
            return
    except (TypeError, ValueError):
        pass
    kind = "whole numbers" if target.dtype.kind in "iu" else "numbers"
    raise InputError(
        f"The action {reprlib.repr(actions)} is outside {space}: expected {kind} of shape {target.shape}."
    )


def reset_worlds(envs: Any, worlds: NDArray[np.bool_], info: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """Reset some worlds of any vector environment. The others keep their rows of `info`."""
    observation, fresh = envs.reset(options={"reset_mask": worlds})
    for key, value in fresh.items():
        if isinstance(value, np.ndarray) and key in info and not key.startswith("_"):
            value[~worlds] = info[key][~worlds]  # Gymnasium's own vector environments leave zeros there
    return observation, fresh

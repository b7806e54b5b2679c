"""A small neural network that scores the phases of any signal. It runs on NumPy, and learns on PyTorch."""

import os
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from trafficenvs.agents.storage import load_learner, save_learner
from trafficenvs.errors import InputError
from trafficenvs.signals import ARRIVAL_COLUMNS, MOVEMENT_COLUMNS, PHASE_COLUMNS, Layout
from trafficenvs.signals.state import Array

Weights = Mapping[str, Any]
OBSERVED = ("phases", "movements", "arrivals")
USABLE = PHASE_COLUMNS.index("usable")
_KIND = "phase network"
_COLUMNS = [*PHASE_COLUMNS, *MOVEMENT_COLUMNS, *ARRIVAL_COLUMNS]


class Sight(NamedTuple):
    """What the network sees of some signals, as arrays or tensors with a row for each."""

    phases: Any  # [signal, phase, column]
    movements: Any  # [signal, movement, column]: of `movements`, then of `arrivals`
    pools: Any  # [signal, phase and kind, movement]: from `pools`


def pools(layout: Layout) -> Array:
    """[signal, phase shown, phase and kind, movement]: the lanes that a phase opens, then those it stops."""
    service, share = layout.movement_service, layout.movement_share[:, None, None, None]
    stopped = np.maximum(service[:, :, None] - service[:, None], 0)
    both = np.stack(np.broadcast_arrays(layout.movement_gain[:, None], stopped), axis=3) * share
    return both.reshape(*service.shape[:2], -1, service.shape[2]).astype(np.float32)


def weight_shapes(code: int, width: int) -> dict[str, tuple[int, ...]]:
    """For `code` units a movement and `width` a phase."""
    return {
        "movement": (len(MOVEMENT_COLUMNS) + len(ARRIVAL_COLUMNS), code),
        "movement_bias": (code,),
        "pooled": (2 * code, width),
        "phase": (len(PHASE_COLUMNS), width),
        "phase_bias": (width,),
        "own": (width, width),
        "others": (width, width),
        "rival_bias": (width,),
        "score": (width,),
    }


def _rectify(values: Array) -> Array:
    return np.maximum(values, 0, out=values)


def phase_scores(weights: Weights, sight: Sight, rectify: Callable[[Any], Any] = _rectify) -> Any:
    """[signal, phase]. A layer for each movement, one for each phase, and one that compares the phases."""
    codes = _times(sight.movements, weights["movement"])
    codes += weights["movement_bias"]
    pooled = (sight.pools @ rectify(codes)).reshape(*sight.phases.shape[:2], -1)
    first = _times(pooled, weights["pooled"])
    first += _times(sight.phases, weights["phase"])
    first += weights["phase_bias"]
    first, usable = rectify(first), sight.phases[:, None, :, USABLE]
    second = _times(first, weights["own"])
    second += _times(usable / usable.sum(2)[..., None] @ first, weights["others"]) + weights["rival_bias"]
    return _times(rectify(second), weights["score"])


def _times(rows: Any, matrix: Any) -> Any:
    """As one product. NumPy's `@` would make a small one for each signal."""
    if isinstance(rows, np.ndarray):
        return (rows.reshape(-1, len(matrix)) @ matrix).reshape(rows.shape[:2] + matrix.shape[1:])
    return rows @ matrix


def save_weights(path: str | os.PathLike[str], weights: Weights, settings: Mapping[str, object]) -> None:
    """`settings` say how they were trained."""
    save_learner(path, _KIND, {"columns": _COLUMNS, **settings}, weights)


def load_weights(path: str | os.PathLike[str]) -> dict[str, Array]:
    """Those that `save_weights` wrote."""
    settings, weights = load_learner(path, _KIND, weight_shapes(0, 0))
    shapes = weight_shapes(weights["movement_bias"].size, weights["score"].size)
    if settings.get("columns") != _COLUMNS or any(weights[name].shape != shapes[name] for name in shapes):
        raise InputError(f"{path} is damaged: its weights do not fit the observations {OBSERVED}.")
    if not all(weights[name].dtype.kind == "f" and np.isfinite(weights[name]).all() for name in shapes):
        raise InputError(f"{path} is damaged: not all its weights are finite numbers.")
    return {name: weights[name].astype(np.float32) for name in shapes}

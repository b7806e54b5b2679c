"""Train the network of `pretrained`: on districts that the seed draws, or on the user's own scenarios."""

import math
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from trafficenvs.agents.phase_network import load_weights, save_weights
from trafficenvs.agents.phase_turns import Arena
from trafficenvs.agents.pretrained import SHIPPED
from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError
from trafficenvs.new_files import new_file
from trafficenvs.scenario.builders import build_junction, build_random

DECISIONS = 45_000_000
_DECISIONS_A_DISTRICT, _MOST_DISTRICTS = 25_000, 400
_DURATION = 1800
# The defaults and the two published protocols, each with its chance.
_TIMINGS: tuple[tuple[Mapping[str, float], float], ...] = (
    ({}, 0.3),
    ({"decision_interval": 10, "yellow": 3, "all_red": 0}, 0.45),
    ({"decision_interval": 15, "yellow": 3, "all_red": 2}, 0.25),
)
_USUAL_LOADS, _OVERLOADS, _IS_OVERLOADED, _HAS_CROSSINGS = (0.2, 1.5), (1, 2), 0.2, 0.06
_FIXED = ("engine", "threads", "observation", "action", "reward", "stagger")


def pretrain(
    output: str | os.PathLike[str],
    *,
    decisions: int = DECISIONS,
    seed: int = 0,
    start: str | os.PathLike[str] | None = None,
    on_update: Callable[[int], object] = lambda decisions: None,
    **arguments: Any,
) -> None:
    """Train on the native engine, and write a new file of weights for the policy `"pretrained=FILE"`.

    Args:
        decisions: How many decisions of a signal to learn from.
        seed: Fixes the districts, the traffic and the first weights.
        start: A file of weights to go on from, or "pretrained" for the shipped ones.
        on_update: Called with the number of decisions since the last call.
        arguments: Those of `Signal-v0`, such as `decision_interval`. With `scenario`, one or a list, it
            trains on those instead of on random districts.
    """
    from trafficenvs.agents.phase_training import train

    decisions, seed = whole_number("decisions", decisions, 1), whole_number("seed", seed)
    if fixed := [name for name in _FIXED if name in arguments]:
        raise InputError(f"Training sets {fixed[0]} itself: leave it out.")
    first = None if start is None else load_weights(SHIPPED if start == "pretrained" else start)
    with new_file(Path(output)):  # refuse now, not after the training
        pass
    Path(output).unlink()
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        if (given := arguments.get("scenario")) is None:
            count = min(math.ceil(decisions / _DECISIONS_A_DISTRICT), _MOST_DISTRICTS)
            cases = [case | arguments for case in random_cases(Path(scratch), count, seed)]
        else:
            scenarios = given if isinstance(given, list | tuple) else [given]
            cases = [arguments | {"scenario": scenario} for scenario in scenarios]
        if not cases:
            raise InputError("scenario is an empty list.")
        weights = train([Arena(case) for case in cases], decisions, seed, first, on_update)
    save_weights(output, weights, {"decisions": decisions, "seed": seed})


def random_cases(folder: Path, count: int, seed: int) -> Iterator[dict[str, Any]]:
    """Arguments of `Signal-v0` for scenarios that it writes below `folder`."""
    rng = np.random.default_rng([seed, count])
    for index in range(count):
        build = _with_crossings if rng.random() < _HAS_CROSSINGS else _district
        timing = _TIMINGS[rng.choice(len(_TIMINGS), p=[p for _, p in _TIMINGS])][0]
        yield {"scenario": build(folder / str(index), rng), "demand_scale": (0.75, 1.25), **timing}


def _district(folder: Path, rng: np.random.Generator) -> Path:
    is_overloaded = rng.random() < _IS_OVERLOADED
    load = rng.uniform(*_OVERLOADS) if is_overloaded else math.exp(rng.uniform(*np.log(_USUAL_LOADS)))
    return build_random(folder, seed=int(rng.integers(2**62)), load=load, duration=_DURATION)


def _with_crossings(folder: Path, rng: np.random.Generator) -> Path:
    lanes = rng.integers(1, 4, 2).tolist() * 2
    return build_junction(
        folder,
        lanes=lanes,
        demand=(rng.uniform(20, 170, 4) * lanes).tolist(),
        duration=_DURATION,
        protected_left=rng.random() < 0.5,
        pedestrians=math.exp(rng.uniform(*np.log((50, 1200)))),
    )

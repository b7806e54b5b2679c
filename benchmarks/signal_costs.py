"""What observations, rules and mixed batches cost beside `Signal-v0`: python -m benchmarks.signal_costs."""

import argparse
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import numpy as np

import trafficenvs
from benchmarks.common import print_markdown
from trafficenvs.registry import make

OBSERVATIONS = ("phases", "movements", "arrivals")
RULES = ("actuated", "max-wave", "efficient-max-pressure", "advanced-max-pressure", "pretrained")
MIXTURES = ("cross lopsided mixed", "arterial grid town", "cross arterial grid town")
_WARM_UP, _STEPS, _ROUNDS = 300, 10, 12


def batch(scenario: Any, worlds: int, **arguments: Any) -> Any:
    envs = make(
        "Signal-v0",
        "vector",
        worlds,
        scenario=scenario,
        engine="native",
        threads=1,
        warm_up=_WARM_UP,
        **arguments,
    )
    envs.reset(seed=0)
    return envs


def ratio(ours: Sequence[Any], plain: Sequence[Any], policy: str, pays_for_policy: bool) -> str:
    """Processor time of `ours` over that of `plain`: the median of rounds in which they take turns.

    Both follow the policy, so they see the same traffic. Only `ours` may pay for its decisions.
    """
    sides = [[(envs, trafficenvs.make_policy(policy, envs)) for envs in side] for side in (ours, plain)]
    seconds = np.zeros((_ROUNDS, 2))
    for row, side in np.ndindex(seconds.shape):
        for _ in range(_STEPS):
            for envs, act in sides[side]:
                before = time.process_time()
                actions = act(None, None)
                decided = time.process_time()
                envs.step(actions)
                seconds[row, side] += time.process_time() - (before if pays_for_policy > side else decided)
    return f"{np.median(seconds[:, 0] / seconds[:, 1]):.2f}"


def costs(scenario: str, worlds: int, names: Sequence[str]) -> list[str]:
    cells = [scenario]
    for name in names:
        is_rule = name in RULES
        observation = "traffic" if is_rule else name
        with (
            closing(batch(scenario, worlds, observation=observation)) as ours,
            closing(batch(scenario, worlds)) as plain,
        ):
            cells.append(ratio([ours], [plain], name if is_rule else "max-wave", is_rule))
    return cells


def mixture_costs(names: list[str], worlds: int) -> list[str]:
    cells, each = [", ".join(names)], worlds // len(names)
    for observation in ("traffic", "phases"):
        apart = [batch(name, each, observation=observation) for name in names]
        cells.append(
            ratio([batch(names, each * len(names), observation=observation)], apart, "max-wave", False)
        )
    return cells


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", nargs="*", default=["cross", "arterial", "grid", "town"])
    parser.add_argument("--names", nargs="*", default=[*OBSERVATIONS, *RULES])
    parser.add_argument("--mixtures", nargs="*", default=MIXTURES)
    parser.add_argument("--worlds", type=int, default=64)
    given = parser.parse_args()
    rows = (costs(scenario, given.worlds, given.names) for scenario in given.scenarios)
    print_markdown("Over Signal-v0", ["", *(f"`{name}`" for name in given.names)], rows)
    rows = (mixture_costs(names.split(), given.worlds) for names in given.mixtures)
    print_markdown("A mixed batch over its networks run apart", ["", "`traffic`", "`phases`"], rows)

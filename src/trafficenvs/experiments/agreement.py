"""Whether the native engine's episodes agree with SUMO's."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from trafficenvs.evaluation import Metrics

# For each metric: the share of SUMO's value, and the amount, that the engines may always differ by.
TOLERANCES = {"travel_time": (0.05, 0.0), "delay": (0.10, 2.0), "arrived": (0.02, 0.0)}
WALKING_TOLERANCES = {"delay/pedestrian": (0.15, 0.0)}  # where there are pedestrians
RANKED_BY = "travel_time"


class Check(NamedTuple):
    """One metric under one policy."""

    policy: str
    metric: str
    sumo: float
    native: float
    statistic: str  # "mean", or "median" where SUMO gridlocks in any episode
    spread: float  # SUMO's standard deviation between seeds
    allowed: float  # the tolerance, or the spread if that is wider
    passed: bool

    @property
    def gap(self) -> float:
        """Native's value over SUMO's, less one."""
        return 0.0 if self.native == self.sumo else self.native / self.sumo - 1 if self.sumo else math.inf


class Ranking(NamedTuple):
    """Two policies that SUMO tells apart."""

    better: str
    worse: str
    passed: bool  # the native engine puts them in the same order


def check(policy: str, metric: str, sumo: Sequence[Metrics], native: Sequence[Metrics]) -> Check:
    gridlocks = any(episode["gridlock"] for episode in sumo)
    theirs, ours = ([episode[metric] for episode in episodes] for episodes in (sumo, native))
    reference, value = (float(np.median(v) if gridlocks else np.mean(v)) for v in (theirs, ours))
    spread = float(np.std(theirs, ddof=1)) if len(theirs) > 1 else 0.0
    share, amount = (TOLERANCES | WALKING_TOLERANCES)[metric]
    allowed = max(share * abs(reference), amount, spread)
    passed = bool(np.isclose(value, reference, rtol=0, atol=allowed, equal_nan=True))
    return Check(policy, metric, reference, value, "median" if gridlocks else "mean", spread, allowed, passed)


def rankings(sumo: Mapping[str, Sequence[Metrics]], native: Mapping[str, Sequence[Metrics]]) -> list[Ranking]:
    """Every pair of policies whose travel times on SUMO differ by Welch's test at 95%."""
    checks = [check(policy, RANKED_BY, sumo[policy], native[policy]) for policy in sumo]
    times = {policy: [episode[RANKED_BY] for episode in sumo[policy]] for policy in sumo}
    return [
        Ranking(better.policy, worse.policy, better.native < worse.native)
        for better, worse in itertools.combinations(sorted(checks, key=lambda each: each.sumo), 2)
        if _clearly_less(times[better.policy], times[worse.policy])
    ]


def _clearly_less(first: Sequence[float], second: Sequence[float]) -> bool:
    if min(len(first), len(second)) < 2:
        return False
    variances = np.array([np.var(values, ddof=1) / len(values) for values in (first, second)])
    difference = np.mean(second) - np.mean(first)
    if not variances.any():
        return bool(difference > 0)
    freedom = variances.sum() ** 2 / (variances**2 / [len(first) - 1, len(second) - 1]).sum()
    return bool(difference > stdtrit(freedom, 0.975) * math.sqrt(variances.sum()))

"""The table of reproductions, and what one is given and gives back."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from trafficenvs.evaluation import Metrics
from trafficenvs.experiments.scoring import Estimate, estimates

T = TypeVar("T")


class Reproduction(NamedTuple):
    """`function(run: Run) -> Findings`, named by string so that listing the table imports no trainer."""

    function: str
    summary: str


REPRODUCTIONS: dict[str, Reproduction] = {
    "signals-and-guidance": Reproduction(
        "trafficenvs.experiments.signals_and_guidance:reproduce",
        "Zhao and Qiao's Sarsa guidance against Dijkstra, under Q-learning signals",
    ),
    "lit": Reproduction(
        "trafficenvs.experiments.lit:reproduce",
        "LIT against fixed time, Webster and SOTL, with other rewards and states",
    ),
    "ditlcs": Reproduction(
        "trafficenvs.experiments.ditlcs:reproduce",
        "DITLCS against fixed time, max-pressure and its own fair mode",
    ),
    "job-shop": Reproduction(
        "trafficenvs.experiments.job_shop:reproduce",
        "Aydın's Q-learners on the digit game and in the job shop",
    ),
}


@dataclass
class Run:
    """What a reproduction is asked for, and where it reports progress."""

    quick: bool = False  # seconds in place of minutes: shows that it runs, and nothing about the claims
    seed: int = 0
    on_progress: Callable[[float, str], object] = lambda share, description: None
    _planned: float = field(default=1.0, init=False)
    _done: float = field(default=0.0, init=False)
    _description: str = field(default="", init=False)

    def budget(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def plan(self, work: float) -> None:
        """Say how much the calls to `advance` will add up to."""
        self._planned = work

    def advance(self, work: float = 1, description: str | None = None) -> None:
        self._done += work
        self._description = description or self._description
        self.on_progress(min(self._done / self._planned, 1.0), self._description)


class Claim(NamedTuple):
    """That the row `better` beats the row `worse` on `metric`."""

    text: str
    better: str
    worse: str
    metric: str
    higher_is_better: bool = False


@dataclass(frozen=True)
class Comparison:
    """One table, and one row of the plot. Sample k of every row has the same seed, so claims are paired."""

    title: str
    samples: Mapping[str, Sequence[Metrics]]  # by row: one dict an episode, or an independent training run
    metrics: Sequence[str]
    claims: Sequence[Claim] = ()
    method: str = ""  # what a sample is, and the budget

    def estimates(self) -> dict[str, dict[str, Estimate]]:
        """By row, then by metric."""
        undefined = Estimate(math.nan, math.nan)
        found = {row: estimates(samples) for row, samples in self.samples.items()}
        return {row: {name: found[row].get(name, undefined) for name in self.metrics} for row in found}

    def verdict(self, claim: Claim) -> tuple[Estimate, str]:
        """The paired difference, `better` minus `worse`, and what its 95% interval says of the claim."""
        pairs = zip(self.samples[claim.better], self.samples[claim.worse], strict=True)
        differences = [{"difference": ours[claim.metric] - theirs[claim.metric]} for ours, theirs in pairs]
        difference = estimates(differences)["difference"]
        if not abs(difference.mean) > difference.margin:
            return difference, "not shown"
        return difference, "holds" if (difference.mean > 0) == claim.higher_is_better else "reversed"


@dataclass(frozen=True)
class Curves:
    """A panel of lines, such as learning curves: (x, y) by name."""

    title: str
    x_label: str
    y_label: str
    lines: Mapping[str, tuple[Sequence[float], Sequence[float]]]


class Findings(NamedTuple):
    comparisons: Sequence[Comparison]
    curves: Sequence[Curves] = ()

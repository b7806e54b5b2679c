"""The table of reproductions, and what one is given and gives back."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import NamedTuple, TypeVar

from trafficenvs.evaluation import Metrics
from trafficenvs.experiments.claims import Claim as Claim
from trafficenvs.experiments.claims import Effect, paired_effect
from trafficenvs.experiments.scoring import Estimate, estimates

T = TypeVar("T")
_SEEDS_A_RUN = MOST_RUNS = 10_000


class Reproduction(NamedTuple):
    """`function(run: Run) -> Findings`, named by string so that listing the table imports no trainer."""

    function: str
    summary: str
    is_traffic: bool = True  # it can run on the user's own scenario


REPRODUCTIONS: dict[str, Reproduction] = {
    "signals-and-guidance": Reproduction(
        "trafficenvs.experiments.signals_and_guidance:reproduce",
        "Zhao and Qiao's Sarsa guidance against Dijkstra, under Q-learning signals",
    ),
    "lit": Reproduction(
        "trafficenvs.experiments.lit:reproduce",
        "LIT against fixed time, Webster and SOTL, with other rewards and states, and less each trait",
    ),
    "ditlcs": Reproduction(
        "trafficenvs.experiments.ditlcs:reproduce",
        "DITLCS against a fuzzy controller, fixed time and its own fair mode",
    ),
    "job-shop": Reproduction(
        "trafficenvs.experiments.job_shop:reproduce",
        "Aydın's Q-learners on the digit game and in the job shop",
        is_traffic=False,
    ),
}


class Seeds(NamedTuple):
    """The first of 5,000 seeds for training, and of 5,000 for scoring. No other run has any of them."""

    training: int
    unseen: int


@dataclass
class Run:
    """What a reproduction is asked for, and where it reports progress."""

    quick: bool = False  # seconds in place of minutes: shows that it runs, and nothing about the claims
    seed: int = 0
    on_progress: Callable[[float, str], object] = lambda share, description: None
    scenario: str | PathLike[str] | None = None  # in place of the bundled ones
    runs: int | None = None  # in place of the number that was fixed for the bundled ones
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

    def independent(
        self, trial: Callable[[Seeds], T], runs: int, description: str, work: float = 1
    ) -> list[T]:
        """`trial` of each run's seeds, in order, on every core. Each run advances the progress by `work`.

        `trial` should train and score every row on the seeds that it is given, and use one thread.
        """
        from joblib import Parallel, delayed

        first = (self.seed + 1) * MOST_RUNS * _SEEDS_A_RUN % 2**63
        starts = range(first, first + runs * _SEEDS_A_RUN, _SEEDS_A_RUN)
        calls = (delayed(trial)(Seeds(start, start + _SEEDS_A_RUN // 2)) for start in starts)
        results = []
        self.advance(0, description)
        for result in Parallel(self.budget(-1, 1), return_as="generator")(calls):
            results.append(result)
            self.advance(work)
        return results


@dataclass(frozen=True)
class Comparison:
    """One table, and one row of the plot.

    A sample is an independent run: a training of its own, and the mean of episodes of its own. The spread of
    the samples therefore holds both kinds of chance. Sample k of every row has the same seeds.
    """

    title: str
    samples: Mapping[str, Sequence[Metrics]]  # by row
    metrics: Sequence[str]
    claims: Sequence[Claim] = ()
    method: str = ""  # what a sample is, and the budget
    checks: Sequence[Claim] = ()  # ours and not the paper's, such as that a learner beats `random`

    def estimates(self) -> dict[str, dict[str, Estimate]]:
        """By row, then by metric."""
        undefined = Estimate(math.nan, math.nan)
        found = {row: estimates(samples) for row, samples in self.samples.items()}
        return {row: {name: found[row].get(name, undefined) for name in self.metrics} for row in found}

    def effect(self, claim: Claim) -> Effect:
        """How far the claim's row `better` lies from its row `worse`."""
        ours, theirs = (
            [run[claim.metric] for run in self.samples[row]] for row in (claim.better, claim.worse)
        )
        return paired_effect(ours, theirs)


def by_row(runs: Sequence[Mapping[str, Metrics]]) -> dict[str, list[Metrics]]:
    """A comparison's samples, from each run's score of each row."""
    return {row: [run[row] for run in runs] for row in runs[0]}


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

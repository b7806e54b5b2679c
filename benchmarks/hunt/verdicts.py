"""Whether a challenger's runs agree with SUMO's, in one scenario and over many."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from benchmarks.hunt.runs import Runs
from trafficenvs.experiments.agreement import TOLERANCES, Check, check

CLOSE, FAR = TOLERANCES["travel_time"][0], 0.15  # shares of SUMO's travel time
LEAST_PERCENT_AGREEING = 95
_STARVED_SHARE = 0.5  # of the other engine's flow
_STARVED_SHORTFALL = 3  # vehicles an episode
_STARVED_CONFIDENCE = 0.999  # high, since a hunt looks at thousands of movements
_LOCK_UP_CONFIDENCE = 0.975


@dataclass(frozen=True)
class Verdict:
    """One scenario."""

    travel_time: Check
    starved: dict[int, str]  # by movement: the side that starves it
    sumo_lock_ups: float  # the share of episodes
    lock_ups: float

    @property
    def agrees(self) -> bool:
        return self.travel_time.passed

    @property
    def is_close(self) -> bool:
        """Without the help of SUMO's spread."""
        return abs(self.travel_time.gap) <= CLOSE

    @property
    def is_far(self) -> bool:
        return not self.agrees and abs(self.travel_time.gap) > FAR


def judge(sumo: Runs, challenger: Runs) -> Verdict:
    # Told of no gridlock, `check` compares means. Its medians would hide a lock-up in under half the runs.
    theirs, ours = (
        [{"travel_time": seconds, "gridlock": 0} for seconds in runs.travel_time.ravel().tolist()]
        for runs in (sumo, challenger)
    )
    sumo_flow, flow = sumo.flow.mean(axis=1), challenger.flow.mean(axis=1)
    starved = dict.fromkeys(starved_movements(flow, sumo_flow), "challenger")
    starved |= dict.fromkeys(starved_movements(sumo_flow, flow), "SUMO")
    return Verdict(
        check("", "travel_time", theirs, ours),
        starved,
        float(sumo.gridlock.mean()),
        float(challenger.gridlock.mean()),
    )


def starved_movements(flow: NDArray[Any], other: NDArray[Any]) -> list[int]:
    """Those with under half the other side's flow, short by several vehicles, and by more than chance.

    The flows are [seed, movement], and a seed has the same departures on both sides.
    """
    shortfall = other - flow
    starved = flow.mean(axis=0) < _STARVED_SHARE * other.mean(axis=0)
    starved &= shortfall.mean(axis=0) >= _STARVED_SHORTFALL
    return np.flatnonzero(starved & _clearly_positive(shortfall, _STARVED_CONFIDENCE)).tolist()


def misses(verdicts: Sequence[Verdict], failures: int) -> list[str]:
    """Each way in which a hunt misses the bar. `failures` counts the scenarios that did not run."""
    total, agreeing = len(verdicts) + failures, sum(each.agrees for each in verdicts)
    more_lock_ups = np.array([each.lock_ups - each.sumo_lock_ups for each in verdicts])
    missed = {
        f"fewer than {LEAST_PERCENT_AGREEING}% agree": 100 * agreeing < LEAST_PERCENT_AGREEING * total,
        f"some are beyond {FAR:.0%} and the spread": any(each.is_far for each in verdicts),
        "a movement is starved on one side only": any(each.starved for each in verdicts),
        "lock-ups are more frequent than on SUMO": (
            len(verdicts) > 1 and _clearly_positive(more_lock_ups, _LOCK_UP_CONFIDENCE)
        ),
        "some did not run": failures > 0,
    }
    return [reason for reason, found in missed.items() if found]


def _clearly_positive(differences: NDArray[Any], confidence: float) -> Any:
    """A one-sided paired t-test along the first axis."""
    count = len(differences)
    error = differences.std(axis=0, ddof=1) / np.sqrt(count)
    return differences.mean(axis=0) > stdtrit(count - 1, confidence) * error

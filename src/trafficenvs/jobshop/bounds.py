"""Lower bounds on the makespan. An operation's head must pass before it starts, and its tail after."""

import heapq
from typing import Any

import numpy as np
from numpy.typing import NDArray

Times = NDArray[np.float64]


def makespan_bound(machines: NDArray[Any], heads: Times, durations: Times, tails: Times) -> float:
    """The best of the longest job, the mean load, and each machine alone. `machines` is [operation, rank]."""
    longest_job = (heads + durations + tails).max()
    mean_load = heads.min() + durations.sum() / len(np.unique(machines[machines >= 0]))
    sole = np.flatnonzero((machines[:, 1:] < 0).all(axis=1))
    sole = sole[np.lexsort((heads[sole], machines[sole, 0]))]
    groups = np.split(sole, np.flatnonzero(np.diff(machines[sole, 0])) + 1)
    alone = (_preemptive_makespan(heads[group], durations[group], tails[group]) for group in groups)
    return max(longest_job, mean_load, *alone)


def _preemptive_makespan(heads: Times, durations: Times, tails: Times) -> float:
    """Jackson's rule, optimal on one machine that may interrupt: always work on the longest tail."""
    now = makespan = 0.0
    ready: list[list[float]] = []
    for head, duration, tail in zip([*heads.tolist(), np.inf], [*durations, 0], [*tails, 0], strict=True):
        while ready and now + ready[0][1] <= head:
            minus_tail, left = heapq.heappop(ready)
            now += left
            makespan = max(makespan, now - minus_tail)
        if ready:
            minus_tail, left = ready[0]
            heapq.heapreplace(ready, [minus_tail, left - (head - now)])
        now = head
        heapq.heappush(ready, [-tail, duration])
    return makespan

"""Users' dispatching rules: NumPy functions from a queue to a rank for each of its jobs."""

from collections import namedtuple
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jit import kernel
from trafficenvs.jobshop.details import DETAILS, describe
from trafficenvs.jobshop.queues import link
from trafficenvs.jobshop.records import DECIDING, NONE

Queue = namedtuple("Queue", DETAILS)  # type: ignore[misc]
Rule = Callable[[Any], Any]


class OwnRules:
    """Before a step, each of `rules` picks a job in the worlds whose action it is."""

    def __init__(self, rules: Mapping[int, Rule], worlds: int) -> None:
        self._rules = rules
        self._rows = np.zeros((0, len(DETAILS)))
        self._starts = np.zeros(worlds + 1, np.int64)

    def pick(self, shops: Any, actions: NDArray[np.int64], active: NDArray[np.bool_]) -> None:
        for action, rule in self._rules.items():
            while (count := _list(shops, actions, active, action, self._starts, self._rows)) > len(
                self._rows
            ):
                self._rows = np.zeros((2 * count, len(DETAILS)))
            if not count:
                continue
            ends = (0, count) if getattr(rule, "elementwise", False) else dict.fromkeys(self._starts.tolist())
            ranks = np.empty(count)
            for start, stop in pairwise(ends):
                ranks[start:stop] = _ranks(rule, self._rows[start:stop])
            if not _pick_lowest(shops, self._starts, ranks):
                raise InputError(f"The rule {_name(rule)} gave a job the rank NaN.")


def _ranks(rule: Rule, rows: NDArray[np.float64]) -> NDArray[Any]:
    ranks = np.asarray(rule(Queue._make(rows.T)))
    if ranks.shape != (len(rows),) or ranks.dtype.kind not in "biuf":
        raise InputError(
            f"The rule {_name(rule)} must return a number for each of the {len(rows)} queued jobs, of which "
            f"the lowest goes first; it returned {ranks!r}."
        )
    return ranks


def _name(rule: Rule) -> str:
    return getattr(rule, "__name__", type(rule).__name__)


@kernel
def _list(shops: Any, actions: Any, active: Any, action: int, starts: Any, rows: NDArray[np.float64]) -> int:
    """Describe the deciding queues end to end, as far as `rows` go. Returns how many rows they need."""
    count = 0
    for world in range(len(actions)):
        shop, candidate = shops[world], NONE
        asked = active[world] and actions[world] == action and shop.state.forced_rule == NONE
        if asked and shop.state.status == DECIDING:
            candidate = shop.machines[shop.state.machine].head
        while candidate != NONE:
            queued = shop.candidates[candidate]
            if count < len(rows):
                describe(shop, shop.jobs[queued.slot], queued.machine, queued.duration, rows[count])
            count, candidate = count + 1, link(shop, candidate).next
        starts[world + 1] = count
    return count


@kernel
def _pick_lowest(shops: Any, starts: NDArray[np.int64], ranks: NDArray[np.float64]) -> bool:
    """Ties go to the lowest job number. False if a rank is NaN."""
    for world in range(len(starts) - 1):
        shop, best = shops[world], (np.inf, np.inf)
        candidate = shop.machines[shop.state.machine].head
        for place in range(starts[world], starts[world + 1]):
            if np.isnan(ranks[place]):
                return False
            key = (ranks[place], float(shop.jobs[shop.candidates[candidate].slot].number))
            if key < best:
                best, shop.state.own_pick = key, candidate
            candidate = link(shop, candidate).next
    return True

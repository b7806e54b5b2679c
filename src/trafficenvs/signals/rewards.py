"""The named rewards, users' own, and weighted sums of either."""

import functools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trafficenvs.checks import finite_array, number
from trafficenvs.errors import InputError, choose
from trafficenvs.signals.priorities import COST_TERMS
from trafficenvs.signals.state import Array, SignalState

Function = Callable[[SignalState], ArrayLike]
_HUNDREDS = 0.01  # of vehicle-seconds: a step's reward is then near 1, as value networks like


@dataclass(frozen=True)
class Difference:
    """A reward that pays the drop in `cost(state)`, shaped `[world, signal]`, over each step."""

    cost: Function


class Term(NamedTuple):
    """One part of a reward, which `info` reports by itself."""

    name: str
    function: Callable[[SignalState], Array]
    weight: float
    difference: bool = False
    follows_trips: bool = False  # it must see each vehicle every few seconds, however long the step
    readings: tuple[str, ...] = ()  # that it needs of the engine

    @property
    def info_key(self) -> str:
        """A flat key of plain characters: TorchRL takes no nested info, and HDF5 no slash."""
        return "_".join(["reward", *re.findall(r"\w+", self.name)])


def _waiting(state: SignalState) -> Array:
    return state.waiting_time.sum(axis=2) + state.backlog_wait


def _pressure(state: SignalState) -> Array:
    return np.abs(state.pressure.sum(axis=2)) + state.backlog


def _mean_time(state: SignalState) -> Array:
    vehicles = state.vehicles.sum(axis=2) + state.backlog
    return (state.seconds_on_approach + state.backlog_wait) / np.maximum(vehicles, 1e-9)


def _weighted(term: int, state: SignalState) -> Array:
    return state.weighted_costs[:, term]


_WEIGHTED = [
    Term(f"weighted-difference/{name}", functools.partial(_weighted, index), 1.0, difference=True)
    for index, name in enumerate(COST_TERMS)
]
DELAY = Term("delay", lambda state: state.lost_seconds, _HUNDREDS, difference=True, follows_trips=True)
_SINGLE = [
    DELAY,
    Term("person-delay", attrgetter("lost_person_seconds"), _HUNDREDS, difference=True, follows_trips=True),
    Term("queue", lambda state: state.queue, -1.0),
    Term("waiting-difference", _waiting, _HUNDREDS, difference=True),
    Term("pressure", _pressure, -1.0),
    Term("time", lambda state: state.vehicle_seconds, 1.0, difference=True),
    Term("mean-time", _mean_time, -1.0, follows_trips=True),
    Term("switches", attrgetter("switches"), 1.0, difference=True),
    Term("stops", attrgetter("stops"), 1.0, difference=True, follows_trips=True),
    *(
        Term(name, attrgetter(name), 1.0, difference=True, follows_trips=True, readings=("emissions",))
        for name in ("co2", "fuel")
    ),
]
REWARDS = {term.name: [term] for term in _SINGLE + _WEIGHTED} | {"weighted-difference": _WEIGHTED}


def reward_terms(reward: Any) -> list[Term]:
    """From a name, a function, a `Difference`, or a mapping from any of those to weights."""
    weights = reward.items() if isinstance(reward, Mapping) else [(reward, 1.0)]
    terms: dict[str, Term] = {}
    for part, weight in weights:
        factor = number(f"The weight of the reward {part!r}", weight, -np.inf)
        for term in choose("reward", part, REWARDS) if isinstance(part, str) else [_users_own(part)]:
            name = term.name if term.info_key not in terms else f"{term.name} {len(terms)}"
            weighted = term._replace(name=name, weight=term.weight * factor)
            terms[weighted.info_key] = weighted
    if not terms:
        raise InputError("A weighted sum of rewards needs at least one of them.")
    return list(terms.values())


def _users_own(given: Any) -> Term:
    difference = isinstance(given, Difference)
    function = given.cost if difference else given
    if not callable(function):
        raise InputError(
            f"reward must be a name, a function of the state or a dict of weights, not {given!r}."
        )
    name = getattr(function, "__name__", type(function).__name__)

    def checked(state: SignalState) -> Array:
        shape = state.num_worlds, state.layout.shape[0]
        return finite_array(f"The reward {name}", function(state), shape, "[world, signal]")

    return Term(name, checked, 1.0, difference)

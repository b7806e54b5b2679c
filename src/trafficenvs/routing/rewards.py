"""What a vehicle is paid: minus one of four costs, or the user's function of them."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.errors import choose
from trafficenvs.routing.fleet import Fleet
from trafficenvs.routing.graph import LiveGraph
from trafficenvs.routing.state import COSTS


@dataclass(frozen=True, eq=False)
class Stretch:
    """A row for each vehicle that must decide or has finished, about the time since its last decision.

    Attributes:
        worlds, agents: Whose the row is.
        elapsed: Seconds.
        arrived: Whether its trip is over.
        own, fleet, everybody, marginal: What each named reward pays for that time.
    """

    worlds: NDArray[np.intp]
    agents: NDArray[np.intp]
    elapsed: NDArray[np.float64]
    arrived: NDArray[np.bool_]
    own: NDArray[np.float64]
    fleet: NDArray[np.float64]
    everybody: NDArray[np.float64]
    marginal: NDArray[np.float64]
    _source: Fleet = field(repr=False)

    @functools.cached_property
    def graph(self) -> LiveGraph:
        """The traffic on every road of every world."""
        return self._source.graph()


VehicleReward = str | Callable[[Stretch], ArrayLike]


def vehicle_reward(_: str, given: VehicleReward) -> VehicleReward:
    """The check of the argument."""
    return given if callable(given) else choose("vehicle reward", given, dict(zip(COSTS, COSTS, strict=True)))

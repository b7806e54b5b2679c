"""Which vehicles have been on any of some roads, whatever their routes were at first."""

import math
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne
from typing import Any


class Visits:
    """A vehicle is followed only until its first visit. Its route shows the roads passed between looks."""

    def __init__(self, sumo: Any, roads: frozenset[str], trip_index: dict[str, int]) -> None:
        self._sumo, self._roads, self._trip_index = sumo, roads, trip_index
        self._indices: dict[str, float] = {}  # SUMO's route index of each one that is followed
        self._trips: list[int] = []
        # Unless SUMO keeps those that have arrived, every step needs a look.
        self.is_urgent = not float(sumo.simulation_getOption("keep-after-arrival"))

    def take(self) -> list[int]:
        """The trips whose first visit came since the last call."""
        trips, self._trips = self._trips, []
        return trips

    def start_again(self, running: Iterable[str]) -> None:
        self._indices = {name: self._sumo.vehicle_getRouteIndex(name) for name in running}

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._indices.pop(name, None)

    def look(self, news: Iterable[Sequence[Sequence[str]]]) -> None:
        """`news` has who teleported, arrived and departed in each step since the last look."""
        sumo, indices, gone = self._sumo, self._indices, list[str]()
        for _, arrived, departed in news:
            gone += arrived
            for name in departed:
                if name in self._trip_index:
                    indices[name] = math.inf if self.is_urgent else -1  # `departEdge` makes it urgent
        if self.is_urgent:
            self.forget(gone)
        for name in [*compress(indices, map(ne, map(sumo.vehicle_getRouteIndex, indices), indices.values()))]:
            index = sumo.vehicle_getRouteIndex(name)
            # A new route may number its roads afresh.
            if self._roads.isdisjoint(sumo.vehicle_getRoute(name)[min(indices[name] + 1, index) : index + 1]):
                indices[name] = index
            else:
                del indices[name]
                self._trips.append(self._trip_index[name])
        self.forget(gone)

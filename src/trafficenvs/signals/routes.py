"""Where the demand's routes meet the controlled signals."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from trafficenvs.signals.layout import Layout


class Passages:
    """Every passage of a route through a controlled signal."""

    def __init__(self, layout: Layout) -> None:
        demand, edges = layout.scenario.demand, len(layout.scenario.network.edges)
        signal, movement = np.nonzero(layout.movement_lane >= 0)
        lane = layout.movement_lane[signal, movement]
        approach = layout.lane_approach[signal, lane]
        from_edge = layout.approach_edges[signal, approach].astype(np.int64)
        to_edge = layout.exit_edges[signal, layout.movement_exit[signal, movement]]
        turns, first_movement, turn_of_movement, lanes_of_turn = np.unique(
            from_edge * edges + to_edge, return_index=True, return_inverse=True, return_counts=True
        )

        routes, driven = len(demand.route_starts) - 1, demand.route_edges.astype(np.int64)
        route_of = np.repeat(np.arange(routes), np.diff(demand.route_starts))
        pairs = driven[:-1] * edges + driven[1:]
        met = np.flatnonzero((route_of[:-1] == route_of[1:]) & np.isin(pairs, turns))
        route, turn = route_of[met], np.searchsorted(turns, pairs[met])

        # [route]: the first approach on it, as signal * approaches + approach; -1 for none
        self.first_approach = np.full(routes, -1, np.int32)
        meeting, first = np.unique(route, return_index=True)
        groups = signal * layout.approach_edges.shape[1] + approach
        self.first_approach[meeting] = groups[first_movement[turn[first]]]

        self._shape = layout.movement_lane.shape
        self._route_turns = csr_array((np.ones(len(met)), (turn, route)), (len(turns), routes))
        self._movements, self._turn_of_movement = (signal, movement), turn_of_movement
        self._lanes_of_turn = lanes_of_turn

    def vehicles_by_movement(self, departures: NDArray[Any]) -> NDArray[np.float64]:
        """[signal, movement]: the departures whose routes take each turn, split evenly among its lanes."""
        routes = departures["route"]
        by_turn = self._route_turns @ np.bincount(routes[routes >= 0], minlength=len(self.first_approach))
        result = np.zeros(self._shape)
        result[self._movements] = (by_turn / self._lanes_of_turn)[self._turn_of_movement]
        return result

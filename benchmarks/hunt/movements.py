"""Counting each turn from where the vehicles are when an episode ends, which costs neither engine a step."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs import Scenario


class Movements:
    """The pairs of consecutive roads on the routes. A vehicle has made one once it is on the second road."""

    def __init__(self, scenario: Scenario) -> None:
        network, demand = scenario.network, scenario.demand
        routes = [demand.route(index).tolist() for index in range(len(demand.route_starts) - 1)]
        pairs = sorted({pair for route in routes for pair in pairwise(route)})
        self.names = [f"{network.edge_ids[before]} > {network.edge_ids[after]}" for before, after in pairs]
        # [route, edge]: the edge's place on the route. [route, movement]: that of its second road.
        self._places = np.zeros((len(routes), len(network.edges)), np.intp)
        self._made_at = np.full((len(routes), len(pairs)), np.inf)
        columns = {pair: column for column, pair in enumerate(pairs)}
        for row, route in enumerate(routes):
            self._places[row, route] = range(len(route))
            self._made_at[row, [columns[pair] for pair in pairwise(route)]] = range(1, len(route))
        # A lane inside a junction counts as the road before it. There may be two such lanes in a row.
        self._roads = network.lanes["edge"].copy()
        inside = network.links[network.links["via_lane"] >= 0]
        for _ in range(2):
            self._roads[inside["via_lane"]] = self._roads[inside["from_lane"]]

    def flows(self, routes: NDArray[Any], trips: NDArray[Any], vehicles: NDArray[Any]) -> NDArray[Any]:
        """How many have made each movement, from each trip's route, and the TRIP and VEHICLE rows."""
        arrived = np.isfinite(trips["left"]) & ~trips["discarded"]
        reached = np.where(arrived, self._places.shape[1], 0)
        reached[vehicles["trip"]] = self._places[routes[vehicles["trip"]], self._roads[vehicles["lane"]]]
        return (self._made_at[routes] <= reached[:, None]).sum(axis=0)

    def totals(self, routes: NDArray[Any], values: NDArray[Any] | None = None) -> NDArray[Any]:
        """For each movement, the sum of `values` over the trips whose route has it, or else their number."""
        return np.bincount(routes, values, len(self._made_at)) @ np.isfinite(self._made_at)

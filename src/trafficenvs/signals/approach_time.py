"""The metric `approach_time`: the "travel time" of the papers that use CityFlow's data sets."""

import numpy as np

from trafficenvs.signals.layout import Layout
from trafficenvs.traffic import Traffic


class ApproachTimer:
    """The seconds on the roads that end at a controlled signal, and the vehicles that have been on one.

    Whether a vehicle has follows from the route with which it was due, and the metres that it has driven.
    """

    def __init__(self, layout: Layout) -> None:
        demand, edges = layout.scenario.demand, layout.scenario.network.edges
        self.lanes = np.flatnonzero(np.isin(layout.scenario.network.lanes["edge"], layout.approach_edges))
        routes, lengths = len(demand.route_starts) - 1, edges["length"][demand.route_edges]
        route_of, driven = np.repeat(np.arange(routes), np.diff(demand.route_starts)), np.cumsum(lengths)
        starts = driven - lengths
        starts -= starts[demand.route_starts[route_of]]
        met = np.isin(demand.route_edges, layout.approach_edges)
        # [route]: the metres to the start of its first such road, and to the end of its last. A departure
        # without a route reads the spare entry.
        self._first, self._last = np.full(routes + 1, np.inf), np.full(routes + 1, -np.inf)
        np.minimum.at(self._first, route_of[met], starts[met])
        np.maximum.at(self._last, route_of[met], (starts + lengths)[met])

    def seconds(self, traffic: Traffic, world: int) -> float:
        """Since the reset."""
        return float(traffic.io.vehicle_seconds[world].take(self.lanes).sum())

    def vehicles(self, traffic: Traffic, world: int) -> int:
        """Of those in the metrics."""
        trips, earlier = traffic.engine.trips(world), traffic.earlier_trips(world)
        routes = traffic.departures[world].table["route"]
        seen = (trips["entered"] < np.inf) & (trips["distance"] >= self._first[routes])
        if len(earlier):
            seen &= (earlier["left"] == np.inf) & (earlier["distance"] < self._last[routes])
        return int(np.count_nonzero(seen))

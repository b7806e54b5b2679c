"""The metric `approach_time`: the "travel time" of the papers that use CityFlow's data sets."""

import numpy as np

from trafficenvs.signals.layout import Layout
from trafficenvs.traffic import Traffic


class ApproachTimer:
    """The seconds on the roads that end at a controlled signal, and the vehicles that have been on one.

    The engine must watch its `lanes`, and note the visits to them.
    """

    def __init__(self, layout: Layout) -> None:
        self.lanes = np.flatnonzero(np.isin(layout.scenario.network.lanes["edge"], layout.approach_edges))

    def seconds(self, traffic: Traffic, world: int) -> float:
        """Since the reset."""
        return float(traffic.io.vehicle_seconds[world].take(self.lanes).sum())

    def vehicles(self, traffic: Traffic, world: int) -> int:
        """Since the reset, or the end of the warm-up."""
        return int(np.count_nonzero(traffic.io.visited[world]))

"""The members of every environment with guided vehicles."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from trafficenvs.envs.traffic import TrafficShell
from trafficenvs.routing.guidance import Decisions, Guidance
from trafficenvs.routing.road_map import RoadMap

AnyGuidance = TypeVar("AnyGuidance", bound=Guidance)


class GuidedVehicles(TrafficShell[AnyGuidance]):
    """For policies that work on arrays."""

    @property
    def road_map(self) -> RoadMap:
        """The road graph. Its arrays are read-only, since environments share them."""
        return self.task.road_map

    def recent_times(self, world: int = 0) -> NDArray[np.float64]:
        """Each road's recent travel time in seconds, in the order of `road_map.road_ids`."""
        return self._ask(self.task.recent_times, world)

    def decisions(self) -> Decisions:
        """The vehicles that must choose now."""
        return self._ask(self.task.decisions)

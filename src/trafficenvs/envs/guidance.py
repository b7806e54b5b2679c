"""The members of every environment with guided vehicles."""

from typing import TypeVar

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from trafficenvs.envs.shell import OneWorld
from trafficenvs.envs.traffic import TrafficShell
from trafficenvs.routing.graph import LiveGraph
from trafficenvs.routing.guidance import Decisions, Guidance
from trafficenvs.routing.road_map import RoadMap

AnyGuidance = TypeVar("AnyGuidance", bound=Guidance)


class GuidedVehicles(TrafficShell[AnyGuidance]):
    """For policies that work on arrays."""

    @property
    def road_map(self) -> RoadMap:
        """The road graph. Its arrays are read-only, since environments share them."""
        return self.task.road_map

    @property
    def road_maps(self) -> tuple[RoadMap, ...]:
        """The road graph of each of the `scenarios`."""
        return self.task.road_maps

    def recent_times(self, world: int = 0) -> NDArray[np.float64]:
        """Each road's recent travel time in seconds, in the order of `road_map.road_ids`."""
        return self._ask(self.task.recent_times, world)

    def graph(self, world: int | None = None) -> LiveGraph:
        """The whole road graph, with the traffic at the last look: in a batch, of every world or of one."""
        if world is None and not isinstance(self, OneWorld):
            return self._ask(lambda: self.task.fleet.graph())
        return self._ask(self.task.graph, 0 if world is None else world)

    def state(self) -> NDArray[np.float32]:
        """For a central critic, in each world: the graph's features, then the share of the episode gone."""
        state = self._ask(self.task.state)
        return state[0] if isinstance(self, OneWorld) else state

    @property
    def state_space(self) -> Box:
        """The space of one world's `state()`."""
        return self.task.state_space

    def decisions(self) -> Decisions:
        """The vehicles that must choose now."""
        return self._ask(self.task.decisions)

"""What every traffic task has: its traffic, trips, lights and pictures."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.tables import Table
from trafficenvs.task import Task
from trafficenvs.traffic.traffic import Traffic

if TYPE_CHECKING:
    from trafficenvs.rendering import Renderer


class TrafficTask(Task):
    """A task on a batch of traffic episodes."""

    def __init__(self, traffic: Traffic) -> None:
        self.traffic, self.scenario, self.num_worlds = traffic, traffic.scenario, traffic.num_worlds

    def trips(self, world: int) -> Table:
        """One row for each vehicle that has been due."""
        return self.traffic.trips(world)

    def lights(self, world: int) -> dict[str, str]:
        """Signal id to SUMO state string, as shown in the last simulated step."""
        return self.traffic.lights(world)

    @functools.cached_property
    def renderer(self) -> "Renderer":
        from trafficenvs.rendering import Renderer

        return Renderer(self.scenario)

    def render(self, world: int) -> NDArray[np.uint8]:
        return self.renderer.frame(self.traffic.engine, world)

    def user_settings(self) -> dict[str, Any]:
        return {"renderer": vars(self).get("renderer")}

    def adopt(self, settings: Mapping[str, Any]) -> None:
        if settings["renderer"] is not None:
            self.renderer = settings["renderer"]

    def close(self) -> None:
        self.traffic.close()

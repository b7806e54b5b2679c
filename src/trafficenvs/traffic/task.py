"""What every traffic task has: its traffic, trips, lights and pictures."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError, UnsupportedError
from trafficenvs.incidents import Incident
from trafficenvs.tables import Table
from trafficenvs.task import Task
from trafficenvs.traffic.options import TrafficOptions
from trafficenvs.traffic.traffic import Traffic

if TYPE_CHECKING:
    from trafficenvs.engines.sumo.engine import SumoEngine
    from trafficenvs.rendering import Renderer

T = TypeVar("T")


class TrafficTask(Task):
    """A task on a batch of traffic episodes."""

    options: TrafficOptions

    def __init__(self, traffic: Traffic) -> None:
        self.traffic, self.scenario, self.num_worlds = traffic, traffic.scenario, traffic.num_worlds

    def trips(self, world: int) -> Table:
        """One row for each vehicle that has been due."""
        return self.traffic.trips(world)

    def lights(self, world: int) -> dict[str, str]:
        """Signal id to SUMO state string, as shown in the last simulated step."""
        return self.traffic.lights(world)

    def incidents(self, world: int) -> list[Incident]:
        """The episode's incidents, given, drawn or in the scenario's files."""
        return self.traffic.incidents(world)

    def traci(self, world: int, function: Callable[[Any], T]) -> T:
        """What `function` returns in the world's SUMO process."""
        return self._sumo("traci()").traci(world, function)

    def output_folder(self, world: int) -> Path:
        """Where the episode's output files will be."""
        if (folder := self._sumo("output_folder()").output_folders.get(world)) is None:
            raise InputError('No outputs are kept: make the environment with outputs="FOLDER".')
        return folder

    def _sumo(self, member: str) -> "SumoEngine":
        if self.traffic.options.engine != "sumo":
            raise UnsupportedError(f'{member} needs SUMO itself. Use engine="sumo".')
        return cast("SumoEngine", self.traffic.engine)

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

"""The members of every traffic environment."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

from trafficenvs.checks import whole_number
from trafficenvs.envs.shell import OneWorld, Shell
from trafficenvs.envs.vector import TaskVectorEnv, each_world
from trafficenvs.incidents import Incident
from trafficenvs.scenario import Scenario
from trafficenvs.tables import Table
from trafficenvs.traffic.task import TrafficTask

if TYPE_CHECKING:
    from trafficenvs.rendering import Renderer

T = TypeVar("T")
AnyTraffic = TypeVar("AnyTraffic", bound=TrafficTask)


class TrafficShell(Shell[AnyTraffic]):
    """What is the same in every world."""

    @property
    def scenario(self) -> Scenario:
        """The network and its demand, as they were loaded."""
        return self.task.scenario

    @property
    def scenarios(self) -> tuple[Scenario, ...]:
        """Each that was given. With a list, `info["scenario"]` is an index of this."""
        return self.task.options.scenarios

    @property
    def renderer(self) -> "Renderer":
        """What draws the pictures. Its `look_at` chooses the area."""
        return self.task.renderer


class OneTrafficWorld(TrafficShell[AnyTraffic], OneWorld[AnyTraffic]):
    """Through Gymnasium and PettingZoo."""

    def lights(self) -> dict[str, str]:
        """Each signal's id, with its SUMO state string in the last simulated step."""
        return self._ask(self.task.lights, 0)

    def trips(self) -> Table:
        """A row for each vehicle that has been due."""
        return self._ask(self.task.trips, 0)

    def incidents(self) -> list[Incident]:
        """The episode's closures, slowdowns and outages, past and to come, in the order of their begins."""
        return self._ask(self.task.incidents, 0)

    def traci(self, function: Callable[[Any], T]) -> T:
        """Call `function(traci)` inside SUMO's process, and return its result. Snapshots keep its effects."""
        return self._ask(self.task.traci, 0, function)

    def output_folder(self) -> Path:
        """The episode's folder below `outputs`. Its files arrive with the next `reset`, or with `close`."""
        return self._ask(self.task.output_folder, 0)


class TrafficVectorEnv(TrafficShell[AnyTraffic], TaskVectorEnv[AnyTraffic]):
    """Through `gymnasium.make_vec`."""

    @each_world
    def lights(self, world: int) -> dict[str, str]:
        """Each signal's id, with its SUMO state string in the last simulated step."""
        return self._ask(self.task.lights, world)

    @each_world
    def trips(self, world: int) -> Table:
        """A row for each vehicle that has been due."""
        return self._ask(self.task.trips, world)

    @each_world
    def incidents(self, world: int) -> list[Incident]:
        """The episode's closures, slowdowns and outages, past and to come, in the order of their begins."""
        return self._ask(self.task.incidents, world)

    @overload
    def traci(self, function: Callable[[Any], T]) -> list[T]: ...
    @overload
    def traci(self, function: Callable[[Any], T], world: int) -> T: ...
    def traci(self, function: Callable[[Any], T], world: int | None = None) -> list[T] | T:
        """Call `function(traci)` inside each world's SUMO process, or one's. Snapshots keep its effects."""
        if world is None:
            return [self.traci(function, index) for index in range(self.num_envs)]
        return self._ask(self.task.traci, whole_number("world", world, 0, self.num_envs - 1), function)

    @each_world
    def output_folder(self, world: int) -> Path:
        """The episode's folder below `outputs`. Its files arrive with the next `reset`, or with `close`."""
        return self._ask(self.task.output_folder, world)

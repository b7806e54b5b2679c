"""The members of every traffic environment."""

from typing import TYPE_CHECKING, TypeVar

from trafficenvs.envs.shell import OneWorld, Shell
from trafficenvs.envs.vector import TaskVectorEnv, each_world
from trafficenvs.scenario import Scenario
from trafficenvs.tables import Table
from trafficenvs.traffic.task import TrafficTask

if TYPE_CHECKING:
    from trafficenvs.rendering import Renderer

AnyTraffic = TypeVar("AnyTraffic", bound=TrafficTask)


class TrafficShell(Shell[AnyTraffic]):
    """What is the same in every world."""

    @property
    def scenario(self) -> Scenario:
        """The network and its demand, as they were loaded."""
        return self.task.scenario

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

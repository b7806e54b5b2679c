"""Navigation-v0, through Gymnasium's two interfaces."""

from dataclasses import dataclass
from typing import Any

from trafficenvs.envs.guidance import GuidedVehicles
from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.traffic import OneTrafficWorld, TrafficVectorEnv
from trafficenvs.envs.vector import VectorArguments, each_world
from trafficenvs.options import takes
from trafficenvs.routing.mixture import on_scenarios
from trafficenvs.routing.navigation import Navigation
from trafficenvs.routing.options import NavigationOptions


@dataclass(frozen=True, kw_only=True)
class _Arguments(NavigationOptions, ShellArguments):
    pass


@dataclass(frozen=True, kw_only=True)
class _VectorArguments(NavigationOptions, VectorArguments):
    pass


class NavigationEnv(GuidedVehicles[Navigation], OneTrafficWorld[Navigation], TaskEnv[Navigation]):
    """One guided vehicle among background traffic."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(on_scenarios(Navigation), **arguments)

    def route(self) -> list[str]:
        """The ids of the roads driven and chosen, and then of the shortest way on."""
        return self._ask(self.task.route, 0, 0)

    def next_roads(self) -> list[str | None]:
        """The id of the road that each action takes; None if it is masked."""
        return self._ask(self.task.next_roads, 0, 0)


class NavigationVectorEnv(GuidedVehicles[Navigation], TrafficVectorEnv[Navigation]):
    """One guided vehicle in each world."""

    @takes(_VectorArguments)
    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        super().__init__(on_scenarios(Navigation), num_envs, **arguments)

    @each_world
    def route(self, world: int) -> list[str]:
        """The ids of the roads driven and chosen, and then of the shortest way on."""
        return self._ask(self.task.route, world, 0)

    @each_world
    def next_roads(self, world: int) -> list[str | None]:
        """The id of the road that each action takes; None if it is masked."""
        return self._ask(self.task.next_roads, world, 0)

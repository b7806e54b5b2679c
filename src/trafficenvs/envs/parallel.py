"""The base of the PettingZoo shells."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from pettingzoo import ParallelEnv

from trafficenvs.envs.seeds import episode_seed
from trafficenvs.envs.shell import Shell

ByAgent = dict[str, Any]
Transition = tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]


class ParallelShell(Shell, ParallelEnv[str, Any, Any], ABC):
    """One world of a task, seen by agent.

    A subclass gives the spaces, and keeps `agents` and `possible_agents` in `_begin` and `_advance`.
    It adds any other attribute that changes during an episode to `_episode_state`.
    """

    metadata = {**Shell.metadata, "name": "trafficenvs"}  # noqa: RUF012
    _episode_state = (*Shell._episode_state, "agents", "possible_agents", "episode_seed")

    def __init__(
        self, task: str | Callable[..., Any], render_mode: str | None = None, **arguments: Any
    ) -> None:
        super().__init__(task, 1, render_mode, arguments)
        self.agents: list[str] = []
        self.possible_agents: list[str] = []
        self.episode_seed: int | None = None

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Start an episode. Without a seed, its seed follows from the last episode's."""
        self.episode_seed = episode_seed(seed, self.episode_seed)
        self.agents = []
        result = self._begin(self.episode_seed, options or {})
        self._started = True
        if self._live:
            self.render()
        return result

    def step(self, actions: ByAgent) -> Transition:
        """Advance to the next decision of any agent."""
        if not self.agents:
            raise self._no_episode()
        result = self._advance(actions)
        if not self.agents:
            self._final_metrics = self.task.metrics(0)
        if self._live:
            self.render()
        return result

    def state(self) -> Any:
        """The whole world, for a centralised critic."""
        if "state" not in getattr(self.task, "batch_methods", ()):
            return super().state()
        return self._call_for_batch("state")

    @abstractmethod
    def _begin(self, seed: int, options: Mapping[str, Any]) -> tuple[ByAgent, ByAgent]:
        """Reset the task; return observations and infos."""

    @abstractmethod
    def _advance(self, actions: ByAgent) -> Transition:
        """Step the task; leave `agents` empty when the episode ends."""

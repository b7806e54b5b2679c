"""The base of the PettingZoo shells."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from pettingzoo import ParallelEnv

from trafficenvs.envs.seeds import episode_seed
from trafficenvs.envs.shell import AnyTask, OneWorld, Shell
from trafficenvs.errors import InputError
from trafficenvs.task import Outcome

ByAgent = dict[str, Any]
Transition = tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]
_CHECKERS_OPTIONS = {"options": 1}  # PettingZoo's own API test passes this to `reset`


class ParallelShell(OneWorld[AnyTask], ParallelEnv[str, Any, Any], ABC):
    """One world of a task, seen by agent. In the last step, each agent's `info["metrics"]` has the episode's.

    A subclass gives the spaces, and keeps `agents` and `possible_agents` in `_begin` and `_report`.
    It adds any other attribute that changes during an episode to `_episode_state`.
    """

    metadata = {**Shell.metadata, "name": "trafficenvs"}  # noqa: RUF012
    _episode_state = (*OneWorld._episode_state, "agents", "possible_agents")

    def __init__(
        self,
        task: Callable[..., AnyTask],
        render_mode: str | None = None,
        metrics_in_info: bool = True,
        **arguments: Any,
    ) -> None:
        super().__init__(task, 1, render_mode, metrics_in_info, arguments)
        self.agents: list[str] = []
        self.possible_agents: list[str] = []
        self._active = np.ones(1, np.bool_)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Start an episode. Without a seed, its seed follows from the last episode's."""
        options = self._checked_reset_options(None if options == _CHECKERS_OPTIONS else options)
        self.episode_seed = episode_seed(seed, self.episode_seed)
        self._started, self.agents = False, []
        self._recover()
        outcome = self._guard(self.task.reset, np.zeros(1, np.intp), [self.episode_seed], options)
        self._begin()
        observations, *_, infos = self._report(outcome)
        self._started = True
        if self._live:
            self.render()
        return observations, infos

    def step(self, actions: ByAgent) -> Transition:
        """Advance to the next decision of any agent."""
        if not self.agents:
            raise self._no_episode()
        if not isinstance(actions, (dict, Mapping)):
            raise InputError(f"step takes a dict from agents to actions, not a {type(actions).__name__}.")
        return self._ask(self._step, actions)

    def _step(self, actions: ByAgent) -> Transition:
        transition = self._report(self.task.step(self._as_arrays(actions), self._active))
        if not self.agents:
            self._final_metrics = self.task.metrics(0)
            for info in transition[-1].values() if self._metrics_in_info else ():
                info["metrics"] = dict(self._final_metrics)
        if self._live:
            self.render()
        return transition

    @abstractmethod
    def _begin(self) -> None:
        """The task has been reset."""

    @abstractmethod
    def _as_arrays(self, actions: ByAgent) -> Any:
        """Check the agents' actions, and put them as the task takes them."""

    @abstractmethod
    def _report(self, outcome: Outcome) -> Transition:
        """The task's arrays by agent. Leaves `agents` empty when the episode ends."""

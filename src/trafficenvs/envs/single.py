"""The Gymnasium shell: a batch of one world."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from trafficenvs.envs.batches import first_world, write_actions
from trafficenvs.envs.seeds import episode_seed
from trafficenvs.envs.shell import Shell
from trafficenvs.task import Task


class TaskEnv(Shell, gymnasium.Env[Any, Any]):
    """One world of a task. `episode_seed`, given to `reset`, repeats the current episode."""

    _episode_state = (*Shell._episode_state, "_running", "episode_seed")

    def __init__(
        self, task: str | Callable[..., Task], render_mode: str | None = None, **arguments: Any
    ) -> None:
        super().__init__(task, 1, render_mode, arguments)
        self.observation_space = self.task.observation_space
        self.action_space = space = self.task.action_space
        self.episode_seed: int | None = None
        self._running = False
        self._actions = np.zeros((1, *space.shape), space.dtype)
        self._action = self._actions[0, ...]
        self._active = np.ones(1, np.bool_)
        self._choices = int(space.n) if isinstance(space, gymnasium.spaces.Discrete) else 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        """Start an episode. Without a seed, its seed follows from the last episode's."""
        self.episode_seed = episode_seed(seed, self.episode_seed)
        super().reset(seed=None if seed is None else int(seed))
        self._running = False
        outcome = self.task.reset(np.zeros(1, np.intp), [self.episode_seed], options or {})
        self._started = self._running = True
        if self._live:
            self.render()
        return first_world(outcome.observation), first_world(outcome.info)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Advance to the next decision."""
        if not self._running:
            raise self._no_episode()
        if type(action) in (int, np.int64) and 0 <= action < self._choices:
            self._actions[0] = action
        else:
            write_actions(self._action, action, self.action_space)
        observation, reward, terminated, truncated, info = self.task.step(self._actions, self._active)
        terminated, truncated = terminated.item(0), truncated.item(0)
        result = first_world(observation), reward.item(0), terminated, truncated, first_world(info)
        if terminated or truncated:
            self._running = False
            self._final_metrics = self.task.metrics(0)
        if self._live:
            self.render()
        return result

"""The Gymnasium shell: a batch of one world."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from trafficenvs.envs.batches import first_world, write_actions
from trafficenvs.envs.seeds import episode_seed
from trafficenvs.envs.shell import AnyTask, OneWorld


class TaskEnv(OneWorld[AnyTask], gymnasium.Env[Any, Any]):
    """One world of a task. The last step's `info["metrics"]` has the episode's metrics."""

    _episode_state = (*OneWorld._episode_state, "_running")

    def __init__(
        self,
        task: str | Callable[..., AnyTask],
        render_mode: str | None = None,
        metrics_in_info: bool = True,
        **arguments: Any,
    ) -> None:
        super().__init__(task, 1, render_mode, metrics_in_info, arguments)
        self.observation_space = self.task.observation_space
        self.action_space = space = self.task.action_space
        self._running = False
        self._actions = np.zeros((1, *(space.shape or ())), space.dtype)
        self._action = self._actions[0, ...]
        self._active = np.ones(1, np.bool_)
        self._choices = int(space.n) if isinstance(space, gymnasium.spaces.Discrete) else 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start an episode. Without a seed, its seed follows from the last episode's."""
        options = self._checked_reset_options(options)
        self.episode_seed = episode_seed(seed, self.episode_seed)
        super().reset(seed=None if seed is None else int(seed))
        self._started = self._running = False
        self._recover()
        outcome = self._guard(self.task.reset, np.zeros(1, np.intp), [self.episode_seed], options)
        self._started = self._running = True
        if self._live:
            self.render()
        return first_world(outcome.observation), first_world(outcome.info)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Advance to the next decision."""
        if self._interrupted or not self._running:
            raise self._no_episode()
        return self._guard(self._step, action)

    def _step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if type(action) in (int, np.int64) and 0 <= action < self._choices:
            self._actions[0] = action
        else:
            write_actions(self._action, action, self.action_space)
        observation, reward, ended, cut_off, infos = self.task.step(self._actions, self._active)
        terminated, truncated, info = ended.item(0), cut_off.item(0), first_world(infos)
        if terminated or truncated:
            self._running = False
            self._final_metrics = self.task.metrics(0)
            if self._metrics_in_info:
                info["metrics"] = dict(self._final_metrics)
        if self._live:
            self.render()
        return first_world(observation), reward.item(0), terminated, truncated, info

"""One policy for all signals: each signal of each world as an environment of its own."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import VectorEnv, VectorWrapper
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers.vector import TransformReward, VectorizeTransformReward
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
from trafficenvs.envs.batches import row
from trafficenvs.errors import InputError


class PerSignal(VectorWrapper):
    """A batch of W worlds with S signals, as W × S environments with one signal's spaces and reward.

    Signal s of world w is environment `w * S + s`. The signals of a world end and reset together.
    Observations and masks are padded to the largest junction, so any trainer can share one policy.
    Wrappers inside it that transform rewards one by one, such as `ClipReward`, act on each signal's.
    """

    def __init__(self, env: VectorEnv[Any, Any, Any]) -> None:
        super().__init__(env)
        joint = env.single_action_space
        self._stacked = isinstance(joint, spaces.MultiDiscrete)
        self.signals = len(joint) if isinstance(joint, spaces.MultiDiscrete) else 1
        if isinstance(joint, spaces.MultiDiscrete):
            if (env.single_observation_space.shape or (self.signals,))[0] != self.signals:
                raise InputError("PerSignal needs an observation with a row for each signal: wrap it first.")
            self.single_observation_space = _one_row_of(env.single_observation_space)
            self.single_action_space = _one_row_of(joint)
            self.observation_space = batch_space(self.single_observation_space, self.num_envs)
            self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._transforms = _reward_transforms(env)

    @property
    def num_envs(self) -> int:  # type: ignore[override]
        return self.env.num_envs * self.signals

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """An integer seed gives world w the seed + w. A reset mask takes all of a world's signals or none."""
        if options and "reset_mask" in options:
            mask = np.reshape(options["reset_mask"], (-1, self.signals))
            if (mask != mask[:, :1]).any():
                raise InputError("The signals of one world can only be reset together.")
            options = options | {"reset_mask": mask[:, 0].copy()}
        observation, info = self.env.reset(seed=seed, options=options)
        return (self._merged(observation), self._info(info)) if self._stacked else (observation, info)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        if not self._stacked:
            return self.env.step(actions)
        if np.shape(actions) != (self.num_envs,):
            raise InputError(f"Expected {self.num_envs} actions, not an array of shape {np.shape(actions)}.")
        observation, total, terminated, truncated, info = self.env.step(
            np.reshape(actions, (-1, self.signals))
        )
        rewards = info["rewards"].astype(np.float64)
        if "final_info" in info:  # same-step autoreset has already replaced the ended worlds' info
            ended = terminated | truncated
            rewards[ended] = info["final_info"]["rewards"][ended]
        if np.abs(self._transformed(rewards.sum(axis=1)) - total).max() > 1e-6 * (1 + np.abs(total).max()):
            raise InputError(
                "A wrapper inside PerSignal changes the summed reward, which cannot be shared out among the "
                "signals. Put that wrapper outside PerSignal."
            )
        if self._transforms:
            rewards = np.column_stack([self._transformed(column.copy()) for column in rewards.T])
        flags = terminated.repeat(self.signals), truncated.repeat(self.signals)
        return self._merged(observation), rewards.ravel(), *flags, self._info(info)

    def observe(self, name: str) -> Any:
        """Any named observation, of each signal."""
        inner: Any = self.env.unwrapped
        seen = np.stack(inner.call("observe", name)) if hasattr(inner, "call") else inner.observe(name)
        return self._merged(seen) if self._stacked else seen

    def final_metrics(self, world: int | None = None) -> Any:
        """For each signal, the metrics of its world's last finished episode."""
        inner: Any = self.env.unwrapped
        every = inner.call("final_metrics") if hasattr(inner, "call") else inner.final_metrics()
        by_signal = [metrics for metrics in every for _ in range(self.signals)]
        return by_signal if world is None else by_signal[whole_number("world", world, 0, self.num_envs - 1)]

    def _transformed(self, rewards: NDArray[np.float64]) -> NDArray[np.float64]:
        for transform in self._transforms:
            rewards = transform(rewards)
        return rewards

    def _merged(self, batch: Any) -> Any:
        if isinstance(batch, dict):
            return {key: self._merged(value) for key, value in batch.items()}
        return batch.reshape(self.num_envs, *batch.shape[2:])

    def _info(self, info: dict[str, Any]) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in info.items():
            if isinstance(value, dict):
                result[key] = self._info(value)
            elif key == "final_obs":
                result[key] = final = np.full(self.num_envs, None, object)
                for index in np.flatnonzero(info["_final_obs"].repeat(self.signals)).tolist():
                    final[index] = row(value[index // self.signals], index % self.signals)
            elif key == "final_state":
                result[key] = value.repeat(self.signals, axis=0)
            elif key == "action_mask":
                result[key] = value.reshape(self.num_envs, -1)
            else:  # one value for each world, or one for each signal
                result[key] = value.repeat(self.signals) if value.ndim == 1 else self._merged(value)
        return result


def _reward_transforms(env: Any) -> list[Callable[[NDArray[np.float64]], NDArray[np.float64]]]:
    """Of the wrappers that keep no state, the innermost first."""
    if not isinstance(env, VectorWrapper):
        return []
    own = [env.rewards] if isinstance(env, TransformReward | VectorizeTransformReward) else []
    return [*_reward_transforms(env.env), *own]


def _one_row_of(space: Any) -> Any:
    if isinstance(space, spaces.Dict):
        return spaces.Dict({key: _one_row_of(part) for key, part in space.items()})
    if isinstance(space, spaces.MultiDiscrete):
        largest = space.nvec.max(axis=0)
        return spaces.MultiDiscrete(largest) if largest.ndim else spaces.Discrete(int(largest))
    return spaces.Box(space.low.min(axis=0), space.high.max(axis=0), dtype=space.dtype)

"""Action masks inside the observation, where some trainers look for them."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import RecordConstructorArgs

from trafficenvs.errors import InputError


class MaskInObservation(gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """Observations become `{"obs": ..., "mask": ...}`, as Tianshou wants. The keys can be changed."""

    def __init__(
        self, env: gymnasium.Env[Any, Any], observation_key: str = "obs", mask_key: str = "mask"
    ) -> None:
        RecordConstructorArgs.__init__(self, observation_key=observation_key, mask_key=mask_key)
        gymnasium.Wrapper.__init__(self, env)
        if not isinstance(env.action_space, spaces.Discrete):
            raise InputError(f"MaskInObservation needs a Discrete action, not {env.action_space}.")
        self._observation_key, self._mask_key = observation_key, mask_key
        masks = spaces.MultiBinary(int(env.action_space.n))
        self.observation_space = spaces.Dict({observation_key: env.observation_space, mask_key: masks})

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        observation, info = self.env.reset(seed=seed, options=options)
        return self._joined(observation, info), info

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        return self._joined(observation, info), reward, terminated, truncated, info

    def _joined(self, observation: Any, info: dict[str, Any]) -> dict[str, Any]:
        return {self._observation_key: observation, self._mask_key: np.array(info["action_mask"])}

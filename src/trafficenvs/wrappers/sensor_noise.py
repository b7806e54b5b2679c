"""Missed detections and sensor noise for the signal ids, through each interface.

The errors are in the detected vehicles, so every observation suffers them in its own way, users' own and
`observe` included, and stays in its space. Rewards, metrics and `state()` stay true.
"""

from typing import Any

import gymnasium
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector import VectorWrapper
from pettingzoo.utils import BaseParallelWrapper

from trafficenvs.errors import InputError


class _Noisy:
    """`missed` is the chance that a vehicle goes unseen at a step; the noises are in metres and m/s."""

    def __init__(
        self, env: Any, missed: float = 0.1, position_noise: float = 0.0, speed_noise: float = 0.0
    ) -> None:
        super().__init__(env)  # type: ignore[call-arg]
        self._errors = missed, position_noise, speed_noise
        self._install(env)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._install(state["env"])

    def _install(self, env: Any) -> None:
        from trafficenvs.signals import Sensors  # loads Numba

        if not hasattr(env.unwrapped, "use_sensors"):
            raise InputError(f"{type(self).__name__} wraps only environments with controlled signals.")
        env.unwrapped.use_sensors(Sensors(*self._errors))


class SensorNoise(_Noisy, gymnasium.Wrapper[Any, Any, Any, Any], RecordConstructorArgs):
    """For `gymnasium.make`."""

    def __init__(
        self, env: Any, missed: float = 0.1, position_noise: float = 0.0, speed_noise: float = 0.0
    ) -> None:
        errors: dict[str, Any] = {
            "missed": missed,
            "position_noise": position_noise,
            "speed_noise": speed_noise,
        }
        RecordConstructorArgs.__init__(self, **errors)
        super().__init__(env, **errors)


class VectorSensorNoise(_Noisy, VectorWrapper):
    """For `gymnasium.make_vec`."""


class ParallelSensorNoise(_Noisy, BaseParallelWrapper[Any, Any, Any]):
    """For `pettingzoo.make`."""

"""What the learners of Zhao and Qiao share: the training loop, Boltzmann selection, and files."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from trafficenvs.agents.storage import load_learner, save_learner
from trafficenvs.errors import InputError

ByAgent = dict[str, Any]
Arrays = dict[str, NDArray[Any]]


class TeamLearner(ABC):
    """A policy for a PettingZoo environment that can also learn. Calling it never changes what it knows."""

    @abstractmethod
    def __init__(self, env: Any) -> None:
        """Set up for the scenario of `env`; any environment on that scenario will then do."""

    @abstractmethod
    def start(self, seeds: Sequence[int]) -> None:
        """Begin an episode."""

    @abstractmethod
    def __call__(self, observations: ByAgent, infos: ByAgent) -> dict[str, int]:
        """An action for each of its deciding agents."""

    @abstractmethod
    def update(self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent) -> None:
        """Learn from what the step after its last call returned."""

    @abstractmethod
    def export(self) -> tuple[dict[str, Any], Arrays]:
        """Its settings, and a copy of what it has learnt."""

    @classmethod
    @abstractmethod
    def rebuild(cls, settings: dict[str, Any], arrays: Arrays, env: Any) -> Self:
        """The inverse of `export`."""

    def learn(
        self, env: Any, episodes: int = 1, seed: int = 0, on_step: Callable[[ByAgent], object] | None = None
    ) -> list[dict[str, float]]:
        """Learn from episodes with the seeds `seed`, `seed + 1`, ..., and return their metrics.

        `on_step` is called with each step's infos.
        """
        results = []
        for episode in range(seed, seed + episodes):
            observations, infos = env.reset(seed=episode)
            self.start([episode])
            while env.agents:
                observations, rewards, terminated, _, infos = env.step(self(observations, infos))
                self.update(observations, rewards, terminated, infos)
                if on_step:
                    on_step(infos)
            results.append(env.unwrapped.metrics())
        return results

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write its settings and tables to one file."""
        save_learner(path, type(self).__name__, *self.export(), overwrite)

    @classmethod
    def load(cls, path: str | PathLike[str], env: Any) -> Self:
        """Read what `save` wrote, for use on `env`."""
        settings, arrays = load_learner(path, cls.__name__)
        try:
            return cls.rebuild(settings, arrays, env)
        except (LookupError, TypeError) as error:
            raise InputError(f"{path} is damaged: {error!r}.") from error


class BoltzmannTable(TeamLearner):
    """Action values by state, from zero, with P(a) ∝ exp(Q(s, a) / temperature)."""

    def __init__(self, env: Any, **settings: float) -> None:
        if not isinstance(env, ParallelEnv):
            raise InputError(
                f'{type(self).__name__} needs an environment from pettingzoo.make("parallel", ...).'
            )
        for name, value in settings.items():
            if not 0 < value <= (1 if name in ("learning_rate", "discount") else math.inf):
                raise InputError(f"{name} must be above 0, and at most 1 if it is a rate, not {value!r}.")
        self.settings: dict[str, Any] = settings
        self.values: dict[tuple[str, ...], list[float]] = {}
        self.start([0])

    def start(self, seeds: Sequence[int]) -> None:
        self._random = random.Random(f"{type(self).__name__} {seeds[0]}")

    def export(self) -> tuple[dict[str, Any], Arrays]:
        arrays = {"states": np.array([*self.values], str), "values": np.array([*self.values.values()])}
        return dict(self.settings), arrays

    @classmethod
    def rebuild(cls, settings: dict[str, Any], arrays: Arrays, env: Any) -> Self:
        learner = cls(env, **settings)
        states = map(tuple, arrays["states"].tolist())
        learner.values = dict(zip(states, arrays["values"].tolist(), strict=True))
        return learner

    def _row(self, state: tuple[str, ...], actions: int) -> list[float]:
        row = self.values.setdefault(state, [0.0] * actions)
        if len(row) != actions:
            raise InputError(f"This table was learnt with {len(row)} actions; the environment has {actions}.")
        return row

    def _select(self, row: list[float], legal: list[int]) -> int:
        best, temperature = max(row[action] for action in legal), self.settings["temperature"]
        return self._random.choices(legal, [math.exp((row[a] - best) / temperature) for a in legal])[0]

    def _move(self, row: list[float], action: int, target: float) -> None:
        row[action] += self.settings["learning_rate"] * (target - row[action])

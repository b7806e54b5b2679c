"""Aydın's three variants of Q-learning, for the digit game and the job shop.

The thesis gives their ideas: Q-I punishes a wrong repeat, Q-II updates every action, and Q-III clusters
states. The formulas are ours.
"""

import warnings
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.q_learning import QLearning, Result, State
from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError

_OBSERVATIONS_CLUSTERED = 5_000


@dataclass(eq=False)
class QI(QLearning):
    """An action that is repeated and earns nothing falls to the mean value of the others."""

    punish: bool = True  # turn it off where no reward is ever positive, as in the job shop

    def _punish(self, values: list[float], action: int) -> None:
        if self.punish and len(values) > 1:
            values[action] = min(values[action], (sum(values) - values[action]) / (len(values) - 1))


@dataclass(eq=False)
class QII(QI):
    """Q-I that carries out one action but updates all, each by its fitness.

    An action's fitness is r + γ e(y) of a trial from a snapshot, so a step costs one trial for each action.
    """

    def _meet(self, env: Any, seed: int) -> None:
        if isinstance(env, gymnasium.Wrapper):
            raise InputError(
                f"{type(self).__name__} uses snapshots, which miss a wrapper's state: unwrap it."
            )
        super()._meet(env, seed)

    def _act_and_update(self, env: Any, values: list[float], action: int) -> Result:
        moment, fitness = env.snapshot(), {}
        for other in range(len(values)):
            if other != action:
                fitness[other] = self._target(self._play(env, other))
                env.restore(moment)
        result = self._play(env, action)
        fitness[action] = self._target(result)
        for tried, target in fitness.items():
            values[tried] += self.learning_rate * (target - values[tried])
        return result


@dataclass(eq=False)
class QIII(QII):
    """Q-II whose state is the nearest of `clusters` centres, found by hard c-means under random play.

    e(y) is a function of distance: the mean of the clusters' best values, weighted by 1 / distance² from y.
    """

    clusters: int = 16

    def __post_init__(self) -> None:
        super().__post_init__()
        self.clusters = whole_number("clusters", self.clusters, 1, _OBSERVATIONS_CLUSTERED)
        if self.bins is not None:
            raise InputError("QIII finds its own states: leave bins out.")
        self.centres: NDArray[Any] = np.zeros((0, 0))
        self._spread: NDArray[Any] = np.zeros(0)

    def _prepare_states(self, env: Any, seed: int) -> None:
        from scipy.cluster.vq import kmeans2

        if self.centres.size:
            return
        generator = np.random.default_rng(seed)
        seen = [env.reset(seed=seed)[0]]
        for action in generator.integers(env.action_space.n, size=_OBSERVATIONS_CLUSTERED):
            observation, _, terminated, truncated, _ = env.step(action)
            seen.append(env.reset()[0] if terminated or truncated else observation)
        points = np.array(seen, float)
        self._spread = np.where(points.std(axis=0) > 0, points.std(axis=0), 1.0)
        count = min(self.clusters, len(np.unique(points, axis=0)))
        with warnings.catch_warnings(action="ignore"):  # an empty cluster does no harm
            self.centres = (
                kmeans2(points / self._spread, count, 30, minit="++", seed=generator)[0] * self._spread
            )
        self.values = {(cluster,): [0.0] * int(env.action_space.n) for cluster in range(count)}

    def _squared_distances(self, observation: Any) -> NDArray[Any]:
        return np.square((self.centres - observation) / self._spread).sum(axis=1)

    def _state(self, observation: Any) -> State:
        return (int(self._squared_distances(observation).argmin()),)

    def _expectation(self, observation: Any) -> float:
        weights = 1 / (self._squared_distances(observation) + 1e-12)
        return float(weights @ [max(values) for values in self.values.values()] / weights.sum())

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return super()._arrays() | {"centres": self.centres, "spread": self._spread}

    def _adopt(self, arrays: dict[str, NDArray[Any]]) -> None:
        super()._adopt(arrays)
        self.centres = arrays["centres"].reshape(len(self.values), self._sizes[0])
        self._spread = arrays["spread"].reshape(self._sizes[0])

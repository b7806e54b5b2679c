"""Aydın's three variants of Q-learning, and his offline generalisation.

The thesis gives their ideas: Q-I punishes a wrong repeat, Q-II updates every action, and Q-III clusters
states. The formulas are ours.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.agents.clusters import MOST_CLUSTERS, Clusters, Features, checked_features
from trafficenvs.agents.q_learning import QLearning, Result, State
from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError

_OBSERVATIONS_CLUSTERED = 5_000


@dataclass(eq=False)
class QI(QLearning):
    """An action that changes nothing `patience` times running falls to the mean value of the others."""

    punish: bool = True
    patience: int = field(default=20, kw_only=True)

    _UNSAVED_SETTINGS: ClassVar[Mapping[str, int]] = {"patience": 1}

    def __post_init__(self) -> None:
        super().__post_init__()
        self.patience = whole_number("patience", self.patience, 1, 10**6)

    def _punish(self, values: list[float], action: int, repeats: int) -> None:
        if self.punish and repeats >= self.patience and len(values) > 1:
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
    features: Features | None = None  # what is clustered: names, or lists of names to add up; by default all

    _REQUIRED_ARRAYS: ClassVar[tuple[str, ...]] = (*QII._REQUIRED_ARRAYS, "centres", "spread")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.clusters = whole_number("clusters", self.clusters, 1, MOST_CLUSTERS)
        if self.features is not None:
            self.features = checked_features(self.features)
        if self.bins is not None:
            raise InputError("QIII finds its own states: leave bins out.")
        self.states = Clusters(np.zeros((0, 0)), np.zeros((0, 0)), np.zeros(0))

    @property
    def centres(self) -> NDArray[np.float64]:
        """`[cluster, feature]`."""
        return self.states.centres

    def cluster(self, env: gymnasium.Env[Any, Any], observations: ArrayLike, seed: int = 0) -> None:
        """Start afresh, with the clusters of these observations in place of those of random play."""
        elements, actions = sizes = self._sizes_of(env)
        seen = np.asarray(observations, float)
        if seen.shape[1:] != (elements,) or not seen.size or not np.isfinite(seen).all():
            raise InputError(f"observations must be finite and shaped [some, {elements}], not {seen.shape}.")
        self.states = Clusters.find(env, seen, self.clusters, self.features, seed)
        self.values = {(cluster,): [0.0] * actions for cluster in range(len(self.states))}
        self._sizes = sizes

    def generalise(self, env: gymnasium.Env[Any, Any], learner: QLearning, seed: int = 0) -> None:
        """Take over what a table has learned on `env`, offline: cluster its states, and average their values.

        A state that `learner` never met then has the values of the nearest cluster.
        """
        if not isinstance(learner, QLearning) or isinstance(learner, QIII) or learner.bins is not None:
            raise InputError(
                "generalise takes a QLearning, QI or QII whose states are observations, not bins."
            )
        known = {state: values for state, values in learner.values.items() if any(values)}
        if not known:
            raise InputError("That learner has learned nothing yet, so there is nothing to generalise.")
        seen, values = np.array(list(known)), np.array(list(known.values()))
        self.cluster(env, seen, seed)
        members = self.states.nearest(seen)
        for cluster in np.unique(members).tolist():
            self.values[cluster,] = values[members == cluster].mean(axis=0).tolist()

    def _prepare_states(self, env: Any, seed: int) -> None:
        if len(self.states):
            return
        seen = [env.reset(seed=seed)[0]]
        for action in np.random.default_rng(seed).integers(env.action_space.n, size=_OBSERVATIONS_CLUSTERED):
            observation, _, terminated, truncated, _ = env.step(action)
            seen.append(env.reset()[0] if terminated or truncated else observation)
        self.cluster(env, seen, seed)

    def _state(self, observation: Any) -> State:
        return (int(self.states.nearest(observation)),)

    def _expectation(self, observation: Any) -> float:
        return float(self.states.shares(observation) @ [max(values) for values in self.values.values()])

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return super()._arrays() | self.states.arrays()

    def _adopt(self, arrays: dict[str, NDArray[Any]]) -> None:
        super()._adopt(arrays)
        if self.values:
            self.states = Clusters.from_arrays(arrays, len(self.values), self._sizes[0])

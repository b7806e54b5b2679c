"""Tabular Q-learning as Aydın's thesis has it: values start at zero, and the agent is greedy."""

import os
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, NamedTuple, Self

import gymnasium
import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.storage import load_learner, save_learner
from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError

State = tuple[int, ...]


class Result(NamedTuple):
    observation: Any
    reward: float
    terminated: bool
    ended: bool


@dataclass(eq=False)
class QLearning:
    """Q(x, a) += β (r + γ e(y) − Q(x, a)), where e(y) = max Q(y, ·). Greedy, with ties broken at random.

    An instance is a policy for `evaluate`, which never changes its values.
    """

    learning_rate: float = 0.1
    discount: float = 0.9
    hold: int = 1  # steps of the environment for which each action is kept
    bins: Sequence[Sequence[float]] | None = None  # for real observations: each feature's cut points

    _REQUIRED_ARRAYS: ClassVar[tuple[str, ...]] = ("sizes", "states", "values")
    _UNSAVED_SETTINGS: ClassVar[
        Mapping[str, int]
    ] = {}  # as they were in release 0.1.0, whose files lack them

    def __post_init__(self) -> None:
        number("learning_rate", self.learning_rate, 0, 1)
        number("discount", self.discount, 0, 1)
        self.hold = whole_number("hold", self.hold, 1, 10**6)
        self.values: dict[State, list[float]] = {}
        self._sizes = (0, 0)  # features and actions, once it has met an environment
        self.start([0])

    def learn(
        self,
        env: gymnasium.Env[Any, Any],
        episodes: int,
        seed: int = 0,
        on_episode: Callable[[dict[str, float]], object] | None = None,
    ) -> list[dict[str, float]]:
        """Train on the episodes of `reset(seed=seed + k)`, and return the metrics of each."""
        episodes = whole_number("episodes", episodes, 1, 10**9)
        self._meet(env, seed)
        history = []
        for episode in range(seed, seed + episodes):
            self.start([episode])
            observation, _ = env.reset(seed=episode)
            previous, repeats, ended = None, 0, False
            while not ended:
                values = self._values_of(observation)
                action = self._greedy(values, self._generators[0])
                before = observation.tobytes()
                observation, _, _, ended = self._act_and_update(env, values, action)
                repeats = repeats * (action == previous) + 1 if observation.tobytes() == before else 0
                self._punish(values, action, repeats)
                previous = action
            history.append(env.unwrapped.metrics())  # type: ignore[attr-defined]
            if on_episode:
                on_episode(history[-1])
        return history

    def start(self, seeds: Sequence[int]) -> None:
        self._generators = [random.Random(int(seed)) for seed in seeds]
        self._last_choices: list[tuple[bytes, list[float], int, int]] = [(b"", [], 0, 0)] * len(seeds)
        self._held: Any = None
        self._steps = 0

    def __call__(self, observation: Any, info: Any) -> Any:
        features, actions = self._sizes
        if not actions:
            raise InputError("This agent has learned nothing yet: call learn, or load a saved one.")
        if np.shape(observation)[-1:] != (features,):
            raise InputError(f"This agent learned on {features} features, not on {np.shape(observation)}.")
        if self._steps % self.hold == 0:
            rows = np.atleast_2d(observation)
            if len(rows) != len(self._generators):
                self.start(range(len(rows)))
            chosen = [self._choose(world, row) for world, row in enumerate(rows)]
            self._held = chosen[0] if np.ndim(observation) == 1 else np.array(chosen)
        self._steps += 1
        return self._held

    def _choose(self, world: int, observation: Any) -> int:
        """While the observation stands still, punishments fall on a copy of its values."""
        seen, values, previous, repeats = self._last_choices[world]
        repeats = repeats + 1 if seen == observation.tobytes() else 0
        if repeats:
            self._punish(values, previous, repeats)
        else:
            values = list(self.values.get(self._state(observation), [0.0] * self._sizes[1]))
        action = self._greedy(values, self._generators[world])
        self._last_choices[world] = observation.tobytes(), values, action, repeats * (action == previous)
        return action

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        save_learner(path, type(self).__name__, asdict(self), self._arrays(), overwrite)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        settings, arrays = load_learner(path, cls.__name__, cls._REQUIRED_ARRAYS)
        try:
            agent = cls(**{**cls._UNSAVED_SETTINGS, **settings})
            agent._adopt(arrays)
        except (TypeError, ValueError) as error:
            raise InputError(f"{path} is damaged: {error}") from error
        return agent

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return {
            "sizes": np.array(self._sizes),
            "states": np.array(list(self.values), np.int64),
            "values": np.array(list(self.values.values())),
        }

    def _adopt(self, arrays: dict[str, NDArray[Any]]) -> None:
        features, actions = arrays["sizes"].tolist()
        values = arrays["values"].reshape(len(arrays["states"]), actions)
        self._sizes = features, actions
        self.values = dict(zip(map(tuple, arrays["states"].tolist()), values.tolist(), strict=True))

    def _meet(self, env: Any, seed: int) -> None:
        sizes = self._sizes_of(env)
        self._prepare_states(env, seed)
        self._sizes = sizes

    def _sizes_of(self, env: Any) -> tuple[int, int]:
        if not isinstance(env, gymnasium.Env) or not isinstance(env.action_space, gymnasium.spaces.Discrete):
            raise InputError("These learners train on one Gymnasium environment with a Discrete action.")
        shape = env.observation_space.shape or ()
        sizes = (*shape, int(env.action_space.n))
        if len(sizes) != 2 or self._sizes not in ((0, 0), sizes):
            raise InputError(
                f"Observations of shape {shape} with {sizes[-1]} actions do not fit: these learners need "
                "a flat observation, and the same spaces each time."
            )
        return sizes[0], sizes[1]

    def _prepare_states(self, env: Any, seed: int) -> None:
        (features,) = env.observation_space.shape
        needs_bins = self.bins is not None or env.observation_space.dtype.kind == "f"
        if needs_bins and (self.bins is None or len(self.bins) != features):
            raise InputError(f"A table needs bins: a list of cut points for each of the {features} features.")

    def _state(self, observation: Any) -> State:
        features = observation.tolist()
        if self.bins is None:
            return tuple(features)
        return tuple(sum(x >= cut for cut in cuts) for x, cuts in zip(features, self.bins, strict=True))

    def _values_of(self, observation: Any) -> list[float]:
        return self.values.setdefault(self._state(observation), [0.0] * self._sizes[1])

    @staticmethod
    def _greedy(values: list[float], generator: random.Random) -> int:
        best = max(values)
        return generator.choice([action for action, value in enumerate(values) if value == best])

    def _expectation(self, observation: Any) -> float:
        return max(self._values_of(observation))

    def _play(self, env: Any, action: int) -> Result:
        total = 0.0
        for _ in range(self.hold):
            observation, reward, terminated, truncated, _ = env.step(action)
            total += reward
            if terminated or truncated:
                break
        return Result(observation, total, terminated, terminated or truncated)

    def _target(self, result: Result) -> float:
        return result.reward + (
            0 if result.terminated else self.discount * self._expectation(result.observation)
        )

    def _act_and_update(self, env: Any, values: list[float], action: int) -> Result:
        result = self._play(env, action)
        values[action] += self.learning_rate * (self._target(result) - values[action])
        return result

    def _punish(self, values: list[float], action: int, repeats: int) -> None:
        """`action` has changed nothing `repeats` times running. Plain Q-learning lets that pass."""

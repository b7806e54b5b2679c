"""Q-III for the job shop, where one decision's effect is small and comes hundreds of decisions later."""

import os
from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.clusters import MOST_CLUSTERS, Array, Clusters, Features, checked_features
from trafficenvs.agents.random_policy import pick_legal, policy_generators
from trafficenvs.agents.storage import load_learner, save_learner
from trafficenvs.checks import number, whole_number
from trafficenvs.envs.jobshop import JobShopVectorEnv
from trafficenvs.errors import InputError

# Random play that fills the shops, and the steps of it whose observations are clustered.
_SURVEYED_STEPS = range(500, 1000, 25)


@dataclass(eq=False)
class QIIIDispatcher:
    """Q-III on a batch of `JobShop-v0`, whose shops share one table. An instance is a policy for `evaluate`.

    A rule's fitness in cluster x is r + γ e(y) of a trial from a snapshot. The trial lasts `trial` decisions,
    and applies that rule whenever the state is x and the greedy rule otherwise. All of a shop's trials meet
    the same jobs, and the shop goes on from that of the greedy rule.
    """

    learning_rate: float = 0.001
    discount: float = 0.5  # from one trial to the next
    clusters: int = 16
    features: Features = ("shortest_operation", "mean_slack", "least_slack")  # or lists of names to add up
    trial: int = 300

    def __post_init__(self) -> None:
        number("learning_rate", self.learning_rate, 0, 1)
        number("discount", self.discount, 0, 1)
        self.clusters = whole_number("clusters", self.clusters, 1, MOST_CLUSTERS)
        self.features = checked_features(self.features)
        self.trial = whole_number("trial", self.trial, 1, 10**6)
        self.values: Array = np.zeros((0, 0))  # [cluster, rule]
        self._states: Clusters | None = None

    @property
    def states(self) -> Clusters:
        """The clusters, with their `centres`."""
        if self._states is None:
            raise InputError("This agent has learned nothing yet: call learn, or load a saved one.")
        return self._states

    def learn(self, envs: JobShopVectorEnv, rounds: int, seed: int = 0) -> None:
        """From `reset(seed=seed)`, try every rule in every shop `rounds` times."""
        rounds = whole_number("rounds", rounds, 1, 10**9)
        if not isinstance(envs, JobShopVectorEnv):
            raise InputError(
                'QIIIDispatcher trains on gymnasium.make_vec("trafficenvs/JobShop-v0", ...), without '
                "wrappers, whose state its snapshots would miss."
            )
        observations, _ = envs.reset(seed=seed)
        (generator,), rules = policy_generators([seed]), len(envs.rules)
        if self._states is None:
            survey = [
                envs.step(generator.integers(rules, size=envs.num_envs))[0]
                for _ in range(_SURVEYED_STEPS.stop)
            ]
            seen = np.concatenate([survey[step] for step in _SURVEYED_STEPS])
            self._states = Clusters.find(envs, seen, self.clusters, self.features, seed)
            self.values, observations = np.zeros((len(self._states), rules)), survey[-1]
        self.check(envs)
        shops, fitness = np.arange(envs.num_envs), np.zeros((envs.num_envs, rules))
        for _ in range(rounds):
            best = self.values == self.values.max(axis=1, keepdims=True)
            greedy = pick_legal(best, generator.random(len(best)))
            moment, states = envs.snapshot(), self.states.nearest(observations)
            for shift in reversed(range(rules)):  # the greedy rule last, so that it is the one carried out
                envs.restore(moment)
                tried = (greedy[states] + shift) % rules
                observations, fitness[shops, tried] = self._try(envs, states, tried, greedy)
            for state, targets in zip(states, fitness, strict=True):
                self.values[state] += self.learning_rate * (targets - self.values[state])

    def _try(
        self, envs: JobShopVectorEnv, states: NDArray[Any], tried: NDArray[Any], greedy: NDArray[Any]
    ) -> tuple[NDArray[Any], Array]:
        """Each shop's last observation, and its fitness. The end of an episode is the end of its trial."""
        now, earned, running = states, np.zeros(len(states)), np.ones(len(states), bool)
        for _ in range(self.trial):
            observations, rewards, terminated, truncated, _ = envs.step(
                np.where(now == states, tried, greedy[now])
            )
            earned += rewards * running
            running &= ~(terminated | truncated)
            now = self.states.nearest(observations)
        expected = self.states.shares(observations) @ self.values.max(axis=1)
        return observations, earned + self.discount * expected * running

    def check(self, env: Any) -> None:
        """Refuse an environment with other spaces than those that it learned on."""
        learned = (len(self.states.projection),), self.values.shape[1]
        seen = getattr(env, "single_observation_space", env.observation_space)
        actions = getattr(env, "single_action_space", env.action_space)
        if (seen.shape, getattr(actions, "n", None)) != learned:
            raise InputError(
                f"This agent learned on {learned[0][0]} features and {learned[1]} rules, not on "
                f"observations of shape {seen.shape} and {actions}."
            )

    def __call__(self, observation: Any, info: Any) -> Any:
        states = self.states.nearest(observation)
        return self.values.argmax(axis=1)[states]

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        arrays = {"values": self.values, **self.states.arrays()}
        save_learner(path, type(self).__name__, asdict(self), arrays, overwrite)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        settings, arrays = load_learner(path, cls.__name__, ["values", "projection", "centres", "spread"])
        try:
            agent = cls(**settings)
            clusters, _ = arrays["values"].shape
            agent._states = Clusters.from_arrays(arrays, clusters, len(arrays["projection"]))
            agent.values = arrays["values"].astype(float)
        except (TypeError, ValueError) as error:
            raise InputError(f"{path} is damaged: {error}") from error
        return agent

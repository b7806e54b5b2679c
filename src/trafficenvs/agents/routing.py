"""Baselines for guided vehicles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from trafficenvs.agents.random_policy import pick_legal, policy_generators
from trafficenvs.checks import whole_number
from trafficenvs.envs.decision_batch import DecisionBatch
from trafficenvs.errors import InputError
from trafficenvs.routing.equilibrium import Settlement, settle
from trafficenvs.routing.features import AT_ROAD
from trafficenvs.routing.fleet import Outlook


class VehiclePolicy(ABC):
    """Chooses for each deciding vehicle, through any interface. Given a bare task, use `choose`."""

    def __init__(self, env: Any) -> None:
        inner = getattr(env, "unwrapped", env)
        if not hasattr(inner, "decisions"):
            raise InputError("This policy guides vehicles, and the environment has none to guide.")
        self._by_name = isinstance(env, ParallelEnv)
        # A PettingZoo wrapper may rename the agents, and passes on whatever it does not define.
        self._env = env if self._by_name else inner
        self._shape = (env.num_envs,) if isinstance(env, VectorEnv) else ()

    def __call__(self, observation: Any, info: Any) -> Any:
        decisions = self._env.decisions()
        choices = self.choose(decisions.outlook)
        if self._by_name:
            return dict(zip(decisions.agents, choices.tolist(), strict=True))
        if isinstance(self._env, DecisionBatch):
            actions = np.zeros(len(info["deciding"]), np.int64)
            actions[info["deciding"]] = choices
            return actions
        actions = np.zeros(self._shape or 1, np.int64)
        actions[decisions.worlds] = choices
        return actions if self._shape else actions[0]

    @abstractmethod
    def choose(self, outlook: Outlook) -> NDArray[Any]:
        """An action for each row."""


class ShortestPath(VehiclePolicy):
    """The least free-flow time to the destination."""

    def choose(self, outlook: Outlook) -> NDArray[Any]:
        return outlook.shortest_exits()


class FastestPath(VehiclePolicy):
    """The least time at the roads' recent travel times, searched afresh at every decision."""

    def choose(self, outlook: Outlook) -> NDArray[Any]:
        return outlook.fastest_exits()


class Equilibrium(VehiclePolicy):
    """The routes that the guided drivers settle into when an episode's day is repeated on the native engine.

    After each day, a shrinking share of those who could have been faster change to their best route. The
    signals run their own programs on those days. A vehicle whose route is not open takes the fastest path.

    Args:
        days: How many to simulate. Of the later half, the day with the least gap is kept.
    """

    def __init__(self, env: Any, days: int = 100) -> None:
        super().__init__(env)
        self._days = whole_number("days", days, 1)
        self._settled: dict[int, tuple[int, Settlement]] = {}  # by world, with the episode's seed

    def settlement(self, world: int = 0) -> Settlement:
        """The routes and the gaps for a world's current episode. They are found on first use."""
        task, own = getattr(self._env, "task", self._env).part_of(world)
        seed = task.seeds.item(own)
        if world not in self._settled or self._settled[world][0] != seed:
            self._settled[world] = seed, settle(task, own, self._days)
        return self._settled[world][1]

    def extra_metrics(self, world: int) -> dict[str, float]:
        """What `evaluate` adds to the metrics of the episode that it began in a world."""
        return {"equilibrium_gap": self._gaps[world]}

    def start(self, seeds: Sequence[int]) -> None:
        self._gaps = [self.settlement(world).gap for world in range(len(seeds))]

    def choose(self, outlook: Outlook) -> NDArray[Any]:
        actions = np.zeros(len(outlook.agents), np.int64)
        for world in np.unique(outlook.worlds).tolist():
            rows = outlook.worlds == world
            actions[rows] = self.settlement(world).actions_at(
                outlook.agents[rows], outlook.places[rows, AT_ROAD]
            )
        if (astray := (actions < 0) | (outlook.masks[np.arange(len(actions)), actions] == 0)).any():
            actions[astray] = outlook.take(astray).fastest_exits()
        return actions


class RandomRows:
    """`random` for a batch of decisions. Each world draws from its own seed, whatever the batch's size."""

    def __init__(self, batch: DecisionBatch[Any]) -> None:
        self.start(np.random.default_rng().integers(2**63, size=batch.num_worlds).tolist())

    def start(self, seeds: Sequence[int]) -> None:
        self._generators = policy_generators(seeds)

    def __call__(self, observation: Any, info: Any) -> Any:
        if "action_mask" not in info:
            return {side: self(None, rows) for side, rows in info.items()}
        counts = np.bincount(info["world"], minlength=len(self._generators)).tolist()
        draws = np.concatenate(
            [rng.random(count) for rng, count in zip(self._generators, counts, strict=True)]
        )
        return pick_legal(info["action_mask"], draws)

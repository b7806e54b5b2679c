"""Independent runs of deep Q-learners: each trains on the native engine, and is scored on SUMO."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.policies import Policy
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.reproductions import Run
from trafficenvs.wrappers.sb3 import SB3Policy

# isort: split
import torch

_SEEDS_A_RUN = 1000
Wrap = Callable[[Any], Any]


def seeds(run: Run, runs: int) -> Iterator[tuple[int, int]]:
    """For each independent run, the first seed of its training and the seed that it is scored on."""
    for number in range(runs):
        first = (run.seed * runs + number) * _SEEDS_A_RUN % 2**32  # all that Stable-Baselines3 takes
        yield first, first + _SEEDS_A_RUN - 1


class Trainer:
    """Trains `make_dqn(envs)` on the id `name`, and keeps each row's learning curves."""

    def __init__(
        self, name: str, make_dqn: Callable[..., Any], *, steps: int, worlds: int, duration: float, curve: str
    ) -> None:
        self.name, self.steps, self.duration = name, steps, duration
        self._make_dqn, self._worlds, self._curve = make_dqn, worlds, curve
        self._points: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))

    def train(self, row: str, task: Mapping[str, Any], seed: int, wrap: Wrap = lambda envs: envs) -> Policy:
        """The final policy, which acts greedily."""
        native = {"engine": "native", "duration": self.duration, "threads": 1}
        with (
            _one_thread(),
            closing(registry.make(self.name, "vector", self._worlds, **task, **native)) as envs,
        ):
            model = self._make_dqn(wrap(envs), seed=seed, device="cpu")

            def note(variables: dict[str, Any], _: object) -> bool:
                for index in np.flatnonzero(variables["dones"]):
                    value = variables["infos"][index]["metrics"][self._curve]
                    self._points[row][model.num_timesteps].append(value)
                return True

            return SB3Policy(model.learn(self.steps, note).policy)

    def score(
        self, policy: Policy | str, task: Mapping[str, Any], seed: int, wrap: Wrap = lambda envs: envs
    ) -> Metrics:
        """One episode on SUMO."""
        with _one_thread(), closing(registry.make(self.name, "vector", 1, engine="sumo", **task)) as envs:
            return evaluate(wrap(envs), policy, 1, seed)[0]

    def curves(self, *rows: str) -> dict[str, tuple[list[int], list[float]]]:
        """Against the decisions made, the median over runs and worlds of the episodes that ended then."""
        return {
            row: (list(self._points[row]), [float(np.median(each)) for each in self._points[row].values()])
            for row in rows
        }


@contextmanager
def _one_thread() -> Iterator[None]:
    """So that a seed gives the same result whatever the number of cores."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)

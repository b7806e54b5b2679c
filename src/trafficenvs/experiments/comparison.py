"""One scenario on both engines: can a policy trained on the native one be trusted on SUMO?"""

import itertools
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.policies import make_policy
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.agreement import TOLERANCES, WALKING_TOLERANCES, Check, Ranking, check, rankings
from trafficenvs.experiments.scoring import batch_size
from trafficenvs.new_files import new_file
from trafficenvs.scenario import Scenario

POLICIES = ("program", "max-pressure", "random")
FORMAT_VERSION = 1
_QUEUE_POINTS = 60


@dataclass(frozen=True)
class Runs:
    """One policy's episodes on one engine."""

    episodes: list[Metrics]
    seconds: list[float]  # since the start: the end of each of some equal periods
    queue: list[float]  # the mean queue a signal in that period, over all episodes


@dataclass(frozen=True)
class Comparison:
    """The runs of each policy on each engine, and how well they agree."""

    scenario: str
    sumo: dict[str, Runs]
    native: dict[str, Runs]

    @property
    def checks(self) -> list[Check]:
        return [
            check(policy, metric, self.sumo[policy].episodes, self.native[policy].episodes)
            for policy, metric in itertools.product(self.sumo, TOLERANCES | WALKING_TOLERANCES)
            if metric in self.sumo[policy].episodes[0]
        ]

    @property
    def rankings(self) -> list[Ranking]:
        sumo, native = (
            {name: runs.episodes for name, runs in side.items()} for side in (self.sumo, self.native)
        )
        return rankings(sumo, native)

    @property
    def passed(self) -> bool:
        return all(each.passed for each in self.checks) and all(each.passed for each in self.rankings)

    def to_dict(self) -> dict[str, Any]:
        """The verdicts and the runs behind them, as plain values."""
        return {
            "format_version": FORMAT_VERSION,
            "scenario": self.scenario,
            "passed": self.passed,
            "checks": [each._asdict() for each in self.checks],
            "rankings": [each._asdict() for each in self.rankings],
        } | asdict(self)

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the queues over time into a new image file, of the kind that its suffix names."""
        with new_file(Path(path)) as file:
            self.draw(file, Path(path).suffix[1:] or "png")

    def draw(self, file: BinaryIO, kind: str) -> None:
        """The same into an open file, as "png", "svg" or "pdf"."""
        from matplotlib.figure import Figure

        figure = Figure(figsize=(3.8 * len(self.sumo), 3.4), layout="constrained")
        panels = figure.subplots(1, len(self.sumo), squeeze=False)[0]
        for panel, policy in zip(panels, self.sumo, strict=True):
            for label, runs, style in (
                ("SUMO", self.sumo[policy], "-"),
                ("native", self.native[policy], "--"),
            ):
                panel.plot(np.divide(runs.seconds, 60), runs.queue, style, label=label)
            panel.set(title=policy, xlabel="minutes", xlim=0, ylim=0)
            panel.spines[["top", "right"]].set_visible(False)
        panels[0].set_ylabel("mean queue a signal (vehicles)")
        panels[0].legend(frameon=False)
        figure.suptitle(self.scenario, parse_math=False)
        figure.savefig(file, format=kind, dpi=130)


def compare(
    scenario: str | PathLike[str] | Scenario,
    episodes: int = 10,
    seed: int = 0,
    *,
    duration: float | None = None,
    on_episode: Callable[[Metrics], object] | None = None,
) -> Comparison:
    """Run `program`, `max-pressure` and `random` on both engines, with the same seeds.

    Args:
        scenario: A name, a `.sumocfg` or a `Scenario`.
        episodes: For each policy and engine, from the seeds `seed`, `seed + 1`, ...
        duration: Simulated seconds an episode; by default the scenario's.
        on_episode: Called with each episode's metrics as it finishes.
    """
    loaded = Scenario.load(scenario)
    # The native engine goes first, since it may refuse the scenario.
    native = run_policies(loaded, "native", episodes, seed, duration, on_episode)
    return Comparison(loaded.name, run_policies(loaded, "sumo", episodes, seed, duration, on_episode), native)


def run_policies(
    scenario: Scenario,
    engine: str,
    episodes: int,
    seed: int,
    duration: float | None = None,
    on_episode: Callable[[Metrics], object] | None = None,
) -> dict[str, Runs]:
    """One engine's side of a `Comparison`."""
    arguments = {"scenario": scenario, "engine": engine, "duration": duration}
    seconds = np.linspace(0, duration or scenario.end - scenario.begin, _QUEUE_POINTS + 1)
    results = {}
    with closing(registry.make("Signal-v0", "vector", batch_size(episodes, engine), **arguments)) as env:
        for name in POLICIES:
            policy = _QueueRecorder(name, env, seconds[1])
            played = evaluate(env, policy, episodes, seed, on_episode=on_episode)
            areas = []
            for samples, episode in zip(
                policy.samples, played, strict=False
            ):  # the last batch may have spares
                times, means = np.transpose([(0, 0), *samples, (seconds[-1], episode["queue"])])
                areas.append(np.interp(seconds, times, times * means))
            queue = np.diff(np.mean(areas, axis=0)) / seconds[1]
            results[name] = Runs(played, seconds[1:].tolist(), queue.tolist())
    return results


class _QueueRecorder:
    """A named policy that also notes, every `period` seconds, each episode's mean queue so far."""

    def __init__(self, name: str, env: Any, period: float) -> None:
        self._policy: Any = make_policy(name, env)
        self._env, self._period = env, period
        self.reset_options = getattr(self._policy, "reset_options", {})
        self.samples: list[list[tuple[float, float]]] = []

    def start(self, seeds: Iterable[int]) -> None:
        self._now = self._last_sample = 0.0
        self.samples += [[] for _ in range(self._env.num_envs)]
        if hasattr(self._policy, "start"):
            self._policy.start(seeds)

    def __call__(self, observation: Any, info: dict[str, Any]) -> Any:
        self._now += float(info["elapsed"][0])
        if self._now >= self._last_sample + self._period:
            self._last_sample = self._now
            for samples, metrics in zip(
                self.samples[-self._env.num_envs :], self._env.metrics(), strict=True
            ):
                samples.append((self._now, metrics["queue"]))
        return self._policy(observation, info)

"""Zhao and Qiao's comparison: Sarsa guidance against Dijkstra's, under Q-learning signals."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, Self

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.q_signals import LEARNABLE, QLearningSignals, SignalsAndGuidance
from trafficenvs.agents.sarsa_guidance import SarsaGuidance
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.derived_demand import from_its_peak, lasting
from trafficenvs.experiments.reproductions import Comparison, Curves, Findings, Run, Seeds, by_row
from trafficenvs.experiments.scoring import means
from trafficenvs.scenario import Scenario

RUNS = 8
_ID, SHORTEST = "SignalRouting-v0", "shortest-path"
DIJKSTRA, SARSA, UNDISCOUNTED, RECENT = "Dijkstra", "Sarsa, γ 0.8", "Sarsa, γ 1", "Dijkstra on recent times"
Guide = str | Mapping[str, Any]  # a named policy, or Sarsa's settings
_GUIDES: dict[str, Guide] = {
    DIJKSTRA: SHORTEST,
    SARSA: {},
    UNDISCOUNTED: {"discount": 1.0},
    RECENT: "fastest-path",
}
_CLAIMS = [
    Claim("Sarsa gives shorter trips than Dijkstra", SARSA, DIJKSTRA, "travel_time"),
    Claim("Sarsa leaves fewer vehicles at the junctions", SARSA, DIJKSTRA, "junction_vehicles"),
    Claim("Without discounting, Sarsa gives shorter trips", UNDISCOUNTED, DIJKSTRA, "travel_time"),
    Claim("Without discounting, it leaves fewer vehicles", UNDISCOUNTED, DIJKSTRA, "junction_vehicles"),
]
_LEARNT, _CONSTANT, _RANDOM_GREENS = "Q-learning", "The best constant green", "Random greens"
_BOTH, _RANDOM_ROADS = "Q-learning with Sarsa", "Q-learning with random roads"
_MAP_ALONE, _PLAN = "Q-learning with untrained Sarsa", "The network's plan"
_CHECKS = [
    Claim("Q-learning beats random greens", _LEARNT, _RANDOM_GREENS, "travel_time"),
    Claim("Q-learning beats the best constant green", _LEARNT, _CONSTANT, "travel_time"),
    Claim("Q-learning beats the network's plan", _LEARNT, _PLAN, "travel_time"),
    Claim("Sarsa beats random roads", _BOTH, _RANDOM_ROADS, "travel_time"),
    Claim("Sarsa beats its untrained self, which has the map", _BOTH, _MAP_ALONE, "travel_time"),
]
_METRICS = ["travel_time", "running_time", "signal_delay", "junction_vehicles", "distance", "gridlock"]
_WORLDS = 12
_TOWNS_DEMAND = 1.1  # at its own, no road fills, and the choice of route hardly matters
Curve = list[float]


class Budget(NamedTuple):
    rounds: int = 10  # in which the signals learn alone, in `_WORLDS` worlds
    together: int = 6  # episodes in which they go on, beside the vehicles
    short: float = 1800  # seconds of each. A jam that exploration causes is then soon cleared away
    whole: float = 15_000


@dataclass(frozen=True)
class Site:
    """A network whose demand lasts, and how its learners train."""

    scenario: Scenario
    demand_scale: float
    budget: Budget

    @classmethod
    def of(cls, own: str | PathLike[str] | None, budget: Budget) -> Self:
        with TemporaryDirectory(prefix="trafficenvs-") as folder:
            busiest = from_its_peak(Scenario.load(own or "town"), budget.whole)
            scenario = lasting(busiest, budget.whole, Path(folder, "continued.rou.xml"))
        return cls(scenario, 1 if own else _TOWNS_DEMAND, budget)

    def trial(self, seeds: Seeds) -> tuple[dict[str, Metrics], dict[str, Metrics], dict[str, Curve]]:
        def score(policy: Any, guide: Guide = SHORTEST) -> Metrics:
            with self.env("sumo", self.budget.short, guide) as env:
                return evaluate(env, policy, 1, seeds.unseen)[0]

        signals, curve = self.signals(seeds.training)
        greens = dict.fromkeys(signals.agents, self.best_green(seeds.training))
        short = {
            _LEARNT: score(signals),
            _CONSTANT: score(lambda *_: greens),
            _RANDOM_GREENS: score("random"),
            _PLAN: score("program"),
        }
        whole, curves = {}, {_LEARNT: curve}
        for row, guide in _GUIDES.items():
            learner, curves[row] = self.guided(signals, guide, seeds.training)
            if row == SARSA:
                short |= {
                    _BOTH: score(learner, guide),
                    _MAP_ALONE: score(self._untrained(learner.signals, use_map=True), guide),
                    _RANDOM_ROADS: score(self._untrained(learner.signals, use_map=False), guide),
                }
            with self.env("sumo", self.budget.whole, guide) as env:
                whole[row] = learner.learn(env, 1, seeds.unseen)[0]
        with self.env("sumo", self.budget.whole) as env:
            whole[f"{_PLAN}, with Dijkstra"] = evaluate(env, "program", 1, seeds.unseen)[0]
        return short, whole, curves

    def signals(
        self, seed: int, settings: Mapping[str, Any] = {}, **task: Any
    ) -> tuple[QLearningSignals, Curve]:
        """Trained alone, with every vehicle on its shortest path."""
        with self.env("native", self.budget.short, **task) as env:
            learner = QLearningSignals(env, **settings)
        with self._batch(_WORLDS, **task) as batch:
            times = [each["travel_time"] for each in learner.practise(batch, self.budget.rounds, seed)]
        return learner, np.reshape(times, (-1, _WORLDS)).mean(axis=1).tolist()

    def guided(self, signals: QLearningSignals, guide: Guide, seed: int) -> tuple[Any, Curve]:
        """A copy of the signals that has gone on learning beside `guide`, with that if it learns too."""
        with self.env("native", self.budget.short, guide) as env:
            learner: Any = QLearningSignals.rebuild(*signals.export(), env)
            if not isinstance(guide, str):
                learner = SignalsAndGuidance(env, learner, SarsaGuidance(env, **guide))
            episodes = learner.learn(env, self.budget.together, seed + self.budget.rounds * _WORLDS)
        return learner, [each["travel_time"] for each in episodes]

    def best_green(self, seed: int) -> int:
        def travel_time(action: int) -> float:
            def constant(_: object, info: Any) -> dict[str, Any]:
                return {"signals": np.full(len(info["signals"]["world"]), action)}

            return means(evaluate(batch, constant, batch.num_worlds, seed))["travel_time"]

        with self._batch(4) as batch:
            return min(range(batch.single_action_space["signals"].n), key=travel_time)

    def env(self, engine: str, duration: float, guide: Guide = SHORTEST, **task: Any) -> Any:
        task |= {"vehicle_policy": guide} if isinstance(guide, str) else {"vehicle_observation": "junction"}
        return closing(registry.make(_ID, "pettingzoo", **self._task(engine, duration) | task))

    def _untrained(self, signals: QLearningSignals, use_map: bool) -> SignalsAndGuidance:
        """With no map either, a vehicle takes any road to a junction that it has not passed."""
        with self.env("native", self.budget.short, {}) as env:
            return SignalsAndGuidance(env, signals, SarsaGuidance(env, use_map=use_map))

    def _batch(self, worlds: int, **task: Any) -> Any:
        task = self._task("native", self.budget.short) | {"vehicle_policy": SHORTEST, "threads": 1} | task
        return closing(registry.make_batch(_ID, worlds, **task))

    def _task(self, engine: str, duration: float) -> dict[str, Any]:
        own = {"scenario": self.scenario, "engine": engine, "duration": duration}
        return LEARNABLE | own | {"demand_scale": self.demand_scale, "resample": engine == "native"}


def reproduce(run: Run) -> Findings:
    runs, budget = run.runs or run.budget(RUNS, 2), run.budget(Budget(), Budget(1, 1, 120, 120))
    run.plan(runs)
    short, whole, curves = zip(
        *run.independent(Site.of(run.scenario, budget).trial, runs, "Runs"), strict=True
    )

    first = (
        f"{runs} independent runs on `{Scenario.load(run.scenario or 'town').name}`. The signals learn alone "
        f"for {budget.rounds * _WORLDS} native episodes of {budget.short:,} s, then for {budget.together} "
        f"more beside each row's guidance. The score is one unseen SUMO episode of {budget.whole:,} s, in "
        "which they all still learn."
    )
    second = (
        f"The same learners on one unseen SUMO episode of {budget.short:,} s, without learning. Where a row "
        "names no guidance, it is Dijkstra's."
    )

    def panel(title: str, unit: str, rows: Iterable[str]) -> Curves:
        lines = {row: np.mean([each[row] for each in curves], axis=0).tolist() for row in rows}
        return Curves(
            title, unit, "Travel time (s)", {row: (range(1, len(y) + 1), y) for row, y in lines.items()}
        )

    return Findings(
        [
            Comparison("The guidance", by_row(whole), _METRICS, _CLAIMS, first),
            Comparison("Simpler policies", by_row(short), _METRICS[:3], (), second, _CHECKS),
        ],
        [panel("The signals alone", "Round", [_LEARNT]), panel("Training together", "Episode", _GUIDES)],
    )

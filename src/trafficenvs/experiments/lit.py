"""LIT's comparisons: against its rivals, with other rewards and states, and less each of its traits."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box
from gymnasium.wrappers.vector import TransformObservation

from trafficenvs import registry
from trafficenvs.agents.lit import lit_dqn
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments import deep_q_runs
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.deep_q_runs import Curve, Training, median_curve, one_thread
from trafficenvs.experiments.derived_demand import from_its_peak
from trafficenvs.experiments.reproductions import Comparison, Curves, Findings, Run, Seeds, by_row
from trafficenvs.experiments.scoring import means
from trafficenvs.scenario import Scenario
from trafficenvs.signals import SignalState
from trafficenvs.signals.priorities import COST_TERMS
from trafficenvs.signals.state import Array

DECISIONS = 32_000
_ID = "SignalCounts-v0"
_LOGGED_GREENS = (10, 60)  # seconds: the fixed plans whose logs are all that an offline learner has


def lane_delay(state: SignalState) -> Array:
    """Minus the sum over the lanes of 1 − mean speed / limit."""
    return -state.weighted_costs[:, COST_TERMS.index("delay")]


def minutes_waited(state: SignalState) -> Array:
    """Minus the time that those on the approaches have stood."""
    return -(state.waiting_time.sum(axis=2) + state.backlog_wait) / 60


class Variant(NamedTuple):
    """How a learner differs from LIT."""

    reward: Any = "queue"
    state: Sequence[str] = ("counts",)
    settings: Mapping[str, float] = {}  # of its DQN
    is_offline: bool = False

    def wrapped(self, envs: Any) -> Any:
        return envs if self.state == ("counts",) else with_state(envs, self.state)

    def dqn(self, envs: Any, **settings: Any) -> Any:
        model: Any = lit_dqn(self.wrapped(envs), **self.settings, **settings)
        if self.is_offline:
            model.learning_starts, model.predict = 0, partial(_fixed_plans, envs.unwrapped)
        return model


LIT = "LIT"
_BASELINES = {"Fixed time": "program", "Webster": "webster", "SOTL": "sotl"}
_A_SWITCH = 10  # halted vehicles
_REWARDS = {
    "Lane delay": Variant(lane_delay),
    "Queue + lane delay": Variant({"queue": 1, lane_delay: 1}),
    "Queue + waiting time": Variant({"queue": 1, minutes_waited: 1}),
    "Queue + switches": Variant({"queue": 1, "switches": _A_SWITCH}),
    "All four": Variant({"queue": 1, lane_delay: 1, minutes_waited: 1, "switches": _A_SWITCH}),
}
_STATES = {
    "Image": Variant(state=["grids"]),
    "Waiting times": Variant(state=["waiting-times"]),
    "Counts + image": Variant(state=["counts", "grids"]),
    "Counts + waiting times": Variant(state=["counts", "waiting-times"]),
}
_TRAITS = {
    "Offline": Variant(is_offline=True),
    "Random sampling": Variant(settings={"exploration_initial_eps": 1, "exploration_final_eps": 1}),
    "No forecast": Variant(settings={"gamma": 0}),
}
_TRAIT_CLAIMS = "Learning online helps", "Sampling guided by past rewards helps", "The forecast helps"
_ALONE = {LIT: Variant()}
_METRICS = ["travel_time", "delay", "queue"]


class _Site(NamedTuple):
    """A network, who learns on it, and how often and for how long each row is scored."""

    name: str
    scenario: Scenario
    training: Training
    learners: Mapping[str, Variant]
    runs: int
    episodes: int
    duration: float

    def trial(self, seeds: Seeds) -> tuple[dict[str, Metrics], dict[str, Curve]]:
        task: dict[str, Any] = {"phases": needed_phases(self.scenario)}
        scores, curves = {}, {}
        sumo = registry.make(
            _ID, "vector", 1, scenario=self.scenario, engine="sumo", duration=self.duration, **task
        )
        with one_thread(), closing(sumo):
            for row, each in self.learners.items():
                policy, curves[row] = self.training.run(each.dqn, seeds.training, reward=each.reward, **task)
                scores[row] = means(evaluate(each.wrapped(sumo), policy, self.episodes, seeds.unseen))
            for row, rival in (_BASELINES | dict(deep_q_runs.simple_policies(sumo))).items():
                scores[row] = means(evaluate(sumo, rival, self.episodes, seeds.unseen))
        return scores, curves

    @property
    def method(self) -> str:
        return (
            f"{self.runs} independent runs on `{self.name}`. In each, a learner trains for "
            f"{self.training.decisions:,} decisions on the native engine, and "
        ) + deep_q_runs.scoring_method(self.episodes, self.duration)


def reproduce(run: Run) -> Findings:
    sites = _sites(run)
    run.plan(sum(site.runs * len(site.learners) for site in sites.values()))
    comparisons, curves = [], []
    for title, site in sites.items():
        trials = run.independent(site.trial, site.runs, title, len(site.learners))
        scores, learning = zip(*trials, strict=True)
        samples = by_row(scores)
        rivals = [row for row in samples if row not in site.learners]
        claims = [Claim(f"LIT beats {row}", LIT, row, "travel_time") for row in _BASELINES]
        rows, checks = _of(samples, rivals), deep_q_runs.sanity_checks(LIT, "travel_time")
        comparisons.append(Comparison(title, rows, _METRICS, claims, site.method, checks))
        for name, variants, texts in _ablations() if len(site.learners) > 1 else ():
            claims = [Claim(text, LIT, row, "travel_time") for row, text in zip(variants, texts, strict=True)]
            comparisons.append(Comparison(name, _of(samples, variants), _METRICS, claims, "The same runs."))
            lines = {row: median_curve(each[row] for each in learning) for row in (LIT, *variants)}
            curves.append(Curves(f"{name}, while exploring", "Decisions", "Delay (s)", lines))
    return Findings(comparisons, curves)


def _sites(run: Run) -> dict[str, _Site]:
    decisions, practice, duration = run.budget((DECISIONS, 300, 1800), (200, 60, 60))

    def sizes(runs: int, episodes: int) -> tuple[int, int]:
        return run.runs or run.budget(runs, 2), run.budget(episodes, 1)

    if run.scenario:
        own = from_its_peak(given := Scenario.load(run.scenario), 2 * duration)
        training = Training.at_peak(_ID, own, 2 * decisions, practice)
        scored = min(own.duration, 2 * duration)
        return {"The rivals": _Site(given.name, own, training, _ALONE, *sizes(24, 2), scored)}
    cross, arterial = Scenario.load("cross"), Scenario.load("arterial")
    one, several = Training(_ID, cross, decisions, practice), Training(_ID, arterial, 2 * decisions, practice)
    return {
        "Several junctions": _Site("arterial", arterial, several, _ALONE, *sizes(8, 1), duration),
        "One junction": _Site(
            "cross", cross, one, _ALONE | _REWARDS | _STATES | _TRAITS, *sizes(8, 4), duration
        ),
    }


def needed_phases(scenario: Scenario) -> dict[str, list[int]]:
    """Each signal's greens, less any that serves no movement better than the earlier ones do.

    Some files list every green that a signal could show, and a cycle through them all would waste its time.
    """
    with closing(registry.make(_ID, "vector", 1, scenario=scenario, engine="native")) as envs:
        layout = envs.layout
    served = np.concatenate((layout.movement_service, layout.crossing_service), axis=2)
    gains = np.diff(np.maximum.accumulate(served, axis=1), axis=1, prepend=0)
    return {
        name: np.flatnonzero(row.any(axis=1)).tolist()
        for name, row in zip(layout.signal_ids, gains, strict=True)
    }


def _ablations() -> list[tuple[str, Iterable[str], Iterable[str]]]:
    return [
        ("Rewards", _REWARDS, [f"The queue beats {row.lower()}" for row in _REWARDS]),
        ("States", _STATES, [f"Counts beat {row.lower()}" for row in _STATES]),
        ("Traits", _TRAITS, _TRAIT_CLAIMS),
    ]


def _of(samples: Mapping[str, list[Metrics]], rows: Iterable[str]) -> dict[str, list[Metrics]]:
    return {row: samples[row] for row in (LIT, *rows)}


def _fixed_plans(envs: Any, *_: object, **__: object) -> tuple[Array, None]:
    """In place of a DQN's own choice while it trains: each signal of each world keeps one green time."""
    ages = envs.sensed_state.green_age.ravel()
    return (ages >= np.linspace(*_LOGGED_GREENS, len(ages))).astype(np.int64), None


def with_state(envs: Any, names: Sequence[str]) -> Any:
    """A batch that observes counts, seen as these observations side by side and then the phase."""
    phases = envs.unwrapped.layout.has_phase.shape[1]

    def part(name: str) -> Array:
        seen = envs.unwrapped.observe(name)
        return seen[..., 0, :, :].reshape(*seen.shape[:-3], -1) if name == "grids" else seen[..., :-phases]

    def joined(counts: Array) -> Array:
        return np.concatenate([*map(part, names), counts[..., -phases:]], axis=-1)

    high = np.full(joined(envs.reset(seed=0)[0]).shape[1:], np.inf, np.float32)
    high[..., -phases:] = 1
    return TransformObservation(envs, joined, single_observation_space=Box(np.zeros_like(high), high))

"""LIT's comparisons: against fixed time, Webster and SOTL, and with other rewards and states."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from gymnasium.wrappers.vector import TransformObservation

from trafficenvs.agents.lit import lit_dqn
from trafficenvs.evaluation import Metrics
from trafficenvs.experiments.deep_q_runs import Trainer, seeds
from trafficenvs.experiments.reproductions import Claim, Comparison, Curves, Findings, Run
from trafficenvs.signals import SignalState
from trafficenvs.signals.priorities import COST_TERMS
from trafficenvs.signals.state import Array


def lane_delay(state: SignalState) -> Array:
    """Minus the sum over the lanes of 1 − mean speed / limit."""
    return -state.weighted_costs[:, COST_TERMS.index("delay")]


LIT = "LIT"
_BASELINES = {"Fixed time": "program", "Webster": "webster", "SOTL": "sotl"}
_REWARDS: dict[str, Any] = {
    "Lane delay": lane_delay,
    "Queue + lane delay": {"queue": 1, lane_delay: 1},
    "Time loss": "delay",
}
_STATES = {
    "Image": ["grids"],
    "Waiting times": ["waiting-times"],
    "Counts + image": ["counts", "grids"],
    "Counts + waiting times": ["counts", "waiting-times"],
}
_METRICS = ["travel_time", "delay", "queue"]


def reproduce(run: Run) -> Findings:
    runs, steps, training, scoring = run.budget((5, 32_000, 600, 1800), (2, 200, 60, 60))
    trainer = partial(Trainer, "SignalCounts-v0", lit_dqn, duration=training, curve="delay")
    trainers = {"cross": trainer(steps=steps, worlds=16), "arterial": trainer(steps=2 * steps, worlds=4)}
    samples: dict[str, dict[str, list[Metrics]]] = {scenario: defaultdict(list) for scenario in trainers}
    run.plan(runs * (len(trainers) + len(_REWARDS) + len(_STATES)))
    for number, (seed, unseen) in enumerate(seeds(run, runs), 1):
        for scenario, each in trainers.items():
            task, found = {"scenario": scenario}, samples[scenario]
            scored = task | {"duration": scoring}
            for row in (LIT, *_REWARDS, *_STATES) if scenario == "cross" else (LIT,):
                run.advance(0, f"Run {number} of {runs}: {row} on {scenario}")
                wrap = partial(with_state, names=_STATES[row]) if row in _STATES else lambda envs: envs
                policy = each.train(row, task | {"reward": _REWARDS.get(row, "queue")}, seed, wrap)
                found[row].append(each.score(policy, scored, unseen, wrap))
                run.advance()
            for row, name in _BASELINES.items():
                found[row].append(each.score(name, scored, unseen))

    def against(title: str, scenario: str, rows: Sequence[str], claim: str, method: str) -> Comparison:
        claims = [Claim(f"{claim}: {row}", LIT, row, "travel_time") for row in rows]
        return Comparison(
            title, {row: samples[scenario][row] for row in (LIT, *rows)}, _METRICS, claims, method
        )

    single = (
        f"A sample is one of {runs} independent runs on `cross`. LIT trains for {steps:,} decisions in "
        f"native episodes of {training:,} s. Its final policy is scored on one SUMO episode of "
        f"{scoring:,} s, on an unseen seed that all rows share."
    )
    several = f"The same on `arterial`, whose five signals share one network and {2 * steps:,} decisions."
    rewards = "On `cross`, with LIT's queue replaced by another reward."
    states = "On `cross`, with LIT's counts replaced. Every state includes the phase."
    curves = {"Rewards": _REWARDS, "States": _STATES}
    return Findings(
        [
            against("One junction", "cross", list(_BASELINES), "LIT is better", single),
            against("Several junctions", "arterial", list(_BASELINES), "LIT is better", several),
            against("Rewards", "cross", list(_REWARDS), "The queue is better", rewards),
            against("States", "cross", list(_STATES), "Counts are better", states),
        ],
        [
            Curves(
                f"{title}, while exploring", "Decisions", "Delay (s)", trainers["cross"].curves(LIT, *rows)
            )
            for title, rows in curves.items()
        ],
    )


def with_state(envs: Any, names: Sequence[str]) -> Any:
    """A batch of one signal's counts, seen as these observations side by side and then the phase."""
    phases = envs.unwrapped.layout.has_phase.shape[1]

    def part(name: str) -> Array:
        seen = envs.unwrapped.observe(name)
        return seen[:, 0].reshape(len(seen), -1) if name == "grids" else seen[:, :-phases]

    def joined(counts: Array) -> Array:
        return np.column_stack([*map(part, names), counts[:, -phases:]])

    high = np.full(joined(envs.reset(seed=0)[0]).shape[1], np.inf, np.float32)
    high[-phases:] = 1
    return TransformObservation(envs, joined, single_observation_space=Box(np.zeros_like(high), high))

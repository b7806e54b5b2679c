"""Zhao and Qiao's comparison: Sarsa guidance against Dijkstra's, under Q-learning signals."""

from collections import defaultdict
from contextlib import closing
from typing import Any

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.q_signals import QLearningSignals, SignalsAndGuidance
from trafficenvs.agents.sarsa_guidance import SarsaGuidance
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.reproductions import Claim, Comparison, Curves, Findings, Run

DIJKSTRA, SARSA, UNDISCOUNTED = "Dijkstra", "Sarsa, γ 0.8", "Sarsa, γ 1"
CURRENT_TIMES, PROGRAMS = "Dijkstra on recent times", "Dijkstra, fixed-time signals"
# A named policy, or Sarsa's discount.
_GUIDES: dict[str, str | float] = {
    DIJKSTRA: "shortest-path",
    SARSA: 0.8,
    UNDISCOUNTED: 1.0,
    CURRENT_TIMES: "fastest-path",
}
_METRICS = ["travel_time", "running_time", "signal_delay", "junction_vehicles", "gridlock"]
_SEEDS_A_RUN = 1000


def reproduce(run: Run) -> Findings:
    runs, alone, together = run.budget((5, 24, 12), (2, 1, 1))
    # Short episodes, so that a jam caused by early exploration is soon cleared away.
    training, scoring = run.budget((1200, 3600), (120, 120))
    run.plan(runs * (len(_GUIDES) + 1))
    samples: dict[str, list[Metrics]] = defaultdict(list)
    curves = defaultdict(list)
    for number in range(runs):
        seed = (run.seed * runs + number) * _SEEDS_A_RUN
        unseen = seed + _SEEDS_A_RUN - 1
        with _town("native", training, "shortest-path") as env:
            signals = QLearningSignals(env)
            signals.learn(env, alone, seed)
        for row, guide in _GUIDES.items():
            with _town("native", training, guide) as env:
                learner: Any = QLearningSignals.rebuild(*signals.export(), env)
                if not isinstance(guide, str):
                    learner = SignalsAndGuidance(env, learner, SarsaGuidance(env, discount=guide))
                curves[row].append([e["travel_time"] for e in learner.learn(env, together, seed + alone)])
            with _town("sumo", scoring, guide) as env:
                samples[row] += learner.learn(env, 1, unseen)
            run.advance(1, f"Run {number + 1} of {runs}: {row}")
        with _town("sumo", scoring, "shortest-path") as env:
            samples[PROGRAMS] += evaluate(env, "program", 1, unseen)
        run.advance()

    method = (
        f"A sample is one of {runs} independent runs on `town`, with every vehicle guided. "
        f"The signals learn for {alone} native episodes of {training:,} s under Dijkstra, then for "
        f"{together} more beside each row's guidance. The score is one SUMO episode of {scoring:,} s on an "
        "unseen seed, during which the learners go on learning, as in the paper."
    )
    claims = [
        Claim("Sarsa gives shorter trips than Dijkstra", SARSA, DIJKSTRA, "travel_time"),
        Claim("Sarsa leaves fewer vehicles at the junctions", SARSA, DIJKSTRA, "junction_vehicles"),
        Claim("Without discounting, Sarsa gives shorter trips", UNDISCOUNTED, DIJKSTRA, "travel_time"),
        Claim("Without discounting, it leaves fewer vehicles", UNDISCOUNTED, DIJKSTRA, "junction_vehicles"),
    ]
    episodes = list(range(1, together + 1))
    lines = {row: (episodes, np.mean(times, axis=0).tolist()) for row, times in curves.items()}
    return Findings(
        [Comparison("Guidance under Q-learning signals, on SUMO", samples, _METRICS, claims, method)],
        [Curves("Training on the native engine", "Episode", "Travel time (s)", lines)],
    )


def _town(engine: str, duration: float, guide: str | float) -> Any:
    vehicles = {"vehicle_policy": guide} if isinstance(guide, str) else {"vehicle_observation": "junction"}
    return closing(
        registry.make("SignalRouting-v0", "pettingzoo", 1, engine=engine, duration=duration, **vehicles)
    )

"""Aydın's comparisons: four learners on the digit game, and a learned dispatcher against single rules."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.q_learning import QLearning
from trafficenvs.agents.q_variants import QI, QII, QIII
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.reproductions import Claim, Comparison, Curves, Findings, Run
from trafficenvs.experiments.scoring import estimates

LEARNERS = {"Q-learning": QLearning, "Q-I": QI, "Q-II": QII, "Q-III": QIII}
RULES = ("spt", "covert", "cr", "fifo", "edd", "mwkr", "mor")
_EARLY_GAMES = 2
_HOLD = 200
_LEARNED, _UNHELD = f"Q-III, held {_HOLD}", "Q-III, every decision"
_SEEDS_A_RUN, _FIRST_UNSEEN = 2_000, 1_000


def reproduce(run: Run) -> Findings:
    runs = run.budget(10, 2)
    run.plan(runs * (len(LEARNERS) + 3))
    first = int(np.random.default_rng(run.seed).integers(2**40))
    seeds = range(first, first + runs * _SEEDS_A_RUN, _SEEDS_A_RUN)
    game, curves = _digit_game(run, seeds)
    return Findings([game, _dispatching(run, seeds)], [curves])


def _mean_score(env: Any, policy: Any, episodes: int, seed: int) -> Metrics:
    played = evaluate(env, policy, episodes, seed + _FIRST_UNSEEN)
    return {name: estimate.mean for name, estimate in estimates(played).items()}


def _digit_game(run: Run, seeds: Sequence[int]) -> tuple[Comparison, Curves]:
    games, tests = run.budget((40, 100), (3, 2))
    env = registry.make("DigitGame-v0", "gymnasium", max_moves=run.budget(500, 30))
    by_chance = [_mean_score(env, "random", tests, seed) for seed in seeds]
    samples = {"random": [score | {"early_moves": score["moves"]} for score in by_chance]}
    lines = {}
    for name, learner in LEARNERS.items():
        samples[name], moves = [], []
        for seed in seeds:
            run.advance(0, f"{name} on the digit game")
            agent = learner()
            history = agent.learn(env, _EARLY_GAMES, seed)
            early = _mean_score(env, agent, tests, seed)["moves"]
            history += agent.learn(env, games - _EARLY_GAMES, seed + _EARLY_GAMES)
            samples[name].append(_mean_score(env, agent, tests, seed) | {"early_moves": early})
            moves.append([game["moves"] for game in history])
            run.advance()
        played = np.arange(1, games + 1)
        lines[name] = (played.tolist(), (np.mean(moves, axis=0).cumsum() / played).tolist())
    claims = [
        Claim("Q-I escapes where Q-learning is stuck", "Q-I", "Q-learning", "solved", higher_is_better=True),
        Claim("Q-II escapes too", "Q-II", "Q-learning", "solved", higher_is_better=True),
        Claim("Q-II learns faster than Q-I", "Q-II", "Q-I", "early_moves"),
        Claim("Q-III generalises, so it needs less experience than Q-II", "Q-III", "Q-II", "early_moves"),
    ]
    method = (
        f"{len(seeds)} independent runs of {games} training games. Each is scored on {tests} unseen games "
        f"without learning: `early_moves` after {_EARLY_GAMES} training games, the others at the end."
    )
    return (
        Comparison("The digit game", samples, ["solved", "moves", "early_moves"], claims, method),
        Curves("Training on the digit game", "games played", "mean moves a game so far", lines),
    )


def _dispatching(run: Run, seeds: Sequence[int]) -> Comparison:
    jobs, episodes, tests = run.budget((2_500, 12, 10), (20, 1, 2))
    env = registry.make("JobShop-v0", "gymnasium", jobs=jobs, observation="small", keep_schedule=False)
    envs = registry.make("JobShop-v0", "vector", tests, jobs=jobs, observation="small")
    samples: dict[str, list[Metrics]] = {}
    for seed in seeds:
        policies: dict[str, Any] = {}
        for name, hold, budget in (_LEARNED, _HOLD, episodes), (_UNHELD, 1, 1):
            run.advance(0, name)
            policies[name] = QIII(learning_rate=0.02, hold=hold, punish=False, clusters=8)
            policies[name].learn(env, budget, seed)
            run.advance()
        for name, policy in (policies | {name: name for name in (*RULES, "random")}).items():
            samples.setdefault(name, []).append(_mean_score(envs, policy, tests, seed))
        run.advance()
    claims = [Claim(f"{_LEARNED} beats {rule}", _LEARNED, rule, "tardiness") for rule in (*RULES, "random")]
    claims.append(Claim(f"{_UNHELD} beats covert", _UNHELD, "covert", "tardiness"))
    method = (
        f"{len(seeds)} independent runs on the default shop of {jobs:,} jobs, each scored on {tests} unseen "
        f"seeds. Q-III sees queue length and mean slack, and chooses among spt, covert and cr. It trains for "
        f"{episodes} episodes when each choice is held for {_HOLD} decisions, and for one otherwise."
    )
    return Comparison("Dispatching", samples, ["tardiness", "flow_time", "tardy_share"], claims, method)

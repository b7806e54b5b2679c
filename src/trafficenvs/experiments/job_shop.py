"""Aydın's comparisons: his learners on the digit game, and a learned dispatcher against its three rules.

The settings were chosen with `--seed 1` and on seeds below a million, and the numbers of runs on a pilot with
`--seed 2`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.q_dispatcher import QIIIDispatcher
from trafficenvs.agents.q_learning import QLearning
from trafficenvs.agents.q_variants import QI, QII, QIII
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.digit_tables import Array, Board, Games, Player
from trafficenvs.experiments.reproductions import Comparison, Curves, Findings, Run, Seeds, by_row
from trafficenvs.experiments.scoring import means
from trafficenvs.jobshop.digit_game import MOVES

FINAL_RUNS, EARLY_RUNS, SHOP_RUNS = 300, 3_600, 48
_FINAL_WORK, _SHOP_WORK = 5, 450  # the time of a run, in early runs

_RATES: dict[str, Any] = {"learning_rate": 0.02, "discount": 0.99}
# The ones where the goal has ones, and the ones where it has zeros.
_COUNTS = [[f"digit_{position}" for position in range(first, 8, 2)] for first in (0, 1)]
_on_counts = partial(QIII, **_RATES, clusters=20, features=_COUNTS)
_BARE = "Q-III, bare digits"
_LEARNERS: dict[str, Callable[[], QLearning]] = {
    "Q-learning": partial(QLearning, **_RATES),
    "Q-I": partial(QI, **_RATES),
    "Q-II": partial(QII, **_RATES),
    "Q-III": _on_counts,
    _BARE: partial(QIII, **_RATES, clusters=32),
}
_OFFLINE = {"Q-I": "Q-I, generalised", "Q-II": "Q-II, generalised"}
_FINAL_CLAIMS = [
    Claim("Q-I escapes local optima: it beats Q-learning", "Q-I", "Q-learning", "moves"),
    Claim("Q-II escapes them: it beats Q-learning", "Q-II", "Q-learning", "moves"),
    Claim("Q-II learns faster than Q-I", "Q-II", "Q-I", "training_moves"),
]
_TRAPPED_CLAIMS = [Claim("Q-I escapes where Q-learning stands still", "Q-I", "Q-learning", "moves")]
_EARLY_CLAIMS = [
    *(Claim(f"Offline generalisation helps {row}", after, row, "moves") for row, after in _OFFLINE.items()),
    Claim("Q-III generalises: it beats Q-II", "Q-III", "Q-II", "moves"),
    Claim("It does so on the bare digits too", _BARE, "Q-II", "moves"),
    Claim("Q-III improves on offline generalisation", "Q-III", _OFFLINE["Q-II"], "moves"),
]
_RULES = ("spt", "covert", "cr")
_SHOP_CLAIMS = [Claim(f"Q-III beats `{rule}`", "Q-III", rule, "tardiness") for rule in _RULES]


def reproduce(run: Run) -> Findings:
    final, early, shop = run.budget((FINAL_RUNS, EARLY_RUNS, SHOP_RUNS), (2, 2, 2))
    run.plan(final * _FINAL_WORK + early + shop * _SHOP_WORK)
    trained = trained_players(run, final)
    return Findings([*trained.comparisons, beginners(run, early), dispatching(run, shop)], trained.curves)


def trained_players(run: Run, runs: int) -> Findings:
    """The digit game with its own reward, and with the one under which standing still pays."""
    games, tests = run.budget((1_000, 200), (30, 5))
    env = registry.make("DigitGame-v0", "gymnasium")
    board, trap = Board(env.options), Board(replace(env.options, reward="distance"))
    constants = {f"always `{move}`": values for move, values in zip(MOVES, np.eye(len(MOVES)), strict=True)}
    baselines = {"random": np.zeros(len(MOVES)), **constants, "optimal": -board.moves_to_go()}

    def trial(seeds: Seeds) -> tuple[dict[str, Metrics], dict[str, Array], dict[str, Metrics]]:
        training, unseen = board.games(seeds.training, games), board.games(seeds.unseen, tests)
        scores, curves = _learn(env, board, training, unseen, _LEARNERS, _OFFLINE)
        for row, values in baselines.items():
            scores[row] = {"moves": Player(board, QLearning(), values).play(unseen).mean()}
        return scores, curves, _learn(env, trap, training, unseen, ["Q-learning", "Q-I"], {})[0]

    scores, curves, trapped = zip(*run.independent(trial, runs, "The digit game", _FINAL_WORK), strict=True)
    checks = [
        Claim(f"{row} beats {baseline}", row, baseline, "moves")
        for baseline in ("random", "always `change`")
        for row in (*_LEARNERS, *_OFFLINE.values())
    ]
    method = _game_method(runs, games, tests) + " `training_moves` is the mean length of the training games."
    metrics, played = ["moves", "training_moves"], list(range(1, games + 1))
    lines = {row: (played, np.mean([each[row] for each in curves], axis=0).tolist()) for row in _LEARNERS}
    same = 'The same runs and settings, with `reward="distance"`.'
    return Findings(
        [
            Comparison(f"After {games:,} games", by_row(scores), metrics, _FINAL_CLAIMS, method, checks),
            Comparison("Distance as the reward", by_row(trapped), ["moves"], _TRAPPED_CLAIMS, same),
        ],
        [Curves("Training on the digit game", "Game", "Moves, mean over the runs", lines)],
    )


def beginners(run: Run, runs: int) -> Comparison:
    """Generalisation can show only while a table is still incomplete."""
    games, tests = 20, run.budget(200, 5)
    env = registry.make("DigitGame-v0", "gymnasium")
    board, rows = Board(env.options), [row for row in _LEARNERS if row != "Q-learning"]

    def trial(seeds: Seeds) -> dict[str, Metrics]:
        training, unseen = board.games(seeds.training, games), board.games(seeds.unseen, tests)
        return _learn(env, board, training, unseen, rows, _OFFLINE)[0]

    scores, method = run.independent(trial, runs, "Generalisation"), _game_method(runs, games, tests)
    return Comparison(f"After {games} games", by_row(scores), ["moves"], _EARLY_CLAIMS, method)


def _game_method(runs: int, games: int, tests: int) -> str:
    return (
        f"{runs:,} independent runs of {games:,} digit games. Each is then scored on {tests} unseen games "
        "of its own, without learning."
    )


def _learn(
    env: Any, board: Board, training: Games, unseen: Games, rows: Iterable[str], offline: Mapping[str, str]
) -> tuple[dict[str, Metrics], dict[str, Array]]:
    """One run's scores, and the moves of its training games, by row."""
    scores, curves, seed = {}, {}, int(training.seeds[0])
    for row in rows:
        agent = _LEARNERS[row]()
        if isinstance(agent, QIII):
            agent.cluster(env, board.digits[1:], seed)
        player = Player(board, agent)
        curves[row] = player.learn(training)
        scores[row] = {"moves": player.play(unseen).mean(), "training_moves": curves[row].mean()}
        if row in offline:
            general = _on_counts()
            general.generalise(env, agent, seed)
            scores[offline[row]] = {"moves": Player(board, general).play(unseen).mean()}
    return scores, curves


def dispatching(run: Run, runs: int) -> Comparison:
    jobs, shops, rounds, tests = run.budget((2_500, 256, 60, 128), (600, 4, 1, 4))
    batch = partial(registry.make, "JobShop-v0", "vector", jobs=jobs, keep_schedule=False, threads=1)

    def trial(seeds: Seeds) -> dict[str, Metrics]:
        agent, envs = QIIIDispatcher(), batch(tests)
        agent.learn(batch(shops), rounds, seeds.training)
        policies: dict[str, Any] = {"Q-III": agent} | {name: name for name in (*_RULES, "random")}
        return {row: means(evaluate(envs, act, tests, seeds.unseen)) for row, act in policies.items()}

    scores = run.independent(trial, runs, "Dispatching", _SHOP_WORK)
    method = (
        f"{runs} independent runs on the default shop of {jobs:,} jobs. In each, Q-III learns for {rounds} "
        f"rounds in {shops} shops, and every row is scored on the same {tests} unseen episodes."
    )
    checks = [Claim("Q-III beats random", "Q-III", "random", "tardiness")]
    metrics = ["tardiness", "flow_time", "tardy_share"]
    return Comparison("Dispatching", by_row(scores), metrics, _SHOP_CLAIMS, method, checks)

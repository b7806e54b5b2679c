import copy
import json
from functools import partial

import gymnasium
import numpy as np
import pytest

from trafficenvs import evaluate
from trafficenvs.agents import QI, QII, QIII, QLearning
from trafficenvs.experiments.digit_tables import Board, Player
from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import Run

GAME = "trafficenvs/DigitGame-v0"


@pytest.mark.parametrize("reward", ["goal", "distance"])
@pytest.mark.parametrize(
    "learner",
    [
        QLearning,
        partial(QI, patience=3),
        partial(QII, patience=3),
        partial(QIII, patience=3, clusters=6, features=[["digit_0", "digit_2"], "digit_1", "digit_4"]),
    ],
)
def test_the_compiled_loop_is_learn_and_evaluate_on_the_environment(learner, reward):
    env, agent = gymnasium.make(GAME, goal="10110", max_moves=40, reward=reward), learner()
    board, generator = Board(env.options), np.random.default_rng(0)
    if isinstance(agent, QIII):
        agent.cluster(env, board.digits)
    states = list(agent.values) or map(tuple, board.digits.tolist())
    agent.values = {state: generator.random(5).tolist() for state in states}  # so that there are no ties
    twin = Player(board, copy.deepcopy(agent))
    assert twin.learn(board.games(7, 12)).tolist() == [game["moves"] for game in agent.learn(env, 12, 7)]
    assert np.allclose(list(twin.agent.values.values()), list(agent.values.values()))
    assert twin.play(board.games(50, 12)).tolist() == [game["moves"] for game in evaluate(env, agent, 12, 50)]


def test_the_baselines_take_the_moves_that_dynamic_programming_gives():
    """The figures are those of tests/jobshop/test_digit_game.py. Random play is nothing but ties."""
    board = Board(gymnasium.make(GAME).options)
    best, games = board.moves_to_go(), board.games(0, 3_000)
    assert best.min(axis=1)[1:].mean() == pytest.approx(127.5, abs=0.05)
    for values, exact in (-best, 127.5), (np.zeros(5), 329.5), (np.eye(5)[2], 244.6):
        moves = Player(board, QLearning(), values).play(games)
        assert abs(moves.mean() - exact) < 3 * moves.std() / len(moves) ** 0.5


def test_the_reproduction_runs(tmp_path):
    shares = []
    reproduce("job-shop", tmp_path, Run(quick=True, on_progress=lambda share, _: shares.append(share)))
    report = (tmp_path / "report.md").read_text(encoding="utf-8")
    assert all(f"| {row} " in report for row in ("Q-II, generalised", "always `change`", "optimal", "covert"))
    claims = json.loads((tmp_path / "run.json").read_text())["claims"]
    assert len(claims) == 12 and all(claim["relative"] is not None for claim in claims)
    assert shares[-1] == 1

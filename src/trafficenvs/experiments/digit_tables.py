"""The digit game as tables: its exact solution, and the learners' loop compiled.

The reproduction plays millions of games. They are the environment's own, seed for seed, and the loop does
what `learn` and `evaluate` do but for the draws that break ties. The tests hold the two together.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.q_learning import QLearning
from trafficenvs.agents.q_variants import QI, QII, QIII
from trafficenvs.jit import inlined, kernel
from trafficenvs.jit.mixing import STRIDE, stream, uniform
from trafficenvs.jobshop.digit_game import MOVES, REWARDS, DigitGameOptions, deal, moved

Array = NDArray[Any]
_ACTIONS = len(MOVES)
_NEVER = 2**62


class Games(NamedTuple):
    """What each seed deals."""

    seeds: Array
    starts: Array
    positions: Array  # [game, move, 2]


class Board:
    """A state's bits are its wrong digits, so state 0 is the goal."""

    def __init__(self, options: DigitGameOptions) -> None:
        self.max_moves, size = options.max_moves, len(options.goal)
        states, goal = np.arange(2**size), np.array(options.goal)
        self.digits = states[:, None] >> np.arange(size) & 1 ^ goal
        self.following = np.zeros((len(states), size, size, _ACTIONS), np.int16)  # by the two positions
        first, second = np.indices((size, size))
        old = self.digits[:, first], self.digits[:, second]
        for action in range(_ACTIONS):
            new = moved(*old, action)
            flips = (old[0] ^ new[0]) << first | (old[1] ^ new[1]) << second
            self.following[..., action] = states[:, None, None] ^ flips
        distance = np.bitwise_count(states).astype(int)
        before, after = distance[:, None, None, None], distance[self.following]
        self.rewards = REWARDS[options.reward](before, after).astype(float)

    def games(self, seed: int, count: int) -> Games:
        seeds = range(seed, seed + count)
        starts, positions = zip(
            *(deal(each, self.digits.shape[1], self.max_moves) for each in seeds), strict=True
        )
        return Games(np.array(seeds, np.uint64), np.array(starts), np.array(positions))

    def moves_to_go(self) -> Array:
        """`[state, action]`: the expected moves of a game that opens so and is then played perfectly."""
        following = self.following[:, ~np.eye(self.digits.shape[1], dtype=bool)]
        least = np.zeros(len(following))
        for _ in range(self.max_moves):
            moves = 1 + least[following].mean(axis=1)
            least[1:] = moves.min(axis=1)[1:]
        return moves


class Player:
    """A learner as a dense table. Given `values`, a `QLearning` is the greedy policy of those."""

    def __init__(self, board: Board, agent: QLearning, values: Array | None = None) -> None:
        self.agent, self._board = agent, board
        if isinstance(agent, QIII):
            self._keys = list(agent.values)
            self._rows, self._shares = agent.states.nearest(board.digits), agent.states.shares(board.digits)
        else:
            self._keys = list(map(tuple, board.digits.tolist()))
            self._rows, self._shares = np.arange(len(board.digits)), np.zeros((0, 0))
        if values is None:
            values = np.array([agent.values.get(key, [0.0] * _ACTIONS) for key in self._keys])
        self._values = np.broadcast_to(values, (len(self._keys), _ACTIONS)).astype(float, order="C")

    def learn(self, games: Games) -> Array:
        """Train the agent, and return the moves of each game."""
        moves = self._run(games, True)
        self.agent.values = dict(zip(self._keys, self._values.tolist(), strict=True))
        return moves

    def play(self, games: Games) -> Array:
        """The moves of each game, without learning."""
        return self._run(games, False)

    def _run(self, games: Games, learning: bool) -> Array:
        agent, moves = self.agent, np.zeros(len(games.seeds), int)
        patience = agent.patience if isinstance(agent, QI) and agent.punish else _NEVER
        settings = (
            float(agent.learning_rate),
            float(agent.discount),
            patience,
            isinstance(agent, QII),
            learning,
        )
        table = self._values, self._values.max(axis=1), self._rows, self._shares
        _play(*games, self._board.following, self._board.rewards, table, settings, np.zeros(_ACTIONS), moves)
        return moves


@kernel
def _play(
    seeds: Array,
    starts: Array,
    positions: Array,
    following: Array,
    rewards: Array,
    table: Any,
    settings: Any,
    spare: Array,
    moves: Array,
) -> None:
    """`spare` holds the targets in learning, and in play the copy of the values on which punishments fall."""
    values, best, rows, _ = table
    rate, discount, patience, updates_all, learning = settings
    for game in range(len(seeds)):
        state, previous, repeats, draws = starts[game], -1, 0, stream(seeds[game], 0)
        while state != 0 and moves[game] < positions.shape[1]:
            first, second = positions[game, moves[game], 0], positions[game, moves[game], 1]
            row, draws = rows[state], draws + STRIDE
            if not learning and repeats == 0:
                for each in range(_ACTIONS):
                    spare[each] = values[row, each]
            own = values[row] if learning else spare
            action = _greedy(own, uniform(draws))
            if learning:
                tried = range(_ACTIONS) if updates_all else range(action, action + 1)
                for each in tried:
                    expected = _expectation(table, following[state, first, second, each])
                    spare[each] = rewards[state, first, second, each] + discount * expected
                for each in tried:
                    own[each] += rate * (spare[each] - own[each])
            after = following[state, first, second, action]
            repeats = repeats * (action == previous) + 1 if after == state else 0
            if repeats >= patience:
                own[action] = min(own[action], (own.sum() - own[action]) / (_ACTIONS - 1))
            if learning:
                best[row] = _highest(own)
            state, previous = after, action
            moves[game] += 1


@inlined
def _highest(values: Array) -> float:
    highest = values[0]
    for action in range(1, _ACTIONS):
        highest = max(highest, values[action])
    return highest


@inlined
def _greedy(values: Array, draw: float) -> int:
    highest, ties, chosen = _highest(values), 0, 0
    for action in range(_ACTIONS):
        ties += values[action] == highest
    skipped = int(draw * ties)
    for action in range(_ACTIONS):
        skipped -= values[action] == highest
        chosen += skipped >= 0
    return chosen


@inlined
def _expectation(table: Any, state: int) -> float:
    _, best, rows, shares = table
    if state == 0:
        return 0.0
    if len(shares) == 0:
        return best[rows[state]]
    total = 0.0
    for cluster in range(len(best)):
        total += shares[state, cluster] * best[cluster]
    return total

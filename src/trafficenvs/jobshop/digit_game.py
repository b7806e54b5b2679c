"""The digit game: turn a vector of binary digits into a goal, by moves on positions that are drawn unseen."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiBinary
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.options import Options, one_of, option
from trafficenvs.task import Outcome, Task

MOVES = ("equal", "differ", "change", "swap", "nothing")
MOST_DIGITS = 32
MOST_MOVES = 1_000_000
MOVE_COST = 0.002
# From the Hamming distances to the goal before and after a move, which may be arrays.
REWARDS: dict[str, Callable[[Any, Any], Any]] = {
    "goal": lambda before, after: (after == 0) - MOVE_COST,
    "distance": lambda before, after: before - after,
}
_CELL = 64  # pixels


def moved(first: Any, second: Any, action: int) -> tuple[Any, Any]:
    """What a move makes of the two digits that it acts on."""
    return ((first, first), (first, 1 - first), (1 - first, second), (second, first), (first, second))[action]


def deal(seed: int, size: int, moves: int) -> tuple[int, NDArray[np.int8]]:
    """A game's wrong digits as the bits of a number, never none, and its positions as `[move, 2]`."""
    generator = np.random.default_rng(seed)
    wrong = int(generator.integers(1, 2**size))
    positions = generator.integers((0, 1), size, (moves, 2)).astype(np.int8)
    positions[:, 1] = (positions[:, 0] + positions[:, 1]) % size
    return wrong, positions


def _goal(name: str, given: Any) -> tuple[int, ...]:
    digits = [str(digit) for digit in (given if np.iterable(given) else str(given))]
    if not 2 <= len(digits) <= MOST_DIGITS or not set(digits) <= {"0", "1"}:
        raise InputError(f"{name} must be 2 to {MOST_DIGITS} digits, each 0 or 1, not {given!r}.")
    return tuple(map(int, digits))


@dataclass(frozen=True, kw_only=True)
class DigitGameOptions(Options):
    """The arguments of DigitGame-v0."""

    goal: Sequence[int] | str = option("10101010", _goal)
    max_moves: int = option(500, whole_number, 1, MOST_MOVES)
    reward: str = option("goal", one_of("reward", REWARDS))


class DigitGame(Task):
    """A batch of games."""

    options: DigitGameOptions

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = DigitGameOptions(**arguments)
        self.goal = digits = tuple(map(int, self.options.goal))
        self.num_worlds, self._max_moves = num_worlds, self.options.max_moves
        self._reward = REWARDS[self.options.reward]
        self.observation_space, self.action_space = MultiBinary(len(digits)), Discrete(len(MOVES))
        self.feature_names = tuple(f"digit_{position}" for position in range(len(digits)))
        self._digits = np.zeros((num_worlds, len(digits)), np.int8)
        self._played, self._distance = np.zeros((2, num_worlds), np.int64)
        self._positions: list[Any] = [None] * num_worlds  # [move, 2] a world, never changed once drawn
        info = {"action_mask": np.ones((num_worlds, len(MOVES)), np.int8), "distance": self._distance}
        terminated, truncated = np.zeros((2, num_worlds), bool)
        self._outcome = Outcome(self._digits, np.zeros(num_worlds), terminated, truncated, info)

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        size = len(self.goal)
        for world, seed in zip(worlds, seeds, strict=True):
            bits, self._positions[world] = deal(seed, size, self._max_moves)
            wrong = bits >> np.arange(size) & 1
            self._digits[world] = wrong ^ self.goal
            self._played[world], self._distance[world] = 0, wrong.sum()
        for output in self._outcome[1:4]:
            output[worlds] = 0
        return self._outcome

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        chosen = [(world, actions.item(world)) for world in range(self.num_worlds) if active.item(world)]
        for _, action in chosen:
            if not 0 <= action < len(MOVES):
                raise InputError(f"The action {action} is outside {self.action_space}.")
        for world, action in chosen:
            self._move(world, action)
        return self._outcome

    def _move(self, world: int, action: int) -> None:
        digits, outcome, played = self._digits, self._outcome, self._played.item(world)
        first, second = self._positions[world][played].tolist()
        a, b = digits.item(world, first), digits.item(world, second)
        new_a, new_b = moved(a, b, action)
        digits[world, first], digits[world, second] = new_a, new_b
        goal_a, goal_b = self.goal[first], self.goal[second]
        drop = (a ^ goal_a) + (b ^ goal_b) - (new_a ^ goal_a) - (new_b ^ goal_b)
        self._distance[world] = distance = self._distance.item(world) - drop
        self._played[world] = played + 1
        outcome.reward[world], outcome.terminated[world] = (
            self._reward(distance + drop, distance),
            distance == 0,
        )
        outcome.truncated[world] = distance > 0 and played + 1 == self._max_moves

    def action_masks(self) -> NDArray[np.int8]:
        return self._outcome.info["action_mask"]

    def observe(self, name: str) -> Any:
        return choose("observation", name, {"digits": self._digits})

    def metrics(self, world: int) -> dict[str, float]:
        distance = self._distance.item(world)
        return {"moves": self._played.item(world), "distance": distance, "solved": float(distance == 0)}

    def snapshot(self) -> Any:
        return [copy.copy(part) for part in self._episode()]

    def restore(self, snapshot: Any) -> None:
        for part, values in zip(self._episode(), snapshot, strict=True):
            part[:] = values

    def _episode(self) -> tuple[Any, ...]:
        return self._digits, self._played, self._distance, self._positions

    def render(self, world: int) -> NDArray[np.uint8]:
        """The digits above the goal, green where they match."""
        from PIL import Image, ImageDraw

        from trafficenvs.jobshop.gantt import font

        picture = Image.new("RGB", (_CELL * (len(self.goal) + 1), 2 * _CELL), "white")
        draw = ImageDraw.Draw(picture)
        for row, (label, digits) in enumerate((("now", self._digits[world]), ("goal", self.goal))):
            top = row * _CELL
            draw.text((_CELL / 2, top + _CELL / 2), label, "#282c34", font(16), "mm")
            for position, digit in enumerate(digits):
                left = (position + 1) * _CELL
                colour = "#e2e5ea" if row else "#a5dcb0" if digit == self.goal[position] else "#f3b0a8"
                draw.rounded_rectangle((left + 4, top + 4, left + _CELL - 4, top + _CELL - 4), 8, colour)
                draw.text((left + _CELL / 2, top + _CELL / 2), str(digit), "#282c34", font(32), "mm")
        return np.array(picture)

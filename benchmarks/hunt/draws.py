"""The random numbers behind a generated scenario."""

import random
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class Draws(random.Random):
    """One topic's stream of random numbers.

    A seed must keep giving the same scenario. So draw anything new from a topic of its own, which moves no
    other topic's numbers, and apply it only to a new range of seeds.
    """

    def __init__(self, seed: int, topic: str) -> None:
        super().__init__(f"{seed} {topic}")

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def between(self, low: float, high: float) -> float:
        """Uniform, to two decimals."""
        return round(self.uniform(low, high), 2)

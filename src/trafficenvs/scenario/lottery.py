"""Weighted choices of types and routes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mix = tuple[tuple[int, float], ...]  # (number, weight) pairs
NESTED = 2**30  # NESTED + n stands for whatever nested mix n has drawn, which holds for the whole episode


class Lottery:
    """For each source, a weighted choice among numbers."""

    def __init__(self, mixes: Sequence[Mix], nested: Sequence[Mix] = ()) -> None:
        groups = {mix: index for index, mix in enumerate(dict.fromkeys(mixes))}
        self._group = np.array([groups[mix] for mix in mixes], np.intp)
        self._values = np.array([value for mix in groups for value, _ in mix], np.int32)
        self._starts = np.cumsum([0, *map(len, groups)])
        self._nested = Lottery(nested) if nested else None
        self.is_random = len(self._values) > len(groups) or bool(nested)
        if self.is_random:
            shares = (np.cumsum([weight for _, weight in mix]) for mix in groups)
            bounds = [group + share / share[-1] for group, share in enumerate(shares)]
            self._bounds = np.concatenate([[], *bounds])

    @property
    def outcomes(self) -> NDArray[np.int32]:
        """Every number in the mixes."""
        return self._values

    def outcomes_of(self, source: int) -> set[int]:
        """Every number that one source can draw."""
        group, found = self._group[source], set[int]()
        for value in self._values[self._starts[group] : self._starts[group + 1]].tolist():
            found |= self._nested.outcomes_of(value - NESTED) if self._nested and value >= NESTED else {value}
        return found

    def draw(self, rng: np.random.Generator, sources: NDArray[Any]) -> NDArray[np.int32]:
        """One episode's numbers."""
        groups = self._group[sources]
        if not self.is_random:
            return self._values[groups]
        drawn = self._values[
            self._bounds.searchsorted(groups + rng.random(len(sources), np.float32), "right")
        ]
        if self._nested:
            settled = self._nested.draw(rng, np.arange(len(self._nested._group)))
            while (inner := drawn >= NESTED).any():
                drawn[inner] = settled[drawn[inner] - NESTED]
        return drawn

"""Many polylines in flat arrays. A point is a complex number, so `1j * heading` points to the left."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.complex128]
_GAP = 1.0  # between two lines on the common scale of distance
_LONGEST_MITRE = 2.0


def unit(vectors: Points) -> Points:
    """The directions of `vectors`; east for one of no length."""
    return np.exp(1j * np.angle(vectors))


class Polylines:
    """Line `i` is the next `counts[i]` of `points`, and has at least one."""

    def __init__(self, points: Points, counts: NDArray[Any]) -> None:
        self.points, self.counts = points, counts
        self.last = np.cumsum(counts) - 1
        self.first = self.last - counts + 1
        steps = np.abs(np.diff(points, prepend=0))
        steps[self.first] = _GAP
        self._distance = np.cumsum(steps)
        self._start = self._distance[self.first]
        self.lengths = self._distance[self.last] - self._start

    @classmethod
    def of(cls, shapes: Sequence[NDArray[np.float64]]) -> Self:
        """From `[point, xy]` arrays."""
        xy = np.concatenate([np.zeros((0, 2)), *shapes])
        return cls(xy[:, 0] + 1j * xy[:, 1], np.array([len(shape) for shape in shapes], np.intp))

    def __getitem__(self, lines: ArrayLike) -> Self:
        first, counts = self.first[np.asarray(lines)], self.counts[np.asarray(lines)]
        rows = np.repeat(first - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
        return type(self)(self.points[rows], counts)

    def at(self, lines: NDArray[Any], distances: ArrayLike) -> Points:
        """The point at each distance along each of `lines`, held to its ends."""
        along = self._start[lines] + np.clip(distances, 0, self.lengths[lines])
        return np.interp(along, self._distance, self.points) if len(along) else np.zeros(0, complex)

    def heading(self, lines: NDArray[Any], distances: ArrayLike) -> Points:
        """The direction there."""
        middle = np.clip(distances, 0, self.lengths[lines])
        return unit(self.at(lines, middle + 0.25) - self.at(lines, middle - 0.25))

    def shifted(self, left: NDArray[Any]) -> Self:
        """Each line moved sideways by its entry of `left`."""
        lines, along = self._each_point()
        here = self.at(lines, along)
        into, out = here - self.at(lines, along - 0.01), self.at(lines, along + 0.01) - here
        into, out = unit(np.where(into == 0, out, into)), unit(np.where(out == 0, into, out))
        mitre = unit(into + out) / np.maximum(np.abs(into + out) / 2, 1 / _LONGEST_MITRE)
        return type(self)(self.points + 1j * mitre * left[lines], self.counts)

    def trimmed(self, head: NDArray[Any], tail: NDArray[Any]) -> Self:
        """Each line without its first `head` and last `tail`."""
        lines, along = self._each_point()
        return type(self)(
            self.at(lines, np.clip(along, head[lines], (self.lengths - tail)[lines])), self.counts
        )

    def _each_point(self) -> tuple[NDArray[Any], NDArray[Any]]:
        lines = np.repeat(np.arange(len(self.counts)), self.counts)
        return lines, self._distance - self._start[lines]

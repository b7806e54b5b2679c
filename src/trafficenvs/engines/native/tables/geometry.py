"""Where paths through a junction cross, and how far they run too close to drive abreast."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.network import Network

_POINTS = 9  # along each path; a turn's chords then stray from it by about a decimetre
_PAIRS_AT_ONCE = 8192
_CAR_WIDTH = 1.8  # m, SUMO's default
Numbers = NDArray[Any]


class Paths:
    """Each path is one lane, or two with a waiting point between. Distances along it are in lane lengths."""

    def __init__(self, network: Network, first: Numbers, second: Numbers) -> None:
        lengths = network.lanes["length"]
        self.split = lengths[first]
        self.length = self.split + np.where(second < 0, 0.0, lengths[second])
        self.width = network.lanes["width"][first]
        # All paths lie end to end on one axis, a metre apart, so that one interpolation serves them all.
        self._origin = np.cumsum(self.length + 1.0) - self.length - 1.0
        lanes = np.concatenate([first, second[second >= 0]])
        starts = np.concatenate([self._origin, (self._origin + self.split)[second >= 0]])
        order = np.argsort(starts)
        shapes = [network.lane_shapes[lane] for lane in lanes[order].tolist()]
        counts = np.array([len(shape) for shape in shapes], np.intp)
        points, ends = np.concatenate([*shapes, np.zeros((1, 2))]), np.cumsum(counts)
        walked = np.append(0.0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1) + 1e-6))
        begun, drawn = walked[ends - counts], walked[ends - 1] - walked[ends - counts]
        scale = (lengths[lanes[order]] / drawn).repeat(counts)
        self._axis = starts[order].repeat(counts) + (walked[:-1] - begun.repeat(counts)) * scale
        self._points = points[:-1, 0] + 1j * points[:-1, 1]

    def at(self, paths: Numbers, distances: Numbers) -> Numbers:
        """[path, distance]: points, as complex numbers."""
        return np.interp(self._origin[paths, None] + distances, self._axis, self._points)

    def crossings(self, ones: Numbers, others: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        """For pairs of paths, the distance along each to where they first cross, and the angle; or NaN."""
        found = np.full((3, len(ones)), np.nan)
        if not len(ones):
            return found[0], found[1], found[2]
        points = self.at(np.arange(len(self.length)), self.length[:, None] * np.linspace(0, 1, _POINTS))
        for start in range(0, len(ones), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            one, other = points[ones[part]], points[others[part]]
            along, across = np.diff(one)[:, :, None], np.diff(other)[:, None, :]
            apart = (other[:, None, :-1] - one[:, :-1, None]).conj()
            with np.errstate(divide="ignore", invalid="ignore"):
                shares = (
                    np.array([(apart * across).imag, (apart * along).imag]) / (along.conj() * across).imag
                )
            hits = (np.abs(shares - 0.5) <= 0.5 + 1e-6).all(axis=0).reshape(len(one), -1)
            pairs = np.flatnonzero(hits.any(axis=1))
            segments = np.divmod(hits[pairs].argmax(axis=1), _POINTS - 1)
            found[:2, start + pairs] = (segments + shares[:, pairs, *segments]) / (_POINTS - 1)
            found[2, start + pairs] = np.angle((along.conj() * across)[pairs, *segments])
        return found[0] * self.length[ones], found[1] * self.length[others], found[2]

    def together(self, ones: Numbers, others: Numbers, at_end: bool) -> Numbers:
        """For pairs of paths with a common start or end, how far from it they are too near to drive abreast.

        That is within a lane's width. Where they part, it is until a car on one is out of the other's lane:
        test_how_far_a_turner_is_followed.
        """
        if not len(ones):
            return np.zeros(0)
        shorter = np.minimum(self.length[ones], self.length[others])
        distances = shorter[:, None] * np.linspace(0, 1, 2 * _POINTS)
        one, other = (
            self.at(paths, self.length[paths, None] - distances if at_end else distances)
            for paths in (ones, others)
        )
        widths = (self.width[ones] if at_end else _CAR_WIDTH) + self.width[others]
        close = np.abs(one - other) < 0.5 * widths[:, None]
        return np.clip((close.sum(axis=1) - 0.5) / (2 * _POINTS - 1), 0.0, 1.0) * shorter

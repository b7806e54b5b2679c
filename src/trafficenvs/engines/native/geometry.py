"""Where two paths through a junction meet."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine

Points = NDArray[np.float64]
_APART = 2.5  # metres between centre lines at which two vehicles are side by side rather than in line
_LEAST_SINE = 0.2  # shallower crossings count as this steep
NO_MEETING = -1.0


@kernel
def measure_conflicts(
    conflicts: NDArray[Any],
    owners: NDArray[np.int64],
    lanes: NDArray[Any],
    starts: NDArray[np.int64],
    points: Points,
) -> None:
    """Fill in the distances of each conflict between lane `owners[i]` and its foe, or mark it NO_MEETING.

    For paths that diverge, `foe_position` comes in as how much further on the foe's lane starts.
    `lanes` is the network's own table, and lane l's shape is `points[starts[l] : starts[l + 1]]`.
    """
    for index in range(len(conflicts)):
        conflict = conflicts[index]
        own, foe = lanes[owners[index]], lanes[conflict.foe_lane]
        shape = points[starts[owners[index]] : starts[owners[index] + 1]]
        foe_shape = points[starts[conflict.foe_lane] : starts[conflict.foe_lane + 1]]
        apart, lag = min(_APART, 0.5 * (own.width + foe.width)), conflict.foe_position
        if conflict.diverges and lag != 0.0:
            # One is the second part of a turn. If it starts in line with the other, they count as one road.
            first, second = (shape, foe_shape) if lag > 0.0 else (foe_shape, shape)
            together = min(own.length, foe.length + lag)
            in_line = _nearest(first, second[0, 0], second[0, 1])[0] < apart * apart
            conflict.before_end = own.length - together if in_line else NO_MEETING
            conflict.foe_position = together - lag
            continue
        if conflict.merges or conflict.diverges:
            together = max(
                _run_together(shape, foe_shape, apart, conflict.merges),
                _run_together(foe_shape, shape, apart, conflict.merges),
            )
            together = min(together, own.length, foe.length)
            conflict.before_end = together if conflict.merges else own.length - together
            conflict.foe_position = foe.length - together if conflict.merges else together
            continue
        along, foe_along, sine = _last_crossing(shape, foe_shape)
        conflict.grazes = along < 0.0
        if along < 0.0 and conflict.foe_waits_inside:  # its waiting point may lie on our path all the same
            square, nearest = _nearest(shape, foe_shape[-1, 0], foe_shape[-1, 1])
            if square < 0.25 * own.width**2:
                along, foe_along, sine = nearest, _length(foe_shape), _sine_at_end(shape, nearest, foe_shape)
        if along < 0.0:
            conflict.before_end = NO_MEETING
            continue
        width = max(own.width, foe.width) * (2.0 / max(sine, _LEAST_SINE) - 1.0)
        conflict.width, conflict.foe_width = min(width, own.length), min(width, foe.length)
        conflict.before_end = own.length * (1.0 - max(along - 0.5 * conflict.width, 0.0) / _length(shape))
        conflict.foe_position = (
            foe.length * max(foe_along - 0.5 * conflict.foe_width, 0.0) / _length(foe_shape)
        )


@inlined
def _segment(shape: Points, index: int) -> tuple[float, float, float]:
    dx, dy = shape[index + 1, 0] - shape[index, 0], shape[index + 1, 1] - shape[index, 1]
    return dx, dy, max(np.sqrt(dx * dx + dy * dy), 1e-9)


@subroutine
def _length(shape: Points) -> float:
    total = 1e-9
    for index in range(len(shape) - 1):
        total += _segment(shape, index)[2]
    return total


@subroutine
def _last_crossing(shape: Points, other: Points) -> tuple[float, float, float]:
    """The distances along both lines to their last crossing (negative if none), and the sine of its angle."""
    found, along = (-1.0, -1.0, 1.0), 0.0
    for index in range(len(shape) - 1):
        dx, dy, length = _segment(shape, index)
        other_along = 0.0
        for other_index in range(len(other) - 1):
            ex, ey, other_length = _segment(other, other_index)
            cross = dx * ey - dy * ex
            if abs(cross) > 1e-12:
                ox, oy = other[other_index, 0] - shape[index, 0], other[other_index, 1] - shape[index, 1]
                here, there = (ox * ey - oy * ex) / cross, (ox * dy - oy * dx) / cross
                if -1e-9 <= here <= 1.0 + 1e-9 and -1e-9 <= there <= 1.0 + 1e-9:
                    sine = abs(cross) / (length * other_length)
                    found = (
                        along + max(here, 0.0) * length,
                        other_along + max(there, 0.0) * other_length,
                        sine,
                    )
            other_along += other_length
        along += length
    return found


@subroutine
def _run_together(shape: Points, other: Points, apart: float, from_end: bool) -> float:
    """How far from their common start, or end, one line stays within `apart` of the other.

    Distances are measured at its corners, and interpolated between them.
    """
    last, along, before = len(shape) - 1, _length(shape), -1.0
    for count in range(last + 1):
        index = count if from_end else last - count
        length = _segment(shape, index - 1 if from_end else index)[2] if count else 0.0
        distance = np.sqrt(_nearest(other, shape[index, 0], shape[index, 1])[0])
        along -= length
        if distance <= apart:
            return along + (length * (apart - distance) / (before - distance) if count else 0.0)
        before = distance
    return 0.0


@inlined
def _nearest(shape: Points, x: float, y: float) -> tuple[float, float]:
    """The squared distance from a point to a line, and how far along the line it is least."""
    least, nearest, along = np.inf, 0.0, 0.0
    for index in range(len(shape) - 1):
        dx, dy, length = _segment(shape, index)
        ox, oy = x - shape[index, 0], y - shape[index, 1]
        share = min(max((ox * dx + oy * dy) / (length * length), 0.0), 1.0)
        square = (ox - share * dx) ** 2 + (oy - share * dy) ** 2
        if square < least:
            least, nearest = square, along + share * length
        along += length
    return least, nearest


@inlined
def _sine_at_end(shape: Points, along: float, other: Points) -> float:
    """The sine of the angle between one line, `along` it, and the end of another."""
    ex, ey, other_length = _segment(other, len(other) - 2)
    for index in range(len(shape) - 1):
        dx, dy, length = _segment(shape, index)
        along -= length
        if along <= 0.0:
            return abs(dx * ey - dy * ex) / (length * other_length)
    return 1.0

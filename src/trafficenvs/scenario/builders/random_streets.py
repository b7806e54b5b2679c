"""Random street plans: a bent lattice with the awkward parts that real ones have, or a planned grid."""

import math
from collections import Counter
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from trafficenvs.scenario.builders.streets import Streets

Cell = tuple[int, int]  # row and column from 1; beyond the junctions lie the roads' ends

# Metres between junctions, between a junction and a road's end, and from a junction to its pocket's start.
_SHORT, _LONG, _ARM, _POCKET = (35, 80), (90, 450), (60, 400), (25, 80)
_JOINED_WITHIN = 60
_SPEEDS = {1: (8.33, 11.11, 13.89), 2: (11.11, 13.89, 16.67), 3: (13.89, 16.67)}  # by lanes
_LANE_SHARES = (0.4, 0.4, 0.2)
_BLOCKS, _AVENUE_LANES = ((100, 350), (250, 850)), (2, 3, 3, 3, 4)
# The chance of each.
_IS_SHORT, _IS_MISSING, _IS_ONE_WAY, _HAS_POCKET, _HAS_NO_SIGNAL, _IS_JOINED = 0.3, 0.18, 0.12, 0.35, 0.2, 0.6


class _Segment(NamedTuple):
    start: Cell
    end: Cell
    lanes: int
    speed: float
    one_way: bool


def random_streets(rng: np.random.Generator, rows: int, columns: int) -> Streets:
    """Junctions "r1c1" onwards, of which the first always has a signal."""
    points = _points(rng, rows, columns)
    junctions = list(product(range(1, rows + 1), range(1, columns + 1)))
    segments = _segments(rng, rows, columns, set(junctions))
    minor = {cell for segment in segments if segment.lanes == 1 for cell in segment[:2]}
    signals = {
        cell: _name(cell)
        for cell in junctions
        if cell == junctions[0] or cell not in minor or rng.random() >= _HAS_NO_SIGNAL
    }
    alone = set(signals)
    for start, end, *_ in segments:
        is_near = math.dist(points[start], points[end]) < _JOINED_WITHIN
        if is_near and {start, end} <= alone and rng.random() < _IS_JOINED:
            signals[end], alone = signals[start], alone - {start, end}

    streets = Streets()
    for cell in sorted({cell for segment in segments for cell in segment[:2]}):
        streets.add_place(_name(cell), *points[cell], signal=signals.get(cell, False))
    for segment in segments:
        _add_segment(rng, streets, segment, signals)
    return streets


def random_avenues(rng: np.random.Generator, rows: int, columns: int) -> Streets:
    """A planned grid: wide two-way streets that meet at right angles, with a signal at every junction."""
    blocks = _BLOCKS[rng.integers(len(_BLOCKS))]
    down, across = (np.cumsum(rng.uniform(*blocks, count + 2)).tolist() for count in (rows, columns))
    lanes, speed = int(rng.choice(_AVENUE_LANES)), float(rng.choice(_SPEEDS[2]))
    junctions, streets = set(product(range(1, rows + 1), range(1, columns + 1))), Streets()
    for line in _lines(rows, columns):
        for row, column in line:
            streets.add_place(
                _name((row, column)), across[column], -down[row], signal=(row, column) in junctions
            )
    for line in _lines(rows, columns):
        for start, end in pairwise(line):
            streets.add_street(_name(start), _name(end), lanes=lanes, speed=speed)
    return streets


def _lines(rows: int, columns: int) -> list[list[Cell]]:
    """The cells of each street, east-west ones first."""
    lines = [[(row, column) for column in range(columns + 2)] for row in range(1, rows + 1)]
    return lines + [[(row, column) for row in range(rows + 2)] for column in range(1, columns + 1)]


def _name(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def _points(rng: np.random.Generator, rows: int, columns: int) -> dict[Cell, tuple[float, float]]:
    """Each place strays from the lattice by a part of its shortest road, so that roads meet at a slant."""
    down, across = (
        [
            rng.uniform(*_ARM),
            *(rng.uniform(*(_SHORT if rng.random() < _IS_SHORT else _LONG)) for _ in range(count - 1)),
            rng.uniform(*_ARM),
        ]
        for count in (rows, columns)
    )
    points = {}
    for row, column in product(range(rows + 2), range(columns + 2)):
        room = min(*down[max(row - 1, 0) : row + 1], *across[max(column - 1, 0) : column + 1])
        x, y = (0.12 * room * rng.uniform(-1, 1, 2)).tolist()
        points[row, column] = sum(across[:column]) + x, y - sum(down[:row])
    return points


def _segments(rng: np.random.Generator, rows: int, columns: int, junctions: set[Cell]) -> list[_Segment]:
    """Only east-west streets are one-way, and a junction lacks at most one arm: so streams meet at each."""
    segments, missing = [], Counter[Cell]()
    for index, line in enumerate(_lines(rows, columns)):
        lanes = 1 + int(rng.choice(len(_LANE_SHARES), p=_LANE_SHARES))
        speed, one_way = float(rng.choice(_SPEEDS[lanes])), index < rows and rng.random() < _IS_ONE_WAY
        for start, end in pairwise(line if rng.random() < 0.5 else line[::-1]):
            ends = junctions & {start, end}
            has_way_round = len(ends) == 1 or min(rows, columns) > 1
            if has_way_round and not any(missing[cell] for cell in ends) and rng.random() < _IS_MISSING:
                missing.update(ends)
            else:
                segments.append(_Segment(start, end, lanes, speed, one_way))
    return segments


def _add_segment(
    rng: np.random.Generator, streets: Streets, segment: _Segment, signals: dict[Cell, str]
) -> None:
    """A pocket is a short last road with one more lane, which turns left."""
    start, end = _name(segment.start), _name(segment.end)
    points = np.array([streets.positions[start], streets.positions[end]])
    length, places, pockets = math.dist(*points), [start, end], set()
    for side, cell in enumerate(segment[:2]):
        fits = cell in signals and segment.lanes < 3 and length > 2.5 * _POCKET[1]
        if fits and (side or not segment.one_way) and rng.random() < _HAS_POCKET:
            junction, other = (end, start) if side else (start, end)
            share = rng.uniform(*_POCKET) / length
            place, point = f"{junction}_{other}", points[side] + share * (points[1 - side] - points[side])
            streets.add_place(place, *point.tolist())
            places.insert(len(places) - 1, place)
            pockets.add((place, junction))
    for pair in [*pairwise(places), *(() if segment.one_way else pairwise(places[::-1]))]:
        streets.add_street(
            *pair,
            lanes=segment.lanes + (pair in pockets),
            speed=segment.speed,
            priority=segment.lanes,
            one_way=True,
            pocket=pair in pockets,
        )

import numpy as np
import pytest

from trafficenvs.rendering.polylines import Polylines

CORNER, POINT, NORTH = range(3)


@pytest.fixture
def lines():
    return Polylines.of(
        [np.array(line, float) for line in ([[0, 0], [10, 0], [10, 10]], [[5, 5]], [[3, 0], [3, 4]])]
    )


def test_lengths_and_points_along(lines):
    assert lines.lengths.tolist() == [20, 0, 4]
    found = lines.at(np.array([CORNER, CORNER, POINT, NORTH, NORTH]), [15, 99, 1, -1, 1])
    assert found == pytest.approx([10 + 5j, 10 + 10j, 5 + 5j, 3, 3 + 1j])


def test_headings_hold_to_the_ends(lines):
    assert lines.heading(np.array([CORNER, CORNER, NORTH]), [0, np.inf, 0]) == pytest.approx([1, 1j, 1j])


def test_a_shifted_corner_stays_parallel(lines):
    shifted = lines.shifted(np.array([1, 0, -2]))
    assert shifted.points == pytest.approx([1j, 9 + 1j, 9 + 10j, 5 + 5j, 5, 5 + 4j])


def test_trimming_and_selecting(lines):
    trimmed = lines.trimmed(np.array([12, 0, 1]), np.array([3, 0, 1]))[[NORTH, CORNER]]
    assert trimmed.points == pytest.approx([3 + 1j, 3 + 3j, 10 + 2j, 10 + 2j, 10 + 7j])

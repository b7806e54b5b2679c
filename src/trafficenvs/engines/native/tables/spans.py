"""Rows that belong to owners, stored owner by owner."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def spans(owners: NDArray[Any], size: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """The first row and the number of rows of each of `size` owners, once the rows are sorted by owner."""
    counts = np.bincount(owners, minlength=size)
    return np.cumsum(counts) - counts, counts

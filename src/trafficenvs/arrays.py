"""Arrays that kernels trust, or that environments share."""

from typing import TypeVar

import numpy as np

T = TypeVar("T")


def frozen(value: T) -> T:
    """`value`, made read-only if it is a NumPy array."""
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    return value


def freeze(*values: object) -> None:
    """Make the NumPy arrays among `values` read-only."""
    for value in values:
        frozen(value)

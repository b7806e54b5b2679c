"""Protecting the arrays that environments share, and those that kernels trust."""

from typing import TypeVar

import numpy as np

T = TypeVar("T")
_PLAIN = frozenset((str, bytes, int, float, bool))


def read_only(root: T) -> T:
    """`root`, with every array in the attributes, tuples, lists and dicts below it locked."""
    pending: list[object] = [root]
    seen = set()
    while pending:
        item = pending.pop()
        if type(item) in _PLAIN or id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, np.ndarray):
            item.flags.writeable = False
            pending.append(item.base)
        elif isinstance(item, tuple | list):
            pending += item
        else:
            pending += (item if isinstance(item, dict) else getattr(item, "__dict__", {})).values()
    return root

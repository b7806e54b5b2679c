"""Protecting the arrays that every environment on a scenario shares."""

import numpy as np

_PLAIN = frozenset((str, bytes, int, float, bool))


def make_read_only(root: object) -> None:
    """Lock every array in the attributes, tuples, lists and dicts below `root`."""
    pending, seen = [root], set()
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

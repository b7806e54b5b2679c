"""Each episode has one 64-bit seed, and the next episode's seed follows from it."""

import secrets
from collections.abc import Sequence

import numpy as np

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError

_LOW_64_BITS = 2**64 - 1


def checked_seed(seed: object) -> int:
    """The user's seed as a Python integer."""
    return whole_number("A seed", seed)


def is_one_seed(seed: object, worlds: int) -> bool:
    """Whether a batch was given one seed to count up from. Otherwise it must have one for each world."""
    if not isinstance(seed, Sequence | np.ndarray) or not np.iterable(seed):
        return True
    if len(seed) != worlds:
        raise InputError(f"Expected one seed, or one for each of {worlds} worlds; got {len(seed)}.")
    return False


def episode_seed(requested: object, previous: int | None) -> int:
    """The requested seed; failing that the successor of the previous one; failing that a random one."""
    if requested is not None:
        return checked_seed(requested) & _LOW_64_BITS
    if previous is None:
        return secrets.randbits(64)
    # A bijection (offset, then MurmurHash3's finaliser), so the chains of two seeds never merge. It is
    # not the kernels' mixer, because published runs repeat from these very seeds.
    mixed = (previous + 0xD1B54A32D192ED03) & _LOW_64_BITS
    mixed = ((mixed ^ mixed >> 33) * 0xFF51AFD7ED558CCD) & _LOW_64_BITS
    mixed = ((mixed ^ mixed >> 33) * 0xC4CEB9FE1A85EC53) & _LOW_64_BITS
    return mixed ^ mixed >> 33

"""Each world's own random numbers, so that no result depends on the batch or the threads."""

import numpy as np

from trafficenvs.engines.native.layout import Record
from trafficenvs.jit import inlined

# Knuth's MMIX linear congruential generator, of which only the high bits are used.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_LOW_BITS = np.uint64(32)


@inlined
def next_state(state: np.uint64) -> np.uint64:
    return state * _MULTIPLIER + _INCREMENT


@inlined
def fraction(state: np.uint64) -> float:
    return float(np.int64(state >> _LOW_BITS)) * 2.0**-32


@inlined
def uniform(world: Record) -> float:
    """A draw from [0, 1)."""
    world.random = next_state(world.random)
    return fraction(world.random)


@inlined
def normal(world: Record) -> float:
    """A standard normal draw, by Marsaglia's polar method."""
    while True:
        x, y = 2.0 * uniform(world) - 1.0, 2.0 * uniform(world) - 1.0
        square = x * x + y * y
        if 0.0 < square < 1.0:
            return x * np.sqrt(-2.0 * np.log(square) / square)

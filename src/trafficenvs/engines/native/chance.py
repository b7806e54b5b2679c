"""Each world's own random numbers, so that no result depends on the batch or the threads."""

import numpy as np

from trafficenvs.engines.native.layout import Record
from trafficenvs.jit import inlined

# Knuth's MMIX linear congruential generator, of which only the high bits are used.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_LOW_BITS = np.uint64(32)
DRIVER_MODULUS = 2.0**31 - 1.0


@inlined
def uniform(world: Record) -> float:
    """A draw from [0, 1)."""
    world.random = world.random * _MULTIPLIER + _INCREMENT
    return float(np.int64(world.random >> _LOW_BITS)) * 2.0**-32


@inlined
def driver_seed(world: Record) -> float:
    """The first state of one driver's own stream."""
    return 1.0 + np.floor(uniform(world) * (DRIVER_MODULUS - 1.0))


@inlined
def next_driver_state(state: float) -> float:
    """Park and Miller's generator, 48271 x mod (2³¹ - 1). It is exact in doubles, which vectorise."""
    product = 48271.0 * state
    return product - np.floor(product * (1.0 / DRIVER_MODULUS)) * DRIVER_MODULUS


@inlined
def normal(world: Record) -> float:
    """A standard normal draw, by Marsaglia's polar method."""
    while True:
        x, y = 2.0 * uniform(world) - 1.0, 2.0 * uniform(world) - 1.0
        square = x * x + y * y
        if 0.0 < square < 1.0:
            return x * np.sqrt(-2.0 * np.log(square) / square)

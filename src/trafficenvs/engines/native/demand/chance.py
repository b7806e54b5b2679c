"""Each world's own random numbers, so that no result depends on the batch or the threads."""

import numpy as np

from trafficenvs.engines.native.records import World
from trafficenvs.jit import inlined
from trafficenvs.jit.mixing import STRIDE, uniform


@inlined
def draw(world: World) -> float:
    """The next number of the world's stream, in [0, 1)."""
    counter = np.uint64(world.random) + STRIDE
    world.random = int(counter)
    return uniform(counter)


@inlined
def draw_normal(world: World) -> float:
    """A standard normal number, by Box and Muller's sqrt(-2 ln U) cos(2 pi V)."""
    return np.sqrt(-2.0 * np.log(1.0 - draw(world))) * np.cos(2.0 * np.pi * draw(world))

"""The one random-number mixer of the kernels: SplitMix64, whose streams are plain counters."""

import numpy as np

from trafficenvs.jit.decorators import inlined

STRIDE = np.uint64(0x9E3779B97F4A7C15)


@inlined
def scramble(bits: np.uint64) -> np.uint64:
    """SplitMix64's output function; a stream is a counter that grows by `STRIDE`."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined
def stream(seed: np.uint64, index: int) -> np.uint64:
    """The first counter of a seed's stream number `index`."""
    return scramble(scramble(seed) + np.uint64(index + 1) * STRIDE)


@inlined
def uniform(counter: np.uint64) -> float:
    """In [0, 1)."""
    return float(scramble(counter) >> np.uint64(11)) * 2.0**-53

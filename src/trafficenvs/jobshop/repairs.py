"""When machines were broken. Failures depend on the seed alone, so they are drawn again and never stored."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import kernel
from trafficenvs.jit.mixing import STRIDE
from trafficenvs.jobshop.draws import exponential, machine_stream


def repairs_since(shops: Any, world: int, machine: int, first: float) -> NDArray[np.float64]:
    """`[repair, (start, end)]` of those that end after `first`. One that is under way ends now."""
    if not shops.settings["uptime"]:
        return np.zeros((0, 2))
    spans = np.zeros((_draw_again(shops, world, machine, first, np.zeros((0, 2))), 2))
    _draw_again(shops, world, machine, first, spans)
    return spans


@kernel
def _draw_again(shops: Any, world: int, machine: int, first: float, spans: NDArray[np.float64]) -> int:
    """Fill `spans` as far as they go, and return how many there are."""
    settings, state, count = shops[world].settings, shops[world].state, 0
    random = machine_stream(state.seed, machine)
    start = exponential(random, settings.uptime)
    while start <= state.now:
        end = start + exponential(random + STRIDE, settings.downtime)
        if end > first:
            if count < len(spans):
                spans[count, 0], spans[count, 1] = start, min(end, state.now)
            count += 1
        random += STRIDE + STRIDE
        start = end + exponential(random, settings.uptime)
    return count

"""Random jobs and breakdowns. Each has its own stream, so no policy can change what a seed gives."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jobshop.records import ASCENDING_ORDER, INTEGER, LISTED_ROUTES, UNIFORM

STRIDE = np.uint64(0x9E3779B97F4A7C15)


@inlined
def scramble(bits: np.uint64) -> np.uint64:
    """SplitMix64's output function; a stream is a counter that grows by `STRIDE`."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined
def stream(seed: np.uint64, index: int) -> np.uint64:
    return scramble(scramble(seed) + np.uint64(index + 1) * STRIDE)


@inlined
def uniform(counter: np.uint64) -> float:
    """In [0, 1)."""
    return float(scramble(counter) >> np.uint64(11)) * 2.0**-53


@inlined
def exponential(counter: np.uint64, mean: float) -> float:
    return -mean * np.log(1.0 - uniform(counter))


@inlined
def _next_uniform(state: Any) -> float:
    state.job_random += STRIDE
    return uniform(state.job_random)


@inlined
def _next_below(state: Any, count: int) -> int:
    return min(int(_next_uniform(state) * count), count - 1)


@subroutine
def draw_operations(shop: Any, first: int) -> int:
    """Write a new job's operations from index `first`, and return how many it has."""
    settings, state, operations = shop.settings, shop.state, shop.drawn_operations
    steps = _draw_route(shop, first)
    spread = settings.longest - settings.shortest
    work = 0.0
    for index in range(first + steps - 1, first - 1, -1):
        if settings.distribution == INTEGER:
            duration = settings.shortest + _next_below(state, int(spread) + 1)
        elif settings.distribution == UNIFORM:
            duration = settings.shortest + _next_uniform(state) * spread
        else:
            duration = -settings.mean_duration * np.log(1.0 - _next_uniform(state))
        work += duration
        operations[index].duration = duration
        operations[index].work = work
    return steps


@subroutine
def _draw_route(shop: Any, first: int) -> int:
    settings, state, operations, order = shop.settings, shop.state, shop.drawn_operations, shop.shuffled
    if settings.routing == LISTED_ROUTES:
        route = _next_below(state, len(shop.route_starts) - 1)
        start = shop.route_starts[route]
        steps = shop.route_starts[route + 1] - start
        for step in range(steps):
            operations[first + step].machine = shop.listed_operations[start + step].machine
        return steps
    fewest = settings.fewest_operations
    steps = fewest + _next_below(state, settings.most_operations - fewest + 1)
    if settings.routing == ASCENDING_ORDER:
        step = 0
        for machine in range(len(order)):
            if _next_below(state, len(order) - machine) < steps - step:
                operations[first + step].machine = machine
                step += 1
        return steps
    for step in range(steps):
        other = step + _next_below(state, len(order) - step)
        order[step], order[other] = order[other], order[step]
        operations[first + step].machine = order[step]
    return steps

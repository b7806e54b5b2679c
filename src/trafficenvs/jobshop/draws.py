"""Random jobs and breakdowns. Each has its own stream, so no policy can change what a seed gives."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE, uniform
from trafficenvs.jobshop.records import ASCENDING_ORDER, INTEGER, LISTED_ROUTES, UNIFORM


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

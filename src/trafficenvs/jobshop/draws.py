"""Random jobs and breakdowns. Each has its own stream, so no policy can change what a seed gives."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.mixing import STRIDE, stream, uniform
from trafficenvs.jobshop.limits import MOST_MACHINES
from trafficenvs.jobshop.records import ASCENDING_ORDER, INTEGER, LISTED_ROUTES, UNIFORM

ARRIVAL_STREAM, JOB_STREAM, _FIRST_MACHINE_STREAM = range(3)
TRAIT_STREAM, LISTING_STREAM = (_FIRST_MACHINE_STREAM + MOST_MACHINES + index for index in range(2))


@inlined
def machine_stream(seed: np.uint64, machine: int) -> np.uint64:
    return stream(seed, _FIRST_MACHINE_STREAM + machine)


@inlined
def exponential(counter: np.uint64, mean: float) -> float:
    return -mean * np.log(1.0 - uniform(counter))


@inlined
def below(counter: np.uint64, count: int) -> int:
    return min(int(uniform(counter) * count), count - 1)


@inlined
def _next_below(state: Any, count: int) -> int:
    state.job_random += STRIDE
    return below(state.job_random, count)


@inlined
def _next_trait(state: Any) -> np.uint64:
    state.trait_random += STRIDE
    return state.trait_random


@inlined
def _duration(settings: Any, counter: np.uint64) -> float:
    spread = settings.longest - settings.shortest
    if settings.distribution == INTEGER:
        return settings.shortest + below(counter, int(spread) + 1)
    if settings.distribution == UNIFORM:
        return settings.shortest + uniform(counter) * spread
    return exponential(counter, (settings.shortest + settings.longest) / 2)


@subroutine
def draw_job(shop: Any, job: Any) -> None:
    """Write a new job's weight, its number of steps, and its operations from `job.first` on."""
    settings, state = shop.settings, shop.state
    job.steps, job.weight, family, work = _draw_route(shop, job.first), 1.0, 0, 0.0
    if settings.has_traits:
        job.weight = shop.weights[below(_next_trait(state), len(shop.weights))]
        family = below(_next_trait(state), settings.families)
    for operation in range(job.first + job.steps - 1, job.first - 1, -1):
        fastest = shop.drawn_operations[operation * settings.width]
        state.job_random += STRIDE
        fastest.duration, fastest.count, fastest.family = _duration(settings, state.job_random), 1, family
        if settings.width > 1:
            _draw_alternatives(shop, operation * settings.width)
        work += fastest.duration
        fastest.work = work


@subroutine
def _draw_alternatives(shop: Any, first: int) -> None:
    """Add other machines, each with a time of its own, to the one at `first`, and keep the fastest first."""
    settings, state, drawn = shop.settings, shop.state, shop.drawn_operations
    fewest = settings.fewest_alternatives
    count = drawn[first].count = fewest + below(_next_trait(state), settings.width - fewest + 1)
    for end in range(first + 1, first + count):
        machine, taken = 0, True
        while taken:
            machine, taken = below(_next_trait(state), state.machines), False
            for other in range(first, end):
                taken |= drawn[other].machine == machine
        duration, place = _duration(settings, _next_trait(state)), end
        while place > first and drawn[place - 1].duration > duration:
            drawn[place].machine, drawn[place].duration = drawn[place - 1].machine, drawn[place - 1].duration
            place -= 1
        drawn[place].machine, drawn[place].duration = machine, duration


@subroutine
def _draw_route(shop: Any, first: int) -> int:
    settings, state, operations, order = shop.settings, shop.state, shop.drawn_operations, shop.shuffled
    if settings.routing == LISTED_ROUTES:
        route = _next_below(state, len(shop.route_starts) - 1)
        start = shop.route_starts[route]
        steps = shop.route_starts[route + 1] - start
        for step in range(steps):
            operations[(first + step) * settings.width].machine = shop.route_machines[start + step]
        return steps
    fewest = settings.fewest_operations
    steps = fewest + _next_below(state, settings.most_operations - fewest + 1)
    if settings.routing == ASCENDING_ORDER:
        step = 0
        for machine in range(len(order)):
            if _next_below(state, len(order) - machine) < steps - step:
                operations[(first + step) * settings.width].machine = machine
                step += 1
        return steps
    for step in range(steps):
        other = step + _next_below(state, len(order) - step)
        order[step], order[other] = order[other], order[step]
        operations[(first + step) * settings.width].machine = order[step]
    return steps

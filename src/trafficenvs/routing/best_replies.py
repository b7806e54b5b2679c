"""Kernels that time routes on a table of delays, and find the best.

Routes are `[(road, action), agent, leg]`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import allocating_kernel, kernel
from trafficenvs.routing.search import delay_at, search


@allocating_kernel
def best_routes(
    fleet: Any, agents: NDArray[Any], delays: NDArray[Any], starts: NDArray[Any], seconds: NDArray[Any]
) -> NDArray[np.int32]:
    """Each agent's fastest route, padded with -1. It fills in their `seconds`."""
    world, routes = fleet[0], np.full((2, len(agents), 1), -1, np.int32)
    for row in range(len(agents)):
        origin, destination, layer = (
            agents[row].origin,
            agents[row].destination,
            world.drivers[agents[row].type].layer,
        )
        seconds[row] = search(world, layer, 0, origin, destination, False, delays, starts[row])
        road, legs = destination, 1
        while road != origin:
            road, legs = world.labels[road].previous, legs + 1
        if legs > routes.shape[2]:
            routes = _lengthened(routes, legs + legs // 4)
        road, action = destination, -1
        for leg in range(legs - 1, -1, -1):
            routes[0, row, leg], routes[1, row, leg] = road, action
            road, action = world.labels[road].previous, world.labels[road].action
    return routes


@allocating_kernel
def _lengthened(routes: NDArray[np.int32], legs: int) -> NDArray[np.int32]:
    longer = np.full((2, routes.shape[1], legs), -1, np.int32)
    for part, agent, leg in np.ndindex(routes.shape):
        longer[part, agent, leg] = routes[part, agent, leg]
    return longer


@kernel
def route_seconds(
    fleet: Any,
    agents: NDArray[Any],
    routes: NDArray[Any],
    delays: NDArray[Any],
    starts: NDArray[Any],
    seconds: NDArray[Any],
) -> None:
    """Add to `seconds` each route's time from the end of its first road."""
    for row in range(len(agents)):
        layer = fleet.drivers[agents[row].type].layer
        for leg in range(routes.shape[2]):
            road, action = routes[0, row, leg], routes[1, row, leg]
            if action >= 0:
                delay = delay_at(delays, starts[row] + seconds[row], road, action)
                seconds[row] = seconds[row] + fleet.turn_seconds[layer, road, action] + delay

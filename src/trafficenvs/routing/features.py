"""Kernels that describe an agent's next junction."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import kernel, subroutine
from trafficenvs.routing.planning import exit_road, seconds_by
from trafficenvs.routing.tracking import MEMORY_SECONDS

LONGEST_MINUTES = 240.0
# For each exit, with its upper bound. All are zero for a masked exit.
FEATURES = {
    "legal": 1.0,
    "minutes_to_destination": LONGEST_MINUTES,
    "detour_minutes": LONGEST_MINUTES,
    "load": 1.0,
    "free_flow_minutes": LONGEST_MINUTES,
    "recent_minutes": LONGEST_MINUTES,
}
LEGAL, TO_DESTINATION, DETOUR, LOAD, FREE_FLOW, RECENT = range(len(FEATURES))
AT_ROAD, AT_JUNCTION, DESTINATION, LAYER = range(4)


@kernel
def describe(
    fleet: Any,
    worlds: NDArray[Any],
    agents: NDArray[Any],
    places: NDArray[Any],
    features: NDArray[Any],
    masks: NDArray[Any],
) -> None:
    """Fill zeroed `places [row, 4]`, `features [row, exit, feature]` and `masks [row, exit]`."""
    for row in range(len(agents)):
        world = fleet[worlds[row]]
        agent = world.agents[agents[row]]
        road, layer = world.legs[agent.start + agent.frontier].road, world.drivers[agent.type].layer
        places[row, AT_ROAD], places[row, AT_JUNCTION] = road, world.roads[road].junction
        places[row, DESTINATION], places[row, LAYER] = agent.destination, layer
        least = np.inf
        for action in range(masks.shape[1]):
            seconds = seconds_by(world, layer, road, action, agent.destination)
            if seconds < np.inf:
                _describe_road(world, exit_road(world, road, action), features[row, action])
                features[row, action, TO_DESTINATION] = seconds
                masks[row, action] = agent.deciding
                least = min(least, seconds)
        for values in features[row]:
            if values[LEGAL]:
                values[DETOUR] = _minutes(values[TO_DESTINATION] - least)
                values[TO_DESTINATION] = _minutes(values[TO_DESTINATION])
        if not agent.deciding:
            masks[row, 0] = 1


@subroutine
def _describe_road(world: Any, road: int, values: NDArray[Any]) -> None:
    facts, use = world.roads[road], world.use[road]
    values[LEGAL] = 1
    values[LOAD] = min(use.vehicles / facts.capacity, 1) if use.seen == world.counts.looked else 0
    values[FREE_FLOW] = _minutes(facts.length / facts.speed)
    values[RECENT] = _minutes(_recent_seconds(world, road))


@subroutine
def _minutes(seconds: float) -> float:
    return min(seconds / 60, LONGEST_MINUTES)


@subroutine
def _recent_seconds(world: Any, road: int) -> float:
    """Length × time spent / distance driven (Edie), counting one extra vehicle at the speed limit."""
    facts, use = world.roads[road], world.use[road]
    fade = math.exp((use.seen - world.counts.looked) / MEMORY_SECONDS)
    return (
        facts.length * (fade * use.seconds + facts.length / facts.speed) / (fade * use.metres + facts.length)
    )


@kernel
def recent_times(fleet: Any, index: int, seconds: NDArray[Any]) -> None:
    """Fill in every road's recent travel time in one world."""
    for road in range(len(seconds)):
        seconds[road] = _recent_seconds(fleet[index], road)

"""Kernels that describe an agent's next junction, and the traffic on every road."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel
from trafficenvs.routing.planning import seconds_by
from trafficenvs.routing.search import exit_road
from trafficenvs.routing.tracking import recent_seconds

MOST_ANNOUNCED = 1000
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
# For each road of the graph, with its upper bound.
ROAD_FEATURES = {
    "load": 1.0,
    "halted": 1.0,
    "speed": 1.0,
    "free_flow_minutes": LONGEST_MINUTES,
    "recent_minutes": LONGEST_MINUTES,
    "announced": MOST_ANNOUNCED,
    "closed": 1.0,
}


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
        least, exits = np.inf, 0
        for action in range(masks.shape[1]):
            seconds = seconds_by(world, agent, road, action)
            if seconds < np.inf:
                _describe_road(world, exit_road(world, road, action), features[row, action])
                features[row, action, TO_DESTINATION] = seconds
                masks[row, action] = agent.deciding
                least, exits = min(least, seconds), action + 1
        for action in range(exits):
            values = features[row, action]
            if values[LEGAL]:
                values[DETOUR] = _minutes(values[TO_DESTINATION] - least)
                values[TO_DESTINATION] = _minutes(values[TO_DESTINATION])
        if not agent.deciding:
            masks[row, 0] = 1


@inlined
def _describe_road(world: Any, road: int, values: NDArray[Any]) -> None:
    values[LEGAL], values[LOAD] = 1, _share_of_capacity(world, road, world.use[road].vehicles)
    values[FREE_FLOW], values[RECENT] = _travel_minutes(world, road)


@kernel
def describe_roads(fleet: Any, announced: NDArray[Any], features: NDArray[Any]) -> None:
    """Fill `[world, road, feature]`, in the order of ROAD_FEATURES."""
    for index in range(len(features)):
        world = fleet[index]
        for road in range(len(world.roads)):
            use, values = world.use[road], features[index, road]
            occupied = use.seen == world.counts.looked and use.vehicles > 0
            values[0] = _share_of_capacity(world, road, use.vehicles)
            values[1] = _share_of_capacity(world, road, use.halted)
            values[2] = min(use.speeds / use.vehicles / world.roads[road].speed, 1) if occupied else 1
            values[3], values[4] = _travel_minutes(world, road)
            values[5] = min(announced[index, road], MOST_ANNOUNCED)
            values[6] = len(world.closed) > 0 and world.closed[road]


@inlined
def _share_of_capacity(world: Any, road: int, vehicles: float) -> float:
    return min(vehicles / world.roads[road].capacity, 1) if world.use[road].seen == world.counts.looked else 0


@inlined
def _travel_minutes(world: Any, road: int) -> tuple[float, float]:
    """At free flow, and of late."""
    facts = world.roads[road]
    return _minutes(facts.length / facts.speed), _minutes(recent_seconds(world, road))


@inlined
def _minutes(seconds: float) -> float:
    return min(seconds / 60, LONGEST_MINUTES)


@kernel
def recent_times(fleet: Any, index: int, seconds: NDArray[Any]) -> None:
    """Fill in every road's recent travel time in one world."""
    for road in range(len(seconds)):
        seconds[road] = recent_seconds(fleet[index], road)

"""A* over the roads. The free-flow times are its bound, so it strays only as far as delays make it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine
from trafficenvs.jit.heap import pop, push
from trafficenvs.routing.distances import seconds_between
from trafficenvs.routing.state import HEAP, LABEL
from trafficenvs.routing.tracking import recent_seconds

PERIOD = 120.0  # seconds; a table of delays has a row for each
# Of a grid's many equal ways, follow one: rounding in the bounds would have the search try them all.
_HASTE = 1 + 1e-6
_MOST_BOUNDS = 2**23  # remembered between searches: 32 MB
_FAR = 240.0  # seconds; a search for a nearer goal meets too few roads to gain by that


def workspace(layers: int, roads: int, exits: int) -> dict[str, NDArray[Any]]:
    """The arrays that searches write to, which all worlds share. A goal is a layer and a destination."""
    slots = max(min(_MOST_BOUNDS // roads, layers * roads), 1)
    return {
        "labels": np.zeros(roads, LABEL),
        "heap": np.zeros(roads * exits, HEAP),
        "tallies": np.zeros(3, np.int64),  # of searches, goals that took a slot, and moments
        "bounds": np.zeros((slots, roads), np.float32),
        "slot_of_goal": np.zeros(layers * roads, np.int64),
        "goal_of_slot": np.full(slots, -1, np.int64),
        "no_delays": np.zeros((0, 0, 0), np.float32),
    }


@inlined
def exit_road(world: Any, road: int, action: int) -> int:
    return world.exits[world.roads[road].junction, action]


@inlined
def free_flow_seconds(world: Any, layer: int, road: int, destination: int) -> float:
    """From the end of one road to the end of the other. Small networks have a table of all pairs."""
    if len(world.ways):
        return world.ways[layer, destination, road].seconds
    return seconds_between(world, layer, road, destination)


@subroutine
def search(
    world: Any,
    layer: int,
    avoiding: int,
    origin: int,
    destination: int,
    recent: bool,
    delays: NDArray[Any],
    start: float,
) -> float:
    """The least seconds from the end of one road to the end of another, or inf. `labels` then hold the way.

    To the free-flow times it adds each road's `recent` delay if asked, and any `delays [period, road,
    action]` as they are when a vehicle that sets out at `start` meets them. It takes no turn that is
    barred to the class bit in `avoiding`.
    """
    labels, heap, here, size = world.labels, world.heap, origin, 0
    stamp = world.tallies[0] = world.tallies[0] + 1
    labels[origin].search, labels[origin].seconds = stamp, 0.0
    far = not len(world.ways) and seconds_between(world, layer, origin, destination) > _FAR
    bounds = world.bounds[_slot_for(world, layer * len(labels) + destination) if far else 0]
    while here != destination:
        labels[here].settled = True
        spent = labels[here].seconds
        for action in range(world.exits.shape[1]):
            turn = world.turn_seconds[layer, here, action]
            if turn == np.inf or (avoiding and world.barred[here, action] & avoiding):
                continue
            road = exit_road(world, here, action)
            label = labels[road]
            if label.search != stamp:
                label.search, label.seconds, label.settled = stamp, np.inf, False
                if far and bounds[road] < 0:
                    bounds[road] = seconds_between(world, layer, road, destination)
                label.bound = _HASTE * (
                    bounds[road] if far else free_flow_seconds(world, layer, road, destination)
                )
                if recent and label.moment != world.tallies[2]:
                    label.moment, label.delay = world.tallies[2], recent_delay(world, road)
            seconds = spent + turn + recent * label.delay + delay_at(delays, start + spent, here, action)
            if seconds < label.seconds and not label.settled and label.bound < np.inf:
                label.seconds, label.previous, label.action = seconds, here, action
                size = push(heap, size, seconds + label.bound, road)
        while size and labels[heap[0].edge].settled:
            size = pop(heap, size)
        if not size:
            return np.inf
        here = heap[0].edge
        size = pop(heap, size)
    return labels[destination].seconds


@inlined
def search_for(world: Any, agent: Any, origin: int, avoids: bool, recent: bool) -> float:
    """`search` to an agent's destination, round the closures if it `avoids` them."""
    driver = world.drivers[agent.type]
    avoiding = driver.class_bit if avoids else 0
    return search(world, driver.layer, avoiding, origin, agent.destination, recent, world.no_delays, 0.0)


@inlined
def _slot_for(world: Any, goal: int) -> int:
    """The row of `bounds` with each road's free-flow time to a goal, negative until a search needs it."""
    slot = world.slot_of_goal[goal]
    if world.goal_of_slot[slot] != goal:
        slot = world.slot_of_goal[goal] = world.tallies[1] % len(world.bounds)
        world.goal_of_slot[slot] = goal
        world.tallies[1] += 1
        for road in range(world.bounds.shape[1]):
            world.bounds[slot, road] = -1
    return slot


@inlined
def delay_at(delays: NDArray[Any], time: float, road: int, action: int) -> float:
    return delays[min(int(time / PERIOD), len(delays) - 1), road, action] if len(delays) else 0.0


@inlined
def recent_delay(world: Any, road: int) -> float:
    if world.use[road].seconds == 0:
        return 0.0
    return max(recent_seconds(world, road) - world.roads[road].length / world.roads[road].speed, 0.0)


@kernel
def fastest_exits(fleet: Any, worlds: NDArray[Any], agents: NDArray[Any], actions: NDArray[Any]) -> None:
    """Write each deciding agent's first action on the way that is fastest at the recent travel times."""
    for row in range(len(agents)):
        world = fleet[worlds[row]]
        agent = world.agents[agents[row]]
        world.tallies[2] += row == 0 or worlds[row] != worlds[row - 1]
        if not agent.deciding:
            continue
        origin, road = world.legs[agent.start + agent.frontier].road, agent.destination
        if search_for(world, agent, origin, agent.avoids, True) < np.inf:
            while world.labels[road].previous != origin:
                road = world.labels[road].previous
            actions[row] = world.labels[road].action

"""Kernels that turn choices into whole routes, and say who must choose now."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine
from trafficenvs.routing.distances import seconds_between
from trafficenvs.routing.search import exit_road, free_flow_seconds, search_for

SPARE_DECISIONS = 20  # the default limit is this many more than the roads of the shortest path
LANE_CHANGE_SECONDS = 3.0
UNREACHABLE, NO_CHOICE, HAS_CHOICE = range(3)


@inlined
def seconds_by(world: Any, agent: Any, road: int, action: int) -> float:
    """Free-flow time from the end of `road` to the destination by one exit; inf if that exit is masked."""
    driver = world.drivers[agent.type]
    seconds = _usual_seconds_by(world, driver.layer, road, action, agent.destination)
    if not agent.avoids or seconds == np.inf:
        return seconds
    if world.barred[road, action] & driver.class_bit:
        return np.inf
    onward = search_for(world, agent, exit_road(world, road, action), True, False)
    return world.turn_seconds[driver.layer, road, action] + onward


@inlined
def _usual_seconds_by(world: Any, layer: int, road: int, action: int, destination: int) -> float:
    """The same while nothing is closed."""
    turn = world.turn_seconds[layer, road, action]
    if turn == np.inf or road == destination:
        return np.inf
    return turn + free_flow_seconds(world, layer, exit_road(world, road, action), destination)


@inlined
def _best_exit(world: Any, layer: int, road: int, destination: int) -> tuple[int, int]:
    """The next road of the shortest path, and how many exits are legal."""
    if len(world.ways):
        way = world.ways[layer, destination, road]
        return np.int64(way.next_road), np.int64(way.legal_exits)  # type: ignore[return-value]
    return _compare_exits(world, layer, road, destination)


@subroutine
def _compare_exits(world: Any, layer: int, road: int, destination: int) -> tuple[int, int]:
    best, least, legal = -1, np.inf, 0
    for action in range(world.exits.shape[1]):
        seconds = _usual_seconds_by(world, layer, road, action, destination)
        legal += seconds < np.inf
        if seconds < least:
            best, least = exit_road(world, road, action), seconds
    return best, legal


@kernel
def tabulate_ways(roads: Any) -> None:
    """Fill `ways [layer, destination, road]` from the index of times, so that both give the same answers."""
    for layer in range(len(roads.ways)):
        for destination in range(len(roads.roads)):
            ways = roads.ways[layer, destination]
            for road in range(len(ways)):
                ways[road].seconds = seconds_between(roads, layer, road, destination)
            for road in range(len(ways)):
                ways[road].next_road, ways[road].legal_exits = _compare_exits(roads, layer, road, destination)


@kernel
def classify(fleet: Any, types: NDArray[Any], ends: NDArray[Any], kinds: NDArray[np.int8]) -> None:
    """Say of each trip, given as `[trip, (origin, destination)]`, whether it meets a real choice."""
    for trip in range(len(types)):
        road, destination, legal = ends[trip, 0], ends[trip, 1], 1
        while road != destination and legal == 1:
            road, legal = _best_exit(fleet, fleet.drivers[types[trip]].layer, road, destination)
        kinds[trip] = UNREACHABLE if legal == 0 else NO_CHOICE if legal == 1 else HAS_CHOICE


@kernel
def choose(fleet: Any, worlds: NDArray[Any], agents: NDArray[Any], actions: NDArray[Any]) -> None:
    """Commit deciding agents to their next road. A masked action takes the shortest path's."""
    for row in range(len(agents)):
        world = fleet[worlds[row]]
        agent = world.agents[agents[row]]
        if not agent.deciding:
            continue
        road = world.legs[agent.start + agent.frontier].road
        agent.frontier += 1
        leg = world.legs[agent.start + agent.frontier]
        leg.chosen = True
        action = actions[row]
        if action >= 0 and seconds_by(world, agent, road, action) < np.inf:
            wanted = exit_road(world, road, action)
            if wanted != leg.road:
                leg.road, agent.length, agent.needs_route = wanted, agent.frontier + 1, True
        agent.decisions_left -= 1
        agent.needs_frontier = True


@kernel
def plan(fleet: Any, worlds: NDArray[Any], after_choices: bool) -> bool:
    """Complete the live agents' routes and list who decides. If False, lengthen `legs` and call again.

    Nothing has changed `after_choices` but for those who were asked.
    """
    for index in worlds:
        world, asked = fleet[index], 0
        agents = world.asked[: world.counts.deciding] if after_choices else world.live[: world.counts.live]
        for number in agents:
            if world.agents[number].needs_route and not _complete_route(world, number):
                return False
        for number in agents:
            agent = world.agents[number]
            if agent.needs_frontier:
                _pass_forced_roads(world, agent)
            if agent.needs_notice:
                agent.deciding_from, agent.needs_notice = _deciding_from(world, agent), False
            agent.deciding = (agent.left == np.inf) & (agent.position >= agent.deciding_from)
            world.asked[asked] = number
            asked += agent.deciding
        world.counts.deciding = asked
    return True


@subroutine
def _complete_route(world: Any, number: int) -> bool:
    """Add the shortest way from the route's last road, in a larger place if need be."""
    agent = world.agents[number]
    layer, path, added = world.drivers[agent.type].layer, world.path, 0
    if agent.length == 0:
        road = path[0] = agent.origin
        added = 1
        agent.avoids = world.counts.closures > 0 and search_for(world, agent, road, True, False) < np.inf
    else:
        road = world.legs[agent.start + agent.length - 1].road
    if agent.avoids:
        added, road = _add_open_way(world, agent, road, added), agent.destination
    while road != agent.destination and added < len(path):
        road = path[added] = _best_exit(world, layer, road, agent.destination)[0]
        added += 1
    if agent.length + added > agent.room:
        room, start = 2 * agent.length + added, world.counts.legs
        if start + room > len(world.legs):
            return False
        for index in range(agent.length):
            world.legs[start + index] = world.legs[agent.start + index]
        agent.start, agent.room = start, room
        world.counts.legs += room
    for index in range(added):
        leg = world.legs[agent.start + agent.length + index]
        leg.road, leg.chosen, leg.entered = path[index], False, np.inf
    agent.length += added
    if agent.decisions_left < 0:
        agent.decisions_left = agent.length + SPARE_DECISIONS
    if not agent.needs_order:
        world.rerouted[world.counts.rerouted] = number
        world.counts.rerouted += 1
    agent.needs_route, agent.needs_order = False, True
    return True


@inlined
def _add_open_way(world: Any, agent: Any, origin: int, used: int) -> int:
    """Write the roads after `origin` to `path`, behind the `used` ones. Returns the new length."""
    search_for(world, agent, origin, True, False)
    road, length = agent.destination, used
    while road != origin:
        road, length = world.labels[road].previous, length + 1
    road = agent.destination
    for index in range(length - 1, used - 1, -1):
        world.path[index], road = road, world.labels[road].previous
    return length


@inlined
def _legal_exits(world: Any, agent: Any, road: int) -> int:
    legal = _best_exit(world, world.drivers[agent.type].layer, road, agent.destination)[1]
    if agent.avoids and legal > 1:
        legal = 0
        for action in range(world.exits.shape[1]):
            legal += seconds_by(world, agent, road, action) < np.inf
    return legal


@subroutine
def _pass_forced_roads(world: Any, agent: Any) -> None:
    if agent.decisions_left == 0:
        agent.frontier = agent.length - 1
    while agent.frontier < agent.length - 1:
        road = world.legs[agent.start + agent.frontier].road
        if _legal_exits(world, agent, road) > 1:
            break
        agent.frontier += 1
    agent.needs_frontier, agent.needs_observation, agent.needs_notice = False, True, True


@inlined
def _deciding_from(world: Any, agent: Any) -> float:
    """Where on its road it is, at top speed v, `interval + step + v / 2 decel + lane changes` from the line.

    By the next look it might be too close to change lanes and brake. NaN if that place is on a later road.
    """
    if agent.frontier == agent.length - 1:
        return np.nan
    driver, rules = world.drivers[agent.type], world.rules[0]
    last = world.roads[world.legs[agent.start + agent.frontier].road]
    notice = rules.interval + rules.step_length + LANE_CHANGE_SECONDS * (last.lanes - 1)
    notice += _top_speed(driver, last) / (2 * driver.decel)
    for leg in world.legs[agent.start + agent.current + 1 : agent.start + agent.frontier + 1]:
        notice -= world.roads[leg.road].length / _top_speed(driver, world.roads[leg.road])
    road = world.roads[world.legs[agent.start + agent.current].road]
    return road.length - notice * _top_speed(driver, road) if notice >= 0 else np.nan


@inlined
def _top_speed(driver: Any, road: Any) -> float:
    return min(road.speed * driver.top_factor, driver.max_speed)


@kernel
def size_orders(fleet: Any, worlds: NDArray[Any]) -> tuple[int, int]:
    """How many routes have changed, and how many roads they hold."""
    count = length = 0
    for index in worlds:
        world = fleet[index]
        count += world.counts.rerouted
        for number in world.rerouted[: world.counts.rerouted]:
            length += world.agents[number].length
    return count, length


@kernel
def write_orders(fleet: Any, worlds: NDArray[Any], orders: NDArray[Any], edges: NDArray[Any]) -> None:
    """Fill GUIDANCE rows for the changed routes."""
    count = used = 0
    for index in worlds:
        world = fleet[index]
        for number in world.rerouted[: world.counts.rerouted]:
            agent, order = world.agents[number], orders[count]
            order.world, order.trip = index, agent.trip
            order.first_edge, order.edge_count = used, agent.length
            for leg in world.legs[agent.start : agent.start + agent.length]:
                edges[used] = world.roads[leg.road].edge
                used += 1
            agent.needs_order = False
            count += 1
        world.counts.rerouted = 0

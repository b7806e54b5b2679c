"""Kernels that follow guided vehicles through what the engine reports."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import allocating_kernel, inlined, kernel, subroutine

MEMORY_SECONDS = 120.0  # after this long, a look at a road counts 1/e as much


@kernel
def follow(fleet: Any, io: Any, worlds: NDArray[Any]) -> None:
    """Take in the last advance: the roads that agents entered, and who left."""
    for index in worlds:
        world, seen = fleet[index], io[index]
        for event in seen.events[: seen.event_count]:
            number = world.agent_of_trip[event.trip]
            if number >= 0:
                _enter(world, world.agents[number], event.route_index, event.time)
        for number in world.live[: world.counts.live]:
            agent = world.agents[number]
            agent.left = seen.trips[agent.trip].left
            if agent.left < np.inf and not seen.trips[agent.trip].discarded:
                _enter(world, agent, agent.length - 1, agent.left)  # a short last road is crossed in one step
            agent.deciding = False


@subroutine
def _enter(world: Any, agent: Any, route_index: int, time: float) -> None:
    for leg in world.legs[agent.start + agent.current : agent.start + min(route_index + 1, agent.length)]:
        leg.entered = min(leg.entered, time)
    if agent.current < route_index < agent.length:
        agent.current, agent.position = route_index, 0
        _commit(agent, route_index)


@inlined
def _commit(agent: Any, route_index: int) -> None:
    """A teleported vehicle may pass a junction unasked. It has then taken the shortest path's road."""
    if agent.frontier < route_index < agent.length:
        agent.frontier, agent.needs_frontier = route_index, True


@kernel
def look(fleet: Any, io: Any, worlds: NDArray[Any]) -> None:
    """Note where every vehicle is, and admit the agents that are due before the next look."""
    for index in worlds:
        world, seen = fleet[index], io[index]
        counts, rules, now = world.counts, world.rules[0], seen.time
        seconds, counts.looked = now - counts.looked, now
        for vehicle in seen.vehicles[: seen.vehicle_count]:
            road, number = world.road_of_lane[vehicle.lane], world.agent_of_trip[vehicle.trip]
            if road >= 0:
                _count(world.use[road], now, seconds, vehicle.speed)
            if number >= 0:
                agent = world.agents[number]
                agent.position = vehicle.position if road >= 0 else np.inf
                if road < 0:
                    _commit(agent, agent.current + 1)
        while counts.admitted < counts.agents and world.agents[counts.admitted].due < now + rules.interval:
            world.live[counts.live] = counts.admitted
            counts.live += 1
            counts.admitted += 1


@inlined
def _count(use: Any, now: float, seconds: float, speed: float) -> None:
    if use.seen != now:
        fade = math.exp((use.seen - now) / MEMORY_SECONDS)
        use.seen, use.vehicles = now, 0
        use.seconds *= fade
        use.metres *= fade
    use.vehicles += 1
    use.seconds += seconds
    use.metres += seconds * speed


@allocating_kernel
def take_news(fleet: Any, index: int) -> tuple[NDArray[Any], ...]:
    """What changed in one world since the last call. Agents that have left stop being live.

    Returns the agents that are new, deciding, finished, and to be observed afresh although not deciding;
    then `[leg, (agent, road, chosen)]` and the seconds of each leg that was completed.
    """
    world = fleet[index]
    live = world.live[: world.counts.live]
    legs = 0
    for number in live:
        legs += _completed(world, world.agents[number]) - world.agents[number].reported
    driven, seconds = np.empty((legs, 3), np.int64), np.empty(legs)
    lists, sizes = np.empty((4, len(live)), np.int64), np.zeros(4, np.int64)
    legs = kept = 0
    for number in live:
        agent = world.agents[number]
        finished = agent.left < np.inf
        fresh = agent.needs_observation and not agent.deciding
        for row, belongs in enumerate((agent.is_new, agent.deciding, finished, fresh)):
            if belongs:
                lists[row, sizes[row]] = number
                sizes[row] += 1
        agent.is_new = agent.needs_observation = False
        for place in range(agent.start + agent.reported, agent.start + _completed(world, agent)):
            leg = world.legs[place]
            driven[legs, 0], driven[legs, 1], driven[legs, 2] = number, leg.road, leg.chosen
            seconds[legs] = _seconds_on(world, agent, place)
            legs += 1
            agent.reported += 1
        if not finished:
            live[kept] = number
            kept += 1
    world.counts.live = kept
    return (
        lists[0, : sizes[0]],
        lists[1, : sizes[1]],
        lists[2, : sizes[2]],
        lists[3, : sizes[3]],
        driven,
        seconds,
    )


@inlined
def _completed(world: Any, agent: Any) -> int:
    return agent.current + (agent.left < np.inf and world.legs[agent.start + agent.current].entered < np.inf)


@inlined
def _seconds_on(world: Any, agent: Any, place: int) -> float:
    """From entering a road to entering the next, or to arriving."""
    end = world.legs[place + 1].entered if place < agent.start + agent.current else agent.left
    return end - world.legs[place].entered


@kernel
def last_chosen_seconds(fleet: Any, seconds: NDArray[Any]) -> None:
    for index in range(len(seconds)):
        world = fleet[index]
        agent = world.agents[0]
        for place in range(agent.start, agent.start + _completed(world, agent)):
            if world.legs[place].chosen:
                seconds[index] = _seconds_on(world, agent, place)


@kernel
def count_announced(fleet: Any, index: int, counts: NDArray[Any]) -> None:
    """Add, for each road, the vehicles that are committed to it and have not reached it."""
    world = fleet[index]
    for number in world.live[: world.counts.live]:
        agent = world.agents[number]
        if agent.left == np.inf:
            for leg in world.legs[agent.start + agent.current + 1 : agent.start + agent.frontier + 1]:
                counts[leg.road] += 1

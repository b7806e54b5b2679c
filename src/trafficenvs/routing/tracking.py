"""Kernels that follow guided vehicles through what the engine reports."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.jit import inlined, kernel, subroutine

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
            agent.left = seen.trips[agent.trip].left if agent.due <= seen.time else np.inf
            if agent.left < np.inf and not seen.trips[agent.trip].discarded:
                _enter(world, agent, agent.length - 1, agent.left)  # a short last road is crossed in one step
            agent.deciding = False
        world.counts.deciding = 0


@subroutine
def _enter(world: Any, agent: Any, route_index: int, time: float) -> None:
    for leg in world.legs[agent.start + agent.current : agent.start + min(route_index + 1, agent.length)]:
        leg.entered = min(leg.entered, time)
    if agent.current < route_index < agent.length:
        agent.current, agent.position, agent.needs_notice = route_index, 0, True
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
        use.seen, use.vehicles, use.halted, use.speeds = now, 0, 0, 0
        use.seconds *= fade
        use.metres *= fade
    use.vehicles += 1
    use.halted += speed < HALTING_SPEED
    use.speeds += speed
    use.seconds += seconds
    use.metres += seconds * speed


@subroutine
def recent_seconds(world: Any, road: int) -> float:
    """Length × time spent / distance driven (Edie), counting one extra vehicle at the speed limit."""
    facts, use = world.roads[road], world.use[road]
    age = world.counts.looked - use.seen
    fade = math.exp(-age / MEMORY_SECONDS) if age else 1.0
    return (
        facts.length * (fade * use.seconds + facts.length / facts.speed) / (fade * use.metres + facts.length)
    )


@kernel
def count_announced(fleet: Any, counts: NDArray[Any]) -> None:
    """Add to `[world, road]` the vehicles that are committed to the road and have not reached it."""
    for index in range(len(counts)):
        world = fleet[index]
        for number in world.live[: world.counts.live]:
            agent = world.agents[number]
            if agent.left == np.inf:
                for leg in world.legs[agent.start + agent.current + 1 : agent.start + agent.frontier + 1]:
                    counts[index, leg.road] += 1

"""Kernels that list the live agents of some worlds, a row each, and what has happened to them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import allocating_kernel, inlined, kernel

NEW, DECIDING, TERMINATED, TRUNCATED = range(4)


@allocating_kernel
def list_live(fleet: Any, worlds: NDArray[np.intp], only_deciding: bool) -> NDArray[np.intp]:
    """`[(world, agent), row]`."""
    count = 0
    for index in worlds:
        count += fleet[index].counts.deciding if only_deciding else fleet[index].counts.live
    owners, row = np.empty((2, count), np.intp), 0
    for index in worlds:
        world = fleet[index]
        for number in world.live[: world.counts.live]:
            if world.agents[number].deciding or not only_deciding:
                owners[0, row], owners[1, row] = index, number
                row += 1
    return owners


@allocating_kernel
def take_rows(
    fleet: Any, worlds: NDArray[np.intp], time: NDArray[np.float64], ended: NDArray[np.bool_]
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.bool_], NDArray[np.intp]]:
    """Close a step. Agents that have left stop being live.

    Returns `[(world, agent), row]`, the rewards, `[flag, row]`, and the rows to be observed afresh. A reward
    is minus the part of the step between the vehicle's due time and its arrival.
    """
    count = deciding = 0
    for index in worlds:
        count, deciding = count + fleet[index].counts.live, deciding + fleet[index].counts.deciding
    owners, rewards = np.empty((2, count), np.intp), np.empty(count)
    flags, observed = np.empty((4, count), np.bool_), np.empty(count, np.intp)
    row, asked, seen = 0, 0, deciding
    for index in worlds:
        world, kept = fleet[index], 0
        for number in world.live[: world.counts.live]:
            agent = world.agents[number]
            finished = agent.left < np.inf
            owners[0, row], owners[1, row] = index, number
            rewards[row] = min(max(world.counts.reported, agent.due) - min(time[index], agent.left), 0.0)
            flags[NEW, row], flags[DECIDING, row] = agent.is_new, agent.deciding
            flags[TERMINATED, row], flags[TRUNCATED, row] = finished, ended[index] and not finished
            if agent.deciding:
                observed[asked], asked = row, asked + 1
            elif agent.needs_observation:
                observed[seen], seen = row, seen + 1
            agent.is_new = agent.needs_observation = False
            world.live[kept] = number
            row, kept = row + 1, kept + (not finished)
        world.counts.live, world.counts.reported = kept, time[index]
    return owners, rewards, flags, observed[:seen]


@allocating_kernel
def take_driven(fleet: Any, worlds: NDArray[np.intp]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """`[leg, (row, road, chosen)]` and the seconds of each leg that was completed since the last call."""
    legs = 0
    for index in worlds:
        world = fleet[index]
        for number in world.live[: world.counts.live]:
            legs += _completed(world, world.agents[number]) - world.agents[number].reported
    driven, seconds = np.empty((legs, 3), np.int64), np.empty(legs)
    legs = row = 0
    for index in worlds:
        world = fleet[index]
        for number in world.live[: world.counts.live]:
            agent = world.agents[number]
            for place in range(agent.start + agent.reported, agent.start + _completed(world, agent)):
                leg = world.legs[place]
                driven[legs, 0], driven[legs, 1], driven[legs, 2] = row, leg.road, leg.chosen
                seconds[legs] = _seconds_on(world, agent, place)
                legs += 1
                agent.reported += 1
            row += 1
    return driven, seconds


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

"""Kernels that list the live agents of some worlds, a row each, and what has happened to them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import allocating_kernel, inlined, kernel
from trafficenvs.routing.state import COSTS

NEW, DECIDING, TERMINATED, TRUNCATED = range(4)
ELAPSED = len(COSTS)


@allocating_kernel
def list_live(fleet: Any, worlds: NDArray[np.intp], only_deciding: bool) -> NDArray[np.intp]:
    """`[(world, agent), row]`."""
    count = 0
    for index in worlds:
        count += fleet[index].counts.deciding if only_deciding else fleet[index].counts.live
    owners, row = np.empty((2, count), np.intp), 0
    for index in worlds:
        world = fleet[index]
        for number in (
            world.asked[: world.counts.deciding] if only_deciding else world.live[: world.counts.live]
        ):
            owners[0, row], owners[1, row] = index, number
            row += 1
    return owners


@allocating_kernel
def take_rows(
    fleet: Any,
    worlds: NDArray[np.intp],
    time: NDArray[np.float64],
    ended: NDArray[np.bool_],
    list_idle: bool,
    pay_idle: bool,
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.bool_], NDArray[np.intp]]:
    """Close a step. Agents that have left stop being live. An idle one neither decides nor has finished.

    Returns `[(world, agent), row]`, `[(*named rewards, elapsed), row]` since each was last paid,
    `[flag, row]`, and the rows to be observed afresh.
    """
    count = deciding = 0
    for index in worlds:
        counts = fleet[index].counts
        if _only_asked_again(counts, time[index], list_idle):
            count += counts.deciding
        else:
            count += _count_step(fleet[index], time[index], list_idle or ended[index])
        deciding += counts.deciding
    owners, amounts = np.empty((2, count), np.intp), np.zeros((ELAPSED + 1, count))
    flags, observed = np.empty((4, count), np.bool_), np.empty(count, np.intp)
    row, asked, seen = 0, 0, deciding
    for index in worlds:
        world, kept = fleet[index], 0
        counts = world.counts
        few = _only_asked_again(counts, time[index], list_idle)
        counts.reported, counts.listed = time[index], counts.admitted
        for number in world.asked[: counts.deciding] if few else world.live[: counts.live]:
            agent, account = world.agents[number], world.accounts[number]
            finished = agent.left < np.inf
            due = agent.deciding or finished or ended[index]
            if agent.is_new:
                account.paid_at, account.fleet = time[index], counts.fleet_seconds
                account.everybody = counts.everybody_seconds
            if due or list_idle:
                owners[0, row], owners[1, row] = index, number
                flags[NEW, row], flags[DECIDING, row] = agent.is_new, agent.deciding
                flags[TERMINATED, row], flags[TRUNCATED, row] = finished, ended[index] and not finished
                if due or pay_idle:
                    _pay(counts, agent, account, amounts[:, row])
                if agent.deciding:
                    observed[asked], asked = row, asked + 1
                elif agent.needs_observation:
                    observed[seen], seen = row, seen + 1
                row += 1
            agent.is_new = agent.needs_observation = False
            if not few:
                world.live[kept] = number
                kept += not finished
        counts.live = counts.live if few else kept
    return owners, amounts, flags, observed[:seen]


@inlined
def _only_asked_again(counts: Any, now: float, list_idle: bool) -> bool:
    """Whether no time has passed and nobody has appeared, so that the idle can be passed over."""
    return not list_idle and counts.reported == now and counts.listed == counts.admitted


@inlined
def _count_step(world: Any, now: float, list_idle: bool) -> int:
    """Add the step to the fleet's seconds, and return how many rows it has."""
    counts, rows = world.counts, 0
    for number in world.live[: counts.live]:
        agent = world.agents[number]
        counts.fleet_seconds += max(min(now, agent.left) - max(counts.reported, agent.due), 0.0)
        rows += list_idle or agent.deciding or agent.left < np.inf
    return rows


@inlined
def _pay(counts: Any, agent: Any, paid: Any, amounts: NDArray[np.float64]) -> None:
    """Each reward is minus the growth of its cost. A vehicle's own runs from its due time to its arrival."""
    own = max(min(counts.reported, agent.left) - agent.due, 0.0)
    amounts[0], paid.own = paid.own - own, own
    amounts[1], paid.fleet = paid.fleet - counts.fleet_seconds, counts.fleet_seconds
    amounts[2], paid.everybody = paid.everybody - counts.everybody_seconds, counts.everybody_seconds
    amounts[3], paid.marginal = paid.marginal - (own + paid.caused), own + paid.caused
    amounts[ELAPSED], paid.paid_at = counts.reported - paid.paid_at, counts.reported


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

"""Kernels that keep the accounts from which vehicles' rewards are paid, all in vehicle-seconds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import kernel

_QUEUEING_SPEED = 5 / 3.6  # m/s; below it, SUMO's lane detectors count a vehicle as jammed


@kernel
def count_everybody(fleet: Any, io: Any, worlds: NDArray[np.intp]) -> None:
    """Add the seconds since the last step that any vehicle spent between being due and leaving."""
    for index in worlds:
        world, seen = fleet[index], io[index]
        counts, kept = world.counts, 0
        while counts.due < seen.trip_count and seen.departures[counts.due].time < seen.time:
            world.under_way[counts.under_way] = counts.due
            counts.under_way += 1
            counts.due += 1
        for trip in world.under_way[: counts.under_way]:
            since, left = max(counts.reported, seen.departures[trip].time), seen.trips[trip].left
            counts.everybody_seconds += max(min(seen.time, left) - since, 0.0)
            world.under_way[kept] = trip
            kept += left == np.inf
        counts.under_way = kept


@kernel
def charge_queues(fleet: Any, io: Any, worlds: NDArray[np.intp]) -> None:
    """At a look, charge the agents that have left a queue for the delay that they cause.

    Each holds up all who follow it by one headway, which adds up to the time until the queue clears. That
    is not known yet. The time since the queue began to move has the same sum over the queue's vehicles.
    A road has a queue for as long as a vehicle that has halted on it is still there.
    """
    for index in worlds:
        world, seen = fleet[index], io[index]
        vehicles, now = seen.vehicles[: seen.vehicle_count], seen.time
        for vehicle in vehicles:
            road = world.queued_on[vehicle.trip] - 1
            if road >= 0 and road != world.road_of_lane[vehicle.lane]:
                queue, number = world.queues[road], world.agent_of_trip[vehicle.trip]
                queue.moving_since = min(queue.moving_since, now)
                world.queued_on[vehicle.trip] = 0
                if number >= 0:
                    world.accounts[number].caused += now - queue.moving_since
        for vehicle in vehicles:
            road = world.road_of_lane[vehicle.lane]
            if road >= 0 and (world.queued_on[vehicle.trip] or vehicle.speed < _QUEUEING_SPEED):
                queue = world.queues[road]
                if queue.seen < world.counts.looked:
                    queue.moving_since = np.inf
                queue.seen, world.queued_on[vehicle.trip] = now, road + 1

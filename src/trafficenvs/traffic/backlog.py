"""The vehicles that are due and have not entered, counted by group."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.jit import Bundle, kernel

_CURSOR = np.dtype([("time", "f8"), ("next_trip", "i4"), ("pending_count", "i4")], align=True)
_PENDING = np.dtype([("due", "f8"), ("trip", "i4"), ("group", "i4")], align=True)


def new_backlog(num_worlds: int, route_groups: NDArray[np.int32], group_count: int) -> Bundle:
    """The arrays that `Traffic.backlog` describes, and those with which they are kept up."""
    return Bundle(
        {
            "vehicles": np.zeros((num_worlds, group_count), np.int32),
            "seconds": np.zeros((num_worlds, group_count)),
            "cursor": np.zeros(num_worlds, _CURSOR),
            "pending": np.zeros((num_worlds, 0), _PENDING),
        },
        {"route_groups": route_groups},
    )


@kernel
def update_backlog(backlog: Any, io: Any, num_worlds: int, step_length: float) -> None:
    """Bring each world's backlog up to its clock.

    A vehicle's seconds run from when it is due, as SUMO's `departDelay` does. It joins the count only once a
    step has failed to let it in.
    """
    for index in range(num_worlds):
        world, traffic = backlog[index], io[index]
        cursor, pending, now = world.cursor, world.pending, traffic.time
        before, count, trip = cursor.time, cursor.pending_count, cursor.next_trip
        if now <= before:
            continue
        while trip < traffic.trip_count and traffic.departures[trip].time < now:
            departure = traffic.departures[trip]
            group = world.route_groups[departure.route]
            if group >= 0:
                pending[count].due, pending[count].trip, pending[count].group = departure.time, trip, group
                count += 1
            trip += 1
        tried, tried_before = now - step_length + CLOCK_TOLERANCE, before - step_length + CLOCK_TOLERANCE
        kept = 0
        for row in range(count):
            vehicle = pending[row]
            record = traffic.trips[vehicle.trip]
            gone = min(record.entered, record.left)
            world.seconds[vehicle.group] += min(gone, now) - max(vehicle.due, before)
            if vehicle.due <= tried_before:
                world.vehicles[vehicle.group] -= gone < np.inf
            elif vehicle.due <= tried:
                world.vehicles[vehicle.group] += gone == np.inf
            if gone == np.inf:
                pending[kept] = vehicle
                kept += 1
        cursor.time, cursor.pending_count, cursor.next_trip = now, kept, trip

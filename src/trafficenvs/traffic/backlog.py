"""The vehicles that are due and have not entered, counted by group."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.jit import Bundle, inlined, kernel

_CURSOR = np.dtype(
    [
        ("time", "f8"),
        ("due", "i4"),  # the trips that were due before then
        ("tried", "i4"),  # those of them that a step has tried to let in
        ("admitted", "i4"),  # rows of the engine's list
    ],
    align=True,
)


def new_backlog(num_worlds: int, route_groups: NDArray[np.int32], group_count: int) -> Bundle:
    """The arrays that `Traffic.backlog` describes, and those with which they are kept up."""
    return Bundle(
        {
            "vehicles": np.zeros((num_worlds, group_count), np.int32),
            "seconds": np.zeros((num_worlds, group_count)),
            "due": np.zeros((num_worlds, group_count), np.int32),  # `vehicles`, with those not yet tried
            "cursor": np.zeros(num_worlds, _CURSOR),
        },
        {"route_groups": route_groups},
    )


@kernel
def update_backlog(backlog: Any, io: Any, num_worlds: int, step_length: float) -> None:
    """Bring each world's backlog up to its clock, in a time that does not depend on how many wait.

    A vehicle's seconds run from when it is due, as SUMO's `departDelay` does. It joins the count only once a
    step has failed to let it in.
    """
    for index in range(num_worlds):
        world, traffic = backlog[index], io[index]
        cursor, now = world.cursor, traffic.time
        if now <= cursor.time:
            continue
        for trip in traffic.admitted[cursor.admitted : traffic.admitted_count]:
            group = _group_of(world, traffic, trip)
            if trip < cursor.due and group >= 0:
                world.seconds[group] += _end_of_wait(traffic, trip) - cursor.time
                world.due[group] -= 1
                world.vehicles[group] -= trip < cursor.tried
        for group in range(len(world.due)):
            world.seconds[group] += world.due[group] * (now - cursor.time)
        _add_those_now_due(world, traffic, now - step_length + CLOCK_TOLERANCE)
        cursor.time, cursor.admitted = now, traffic.admitted_count


@inlined
def _add_those_now_due(world: Any, traffic: Any, last_tried: float) -> None:
    cursor, now, trip = world.cursor, traffic.time, world.cursor.tried
    while trip < traffic.trip_count and traffic.departures[trip].time < now:
        due, group = traffic.departures[trip].time, _group_of(world, traffic, trip)
        if group >= 0:
            end = _end_of_wait(traffic, trip)
            if trip >= cursor.due:
                world.seconds[group] += min(end, now) - max(due, cursor.time)
                world.due[group] += end == np.inf
            world.vehicles[group] += due <= last_tried and end == np.inf
        trip += 1
        cursor.tried += due <= last_tried
    cursor.due = trip


@inlined
def _group_of(world: Any, traffic: Any, trip: int) -> int:
    return world.route_groups[traffic.departures[trip].route]


@inlined
def _end_of_wait(traffic: Any, trip: int) -> float:
    return min(traffic.trips[trip].entered, traffic.trips[trip].left)

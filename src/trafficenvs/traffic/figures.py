"""Each trip's figures over the counted part of an episode, and their sums by vehicle class."""

from typing import Any

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.jit import kernel

STATUSES = ("arrived", "running", "waiting", "discarded")
_ARRIVED, _RUNNING, _WAITING, _DISCARDED = range(4)
MEASURES = ("travel_time", "depart_delay", "time_loss", "waiting_time", "distance", "stops", "teleported")
FIGURES = np.dtype([("trip", "i4"), ("status", "i4"), *((name, "f8") for name in MEASURES)], align=True)
SUMS = (*STATUSES, *MEASURES)
_FIRST_MEASURE = len(STATUSES)


@kernel
def measure_trips(
    departures: Any, trips: Any, earlier: Any, since: float, now: float, classes: Any, out: Any, sums: Any
) -> tuple[int, float]:
    """Fill `out` with the FIGURES of the trips that were due or under way after `since`, and add to `sums`.

    `earlier` holds the TRIP rows at `since`, or none. `sums` is [class, SUMS]. Returns the row count, and
    the most halted seconds of any vehicle that is still on the road.
    """
    count, most_halted = 0, 0.0
    for index in range(len(trips)):
        trip, due = trips[index], departures[index].time
        if due > now + CLOCK_TOLERANCE:
            break
        if index < len(earlier) and earlier[index].left < np.inf:
            continue
        row, start, stop = out[count], max(due, since), min(trip.left, now)
        count += 1
        row.trip = index
        if trip.left < np.inf:
            row.status = _DISCARDED if trip.discarded else _ARRIVED
        elif trip.entered < np.inf:
            row.status = _RUNNING
            most_halted = max(most_halted, trip.waiting_time)
        else:
            row.status = _WAITING
        row.travel_time = max(stop - start, 0.0)
        row.depart_delay = max(min(trip.entered, stop) - start, 0.0)
        row.time_loss, row.waiting_time = trip.time_loss, trip.waiting_time
        row.distance, row.stops, row.teleported = trip.distance, trip.stops, trip.teleports
        if index < len(earlier):
            before = earlier[index]
            row.time_loss -= before.time_loss
            row.waiting_time -= before.waiting_time
            row.distance -= before.distance
            row.stops -= before.stops
            row.teleported -= before.teleports
        total = sums[classes[departures[index].type]]
        total[row.status] += 1
        measures = (
            row.travel_time,
            row.depart_delay,
            row.time_loss,
            row.waiting_time,
            row.distance,
            row.stops,
            row.teleported,
        )
        for column, value in enumerate(measures):
            total[_FIRST_MEASURE + column] += value
    return count, most_halted

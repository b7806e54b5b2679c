"""A worker's report, added to the engine's arrays.

After SUMO has run, the processor's caches hold none of Python or NumPy, so one kernel does all the work.
"""

from typing import Any

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED, MOST_TELEPORTS
from trafficenvs.engines.sumo.worker.readings import (
    COLUMNS,
    DISCARDED,
    ENTERED,
    HALTED_BY_LANE,
    KERBS,
    LANES_OF_HALTED,
    LANES_OF_VEHICLES,
    LOSS_ROWS,
    MOTION_ROWS,
    PLACE_ROWS,
    SAMPLE_ROWS,
    TELEPORTED,
    TIMER_ROWS,
    VEHICLES_BY_LANE,
)
from trafficenvs.jit import Bundle, inlined, kernel, subroutine


def lane_sampling(lanes: int, watched: Any, step_length: float, vehicle_seconds: bool) -> Bundle:
    """What `store_report` needs besides the engine's arrays."""
    is_watched = np.zeros(lanes, np.bool_)
    is_watched[watched] = True
    # The seconds that a sample adds for each halted vehicle, and for each vehicle.
    seconds = np.array([step_length, step_length * vehicle_seconds], np.float64)
    return Bundle({}, {"watched": np.flatnonzero(is_watched), "is_watched": is_watched, "seconds": seconds})


@kernel
def store_report(io: Any, admitted_counts: Any, index: int, sampling: Any, numbers: Any) -> int:
    """Apply each section, and return the number of rows in `io.vehicles`, which must have room for them."""
    world = io[index]
    rows = world.vehicle_count
    halted = world.lane_halted, world.halted_seconds, sampling.seconds[0]
    present = world.lane_vehicles, world.vehicle_seconds, sampling.seconds[1]
    at, values, columns = 0, numbers[:0], COLUMNS[PLACE_ROWS]
    while at < len(numbers):
        kind, before = int(numbers[at]), values
        values = numbers[at + 2 : at + 2 + int(numbers[at + 1])]
        at += 2 + len(values)
        if kind in (HALTED_BY_LANE, VEHICLES_BY_LANE):
            _sample_counts(halted if kind == HALTED_BY_LANE else present, sampling, values)
        elif kind in (LANES_OF_HALTED, LANES_OF_VEHICLES):
            _sample_lanes(halted if kind == LANES_OF_HALTED else present, sampling, values, values[:0])
        elif PLACE_ROWS <= kind <= MOTION_ROWS:
            columns = COLUMNS[kind]
            rows = _store_rows(world, values, columns)
        elif kind == SAMPLE_ROWS:
            count = len(before) // columns
            lanes, speeds = before[count : 2 * count], before[3 * count : 4 * count]
            _sample_lanes(halted, sampling, lanes, speeds)
            _sample_lanes(present, sampling, lanes, speeds[:0])
        elif kind == KERBS:
            for first in range(0, len(values), 4):
                kerb = world.kerbs[int(values[first])]
                kerb.seconds, kerb.waiting = values[first + 1], values[first + 2]
                kerb.longest_wait = values[first + 3]
        else:
            _change_trip(world, admitted_counts[index:], int(values[0]), kind, values[1])
    return rows


@subroutine
def _sample_counts(arrays: Any, sampling: Any, counts: Any) -> None:
    now, integral, seconds = arrays
    for place, lane in enumerate(sampling.watched):
        now[lane] = counts[place]
        integral[lane] += now[lane] * seconds


@subroutine
def _sample_lanes(arrays: Any, sampling: Any, lanes: Any, speeds: Any) -> None:
    """Count a vehicle on each of `lanes`; if there are `speeds`, only the halted ones."""
    now, integral, seconds = arrays
    for lane in sampling.watched:
        now[lane] = 0
    for row in range(len(lanes)):
        lane = int(lanes[row])
        if lane >= 0 and sampling.is_watched[lane] and (not len(speeds) or speeds[row] < HALTING_SPEED):
            now[lane] += 1
    for lane in sampling.watched:
        integral[lane] += now[lane] * seconds


@inlined
def _store_rows(world: Any, values: Any, columns: int) -> int:
    count, kept = len(values) // columns, 0
    for row in range(count):
        if values[count + row] >= 0:
            vehicle, timed = world.vehicles[kept], columns >= COLUMNS[TIMER_ROWS]
            kept += 1
            vehicle.trip, vehicle.lane = values[row], values[count + row]
            vehicle.type = world.departures[vehicle.trip].type
            vehicle.position, vehicle.speed = values[2 * count + row], values[3 * count + row]
            vehicle.time_loss = values[4 * count + row] if columns >= COLUMNS[LOSS_ROWS] else 0
            vehicle.halted_for = values[5 * count + row] if timed else 0
            vehicle.waiting_time = values[6 * count + row] if timed else 0
            vehicle.acceleration = values[7 * count + row] if columns == COLUMNS[MOTION_ROWS] else 0
            vehicle.stops = values[8 * count + row] if columns == COLUMNS[MOTION_ROWS] else 0
    return kept


@inlined
def _change_trip(world: Any, admitted_count: Any, number: int, change: int, time: float) -> None:
    trip = world.trips[number]
    if change != TELEPORTED and min(trip.entered, trip.left) == np.inf:
        world.admitted[admitted_count[0]] = number
        admitted_count[0] += 1
    if change == ENTERED:
        trip.entered = time
    elif change == TELEPORTED:
        trip.teleports += trip.teleports < MOST_TELEPORTS
    else:
        trip.left, trip.discarded = time, change == DISCARDED

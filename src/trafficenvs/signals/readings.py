"""Kernels that place each vehicle on its approach. `seen` holds `vehicles` and `vehicle_count`."""

from typing import Any

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.jit import inlined, kernel

# Sums over the vehicles that count towards a lane; the last three over those on the stop-line lane itself.
READINGS = 8
VEHICLES, HALTED, WAITING_TIME, SPEED, RELATIVE_SPEED, LAST_VEHICLES, LAST_HALTED, LAST_LENGTH = range(
    READINGS
)


@kernel
def survey(start: int, stop: int, surveys: Any, tables: Any, seen: Any) -> None:
    """Fill `readings` [reading, signal, lane], and `on_exits` [signal, exit] with vehicles a lane."""
    for index in range(start, stop):
        readings, on_exits, traffic = surveys[index].readings, surveys[index].on_exits, seen[index]
        clear(readings)
        clear(on_exits)
        for row in range(traffic.vehicle_count):
            vehicle = traffic.vehicles[row]
            lane, halted = vehicle.lane, vehicle.speed < HALTING_SPEED
            for entry in range(tables.first_member[lane], tables.first_member[lane + 1]):
                member = tables.members[entry]
                signal, column, share = member.signal, member.column, member.share
                readings[VEHICLES, signal, column] += share
                readings[HALTED, signal, column] += share * halted
                readings[WAITING_TIME, signal, column] += share * vehicle.waiting_time
                readings[SPEED, signal, column] += share * vehicle.speed
                readings[RELATIVE_SPEED, signal, column] += share * vehicle.speed / tables.speed_limits[lane]
                if tables.stop_lanes[signal, column] == lane:
                    readings[LAST_VEHICLES, signal, column] += 1
                    readings[LAST_HALTED, signal, column] += halted
                    readings[LAST_LENGTH, signal, column] += tables.vehicle_lengths[vehicle.type]
            for entry in range(tables.first_exit[lane], tables.first_exit[lane + 1]):
                road = tables.exits[entry]
                on_exits[road.signal, road.column] += road.share


@inlined
def clear(array: Any) -> None:
    """Zero a contiguous array. Numba's own slice assignment is slower to compile and to run."""
    flat = array.flat
    for index in range(array.size):
        flat[index] = 0

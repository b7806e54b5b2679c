"""Kernels that place each vehicle on its approach. `seen` holds `vehicles` and `vehicle_count`."""

from typing import Any

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.jit import inlined, kernel

# Sums over the vehicles that count towards a lane; the last three over those on the stop-line lane itself.
READINGS = 9
VEHICLES, HALTED, WAITING_TIME, SPEED, RELATIVE_SPEED, ACCELERATION = range(6)
LAST_VEHICLES, LAST_HALTED, LAST_LENGTH = range(6, READINGS)
NEAR, FAR = MOVING, STANDING = range(2)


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
                readings[ACCELERATION, signal, column] += share * vehicle.acceleration
                if tables.stop_lanes[signal, column] == lane:
                    readings[LAST_VEHICLES, signal, column] += 1
                    readings[LAST_HALTED, signal, column] += halted
                    readings[LAST_LENGTH, signal, column] += tables.vehicle_lengths[vehicle.type]
            for entry in range(tables.first_exit[lane], tables.first_exit[lane + 1]):
                road = tables.exits[entry]
                on_exits[road.signal, road.column] += road.share


@kernel
def count_vehicles(start: int, stop: int, counts: Any, reach: Any, tables: Any, seen: Any) -> None:
    """Fill `lanes` [NEAR or FAR, MOVING or STANDING, signal, lane] and `exits` [the last two, signal, exit].

    `reach` [signal, lane] is the metres from the stop line up to which a vehicle is near.
    """
    for index in range(start, stop):
        lanes, exits, traffic = counts[index].lanes, counts[index].exits, seen[index]
        clear(lanes)
        clear(exits)
        for vehicle in traffic.vehicles[: traffic.vehicle_count]:
            lane, standing = np.uint32(vehicle.lane), np.uint32(vehicle.speed < HALTING_SPEED)
            shortcut = tables.shortcuts[lane]
            _count_on_lane(lanes, reach, shortcut.member, vehicle.position, standing)
            _count_on_exit(exits, shortcut.exit, standing)
            if shortcut.has_more:
                for entry in range(tables.first_member[lane] + 1, tables.first_member[lane + 1]):
                    _count_on_lane(lanes, reach, tables.members[entry], vehicle.position, standing)
                for entry in range(tables.first_exit[lane] + 1, tables.first_exit[lane + 1]):
                    _count_on_exit(exits, tables.exits[entry], standing)


@kernel
def sum_nearby(start: int, stop: int, sums: Any, reach: Any, tables: Any, seen: Any) -> None:
    """Add the waiting times and speeds of the vehicles within `reach` to `sums` [world, 2, signal, lane]."""
    for index in range(start, stop):
        traffic = seen[index]
        for vehicle in traffic.vehicles[: traffic.vehicle_count]:
            for entry in range(tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]):
                member = tables.members[entry]
                if member.distance - vehicle.position <= reach[member.signal, member.column]:
                    sums[index, 0, member.signal, member.column] += member.share * vehicle.waiting_time
                    sums[index, 1, member.signal, member.column] += member.share * vehicle.speed


@inlined
def _count_on_lane(lanes: Any, reach: Any, member: Any, position: float, standing: int) -> None:
    signal, column = np.uint32(member.signal), np.uint32(member.column)
    far = np.uint32(member.distance - position > reach[signal, column])
    lanes[far, np.uint32(standing), signal, column] += member.share


@inlined
def _count_on_exit(exits: Any, road: Any, standing: int) -> None:
    exits[np.uint32(standing), np.uint32(road.signal), np.uint32(road.column)] += road.share


@inlined
def clear(array: Any) -> None:
    """Zero a contiguous array. Numba's own slice assignment is slower to compile and to run."""
    flat = array.flat
    for index in range(array.size):
        flat[index] = 0

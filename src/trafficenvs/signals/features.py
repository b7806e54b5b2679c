"""The kernels of the three observations that need each vehicle's distance from the stop line."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, kernel
from trafficenvs.signals.controller import may_change
from trafficenvs.signals.readings import clear

# The "traffic" observation sorts vehicles into the queue, then by these metres from the stop line.
BANDS = ("queued", "within 25 m", "within 60 m", "within 120 m", "beyond 120 m")
NEAR, MIDDLE, FAR, _BAND_COUNT = np.float32(25), np.float32(60), np.float32(120), len(BANDS)
QUEUED_SPEED, EXIT_RANGE = np.float32(2), np.float32(60)
HALF_A_LANE, HALF_A_PHASE, _HALF_AN_AGE = 3.0, 6.0, 30.0  # these read as 0.5

PLANES = ("position", "speed", "weight", "green", "mode")
POSITION, SPEED, WEIGHT, GREEN, MODE = range(len(PLANES))
TOP_SPEED = 100.0


@kernel
def traffic(
    start: int, stop: int, out: Any, halves: Any, tables: Any, seen: Any, control: Any, io: Any, backlog: Any
) -> None:
    """[world, signal, feature]: bands by lane, backlog by approach, queue by exit, bands by phase,
    green by lane, the phase, whether it may change, and its age. A count x reads as x / (x + half),
    with `halves` for each signal and feature."""
    signals, lanes, phases = tables.service.shape
    approaches = backlog.vehicles.shape[0] // signals
    by_approach = _BAND_COUNT * lanes
    by_exit = by_approach + approaches
    by_green = out.shape[2] - lanes - phases - 2
    by_phase = by_green - _BAND_COUNT * phases
    for index in range(start, stop):
        rows, vehicles = out[index], seen[index]
        clear(rows)
        for vehicle in vehicles.vehicles[: vehicles.vehicle_count]:
            lane = np.uint32(vehicle.lane)
            shortcut, queued = tables.shortcuts[lane], vehicle.speed < QUEUED_SPEED
            blocking = queued & (vehicle.position < EXIT_RANGE)
            _count_in_band(rows, shortcut.member, lanes, vehicle.position, queued)
            _count_on_exit(rows, shortcut.exit, by_exit, blocking)
            if shortcut.has_more:
                for entry in range(tables.first_member[lane] + 1, tables.first_member[lane + 1]):
                    _count_in_band(rows, tables.members[entry], lanes, vehicle.position, queued)
                for entry in range(tables.first_exit[lane] + 1, tables.first_exit[lane + 1]):
                    _count_on_exit(rows, tables.exits[entry], by_exit, blocking)
        waiting = backlog[index].vehicles
        for signal in range(signals):
            for approach in range(approaches):
                rows[signal, np.uint32(by_approach + approach)] = waiting[
                    np.uint32(signal * approaches + approach)
                ]
            _sum_by_phase(rows[signal], by_phase, tables.service[signal])
        _squash(rows.flat, halves)
        for signal in range(signals):
            row, timer, now = rows[signal], control[index].timers[signal], io[index].time
            for column in range(lanes):
                row[np.uint32(by_green + column)] = tables.service[signal, column, np.uint32(timer.phase)]
            age = max(now - timer.green_start, 0.0)
            row[by_green + lanes + timer.phase] = 1
            row[len(row) - 2] = may_change(control, timer, now)
            row[len(row) - 1] = age / (age + _HALF_AN_AGE)


@inlined
def _count_in_band(rows: Any, member: Any, lanes: int, position: float, queued: bool) -> None:
    distance = member.distance - position
    band = (1 + (distance > NEAR) + (distance > MIDDLE) + (distance > FAR)) * (not queued)
    rows[np.uint32(member.signal), np.uint32(band * lanes + member.column)] += member.share


@inlined
def _count_on_exit(rows: Any, road: Any, first_column: int, blocking: bool) -> None:
    rows[np.uint32(road.signal), np.uint32(first_column + road.column)] += road.share * np.float32(blocking)


@inlined
def _sum_by_phase(row: Any, by_phase: int, service: Any) -> None:
    lanes, phases = service.shape
    for lane in range(lanes):
        occupied = 0
        for band in range(_BAND_COUNT):
            occupied |= (row[np.uint32(band * lanes + lane)] > 0) << band
        for band in range(_BAND_COUNT if occupied else 0):
            if occupied >> band & 1:
                count = row[np.uint32(band * lanes + lane)]
                for phase in range(phases):
                    row[np.uint32(by_phase + band * phases + phase)] += count * service[lane, phase]


@inlined
def _squash(counts: Any, halves: Any) -> None:
    """All of a world's features in one loop, which is long enough to vectorise."""
    for index in range(len(halves)):
        counts[index] /= counts[index] + halves[index]


@kernel
def saturation(
    start: int, stop: int, gauges: Any, tables: Any, seen: Any, control: Any, detection_range: float
) -> None:
    """`levels` [signal, approach]: how many `cuts` the detected vehicles over `storage` come up to."""
    for index in range(start, stop):
        world, vehicles = gauges[index], seen[index]
        clear(world.counts)
        for number in range(vehicles.vehicle_count):
            vehicle = vehicles.vehicles[number]
            for entry in range(tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]):
                member = tables.members[entry]
                if member.distance - vehicle.position <= detection_range:
                    world.counts[member.signal, tables.lane_approach[member.signal, member.column]] += (
                        member.share
                    )
        for signal in range(len(world.levels)):
            order = world.order[signal, control[index].timers[signal].coming]
            for place in range(len(order)):
                count, storage, level = (
                    world.counts[signal, order[place]],
                    world.storage[signal, order[place]],
                    0,
                )
                for cut in world.cuts:
                    level += count >= cut * storage - 1e-4
                world.levels[signal, place] = level


@kernel
def grids(
    start: int, stop: int, out: Any, tables: Any, seen: Any, control: Any, modes: Any, cell: float
) -> None:
    """[world, signal, plane, lane, cell], with cell 0 at the stop line. `modes` is what `weigh` filled.

    Where vehicles share a cell it shows the heaviest, and of those the slowest.
    """
    _, signals, _, lanes, cells = out.shape
    for index in range(start, stop):
        planes, vehicles, mode = out[index], seen[index], modes[index].modes
        for signal in range(signals):
            clear(planes[signal, :GREEN])
            phase = control[index].timers[signal].phase
            for lane in range(lanes):
                _fill(planes[signal, GREEN, lane], tables.service[signal, lane, phase])
                _fill(planes[signal, MODE, lane], np.float32(mode[signal]))
        for number in range(vehicles.vehicle_count):
            vehicle = vehicles.vehicles[number]
            first, last = tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]
            if first == last:
                continue
            member = tables.members[first + vehicle.trip % (last - first)]  # a cell cannot hold a share
            place = int(max(member.distance - vehicle.position, 0.0) / cell)
            if place < cells:
                grid, lane = planes[member.signal], member.column
                weight, speed = (
                    modes.weights[mode[member.signal], vehicle.type],
                    min(vehicle.speed, TOP_SPEED),
                )
                heaviest = grid[WEIGHT, lane, place]
                if weight > heaviest or (weight == heaviest and speed < grid[SPEED, lane, place]):
                    grid[POSITION, lane, place] = 1
                    grid[SPEED, lane, place], grid[WEIGHT, lane, place] = speed, weight


@inlined
def _fill(row: Any, value: Any) -> None:
    """The planes of lights and modes seldom change."""
    if row[0] != value:
        for index in range(len(row)):
            row[index] = value

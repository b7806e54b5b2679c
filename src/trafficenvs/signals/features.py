"""The kernels of the three observations that need each vehicle's distance from the stop line."""

from typing import Any

import numpy as np

from trafficenvs.jit import inlined, kernel
from trafficenvs.signals.controller import may_change
from trafficenvs.signals.readings import clear

# The "traffic" observation sorts vehicles into the queue, then by these metres from the stop line.
BANDS = ("queued", "within 25 m", "within 60 m", "within 120 m", "beyond 120 m")
_NEAR, _MIDDLE, _FAR, _BAND_COUNT = 25.0, 60.0, 120.0, len(BANDS)
_QUEUED_SPEED, _EXIT_RANGE = 2.0, 60.0
_HALF_A_LANE, _HALF_A_PHASE, _HALF_AN_AGE = np.float32(3), np.float32(6), 30.0  # these read as 0.5

PLANES = ("position", "speed", "weight", "green", "mode")
POSITION, SPEED, WEIGHT, GREEN, MODE = range(len(PLANES))
TOP_SPEED = 100.0


@kernel
def traffic(
    start: int, stop: int, out: Any, tables: Any, seen: Any, control: Any, io: Any, backlog: Any
) -> None:
    """[world, signal, feature]: bands by lane, backlog by approach, queue by exit, bands by phase,
    green by lane, the phase, whether it may change, and its age. A count x reads as x / (x + half)."""
    signals, lanes, phases = tables.service.shape
    approaches = backlog.vehicles.shape[0] // signals
    by_approach = _BAND_COUNT * lanes
    by_exit = by_approach + approaches
    by_green = out.shape[2] - lanes - phases - 2
    by_phase = by_green - _BAND_COUNT * phases
    for index in range(start, stop):
        rows, vehicles = out[index], seen[index]
        clear(rows)
        for number in range(vehicles.vehicle_count):
            vehicle = vehicles.vehicles[number]
            lane, queued = vehicle.lane, vehicle.speed < _QUEUED_SPEED
            for entry in range(tables.first_member[lane], tables.first_member[lane + 1]):
                member = tables.members[entry]
                distance = member.distance - vehicle.position
                band = (1 + (distance > _NEAR) + (distance > _MIDDLE) + (distance > _FAR)) * (not queued)
                rows[np.uint32(member.signal), np.uint32(band * lanes + member.column)] += member.share
            if queued and vehicle.position < _EXIT_RANGE:
                for entry in range(tables.first_exit[lane], tables.first_exit[lane + 1]):
                    road = tables.exits[entry]
                    rows[road.signal, by_exit + road.column] += road.share
        for signal in range(signals):
            row, timer, now = rows[signal], control[index].timers[signal], io[index].time
            for approach in range(approaches):
                row[by_approach + approach] = backlog[index].vehicles[signal * approaches + approach]
            _sum_by_phase(row[by_phase:], row, tables.service[signal])
            _squash(row[:by_phase], _HALF_A_LANE)
            _squash(row[by_phase:by_green], _HALF_A_PHASE)
            for lane in range(lanes):
                row[by_green + lane] = tables.service[signal, lane, timer.phase]
            age = max(now - timer.green_start, 0.0)
            row[by_green + lanes + timer.phase] = 1
            row[len(row) - 2] = may_change(control, timer, now)
            row[len(row) - 1] = age / (age + _HALF_AN_AGE)


@inlined
def _sum_by_phase(out: Any, by_lane: Any, service: Any) -> None:
    lanes, phases = service.shape
    for band in range(_BAND_COUNT):
        for lane in range(lanes):
            count = by_lane[np.uint32(band * lanes + lane)]
            if count > 0:
                for phase in range(phases):
                    out[np.uint32(band * phases + phase)] += count * service[lane, phase]


@inlined
def _squash(counts: Any, half: Any) -> None:
    for index in range(len(counts)):
        counts[index] /= counts[index] + half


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

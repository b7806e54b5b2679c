"""The observations `phases` and `movements`: a row for each, whose columns mean the same on every network.

Columns come in packs of eight, so that a row is a few SIMD operations. A quantity x reads as x / (x + half).
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.jit.interleaving import interleaved, pack_of
from trafficenvs.jit.packs import WIDTH
from trafficenvs.signals.controller import may_change
from trafficenvs.signals.features import EXIT_RANGE, FAR, MIDDLE, NEAR, QUEUED_SPEED
from trafficenvs.signals.readings import clear

# The first pack describes the traffic on a lane, and the second what else a lane and an exit tell.
TRAFFIC = (
    *("queued within 60 m", "queued beyond 60 m"),
    *("moving within 25 m", "moving within 60 m", "moving within 120 m", "moving beyond 120 m"),
    *("backlog", "speeds within 60 m"),
)
CONDITIONS = (
    *("queued at exit's start", "queued on exit", "exit fullness", "longest halt", "lane fullness"),
    *("longest halt at signal", "time since green", "green age"),
)
QUEUED_NEAR, _BACKLOG, _SPEEDS = 0, 6, 7
_BLOCKING, _ON_EXIT, _EXIT_FULLNESS, HALT, _FULLNESS, _ANY_HALT, _SINCE_GREEN, _AGE = range(WIDTH)
_MAY_CHANGE = 2  # in the last pack, which is otherwise fixed by the phase that is shown
_A_SPEED = np.float32(1 / 10)  # a vehicle at 10 m/s adds one
_PACK = interleaved(np.dtype([("values", "f4")]))


def as_packs(array: NDArray[Any], rows: int | None = None) -> NDArray[Any]:
    """A view of contiguous float32 as packs: all in one row, or in a row for each world."""
    return array.reshape(-1 if rows is None else (rows, -1)).view(_PACK)


def row_arrays(out: NDArray[np.float32], lanes: int, exits: int, shared: dict[str, NDArray[Any]]) -> Bundle:
    """`out` [world, signal, row, column] and the kernels' scratch, each as numbers and as packs."""
    worlds, signals = out.shape[:2]
    widths = {"traffic": lanes, "lanes": lanes, "exits": exits}
    numbers = {name: np.zeros((worlds, signals, width, WIDTH), np.float32) for name, width in widths.items()}
    numbers["out"] = out
    packs = {f"{name}_packs": as_packs(array, worlds) for name, array in numbers.items()}
    return Bundle(numbers | packs | {"halts": np.zeros((worlds, signals), np.float32)}, shared, forward=True)


@kernel
def survey_rows(start: int, stop: int, rows: Any, tables: Any, seen: Any, backlog: Any) -> None:
    """Fill `traffic` with TRAFFIC, `lanes` and `exits` with their CONDITIONS, and `halts` by signal."""
    for index in range(start, stop):
        world, vehicles, waiting = rows[index], seen[index], backlog[index].vehicles
        traffic, lanes, exits = world.traffic, world.lanes, world.exits
        clear(traffic)
        clear(lanes)
        clear(exits)
        for vehicle in vehicles.vehicles[: vehicles.vehicle_count]:
            lane = np.uint32(vehicle.lane)
            shortcut = tables.shortcuts[lane]
            _count_on_lane(traffic, lanes, shortcut.member, vehicle)
            _count_on_exit(exits, shortcut.exit, vehicle)
            if shortcut.has_more:
                for entry in range(tables.first_member[lane] + 1, tables.first_member[lane + 1]):
                    _count_on_lane(traffic, lanes, tables.members[entry], vehicle)
                for entry in range(tables.first_exit[lane] + 1, tables.first_exit[lane + 1]):
                    _count_on_exit(exits, tables.exits[entry], vehicle)
        for signal in range(len(traffic)):
            longest = np.float32(0)
            for column in range(world.lane_count[signal]):
                group, share = world.backlog_group[signal, column], world.backlog_share[signal, column]
                traffic[signal, column, _BACKLOG] = np.float32(waiting[np.uint32(group)]) * share
                lanes[signal, column, _FULLNESS] *= world.lane_space[signal, column]
                longest = max(longest, lanes[signal, column, HALT])
            for column in range(world.exit_count[signal]):
                exits[signal, column, _EXIT_FULLNESS] *= world.exit_space[signal, column]
            world.halts[signal] = longest


@inlined
def _count_on_lane(traffic: Any, lanes: Any, member: Any, vehicle: Any) -> None:
    signal, column, share = member.signal, member.column, member.share
    distance = member.distance - vehicle.position
    beyond, moving = distance > MIDDLE, vehicle.speed >= QUEUED_SPEED
    band = beyond + moving * (2 + (distance > NEAR) + (distance > FAR))
    traffic[signal, column, band] += share
    traffic[signal, column, _SPEEDS] += share * vehicle.speed * _A_SPEED * np.float32(not beyond)
    lanes[signal, column, _FULLNESS] += share
    lanes[signal, column, HALT] = max(lanes[signal, column, HALT], vehicle.halted_for * np.float32(share > 0))


@inlined
def _count_on_exit(exits: Any, road: Any, vehicle: Any) -> None:
    queued = road.share * np.float32(vehicle.speed < QUEUED_SPEED)
    exits[road.signal, road.column, _BLOCKING] += queued * np.float32(vehicle.position < EXIT_RANGE)
    exits[road.signal, road.column, _ON_EXIT] += queued
    exits[road.signal, road.column, _EXIT_FULLNESS] += road.share


@kernel
def phase_rows(start: int, stop: int, rows: Any, control: Any, io: Any) -> None:
    """Five packs: TRAFFIC that it serves, that a change to it stops, and in all; CONDITIONS; fixed facts."""
    signals, phases, width = rows.service.shape
    halves = pack_of(rows.halves, 0).values
    for index in range(start, stop):
        world, timers, now = rows[index], control[index], io[index].time
        for signal in range(signals):
            timer, lanes, first = timers.timers[signal], world.lane_count[signal], signal * width
            zero = total = halves * 0
            for lane in range(lanes):
                total += pack_of(world.traffic_packs, first + lane).values
            total = _squashed(total, world, 1)
            for phase in range(phases):
                if not timers.usable[signal, phase]:
                    continue
                served = stopped = worst = beyond = zero
                for lane in range(lanes):
                    traffic = pack_of(world.traffic_packs, first + lane).values
                    served += traffic * world.service[signal, phase, lane]
                    stopped += traffic * world.loss[signal, timer.phase, phase, lane]
                    conditions = pack_of(world.lanes_packs, first + lane).values
                    worst = max(worst, conditions * world.opens[signal, phase, lane])
                for road in range(world.exit_count[signal]):
                    conditions = pack_of(world.exits_packs, signal * world.exits.shape[1] + road).values
                    beyond += conditions * world.exit_service[signal, phase, road]
                place = 5 * (signal * phases + phase)
                _store(world, place, served / (served + halves))
                _store(world, place + 1, stopped / (stopped + halves))
                _store(world, place + 2, total)
                since = 0.0 if phase == timer.phase else now - timers.green_ends[signal, phase]
                _store(world, place + 3, _conditions(worst + beyond, world, signal, since, timer, now))
                facts = pack_of(world.facts, (signal * phases + timer.phase) * phases + phase).values
                _store(world, place + 4, facts + _only(world, _MAY_CHANGE, may_change(timers, timer, now)))


@kernel
def movement_rows(start: int, stop: int, rows: Any, control: Any, io: Any) -> None:
    """Three packs: its lane's TRAFFIC; the CONDITIONS of its lane and exit; fixed facts."""
    signals, movements, phases = rows.best.shape
    for index in range(start, stop):
        world, timers, now = rows[index], control[index], io[index].time
        for signal in range(signals):
            timer = timers.timers[signal]
            free = _only(world, _MAY_CHANGE, may_change(timers, timer, now))
            for movement in range(world.movement_count[signal]):
                lane = signal * world.lanes.shape[1] + world.movement_lane[signal, movement]
                road = signal * world.exits.shape[1] + world.movement_exit[signal, movement]
                since = np.inf
                for phase in world.best[signal, movement, : world.best_count[signal, movement]]:
                    since = min(
                        since, 0.0 if phase == timer.phase else now - timers.green_ends[signal, phase]
                    )
                both = pack_of(world.lanes_packs, lane).values + pack_of(world.exits_packs, road).values
                place = 3 * (signal * movements + movement)
                _store(world, place, _squashed(pack_of(world.traffic_packs, lane).values, world, 0))
                _store(world, place + 1, _conditions(both, world, signal, since, timer, now))
                facts = pack_of(world.facts, (signal * phases + timer.phase) * movements + movement).values
                _store(world, place + 2, facts + free)


@inlined
def _conditions(of_roads: Any, world: Any, signal: int, since: float, timer: Any, now: float) -> Any:
    times = _only(world, _SINCE_GREEN, since) + _only(world, _AGE, max(now - timer.green_start, 0.0))
    return _squashed(of_roads + times + _only(world, _ANY_HALT, world.halts[signal]), world, 2)


@inlined
def _only(world: Any, column: int, value: float) -> Any:
    """A pack that is zero in its other columns."""
    return pack_of(world.units, column).values * np.float32(value)


@inlined
def _squashed(values: Any, world: Any, halves: int) -> Any:
    return values / (values + pack_of(world.halves, halves).values)


@inlined
def _store(world: Any, place: int, values: Any) -> None:
    pack = pack_of(world.out_packs, place)
    pack.values = values

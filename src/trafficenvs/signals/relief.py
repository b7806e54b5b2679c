"""Noticing a green that moves nobody while others wait, and which phase should follow it."""

from typing import Any

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.signals.layout import Layout

NO_PHASE = -1
# Traffic far upstream may never come to the line, so only that near it prolongs a long green or wait.
_NEAR, _LONG_GREEN, _LONG_WAIT = 50.0, 30.0, 120.0
# The vehicle nearest to a lane's stop line; infinitely far where there is none.
FRONT = np.dtype([("distance", "f4"), ("speed", "f4"), ("halted_for", "f4")], align=True)


def relief_arrays(layout: Layout, num_worlds: int) -> Bundle:
    """What `find_relief` reads and writes."""
    fronts = np.zeros((num_worlds, *layout.shape), FRONT)
    shared = {"opens": layout.opens, "betters": layout.betters, "betters_crossing": layout.betters_crossing}
    return Bundle({"fronts": fronts}, shared)


@kernel
def find_relief(
    start: int, stop: int, out: Any, relief: Any, tables: Any, seen: Any, control: Any, io: Any
) -> None:
    """`out` [world, signal]: the phase that should end a green that moves nobody, and if one is overdue.

    Of those for which anyone stands, it is the one that has not been shown for longest. Choosing by the
    queues instead could alternate for ever between two phases whose exits are blocked. A pedestrian's long
    wait ends any green.
    """
    for index in range(start, stop):
        world, signals = relief[index], control[index]
        _find_fronts(world.fronts, tables, seen[index])
        for signal in range(len(world.fronts)):
            timer, fronts, now = signals.timers[signal], world.fronts[signal], io[index].time
            opened, ended = world.opens[signal, timer.phase], signals.green_ends[signal]
            best, overdue = NO_PHASE, False
            if not _anyone_moves(fronts, opened, _NEAR):
                for phase in range(signals.phase_count[signal]):
                    wait = _longest_wait(fronts, world.betters[signal, timer.phase, phase])
                    if tables.crossings.shape[1]:
                        wait = max(
                            wait, _longest_at_kerbs(world, tables, io[index], signal, timer.phase, phase)
                        )
                    overdue |= wait >= _LONG_WAIT
                    if wait >= 0 and (best == NO_PHASE or ended[phase] < ended[best]):
                        best = phase
                is_patient = not overdue and now - timer.green_start < _LONG_GREEN
                if is_patient and _anyone_moves(fronts, opened, np.inf):
                    best = NO_PHASE
            longest = _LONG_WAIT
            for phase in range(signals.phase_count[signal] if tables.crossings.shape[1] else 0):
                wait = _longest_at_kerbs(world, tables, io[index], signal, timer.phase, phase)
                if wait >= longest:
                    best, overdue, longest = phase, True, wait
            out[index, signal, 0], out[index, signal, 1] = best, overdue


@inlined
def _find_fronts(fronts: Any, tables: Any, seen: Any) -> None:
    for signal in range(len(fronts)):
        for front in fronts[signal]:
            front.distance = front.speed = np.inf
    for vehicle in seen.vehicles[: seen.vehicle_count]:
        for entry in range(tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]):
            member = tables.members[entry]
            front, distance = fronts[member.signal, member.column], member.distance - vehicle.position
            if distance < front.distance:
                front.distance, front.speed, front.halted_for = distance, vehicle.speed, vehicle.halted_for


@inlined
def _anyone_moves(fronts: Any, lanes: Any, reach: float) -> bool:
    found = False
    for lane in range(len(fronts)):
        found |= lanes[lane] & (fronts[lane].distance < reach) & (fronts[lane].speed >= HALTING_SPEED)
    return found


@inlined
def _longest_at_kerbs(relief: Any, tables: Any, io: Any, signal: int, shown: int, phase: int) -> float:
    """Of the pedestrians whom `phase` would let go; negative if there are none."""
    longest = -1.0
    for column, crossing in enumerate(tables.crossings[signal]):
        if relief.betters_crossing[signal, shown, phase, column] and io.kerbs[crossing].waiting:
            longest = max(longest, io.kerbs[crossing].longest_wait)
    return longest


@inlined
def _longest_wait(fronts: Any, lanes: Any) -> float:
    """Negative if nobody stands at the front of these lanes."""
    longest = -1.0
    for lane in range(len(fronts)):
        if lanes[lane] and fronts[lane].speed < HALTING_SPEED:
            longest = max(longest, fronts[lane].halted_for)
    return longest

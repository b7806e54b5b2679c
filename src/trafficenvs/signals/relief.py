"""Noticing a green that moves nobody while others wait, and which phase should follow it."""

from typing import Any

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.signals.layout import Layout

NO_PHASE = -1
# Traffic far upstream may never come to the line, so after a while only that near it keeps a green.
_LONG_GREEN, _NEAR = 30.0, 50.0
# The vehicle nearest to a lane's stop line; infinitely far where there is none.
FRONT = np.dtype([("distance", "f4"), ("speed", "f4")], align=True)


def relief_arrays(layout: Layout, num_worlds: int) -> Bundle:
    """What `find_relief` reads and writes."""
    service = np.where(layout.has_phase[..., None], layout.movement_service, np.nan)
    on_lane = layout.movement_lane[..., None] == np.arange(layout.shape[1])  # [signal, movement, lane]
    return Bundle(
        {"fronts": np.zeros((num_worlds, *layout.shape), FRONT)},
        {
            # [signal, phase, lane]: the phase gives the lane more than a permanent green.
            "opens": (service > np.nanmin(service, axis=1, keepdims=True)) @ on_lane,
            # [signal, phase shown, other phase, lane]: the other serves one of its movements better.
            "betters": (service[:, None] > service[:, :, None]) @ on_lane[:, None],
        },
    )


@kernel
def find_relief(
    start: int, stop: int, out: Any, relief: Any, tables: Any, seen: Any, control: Any, io: Any
) -> None:
    """`out` [world, signal, 1]: the phase that should end a green which moves nobody, or NO_PHASE.

    Of those for which a vehicle stands, it is the one that has not been shown for longest. Choosing by the
    queues instead could alternate for ever between two phases whose exits are blocked.
    """
    for index in range(start, stop):
        world, signals = relief[index], control[index]
        _find_fronts(world.fronts, tables, seen[index])
        for signal in range(len(world.fronts)):
            timer, fronts, best = signals.timers[signal], world.fronts[signal], NO_PHASE
            reach = _NEAR if io[index].time - timer.green_start >= _LONG_GREEN else np.inf
            if not _anyone_moves(fronts, world.opens[signal, timer.phase], reach):
                ended = signals.green_ends[signal]
                for phase in range(signals.phase_count[signal]):
                    is_older = best == NO_PHASE or ended[phase] < ended[best]
                    if is_older and _anyone_stands(fronts, world.betters[signal, timer.phase, phase]):
                        best = phase
            out[index, signal, 0] = best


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
                front.distance, front.speed = distance, vehicle.speed


@inlined
def _anyone_moves(fronts: Any, lanes: Any, reach: float) -> bool:
    found = False
    for lane in range(len(fronts)):
        found |= lanes[lane] & (fronts[lane].distance < reach) & (fronts[lane].speed >= HALTING_SPEED)
    return found


@inlined
def _anyone_stands(fronts: Any, lanes: Any) -> bool:
    found = False
    for lane in range(len(fronts)):
        found |= lanes[lane] & (fronts[lane].speed < HALTING_SPEED)
    return found

"""The observation `arrivals`: where each lane's queue stands, when its traffic is due, and who has waited.

A vehicle between two marks counts towards both, more towards the nearer, so that no value jumps as it moves.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.jit.interleaving import pack_of
from trafficenvs.jit.packs import WIDTH
from trafficenvs.signals.features import HALF_A_LANE, QUEUED_SPEED
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.readings import clear
from trafficenvs.signals.rows import as_packs

# A pack for each.
_MARKS = {
    "queued at {} m": (0, 15, 30, 50, 80, 120, 200, 400),
    "due in {} s": (0, 3, 6, 10, 15, 21, 30, 45),
    "waited {} s": (0, 20, 40, 70, 110, 180, 350, 1000),
}
_QUEUED, _DUE, _WAITED = range(_PACKS := len(_MARKS))
_HALF = np.float32(HALF_A_LANE)
ARRIVAL_COLUMNS = tuple(name.format(mark) for name, marks in _MARKS.items() for mark in marks)


def arrival_arrays(out: NDArray[np.float32], layout: Layout) -> Bundle:
    """`out` [world, signal, movement, column], the kernel's scratch, and its fixed tables."""
    worlds = len(out)
    lanes = np.zeros((worlds, *layout.shape, _PACKS * WIDTH), np.float32)
    return Bundle(
        {"lanes": lanes, "lane_packs": as_packs(lanes, worlds), "out_packs": as_packs(out, worlds)},
        {
            "ramps": as_packs(np.array([_ramps(marks) for marks in _MARKS.values()], np.float32)),
            "movement_count": (layout.movement_lane >= 0).sum(axis=1),
            "movement_lane": layout.movement_lane,
        },
        forward=True,
    )


def _ramps(marks: tuple[int, ...]) -> list[Any]:
    """Slope and offset of the line that rises to each mark, then of the one that falls from it."""
    steepness = 1 / np.diff(marks)
    rising, falling = np.append(0, steepness), np.append(-steepness, 0)
    return [rising, 1 - rising * marks, falling, 1 - falling * marks]


@kernel
def arrival_rows(start: int, stop: int, arrays: Any, tables: Any, seen: Any, io: Any) -> None:
    """Count the vehicles by lane, and give each movement the row of its lane."""
    signals, movements = arrays.movement_lane.shape
    for index in range(start, stop):
        world, vehicles, traffic = arrays[index], seen[index], io[index]
        clear(world.lanes)
        width = world.lanes.shape[1]
        for vehicle in vehicles.vehicles[: vehicles.vehicle_count]:
            lane = np.uint32(vehicle.lane)
            for entry in range(tables.first_member[lane], tables.first_member[lane + 1]):
                member = tables.members[entry]
                place, away = member.signal * width + member.column, member.distance - vehicle.position
                if vehicle.speed >= QUEUED_SPEED:
                    pace = np.float32(2) / (vehicle.speed + tables.speed_limits[lane])
                    _count(world, place, _DUE, away * pace, member.share)
                    continue
                outside = traffic.trips[vehicle.trip].entered - traffic.departures[vehicle.trip].time
                _count(world, place, _QUEUED, away, member.share)
                _count(world, place, _WAITED, vehicle.waiting_time + np.float32(outside), member.share)
        for signal in range(signals):
            for movement in range(world.movement_count[signal]):
                place = signal * width + world.movement_lane[signal, movement]
                for kind in range(_PACKS):
                    counts = pack_of(world.lane_packs, _PACKS * place + kind).values
                    pack = pack_of(world.out_packs, _PACKS * (signal * movements + movement) + kind)
                    pack.values = counts / (counts + _HALF)


@inlined
def _count(world: Any, lane: int, kind: int, value: Any, share: Any) -> None:
    ramps, first = world.ramps, 4 * kind
    rising = pack_of(ramps, first).values * value + pack_of(ramps, first + 1).values
    falling = pack_of(ramps, first + 2).values * value + pack_of(ramps, first + 3).values
    counts = pack_of(world.lane_packs, _PACKS * lane + kind)
    counts.values += max(min(rising, falling), 0) * share

"""Kernels that add the pedestrians who wait at a signal's crossings to its observations."""

from typing import Any

import numpy as np

from trafficenvs.jit import kernel
from trafficenvs.signals.features import HALF_A_LANE, HALF_A_PHASE
from trafficenvs.signals.rows import HALT, QUEUED_NEAR

_HALF_A_WAIT = 60.0  # s that read as 0.5


@kernel
def append_pedestrians(start: int, stop: int, out: Any, vehicles: Any, tables: Any, io: Any) -> None:
    """[world, signal, feature]: the features of `vehicles`; then by crossing how many wait, and their longest
    wait; then by phase how many it would let go."""
    signals, phases, crossings = tables.crossing_service.shape
    first = vehicles.shape[2]
    by_phase = first + 2 * crossings
    for index in range(start, stop):
        for signal in range(signals):
            row = out[index, signal]
            for column in range(len(row)):
                row[column] = vehicles[index, signal, column] if column < first else 0
            for column, crossing in enumerate(tables.crossings[signal]):
                if crossing >= 0:
                    kerb = io[index].kerbs[crossing]
                    row[first + column] = kerb.waiting / (kerb.waiting + HALF_A_LANE)
                    row[first + crossings + column] = kerb.longest_wait / (kerb.longest_wait + _HALF_A_WAIT)
                    for phase in range(phases):
                        row[by_phase + phase] += kerb.waiting * tables.crossing_service[signal, phase, column]
            for column in range(by_phase, by_phase + phases):
                row[column] /= row[column] + HALF_A_PHASE


@kernel
def queue_pedestrians(start: int, stop: int, rows: Any, tables: Any, io: Any) -> None:
    """After `survey_rows`: they queue at the stop lines of the columns that `kerb_shares` gives a share."""
    for index in range(start, stop):
        world = rows[index]
        for signal in range(len(tables.crossings)):
            for place, crossing in enumerate(tables.crossings[signal]):
                if crossing < 0 or not io[index].kerbs[crossing].waiting:
                    continue
                kerb = io[index].kerbs[crossing]
                world.halts[signal] = max(world.halts[signal], kerb.longest_wait)
                for column, share in enumerate(world.kerb_shares[signal, place]):
                    world.traffic[signal, column, QUEUED_NEAR] += share * np.float32(kerb.waiting)
                    if share > 0:
                        world.lanes[signal, column, HALT] = max(
                            world.lanes[signal, column, HALT], kerb.longest_wait
                        )

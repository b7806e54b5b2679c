"""One world's rows of an engine's arrays, as plain memory.

After SUMO has run, the processor's caches hold none of NumPy, and each call to it costs many microseconds.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.sumo.worker.lanes import LANE_ARRAYS
from trafficenvs.engines.sumo.worker.simulation import DISCARDED, ENTERED, TELEPORTED
from trafficenvs.jit import Bundle


class WorldView:
    """Valid until one of the bundle's arrays is swapped for another."""

    def __init__(self, io: Bundle, world: int, watched_lanes: NDArray[np.int32]) -> None:
        span = slice(min(watched_lanes.tolist(), default=0), max(watched_lanes.tolist(), default=-1) + 1)
        self._lanes = [getattr(io, name)[world, span].view(np.uint8).data for name in LANE_ARRAYS]
        self._time, self._until, self._event_count = (
            a[world:].data for a in (io.time, io.until, io.event_count)
        )
        self._starts, self._states = io.light_start[world].data, io.light_state[world].data
        self._vehicles, self._vehicle_count = (
            io.vehicles[world].view(np.uint8).data,
            io.vehicle_count[world:].data,
        )
        trips = io.trips[world]
        self._entered, self._left, self._teleports, self._discarded = (
            trips[name].data for name in ("entered", "left", "teleports", "discarded")
        )

    def next_timeline(self) -> tuple[float, bytes, bytes] | None:
        """Begin an advance: when it ends and the lights until then, or None if the world is already there."""
        self._event_count[0] = 0
        until = self._until[0]
        return (
            (until, self._starts.tobytes(), self._states.tobytes()) if until > self._time[0] + 1e-6 else None
        )

    def store_vehicles(self, rows: bytes, count: int) -> None:
        self._vehicles[: len(rows)] = rows
        self._vehicle_count[0] = count

    def store(self, time: Any, lanes: tuple[bytes, ...], changes: list[tuple[int, int, Any]]) -> None:
        self._time[0] = time
        for ours, theirs in zip(self._lanes, lanes, strict=True):
            ours[:] = theirs
        for change, trip, moment in changes:
            if change == ENTERED:
                self._entered[trip] = moment
            elif change == TELEPORTED:
                self._teleports[trip] += 1
            else:
                self._left[trip] = moment
                self._discarded[trip] = change == DISCARDED

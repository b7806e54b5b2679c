"""What is read from SUMO about each vehicle."""

from itertools import compress, repeat
from struct import Struct
from typing import Any

_pack_with_timers, _pack_without_timers = Struct("3i5f").pack, Struct("3i2f12x").pack


class VehicleRows:
    """The vehicles on a lane, as the engine's VEHICLE rows."""

    def __init__(self, sumo: Any, lane_ids: list[str], types: list[int]) -> None:
        self._sumo, self._types = sumo, types
        self._lane_index = {name: lane for lane, name in enumerate(lane_ids)}

    def report(self, running: dict[str, int], timers: bool) -> bytes:
        sumo = self._sumo
        lanes = [*map(sumo.vehicle_getLaneID, running)]
        if not all(lanes):  # some are parked or teleporting
            running, lanes = dict(compress(running.items(), lanes)), [*filter(None, lanes)]
        readings = [sumo.vehicle_getLanePosition, sumo.vehicle_getSpeed]
        if timers:
            readings += (
                sumo.vehicle_getWaitingTime,
                sumo.vehicle_getAccumulatedWaitingTime,
                sumo.vehicle_getTimeLoss,
            )
        trips = running.values()
        numbers = trips, map(self._types.__getitem__, trips), map(self._lane_index.__getitem__, lanes)
        pack = _pack_with_timers if timers else _pack_without_timers
        return b"".join(map(pack, *numbers, *map(map, readings, repeat(running))))

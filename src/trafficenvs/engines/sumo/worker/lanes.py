"""The vehicles on the watched lanes, and their integrals over every step.

`map` over libsumo's compiled functions keeps the loops in C.
"""

from array import array
from itertools import compress
from typing import Any

LANE_ARRAYS = ("lane_vehicles", "lane_halted", "halted_seconds", "vehicle_seconds")
_is_halted = (0.1).__gt__  # of a speed, by SUMO's threshold


class _AskLanes:
    """A sample holds a count for each watched lane."""

    def __init__(self, sumo: Any, places: dict[str, int]) -> None:
        self._sumo, self._lanes, self._places = sumo, list(places), list(places.values())

    def halted(self) -> list[Any]:
        return [*map(self._sumo.lane_getLastStepHaltingNumber, self._lanes)]

    def vehicles(self) -> list[Any]:
        return [*map(self._sumo.lane_getLastStepVehicleNumber, self._lanes)]

    def add(self, samples: list[list[Any]], totals: "array[Any]", weight: float) -> None:
        counts = samples[0] if len(samples) == 1 else [*map(sum, zip(*samples))]  # noqa: B905
        for place, count in compress(zip(self._places, counts), counts):  # noqa: B905
            totals[place] += count * weight


class _AskVehicles:
    """A sample holds the lane of each vehicle, so that empty lanes cost nothing."""

    def __init__(self, sumo: Any, places: dict[str, int]) -> None:
        self._sumo, self._places = sumo, places

    def halted(self) -> list[Any]:
        sumo = self._sumo
        names = sumo.vehicle_getIDList()
        return [
            *map(sumo.vehicle_getLaneID, compress(names, map(_is_halted, map(sumo.vehicle_getSpeed, names))))
        ]

    def vehicles(self) -> list[Any]:
        return [*map(self._sumo.vehicle_getLaneID, self._sumo.vehicle_getIDList())]

    def add(self, samples: list[list[Any]], totals: "array[Any]", weight: float) -> None:
        for sample in samples:
            for place in map(self._places.get, sample):
                if place is not None:
                    totals[place] += weight


Sampler = _AskLanes | _AskVehicles


class LaneCounts:
    """The arrays cover every lane from the first watched one to the last, so the engine copies them whole."""

    def __init__(self, sumo: Any, lane_ids: list[str], watched: list[int]) -> None:
        first, last = (min(watched), max(watched)) if watched else (0, -1)
        places = {lane_ids[lane]: lane - first for lane in watched}
        self._ask_lanes, self._ask_vehicles = _AskLanes(sumo, places), _AskVehicles(sumo, places)
        self._break_even = len(places) / 3  # a vehicle costs about as much to ask as three lanes
        self._zeros = self._vehicles = self._halted = array("i", [0]) * (last + 1 - first)
        self._halted_seconds, self._vehicle_seconds = array("d", self._zeros), array("d", self._zeros)

    def sampler(self, running: int) -> Sampler:
        """The cheaper way to count, with so many vehicles on the roads."""
        return self._ask_vehicles if running < self._break_even else self._ask_lanes

    def add(
        self, sampler: Sampler, halted: list[list[Any]], vehicles: list[list[Any]], weight: float
    ) -> None:
        """Add a sample of halted vehicles, and perhaps one of all vehicles, for each step just made."""
        sampler.add(halted, self._halted_seconds, weight)
        self._vehicles, self._halted = self._zeros[:], self._zeros[:]
        sampler.add(halted[-1:], self._halted, 1)
        sampler.add(vehicles[-1:] or [sampler.vehicles()], self._vehicles, 1)
        if vehicles:
            sampler.add(vehicles, self._vehicle_seconds, weight)

    def report(self) -> tuple[Any, ...]:
        """The arrays that `LANE_ARRAYS` names."""
        return self._vehicles, self._halted, self._halted_seconds, self._vehicle_seconds

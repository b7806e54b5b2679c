"""What is read from SUMO about each vehicle and each trip."""

from array import array
from itertools import compress, repeat
from pathlib import Path
from struct import Struct
from typing import Any
from xml.etree.ElementTree import XMLPullParser

TRIP_FILE = "trafficenvs.trips.xml"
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


class TripRecords:
    """Each trip's totals, asked of the vehicle while it runs and as it arrives.

    Only SUMO's trip output has an ended trip's emissions, and whether it was removed. Writing it slows SUMO
    by a tenth, so it is used only where those can matter.
    """

    def __init__(self, sumo: Any, trip_index: dict[str, int], removals: list[str]) -> None:
        self._sumo, self._trip_index, self._removals = sumo, trip_index, removals
        self._from_file = bool(sumo.simulation_getOption("tripinfo-output"))
        self._parser: Any = XMLPullParser()
        self._bytes_read = 0
        self._ended = array("d")
        self._co2: dict[str, float] = {}

    def add_emissions(self, running: dict[str, int], seconds: float) -> None:
        """SUMO tells a vehicle's total only when it arrives, so until then we keep our own."""
        totals = self._co2
        for name, rate in zip(running, map(self._sumo.vehicle_getCO2Emission, running), strict=True):
            if rate > 0:
                totals[name] = totals.get(name, 0.0) + rate * seconds

    def arrive(self, name: str, trip: int) -> None:
        if not self._from_file:
            self._ended.extend(self._totals(name, trip))

    def report(self, running: dict[str, int]) -> bytes:
        """Rows of float64: trip, time loss, waiting time, distance, CO2 in mg, and whether it was removed."""
        if self._from_file:
            self._read_ended()
        rows = self._ended[:]
        for name, trip in running.items():
            rows.extend(self._totals(name, trip))
        return rows.tobytes()

    def _totals(self, name: str, trip: int) -> tuple[float, ...]:
        sumo = self._sumo
        waited = sumo.vehicle_getAccumulatedWaitingTime(name)
        return (
            trip,
            sumo.vehicle_getTimeLoss(name),
            waited,
            sumo.vehicle_getDistance(name),
            self._co2.get(name, 0),
            0,
        )

    def _read_ended(self) -> None:
        """SUMO flushes the file after every step, so it can be read as it grows."""
        with Path(TRIP_FILE).open("rb") as file:
            file.seek(self._bytes_read)
            self._parser.feed(file.read())
            self._bytes_read = file.tell()
        for _, element in self._parser.read_events():
            if element.tag == "tripinfo" and (trip := self._trip_index.get(element.get("id"))) is not None:
                emissions = element.find("emissions")
                self._ended.extend(
                    (
                        trip,
                        float(element.get("timeLoss")),
                        float(element.get("waitingTime")),
                        float(element.get("routeLength")),
                        0.0 if emissions is None else float(emissions.get("CO2_abs")),
                        element.get("vaporized") in self._removals,
                    )
                )
                element.clear()

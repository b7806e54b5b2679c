"""What is read from SUMO about lanes and vehicles. `map` over compiled functions keeps the loops in C."""

from array import array
from itertools import compress, repeat
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import XMLPullParser

TRIP_FILE = "trafficenvs.trips.xml"
_WAITING_TIME = "device.tripinfo.waitingTime"


class LaneCounts:
    """The vehicles on the watched lanes, and their sums over every step."""

    def __init__(self, sumo: Any, lanes: list[str], sum_vehicles: bool) -> None:
        self._lanes, self._places, self._sum_vehicles = lanes, list(range(len(lanes))), sum_vehicles
        self._count_vehicles = sumo.lane_getLastStepVehicleNumber
        self._count_halted = sumo.lane_getLastStepHaltingNumber
        self._nothing = array("d", bytes(8 * len(lanes)))
        self._vehicles, self._halted = self._nothing[:], self._nothing[:]
        self._vehicle_steps, self._halted_steps = self._nothing[:], self._nothing[:]

    def add_step(self, last: bool) -> None:
        """Count the step just made. Only the last before a report has to fill in the present counts."""
        lanes, halted_steps = self._lanes, self._halted_steps
        if not (last or self._sum_vehicles):
            counts = list(map(self._count_halted, lanes))
            for place in compress(self._places, counts):
                halted_steps[place] += counts[place]
            return
        self._vehicles, self._halted = vehicles, halted = self._nothing[:], self._nothing[:]
        counts = list(map(self._count_vehicles, lanes))
        count_halted = self._count_halted
        for place in compress(self._places, counts):
            vehicles[place] = counts[place]
            if self._sum_vehicles:
                self._vehicle_steps[place] += counts[place]
            if count := count_halted(lanes[place]):
                halted[place] = count
                halted_steps[place] += count

    def report(self) -> bytes:
        """Four rows of float64: vehicles, halted vehicles, and the sum over steps of each."""
        return b"".join((self._vehicles, self._halted, self._vehicle_steps, self._halted_steps))


def vehicle_columns(
    sumo: Any, running: dict[str, int], lane_index: dict[str, int], timers: bool
) -> tuple[bytes, bytes]:
    """Trips and lanes as int32, and the other VEHICLE fields as float32, for the vehicles on a lane."""
    names, trips = list(running), list(running.values())
    lanes = list(map(sumo.vehicle_getLaneID, names))
    if not all(lanes):  # some are parked or teleporting
        names, trips, lanes = (list(compress(column, lanes)) for column in (names, trips, lanes))  # type: ignore[assignment]
    trips += map(lane_index.__getitem__, lanes)
    values = [*map(sumo.vehicle_getLanePosition, names), *map(sumo.vehicle_getSpeed, names)]
    if timers:
        values += map(sumo.vehicle_getWaitingTime, names)
        values += map(float, map(sumo.vehicle_getParameter, names, repeat(_WAITING_TIME)))
        values += map(sumo.vehicle_getTimeLoss, names)
    return array("i", trips).tobytes(), array("f", values).tobytes()


class TripRecords:
    """Each trip's totals: from SUMO's own trip output once it has ended, and from the vehicle until then."""

    def __init__(self, sumo: Any, trip_index: dict[str, int], removals: list[str]) -> None:
        self._sumo, self._trip_index, self._removals = sumo, trip_index, removals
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

    def report(self, running: dict[str, int]) -> bytes:
        """Rows of float64: trip, time loss, waiting time, distance, CO2 in mg, and whether it was removed."""
        self._read_ended()
        sumo, rows = self._sumo, self._ended[:]
        for name, trip in running.items():
            waited = float(sumo.vehicle_getParameter(name, _WAITING_TIME))
            driven = max(sumo.vehicle_getDistance(name), 0.0)
            rows.extend((trip, sumo.vehicle_getTimeLoss(name), waited, driven, self._co2.get(name, 0.0), 0))
        return rows.tobytes()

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

"""What is read from SUMO about lanes and vehicles. `map` over compiled functions keeps the loops in C."""

from array import array
from itertools import compress, repeat
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import XMLPullParser

TRIP_FILE = "trafficenvs.trips.xml"
LANE_ARRAYS = ("lane_vehicles", "lane_halted", "halted_seconds", "vehicle_seconds")
_WAITING_TIME = "device.tripinfo.waitingTime"


class LaneCounts:
    """The vehicles on the watched lanes, and their integrals over every step.

    The arrays cover every lane from the first watched one to the last, so the engine copies them in whole.
    """

    def __init__(
        self, sumo: Any, lane_ids: list[str], watched: list[int], step_length: float, with_vehicles: bool
    ) -> None:
        first, last = (min(watched), max(watched)) if watched else (0, -1)
        self._lanes = [lane_ids[lane] for lane in watched]
        self._places = [(lane - first, lane_ids[lane]) for lane in watched]
        self._step_length, self._with_vehicles = step_length, with_vehicles
        self._count_vehicles = sumo.lane_getLastStepVehicleNumber
        self._count_halted = sumo.lane_getLastStepHaltingNumber
        self._zeros = self._vehicles = self._halted = array("i", [0]) * (last + 1 - first)
        self._halted_seconds, self._vehicle_seconds = array("d", self._zeros), array("d", self._zeros)

    def add_step(self, last: bool) -> None:
        """Count the step just made. Only the last before a report has to fill in the present counts."""
        seconds, halted_seconds, count_halted = self._step_length, self._halted_seconds, self._count_halted
        if not (last or self._with_vehicles):
            counts = list(map(count_halted, self._lanes))
            for (place, _), count in zip(compress(self._places, counts), filter(None, counts)):  # noqa: B905
                halted_seconds[place] += count * seconds
            return
        self._vehicles, self._halted = vehicles, halted = self._zeros[:], self._zeros[:]
        counts = list(map(self._count_vehicles, self._lanes))
        for (place, lane), count in zip(compress(self._places, counts), filter(None, counts)):  # noqa: B905
            vehicles[place] = count
            if self._with_vehicles:
                self._vehicle_seconds[place] += count * seconds
            if count := count_halted(lane):
                halted[place] = count
                halted_seconds[place] += count * seconds

    def report(self) -> tuple[Any, ...]:
        """The arrays that `LANE_ARRAYS` names."""
        return self._vehicles, self._halted, self._halted_seconds, self._vehicle_seconds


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
    """Each trip's totals, asked of the vehicle while it runs and as it arrives.

    Only SUMO's trip output has an ended trip's emissions, and whether it was removed. Writing it slows SUMO by
    a tenth, so it is used only where those can matter.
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
        waited = float(sumo.vehicle_getParameter(name, _WAITING_TIME))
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

"""Each trip's totals, for vehicles that are running and for those that have left."""

import contextlib
from array import array
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

TRIP_FILE = "trafficenvs.trips.xml"
# Masses are in mg.
TRIP_COLUMNS = ("trip", "time_loss", "waiting_time", "distance", "co2", "fuel", "stops", "discarded")


def cannot_write(folder: Path, error: OSError) -> str:
    """The message for a full disk, or a cap on the size of files."""
    return (
        f"SUMO's files cannot be written to the temporary folder {folder}: {error.strerror}. "
        "Make room there, or set TMPDIR to another folder."
    )


def stops_of(sumo: Any, name: str) -> int:
    """How often a vehicle has come to a halt. SUMO counts none where the scenario denies it the device."""
    is_counted = sumo.vehicle_getParameter(name, "has.tripinfo.device") == "true"
    return int(sumo.vehicle_getParameter(name, "device.tripinfo.waitingCount")) if is_counted else 0


class TripRecords:
    """The totals are asked of a vehicle while it runs and as it arrives.

    Only SUMO's trip output has an ended trip's emissions, whether it was removed, and its distance if it
    teleported to its end. Writing it slows SUMO by over a tenth, so it is used only where those can matter.
    """

    def __init__(
        self,
        sumo: Any,
        folder: str,
        trip_index: dict[str, int],
        removals: list[str],
        readings: frozenset[str],
    ) -> None:
        self._sumo, self._trip_index, self._removals = sumo, trip_index, removals
        self._emissions, self._stops = "emissions" in readings, "stops" in readings
        self._from_file = sumo.simulation_getOption("tripinfo-output").endswith(TRIP_FILE)
        self._path = Path(folder, TRIP_FILE)
        self._parser: Any = XMLPullParser()
        self._bytes_read = 0
        self._unread: set[str] = set()  # arrived, and not yet found in the file
        self._ended = array("d")
        self._walks: dict[str, tuple[float, float, float]] = {}
        self._co2: dict[str, float] = {}
        self._fuel: dict[str, float] = {}

    def add_emissions(self, running: dict[str, int], seconds: float) -> None:
        """SUMO tells a vehicle's total only when it arrives, so until then we keep our own."""
        sumo = self._sumo
        for totals, reading in (
            (self._co2, sumo.vehicle_getCO2Emission),
            (self._fuel, sumo.vehicle_getFuelConsumption),
        ):
            for name, rate in zip(running, map(reading, running), strict=True):
                if rate > 0:  # off the road, the reading is a large negative number
                    totals[name] = totals.get(name, 0.0) + rate * seconds

    def arrive(self, name: str, trip: int) -> None:
        if self._from_file:
            self._unread.add(name)
        else:
            self._ended.extend(self._totals(name, trip))

    def report(self, running: dict[str, int]) -> bytes:
        """Rows of `TRIP_COLUMNS`, as float64."""
        if self._from_file:
            self._read_ended()
        rows = self._ended[:]
        for name, trip in running.items():
            rows.extend(self._totals(name, trip))
        return rows.tobytes()

    def ended_walks(self) -> dict[str, tuple[float, float, float]]:
        """The time loss, waiting time and distance on foot of each person in SUMO's trip output."""
        if self._from_file:
            self._read_ended()
        return self._walks

    def _totals(self, name: str, trip: int) -> tuple[float, ...]:
        sumo = self._sumo
        return (
            trip,
            sumo.vehicle_getTimeLoss(name),
            sumo.vehicle_getAccumulatedWaitingTime(name),
            sumo.vehicle_getDistance(name),
            self._co2.get(name, 0),
            self._fuel.get(name, 0),
            stops_of(sumo, name) if self._stops else 0,
            0,
        )

    def _read_ended(self) -> None:
        """SUMO flushes the file after every step, so it can be read as it grows."""
        with self._path.open("rb") as file:
            file.seek(self._bytes_read)
            self._parser.feed(file.read())
            self._bytes_read = file.tell()
        with contextlib.suppress(ParseError):  # the trips that it hides stay unread
            for _, element in self._parser.read_events():
                if element.tag == "tripinfo":
                    self._read_trip(element)
                    element.clear()
                elif element.tag == "personinfo":
                    loss, waiting, distance = (
                        sum(float(walk.attrib[name]) for walk in element.iter("walk"))
                        for name in ("timeLoss", "waitingTime", "routeLength")
                    )
                    self._walks[element.attrib["id"]] = loss, waiting, distance
                    element.clear()
        if self._unread:
            raise RuntimeError(self._why_unread())

    def _read_trip(self, element: Element) -> None:
        given, emissions = element.attrib, element.find("emissions")
        if given["id"] not in self._trip_index or (self._emissions and emissions is None):
            return
        self._unread.discard(given["id"])
        totals = [float(given[name]) for name in ("timeLoss", "waitingTime", "routeLength")]
        masses = [0 if emissions is None else float(emissions.attrib[key]) for key in ("CO2_abs", "fuel_abs")]
        stops, is_removed = self._stops * int(given["waitingCount"]), given.get("vaporized") in self._removals
        self._ended.extend((self._trip_index[given["id"]], *totals, *masses, stops, is_removed))

    def _why_unread(self) -> str:
        """SUMO says nothing when a write fails, so try one."""
        missing = (
            f"its trip output lacks {len(self._unread)} vehicles that arrived, such as {min(self._unread)!r}."
        )
        try:
            with self._path.open("ab") as file:
                file.write(b" " * 4096)
        except OSError as error:
            return f"{missing} {cannot_write(self._path.parents[1], error)}"
        return (
            f"{missing} Either the temporary folder {self._path.parents[1]} was full for a while, "
            "or the scenario takes the tripinfo or emissions device from them."
        )

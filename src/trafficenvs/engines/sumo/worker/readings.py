"""What is read from SUMO about lanes and vehicles, as raw numbers that the engine's kernel adds up.

A report is a run of sections: a kind, the number of values, and the values. `map` over libsumo's compiled
functions keeps the loops in C, so that no Python runs for a lane or a vehicle.
"""

from collections.abc import Collection
from itertools import compress
from struct import pack
from typing import Any

from .trips import stops_of

# One step's sample of the watched lanes: a count for each, or the lane of each vehicle that counts.
HALTED_BY_LANE, VEHICLES_BY_LANE, LANES_OF_HALTED, LANES_OF_VEHICLES = range(4)
# Vehicles by column: trip, lane, position and speed; then time_loss; then halted_for and waiting_time;
# then acceleration and stops.
PLACE_ROWS, LOSS_ROWS, TIMER_ROWS, MOTION_ROWS = range(4, 8)
COLUMNS = (0, 0, 0, 0, 4, 5, 7, 9)  # by kind
# The rows in the section before are this step's samples too. It has no values.
SAMPLE_ROWS = 8
# What can happen to a trip. The values are the trip and the time.
ENTERED, LEFT, TELEPORTED, DISCARDED = range(9, 13)
# Four values for each crossing at which anyone has waited: its number, then the fields of KERB.
KERBS = 13
NOTHING = 0  # less about each vehicle than PLACE_ROWS

_CALLS_A_VEHICLE = 2.5  # its id, its speed and perhaps its lane


class Report:
    """Collects sections until they are taken."""

    def __init__(
        self, sumo: Any, lane_ids: list[str], watched: list[int], halting_speed: float, counts_stops: bool
    ) -> None:
        self._counts_stops = counts_stops
        self._sumo, self._is_halted = sumo, halting_speed.__gt__
        self._watched = [lane_ids[lane] for lane in watched]
        # A vehicle that is parked or teleporting has no lane.
        self.lane_index = ({name: lane for lane, name in enumerate(lane_ids)} | {"": -1}).__getitem__
        self.values: list[float] = []

    def take(self) -> bytes:
        """The sections so far, as float64."""
        packed = pack(f"{len(self.values)}d", *self.values)
        self.values.clear()
        return packed

    def add_halted(self, running: int) -> None:
        """Ask the lanes or the vehicles, whichever takes fewer calls."""
        sumo, values = self._sumo, self.values
        if len(self._watched) <= running * _CALLS_A_VEHICLE:
            values += HALTED_BY_LANE, len(self._watched)
            values += map(sumo.lane_getLastStepHaltingNumber, self._watched)
        else:
            names = sumo.vehicle_getIDList()
            halted = [*compress(names, map(self._is_halted, map(sumo.vehicle_getSpeed, names)))]
            self._add_lanes(LANES_OF_HALTED, halted)

    def add_vehicles(self, running: int) -> None:
        if len(self._watched) <= running * _CALLS_A_VEHICLE:
            self.values += VEHICLES_BY_LANE, len(self._watched)
            self.values += map(self._sumo.lane_getLastStepVehicleNumber, self._watched)
        else:
            self._add_lanes(LANES_OF_VEHICLES, self._sumo.vehicle_getIDList())

    def add_rows(self, running: dict[str, int], detail: int) -> None:
        sumo, values = self._sumo, self.values
        values += detail, len(running) * COLUMNS[detail]
        values += running.values()
        values += map(self.lane_index, map(sumo.vehicle_getLaneID, running))
        values += map(sumo.vehicle_getLanePosition, running)
        values += map(sumo.vehicle_getSpeed, running)
        if detail >= LOSS_ROWS:
            values += map(sumo.vehicle_getTimeLoss, running)
        if detail >= TIMER_ROWS:
            values += map(sumo.vehicle_getWaitingTime, running)
            values += map(sumo.vehicle_getAccumulatedWaitingTime, running)
        if detail == MOTION_ROWS:
            values += map(sumo.vehicle_getAcceleration, running)
            values += (stops_of(sumo, name) if self._counts_stops else 0 for name in running)

    def _add_lanes(self, kind: int, names: Collection[str]) -> None:
        self.values += kind, len(names)
        self.values += map(self.lane_index, map(self._sumo.vehicle_getLaneID, names))

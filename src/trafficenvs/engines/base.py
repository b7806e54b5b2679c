"""The boundary between the tasks and the two engines: lights go in, arrays come out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import Bundle
from trafficenvs.scenario.demand import DEPARTURE, Departures
from trafficenvs.scenario.disruptions import Disruptions
from trafficenvs.scenario.scenario import Scenario

HALTING_SPEED = 0.1  # m/s, as in SUMO
# How much to read about each vehicle: lane, position and speed; its time loss too; its waits as well; and its
# acceleration and stops.
PLACES, TIME_LOSS, TIMERS, MOTION = range(4)

# Times are SUMO's: a vehicle that enters or arrives in the step from t to t + step_length does so at t.
TRIP = np.dtype(
    [
        ("entered", "f8"),  # inf until it enters; always current
        ("left", "f8"),  # inf until it arrives or is discarded; always current
        ("time_loss", "f4"),  # this field and the rest are current only in what `Engine.trips` returns
        ("waiting_time", "f4"),  # halted seconds
        ("distance", "f4"),
        ("stops", "u2"),  # how often it came to a halt, scheduled stops aside; 0 without the reading "stops"
        ("teleports", "u1"),  # up to MOST_TELEPORTS, which keeps a row at 32 bytes
        ("discarded", "?"),
    ],
    align=True,
)
MOST_TELEPORTS = 255
BLANK_TRIP = np.zeros(1, TRIP)
BLANK_TRIP["entered"] = BLANK_TRIP["left"] = np.inf
VEHICLE = np.dtype(
    [
        ("trip", "i4"),
        ("type", "i4"),
        ("lane", "i4"),
        ("position", "f4"),  # of its front, from the lane's start
        ("speed", "f4"),
        ("halted_for", "f4"),  # seconds since it last moved
        ("waiting_time", "f4"),  # halted seconds since it entered
        ("time_loss", "f4"),
        ("acceleration", "f4"),  # m/s², in the last step
        ("stops", "f4"),  # as in TRIP
    ],
    align=True,
)
PEDESTRIAN = np.dtype(
    [
        ("walk", "i4"),
        ("lane", "i4"),
        ("position", "f4"),  # from the lane's start; on a walking area, along its path
        ("speed", "f4"),
        ("x", "f8"),
        ("y", "f8"),
    ],
    align=True,
)
# The pedestrians who stand before a crossing, on either side.
KERB = np.dtype(
    [
        ("seconds", "f8"),  # the integral of `waiting` since the reset, over every step
        ("waiting", "i4"),
        ("longest_wait", "f4"),  # seconds since one of them last moved
    ],
    align=True,
)
# The roads that guided vehicles entered during the last `advance`, in order of time; the first at insertion.
EVENT = np.dtype(
    [
        ("time", "f8"),
        ("trip", "i4"),
        ("route_index", "i4"),
        ("edge", "i4"),
    ],
    align=True,
)
GUIDANCE = np.dtype(
    [
        ("world", "i4"),
        ("trip", "i4"),
        ("first_edge", "i4"),  # its whole route from the origin, driven roads included, as a slice of `edges`
        ("edge_count", "i4"),
    ],
    align=True,
)


@dataclass(frozen=True, eq=False)
class EngineSettings:
    """What a task fixes when it makes its engine."""

    controlled: tuple[int, ...] = ()  # the signals whose lights the task sets
    palettes: tuple[tuple[str, ...], ...] = ()  # for each of them, every state string it may show
    green_counts: tuple[int, ...] = ()  # how many of its first states are greens of its own program
    timeline_length: int = 1
    watched_lanes: NDArray[np.int32] = field(default_factory=lambda: np.zeros(0, np.int32))
    noted_lanes: NDArray[np.intp] = field(default_factory=lambda: np.zeros(0, np.intp))  # of whole roads
    readings: frozenset[str] = frozenset()  # any of "vehicle_seconds", "emissions", "stops"
    time_to_teleport: float | None = None  # None: the scenario's own setting, or else never
    threads: int | None = None
    gui: bool = False
    outputs: Path | None = None  # the folder that keeps SUMO's output files
    adds_incidents: bool = False  # episodes may have more disruptions than the scenario's own


class Engine(ABC):
    """A batch of worlds on one scenario, each with its own clock.

    `io` holds `[world, ...]` arrays. Those with a trip, vehicle or event axis may be swapped for longer ones
    by any call, so keep the bundle rather than its arrays.

    The task writes:
        until [world]: `advance` runs each world to this time; one that is already there stays as it is.
        light_start, light_state [world, controlled signal, timeline_length]: from each start time, ascending
            and inf where unused, the signal shows that entry of its palette. Before the first start it
            keeps what it shows.

    The engine writes:
        time [world]
        lane_vehicles, lane_halted [world, lane]: vehicles whose front is on the lane now.
        halted_seconds [world, lane]: the integral of `lane_halted` since the reset, over every step.
        vehicle_seconds [world, lane]: the same for `lane_vehicles`, if asked for.
            These four are kept up only for `watched_lanes`.
        departures [world][trip]: DEPARTURE rows, lent.
        trips [world, trip], trip_count [world]: TRIP rows, in the order of the departures. Only those
            that are due are valid, and only after an `advance`, so that later ones take no memory yet.
        visited [world, trip]: whether it has been on one of `noted_lanes` since the reset or `forget_visits`.
        admitted [world, row], admitted_count [world]: the trips that have stopped waiting since the reset,
            because they entered or were discarded, as it happened.
        vehicles [world, row], vehicle_count [world]: VEHICLE rows in any order, after `read_vehicles`.
        events [world, row], event_count [world]: EVENT rows.
        kerbs [world, crossing]: KERB rows; none in a scenario without pedestrians.
    """

    def __init__(self, scenario: Scenario, num_worlds: int, settings: EngineSettings) -> None:
        self.scenario, self.num_worlds, self.settings = scenario, num_worlds, settings
        self.disruptions = [scenario.disruptions] * num_worlds  # of each world's episode
        lanes = (num_worlds, len(scenario.network.lanes))
        crossings = (num_worlds, len(scenario.network.crossings) if scenario.pedestrians else 0)
        timeline = (num_worlds, len(settings.controlled), settings.timeline_length)
        self.io = Bundle(
            {
                "until": np.zeros(num_worlds),
                "light_start": np.full(timeline, np.inf),
                "light_state": np.zeros(timeline, np.int32),
                "time": np.zeros(num_worlds),
                "lane_vehicles": np.zeros(lanes, np.int32),
                "lane_halted": np.zeros(lanes, np.int32),
                "halted_seconds": np.zeros(lanes),
                "vehicle_seconds": np.zeros(lanes),
                "trips": np.zeros((num_worlds, 0), TRIP),
                "trip_count": np.zeros(num_worlds, np.int32),
                "visited": np.zeros((num_worlds, 0), np.bool_),
                "admitted": np.zeros((num_worlds, 0), np.int32),
                "admitted_count": np.zeros(num_worlds, np.int32),
                "vehicles": np.zeros((num_worlds, 0), VEHICLE),
                "vehicle_count": np.zeros(num_worlds, np.int32),
                "events": np.zeros((num_worlds, 0), EVENT),
                "event_count": np.zeros(num_worlds, np.int32),
                "kerbs": np.zeros(crossings, KERB),
            },
            lent={"departures": [np.zeros(0, DEPARTURE)] * num_worlds},
        )

    def reset(
        self,
        worlds: Sequence[int],
        departures: Sequence[Departures],
        seeds: Sequence[int],
        disruptions: Sequence[Disruptions] = (),
    ) -> None:
        """Empty each of `worlds` at the scenario's begin time. Seeds are below 2**31.

        Every signal runs its own program until the first start time in its timeline. `disruptions` include
        the scenario's own, which are the default; any others need the setting `adds_incidents`.
        """
        io, rows = self.io, list(worlds)
        if self.settings.adds_incidents:
            for world, own in zip(rows, disruptions or [self.scenario.disruptions] * len(rows), strict=True):
                self.disruptions[world] = own
        counts = [len(episode.table) for episode in departures]
        if (most := max(counts, default=0)) > io.trips.shape[1]:
            io.widen("trips", most if departures[0].as_written else most + most // 8)
        io.widen("visited", io.trips.shape[1])
        io.visited[rows] = False
        io.widen("admitted", io.trips.shape[1])
        for name in ("lane_vehicles", "lane_halted", "halted_seconds", "vehicle_seconds"):
            getattr(io, name)[rows] = 0
        if io.kerbs.size:
            io.kerbs[rows] = 0
        io.vehicle_count[rows] = io.event_count[rows] = io.admitted_count[rows] = 0
        io.time[rows] = io.until[rows] = self.scenario.begin
        io.light_start[rows] = np.inf
        io.trip_count[rows] = counts
        io.lend("departures", rows, [episode.table for episode in departures])
        self._start(rows, departures, seeds)

    @abstractmethod
    def _start(self, worlds: Sequence[int], departures: Sequence[Departures], seeds: Sequence[int]) -> None:
        """The engine's own part of `reset`."""

    def forget_visits(self, worlds: Sequence[int]) -> None:
        """Leave as `visited` only the trips that are on a noted lane now."""
        self.read_vehicles(PLACES)
        io, is_noted = self.io, np.zeros(len(self.scenario.network.lanes), np.bool_)
        is_noted[self.settings.noted_lanes] = True
        for world in worlds:
            rows = io.vehicles[world, : io.vehicle_count[world]]
            io.visited[world] = False
            io.visited[world, rows["trip"]] = is_noted[rows["lane"]]

    @abstractmethod
    def advance(self) -> None:
        """Run each world to its `until`."""

    @abstractmethod
    def read_vehicles(self, detail: int = TIMERS) -> None:
        """Fill `io.vehicles` for every world. A second call before anything has moved is free.

        The fields beyond `detail` may be left stale, which costs less.
        """

    @abstractmethod
    def trips(self, world: int) -> NDArray[Any]:
        """A copy of the world's TRIP rows with every field current, for running vehicles too."""

    @abstractmethod
    def walks(self, world: int) -> NDArray[Any]:
        """The same for its pedestrians, in the order of `Departures.walks`. Only walking is counted."""

    @abstractmethod
    def pedestrians(self, world: int) -> NDArray[Any]:
        """PEDESTRIAN rows in any order, for those who are on foot now."""

    @abstractmethod
    def emissions(self, world: int) -> NDArray[np.float64]:
        """A new array [trip, (co2, fuel)] of the grams so far. It needs the reading "emissions"."""

    @abstractmethod
    def lights(self, world: int) -> list[str]:
        """The state string of each of the network's signals, as shown in the last step."""

    @abstractmethod
    def handovers(self, world: int) -> dict[int, tuple[float, int]]:
        """The controlled signals, by their place in `controlled`, whose timelines do not count at present.

        While one is out of order or the scenario schedules another program for it, its value is (inf, -1).
        Afterwards it is the time since which it holds a green of its palette, and that entry, until its
        timeline starts no earlier.
        """

    @abstractmethod
    def may_hand_over(self) -> NDArray[np.bool_]:
        """[world]: False where there are no `handovers`."""

    @abstractmethod
    def guide(self, orders: NDArray[Any], edges: NDArray[np.int32]) -> None:
        """Give vehicles new routes, from GUIDANCE rows.

        A vehicle may be guided before it is due. From its first order on it reports events, and the engine
        never chooses a route for it: before a closed road, it waits. A new route keeps the roads already
        driven, the current one, and the next one if the vehicle is inside a junction.
        """

    @abstractmethod
    def snapshot(self) -> Any:
        """A picklable value from which `restore` brings back this moment, `io` included."""

    @abstractmethod
    def restore(self, snapshot: Any) -> None:
        """Go back to a snapshot of this engine or of one made with the same arguments, exactly."""

    def close(self) -> None:  # noqa: B027
        """Release processes and files. A later `reset` still works."""

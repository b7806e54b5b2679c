"""One running episode: the methods that the engine calls in its worker."""

import math
import zlib
from array import array
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

from .backends import interface_of
from .calls import call
from .guidance import Guidance
from .readings import DISCARDED, ENTERED, KERBS, LEFT, NOTHING, SAMPLE_ROWS, TELEPORTED, Report
from .switching import Switching, Timetable
from .trips import TripRecords
from .visits import Visits
from .walkers import Walkers

LONGEST_RUN = 5  # steps; SUMO must keep an arrived vehicle that long
_LONGEST_REPORT = 100_000  # values; a longer one is sent in parts
_HEARTBEAT_SECONDS = 0.5

# (until, light starts as float64, light states as int32, orders)
Command = tuple[float, bytes, bytes, Sequence[tuple[int, list[int]]]]
Call = tuple[bytes, list[str]]  # a user's function, pickled, and the folders from which it imports


class Simulation:
    """Time is kept as a count of steps since the start."""

    def __init__(
        self,
        sumo: Any,
        heartbeat: Callable[[bytes], None],
        *,
        begin: float,
        step_length: float,
        tolerance: float,
        halting_speed: float,
        lane_ids: list[str],
        watched_lanes: list[int],
        edge_ids: list[str],
        noted_roads: frozenset[str],
        signal_ids: list[str],
        timeline_slots: list[tuple[str, tuple[str, ...]]],
        timeline_length: int,
        timetables: dict[str, Timetable],
        readings: frozenset[str],
        removals: list[str],
        discards: bool,
        only_trips: bool,
        folder: str,
        vehicle_ids: list[str],
        departure_times: list[float],
        closures: tuple[int, list[int], bool],
        walks: tuple[Any, ...] | None,
    ) -> None:
        self._sumo, self._heartbeat, self._next_heartbeat = sumo, heartbeat, 0.0
        self._begin, self._step_length, self._step = begin, step_length, 0
        self._tolerance, self._only_trips = tolerance, only_trips
        self._begin_ms, self._step_ms = round(begin * 1000), round(step_length * 1000)  # as SUMO counts
        self._signal_ids, self._timeline_slots = signal_ids, timeline_slots
        self._timeline_length = timeline_length
        self._shown: dict[str, str] = {}
        self._switching = Switching(sumo, timetables, self._shown) if timetables else None
        self._report = Report(sumo, lane_ids, watched_lanes, halting_speed, "stops" in readings)
        self._vehicle_seconds = "vehicle_seconds" in readings
        self._emissions, self._discards = "emissions" in readings, discards
        self._vehicle_ids, self._departure_times = vehicle_ids, departure_times
        self._trip_index = {name: trip for trip, name in enumerate(vehicle_ids)}
        self._visits = Visits(sumo, noted_roads, self._trip_index) if noted_roads else None
        self._to_enter = dict(self._trip_index)
        self._running: dict[str, int] = {}
        self._due_count = 0
        self._records = TripRecords(sumo, folder, self._trip_index, removals, readings)
        self._guidance = Guidance(sumo, edge_ids, self._trip_index, *closures)
        self._walkers = Walkers(sumo, step_length, halting_speed, *walks) if walks else None

    def advance(self, command: Command, detail: int = NOTHING, with_lights: bool = False) -> tuple[Any, ...]:
        """Returns the time, the report, the most rows that it holds, events, visits, and any lights."""
        until, starts, states, orders = command
        report, guidance = self._report, self._guidance
        guidance.events = []
        for order in orders:
            self._order(*order)
        if self._switching:
            self._switching.note_timelines(memoryview(starts).cast("d")[:: self._timeline_length].tolist())
        switches, last_step = self._switches(starts, states), self._steps_to(until)
        # Where every vehicle has a row, the rows save asking the lanes after the last step.
        rows_serve = bool(detail) and self._only_trips and self._step < last_step
        while self._step < last_step:
            self._run(min(last_step, self._step + LONGEST_RUN), last_step - rows_serve, switches)
            if self._step < last_step and (
                len(report.values) > _LONGEST_REPORT or monotonic() > self._next_heartbeat
            ):
                self._send_part()
        if detail:
            report.add_rows(self._running, detail)
        if rows_serve:
            report.values += SAMPLE_ROWS, 0
        elif not self._vehicle_seconds:
            report.add_vehicles(len(self._running))
        if self._walkers:
            report.values += KERBS, len(kerbs := self._walkers.kerbs()), *kerbs
        time = until if abs(until - self._time()) < self._tolerance else self._time()
        return (
            time,
            report.take(),
            len(self._running),
            guidance.events,
            self._visits.take() if self._visits else [],
            self.lights() if with_lights else None,
        )

    def call(self, function: bytes, paths: list[str]) -> tuple[bool, bytes | str, bytes]:
        """What `calls.call` returns, and a report of the vehicles that the function has removed."""
        sumo, time = self._sumo, self._time()
        outcome = call(interface_of(sumo), function, paths)
        if abs(sumo.simulation_getTime() - time) > self._tolerance:
            raise RuntimeError("The function given to traci() stepped the simulation, which only step() may.")
        # It may have added vehicles, or set lights that the task must set again.
        self._only_trips = False
        self._shown.clear()
        if self._visits:
            self._visits.forget(sumo.simulation_getArrivedIDList())
        for name in sumo.simulation_getArrivedIDList():
            if (trip := self._running.pop(name, self._to_enter.pop(name, None))) is not None:
                self._report.values += DISCARDED, 2, trip, time
                self._guidance.forget(name)
        if self._walkers:
            self._walkers.forget_removed(time)
        return *outcome, self._report.take()

    def forget_visits(self) -> None:
        if self._visits:
            self._visits.start_again(self._running)

    def replay(self, commands: list[Command | Call | tuple[()]]) -> int:
        for command in commands:
            if len(command) == 0:
                self.forget_visits()
            elif len(command) == 2:
                self.call(*command)
            else:
                self.advance(command)
            if monotonic() > self._next_heartbeat:
                self._send_part()
        return self.fingerprint()

    def fingerprint(self) -> int:
        """A checksum of where every vehicle is and has been."""
        sumo, names = self._sumo, self._running
        state = array("d", [self._step, len(self._to_enter), *names.values()])
        for reading in (sumo.vehicle_getLanePosition, sumo.vehicle_getSpeed, sumo.vehicle_getTimeLoss):
            state.extend(map(reading, names))
        return zlib.crc32(state)

    def vehicles(self, detail: int) -> tuple[bytes, int, int]:
        """A report of the rows alone, the most that it holds, and their detail."""
        self._report.add_rows(self._running, detail)
        return self._report.take(), len(self._running), detail

    def trips(self) -> bytes:
        return self._records.report(self._running)

    def walks(self) -> bytes:
        return self._walkers.walks(self._records.ended_walks()) if self._walkers else b""

    def pedestrians(self) -> bytes:
        return self._walkers.places(self._report.lane_index) if self._walkers else b""

    def lights(self) -> list[str]:
        return list(map(self._sumo.trafficlight_getRedYellowGreenState, self._signal_ids))

    def handovers(self) -> dict[int, tuple[float, int]]:
        return self._switching.handovers() if self._switching else {}

    def close(self) -> None:
        self._sumo.simulation_close()

    def _send_part(self) -> None:
        self._heartbeat(self._report.take())
        self._next_heartbeat = monotonic() + _HEARTBEAT_SECONDS

    def _time(self) -> float:
        return self._time_at(self._step)

    def _time_at(self, step: int) -> float:
        return (self._begin_ms + step * self._step_ms) / 1000

    def _steps_to(self, time: float) -> int:
        return math.ceil((time - self._begin) / self._step_length - self._tolerance)

    def _switches(self, starts: bytes, states: bytes) -> dict[int, dict[str, str]]:
        """The timeline as the states to show before each step."""
        switches: dict[int, dict[str, str]] = {}
        now = self._time()
        timeline = zip(
            memoryview(starts).cast("d"), memoryview(states).cast("i"), self._timeline_slots, strict=True
        )
        for start, state, (signal, palette) in timeline:
            if start < math.inf:
                step = self._step if start <= now else self._steps_to(start)
                switches.setdefault(step, {})[signal] = palette[state]
        return switches

    def _show(self, states: dict[str, str]) -> None:
        for signal, state in states.items():
            if self._shown.get(signal) != state and not (self._switching and signal in self._switching.held):
                self._shown[signal] = state
                self._sumo.trafficlight_setRedYellowGreenState(signal, state)

    def _run(self, last_step: int, last_sampled: int, switches: dict[int, dict[str, str]]) -> None:
        """Make some steps. Each evicts Python from the processor's caches, so all that can wait, waits."""
        sumo, report, running = self._sumo, self._report, len(self._running)
        visits = self._visits
        move, teleporting = sumo.simulation_step, sumo.simulation_getStartingTeleportIDList
        arrived, departed = sumo.simulation_getArrivedIDList, sumo.simulation_getDepartedIDList
        urgent = bool(self._emissions or self._discards or self._guidance.routes)
        news, switching, walkers = [], self._switching, self._walkers
        for step in range(self._step, last_step):
            if switching:
                switching.before_step(self._time_at(step + 1))
            if step in switches:
                self._show(switches[step])
            if urgent:
                self._guidance.before_step(step)
            move(0.0)
            if switching:
                switching.after_step(self._time_at(step + 1))
            if walkers:
                walkers.after_step(self._time_at(step))
            if step < last_sampled:
                report.add_halted(running)
                if self._vehicle_seconds:
                    report.add_vehicles(running)
            news.append((teleporting(), arrived(), departed()))
            if visits and visits.is_urgent:
                visits.look(news[-1:])
            if urgent:
                self._note(*news[-1])
        for lists in () if urgent else news:
            self._note(*lists)
        if visits and not visits.is_urgent:
            visits.look(news)

    def _note(self, teleporting: Sequence[str], arrived: Sequence[str], departed: Sequence[str]) -> None:
        """Count a step, and who entered and left in it. Vehicles that are not departures are ignored."""
        running, guidance, changes = self._running, self._guidance, self._report.values
        guided = guidance.routes
        time = self._time()
        self._step += 1
        for name in teleporting:
            if (trip := self._trip_index.get(name)) is not None:
                changes += TELEPORTED, 2, trip, time
        for name in arrived:
            if (trip := running.pop(name, None)) is not None:
                self._records.arrive(name, trip)
                changes += LEFT, 2, trip, time
                if name in guided:
                    guidance.leave(name, time)
        if self._emissions:
            self._records.add_emissions(running, self._step_length)
        for name in departed:
            if (trip := self._to_enter.pop(name, None)) is not None:
                changes += ENTERED, 2, trip, time
                if name in arrived:  # removed by a collision as it entered
                    changes += LEFT, 2, trip, time
                    continue
                running[name] = trip
                if name in guided:
                    guidance.enter(name, time)
        if self._discards:
            self._find_discarded(time)
        if guided:
            guidance.after_step(time)

    def _find_discarded(self, time: float) -> None:
        """SUMO does not announce the vehicles that it gives up on: they are due, and no longer there."""
        times = self._departure_times
        while self._due_count < len(times) and times[self._due_count] <= time + self._tolerance:
            self._due_count += 1
        overdue = self._due_count - (len(times) - len(self._to_enter))
        if overdue <= int(self._sumo.simulation_getParameter("", "stats.vehicles.waiting")):
            return
        loaded = set(self._sumo.vehicle_getLoadedIDList())
        for name, trip in list(self._to_enter.items()):
            if trip >= self._due_count:
                break
            if name not in loaded:
                del self._to_enter[name]
                self._report.values += DISCARDED, 2, trip, time
                self._guidance.forget(name)

    def _order(self, trip: int, route: list[int]) -> None:
        name = self._vehicle_ids[trip]
        if name in self._running:
            self._guidance.order_running(name, route)
        elif name in self._to_enter:
            due = self._steps_to(self._departure_times[trip])
            self._guidance.order_waiting(name, route, max(due, self._step))

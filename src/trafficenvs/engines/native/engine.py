"""The native engine's Python side."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import BLANK_TRIP, GUIDANCE, TIMERS, Engine, EngineSettings
from trafficenvs.engines.native import readings, step
from trafficenvs.engines.native.demand import guidance
from trafficenvs.engines.native.incidents import change_incidents, start_incidents
from trafficenvs.engines.native.records import BAD_LIGHT, BAD_UNTIL, NEEDS_ROOM
from trafficenvs.engines.native.support import program_reasons, reasons_against
from trafficenvs.engines.native.walking.crowds import Crowds
from trafficenvs.engines.native.worlds import Worlds
from trafficenvs.errors import InputError, UnsupportedError
from trafficenvs.jit import direct, run_split, thread_count
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import Departures
from trafficenvs.scenario.disruptions import Disruptions

_BAD_INPUTS = {
    BAD_LIGHT: "A timeline shows a state that is not in its signal's palette.",
    BAD_UNTIL: "A world is to run until a time that is not a number, or is over a billion steps away.",
}
_BAD_ORDERS = {
    guidance.NO_SUCH_TRIP: "There is no trip {trip} in world {world}.",
    guidance.NO_SUCH_ROUTE: "The new route of trip {trip} is not a row of edges that it can drive.",
    guidance.ROUTE_ELSEWHERE: "The new route of trip {trip} does not continue from where it is.",
}


class Clamps(NamedTuple):
    """[world]: how often since the reset a vehicle was put back because braking was not enough."""

    overlap: NDArray[np.int64]  # behind another vehicle
    line: NDArray[np.int64]  # to a red light, or the end of a lane that does not lead on
    squeeze: NDArray[np.int64]  # or edged round one across its path, since they blocked each other in a ring


def _refusal(scenario: Scenario, reasons: list[str]) -> UnsupportedError:
    return UnsupportedError(
        f"The native engine does not model what {scenario.name!r} needs: {'; '.join(reasons)}. "
        'Use engine="sumo".'
    )


class NativeEngine(Engine):
    """Many worlds in one call, shared between threads."""

    def __init__(self, scenario: Scenario, num_worlds: int, settings: EngineSettings) -> None:
        if reasons := reasons_against(scenario, settings):
            raise _refusal(scenario, reasons)
        super().__init__(scenario, num_worlds, settings)
        self._threads = thread_count(settings.threads)
        self._worlds = Worlds(scenario, self.io, settings)
        self._batch = self._worlds.batch
        self._crowds = Crowds(scenario, self.io)
        programs = scenario.network.programs
        self._must_take_over = [
            (row, reasons)
            for row, signal in enumerate(settings.controlled)
            if (reasons := program_reasons(programs[signal]))
        ]

    def reset(
        self,
        worlds: Sequence[int],
        departures: Sequence[Departures],
        seeds: Sequence[int],
        disruptions: Sequence[Disruptions] = (),
    ) -> None:
        demand = self.scenario.demand
        sizes = {
            "source": len(demand.sources),
            "type": len(demand.types),
            "route": len(demand.route_starts) - 1,
        }
        for table in {id(episode.table): episode.table for episode in departures}.values():
            for name, size in sizes.items():
                if len(table) and table[name].view(np.uint32).max() >= size:
                    raise InputError(
                        f"The departures name a {name} that {self.scenario.name!r} does not have."
                    )
        if not len(worlds) == len(departures) == len(seeds):
            raise InputError("Each world to reset needs its departures and its seed.")
        super().reset([self._checked(world) for world in worlds], departures, seeds, disruptions)

    def _start(self, worlds: Sequence[int], departures: Sequence[Departures], seeds: Sequence[int]) -> None:
        self._worlds.empty(list(worlds), seeds)
        if self.scenario.pedestrians:
            self._crowds.empty(list(worlds), [episode.walks for episode in departures])
        if self._worlds.has_incidents:
            start_incidents(self._batch, self.scenario, worlds, self.disruptions)

    def advance(self) -> None:
        if self._must_take_over:
            self._refuse_programs_left_running()
        resuming, bundles = False, (self._batch, self._crowds.batch)
        while status := max(run_split(self._advance, self.num_worlds, self._threads, *bundles, resuming)):
            if status in _BAD_INPUTS:
                raise InputError(_BAD_INPUTS[status])
            if status == NEEDS_ROOM:
                self._worlds.make_room()
            if self._worlds.has_incidents:
                change_incidents(self._batch, self.scenario, self.disruptions)
            resuming = True

    @functools.cached_property
    def _advance(self) -> Callable[..., int]:
        return direct(step.advance, 0, 0, self._batch, self._crowds.batch, False)

    def _refuse_programs_left_running(self) -> None:
        for row, reasons in self._must_take_over:
            taken = self._batch.lights["taken_over"][:, self.settings.controlled[row]]
            if (
                ~taken & (self.io.light_start[:, row, 0] > self.io.time) & (self.io.until > self.io.time)
            ).any():
                raise _refusal(self.scenario, reasons)

    def read_vehicles(self, detail: int = TIMERS) -> None:
        """`advance` has listed them, while each world was still in the cache."""

    def trips(self, world: int) -> NDArray[Any]:
        row = self.io.trips[world := self._checked(world)]
        readings.record_running_trips(world, self._batch)
        ready, count = self._batch.world["blanked"].item(world), self.io.trip_count.item(world)
        parts = row[:ready].tobytes(), BLANK_TRIP.tobytes() * (count - ready)
        return np.frombuffer(bytearray().join(parts), row.dtype)

    def walks(self, world: int) -> NDArray[Any]:
        return self._crowds.walks(self._checked(world))

    def pedestrians(self, world: int) -> NDArray[Any]:
        return self._crowds.pedestrians(self._checked(world))

    def emissions(self, world: int) -> NDArray[np.float64]:
        world = self._checked(world)
        return self._batch.emitted[world, : self.io.trip_count[world]].astype(np.float64)

    def lights(self, world: int) -> list[str]:
        states = self._worlds.signals.states
        return [states[state] for state in self._batch.lights["state"][self._checked(world)].tolist()]

    def handovers(self, world: int) -> dict[int, tuple[float, int]]:
        world = self._checked(world)
        lights = self._batch.lights[world, list(self.settings.controlled)]
        held = np.flatnonzero(lights["back_at"] > self.io.light_start[world, :, 0]).tolist()
        times = lights["back_at"].tolist()
        return {row: (times[row], lights["green"].item(row) if times[row] < np.inf else -1) for row in held}

    def may_hand_over(self) -> NDArray[np.bool_]:
        back_at = self._batch.lights["back_at"][:, list(self.settings.controlled)]
        return np.asarray((back_at > self.io.light_start[:, :, 0]).any(axis=1))

    def clamps(self) -> Clamps:
        world = self._batch.world
        return Clamps(*(world[name].copy() for name in ("overlap_clamps", "line_clamps", "squeezes")))

    def guide(self, orders: NDArray[Any], edges: NDArray[np.int32]) -> None:
        if not self._batch.orders.size:
            self._batch.widen("orders", self.io.trips.shape[1])
            guidance.note_slots(self._batch, self.num_worlds)
        orders, edges = np.array(orders, GUIDANCE, order="C"), np.array(edges, np.int32, order="C")
        status, row = guidance.guide(self._batch, self.num_worlds, orders, edges, 0)
        while status == NEEDS_ROOM:
            self._worlds.make_room()
            status, row = guidance.guide(self._batch, self.num_worlds, orders, edges, row)
        if status in _BAD_ORDERS:
            raise InputError(_BAD_ORDERS[status].format(trip=orders["trip"][row], world=orders["world"][row]))

    def snapshot(self) -> Any:
        return self._worlds.snapshot(), self.disruptions.copy(), self._crowds.snapshot()

    def restore(self, snapshot: Any) -> None:
        self._worlds.restore(snapshot[0])
        self.disruptions[:] = snapshot[1]
        self._crowds.restore(snapshot[2])

    def _checked(self, world: int) -> int:
        if not -self.num_worlds <= (world := operator.index(world)) < self.num_worlds:
            raise InputError(f"There is no world {world} among {self.num_worlds}.")
        return world % self.num_worlds

"""The native engine's Python side."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import Engine, EngineSettings
from trafficenvs.engines.native import guidance, kernels
from trafficenvs.engines.native.road_tables import road_tables
from trafficenvs.engines.native.signal_tables import SignalTables
from trafficenvs.engines.native.support import program_reasons, reasons_against
from trafficenvs.engines.native.worlds import Worlds
from trafficenvs.errors import InputError, UnsupportedError
from trafficenvs.jit import direct, run_split, thread_count
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import Departures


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
        self._signals = SignalTables(scenario, settings)
        self._vehicles_read = self._vehicles_wanted = False
        programs = scenario.network.programs
        self._must_take_over = [
            (row, reasons)
            for row, signal in enumerate(settings.controlled)
            if (reasons := program_reasons(programs[signal]))
        ]
        self._worlds = Worlds(scenario, self.io, road_tables(scenario) | self._signals.shared)
        self._batch = self._worlds.batch

    def _start(self, worlds: Sequence[int], departures: Sequence[Departures], seeds: Sequence[int]) -> None:
        self._worlds.empty(list(worlds), seeds, self._signals)
        self._vehicles_read = False

    def advance(self) -> None:
        if self._must_take_over:
            self._refuse_programs_left_running()
        # A task that read the vehicles after the last call will most likely do so after this one.
        listing, resuming = self._vehicles_wanted, False
        self._vehicles_wanted = self._vehicles_read = False
        while any(run_split(self._advance, self.num_worlds, self._threads, self._batch, resuming, listing)):
            self._worlds.make_room()
            resuming = True
        self._vehicles_read = listing

    @functools.cached_property
    def _advance(self) -> Callable[..., int]:
        return direct(kernels.advance, 0, 0, self._batch, False, False)

    def _refuse_programs_left_running(self) -> None:
        for row, reasons in self._must_take_over:
            taken = self._batch.lights["taken_over"][:, self.settings.controlled[row]]
            if (
                ~taken & (self.io.light_start[:, row, 0] > self.io.time) & (self.io.until > self.io.time)
            ).any():
                raise _refusal(self.scenario, reasons)

    def read_vehicles(self, detail: int = 2) -> None:
        self._vehicles_wanted = True
        if not self._vehicles_read:
            run_split(kernels.read_vehicles, self.num_worlds, self._threads, self._batch)
            self._vehicles_read = True

    def trips(self, world: int) -> NDArray[Any]:
        row = self.io.trips[world]
        kernels.record_running_trips(range(self.num_worlds)[world], self._batch)
        return row[: self.io.trip_count[world]].view(np.uint8).copy().view(row.dtype)

    def lights(self, world: int) -> list[str]:
        return [self._signals.states[state] for state in self._batch.lights["state"][world].tolist()]

    def guide(self, orders: NDArray[Any], edges: NDArray[np.int32]) -> None:
        if not self._batch.orders.size:
            self._batch.widen("orders", self.io.trips.shape[1])
            guidance.note_slots(self._batch, self.num_worlds)
        done = 0
        while 0 <= (done := guidance.guide(self._batch, orders, edges, done)) < len(orders):
            self._worlds.make_room()
        if done < 0:
            raise InputError(
                f"The new route of trip {orders['trip'][-1 - done]} does not continue from where it is."
            )

    def snapshot(self) -> Any:
        return self._worlds.snapshot()

    def restore(self, snapshot: Any) -> None:
        self._worlds.restore(snapshot)
        self._vehicles_read = False

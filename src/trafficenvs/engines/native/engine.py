"""The native engine's Python side: it owns the arrays, and lengthens them when a kernel asks."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import Engine, EngineSettings
from trafficenvs.engines.native import kernels, layout
from trafficenvs.engines.native.road_tables import road_tables
from trafficenvs.engines.native.router import SAMPLES
from trafficenvs.engines.native.search import LANES_SEARCHED
from trafficenvs.engines.native.signal_tables import SignalTables
from trafficenvs.engines.native.slots import WORD_BITS
from trafficenvs.engines.native.support import programme_reasons, reasons_against
from trafficenvs.engines.native.transfer import GONE
from trafficenvs.errors import InputError, UnsupportedError
from trafficenvs.jit import Bundle, run_split, thread_count
from trafficenvs.jit.bundle import aligned_zeros
from trafficenvs.jit.interleaving import BLOCK, interleaved, to_blocks
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import DEPARTURE, Departures

_FIRST_SLOTS, _FIRST_WAYS = WORD_BITS, 8
_GROWTH = 1.5
_SLOT_LISTS = ("active", "tallied", "alerted", "crossing", "looking")
# The arrays of `io` that the kernels use. They write single numbers through the whole column.
_IO_ROWS = [
    "until",
    "light_start",
    "light_state",
    "lane_vehicles",
    "lane_halted",
    "halted_seconds",
    "vehicle_seconds",
    "trips",
    "trip_count",
    "vehicles",
    "events",
]
_IO_COLUMNS = {"times": "time", "event_counts": "event_count", "vehicle_counts": "vehicle_count"}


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
        self._vehicles_read = False
        programmes = scenario.network.programmes
        self._must_take_over = [
            (row, reasons)
            for row, signal in enumerate(settings.controlled)
            if (reasons := programme_reasons(programmes[signal]))
        ]
        shared = road_tables(scenario) | self._signals.shared
        routed = bool(scenario.demand.sources["routed"].any())
        edges = len(shared["edges"]) if routed else 0
        shapes: dict[str, tuple[Any, ...]] = {
            "world": (layout.WORLD,),
            "passage": (layout.PASSAGE,),
            "cars": (interleaved(layout.CAR), _FIRST_SLOTS // BLOCK),
            "ways": (layout.WAY, _FIRST_SLOTS, _FIRST_WAYS),
            "yielding": (layout.YIELDING, 4 * _FIRST_SLOTS),
            **dict.fromkeys(_SLOT_LISTS, (np.uint32, _FIRST_SLOTS)),
            "taken": (np.int64, 1),
            "on_road": (np.int64, 1),
            "roads": (layout.ROAD, len(shared["lanes"])),
            "entries": (np.uint32, int((~shared["lanes"]["internal"]).sum())),
            "busy": (np.uint64, len(scenario.network.junctions)),
            "signs": (np.uint8, len(shared["links"])),
            "lights": (layout.LIGHT, len(programmes)),
            "detected": (np.float64, len(shared["detectors"])),
            "upstream": (layout.FRONTIER, LANES_SEARCHED),
            "departures": (DEPARTURE, 0),
            "orders": (layout.ORDER, 0),
            "detours": (np.int32, 0),
            "slowed": (np.float64, edges),
            "slowdowns": (layout.SLOWDOWN, SAMPLES if routed else 0, _FIRST_SLOTS),
            "slowdown_counts": (np.int64, SAMPLES),
            "labels": (layout.LABEL, edges),
            "frontier": (layout.FRONTIER, len(shared["turns"]) + 1 if routed else 0),
            "path": (np.int32, shared["time_bounds"].shape[1] if routed else 0),
        }
        self._own = tuple(shapes)
        private = {name: aligned_zeros((num_worlds, *shape), kind) for name, (kind, *shape) in shapes.items()}
        private |= {name: getattr(self.io, name) for name in _IO_ROWS} | {"index": np.arange(num_worlds)}
        self._batch = Bundle(
            private, shared | {name: getattr(self.io, column) for name, column in _IO_COLUMNS.items()}
        )

        self._new_world = np.zeros(1, layout.WORLD)
        for name, value in {
            "begin": scenario.begin,
            "now": scenario.begin,
            "dt": scenario.step_length,
            "next_sample": scenario.begin if routed else np.inf,
            "longest": scenario.demand.types["length"].max(initial=0.0),
            "block_count": 1,
            "has_roundabouts": (shared["lanes"]["roundabout"] & shared["lanes"]["has_neighbour"]).any(),
        }.items():
            self._new_world[name] = value
        nobody = np.zeros(BLOCK, layout.CAR)
        nobody["position"] = nobody["odometer"] = 2 * layout.FAR
        nobody["lane"] = GONE
        nobody["brake"], nobody["per_brake"] = 1e-9, 1e9
        self._nobody = to_blocks(nobody)

    def _start(self, worlds: Sequence[int], departures: Sequence[Departures], seeds: Sequence[int]) -> None:
        batch, rows = self._batch, list(worlds)
        if batch.trips is not self.io.trips:
            batch.replace(trips=self.io.trips)
            batch.widen("departures", self.io.trips.shape[1])
            batch.widen("orders", self.io.trips.shape[1])
        for name in (
            "cars",
            "taken",
            "on_road",
            "roads",
            "busy",
            "orders",
            "slowed",
            "slowdown_counts",
            "labels",
        ):
            getattr(batch, name).view(np.uint8)[rows] = 0
        batch.cars[rows, layout.NOBODY], batch.world[rows] = self._nobody, self._new_world
        batch.signs[rows], batch.lights[rows] = self._signals.first_signs, self._signals.first_lights
        batch.taken[rows, 0] = 2**BLOCK - 1
        batch.detected[rows] = -layout.FAR
        batch.world["random"][rows] = _scrambled(np.array(seeds, np.uint64))
        raw = batch.departures.view(np.uint8)
        for world, episode in zip(rows, departures, strict=True):
            raw[world, : episode.table.nbytes] = np.ascontiguousarray(episode.table).view(np.uint8)
        self._vehicles_read = False

    def advance(self) -> None:
        if self._must_take_over:
            self._refuse_programmes_left_running()
        self._vehicles_read = resuming = False
        while any(run_split(kernels.advance, self.num_worlds, self._threads, self._batch, resuming)):
            self._make_room()
            resuming = True

    def _refuse_programmes_left_running(self) -> None:
        for row, reasons in self._must_take_over:
            taken = self._batch.lights["taken_over"][:, self.settings.controlled[row]]
            if (
                ~taken & (self.io.light_start[:, row, 0] > self.io.time) & (self.io.until > self.io.time)
            ).any():
                raise _refusal(self.scenario, reasons)

    def _make_room(self) -> None:
        batch, wanted = self._batch, self._batch.world

        def length(field: str, present: int) -> int:
            most = int(wanted[field].max())
            return int(most * _GROWTH) if most > present else present

        words = -(-length("wanted_cars", batch.active.shape[1]) // WORD_BITS)
        slots = words * WORD_BITS
        batch.widen("taken", words)
        batch.widen("on_road", words)
        batch.widen("cars", slots // BLOCK)
        for name in ("ways", *_SLOT_LISTS):
            batch.widen(name, slots)
        batch.widen("yielding", 4 * slots)
        batch.widen("slowdowns", slots, axis=2)
        batch.widen("ways", length("wanted_ways", batch.ways.shape[2]), axis=2)
        batch.widen("detours", length("wanted_detours", batch.detours.shape[1]))
        self._widen_io("events", length("wanted_events", batch.events.shape[1]))

    def _widen_io(self, name: str, size: int) -> None:
        if size > getattr(self.io, name).shape[1]:
            self.io.widen(name, size)
            self._batch.replace(**{name: getattr(self.io, name)})

    def read_vehicles(self, timers: bool = True) -> None:
        if not self._vehicles_read:
            self._widen_io("vehicles", self._batch.active.shape[1])
            run_split(kernels.read_vehicles, self.num_worlds, self._threads, self._batch)
            self._vehicles_read = True

    def trips(self, world: int) -> NDArray[Any]:
        row = self.io.trips[world]
        kernels.record_running_trips(range(self.num_worlds)[world], self._batch)
        return row[: self.io.trip_count[world]].view(np.uint8).copy().view(row.dtype)

    def lights(self, world: int) -> list[str]:
        return [self._signals.states[state] for state in self._batch.lights["state"][world].tolist()]

    def guide(self, orders: NDArray[Any], edges: NDArray[np.int32]) -> None:
        done = 0
        while 0 <= (done := kernels.guide(self._batch, orders, edges, done)) < len(orders):
            self._make_room()
        if done < 0:
            raise InputError(
                f"The new route of trip {orders['trip'][-1 - done]} does not continue from where it is."
            )

    def snapshot(self) -> Any:
        return self.io.snapshot(), self._batch.snapshot(self._own)

    def restore(self, snapshot: Any) -> None:
        readings, state = snapshot
        self.io.restore(readings)
        self._batch.restore(state)
        moved = {
            name: array
            for name in _IO_ROWS
            if (array := getattr(self.io, name)) is not getattr(self._batch, name)
        }
        if moved:
            self._batch.replace(**moved)
        self._vehicles_read = False


def _scrambled(seeds: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64's finaliser, so that neighbouring seeds give unrelated streams."""
    seeds = seeds + np.uint64(0x9E3779B97F4A7C15)
    seeds = (seeds ^ (seeds >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    seeds = (seeds ^ (seeds >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return seeds ^ (seeds >> np.uint64(31))

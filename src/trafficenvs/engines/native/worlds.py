"""The arrays of a batch of worlds. They start short, and are lengthened when a kernel asks."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native import layout
from trafficenvs.engines.native.router import SAMPLES
from trafficenvs.engines.native.search import LANES_SEARCHED
from trafficenvs.engines.native.signal_tables import SignalTables
from trafficenvs.engines.native.slots import WORD_BITS
from trafficenvs.engines.native.transfer import GONE
from trafficenvs.jit import Bundle
from trafficenvs.jit.bundle import aligned_zeros
from trafficenvs.jit.interleaving import BLOCK, interleaved, to_blocks
from trafficenvs.scenario import Scenario, limits

_GROWTH = 1.25
# Unused room costs a large batch nothing, whereas lengthening its arrays would briefly hold them twice.
_LARGE_BATCH, _AMPLE_WORDS = 1024, 8
_SLOT_LISTS = ("active", "tallied", "alerted", "crossing", "looking")
_CLEARED = ("taken", "on_road", "roads", "busy", "orders", "slowed", "slowdown_counts", "labels")
# The arrays of `io` that the kernels use. They write single numbers through the whole column.
_IO_ROWS = (
    *("until", "light_start", "light_state", "trips", "trip_count", "vehicles", "events"),
    *("lane_vehicles", "lane_halted", "halted_seconds", "vehicle_seconds"),
)
_IO_COLUMNS = {"times": "time", "event_counts": "event_count", "vehicle_counts": "vehicle_count"}


class Worlds:
    """`batch` is what the kernels get: the shared tables, each world's state, and the engine's `io`."""

    def __init__(self, scenario: Scenario, io: Bundle, tables: dict[str, NDArray[Any]]) -> None:
        count, routed = len(io.time), bool(scenario.demand.sources["routed"].any())
        shapes = _shapes(scenario, tables, routed, _AMPLE_WORDS if count >= _LARGE_BATCH else 1)
        self._io, self._own = io, tuple(shapes)
        private = {name: aligned_zeros((count, *shape), kind) for name, (kind, *shape) in shapes.items()}
        io.widen("vehicles", private["active"].shape[1])
        private |= {name: getattr(io, name) for name in _IO_ROWS} | {"index": np.arange(count)}
        columns = {name: getattr(io, column) for name, column in _IO_COLUMNS.items()}
        self.batch = Bundle(private, tables | columns, {"departures": io.departures})

        world = self._new_world = np.zeros(1, layout.WORLD)
        world["begin"] = world["now"] = scenario.begin
        world["dt"], world["next_sample"] = scenario.step_length, scenario.begin if routed else np.inf
        world["longest"], world["block_count"] = scenario.demand.types["length"].max(initial=0.0), 1
        world["has_roundabouts"] = (tables["lanes"]["roundabout"] & tables["lanes"]["has_neighbour"]).any()
        nobody = np.zeros(BLOCK, layout.CAR)
        nobody["position"] = nobody["odometer"] = 2 * layout.FAR
        nobody["lane"], nobody["brake"], nobody["per_brake"] = GONE, 1 / layout.FAR, layout.FAR
        self._nobody = to_blocks(nobody)

    def empty(self, worlds: list[int], seeds: Sequence[int], signals: SignalTables) -> None:
        """Put `worlds` at the begin time, with the departures that `io` now holds."""
        batch, rows, trips = self.batch, np.array(worlds, np.intp), self._io.trips.shape[1]
        self._follow_io()
        batch.widen("queue", trips)
        batch.widen("orders", trips if batch.orders.size else 0)
        batch.lend("departures", worlds, [self._io.departures[world] for world in worlds])
        cars = batch.cars.view(np.uint8)
        for world, blocks in zip(worlds, batch.world["blocks_used"][rows].tolist(), strict=True):
            cars[world, : blocks * batch.cars.itemsize] = 0  # the rest was never touched, and takes no memory
        for name in _CLEARED:
            getattr(batch, name).view(np.uint8)[rows] = 0
        batch.cars[rows, 0], batch.taken[rows, 0] = self._nobody, 2**BLOCK - 1
        batch.signs[rows], batch.lights[rows] = signals.first_signs, signals.first_lights
        batch.world[rows], batch.detected[rows] = self._new_world, -layout.FAR
        batch.world["random"][rows] = _scrambled(np.array(seeds, np.uint64))

    def make_room(self) -> None:
        """Lengthen whatever a world has asked for."""
        batch = self.batch

        def length(field: str, present: int) -> int:
            most = int(batch.world[field].max())
            return int(most * _GROWTH) if most > present else present

        limits.enforce("lanes along one route", int(batch.world["wanted_ways"].max()), layout.MOST_WAYS)
        words = -(-length("wanted_cars", batch.active.shape[1]) // WORD_BITS)
        slots = words * WORD_BITS
        sizes = {
            "taken": words,
            "on_road": words,
            "cars": slots // BLOCK,
            "yielding": slots + layout.SPARE_YIELDS,
        }
        for name, size in (sizes | dict.fromkeys(("ways", *_SLOT_LISTS), slots)).items():
            batch.widen(name, size)
        batch.widen("slowdowns", min(slots, len(batch.lanes)), axis=2)
        batch.widen("ways", length("wanted_ways", batch.ways.shape[2]), axis=2)
        batch.widen("detours", length("wanted_detours", batch.detours.shape[1]))
        self._io.widen("events", length("wanted_events", batch.events.shape[1]))
        self._io.widen("vehicles", slots)
        self._follow_io()

    def snapshot(self) -> Any:
        return self._io.snapshot(), self.batch.snapshot(self._own)

    def restore(self, snapshot: Any) -> None:
        self._io.restore(snapshot[0])
        self.batch.restore(snapshot[1])
        self._follow_io()

    def _follow_io(self) -> None:
        arrays = {name: getattr(self._io, name) for name in _IO_ROWS}
        if moved := {name: array for name, array in arrays.items() if array is not getattr(self.batch, name)}:
            self.batch.replace(**moved)


def _shapes(
    scenario: Scenario, tables: dict[str, NDArray[Any]], routed: bool, words: int
) -> dict[str, tuple[Any, ...]]:
    """The type and first shape of each array of one world."""
    lanes, slots = len(tables["lanes"]), words * WORD_BITS
    lanes_so_far = np.append(0, np.cumsum(tables["edges"]["lane_count"][tables["route_edges"]]))
    ways = np.diff(lanes_so_far[tables["route_starts"]]).max(initial=1)
    limits.enforce("lanes along one route", int(ways), layout.MOST_WAYS)
    return {
        "world": (layout.WORLD,),
        "cars": (interleaved(layout.CAR), slots // BLOCK),
        "ways": (layout.WAY, slots, 2 * ways if routed else ways),
        "taken": (np.int64, words),
        "on_road": (np.int64, words),
        **dict.fromkeys(_SLOT_LISTS, (np.uint32, slots)),
        "roads": (layout.ROAD, lanes),
        # Junctions and signals.
        "yielding": (layout.YIELDING, slots + layout.SPARE_YIELDS),
        "passage": (layout.PASSAGE,),
        "upstream": (layout.FRONTIER, LANES_SEARCHED),
        "busy": (np.uint64, len(scenario.network.junctions)),
        "signs": (np.uint8, len(tables["links"])),
        "lights": (layout.LIGHT, len(tables["signals"])),
        "detected": (np.float64, len(tables["detectors"])),
        # Vehicles yet to enter: the lanes with a queue, and by trip the next in its queue, plus one.
        "entries": (np.uint32, int((~tables["lanes"]["internal"]).sum())),
        "queue": (np.uint32, 0),
        "orders": (layout.ORDER, 0),
        "detours": (np.int32, 0),
        # Routing at departure.
        "slowed": (np.float64, routed * len(tables["edges"])),
        "slowdowns": (layout.SLOWDOWN, routed * SAMPLES, min(slots, lanes)),
        "slowdown_counts": (np.int64, SAMPLES),
        "labels": (layout.LABEL, routed * len(tables["edges"])),
        "frontier": (layout.FRONTIER, routed * (len(tables["turns"]) + 1)),
        "path": (np.int32, routed * tables["time_bounds"].shape[1]),
    }


def _scrambled(seeds: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64's finaliser, so that neighbouring seeds give unrelated streams."""
    seeds = seeds + np.uint64(0x9E3779B97F4A7C15)
    seeds = (seeds ^ (seeds >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    seeds = (seeds ^ (seeds >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return seeds ^ (seeds >> np.uint64(31))

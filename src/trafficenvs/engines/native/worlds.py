"""The arrays of a batch of worlds. They start short, and are lengthened when a kernel asks."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native import records
from trafficenvs.engines.native.emitting import shared_rates
from trafficenvs.engines.native.incidents import road_tables
from trafficenvs.engines.native.lanes.search import LANES_SEARCHED, VEHICLES_SEEN
from trafficenvs.engines.native.options import speed_sampling, steps_to_ignore, steps_to_teleport
from trafficenvs.engines.native.slots import WORD_BITS
from trafficenvs.engines.native.tables.records import FAR, PlanRow
from trafficenvs.engines.native.tables.shared import tables_of
from trafficenvs.engines.native.tables.signals import SignalTables
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle
from trafficenvs.jit.bundle import aligned_zeros
from trafficenvs.jit.interleaving import BLOCK, interleaved, to_blocks
from trafficenvs.read_only import read_only
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import INTERNAL

_GROWTH = 1.25
# Unused room costs a large batch nothing, whereas lengthening its arrays would briefly hold them twice.
_LARGE_BATCH, _AMPLE_WORDS = 1024, 8
_SLOT_SETS = ("taken", "on_road", "asleep", "alerted", "looking", "crossing")
_SLOT_ROWS = ("own_plans", "yielders", "mergers", "queues")
_CLEARED = (*_SLOT_SETS, "lane_states", "occupancy", "orders", "slowed", "slowdown_counts")
# The arrays of `io` under their names in `Sim`. Kernels write single numbers through the whole column.
_IO_ROWS = {
    **{name: name for name in ("until", "light_start", "light_state", "trips", "trip_count", "events")},
    **{name: name for name in ("lane_vehicles", "lane_halted", "halted_seconds", "vehicle_seconds")},
    **{name: name for name in ("visited", "admitted")},
    "listed": "vehicles",
}
_IO_COLUMNS = {f"{name}s": name for name in ("time", "event_count", "vehicle_count", "admitted_count")}


class Worlds:
    """`batch` is what the kernels get: the shared tables, each world's state, and the engine's `io`."""

    def __init__(self, scenario: Scenario, io: Bundle, settings: EngineSettings) -> None:
        count, tables, routed = (
            len(io.time),
            tables_of(scenario),
            bool(scenario.demand.sources["routed"].any()),
        )
        self.signals = SignalTables(scenario, tables.columns, settings)
        lanes = np.arange(len(scenario.network.lanes))
        chosen = {
            "watched": np.isin(lanes, settings.watched_lanes),
            "noted": np.isin(lanes, settings.noted_lanes),
        }
        shared = tables.arrays | read_only(self.signals.shared | chosen) | shared_rates(scenario, settings)
        samples, interval = speed_sampling(scenario)
        self.has_incidents = settings.adds_incidents or bool(scenario.disruptions)
        words, searches = _AMPLE_WORDS if count >= _LARGE_BATCH else 1, routed or self.has_incidents
        shapes = _shapes(shared, routed * samples, words, tables.longest_plan, self.has_incidents)
        self._io, self._own = io, tuple(shapes)
        self._made_for = count, {name: array.shape for name, array in shared.items()}
        private = {name: aligned_zeros((count, *shape), kind) for name, (kind, *shape) in shapes.items()}
        io.widen("vehicles", private["mergers"].shape[1])
        private |= {name: getattr(io, own) for name, own in _IO_ROWS.items()} | {"index": np.arange(count)}
        columns = {name: getattr(io, column) for name, column in _IO_COLUMNS.items()}
        scratch = {
            "labels": aligned_zeros((count, searches * (len(shared["edges"]) + 1)), records.Label.dtype),
            "frontiers": aligned_zeros(
                (count, searches * (len(shared["turns"]) + 1)), records.Candidate.dtype
            ),
        }
        # Last among the shared arrays or first among the lent ones, they give the kernels the same type.
        roads = {name: shared.pop(name) for name in road_tables(scenario, ())}
        lent = {name: [table] * count for name, table in roads.items() if self.has_incidents}
        shared |= columns | scratch | ({} if lent else roads)
        self.batch = Bundle(private, shared, lent | {"departures": io.departures}, forward=True)
        self._lane_count = len(scenario.network.lanes)
        tables.fill_plans(self.batch)

        world = self._new_world = np.zeros(1, records.World.dtype)
        world["begin"] = world["now"] = scenario.begin
        world["step_length"] = world["dt"] = scenario.step_length
        world["next_sample"] = scenario.begin if routed else np.inf
        world["sample_interval"], world["teleport_after"] = interval, steps_to_teleport(scenario, settings)
        world["next_incident"] = np.inf
        world["rate"] = 1.0 / scenario.step_length
        world["block_count"], world["edges_a_step"] = 1, _edges_a_step(scenario)
        world["times_lanes"] = "vehicle_seconds" in settings.readings
        world["has_walkers"] = scenario.pedestrians is not None
        world["counts_halts"] = "stops" in settings.readings
        world["has_idm"], world["ignore_after"] = (
            scenario.demand.types["substeps"].any(),
            steps_to_ignore(scenario),
        )
        nobody = np.zeros(BLOCK, records.Vehicle.dtype)
        nobody["position"], nobody["trip"] = 2 * FAR, -1
        nobody["decel"] = nobody["leader_decel"] = nobody["limit"] = 1e-3
        nobody["tau"] = scenario.step_length
        self._nobody = to_blocks(nobody)
        self.empty(list(range(count)), [0] * count)

    def empty(self, worlds: list[int], seeds: Sequence[int]) -> None:
        """Put `worlds` at the begin time, with the departures that `io` now holds."""
        batch, rows, trips = self.batch, np.array(worlds, np.intp), self._io.trips.shape[1]
        self._follow_io()
        batch.widen("next_in_queue", trips)
        batch.widen("emitted", trips if len(batch.emission_rates) else 0)
        batch.emitted[rows] = 0
        batch.widen("orders", trips if batch.orders.size else 0)
        batch.lend("departures", worlds, [self._io.departures[world] for world in worlds])
        for name in _CLEARED:
            getattr(batch, name).view(np.uint8)[rows] = 0
        batch.vehicles[rows, 0], batch.taken[rows, 0] = self._nobody, 1 << records.NOBODY
        batch.shown[rows], batch.lights[rows] = self.signals.first_shown, self.signals.first_lights
        batch.world[rows], batch.detected[rows] = self._new_world, -FAR
        batch.world["seed"][rows] = batch.world["random"][rows] = seeds

    def make_room(self) -> None:
        """Lengthen whatever a world has asked for."""
        batch = self.batch

        def length(field: str, present: int) -> int:
            most = int(batch.world[field].max())
            return int(most * _GROWTH) if most > present else present

        words = -(-length("wanted_slots", batch.mergers.shape[1]) // WORD_BITS)
        slots = words * WORD_BITS
        sizes = dict.fromkeys(_SLOT_SETS, words) | dict.fromkeys(_SLOT_ROWS, slots)
        for name, size in (sizes | {"vehicles": slots // BLOCK}).items():
            batch.widen(name, size)
        batch.widen("slowdowns", min(slots, self._lane_count), axis=2)
        batch.widen("own_plans", length("wanted_rows", batch.own_plans.shape[2]), axis=2)
        batch.widen("rest_of_route", batch.own_plans.shape[2] * self.has_incidents)
        batch.widen("ordered_edges", length("wanted_ordered_edges", batch.ordered_edges.shape[1]))
        self._io.widen("events", length("wanted_events", batch.events.shape[1]))
        self._io.widen("vehicles", slots)
        self._follow_io()

    def snapshot(self) -> Any:
        return self._made_for, self._io.snapshot(), self.batch.snapshot(self._own)

    def restore(self, snapshot: Any) -> None:
        made_for, io, own = snapshot
        if made_for != self._made_for:
            raise InputError("The snapshot was taken with another scenario, settings or number of worlds.")
        self._io.restore(io)
        self.batch.restore(own)
        self._follow_io()

    def _follow_io(self) -> None:
        arrays = {name: getattr(self._io, own) for name, own in _IO_ROWS.items()}
        if moved := {name: array for name, array in arrays.items() if array is not getattr(self.batch, name)}:
            self.batch.replace(**moved)


def _shapes(
    tables: dict[str, NDArray[Any]], samples: int, words: int, rows: int, has_incidents: bool
) -> dict[str, tuple[Any, ...]]:
    """The type and first shape of each array of one world. `Sim` says what they are."""
    lanes, edges, slots = len(tables["lanes"]), len(tables["edges"]), words * WORD_BITS
    routed, can_jam = samples > 0, (tables["detectors"]["jam_threshold"] > 0).any()
    laps = (
        2 * np.diff(tables["route_starts"]).max(initial=0) if len(tables["waypoints"]) or has_incidents else 0
    )
    searches = routed or has_incidents
    return {
        "world": (records.World.dtype,),
        "vehicles": (interleaved(records.Vehicle.dtype), slots // BLOCK),
        "own_plans": (PlanRow.dtype, slots, rows),
        **dict.fromkeys(_SLOT_SETS, (np.int64, words)),
        "lane_states": (records.LaneState.dtype, lanes),
        "occupancy": (np.int64, int(tables["lanes"]["occupancy_word"].max()) + 1),
        "yielders": (records.Yielder.dtype, slots),
        "mergers": (records.Merger.dtype, slots),
        "upstream_lanes": (records.Sighting.dtype, LANES_SEARCHED),
        "upstream_vehicles": (records.Sighting.dtype, VEHICLES_SEEN),
        "lights": (records.Light.dtype, len(tables["signals"])),
        "shown": (np.uint32, len(tables["signals"]) + 1),
        "detected": (np.float64, len(tables["detectors"])),
        "last_free": (np.float64, can_jam * len(tables["detectors"])),
        "queues": (records.Queue.dtype, slots),
        "next_in_queue": (np.int32, 0),
        "emitted": (np.float32, 0, 2),
        "orders": (records.Order.dtype, 0),
        "ordered_edges": (np.int32, 0),
        "slowed": (np.float32, searches * edges),
        "slowdowns": (records.Slowdown.dtype, samples, min(slots, lanes)),
        "slowdown_counts": (np.int32, samples),
        "path": (np.int32, searches * (tables["time_bounds"].shape[1] + laps + 3)),
        "rest_of_route": (np.int32, has_incidents * rows),
    }


def _edges_a_step(scenario: Scenario) -> int:
    """The most edges that a vehicle can enter in a step: all of the shortest kind, at the highest speed."""
    network, demand = scenario.network, scenario.demand
    lengths, links = network.lanes["length"], network.links
    links = links[network.edges["kind"][network.lanes["edge"][links["from_lane"]]] != INTERNAL]
    shortest = (lengths[links["to_lane"]] + (links["via_lane"] >= 0) * lengths[links["via_lane"]]).min(
        initial=FAR
    )
    fastest = max(demand.types["max_speed"].max(initial=0), demand.sources["speed"].max(initial=0))
    return int(min(fastest * scenario.step_length / shortest, len(network.edges))) + 2

"""What observations and rewards are made from: the traffic at every signal, as NumPy arrays."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import MOTION, PLACES, TIME_LOSS, TIMERS, VEHICLE
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle, direct, run_split
from trafficenvs.signals import readings as kind
from trafficenvs.signals.controller import Controller
from trafficenvs.signals.emissions import charge_emissions
from trafficenvs.signals.ledger import charge_delay, charge_lanes, charge_stops, time_approaches
from trafficenvs.signals.people import charge_people, people_on_board
from trafficenvs.signals.priorities import WAIT, WAIT_UNIT, Priorities, weigh
from trafficenvs.signals.sensors import Sensors, detect
from trafficenvs.traffic import Traffic

Array = NDArray[Any]
Stage = tuple[Callable[..., None], tuple[Any, ...]]  # a compiled kernel, and its arguments after the range


class Counts(NamedTuple):
    """Vehicles on each lane, `[world, signal, lane]`, or on each exit."""

    moving: Array
    halted: Array

    @property
    def vehicles(self) -> Array:
        return self.moving + self.halted


class Sums(NamedTuple):
    """Over the vehicles on each lane, `[world, signal, lane]`."""

    waiting_time: Array
    speed: Array


class SignalState:
    """Each property is computed when it is read, for every world, and holds until the next step.

    Lanes are those at the stop line, each with whatever upstream counts towards it. Padding is zero.
    """

    def __init__(
        self,
        controller: Controller,
        traffic: Traffic,
        ledger: Bundle,
        priorities: Priorities,
        threads: int,
        sensors: Sensors | None = None,
    ) -> None:
        self.layout, self.controller, self.traffic = controller.layout, controller, traffic
        self.num_worlds = len(ledger.account)
        self._ledger, self.priorities, self._threads, self._sensors = ledger, priorities, threads, sensors
        self._tables, self._by_signal_shape = self.layout.tables, ledger.rewards.shape
        self._compiled: dict[tuple[object, ...], Callable[..., Any]] = {}
        # What has been computed at this moment, and from how much detail about the vehicles.
        self._done: dict[str, int] = {"vehicles": MOTION}  # there are none before the first reset

    def refresh(self) -> None:
        """Forget what was computed: the traffic has moved."""
        self._done.clear()

    @property
    def time(self) -> Array:
        """[world]: simulated seconds."""
        return _locked(self.traffic.io.time)

    @property
    def phase(self) -> Array:
        """[world, signal]: the green that is shown, or that the current clearance leads to."""
        return _locked(self.controller.arrays.timers["phase"])

    @property
    def coming_phase(self) -> Array:
        """[world, signal]: the next green of the cycle."""
        return _locked(self.controller.arrays.timers["coming"])

    @property
    def green_age(self) -> Array:
        """[world, signal]: seconds since `phase` turned green; negative during the clearance before it."""
        return self.time[:, None] - self.controller.arrays.timers["green_start"]

    @property
    def switches(self) -> Array:
        """[world, signal]: the changes of green since the reset."""
        return _locked(self.controller.arrays.timers["changes"])

    @property
    def may_change(self) -> Array:
        """[world, signal]: the green has had its minimum."""
        return self.green_age >= self.controller.min_green - CLOCK_TOLERANCE

    @property
    def deciding(self) -> Array:
        """[world, signal]: its next action counts."""
        return self.time[:, None] >= self.controller.arrays.timers["due"] - CLOCK_TOLERANCE

    @property
    def mode(self) -> Array:
        """[world, signal]: 0 fair, 1 priority, 2 emergency."""
        return _locked(self.weighing().modes)

    @property
    def backlog(self) -> Array:
        """[world, signal]: vehicles that are due, cannot enter, and will meet this signal first."""
        return self._by_signal(self.traffic.backlog.vehicles)

    @property
    def backlog_wait(self) -> Array:
        """[world, signal]: vehicle-seconds spent in the backlog since each approach's was last empty."""
        backlog = self.traffic.backlog
        return self._by_signal((backlog.seconds - self._ledger.cleared) * (backlog.vehicles > 0))

    @property
    def queue(self) -> Array:
        """[world, signal]: halted vehicles, with those that overflow the approaches or cannot enter."""
        return self._charged(self.traffic.io.lane_halted, self.traffic.backlog.vehicles)

    @property
    def queue_seconds(self) -> Array:
        """[world, signal]: the integral of `queue` since the reset."""
        return self._charged(self.traffic.io.halted_seconds, self.traffic.backlog.seconds)

    @property
    def vehicle_seconds(self) -> Array:
        """[world, signal]: the same integral for all vehicles, moving or not."""
        return self._charged(self.traffic.io.vehicle_seconds, self.traffic.backlog.seconds)

    @property
    def lost_seconds(self) -> Array:
        """[world, signal]: `timeLoss`, `departDelay` and `pedestrian_seconds`. Read it at every step."""
        out = np.empty((self.num_worlds, 1, self.layout.shape[0]))
        self.follow_trips("losses")
        self.run_stages([self.delay_stage(out, 0)])
        return out[:, 0]

    @property
    def lost_person_seconds(self) -> Array:
        """[world, signal]: the same, with each vehicle's times the people on board. Read it at every step."""
        out, traffic = np.empty(self._by_signal_shape), self.traffic
        self.follow_trips("people_losses")
        self.run(charge_people, out, self._people, self._ledger, self._tables, traffic.io, traffic.backlog)
        return out

    @property
    def pedestrians(self) -> Array:
        """[world, signal, crossing]: how many stand before it, on either side."""
        return self._at_kerbs("waiting")

    @property
    def pedestrian_wait(self) -> Array:
        """[world, signal, crossing]: seconds that the first of them has stood."""
        return self._at_kerbs("longest_wait")

    @property
    def pedestrian_seconds(self) -> Array:
        """[world, signal]: the integral of `pedestrians` since the reset, over all its crossings."""
        return self._at_kerbs("seconds").sum(axis=2)

    @property
    def stops(self) -> Array:
        """[world, signal]: the halts since the reset, and the `backlog`. Read it at every step."""
        out = np.empty(self._by_signal_shape)
        self.seen(MOTION)
        self.follow_trips("stops")
        self.run(charge_stops, out, self._ledger, self._tables, self.traffic.io, self.traffic.backlog)
        return out

    @property
    def co2(self) -> Array:
        """[world, signal]: kilograms since the reset, charged as delay is. Read it at every step."""
        return self._emitted()[:, 0].copy()

    @property
    def fuel(self) -> Array:
        """[world, signal]: the same for fuel."""
        return self._emitted()[:, 1].copy()

    @property
    def seconds_on_approach(self) -> Array:
        """[world, signal]: how long those now on the approaches have been there. Read it at every step."""
        out = np.empty(self._by_signal_shape)
        self.follow_trips("visits")
        self.run(time_approaches, out, self._ledger, self._tables, self.traffic.io)
        return out

    @property
    def phase_one_hot(self) -> Array:
        """[world, signal, phase]."""
        return self._identity[self.phase]

    @property
    def approach_order(self) -> Array:
        """[world, signal, approach]: the approaches, starting with those that `coming_phase` serves."""
        return self.layout.approach_order[np.arange(self.layout.shape[0]), self.coming_phase]

    @property
    def vehicles(self) -> Array:
        """[world, signal, lane]: how many there are."""
        return self.survey().readings[:, kind.VEHICLES]

    @property
    def halted(self) -> Array:
        """[world, signal, lane]: vehicles slower than 0.1 m/s."""
        return self.survey().readings[:, kind.HALTED]

    @property
    def waiting_time(self) -> Array:
        """[world, signal, lane]: its vehicles' halted seconds since they entered the network, summed."""
        return self.survey(TIMERS).readings[:, kind.WAITING_TIME]

    @property
    def speed(self) -> Array:
        """[world, signal, lane]: mean m/s; zero on an empty lane."""
        return self.survey().readings[:, kind.SPEED] / np.maximum(self.vehicles, 1e-9)

    @property
    def acceleration(self) -> Array:
        """[world, signal, lane]: mean m/s² in the last simulated step; zero on an empty lane."""
        return self.survey(MOTION).readings[:, kind.ACCELERATION] / np.maximum(self.vehicles, 1e-9)

    @property
    def weight(self) -> Array:
        """[world, signal, lane]: the total weight of its vehicles under the signal's `mode`."""
        return self.weighing().lane_weights

    @property
    def pressure(self) -> Array:
        """[world, signal, movement]: vehicles on its lane less those a lane on its exit, times its share."""
        layout, signal = self.layout, np.arange(self.layout.shape[0])[:, None]
        coming = self.vehicles[:, signal, layout.movement_lane]
        return (coming - self.survey().on_exits[:, signal, layout.movement_exit]) * layout.movement_share

    @property
    def weighted_costs(self) -> Array:
        """[world, term, signal]: DITLCS's wait, speed, delay and queue. The backlog waits with weight 1."""
        costs = self.weighing().costs
        if "backlog" not in self._done:
            costs[:, WAIT] += self.backlog_wait / WAIT_UNIT
            self._done["backlog"] = True
        return costs

    @property
    def closed(self) -> Array:
        """[world, signal, lane]: an incident closes it."""
        return (self.traffic.conditions.barred[:, self.layout.stop_lanes] != 0) & self.layout.has_lane

    @property
    def exit_closed(self) -> Array:
        """[world, signal, exit]: the share of the road's lanes that incidents close."""
        edges, exits = self.layout.scenario.network.edges, self.layout.exit_edges
        counts = np.add.reduceat(self.traffic.conditions.barred != 0, edges["first_lane"], axis=1, dtype=int)
        return (counts / edges["lane_count"])[:, exits] * (exits >= 0)

    @property
    def speed_limit(self) -> Array:
        """[world, signal, lane]: m/s, as lowered by any slowdown."""
        return self.traffic.conditions.speed[:, self.layout.stop_lanes] * self.layout.has_lane

    @property
    def out_of_order(self) -> Array:
        """[world, signal]: it is switched off, and its actions do nothing."""
        return self.traffic.conditions.dark[:, [signal.index for signal in self.layout.signals]]

    @property
    def exits(self) -> Counts:
        """[world, signal, exit]: vehicles a lane. An exit that leaves the network counts as empty."""
        if "counts" not in self._done:
            self._count(np.inf)
        return Counts(self._counts.exits[:, kind.MOVING], self._counts.exits[:, kind.STANDING])

    def within(self, distance: ArrayLike) -> Counts:
        """The vehicles up to `distance` metres from the stop line: one number, or `[signal, lane]`."""
        return self.split_at(distance)[0]

    def split_at(self, distance: ArrayLike) -> tuple[Counts, Counts]:
        """Those `within` the distance, and those beyond it."""
        near, far = self._count(distance).transpose(1, 2, 0, 3, 4).copy()
        return Counts(*near), Counts(*far)

    def sums_within(self, distance: ArrayLike) -> Sums:
        """The halted seconds and the m/s of the vehicles `within` the distance, each added up."""
        sums = np.zeros((self.num_worlds, 2, *self.layout.shape), np.float32)
        self.run(kind.sum_nearby, sums, self._reach_of(distance), self._tables, self.seen(TIMERS))
        return Sums(sums[:, 0], sums[:, 1])

    def vehicle_rows(self, world: int) -> Array:
        """One world's vehicles: their trip, type, lane, position, speed, acceleration, waits and stops."""
        seen = self.seen(MOTION)
        return _locked(seen.vehicles[world, : seen.vehicle_count[world]])

    # For kernels

    def stage(self, function: Callable[..., Any], *arguments: Any) -> Stage:
        """A kernel that takes a range of worlds, and its other arguments. Only bundles may differ in type."""
        key = function, *(id(each._numba_type_) for each in arguments if isinstance(each, Bundle))
        if (compiled := self._compiled.get(key)) is None:
            compiled = self._compiled[key] = direct(function, 0, 0, *arguments)
        return compiled, arguments

    def run_stages(self, stages: Sequence[Stage]) -> None:
        """Take every world through the stages in order, waking the other threads only once."""
        if self._threads > 1:
            run_split(_run_range, self.num_worlds, self._threads, stages, even=True)
        else:
            _run_range(0, self.num_worlds, stages)

    def run(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Call one such kernel."""
        self.run_stages([self.stage(function, *arguments)])

    def delay_stage(self, out: Array, term: int) -> Stage:
        """Writes `lost_seconds` to `out[:, term]`, after `follow_trips("losses")`."""
        traffic = self.traffic
        return self.stage(charge_delay, out, term, self._ledger, self._tables, traffic.io, traffic.backlog)

    def follow_trips(self, memory: str) -> None:
        """Read the vehicles with their time loss, and give the ledger's `memory` a row for each trip."""
        self.seen(TIME_LOSS)
        if (trips := self.traffic.io.trips.shape[1]) > getattr(self._ledger, memory).shape[1]:
            self._ledger.widen(memory, trips)

    def seen(self, detail: int = PLACES) -> Bundle:
        """The vehicles that the sensors report. More detail costs more to read from SUMO."""
        io, sensors = self.traffic.io, self._sensors
        if self._done.get("vehicles", -1) < detail:
            self._done["vehicles"] = detail
            self.traffic.engine.read_vehicles(detail)
            if sensors:
                seen = self._detected
                seen.widen("vehicles", io.vehicles.shape[1])
                errors = tuple(map(float, astuple(sensors)))
                self.run(detect, seen, io, seen.vehicle_count, self._ledger.seeds, errors)
        return self._detected if sensors else io

    def survey(self, detail: int = PLACES) -> Bundle:
        """The sums by lane and by exit."""
        if self._is_due("survey", detail):
            self.run(kind.survey, self._surveys, self._tables, self.seen(detail))
        return self._surveys

    def weighing(self) -> Bundle:
        """The modes and weights."""
        if self._is_due("weighing", TIMERS):
            self.run(
                weigh,
                self._weighing,
                self._tables,
                self.seen(TIMERS),
                self.survey(TIMERS),
                self.traffic.io.time,
            )
        return self._weighing

    def _emitted(self) -> Array:
        traffic, out = self.traffic, self._kilograms
        if "emissions" not in traffic.settings.readings:
            raise InputError("The state has co2 and fuel only with emissions=True.")
        if self._is_due("emitted", PLACES):
            self.follow_trips("emitters")
            bundles = self._ledger, self._tables, traffic.io, traffic.backlog
            for world in np.flatnonzero(traffic.io.trip_count).tolist():
                charge_emissions(out[world], world, traffic.engine.emissions(world), *bundles)
            out[traffic.io.trip_count == 0] = 0
        return out

    def _count(self, distance: ArrayLike) -> Array:
        self.run(kind.count_vehicles, self._counts, self._reach_of(distance), self._tables, self.seen())
        self._done["counts"] = PLACES
        return self._counts.lanes

    def _reach_of(self, distance: ArrayLike) -> Array:
        try:
            self._reach[...] = distance
            is_valid = self._reach.min() >= 0
        except (TypeError, ValueError):
            is_valid = False
        if not is_valid:
            shape = f"one number or shaped [signal, lane], {self.layout.shape}"
            raise InputError(f"A distance must be at least 0, and {shape}, not {distance!r}.")
        return self._reach

    def _is_due(self, name: str, detail: int) -> bool:
        due = self._done.get(name, -1) < detail
        if due:
            self._done[name] = detail
        return due

    def _charged(self, by_lane: Array, by_group: Array) -> Array:
        out = np.empty(self._by_signal_shape)
        charge_lanes(out, self._tables, by_lane, by_group)
        return out

    def _at_kerbs(self, field: str) -> Array:
        kerbs, crossings = self.traffic.io.kerbs[field], self.layout.crossings
        if not kerbs.size:
            return np.zeros((self.num_worlds, *crossings.shape), kerbs.dtype)
        return kerbs[:, crossings] * (crossings >= 0)

    def _by_signal(self, by_group: Array) -> Array:
        return by_group.reshape(self.num_worlds, self.layout.shape[0], -1).sum(axis=2)

    @functools.cached_property
    def _people(self) -> tuple[Array, Array]:
        return people_on_board(self.layout.scenario.demand)

    @functools.cached_property
    def _identity(self) -> Array:
        return np.eye(self.layout.has_phase.shape[1], dtype=np.float32)

    @functools.cached_property
    def _surveys(self) -> Bundle:
        readings = np.zeros((self.num_worlds, kind.READINGS, *self.layout.shape), np.float32)
        on_exits = np.zeros((self.num_worlds, *self.layout.exit_edges.shape), np.float32)
        return Bundle({"readings": readings, "on_exits": on_exits})

    @functools.cached_property
    def _kilograms(self) -> Array:
        return np.zeros((self.num_worlds, 2, self.layout.shape[0]))

    @functools.cached_property
    def _reach(self) -> Array:
        return np.zeros(self.layout.shape, np.float32)

    @functools.cached_property
    def _counts(self) -> Bundle:
        lanes = np.zeros((self.num_worlds, 2, 2, *self.layout.shape), np.float32)
        exits = np.zeros((self.num_worlds, 2, *self.layout.exit_edges.shape), np.float32)
        return Bundle({"lanes": lanes, "exits": exits})

    @functools.cached_property
    def _weighing(self) -> Bundle:
        return self.priorities.arrays(self.layout, self.num_worlds)

    @functools.cached_property
    def _detected(self) -> Bundle:
        worlds, lengths = self.num_worlds, self.layout.scenario.network.lanes["length"].copy()
        seen = {"vehicles": np.zeros((worlds, 0), VEHICLE), "vehicle_count": np.zeros(worlds, np.int32)}
        return Bundle(seen, {"lane_lengths": lengths})


def _locked(array: Array) -> Array:
    """A view that users' functions cannot write to: kernels go on using the array, and trust it."""
    view = array.view()
    view.flags.writeable = False
    return view


def _run_range(start: int, stop: int, stages: Sequence[Stage]) -> None:
    for compiled, arguments in stages:
        compiled(start, stop, *arguments)

"""`Engine` on SUMO: one worker process for each world, and one round trip a step."""

import functools
import operator
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import BLANK_TRIP, PEDESTRIAN, PLACES, TIMERS, Engine, EngineSettings
from trafficenvs.engines.sumo.outputs import KeptOutputs, new_folder, output_options
from trafficenvs.engines.sumo.pool import OnPart, OnReply, WorkerPool
from trafficenvs.engines.sumo.reports import lane_sampling, store_report
from trafficenvs.engines.sumo.setup import Episode, start_message, worker_layout
from trafficenvs.engines.sumo.worker.readings import MOTION_ROWS, NOTHING, PLACE_ROWS
from trafficenvs.engines.sumo.worker.trips import TRIP_COLUMNS
from trafficenvs.engines.sumo.worker.walkers import PLACE_COLUMNS, WALK_COLUMNS
from trafficenvs.errors import EngineError, InputError
from trafficenvs.jit import direct, thread_count
from trafficenvs.scenario.demand import Departures
from trafficenvs.scenario.disruptions import OUTAGE
from trafficenvs.scenario.scenario import Scenario

T = TypeVar("T")
MOST_WORLDS = 512  # each is a process and an open socket
PATIENCE_SECONDS = 20.0  # of silence from a worker; a large network gets more, to load
_LANES_A_SECOND = 1000
_TRIP_REPORT, _WALK_REPORT, _PLACE_REPORT = (
    np.dtype([(name, "f8") for name in columns]) for columns in (TRIP_COLUMNS, WALK_COLUMNS, PLACE_COLUMNS)
)


class _Views(NamedTuple):
    """Arrays of `io` that are never swapped. With cold caches, each call to NumPy would take microseconds."""

    until: "memoryview[float]"
    time: "memoryview[float]"
    event_count: memoryview
    vehicle_count: memoryview
    timelines: list[tuple[memoryview, memoryview]]  # each world's light_start and light_state


class SumoEngine(Engine):
    """SUMO itself, through libsumo, or through TraCI for `sumo-gui`."""

    def __init__(self, scenario: Scenario, num_worlds: int, settings: EngineSettings) -> None:
        if num_worlds > MOST_WORLDS:
            raise InputError(
                f"The SUMO engine runs at most {MOST_WORLDS} worlds, one process each, not {num_worlds}. "
                'For more, use engine="native".'
            )
        for lane in settings.watched_lanes:
            _index("lane", lane, len(scenario.network.lanes))
        super().__init__(scenario, num_worlds, settings)
        patience = PATIENCE_SECONDS + len(scenario.network.lanes) / _LANES_A_SECOND
        width = num_worlds if settings.threads is None else thread_count(settings.threads)
        self._pool = WorkerPool(patience, width, settings.gui)
        self.output_folders: dict[int, Path] = {}  # of each world's present worker
        self._layout = worker_layout(scenario, settings)
        self._sampling = lane_sampling(
            len(scenario.network.lanes),
            settings.watched_lanes,
            scenario.step_length,
            "vehicle_seconds" in settings.readings,
        )
        self.episodes: dict[int, Episode] = {}
        self._orders: defaultdict[int, list[Any]] = defaultdict(list)  # they travel with the next advance
        self._known = [MOTION_ROWS] * num_worlds  # how much `io.vehicles` says about the present
        self._lights: dict[int, list[str]] = {}  # of the worlds whose present lights are known
        # What the task has read since its last advance, and so will probably read again.
        self._wanted, self._lights_wanted = NOTHING, False

    def _start(self, worlds: Sequence[int], departures: Sequence[Departures], seeds: Sequence[int]) -> None:
        worlds = [_index("world", world, self.num_worlds) for world in worlds]
        for world, episode, seed in zip(worlds, departures, seeds, strict=True):
            self.io.trips[world] = BLANK_TRIP
            self.episodes[world] = Episode(episode, int(seed), self.disruptions[world])
            self._orders.pop(world, None)
            self._lights.pop(world, None)
            self._known[world] = MOTION_ROWS
        self._launch(worlds)

    def forget_visits(self, worlds: Sequence[int]) -> None:
        super().forget_visits(worlds)
        for world in self._ask(worlds, "forget_visits"):
            self.episodes[world].commands.append(())

    def advance(self) -> None:
        requests, wanted = [], (self._wanted, self._lights_wanted)
        self._wanted, self._lights_wanted = NOTHING, False
        until, time, event_count, _, timelines = self._views
        for world, (starts, states) in enumerate(timelines):
            event_count[world] = 0
            if until[world] > time[world] + CLOCK_TOLERANCE:
                command = until[world], starts.tobytes(), states.tobytes(), self._orders.pop(world, ())
                requests.append((world, ("advance", command, *wanted)))
        self._call(requests, self._store_step, self._store)

    def read_vehicles(self, detail: int = TIMERS) -> None:
        detail += PLACE_ROWS - PLACES  # as the worker numbers it
        self._wanted = max(self._wanted, detail)
        if requests := [
            (world, ("vehicles", detail)) for world, known in enumerate(self._known) if known < detail
        ]:
            self._call(requests, lambda world, _, reply: self._store(world, *reply))

    def trips(self, world: int) -> NDArray[Any]:
        world = _index("world", world, self.num_worlds)
        trips = self.io.trips[world, : self.io.trip_count[world]].copy()
        report = self._trip_report(world)
        for name in ("time_loss", "waiting_time", "distance", "stops", "discarded"):
            trips[name][report["trip"].astype(np.intp)] = report[name]
        return trips

    def walks(self, world: int) -> NDArray[Any]:
        world = _index("world", world, self.num_worlds)
        report = np.frombuffer(self._ask([world], "walks")[world], _WALK_REPORT)
        trips = BLANK_TRIP.repeat(len(self.episodes[world].departures.walks))
        for name in WALK_COLUMNS[1:]:
            trips[name][report["walk"].astype(np.intp)] = report[name]
        return trips

    def pedestrians(self, world: int) -> NDArray[Any]:
        world = _index("world", world, self.num_worlds)
        return np.frombuffer(self._ask([world], "pedestrians")[world], _PLACE_REPORT).astype(PEDESTRIAN)

    def emissions(self, world: int) -> NDArray[np.float64]:
        if "emissions" not in self.settings.readings:
            raise InputError("Emissions are measured only with emissions=True.")
        world = _index("world", world, self.num_worlds)
        report, grams = self._trip_report(world), np.zeros((self.io.trip_count[world], 2))
        grams[report["trip"].astype(np.intp)] = np.column_stack([report["co2"], report["fuel"]]) / 1000
        return grams

    def lights(self, world: int) -> list[str]:
        world, self._lights_wanted = _index("world", world, self.num_worlds), True
        return list(self._lights.get(world) or self._ask([world], "lights")[world])

    def handovers(self, world: int) -> dict[int, tuple[float, int]]:
        world = _index("world", world, self.num_worlds)
        return dict(self._ask([world], "handovers")[world])

    def may_hand_over(self) -> NDArray[np.bool_]:
        programs, controlled = self.scenario.network.programs, self.settings.controlled
        if any(programs[signal].is_scheduled for signal in controlled):
            return np.ones(self.num_worlds, np.bool_)
        return np.array(
            [
                any(item.kind == OUTAGE and item.begin <= now for item in disruptions)
                for disruptions, now in zip(self.disruptions, self.io.time.tolist(), strict=True)
            ]
        )

    def guide(self, orders: NDArray[Any], edges: NDArray[np.int32]) -> None:
        checked = []
        for world, trip, first, count in orders.tolist():
            _index("trip", trip, self.io.trip_count.item(_index("world", world, self.num_worlds)))
            if not 0 <= first < first + count <= len(edges):
                raise InputError(
                    f"A route of {count} edges from place {first} is not among the {len(edges)} given."
                )
            route = edges[first : first + count].tolist()
            for edge in min(route), max(route):
                _index("edge", edge, len(self.scenario.network.edges))
            checked.append((world, trip, route))
        for world, trip, route in checked:
            self._orders[world].append((trip, route))

    def traci(self, world: int, function: Callable[[Any], T]) -> T:
        """Call `function` in the world's worker, with TraCI's interface. A replay calls it again."""
        import cloudpickle

        world = _index("world", world, self.num_worlds)
        if not callable(function):
            raise InputError(f"traci takes a function of one argument, not {function!r}.")
        try:
            call = cloudpickle.dumps(function), [str(Path(path).resolve()) for path in sys.path]
        except Exception as error:
            raise InputError(f"The function cannot be sent to SUMO's process: {error}.") from error
        replies: list[Any] = []
        self._call([(world, ("call", *call))], lambda _, __, reply: replies.extend(reply))
        returned, result, report = replies
        self.episodes[world].commands.append(call)
        self.episodes[world].fingerprint = None
        self._lights.pop(world, None)
        self._store(world, report)
        if not returned:
            raise InputError(f"The function given to traci() {result}")
        return cast(T, pickle.loads(result))

    def snapshot(self) -> Any:
        for world, fingerprint in self._ask(self.episodes, "fingerprint").items():
            self.episodes[world].fingerprint = fingerprint
        return (self.io.snapshot(), *_copies(self.episodes, self._orders), list(self._known))

    def restore(self, snapshot: Any) -> None:
        arrays, episodes, orders, known = snapshot
        present, self._known = self.episodes, list(known)
        self.episodes, self._orders = _copies(episodes, orders)
        self.io.restore(arrays)
        for world, episode in self.episodes.items():
            self.disruptions[world] = episode.disruptions
        self._lights = {}
        if present.keys() - episodes.keys():
            self._pool.close()
        done = {
            world: len(present[world].commands)
            for world, episode in self.episodes.items()
            if world in self._pool.channels and world in present and _leads_to(present[world], episode)
        }
        self._launch([world for world in self.episodes if world not in done])
        self._replay({world: done.get(world, 0) for world in self.episodes})

    def close(self) -> None:
        self._pool.close()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_views", "_store_report")}

    @functools.cached_property
    def _views(self) -> _Views:
        io = self.io
        timelines = [
            (starts.data, states.data) for starts, states in zip(io.light_start, io.light_state, strict=True)
        ]
        return _Views(io.until.data, io.time.data, io.event_count.data, io.vehicle_count.data, timelines)

    @functools.cached_property
    def _store_report(self) -> Callable[..., int]:
        return direct(store_report, self.io, self.io.admitted_count, 0, self._sampling, np.frombuffer(b""))

    def _launch(self, worlds: Sequence[int]) -> None:
        folders = {}
        try:
            while missing := [w for w in worlds if w not in folders or w not in self._pool.channels]:
                folders[missing[0]] = self._pool.open(missing[0])  # replacing a dead helper ends earlier ones
            episodes, fixed = self.episodes, (self.scenario, self.settings, self._layout)
            messages = ((w, start_message(*fixed, episodes[w], folders[w])) for w in worlds)
            self._pool.exchange(messages, lambda world, *_: self._keep_outputs(world, folders.pop(world)))
        finally:
            for world in folders.keys() - self._pool.failures.keys():
                self._pool.fail(world, "its start was interrupted.")

    def _keep_outputs(self, world: int, source: Path) -> None:
        if self.settings.outputs:
            target = self.output_folders[world] = new_folder(self.settings.outputs)
            name = output_options(self.scenario).get("tripinfo-output", "")
            # The engine's own trip output, where that takes the place of the user's, is plain XML.
            name = name and f"{name.removesuffix('.gz').removesuffix('.xml')}.xml"
            self._pool.keep(world, KeptOutputs(self._pool.channels[world], source, target, name))

    def _replay(self, done: dict[int, int]) -> None:
        """Run each world's commands from the given one on. SUMO's saved states would not be exact."""
        reached: dict[int, int] = {}
        requests = [
            (world, ("replay", self.episodes[world].commands[first:])) for world, first in done.items()
        ]
        self._pool.exchange(requests, lambda world, _, reply: reached.update({world: reply}))
        wrong = [world for world in done if self.episodes[world].fingerprint not in (None, reached[world])]
        for world in wrong:
            self._pool.fail(world, "replaying the episode gave other traffic.")
        if wrong:
            raise self._pool.error(wrong[0])

    def _call(
        self, requests: list[tuple[int, Any]], on_reply: OnReply, on_part: OnPart | None = None
    ) -> None:
        """A world without a worker, as after unpickling, forking or closing, first gets one by replay."""
        while absent := [world for world, _ in requests if world not in self._pool.channels]:
            for world in absent:
                if world in self._pool.failures:
                    raise self._pool.error(world)
                if world not in self.episodes:
                    raise EngineError("No episode has begun: call reset() first.")
            self._launch(absent)
            self._replay(dict.fromkeys(absent, 0))
        self._pool.exchange(requests, on_reply, on_part)

    def _ask(self, worlds: Iterable[int], method: str) -> dict[int, Any]:
        replies: dict[int, Any] = {}
        self._call(
            [(int(world), (method,)) for world in worlds],
            lambda world, _, reply: replies.update({world: reply}),
        )
        return replies

    def _trip_report(self, world: int) -> NDArray[Any]:
        return np.frombuffer(self._ask([world], "trips")[world], _TRIP_REPORT)

    def _store_step(self, world: int, request: Any, reply: Any) -> None:
        time, report, rows, events, visits, self._lights[world] = reply
        _, command, detail, _ = request
        episode = self.episodes[world]
        episode.commands.append(command)
        episode.fingerprint = None
        self._views.time[world] = time
        self._store(world, report, rows if detail else 0, detail)
        if visits:
            self.io.visited[world, visits] = True
        if events:
            self._make_room("events", len(events))
            self.io.events[world, : len(events)] = events
            self.io.event_count[world] = len(events)

    def _store(self, world: int, report: bytes, rows: int = 0, detail: int = NOTHING) -> None:
        self._make_room("vehicles", rows)
        self._views.vehicle_count[world] = self._store_report(
            self.io, self.io.admitted_count, world, self._sampling, np.frombuffer(report)
        )
        self._known[world] = detail

    def _make_room(self, name: str, rows: int) -> None:
        if rows > getattr(self.io, name).shape[1]:
            self.io.widen(name, 2 * rows)


def _index(kind: str, index: object, count: int) -> int:
    if not (isinstance(index, int | np.integer) and 0 <= index < count):
        raise InputError(f"There is no {kind} {index}: there are {count}, counted from 0.")
    return int(index)


def _copies(
    episodes: dict[int, Episode], orders: dict[int, list[Any]]
) -> tuple[dict[int, Episode], defaultdict[int, list[Any]]]:
    return (
        {world: replace(episode, commands=list(episode.commands)) for world, episode in episodes.items()},
        defaultdict(list, {world: list(pending) for world, pending in orders.items()}),
    )


def _leads_to(earlier: Episode, later: Episode) -> bool:
    return (
        earlier.departures is later.departures
        and (earlier.seed, earlier.disruptions) == (later.seed, later.disruptions)
        and len(earlier.commands) <= len(later.commands)
        and all(map(operator.eq, earlier.commands, later.commands))
    )

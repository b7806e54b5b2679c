"""A case's episodes on one engine."""

import hashlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.hunt.cases import Case
from benchmarks.hunt.movements import Movements
from benchmarks.hunt.store import Store
from trafficenvs.engines.base import Engine, EngineSettings
from trafficenvs.scenario.demand import Departures
from trafficenvs.traffic.gridlock import is_gridlocked

SEEDS = 8  # each has its own departures
# The drivers' seeds [seed, repeat]. SUMO drives each list of departures once, and its challenger more often.
_DRIVERS = np.arange(4 * SEEDS).reshape(4, SEEDS).T
REFERENCE, CHALLENGER = _DRIVERS[:, :1], _DRIVERS[:, 1:]
_FORMAT_VERSION = 1  # raise it when `Runs` or the way of measuring changes
_ENGINES = {"sumo": "SumoEngine", "native": "NativeEngine"}
_WINDOW = 60  # seconds of lights handed over at a time


class Runs(NamedTuple):
    """Arrays [seed, repeat], or [seed, repeat, movement]."""

    travel_time: NDArray[Any]
    gridlock: NDArray[Any]
    teleports: NDArray[Any]  # SUMO's way out of a collision, and of a jam where that is asked for
    flow: NDArray[Any]  # vehicles that made the movement
    due: NDArray[Any]  # vehicles whose route has it
    seconds: NDArray[Any]  # the sum of their travel times
    seconds_to_enter: NDArray[Any]  # the part of it spent waiting to enter


def draw_departures(case: Case) -> list[Departures]:
    return [case.scenario.departures(np.random.default_rng([case.seed, seed])) for seed in range(SEEDS)]


def run(engine_name: str, case: Case, departures: Sequence[Departures], drivers: NDArray[Any]) -> Runs:
    scenario, timelines = case.scenario, list(case.lights.values())
    starts = np.arange(scenario.begin, scenario.end, _WINDOW)
    windows = [
        [[switch for switch in each.switches if start <= switch[0] < start + _WINDOW] for each in timelines]
        for start in starts
    ]
    settings = EngineSettings(
        controlled=tuple(case.lights),
        palettes=tuple(timeline.palette for timeline in timelines),
        timeline_length=max((len(switches) for window in windows for switches in window), default=1),
        threads=1,
    )
    episodes = [episode for episode in departures for _ in range(drivers.shape[1])]
    engine_class = getattr(import_module(f"trafficenvs.engines.{engine_name}.engine"), _ENGINES[engine_name])
    with closing(engine_class(scenario, len(episodes), settings)) as engine:
        engine.reset(range(len(episodes)), episodes, drivers.ravel().tolist())
        for start, window in zip(starts, windows, strict=True):
            io = engine.io
            io.light_start[:] = np.inf
            for signal, switches in enumerate(window):
                for slot, (time, entry) in enumerate(switches):
                    io.light_start[:, signal, slot], io.light_state[:, signal, slot] = time, entry
            io.until[:] = min(start + _WINDOW, scenario.end)
            engine.advance()
        engine.read_vehicles()
        movements = Movements(scenario)
        results = [_measure(engine, world, episode, movements) for world, episode in enumerate(episodes)]
    columns = map(np.array, zip(*results, strict=True))
    return Runs(*(column.reshape(*drivers.shape, *column.shape[1:]) for column in columns))


def kept_sumo_runs(case: Case, departures: Sequence[Departures], drivers: NDArray[Any], store: Store) -> Runs:
    def make(path: Path) -> None:
        np.savez_compressed(path, **run("sumo", case, departures, drivers)._asdict())

    lights = [(signal, astuple(timeline)) for signal, timeline in case.lights.items()]
    vehicles = [_departures_digest(episode) for episode in departures]
    content = _FORMAT_VERSION, case.digest, lights, vehicles, drivers.tolist(), Movements(case.scenario).names
    with np.load(store.entry("run.npz", content, make)) as arrays:
        return Runs(**arrays)


def _departures_digest(departures: Departures) -> str:
    columns = (departures.table[name].tobytes() for name in ("time", "source", "type"))
    return hashlib.sha256(b"".join(columns)).hexdigest()


def _measure(engine: Engine, world: int, departures: Departures, movements: Movements) -> tuple[Any, ...]:
    """One episode's part of `Runs`."""
    trips, end = engine.trips(world), engine.scenario.end
    vehicles = engine.io.vehicles[world, : engine.io.vehicle_count[world]]
    due, routes = departures.table["time"], departures.table["route"]
    seconds = np.maximum(np.minimum(trips["left"], end) - due, 0)
    return (
        seconds.mean(),
        is_gridlocked(engine.scenario, vehicles),
        trips["teleports"].sum(),
        movements.flows(routes, trips, vehicles),
        movements.totals(routes),
        movements.totals(routes, seconds),
        movements.totals(routes, np.clip(trips["entered"] - due, 0, seconds)),
    )

"""The traffic metrics and the table of trips. `docs/evaluation.md` defines them."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import TRIP, Engine
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import DEPARTURE, Departures
from trafficenvs.tables import Table
from trafficenvs.traffic.figures import FIGURES, STATUSES, SUMS, measure_trips
from trafficenvs.traffic.gridlock import STUCK_SECONDS, is_gridlocked

_EMISSIONS = ("co2", "fuel")
_BY_CLASS = ("scheduled", "arrived", "travel_time", "delay", "waiting_time", "speed")


class Episode(NamedTuple):
    """One world's vehicles, and the moment from which they are counted."""

    departures: Departures
    since: float
    earlier: NDArray[Any] = np.zeros(0, TRIP)  # the trips at that moment, if it is not the begin time
    emitted: NDArray[np.float64] = np.zeros((0, 2))  # and their emissions, if those are measured
    earlier_walks: NDArray[Any] = np.zeros(0, TRIP)


class Meter:
    """Measures the episodes of one scenario."""

    def __init__(self, scenario: Scenario, emissions: bool) -> None:
        self._scenario, self._emissions = scenario, emissions
        demand = scenario.demand
        names, self._type_classes = np.unique(np.array(demand.type_classes, str), return_inverse=True)
        self._class_count = len(names)
        # The same keys in every episode, whichever classes happen to be drawn.
        used = np.unique(self._type_classes[scenario.schedule.types.outcomes]).tolist()
        self._class_keys = {
            index: [(f"{metric}/{names[index]}", metric) for metric in _BY_CLASS]
            for index in (used if len(used) > 1 else ())
        }

    def so_far(self, engine: Engine, world: int) -> tuple[Any, ...]:
        """An `Episode`'s fields from `since` on, for one that is counted from now."""
        emitted = engine.emissions(world) if self._emissions else np.zeros((0, 2))
        walks = engine.walks(world) if self._scenario.pedestrians else np.zeros(0, TRIP)
        return engine.io.time.item(world), engine.trips(world), emitted, walks

    def metrics(self, engine: Engine, world: int, episode: Episode) -> dict[str, float]:
        trips = engine.trips(world)
        figures, sums, most_halted = self._measure(engine, world, episode, trips)
        total = dict(zip(SUMS, sums.sum(axis=0).tolist(), strict=True))
        seconds = engine.io.time.item(world) - episode.since
        metrics = _means(total)
        metrics["throughput"] = total["arrived"] * 3600 / seconds if seconds > 0 else 0.0
        metrics["wait_p95"], metrics["longest_wait"] = _tail(
            figures["waiting_time"] + figures["depart_delay"]
        )
        metrics["teleported"] = int(total["teleported"])
        metrics["gridlock"] = int(most_halted >= STUCK_SECONDS and _is_gridlocked(engine, world, trips))
        for name in ("distance", "stops"):
            metrics[name] = total[name] / max(metrics["scheduled"], 1)
        for name, kilograms in self._emitted(engine, world, episode, figures["trip"]).items():
            metrics[name] = float(kilograms.sum())
        for index, keys in self._class_keys.items():
            means = _means(dict(zip(SUMS, sums[index].tolist(), strict=True)))
            metrics.update((key, means[metric]) for key, metric in keys)
        if self._scenario.pedestrians:
            means = self._walking_means(engine, world, episode)
            metrics.update((f"{metric}/pedestrian", means[metric]) for metric in _BY_CLASS)
        return metrics

    def table(self, engine: Engine, world: int, episode: Episode) -> Table:
        trips, scenario = engine.trips(world), self._scenario
        figures = self._measure(engine, world, episode, trips)[0]
        rows, demand = figures["trip"], scenario.demand
        departures, trips = episode.departures.table[rows], trips[rows]
        table = Table(
            id=_texts(scenario.vehicle_ids(episode.departures), rows),
            type=_texts(demand.type_ids, departures["type"]),
            vehicle_class=_texts(demand.type_classes, departures["type"]),
            status=_texts(STATUSES, figures["status"]),
            due=departures["time"].copy(),
            **{name: np.where(trips[name] < np.inf, trips[name], np.nan) for name in ("entered", "left")},
            travel_time=figures["travel_time"].copy(),
            delay=figures["time_loss"] + figures["depart_delay"],
            **{
                name: figures[name].copy()
                for name in ("depart_delay", "time_loss", "waiting_time", "distance")
            },
            **{name: figures[name].astype(np.int64) for name in ("teleported", "stops")},
        )
        table.update(self._emitted(engine, world, episode, rows))
        return table

    def _walking_means(self, engine: Engine, world: int, episode: Episode) -> dict[str, float]:
        """Nobody waits to set out, so a pedestrian is due in the step in which it does."""
        walks = engine.walks(world)
        table = np.zeros(np.count_nonzero(started := walks["entered"] < np.inf), DEPARTURE)
        table["time"] = walks["entered"][started]
        table.flags.writeable = False
        earlier = episode.earlier_walks[started[: len(episode.earlier_walks)]]
        figures, sums = np.empty(len(table), FIGURES), np.zeros((1, len(SUMS)))
        now, one_class = engine.io.time.item(world), np.zeros(1, np.intp)
        measure_trips(table, walks[started], earlier, episode.since, now, one_class, figures, sums)
        return _means(dict(zip(SUMS, sums[0].tolist(), strict=True)))

    def _emitted(
        self, engine: Engine, world: int, episode: Episode, rows: NDArray[np.int32]
    ) -> dict[str, NDArray[np.float64]]:
        """The kilograms of each of these trips, if emissions are measured."""
        if not self._emissions:
            return {}
        grams = engine.emissions(world)
        grams[: len(episode.earlier)] -= episode.emitted
        return {name: grams[rows, column] / 1000 for column, name in enumerate(_EMISSIONS)}

    def _measure(
        self, engine: Engine, world: int, episode: Episode, trips: NDArray[Any]
    ) -> tuple[NDArray[Any], NDArray[np.float64], float]:
        departures, since, earlier, *_ = episode
        figures, sums = np.empty(len(trips), FIGURES), np.zeros((self._class_count, len(SUMS)))
        table = departures.table.view()
        table.flags.writeable = False  # as it was before any pickling, so that one compiled kernel serves
        count, most_halted = measure_trips(
            table, trips, earlier, since, engine.io.time.item(world), self._type_classes, figures, sums
        )
        return figures[:count], sums, most_halted


def _means(total: dict[str, float]) -> dict[str, float]:
    counts: dict[str, float] = {status: int(total[status]) for status in STATUSES}
    scheduled = sum(counts.values())
    vehicles, on_the_road = max(scheduled, 1), total["travel_time"] - total["depart_delay"]
    return {
        "scheduled": scheduled,
        **counts,
        "travel_time": total["travel_time"] / vehicles,
        "delay": (total["time_loss"] + total["depart_delay"]) / vehicles,
        "waiting_time": total["waiting_time"] / vehicles,
        "speed": total["distance"] / on_the_road if on_the_road > 0 else 0.0,
    }


def _tail(waits: NDArray[np.float64]) -> tuple[float, float]:
    """The 95th percentile and the maximum. `np.percentile` alone would cost more than all other metrics."""
    if not len(waits):
        return 0.0, 0.0
    waits.sort()
    rank = 0.95 * (len(waits) - 1)
    below, above = waits.item(math.floor(rank)), waits.item(math.ceil(rank))
    return below + (above - below) * (rank % 1), waits.item(-1)


def _is_gridlocked(engine: Engine, world: int, trips: NDArray[Any]) -> bool:
    engine.read_vehicles()
    io, left = engine.io, trips["left"]
    lull = io.time[world] - left.max(
        initial=engine.scenario.begin, where=(left < np.inf) & ~trips["discarded"]
    )
    return is_gridlocked(
        engine.scenario, io.vehicles[world, : io.vehicle_count[world]], engine.lights(world), lull
    )


def _texts(names: Sequence[str], rows: NDArray[Any]) -> NDArray[np.str_]:
    return np.array(names, str)[rows]

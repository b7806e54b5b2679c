"""A batch of traffic episodes on either engine."""

import functools
import math
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import Engine, EngineSettings
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.errors import InputError, choose
from trafficenvs.jit import Bundle, bound
from trafficenvs.loading import load
from trafficenvs.scenario import Scenario, limits
from trafficenvs.scenario.demand import DEPARTURE, Departures
from trafficenvs.tables import Table
from trafficenvs.traffic.backlog import new_book, update_backlog
from trafficenvs.traffic.metrics import Episode, Meter

ENGINES = {
    "sumo": "trafficenvs.engines.sumo.engine:SumoEngine",
    "native": "trafficenvs.engines.native.engine:NativeEngine",
}
Worlds = Sequence[int] | NDArray[np.intp]


class Traffic:
    """An engine, with each world's demand, end time, backlog and metrics.

    `demand_scale` is a factor, or a range from which each episode draws one. `route_groups` gives each of the
    demand's routes the group in whose backlog its vehicles count, or -1.

    `book` holds, for kernels:
        end [world]
        backlog [world, group]: the vehicles that are due and could not enter.
        backlog_seconds [world, group]: the seconds from being due to entering, or to now, since the reset.
    """

    def __init__(
        self,
        scenario: Scenario,
        num_worlds: int,
        settings: EngineSettings,
        *,
        engine: str = "sumo",
        duration: float | None = None,
        resample: bool = False,
        demand_scale: float | tuple[float, float] = 1.0,
        route_groups: NDArray[np.int32] | None = None,
        group_count: int = 0,
    ) -> None:
        self.scenario, self.num_worlds, self.settings = scenario, num_worlds, settings
        self._engine_class = choose("engine", engine, ENGINES)
        if engine == "native" and reasons_against(scenario, settings):
            _ = self.engine  # it refuses, and says why
        if duration is not None and not (_is_number(duration) and 0 < duration <= limits.SECONDS):
            raise InputError(
                f"duration must be above 0 and at most {limits.SECONDS:,.0f} s, not {duration!r}."
            )
        if not isinstance(resample, bool | np.bool_):
            raise InputError(f"resample must be True or False, not {resample!r}.")
        self.duration, self._resample, self._scales = duration, bool(resample), _scale_range(demand_scale)
        limits.enforce("worlds", num_worlds, limits.WORLDS)
        limits.enforce("lanes over all worlds", num_worlds * len(scenario.network.lanes), limits.BATCH_LANES)
        self._refuse_too_many_departures(scenario.duration if duration is None else duration)

        if route_groups is None:
            route_groups = np.full(len(scenario.demand.route_starts) - 1, -1, np.int32)
        self.book = new_book(num_worlds, np.array(route_groups, np.int32), group_count)
        self.end: NDArray[np.float64] = self.book.end  # a task may lower it after a reset
        self.end[:] = scenario.end if duration is None else scenario.begin + duration
        self.sumo_seeds = np.zeros(num_worlds, np.int64)
        self.departures = [Departures(np.zeros(0, DEPARTURE), as_written=False)] * num_worlds
        self._counted_from: list[tuple[Any, ...]] = [(float(scenario.begin),)] * num_worlds
        self._has_groups, self._step_length = group_count > 0, float(scenario.step_length)
        self._made_for = engine, scenario.name, len(scenario.network.lanes), num_worlds, group_count

    @functools.cached_property
    def engine(self) -> Engine:
        return load(self._engine_class)(self.scenario, self.num_worlds, self.settings)

    @functools.cached_property
    def io(self) -> Bundle:
        return self.engine.io

    @functools.cached_property
    def _meter(self) -> Meter:
        return Meter(self.scenario, "emissions" in self.settings.readings)

    def reset(self, worlds: Worlds, seeds: Sequence[int], warm_up: float | NDArray[np.float64] = 0.0) -> None:
        """Begin an episode in each of `worlds`. A `duration` starts after `warm_up`, one or one for each."""
        rows, book, begin = np.asarray(worlds, np.intp), self.book, float(self.scenario.begin)
        lengths: list[Any] = [None] * len(rows)
        if self.duration is not None:
            lengths = (np.zeros(len(rows)) + warm_up + self.duration).tolist()
            self._refuse_too_many_departures(max(lengths, default=self.duration))
        drawn = [self._draw(seed, length) for seed, length in zip(seeds, lengths, strict=True)]
        if not drawn:
            return
        sumo_seeds, episodes = zip(*drawn, strict=True)
        self.engine.reset(rows.tolist(), episodes, sumo_seeds)

        book.widen("pending", self.io.trips.shape[1] * self._has_groups)
        for world, episode, length in zip(rows.tolist(), episodes, lengths, strict=True):
            self.departures[world], self._counted_from[world] = episode, (begin,)
            self.end[world] = self.scenario.end if length is None else begin + length
        self.sumo_seeds[rows] = sumo_seeds
        book.backlog[rows] = book.backlog_seconds[rows] = 0
        book.cursor[rows] = (begin, 0, 0)

    def start_counting(self, worlds: Worlds) -> None:
        """Leave all that has happened so far in `worlds` out of their metrics and trips."""
        for world in map(int, worlds):
            self._counted_from[world] = self.io.time.item(world), self.engine.trips(world)

    def advance(self) -> None:
        """Run each world to its `io.until`, or to its end if that is sooner."""
        io = self.io
        np.minimum(io.until, self.end, out=io.until)
        self.engine.advance()
        if self._has_groups:
            self._update_backlog()

    @functools.cached_property
    def _update_backlog(self) -> Callable[[], None]:
        return bound(update_backlog, self.book, self.io, self.num_worlds, self._step_length)

    def counted_seconds(self, world: int) -> float:
        """The simulated time that the metrics cover."""
        return self.io.time.item(world) - self._counted_from[world][0]

    def metrics(self, world: int) -> dict[str, float]:
        """The episode so far."""
        return self._meter.metrics(self.engine, world, self._episode(world))

    def trips(self, world: int) -> Table:
        """One row for each vehicle in the metrics."""
        return self._meter.table(self.engine, world, self._episode(world))

    def snapshot(self) -> Any:
        """A picklable value from which `restore` brings back this moment, any number of times."""
        own = self.book.snapshot(), self.sumo_seeds.copy(), tuple(self.departures), tuple(self._counted_from)
        return self._made_for, self.engine.snapshot(), *own

    def restore(self, snapshot: Any) -> None:
        made_for, engine, book, sumo_seeds, departures, counted_from = snapshot
        if made_for != self._made_for:
            raise InputError("The snapshot was taken with another engine, scenario or number of worlds.")
        self.engine.restore(engine)
        self.book.restore(book)
        self.sumo_seeds[:], self.departures[:], self._counted_from[:] = sumo_seeds, departures, counted_from

    def close(self) -> None:
        if "engine" in vars(self):
            self.engine.close()

    def _episode(self, world: int) -> Episode:
        return Episode(self.departures[world], *self._counted_from[world])

    def _draw(self, seed: int, length: float | None) -> tuple[int, Departures]:
        """The engine's seed and the departures."""
        bits = np.random.PCG64(seed)
        sumo_seed, rng = int(bits.random_raw()) >> 33, np.random.Generator(bits)
        low, high = self._scales
        scale = low if low == high else rng.uniform(low, high)
        return sumo_seed, self.scenario.departures(rng, length, self._resample, scale)

    def _refuse_too_many_departures(self, length: float) -> None:
        schedule = self.scenario.schedule
        expected = schedule.expected_count(self.scenario.begin + length) * schedule.scale * self._scales[1]
        limits.enforce("departures", expected, limits.DEPARTURES)
        limits.enforce("departures over all worlds", expected * self.num_worlds, limits.BATCH_DEPARTURES)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _scale_range(scale: Any) -> tuple[float, float]:
    bounds = tuple(scale) if isinstance(scale, tuple | list) else (scale, scale)
    if not (len(bounds) == 2 and all(map(_is_number, bounds)) and 0 <= bounds[0] <= bounds[1]):
        raise InputError(
            f"demand_scale must be a number of at least 0, or a range (low, high), not {scale!r}."
        )
    return float(bounds[0]), float(bounds[1])

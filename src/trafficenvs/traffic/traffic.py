"""A batch of traffic episodes on either engine."""

import functools
import warnings
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.engines.base import Engine, EngineSettings
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.incidents import Incident, RandomIncidents
from trafficenvs.jit import Bundle, bound, kernel
from trafficenvs.loading import load
from trafficenvs.scenario import Scenario, limits
from trafficenvs.scenario.demand import DEPARTURE, Departures
from trafficenvs.scenario.disruptions import as_incidents
from trafficenvs.tables import Table
from trafficenvs.traffic.backlog import new_backlog, update_backlog
from trafficenvs.traffic.conditions import Conditions
from trafficenvs.traffic.incident_source import IncidentSource
from trafficenvs.traffic.metrics import Episode, Meter
from trafficenvs.traffic.options import ENGINES, TrafficOptions

Worlds = Sequence[int] | NDArray[np.intp]
_MOST_OUTPUTS_LISTED = 10


class Traffic:
    """An engine, with each world's demand, end time, backlog and metrics.

    `route_groups` gives each of the demand's routes the group in whose backlog its vehicles count, or -1.
    An episode's `duration` starts after `warm_up`, and so do the times of its incidents.

    `backlog` holds, for kernels:
        vehicles [world, group]: those that are due and could not enter.
        seconds [world, group]: from being due to entering, or to now, since the reset.
    """

    def __init__(
        self,
        options: TrafficOptions,
        num_worlds: int,
        settings: EngineSettings | None = None,
        *,
        warm_up: float = 0.0,
        route_groups: NDArray[np.int32] | None = None,
        group_count: int = 0,
    ) -> None:
        self.options, self.num_worlds = options, num_worlds
        self.scenario = scenario = Scenario.load(options.scenario)
        options.check_worlds(num_worlds)
        self.settings = options.engine_settings(settings or EngineSettings())
        if options.engine == "native" and reasons_against(scenario, self.settings):
            _ = self.engine  # it refuses, and says why
        if scenario.outputs and not options.outputs:
            _warn_of_outputs(scenario)
        self._length = None if options.duration is None else warm_up + options.duration
        self._refuse_too_large(self._length or scenario.duration)
        scenario.check_length(self._length or scenario.duration)

        if route_groups is None:
            route_groups = np.full(len(scenario.demand.route_starts) - 1, -1, np.int32)
        self.backlog = new_backlog(num_worlds, np.array(route_groups, np.int32), group_count)
        self.end = np.full(num_worlds, scenario.begin + self._length if self._length else scenario.end, float)
        self.sumo_seeds = np.zeros(num_worlds, np.int64)
        self.departures = [Departures(np.zeros(0, DEPARTURE), as_written=False)] * num_worlds
        self._counted_from: list[tuple[Any, ...]] = [(float(scenario.begin),)] * num_worlds
        self._has_groups, self._step_length = group_count > 0, float(scenario.step_length)
        self._start = scenario.begin + warm_up
        given = cast(Sequence[Incident | RandomIncidents], options.incidents or ())
        self._incidents = IncidentSource(scenario, given, self._start, self.end.item(0))
        self.conditions = Conditions(scenario.network, num_worlds, bool(given or scenario.disruptions))

    @functools.cached_property
    def engine(self) -> Engine:
        return load(ENGINES[self.options.engine].target)(self.scenario, self.num_worlds, self.settings)

    @functools.cached_property
    def io(self) -> Bundle:
        return self.engine.io

    @functools.cached_property
    def _meter(self) -> Meter:
        return Meter(self.scenario, "emissions" in self.settings.readings)

    def reset(self, worlds: Worlds, seeds: Sequence[int]) -> None:
        """Begin an episode in each of `worlds`."""
        rows, backlog, begin = np.asarray(worlds, np.intp), self.backlog, float(self.scenario.begin)
        if not len(rows):
            return
        sumo_seeds, episodes = zip(*map(self._draw, seeds), strict=True)
        disruptions = list(map(self._incidents.draw, seeds)) if self.settings.adds_incidents else ()
        self.engine.reset(rows.tolist(), episodes, sumo_seeds, disruptions)
        self.conditions.read(self.engine, rows.tolist())

        for world, episode in zip(rows.tolist(), episodes, strict=True):
            self.departures[world], self._counted_from[world] = episode, (begin,)
        self.sumo_seeds[rows] = sumo_seeds
        backlog.vehicles[rows] = backlog.seconds[rows] = backlog.due[rows] = 0
        backlog.cursor[rows] = (begin, 0, 0, 0)

    def start_counting(self, worlds: Worlds) -> None:
        """Leave all that has happened so far in `worlds` out of their metrics and trips."""
        for world in map(int, worlds):
            self._counted_from[world] = self._meter.so_far(self.engine, world)

    def advance(self) -> None:
        """Run each world to its `io.until`, or to its end if that is sooner."""
        self._stop_at_the_end()
        self.engine.advance()
        if self._has_groups:
            self._update_backlog()
        if self.conditions.possible:
            self.conditions.follow(self.engine)

    @functools.cached_property
    def _stop_at_the_end(self) -> Callable[[], None]:
        return bound(_lower_to, self.io.until, self.end)

    @functools.cached_property
    def _update_backlog(self) -> Callable[[], None]:
        return bound(update_backlog, self.backlog, self.io, self.num_worlds, self._step_length)

    def counted_seconds(self, world: int) -> float:
        """The simulated time that the metrics cover."""
        return self.io.time.item(world) - self._counted_from[world][0]

    def metrics(self, world: int) -> dict[str, float]:
        """The episode so far."""
        return self._meter.metrics(self.engine, world, self._episode(world))

    def trips(self, world: int) -> Table:
        """One row for each vehicle in the metrics."""
        return self._meter.table(self.engine, world, self._episode(world))

    def lights(self, world: int) -> dict[str, str]:
        """Each of the network's signals, with its state string in the last simulated step."""
        names = (program.signal_id for program in self.scenario.network.programs)
        return dict(zip(names, self.engine.lights(world), strict=True))

    def incidents(self, world: int) -> list[Incident]:
        """All that the episode has, past and to come, in seconds from its start."""
        return as_incidents(self.engine.disruptions[world], self._start)

    def snapshot(self) -> Any:
        """A picklable value from which `restore` brings back this moment, any number of times."""
        own = self.sumo_seeds.copy(), tuple(self.departures), tuple(self._counted_from)
        return self.engine.snapshot(), self.backlog.snapshot(), *own

    def restore(self, snapshot: Any) -> None:
        """Go back to a snapshot of traffic with the same options."""
        engine, backlog, self.sumo_seeds[:], self.departures[:], self._counted_from[:] = snapshot
        self.engine.restore(engine)
        self.backlog.restore(backlog)
        self.conditions.read(self.engine, range(self.num_worlds))

    def close(self) -> None:
        if "engine" in vars(self):
            self.engine.close()

    def _episode(self, world: int) -> Episode:
        return Episode(self.departures[world], *self._counted_from[world])

    def _draw(self, seed: int) -> tuple[int, Departures]:
        """The engine's seed and the departures."""
        bits = np.random.PCG64(seed)
        sumo_seed, rng = int(bits.random_raw()) >> 33, np.random.Generator(bits)
        low, high = self.options.scale_range
        scale = low if low == high else rng.uniform(low, high)
        return sumo_seed, self.scenario.departures(rng, self._length, self.options.resample, scale)

    def _refuse_too_large(self, length: float) -> None:
        scenario, worlds, options = self.scenario, self.num_worlds, self.options
        schedule, lanes = scenario.schedule, len(scenario.network.lanes)
        expected = schedule.expected_count(scenario.begin + length) * options.scale_range[1]
        if scenario.pedestrians:
            walks = scenario.pedestrians.schedule.expected_count(scenario.begin + length)
            expected += walks * options.scale_range[1]
        limits.enforce("departures", expected, limits.DEPARTURES)
        limits.enforce("departures over all worlds", expected * worlds, limits.BATCH_DEPARTURES)
        engine = ENGINES[options.engine]
        size = engine.bytes_a_world + engine.bytes_a_lane * lanes + engine.bytes_a_trip * expected
        memory.require(worlds * size, f"{worlds:,} worlds of {scenario.name} on the {options.engine} engine")


def _warn_of_outputs(scenario: Scenario) -> None:
    names = scenario.outputs
    listing = ", ".join(names[:_MOST_OUTPUTS_LISTED]) + ", ..." * (len(names) > _MOST_OUTPUTS_LISTED)
    warnings.warn(
        f"{scenario.name} asks for outputs that are not kept: {listing}. "
        'To keep them, pass outputs="FOLDER" with engine="sumo".',
        stacklevel=2,
    )


@kernel
def _lower_to(times: NDArray[np.float64], latest: NDArray[np.float64]) -> None:
    """`np.minimum` in place would take a tenth of a small world's step."""
    for world in range(len(times)):
        times[world] = min(times[world], latest[world])

"""Where the vehicles were, and what the signals showed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import PLACES, Engine
from trafficenvs.scenario import Scenario

# `moment` is an index of `Samples.times`; the rest is as in VEHICLE.
SIGHTING = np.dtype([("moment", "i4"), ("trip", "i4"), ("lane", "i4"), ("position", "f4"), ("speed", "f4")])
_SIGHTINGS_BETWEEN_CHECKS = 5_000_000


class Shown(NamedTuple):
    """A stretch of time in which a signal did not change."""

    start: float
    end: float
    state: str


@dataclass(frozen=True, eq=False, repr=False)
class Samples:
    """The time from `start` to `end`. All times are seconds since the scenario's begin."""

    scenario: Scenario
    start: float
    end: float
    times: NDArray[np.float64]  # [moment], of the whole episode
    sightings: NDArray[Any]  # SIGHTING rows, by moment
    lights: Sequence[Sequence[Shown]]  # for each of the network's signals
    routes: NDArray[np.int32]  # [trip]: its route in the demand

    def between(self, start: float, end: float) -> Self:
        first, beyond = np.searchsorted(self.times, (start - CLOCK_TOLERANCE, end + CLOCK_TOLERANCE))
        rows = slice(*np.searchsorted(self.sightings["moment"], (first, beyond)))
        lights = [
            [Shown(max(a, start), min(b, end), state) for a, b, state in own if a < end and b > start]
            for own in self.lights
        ]
        return replace(self, start=start, end=end, sightings=self.sightings[rows], lights=lights)


class Sampler:
    """Reads an engine of one world: the lights at every `look`, and the vehicles every `interval` seconds."""

    def __init__(self, engine: Engine, interval: float) -> None:
        self._engine = engine
        self._stride = max(round(interval / engine.scenario.step_length), 1)
        self._steps = self._unchecked = 0
        self._changes: list[list[tuple[int, str]]] = [[] for _ in engine.scenario.network.programs]
        self._sightings: list[NDArray[Any]] = []

    def look(self) -> None:
        """Call it after every simulated step."""
        engine, scenario = self._engine, self._engine.scenario
        done = round((engine.io.time.item(0) - scenario.begin) / scenario.step_length)
        if done <= self._steps:  # after a restore, as by a policy that looks ahead
            self._changes = [[change for change in own if change[0] < done - 1] for own in self._changes]
            del self._sightings[(done - 1) // self._stride :]
        self._steps = done
        for own, state in zip(self._changes, engine.lights(0), strict=True):
            if not own or own[-1][1] != state:
                own.append((done - 1, state))
        if done % self._stride == 0:
            self._sight_vehicles()

    def samples(self, routes: NDArray[np.int32]) -> Samples:
        scenario = self._engine.scenario
        step, lights = scenario.step_length, []
        for own in self._changes:
            ends = [first for first, _ in own[1:]] + [self._steps]
            lights.append(
                [Shown(a * step, b * step, state) for (a, state), b in zip(own, ends, strict=False)]
            )
        times = np.arange(1, len(self._sightings) + 1, dtype=np.float64) * self._stride * step
        sightings = np.concatenate([np.zeros(0, SIGHTING), *self._sightings])
        return Samples(scenario, 0.0, self._steps * step, times, sightings, lights, routes)

    def _sight_vehicles(self) -> None:
        self._engine.read_vehicles(PLACES)
        io = self._engine.io
        vehicles = io.vehicles[0, : io.vehicle_count[0]]
        vehicles = vehicles[vehicles["lane"] >= 0]
        rows = np.empty(len(vehicles), SIGHTING)
        rows["moment"] = len(self._sightings)
        for name in ("trip", "lane", "position", "speed"):
            rows[name] = vehicles[name]
        self._sightings.append(rows)
        self._unchecked += len(rows)
        if self._unchecked > _SIGHTINGS_BETWEEN_CHECKS:
            self._unchecked = 0
            memory.require(
                2 * sum(part.nbytes for part in self._sightings), "a trace with so short an interval"
            )

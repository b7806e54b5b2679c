"""Drawing one episode's departures from what the files describe."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.read_only import read_only
from trafficenvs.scenario import limits
from trafficenvs.scenario.demand import DEPARTURE, Departures
from trafficenvs.scenario.flows import BERNOULLI, PERIODIC, POISSON, UNLIMITED
from trafficenvs.scenario.lottery import Lottery

RESAMPLING_WINDOW = 300.0  # seconds within which a resampled vehicle may move
_CACHED_EPISODES = 8

Times = NDArray[np.float64]
Rows = NDArray[Any]


@dataclass(eq=False)
class Schedule:
    """One FLOW row for each source, and how its vehicles get their types and routes."""

    flows: NDArray[Any]
    types: Lottery
    routes: Lottery  # a negative number n stands for row -1 - n of `found_routes`
    found_routes: NDArray[np.int32]  # [journey, profile]
    type_profiles: NDArray[np.intp]  # types with the same class and top speed share a profile
    type_scales: NDArray[np.float64]
    begin: float
    end: float
    step_length: float
    is_scaled: bool  # SUMO's option `scale`, or a type's, has gone into `flows`
    scale_option: float
    random_offset: float  # SUMO's random-depart-offset
    _episodes: dict[float, "_Episode"] = field(default_factory=dict)

    @property
    def is_random(self) -> bool:
        """Whether the files leave anything about the departures to chance."""
        return bool(
            self.types.is_random
            or self.routes.is_random
            or self.random_offset
            or self.flows["scaled_by_draw"].any()
            or (self.flows["kind"] != PERIODIC).any()
        )

    def expected_count(self, end: float) -> float:
        """The mean number of departures up to `end`, before `demand_scale`."""
        return self._episode(end).expected

    def possible_routes(self, source: int) -> set[int]:
        """The routes that a source's vehicles may be given."""
        profiles = self.type_profiles[list(self.types.outcomes_of(source))]
        return {
            route
            for drawn in self.routes.outcomes_of(source)
            for route in ([drawn] if drawn >= 0 else self.found_routes[-1 - drawn, profiles].tolist())
        }

    def draw(self, rng: np.random.Generator, end: float, resample: bool, scale: float) -> Departures:
        episode = self._episode(end)
        if episode.is_fixed and not resample and scale == 1:
            if episode.written is None:
                table = self._table(rng, episode, episode.times, episode.sources)
                episode.written = Departures(table, as_written=not (episode.outlasts_files or self.is_scaled))
            return episode.written
        limits.enforce("departures", episode.expected * scale * episode.top_type_scale, limits.DEPARTURES)
        parts = [self._poisson(rng, episode, scale)] if len(episode.poisson) else []
        if len(episode.times):
            parts.append(
                self._resampled(rng, episode, scale) if resample else self._fixed(rng, episode, scale)
            )
        if len(episode.bernoulli):
            parts.append(self._copied(rng, *self._bernoulli(rng, episode), scale))
        times, sources = _joined(parts or [(episode.times, episode.sources)])
        if self.random_offset:
            steps = np.rint(rng.random(len(times)) * self.random_offset / self.step_length)
            times = times + steps * self.step_length
        return Departures(self._table(rng, episode, times, sources), as_written=False)

    def _episode(self, end: float) -> "_Episode":
        if (episode := self._episodes.get(end)) is None:
            if len(self._episodes) >= _CACHED_EPISODES:
                self._episodes.clear()
            episode = self._episodes[end] = _Episode(self, end)
        return episode

    def _poisson(self, rng: np.random.Generator, episode: "_Episode", scale: float) -> tuple[Times, Rows]:
        flows = episode.poisson
        scales = np.where(self.flows["timetabled"][flows], 1.0, scale)
        begins, spans = episode.begins[flows], episode.spans[flows]
        counts = rng.poisson(spans / self.flows["period"][flows] * scales)
        sources = flows.repeat(counts)
        times = begins.repeat(counts) + rng.random(len(sources)) * spans.repeat(counts)
        if not episode.capped:
            return times, sources
        numbers = self.flows["number"].copy()
        numbers[flows] = _rounded(rng, numbers[flows] * scales)
        times, sources = _first_of_each(times, sources, numbers)
        return times[times >= self.begin], sources[times >= self.begin]

    def _bernoulli(self, rng: np.random.Generator, episode: "_Episode") -> tuple[Times, Rows]:
        """A step has a vehicle if a Poisson process of the matching rate has any event in it."""
        flows, step = episode.bernoulli, self.step_length
        first = np.ceil((episode.begins[flows] - self.begin) / step - 1e-9)
        steps = np.ceil((episode.begins[flows] + episode.spans[flows] - self.begin) / step - 1e-9) - first
        chance = np.minimum(step / self.flows["period"][flows], 1 - 1e-9)
        counts = rng.poisson(-np.log1p(-chance) * steps)
        chosen = (first.repeat(counts) + rng.random(counts.sum()) * steps.repeat(counts)).astype(np.int64)
        chosen, sources = np.divmod(
            np.unique(chosen * len(self.flows) + flows.repeat(counts)), len(self.flows)
        )
        times = self.begin + chosen * step
        return _first_of_each(times, sources, self.flows["number"]) if episode.capped else (times, sources)

    def _copied(
        self, rng: np.random.Generator, times: Times, sources: Rows, scale: float
    ) -> tuple[Times, Rows]:
        """Drop vehicles, or copy them on the spot."""
        scales = self.flows["scale"][sources] * np.where(self.flows["timetabled"][sources], 1.0, scale)
        if (scales == 1).all():
            return times, sources
        copies = _rounded(rng, scales)
        return times.repeat(copies), sources.repeat(copies)

    def _fixed(self, rng: np.random.Generator, episode: "_Episode", scale: float) -> tuple[Times, Rows]:
        """As under SUMO's `scale`, but rounded by chance, so that the expected number is exact."""
        if scale == 1:
            return episode.times, episode.sources
        steady = (~self.flows["single"] & ~self.flows["timetabled"])[episode.sources]
        others = self._copied(rng, episode.times[~steady], episode.sources[~steady], scale)
        flows, first, counts = np.unique(episode.sources[steady], return_index=True, return_counts=True)
        starts = episode.times[steady][first]
        spans = np.minimum(counts * self.flows["period"][flows], episode.ends[flows] - starts)
        spacings = np.minimum(spans / counts, self.flows["period"][flows]) / max(scale, 1e-9)
        counts = _rounded(rng, counts * scale)
        turns = np.arange(counts.sum()) - (np.cumsum(counts) - counts).repeat(counts)
        return _joined(
            [others, (starts.repeat(counts) + turns * spacings.repeat(counts), flows.repeat(counts))]
        )

    def _resampled(self, rng: np.random.Generator, episode: "_Episode", scale: float) -> tuple[Times, Rows]:
        """A Poisson number of copies of each vehicle, within its window of the day and its flow's times."""
        times, sources = episode.times, episode.sources
        kept = self.flows["timetabled"][sources]
        copied = rng.integers(len(times), size=rng.poisson(scale * len(times)))
        copied = copied[~kept[copied]]
        earliest, latest = (bound[copied] for bound in episode.windows)
        moved = earliest + rng.random(len(copied)) * (latest - earliest)
        return _joined([(times[kept], sources[kept]), (moved, sources[copied])])

    def _table(self, rng: np.random.Generator, episode: "_Episode", times: Times, sources: Rows) -> Rows:
        ticks = np.rint((times - self.begin) * 1000).astype(np.int64)
        due = np.flatnonzero(ticks <= episode.last_ticks[sources])
        # One sort of packed integers is stable, and several times quicker than a stable argsort.
        bits = len(times).bit_length()
        order = np.sort(ticks[due] << bits | due) & ((1 << bits) - 1)
        ticks, sources = ticks[order], sources[order]
        types = self.types.draw(rng, sources)
        if episode.scales_types:
            copies = _rounded(
                rng, np.where(self.flows["scaled_by_draw"][sources], self.type_scales[types], 1)
            )
            ticks, sources, types = ticks.repeat(copies), sources.repeat(copies), types.repeat(copies)
            is_copy = np.diff(np.arange(len(copies)).repeat(copies), prepend=-1) == 0
            is_copy &= self.flows["single"][sources]  # whose copies draw their types afresh
            types[is_copy] = self.types.draw(rng, sources[is_copy])
        routes = self.routes.draw(rng, sources)
        if len(self.found_routes):
            places = (-1 - routes) * self.found_routes.shape[1] + self.type_profiles[types]
            routes = np.where(routes < 0, self.found_routes.take(places, mode="clip"), routes)
        table = np.zeros(len(ticks), DEPARTURE)
        table["time"] = (ticks + round(self.begin * 1000)) / 1000
        table["source"], table["type"], table["route"] = sources, types, routes
        table.flags.writeable = False
        return table


class _Episode:
    """What all draws up to one end time share."""

    def __init__(self, schedule: Schedule, end: float) -> None:
        flows, begin = schedule.flows, schedule.begin
        self.written: Departures | None = None
        self.is_fixed = not schedule.is_random
        self.scales_types = bool(flows["scaled_by_draw"].any())
        self.top_type_scale = float(schedule.type_scales.max(initial=1)) if self.scales_types else 1.0
        outlasted = flows["open"] & (flows["end"] < end)
        self.outlasts_files, self._numbers = (
            bool(outlasted.any()),
            np.where(outlasted, UNLIMITED, flows["number"]),
        )
        # SUMO knows a single vehicle ahead of time, but makes a flow's only in a step that it runs.
        last = np.where(flows["single"], end, end - schedule.step_length)
        self.last_ticks = np.rint((last - begin) * 1000).astype(np.int64)

        ends = self.ends = np.where(flows["open"], np.inf, flows["end"])
        # A Poisson flow uses up its number before the scenario begins too.
        from_the_first = (flows["kind"] == POISSON) & (flows["number"] < UNLIMITED)
        self.begins = np.where(from_the_first, flows["begin"], np.maximum(flows["begin"], begin))
        self.spans = np.maximum(np.minimum(ends, end) - self.begins, 0)
        self.poisson, self.bernoulli = (
            np.flatnonzero(flows["kind"] == kind) for kind in (POISSON, BERNOULLI)
        )
        by_chance = flows["kind"] != PERIODIC
        self.capped = bool((flows["number"][by_chance] < UNLIMITED).any())
        random_counts = self.spans[by_chance] / flows["period"][by_chance]

        # Whole windows, so that resampling can move vehicles into the episode as well as out of it.
        horizon = begin + (np.floor((end - begin) / RESAMPLING_WINDOW) + 1) * RESAMPLING_WINDOW
        periodic = np.flatnonzero(~by_chance)
        periodic = periodic[np.argsort(~flows["single"][periodic], kind="stable")]
        start, period = (np.rint(flows[name][periodic] * 1000) for name in ("begin", "period"))

        def count_before(time: Any) -> Any:
            ahead = np.rint(time * 1000) - start
            steps = np.where(period > 0, np.ceil(ahead / np.maximum(period, 1)), (ahead > 0) * UNLIMITED)
            return np.clip(steps, 0, self._numbers[periodic]).astype(np.int64)

        skipped = count_before(begin)
        counts = np.maximum(count_before(np.minimum(ends[periodic] + 0.001, horizon)) - skipped, 0)
        limits.enforce("departures", counts.sum() + random_counts.sum(), limits.DEPARTURES)
        self.sources = periodic.repeat(counts)
        repetition = np.arange(len(self.sources)) - (np.cumsum(counts) - counts - skipped).repeat(counts)
        self.times = (start.repeat(counts) + repetition * period.repeat(counts)) / 1000
        by_chance_counts = np.minimum(random_counts, flows["number"][by_chance]) * flows["scale"][by_chance]
        self.expected = float((self.times <= last[self.sources]).sum() + by_chance_counts.sum())
        self._flows, self._clock = flows, (begin, schedule.end)
        read_only(self)

    @cached_property
    def windows(self) -> tuple[Times, Times]:
        """The times between which resampling may move each vehicle."""
        (begin, end), flows = self._clock, self._flows
        starts = np.floor((self.times - begin) / RESAMPLING_WINDOW) * RESAMPLING_WINDOW + begin
        stops = np.minimum(starts + RESAMPLING_WINDOW, np.where(self.times < end, end, np.inf))
        first = np.where(flows["single"], -np.inf, flows["begin"])
        last = np.minimum(self.ends, flows["begin"] + self._numbers * flows["period"])
        last = np.where(flows["single"], np.inf, last)
        return read_only((np.maximum(starts, first[self.sources]), np.minimum(stops, last[self.sources])))


def _rounded(rng: np.random.Generator, amounts: Rows) -> Rows:
    """Up or down by chance, so that the mean stays."""
    return (amounts + rng.random(len(amounts))).astype(np.intp)


def _joined(parts: Sequence[tuple[Times, Rows]]) -> tuple[Times, Rows]:
    if len(parts) == 1:
        return parts[0]
    return np.concatenate([times for times, _ in parts]), np.concatenate([sources for _, sources in parts])


def _first_of_each(times: Times, sources: Rows, numbers: Rows) -> tuple[Times, Rows]:
    """The earliest `numbers[source]` vehicles of each source."""
    order = np.lexsort((times, sources))
    times, sources = times[order], sources[order]
    kept = np.arange(len(sources)) - sources.searchsorted(sources) < numbers[sources]
    return times[kept], sources[kept]

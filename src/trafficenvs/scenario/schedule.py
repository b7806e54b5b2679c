"""Drawing one episode's departures from what the files describe."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.read_only import read_only
from trafficenvs.scenario import limits
from trafficenvs.scenario.demand import DEPARTURE, Departures

PERIODIC, POISSON, BERNOULLI = range(3)  # a single vehicle is a PERIODIC flow of one
UNLIMITED = 2**31
RESAMPLING_WINDOW = 300.0  # seconds within which a resampled or added vehicle may move
_CACHED_EPISODES = 8

FLOW = np.dtype(
    [
        ("kind", "i1"),
        ("begin", "f8"),
        ("end", "f8"),
        ("period", "f8"),  # mean seconds between vehicles
        ("number", "i8"),
        ("open", "?"),  # it has no end of its own, and lasts as long as the episode
        ("single", "?"),  # a <vehicle> or <trip>
        ("timetabled", "?"),  # it has a line or stops, and is never resampled or scaled
    ],
    align=True,
)
Times = NDArray[np.float64]
Rows = NDArray[Any]


class Lottery:
    """For each source, a weighted choice among numbers."""

    def __init__(self, mixes: Sequence[Sequence[tuple[int, float]]]) -> None:
        groups = {mix: index for index, mix in enumerate(dict.fromkeys(map(tuple, mixes)))}
        self._group = np.array([groups[tuple(mix)] for mix in mixes], np.intp)
        self._values = np.array([value for mix in groups for value, _ in mix], np.int32)
        self.is_random = len(self._values) > len(groups)
        if self.is_random:
            shares = (np.cumsum([weight for _, weight in mix]) for mix in groups)
            self._bounds = np.concatenate([group + share / share[-1] for group, share in enumerate(shares)])

    @property
    def outcomes(self) -> NDArray[np.int32]:
        """Every number that can be drawn."""
        return self._values

    def draw(self, rng: np.random.Generator, sources: Rows) -> NDArray[np.int32]:
        groups = self._group[sources]
        if not self.is_random:
            return self._values[groups]
        return self._values[self._bounds.searchsorted(groups + rng.random(len(sources), np.float32), "right")]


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
    scale: float  # SUMO's option of that name
    random_offset: float  # SUMO's random-depart-offset
    _episodes: dict[float, "_Episode"] = field(default_factory=dict)

    @property
    def is_random(self) -> bool:
        """Whether the files leave anything about the departures to chance."""
        return bool(
            self.types.is_random
            or self.routes.is_random
            or self.scale != 1
            or self.random_offset
            or (self.type_scales != 1).any()
            or (self.flows["kind"] != PERIODIC).any()
        )

    def expected_count(self, end: float) -> float:
        """The mean number of departures up to `end`, before any scaling."""
        return self._episode(end).expected

    def draw(self, rng: np.random.Generator, end: float, resample: bool, scale: float) -> Departures:
        episode = self._episode(end)
        scale *= self.scale
        if episode.is_fixed and not resample and scale == 1:
            if episode.written is None:
                table = self._table(rng, episode, episode.times, episode.sources)
                episode.written = Departures(table, as_written=not episode.outlasts_files)
            return episode.written
        limits.enforce("departures", episode.expected * scale * episode.top_type_scale, limits.DEPARTURES)
        parts = [self._poisson(rng, episode, scale)] if len(episode.poisson) else []
        if len(episode.times):
            parts.append(self._vary(rng, episode.times, episode.sources, resample, scale))
        if len(episode.bernoulli):
            parts.append(self._vary(rng, *self._bernoulli(rng, episode), False, scale))
        times, sources = _joined(parts or [(episode.times, episode.sources)])
        if self.random_offset:
            times = times + rng.random(len(times)) * self.random_offset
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
        return (
            _first_of_each(times, sources, self.flows["number"] * scale)
            if episode.capped
            else (times, sources)
        )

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

    def _vary(
        self, rng: np.random.Generator, times: Times, sources: Rows, resample: bool, scale: Any
    ) -> tuple[Times, Rows]:
        """Keep each vehicle's expected number at `scale`, moving new ones within their window of the day."""
        if not resample and scale == 1:
            return times, sources
        kept = self.flows["timetabled"][sources]
        if resample:  # a Poisson number of copies of each
            copied = rng.integers(len(times), size=rng.poisson(scale * len(times)))
        else:
            copies = (scale + rng.random(len(times))).astype(np.intp)
            copied = np.arange(len(times)).repeat(np.maximum(copies - 1, 0))
        copied = copied[~kept[copied]]
        if not resample:
            kept |= copies > 0
        moved = self._within_window(rng, times[copied])
        return _joined([(times[kept], sources[kept]), (moved, sources[copied])])

    def _within_window(self, rng: np.random.Generator, times: Times) -> Times:
        starts = np.floor((times - self.begin) / RESAMPLING_WINDOW) * RESAMPLING_WINDOW + self.begin
        widths = np.where(
            times < self.end, np.minimum(self.end - starts, RESAMPLING_WINDOW), RESAMPLING_WINDOW
        )
        return starts + rng.random(len(times)) * widths

    def _table(self, rng: np.random.Generator, episode: "_Episode", times: Times, sources: Rows) -> Rows:
        ticks = np.rint((times - self.begin) * 1000).astype(np.int64)
        due = np.flatnonzero(ticks <= episode.last_ticks[sources])
        # One sort of packed integers is stable, and several times quicker than a stable argsort.
        bits = len(times).bit_length()
        order = np.sort(ticks[due] << bits | due) & ((1 << bits) - 1)
        ticks, sources = ticks[order], sources[order]
        types = self.types.draw(rng, sources)
        if episode.scales_types:
            copies = (self.type_scales[types] + rng.random(len(types))).astype(np.intp)
            ticks, sources, types = ticks.repeat(copies), sources.repeat(copies), types.repeat(copies)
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
        self.scales_types = bool((schedule.type_scales != 1).any())
        self.top_type_scale = float(schedule.type_scales.max(initial=1))
        self.outlasts_files = bool((flows["open"] & (flows["end"] < end)).any())
        # SUMO knows a single vehicle ahead of time, but makes a flow's only in a step that it runs.
        last = np.where(flows["single"], end, end - schedule.step_length)
        self.last_ticks = np.rint((last - begin) * 1000).astype(np.int64)

        ends = np.where(flows["open"], np.inf, flows["end"])
        self.begins = np.maximum(flows["begin"], begin)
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
            return np.clip(steps, 0, flows["number"][periodic]).astype(np.int64)

        skipped = count_before(begin)
        counts = np.maximum(count_before(np.minimum(ends[periodic], horizon)) - skipped, 0)
        limits.enforce("departures", counts.sum() + random_counts.sum(), limits.DEPARTURES)
        self.sources = periodic.repeat(counts)
        repetition = np.arange(len(self.sources)) - (np.cumsum(counts) - counts - skipped).repeat(counts)
        self.times = (start.repeat(counts) + repetition * period.repeat(counts)) / 1000
        self.expected = float(
            (self.times <= last[self.sources]).sum()
            + np.minimum(random_counts, flows["number"][by_chance]).sum()
        )
        read_only(self)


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

"""Each episode's disruptions: the scenario's own, those that are listed, and those drawn from the seed."""

import functools
import math
import warnings
from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import whole_steps
from trafficenvs.errors import InputError, UnsupportedError, choose, unknown_name
from trafficenvs.incidents import Closure, Incident, Outage, RandomIncidents, Slowdown
from trafficenvs.scenario import Scenario, limits
from trafficenvs.scenario.classes import CLASS_BITS, EVERY_CLASS
from trafficenvs.scenario.disruptions import CLOSURE, OUTAGE, SLOWDOWN, Disruption, Disruptions, lanes_of
from trafficenvs.scenario.network import NORMAL

_VEHICLES = EVERY_CLASS & ~CLASS_BITS["pedestrian"]
_OWN_STREAM = 1  # beside the seed, so that incidents leave the departures as they were
_TRIES = 100  # for a place that SUMO can run, after which that incident does not happen


class IncidentSource:
    """For episodes that run from `start` to `end` in simulation time. What is listed is checked at once."""

    def __init__(
        self, scenario: Scenario, given: Sequence[Incident | RandomIncidents], start: float, end: float
    ) -> None:
        self._scenario, self._network, self._start, self._end = scenario, scenario.network, start, end
        self._random = [item for item in given if isinstance(item, RandomIncidents)]
        expected = sum(item.per_hour for item in self._random) * (end - start) / 3600
        limits.enforce("incidents in an episode", expected + len(given) - len(self._random), limits.INCIDENTS)
        self._listed: list[Disruption] = []
        for incident in given:
            if isinstance(incident, RandomIncidents):
                if incident.per_hour and not self._possible_kinds(incident):
                    raise InputError(f"{scenario.name} has no place for {' or '.join(incident.kinds)}s.")
                continue
            item = self._resolved(incident)
            if obstacle := self._obstacle(item, self._listed):
                raise UnsupportedError(f"{incident} cannot be run: {obstacle}.")
            if item.begin >= end:
                warnings.warn(
                    f"{incident} never happens: its times count from the start of the episode, which lasts "
                    f"{end - start:g} s.",
                    stacklevel=2,
                )
            self._listed.append(item)
        self._fixed = scenario.disruptions + self._with_signs(self._listed)

    def draw(self, seed: int) -> Disruptions:
        if not self._random:
            return self._fixed
        rng, added = np.random.default_rng([seed, _OWN_STREAM]), list(self._listed)
        length = self._end - self._start
        for wish in self._random:
            kinds = self._possible_kinds(wish)
            for begin in np.sort(rng.uniform(0, length, rng.poisson(wish.per_hour * length / 3600))).tolist():
                kind, end = kinds[rng.integers(len(kinds))], begin + rng.uniform(*_range(wish.duration))
                for _ in range(_TRIES):
                    item = self._resolved(self._somewhere(rng, wish, kind, begin, end))
                    if not self._obstacle(item, added):
                        added.append(item)
                        break
        return self._scenario.disruptions + self._with_signs(added)

    def _possible_kinds(self, wish: RandomIncidents) -> list[str]:
        return [kind for kind in wish.kinds if len(self._signals if kind == "outage" else self._traffic[0])]

    def _somewhere(
        self, rng: np.random.Generator, wish: RandomIncidents, kind: str, begin: float, end: float
    ) -> Incident:
        """A road is as likely as the distance driven on it. Half of the closures take one lane."""
        network = self._network
        if kind == "outage":
            return Outage(self._signals[rng.integers(len(self._signals))], begin, end)
        edges, shares = self._traffic
        edge = edges[shares.searchsorted(rng.random(), "right")]
        lanes = [
            lane for lane in lanes_of(network, edge) if network.lanes["permissions"][lane] & self._classes
        ]
        if kind == "slowdown":
            speed = network.lanes["speed"][lanes].max() * rng.uniform(*_range(wish.speed_share))
            return Slowdown(network.edge_ids[edge], float(f"{speed:.3g}"), begin, end)
        if len(lanes) > 1 and rng.random() < 0.5:
            return Closure(network.lane_ids[lanes[rng.integers(len(lanes))]], begin, end)
        return Closure(network.edge_ids[edge], begin, end)

    @functools.cached_property
    def _classes(self) -> np.uint64:
        bits = self._scenario.demand.types["class_bit"]
        return np.uint64(np.bitwise_or.reduce(np.where(bits, bits, np.uint64(_VEHICLES))))

    @functools.cached_property
    def _signals(self) -> list[str]:
        return [program.signal_id for program in self._network.programs if not program.is_scheduled]

    @functools.cached_property
    def _traffic(self) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The roads that a fixed sample of the demand uses, and their cumulative shares of its distance."""
        scenario, demand = self._scenario, self._scenario.demand
        sample = scenario.departures(np.random.default_rng(0), self._end - scenario.begin).table
        on_route = np.bincount(sample["route"], minlength=len(demand.route_starts) - 1)
        vehicles = np.bincount(demand.route_edges, on_route.repeat(np.diff(demand.route_starts)))
        edges = np.flatnonzero(vehicles)
        driven = np.cumsum(vehicles[edges] * self._network.edges["length"][edges])
        return edges, driven / driven[-1:]

    def _resolved(self, incident: Incident) -> Disruption:
        network, step, begin = self._network, self._scenario.step_length, self._scenario.begin

        def on_a_step(seconds: float) -> float:
            since = self._start + seconds - begin
            return round(begin + whole_steps(since, step), 3) if since <= limits.SECONDS else math.inf

        first = min(on_a_step(incident.begin), begin + limits.SECONDS)
        times = first, max(on_a_step(incident.end), round(first + step, 3))
        if isinstance(incident, Outage):
            signal = choose("signal", incident.signal, network.signal_index)
            return Disruption(OUTAGE, *times, incident.signal, (signal,))
        lanes = self._lanes(incident.where)
        if isinstance(incident, Closure):
            return Disruption(CLOSURE, *times, incident.where, lanes, barred=_VEHICLES)
        if not (faster := tuple(lane for lane in lanes if network.lanes["speed"][lane] > incident.speed)):
            limit = network.lanes["speed"][list(lanes)].max()
            raise InputError(f"{incident} slows nobody: speeds are in m/s, and the limit there is {limit:g}.")
        return Disruption(SLOWDOWN, *times, incident.where, faster, speed=incident.speed)

    def _lanes(self, where: str) -> tuple[int, ...]:
        """Footways stay as they are."""
        network = self._network
        if where in network.edge_index:
            lanes = lanes_of(network, network.edge_index[where])
        elif where in network.lane_index:
            lanes = (network.lane_index[where],)
        else:
            names = (name for name in (*network.edge_ids, *network.lane_ids) if not name.startswith(":"))
            raise unknown_name("edge or lane", where, names)
        if network.edges["kind"][network.lanes["edge"][lanes[0]]] != NORMAL:
            raise InputError(
                f"{where!r} lies inside a junction. An incident needs a road or one of its lanes."
            )
        if driven := tuple(lane for lane in lanes if int(network.lanes["permissions"][lane]) & _VEHICLES):
            return driven
        raise InputError(f"No vehicle may use {where!r}, so an incident there would change nothing.")

    def _obstacle(self, item: Disruption, others: Sequence[Disruption]) -> str | None:
        scenario = self._scenario
        if item.kind == OUTAGE:
            is_scheduled = self._network.programs[item.places[0]].is_scheduled
            return "the scenario schedules that signal's programs itself" if is_scheduled else None
        if item.kind == SLOWDOWN and _shares_lanes(item, scenario.disruptions):
            return "the scenario has a speed sign of its own there"
        if cause := scenario.entries.obstacle(item, _closed_with(item, [*scenario.disruptions, *others])):
            return f"{cause}, for which SUMO would end the run"
        return None

    def _with_signs(self, added: Sequence[Disruption]) -> Disruptions:
        """A closure is told on every road, unless the lanes that stay open serve all of its road's turns."""
        return tuple(
            item._replace(signs=()) if item.kind == CLOSURE and not self._cuts_a_turn(item, added) else item
            for item in added
        )

    def _cuts_a_turn(self, item: Disruption, added: Sequence[Disruption]) -> bool:
        lanes, links = self._network.lanes, self._road_links
        edge, closed = lanes["edge"][item.places[0]], _closed_with(item, added)
        before, after = links["from_lane"], links["to_lane"]
        near = (lanes["edge"][before] == edge) | (lanes["edge"][after] == edge)
        turns: dict[tuple[int, int], list[int]] = {}  # the classes that may take each, usually and now
        for ends in zip(before[near].tolist(), after[near].tolist(), strict=True):
            classes = int(lanes["permissions"][ends[0]] & lanes["permissions"][ends[1]] & self._classes)
            may = turns.setdefault((lanes["edge"].item(ends[0]), lanes["edge"].item(ends[1])), [0, 0])
            may[0] |= classes
            may[1] |= classes * closed.isdisjoint(ends)
        return any(usually != now for usually, now in turns.values())

    @functools.cached_property
    def _road_links(self) -> NDArray[Any]:
        network = self._network
        on_road = network.edges["kind"][network.lanes["edge"]] == NORMAL
        return network.links[on_road[network.links["from_lane"]] & on_road[network.links["to_lane"]]]


def _range(checked: float | tuple[float, float]) -> tuple[float, float]:
    return cast(tuple[float, float], checked)


def _closed_with(item: Disruption, others: Sequence[Disruption]) -> set[int]:
    """Its lanes, and those of the closures that hold at some time while it does."""
    together = (o for o in others if o.kind == CLOSURE and o.begin < item.end and item.begin < o.end)
    return set(item.places).union(*(other.places for other in together))


def _shares_lanes(item: Disruption, others: Sequence[Disruption]) -> bool:
    return any(other.kind == item.kind and set(other.places) & set(item.places) for other in others)

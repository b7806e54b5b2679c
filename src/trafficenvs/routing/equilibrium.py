"""Day-to-day route choice: the method of successive averages, on travel times that vary through the day."""

import dataclasses
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import GUIDANCE
from trafficenvs.routing.best_replies import best_routes, route_seconds
from trafficenvs.routing.fleet import Fleet
from trafficenvs.routing.guidance import Guidance
from trafficenvs.routing.search import PERIOD
from trafficenvs.traffic import Traffic
from trafficenvs.traffic.options import TrafficOptions

_LOOK_INTERVAL = 15.0  # seconds
_WORLD = np.zeros(1, np.intp)


class Settlement(NamedTuple):
    """The routes of the day that was kept, as `[agent, leg]` padded with -1.

    A day's gap is how much longer the routes take than each driver's best, as a share of the best. Both are
    timed on that day's mean delays at each turn, in periods of two minutes.
    """

    roads: NDArray[np.int32]
    actions: NDArray[np.int32]  # at the end of each of those roads
    gap: float
    gaps: list[float]  # of every day

    def actions_at(self, agents: NDArray[np.intp], roads: NDArray[Any]) -> NDArray[np.int32]:
        """What each agent does at the end of its road; -1 if that is not on its route."""
        return np.where(self.roads[agents] == roads[:, None], self.actions[agents], -1).max(
            axis=1, initial=-1
        )


def settle(task: Guidance, world: int, days: int) -> Settlement:
    """Repeat a world's current episode from free-flow routes on, and keep the best of the later days.

    An early day's gap can look small only because nobody has tried the better turns yet.
    """
    seed = task.seeds.item(world)
    agents = task.fleet.state.agents[world, : task.fleet.counts["agents"][world]].copy()
    same = {field.name: getattr(task.options, field.name) for field in dataclasses.fields(TrafficOptions)}
    same.update(engine="native", emissions=False, gui=False, outputs=None, threads=1)
    rng, gaps = np.random.default_rng([seed, int.from_bytes(b"days")]), []
    with closing(Traffic(TrafficOptions(**same), 1)) as traffic:
        day = _Day(traffic, agents, seed)
        routes = kept = day.best_routes(day.fleet.state.no_delays)[0]
        for number in range(days):
            delays, starts = day.drive(routes)
            (best, least), taken = day.best_routes(delays, starts), day.seconds(routes, delays, starts)
            gaps.append(float(np.maximum(taken - least, 0).sum() / least.sum()) if least.any() else 0.0)
            if number >= days // 2 and gaps[-1] == min(gaps[days // 2 :]):
                kept = routes
            regret = (taken - least) / np.maximum(taken, CLOCK_TOLERANCE)
            changing = rng.random(len(agents)) < np.minimum(regret, 1 / (number + 2))
            legs = max(best.shape[2], routes.shape[2])
            routes = np.where(changing[:, None], _padded(best, legs), _padded(routes, legs))
    return Settlement(kept[0], kept[1], min(gaps[days // 2 :]), gaps)


class _Day:
    """One episode, in which the agents drive given routes `[(road, action), agent, leg]`."""

    def __init__(self, traffic: Traffic, agents: NDArray[Any], seed: int) -> None:
        self._traffic, self._agents, self._seed = traffic, agents, seed
        self.fleet = Fleet(traffic, _LOOK_INTERVAL, None)  # of no agents: it only watches the roads
        self._map, self._begin = self.fleet.map, traffic.scenario.begin
        self._free_flow = self._map.roads["length"] / self._map.roads["speed"]

    def best_routes(
        self, delays: NDArray[np.float32], starts: NDArray[np.float64] | None = None
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Each agent's fastest route, and its seconds from the end of the first road."""
        seconds = np.zeros(len(self._agents))
        starts = seconds.copy() if starts is None else starts
        return best_routes(self.fleet.state, self._agents, delays, starts, seconds), seconds

    def seconds(
        self, routes: NDArray[np.int32], delays: NDArray[np.float32], starts: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """The same for given routes."""
        seconds = np.zeros(len(self._agents))
        route_seconds(self.fleet.state, self._agents, routes, delays, starts, seconds)
        return seconds

    def drive(self, routes: NDArray[np.int32]) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
        """The delays `[period, road, action]`, and when each agent could have reached its first junction."""
        entered, by_road = self._simulate(routes[0])
        end = self._traffic.io.time.item(0) - self._begin
        agent, leg = np.nonzero((routes[1] >= 0) & (entered < np.inf))
        (road, action), onward = routes[:, agent, leg], routes[0, agent, leg + 1]
        at_line, left = entered[agent, leg] + self._free_flow[road], entered[agent, leg + 1]
        layer = self._map.drivers["layer"][self._agents["type"][agent]]
        crossing = self._map.turn_seconds[layer, road, action] - self._free_flow[onward]
        lost = np.minimum(left, end) - at_line - crossing
        period = np.minimum(at_line // PERIOD, len(by_road) - 1).astype(np.intp)
        # The delay of all the road's traffic counts as one more sample, so that untried turns have one.
        sums = np.repeat(by_road[..., None], self._map.exits.shape[1], axis=2)
        cells = np.ravel_multi_index((period, road, action), sums.shape)
        telling = (left < np.inf) | (lost > by_road[period, road])  # an unfinished wait is only a lower bound
        sums += np.bincount(cells[telling], lost[telling], sums.size).reshape(sums.shape)
        means = sums / (1 + np.bincount(cells[telling], minlength=sums.size).reshape(sums.shape))
        starts = np.minimum(entered[:, 0], end) + self._free_flow[self._agents["origin"]]
        return np.maximum(means, 0).astype(np.float32), starts

    def _simulate(self, roads: NDArray[np.int32]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """When each leg was entered, and each road's recent delay at the end of each period."""
        traffic, fleet, io = self._traffic, self.fleet, self._traffic.io
        traffic.reset(_WORLD, [self._seed])
        fleet.enrol(0, _WORLD[:0])
        orders, lengths = np.zeros(len(roads), GUIDANCE), (roads >= 0).sum(axis=1)
        orders["trip"], orders["edge_count"] = self._agents["trip"], lengths
        orders["first_edge"] = lengths.cumsum() - lengths
        traffic.engine.guide(orders, self._map.roads["edge"][roads[roads >= 0]])
        events: list[bytes] = []
        by_road: list[NDArray[np.float64]] = []
        while (end := traffic.end[0] - CLOCK_TOLERANCE) > io.time[0]:
            io.until[0] = io.time[0] + fleet.interval
            traffic.advance()
            events.append(io.events[0, : io.event_count[0]].tobytes())
            fleet.look(_WORLD)
            while len(by_road) < (io.time[0] - self._begin) // PERIOD + (io.time[0] >= end):
                by_road.append(fleet.recent_times(0) - self._free_flow)
        seen, entered = np.frombuffer(b"".join(events), io.events.dtype), np.full(roads.shape, np.inf)
        entered[np.searchsorted(orders["trip"], seen["trip"]), seen["route_index"]] = (
            seen["time"] - self._begin
        )
        # A road that was crossed within a step, or skipped, was entered no later than the next.
        return np.minimum.accumulate(entered[:, ::-1], axis=1)[:, ::-1], np.array(by_road)


def _padded(routes: NDArray[np.int32], legs: int) -> NDArray[np.int32]:
    return np.pad(routes, ((0, 0), (0, 0), (0, legs - routes.shape[2])), constant_values=-1)

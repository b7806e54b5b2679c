"""The guided vehicles of a batch of worlds."""

import functools
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import whole_steps
from trafficenvs.engines.base import GUIDANCE, PLACES
from trafficenvs.jit import Bundle
from trafficenvs.routing import closures, costs, features, planning, reports, search, tracking
from trafficenvs.routing.graph import LiveGraph
from trafficenvs.routing.road_map import FEWEST_EXITS, RoadMap, road_map
from trafficenvs.routing.state import ACCOUNT, AGENT, COUNTS, LEG, QUEUE, RULES, USE
from trafficenvs.scenario.demand import BASE
from trafficenvs.traffic import Traffic


class RoadSource(Protocol):
    """Where an `Outlook` reads the roads: a `Fleet`, or those of several scenarios."""

    @property
    def map(self) -> RoadMap: ...
    def graph(self) -> LiveGraph: ...
    def fastest_exits(self, worlds: NDArray[np.intp], agents: NDArray[np.intp]) -> NDArray[np.intp]: ...


@dataclass(frozen=True, eq=False)
class Outlook:
    """What some vehicles see at the junction where they next decide, a row each.

    `graph` and `fastest_exits` read the traffic when they are first used, so use them before the next step.

    Attributes:
        worlds, agents: Whose the row is.
        places: `[row, (road, junction at its end, destination road, layer of the road map)]`.
        features: `[row, action, feature]`.
        masks: `[row, action]`.
    """

    worlds: NDArray[np.intp]
    agents: NDArray[np.intp]
    places: NDArray[np.int64]
    features: NDArray[np.float32]
    masks: NDArray[np.int8]
    _fleet: RoadSource = field(repr=False)

    @property
    def road_map(self) -> RoadMap:
        """What the numbers in `places` stand for."""
        return self._fleet.map

    @functools.cached_property
    def graph(self) -> LiveGraph:
        """The traffic on every road of every world."""
        return self._fleet.graph()

    def take(self, rows: NDArray[Any]) -> "Outlook":
        """Some of the rows."""
        whose = self.worlds[rows], self.agents[rows]
        return Outlook(*whose, self.places[rows], self.features[rows], self.masks[rows], self._fleet)

    def cheapest_exits(self, costs: NDArray[Any]) -> NDArray[np.intp]:
        """Each row's legal action with the least of `costs [row, action]`."""
        return np.where(self.masks, costs, np.inf).argmin(axis=1)

    def shortest_exits(self) -> NDArray[np.intp]:
        """Each row's action on the free-flow shortest path."""
        return self.cheapest_exits(self.features[:, :, features.DETOUR])

    def fastest_exits(self) -> NDArray[np.intp]:
        """Each row's action on the way that is fastest at the roads' recent travel times."""
        return self._fleet.fastest_exits(self.worlds, self.agents)


class Fleet:
    """Keeps the agents' routes, and looks at the traffic every `decision_interval` to see who must choose.

    The engine always holds a whole route for an agent: the roads it has chosen and the shortest way on.
    The costs "everybody" and "marginal" are kept up only if they are among `accounts`.
    """

    def __init__(
        self,
        traffic: Traffic,
        decision_interval: float,
        max_decisions: int | None,
        accounts: Collection[str] = (),
        fewest_exits: int = FEWEST_EXITS,
    ) -> None:
        self._counts_everybody, self._charges_queues = "everybody" in accounts, "marginal" in accounts
        step = traffic.scenario.step_length
        self.traffic, self.map = traffic, road_map(traffic.scenario, fewest_exits)
        self.interval = whole_steps(max(decision_interval, step), step)
        self._rules = np.array([(self.interval, step, max_decisions or -1)], RULES)

    @functools.cached_property
    def state(self) -> Bundle:
        worlds, roads = self.traffic.num_worlds, len(self.map.roads)
        closable = roads * self.traffic.conditions.possible
        per_world = {
            "counts": np.zeros(worlds, COUNTS),
            "agents": np.zeros((worlds, 0), AGENT),
            "accounts": np.zeros((worlds, 0), ACCOUNT),
            "live": np.zeros((worlds, 0), np.int32),
            "asked": np.zeros((worlds, 0), np.int32),
            "rerouted": np.zeros((worlds, 0), np.int32),
            "agent_of_trip": np.zeros((worlds, 0), np.int32),
            "legs": np.zeros((worlds, 64), LEG),
            "use": np.zeros((worlds, roads), USE),
            "closed": np.zeros((worlds, closable), np.bool_),
            "barred": np.zeros((worlds, closable, self.map.exits.shape[1]), np.int64),  # class bits, by turn
            "under_way": np.zeros((worlds, 0), np.int32),
            "queues": np.zeros((worlds, roads * self._charges_queues), QUEUE),
            "queued_on": np.zeros((worlds, 0), np.int32),  # [trip]: the road's number + 1, or 0
        }
        workspace = {"path": np.zeros(roads, np.int32), **search.workspace(*self.map.turn_seconds.shape)}
        return Bundle(per_world, {**self.map.arrays(), "rules": self._rules, **workspace}, forward=True)

    @functools.cached_property
    def counts(self) -> dict[str, NDArray[Any]]:
        """Each field of the worlds' COUNTS rows."""
        return {name: self.state.counts[name] for name in COUNTS.names or ()}

    def kinds(self, world: int, trips: NDArray[np.intp]) -> NDArray[np.int8]:
        """For each trip: UNREACHABLE if it cannot be guided, else NO_CHOICE or HAS_CHOICE.

        Vehicles with stops or a `via`, and round trips, keep the route that they were given.
        """
        demand, table = self.traffic.scenario.demand, self.traffic.departures[world].table[trips]
        ends = self._ends(table)
        round_trip = (ends[:, 0] == ends[:, 1]) & (np.diff(demand.route_starts)[table["route"]] > 1)
        has_calls = (demand.sources["stop_count"] + demand.sources["waypoint_count"])[table["source"]] > 0
        free = ~has_calls & ~round_trip & (ends >= 0).all(axis=1)
        free &= table["time"] < self.traffic.end[world]
        kinds, found = np.full(len(trips), planning.UNREACHABLE, np.int8), np.zeros(free.sum(), np.int8)
        planning.classify(self.state, table["type"][free], ends[free], found)
        kinds[free] = found
        return kinds

    def enrol(self, world: int, trips: NDArray[np.intp]) -> None:
        """Make these trips, in ascending order, the agents of a world that has just been reset."""
        state, demand = self.state, self.traffic.scenario.demand
        everyone = self.traffic.departures[world].table
        table = everyone[trips]
        agents = np.zeros(len(trips), AGENT)
        agents["due"], agents["left"], agents["trip"] = table["time"], np.inf, trips
        agents["type"], agents["decisions_left"] = table["type"], self._rules["max_decisions"]
        agents["origin"], agents["destination"] = self._ends(table).T
        at_base = demand.sources["position_mode"][table["source"]] == BASE
        agents["position"] = np.where(at_base, self.map.drivers["length"][table["type"]], np.inf)
        agents["needs_route"] = agents["needs_frontier"] = agents["is_new"] = True

        for name in ("agents", "accounts", "live", "asked", "rerouted"):
            state.widen(name, len(trips))
        state.widen("agent_of_trip", len(everyone))
        state.agents[world, : len(trips)] = agents
        state.accounts[world].view(np.float64)[:] = 0
        state.agent_of_trip[world] = -1
        state.agent_of_trip[world, trips] = np.arange(len(trips))
        state.widen("under_way", len(everyone) * self._counts_everybody)
        state.widen("queued_on", len(everyone) * self._charges_queues)
        state.use[world] = state.queued_on[world] = state.counts[world] = 0
        state.closed[world] = state.barred[world] = 0
        state.queues[world] = (-np.inf, np.inf)
        self.counts["looked"][world] = self.counts["reported"][world] = self.traffic.io.time[world]
        self.counts["agents"][world] = len(trips)

    def deciding(self, worlds: NDArray[np.intp]) -> NDArray[np.intp]:
        """`[(world, agent), row]`: those who must choose before time goes on."""
        return reports.list_live(self.state, worlds, True)

    def choose(self, deciding: NDArray[np.intp], actions: NDArray[np.int64]) -> None:
        """Take the actions of `deciding` agents. Some may have to decide again at once."""
        planning.choose(self.state, *deciding, actions)
        self._plan(np.flatnonzero(np.bincount(deciding[0])), after_choices=True)

    def advance(self, worlds: NDArray[np.intp]) -> None:
        """Hand the engine the changed routes, and run it to `io.until`: no further than the next look."""
        state, traffic = self.state, self.traffic
        count, length = planning.size_orders(state, worlds)
        if count:
            orders, edges = np.empty(count, GUIDANCE), np.empty(length, np.int32)
            planning.write_orders(state, worlds, orders, edges)
            traffic.engine.guide(orders, edges)
        traffic.advance()
        tracking.follow(state, traffic.io, worlds)

    def next_look(self, worlds: NDArray[np.intp]) -> NDArray[np.float64]:
        """After the interval, or sooner if an incident begins or ends."""
        return np.minimum(
            self.counts["looked"][worlds] + self.interval, self.traffic.conditions.next_change[worlds]
        )

    def look(self, worlds: NDArray[np.intp]) -> None:
        """Read the vehicles' positions, admit newcomers, and mark who must decide."""
        self.traffic.engine.read_vehicles(PLACES)
        if self._charges_queues:
            costs.charge_queues(self.state, self.traffic.io, worlds)
        tracking.look(self.state, self.traffic.io, worlds)
        if self.traffic.conditions.possible:
            self._note_closures(worlds)
        self._plan(worlds)

    def close_step(
        self, worlds: NDArray[np.intp], ended: NDArray[np.bool_], list_idle: bool, pay_idle: bool
    ) -> tuple[NDArray[Any], ...]:
        """The step's rows, as `reports.take_rows` gives them."""
        if self._counts_everybody:
            costs.count_everybody(self.state, self.traffic.io, worlds)
        return reports.take_rows(self.state, worlds, self.traffic.io.time, ended, list_idle, pay_idle)

    def describe(self, worlds: NDArray[np.intp], agents: NDArray[np.intp]) -> Outlook:
        """New arrays. An agent that is not deciding has only action 0 in its mask."""
        rows, exits = len(agents), self.map.exits.shape[1]
        arrays = (
            np.zeros((rows, 4), np.int64),
            np.zeros((rows, exits, len(features.FEATURES)), np.float32),
            np.zeros((rows, exits), np.int8),
        )
        features.describe(self.state, worlds, agents, *arrays)
        return Outlook(worlds, agents, *arrays, self)

    def fastest_exits(self, worlds: NDArray[np.intp], agents: NDArray[np.intp]) -> NDArray[np.intp]:
        """Each agent's action on the way that is fastest at the roads' recent travel times."""
        actions = np.zeros(len(agents), np.intp)
        search.fastest_exits(self.state, worlds, agents, actions)
        return actions

    def graph(self) -> LiveGraph:
        """Every road as it was at its world's last look."""
        shape = self.traffic.num_worlds, len(self.map.roads), len(features.ROAD_FEATURES)
        values = np.empty(shape, np.float32)
        features.describe_roads(self.state, self.announced(), values)
        return LiveGraph(values, self.map.edge_index, self.map.edge_seconds)

    def recent_times(self, world: int) -> NDArray[np.float64]:
        """Each road's recent travel time in seconds."""
        seconds = np.empty(len(self.map.roads))
        features.recent_times(self.state, world, seconds)
        return seconds

    def announced(self) -> NDArray[np.int32]:
        """`[world, road]`: the agents that are committed to it and have not reached it."""
        counts = np.zeros((self.traffic.num_worlds, len(self.map.roads)), np.int32)
        tracking.count_announced(self.state, counts)
        return counts

    def last_chosen_seconds(self) -> NDArray[np.float64]:
        """In each world, the first agent's time on the last chosen road that it completed; else zero."""
        seconds = np.zeros(self.traffic.num_worlds)
        reports.last_chosen_seconds(self.state, seconds)
        return seconds

    def travelled(self, world: int) -> tuple[int, float]:
        """Of the agents that are due: how many, and the sum of their travel times so far."""
        now = self.traffic.io.time[world]
        agents = self.state.agents[world, : self.state.counts["admitted"][world]]
        seconds = (np.minimum(agents["left"], now) - agents["due"])[agents["due"] <= now]
        return len(seconds), float(seconds.sum())

    def trips(self, world: int) -> NDArray[np.int32]:
        """Each agent's row among the world's departures."""
        return self.state.agents["trip"][world, : self.counts["agents"][world]]

    def legs(self, world: int, agent: int) -> NDArray[Any]:
        """The agent's LEG rows: driven, chosen, and then the shortest way on."""
        start, length = self.state.agents[["start", "length"]][world, agent].item()
        return self.state.legs[world, start : start + length]

    def routes_on_the_road(self, world: int) -> dict[int, list[int]]:
        """The edges of each live agent's route, by trip."""
        live = self.state.live[world, : self.state.counts["live"][world]].tolist()
        trips, edges = self.state.agents["trip"][world], self.map.roads["edge"]
        return {int(trips[agent]): edges[self.legs(world, agent)["road"]].tolist() for agent in live}

    @functools.cached_property
    def _closures(self) -> closures.Closures:
        return closures.Closures(self.traffic.scenario, self.map)

    def _note_closures(self, worlds: NDArray[np.intp]) -> None:
        state, counts, conditions = self.state, self.counts, self.traffic.conditions
        for world in worlds[counts["conditions"][worlds] != conditions.version[worlds]].tolist():
            counts["conditions"][world] = conditions.version[world]
            state.closed[world], barred = self._closures(conditions.barred[world])
            if (barred != state.barred[world]).any():
                state.barred[world], counts["closures"][world] = barred, np.count_nonzero(barred)
                closures.reconsider(state, world)

    def _plan(self, worlds: NDArray[np.intp], after_choices: bool = False) -> None:
        while not planning.plan(self.state, worlds, after_choices):
            self.state.widen("legs", 2 * self.state.legs.shape[1])

    def _ends(self, table: NDArray[Any]) -> NDArray[np.int32]:
        demand = self.traffic.scenario.demand
        first, last = demand.route_starts[table["route"]], demand.route_starts[table["route"] + 1] - 1
        ends, known = (
            np.full((len(table), 2), -1, np.int32),
            first <= last,
        )  # SUMO places trips by coordinates
        ends[known] = self.map.road_of_edge[demand.route_edges[np.stack([first, last], axis=1)[known]]]
        return ends

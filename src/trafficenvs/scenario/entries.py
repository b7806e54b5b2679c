"""The departures that SUMO cannot make during an incident on their way: it ends the run instead."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from trafficenvs.scenario.demand import GIVEN, RANDOM, Demand
from trafficenvs.scenario.disruptions import CLOSURE, SLOWDOWN, Disruption, lanes_of
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.schedule import Schedule


class Entries:
    """The sources that insist on a lane or a speed, by the edges on which they may start."""

    def __init__(self, network: Network, demand: Demand, schedule: Schedule) -> None:
        self._network, self._demand, self._schedule = network, demand, schedule

    @cached_property
    def _sources(self) -> dict[int, dict[tuple[int, int, float], int]]:
        """By edge, one source for each way of setting out: lane mode, lane and speed."""
        found: dict[int, dict[tuple[int, int, float], int]] = {}
        demand, rows = self._demand, self._demand.sources
        speeds = np.where(rows["speed_mode"] == GIVEN, rows["speed"], 0.0)
        for source in np.flatnonzero(np.isin(rows["lane_mode"], (GIVEN, RANDOM)) | (speeds > 0)).tolist():
            manner = rows["lane_mode"].item(source), rows["lane"].item(source), speeds.item(source)
            routes = self._schedule.possible_routes(source)
            edges = [edge for route in routes for edge in demand.route(route)[:1].tolist()]
            if (origin := rows["origin"].item(source)) >= 0:
                edges += demand.districts[origin - len(self._network.edges)][1]
            for edge in edges:
                found.setdefault(edge, {}).setdefault(manner, source)
        return found

    @cached_property
    def _trips_via(self) -> dict[int, int]:
        """By edge, a source whose `via` has it. The waypoints that stops give are no trouble."""
        found: dict[int, int] = {}
        demand, rows = self._demand, self._demand.sources
        for source in np.flatnonzero(rows["waypoint_count"]).tolist():
            row = rows[source]
            stops = demand.stops["lane"][row["first_stop"] :][: row["stop_count"]]
            passed = demand.waypoints[row["first_waypoint"] :][: row["waypoint_count"]]
            found |= dict.fromkeys(np.setdiff1d(passed, self._network.lanes["edge"][stops]).tolist(), source)
        return found

    def obstacle(self, item: Disruption, also_closed: Collection[int] = ()) -> str | None:
        """Why SUMO could not run this disruption, while the lanes `also_closed` are closed too."""
        if item.kind not in (CLOSURE, SLOWDOWN) or item.is_advice:
            return None
        network = self._network
        edge = network.lanes["edge"].item(item.places[0])
        lanes = lanes_of(network, edge)
        classes = np.bitwise_or.reduce(self._demand.types["class_bit"])
        left_open = {lane for lane in lanes if network.lanes["permissions"][lane] & classes}
        left_open.difference_update(item.places, also_closed)
        if item.kind == CLOSURE and not left_open and edge in self._trips_via:
            return f"{self._demand.source_ids[self._trips_via[edge]]!r} has that road as a `via`"
        for (mode, index, speed), source in self._sources.get(edge, {}).items():
            meets_it = mode != GIVEN or lanes[0] + index in item.places
            if item.kind == SLOWDOWN and meets_it and speed > item.speed:
                demand = f'departSpeed="{speed:g}"'
            elif item.kind == CLOSURE and mode == GIVEN and meets_it:
                demand = f'departLane="{index}"'
            elif item.kind == CLOSURE and mode == RANDOM and not left_open:
                demand = 'departLane="random"'
            else:
                continue
            return f"{self._demand.source_ids[source]!r} sets out there with {demand}"
        return None

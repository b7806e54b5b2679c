"""Free-flow routes for trips, and the check that every given route can be driven."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.demand import GIVEN, Demand
from trafficenvs.scenario.roads import RoadGraph
from trafficenvs.scenario.sumo_xml.demand_reader import DemandReader, Source
from trafficenvs.scenario.sumo_xml.places import pin_ends
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

_FORGIVING_OPTIONS = ("ignore-route-errors", "device.rerouting.probability", "device.rerouting.explicit")


class RouteFinder:
    """Works on everything that a `DemandReader` has read."""

    def __init__(
        self, reader: DemandReader, roads: RoadGraph, options: Mapping[str, str], findings: Findings
    ) -> None:
        self._reader, self._roads, self._findings = reader, roads, findings
        self._edge_ids = roads.network.edge_ids
        self._forgiving = any(name in options for name in _FORGIVING_OPTIONS)
        top = float(roads.network.edges["speed"].max())
        wanted = [
            (int(row["class_bit"]), math.ceil(min(row["max_speed"], row["desired_max_speed"], max(top, 1))))
            for row in reader.types.rows
        ]
        self._profiles = list(dict.fromkeys(wanted))
        self.type_profiles = np.array([self._profiles.index(profile) for profile in wanted], np.intp)
        # For each profile, the routes and journeys that it drives, each with a source to blame.
        self._uses: list[dict[int, Source]] = [{} for _ in self._profiles]
        profiles_of: dict[int, set[int]] = {}
        for source in reader.sources:
            if id(source.types) not in profiles_of:
                profiles_of[id(source.types)] = {int(self.type_profiles[row]) for row, _ in source.types}
            for profile in profiles_of[id(source.types)]:
                for route, _ in source.routes:
                    self._uses[profile].setdefault(route, source)

    def find(self) -> NDArray[np.int32]:
        """[journey, profile]: the number of the fastest route."""
        places = list(self._reader.journeys)
        found = np.zeros((len(places), len(self._profiles)), np.int32)
        for profile, (class_bit, speed) in enumerate(self._profiles):
            needed = {-1 - route: source for route, source in self._uses[profile].items() if route < 0}
            journeys = pin_ends({journey: places[journey] for journey in needed}, self._roads, class_bit)
            legs = list({leg: None for journey in needed for leg in _legs(journeys[journey])})
            origins, destinations = np.array(legs, np.intp).reshape(-1, 2).T
            paths = self._roads.fastest_routes(origins, destinations, class_bit, speed) if legs else []
            path_of = dict(zip(legs, paths, strict=True))
            for journey, source in needed.items():
                parts = [np.zeros(0, np.int32)]
                for leg in _legs(journeys[journey]):
                    if not len(path_of[leg]):
                        start, end = (self._edge_ids[edge] for edge in leg)
                        self._refuse(
                            source, f"No route for its vehicle class leads from {start!r} to {end!r}."
                        )
                        parts = parts[:1]
                        break
                    parts.append(path_of[leg][len(parts) > 1 :])
                found[journey, profile] = self._reader.routes.number_of(np.concatenate(parts))
        return found

    def check(self, demand: Demand, found: NDArray[np.int32]) -> None:
        """Refuse routes with a gap or a closed road, and departures from lanes that do not exist."""
        edges, starts, size = demand.route_edges, demand.route_starts, len(self._edge_ids)
        owner = np.arange(len(starts) - 1).repeat(np.diff(starts))
        is_first = np.diff(owner, prepend=-1) > 0
        for uses, (class_bit, _) in zip(self._uses, self._profiles, strict=True):
            if not (given := [route for route in uses if route >= 0]):
                continue
            turns = self._roads.turns(class_bit)
            places = np.flatnonzero(np.isin(owner, given))
            joined = np.isin(
                edges[places - 1].astype(np.int64) * size + edges[places],
                turns.from_edge.astype(np.int64) * size + turns.to_edge,
            )
            sound = np.where(is_first[places], self._roads.allows(class_bit)[edges[places]], joined)
            for place in places[~sound][:1]:
                before, edge = self._edge_ids[edges[place - 1]], self._edge_ids[edges[place]]
                fault = f"start on {edge!r}" if is_first[place] else f"drive from {before!r} to {edge!r}"
                self._refuse(uses[owner[place]], f"Its route is broken: its vehicle class cannot {fault}.")
        for index in np.flatnonzero(demand.sources["lane_mode"] == GIVEN).tolist():
            source, lane = self._reader.sources[index], demand.sources["lane"][index]
            for route, _ in source.routes:
                route = route if route >= 0 else found[-1 - route, self.type_profiles[source.types[0][0]]]
                for edge in demand.route(route)[:1]:
                    if lane >= self._roads.network.edges["lane_count"][edge]:
                        self._refuse(
                            source, f"Edge {self._edge_ids[edge]!r} has no lane {lane} to depart from."
                        )

    def _refuse(self, source: Source, problem: str) -> None:
        if not (self._forgiving or "reroute" in source.element.attrib):
            raise source.document.fault(source.element, problem)
        self._findings.note("routes that cannot be driven", source.element)


def _legs(journey: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(pairwise(journey * 2 if len(journey) == 1 else journey))

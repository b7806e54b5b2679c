"""Free-flow routes for trips."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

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
        self.profiles = list(dict.fromkeys(wanted))
        self.type_profiles = np.array([self.profiles.index(profile) for profile in wanted], np.intp)
        # For each profile, the routes and journeys that it drives, each with a source to blame.
        self.uses: list[dict[int, Source]] = [{} for _ in self.profiles]
        profiles_of: dict[int, set[int]] = {}
        for source in reader.sources:
            if id(source.types) not in profiles_of:
                profiles_of[id(source.types)] = {int(self.type_profiles[row]) for row, _ in source.types}
            for profile in profiles_of[id(source.types)]:
                for route, _ in reader.routes.possible(source.routes):
                    self.uses[profile].setdefault(route, source)

    def find(self) -> NDArray[np.int32]:
        """[journey, profile]: the number of the fastest route."""
        places = list(self._reader.itineraries.journeys)
        found = np.zeros((len(places), len(self.profiles)), np.int32)
        for profile, (class_bit, speed) in enumerate(self.profiles):
            needed = {-1 - route: source for route, source in self.uses[profile].items() if route < 0}
            journeys = pin_ends({journey: places[journey] for journey in needed}, self._roads, class_bit)
            for journey, edges in journeys.items():
                if len(edges) == 2 and edges[0] == edges[1] and edges != places[journey]:
                    journeys[journey] = edges[:1]  # its two districts share a road
            legs = list({leg: None for journey in needed for leg in pairwise(journeys[journey])})
            path_of = dict(zip(legs, self._paths(legs, class_bit, speed), strict=True))
            is_open = self._roads.allows(class_bit)
            for journey, source in needed.items():
                route = self._joined(journeys[journey], path_of, source, is_open)
                found[journey, profile] = self._reader.routes.number_of(route)
        return found

    def refuse(self, source: Source, problem: str) -> None:
        """Raise an error, unless the options let SUMO drive or repair a broken route."""
        if not (self._forgiving or "reroute" in source.element.attrib or self._findings.has_jumps):
            raise source.document.fault(source.element, problem)
        self.note("routes that cannot be driven", source)

    def note(self, feature: str, source: Source) -> None:
        self._findings.note(feature, source.element)

    def _paths(self, legs: list[tuple[int, int]], class_bit: int, speed: float) -> list[NDArray[np.int32]]:
        if not legs:
            return []
        origins, destinations = np.array(legs, np.intp).T
        paths = self._roads.fastest_routes(origins, destinations, class_bit, speed)
        if len(loops := np.flatnonzero(origins == destinations)):
            for leg, path in zip(
                loops, self._roads.fastest_loops(origins[loops], class_bit, speed), strict=True
            ):
                paths[leg] = path
        return paths

    def _joined(
        self,
        edges: tuple[int, ...],
        paths: Mapping[tuple[int, int], NDArray[np.int32]],
        source: Source,
        is_open: NDArray[np.bool_],
    ) -> NDArray[np.int32]:
        """With no way round to its one edge, a trip arrives at once, as in SUMO."""
        if len(edges) == 2 and len(paths[edges]):
            return paths[edges]
        parts = [np.array(edges[:1], np.int32)]
        for start, end in pairwise(edges) if len(set(edges)) > 1 else [(edge, edge) for edge in edges[:1]]:
            is_possible = is_open[start] if len(set(edges)) == 1 else len(paths[start, end])
            if not is_possible:
                names = self._edge_ids[start], self._edge_ids[end]
                self.refuse(source, "No route for its vehicle class leads from {!r} to {!r}.".format(*names))
                return parts[0][:0]
        return np.concatenate([*parts, *(paths[leg][1:] for leg in pairwise(edges))])

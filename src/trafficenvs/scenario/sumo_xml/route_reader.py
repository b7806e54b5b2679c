"""Routes and their distributions."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario import limits
from trafficenvs.scenario.lottery import NESTED, Mix
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.sumo_xml.documents import Index, number, seconds, whole
from trafficenvs.scenario.sumo_xml.stop_reader import delayed


class RouteReader:
    """Numbers routes as they are met. Equal lists of edges share a number."""

    def __init__(self, network: Network) -> None:
        self.edge_ids = Index("edge", network.edge_index.items())
        self.routes: list[Sequence[int] | NDArray[np.int32]] = []
        self.with_children: dict[int, Element] = {}  # the routes that carry stops or parameters
        self.ids: dict[int, str] = {}  # of those among them that are defined on their own
        self.nested: list[Mix] = []  # distributions within others: SUMO draws each once for the whole run
        self._named: Index[Mix] = Index("route")
        self._numbers: dict[str | bytes, int] = {}
        self._edge_count = 0

    def define(self, element: Element) -> None:
        """Read a top-level <route> or <routeDistribution>."""
        name = element.attrib["id"]
        self._named.add(name, mix := self.read(element))
        if element.tag == "route" and mix[0][0] in self.with_children:
            self.ids[mix[0][0]] = name
        if element.tag == "routeDistribution":
            self._named.update({f"{name}#{index}": ((route, 1.0),) for index, (route, _) in enumerate(mix)})

    def named(self, name: str) -> Mix:
        return self._named[name]

    def read(self, element: Element) -> Mix:
        """The routes that a <route> or <routeDistribution> may stand for."""
        if element.tag == "route":
            return ((self._listed(element), 1.0),)
        given = [number(text, "probabilities", 0) for text in element.get("probabilities", "").split()]
        members = [
            (self._member(name), given[index] if index < len(given) else 1.0)
            for index, name in enumerate(element.get("routes", "").split())
        ]
        for child in element.findall("route"):
            refers = "refId" in child.attrib and "edges" not in child.attrib
            route = self._member(child.attrib["refId"]) if refers else self._listed(child)
            members.append((route, number(child.get("probability", "1"), "probability", 0)))
        if not sum(weight for _, weight in members) > 0:
            raise ValueError("It has no route with a probability above 0.")
        return tuple(member for member in members if member[1])

    def possible(self, mix: Mix) -> Mix:
        """The mix with the routes of each nested distribution in its place."""
        if not self.nested:
            return mix
        weights: dict[int, float] = {}
        for member, weight in mix:
            inner = self.nested[member - NESTED] if member >= NESTED else ((member, 1.0),)
            inner = self.possible(inner) if member >= NESTED else inner
            total = sum(share for _, share in inner)
            for route, share in inner:
                weights[route] = weights.get(route, 0.0) + weight * share / total
        return tuple(weights.items())

    def stops_of(self, route: int) -> list[tuple[Element, int]]:
        """A route's <stop> elements, each with the index in the route at which its lap starts.

        Only a route that is defined on its own repeats its stops.
        """
        if (element := self.with_children.get(route)) is None:
            return []
        stops = element.findall("stop")
        laps = int(element.get("repeat", "0")) + 1 if route in self.ids else 1
        limits.enforce("stops", len(stops) * laps, limits.STOPS)
        is_timed = laps > 1 and any("until" in stop.attrib for stop in stops)
        cycle = seconds(element.attrib["cycleTime"], "cycleTime") if is_timed else 0.0
        return [
            (delayed(stop, lap * cycle) if is_timed else stop, lap * len(self.routes[route]) // laps)
            for lap in range(laps if stops else 0)
            for stop in stops
        ]

    def number_of(self, edges: NDArray[np.int32]) -> int:
        """The number of a route that was found rather than read."""
        if (key := edges.tobytes()) not in self._numbers:
            self._numbers[key] = self._append(edges)
        return self._numbers[key]

    def _member(self, name: str) -> int:
        if len(mix := self._named[name]) == 1:
            return mix[0][0]
        self.nested.append(mix)
        return NESTED + len(self.nested) - 1

    def _listed(self, element: Element) -> int:
        text = element.attrib["edges"]
        plain = not len(element) and "repeat" not in element.attrib
        if plain and text in self._numbers:
            return self._numbers[text]
        edges = list(map(self.edge_ids.__getitem__, text.split()))
        if not edges:
            raise ValueError("Its route has no edges.")
        if plain:
            self._numbers[text] = self._append(edges)
            return self._numbers[text]
        laps = whole(element.get("repeat", "0"), "repeat") + 1
        limits.enforce("edges in routes", len(edges) * laps, limits.ROUTE_EDGES)
        self.with_children[len(self.routes)] = element
        return self._append(np.tile(np.array(edges, np.int32), laps))

    def _append(self, edges: Sequence[int] | NDArray[np.int32]) -> int:
        self._edge_count += len(edges)
        limits.enforce("edges in routes", self._edge_count, limits.ROUTE_EDGES)
        self.routes.append(edges)
        return len(self.routes) - 1

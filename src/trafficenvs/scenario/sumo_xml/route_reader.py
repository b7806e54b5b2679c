"""Routes, their distributions and the stops along them."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario import limits
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.sumo_xml.documents import Index, number, seconds, whole
from trafficenvs.scenario.sumo_xml.type_reader import Mix
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

STOPPING_PLACES = ("busStop", "trainStop", "containerStop", "parkingArea", "chargingStation")
_SHORTEST_STOP = 0.2  # m, the default length of a stop in SUMO


class RouteReader:
    """Numbers routes as they are met. Equal lists of edges share a number."""

    def __init__(self, network: Network, findings: Findings) -> None:
        self.edge_ids = Index("edge", network.edge_index.items())
        self.routes: list[Sequence[int] | NDArray[np.int32]] = []
        self.with_children: dict[int, Element] = {}  # the routes that carry stops or parameters
        self._network, self._findings = network, findings
        self._lane_ids = Index("lane", network.lane_index.items())
        self._named: Index[Mix] = Index("route")
        self._places: Index[tuple[int, float, float]] = Index("stopping place")
        self._numbers: dict[str | bytes, int] = {}
        self._edge_count = 0

    def define(self, element: Element) -> None:
        """Read a top-level <route> or <routeDistribution>."""
        self._named.add(element.attrib["id"], self.read(element))

    def define_place(self, element: Element) -> None:
        """Read one of the STOPPING_PLACES."""
        lane = self._lane_ids[element.attrib["lane"]]
        self._places[_place_key(element.tag, element.attrib["id"])] = (lane, *self._span(element, lane, 0.0))

    def named(self, name: str) -> Mix:
        return self._named[name]

    def read(self, element: Element) -> Mix:
        """The routes that a <route> or <routeDistribution> may stand for."""
        if element.tag == "route":
            weight = (
                number(element.attrib["probability"], "probability", 0)
                if "probability" in element.attrib
                else 1
            )
            if "refId" in element.attrib:
                return tuple((route, weight) for route, _ in self._named[element.attrib["refId"]])
            return ((self._listed(element), weight),)
        given = [number(text, "probabilities", 0) for text in element.get("probabilities", "").split()]
        members = [
            (route, given[index] if index < len(given) else 1.0)
            for index, name in enumerate(element.get("routes", "").split())
            for route, _ in self._named[name]
        ]
        for child in element.findall("route"):
            members += (mix := self.read(child))
            if "id" in child.attrib:
                self._named.setdefault(child.attrib["id"], mix)
        if not sum(weight for _, weight in members) > 0:
            raise ValueError("It has no route with a probability above 0.")
        return tuple(member for member in members if member[1])

    def number_of(self, edges: NDArray[np.int32]) -> int:
        """The number of a route that was found rather than read."""
        if (key := edges.tobytes()) not in self._numbers:
            self._numbers[key] = self._append(edges)
        return self._numbers[key]

    def stop(self, element: Element) -> tuple[Any, ...] | None:
        """A STOP row, or None for a stop that only SUMO can place."""
        given = element.attrib
        times = tuple(seconds(given.get(name, "-1"), name) for name in ("duration", "until"))
        for kind in STOPPING_PLACES:
            if kind in given:
                return (*self._places[_place_key(kind, given[kind])], *times)
        if "lane" in given:
            lane = self._lane_ids[given["lane"]]
        elif "edge" in given:
            lane = int(self._network.edges["first_lane"][self.edge_ids[given["edge"]]])
            if self._network.edges["lane_count"][self.edge_ids[given["edge"]]] > 1:
                self._findings.note("stops that name an edge but no lane", f"edge={given['edge']}")
        else:
            self._findings.note("stops placed by coordinates", element)
            return None
        return (lane, *self._span(element, lane, None), *times)

    def _span(self, element: Element, lane: int, default_start: float | None) -> tuple[float, float]:
        length = float(self._network.lanes["length"][lane])

        def position(name: str, default: float) -> float:
            value = number(element.attrib[name], name) if name in element.attrib else default
            return min(max(value + length if value < 0 else value, 0.0), length)

        end = position("endPos", length)
        return position(
            "startPos", max(end - _SHORTEST_STOP, 0) if default_start is None else default_start
        ), end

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
        if laps > 1 and element.find("stop") is not None:
            self._findings.note("stops on repeated routes", element)
        self.with_children[len(self.routes)] = element
        return self._append(np.tile(np.array(edges, np.int32), laps))

    def _append(self, edges: Sequence[int] | NDArray[np.int32]) -> int:
        self._edge_count += len(edges)
        limits.enforce("edges in routes", self._edge_count, limits.ROUTE_EDGES)
        self.routes.append(edges)
        return len(self.routes) - 1


def _place_key(kind: str, name: str) -> str:
    return f"{'busStop' if kind == 'trainStop' else kind} {name}"

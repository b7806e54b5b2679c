"""Trips that start or end at a district or a junction rather than on one road.

The engine chooses the roads when such a trip departs. The fastest choice on empty roads stands in for it
here, so that a vehicle which cannot enter is still charged to a signal.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from trafficenvs.scenario.network import NORMAL, Network
from trafficenvs.scenario.roads import RoadGraph

Place = int | tuple[int, ...]  # an edge, or a choice of edges: none if only SUMO can tell


class Places:
    """Where the `from` and `to` attributes of a trip point, in each of their forms."""

    def __init__(self, network: Network, edge_ids: Mapping[str, int], knows_junctions: bool) -> None:
        self._network, self._edge_ids, self._knows_junctions = network, edge_ids, knows_junctions
        self._districts: dict[tuple[str, str], Place] = {}

    def define_district(self, element: Element) -> None:
        """Read a <taz>."""
        for end, tag in (("from", "tazSource"), ("to", "tazSink")):
            names = [
                *element.get("edges", "").split(),
                *(child.attrib["id"] for child in element.findall(tag)),
            ]
            self._districts[end, element.attrib["id"]] = tuple(self._edge_ids[name] for name in names)

    def end(self, given: Mapping[str, str], end: str) -> list[Place]:
        """The place at a trip's `end`, "from" or "to", if its attributes name one."""
        if end in given:
            return [self._edge_ids[given[end]]]
        if name := given.get(end + "Taz", given.get(end + "Junction")):
            if (end, name) in self._districts:
                return [self._districts[end, name]]
            if not self._knows_junctions:
                raise ValueError(
                    f"There is no district {name!r}. For junctions, set the option junction-taz."
                )
            return [self.at_junction(name, end)]
        return [()] if end + "XY" in given or end + "LonLat" in given else []

    def is_district(self, name: str) -> bool:
        return ("from", name) in self._districts

    def at_junction(self, name: str, end: str) -> tuple[int, ...]:
        """The roads that lead "from" or "to" a junction."""
        return self._junctions.get((end, name), ())

    @cached_property
    def _junctions(self) -> dict[tuple[str, str], tuple[int, ...]]:
        edges, roads = self._network.edges, defaultdict(list)
        for edge in np.flatnonzero(edges["kind"] == NORMAL).tolist():
            for end in ("from", "to"):
                roads[end, self._network.junctions[edges[end + "_junction"][edge]].id].append(edge)
        return {key: tuple(listed) for key, listed in roads.items()}


def pin_ends(journeys: Mapping[int, tuple[Any, ...]], roads: RoadGraph, class_bit: int) -> dict[int, Any]:
    """The journeys as edges alone. One whose ends cannot be joined, or are not known, becomes empty."""
    pinned = dict(journeys)
    searches: dict[Place, list[tuple[int, int, int]]] = defaultdict(list)
    for journey, places in journeys.items():
        if isinstance(places[0], tuple) or isinstance(places[-1], tuple):
            last = len(places) - 1
            for start, stop in {(0, min(1, last)), (max(last - 1, 0), last)}:
                searches[places[start]].append((journey, start, stop))
    if not searches:
        return pinned
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    # An arc costs the road that it leaves, so that the choice of a first road pays for its length.
    turns, times = roads.turns(class_bit), np.where(roads.allows(class_bit), roads.edge_times(), np.inf)
    costs = times[turns.from_edge] + turns.time + turns.penalty
    graph = csr_array((costs, (turns.from_edge, turns.to_edge)), shape=(len(times), len(times)))
    for origins, legs in searches.items():
        starts = np.array(origins, int, ndmin=1)
        reach, _, sources = dijkstra(graph, indices=starts, min_only=True, return_predecessors=True)
        for journey, start, stop in legs:
            ends = np.array(journeys[journey][stop], int, ndmin=1)
            totals, edges = reach[ends] + times[ends], list(pinned[journey])
            if edges and np.isfinite(totals).any():
                best = int(ends[totals.argmin()])
                edges[start], edges[stop] = int(sources[best]), best
                pinned[journey] = tuple(edges)
            else:
                pinned[journey] = ()
    return pinned

"""A route as one scale of distance, with the stop lines along it."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError, choose
from trafficenvs.figures.samples import Samples
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import NORMAL, Network


class StopLine(NamedTuple):
    distance: float
    signal: int
    indices: list[int]  # of the lights that lead on along the route


class Corridor:
    """A position on a lane is `starts[lane] + position * stretch[lane]` metres along; NaN off the route."""

    def __init__(self, network: Network, roads: Sequence[int]) -> None:
        lengths, links = network.lanes["length"], network.links
        self.starts, self.stretch = np.full(len(lengths), np.nan), np.ones(len(lengths))
        self.stop_lines: list[StopLine] = []
        self.length = 0.0
        leaves, reaches = (network.lanes["edge"][links[end]] for end in ("from_lane", "to_lane"))
        for road, onward in pairwise([*roads, -1]):
            self._lay([[int(lane)] for lane in np.flatnonzero(network.lanes["edge"] == road)], lengths)
            # At its end, a route has no turn of its own: all of the road's lights count.
            turn = links[(leaves == road) & ((reaches == onward) | (onward < 0))]
            if len(lit := turn[turn["signal"] >= 0]):
                indices = lit["signal_index"][lit["signal"] == lit["signal"][0]].tolist()
                self.stop_lines.append(StopLine(self.length, int(lit["signal"][0]), indices))
            if onward >= 0:
                self._lay([_lanes_inside(network, link) for link in turn], lengths)

    def distances(self, sightings: NDArray[Any]) -> NDArray[np.float64]:
        lanes = sightings["lane"]
        return np.asarray(self.starts[lanes] + sightings["position"] * self.stretch[lanes])

    def _lay(self, ways: list[list[int]], lengths: NDArray[np.float64]) -> None:
        """Add parallel chains of lanes, each stretched to the length of the first."""
        common = lengths[ways[0]].sum() if ways else 0.0
        for way in filter(None, ways):
            own = lengths[way]
            self.stretch[way] = stretch = common / max(own.sum(), 1e-6)
            self.starts[way] = self.length + (np.cumsum(own) - own) * stretch
        self.length += float(common)


def route_through(scenario: Scenario, names: Sequence[str]) -> list[int]:
    """The named roads, with the fastest way between any two that do not meet."""
    network = scenario.network
    if isinstance(names, str) or not isinstance(names, Sequence) or not names:
        raise InputError(f"A route is a list of road ids, such as its first and its last, not {names!r}.")
    known = {name: edge for name, edge in network.edge_index.items() if network.edges["kind"][edge] == NORMAL}
    given = [choose("road", name, known) for name in names]
    roads = given[:1]
    classes = [bit for bit, _ in Counter(scenario.demand.types["class_bit"].tolist()).most_common()]
    for leg in pairwise(given):
        ways = (scenario.roads.fastest_routes(leg[:1], leg[1:], bit)[0].tolist() for bit in classes)
        turns = scenario.roads.turns(0)
        way = (
            leg
            if ((turns.from_edge == leg[0]) & (turns.to_edge == leg[1])).any()
            else next(filter(None, ways), ())
        )
        if not way:
            raise InputError("No route leads from {!r} to {!r}.".format(*(network.edge_ids[e] for e in leg)))
        roads += way[1:]
    if len(set(roads)) < len(roads):
        again = network.edge_ids[Counter(roads).most_common(1)[0][0]]
        raise InputError(f"The route passes {again!r} twice, and a diagram has one place for each road.")
    return roads


def busiest_route(samples: Samples) -> list[int]:
    """The demand's route whose turns at signals, or failing that all turns, the most vehicles share."""
    network, demand = samples.scenario.network, samples.scenario.demand
    used, counts = np.unique(samples.routes, return_counts=True)
    routes = [demand.route(route).tolist() for route in used]
    flows: Counter[tuple[int, int]] = Counter()
    for route, count in zip(routes, counts.tolist(), strict=True):
        flows.update(dict.fromkeys(pairwise(route), count))
    lit = network.links[network.links["signal"] >= 0]
    ends = (network.lanes["edge"][lit[end]].tolist() for end in ("from_lane", "to_lane"))
    at_signals = set(zip(*ends, strict=True))

    def shared(route: list[int]) -> tuple[int, int]:
        turns = set(pairwise(route))
        return sum(flows[turn] for turn in turns & at_signals), sum(flows[turn] for turn in turns)

    if not (simple := [route for route in routes if 0 < len(route) == len(set(route))]):
        raise InputError("The episode has no route to choose. Name the roads of one.")
    return list(max(simple, key=shared))


def _lanes_inside(network: Network, link: Any) -> list[int]:
    lanes = []
    while link["via_lane"] >= 0:
        lanes.append(int(link["via_lane"]))
        link = network.links[network.lanes["first_link"][lanes[-1]]]
    return lanes

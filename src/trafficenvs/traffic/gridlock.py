"""Telling a gridlock from a queue that is merely kept waiting."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import INTERNAL

STUCK_SECONDS = 300.0  # SUMO's default patience, after which it teleports a vehicle that has not moved
_ROOM = 20.0  # metres; a queue that ends this near to a road's start can keep a long vehicle out


def is_gridlocked(scenario: Scenario, vehicles: NDArray[Any]) -> bool:
    """Whether stuck ones of these VEHICLE rows block a junction, fill a ring of roads, or are all."""
    stuck = vehicles[vehicles["halted_for"] >= STUCK_SECONDS]
    if not len(stuck):
        return False
    edges, lanes, links = scenario.network.edges, scenario.network.lanes, scenario.network.links
    stuck_on = lanes["edge"][stuck["lane"]]
    if len(stuck) == len(vehicles) or (edges["kind"][stuck_on] == INTERNAL).any():
        return True

    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    full = stuck_on[stuck["position"] - scenario.demand.types["length"][stuck["type"]] < _ROOM]
    passes_it_on = edges["length"] < _ROOM  # a queue can span so short a road with no vehicle's front on it
    passes_it_on[full] = True
    before, after = lanes["edge"][links["from_lane"]], lanes["edge"][links["to_lane"]]
    kept = passes_it_on[before] & passes_it_on[after] & (links["direction"] != ord("t"))
    graph = coo_array((np.ones(kept.sum()), (before[kept], after[kept])), (len(edges), len(edges)))
    rings = connected_components(graph, connection="strong")[1]
    return bool((np.bincount(rings)[rings[full]] > 1).any())

"""Telling a gridlock from a queue that is merely kept waiting."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import INTERNAL

STUCK_SECONDS = 300.0  # SUMO's default patience, after which it teleports a vehicle that has not moved
_ROOM = 20.0  # metres; a queue that ends this near to a road's start can keep a long vehicle out


def is_gridlocked(
    scenario: Scenario, vehicles: NDArray[Any], lights: Sequence[str] = (), lull: float = 0.0
) -> bool:
    """Whether stuck ones of these VEHICLE rows block a junction, fill a ring of roads, or wait in vain.

    They wait in vain if nobody has left the network for a `lull` as long, or for a green that moves nobody.
    """
    stuck = vehicles[vehicles["halted_for"] >= STUCK_SECONDS]
    if not len(stuck):
        return False
    edges, lanes, links = scenario.network.edges, scenario.network.lanes, scenario.network.links
    stuck_on = lanes["edge"][stuck["lane"]]
    if len(stuck) == len(vehicles) or lull >= STUCK_SECONDS or (edges["kind"][stuck_on] == INTERNAL).any():
        return True
    if lights and _waits_for_an_idle_green(scenario, vehicles, stuck, lights):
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


def _waits_for_an_idle_green(
    scenario: Scenario, vehicles: NDArray[Any], stuck: NDArray[Any], lights: Sequence[str]
) -> bool:
    """Whether a stuck vehicle has a red at a signal whose green lanes are stuck too, or have no traffic."""
    lanes, links = scenario.network.lanes, scenario.network.links
    links = links[links["signal"] >= 0]
    green = np.array(
        [lights[s][place] in "Gg" for s, place in links[["signal", "signal_index"]].tolist()], bool
    )
    held = np.isin(links["from_lane"], stuck["lane"])
    moving = vehicles["lane"][vehicles["speed"] >= HALTING_SPEED]
    # A lane at the stop line may be too short to hold the traffic that it passes, so look beyond it too.
    flowing = np.isin(links["from_lane"], vehicles["lane"]) | np.isin(links["via_lane"], moving)
    flowing |= np.isin(lanes["edge"][links["to_lane"]], lanes["edge"][moving])
    with_green, with_flow, with_wait = (
        set(links["signal"][which].tolist()) for which in (green, green & flowing & ~held, held & ~green)
    )
    return bool((with_green & with_wait) - with_flow)

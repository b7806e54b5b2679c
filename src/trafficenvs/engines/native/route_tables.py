"""The graph on which trips are routed as they depart."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.junction_tables import spans
from trafficenvs.engines.native.layout import EDGE, MAJOR, TURN
from trafficenvs.engines.native.signal_tables import SIGNS
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import NORMAL, Network

_MINOR_PENALTY, _TURNAROUND_PENALTY = 1.5, 5.0  # seconds, as SUMO's router adds by default
_MOST_BOUNDS = 50_000_000  # destinations beyond this many table cells are searched without a bound


def route_tables(scenario: Scenario) -> dict[str, NDArray[Any]]:
    network = scenario.network
    edges = np.zeros(len(network.edges), EDGE)
    for name in ("length", "speed", "first_lane", "lane_count"):
        edges[name] = network.edges[name]
    edges["time"] = edges["length"] / edges["speed"]
    from_edges, turns = _turns(network)
    edges["first_turn"], edges["turn_count"] = spans(from_edges, len(edges))
    return {"edges": edges, "turns": turns, **_time_bounds(scenario, from_edges, turns)}


def _turns(network: Network) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """One turn for each pair of joined roads, through the internal lanes of the first link between them."""
    lanes, links = network.lanes, network.links
    from_edge, to_edge = lanes["edge"][links["from_lane"]].astype(np.int64), lanes["edge"][links["to_lane"]]
    on_roads = np.flatnonzero(
        (network.edges["kind"][from_edge] == NORMAL) & (network.edges["kind"][to_edge] == NORMAL)
    )
    pairs = from_edge[on_roads] * len(network.edges) + to_edge[on_roads]
    _, firsts, turn_of = np.unique(pairs, return_index=True, return_inverse=True)
    used, entry = links[on_roads], links[on_roads[firsts]]
    open_to = lanes["permissions"][used["from_lane"]] & lanes["permissions"][used["to_lane"]]
    open_to = np.where(used["via_lane"] < 0, open_to, open_to & lanes["permissions"][used["via_lane"]])
    permissions = np.zeros(len(firsts), np.uint64)
    np.bitwise_or.at(permissions, turn_of, open_to)

    turns = np.zeros(len(firsts), TURN)
    turns["to_edge"], turns["permissions"] = to_edge[on_roads[firsts]], permissions
    inner = links[lanes["first_link"][entry["via_lane"]].clip(0, max(len(links) - 1, 0))]
    turns["first_inside"] = np.where(entry["via_lane"] < 0, -1, lanes["edge"][entry["via_lane"]])
    one_part = (entry["via_lane"] < 0) | (inner["via_lane"] < 0)
    turns["second_inside"] = np.where(one_part, -1, lanes["edge"][inner["via_lane"]])
    turns["penalty"], turns["second_penalty"] = _penalty(entry), _penalty(inner)
    return from_edge[on_roads[firsts]], turns


def _penalty(links: NDArray[Any]) -> NDArray[np.float64]:
    minor = (links["signal"] < 0) & (SIGNS[links["state"]] & MAJOR == 0)
    return _MINOR_PENALTY * minor + _TURNAROUND_PENALTY * (links["direction"] == ord("t"))


def _time_bounds(
    scenario: Scenario, from_edges: NDArray[np.int64], turns: NDArray[Any]
) -> dict[str, NDArray[Any]]:
    """Free-flow seconds from the end of each road to each destination. Row 0 is all zeros: no bound."""
    edges, demand = scenario.network.edges, scenario.demand
    is_road = edges["kind"] == NORMAL
    columns = np.maximum(np.cumsum(is_road) - 1, 0).astype(np.uint32)
    road_count = int(is_road.sum())
    rows = np.zeros(len(edges), np.uint32)
    bounds = np.zeros((1, road_count), np.float32)
    if demand.sources["routed"].any():
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import dijkstra

        destinations = np.unique(demand.route_edges[demand.route_starts[1:] - 1])[
            : _MOST_BOUNDS // road_count
        ]
        times = np.append(edges["length"] / edges["speed"], 0.0)  # the last is for "no internal edge"
        costs = times[turns["to_edge"]] + times[turns["first_inside"]] + times[turns["second_inside"]]
        costs += turns["penalty"] * (turns["first_inside"] >= 0) + turns["second_penalty"] * (
            turns["second_inside"] >= 0
        )
        ends = (columns[turns["to_edge"]].astype(np.int32), columns[from_edges].astype(np.int32))
        backwards = csr_array((costs, ends), shape=(road_count, road_count))
        bounds = np.zeros((1 + len(destinations), road_count), np.float32)
        for start in range(0, len(destinations), 256):
            bounds[1 + start : 257 + start] = dijkstra(
                backwards, indices=columns[destinations[start : start + 256]]
            )
        rows[destinations] = 1 + np.arange(len(destinations))
    return {"time_bounds": bounds, "bound_rows": rows, "bound_columns": columns}

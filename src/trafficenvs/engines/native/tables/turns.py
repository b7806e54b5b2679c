"""The scenario's road graph, laid out for the router."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.tables.records import Edge, Turn
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import NORMAL

_MOST_BOUNDS = 50_000_000  # destinations beyond this many table cells are searched without a bound
_DESTINATIONS_AT_ONCE = 256


def turn_tables(scenario: Scenario) -> dict[str, NDArray[Any]]:
    network, bits = scenario.network, scenario.demand.types["class_bit"]
    # A district is one more edge, of no length or lanes, with a turn to or from each of its own.
    real = len(network.edges)
    edges = np.zeros(real + len(scenario.demand.districts), Edge.dtype)
    edges["speed"], edges["internal"] = 1.0, True
    for name in ("length", "speed", "first_lane", "lane_count", "roundabout"):
        edges[name][:real] = network.edges[name]
    edges["internal"][:real] = network.edges["kind"] != NORMAL
    # Classes that the network treats alike share their turns and their lane plans.
    permitted = np.unique(network.lanes["permissions"]) & bits[:, None] == bits[:, None]
    _, examples, accesses = np.unique(permitted, axis=0, return_index=True, return_inverse=True)
    tables, starts = [np.zeros(0, Turn.dtype)], np.zeros((len(examples), len(edges) + 1), np.uint32)
    for access, bit in enumerate(bits[examples].tolist()):
        from_edges, turns = _with_districts(scenario, bit, _turns(scenario, bit))
        starts[access] = sum(map(len, tables)) + from_edges.searchsorted(np.arange(len(edges) + 1))
        tables.append(turns)
    return {
        "edges": edges,
        "accesses": accesses.ravel().astype(np.uint32),
        "turns": np.concatenate(tables, dtype=Turn.dtype),
        "turn_starts": starts,
        "time_bounds": _time_bounds(scenario, edges),
    }


def _turns(scenario: Scenario, class_bit: int) -> NDArray[Any]:
    given, lanes, via = (
        scenario.roads.turns(class_bit),
        scenario.network.lanes,
        scenario.network.links["via_lane"],
    )
    turns, first = np.zeros(len(given.link), Turn.dtype), via[given.link]
    second = np.where(first < 0, -1, via[np.where(first < 0, 0, lanes["first_link"][first])])
    turns["to_edge"], turns["penalty"] = given.to_edge, given.penalty
    turns["first_inside"], turns["second_inside"] = (
        np.where(lane < 0, -1, lanes["edge"][lane]) for lane in (first, second)
    )
    return turns


def _with_districts(
    scenario: Scenario, class_bit: int, turns: NDArray[Any]
) -> tuple[NDArray[Any], NDArray[Any]]:
    """All turns in the order of the edges that they leave, and those edges."""
    from_edges = scenario.roads.turns(class_bit).from_edge
    if not scenario.demand.districts:
        return from_edges, turns
    allowed = scenario.roads.allows(class_bit)
    pairs = [
        (district, edge) if end == "from" else (edge, district)
        for district, (end, members) in enumerate(scenario.demand.districts, len(allowed))
        for edge in dict.fromkeys(members)
        if allowed[edge]
    ]
    more = np.array([(to_edge, -1, -1, 0.0) for _, to_edge in pairs], Turn.dtype)
    from_edges = np.append(from_edges, [from_edge for from_edge, _ in pairs])
    order = np.argsort(from_edges, kind="stable")
    return from_edges[order], np.concatenate([turns, more], dtype=Turn.dtype)[order]


def _time_bounds(scenario: Scenario, edges: NDArray[Any]) -> NDArray[np.float32]:
    """Free-flow seconds from the end of each edge to each destination. Row 0 is all zeros: no bound."""
    demand, outside = scenario.demand, np.flatnonzero(~edges["internal"])
    edges["bound_column"][outside] = np.arange(len(outside))
    if not demand.sources["routed"].any():
        return np.zeros((1, len(outside)), np.float32)
    from scipy.sparse.csgraph import dijkstra

    destinations = np.unique(demand.route_edges[demand.route_starts[1:] - 1])[: _MOST_BOUNDS // len(outside)]
    backwards = scenario.roads.matrix(0, penalties=True)[outside][:, outside].T.tocsr()
    bounds = np.zeros((1 + len(destinations), len(outside)), np.float32)
    for start in range(0, len(destinations), _DESTINATIONS_AT_ONCE):
        some = destinations[start : start + _DESTINATIONS_AT_ONCE]
        bounds[1 + start : 1 + start + len(some)] = dijkstra(backwards, indices=edges["bound_column"][some])
    edges["bound_row"][destinations] = 1 + np.arange(len(destinations))
    return bounds

"""The network as the kernels read it, shared by every world."""

import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.junction_tables import JunctionTables, spans
from trafficenvs.engines.native.layout import FAR, LANE, LINK, ZIPPER
from trafficenvs.engines.native.route_tables import route_tables
from trafficenvs.engines.native.signal_tables import SIGNS
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import INTERNAL, Network

_VISIBILITY, _ZIPPER_VISIBILITY = 4.5, 100.0  # SUMO's defaults, in metres before the line
_BITS = 64
_tables: weakref.WeakKeyDictionary[Scenario, dict[str, NDArray[Any]]] = weakref.WeakKeyDictionary()


def road_tables(scenario: Scenario) -> dict[str, NDArray[Any]]:
    """Built once for each scenario."""
    if scenario not in _tables:
        network, demand = scenario.network, scenario.demand
        links = _links(network)
        bits = demand.types["class_bit"]
        lanes = _lanes(network, links, np.bitwise_or.reduce(bits) if bits.all() else np.uint64(0))
        junctions = JunctionTables(network, lanes, links)
        _tables[scenario] = {
            "lanes": lanes,
            "links": links,
            "feeders": links["from_lane"][np.argsort(links["next_lane"], kind="stable")],
            "foes": junctions.foes,
            "conflicts": junctions.conflicts,
            "types": demand.types,
            "sources": demand.sources,
            "stops": demand.stops,
            "route_starts": demand.route_starts.astype(np.int32),
            "route_edges": demand.route_edges.astype(np.int32),
            **route_tables(scenario),
        }
    return _tables[scenario]


def _links(network: Network) -> NDArray[Any]:
    given = network.links
    links = np.zeros(len(given), LINK)
    via, to_edge = given["via_lane"], network.lanes["edge"][given["to_lane"]]
    links["from_lane"], links["to_lane"], links["to_edge"] = given["from_lane"], given["to_lane"], to_edge
    links["to_index"] = given["to_lane"] - network.edges["first_lane"][to_edge]
    links["leaves_junction"] = via < 0
    links["next_lane"] = np.where(via < 0, given["to_lane"], via)
    starts, ends = (np.array([shape[end] for shape in network.lane_shapes]) for end in (0, -1))
    across = np.linalg.norm(starts[given["to_lane"]] - ends[given["from_lane"]], axis=1)
    links["length"] = np.where(via < 0, across, network.lanes["length"][via])
    links["straight"] = given["direction"] == ord("s")
    usual = np.where(SIGNS[given["state"]] & ZIPPER, _ZIPPER_VISIBILITY, _VISIBILITY)
    links["visibility"] = np.where(np.isnan(given["visibility"]), usual, given["visibility"])
    return links


def _lanes(network: Network, links: NDArray[Any], class_bits: np.uint64) -> NDArray[Any]:
    given, edges = network.lanes, network.edges[network.lanes["edge"]]
    lanes = np.zeros(len(given), LANE)
    for name in ("length", "speed", "permissions", "edge", "link_count"):
        lanes[name] = given[name]
    lanes["first_link"] = np.maximum(given["first_link"], 0)
    lanes["index"], lanes["siblings"] = np.arange(len(given)) - edges["first_lane"], edges["lane_count"]
    lanes["internal"], lanes["roundabout"] = edges["kind"] == INTERNAL, edges["roundabout"]
    drivable = (given["permissions"] & class_bits != 0) | (class_bits == 0)
    lanes["has_neighbour"] = np.bincount(given["edge"], drivable)[given["edge"]] > 1
    lanes["junction"] = np.maximum(edges["to_junction"], 0)
    lanes["first_feeder"], lanes["feeder_count"] = spans(links["next_lane"], len(lanes))

    inward = np.flatnonzero(~links["leaves_junction"])
    lanes["entry_link"][links["next_lane"][inward]] = inward
    onward = inward[lanes["internal"][links["from_lane"][inward]]]
    lanes["entry_link"][links["next_lane"][onward]] = lanes["entry_link"][links["from_lane"][onward]]
    inside = np.flatnonzero(lanes["internal"])
    lanes["source_lane"][inside] = links["from_lane"][lanes["entry_link"][inside]]

    inside = inside[np.argsort(lanes["junction"][inside], kind="stable")]
    first, count = spans(lanes["junction"][inside], len(network.junctions))
    place = np.arange(len(inside)) - first[lanes["junction"][inside]]
    lanes["bit"][inside] = np.uint64(1) << (place % _BITS).astype(np.uint64)
    lanes["shares_bit"][inside] = place % _BITS + _BITS < count[lanes["junction"][inside]]

    lanes["curvature"] = _curvatures(network, lanes, links)
    lanes["alert_from"] = np.where(lanes["internal"], -FAR, lanes["length"] - 1.0)
    zippers = links[SIGNS[network.links["state"]] & ZIPPER != 0]
    lanes["alert_from"][zippers["from_lane"]] = lanes["length"][zippers["from_lane"]] - zippers["visibility"]
    return lanes

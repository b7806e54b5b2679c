"""The network's lanes and links, as the kernels read them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.junctions.lights import SIGNAL_GAP
from trafficenvs.engines.native.tables.records import AS_PLANNED, Lane, Link
from trafficenvs.engines.native.tables.spans import spans
from trafficenvs.scenario.network import INTERNAL, Network

_VISIBILITY, _ZIPPER_VISIBILITY = 4.5, 100.0  # m, netconvert's defaults


def link_table(network: Network, has_walkers: bool) -> NDArray[Any]:
    """Without their signals and foes, which `signals` and `conflicts` fill in."""
    given, lanes = network.links, network.lanes
    links, via = np.zeros(len(given), Link.dtype), given["via_lane"]
    links["from_lane"], links["to_lane"] = given["from_lane"], given["to_lane"]
    links["next_lane"] = np.where(via < 0, given["to_lane"], via)
    links["next_link"] = np.where(via < 0, AS_PLANNED, lanes["first_link"][via])
    from_inside = network.edges["kind"][lanes["edge"][given["from_lane"]]] == INTERNAL
    links["is_waiting_point"] = from_inside & (via >= 0)
    second = np.where(via < 0, -1, via[np.maximum(links["next_link"], 0)])
    links["waits_inside"] = second >= 0
    starts, ends = (np.array([shape[end] for shape in network.lane_shapes]) for end in (0, -1))
    across = np.linalg.norm(starts[given["to_lane"]] - ends[given["from_lane"]], axis=1)
    links["length"] = np.where(
        via < 0, across, lanes["length"][via] + (second >= 0) * lanes["length"][second]
    )
    links["turns_across"] = np.isin(given["direction"], list(b"rRT" if network.left_hand else b"lLt"))
    usual = np.where(given["state"] == ord("Z"), _ZIPPER_VISIBILITY, _VISIBILITY)
    links["visibility"] = np.where(np.isnan(given["visibility"]), usual, given["visibility"])
    links["is_shunned"] = has_walkers & _are_shunned(network)
    return links


def _are_shunned(network: Network) -> NDArray[np.bool_]:
    """Crossings at a zipper can leave it with such a link: test_a_lane_that_alone_gives_way_is_left."""
    given, edges = network.links, network.lanes["edge"].astype(np.int64)
    turns = edges[given["from_lane"]] * len(network.edges) + edges[given["to_lane"]]
    unlit = (given["signal"] < 0) & (network.edges["kind"][edges[given["from_lane"]]] != INTERNAL)
    return unlit & (given["state"] == ord("m")) & np.isin(turns, turns[given["state"] == ord("M")])


def lane_table(network: Network, links: NDArray[Any]) -> NDArray[Any]:
    """Without their conflict zones."""
    given, edges = network.lanes, network.edges[network.lanes["edge"]]
    lanes = np.zeros(len(given), Lane.dtype)
    for name in ("length", "speed", "permissions", "edge", "first_link", "link_count"):
        lanes[name] = given[name]
    lanes["index"], lanes["internal"] = np.arange(len(given)) - edges["first_lane"], edges["kind"] == INTERNAL
    lanes["first_feeder"], lanes["feeder_count"] = spans(links["next_lane"], len(lanes))
    lanes["notice"] = SIGNAL_GAP
    zippers = links[network.links["state"] == ord("Z")]
    np.maximum.at(lanes["notice"], zippers["from_lane"], zippers["visibility"])
    return lanes


def feeder_table(links: NDArray[Any]) -> NDArray[np.uint32]:
    return np.argsort(links["next_lane"], kind="stable").astype(np.uint32)

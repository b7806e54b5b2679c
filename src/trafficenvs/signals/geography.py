"""Where the signals are, which way their movements go, and how far it is from one to the next."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from trafficenvs import memory
from trafficenvs.scenario.network import Network
from trafficenvs.signals.approaches import LaneGraph
from trafficenvs.signals.junctions import Signal


def turns(network: Network, signals: Sequence[Signal], width: int) -> NDArray[np.str_]:
    """[signal, movement]: SUMO's letter for its direction."""
    links = network.links[network.links["signal"] >= 0]
    ends = zip(links["from_lane"].tolist(), network.lanes["edge"][links["to_lane"]].tolist(), strict=True)
    letters = dict(zip(ends, map(chr, links["direction"].tolist()), strict=True))
    result = np.zeros((len(signals), width), "U1")
    for row, signal in enumerate(signals):
        result[row, : len(signal.movements)] = [letters[movement] for movement in signal.movements]
    return result


def bearings(network: Network, signals: Sequence[Signal], width: int) -> NDArray[np.float64]:
    """[signal, movement]: compass degrees in which its vehicles head as they reach the line."""
    result = np.zeros((len(signals), width))
    for row, signal in enumerate(signals):
        for column, (lane, _) in enumerate(signal.movements):
            east, north = network.lane_shapes[lane][-1] - network.lane_shapes[lane][-2]
            result[row, column] = round(math.degrees(math.atan2(east, north)), 6) % 360
    return result


def positions(network: Network, signals: Sequence[Signal]) -> NDArray[np.float64]:
    """[signal, xy]: the mean of its junctions' positions."""
    homes = (network.edges["to_junction"][network.lanes["edge"][signal.lanes]] for signal in signals)
    return np.array(
        [np.mean([network.junctions[j].position for j in np.unique(own)], axis=0) for own in homes]
    )


def distances(network: Network, signals: Sequence[Signal]) -> NDArray[np.float32]:
    """[from, to]: the least metres of road between them that pass no other of these signals."""
    memory.require(4 * len(signals) ** 2, "the distances between so many signals")
    edge_of, lengths = network.lanes["edge"].tolist(), network.edges["length"].tolist()
    ends_at = {edge_of[lane]: row for row, signal in enumerate(signals) for lane in signal.lanes}
    onward = defaultdict[int, set[int]](set)
    for lane, ways in LaneGraph(network).turns_out.items():
        onward[edge_of[lane]].update(edge_of[turn.to_lane] for turn in ways)
    result = np.full((len(signals),) * 2, np.inf, np.float32)
    for row, signal in enumerate(signals):
        frontier, reached = sorted((lengths[road], road) for road in signal.exits), set()
        while frontier:
            metres, road = heapq.heappop(frontier)
            if road in ends_at:
                result[row, ends_at[road]] = min(result[row, ends_at[road]], metres)
            elif road not in reached:
                reached.add(road)
                for other in onward[road]:
                    heapq.heappush(frontier, (metres + lengths[other], other))
    np.fill_diagonal(result, 0)
    return result


def neighbours(network: Network, approach_edges: NDArray[np.int32]) -> NDArray[np.bool_]:
    """[signal, signal]: give every junction to its nearest signal by road; these touch."""
    edges, count = network.edges, len(network.junctions)
    roads = edges[edges["from_junction"] != edges["to_junction"]]
    roads = roads[np.argsort(roads["length"])]
    pairs, shortest = np.unique([roads["from_junction"], roads["to_junction"]], axis=1, return_index=True)
    signal, approach = np.nonzero(approach_edges >= 0)
    homes = edges["to_junction"][approach_edges[signal, approach]]
    graph = coo_array((roads["length"][shortest], tuple(pairs)), (count, count))
    nearest = dijkstra(graph, False, np.unique(homes), return_predecessors=True, min_only=True)[2]
    owner = np.full(count + 1, -1)
    owner[homes] = signal
    ends = owner[np.where(nearest < 0, count, nearest)][pairs]
    first, second = ends[:, (ends >= 0).all(axis=0) & (ends[0] != ends[1])]
    result = np.zeros((len(approach_edges),) * 2, np.bool_)
    result[first, second] = result[second, first] = True
    return result

"""The roads as a graph: which turns a vehicle class may take, and the fastest routes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.read_only import read_only
from trafficenvs.scenario.network import NORMAL, Network

# Seconds that SUMO's router adds, by default, where a vehicle must give way without a signal.
_MINOR_PENALTY, _TURNAROUND_PENALTY = 1.5, 5.0
_SLOWEST = 1e-3  # m/s, so that a closed lane's time is long rather than infinite
_CELLS_A_SEARCH = 2**22  # origins × roads in one call of Dijkstra


class Turns(NamedTuple):
    """Each pair of roads that a class can drive in a row, sorted by (from_edge, to_edge)."""

    from_edge: NDArray[np.int32]
    to_edge: NDArray[np.int32]
    time: NDArray[np.float64]  # inside the junction, at free flow
    penalty: NDArray[np.float64]  # SUMO's allowance for giving way
    link: NDArray[np.int64]  # the quickest link between them


class RoadGraph:
    """Roads are the network's normal edges, under their indices there."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._turns: dict[int, Turns] = {}

    def allows(self, class_bit: int) -> NDArray[np.bool_]:
        """[edge]: it is a road with a lane for this class."""
        edges, lanes = self.network.edges, self.network.lanes
        open_lanes = np.bincount(lanes["edge"][self._open_lanes(class_bit)], minlength=len(edges))
        return np.asarray((open_lanes > 0) & (edges["kind"] == NORMAL))

    def edge_times(self, max_speed: float = np.inf) -> NDArray[np.float64]:
        """[edge]: seconds at free flow."""
        edges = self.network.edges
        return np.asarray(edges["length"] / np.clip(edges["speed"], _SLOWEST, max_speed))

    def turns(self, class_bit: int) -> Turns:
        if (class_bit := int(class_bit)) not in self._turns:
            self._turns[class_bit] = read_only(self._find_turns(class_bit))
        return self._turns[class_bit]

    def matrix(self, class_bit: int, edge_times: ArrayLike | None = None, penalties: bool = False) -> Any:
        """A SciPy CSR array [edge, next edge]: the time through the junction and along the next edge."""
        from scipy.sparse import csr_array

        turns, size = self.turns(class_bit), len(self.network.edges)
        times = self.edge_times() if edge_times is None else np.asarray(edge_times)
        costs = turns.time + times[turns.to_edge] + penalties * turns.penalty
        return csr_array((costs, (turns.from_edge, turns.to_edge)), shape=(size, size))

    def fastest_routes(
        self, origins: ArrayLike, destinations: ArrayLike, class_bit: int, max_speed: float = np.inf
    ) -> list[NDArray[np.int32]]:
        """The route that SUMO's costs favour on empty roads, for each pair; empty where there is none."""
        from scipy.sparse.csgraph import dijkstra

        usable = self.allows(class_bit)
        roads = np.flatnonzero(usable).astype(np.int32)
        node = np.where(usable, np.cumsum(usable) - 1, -1)
        starts, ends = node[np.asarray(origins, int)], node[np.asarray(destinations, int)]
        routes = [roads[:0]] * len(starts)
        possible = np.flatnonzero((starts >= 0) & (ends >= 0))
        if not len(possible):
            return routes
        graph = self.matrix(class_bit, self.edge_times(max_speed), penalties=True)[roads][:, roads]
        sources, rows = np.unique(starts[possible], return_inverse=True)
        batch = max(1, _CELLS_A_SEARCH // len(roads))
        for first in range(0, len(sources), batch):
            _, previous = dijkstra(graph, indices=sources[first : first + batch], return_predecessors=True)
            chosen = (rows >= first) & (rows < first + batch)
            pairs = possible[chosen]
            paths = _trace_back(previous, rows[chosen] - first, ends[pairs])
            lengths, edges = (paths >= 0).sum(axis=1), roads[paths]
            reached = paths[np.arange(len(pairs)), -lengths] == starts[pairs]
            for row in np.flatnonzero(reached).tolist():
                routes[pairs[row]] = edges[row, -lengths[row] :].copy()
        return routes

    def fastest_loops(self, edges: ArrayLike, class_bit: int, max_speed: float) -> list[NDArray[np.int32]]:
        """The same from each edge round to itself."""
        edges, turns = np.asarray(edges), self.turns(class_bit)
        leaving = np.flatnonzero(np.isin(turns.from_edge, edges))
        origins = turns.from_edge[leaving]
        ways_back = self.fastest_routes(turns.to_edge[leaving], origins, class_bit, max_speed)
        costs = self.matrix(class_bit, self.edge_times(max_speed), penalties=True)
        loops = [np.append(edge, way) for edge, way in zip(origins, ways_back, strict=True) if len(way)]
        loops.sort(key=lambda loop: -costs[loop[:-1], loop[1:]].sum())
        fastest = {int(loop[0]): loop for loop in loops}
        return [fastest.get(edge, origins[:0]) for edge in edges.tolist()]

    def _open_lanes(self, class_bit: int) -> NDArray[np.bool_]:
        bit = np.uint64(class_bit)
        return np.asarray(self.network.lanes["permissions"] & bit == bit)

    def _find_turns(self, class_bit: int) -> Turns:
        edges, lanes, links = self.network.edges, self.network.lanes, self.network.links
        is_open = self._open_lanes(class_bit)
        on_road = is_open & (edges["kind"][lanes["edge"]] == NORMAL)
        entries = np.flatnonzero(on_road[links["from_lane"]] & on_road[links["to_lane"]])
        gives_way = (links["signal"] < 0) & ((links["state"] < ord("A")) | (links["state"] > ord("Z")))
        penalties = gives_way * np.where(links["direction"] == ord("t"), _TURNAROUND_PENALTY, _MINOR_PENALTY)
        crossing_times = np.where(is_open, lanes["length"] / np.maximum(lanes["speed"], _SLOWEST), np.inf)

        time, penalty = np.zeros(len(entries)), np.zeros(len(entries))
        rows, link = np.arange(len(entries)), entries
        while (inside := links["via_lane"][link] >= 0).any():
            rows, link = rows[inside], link[inside]
            via = links["via_lane"][link]
            time[rows] += crossing_times[via]
            penalty[rows] += penalties[link]
            link = lanes["first_link"][via]

        before, after = (lanes["edge"][links[end][entries]] for end in ("from_lane", "to_lane"))
        order = np.argsort(time + penalty, kind="stable")[: np.isfinite(time).sum()]
        _, quickest = np.unique(before[order].astype(np.int64) * len(edges) + after[order], return_index=True)
        kept = order[quickest]
        return Turns(before[kept], after[kept], time[kept], penalty[kept], entries[kept])


def _trace_back(previous: NDArray[Any], rows: NDArray[Any], ends: NDArray[Any]) -> NDArray[Any]:
    """[pair, step]: each path up to its end, padded at the front with -1."""
    columns = []
    while (ends >= 0).any():
        columns.append(ends)
        ends = np.where(ends >= 0, np.maximum(previous[rows, ends], -1), -1).astype(np.int32)
    return np.column_stack(columns[::-1])

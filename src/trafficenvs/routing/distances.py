"""Exact free-flow times between any two roads, without a table of all pairs.

The map is halved again and again, and the roads that cross each cut are that cell's hubs. Every road
stores its time to and from the hubs of the cells around it. A path either stays inside one half of a cell
or passes one of its hubs, so a query is a minimum over the hubs that both ends know. On a grid of n roads
that is about 4 sqrt(n) numbers a road.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra

from trafficenvs.errors import InputError
from trafficenvs.jit import inlined

MOST_ENTRIES = 500_000_000  # 4 GB: a grid of 250,000 roads
_LEAF_ROADS = 48
_Cell = tuple[int, NDArray[np.intp], int]  # its number, its roads with the hubs first, and how many hubs


def hub_labels(graphs: list[Any], positions: NDArray[np.float64]) -> dict[str, NDArray[Any]]:
    """The arrays that `seconds_between` reads, for sparse `[road, road]` graphs and where each road ends."""
    cells = _dissect(sum(graphs[1:], graphs[0]), positions)
    cell_of = np.zeros(len(positions), np.int32)
    # Cells are numbered like a heap. A cell's hubs follow those of its ancestors in every label.
    hubs_known = np.zeros(cells[-1][0] + 1, np.int32)
    for cell, roads, hubs in cells:
        cell_of[roads[:hubs]] = cell
        hubs_known[cell] = hubs_known[cell // 2] + hubs
    starts = np.concatenate([[0], np.cumsum(hubs_known[cell_of], dtype=np.int64)])
    if len(graphs) * starts[-1] > MOST_ENTRIES:
        raise InputError(
            f"Routing on these {len(positions):,} roads would need {8e-9 * len(graphs) * starts[-1]:.0f} GB "
            f"for its travel times; the limit is {8e-9 * MOST_ENTRIES:.0f} GB. Cut out a smaller area."
        )
    to_hub, from_hub = np.empty((2, len(graphs), starts[-1]), np.float32)
    for layer, graph in enumerate(graphs):
        for cell, roads, hubs in cells:
            inside = graph[roads][:, roads]
            slots = starts[roads] + hubs_known[cell // 2] + np.arange(hubs)[:, None]
            from_hub[layer, slots] = dijkstra(inside, indices=np.arange(hubs))
            to_hub[layer, slots] = dijkstra(inside.T, indices=np.arange(hubs))
    return {
        "cell_of": cell_of,
        "hubs_known": hubs_known,
        "label_start": starts,
        "to_hub": to_hub,
        "from_hub": from_hub,
    }


def _dissect(graph: Any, positions: NDArray[np.float64]) -> list[_Cell]:
    cells = []
    queue = [(1, np.arange(len(positions)))]
    for cell, roads in queue:
        if len(roads) <= _LEAF_ROADS:
            cells.append((cell, roads, len(roads)))
            continue
        x, y = positions[roads].T
        roads = roads[np.lexsort((y, x) if np.ptp(x) >= np.ptp(y) else (x, y))]
        upper = np.arange(len(roads)) >= len(roads) // 2
        turns = graph[roads][:, roads].tocoo()
        is_hub = np.zeros(len(roads), bool)
        is_hub[turns.col[upper[turns.row] != upper[turns.col]]] = True
        cells.append((cell, np.concatenate([roads[is_hub], roads[~is_hub]]), int(is_hub.sum())))
        queue += [(2 * cell, roads[~is_hub & ~upper]), (2 * cell + 1, roads[~is_hub & upper])]
    return cells


@inlined
def seconds_between(labels: Any, layer: int, origin: int, destination: int) -> float:
    """From the end of one road to the end of another; inf if there is no way."""
    first, second = labels.cell_of[origin], labels.cell_of[destination]
    while first != second:
        if first > second:
            first //= 2
        else:
            second //= 2
    # Times are never negative, so their bits sort as integers do, and that minimum vectorises.
    outward = labels.to_hub[layer, labels.label_start[origin] :]
    inward = labels.from_hub[layer, labels.label_start[destination] :]
    best = np.float32(np.inf).view(np.int32)
    for hub in range(labels.hubs_known[first]):
        best = min(best, np.float32(outward[hub] + inward[hub]).view(np.int32))
    return np.int32(best).view(np.float32)  # type: ignore[return-value]

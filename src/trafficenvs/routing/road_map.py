"""The network as a vehicle sees it: roads, the numbered exits of each junction, and free-flow times."""

import copy
import functools
import math
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from trafficenvs.jit import Bundle
from trafficenvs.read_only import read_only
from trafficenvs.routing.distances import hub_labels
from trafficenvs.routing.planning import tabulate_ways
from trafficenvs.routing.state import WAY
from trafficenvs.scenario.network import NORMAL
from trafficenvs.scenario.scenario import Scenario

FEWEST_EXITS = 6  # so that nearly all networks share one action space
_MOST_WAYS = 2**21  # in a table of all pairs of roads, which is quicker than the index while it is small
_CAR_SPACE = 7.5  # metres in a queue
_LEAST_SECONDS = 0.01  # every turn must bring a vehicle measurably closer, even in single precision

ROAD = np.dtype(
    [
        ("edge", "i4"),
        ("junction", "i4"),  # at its end
        ("lanes", "i4"),
        ("length", "f4"),
        ("speed", "f4"),  # of its fastest lane
        ("capacity", "f4"),
    ],
    align=True,
)
DRIVER = np.dtype(
    [
        ("class_bit", "i8"),
        ("layer", "i4"),
        ("length", "f4"),
        ("max_speed", "f4"),
        ("top_factor", "f4"),
        ("decel", "f4"),
    ],
    align=True,
)


class RoadMap:
    """Roads are the edges that the scenario's vehicles may use, numbered in the network's order.

    Attributes:
        road_ids, junction_ids: SUMO's id for each number.
        roads: ROAD rows.
        exits: `[junction, action]`, the road that an action takes, or -1.
        drivers: a DRIVER row for each vehicle type. Types that may take the same turns share a layer.
        graphs: for each layer, sparse `[road, next road]` free-flow seconds from the end of one to the end
            of the other.
        turn_seconds: the same as `[layer, road, action]`, and inf where there is no such turn.
        edge_index, edge_seconds: `[(road, next road), turn]` over all layers, and each turn's least seconds.
    """

    def __init__(self, scenario: Scenario, fewest_exits: int = FEWEST_EXITS) -> None:
        network, types = scenario.network, scenario.demand.types
        class_bits = np.unique(types["class_bit"]).tolist()
        usable = np.any([scenario.roads.allows(bit) for bit in class_bits], axis=0)
        edges = np.flatnonzero(usable & (network.edges["kind"] == NORMAL))
        rows = network.edges[edges]
        junctions, ends = np.unique([rows["from_junction"], rows["to_junction"]], return_inverse=True)
        starts, ends = ends.reshape(2, -1)

        self.road_ids = tuple(network.edge_ids[edge] for edge in edges)
        self.junction_ids = tuple(network.junctions[junction].id for junction in junctions)
        self.road_of_edge = np.full(len(network.edges), -1, np.int32)
        self.road_of_edge[edges] = np.arange(len(edges))
        self._road_of_lane = self.road_of_edge[network.lanes["edge"]]
        self._positions = np.array([network.junctions[junction].position for junction in junctions])[ends]

        top_speed = np.full(len(network.edges), 0.01)
        np.maximum.at(top_speed, network.lanes["edge"], network.lanes["speed"])
        self.roads = np.zeros(len(edges), ROAD)
        self.roads["edge"], self.roads["junction"], self.roads["lanes"] = edges, ends, rows["lane_count"]
        self.roads["length"], self.roads["speed"] = rows["length"], top_speed[edges]
        self.roads["capacity"] = rows["lane_count"] * np.maximum(rows["length"] / _CAR_SPACE, 1)

        order = np.argsort(starts, kind="stable")
        action_of = np.empty(len(edges), np.intp)
        action_of[order] = np.arange(len(edges)) - np.searchsorted(starts[order], starts[order])
        self.exits = np.full((len(junctions), max(fewest_exits, action_of.max() + 1)), -1, np.int32)
        self.exits[starts, action_of] = np.arange(len(edges))

        self.graphs: list[Any] = []
        self.drivers = _drivers(scenario)
        for bit in class_bits:
            graph = csr_array(scenario.roads.matrix(bit, penalties=True))[edges][:, edges]
            graph.data = np.maximum(graph.data, _LEAST_SECONDS)
            graph.sum_duplicates()  # now, or SciPy would sort the read-only indices later
            twins = (layer for layer, known in enumerate(self.graphs) if (known != graph).nnz == 0)
            layer = next(twins, len(self.graphs))
            self.graphs[layer : layer + 1] = [graph]
            self.drivers["layer"][types["class_bit"] == bit] = layer

        self.turn_seconds = np.full((len(self.graphs), len(edges), self.exits.shape[1]), np.inf, np.float32)
        for layer, graph in enumerate(self.graphs):
            turns = graph.tocoo()
            self.turn_seconds[layer, turns.row, action_of[turns.col]] = turns.data
        least = self.turn_seconds.min(axis=0)
        before, action = np.nonzero(least < np.inf)
        self.edge_index = np.array([before, self.exits[ends[before], action]], np.int64)
        self.edge_seconds = least[before, action]
        read_only(self)
        self.arrays = functools.cache(self._arrays)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        """What the kernels read. The index of times is built on first use."""
        labels = hub_labels(self.graphs, self._positions)
        shape = len(self.graphs), len(self.roads), len(self.roads)
        arrays = {
            "roads": self.roads,
            "exits": self.exits,
            "drivers": self.drivers,
            "road_of_lane": self._road_of_lane,
            "turn_seconds": self.turn_seconds,
            "ways": np.zeros(shape if math.prod(shape) <= _MOST_WAYS else (0, 0, 0), WAY),
            **labels,
        }
        tabulate_ways(Bundle({}, arrays))
        return read_only(arrays)


_maps: weakref.WeakKeyDictionary[Scenario, dict[int, RoadMap]] = weakref.WeakKeyDictionary()


def road_map(scenario: Scenario, fewest_exits: int = FEWEST_EXITS) -> RoadMap:
    """The scenario's map, worked out once. Environments share its read-only arrays, and nothing else."""
    if fewest_exits not in (known := _maps.setdefault(scenario, {})):
        known[fewest_exits] = RoadMap(scenario, fewest_exits)
    own = copy.copy(known[fewest_exits])
    own.graphs = [copy.copy(graph) for graph in own.graphs]
    return own


def _drivers(scenario: Scenario) -> NDArray[Any]:
    types = scenario.demand.types
    drivers = np.zeros(len(types), DRIVER)
    for name in ("length", "max_speed", "decel"):
        drivers[name] = types[name]
    drivers["class_bit"] = types["class_bit"].astype(np.int64)
    # The rare driver beyond four deviations uses up some of the distance left for braking.
    drawn = np.minimum(types["factor_mean"] + 4 * types["factor_deviation"], types["factor_max"])
    given = np.nanmax(scenario.demand.sources["speed_factor"], initial=0)
    drivers["top_factor"] = np.maximum(np.maximum(drawn, types["factor_mean"]), given)
    return drivers

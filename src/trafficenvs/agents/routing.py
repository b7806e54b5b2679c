"""Baselines for guided vehicles."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from scipy.sparse.csgraph import dijkstra

from trafficenvs.errors import InputError
from trafficenvs.routing.features import AT_JUNCTION, AT_ROAD, DESTINATION, LAYER

_MOST_DISTANCES = 2**21  # held at once


class VehiclePolicy(ABC):
    """Chooses for each deciding vehicle, through any interface. Given a bare task, use `choose`."""

    def __init__(self, env: Any) -> None:
        inner = getattr(env, "unwrapped", env)
        if not hasattr(inner, "decisions"):
            raise InputError("This policy guides vehicles, and the environment has none to guide.")
        self._by_name = isinstance(env, ParallelEnv)
        # A PettingZoo wrapper may rename the agents, and passes on whatever it does not define.
        self._env = env if self._by_name else inner
        self._shape = (env.num_envs,) if isinstance(env, VectorEnv) else ()

    def __call__(self, observation: Any, info: Any) -> Any:
        decisions = self._env.decisions()
        choices = self.choose(decisions)
        if self._by_name:
            return dict(zip(decisions.agents, choices.tolist(), strict=True))
        actions = np.zeros(self._shape or 1, np.int64)
        actions[decisions.worlds] = choices
        return actions if self._shape else actions[0]

    @abstractmethod
    def choose(self, decisions: Any) -> NDArray[Any]:
        """An action for each row."""


class ShortestPath(VehiclePolicy):
    """The least free-flow time to the destination."""

    def choose(self, decisions: Any) -> NDArray[Any]:
        return decisions.outlook.shortest_exits()


class FastestPath(VehiclePolicy):
    """Dijkstra's algorithm on the roads' recent travel times, afresh at every decision."""

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self._map = self._env.road_map
        self._free_flow = self._map.roads["length"] / self._map.roads["speed"]
        # Backwards, so that one search from a destination serves every vehicle bound for it.
        self._backward = [graph.T.tocsr() for graph in self._map.graphs]
        self._free_weights = [graph.data.copy() for graph in self._backward]

    def choose(self, decisions: Any) -> NDArray[Any]:
        places = decisions.outlook.places
        exits = self._map.exits[places[:, AT_JUNCTION]]
        costs = self._map.turn_seconds[places[:, LAYER], places[:, AT_ROAD]].astype(np.float64)
        groups = decisions.worlds * len(self._backward) + places[:, LAYER]
        for group in np.unique(groups).tolist():
            world, layer = divmod(group, len(self._backward))
            rows = np.flatnonzero(groups == group)
            lost = np.maximum(self._env.recent_times(world) - self._free_flow, 0)
            graph = self._backward[layer]
            graph.data = self._free_weights[layer] + lost.repeat(np.diff(graph.indptr))
            costs[rows] += lost[exits[rows]] + _seconds_on(graph, exits[rows], places[rows, DESTINATION])
        return decisions.outlook.cheapest_exits(costs)


def _seconds_on(backward: Any, exits: NDArray[Any], destinations: NDArray[Any]) -> NDArray[np.float64]:
    """From the end of each of `exits [vehicle, action]` to that vehicle's destination."""
    distinct, search_of = np.unique(destinations, return_inverse=True)
    seconds, batch = np.empty(exits.shape), max(1, _MOST_DISTANCES // backward.shape[0])
    for first in range(0, len(distinct), batch):
        rows = np.flatnonzero(search_of // batch == first // batch)
        found = dijkstra(backward, indices=distinct[first : first + batch])
        seconds[rows] = found[search_of[rows, None] - first, exits[rows]]
    return seconds

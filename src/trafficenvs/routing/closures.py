"""The turns that incidents close, and what that does to the agents' plans."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel
from trafficenvs.routing.road_map import RoadMap
from trafficenvs.routing.search import exit_road, search_for
from trafficenvs.scenario import Scenario


class Closures:
    """From the lanes that are barred to some vehicle classes, to the roads and turns that are."""

    def __init__(self, scenario: Scenario, road_map: RoadMap) -> None:
        self._lanes, self._map = scenario.network.lanes, road_map
        self._classes = np.bitwise_or.reduce(scenario.demand.types["class_bit"].astype(np.uint64))
        self._road_of_lane = road_map.road_of_edge[self._lanes["edge"]]
        ends = np.array([scenario.network.links[end] for end in ("from_lane", "to_lane")])
        self._ends = ends[:, (self._road_of_lane[ends] >= 0).all(axis=0)]
        road, onward = self._road_of_lane[self._ends]
        exits = road_map.exits[road_map.roads["junction"][road]]
        self._turns = road, (exits == onward[:, None]).argmax(axis=1)
        self._usual_roads, self._usual_turns = self._open(np.zeros(len(self._lanes), np.uint64))

    def __call__(self, barred: NDArray[np.uint64]) -> tuple[NDArray[np.bool_], NDArray[np.int64]]:
        """`[road]`, whether it is closed to any class; and `[road, action]`, the classes barred from it."""
        roads, turns = self._open(barred)
        return roads != self._usual_roads, (self._usual_turns & ~turns).view(np.int64)

    def _open(self, barred: NDArray[np.uint64]) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
        usual, (before, after) = self._lanes["permissions"] & self._classes, self._ends
        roads = np.zeros(len(self._map.roads), np.uint64)
        turns = np.zeros(self._map.turn_seconds.shape[1:], np.uint64)
        lanes, on_a_road = usual & ~barred, self._road_of_lane >= 0
        np.bitwise_or.at(roads, self._road_of_lane[on_a_road], lanes[on_a_road])
        # Those who are on a road when all of it closes drive on.
        leaving = lanes[before] | (usual[before] & ~roads[self._turns[0]])
        np.bitwise_or.at(turns, self._turns, leaving & lanes[after])
        return roads, turns


@kernel
def reconsider(fleet: Any, index: int) -> None:
    """After `barred` has changed, have each agent's route planned again from its last choice that holds.

    One that has no open way keeps its choices, and goes on as if nothing were closed.
    """
    world = fleet[index]
    for number in world.live[: world.counts.live]:
        agent = world.agents[number]
        if agent.left < np.inf or agent.length == 0:
            continue
        agent.avoids = False
        if world.counts.closures:
            inside_junction = (
                agent.position == np.inf and world.legs[agent.start + agent.current].entered < np.inf
            )
            first = min(agent.current + inside_junction, agent.frontier)
            for leg in range(_last_reachable(world, agent, first), first - 1, -1):
                if search_for(world, agent, world.legs[agent.start + leg].road, True, False) < np.inf:
                    agent.frontier, agent.avoids = leg, True
                    break
        agent.length = agent.frontier + 1
        agent.needs_route = agent.needs_frontier = True


@inlined
def _last_reachable(world: Any, agent: Any, first: int) -> int:
    """The last leg that it is committed to and can drive to from the `first`."""
    for leg in range(first, agent.frontier):
        road, onward = world.legs[agent.start + leg].road, world.legs[agent.start + leg + 1].road
        for action in range(world.exits.shape[1]):
            if (
                exit_road(world, road, action) == onward
                and world.barred[road, action] & world.drivers[agent.type].class_bit
            ):
                return leg
    return agent.frontier

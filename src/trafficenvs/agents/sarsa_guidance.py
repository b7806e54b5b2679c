"""Zhao and Qiao's route guidance: Sarsa on one table that all vehicles share."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from trafficenvs.agents.team_learning import Arrays, BoltzmannTable, ByAgent
from trafficenvs.checks import flag
from trafficenvs.errors import InputError


@dataclass
class _Journey:
    junctions: set[int] = field(default_factory=set)  # passed
    roads: set[int] = field(default_factory=set)  # chosen
    choices: deque[tuple[list[float], int]] = field(default_factory=deque)  # not yet learnt from
    seconds: float | None = None  # on the first of those roads and the forced ones after it, once driven


class SarsaGuidance(BoltzmannTable):
    """Q_d(s, k) += α (−t_sk + γ Q_d(k, k') − Q_d(s, k)), for destination d, junction s and its road to k.

    Where a vehicle has no choice at k, t_sk runs on to the next junction where it has one. The vehicles must
    observe "junction".

    Args:
        temperature: Seconds.
        use_map: Values start at minus the free-flow time to the destination, and a vehicle takes only roads
            that end nearer to it, so it never circles. Otherwise they start at zero, and it avoids the
            junctions that it has passed while it can.
    """

    def __init__(
        self,
        env: Any,
        *,
        learning_rate: float = 0.7,
        discount: float = 0.8,
        temperature: float = 5.0,
        use_map: bool = True,
    ) -> None:
        super().__init__(env, learning_rate=learning_rate, discount=discount, temperature=temperature)
        self.settings["use_map"] = flag("use_map", use_map)
        vehicles = [agent for agent in env.possible_agents if agent.startswith("vehicle_")]
        if not vehicles or not hasattr(env.observation_space(vehicles[0]), "nvec"):
            raise InputError('SarsaGuidance needs vehicles as agents, with the observation "junction".')
        self._map = env.unwrapped.road_map
        self._exits, self._ends = self._map.exits.tolist(), self._map.roads["junction"].tolist()
        self._seconds_to: dict[int, NDArray[np.float32]] = {}

    @classmethod
    def rebuild(cls, settings: dict[str, Any], arrays: Arrays, env: Any) -> Self:
        return super().rebuild({"use_map": False} | settings, arrays, env)  # as first stored

    def start(self, seeds: Sequence[int]) -> None:
        super().start(seeds)
        self._journeys: dict[str, _Journey] = {}

    def __call__(self, observations: ByAgent, infos: ByAgent) -> dict[str, int]:
        return {
            agent: self._choose(agent, observations[agent], info["action_mask"])
            for agent, info in infos.items()
            if info["deciding"] and agent.startswith("vehicle_")
        }

    def update(self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent) -> None:
        for agent, journey in list(self._journeys.items()):
            for road in infos[agent]["driven"]:
                if road.chosen:
                    self._close_leg(journey)
                    journey.seconds = road.seconds
                elif journey.seconds is not None:
                    journey.seconds += road.seconds
            if terminated[agent]:
                self._close_leg(self._journeys.pop(agent))

    def _choose(self, agent: str, observation: Any, mask: Any) -> int:
        junction, destination = observation.tolist()
        journey = self._journeys.get(agent) or self._journeys.setdefault(agent, _Journey())
        state = self._map.junction_ids[junction], self._map.road_ids[destination]
        exits, legal = self._exits[junction], np.flatnonzero(mask).tolist()
        if self.settings["use_map"]:
            beyond, by_way_of = self._free_flow(destination)[:, exits].tolist()
            self.values.setdefault(state, [-seconds for seconds in by_way_of])
            from_here = min(by_way_of[action] for action in legal)
            # Only a closure, or a ban on the vehicle's class, can bring it back to a road.
            onward = [action for action in legal if exits[action] not in journey.roads]
            onward = [action for action in onward if beyond[action] < from_here] or onward
        else:
            journey.junctions.add(junction)
            onward = [action for action in legal if self._ends[exits[action]] not in journey.junctions]
        row = self._row(state, len(mask))
        action = self._select(row, onward or legal)
        journey.roads.add(exits[action])
        journey.choices.append((row, action))
        return action

    def _free_flow(self, destination: int) -> NDArray[np.float32]:
        """Seconds to the end of `destination` from each road's end, and from its start; 0 with no way."""
        if destination not in self._seconds_to:
            roads, (before, after) = self._map.roads, self._map.edge_index
            backwards = csr_array((self._map.edge_seconds, (after, before)), shape=(len(roads), len(roads)))
            beyond = dijkstra(backwards, indices=destination)
            both = np.array([beyond, beyond + roads["length"] / roads["speed"]], np.float32)
            self._seconds_to[destination] = np.nan_to_num(both, posinf=0)
        return self._seconds_to[destination]

    def _close_leg(self, journey: _Journey) -> None:
        if journey.seconds is not None:
            row, action = journey.choices.popleft()
            next_row, next_action = journey.choices[0] if journey.choices else ([0.0], 0)
            self._move(row, action, self.settings["discount"] * next_row[next_action] - journey.seconds)

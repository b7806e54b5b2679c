"""Zhao and Qiao's route guidance: Sarsa on one table that all vehicles share."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from trafficenvs.agents.team_learning import BoltzmannTable, ByAgent
from trafficenvs.errors import InputError


@dataclass
class _Journey:
    visited: set[int] = field(default_factory=set)  # junctions
    choices: deque[tuple[list[float], int]] = field(default_factory=deque)  # not yet learnt from
    seconds: float | None = None  # on the first of those roads and the forced ones after it, once driven


class SarsaGuidance(BoltzmannTable):
    """Q_d(s, k) += α (−t_sk + γ Q_d(k, k') − Q_d(s, k)), for destination d, junction s and its road to k.

    Where a vehicle has no choice at k, t_sk runs on to the next junction where it has one. Discounting can
    make a loop look cheaper than arriving, so a vehicle avoids junctions that it has passed while it can.
    The vehicles must observe "junction".

    Args:
        temperature: Seconds.
    """

    def __init__(
        self, env: Any, *, learning_rate: float = 0.7, discount: float = 0.8, temperature: float = 5.0
    ) -> None:
        super().__init__(env, learning_rate=learning_rate, discount=discount, temperature=temperature)
        vehicles = [agent for agent in env.possible_agents if agent.startswith("vehicle_")]
        if not vehicles or not hasattr(env.observation_space(vehicles[0]), "nvec"):
            raise InputError('SarsaGuidance needs vehicles as agents, with the observation "junction".')
        self._map = env.unwrapped.road_map
        self._next_junctions = self._map.roads["junction"][self._map.exits].tolist()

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
        journey.visited.add(junction)
        legal = np.flatnonzero(mask).tolist()
        onward = [action for action in legal if self._next_junctions[junction][action] not in journey.visited]
        row = self._row((self._map.junction_ids[junction], self._map.road_ids[destination]), len(mask))
        action = self._select(row, onward or legal)
        journey.choices.append((row, action))
        return action

    def _close_leg(self, journey: _Journey) -> None:
        if journey.seconds is not None:
            row, action = journey.choices.popleft()
            next_row, next_action = journey.choices[0] if journey.choices else ([0.0], 0)
            self._move(row, action, self.settings["discount"] * next_row[next_action] - journey.seconds)

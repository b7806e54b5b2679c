"""What the three routing tasks share: traffic, a fleet of agents in it, and their spaces."""

from abc import abstractmethod
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError
from trafficenvs.routing.features import AT_JUNCTION, LEGAL
from trafficenvs.routing.fleet import Fleet, Outlook
from trafficenvs.routing.observations import VehicleObservation, checked_observation
from trafficenvs.routing.options import FleetOptions
from trafficenvs.traffic import Traffic
from trafficenvs.traffic.task import TrafficTask

Worlds = NDArray[np.intp]


class Decisions(NamedTuple):
    """The vehicles that must choose now, for policies that work on arrays."""

    agents: list[Any]  # their names through PettingZoo, and their worlds through Gymnasium
    worlds: NDArray[np.intp]
    outlook: Outlook


class Guidance(TrafficTask):
    """Guided vehicles among traffic. A subclass sets its `options` first."""

    options: FleetOptions
    action_space: Discrete[np.int64]

    def __init__(self, traffic: Traffic, observation: str | VehicleObservation, interval: float) -> None:
        super().__init__(traffic)
        self.fleet = Fleet(traffic, interval, self.options.max_decisions)
        self.road_map = self.fleet.map
        self.observer = checked_observation(observation, self.road_map)
        self.observation_space = self.observer.space(self.road_map)
        self.action_space = Discrete(self.road_map.exits.shape[1])
        self.feature_names = self.observer.feature_names(self.road_map)
        self._all_worlds = np.arange(self.num_worlds)

    def observe(self, name: str) -> Any:
        return checked_observation(name, self.road_map)(self._live_outlook())

    def action_masks(self) -> NDArray[np.int8]:
        return self._live_outlook().masks

    def decisions(self) -> Decisions:
        """The vehicles that must choose now, by number."""
        worlds, agents = self.fleet.deciding(self._all_worlds)
        return Decisions(agents.tolist(), worlds, self.fleet.describe(worlds, agents))

    def recent_times(self, world: int) -> NDArray[np.float64]:
        """Each road's recent travel time in seconds, in the order of `road_map.road_ids`."""
        return self.fleet.recent_times(whole_number("world", world, 0, self.num_worlds - 1))

    def metrics(self, world: int) -> dict[str, float]:
        return self.traffic.metrics(world) | self.fleet.metrics(world)

    def route(self, world: int, agent: int) -> list[str]:
        """The ids of the roads that an agent has driven and chosen, and then of the shortest way on."""
        return [self.road_map.road_ids[road] for road in self.fleet.legs(world, agent)["road"]]

    def next_roads(self, world: int, agent: int) -> list[str | None]:
        """The id of the road that each action takes at the agent's next decision; None if it is masked."""
        world = whole_number("world", world, 0, self.num_worlds - 1)
        agent = whole_number("agent", agent, 0, self.fleet.counts["agents"][world] - 1)
        outlook = self.fleet.describe(np.array([world]), np.array([agent]))
        exits = self.road_map.exits[outlook.places[0, AT_JUNCTION]]
        legal = outlook.features[0, :, LEGAL]
        return [self.road_map.road_ids[road] if ok else None for road, ok in zip(exits, legal, strict=True)]

    def snapshot(self) -> dict[str, Any]:
        return {"traffic": self.traffic.snapshot(), "fleet": self.fleet.state.snapshot()}

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.traffic.restore(snapshot["traffic"])
        self.fleet.state.restore(snapshot["fleet"])

    def render(self, world: int) -> NDArray[np.uint8]:
        return self.renderer.frame(self.traffic.engine, world, self.fleet.routes_on_the_road(world))

    @abstractmethod
    def _live_outlook(self) -> Outlook:
        """What each of the outcome's rows sees now."""

    def _due(self, worlds: Worlds, actions: NDArray[np.int64]) -> NDArray[np.intp]:
        """`[(world, agent), row]` of the deciding agents, if `actions` holds a valid one for each."""
        due = self.fleet.deciding(worlds)
        if actions.shape != due.shape[1:]:
            raise InputError(f"{due.shape[1]} vehicles are deciding, but there are {len(actions)} actions.")
        self._check_range(actions)
        return due

    def _check_range(self, actions: NDArray[np.int64]) -> None:
        if (wrong := actions.view(np.uint64) >= int(self.action_space.n)).any():
            raise InputError(f"The action {actions[wrong][0]} is outside {self.action_space}.")


def selection_generator(seed: int) -> np.random.Generator:
    """Picks the guided vehicles, apart from the draws of the demand."""
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[int.from_bytes(b"fleet")]))

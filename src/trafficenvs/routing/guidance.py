"""What the three routing tasks share: traffic, a fleet of agents in it, and their spaces."""

import functools
from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError
from trafficenvs.routing.features import AT_JUNCTION, LEGAL, ROAD_FEATURES
from trafficenvs.routing.fleet import Fleet, Outlook
from trafficenvs.routing.graph import LiveGraph
from trafficenvs.routing.observations import VehicleObservation, checked_observation
from trafficenvs.routing.options import FleetOptions
from trafficenvs.routing.road_map import FEWEST_EXITS, RoadMap
from trafficenvs.signals.layout import Widths
from trafficenvs.tables import Table
from trafficenvs.traffic import Traffic
from trafficenvs.traffic.task import TrafficTask

Worlds = NDArray[np.intp]


class Decisions(NamedTuple):
    """The vehicles that must choose now, for policies that work on arrays."""

    agents: list[Any]  # their names through PettingZoo, and their worlds through Gymnasium
    worlds: NDArray[np.intp]
    outlook: Outlook


class Place(NamedTuple):
    """What a task is told when its scenario is one of several."""

    fewest_exits: int = FEWEST_EXITS
    widths: Widths | None = None  # of the signals' layouts
    first_world: int = 0  # in the whole batch
    world_stride: int = 1

    def in_batch(self, worlds: Worlds) -> Worlds:
        """The numbers that the user knows these worlds by."""
        return worlds * self.world_stride + self.first_world


ALONE = Place()


class Guidance(TrafficTask):
    """Guided vehicles among traffic. A subclass sets its `options` and its `place` first."""

    options_class: ClassVar[type[FleetOptions]]
    options: FleetOptions
    place: Place
    action_space: Discrete[np.int64]

    def __init__(
        self,
        traffic: Traffic,
        observation: str | VehicleObservation,
        interval: float,
        accounts: Collection[str] = (),
    ) -> None:
        super().__init__(traffic)
        self.fleet = Fleet(traffic, interval, self.options.max_decisions, accounts, self.place.fewest_exits)
        self.road_map = self.fleet.map
        self.observer = checked_observation(observation, self.road_map)
        self.observation_space = self.observer.space(self.road_map)
        self.action_space = Discrete(self.road_map.exits.shape[1])
        self.feature_names = self.observer.feature_names(self.road_map)
        self.seeds = np.zeros(self.num_worlds, np.uint64)  # of the current episodes
        self._all_worlds = np.arange(self.num_worlds)

    @property
    def road_maps(self) -> tuple[RoadMap, ...]:
        """One for each scenario."""
        return (self.road_map,)

    def part_of(self, world: int) -> tuple["Guidance", int]:
        """The task that has a world, and the world's number there."""
        return self, whole_number("world", world, 0, self.num_worlds - 1)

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

    def graph(self, world: int) -> LiveGraph:
        """One world's roads, with their traffic."""
        graph = self.fleet.graph()
        return graph._replace(features=graph.features[whole_number("world", world, 0, self.num_worlds - 1)])

    def state(self) -> NDArray[np.float32]:
        """`[world, feature]`."""
        return np.column_stack(self.state_blocks())

    def state_blocks(self) -> list[NDArray[np.float32]]:
        """Every road's features, then the share of the episode gone."""
        begin, roads = self.scenario.begin, self.fleet.graph().features.reshape(self.num_worlds, -1)
        gone = np.minimum((self.traffic.io.time - begin) / (self.traffic.end - begin), 1)
        return [roads, gone.astype(np.float32)[:, None]]

    def state_bounds(self) -> list[list[float]]:
        """The upper bounds of each of those blocks."""
        return [[*ROAD_FEATURES.values()] * len(self.road_map.roads), [1]]

    @functools.cached_property
    def state_space(self) -> Box:
        return Box(np.float32(0), np.concatenate(self.state_bounds(), dtype=np.float32))

    def metrics(self, world: int) -> dict[str, float]:
        return self._with_fleet(self.traffic.metrics(world), world)

    def trips(self, world: int) -> Table:
        """One row for each vehicle that has been due, with whether it is `guided`."""
        table = super().trips(world)
        table["guided"] = np.isin(np.arange(len(table["id"])), self.fleet.trips(world))
        return table

    def _with_fleet(self, metrics: dict[str, float], world: int) -> dict[str, float]:
        """Add the number and the mean travel time of the guided vehicles, and of the others."""
        guided, seconds = self.fleet.travelled(world)
        others, rest = metrics["scheduled"] - guided, metrics["scheduled"] * metrics["travel_time"] - seconds
        return metrics | {
            "guided": guided,
            "guided_travel_time": seconds / max(guided, 1),
            "unguided": others,
            "unguided_travel_time": max(rest, 0.0) / others if others else 0.0,
        }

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
        return {
            "traffic": self.traffic.snapshot(),
            "fleet": self.fleet.state.snapshot(),
            "seeds": self.seeds.copy(),
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.traffic.restore(snapshot["traffic"])
        self.fleet.state.restore(snapshot["fleet"])
        self.seeds[:] = snapshot["seeds"]

    def render(self, world: int) -> NDArray[np.uint8]:
        return self.renderer.frame(self.traffic.engine, world, self.fleet.routes_on_the_road(world))

    @abstractmethod
    def _live_outlook(self) -> Outlook:
        """What each of the outcome's rows sees now."""

    def _start(self, worlds: Worlds, seeds: Sequence[int]) -> None:
        """Reset the traffic, and enrol each world's agents."""
        self.traffic.reset(worlds, seeds)
        for world, seed in zip(worlds.tolist(), seeds, strict=True):
            self.seeds[world] = seed
            self.fleet.enrol(world, self._pick_trips(world, seed))

    @abstractmethod
    def _pick_trips(self, world: int, seed: int) -> NDArray[np.intp]:
        """The trips to guide, in ascending order."""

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

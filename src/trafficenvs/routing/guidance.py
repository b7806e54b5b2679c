"""What the three routing tasks share: traffic, a fleet of agents in it, and their spaces."""

import dataclasses
import functools
from collections.abc import Callable
from os import PathLike
from typing import Any, ClassVar, NamedTuple

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from trafficenvs.engines.base import EngineSettings
from trafficenvs.routing.features import JUNCTION, LEGAL
from trafficenvs.routing.fleet import Fleet, Outlook
from trafficenvs.routing.observations import VehicleObservation, vehicle_observation
from trafficenvs.scenario import Scenario
from trafficenvs.tables import Table
from trafficenvs.traffic import Traffic


class Decisions(NamedTuple):
    """The vehicles that must choose now, for policies that work on arrays."""

    agents: list[Any]  # their names through PettingZoo, and their worlds through Gymnasium
    worlds: NDArray[np.intp]
    outlook: Outlook


class Guidance:
    """Guided vehicles among traffic."""

    world_methods: ClassVar[tuple[str, ...]] = ("lights", "trips")
    shared_attributes: ClassVar[tuple[str, ...]] = (
        "scenario",
        "road_map",
        "decisions",
        "recent_times",
        "renderer",
    )
    forwards_to: ClassVar[tuple[Callable[..., Any], ...]] = ()

    def __init__(
        self,
        num_worlds: int,
        *,
        scenario: str | PathLike[str] | Scenario = "town",
        engine: str = "sumo",
        duration: float | None = None,
        observation: str | VehicleObservation = "roads",
        decision_interval: float = 5.0,
        max_decisions: int | None = None,
        resample: bool = False,
        demand_scale: float | tuple[float, float] = 1.0,
        time_to_teleport: float | None = None,
        threads: int | None = None,
        gui: bool = False,
    ) -> None:
        self.num_worlds, self.scenario = num_worlds, Scenario.load(scenario)
        settings, extras = self._engine_needs()
        settings = dataclasses.replace(settings, time_to_teleport=time_to_teleport, threads=threads, gui=gui)
        self.traffic = Traffic(
            self.scenario,
            num_worlds,
            settings,
            engine=engine,
            duration=duration,
            resample=resample,
            demand_scale=demand_scale,
            **extras,
        )
        self.fleet = Fleet(self.traffic, decision_interval, max_decisions)
        self.road_map = self.fleet.map
        self.observer = vehicle_observation(observation)
        self.observation_space = self.observer.space(self.road_map)
        self.action_space: Any = Discrete(self.road_map.exits.shape[1])
        self.feature_names = self.observer.feature_names(self.road_map)

    def _engine_needs(self) -> tuple[EngineSettings, dict[str, Any]]:
        """The engine's settings, and further arguments of `Traffic`."""
        return EngineSettings(), {}

    def recent_times(self, world: int = 0) -> NDArray[np.float64]:
        """Each road's recent travel time in seconds, in the order of `road_map.road_ids`."""
        return self.fleet.recent_times(world)

    def metrics(self, world: int) -> dict[str, float]:
        return self.traffic.metrics(world) | self.fleet.metrics(world)

    def trips(self, world: int) -> Table:
        """A row for each vehicle that was due, guided or not."""
        return self.traffic.trips(world)

    def lights(self, world: int) -> dict[str, str]:
        """Signal id to SUMO state string."""
        signal_ids = (program.signal_id for program in self.scenario.network.programs)
        return dict(zip(signal_ids, self.traffic.engine.lights(world), strict=True))

    def route_of(self, world: int, agent: int) -> list[str]:
        """The ids of the roads that an agent has driven and chosen, and then of the shortest way on."""
        return [self.road_map.road_ids[road] for road in self.fleet.legs(world, agent)["road"]]

    def next_roads_of(self, world: int, agent: int) -> list[str | None]:
        """The id of the road that each action takes at the agent's next decision; None if it is masked."""
        outlook = self.fleet.describe(np.array([world]), np.array([agent]))
        exits = self.road_map.exits[outlook.places[0, JUNCTION]]
        legal = outlook.features[0, :, LEGAL]
        return [self.road_map.road_ids[road] if ok else None for road, ok in zip(exits, legal, strict=True)]

    def snapshot(self) -> dict[str, Any]:
        return {"traffic": self.traffic.snapshot(), "fleet": self.fleet.state.snapshot()}

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.traffic.restore(snapshot["traffic"])
        self.fleet.state.restore(snapshot["fleet"])

    def render(self, world: int) -> NDArray[np.uint8]:
        return self.renderer.frame(self.traffic.engine, world, self.fleet.routes_on_the_road(world))

    def close(self) -> None:
        self.traffic.close()

    @functools.cached_property
    def renderer(self) -> Any:
        from trafficenvs.rendering import Renderer

        return Renderer(self.scenario)


def selection_generator(seed: int) -> np.random.Generator:
    """Picks the guided vehicles, apart from the draws of the demand."""
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[int.from_bytes(b"fleet")]))

"""Signals and guided vehicles in one world."""

import dataclasses
import math
from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.errors import InputError
from trafficenvs.routing.guidance import Decisions
from trafficenvs.routing.observations import VehicleObservation
from trafficenvs.routing.vehicles import THE_WORLD, Routing
from trafficenvs.scenario import Scenario
from trafficenvs.signals import SignalControl, measures
from trafficenvs.signals.control import SAMPLING_INTERVAL

MOST_ANNOUNCED = 1000
_ACTIVE = np.ones(1, np.bool_)


class SignalRouting(Routing):
    """`observation`, `action`, `reward` and `decision_interval` are the signals', as in the signal ids.

    Args:
        vehicle_observation, vehicle_interval: Routing-v0's `observation` and `decision_interval`.
        signal_policy, vehicle_policy: A named policy that takes over that side, which then has no agents.
    """

    shared_attributes = (*Routing.shared_attributes, "layout", "action_kind")
    forwards_to = (SignalControl,)

    def __init__(
        self,
        num_worlds: int = 1,
        *,
        scenario: str | PathLike[str] | Scenario = "town",
        engine: str = "sumo",
        duration: float | None = None,
        preset: str = "SignalSaturation-v0",
        observation: Any = None,
        vehicle_observation: str | VehicleObservation = "roads",
        vehicle_interval: float = 5.0,
        signal_policy: str | None = None,
        vehicle_policy: str | None = None,
        guided_share: float = 1.0,
        max_decisions: int | None = None,
        resample: bool = False,
        demand_scale: float | tuple[float, float] = 1.0,
        time_to_teleport: float | None = None,
        gui: bool = False,
        **arguments: Any,
    ) -> None:
        if signal_policy and vehicle_policy:
            raise InputError(
                "With both signal_policy and vehicle_policy no agent is left. "
                f'Evaluate the policy "{signal_policy}+{vehicle_policy}" instead.'
            )
        scenario = Scenario.load(scenario)
        self.control = SignalControl(
            scenario, num_worlds, preset=preset, observation=observation, **arguments
        )
        super().__init__(
            num_worlds,
            scenario=scenario,
            engine=engine,
            duration=duration,
            observation=vehicle_observation,
            decision_interval=vehicle_interval,
            guided_share=guided_share,
            max_decisions=max_decisions,
            resample=resample,
            demand_scale=demand_scale,
            time_to_teleport=time_to_teleport,
            threads=arguments.get("threads"),
            gui=gui,
        )
        self.control.attach(self.traffic)
        self.layout = layout = self.control.layout
        self.action_kind = self.control.action_kind
        self.signal_policy, self.vehicle_policy = signal_policy, vehicle_policy
        # Set by whoever knows the named policies.
        self.signal_pilot: Any = None
        self.vehicle_pilot: Callable[[Decisions], NDArray[Any]] | None = None

        approaches = layout.approach_edges.shape[1]
        self._approach_roads = np.where(
            layout.approach_edges >= 0, self.road_map.road_of_edge[layout.approach_edges], -1
        )
        self._signal_rows = np.arange(len(layout.signal_ids))[:, None]
        self.signal_space = Dict(
            traffic=self.control.observation_space,
            announced=Box(0, MOST_ANNOUNCED, (approaches,), np.float32),
        )
        announced = [f"approach_{place}" for place in range(approaches)]
        signal_names = {"traffic": self.control.feature_names, "announced": announced}
        self.feature_names: Any = {"signal": signal_names, "vehicle": self.feature_names}
        self._longest_run = SAMPLING_INTERVAL if self.control.samples_trips else math.inf

    def _engine_needs(self) -> tuple[EngineSettings, dict[str, Any]]:
        control, settings = self.control, self.control.engine_settings
        settings = dataclasses.replace(settings, readings=settings.readings | {"vehicle_seconds"})
        return settings, {"route_groups": control.route_groups, "group_count": control.group_count}

    def step(self, signal_actions: Any, agents: NDArray[np.int64], actions: NDArray[np.int64]) -> None:
        """Take both sides' actions, and go on until an agent appears or must decide."""
        self._set_lights(signal_actions)
        if self.choose(agents, actions):
            self.control.collect(_ACTIVE)
        else:
            self.run()

    def run(self) -> None:
        """The lights must have been set."""
        while True:
            signals_due = min(self.traffic.io.until.item(0), self.time + self._longest_run)
            vehicles_due = False
            while not vehicles_due and self.time < signals_due - CLOCK_TOLERANCE:
                vehicles_due = self._run_until(min(signals_due, self._next_look))
            self.control.collect(_ACTIVE)
            if vehicles_due or not self.signal_pilot:
                return
            self._set_lights(None)

    def announced(self) -> NDArray[np.float32]:
        """`[signal, approach]`: vehicles committed to it, first for the approaches of the coming green."""
        counts = np.append(self.fleet.announced(0), 0)  # padding is -1
        roads = self._approach_roads[self._signal_rows, self.control.state.approach_order[0]]
        return np.minimum(counts[roads], MOST_ANNOUNCED, dtype=np.float32)

    def lights(self, world: int) -> dict[str, str]:
        return self.control.lights(world)

    def metrics(self, world: int) -> dict[str, float]:
        """Travel time is `running_time` plus `signal_delay`, the time spent queueing for a signal."""
        metrics = measures.signal_metrics(self.control, world) | self.fleet.metrics(world)
        signal_seconds = self.traffic.counted_seconds(world) * len(self.layout.signal_ids)
        delay = metrics["queue"] * signal_seconds / max(metrics["scheduled"], 1)
        on_approaches = self.traffic.io.vehicle_seconds[
            world, np.diff(self.layout.site.first_member) > 0
        ].sum()
        return metrics | {
            "running_time": metrics["travel_time"] - delay,
            "signal_delay": delay,
            "junction_vehicles": float(on_approaches / signal_seconds) if signal_seconds else 0.0,
        }

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"signals": self.control.snapshot()}

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.control.restore(snapshot["signals"])

    def _open(self, options: Mapping[str, Any]) -> None:
        options = {**options, **getattr(self.signal_pilot, "reset_options", {})}
        self.control.start(THE_WORLD, bool(options.get("program", False)))
        self.control.collect(_ACTIVE)
        if not self._look() and self.signal_pilot:
            self._set_lights(None)
            self.run()

    def _set_lights(self, actions: Any) -> None:
        if self.signal_pilot:
            actions = self.signal_pilot.act() if self.control.deciding.any() else 0
        self.control.apply(actions, _ACTIVE)

    def _look(self) -> bool:
        news = super()._look()
        if not self.vehicle_pilot:
            return news
        while len(agents := self.take_news().deciding):
            decisions = Decisions(agents.tolist(), np.zeros(len(agents), np.intp), self.describe(agents))
            self.choose(agents, self.vehicle_pilot(decisions))
        return False

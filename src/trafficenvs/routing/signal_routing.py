"""Signals and guided vehicles in the same worlds."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.routing.guidance import Worlds
from trafficenvs.routing.options import SignalRoutingOptions
from trafficenvs.routing.vehicles import ManyVehicles
from trafficenvs.signals import SignalControl, measures
from trafficenvs.signals.control import SAMPLING_INTERVAL
from trafficenvs.signals.task import ControlTask
from trafficenvs.task import Outcome

MOST_ANNOUNCED = 1000
Actions = tuple[NDArray[np.int64], NDArray[np.int64]]  # [world, signal], and one for each deciding vehicle


class SignalRouting(ControlTask, ManyVehicles):
    """The spaces and outcomes are the vehicles'. `info["signals"]` is the outcome of the signals."""

    options: SignalRoutingOptions
    _options_class: ClassVar[type[SignalRoutingOptions]] = SignalRoutingOptions
    signals_are_agents = vehicles_are_agents = True

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = options = self._options_class(**arguments)
        self.control = control = SignalControl(options, num_worlds)
        super().__init__(control.traffic, options.vehicle_observation, options.vehicle_interval)
        edges = control.layout.approach_edges
        self._approach_roads = np.where(edges >= 0, self.road_map.road_of_edge[edges], -1)
        self._signal_rows = np.arange(len(edges))[:, None]
        self.signal_space = Dict(
            traffic=control.observation_space, announced=Box(0, MOST_ANNOUNCED, edges.shape[1:], np.float32)
        )
        announced = [f"approach_{place}" for place in range(edges.shape[1])]
        signal_names = {"traffic": control.feature_names, "announced": announced}
        self.feature_names = {"signal": signal_names, "vehicle": self.feature_names}
        self._longest_run = SAMPLING_INTERVAL if control.samples_trips else math.inf

    def step(self, actions: Actions, active: NDArray[np.bool_]) -> Outcome:
        """Go on until a signal is due, or a vehicle appears or must decide."""
        worlds = np.flatnonzero(active)
        self._play(actions, worlds)
        return self._outcome(worlds)

    def metrics(self, world: int) -> dict[str, float]:
        """Travel time is `running_time` plus `signal_delay`, the time spent queueing for a signal."""
        layout = self.control.layout
        metrics = measures.signal_metrics(self.control, world) | self.fleet.metrics(world)
        signal_seconds = self.traffic.counted_seconds(world) * len(layout.signal_ids)
        delay = metrics["queue"] * signal_seconds / max(metrics["scheduled"], 1)
        on_approaches = self.traffic.io.vehicle_seconds[world, np.diff(layout.tables.first_member) > 0].sum()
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

    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        self.control.start(worlds, options.get("program", False))
        self.control.collect(self._mask_of(worlds))
        self._look(worlds)

    def _play(self, actions: Actions, worlds: Worlds) -> Worlds:
        """Take both sides' actions and go on. Returns the worlds that stopped only for their signals."""
        io, active = self.traffic.io, self._mask_of(worlds)
        due = self._due(worlds, actions[1])
        self.control.apply(actions[0], active)
        goals = np.minimum(io.until, io.time + self._longest_run)
        io.until[:] = io.time
        running = self._choose(due, actions[1], worlds)
        quiet = self._mask_of(running)
        while len(running := running[(quiet & (io.time < goals - CLOCK_TOLERANCE))[running]]):
            quiet[running] = ~self._run_until(running, goals[running])
        self.control.collect(active)
        return np.flatnonzero(quiet)

    def _outcome(self, worlds: Worlds) -> Outcome:
        outcome, signals = super()._outcome(worlds), self.control.outcome()
        if self.signals_are_agents:
            seen = {"announced": self._announced(), "traffic": signals.observation}
            outcome.info["signals"] = signals._replace(observation=seen)
        return outcome

    def _announced(self) -> NDArray[np.float32]:
        """`[world, signal, approach]`: vehicles committed to it, first for those of the coming green."""
        roads = self._approach_roads[self._signal_rows, self.control.state.approach_order]
        counts = self.fleet.announced()[self._all_worlds[:, None, None], roads]
        return np.minimum(counts * (roads >= 0), MOST_ANNOUNCED, dtype=np.float32)

    def _mask_of(self, worlds: Worlds) -> NDArray[np.bool_]:
        mask = np.zeros(self.num_worlds, np.bool_)
        mask[worlds] = True
        return mask

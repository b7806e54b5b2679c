"""Signals and guided vehicles in the same worlds."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.routing.features import MOST_ANNOUNCED
from trafficenvs.routing.guidance import ALONE, Place, Worlds
from trafficenvs.routing.options import SignalRoutingOptions
from trafficenvs.routing.vehicles import ManyVehicles
from trafficenvs.signals import SignalControl, measures
from trafficenvs.signals.control import SAMPLING_INTERVAL
from trafficenvs.signals.task import ControlTask
from trafficenvs.task import Outcome

Actions = tuple[NDArray[np.int64], NDArray[np.int64]]  # [world, signal], and one for each deciding vehicle


class SignalRouting(ControlTask, ManyVehicles):
    """The spaces and outcomes are the vehicles'. `info["signals"]` is the outcome of the signals.

    That is `[world, signal]`. With `only_due` it has rows like the vehicles', for the signals that are due.
    """

    options: SignalRoutingOptions
    options_class: ClassVar[type[SignalRoutingOptions]] = SignalRoutingOptions
    signals_are_agents = vehicles_are_agents = True

    def __init__(
        self, num_worlds: int, only_due: bool = False, place: Place = ALONE, **arguments: Any
    ) -> None:
        self.place = place
        self.options = options = self.options_class(**arguments)
        self.control = control = SignalControl(options, num_worlds, common=place.widths)
        self.signal_count = control.layout.shape[0]  # that the arrays have room for
        vehicles = options.vehicle_observation, options.vehicle_reward, options.vehicle_interval
        super().__init__(control.traffic, *vehicles, only_due)
        self._unpaid = np.zeros((2, *control.deciding.shape))  # reward and seconds since a signal's row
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
        metrics = self._with_fleet(measures.signal_metrics(self.control, world), world)
        signal_seconds = self.traffic.counted_seconds(world) * len(layout.signal_ids)
        delay = metrics["queue"] * signal_seconds / max(metrics["scheduled"], 1)
        on_approaches = self.traffic.io.vehicle_seconds[world, np.diff(layout.tables.first_member) > 0].sum()
        return metrics | {
            "running_time": metrics["travel_time"] - delay,
            "signal_delay": delay,
            "junction_vehicles": float(on_approaches / signal_seconds) if signal_seconds else 0.0,
        }

    def observe_signals(self, name: str) -> NDArray[Any]:
        """A named observation, `[world, signal, ...]`."""
        return self.control.observe(name)

    def state_blocks(self) -> list[NDArray[np.float32]]:
        """Every signal's "traffic" observation, free of sensor errors, then the state of Routing-v0."""
        signals = self.control.reader("traffic", true=True).read().reshape(self.num_worlds, -1)
        return [signals, *super().state_blocks()]

    def state_bounds(self) -> list[list[float]]:
        each = len(self.control.reader("traffic", true=True).names)
        return [[1.0] * each * self.signal_count, *super().state_bounds()]

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"signals": self.control.snapshot(), "unpaid": self._unpaid.copy()}

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.control.restore(snapshot["signals"])
        self._unpaid[...] = snapshot["unpaid"]

    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        self._unpaid[:, worlds] = 0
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

    def _outcome(self, worlds: Worlds, opening: bool = False) -> Outcome:
        outcome = super()._outcome(worlds, opening)
        if self.signals_are_agents and self._only_due:
            outcome.info["signals"] = self._due_signals(self._mask_of(worlds)[:, None])
        elif self.signals_are_agents:
            outcome.info["signals"] = self.control.outcome()._replace(observation=self._signals_see(...))
        return outcome

    def _due_signals(self, active: NDArray[np.bool_]) -> Outcome:
        control, ended = self.control, self.ended()
        self._unpaid[0] += control.reward * active
        self._unpaid[1] += control.info["elapsed"][:, None] * active
        worlds, signals = due = np.nonzero((control.deciding | ended[:, None]) & active)
        (rewards, elapsed), truncated = self._unpaid[:, worlds, signals], ended[worlds]
        self._unpaid[:, worlds, signals] = 0
        info = {
            "world": worlds,
            "agent": signals,
            "deciding": ~truncated,
            "elapsed": elapsed,
            "action_mask": control.masks[due],
        }
        return Outcome(self._signals_see(due), rewards, np.zeros_like(truncated), truncated, info)

    def _signals_see(self, which: Any) -> dict[str, NDArray[Any]]:
        """The observations of the signals that an index into `[world, signal]` picks."""
        return {"announced": self._announced()[which], "traffic": self.control.observation[which]}

    def _announced(self) -> NDArray[np.float32]:
        """`[world, signal, approach]`: vehicles committed to it, first for those of the coming green."""
        roads = self._approach_roads[self._signal_rows, self.control.state.approach_order]
        counts = self.fleet.announced()[self._all_worlds[:, None, None], roads]
        return np.minimum(counts * (roads >= 0), MOST_ANNOUNCED, dtype=np.float32)

    def _mask_of(self, worlds: Worlds) -> NDArray[np.bool_]:
        mask = np.zeros(self.num_worlds, np.bool_)
        mask[worlds] = True
        return mask

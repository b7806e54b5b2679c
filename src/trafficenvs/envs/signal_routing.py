"""The PettingZoo shell and the batch for signals and vehicles together."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray

from trafficenvs.envs.decision_batch import SIGNALS, VEHICLES, DecisionBatch, Step
from trafficenvs.envs.parallel import ByAgent, Transition
from trafficenvs.envs.routing import VehicleAgents
from trafficenvs.envs.signal_agents import SignalAgents, Teams
from trafficenvs.envs.signals import ControlledSignals
from trafficenvs.errors import InputError, unknown_name
from trafficenvs.options import refuse_unknown
from trafficenvs.routing.observations import OBSERVATIONS as VEHICLE_OBSERVATIONS
from trafficenvs.routing.signal_routing import Actions, SignalRouting
from trafficenvs.signals.observations import OBSERVATIONS as SIGNAL_OBSERVATIONS
from trafficenvs.task import Outcome


class SignalsAndVehicles(ControlledSignals[SignalRouting], VehicleAgents[SignalRouting]):
    """The signals come first among the agents, and stay for the whole episode."""

    def __init__(self, task: Callable[..., SignalRouting], **arguments: Any) -> None:
        super().__init__(task, **arguments)
        self._teams, self._signal_space = Teams(self.task), self.task.signal_space
        self._possible_signals = self._teams.largest.sumo_ids if self.task.signals_are_agents else {}
        self._list_possible_agents()

    @property
    def _signals(self) -> SignalAgents:
        return self._teams.running(self.task)

    @property
    def _signal_ids(self) -> dict[str, str]:
        """Of the signals that are agents in this episode."""
        return self._possible_signals and self._signals.sumo_ids

    def observation_space(self, agent: str) -> Space[Any]:
        return self._signal_space if agent in self._possible_signals else super().observation_space(agent)

    def action_space(self, agent: str) -> Space[Any]:
        return self._signals.action_space if agent in self._possible_signals else super().action_space(agent)

    @property
    def sumo_ids(self) -> dict[str, str]:
        signals = dict(zip(self._possible_signals, self.signal_ids, strict=False))
        return signals | (super().sumo_ids if self.task.vehicles_are_agents and self._started else {})

    def observe(self, name: str) -> ByAgent:
        """A named observation of each signal, or of each live vehicle."""
        if name in list(SIGNAL_OBSERVATIONS):
            return self._signals.by_agent(self._ask(self.task.observe_signals, name))
        if name in list(VEHICLE_OBSERVATIONS):
            return super().observe(name)
        raise unknown_name("observation", name, [*SIGNAL_OBSERVATIONS, *VEHICLE_OBSERVATIONS])

    def action_masks(self) -> ByAgent:
        vehicles = super().action_masks()
        return (self._signals.by_agent(self.task.control.masks) if self._signal_ids else {}) | vehicles

    def _begin(self) -> None:
        super()._begin()
        self._list_possible_agents()

    def _list_possible_agents(self) -> None:
        self.possible_agents = [
            *self._possible_signals,
            *(self._names if self.task.vehicles_are_agents else ()),
        ]

    def _as_arrays(self, actions: ByAgent) -> Actions:
        for_vehicles, deciding = dict(actions), self.task.control.deciding
        for_signals = {name: for_vehicles.pop(name) for name in self._signal_ids if name in actions}
        lights = self._signals.actions(for_signals, deciding) if self._signal_ids else np.zeros(0, np.int64)
        return lights, super()._as_arrays(for_vehicles)

    def _report(self, outcome: Outcome) -> Transition:
        transition: Transition = ({}, {}, {}, {}, {})
        if self.task.vehicles_are_agents:
            transition = super()._report(outcome)
        if not self._signal_ids:
            return transition
        signals = self._signals.transition(outcome.info["signals"])
        for ours, theirs in zip(transition, signals, strict=True):
            ours.update(theirs)
        for info in signals[-1].values() if "scenario" in outcome.info else ():
            info["scenario"] = outcome.info["scenario"].item(0)
        if outcome.info["ended"].item(0):
            self.deciding_agents, self.agents = [], []
        else:
            due = [name for name, info in signals[-1].items() if info["deciding"]]
            self.deciding_agents, self.agents = due + self._deciding, [*self._signal_ids, *self._views]
        return transition


class SignalsAndVehiclesBatch(ControlledSignals[SignalRouting], DecisionBatch[SignalRouting]):
    """The spaces, the actions and all that a step returns are dicts, with "signals" and "vehicles".

    A side that a policy has taken over is left out.
    """

    def __init__(self, task: Callable[..., SignalRouting], worlds: int, **arguments: Any) -> None:
        super().__init__(task, worlds, **arguments)
        own, control = self.task, self.task.controls[0]
        spaces = {
            SIGNALS: (own.signals_are_agents, own.signal_space, control.action_space),
            VEHICLES: (own.vehicles_are_agents, own.observation_space, own.action_space),
        }
        self.single_observation_space = {side: seen for side, (acts, seen, _) in spaces.items() if acts}
        self.single_action_space = {side: choices for side, (acts, _, choices) in spaces.items() if acts}

    def observe(self, name: str) -> NDArray[Any]:
        """A named observation of the signals, `[world, signal, ...]`."""
        return self._ask(self.task.observe_signals, name).copy()

    def _as_arrays(self, actions: Any) -> Actions:
        spaces = self.single_action_space
        if not isinstance(actions, Mapping):
            raise InputError(f"step takes a dict with {list(spaces)}, not a {type(actions).__name__}.")
        refuse_unknown("side", actions, spaces)
        chosen = {side: self._rows[side].choices(actions.get(side, ()), spaces[side]) for side in spaces}
        lights = np.zeros((self.num_worlds, self.task.signal_count), np.int64)
        if SIGNALS in chosen:
            lights[self._rows[SIGNALS].deciders()] = chosen[SIGNALS]
        return lights, chosen.get(VEHICLES, np.zeros(0, np.int64))

    def _by_side(self, outcome: Outcome) -> dict[str, Outcome]:
        sides = {SIGNALS: outcome.info.pop("signals", None), VEHICLES: outcome}
        return {side: sides[side] for side in self.single_action_space}

    def _as_step(self, sides: dict[str, Outcome]) -> Step:
        return tuple(dict(zip(sides, parts, strict=True)) for parts in zip(*sides.values(), strict=True))  # type: ignore[return-value]

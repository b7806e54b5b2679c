"""The PettingZoo shell for signals and vehicles together."""

from collections.abc import Mapping
from typing import Any

from gymnasium import Space

from trafficenvs.envs.parallel import ByAgent, Transition
from trafficenvs.envs.routing import RoutingEnv, checked_mapping
from trafficenvs.envs.signals import SignalAgents
from trafficenvs.errors import unknown_name
from trafficenvs.routing.observations import OBSERVATIONS as VEHICLE_OBSERVATIONS
from trafficenvs.signals.observations import OBSERVATIONS as SIGNAL_OBSERVATIONS


class SignalRoutingEnv(RoutingEnv):
    """The signals come first among the agents, and stay for the whole episode."""

    def __init__(self, task: Any, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__(task, render_mode, **arguments)
        self._control = self.task.control
        self._view = SignalAgents(self._control)
        self._signals = {} if self.task.signal_policy else self._view.sumo_ids
        self._has_vehicles = not self.task.vehicle_policy
        self.possible_agents = [*self._signals, *(self.possible_agents if self._has_vehicles else ())]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.task.signal_space if agent in self._signals else self.task.observation_space

    def action_space(self, agent: str) -> Space[Any]:
        return self._control.action_space if agent in self._signals else self.task.action_space

    @property
    def sumo_ids(self) -> dict[str, str]:
        return self._signals | (super().sumo_ids if self._has_vehicles and self._started else {})

    def observe(self, name: str) -> ByAgent:
        """A named observation of each signal, or of each live vehicle."""
        self._require_reset()
        if name in SIGNAL_OBSERVATIONS:
            return self._view.by_agent(self._control.observe(name))
        if name in VEHICLE_OBSERVATIONS:
            return super().observe(name)
        raise unknown_name("observation", name, [*SIGNAL_OBSERVATIONS, *VEHICLE_OBSERVATIONS])

    def action_masks(self) -> ByAgent:
        vehicles = super().action_masks()
        return (self._view.by_agent(self._control.masks) if self._signals else {}) | vehicles

    def _begin(self, seed: int, options: Mapping[str, Any]) -> tuple[ByAgent, ByAgent]:
        result = super()._begin(seed, options)
        self.possible_agents = [*self._signals, *(self.possible_agents if self._has_vehicles else ())]
        return result

    def _advance(self, actions: ByAgent) -> Transition:
        start, for_vehicles = self.task.time, dict(checked_mapping(actions))
        for_signals = {name: for_vehicles.pop(name) for name in self._signals if name in actions}
        lights = self._view.actions(for_signals) if self._signals else None
        self.task.step(lights, self._deciding, self._vehicle_actions(for_vehicles))
        return self._report(start)

    def _report(self, start: float) -> Transition:
        vehicles: Any = super()._report(start) if self._has_vehicles else ({}, {}, {}, {}, {})
        if not self._signals:
            return vehicles
        view, ended = self._view, self.task.ended
        rows = zip(view.names, self._control.observation[0].copy(), self.task.announced(), strict=True)
        observations = {name: {"announced": turns, "traffic": seen} for name, seen, turns in rows}
        infos = view.infos()
        signals = (
            observations,
            view.rewards(),
            dict.fromkeys(infos, False),
            dict.fromkeys(infos, ended),
            infos,
        )
        for ours, theirs in zip(vehicles, signals, strict=True):
            ours.update(theirs)
        due = [name for name, info in infos.items() if info["deciding"]]
        self.deciding_agents = [] if ended else due + (self.deciding_agents if self._has_vehicles else [])
        self.agents = [] if ended else [*view.names, *self._views]
        return vehicles

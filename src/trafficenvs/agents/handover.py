"""Named policies for the two sides of SignalRouting-v0."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.policies import POLICIES
from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.signal_routing import SignalsAndVehicles
from trafficenvs.errors import InputError, choose
from trafficenvs.loading import load
from trafficenvs.options import Check, one_of, option, takes
from trafficenvs.routing.guidance import Worlds
from trafficenvs.routing.options import SignalRoutingOptions
from trafficenvs.routing.signal_routing import Actions, SignalRouting
from trafficenvs.task import Outcome

_DEFAULTS = {"signals": "program", "routing": "shortest-path"}
_FAMILIES = {name: policy.family for name, policy in POLICIES.items() if policy.family in _DEFAULTS}
_NO_ACTIONS = np.zeros(0, np.int64)


def _policy_for(side: str) -> Check:
    return one_of(f"{side} policy", [name for name, family in _FAMILIES.items() if family == side])


@dataclass(frozen=True, kw_only=True)
class HandoverOptions(SignalRoutingOptions):
    """A side that a named policy takes over has no agents."""

    signal_policy: str | None = option(None, _policy_for("signals"))
    vehicle_policy: str | None = option(None, _policy_for("routing"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.signal_policy and self.vehicle_policy:
            raise InputError(
                "With both signal_policy and vehicle_policy no agent is left. "
                f'Evaluate the policy "{self.signal_policy}+{self.vehicle_policy}" instead.'
            )


class Handover(SignalRouting):
    """Wraps the task's steps, so that a baseline answers for one side and only the other ends a step.

    It works on the task's arrays: a PettingZoo wrapper would build a dict entry for every vehicle it hides.
    """

    options: HandoverOptions
    _options_class = HandoverOptions

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        super().__init__(num_worlds, **arguments)
        signals, vehicles = self.options.signal_policy, self.options.vehicle_policy
        self.signals_are_agents, self.vehicles_are_agents = not signals, not vehicles
        self._signal_policy: Any = _made(signals, self.control) if signals else None
        self._vehicle_policy: Any = _made(vehicles, self) if vehicles else None

    def step(self, actions: Actions, active: NDArray[np.bool_]) -> Outcome:
        if self.signals_are_agents:
            return super().step(actions, active)
        worlds = np.flatnonzero(active)
        self._drive_signals(actions[1], worlds)
        return self._outcome(worlds)

    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        super()._open(worlds, {**options, **getattr(self._signal_policy, "reset_options", {})})
        if not self.signals_are_agents:
            self._drive_signals(_NO_ACTIONS, worlds[self.fleet.counts["admitted"][worlds] == 0])

    def _drive_signals(self, vehicle_actions: NDArray[np.int64], worlds: Worlds) -> None:
        control = self.control
        while len(worlds):
            lights = (
                self._signal_policy.act() if control.deciding.any() else np.zeros(control.deciding.shape, int)
            )
            worlds, vehicle_actions = self._play((lights, vehicle_actions), worlds), _NO_ACTIONS

    def _look(self, worlds: Worlds) -> NDArray[np.bool_]:
        news = super()._look(worlds)
        if self.vehicles_are_agents:
            return news
        while (decisions := self.decisions()).agents:
            due = np.array([decisions.worlds, decisions.agents])
            self.fleet.choose(due, self._vehicle_policy.choose(decisions))
        return np.zeros_like(news)


@dataclass(frozen=True, kw_only=True)
class _Arguments(HandoverOptions, ShellArguments):
    pass


class SignalRoutingEnv(SignalsAndVehicles):
    """SignalRouting-v0: `signal_policy` or `vehicle_policy` may take over a side."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(Handover, **arguments)


class BothSides:
    """A policy such as "max-pressure+fastest-path". A side left out follows `program` or `shortest-path`."""

    def __init__(self, name: str, env: Any) -> None:
        task = env.unwrapped.task
        has_agents = {"signals": task.signals_are_agents, "routing": task.vehicles_are_agents}
        parts = {choose("policy", part, _FAMILIES): part for part in name.split("+")}
        if len(parts) <= name.count("+"):
            raise InputError(f"The policy {name!r} names one side twice.")
        for family, part in parts.items():
            if not has_agents[family]:
                other = task.options.signal_policy or task.options.vehicle_policy
                raise InputError(f"{part!r} has no agents to control: {other!r} has taken them over.")
        names = _DEFAULTS | parts
        self._signal_names = [agent for agent in env.possible_agents if agent.startswith("signal_")]
        self._signals: Any = self._signal_names and _made(names["signals"], env)
        self._vehicles = _made(names["routing"], env)
        self.reset_options = getattr(self._signals, "reset_options", {})

    def __call__(self, observations: Any, infos: Any) -> dict[str, int]:
        actions: dict[str, int] = self._vehicles(observations, infos)
        if any(infos[name]["deciding"] for name in self._signal_names):
            actions.update(zip(self._signal_names, self._signals.act()[0].tolist(), strict=True))
        return actions


def _made(name: str, env: object) -> Any:
    return load(POLICIES[name].factory)(env)

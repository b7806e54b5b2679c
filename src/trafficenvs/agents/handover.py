"""Policies for the two sides of SignalRouting-v0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.agents.policies import POLICIES, Policy
from trafficenvs.envs.decision_batch import SIGNALS, VEHICLES, BatchArguments, checked_actions
from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.signal_routing import SignalsAndVehicles, SignalsAndVehiclesBatch
from trafficenvs.errors import InputError, choose
from trafficenvs.loading import load
from trafficenvs.options import Check, one_of, option, takes
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.guidance import ALONE, Place, Worlds
from trafficenvs.routing.mixture import on_scenarios
from trafficenvs.routing.options import SignalRoutingOptions
from trafficenvs.routing.signal_routing import Actions, SignalRouting
from trafficenvs.task import Outcome

_DEFAULTS = {"signals": "program", "routing": "shortest-path"}
_FAMILIES = {name: policy.family for name, policy in POLICIES.items() if policy.family in _DEFAULTS}
_NO_ACTIONS = np.zeros(0, np.int64)


def _policy_for(side: str) -> Check:
    named = one_of(f"{side} policy", [name for name, family in _FAMILIES.items() if family == side])
    return lambda name, given: given if callable(given) else named(name, given)


@dataclass(frozen=True, kw_only=True)
class HandoverOptions(SignalRoutingOptions):
    """A side that a policy takes over has no agents. A callable gets that side's due rows as arrays."""

    signal_policy: str | Policy | None = option(None, _policy_for("signals"))
    vehicle_policy: str | Policy | None = option(None, _policy_for("routing"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.signal_policy is not None and self.vehicle_policy is not None:
            raise InputError(
                "With both signal_policy and vehicle_policy no agent is left. Pass one of them to "
                'evaluate instead, or a name such as "max-pressure+fastest-path".'
            )


class Handover(SignalRouting):
    """Wraps the task's steps, so that a policy answers for one side and only the other ends a step.

    It works on the task's arrays: a PettingZoo wrapper would build a dict entry for every vehicle it hides.
    """

    options: HandoverOptions
    options_class = HandoverOptions

    def __init__(
        self, num_worlds: int, only_due: bool = False, place: Place = ALONE, **arguments: Any
    ) -> None:
        super().__init__(num_worlds, only_due, place, **arguments)
        signals, vehicles = self.options.signal_policy, self.options.vehicle_policy
        self.signals_are_agents, self.vehicles_are_agents = signals is None, vehicles is None
        self._signal_policy: Any = _made(signals, self.control) if isinstance(signals, str) else signals
        self._vehicle_policy: Any = _made(vehicles, self) if isinstance(vehicles, str) else vehicles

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
        while len(worlds):
            worlds, vehicle_actions = self._play((self._lights(worlds), vehicle_actions), worlds), _NO_ACTIONS

    def _lights(self, worlds: Worlds) -> NDArray[np.int64]:
        control = self.control
        lights = np.zeros(control.deciding.shape, np.int64)
        due = np.nonzero(control.deciding & self._mask_of(worlds)[:, None])
        if not len(due[0]):
            return lights
        if isinstance(self.options.signal_policy, str):
            return self._signal_policy.act()
        info = {"world": self.place.in_batch(due[0]), "agent": due[1], "action_mask": control.masks[due]}
        actions = self._signal_policy(self._signals_see(due), info)
        lights[due] = checked_actions("signal_policy's actions", actions, len(due[0]), control.action_space)
        return lights

    def _exits(self, outlook: Outlook) -> NDArray[np.int64]:
        if isinstance(self.options.vehicle_policy, str):
            return self._vehicle_policy.choose(outlook)
        info = {
            "world": self.place.in_batch(outlook.worlds),
            "agent": outlook.agents.copy(),
            "action_mask": outlook.masks,
        }
        actions = self._vehicle_policy(self.observer(outlook), info)
        return checked_actions("vehicle_policy's actions", actions, len(outlook.agents), self.action_space)

    def _look(self, worlds: Worlds) -> NDArray[np.bool_]:
        news = super()._look(worlds)
        if self.vehicles_are_agents:
            return news
        while (due := self.fleet.deciding(worlds)).size:
            self.fleet.choose(due, self._exits(self.fleet.describe(*due)))
        return np.zeros_like(news)


@dataclass(frozen=True, kw_only=True)
class _Arguments(HandoverOptions, ShellArguments):
    pass


class SignalRoutingEnv(SignalsAndVehicles):
    """SignalRouting-v0: `signal_policy` or `vehicle_policy` may take over a side."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(on_scenarios(Handover), **arguments)


@dataclass(frozen=True, kw_only=True)
class _BatchArguments(HandoverOptions, BatchArguments):
    pass


class SignalRoutingBatch(SignalsAndVehiclesBatch):
    """SignalRouting-v0 through `trafficenvs.make_batch`."""

    @takes(_BatchArguments)
    def __init__(self, worlds: int = 1, **arguments: Any) -> None:
        super().__init__(on_scenarios(Handover), worlds, **arguments)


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
        self._batched = isinstance(env, SignalsAndVehiclesBatch)
        self._signal_names = [
            agent for agent in getattr(env, "possible_agents", ()) if agent.startswith("signal_")
        ]
        self._signals: Any = task.signals_are_agents and _made(names["signals"], env)
        self._vehicles = _made(names["routing"], env)
        self.reset_options = getattr(self._signals, "reset_options", {})

    def start(self, seeds: Sequence[int]) -> None:
        for policy in (self._signals, self._vehicles):
            if hasattr(policy, "start"):
                policy.start(seeds)

    def extra_metrics(self, world: int) -> dict[str, float]:
        return self._vehicles.extra_metrics(world) if hasattr(self._vehicles, "extra_metrics") else {}

    def __call__(self, observations: Any, infos: Any) -> dict[str, Any]:
        return self._by_side(infos) if self._batched else self._by_agent(observations, infos)

    def _by_side(self, infos: Any) -> dict[str, Any]:
        actions = {VEHICLES: self._vehicles(None, infos[VEHICLES])} if VEHICLES in infos else {}
        if SIGNALS in infos and len(infos[SIGNALS]["world"]):
            actions[SIGNALS] = self._signals.act()[infos[SIGNALS]["world"], infos[SIGNALS]["agent"]]
        return actions

    def _by_agent(self, observations: Any, infos: Any) -> dict[str, int]:
        actions: dict[str, int] = self._vehicles(observations, infos)
        signals = [name for name in self._signal_names if name in infos]  # a smaller network lacks some
        if any(infos[name]["deciding"] for name in signals):
            actions.update(zip(signals, self._signals.act()[0].tolist(), strict=False))
        return actions


def _made(name: str, env: object) -> Any:
    return load(POLICIES[name].factory)(env)

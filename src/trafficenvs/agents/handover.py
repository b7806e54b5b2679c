"""Named policies for the two sides of SignalRouting-v0."""

from typing import Any

from trafficenvs.agents.policies import POLICIES
from trafficenvs.envs.signal_routing import SignalRoutingEnv
from trafficenvs.errors import InputError, choose
from trafficenvs.loading import load

_DEFAULTS = {"signals": "program", "routing": "shortest-path"}


class HandoverEnv(SignalRoutingEnv):
    """SignalRouting-v0 as it is registered: it knows the policies that may take over a side."""

    def __init__(self, task: Any, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__(task, render_mode, **arguments)
        if self.task.signal_policy:
            self.task.signal_pilot = _side_policy("signals", self.task.signal_policy, self.task.control)
        if self.task.vehicle_policy:
            self.task.vehicle_pilot = _side_policy("routing", self.task.vehicle_policy, self).choose


class BothSides:
    """A policy such as "max-pressure+fastest-path". A side left out follows `program` or `shortest-path`."""

    def __init__(self, name: str, env: Any) -> None:
        task, names = env.unwrapped.task, dict(_DEFAULTS)
        handed_over = {"signals": task.signal_policy, "routing": task.vehicle_policy}
        offered = {known: policy.family for known, policy in POLICIES.items() if policy.family in names}
        parts = {choose("policy", part, offered): part for part in name.split("+")}
        if len(parts) <= name.count("+"):
            raise InputError(f"The policy {name!r} names one side twice.")
        for family, part in parts.items():
            if handed_over[family]:
                raise InputError(
                    f"{part!r} has no agents to control: {handed_over[family]!r} has taken them over."
                )
        names |= parts
        self._signal_names = [agent for agent in env.possible_agents if agent.startswith("signal_")]
        self._signals: Any = self._signal_names and _side_policy("signals", names["signals"], task.control)
        self._vehicles = _side_policy("routing", names["routing"], env)
        self.reset_options = getattr(self._signals, "reset_options", {})

    def __call__(self, observations: Any, infos: Any) -> dict[str, int]:
        actions: dict[str, int] = self._vehicles(observations, infos)
        if any(infos[name]["deciding"] for name in self._signal_names):
            actions.update(zip(self._signal_names, self._signals.act()[0].tolist(), strict=True))
        return actions


def _side_policy(family: str, name: str, env: Any) -> Any:
    offered = {known: policy.factory for known, policy in POLICIES.items() if policy.family == family}
    return load(choose(f"{family} policy", name, offered))(env)

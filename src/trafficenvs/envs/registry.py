"""The table of ids. It names classes by string, so that importing it loads no simulator."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import gymnasium
import pettingzoo

from trafficenvs.errors import InputError, choose

NAMESPACE = "trafficenvs"
INTERFACES = ("gymnasium", "vector", "pettingzoo")


@dataclass(frozen=True)
class Entry:
    """One id, and the shell behind each of its interfaces; None where it lacks that interface."""

    task: str
    summary: str
    defaults: Mapping[str, Any] = field(default_factory=dict)  # JSON-safe arguments of the task
    single: str | None = "trafficenvs.envs.single:TaskEnv"
    vector: str | None = "trafficenvs.envs.vector:TaskVectorEnv"
    parallel: str | None = None

    @property
    def interfaces(self) -> list[str]:
        shells = {"gymnasium": self.single, "vector": self.vector, "pettingzoo": self.parallel}
        return [interface for interface, shell in shells.items() if shell]


_SIGNALS = {
    "Signal-v0": "Signals choose their next phase, to cut delay",
    "SignalCounts-v0": "LIT: lane counts; keep or switch; the queue",
    "SignalSaturation-v0": "Saturation levels; green duration; time on the approaches",
    "SignalPriority-v0": "DITLCS: grids; keep or switch; a cost weighted by vehicle class",
}

ENVIRONMENTS: dict[str, Entry] = {
    # Signals
    **{
        name: Entry(
            "trafficenvs.signals:SignalTask",
            summary,
            {"preset": name},
            parallel="trafficenvs.envs.signals:SignalParallelEnv",
        )
        for name, summary in _SIGNALS.items()
    },
    # Routing
    "Routing-v0": Entry(
        "trafficenvs.routing.vehicles:Routing",
        "Vehicles choose the next road",
        single=None,
        vector=None,
        parallel="trafficenvs.envs.routing:RoutingEnv",
    ),
    "SignalRouting-v0": Entry(
        "trafficenvs.routing.together:SignalRouting",
        "Signals and vehicles together",
        single=None,
        vector=None,
        parallel="trafficenvs.agents.handover:HandoverEnv",
    ),
    "Navigation-v0": Entry(
        "trafficenvs.routing.navigation:Navigation", "One guided vehicle among background traffic"
    ),
    # Job shop
    "JobShop-v0": Entry("trafficenvs.jobshop.task:RuleTask", "Choose a dispatching rule in a job shop"),
    "JobShopDirect-v0": Entry("trafficenvs.jobshop.task:DirectTask", "Choose the job itself, or wait"),
    "DigitGame-v0": Entry("trafficenvs.jobshop.digit_game:DigitGame", "The eight-digit game", vector=None),
}


def register() -> None:
    """Make every id known to Gymnasium and PettingZoo."""
    for name, entry in ENVIRONMENTS.items():
        env_id, arguments = f"{NAMESPACE}/{name}", {"task": entry.task, **entry.defaults}
        if entry.single:
            # The shells check order and actions themselves, for less than Gymnasium's wrappers cost.
            gymnasium.register(
                env_id,
                entry.single,
                vector_entry_point=entry.vector,
                kwargs=arguments,
                order_enforce=False,
                disable_env_checker=True,
            )
        if entry.parallel:
            pettingzoo.register("parallel", env_id, entry.parallel, kwargs=arguments)


def make(name: str, interface: str, num_envs: int = 1, **arguments: Any) -> Any:
    """The id `name` through one of its `interfaces`. `num_envs` matters only to the vector one."""
    offered = choose("environment", name, ENVIRONMENTS).interfaces
    if interface not in offered:
        raise InputError(f"{name} has no {interface} interface; choose from: {', '.join(offered)}.")
    if interface == "vector":
        return gymnasium.make_vec(f"{NAMESPACE}/{name}", num_envs, **arguments)
    if interface == "pettingzoo":
        return pettingzoo.make("parallel", f"{NAMESPACE}/{name}", **arguments)
    return gymnasium.make(f"{NAMESPACE}/{name}", **arguments)

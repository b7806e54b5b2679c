"""The table of ids. It names classes by string, so that importing it loads no simulator."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NoReturn

import gymnasium
import pettingzoo

from trafficenvs.errors import InputError, choose
from trafficenvs.loading import load

NAMESPACE = "trafficenvs"
_MAKERS = {
    "gymnasium": "gymnasium.make(id)",
    "vector": "gymnasium.make_vec(id, num_envs)",
    "pettingzoo": 'pettingzoo.make("parallel", id)',
}
INTERFACES = tuple(_MAKERS)


@dataclass(frozen=True)
class Entry:
    """One id: its options, and the class behind each interface that it has."""

    summary: str
    options: str
    classes: Mapping[str, str]
    defaults: Mapping[str, Any] = field(default_factory=dict)  # JSON-safe arguments
    batch: str | None = None  # the class behind `make_batch`

    @property
    def interfaces(self) -> list[str]:
        return list(self.classes)

    def argument_defaults(self) -> dict[str, Any]:
        """Every argument of the task, with its default."""
        return {**load(self.options).defaults(), **self.defaults}


def _classes(module: str, **names: str) -> dict[str, str]:
    return {interface: f"trafficenvs.{module}:{name}" for interface, name in names.items()}


_SIGNALS = {
    "Signal-v0": "Signals choose their next phase, to cut delay",
    "SignalCounts-v0": "LIT: lane counts; keep or switch; the queue",
    "SignalSaturation-v0": "Saturation levels; green duration; time on the approaches",
    "SignalPriority-v0": "DITLCS: grids; keep or switch; a cost weighted by vehicle class",
}

ENVIRONMENTS: dict[str, Entry] = {
    **{
        name: Entry(
            summary,
            "trafficenvs.signals.options:SignalOptions",
            _classes(
                "envs.signals",
                gymnasium="SignalEnv",
                vector="SignalVectorEnv",
                pettingzoo="SignalParallelEnv",
            ),
            {"preset": name},
        )
        for name, summary in _SIGNALS.items()
    },
    "Routing-v0": Entry(
        "Vehicles choose the next road",
        "trafficenvs.routing.options:RoutingOptions",
        _classes("envs.routing", pettingzoo="RoutingEnv"),
        batch="trafficenvs.envs.routing:RoutingBatch",
    ),
    "SignalRouting-v0": Entry(
        "Signals and vehicles together",
        "trafficenvs.agents.handover:HandoverOptions",
        _classes("agents.handover", pettingzoo="SignalRoutingEnv"),
        batch="trafficenvs.agents.handover:SignalRoutingBatch",
    ),
    "Navigation-v0": Entry(
        "One guided vehicle among background traffic",
        "trafficenvs.routing.options:NavigationOptions",
        _classes("envs.navigation", gymnasium="NavigationEnv", vector="NavigationVectorEnv"),
    ),
    "JobShop-v0": Entry(
        "Choose a dispatching rule in a job shop",
        "trafficenvs.jobshop.options:RuleOptions",
        _classes("envs.jobshop", gymnasium="JobShopEnv", vector="JobShopVectorEnv"),
    ),
    "JobShopDirect-v0": Entry(
        "Choose the job itself, or wait",
        "trafficenvs.jobshop.options:DirectOptions",
        _classes("envs.jobshop", gymnasium="JobShopDirectEnv", vector="JobShopDirectVectorEnv"),
    ),
    "DigitGame-v0": Entry(
        "The eight-digit game",
        "trafficenvs.jobshop.digit_game:DigitGameOptions",
        _classes("envs.digit_game", gymnasium="DigitGameEnv"),
    ),
}


def register() -> None:
    """Make every id known to Gymnasium and PettingZoo, if only to say which interfaces it has."""
    for name, entry in ENVIRONMENTS.items():
        env_id, classes, arguments = f"{NAMESPACE}/{name}", entry.classes, dict(entry.defaults)
        single: Any = classes.get("gymnasium", partial(_refuse, name, "gymnasium"))
        # Gymnasium can make a batch of any id that it can make singly.
        batch: Any = classes.get(
            "vector", None if "gymnasium" in classes else partial(_refuse, name, "vector")
        )
        parallel: Any = classes.get("pettingzoo", partial(_refuse, name, "pettingzoo"))
        # The shells check order and actions themselves, for less than Gymnasium's wrappers cost.
        gymnasium.register(
            env_id,
            single,
            vector_entry_point=batch,
            kwargs=arguments,
            order_enforce=False,
            disable_env_checker=True,
        )
        pettingzoo.register("parallel", env_id, parallel, kwargs=arguments)
        pettingzoo.register("aec", env_id, partial(_refuse, name, "AEC"))


def _refuse(name: str, interface: str, /, **_: object) -> NoReturn:
    offered = [f"{each}, from {_MAKERS[each]}" for each in ENVIRONMENTS[name].interfaces]
    offered += ["batch, from trafficenvs.make_batch(id, worlds)"] * bool(ENVIRONMENTS[name].batch)
    raise InputError(f"{name} has no {interface} interface. It has: {'; '.join(offered)}.")


def make_batch(id: str, worlds: int = 1, **arguments: Any) -> Any:
    """Many worlds of Routing-v0 or SignalRouting-v0, as arrays of the decisions that are due."""
    name = id.removeprefix(f"{NAMESPACE}/") if isinstance(id, str) else id
    entry = choose("environment", name, ENVIRONMENTS)
    if entry.batch is None:
        _refuse(name, "batch")
    return load(entry.batch)(worlds, **{**entry.defaults, **arguments})


def make(name: str, interface: str, num_envs: int = 1, **arguments: Any) -> Any:
    """The id `name` through one of its `interfaces`. `num_envs` matters only to the vector one."""
    if interface not in choose("environment", name, ENVIRONMENTS).interfaces:
        _refuse(name, interface)
    if interface == "vector":
        return gymnasium.make_vec(f"{NAMESPACE}/{name}", num_envs, **arguments)
    if interface == "pettingzoo":
        return pettingzoo.make("parallel", f"{NAMESPACE}/{name}", **arguments)
    return gymnasium.make(f"{NAMESPACE}/{name}", **arguments)

"""The PettingZoo shell for vehicles that come and go, and the classes of Routing-v0."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from trafficenvs.envs.decision_batch import AnyFleet, BatchArguments, DecisionBatch
from trafficenvs.envs.guidance import GuidedVehicles
from trafficenvs.envs.parallel import ByAgent, ParallelShell, Transition
from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.traffic import OneTrafficWorld
from trafficenvs.errors import InputError, unknown_name
from trafficenvs.options import takes
from trafficenvs.read_only import read_only
from trafficenvs.routing.guidance import Decisions
from trafficenvs.routing.mixture import on_scenarios
from trafficenvs.routing.options import RoutingOptions
from trafficenvs.routing.vehicles import Routing
from trafficenvs.task import Outcome

_PREFIX = "vehicle_"


class DrivenRoad(NamedTuple):
    """A road that a vehicle has completed, with the junction at its end."""

    road: str
    seconds: float
    chosen: bool  # False where the vehicle had no choice


class VehicleAgents(GuidedVehicles[AnyFleet], OneTrafficWorld[AnyFleet], ParallelShell[AnyFleet]):
    """`vehicle_0` is the first guided vehicle due. Only `deciding_agents` need an action.

    Most vehicles have nothing to decide in most steps. Those keep one read-only observation until their next
    decision and share one read-only mask, so that each costs a few dictionary entries and no more.
    """

    _episode_state = (*ParallelShell._episode_state, "deciding_agents", "_deciding", "_views", "_names")

    def __init__(self, task: Callable[..., AnyFleet], **arguments: Any) -> None:
        super().__init__(task, **arguments)
        self._vehicle_space, self._exits = self.task.observation_space, self.task.action_space
        self._name_vehicles(self.task.typical_agent_count())
        self.deciding_agents: list[str] = []
        self._deciding: list[str] = []  # the vehicles among them
        self._views: ByAgent = {}  # the observation of each live vehicle, in the order of the task's rows
        self._idle_mask = read_only(np.eye(1, int(self._exits.n), dtype=np.int8))[0]

    def observation_space(self, agent: str) -> Space[Any]:
        return self._vehicle_space

    def action_space(self, agent: str) -> Space[Any]:
        return self._exits

    @property
    def sumo_ids(self) -> dict[str, str]:
        """SUMO's id for each possible agent of this episode."""
        return dict(zip(self._names, self._ask(self.task.vehicle_ids, 0), strict=True))

    def decisions(self) -> Decisions:
        """The vehicles that must choose now, as arrays."""
        return super().decisions()._replace(agents=list(self._deciding))

    def observe(self, name: str) -> ByAgent:
        """A named observation of each live vehicle, as of now."""
        return dict(zip(self._views, self._ask(self.task.observe, name), strict=False))

    def action_masks(self) -> ByAgent:
        """Each live agent's legal actions."""
        return dict(zip(self._views, self._ask(self.task.action_masks), strict=False))

    def route(self, agent: str) -> list[str]:
        """The ids of the roads that a vehicle has driven and chosen, and then of the shortest way on."""
        return self._ask(self.task.route, 0, self._number(agent))

    def next_roads(self, agent: str) -> list[str | None]:
        """The id of the road that each action takes at the vehicle's next decision; None if it is masked."""
        return self._ask(self.task.next_roads, 0, self._number(agent))

    def _begin(self) -> None:
        self._name_vehicles(self.task.agent_count(0))
        self._views = {}

    def _as_arrays(self, actions: ByAgent) -> Any:
        _check_actions(actions, self._exits)
        if not actions.keys() <= self._views.keys():
            for name in actions.keys() - self._views.keys():
                self._number(name)  # one that has just arrived may still be given an action
        try:
            return np.array([actions[name] for name in self._deciding], np.int64)
        except KeyError as missing:
            raise InputError(f"{missing} is deciding, and needs an action.") from None

    def _report(self, outcome: Outcome) -> Transition:
        seen, rewards, terminated, truncated, info = outcome
        views = self._views
        views.update(dict.fromkeys(self._named(info["agent"][info["new"]])))
        observed = self._named(info["agent"][info["observed"]])
        deciding = observed[: np.count_nonzero(info["deciding"])]
        views.update(zip(observed, _by_vehicle(seen, len(deciding)), strict=True))
        finished = self._named(info["agent"][terminated])
        going_on = dict.fromkeys(views, False)  # copying it costs a tenth of building one from the arrays
        transition = (
            views.copy(),
            dict(zip(views, rewards.tolist(), strict=True)),
            going_on | dict.fromkeys(finished, True),
            going_on | dict.fromkeys(self._named(info["agent"][truncated]), True),
            self._infos(info, deciding),
        )
        for name in finished:
            del views[name]
        if info["ended"].item(0):
            views.clear()
            if not self._started:  # with no agent at all, the reset has run the whole episode
                self._final_metrics = self.task.metrics(0)
        self._deciding, self.deciding_agents, self.agents = deciding, list(deciding), list(views)
        return transition

    def _infos(self, info: dict[str, Any], deciding: list[str]) -> ByAgent:
        elapsed, road_ids = info["elapsed"].item(0), self.road_map.road_ids
        idle = {"deciding": False, "elapsed": elapsed, "action_mask": self._idle_mask, "driven": ()}
        if "scenario" in info:
            idle["scenario"] = info["scenario"].item(0)
        infos, names, roads = {name: idle.copy() for name in self._views}, self._names, info["driven"]
        owners = info["agent"][roads[:, 0]].tolist()
        for agent, (_, road, chosen), seconds in zip(
            owners, roads.tolist(), info["driven_seconds"].tolist(), strict=True
        ):
            infos[names[agent]]["driven"] += (DrivenRoad(road_ids[road], seconds, chosen == 1),)
        for name, mask in zip(deciding, info["action_mask"], strict=False):
            infos[name]["deciding"], infos[name]["action_mask"] = True, mask
        return infos

    def _name_vehicles(self, count: int) -> None:
        self._names = tuple(f"{_PREFIX}{agent}" for agent in range(count))
        self.possible_agents = list(self._names)

    def _named(self, agents: NDArray[np.intp]) -> list[str]:
        return list(map(self._names.__getitem__, agents.tolist()))

    def _number(self, name: str) -> int:
        """Of a vehicle that has appeared in this episode."""
        digits = str(name).removeprefix(_PREFIX)
        if name != digits and digits.isdecimal() and int(digits) < self._ask(self.task.appeared_count, 0):
            return int(digits)
        raise unknown_name("agent", name, self.agents)


@dataclass(frozen=True, kw_only=True)
class _Arguments(RoutingOptions, ShellArguments):
    pass


class RoutingEnv(VehicleAgents[Routing]):
    """Routing-v0: every guided vehicle is an agent, from just before it is due until it arrives."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(on_scenarios(Routing), **arguments)


@dataclass(frozen=True, kw_only=True)
class _BatchArguments(RoutingOptions, BatchArguments):
    pass


class RoutingBatch(DecisionBatch[Routing]):
    """Routing-v0 through `trafficenvs.make_batch`."""

    @takes(_BatchArguments)
    def __init__(self, worlds: int = 1, **arguments: Any) -> None:
        super().__init__(on_scenarios(Routing), worlds, **arguments)


def _by_vehicle(seen: Any, deciding: int) -> list[Any]:
    """The rows of an array, or of a dict of them. All but the first `deciding` are kept, so locked."""
    if isinstance(seen, dict):
        parts = (_by_vehicle(part, deciding) for part in seen.values())
        return [dict(zip(seen, values, strict=True)) for values in zip(*parts, strict=True)]
    return [*seen[:deciding], *read_only(seen[deciding:].copy())]


def _check_actions(actions: ByAgent, space: Discrete[np.int64]) -> None:
    try:
        distinct = set(map(operator.index, actions.values()))
        if not distinct or 0 <= min(distinct) <= max(distinct) < space.n:
            return
    except TypeError:
        pass
    name = next(name for name, action in actions.items() if not space.contains(action))
    raise InputError(f"The action {actions[name]!r} of {name} is outside {space}.")

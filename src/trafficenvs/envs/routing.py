"""The PettingZoo shell for vehicles that come and go."""

import operator
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray

from trafficenvs.envs.parallel import ByAgent, ParallelShell, Transition
from trafficenvs.errors import InputError, unknown_name
from trafficenvs.routing.guidance import Decisions
from trafficenvs.routing.observations import vehicle_observation

_PREFIX = "vehicle_"


class DrivenRoad(NamedTuple):
    """A road that a vehicle has completed, with the junction at its end."""

    road: str
    seconds: float
    chosen: bool  # False where the vehicle had no choice


class RoutingEnv(ParallelShell):
    """`vehicle_0` is the first guided vehicle due. Only `deciding_agents` need an action.

    Most vehicles have nothing to decide in most steps. Those keep one read-only observation until their next
    decision and share one read-only mask, so that each costs a few dictionary entries and no more.
    """

    _episode_state = (*ParallelShell._episode_state, "deciding_agents", "_deciding", "_views", "_not_yet_due")

    def __init__(self, task: Any, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__(task, render_mode, **arguments)
        self._names: list[str] = []
        self.possible_agents = self._vehicle_names(self.task.typical_agent_count())
        self.deciding_agents: list[str] = []
        self._deciding = np.zeros(0, np.int64)
        self._views: ByAgent = {}  # the observation of each live vehicle
        self._not_yet_due: dict[str, float] = {}
        self._idle_mask = np.eye(1, self.task.action_space.n, dtype=np.int8)[0]
        self._idle_mask.flags.writeable = False

    def observation_space(self, agent: str) -> Space[Any]:
        return self.task.observation_space

    def action_space(self, agent: str) -> Space[Any]:
        return self.task.action_space

    @property
    def sumo_ids(self) -> dict[str, str]:
        """SUMO's id for each possible agent of this episode."""
        self._require_reset()
        ids = self.task.scenario.vehicle_ids(self.task.traffic.departures[0])
        state = self.task.fleet.state
        trips = state.agents["trip"][0, : state.counts["agents"][0]].tolist()
        return dict(zip(self._vehicle_names(len(trips)), map(ids.__getitem__, trips), strict=True))

    def decisions(self) -> Decisions:
        """The vehicles that must choose now, as arrays."""
        names = [self._names[agent] for agent in self._deciding.tolist()]
        return Decisions(names, np.zeros(len(names), np.intp), self.task.describe(self._deciding))

    def observe(self, name: str) -> ByAgent:
        """A named observation of each live vehicle, as of now."""
        return dict(zip(self._views, vehicle_observation(name)(self._describe_live()), strict=True))

    def action_masks(self) -> ByAgent:
        """Each live agent's legal actions."""
        return dict(zip(self._views, self._describe_live().masks, strict=True))

    def route(self, agent: str) -> list[str]:
        """The ids of the roads that a vehicle has driven and chosen, and then of the shortest way on."""
        return self.task.route_of(0, self._number(agent))

    def next_roads(self, agent: str) -> list[str | None]:
        """The id of the road that each action takes at the vehicle's next decision; None if it is masked."""
        return self.task.next_roads_of(0, self._number(agent))

    def restore(self, snapshot: Any) -> None:
        super().restore(snapshot)
        if self._started:
            self._vehicle_names(self.task.fleet.state.counts["agents"][0])

    def _begin(self, seed: int, options: Mapping[str, Any]) -> tuple[ByAgent, ByAgent]:
        self.possible_agents = self._vehicle_names(self.task.begin(seed, options))
        self._views, self._not_yet_due = {}, {}
        observations, *_, infos = self._report(self.task.time)
        return observations, infos

    def _advance(self, actions: ByAgent) -> Transition:
        start = self.task.time
        if not self.task.choose(self._deciding, self._vehicle_actions(actions)):
            self.task.run()
        return self._report(start)

    def _vehicle_actions(self, actions: ByAgent) -> NDArray[np.int64]:
        """Check the actions, and list those of the deciding vehicles."""
        _check_actions(checked_mapping(actions), self.task.action_space)
        if not actions.keys() <= self._views.keys():
            for name in actions.keys() - self._views.keys():
                self._number(name)  # one that has just arrived may still be given an action
        try:
            return np.array([actions[self._names[agent]] for agent in self._deciding.tolist()], np.int64)
        except KeyError as missing:
            raise InputError(f"{missing} is deciding, and needs an action.") from None

    def _report(self, start: float) -> Transition:
        task, names, views = self.task, self._names, self._views
        now, news, agents = task.time, task.take_news(), task.fleet.state.agents[0]
        deciding = [names[agent] for agent in news.deciding.tolist()]

        outlook = task.describe(np.concatenate((news.deciding, news.moved_on)))
        rows = task.observer(outlook)
        kept = rows[len(deciding) :]
        kept.flags.writeable = False
        for agent, due in zip(news.new.tolist(), agents["due"][news.new].tolist(), strict=True):
            views[names[agent]], self._not_yet_due[names[agent]] = None, due
        views.update(zip(deciding, rows, strict=False))
        views.update(zip(map(names.__getitem__, news.moved_on.tolist()), kept, strict=True))
        observations = views.copy()

        idle = {"deciding": False, "elapsed": now - start, "action_mask": self._idle_mask, "driven": ()}
        infos: ByAgent = {name: idle.copy() for name in views}
        for name, mask in zip(deciding, outlook.masks, strict=False):
            info = infos[name]
            info["deciding"], info["action_mask"] = True, mask
        road_ids = task.road_map.road_ids
        for (agent, road, chosen), seconds in zip(
            news.driven.tolist(), news.driven_seconds.tolist(), strict=True
        ):
            infos[names[agent]]["driven"] += (DrivenRoad(road_ids[road], seconds, chosen == 1),)

        # Minus the part of this step between the vehicle's due time and its arrival.
        rewards = dict.fromkeys(views, start - now)
        for name, due in self._not_yet_due.items():
            rewards[name] = min(due - now, 0.0) if due > start else start - now
        self._not_yet_due = {name: due for name, due in self._not_yet_due.items() if due > now}
        terminated = dict.fromkeys(views, False)
        truncated = dict.fromkeys(views, True) if task.ended else terminated.copy()
        for agent, left in zip(news.finished.tolist(), agents["left"][news.finished].tolist(), strict=True):
            name = names[agent]
            rewards[name] += now - left
            terminated[name], truncated[name] = True, False
            del views[name]

        self._deciding, self.deciding_agents = news.deciding, deciding
        if task.ended:
            self._deciding, self.deciding_agents, self._views = news.deciding[:0], [], {}
        self.agents = list(self._views)
        return observations, rewards, terminated, truncated, infos

    def _vehicle_names(self, count: int) -> list[str]:
        self._names += [f"{_PREFIX}{agent}" for agent in range(len(self._names), count)]
        return self._names[:count]

    def _number(self, name: str) -> int:
        """Of a vehicle that has appeared in this episode."""
        self._require_reset()
        digits = str(name).removeprefix(_PREFIX)
        if (
            name != digits
            and digits.isdecimal()
            and int(digits) < self.task.fleet.state.counts["admitted"][0]
        ):
            return int(digits)
        raise unknown_name("agent", name, self.agents)

    def _describe_live(self) -> Any:
        self._require_reset()
        return self.task.describe(self.task.fleet.state.live[0, : len(self._views)].astype(np.int64))


def checked_mapping(actions: Any) -> Any:
    if not isinstance(actions, Mapping):
        raise InputError(f"step takes a dict from agents to actions, not a {type(actions).__name__}.")
    return actions


def _check_actions(actions: ByAgent, space: Any) -> None:
    """Raise unless every action is in a Discrete space."""
    try:
        distinct = set(map(operator.index, actions.values()))
        if not distinct or 0 <= min(distinct) <= max(distinct) < space.n:
            return
    except TypeError:
        pass
    name = next(name for name, action in actions.items() if not space.contains(action))
    raise InputError(f"The action {actions[name]!r} of {name} is outside {space}.")

"""A fixed list of agents, for trainers that cannot take late arrivals."""

import copy
import warnings
from collections import deque
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, Dict
from gymnasium.vector.utils import create_empty_array
from pettingzoo.utils.wrappers import BaseParallelWrapper

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError, choose, unknown_name
from trafficenvs.read_only import read_only
from trafficenvs.scenario.limits import DEPARTURES

ByAgent = dict[str, Any]
_VEHICLE = "vehicle_"


class FixedRoster(BaseParallelWrapper[str, Any, Any]):
    """Every agent is present from the reset to the end of the episode. Vehicles take turns in its slots.

    An observation is `{"observation", "action_mask", "active"}`, and `active` is 0 in an empty slot. Infos
    are numeric with fixed keys; `arrived` marks a vehicle's last step, after which its slot may be reused.

    Args:
        env: Routing-v0 or SignalRouting-v0.
        size: How many slots. By default there is one for each vehicle of a typical episode. Steps are faster
            with fewer. A vehicle that finds none free takes the shortest path until one is.
    """

    def __init__(self, env: Any, size: int | None = None) -> None:
        if not hasattr(env, "deciding_agents"):
            raise InputError("FixedRoster wraps the PettingZoo environments in which vehicles come and go.")
        if size is not None:
            size = whole_number("size", size, 1, DEPARTURES)
        super().__init__(env)
        self._inner = env
        self._permanent = [name for name in env.possible_agents if not name.startswith(_VEHICLE)]
        vehicles = len(env.possible_agents) - len(self._permanent)
        self._slots = [f"{_VEHICLE}{slot}" for slot in range((size or vehicles) if vehicles else 0)]
        self.possible_agents = self._permanent + self._slots
        self.agents: list[str] = []
        self._slot_of: dict[str, str] = {}
        self._free: deque[str] = deque()

        self._spaces = {name: self._wrapped_space(name) for name in self._permanent}
        self._spaces |= dict.fromkeys(self._slots, self._wrapped_space(f"{_VEHICLE}0"))
        self._flags = read_only(np.array([[0], [1]], np.int8))
        self._empty = {name: _nobody(self._spaces[name]) for name in self._permanent}
        self._empty |= dict.fromkeys(self._slots, _nobody(self._wrapped_space(f"{_VEHICLE}0")))

    @property
    def occupants(self) -> dict[str, str]:
        """For each slot in use, the inner environment's name for its vehicle."""
        return {slot: name for name, slot in self._slot_of.items()}

    @property
    def deciding_agents(self) -> list[str]:
        return [self._slot_of[name] for name in self._inner.deciding_agents if name in self._slot_of]

    def observation_space(self, agent: str) -> Space[Any]:
        return self._spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[ByAgent, ByAgent]:
        observations, infos = self._inner.reset(seed=seed, options=options)
        self._slot_of = {name: name for name in self._permanent if name in infos}  # a network may lack some
        self._free = deque(self._slots)
        observations, _, infos = self._seat(observations, {}, {}, infos)
        self.agents = self.possible_agents.copy()
        return observations, infos

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not actions.keys() <= self._spaces.keys():
            raise unknown_name("agent", (actions.keys() - self._spaces.keys()).pop(), self._spaces)
        passed_on = {name: actions[slot] for name, slot in self._slot_of.items() if slot in actions}
        if len(self._slot_of) < len(self._inner.agents):
            decisions = self._inner.decisions()
            shortest = zip(decisions.agents, decisions.outlook.shortest_exits().tolist(), strict=True)
            passed_on |= {name: action for name, action in shortest if name not in self._slot_of}
        observations, rewards, terminated, _, infos = self._inner.step(passed_on)
        observations, rewards, infos = self._seat(observations, rewards, terminated, infos)
        ended = not self._inner.agents
        if ended:
            self.agents = []
        return (
            observations,
            rewards,
            dict.fromkeys(self._spaces, False),
            dict.fromkeys(self._spaces, ended),
            infos,
        )

    def decisions(self) -> Any:
        """The seated vehicles that must choose now, as arrays."""
        agents, worlds, outlook = inner = self._inner.decisions()
        seated = np.array([name in self._slot_of for name in agents], bool)
        slots = [self._slot_of[name] for name in agents if name in self._slot_of]
        return type(inner)(slots, worlds[seated], outlook.take(seated))

    def observe(self, name: str) -> ByAgent:
        """A named observation of each seated agent."""
        return self._by_slot(self._inner.observe(name))

    def action_masks(self) -> ByAgent:
        vacant = {slot: self._empty[slot]["action_mask"] for slot in self.agents}
        return vacant | self._by_slot(self._inner.action_masks())

    def route(self, agent: str) -> list[str]:
        return self._inner.route(choose("occupied slot", agent, self.occupants))

    def next_roads(self, agent: str) -> list[str | None]:
        return self._inner.next_roads(choose("occupied slot", agent, self.occupants))

    def snapshot(self) -> Any:
        return self._inner.snapshot(), copy.deepcopy((self.agents, self._slot_of, self._free))

    def restore(self, snapshot: Any) -> None:
        self._inner.restore(snapshot[0])
        self.agents, self._slot_of, self._free = copy.deepcopy(snapshot[1])

    def _by_slot(self, values: ByAgent) -> ByAgent:
        return {slot: values[name] for name, slot in self._slot_of.items() if name in values}

    def _seat(
        self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent
    ) -> tuple[ByAgent, ByAgent, ByAgent]:
        anyone = next(iter(infos.values()))
        vacant = {"active": False, "arrived": False, "deciding": False, "road_time": 0.0}
        vacant |= {key: anyone[key] for key in ("elapsed", "scenario") if key in anyone}
        seen, paid = self._empty.copy(), dict.fromkeys(self._spaces, 0.0)
        told = {slot: {**vacant, "action_mask": empty["action_mask"]} for slot, empty in seen.items()}
        leaving = []
        for name, info in infos.items():
            slot = self._slot_of.get(name) or self._take_slot(name)
            if slot is None:
                continue
            arrived, mask = terminated.get(name, False), info["action_mask"]
            seen[slot] = {
                "action_mask": mask,
                "active": self._flags[1 - arrived],
                "observation": observations[name],
            }
            paid[slot] = rewards.get(name, 0.0)
            road_time = sum((road.seconds for road in info.get("driven", ()) if road.chosen), 0.0)
            told[slot].update(
                active=not arrived,
                arrived=arrived,
                deciding=info["deciding"],
                road_time=road_time,
                action_mask=mask,
            )
            if arrived:
                leaving.append(name)
        self._free.extend(map(self._slot_of.pop, leaving))
        return seen, paid, told

    def _take_slot(self, name: str) -> str | None:
        if not self._free:
            warnings.warn(
                f"All {len(self._slots)} slots of the roster are in use: further vehicles take the shortest "
                "path, and their rewards go to no agent, until one is free. Pass a larger size.",
                stacklevel=4,
            )
            return None
        self._slot_of[name] = self._free.popleft()
        return self._slot_of[name]

    def _wrapped_space(self, name: str) -> Dict:
        return Dict(
            {
                "action_mask": Box(0, 1, (self._inner.action_space(name).n,), np.int8),
                "active": Box(0, 1, (1,), np.int8),
                "observation": self._inner.observation_space(name),
            }
        )


def _nobody(space: Dict) -> Any:
    """The observation of an empty slot: zeros, and one legal action."""
    empty = _locked_row(create_empty_array(space, 1))
    return empty | {"action_mask": _locked_row(np.eye(1, len(empty["action_mask"]), dtype=np.int8))}


def _locked_row(batch_of_one: Any) -> Any:
    if isinstance(batch_of_one, dict):
        return {key: _locked_row(value) for key, value in batch_of_one.items()}
    return read_only(batch_of_one)[0]

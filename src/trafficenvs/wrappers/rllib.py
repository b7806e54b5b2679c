"""RLlib: any of our PettingZoo environments as a `MultiAgentEnv`, with agents that come and go."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, flatten, flatten_space
from pettingzoo import ParallelEnv

from trafficenvs.errors import InputError

try:
    from ray.rllib.env.multi_agent_env import MultiAgentEnv
except ModuleNotFoundError as error:
    error.add_note("Install trafficenvs with its [trainers] extra.")
    raise

ByAgent = dict[str, Any]


class RLlibEnv(MultiAgentEnv):
    """RLlib sees an agent only when it decides or finishes, with its rewards since its last decision.

    Observations are flat, as RLlib's default encoders want. RLlib fixes its list of agents at the start, so
    it is told of `most_vehicles`: by default twice as many as a first episode has, and a hundred more.
    """

    def __init__(self, env: ParallelEnv[str, Any, Any], most_vehicles: int | None = None) -> None:
        self.env = env
        typical = len(env.possible_agents)  # of the busiest scenario, which the first episode may not be on
        env.reset()
        self.possible_agents = [agent for agent in env.possible_agents if not agent.startswith("vehicle_")]
        if vehicles := max(typical, len(env.possible_agents)) - len(self.possible_agents):
            count = 2 * vehicles + 100 if most_vehicles is None else most_vehicles
            self.possible_agents += [f"vehicle_{number}" for number in range(count)]
        self._spaces = {_kind(agent): env.observation_space(agent) for agent in env.possible_agents}
        flat = {kind: _flat_floats(space) for kind, space in self._spaces.items()}
        actions = {_kind(agent): env.action_space(agent) for agent in env.possible_agents}
        self.observation_spaces = {agent: flat[_kind(agent)] for agent in self.possible_agents}
        self.action_spaces = {agent: actions[_kind(agent)] for agent in self.possible_agents}
        self.agents: list[str] = []
        self._owed: dict[str, float] = {}  # of each live agent that has decided at least once
        super().__init__()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        observations, infos = self.env.reset(seed=seed, options=options)
        if not set(self.env.possible_agents) <= self.observation_spaces.keys():
            raise InputError(f"This episode has {len(self.env.possible_agents)} agents: raise most_vehicles.")
        self._owed = {}
        while not (deciding := self._deciding(infos)):
            if not self.env.agents:
                raise InputError("No agent had a decision in this episode, so there is nothing to learn.")
            observations, *_, infos = self.env.step({})
        return self._flat(observations, deciding), {agent: infos[agent] for agent in deciding}

    def step(self, action_dict: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        seen: ByAgent = {}
        earned: ByAgent = {}
        terminated: ByAgent = {}
        truncated: ByAgent = {}
        told: ByAgent = {}
        deciding: list[str] = []
        while self.env.agents and not deciding:
            observations, rewards, arrived, cut_off, infos = self.env.step(action_dict)
            action_dict = {}
            for agent in self._owed:
                self._owed[agent] += rewards[agent]
            finished = [agent for agent in self._owed if arrived[agent] or cut_off[agent]]
            deciding = self._deciding(infos)
            seen |= self._flat(observations, finished + deciding)
            for agent in finished + deciding:
                earned[agent], self._owed[agent], told[agent] = self._owed[agent], 0.0, infos[agent]
                terminated[agent], truncated[agent] = arrived[agent], cut_off[agent]
            for agent in finished:
                del self._owed[agent]
        self.agents = list(self._owed | seen)
        # RLlib passes a terminated "__all__" on to every agent, which would stop it from bootstrapping.
        return seen, earned, terminated | {"__all__": False}, truncated | {"__all__": not deciding}, told

    def render(self) -> Any:
        return self.env.render()

    def close(self) -> None:
        self.env.close()

    def _deciding(self, infos: ByAgent) -> list[str]:
        deciding = [agent for agent in self.env.agents if infos[agent]["deciding"]]
        self._owed = dict.fromkeys(deciding, 0.0) | self._owed
        self.agents = list(self._owed)
        return deciding

    def _flat(self, observations: ByAgent, agents: list[str]) -> ByAgent:
        return {a: np.asarray(flatten(self._spaces[_kind(a)], observations[a]), np.float32) for a in agents}


def _kind(agent: str) -> str:
    return agent.partition("_")[0]


def _flat_floats(space: Any) -> Box:
    flat: Any = flatten_space(space)
    return Box(flat.low.astype(np.float32), flat.high.astype(np.float32))

"""Uniform choice among the legal actions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

_STEPS_DRAWN_AHEAD = 128


def policy_generators(seeds: Sequence[int]) -> list[np.random.Generator]:
    """Their spawn key keeps a policy's draws apart from any that the environment makes from the same seed."""
    return [np.random.default_rng(np.random.SeedSequence(seed, spawn_key=[2**31])) for seed in seeds]


def pick_legal(masks: NDArray[Any], draws: NDArray[np.float64]) -> NDArray[np.intp]:
    """For each mask, the legal action that a draw from 0 to 1 falls on."""
    legal_so_far = masks.cumsum(axis=-1)
    return (legal_so_far > draws[..., None] * legal_so_far[..., -1:]).argmax(axis=-1)


class RandomPolicy:
    """Each world draws from its own seed, so an episode is the same through every interface."""

    def __init__(self, env: Any) -> None:
        self._env = env
        self._worlds = env.num_envs if isinstance(env, VectorEnv) else 1
        self._by_agent = isinstance(env, ParallelEnv)
        if not self._by_agent:
            space: Any = env.single_action_space if isinstance(env, VectorEnv) else env.action_space
            counts = space.nvec.ravel() if isinstance(space, MultiDiscrete) else np.array([space.n])
            self._exists = np.arange(counts.max()) < counts[:, None]
            self._shape = env.action_space.shape
        self.start(np.random.default_rng().integers(2**63, size=self._worlds).tolist())

    def start(self, seeds: Sequence[int]) -> None:
        self._generators = policy_generators(seeds)
        self._ahead: list[NDArray[np.float64]] = []

    def __call__(self, observation: Any, info: Any) -> Any:
        if self._by_agent:
            return self._act_by_agent(info)
        if not self._ahead:
            shape = (_STEPS_DRAWN_AHEAD, len(self._exists))
            self._ahead = list(np.stack([generator.random(shape) for generator in self._generators], 1)[::-1])
        return pick_legal(self._legal(info["action_mask"]), self._ahead.pop()).reshape(self._shape)[()]

    def _legal(self, mask: NDArray[Any]) -> NDArray[Any]:
        """Masks as [world, choice, option], whether they come padded or end to end."""
        shape = (self._worlds, *self._exists.shape)
        if mask.size == self._worlds * self._exists.size:
            return mask.reshape(shape)
        padded = np.zeros(shape, np.int8)
        padded[:, self._exists] = mask.reshape(self._worlds, -1)
        return padded

    def _act_by_agent(self, infos: dict[str, Any]) -> dict[str, int]:
        agents, actions = self._env.agents, {}
        for agent, draw in zip(agents, self._generators[0].random(len(agents)).tolist(), strict=True):
            legal = infos[agent]["action_mask"].nonzero()[0]
            actions[agent] = legal.item(int(draw * len(legal)))
        return actions

"""Episodes in, metrics out, through any interface."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import concatenate, create_empty_array, iterate
from pettingzoo import ParallelEnv

from trafficenvs.agents.policies import Policy, make_policy
from trafficenvs.checks import whole_number
from trafficenvs.envs.batches import reset_worlds, row
from trafficenvs.envs.seeds import checked_seed
from trafficenvs.errors import InputError

Metrics = dict[str, float]


def evaluate(
    env: Any,
    policy: Policy | str,
    episodes: int = 1,
    seed: int = 0,
    *,
    options: dict[str, Any] | None = None,
    on_episode: Callable[[Metrics], object] | None = None,
) -> list[Metrics]:
    """Run whole episodes, and return one dict of metrics for each, with its `return` and `steps`.

    Episode k starts from `reset(seed=seed + k)`, so it is the same through every interface and batch size.

    Args:
        env: A Gymnasium, vector or PettingZoo parallel environment of this library, wrapped or not, or
            what `make_batch` returns.
        policy: A name, or a callable from (observation, info) to what `env.step` takes.
        episodes: How many to run. A vector environment runs `num_envs` at a time.
        seed: The seed of the first episode.
        options: Passed to `reset`, along with any that the policy asks for.
        on_episode: Called with each episode's metrics as it finishes.
    """
    episodes, seed = whole_number("episodes", episodes, 1), checked_seed(seed)
    play = _player_for(env)
    if isinstance(env, VectorEnv) and env.num_envs != env.unwrapped.num_envs:
        raise InputError("Episodes belong to whole worlds: evaluate the environment without PerSignal.")
    act = _named_policy(policy, env) if isinstance(policy, str) else policy
    if not callable(act):
        raise InputError(f"A policy is a name or a callable(observation, info), not a {type(act).__name__}.")
    if hasattr(act, "check"):
        act.check(env)
    if not isinstance(options, Mapping | None):
        raise InputError(f"options must be a dict, not {options!r}.")
    options = {**getattr(act, "reset_options", {}), **(options or {})}
    if options.get("stagger", getattr(getattr(env.unwrapped, "options", None), "stagger", False)) is True:
        options["stagger"] = False  # it would start most worlds in the middle of their episodes
    batch = env.num_envs if isinstance(env, VectorEnv) else env.num_worlds if play is _play_rows else 1
    results: dict[int, Metrics] = {}
    for first in range(seed, seed + episodes, batch):
        observation, info = env.reset(seed=first, options=dict(options) or None)
        if hasattr(act, "start"):
            act.start(range(first, first + batch))
        for world, metrics in play(env, act, observation, info, min(batch, seed + episodes - first)):
            metrics |= act.extra_metrics(world) if hasattr(act, "extra_metrics") else {}
            results[first + world] = metrics
            if on_episode:
                on_episode(metrics)
    return [results[episode] for episode in sorted(results)]


Played = Iterator[tuple[int, Metrics]]


def _player_for(env: Any) -> Callable[..., Played]:
    for kind, play in ((gymnasium.Env, _play_single), (VectorEnv, _play_batch), (ParallelEnv, _play_team)):
        if isinstance(env, kind):
            return play
    if hasattr(env, "num_worlds"):  # by name, since its class would load Numba
        return _play_rows
    raise InputError(
        f"evaluate takes a Gymnasium, vector or PettingZoo parallel environment, not a {type(env).__name__}."
    )


def _play_single(env: Any, act: Policy, observation: Any, info: Any, wanted: int) -> Played:
    total, steps, terminated, truncated = 0.0, 0, False, False
    while not (terminated or truncated):
        observation, reward, terminated, truncated, info = env.step(act(observation, info))
        total, steps = total + reward, steps + 1
    yield 0, _with_totals(env.unwrapped.metrics(), total, steps)


def _play_team(env: Any, act: Policy, observation: Any, info: Any, wanted: int) -> Played:
    total, steps = 0.0, 0
    while env.agents:
        observation, rewards, _, _, info = env.step(act(observation, info))
        total, steps = total + sum(rewards.values()), steps + 1
    yield 0, _with_totals(env.unwrapped.metrics(), total, steps)


def _play_batch(env: Any, act: Policy, observation: Any, info: Any, wanted: int) -> Played:
    """Only each world's first episode counts: later ones would favour the short episodes."""
    mode = env.unwrapped.autoreset_mode
    pending = np.arange(env.num_envs) < wanted
    totals, steps = np.zeros(env.num_envs), 0
    while wanted:
        observation, rewards, terminated, truncated, info = env.step(act(observation, info))
        totals += rewards
        steps += 1
        ended = terminated | truncated
        if not np.count_nonzero(ended):
            continue
        worlds = np.flatnonzero(ended & pending).tolist()
        for world, metrics in zip(worlds, _finished_metrics(env.unwrapped, worlds), strict=True):
            yield world, _with_totals(metrics, totals[world], steps)
        pending[worlds] = False
        wanted -= len(worlds)
        if wanted and mode is AutoresetMode.DISABLED:
            observation, info = reset_worlds(env, ended, info)


def _play_rows(env: Any, act: Policy, observation: Any, info: Any, wanted: int) -> Played:
    """The same for a batch of decisions, whose worlds take unlike numbers of steps."""
    pending = np.arange(env.num_worlds) < wanted
    totals, steps = np.zeros(env.num_worlds), 0
    while True:
        for world in np.flatnonzero(env.ended & pending).tolist():
            yield world, _with_totals(env.final_metrics(world), totals[world], steps)
        if not (pending := pending & ~env.ended).any():
            return
        observation, rewards, _, _, info = env.step(act(observation, info))
        steps += 1
        sides = (
            zip(info.values(), rewards.values(), strict=True)
            if isinstance(rewards, dict)
            else [(info, rewards)]
        )
        for rows, amounts in sides:
            totals += np.bincount(rows["world"], amounts, env.num_worlds)


def _finished_metrics(env: Any, worlds: list[int]) -> list[Metrics]:
    if not isinstance(env, SyncVectorEnv | AsyncVectorEnv):
        return [env.final_metrics(world) for world in worlds]
    # A wrapper such as TimeLimit may have ended the episode, unknown to the environment inside it.
    every = env.call("final_metrics" if env.autoreset_mode is AutoresetMode.SAME_STEP else "metrics")
    if any(every[world] is None for world in worlds):
        raise InputError("A wrapper cut the episode short and same-step autoreset lost it; use next-step.")
    return [every[world] for world in worlds]


def _with_totals(metrics: Metrics, total: float, steps: int) -> Metrics:
    return {**metrics, "return": float(total), "steps": steps}


def _named_policy(name: str, env: Any) -> Policy:
    inner = env.unwrapped
    if name == "random" or not isinstance(inner, SyncVectorEnv | AsyncVectorEnv):
        return make_policy(name, env)
    if isinstance(inner, AsyncVectorEnv):
        raise InputError(
            f"The policy {name!r} reads its environment, which AsyncVectorEnv keeps in other processes. "
            "Use gymnasium.make_vec without a vectorization_mode."
        )
    return _PolicyPerWorld(name, inner)


class _PolicyPerWorld:
    """A named policy for each environment inside a SyncVectorEnv."""

    def __init__(self, name: str, envs: SyncVectorEnv) -> None:
        self._envs = envs
        self._policies = [make_policy(name, env) for env in envs.envs]
        self.reset_options = getattr(self._policies[0], "reset_options", {})

    def start(self, seeds: range) -> None:
        for policy, seed in zip(self._policies, seeds, strict=True):
            if hasattr(policy, "start"):
                policy.start([seed])

    def __call__(self, observation: Any, info: dict[str, Any]) -> Any:
        envs = self._envs
        actions = [
            self._policies[world](seen, row(info, world))
            for world, seen in enumerate(iterate(envs.observation_space, observation))
        ]
        batch: Any = create_empty_array(envs.single_action_space, envs.num_envs)
        return concatenate(envs.single_action_space, actions, batch)

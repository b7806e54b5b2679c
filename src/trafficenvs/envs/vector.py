"""The vector shell: every world of a task in one call."""

import functools
import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Protocol, TypeVar, overload

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.checks import whole_number
from trafficenvs.envs.batches import copied, row, stacked, vector_info, write_actions
from trafficenvs.envs.seeds import checked_seed, episode_seed, is_one_seed
from trafficenvs.envs.shell import AnyTask, Metrics, ResetNeededError, Shell, ShellArguments
from trafficenvs.errors import InputError, choose
from trafficenvs.task import Outcome

MOST_WORLDS = 2**20
_AUTORESET_MODES = {mode.value: mode for mode in AutoresetMode}
_BYTES_A_FEATURE = 18  # the batched space's bounds, the task's own array, and the copy that a step returns
T = TypeVar("T")
Step = tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


@dataclass(frozen=True)
class VectorArguments(ShellArguments):
    """What a vector environment takes beside its task's options."""

    num_envs: int = 1
    _: KW_ONLY
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP


class EachWorld(Protocol[T]):
    """A method that returns a list with an item for each world, or only that of `world=i`."""

    @overload
    def __call__(self, world: None = None) -> list[T]: ...

    @overload
    def __call__(self, world: int) -> T: ...


def each_world(read: Callable[[Any, int], T]) -> EachWorld[T]:
    """Make such a method from one that describes a single world."""

    def method(self: "TaskVectorEnv[Any]", world: int | None = None) -> list[T] | T:
        if world is None:
            return [read(self, index) for index in range(self.num_envs)]
        return read(self, whole_number("world", world, 0, self.num_envs - 1))

    method.__name__, method.__qualname__, method.__doc__ = read.__name__, read.__qualname__, read.__doc__
    return method  # type: ignore[return-value]


class TaskVectorEnv(Shell[AnyTask], VectorEnv[Any, Any, Any]):
    """`num_envs` worlds of a task. After `reset(seed=s)`, world i is a single environment with seed s + i.

    Methods that describe one world, such as `metrics`, return a list with an item for each world, or only
    that of `world=i`.
    """

    _episode_state = (*Shell._episode_state, "_ended", "_any_ended", "episode_seeds")
    autoreset_mode: AutoresetMode
    _ended: NDArray[np.bool_]  # the worlds that wait for a reset
    _any_ended: bool
    _actions: NDArray[Any]
    _all_active: NDArray[np.bool_]

    def __init__(
        self,
        task: str | Callable[..., AnyTask],
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        metrics_in_info: bool = True,
        **arguments: Any,
    ) -> None:
        self.num_envs = num_envs = whole_number("num_envs", num_envs, 1, MOST_WORLDS)
        mode = choose("autoreset mode", getattr(autoreset_mode, "value", autoreset_mode), _AUTORESET_MODES)
        super().__init__(task, num_envs, render_mode, metrics_in_info, arguments)
        self.autoreset_mode = mode
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.single_observation_space = self.task.observation_space
        self.single_action_space = space = self.task.action_space
        features = math.prod(self.single_observation_space.shape or ())
        memory.require(num_envs * features * _BYTES_A_FEATURE, f"the observations of {num_envs:,} worlds")
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(space, num_envs)
        self.episode_seeds: list[int | None] = [None] * num_envs
        self._final_metrics = [None] * num_envs
        self._ended, self._any_ended = np.zeros(num_envs, np.bool_), False
        self._actions = np.zeros((num_envs, *(space.shape or ())), space.dtype)
        self._all_active = np.ones(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start an episode in every world, or in those of `options["reset_mask"]`."""
        reset_mask = self._all_active
        if isinstance(options, Mapping):
            options = dict(options)
            reset_mask = options.pop("reset_mask", reset_mask)
        worlds, options = self._worlds_of(reset_mask), self._checked_reset_options(options)
        seeds = self._next_seeds(worlds, self._requested_seeds(seed, worlds))
        if len(worlds) == self.num_envs:
            self._started = False
            self._recover()
        outcome = self._guard(self._restart, worlds, seeds, options)
        self._started, self.closed = True, False
        if self._live:
            self.render()
        return copied(outcome.observation), vector_info(outcome.info, self._all_active.copy())

    def step(self, actions: Any) -> Step:
        """Advance every world to its next decision, resetting those that end as `autoreset_mode` says."""
        return self._ask(self._step, actions)

    @each_world
    def metrics(self, world: int) -> Metrics:
        """Each world's episode so far."""
        return self._ask(self.task.metrics, world)

    @each_world
    def final_metrics(self, world: int) -> Metrics | None:
        """The metrics of each world's last finished episode, whatever autoreset has done since."""
        return self._final_metrics[world] and dict(self._final_metrics[world])

    def observe(self, name: str) -> Any:
        """Any named observation of every world, whichever one the environment returns."""
        return copied(self._ask(self.task.observe, name))

    def action_masks(self) -> NDArray[np.int8]:
        """In every world, 1 for each legal action and 0 for the others."""
        return self._ask(self.task.action_masks).copy()

    def close(self, **kwargs: Any) -> None:
        """Release processes, files and the window."""
        if "task" in vars(self):  # older Gymnasium also closes environments whose constructor failed
            super().close()
        self.closed = True

    @functools.cached_property
    def _identity(self) -> dict[str, Hashable]:
        return super()._identity | {"autoreset_mode": self.autoreset_mode.value}

    def _pictures(self) -> tuple[NDArray[np.uint8], ...]:
        return tuple(self._ask(self.task.render, world) for world in range(self.num_envs))

    def _step(self, actions: Any) -> Step:
        write_actions(self._actions, actions, self.single_action_space)
        outcome = (
            self._step_or_restart() if self._any_ended else self.task.step(self._actions, self._all_active)
        )
        observation, reward, terminated, truncated, info = outcome
        reward, terminated, truncated = reward.copy(), terminated.copy(), truncated.copy()
        ended = terminated | truncated
        final: dict[str, Any] = {}
        if np.count_nonzero(ended):
            worlds = np.flatnonzero(ended)
            metrics = {world: self.task.metrics(world) for world in worlds.tolist()}
            for world, figures in metrics.items():
                self._final_metrics[world] = figures
            last = {"metrics": stacked(metrics, self.num_envs)} if self._metrics_in_info else {}
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                final = vector_info(self._final_entries(outcome._replace(info=info | last), worlds), ended)
                observation, _, _, _, info = self._restart(worlds, self._next_seeds(worlds), {})
            else:
                final, self._ended, self._any_ended = vector_info(last, ended), ended.copy(), True
        if self._live:
            self.render()
        info = vector_info(info, self._all_active.copy()) | final
        return copied(observation), reward, terminated, truncated, info

    def _final_entries(self, outcome: Outcome, worlds: NDArray[np.intp]) -> dict[str, Any]:
        """What a same-step reset of `worlds` would otherwise take away."""
        observation, final = copied(outcome.observation), np.full(self.num_envs, None, object)
        for world in worlds.tolist():
            final[world] = row(observation, world)
        return {"final_obs": final, "final_info": outcome.info}

    def _step_or_restart(self) -> Outcome:
        waiting = np.flatnonzero(self._ended)
        if self.autoreset_mode is AutoresetMode.DISABLED:
            raise ResetNeededError(
                f"World {waiting[0]} has ended and autoreset is disabled: "
                'call reset(options={"reset_mask": terminated | truncated}).'
            )
        active = ~self._ended
        reward, terminated, truncated = np.zeros(self.num_envs), active, active
        if active.any():
            self._actions[waiting] = 0
            stepped = self.task.step(self._actions, active)
            np.copyto(reward, stepped.reward, where=active)
            terminated, truncated = stepped.terminated & active, stepped.truncated & active
        outcome = self._restart(waiting, self._next_seeds(waiting), {})
        return outcome._replace(reward=reward, terminated=terminated, truncated=truncated)

    def _restart(self, worlds: NDArray[np.intp], seeds: list[int], options: Mapping[str, Any]) -> Outcome:
        # Until it has a new episode, a world must not be stepped: its reset may fail half way.
        self._ended[worlds] = self._any_ended = True
        for world, seed in zip(worlds.tolist(), seeds, strict=True):
            self.episode_seeds[world] = seed
        outcome = self.task.reset(worlds, seeds, options)
        self._ended[worlds] = False
        self._any_ended = bool(self._ended.any())
        return outcome

    def _requested_seeds(self, seed: Any, worlds: NDArray[np.intp]) -> list[Any] | None:
        if seed is None:
            return None
        if is_one_seed(seed, self.num_envs):
            first = checked_seed(seed)
            super().reset(seed=first)
            return [first + world for world in worlds.tolist()]
        return [seed[world] for world in worlds.tolist()]

    def _next_seeds(self, worlds: NDArray[np.intp], requested: list[Any] | None = None) -> list[int]:
        previous = [self.episode_seeds[world] for world in worlds.tolist()]
        return list(map(episode_seed, requested or [None] * len(previous), previous))

    def _worlds_of(self, reset_mask: object) -> NDArray[np.intp]:
        mask = np.asarray(reset_mask)
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,) or not mask.any():
            raise InputError(f"reset_mask must be {self.num_envs} booleans, at least one of them true.")
        if not mask.all():
            self._require_reset()
        return np.flatnonzero(mask)

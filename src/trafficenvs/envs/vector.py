"""The vector shell: every world of a task in one call."""

from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from trafficenvs.envs.batches import copied, row, vector_info, write_actions
from trafficenvs.envs.seeds import checked_seed, episode_seed
from trafficenvs.envs.shell import ResetNeededError, Shell
from trafficenvs.errors import InputError, choose
from trafficenvs.task import Outcome, Task

MOST_WORLDS = 2**20
_AUTORESET_MODES = {mode.value: mode for mode in AutoresetMode}


class TaskVectorEnv(Shell, VectorEnv[Any, Any, Any]):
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
        task: str | Callable[..., Task],
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        if not isinstance(num_envs, Integral) or not 1 <= num_envs <= MOST_WORLDS:
            raise InputError(f"num_envs must be a whole number from 1 to {MOST_WORLDS:,}, not {num_envs!r}.")
        mode = choose("autoreset mode", getattr(autoreset_mode, "value", autoreset_mode), _AUTORESET_MODES)
        self.num_envs = num_envs = int(num_envs)
        super().__init__(task, num_envs, render_mode, arguments)
        self.autoreset_mode = mode
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.single_observation_space = self.task.observation_space
        self.single_action_space = space = self.task.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(space, num_envs)
        self.episode_seeds: list[int | None] = [None] * num_envs
        self._final_metrics = [None] * num_envs
        self._ended, self._any_ended = np.zeros(num_envs, np.bool_), False
        self._actions = np.zeros((num_envs, *space.shape), space.dtype)
        self._all_active = np.ones(num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start an episode in every world, or in those of `options["reset_mask"]`."""
        options = dict(options or {})
        worlds = self._worlds_of(options.pop("reset_mask", self._all_active))
        seeds: list[Any]
        if seed is None:
            seeds = [None] * len(worlds)
        elif not isinstance(seed, Sequence | np.ndarray):
            first = checked_seed(seed)
            super().reset(seed=first)
            seeds = [first + world for world in worlds.tolist()]
        elif len(given := list(seed)) == self.num_envs:
            seeds = [given[world] for world in worlds]
        else:
            raise InputError(
                f"Expected one seed, or one for each of {self.num_envs} worlds; got {len(given)}."
            )
        outcome = self._restart(worlds, seeds, options)
        self._started, self.closed = True, False
        if self._live:
            self.render()
        return copied(outcome.observation), vector_info(outcome.info, self._all_active.copy())

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Advance every world to its next decision, resetting those that end as `autoreset_mode` says."""
        if not self._started:
            raise self._no_episode()
        write_actions(self._actions, actions, self.single_action_space)
        outcome = (
            self._step_or_restart() if self._any_ended else self.task.step(self._actions, self._all_active)
        )
        observation, reward, terminated, truncated, info = outcome
        reward, terminated, truncated = reward.copy(), terminated.copy(), truncated.copy()
        ended = terminated | truncated
        final = {}
        if np.count_nonzero(ended):
            worlds = np.flatnonzero(ended)
            for world in worlds.tolist():
                self._final_metrics[world] = self.task.metrics(world)
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                final = self._final_info(outcome, ended)
                observation, _, _, _, info = self._restart(worlds, [None] * len(worlds), {})
            else:
                self._ended, self._any_ended = ended, True
        if self._live:
            self.render()
        return (
            copied(observation),
            reward,
            terminated,
            truncated,
            vector_info(info, self._all_active.copy()) | final,
        )

    def metrics(self, world: int | None = None) -> Any:
        """Each world's episode so far."""
        return self._call_for_world("metrics", world=world)

    def final_metrics(self, world: int | None = None) -> Any:
        """The metrics of each world's last finished episode, whatever autoreset has done since."""
        return self._each_world(lambda i: self._final_metrics[i] and dict(self._final_metrics[i]), world)

    def render(self) -> Any:
        """A picture of each world under "rgb_array". Under "human", a window shows world 0."""
        frames = super().render()
        return frames and tuple(frames)

    def close(self, **kwargs: Any) -> None:
        """Release processes, files and the window."""
        if "task" in vars(self):  # older Gymnasium also closes environments whose constructor failed
            super().close()
        self.closed = True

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
        outcome = self._restart(waiting, [None] * len(waiting), {})
        return outcome._replace(reward=reward, terminated=terminated, truncated=truncated)

    def _restart(self, worlds: NDArray[np.intp], requested: list[Any], options: Mapping[str, Any]) -> Outcome:
        indices = worlds.tolist()
        seeds = [
            episode_seed(seed, self.episode_seeds[i]) for i, seed in zip(indices, requested, strict=True)
        ]
        outcome: Outcome = self.task.reset(worlds, seeds, options)
        for world, seed in zip(indices, seeds, strict=True):
            self.episode_seeds[world] = seed
        self._ended[worlds] = False
        self._any_ended = bool(self._ended.any())
        return outcome

    def _final_info(self, outcome: Outcome, ended: NDArray[np.bool_]) -> dict[str, Any]:
        observation = copied(outcome.observation)
        final = np.full(self.num_envs, None, object)
        for world in np.flatnonzero(ended).tolist():
            final[world] = row(observation, world)
        return {"final_obs": final, "_final_obs": ended, **vector_info({"final_info": outcome.info}, ended)}

    def _worlds_of(self, reset_mask: Any) -> NDArray[np.intp]:
        mask = np.asarray(reset_mask)
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,) or not mask.any():
            raise InputError(f"reset_mask must be {self.num_envs} booleans, at least one of them true.")
        if not mask.all():
            self._require_reset()
        return np.flatnonzero(mask)

    def _each_world(self, read: Callable[[int], Any], world: int | None) -> Any:
        if world is None:
            return [read(i) for i in range(self.num_envs)]
        if not isinstance(world, Integral) or not 0 <= world < self.num_envs:
            raise InputError(f"world must be from 0 to {self.num_envs - 1}, not {world!r}.")
        return read(int(world))

    def _call_for_world(self, name: str, /, world: int | None = None, *args: Any, **kwargs: Any) -> Any:
        self._require_reset()
        return self._each_world(lambda i: getattr(self.task, name)(i, *args, **kwargs), world)

    def _call_for_batch(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        self._require_reset()
        return copied(getattr(self.task, name)(*args, **kwargs))

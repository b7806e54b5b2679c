"""Stable-Baselines3: a whole batch as one `VecEnv`, and a trained model as a policy."""

import inspect
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete
from gymnasium.vector import AutoresetMode, VectorEnv

from trafficenvs.checks import flag
from trafficenvs.envs.batches import reset_worlds, row
from trafficenvs.errors import InputError, choose

try:
    from stable_baselines3.common.monitor import Monitor
    from stable_baselines3.common.vec_env import VecEnv
except ModuleNotFoundError as error:
    error.add_note("Install trafficenvs with its [sb3] extra.")
    raise


class SB3VecEnv(VecEnv):
    """What `gymnasium.make_vec` returns, in any autoreset mode, for Stable-Baselines3 and sb3-contrib.

    It also does the work of `Monitor`, and adds `info["metrics"]` at the end of an episode. Building a dict
    for each world is slow, so other entries of the batch's info are passed on only if `info_keys` names them.
    """

    def __init__(self, envs: VectorEnv[Any, Any, Any], info_keys: Sequence[str] = ()) -> None:
        if not isinstance(envs, VectorEnv):
            raise InputError(f"SB3VecEnv takes what gymnasium.make_vec returns, not a {type(envs).__name__}.")
        self.envs: Any = envs
        self._info_keys = tuple(info_keys)
        self._info: dict[str, Any] = {}
        self._returns, self._lengths = np.zeros(envs.num_envs), np.zeros(envs.num_envs, np.int64)
        self._began = time.monotonic()
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Any:
        if any(options != self._options[0] for options in self._options):
            raise InputError("The worlds of one batch share their reset options.")
        observation, self._info = self.envs.reset(seed=self._seeds[0], options=self._options[0] or None)
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = self._lengths[:] = 0
        self.reset_infos = self._infos(self._info)
        return observation

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, np.ndarray, np.ndarray, list[dict[str, Any]]]:
        observation, rewards, terminated, truncated, info = self.envs.step(self._actions)
        self._returns += rewards
        self._lengths += 1
        ended, infos = terminated | truncated, self._infos(info)
        if np.count_nonzero(ended):
            already_reset = self.envs.unwrapped.autoreset_mode is AutoresetMode.SAME_STEP
            final_info = info["final_info"] if already_reset else info
            seconds = time.monotonic() - self._began
            returns, lengths = self._returns.tolist(), self._lengths.tolist()
            worlds = np.flatnonzero(ended).tolist()
            metrics = self.env_method("final_metrics", indices=worlds)
            for i, final_metrics in zip(worlds, metrics, strict=True):
                infos[i] = {key: row(final_info[key], i) for key in self._info_keys} | {
                    "terminal_observation": info["final_obs"][i] if already_reset else row(observation, i),
                    "TimeLimit.truncated": not terminated[i],
                    "episode": {"r": returns[i], "l": lengths[i], "t": seconds},
                    "metrics": final_metrics,
                }
            self._returns[ended] = self._lengths[ended] = 0
            if not already_reset:
                observation, info = reset_worlds(self.envs, ended, info)
            fresh = self._infos(info)
            for i in worlds:
                self.reset_infos[i] = fresh[i]
        self._info = info
        return observation, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[np.ndarray]:
        frames = self.envs.render()
        return [frames[world] for world in self._rows_of(len(frames), None)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        holder = self._holder_of(attr_name)
        if hasattr(holder, "get_attr"):  # Gymnasium's own vector environments
            values = holder.get_attr(attr_name)
        else:
            values = [getattr(holder, attr_name)] * self.num_envs
        return [values[world] for world in self._rows_of(len(values), indices)]

    def has_attr(self, attr_name: str) -> bool:
        return attr_name == "action_masks" or super().has_attr(attr_name)

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise InputError(f"Cannot set {attr_name!r}: a batch's settings are arguments of gymnasium.make_vec.")

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """Call a method of the batch once, and hand each world its part of the result."""
        holder = self._holder_of(method_name)
        if method_name == "action_masks":
            masks = self._info["action_mask"].reshape(self.num_envs, -1).astype(np.bool_)
            return masks if indices is None else masks[list(self._get_indices(indices))]
        worlds, call = self._rows_of(holder.num_envs, indices), getattr(holder, "call", None)
        method = partial(call, method_name) if call else getattr(holder, method_name)
        if "world" in inspect.signature(method).parameters and not args and not kwargs:
            return [method(world) for world in worlds]
        result = method(*args, **kwargs)
        return [None if result is None else row(result, world) for world in worlds]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _rows_of(self, rows: int, indices: Any) -> list[int]:
        """Each environment's row among `rows`. Inside PerSignal, the signals of a world share one."""
        return [range(self.num_envs)[index] * rows // self.num_envs for index in self._get_indices(indices)]

    def _holder_of(self, name: str) -> Any:
        """The outermost layer with this attribute; Gymnasium's vector wrappers pass none on."""
        layer = self.envs
        while not hasattr(layer, name) and hasattr(layer, "env"):
            layer = layer.env
        return layer

    def _infos(self, info: dict[str, Any]) -> list[dict[str, Any]]:
        infos: list[dict[str, Any]] = [{"TimeLimit.truncated": False} for _ in range(self.num_envs)]
        for key in self._info_keys:
            column = choose("info key", key, info)
            for world, entries in enumerate(infos):
                entries[key] = row(column, world)
        return infos


class SB3Policy:
    """A trained model as a policy for `trafficenvs.evaluate`, through any interface.

    A model that was trained on one signal at a time acts for every signal of the network. Masks go to
    models that take them. `normalizer` is the `VecNormalize` that scaled its observations, if one did.
    Observations and actions that do not fit the model's spaces raise an `InputError`.
    """

    def __init__(self, model: Any, deterministic: bool = True, normalizer: Any = None) -> None:
        self._model, self._deterministic, self._normalizer = (
            model,
            flag("deterministic", deterministic),
            normalizer,
        )
        self._takes_masks = "action_masks" in inspect.signature(model.predict).parameters

    def check(self, env: Any) -> None:
        """Refuse numbered observations, such as junctions, that are numbered otherwise than in training."""
        ours = self._model.observation_space
        theirs = getattr(env, "single_observation_space", env.observation_space)
        space = theirs(env.possible_agents[0]) if callable(theirs) else theirs
        sizes, trained = (np.asarray(getattr(each, "nvec", getattr(each, "n", 0))) for each in (space, ours))
        if trained.any() and (
            sizes.shape[sizes.ndim - trained.ndim :] != trained.shape or (sizes != trained).any()
        ):
            raise InputError(f"The model was trained on observations in {ours}, not in {space}.")

    def __call__(self, observation: Any, info: dict[str, Any]) -> Any:
        if "action_mask" in info:
            return self._predict(observation, info["action_mask"])
        agents = list(info)  # PettingZoo has an info for each agent
        seen = [observation[agent] for agent in agents]
        batch = {key: [each[key] for each in seen] for key in seen[0]} if isinstance(seen[0], dict) else seen
        actions = self._predict(batch, np.array([info[agent]["action_mask"] for agent in agents]))
        return dict(zip(agents, actions.tolist(), strict=True))

    def _predict(self, observation: Any, masks: np.ndarray) -> Any:
        space = self._model.observation_space
        rows: Any
        if isinstance(space, Dict):
            if not isinstance(observation, dict) or observation.keys() != space.keys():
                raise InputError(f"The model was trained on observations with the keys {list(space)}.")
            split = {key: _as_rows(observation[key], part) for key, part in space.items()}
            leading, rows = next(iter(split.values()))[0], {key: pair[1] for key, pair in split.items()}
        else:
            leading, rows = _as_rows(observation, space)
        _check_actions(self._model.action_space, leading, masks)
        if self._normalizer is not None:
            rows = self._normalizer.normalize_obs(rows)
        extra = {"action_masks": masks.reshape(int(np.prod(leading)), -1)} if self._takes_masks else {}
        actions, _ = self._model.predict(rows, deterministic=self._deterministic, **extra)
        return actions.reshape(leading + self._model.action_space.shape)[()]


def _as_rows(observation: Any, space: Any) -> tuple[tuple[int, ...], np.ndarray]:
    """The axes in front of the space's (worlds, signals), and the observation with them merged into one."""
    array, shape = np.asarray(observation), space.shape
    leading = array.shape[: array.ndim - len(shape)]
    if leading + shape != array.shape or array.dtype == object:
        raise InputError(f"The model was trained on observations of shape {shape}, not {array.shape}.")
    if isinstance(space, Box) and ((array < space.low) | (array > space.high)).any():
        raise InputError(f"The model was trained on observations in {space}, and these lie outside it.")
    return leading, array.reshape(-1, *shape)


def _check_actions(space: Any, leading: tuple[int, ...], masks: np.ndarray) -> None:
    """The masks show the environment's actions, which must be those of the model."""
    if isinstance(space, Discrete):
        fits = masks.shape == (*leading, space.n)
    else:
        fits = isinstance(space, MultiDiscrete) and masks.size == np.prod(leading) * space.nvec.sum()
        fits = fits and masks.shape[len(leading) :] in (
            (space.nvec.sum(),),
            (space.nvec.size, space.nvec.max()),
        )
    if not fits:
        raise InputError(
            f"The model chooses from {space}, but the environment's masks have the shape {masks.shape}."
        )

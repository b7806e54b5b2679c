"""What the Gymnasium, vector and PettingZoo shells share."""

import copy
import functools
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Self

from gymnasium import Space
from gymnasium.error import ResetNeeded

from trafficenvs.envs.batches import first_world
from trafficenvs.errors import InputError, unknown_name
from trafficenvs.loading import keyword_defaults, load

RENDER_MODES = ["rgb_array", "human"]
_LEAVE_RESULTS_ALONE = ("threads", "gui")


class ResetNeededError(InputError, ResetNeeded):
    """The environment has no running episode."""


class Snapshot(NamedTuple):
    """A moment of an environment, for `restore`. Treat it as opaque."""

    made_with: dict[str, Any]
    task: Any
    shell: dict[str, Any]
    generator: Any


class Shell:
    """Owns a task, and gives it arguments, pictures, snapshots and pickling.

    The methods here show world 0; the vector shell overrides them to show every world.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 20}  # noqa: RUF012
    # The attributes that change during episodes. Snapshots hold shallow copies of them.
    _episode_state: ClassVar[tuple[str, ...]] = ("_started", "_final_metrics")
    _constructor_call: tuple[tuple[Any, ...], dict[str, Any]]
    _np_random: Any = None
    _np_random_seed: int | None = None

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        shell = super().__new__(cls)
        shell._constructor_call = (args, kwargs)
        return shell

    def __init__(
        self,
        task: str | Callable[..., Any],
        num_worlds: int,
        render_mode: str | None,
        arguments: dict[str, Any],
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown_name("render mode", render_mode, RENDER_MODES)
        build = load(task)
        defaults = keyword_defaults(build)
        defaults.pop("num_worlds", None)
        for name in arguments:
            if name not in defaults:
                raise unknown_name("argument", name, [*defaults, "render_mode"])
        self.render_mode = render_mode
        self._live = render_mode == "human"
        self._window: Any = None
        self._started = False
        self._final_metrics: Any = None
        self._made_with = {"task": build.__name__, "shell": type(self).__name__, "num_envs": num_worlds} | {
            name: value
            for name, value in (defaults | arguments).items()
            if isinstance(value, str | int | float) and name not in _LEAVE_RESULTS_ALONE
        }
        self.task = build(num_worlds, **arguments)

    @property
    def feature_names(self) -> Any:
        """What each element of an observation means."""
        return self.task.feature_names

    def metrics(self) -> Any:
        """The episode so far, as a dict of numbers."""
        return self._call_for_world("metrics")

    def final_metrics(self) -> Any:
        """The metrics of the last episode that ran to its end, even after a reset; None before that."""
        return copy.deepcopy(self._final_metrics)

    def observe(self, name: str) -> Any:
        """Any named observation, whichever one the environment returns."""
        return self._call_for_batch("observe", name)

    def action_masks(self) -> Any:
        """1 for each legal action and 0 for the others."""
        return self._call_for_batch("action_masks")

    def snapshot(self) -> Snapshot:
        """This moment, as a picklable value for `restore`."""
        return Snapshot(
            self._made_with,
            self.task.snapshot() if self._started else None,
            {name: copy.copy(getattr(self, name)) for name in self._episode_state},
            self._np_random and (self._np_random_seed, self._np_random.bit_generator.state),
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of this environment, or of one made with the same arguments, exactly."""
        if not isinstance(snapshot, Snapshot):
            raise InputError(f"restore takes what snapshot() returned, not a {type(snapshot).__name__}.")
        if snapshot.made_with is not self._made_with:
            for name, theirs in snapshot.made_with.items():
                if (ours := self._made_with.get(name, theirs)) != theirs:
                    raise InputError(f"The snapshot was taken with {name}={theirs!r}, not {ours!r}.")
        if snapshot.shell["_started"]:
            self.task.restore(snapshot.task)
        for name, value in snapshot.shell.items():
            setattr(self, name, copy.copy(value))
        if snapshot.generator:
            # Only Gymnasium's shells have a generator, which this property of theirs makes if need be.
            generator = self.np_random
            self._np_random_seed, generator.bit_generator.state = snapshot.generator

    def render(self) -> Any:
        """An RGB picture under "rgb_array". Under "human", every reset and step updates a window."""
        if self.render_mode == "rgb_array":
            return self._call_for_world("render")
        if self._live:
            self._require_reset()
            if self._window is None:
                from trafficenvs.envs.window import Window

                self._window = Window("trafficenvs", self.metadata["render_fps"])
            self._window.show(functools.partial(self.task.render, 0))
        return None

    def close(self) -> None:
        """Release processes, files and the window."""
        if self._window is not None:
            self._window.close()
            self._window = None
        self.task.close()

    def __getattr__(self, name: str) -> Any:
        """The extras that the task declares."""
        task = self.__dict__.get("task")
        if name in getattr(task, "world_methods", ()):
            return functools.partial(self._call_for_world, name)
        if name in getattr(task, "batch_methods", ()):
            return functools.partial(self._call_for_batch, name)
        if name in getattr(task, "shared_attributes", ()):
            return getattr(task, name)
        return object.__getattribute__(self, name)

    def __dir__(self) -> list[str]:
        groups = ("world_methods", "batch_methods", "shared_attributes")
        return [*super().__dir__(), *(name for group in groups for name in getattr(self.task, group, ()))]

    def __reduce__(self) -> tuple[Any, ...]:
        """Tasks hold processes and compiled state, so a copy is a new environment taken to this moment."""
        args, kwargs = self._constructor_call
        kept = {k: v for k, v in vars(self).items() if k == "spec" or isinstance(v, Space)}
        return functools.partial(type(self), **kwargs), args, (self.snapshot(), kept)

    def __setstate__(self, state: tuple[Snapshot, dict[str, Any]]) -> None:
        snapshot, kept = state
        vars(self).update(kept)
        self.restore(snapshot)

    def _require_reset(self) -> None:
        if not self._started:
            raise ResetNeededError("Call reset() first: no episode has started.")

    def _no_episode(self) -> ResetNeededError:
        self._require_reset()
        return ResetNeededError("The episode has ended: call reset() before the next step.")

    def _call_for_world(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        self._require_reset()
        return getattr(self.task, name)(0, *args, **kwargs)

    def _call_for_batch(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        self._require_reset()
        return first_world(getattr(self.task, name)(*args, **kwargs))

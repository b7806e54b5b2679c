"""What the Gymnasium, vector and PettingZoo shells share."""

import copy
import functools
import gc
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from trafficenvs.checks import flag
from trafficenvs.envs.batches import first_world
from trafficenvs.errors import InputError, TrafficEnvsError, unknown_name
from trafficenvs.loading import load
from trafficenvs.options import Options, refuse_unknown
from trafficenvs.task import Task
from trafficenvs.version import __version__

RENDER_MODES = ["rgb_array", "human"]
Metrics = dict[str, float]
AnyTask = TypeVar("AnyTask", bound=Task)
T = TypeVar("T")


class ResetNeededError(InputError, ResetNeeded):
    """The environment has no running episode."""


@dataclass(frozen=True, kw_only=True)
class ShellArguments(Options):
    """What every constructor takes beside its task's options."""

    render_mode: str | None = None
    metrics_in_info: bool = True  # the last step's; Minari and TorchRL want the same keys in every step


class Snapshot(NamedTuple):
    """A moment of an environment, for `restore`. Treat it as opaque."""

    identity: dict[str, Hashable]
    task: Any
    shell: dict[str, Any]
    generator: Any


class Shell(Generic[AnyTask]):
    """Owns a task, and gives it pictures, snapshots and pickling.

    An exception that is not the library's own, such as Ctrl-C, can leave the task's arrays in any state. The
    shell then calls that task no more, and `reset` or `restore` makes a new one.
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
        task: str | Callable[..., AnyTask],
        num_worlds: int,
        render_mode: str | None,
        metrics_in_info: bool,
        arguments: dict[str, Any],
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown_name("render mode", render_mode, RENDER_MODES)
        self.render_mode = render_mode
        self._metrics_in_info = flag("metrics_in_info", metrics_in_info)
        self._live = render_mode == "human"
        self._window: Any = None
        self._started = self._interrupted = False
        self._final_metrics: Any = None
        build = load(task)
        self.task: AnyTask = build(num_worlds, **arguments)
        # Later tasks and copies get the files as they were loaded, whatever has happened to them since.
        checked = {name: getattr(self.task.options, name, value) for name, value in arguments.items()}
        self._new_task = functools.partial(build, num_worlds, **checked)
        self._constructor_call[1].update(checked)

    @property
    def options(self) -> Options:
        """The task's arguments, checked and with their defaults."""
        return self.task.options

    @property
    def feature_names(self) -> Any:
        """What each element of an observation means."""
        return self.task.feature_names

    def snapshot(self) -> Snapshot:
        """This moment, as a picklable value for `restore`."""
        return Snapshot(
            self._identity,
            self._ask(self.task.snapshot) if self._started else None,
            {name: copy.copy(getattr(self, name)) for name in self._episode_state},
            self._np_random and (self._np_random_seed, self._np_random.bit_generator.state),
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of this environment, or of one made with the same arguments, exactly."""
        if not isinstance(snapshot, Snapshot):
            raise InputError(f"restore takes what snapshot() returned, not a {type(snapshot).__name__}.")
        self._recover()
        if snapshot.identity is not self._identity:
            for name, ours in self._identity.items():
                if (theirs := snapshot.identity.get(name)) != ours:
                    raise InputError(f"The snapshot was taken with {name}={theirs!r}, not {ours!r}.")
        self._interrupted = True
        if snapshot.shell["_started"]:
            self.task.restore(snapshot.task)
        for name, value in snapshot.shell.items():
            setattr(self, name, copy.copy(value))
        if snapshot.generator:
            # Only Gymnasium's shells have a generator, which this property of theirs makes if need be.
            generator = self.np_random  # type: ignore[attr-defined]
            self._np_random_seed, generator.bit_generator.state = snapshot.generator
        self._interrupted = False

    def next_task(self) -> AnyTask:
        """The task that the next `reset` will use. After an interrupt, that is a new one."""
        self._recover()
        return self.task

    def render(self) -> Any:
        """An RGB picture under "rgb_array". Under "human", every reset and step updates a window."""
        if self.render_mode == "rgb_array":
            return self._pictures()
        if self._live:
            self._require_reset()
            if self._window is None:
                from trafficenvs.envs.window import Window

                self._window = Window("trafficenvs", self.metadata["render_fps"])
            self._window.show(functools.partial(self._ask, self.task.render, 0))
        return None

    def close(self) -> None:
        """Release processes, files and the window."""
        if self._window is not None:
            self._window.close()
            self._window = None
        if self._has_task:
            self.task.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """Tasks hold processes and compiled state, so a copy is a new environment taken to this moment."""
        args, kwargs = self._constructor_call
        kept = {k: v for k, v in vars(self).items() if k == "spec" or isinstance(v, Space)}
        return functools.partial(type(self), **kwargs), args, (self.snapshot(), kept)

    def __setstate__(self, state: tuple[Snapshot, dict[str, Any]]) -> None:
        snapshot, kept = state
        vars(self).update(kept)
        self.restore(snapshot)

    @functools.cached_property
    def _identity(self) -> dict[str, Hashable]:
        task, kinds = self.task, {"environment": type(self).__name__, "task": type(self.task).__name__}
        return {"version": __version__, **kinds, "num_envs": task.num_worlds, **task.options.identity()}

    def _pictures(self) -> Any:
        return self._ask(self.task.render, 0)

    def _ask(self, method: Callable[..., T], *arguments: Any) -> T:
        """Call the task during an episode."""
        if self._interrupted or not self._started:
            self._require_reset()
        return self._guard(method, *arguments)

    def _guard(self, method: Callable[..., T], *arguments: Any) -> T:
        try:
            return method(*arguments)
        except TrafficEnvsError:
            raise
        except BaseException as error:
            self._interrupted = True
            # Numba's dispatcher wraps an interrupt that strikes while a kernel returns its arrays.
            cause: BaseException | None = error
            while isinstance(cause, SystemError):
                cause = cause.__cause__
            if cause is not error and isinstance(cause, KeyboardInterrupt):
                raise cause from None
            raise

    @property
    def _has_task(self) -> bool:
        """False if a recovery emptied the old task and then failed to make the new one."""
        return bool(vars(self.task))

    def _recover(self) -> None:
        if not self._interrupted:
            return
        if self._has_task:
            self.task.close()
            self._user_settings = self.task.user_settings()
            vars(self.task).clear()  # a large batch may not fit in memory twice
            gc.collect()
        fresh = self._new_task()
        fresh.adopt(self._user_settings)
        self.task, self._started = fresh, False
        self._interrupted = False

    def _checked_reset_options(self, options: object) -> dict[str, Any]:
        if not isinstance(options, Mapping | None):
            raise InputError(f"The options of reset must be a dict, not {options!r}.")
        given, known = options or {}, self.task.reset_options
        if given and not known:
            raise InputError(f"Unknown reset option {next(iter(given))!r}: this environment takes none.")
        refuse_unknown("reset option", given, known)
        return {name: known[name](f"The reset option {name}", value) for name, value in given.items()}

    def _require_reset(self) -> None:
        if self._interrupted:
            raise ResetNeededError("An earlier call was interrupted, and its episode is lost: call reset().")
        if not self._started:
            raise ResetNeededError("Call reset() first: no episode has started.")

    def _no_episode(self) -> ResetNeededError:
        self._require_reset()
        return ResetNeededError("The episode has ended: call reset() before the next step.")


class OneWorld(Shell[AnyTask]):
    """A shell of a batch of one. `episode_seed`, given to `reset`, repeats the current episode."""

    _episode_state = (*Shell._episode_state, "episode_seed")
    episode_seed: int | None = None

    def metrics(self) -> Metrics:
        """The episode so far."""
        return self._ask(self.task.metrics, 0)

    def final_metrics(self) -> Metrics | None:
        """The metrics of the last episode that ran to its end, even after a reset; None before that."""
        return self._final_metrics and dict(self._final_metrics)

    def observe(self, name: str) -> Any:
        """Any named observation, whichever one the environment returns."""
        return first_world(self._ask(self.task.observe, name))

    def action_masks(self) -> NDArray[np.int8] | Any:
        """1 for each legal action and 0 for the others."""
        return first_world(self._ask(self.task.action_masks))

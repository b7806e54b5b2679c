"""The one protocol between the shells and the tasks: a batch of worlds behind arrays."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray

from trafficenvs.options import Check, Options


class Outcome(NamedTuple):
    """What a reset or a step led to, as arrays that the task may overwrite later.

    They have a row for each world. Where agents come and go, they have one for each live agent instead.
    """

    observation: Any  # an array, or a dict of arrays for a Dict space
    reward: NDArray[np.float64]  # zero after a reset
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, Any]  # arrays, "action_mask" among them; always the same keys


class Task(ABC):
    """A batch of worlds. A single environment is a batch of one.

    Constructors take `num_worlds` first and the user's arguments by keyword, and keep those as `options`.
    """

    num_worlds: int
    observation_space: Space[Any]  # of one world, or of one agent where they come and go
    action_space: Space[Any]
    feature_names: Any
    options: Options = Options()
    reset_options: ClassVar[Mapping[str, Check]] = {}  # those that `reset` takes, each with its check

    @abstractmethod
    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        """Start a new episode in each of `worlds`, fixed by its 64-bit seed. Other worlds keep their rows."""

    @abstractmethod
    def step(self, actions: Any, active: NDArray[np.bool_]) -> Outcome:
        """Advance the `active` worlds; the others keep their rows, and their actions mean nothing.

        The shells have checked the shape and type of `actions`. A value outside the space raises an
        `InputError` before anything changes.
        """

    @abstractmethod
    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions of every row."""

    @abstractmethod
    def observe(self, name: str) -> Any:
        """A named observation of every row, whichever one `step` returns."""

    @abstractmethod
    def metrics(self, world: int) -> dict[str, float]:
        """The episode so far."""

    @abstractmethod
    def snapshot(self) -> Any:
        """A picklable value from which `restore` brings back this moment in every world."""

    @abstractmethod
    def restore(self, snapshot: Any) -> None:
        """Go back to a snapshot, exactly. The shells have checked that it was taken with the same options."""

    @abstractmethod
    def render(self, world: int) -> NDArray[np.uint8]:
        """An RGB picture of one world."""

    def user_settings(self) -> dict[str, Any]:
        """What the user has set since the task was made, such as its camera."""
        return {}

    def adopt(self, settings: Mapping[str, Any]) -> None:  # noqa: B027
        """Take over the `user_settings` of an interrupted task that this one replaces."""

    def close(self) -> None:  # noqa: B027
        """Release processes and files."""

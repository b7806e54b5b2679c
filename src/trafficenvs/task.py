"""What the Gymnasium and vector shells need from a task: a batch of worlds behind arrays."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray


class Outcome(NamedTuple):
    """The state of every world, as `[world, ...]` arrays that the task may overwrite later."""

    observation: Any  # an array, or a dict of arrays for a Dict space
    reward: NDArray[np.float64]  # zero after a reset
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, Any]  # arrays, "action_mask" among them; always the same keys


class Task(ABC):
    """A batch of worlds. A single environment is a batch of one.

    Constructors take `num_worlds` first and the user's arguments by keyword.
    """

    num_worlds: int
    observation_space: Space[Any]  # of one world
    action_space: Space[Any]  # of one world
    feature_names: Any

    # What else users find on `env.unwrapped`, by name:
    world_methods: ClassVar[tuple[str, ...]] = ()  # methods whose first argument is a world
    batch_methods: ClassVar[tuple[str, ...]] = ()  # methods that return `[world, ...]` arrays
    shared_attributes: ClassVar[tuple[str, ...]] = ()  # the same in every world; passed on as they are
    # Where a constructor's `**kwargs` go, so that misspelt arguments are caught before it runs.
    forwards_to: ClassVar[tuple[Callable[..., Any], ...]] = ()

    @abstractmethod
    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        """Start a new episode in each of `worlds`, fixed by its 64-bit seed. Other worlds keep their rows."""

    @abstractmethod
    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        """Advance the `active` worlds; the others keep their rows, and their actions mean nothing.

        The shells have checked the shape and type of `actions`. A value outside the space raises before
        anything changes.
        """

    @abstractmethod
    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions of every world."""

    @abstractmethod
    def observe(self, name: str) -> Any:
        """A named observation of every world, whichever one `step` returns."""

    @abstractmethod
    def metrics(self, world: int) -> dict[str, float]:
        """The episode so far."""

    @abstractmethod
    def snapshot(self) -> Any:
        """A picklable value from which `restore` brings back this moment in every world."""

    @abstractmethod
    def restore(self, snapshot: Any) -> None:
        """Go back to a snapshot, exactly."""

    @abstractmethod
    def render(self, world: int) -> NDArray[np.uint8]:
        """An RGB picture of one world."""

    def close(self) -> None:  # noqa: B027
        """Release processes and files."""

"""Several scenarios as one task: a task for each, whose rows are gathered under one set of spaces."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.task import Outcome
from trafficenvs.traffic.task import TrafficTask
from trafficenvs.traffic.traffic import Traffic

if TYPE_CHECKING:
    from trafficenvs.rendering import Renderer

Part = TypeVar("Part", bound=TrafficTask)


class NoSingleScenarioError(InputError, AttributeError):
    """What belongs to one scenario was asked of several. `hasattr` takes it for a no."""


def of_its_part(name: str) -> Callable[..., Any]:
    """A method that takes a world first, and leaves the answer to the task that has that world."""

    def method(self: "Mixture[Any]", world: int, *arguments: Any) -> Any:
        return getattr(self.parts[self.drawn[world]], name)(world // len(self.parts), *arguments)

    return method


class Mixture(TrafficTask, Generic[Part]):
    """For any task whose outcomes have a row for each world. A subclass gives the options and the spaces.

    Of n scenarios, world i has number i mod n. With fewer worlds than that, the scenarios are dealt among
    the worlds instead, and each episode's seed picks one of its world's.

    `build(index, worlds)` makes one scenario's task. The parts' arrays must agree in shape, except that with
    `agents` their second axis is padded to that length.
    """

    def __init__(
        self, num_worlds: int, count: int, build: Callable[[int, int], Part], agents: int | None = None
    ) -> None:
        self.num_worlds, self._agents = num_worlds, agents
        self._rows = [slice(index % num_worlds, None, count) for index in range(count)]
        self.parts = [build(index, len(range(num_worlds)[rows])) for index, rows in enumerate(self._rows)]
        self.drawn = np.arange(num_worlds) % count  # each world's scenario
        self._gathered: dict[str, Any] = {}

    @property
    def only_part(self) -> Part:
        """The task of the one scenario that is running."""
        if len(self.parts) > 1 and (self.num_worlds > 1 or not self._gathered):
            raise NoSingleScenarioError(
                "This belongs to one scenario, and the environment has several. It is known for a single "
                'world after reset(); otherwise use `scenarios` or `layouts`, with info["scenario"].'
            )
        return self.parts[self.drawn[0]]

    @property
    def traffic(self) -> Traffic:  # type: ignore[override]
        return self.only_part.traffic

    @property
    def scenario(self) -> Scenario:  # type: ignore[override]
        return self.only_part.scenario

    @property
    def renderer(self) -> "Renderer":
        return self.only_part.renderer

    metrics, trips, lights, render = map(of_its_part, ("metrics", "trips", "lights", "render"))
    incidents, traci, output_folder = map(of_its_part, ("incidents", "traci", "output_folder"))

    def running(self) -> Iterator[tuple[int, slice]]:
        """The index of each part that has worlds at present, with their rows."""
        for index in self.drawn[: len(self.parts)].tolist():
            yield index, self._rows[index]

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        count = len(self.parts)
        for world, seed in zip(worlds.tolist(), seeds, strict=True) if self.num_worlds < count else ():
            hand = range(world, count, self.num_worlds)
            self._switch(world, hand[seed // self.num_worlds % len(hand)])
        for index in np.unique(self.drawn[worlds]).tolist():
            places = np.flatnonzero(self.drawn[worlds] == index).tolist()
            outcome = self.parts[index].reset(worlds[places] // count, [seeds[p] for p in places], options)
            self._gather(self._gathered, self._rows[index], outcome._asdict())
        return self._whole_outcome()

    def step(self, actions: Any, active: NDArray[np.bool_]) -> Outcome:
        for index, rows in self.running():
            if active[rows].any():
                outcome = self.parts[index].step(self._actions_of(index, actions[rows]), active[rows])
                self._gather(self._gathered, rows, outcome._asdict())
        return self._whole_outcome()

    def action_masks(self) -> NDArray[np.int8]:
        return self._gathered["info"]["action_mask"]

    def observe(self, name: str) -> Any:
        return self.gathered(lambda index: self.parts[index].observe(name))

    def gathered(self, read: Callable[[int], Any]) -> Any:
        """What `read` gives for the index of each running part, with a row for each world."""
        whole: dict[str, Any] = {}
        for index, rows in self.running():
            self._gather(whole, rows, {"values": read(index)})
        return whole["values"]

    def snapshot(self) -> Any:
        parts = {index: self.parts[index].snapshot() for index, _ in self.running()}
        return self.drawn.tolist(), parts, copy.deepcopy(self._gathered)

    def restore(self, snapshot: Any) -> None:
        drawn, parts, gathered = snapshot
        for world, index in enumerate(drawn):
            self._switch(world, index)
        for index, own in parts.items():
            self.parts[index].restore(own)
        self._gathered = copy.deepcopy(gathered)

    def user_settings(self) -> dict[str, Any]:
        return {"parts": [part.user_settings() for part in self.parts]}

    def adopt(self, settings: Mapping[str, Any]) -> None:
        for part, own in zip(self.parts, settings["parts"], strict=True):
            part.adopt(own)

    def close(self) -> None:
        for part in self.parts:
            part.close()

    def _actions_of(self, index: int, actions: Any) -> Any:
        """One part's rows of the actions, as it takes them."""
        return actions

    def _whole_outcome(self) -> Outcome:
        self._gathered["info"]["scenario"] = self.drawn
        return Outcome(**self._gathered)

    def _switch(self, world: int, index: int) -> None:
        if index != self.drawn[world]:
            self.parts[self.drawn[world]].close()  # or every scenario would keep a SUMO process
            self.drawn[world] = index
            _blank(self._gathered, world, keep=self.drawn)

    def _gather(self, whole: dict[str, Any], rows: slice, values: Mapping[str, Any]) -> None:
        for key, value in values.items():
            if isinstance(value, dict):
                self._gather(whole.setdefault(key, {}), rows, value)
                continue
            padded = self._agents is not None and value.ndim > 1
            if key not in whole:
                shape = (self._agents, *value.shape[2:]) if padded else value.shape[1:]
                whole[key] = np.zeros((self.num_worlds, *shape), value.dtype)
                _blank({key: whole[key]}, slice(None))
            whole[key][(rows, slice(value.shape[1])) if padded else rows] = value


def _blank(arrays: Mapping[str, Any], rows: int | slice, keep: object = None) -> None:
    """Padding is zero, with one legal action."""
    for key, array in arrays.items():
        if isinstance(array, dict):
            _blank(array, rows, keep)
        elif array is not keep:
            array[rows] = 0
            if key == "action_mask":
                array[rows, ..., 0] = 1

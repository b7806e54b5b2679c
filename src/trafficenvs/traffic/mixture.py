"""Several scenarios as one task: a task for each, whose rows are gathered under one set of spaces."""

import copy
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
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
        part, own = self.part_of(world)
        return getattr(part, name)(own, *arguments)

    return method


class Mixture(TrafficTask, Generic[Part]):
    """A subclass gives the options and the spaces, and `_joined` unless outcomes have a row for each world.

    Of n scenarios, world i has number i mod n. With fewer worlds than that, the scenarios are dealt among
    the worlds instead, and each episode's seed picks one of its world's.

    `build(index, worlds)` makes one scenario's task, for the worlds with those numbers. The parts' arrays
    must agree in shape, except that with `agents` their second axis is padded to that length.
    """

    def __init__(
        self, num_worlds: int, count: int, build: Callable[[int, range], Part], agents: int | None = None
    ) -> None:
        self.num_worlds, self._most_agents = num_worlds, agents
        self._rows = [slice(index % num_worlds, None, count) for index in range(count)]
        self.parts = [build(index, range(num_worlds)[rows]) for index, rows in enumerate(self._rows)]
        self.drawn = np.arange(num_worlds) % count  # each world's scenario
        self._gathered: dict[str, Any] = {}
        self._has_begun = False

    @property
    def only_part(self) -> Part:
        """The task of the one scenario that is running."""
        if len(self.parts) > 1 and (self.num_worlds > 1 or not self._has_begun):
            raise NoSingleScenarioError(
                "This belongs to one scenario, and the environment has several. It is known for a single "
                "world after reset(); otherwise use `scenarios`, `layouts` or `road_maps`, with "
                'info["scenario"].'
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

    def part_of(self, world: int) -> tuple[Part, int]:
        """The task that has a world, and the world's number there."""
        world = whole_number("world", world, 0, self.num_worlds - 1)
        return self.parts[self.drawn[world]], world // len(self.parts)

    def running(self) -> Iterator[tuple[int, slice]]:
        """The index of each part that has worlds at present, with their rows."""
        for index in self.drawn[: len(self.parts)].tolist():
            yield index, self._rows[index]

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        count = len(self.parts)
        for world, seed in zip(worlds.tolist(), seeds, strict=True) if self.num_worlds < count else ():
            hand = range(world, count, self.num_worlds)
            self._switch(world, hand[seed // self.num_worlds % len(hand)])
        self._has_begun, outcomes = True, {}
        for index in np.unique(self.drawn[worlds]).tolist():
            places = np.flatnonzero(self.drawn[worlds] == index).tolist()
            outcomes[index] = self.parts[index].reset(
                worlds[places] // count, [seeds[p] for p in places], options
            )
        return self._joined(outcomes)

    def step(self, actions: Any, active: NDArray[np.bool_]) -> Outcome:
        # Each part checks its own actions too, but by then the earlier ones would have moved.
        own = self._split(actions, active)
        return self._joined(
            {
                index: self.parts[index].step(own[index], active[rows])
                for index, rows in self.running()
                if active[rows].any()
            }
        )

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
        self._gathered, self._has_begun = copy.deepcopy(gathered), True

    def user_settings(self) -> dict[str, Any]:
        return {"parts": [part.user_settings() for part in self.parts]}

    def adopt(self, settings: Mapping[str, Any]) -> None:
        for part, own in zip(self.parts, settings["parts"], strict=True):
            part.adopt(own)

    def close(self) -> None:
        for part in self.parts:
            part.close()

    @abstractmethod
    def _split(self, actions: Any, active: NDArray[np.bool_]) -> Mapping[int, Any]:
        """Check the actions, and give each running part its own, as it takes them."""

    def _joined(self, outcomes: Mapping[int, Outcome]) -> Outcome:
        """The outcomes of some parts, by their indices, as one."""
        for index, outcome in outcomes.items():
            self._gather(self._gathered, self._rows[index], outcome._asdict())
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
            padded = self._most_agents is not None and value.ndim > 1
            if key not in whole:
                shape = (self._most_agents, *value.shape[2:]) if padded else value.shape[1:]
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

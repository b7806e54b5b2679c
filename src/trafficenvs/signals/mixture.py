"""The signal ids on several networks."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.scenario import limits
from trafficenvs.signals.control import SignalControl
from trafficenvs.signals.layout import Layout, Widths
from trafficenvs.signals.options import ControlOptions, SignalOptions
from trafficenvs.signals.state import Array
from trafficenvs.signals.task import ControlTask, SignalTask
from trafficenvs.task import Outcome
from trafficenvs.traffic.mixture import Mixture, of_its_part

Part = TypeVar("Part", bound=ControlTask)


def signal_task(num_worlds: int, **arguments: Any) -> SignalTask:
    """The task for one scenario, or for a list of them."""
    several = isinstance(arguments.get("scenario"), list | tuple)
    return SignalMixture(num_worlds, **arguments) if several else SignalTask(num_worlds, **arguments)


class ControlMixture(Mixture[Part], ControlTask):
    """Of any task with controlled signals."""

    @property
    def control(self) -> SignalControl:  # type: ignore[override]
        return self.only_part.control

    @property
    def controls(self) -> tuple[SignalControl, ...]:
        return tuple(part.control for part in self.parts)

    def _split_lights(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> dict[int, NDArray[Any]]:
        """Check the signals' actions, and give each running part those of its own worlds and signals."""
        controls = self.controls
        space = controls[0].action_space
        if len(wrong := (given := actions[active])[(given < 0) | (given >= space.n)]):
            raise InputError(f"The action {wrong[0]} is outside {space}.")
        if actions.ndim == 1:
            return {index: actions[rows] for index, rows in self.running()}
        return {index: actions[rows, : controls[index].layout.shape[0]] for index, rows in self.running()}


class SignalMixture(ControlMixture[SignalTask], SignalTask):
    """Every layout is padded to the widest, so a feature has the same place in every world."""

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = options = SignalOptions(**arguments)
        limits.enforce("worlds", num_worlds, limits.WORLDS)
        scenarios = options.scenarios
        widths = common_widths(options)

        def build(index: int, worlds: range) -> SignalTask:
            return SignalTask(len(worlds), widths, **arguments | {"scenario": scenarios[index]})

        super().__init__(num_worlds, len(scenarios), build, widths.signals if widths.signals > 1 else None)
        self.feature_names, self.signal_count = self.parts[0].feature_names, widths.signals
        self._set_spaces(widest([part.signal_space for part in self.parts]), self.controls[0].action_space)
        self._has_signal = np.arange(widths.signals) < np.array(
            [own.layout.shape[:1] for own in self.controls]
        )

    history = of_its_part("history")

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        # All of one scenario's worlds are not the whole batch.
        own = options if len(worlds) == self.num_worlds else {**options, "stagger": False}
        outcome = super().reset(worlds, seeds, own)
        outcome.info["has_signal"] = self._has_signal[self.drawn]
        return outcome

    def state(self) -> Array:
        seen = self.gathered(lambda index: self.parts[index].control.reader("traffic", true=True).read())
        gone = self.gathered(lambda index: self.parts[index].share_gone())
        return np.column_stack((seen.reshape(self.num_worlds, -1), gone))

    @functools.cached_property
    def state_space(self) -> Box:
        return self.parts[0].state_space

    def _split(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> dict[int, NDArray[Any]]:
        return self._split_lights(actions, active)


def common_widths(options: ControlOptions) -> Widths:
    """The longest that each axis is in any scenario's layout."""
    own = [Layout(scenario, options.signals).widths for scenario in options.scenarios]
    return Widths(*np.max(own, axis=0).tolist())


def widest(spaces: Sequence[Space[Any]]) -> Space[Any]:
    """The space that holds them all, and the zeros of padding."""
    if len(shapes := {space.shape for space in spaces}) > 1:
        raise InputError(
            f"The observation must have one shape on every scenario, not {sorted(map(str, shapes))}."
        )
    if not (boxes := [space for space in spaces if isinstance(space, Box)]):
        return spaces[0]
    lows, highs = np.array([box.low for box in boxes]), np.array([box.high for box in boxes])
    return Box(lows.min(axis=0, initial=0), highs.max(axis=0, initial=0))

"""Signal control as a task of its own: the four signal ids."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Space
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from trafficenvs.checks import flag
from trafficenvs.options import Check
from trafficenvs.signals import measures
from trafficenvs.signals.control import SignalControl
from trafficenvs.signals.layout import Widths
from trafficenvs.signals.options import SignalOptions
from trafficenvs.signals.state import Array
from trafficenvs.tables import Table
from trafficenvs.task import Outcome
from trafficenvs.traffic.task import TrafficTask


class ControlTask(TrafficTask):
    """A task with controlled signals. The reset option `program` leaves them to their own programs."""

    control: SignalControl
    reset_options: ClassVar[Mapping[str, Check]] = {"program": flag}

    @property
    def controls(self) -> tuple[SignalControl, ...]:
        """One for each scenario."""
        return (self.control,)

    def lights(self, world: int) -> dict[str, str]:
        return self.control.lights(world)

    def user_settings(self) -> dict[str, Any]:
        return super().user_settings() | {"sensors": self.control.sensors}

    def adopt(self, settings: Mapping[str, Any]) -> None:
        super().adopt(settings)
        self.control.use_sensors(settings["sensors"])


class SignalTask(ControlTask):
    """One controlled signal gives plain spaces. Several give stacked ones, and the summed reward."""

    options: SignalOptions
    reset_options: ClassVar[Mapping[str, Check]] = {**ControlTask.reset_options, "stagger": flag}

    def __init__(self, num_worlds: int, common: Widths | None = None, /, **arguments: Any) -> None:
        self.options = options = SignalOptions(**arguments)
        self.control = control = SignalControl(options, num_worlds, options.warm_up, common)
        super().__init__(control.traffic)
        self.feature_names = control.feature_names
        self.signal_count = (common or control.layout.widths).signals  # that the spaces have room for
        self._signals = np.s_[:, 0] if self.signal_count == 1 else np.s_[:]
        self._set_spaces(control.observation_space, control.action_space)
        self._never = np.zeros(num_worlds, np.bool_)
        by_world = {
            key: rows if rows.ndim == 1 else rows[self._signals] for key, rows in control.info.items()
        }
        self._info = by_world | {"rewards": control.reward}

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        """The option `stagger` overrules the argument of that name."""
        control, traffic = self.control, self.traffic
        traffic.reset(worlds, seeds)
        control.start(worlds, options.get("program", False))
        active = np.zeros(self.num_worlds, np.bool_)
        active[worlds] = True
        # Only a reset of the whole batch staggers it: after that, the worlds end at different moments.
        staggered = options.get("stagger", self.options.stagger) and len(worlds) == self.num_worlds
        if self.options.warm_up or staggered:
            start = np.full(self.num_worlds, self.scenario.begin + self.options.warm_up)
            if staggered:
                start += (traffic.end - start) * np.arange(self.num_worlds) / self.num_worlds
            control.warm_up(active, start)
            traffic.start_counting(worlds)
        return self._outcome(active)

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        self.control.apply(actions, active)
        self.control.advance()
        return self._outcome(active)

    def action_masks(self) -> NDArray[np.int8]:
        return self.control.masks[self._signals]

    def observe(self, name: str) -> Any:
        return self.control.observe(name)[self._signals]

    def state(self) -> Array:
        """Every signal's "traffic" observation, free of sensor errors, then the share of the episode gone."""
        seen = self.control.reader("traffic", true=True).read()
        return np.column_stack((seen.reshape(self.num_worlds, -1), self.share_gone()))

    def share_gone(self) -> Array:
        """[world]: of the episode."""
        begin = self.scenario.begin
        return np.minimum((self.traffic.io.time - begin) / (self.traffic.end - begin), 1).astype(np.float32)

    @functools.cached_property
    def state_space(self) -> Box:
        each = len(self.control.reader("traffic", true=True).names)
        return Box(0, 1, (self.signal_count * each + 1,), np.float32)

    def metrics(self, world: int) -> dict[str, float]:
        return measures.signal_metrics(self.control, world)

    def history(self, world: int, by_signal: bool) -> Table:
        """The metrics over time."""
        return (measures.signal_history if by_signal else measures.history)(self.control, world)

    def snapshot(self) -> Any:
        return self.traffic.snapshot(), self.control.snapshot()

    def restore(self, snapshot: Any) -> None:
        self.traffic.restore(snapshot[0])
        self.control.restore(snapshot[1])

    def _set_spaces(self, observation: Space[Any], action: Space[Any]) -> None:
        """From one signal's."""
        self.signal_space = observation
        self.observation_space, self.action_space = (
            space if self.signal_count == 1 else batch_space(space, self.signal_count)
            for space in (observation, action)
        )

    def _outcome(self, active: NDArray[np.bool_]) -> Outcome:
        control = self.control
        control.collect(active)
        observation, ledger = control.observation[self._signals], control.ledger
        return Outcome(observation, ledger.reward_sum, self._never, ledger.ended, self._info)

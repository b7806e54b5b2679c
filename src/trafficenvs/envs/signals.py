"""The four signal ids, through each interface."""

from dataclasses import dataclass
from typing import Any, TypeVar, overload

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box
from numpy.typing import NDArray

from trafficenvs.checks import flag
from trafficenvs.envs.parallel import ByAgent, ParallelShell, Transition
from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.signal_agents import SignalAgents, Teams
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.traffic import OneTrafficWorld, TrafficShell, TrafficVectorEnv
from trafficenvs.envs.vector import VectorArguments, each_world
from trafficenvs.options import refuse_unknown, takes
from trafficenvs.signals import Layout, Sensors, SignalOptions, SignalState, SignalTask
from trafficenvs.signals.controller import Controller
from trafficenvs.signals.mixture import signal_task
from trafficenvs.signals.task import ControlTask
from trafficenvs.tables import Table
from trafficenvs.task import Outcome

AnySignals = TypeVar("AnySignals", bound=ControlTask)


class ControlledSignals(TrafficShell[AnySignals]):
    """The fixed facts of the controlled signals."""

    @property
    def layout(self) -> Layout:
        """Their lanes, phases and movements, as arrays."""
        return self.task.control.layout

    @property
    def layouts(self) -> tuple[Layout, ...]:
        """The layout of each of the `scenarios`."""
        return tuple(control.layout for control in self.task.controls)

    @property
    def signal_ids(self) -> tuple[str, ...]:
        """Their ids in SUMO."""
        return self.layout.signal_ids

    @property
    def neighbours(self) -> NDArray[np.bool_]:
        """`[signal, signal]`: which are next to each other on the roads."""
        return self.layout.neighbours

    @property
    def controller(self) -> Controller:
        """Their timing: `decision_interval`, `min_green`, `green_times`, `clearance` and the limits."""
        return self.task.control.controller

    @property
    def action_kind(self) -> str:
        """What an action means: "phase", "switch" or "duration"."""
        return self.task.controls[0].action_kind

    @property
    def sensed_state(self) -> SignalState:
        """What a user's own observation would be given now, for a rule to read."""
        self._require_reset()
        return self.task.control.sensed_state

    def use_sensors(self, sensors: Sensors | None) -> None:
        """Make observations through imperfect sensors, as the `SensorNoise` wrappers do."""
        for control in self.task.controls:
            self._guard(control.use_sensors, sensors)


class _SignalShell(ControlledSignals[SignalTask]):
    @property
    def state_space(self) -> Box:
        """The space of one world's `state()`."""
        return self.task.state_space


class _OneSignalWorld(_SignalShell, OneTrafficWorld[SignalTask]):
    def state(self) -> NDArray[np.float32]:
        """For a central critic: every signal's "traffic" observation, then the share of the episode gone."""
        return self._ask(self.task.state)[0]

    def history(self, *, by_signal: bool = False) -> Table:
        """The metrics over time: a row for each `history_interval`, and `by_signal` for each signal."""
        return self._ask(self.task.history, 0, flag("by_signal", by_signal))


@dataclass(frozen=True, kw_only=True)
class _Arguments(SignalOptions, ShellArguments):
    pass


@dataclass(frozen=True, kw_only=True)
class _VectorArguments(SignalOptions, VectorArguments):
    pass


class SignalEnv(_OneSignalWorld, TaskEnv[SignalTask]):
    """A signal id through `gymnasium.make`."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(signal_task, **arguments)


class SignalVectorEnv(_SignalShell, TrafficVectorEnv[SignalTask]):
    """A signal id through `gymnasium.make_vec`. A same-step reset keeps the last `info["final_state"]`."""

    @takes(_VectorArguments)
    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        super().__init__(signal_task, num_envs, **arguments)

    def state(self) -> NDArray[np.float32]:
        """`[world, feature]`, for a centralised critic."""
        return self._ask(self.task.state)

    @overload
    def history(self, world: None = None, *, by_signal: bool = False) -> list[Table]: ...

    @overload
    def history(self, world: int, *, by_signal: bool = False) -> Table: ...

    def history(self, world: int | None = None, *, by_signal: bool = False) -> list[Table] | Table:
        """The metrics over time: a row for each `history_interval`, and `by_signal` for each signal."""
        return self._by_signal(world) if flag("by_signal", by_signal) else self._history(world)

    @each_world
    def _history(self, world: int) -> Table:
        return self._ask(self.task.history, world, False)

    @each_world
    def _by_signal(self, world: int) -> Table:
        return self._ask(self.task.history, world, True)

    def _final_entries(self, outcome: Outcome, worlds: NDArray[np.intp]) -> dict[str, Any]:
        entries = super()._final_entries(outcome, worlds)  # first, since `state` refills the observation
        return entries | {"final_state": self.task.state()}


class SignalParallelEnv(_OneSignalWorld, ParallelShell[SignalTask]):
    """A signal id through `pettingzoo.make`. All signals share one padded observation and action space."""

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(signal_task, **arguments)
        self._teams = Teams(self.task)
        self.possible_agents = list(self._teams.largest.names)
        self.observation_spaces = dict.fromkeys(self.possible_agents, self.task.signal_space)
        self.action_spaces = dict.fromkeys(self.possible_agents, self._teams.largest.action_space)

    @property
    def sumo_ids(self) -> dict[str, str]:
        """Each agent's id in SUMO."""
        return dict(zip(self.possible_agents, self.signal_ids, strict=False))

    @property
    def _signals(self) -> SignalAgents:
        return self._teams.running(self.task)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observe(self, name: str) -> ByAgent:
        """Any named observation, by agent."""
        return self._signals.by_agent(self._ask(self.task.control.observe, name))

    def action_masks(self) -> ByAgent:
        """The legal actions, by agent."""
        self._require_reset()
        return self._signals.by_agent(self.task.control.masks)

    def _begin(self) -> None:
        self.agents = list(self._signals.names)

    def _as_arrays(self, actions: ByAgent) -> NDArray[np.int64]:
        if not actions.keys() <= self._signals.sumo_ids.keys():
            refuse_unknown("agent", actions, self._signals.names)
        return self._signals.actions(actions, self.task.control.deciding)

    def _report(self, outcome: Outcome) -> Transition:
        if outcome.truncated.item(0) and self._started:
            self.agents = []
        transition = self._signals.transition(self.task.control.outcome())
        for info in transition[-1].values() if "scenario" in outcome.info else ():
            info["scenario"] = outcome.info["scenario"].item(0)
        return transition

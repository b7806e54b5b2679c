"""The classic signal controllers. They read `observe` and `sensed_state`, as any user's policy could."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from trafficenvs.checks import number, positive, span
from trafficenvs.errors import InputError
from trafficenvs.signals.mixture import ControlMixture

Array = NDArray[Any]


class SignalPolicy(ABC):
    """A policy for any interface of a signal id. Given a bare `SignalControl` instead, use `act`."""

    action_kinds: ClassVar[tuple[str, ...]] = ("phase", "switch")

    def __new__(cls, env: Any = None, *arguments: Any, **keywords: Any) -> Any:
        """A rule is set up for one layout, so several networks get one each."""
        if isinstance(getattr(getattr(env, "unwrapped", None), "task", None), ControlMixture):
            return _ForEachNetwork(env.unwrapped, lambda control: cls(control, *arguments, **keywords))
        return super().__new__(cls)

    def __init__(self, env: Any) -> None:
        self._env = env = getattr(env, "unwrapped", env)
        name = type(self).__name__
        if not hasattr(env, "action_kind"):
            raise InputError(f"The policy {name} controls signals, and needs one of the Signal environments.")
        if env.action_kind not in self.action_kinds:
            kinds = " or ".join(map(repr, self.action_kinds))
            raise InputError(
                f"The action {env.action_kind!r} cannot express {name}; it needs action={kinds}."
            )
        self.layout, self._signals = env.layout, np.arange(len(env.layout.signal_ids))

    def __call__(self, observation: Any, info: Any) -> Any:
        return _for_interface(self._env, self.act())

    def act(self) -> Array:
        """The action of each `[world, signal]`: the rule's choice, or its stand-in if that is masked."""
        chosen, controller = self.choose(), self._env.controller
        if not controller.is_limited:
            return chosen
        legal = np.take_along_axis(controller.arrays.masks, chosen[..., None], axis=2)[..., 0]
        return np.where(legal, chosen, controller.arrays.timers["fallback"])

    @abstractmethod
    def choose(self) -> Array:
        """What the rule asks for, `[world, signal]`."""

    def _observe(self, name: str, axes: int = 1) -> Array:
        """`[world, signal]` and the observation's own `axes`, through whichever interface."""
        seen = self._env.observe(name)
        values = np.array(list(seen.values())) if isinstance(seen, dict) else seen
        return values.reshape(-1, len(self._signals), *values.shape[-axes:])

    def _timing(self) -> tuple[Array, Array, Array, Array]:
        phase, coming, age, may_change, _ = self._observe("timing").transpose(2, 0, 1)
        return phase.astype(np.int64), coming.astype(np.int64), age, may_change > 0

    def _relief(self) -> tuple[Array, Array]:
        """The phase that others wait for while the green moves nobody, or -1, and whether it is overdue."""
        relief = self._observe("relief")
        return relief[..., 0].astype(np.int64), relief[..., 1] > 0

    def _by_phase(self, name: str, service: Array) -> Array:
        """An observation by lane or by movement, summed over what each phase serves."""
        return np.einsum("wsl,spl->wsp", self._observe(name)[..., : service.shape[2]], service)

    def _pedestrians_by_phase(self) -> Array:
        """`[world, signal, phase]`: those who wait, and whom a change to the phase would let go."""
        state = self._env.sensed_state
        served = self.layout.betters_crossing[self._signals, state.phase]
        return (served * state.pedestrians[:, :, None]).sum(axis=3)

    def _places_of(self, phase: Array) -> Array:
        """Where each signal's `phase` lies in a flattened `[world, signal, phase]`."""
        return np.arange(phase.size).reshape(phase.shape) * self.layout.has_phase.shape[1] + phase

    def _move_to(self, wanted: Array, phase: Array, change: Array) -> Array:
        return (
            np.where(change, wanted, phase) if self._env.action_kind == "phase" else change.astype(np.int64)
        )


class _ForEachNetwork:
    """Stands in for a `SignalPolicy` where the environment has several networks."""

    def __init__(self, env: Any, make: Callable[[Any], SignalPolicy]) -> None:
        self._env, self._make = env, make
        self._set_up()
        self.reset_options = getattr(self._policies[0], "reset_options", {})

    def __call__(self, observation: Any, info: Any) -> Any:
        self._env.action_masks()  # it refuses before a reset
        actions = self.act()
        if isinstance(self._env, ParallelEnv):
            actions = actions[:, : len(self._env.signal_ids)]
        return _for_interface(self._env, actions)

    def act(self) -> Array:
        if self._env.task is not self._task:  # an interrupt has replaced it
            self._set_up()
        return self._task.gathered(lambda index: self._policies[index].act())

    def _set_up(self) -> None:
        self._task = self._env.task
        self._policies = [self._make(control) for control in self._task.controls]


def _for_interface(env: Any, actions: Array) -> Any:
    if isinstance(env, ParallelEnv):
        return dict(zip(env.possible_agents, actions[0].tolist(), strict=False))
    return actions.reshape(env.action_space.shape)[()]


class Program(SignalPolicy):
    """The network's own plan. No action can express it, so it asks for it at the reset."""

    action_kinds = ("phase", "switch", "duration")
    reset_options: ClassVar[dict[str, bool]] = {"program": True}

    def choose(self) -> Array:
        phase = self._timing()[0]
        return phase if self._env.action_kind == "phase" else np.zeros_like(phase)


class _Greedy(SignalPolicy):
    """Leaves a green once another scores higher: for that one, or under "switch" for the next one.

    A score that is not above zero attracts no green, and none keeps a green that moves nobody. Each waiting
    pedestrian adds one to the phases that would let it go.
    """

    @abstractmethod
    def scores(self) -> Array:
        """`[world, signal, phase]`."""

    def choose(self) -> Array:
        state, controller, open_to = self._env.sensed_state, self._env.controller, self.layout.usable
        phase, may_change = state.phase.astype(np.int64), state.may_change
        if controller.is_limited and self._env.action_kind == "phase":
            open_to = controller.arrays.masks
        scores = self.scores() + self._pedestrians_by_phase() if self.layout.crossings.size else self.scores()
        scores = np.where(open_to, scores, -np.inf)
        best, (relief, overdue) = scores.argmax(axis=2), self._relief()
        current, highest = scores.take(self._places_of(phase)), scores.take(self._places_of(best))
        wanted = np.where((highest > np.maximum(current, 0) + 1e-4) & ~overdue, best, relief)
        return self._move_to(wanted, phase, may_change & (wanted >= 0))


class LongestQueue(_Greedy):
    """The phase that serves the most halted vehicles."""

    def scores(self) -> Array:
        return self._by_phase("queues", self.layout.service)


class MaxPressure(_Greedy):
    """The phase whose movements have the most vehicles before the junction, less those after it."""

    def scores(self) -> Array:
        return self._by_phase("pressure", self.layout.movement_service)


class Priority(_Greedy):
    """DITLCS's rule without learning: the phase that serves the greatest weight of vehicles."""

    def scores(self) -> Array:
        return self._by_phase("weights", self.layout.service)


class MaxWave(_Greedy):
    """The phase with the most vehicles within `reach` metres of its stop lines."""

    def __init__(self, env: Any, reach: float = 50.0) -> None:
        super().__init__(env)
        self.reach, self._service = positive("reach", reach), _as_weights(self.layout.service)

    def scores(self) -> Array:
        return _summed(self._env.sensed_state.within(self.reach).vehicles, self._service)


class EfficientMaxPressure(_Greedy):
    """The phase whose movements have the most halted vehicles, less those a lane on their exits.

    Movements that always go are left out.
    """

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        layout = self.layout
        gain = layout.movement_gain * layout.movement_share[:, None]
        self._lanes, self._exits = _as_weights(gain @ layout.from_lane), _as_weights(gain @ layout.to_exit)

    def scores(self) -> Array:
        return self._pressures(self._env.sensed_state.within(np.inf).halted)

    def _pressures(self, halted: Array) -> Array:
        return _summed(halted, self._lanes) - _summed(self._env.sensed_state.exits.halted, self._exits)


class AdvancedMaxPressure(EfficientMaxPressure):
    """Keeps the green while its moving vehicles within one decision's drive match every such pressure."""

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self._reach = self.layout.speed_limit * self._env.controller.decision_interval

    def scores(self) -> Array:
        state = self._env.sensed_state
        near, far = state.split_at(self._reach)
        demand = _summed(near.moving, self._lanes)
        scores = self._pressures(near.halted + far.halted)
        shown = self._places_of(state.phase)
        scores.put(shown, np.maximum(scores.take(shown), demand.take(shown)))
        return scores


class Actuated(SignalPolicy):
    """Gap-out control. A green goes on while a vehicle moves within `gap` seconds of one of its stop lines.

    It ends at a gap or after `longest_green`, but only for a call: a vehicle at red that is as near, or
    halted, or a waiting pedestrian. The next phase in the cycle that has a call follows.
    """

    def __init__(self, env: Any, gap: float = 3.0, longest_green: float = 60.0) -> None:
        super().__init__(env)
        self.gap, self.longest_green = positive("gap", gap), _seconds("longest_green", longest_green)
        layout = self.layout
        self._reach, self._opens = layout.speed_limit * self.gap, _as_weights(layout.opens)
        # [signal, phase shown, place]: the phases that follow it, in order.
        self._order = np.zeros(layout.betters.shape[:3], np.int64)
        self._order[..., 0] = layout.next_phase
        for place in range(1, self._order.shape[2]):
            self._order[..., place] = np.take_along_axis(layout.next_phase, self._order[..., place - 1], 1)
        self._callers = np.take_along_axis(layout.betters, self._order[..., None], 2).astype(np.float32)

    def choose(self) -> Array:
        state = self._env.sensed_state
        phase, age, may_change = state.phase.astype(np.int64), state.green_age, state.may_change
        near, far = state.split_at(self._reach)
        extended = _summed(near.moving, self._opens).take(self._places_of(phase)) > 0
        ended = may_change & (~extended | (age >= self.longest_green) | (self._relief()[0] >= 0))
        world, signal = np.nonzero(ended)
        shown, callers = phase[world, signal], (near.vehicles + far.halted)[world, signal]
        calls = np.einsum("npl,nl->np", self._callers[signal, shown], callers) > 0
        if self.layout.crossings.size:
            walkers = self._pedestrians_by_phase()[world, signal]
            calls |= np.take_along_axis(walkers, self._order[signal, shown], axis=1) > 0
        first, wanted = calls.argmax(axis=1), phase.copy()
        called = calls[np.arange(len(first)), first]
        wanted[world, signal] = np.where(called, self._order[signal, shown, first], shown)
        return self._move_to(wanted, phase, wanted != phase)


class Sotl(SignalPolicy):
    """Self-organising lights, in the form that LIT compares with.

    Moves to the next phase once `red_threshold` vehicles and pedestrians are halted at red and at most
    `green_threshold` are on the green lanes; or once anyone waits while the green moves nobody, or after
    `longest_green`.
    """

    def __init__(
        self, env: Any, red_threshold: float = 6, green_threshold: float = 3, longest_green: float = 60
    ) -> None:
        super().__init__(env)
        self.red_threshold = number("red_threshold", red_threshold)
        self.green_threshold = number("green_threshold", green_threshold)
        self.longest_green = _seconds("longest_green", longest_green)
        service, usable = self.layout.service, self.layout.usable[..., None]
        always = np.where(usable, service, 1).min(axis=1, keepdims=True)
        self._green, self._red = service > always, service < (service * usable).max(axis=1, keepdims=True)

    def choose(self) -> Array:
        phase, coming, age, may_change = self._timing()
        lanes = self._green.shape[2]
        at_red = (self._observe("queues")[..., :lanes] * self._red[self._signals, phase]).sum(axis=2)
        if self.layout.crossings.size:
            waited_for = self.layout.betters_crossing[self._signals, phase].any(axis=2)
            at_red = at_red + (self._env.sensed_state.pedestrians * waited_for).sum(axis=2)
        flowing = self._green[self._signals, phase] & ~self._red[self._signals, phase]
        at_green = (self._observe("counts")[..., :lanes] * flowing).sum(axis=2)
        pressed = (at_red >= self.red_threshold) & (at_green <= self.green_threshold)
        idle = (at_red > 0) & ((at_green == 0) | (age >= self.longest_green))
        return self._move_to(coming, phase, may_change & (pressed | idle | (self._relief()[0] >= 0)))


class Webster(SignalPolicy):
    """A fixed cycle of C = (1.5 L + 5) / (1 − Y) seconds, shared in proportion to the phases' flow ratios.

    L is the time lost in a cycle, to clearances and to `start_up` seconds of each green. Y is the sum over
    phases of the busiest lane's flow over `saturation_flow`. Flows are the episode's own means, as a traffic
    count would give them. C is kept within `cycle_range`.
    """

    action_kinds = ("phase", "switch", "duration")

    def __init__(
        self,
        env: Any,
        saturation_flow: float = 1800.0,
        start_up: float = 2.0,
        cycle_range: tuple[float, float] = (60.0, 180.0),
    ) -> None:
        super().__init__(env)
        self.saturation_flow = positive("saturation_flow", saturation_flow)
        self.start_up, self.cycle_range = number("start_up", start_up), span("cycle_range", cycle_range)
        layout, self._controller = self.layout, self._env.controller
        self._lost = (self._controller.clearance.sum(axis=1) + start_up) * layout.usable.sum(axis=1)
        # A movement that several phases serve spreads its flow over them, as they serve it.
        service = layout.movement_service * layout.usable[..., None]
        self._spread = service / np.maximum(service.sum(axis=1, keepdims=True), 1e-9)
        self._flows = self._greens = np.zeros(0)

    def green_times(self) -> Array:
        """`[world, signal, phase]`, in seconds."""
        flows = self._observe("flows")
        if not np.array_equal(flows, self._flows):
            by_lane = (flows[:, :, None] * self._spread) @ self.layout.from_lane
            ratios = by_lane.max(axis=3) / self.saturation_flow
            load = ratios.sum(axis=2)
            cycle = np.clip((1.5 * self._lost + 5) / np.maximum(1 - load, 1e-9), *self.cycle_range)
            greens = ((cycle - self._lost) / np.maximum(load, 1e-9))[..., None] * ratios + self.start_up
            self._flows, self._greens = flows.copy(), np.maximum(greens, self._controller.min_green)
        return self._greens

    def choose(self) -> Array:
        phase, coming, age, may_change = self._timing()
        greens, worlds = self.green_times(), np.arange(len(phase))[:, None]
        if self._env.action_kind == "duration":
            wanted = greens[worlds, self._signals, coming]
            nearest = np.abs(wanted[..., None] - self._controller.green_times).argmin(axis=2)
            return np.where(self._observe("timing")[..., -1], nearest, 0)
        over = age + self._controller.decision_interval / 2 >= greens[worlds, self._signals, phase]
        return self._move_to(coming, phase, may_change & over & (coming != phase))


def _seconds(name: str, given: float) -> float:
    return math.inf if given == math.inf else number(name, given)


def _as_weights(by_phase: Array) -> Array:
    """`[signal, phase, lane]` as `_summed` takes it."""
    return np.ascontiguousarray(by_phase.transpose(0, 2, 1), np.float32)


def _summed(values: Array, weights: Array) -> Array:
    """From `[world, signal, lane]` to `[world, signal, phase]`, as one matrix product for each signal."""
    out = np.empty((*values.shape[:2], weights.shape[2]), np.float32)
    np.matmul(values.transpose(1, 0, 2), weights, out=out.transpose(1, 0, 2))
    return out

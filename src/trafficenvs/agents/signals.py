"""The classic signal controllers. They see the traffic through `observe`, as any user's policy could."""

import math
from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from trafficenvs.checks import number, positive, span
from trafficenvs.errors import InputError

Array = NDArray[Any]


class SignalPolicy(ABC):
    """A policy for any interface of a signal id. Given a bare `SignalControl` instead, use `act`."""

    action_kinds: ClassVar[tuple[str, ...]] = ("phase", "switch")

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
        actions = self.act()
        if isinstance(self._env, ParallelEnv):
            return dict(zip(self._env.possible_agents, actions[0].tolist(), strict=True))
        return actions.reshape(self._env.action_space.shape)[()]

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

    def _observe(self, name: str) -> Array:
        """`[world, signal, feature]`, through whichever interface."""
        seen = self._env.observe(name)
        values = np.array(list(seen.values())) if isinstance(seen, dict) else seen
        return values.reshape(-1, len(self._signals), values.shape[-1])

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

    def _move_to(self, wanted: Array, phase: Array, change: Array) -> Array:
        return (
            np.where(change, wanted, phase) if self._env.action_kind == "phase" else change.astype(np.int64)
        )


class Program(SignalPolicy):
    """The network's own plan. No action can express it, so it asks for it at the reset."""

    action_kinds = ("phase", "switch", "duration")
    reset_options: ClassVar[dict[str, bool]] = {"program": True}

    def choose(self) -> Array:
        phase = self._timing()[0]
        return phase if self._env.action_kind == "phase" else np.zeros_like(phase)


class _Greedy(SignalPolicy):
    """Leaves a green once another scores higher: for that one, or under "switch" for the next one.

    A score that is not above zero attracts no green, and none keeps a green that moves nobody.
    """

    @abstractmethod
    def scores(self) -> Array:
        """`[world, signal, phase]`."""

    def choose(self) -> Array:
        phase, _, _, may_change = self._timing()
        controller, open_to = self._env.controller, self.layout.usable
        if controller.is_limited and self._env.action_kind == "phase":
            open_to = controller.arrays.masks
        scores = np.where(open_to, self.scores(), -np.inf)
        current = scores[np.arange(len(phase))[:, None], self._signals, phase]
        outscored, (relief, overdue) = scores.max(axis=2) > np.maximum(current, 0) + 1e-4, self._relief()
        wanted = np.where(outscored & ~overdue, scores.argmax(axis=2), relief)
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


class Sotl(SignalPolicy):
    """Self-organising lights, in the form that LIT compares with.

    Moves to the next phase once `red_threshold` vehicles are halted at red and at most `green_threshold`
    are on the green lanes; or once anyone waits while the green moves nobody, or after `longest_green`.
    """

    def __init__(
        self, env: Any, red_threshold: float = 6, green_threshold: float = 3, longest_green: float = 60
    ) -> None:
        super().__init__(env)
        self.red_threshold = number("red_threshold", red_threshold)
        self.green_threshold = number("green_threshold", green_threshold)
        self.longest_green = math.inf if longest_green == math.inf else number("longest_green", longest_green)
        service, usable = self.layout.service, self.layout.usable[..., None]
        always = np.where(usable, service, 1).min(axis=1, keepdims=True)
        self._green, self._red = service > always, service < (service * usable).max(axis=1, keepdims=True)

    def choose(self) -> Array:
        phase, coming, age, may_change = self._timing()
        lanes = self._green.shape[2]
        at_red = (self._observe("queues")[..., :lanes] * self._red[self._signals, phase]).sum(axis=2)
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
        self._on_lane = layout.movement_lane[..., None] == np.arange(layout.shape[1])
        self._flows = self._greens = np.zeros(0)

    def green_times(self) -> Array:
        """`[world, signal, phase]`, in seconds."""
        flows = self._observe("flows")
        if not np.array_equal(flows, self._flows):
            by_lane = (flows[:, :, None] * self._spread) @ self._on_lane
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

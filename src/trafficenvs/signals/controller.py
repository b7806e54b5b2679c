"""The one signal controller. Whatever the actions, it writes only safe light timelines."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.clock import CLOCK_TOLERANCE, whole_steps
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle, inlined, kernel, subroutine
from trafficenvs.read_only import read_only
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.phases import make_palette
from trafficenvs.signals.plausible_times import safe_yellow
from trafficenvs.signals.time_limits import latest_end, limit_tables

PHASE, SWITCH, DURATION, FIXED_TIME = range(4)
ACTIONS = {"phase": PHASE, "switch": SWITCH, "duration": DURATION}
TIMELINE_LENGTH = 4  # pedestrian clearance, yellow, all-red, green

TIMER = np.dtype(
    [
        ("green_start", "f8"),  # in the future during a clearance
        ("due", "f8"),  # its next decision
        ("phase", "i4"),  # the green that is shown, or that the clearance leads to
        ("coming", "i4"),  # the next green of the cycle
        ("changes", "i4"),
        ("program_phase", "i4"),  # under its own program: the index of the phase last seen, or -1
        ("fallback", "i4"),  # the legal action that stands in for a masked one
    ],
    align=True,
)
TIMING = np.dtype([("interval", "f8"), ("min_green", "f8"), ("limited", "?")], align=True)


class Controller:
    """Holds each signal's timers, and turns actions into timelines."""

    def __init__(
        self,
        layout: Layout,
        num_worlds: int,
        action: str,
        decision_interval: float,
        min_green: float,
        yellow: float | None,
        all_red: float | None,
        green_times: Sequence[float],
        max_green: float | None = None,
        max_red: float | None = None,
    ) -> None:
        self.layout, self.kind = layout, ACTIONS[action]
        self._step_length = layout.scenario.step_length
        self.decision_interval = self.whole_steps(max(decision_interval, self._step_length))
        self.min_green = self.whole_steps(max(min_green, self._step_length))
        self.green_times = np.array([self._green(seconds) for seconds in green_times])
        signals, phases = layout.has_phase.shape
        self.choices = {PHASE: phases, SWITCH: 2, DURATION: len(green_times)}[self.kind]

        palettes = [make_palette(signal.plan.greens, signal.roles) for signal in layout.signals]
        self.palettes = tuple(palette.states for palette in palettes)
        changes = np.full((signals, phases, phases, TIMELINE_LENGTH - 1), -1, np.int32)
        own_times = np.zeros((signals, phases))
        for row, (signal, palette) in enumerate(zip(layout.signals, palettes, strict=True)):
            count = layout.phase_count[row]
            changes[row, :count, :count] = palette.changes
            own_times[row, :count] = [self._green(time) for time in signal.plan.green_times]
        self.clearance = self._clearance(yellow, all_red)  # [signal, (pedestrians, yellow, all-red)]
        read_only((self.green_times, self.clearance))
        self.max_green, self.max_red = max_green, max_red
        # Whether anything but the minimum green and the clearance can mask one of a signal's own actions.
        self.is_limited = bool(max_green or max_red or (layout.usable != layout.has_phase).any())
        limits = self._limits()
        steps = np.floor((limits["limits"]["max_green"] + CLOCK_TOLERANCE) / self._step_length)
        own_times = np.minimum(own_times, (steps * self._step_length).round(3)[:, None])
        memory.require(num_worlds * signals * self.choices, "the masks of so many actions")
        self.arrays = Bundle(
            {
                "timers": np.zeros((num_worlds, signals), TIMER),
                "green_ends": np.zeros((num_worlds, signals, phases)),  # when each was last shown
                "deadlines": np.zeros((num_worlds, phases)),  # scratch for `latest_end`
                "on_program": np.zeros(num_worlds, np.bool_),
                "actions": np.zeros((num_worlds, signals), np.int64),
                "deciding": np.zeros((num_worlds, signals), np.bool_),
                "masks": np.zeros((num_worlds, signals, self.choices), np.int8),
            },
            {
                "timing": np.array([(self.decision_interval, self.min_green, self.is_limited)], TIMING),
                "phase_count": layout.phase_count,
                "usable": layout.usable,
                "next_phase": layout.next_phase,
                **limits,
                "changes": changes,
                "clearance": self.clearance,
                "green_times": self.green_times,
                "own_times": own_times,
            },
        )

    def whole_steps(self, seconds: float) -> float:
        """Rounded up to the simulation's steps."""
        return whole_steps(seconds, self._step_length)

    def start(self, io: Bundle, worlds: Any, on_program: bool) -> None:
        """Begin on the first green. The roads are empty, so nothing needs clearing."""
        timer, begin = np.zeros((1, self.layout.shape[0]), TIMER), self.layout.scenario.begin
        timer["green_start"] = timer["due"] = begin
        timer["program_phase"] = -1
        if on_program:
            timer["coming"] = (self.kind != DURATION) % self.layout.phase_count
        else:
            timer["phase"], timer["coming"] = self._first_phases
        self.arrays.timers[worlds] = timer
        self.arrays.green_ends[worlds], self.arrays.on_program[worlds] = begin, on_program
        if not on_program:
            io.light_start[worlds, :, 0], io.light_state[worlds, :, 0] = begin, timer["phase"]

    def hand_over(self, io: Bundle, world: int, handovers: Mapping[int, tuple[float, int]]) -> None:
        """Follow `Engine.handovers`. A signal that another program has is as if in a long clearance."""
        now = io.time.item(world)
        for signal, (since, green) in handovers.items():
            timer = self.arrays.timers[world, signal]
            if since == np.inf:
                timer["green_start"] = due = now + self.decision_interval
            elif io.light_start[world, signal, 0] < since:
                io.light_start[world, signal] = np.inf
                io.light_start[world, signal, 0], io.light_state[world, signal, 0] = since, green
                timer["changes"] += green != timer["phase"]
                timer["phase"], timer["coming"] = green, self.layout.next_phase[signal, green]
                timer["green_start"], due = since, max(now, since + self.min_green)
            else:
                continue
            if self.kind == DURATION:
                timer["due"] = due

    @functools.cached_property
    def _first_phases(self) -> NDArray[np.int32]:
        """[(shown, coming), signal]. Under "duration", the first action times the first green."""
        place = int(self.kind != DURATION)
        firsts = [(cycle[0], cycle[place % len(cycle)]) for cycle in self.layout.cycles]
        return read_only(np.array(firsts, np.int32).T)

    def _limits(self) -> dict[str, NDArray[Any]]:
        clearances, interval = self.clearance.sum(axis=1), self.decision_interval
        if self.kind == DURATION:
            shortest, reason = self.green_times.min(), "the shortest of green_times"
            turns = clearances + shortest
        else:
            shortest = self.min_green + interval - self._step_length
            reason = "min_green and the wait for the next decision"
            turns = np.ceil((clearances + self.min_green - CLOCK_TOLERANCE) / interval) * interval
        if self.max_green and self.max_green < shortest - CLOCK_TOLERANCE:
            raise InputError(f"max_green must be at least {shortest:g} s, {reason}, not {self.max_green:g}.")
        return limit_tables(self.layout, self.max_green, self.max_red, clearances, turns, self.kind != PHASE)

    def _green(self, seconds: float) -> float:
        return max(self.whole_steps(seconds), self.min_green)

    def _clearance(self, yellow: float | None, all_red: float | None) -> NDArray[np.float64]:
        rows = []
        for signal in self.layout.signals:
            plan = signal.plan
            own_yellow = plan.yellow or safe_yellow(signal.speed)
            times = (
                plan.pedestrian_clearance,
                own_yellow if yellow is None else max(yellow, self._step_length),
                plan.all_red if all_red is None else all_red,
            )
            rows.append([self.whole_steps(time) for time in times])
        return np.array(rows)


@kernel
def apply_actions(control: Any, io: Any, until: Any, active: Any, kind: int) -> int:
    """Act for every signal that is due, and set `until` to each world's next decision.

    Returns -1, or the flat index of an action outside the space, in which case nothing has changed.
    """
    signals, choices = control.masks.shape
    for index in range(len(active) if kind != FIXED_TIME else 0):
        for signal in range(signals if active[index] else 0):
            if not 0 <= control[index].actions[signal] < choices:
                return index * signals + signal
    for index in range(len(active)):
        world, lights = control[index], io[index]
        until[index] = np.inf if active[index] else lights.time
        for signal in range(signals if active[index] else 0):
            if lights.time >= world.timers[signal].due - CLOCK_TOLERANCE:
                _decide(world, lights, signal, kind)
            until[index] = min(until[index], world.timers[signal].due)
    return -1


@inlined
def _decide(world: Any, lights: Any, signal: int, kind: int) -> None:
    timer, action, now = world.timers[signal], world.actions[signal], lights.time
    due = now + world.timing[0].interval
    if kind != FIXED_TIME and not world.masks[signal, action]:
        action = timer.fallback
    if world.on_program:
        pass
    elif kind == FIXED_TIME:
        if now >= timer.green_start + world.own_times[signal, timer.phase] - CLOCK_TOLERANCE:
            _change(world, lights, signal, world.next_phase[signal, timer.phase])
        timer.coming = world.next_phase[signal, timer.phase]
        due = timer.green_start + world.own_times[signal, timer.phase]
    elif kind == DURATION:
        _change(world, lights, signal, timer.coming)
        due = timer.green_start + world.green_times[action]
    elif may_change(world, timer, now):
        target = action if kind == PHASE else timer.coming if action else timer.phase
        if target != timer.phase:
            _change(world, lights, signal, target)
    timer.due = _on_the_clock(due)


@inlined
def _change(world: Any, lights: Any, signal: int, target: int) -> None:
    """Write the clearance stages that this change needs, then the green."""
    timer, start, used = world.timers[signal], lights.time, 0
    for stage in range(TIMELINE_LENGTH - 1):
        state, seconds = world.changes[signal, timer.phase, target, stage], world.clearance[signal, stage]
        if state >= 0 and seconds > 0:
            lights.light_start[signal, used], lights.light_state[signal, used] = start, state
            start, used = _on_the_clock(start + seconds), used + 1
    lights.light_start[signal, used], lights.light_state[signal, used] = start, target
    for unused in range(used + 1, TIMELINE_LENGTH):
        lights.light_start[signal, unused] = np.inf
    timer.changes += target != timer.phase
    world.green_ends[signal, timer.phase] = lights.time
    timer.phase, timer.green_start = target, start
    timer.coming = world.next_phase[signal, target]


@inlined
def may_change(world: Any, timer: Any, now: float) -> bool:
    """The green has had its minimum."""
    return now >= timer.green_start + world.timing[0].min_green - CLOCK_TOLERANCE


@inlined
def update_masks(world: Any, now: float, kind: int) -> None:
    """Who is due, and what each signal may do."""
    for signal in range(len(world.timers)):
        timer = world.timers[signal]
        world.deciding[signal] = now >= timer.due - CLOCK_TOLERANCE
        free = world.deciding[signal] and not world.on_program
        free &= kind == DURATION or may_change(world, timer, now)
        free &= kind != SWITCH or timer.coming != timer.phase
        for action in range(world.masks.shape[1]):
            world.masks[signal, action] = free and (kind != PHASE or world.usable[signal, action])
        timer.fallback = timer.phase if kind == PHASE else 0
        if free and world.timing[0].limited:
            if kind == DURATION:
                _limit_durations(world, signal, now)
            else:
                _limit_changes(world, signal, now, kind)
        world.masks[signal, timer.fallback] = 1


@subroutine
def _limit_durations(world: Any, signal: int, now: float) -> None:
    """The longest green time that is left stands in for the others; failing any, the shortest."""
    timer, limit, times = world.timers[signal], world.limits[signal], world.green_times
    latest = latest_end(world, signal, timer.coming, now, True)[0]
    longest, best = min(limit.max_green, latest - now - limit.clearance) + CLOCK_TOLERANCE, 0
    for action in range(len(times)):
        fits = times[action] <= longest
        world.masks[signal, action] = fits
        if times[action] < times[best] if times[best] > longest else fits and times[action] > times[best]:
            best = action
    timer.fallback = best


@subroutine
def _limit_changes(world: Any, signal: int, now: float, kind: int) -> None:
    """A green that may not go on gives way to the next, or to the one due first if that cannot wait."""
    timer, limit, mask = world.timers[signal], world.limits[signal], world.masks[signal]
    latest, due_first = latest_end(world, signal, timer.phase, now, kind == SWITCH)
    end = min(latest, timer.green_start + limit.max_green) + CLOCK_TOLERANCE
    may_stay = world.usable[signal, timer.phase] and now + world.timing[0].interval <= end
    if kind == SWITCH:
        mask[0], timer.fallback = may_stay, not may_stay
        return
    for phase in range(len(mask) if limit.groups else 0):
        if mask[phase] and phase != timer.phase:
            mask[phase] = (
                now + limit.turn <= latest_end(world, signal, phase, now, False)[0] + CLOCK_TOLERANCE
            )
    mask[timer.phase] = may_stay
    if not may_stay:
        timer.fallback = timer.coming if mask[timer.coming] else due_first


@inlined
def _on_the_clock(time: float) -> float:
    return np.rint(time * 1000) / 1000

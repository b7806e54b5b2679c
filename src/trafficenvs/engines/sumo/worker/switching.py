"""Scheduled changes of program at the signals whose lights the task sets."""

import math
from collections.abc import Sequence
from typing import Any

# (its place among the controlled signals, the program whose greens the task shows, those greens, the program
# at the begin time, the switches as (time, program, period))
Timetable = tuple[int, str, tuple[str, ...], str, list[tuple[float, str, float]]]


class Switching:
    """Gives each signal to the programs that are scheduled, and back to the task on a green of its own.

    SUMO drops some of a WAUT's switches once a signal's state has been set, so they are all made here.
    """

    def __init__(self, sumo: Any, timetables: dict[str, Timetable], shown: dict[str, str]) -> None:
        self._sumo, self._timetables, self._shown = sumo, timetables, shown
        self._running = {signal: first for signal, (_, _, _, first, _) in timetables.items()}
        self._coming = {signal: sorted(switches) for signal, (*_, switches) in timetables.items()}
        self._steered: list[str] = []  # the others are left to SUMO
        # The signals whose timelines do not count, with when and on which green the task got each back.
        self.held = {
            signal: (math.inf, -1) for signal, (_, own, _, first, _) in timetables.items() if first != own
        }

    def note_timelines(self, first_starts: Sequence[float]) -> None:
        """A timeline counts again once the task has written it from the handover on."""
        self._steered = [s for s, (row, *_) in self._timetables.items() if first_starts[row] < math.inf]
        for signal in self._steered:
            if signal in self.held and first_starts[self._timetables[signal][0]] >= self.held[signal][0]:
                del self.held[signal]

    def before_step(self, end: float) -> None:
        """Make the switches that fall before the `end` of the coming step."""
        for signal in self._steered:
            coming = self._coming[signal]
            while coming and coming[0][0] < end:
                time, program, period = coming.pop(0)
                if period:
                    coming.append((time + period * max(math.ceil((end - time) / period), 1), program, period))
                    coming.sort()
                if program != self._running[signal]:
                    self._running[signal], self.held[signal] = program, (math.inf, -1)
                    self._shown.pop(signal, None)
                    self._sumo.trafficlight_setProgram(signal, program)

    def after_step(self, now: float) -> None:
        for signal in self._steered:
            _, own, greens, _, _ = self._timetables[signal]
            if signal in self.held and self.held[signal][0] == math.inf and self._running[signal] == own:
                state = self._sumo.trafficlight_getRedYellowGreenState(signal)
                if state in greens:
                    self.held[signal], self._shown[signal] = (now, greens.index(state)), state
                    self._sumo.trafficlight_setRedYellowGreenState(signal, state)

    def handovers(self) -> dict[int, tuple[float, int]]:
        return {self._timetables[signal][0]: handover for signal, handover in self.held.items()}

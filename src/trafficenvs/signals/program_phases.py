"""The phases that agents observe while the signals are left to their own programs."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from numpy.typing import NDArray

from trafficenvs.signals.layout import Layout
from trafficenvs.signals.phases import Plan


class ProgramFollower:
    """Finds each signal's place in its program from the lights that it shows.

    A state such as all-red can stand in several places, so the search goes on from the last known one.
    """

    def __init__(self, layout: Layout) -> None:
        scenario = layout.scenario
        self._signals, self._step_length = layout.signals, scenario.step_length
        programs = [scenario.network.programs[signal.index] for signal in layout.signals]
        self._first_places = [
            _place_at(signal.plan, scenario.begin - program.offset)
            for signal, program in zip(layout.signals, programs, strict=True)
        ]
        self._in_order = [
            program.kind != "NEMA" and not any(phase.next for phase in program.phases) for program in programs
        ]

    def follow(self, timers: NDArray[Any], lights: Sequence[str], now: float) -> None:
        """Bring one world's TIMER rows up to the state strings of the network's signals."""
        for row, known in enumerate(timers["program_phase"].tolist()):
            plan, shown = self._signals[row].plan, lights[self._signals[row].index]
            if known < 0 or plan.phases[known].state != shown:
                self._move_on(timers[row], row, shown, now)
            elif timers["green_start"][row] <= now and shown not in plan.greens:
                timers["green_start"][row] = now + self._step_length

    def _move_on(self, timer: Any, row: int, shown: str, now: float) -> None:
        plan, known = self._signals[row].plan, int(timer["program_phase"])
        passed = _places_until(plan, known if known >= 0 else self._first_places[row], [shown])
        if not passed:  # NEMA's rings change one at a time, through states that are no phase
            return
        place, green = passed[-1], plan.leads_to[passed[-1]]
        if known >= 0:  # a short green can come and go between two looks
            seen = passed if self._in_order[row] else [known, place]
            timer["changes"] += sum(plan.leads_to[a] != plan.leads_to[b] for a, b in pairwise(seen))
        clearance = _places_until(plan, place, plan.greens)[:-1]
        start = now + sum(plan.phases[stage].duration for stage in clearance)
        timer["green_start"] = (
            min(start, timer["green_start"]) if green == timer["phase"] and not clearance else start
        )
        timer["phase"], timer["coming"], timer["program_phase"] = green, (green + 1) % len(plan.greens), place


def _places_until(plan: Plan, start: int, states: Sequence[str]) -> list[int]:
    """The program's phases from `start` to the first that shows one of `states`; none if none does."""
    places = [(start + offset) % len(plan.phases) for offset in range(len(plan.phases))]
    last = next((count for count, place in enumerate(places) if plan.phases[place].state in states), -1)
    return places[: last + 1]


def _place_at(plan: Plan, seconds: float) -> int:
    """The phase that a fixed-time program shows this long after the start of a cycle."""
    ends = list(accumulate(phase.duration for phase in plan.phases))
    return sum(end <= seconds % ends[-1] for end in ends[:-1]) if ends[-1] > 0 else 0

"""Signal programs and the task's palettes, as rows of link states."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native.records import Light
from trafficenvs.engines.native.tables.detectors import Loop, loops_of_phases
from trafficenvs.engines.native.tables.records import (
    ALL_WAY_STOP,
    AT_LINE,
    EQUAL,
    MAJOR,
    RED,
    STOP_SIGN,
    YELLOW,
    ZIPPER,
    Detector,
    Phase,
    Signal,
)
from trafficenvs.engines.native.tables.spans import spans
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import INTERNAL, Network, Program

_LETTERS = {
    "GMO": MAJOR,
    "ru-": RED,
    "y": YELLOW,
    "Y": YELLOW | MAJOR,
    "s": STOP_SIGN,
    "w": ALL_WAY_STOP,
    "=": EQUAL,
    "Z": ZIPPER | MAJOR,
}
_STATES = np.zeros(256, np.uint8)  # by the byte of SUMO's letter; the others (g, m, o) are minor
for _letters, _state in _LETTERS.items():
    _STATES[list(_letters.encode())] = _state


class LinkColumns:
    """Each link's signal and its column in that signal's rows. Links without one share a last, fixed row.

    A waiting point without a light of its own has priority while the link into the junction does.
    """

    def __init__(self, network: Network, links: NDArray[Any], has_walkers: bool) -> None:
        given, self._none, self._has_walkers = network.links, len(network.programs), has_walkers
        signal, index = (
            np.where(given["signal"] < 0, self._none, given["signal"]),
            given["signal_index"].copy(),
        )
        entries = np.flatnonzero(links["waits_inside"] & (signal < self._none))
        entries = entries[signal[links["next_link"][entries]] == self._none]
        inner, kept = links["next_link"][entries], np.full(len(links), 255, np.uint8)
        signal[inner], index[inner], kept[inner] = signal[entries], index[entries], MAJOR
        order = np.argsort(signal, kind="stable")
        self._firsts, self._counts = spans(signal, self._none + 1)
        links["signal"], links["column"][order] = signal, np.arange(len(links)) - self._firsts[signal[order]]
        self._indices, self._kept = index[order], kept[order]
        self._from_edges = network.lanes["edge"][given["from_lane"][order]]
        leaving = (network.edges["kind"][network.lanes["edge"][given["from_lane"]]] == INTERNAL) & (
            given["via_lane"] < 0
        )
        # A turner who leaves over a crossing slows until it can see that: test_slowing_for_a_crossing.
        leaving &= not has_walkers
        self.fixed_row = np.where(leaving, MAJOR, _STATES[given["state"]])[signal == self._none].astype(
            np.uint8
        )

    def row(self, signal: int, state: str) -> NDArray[np.uint8]:
        own = slice(self._firsts[signal], self._firsts[signal] + self._counts[signal])
        if self._indices[own].max(initial=-1) >= len(state):
            raise InputError(f"The state {state!r} has too few lights for its signal.")
        row = _STATES[np.frombuffer(state.encode(), np.uint8)[self._indices[own]]]
        # Crossings give right turners a waiting point, even on red: test_right_on_red_over_a_crossing.
        at_line = (row & STOP_SIGN != 0) * np.uint8(AT_LINE * self._has_walkers)
        return row & self._kept[own] | at_line

    def dark_row(self, signal: int, state: str) -> NDArray[np.uint8]:
        """Only turners from a priority road wait inside: test_where_turners_wait_at_a_dark_signal."""
        own = slice(self._firsts[signal], self._firsts[signal] + self._counts[signal])
        row, edges = self.row(signal, state), self._from_edges[own]
        on_minor_road = ~np.isin(edges, edges[row & MAJOR != 0])  # waiting points too
        return (row | on_minor_road * AT_LINE).astype(np.uint8)


class SignalTables:
    """`shared` holds the kernels' tables; `first_lights` and `first_shown` are the state at the start."""

    def __init__(self, scenario: Scenario, columns: LinkColumns, settings: EngineSettings) -> None:
        programs = scenario.network.programs
        if not all(0 <= signal < len(programs) for signal in settings.controlled):
            raise InputError(f"The network has {len(programs)} signals, not all of {settings.controlled}.")
        states = [(signal, phase.state) for signal, plan in enumerate(programs) for phase in plan.phases]
        signals = np.zeros(len(programs), Signal.dtype)
        for signal, palette in zip(settings.controlled, settings.palettes, strict=True):
            signals[signal] = len(states), len(palette), 0
            states += [(signal, state) for state in palette]
        palettes = zip(settings.controlled, settings.palettes, settings.green_counts, strict=False)
        self._greens = {signal: palette[:count] for signal, palette, count in palettes}
        rows = [columns.fixed_row, *(columns.row(*entry) for entry in states)]
        if settings.adds_incidents or scenario.disruptions:
            signals["dark_state"] = len(states) + np.arange(len(programs))
            states += (dark := list(enumerate(_dark_states(scenario.network))))
            rows += (columns.dark_row(*entry) for entry in dark)
        state_starts = np.cumsum([len(row) for row in rows[:-1]], dtype=np.uint32)
        self.states = [state for _, state in states]
        self.first_lights = np.zeros(len(programs), Light.dtype)
        self.shared: dict[str, NDArray[Any]] = {
            "link_states": np.concatenate(rows),
            "state_starts": state_starts,
            "signals": signals,
            "controlled": np.array(settings.controlled, np.uint32),
            **self._programs(scenario),
        }
        self.first_shown = np.append(state_starts[self.first_lights["state"]], np.uint32(0))

    def _programs(self, scenario: Scenario) -> dict[str, NDArray[Any]]:
        network = scenario.network
        phases: list[tuple[Any, ...]] = []
        numbers: dict[Loop, int] = {}
        used: list[int] = []
        for signal, program in enumerate(network.programs):
            first, (start, since) = len(phases), _phase_at(program, scenario.begin)
            actuated, opening = program.kind == "actuated", program.phases[start]
            lasts = (
                opening.min_duration
                if actuated and start == 0 and since == scenario.begin
                else opening.duration
            )
            self.first_lights[signal] = (
                since + lasts,
                since,
                0,
                first + start,
                first + start,
                0,
                False,
                False,
            )
            greens = self._greens.get(signal, ())
            loops: list[list[Loop]] = [[]] * len(program.phases)
            if actuated:
                loops = loops_of_phases(network, program, network.links[network.links["signal"] == signal])
            for number, (phase, own) in enumerate(zip(program.phases, loops, strict=True)):
                shortest, longest = (
                    (phase.min_duration, phase.max_duration) if actuated else (phase.duration,) * 2
                )
                shortest = max(shortest, scenario.step_length if actuated else 1000 * CLOCK_TOLERANCE)
                following = first + (phase.next[0] if phase.next else number + 1) % len(program.phases)
                green = greens.index(phase.state) if phase.state in greens else -1
                phases.append((shortest, longest, first + number, following, len(used), len(own), green))
                used += [numbers.setdefault(loop, len(numbers)) for loop in own]
        return {
            "phases": np.array(phases, Phase.dtype),
            "detectors": np.array(list(numbers), Detector.dtype),
            "phase_detectors": np.array(used, np.uint32),
        }


def _dark_states(network: Network) -> list[str]:
    """With its signal off, a link has the right of way that the network gives it."""
    letters = [["o"] * len(program.phases[0].state) for program in network.programs]
    links = network.links[(network.links["signal"] >= 0) & (network.links["state"] == ord("O"))]
    for signal, index in links[["signal", "signal_index"]].tolist():
        letters[signal][index] = "O"
    return ["".join(state) for state in letters]


def _phase_at(program: Program, time: float) -> tuple[int, float]:
    """The phase that a program is in at a time, and when that phase began."""
    ends = np.cumsum([phase.duration for phase in program.phases])
    into_cycle = (time - program.offset) % ends[-1]
    index = min(int(np.searchsorted(ends, into_cycle, side="right")), len(ends) - 1)
    return index, time - into_cycle + (ends[index - 1] if index else 0.0)

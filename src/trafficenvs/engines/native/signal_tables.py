"""Signal programs and the task's palettes, as rows of signs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native.junction_tables import spans
from trafficenvs.engines.native.layout import (
    ALL_WAY,
    DETECTOR,
    EQUAL,
    GREEN,
    HEAD,
    LIGHT,
    MAJOR,
    PHASE,
    RED,
    SIGNAL,
    STOP_SIGN,
    YELLOW,
    ZIPPER,
)
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import NORMAL, Network, Phase, Program

_LETTERS = {
    "G": GREEN | MAJOR,
    "g": GREEN,
    "MO": MAJOR,
    "ru-": RED,
    "y": YELLOW,
    "Y": YELLOW | MAJOR,
    "s": STOP_SIGN,
    "w": ALL_WAY,
    "=": EQUAL,
    "Z": ZIPPER | MAJOR,
}
SIGNS = np.zeros(256, np.uint8)  # by the byte of SUMO's letter; the others (m, o) give way
for _letters, _sign in _LETTERS.items():
    SIGNS[list(_letters.encode())] = _sign
# The parameters of an actuated program that are modelled, with SUMO's defaults.
ACTUATION = {"max-gap": 3.0, "detector-gap": 2.0, "passing-time": 1.9}


class SignalTables:
    """`shared` holds the kernels' tables; `first_lights` and `first_signs` are the state at the start."""

    def __init__(self, scenario: Scenario, settings: EngineSettings) -> None:
        network = scenario.network
        self.states = [phase.state for program in network.programs for phase in program.phases]
        palette_starts = len(self.states) + np.cumsum([0, *map(len, settings.palettes)])
        self.states += [state for palette in settings.palettes for state in palette]
        width = max(map(len, self.states), default=1)
        letters = np.array(self.states, f"S{width}").view(np.uint8).reshape(-1, width)

        controlled_links = np.flatnonzero(
            (network.links["signal"] >= 0) & (network.links["signal_index"] >= 0)
        )
        controlled_links = controlled_links[
            np.argsort(network.links["signal"][controlled_links], kind="stable")
        ]
        owners = network.links["signal"][controlled_links]
        heads = np.zeros(len(controlled_links), HEAD)
        heads["link"], heads["index"] = (
            controlled_links,
            network.links["signal_index"][controlled_links].clip(0, width - 1),
        )
        heads["lane"] = network.links["from_lane"][controlled_links]
        signals = np.zeros(len(network.programs), SIGNAL)
        signals["first_head"], signals["head_count"] = spans(owners, len(signals))

        phases: list[tuple[Any, ...]] = []
        detectors: list[tuple[float, float, int]] = []
        self.first_lights = np.zeros(len(signals), LIGHT)
        for index, program in enumerate(network.programs):
            actuated = signals["actuated"][index] = program.kind == "actuated"
            first, (start, since) = len(phases), _phase_at(program, scenario.begin)
            opening = program.phases[start]
            lasts = (
                opening.min_duration
                if actuated and start == 0 and since == scenario.begin
                else opening.duration
            )
            self.first_lights[index] = (since + lasts, since, first + start, first + start, False)
            own_links = controlled_links[owners == index] if actuated else controlled_links[:0]
            for number, phase in enumerate(program.phases):
                following = phase.next[0] if phase.next and phase.next[0] >= 0 else number + 1
                loops = _loops(network, program, phase, own_links)
                durations = (phase.duration, phase.min_duration, phase.max_duration)
                phases.append(
                    (
                        *durations,
                        first + number,
                        first + following % len(program.phases),
                        len(detectors),
                        len(loops),
                    )
                )
                detectors += loops

        self.first_signs = SIGNS[network.links["state"]]
        self.first_signs[controlled_links] = SIGNS[
            letters[self.first_lights["state"][owners], heads["index"]]
        ]
        # When choosing lanes, no signalled link is better than another.
        lasting_signs = np.where(network.links["signal"] >= 0, MAJOR, self.first_signs).astype(np.uint8)
        self.shared: dict[str, NDArray[Any]] = {
            "state_signs": SIGNS[letters],
            "lasting_signs": lasting_signs,
            "heads": heads,
            "signals": signals,
            "phases": np.array(phases, PHASE),
            "detectors": np.array(detectors, DETECTOR),
            "controlled": np.array(settings.controlled, np.int64),
            "palette_starts": palette_starts.astype(np.int64),
        }


def _phase_at(program: Program, time: float) -> tuple[int, float]:
    """The phase that a program is in at a time, and when that phase began."""
    ends = np.cumsum([phase.duration for phase in program.phases])
    into_cycle = (time - program.offset) % ends[-1]
    index = min(int(np.searchsorted(ends, into_cycle, side="right")), len(ends) - 1)
    return index, time - into_cycle + (ends[index - 1] if index else 0.0)

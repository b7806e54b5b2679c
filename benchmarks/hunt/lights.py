"""Drawing an open-loop sequence of phases, with the clearances that Signal-v0 would add."""

import math
from dataclasses import dataclass
from itertools import count

from benchmarks.hunt.draws import Draws
from trafficenvs import Scenario
from trafficenvs.signals.phases import CROSSING, VEHICLES, make_palette, read_plan

PROGRAM = "program"
# For each style: how often it is drawn, and the range of a green's seconds.
_STYLES = {
    PROGRAM: (45, 0, 0),
    "fast cycle": (10, 5, 12),
    "random phases": (15, 5, 25),
    "long holds": (12, 30, 100),
    "skipped phases": (18, 10, 35),
}
_DECISION_INTERVAL = 5


@dataclass(frozen=True)
class Timeline:
    """What one signal shows."""

    palette: tuple[str, ...]
    switches: tuple[tuple[float, int], ...]  # (time, entry of the palette), ascending


def draw_lights(seed: int, scenario: Scenario) -> tuple[str, dict[int, Timeline]]:
    """The style, and the timeline of each signal that is not left to its program."""
    draws = Draws(seed, "lights")
    style = draws.weighted({name: weight for name, (weight, *_) in _STYLES.items()})
    if style == PROGRAM:
        return style, {}
    signals = range(len(scenario.network.programs))
    return style, {signal: _timeline(draws, style, scenario, signal) for signal in signals}


def _timeline(draws: Draws, style: str, scenario: Scenario, signal: int) -> Timeline:
    phases = scenario.network.programs[signal].phases
    links = scenario.network.links[scenario.network.crossing_links.ravel()]
    walked = links["signal_index"][links["signal"] == signal]
    roles = "".join(CROSSING if place in walked else VEHICLES for place in range(len(phases[0].state)))
    plan = read_plan(phases, roles)
    palette = make_palette(plan.greens, roles)
    clearances = plan.pedestrian_clearance, plan.yellow, plan.all_red
    used = _without_spare_greens(draws, plan.greens) if style == "skipped phases" else range(len(plan.greens))
    now, green = scenario.begin, used[0]
    switches = [(now, green)]
    for turn in count(1):
        now = math.ceil((now + draws.uniform(*_STYLES[style][1:])) / _DECISION_INTERVAL) * _DECISION_INTERVAL
        if now >= scenario.end:
            break
        following = draws.choice(used) if style in ("random phases", "long holds") else used[turn % len(used)]
        for entry, seconds in zip(palette.changes[green][following], clearances, strict=True):
            if entry >= 0 and seconds:
                switches.append((now, entry))
                now += seconds
        green = following
        switches.append((now, green))
    return Timeline(palette.states, tuple(switches))


def _without_spare_greens(draws: Draws, greens: tuple[str, ...]) -> list[int]:
    """Leave out greens while every link still has one, as an agent does that skips the protected turns."""

    def served(chosen: list[int]) -> set[int]:
        return {link for green in chosen for link, letter in enumerate(greens[green]) if letter in "Gg"}

    used = list(range(len(greens)))
    for spare in draws.sample(used, len(used)):
        rest = [green for green in used if green != spare]
        if served(rest) == served(used):
            used = rest
    return used

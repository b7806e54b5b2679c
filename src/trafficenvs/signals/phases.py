"""From a signal's program to its true greens, its clearance times, and the safe way between two greens."""

import functools
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from trafficenvs.scenario.network import Phase
from trafficenvs.signals.plausible_times import Clearance, green_time, longest_clearance

# What each letter of a state string controls.
VEHICLES, CROSSING = "vc"
# How much a letter allows. Every other letter means stop.
_RIGHTS = {"G": 3, "O": 3, "g": 2, "o": 2, "s": 1}
_MOVING = 2  # from here up, vehicles arrive at speed and need a yellow to stop
_LONGEST_CLEARANCE = 5.0  # a longer phase that only takes greens away is an early cut-off


@dataclass(frozen=True)
class Plan:
    """What a controller may show at one signal. Times are in seconds."""

    greens: tuple[str, ...]  # in the program's order, and then a meter's red
    green_times: tuple[float, ...]  # the program's own; these and the rest only where plausible
    pedestrian_clearance: float
    yellow: float  # zero if the program has no plausible one
    all_red: float
    phases: tuple[Phase, ...]  # the program's, clearances included
    leads_to: tuple[int, ...]  # for each of those, the green that it shows or prepares


@dataclass(frozen=True)
class Palette:
    """Every state that a controller may show. The greens come first, so their entries are their numbers."""

    states: tuple[str, ...]
    # [from green][to green]: the entries for pedestrian clearance, yellow and all-red; -1 where not needed
    changes: tuple[tuple[tuple[int, ...], ...], ...]


@functools.lru_cache(maxsize=4096)
def read_plan(
    phases: tuple[Phase, ...], roles: str, speed: float = 0.0, turns: frozenset[frozenset[int]] = frozenset()
) -> Plan:
    """`roles` says, letter by letter, whether a state string controls vehicles or a crossing.

    `speed` is the limit on the approaches. Each set of `turns` has the letters from one road to another.
    """
    states = [phase.state for phase in phases]
    is_green = [_is_green(phases, index, roles) for index in range(len(phases))]
    if not any(is_green):  # nothing ever turns green, though something may be green throughout
        is_green = [_shows_green(state) for state in states]
    chosen = {state for state, green in zip(states, is_green, strict=True) if green}
    greens = tuple(state for state in dict.fromkeys(states) if state in chosen)
    if not greens:
        return Plan((), (), 0.0, 0.0, 0.0, phases, ())
    if red := _meter_red(states, greens, roles, turns):
        greens, chosen = (*greens, red), chosen | {red}
        is_green = [green or state == red for state, green in zip(states, is_green, strict=True)]

    first = is_green.index(True)
    cycle = [*range(first + 1, len(phases)), *range(first + 1)]
    clearances, shown = [], states[first]
    between: list[Phase] = []
    for index in cycle:
        if not is_green[index]:
            between.append(phases[index])
            continue
        clearances.append(_clearance(shown, between, roles))
        shown = states[index]
        between = []
    leads_to, coming = [0] * len(phases), 0
    for index in reversed(cycle):
        leads_to[index] = coming = greens.index(states[index]) if states[index] in chosen else coming
    times = tuple(
        green_time([phase.duration for phase in phases if phase.state == state]) for state in greens
    )
    clearance = longest_clearance(clearances, [phase.duration for phase in phases], speed)
    return Plan(greens, times, *clearance, phases, tuple(leads_to))


@functools.lru_cache(maxsize=4096)
def make_palette(greens: tuple[str, ...], roles: str) -> Palette:
    """The greens, and the states between every two of them."""
    entries = {state: index for index, state in enumerate(greens)}
    changes = tuple(
        tuple(
            tuple(entries.setdefault(state, len(entries)) if state else -1 for state in _change(a, b, roles))
            for b in greens
        )
        for a in greens
    )
    return Palette(tuple(entries), changes)


def best_served(greens: tuple[str, ...], usable: tuple[int, ...]) -> list[frozenset[int]]:
    """Each set of `usable` greens that alone gives some link its best green. Not the set of them all."""
    found = {}
    for letters in zip(*(greens[phase] for phase in usable), strict=True):
        rights = [_rights(letter) for letter in letters]
        if min(rights) < (best := max(rights)) >= _MOVING:
            found[frozenset(p for p, given in zip(usable, rights, strict=True) if given == best)] = True
    return list(found)


def _change(old: str, new: str, roles: str) -> tuple[str, str, str]:
    """Pedestrian clearance, yellow and all-red from `old` to `new`; empty where not needed.

    A link that loses any of its rights, if only its priority, is stopped. None gains any until `new`.
    """
    losing = [_rights(a) > _rights(b) for a, b in zip(old, new, strict=True)]
    if not any(losing):
        return "", "", ""
    walk = yellow = red = ""
    for letter, loses, role in zip(old, losing, roles, strict=True):
        walk += "r" if loses and role == CROSSING else letter
        yellow += letter if not loses else "y" if role != CROSSING and _rights(letter) >= _MOVING else "r"
        red += "r" if loses else letter
    return walk if walk != old else "", yellow, red


def _is_green(phases: tuple[Phase, ...], index: int, roles: str) -> bool:
    """A true green gives some link more than it had, or holds a part of the last green for a good while."""
    phase, before = phases[index], phases[index - 1].state
    if not _shows_green(phase.state):
        return False
    links = range(len(roles))
    if any(_rights(phase.state[link]) > max(_rights(before[link]), _MOVING - 1) for link in links):
        return True
    only_permanent_greens = all(
        _rights(other.state[link]) >= _MOVING
        for link in links
        if _rights(phase.state[link]) >= _MOVING
        for other in phases
    )
    same_for_vehicles = _part(phase.state, roles, VEHICLES) == _part(before, roles, VEHICLES)
    return phase.duration > _LONGEST_CLEARANCE and not only_permanent_greens and not same_for_vehicles


def _meter_red(
    states: list[str], greens: tuple[str, ...], roles: str, turns: frozenset[frozenset[int]]
) -> str:
    """The red of a signal that parts no streams but holds one back, as on a ramp; empty for any other.

    Such a signal has a single green, or changes only the lights from one road to one other.
    """
    moving = [{link for link, letter in enumerate(state) if _rights(letter) >= _MOVING} for state in states]
    ever = {link for link in set.union(*moving) if roles[link] == VEHICLES}
    changing = ever - set.intersection(*moving)
    metered = changing or ever
    is_meter = any(metered <= turn for turn in turns) or (len(greens) == 1 and changing)
    if not is_meter or any(metered.isdisjoint(moving[states.index(green)]) for green in greens):
        return ""
    return "".join("r" if link in metered else letter for link, letter in enumerate(greens[0]))


def _shows_green(state: str) -> bool:
    return "g" in state.lower() and set(state).isdisjoint("yYu")


def _clearance(green: str, between: list[Phase], roles: str) -> Clearance:
    """Seconds of pedestrian clearance, yellow and all-red (red-amber included) that follow one green."""
    pedestrians = all_red = 0.0
    for phase in between:
        if _part(phase.state, roles, VEHICLES) == _part(green, roles, VEHICLES):
            pedestrians += phase.duration if phase.state != green else 0.0
        elif "y" not in phase.state.lower():
            all_red += phase.duration
    yellows = [
        sum(seconds for _, seconds in run)
        for link in range(len(roles))
        for yellow, run in groupby([(p.state[link] in "yY", p.duration) for p in between], itemgetter(0))
        if yellow
    ]
    return Clearance(pedestrians, max(yellows, default=0.0), all_red)


def _rights(letter: str) -> int:
    return _RIGHTS.get(letter, 0)


def _part(state: str, roles: str, wanted: str) -> str:
    return "".join(letter for letter, role in zip(state, roles, strict=True) if role == wanted)

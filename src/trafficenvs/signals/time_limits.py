"""`max_green` and `max_red`: how long a green may go on, so that every link still gets its turn in time.

Each link that waits is due to be served by one phase, its home. A green must end early enough for those
phases to follow it one after another, each with the longest clearance and the shortest green. Where any phase
may follow, they go by their deadlines, and no order does better.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jit import subroutine
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.phases import best_served

LIMITS = np.dtype(
    [
        ("max_green", "f8"),
        ("max_red", "f8"),
        ("clearance", "f8"),  # the longest
        ("turn", "f8"),  # the most seconds from one change until the next is allowed
        ("groups", "i8"),  # of links that the same phases serve
    ],
    align=True,
)


def limit_tables(
    layout: Layout,
    max_green: float | None,
    max_red: float | None,
    clearances: NDArray[np.float64],
    turns: NDArray[np.float64],
    in_cycle: bool,
) -> dict[str, NDArray[Any]]:
    """What `latest_end` reads. `clearances` and `turns` are by signal; `in_cycle` fixes the phases' order."""
    signals, phases = layout.has_phase.shape
    groups = [
        best_served(states, cycle) if max_red else []
        for states, cycle in zip(layout.phase_states, layout.cycles, strict=True)
    ]
    limits = np.zeros(signals, LIMITS)
    limits["max_green"] = np.where(layout.usable.sum(axis=1) > 1, max_green or np.inf, np.inf)
    limits["max_red"], limits["clearance"], limits["turn"] = max_red or np.inf, clearances, turns
    limits["groups"] = [len(own) for own in groups]
    serves = np.zeros((signals, limits["groups"].max(), phases), np.bool_)
    homes = np.zeros((signals, phases, serves.shape[1]), np.int32)
    needed = np.zeros(signals)
    for signal, (own, cycle) in enumerate(zip(groups, layout.cycles, strict=True)):
        order = cycle if in_cycle else _cover(own, cycle)
        for group, serving in enumerate(own):
            serves[signal, group, list(serving)] = True
            for shown in range(phases):
                first = order.index(shown) if in_cycle and shown in order else 0
                homes[signal, shown, group] = next(p for p in order[first:] + order[:first] if p in serving)
        needed[signal] = (max(len(order) - 1, 1) * turns[signal] + clearances[signal]) * bool(own)
    if max_red and max_red < round(needed.max(), 3):
        raise InputError(
            f"max_red={max_red:g} cannot be kept: the signal {layout.signal_ids[needed.argmax()]!r} needs "
            f"{needed.max():g} s to serve its other links. Raise max_red, or shorten its greens or decisions."
        )
    return {"limits": limits, "serves": serves, "homes": homes}


def _cover(groups: list[frozenset[int]], cycle: tuple[int, ...]) -> tuple[int, ...]:
    """A few phases that between them serve every group."""
    chosen = {phase for serving in groups if len(serving) == 1 for phase in serving}
    while left := [serving for serving in groups if chosen.isdisjoint(serving)]:
        chosen.add(max(cycle, key=lambda phase: sum(phase in serving for serving in left)))
    return tuple(phase for phase in cycle if phase in chosen)


@subroutine
def latest_end(world: Any, signal: int, shown: int, now: float, in_cycle: bool) -> tuple[float, int]:
    """When `shown` must end for `max_red` to hold, if it is green from now on; and the phase due first."""
    limit, deadlines, current = world.limits[signal], world.deadlines, world.timers[signal].phase
    phases = world.phase_count[signal]
    for phase in range(phases):
        deadlines[phase] = np.inf
    for group in range(limit.groups):
        if not world.serves[signal, group, shown]:
            since, home = -np.inf, world.homes[signal, shown, group]
            for phase in range(phases):
                if world.serves[signal, group, phase]:
                    since = max(since, now if phase == current else world.green_ends[signal, phase])
            deadlines[home] = min(deadlines[home], since + limit.max_red)
    latest, first = np.inf, world.next_phase[signal, shown]
    phase = first
    for place in range(phases if limit.groups else 0):
        if not in_cycle:
            phase = 0
            for other in range(phases):
                phase = other if deadlines[other] < deadlines[phase] else phase
        if place == 0 and deadlines[phase] < np.inf:
            first = phase
        latest = min(latest, deadlines[phase] - place * limit.turn - limit.clearance)
        deadlines[phase], phase = np.inf, world.next_phase[signal, phase]
    return latest, first

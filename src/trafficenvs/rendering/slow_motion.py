"""See what happens between two decisions, without changing it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import Engine


@contextmanager
def watching(engine: Engine, interval: float, look: Callable[[], object]) -> Iterator[None]:
    """Call `look` every `interval` simulated seconds, while the engine of one world advances.

    Each advance is cut into shorter ones. Light timelines hold absolute times and readings are running
    totals, so only the events have to be put together again.
    """
    io, advance = engine.io, engine.advance
    due = np.inf

    def advance_in_pieces() -> None:
        nonlocal due
        if io.time[0] < due - interval - 2 * CLOCK_TOLERANCE:  # at first, and after a reset or a restore
            due = io.time[0] + interval
        goal, pieces = io.until[0], []
        while True:
            io.until[0] = min(goal, due)
            advance()
            pieces.append(io.events[0, : io.event_count[0]].copy())
            if io.time[0] >= due - CLOCK_TOLERANCE:
                due += interval * (1 + (io.time[0] - due + CLOCK_TOLERANCE) // interval)
                look()
            if io.time[0] >= goal - CLOCK_TOLERANCE:
                break
        events = np.concatenate(pieces)
        if len(events) > io.events.shape[1]:
            io.widen("events", len(events))
        io.events[0, : len(events)], io.event_count[0], io.until[0] = events, len(events), goal

    vars(engine)["advance"] = advance_in_pieces
    try:
        yield
    finally:
        del vars(engine)["advance"]

"""A program's times where they could be real. Many are placeholders, since an agent is to set the lights."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_REACTION, _BRAKING, _SHORTEST_SAFE_YELLOW = 1.0, 3.5, 3
_SHORTEST_YELLOW, _LONGEST_TOWN_YELLOW, _YELLOW_MARGIN = 2.0, 7.0, 3.0
# The longest that is taken as written, and what stands in for a longer one.
_PEDESTRIANS, _ALL_RED, _GREEN = (30.0, 5.0), (10.0, 2.0), (180.0, 30.0)
_LONGEST_EVEN_PHASE = 5.0  # beyond this, no real program gives its clearances as long as its greens


class Clearance(NamedTuple):
    """Seconds between two greens; zero for a stage that is absent."""

    pedestrians: float
    yellow: float
    all_red: float


def safe_yellow(speed: float) -> float:
    """Whole seconds for a driver at `speed` either to stop or to reach the line: reaction + v / 2b."""
    return float(max(_SHORTEST_SAFE_YELLOW, math.ceil(_REACTION + speed / (2 * _BRAKING))))


def longest_clearance(written: Sequence[Clearance], durations: Sequence[float], speed: float) -> Clearance:
    """The longest plausible time of each stage. The yellow is zero if none is plausible.

    `durations` are those of all the program's phases, and `speed` is the limit on its approaches.
    """
    longest_yellow = max(_LONGEST_TOWN_YELLOW, safe_yellow(speed) + _YELLOW_MARGIN)
    even = min(durations) == max(durations) > _LONGEST_EVEN_PHASE
    plausible = []
    for pedestrians, yellow, all_red in written:
        placeholder = even or yellow > longest_yellow
        plausible.append(
            (
                _within(pedestrians, *_PEDESTRIANS, placeholder),
                0.0 if placeholder or yellow < _SHORTEST_YELLOW else yellow,
                _within(all_red, *_ALL_RED, placeholder),
            )
        )
    return Clearance(*map(max, zip(*plausible, strict=True)))


def green_time(written: Sequence[float]) -> float:
    """How long a warm-up shows a green, from the durations of the phases that show it."""
    return _within(max(written, default=math.inf), *_GREEN)


def _within(seconds: float, longest: float, usual: float, placeholder: bool = False) -> float:
    return min(seconds, usual) if placeholder or seconds > longest else seconds

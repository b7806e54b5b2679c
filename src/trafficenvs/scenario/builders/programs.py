"""Signal programs in which every left turn is protected, and none gives way."""

from collections.abc import Sequence
from typing import NamedTuple

from trafficenvs.scenario.builders.files import element

LEFT, STRAIGHT, RIGHT = range(3)
_YELLOW = 3


class Link(NamedTuple):
    """What a program needs to know of one connection through a junction."""

    road: str
    is_east_west: bool
    turn: int


class Protected(NamedTuple):
    """Four greens: straight on for each street, then left for each."""

    overlaps: bool = False  # and after those, a green for each arm alone
    free_right: bool = False  # right turns go at all times, giving way


def protected_program(signal: str, links: Sequence[Link], style: Protected, cycle: int, all_red: int) -> str:
    """A <tlLogic> whose link indices are the places in `links`."""
    stages = [
        [link.is_east_west == east_west and (link.turn == LEFT) == left for link in links]
        for left in (False, True)
        for east_west in (True, False)
    ]
    if style.overlaps:
        stages += [[link.road == road for link in links] for road in dict.fromkeys(x.road for x in links)]
    free = [style.free_right and link.turn == RIGHT for link in links]
    states = (
        "".join("g" if always else "G" if goes else "r" for goes, always in zip(stage, free, strict=True))
        for stage in stages
    )
    greens = [state for state in dict.fromkeys(states) if "G" in state]
    steps = []
    for state, following in zip(greens, greens[1:] + greens[:1], strict=True):
        steps.append((max(cycle // len(greens) - _YELLOW - all_red, 5), state))
        yellow = "".join(
            "y" if now + then == "Gr" else now for now, then in zip(state, following, strict=True)
        )
        if "y" in yellow:
            steps += [(_YELLOW, yellow), (all_red, yellow.replace("y", "r"))]
    phases = (element("phase", {"duration": time, "state": state}) for time, state in steps if time)
    return element("tlLogic", {"id": signal, "type": "static", "programID": "0", "offset": 0}, *phases)

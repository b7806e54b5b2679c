"""Closures, slowdowns and signal outages, for the argument `incidents` of every traffic id.

Times are seconds from the episode's start. An incident holds from `begin` until `end`, by default throughout.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from trafficenvs.checks import listed, number, positive, span
from trafficenvs.errors import InputError, choose

__all__ = ["Closure", "Outage", "RandomIncidents", "Slowdown"]
KINDS = ("closure", "slowdown", "outage")


@dataclass(frozen=True)
class Closure:
    """No vehicle enters the edge or the lane with the id `where`. Those already on it drive on."""

    where: str
    begin: float = 0.0
    end: float = math.inf

    def __post_init__(self) -> None:
        _check(self, "where")


@dataclass(frozen=True)
class Slowdown:
    """The speed limit of the edge or the lane with the id `where` falls to `speed`, in m/s."""

    where: str
    speed: float
    begin: float = 0.0
    end: float = math.inf

    def __post_init__(self) -> None:
        _check(self, "where")
        vars(self)["speed"] = positive("The speed of a Slowdown", self.speed)


@dataclass(frozen=True)
class Outage:
    """The signal with this id is switched off, and its junction's right of way applies."""

    signal: str
    begin: float = 0.0
    end: float = math.inf

    def __post_init__(self) -> None:
        _check(self, "signal")


Incident = Closure | Slowdown | Outage


@dataclass(frozen=True)
class RandomIncidents:
    """Incidents that each episode draws from its seed, `per_hour` on average over the whole network.

    Args:
        kinds: Any of "closure", "slowdown" and "outage". Each is as likely as the others.
        duration: Seconds, or the range from which they are drawn.
        speed_share: The share of its limit that is left to a slowed road, or a range.
    """

    per_hour: float
    _: KW_ONLY
    kinds: str | Iterable[str] = KINDS
    duration: float | tuple[float, float] = (120.0, 600.0)
    speed_share: float | tuple[float, float] = (0.2, 0.5)

    def __post_init__(self) -> None:
        named = (self.kinds,) if isinstance(self.kinds, str) else listed("kinds", self.kinds)
        kinds = {choose("kind of incident", name, dict(zip(KINDS, KINDS, strict=True))) for name in named}
        vars(self).update(
            per_hour=number("per_hour", self.per_hour),
            kinds=tuple(kind for kind in KINDS if kind in kinds),
            duration=span("duration of an incident", self.duration, 1.0),
            speed_share=span("speed_share", self.speed_share, 0.01, 0.99),
        )


Incidents = Incident | RandomIncidents | Iterable[Incident | RandomIncidents]


def checked_incidents(name: str, given: object) -> tuple[Incident | RandomIncidents, ...] | None:
    """The argument as a tuple, or None if it lists nothing."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    items: tuple[Any, ...] = tuple(given) if is_list else (given,)  # type: ignore[arg-type]
    for item in items:
        if not isinstance(item, Incident | RandomIncidents):
            raise InputError(
                f"{name} takes Closure, Slowdown, Outage and RandomIncidents from trafficenvs.incidents, "
                f"alone or in a list, not {item!r}."
            )
    return items or None


def _check(incident: Incident, place: str) -> None:
    kind, name = type(incident).__name__, getattr(incident, place)
    if not isinstance(name, str):
        raise InputError(f"`{place}` of a {kind} must be an id from the network, as text, not {name!r}.")
    begin = number(f"The begin of {kind}({name!r})", incident.begin)
    end = math.inf if incident.end == math.inf else number(f"The end of {kind}({name!r})", incident.end)
    if end <= begin:
        raise InputError(f"{kind}({name!r}) must end after it begins, not from {begin:g} to {end:g} s.")
    vars(incident).update({place: str(name), "begin": begin, "end": end})

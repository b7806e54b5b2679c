"""What one <vehicle>, <trip> or <flow> says about when and how its vehicles set out."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.scenario import demand
from trafficenvs.scenario.flows import BERNOULLI, PERIODIC, POISSON, UNLIMITED
from trafficenvs.scenario.sumo_xml.documents import milliseconds, number, positive, seconds, whole
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

RATES = ("period", "vehsPerHour", "perHour", "probability")
PERSON_RATE = "personsPerHour"  # another name for perHour
INTERVAL_END = "end of interval"  # an attribute of our own, since a flow may not have `end` with `number`
_DAY = 86_400.0
KEYWORDS = {
    "departLane": {
        "first": demand.FIRST,
        "free": demand.FREE,
        "random": demand.RANDOM,
        "allowed": demand.ALLOWED,
        "best": demand.BEST,
        "best_prob": demand.BEST_PROB,
    },
    "departPos": {
        "base": demand.BASE,
        "free": demand.FREE,
        "random": demand.RANDOM,
        "random_free": demand.RANDOM_FREE,
        "last": demand.LAST,
    },
    "departSpeed": {
        "max": demand.MAX,
        "random": demand.RANDOM,
        "desired": demand.DESIRED,
        "speedLimit": demand.SPEED_LIMIT,
        "last": demand.LAST,
        "avg": demand.AVERAGE,
    },
    "arrivalPos": {"max": demand.MAX, "random": demand.RANDOM},
    "arrivalLane": {"current": demand.CURRENT, "random": demand.RANDOM, "first": demand.FIRST},
}
_UNMODELLED_KEYWORDS = ("stop", "splitFront", "random_location", "center")


class Manner(NamedTuple):
    """The fields of a SOURCE row from `lane_mode` to `speed_factor`."""

    lane_mode: int
    position_mode: int
    speed_mode: int
    arrival_mode: int
    arrival_lane_mode: int
    lane: float
    position: float
    speed: float
    arrival_position: float
    arrival_lane: float
    speed_factor: float

    @property
    def start(self) -> float:
        """The position before which SUMO takes a stop or an arrival to lie behind the vehicle."""
        return self.position if self.position_mode == demand.GIVEN else 0.0


class Manners:
    """The lane, position and speed fields of SOURCE rows. Most files have only a few combinations."""

    def __init__(self, options: Mapping[str, str], findings: Findings) -> None:
        self._findings = findings
        self._defaults = (
            options.get("default.departlane", "best_prob"),
            "base",
            options.get("default.departspeed", "avg"),
            "max",
            "current",
        )
        self._known: dict[tuple[str | None, ...], Manner] = {}

    def of(self, element: Element) -> Manner:
        texts = (*map(element.get, KEYWORDS, self._defaults), element.get("speedFactor"))
        if texts not in self._known:
            pairs = [
                self._mode(element, name, str(text)) for name, text in zip(KEYWORDS, texts, strict=False)
            ]
            factor = math.nan if texts[-1] is None else positive(texts[-1], "speedFactor")
            self._known[texts] = Manner._make(
                [*(mode for mode, _ in pairs), *(value for _, value in pairs), factor]
            )
        return self._known[texts]

    def _mode(self, element: Element, name: str, text: str) -> tuple[int, float]:
        keywords = KEYWORDS[name]
        if text in keywords:
            return keywords[text], 0
        if text in _UNMODELLED_KEYWORDS:
            self._findings.note(f'{name}="{text}"', element)
            return next(iter(keywords.values())), 0
        try:
            if name.endswith("Lane"):
                return demand.GIVEN, whole(text, name)
            return demand.GIVEN, number(text, name, 0 if name == "departSpeed" else -math.inf)
        except ValueError as error:
            raise ValueError(f"{error} It may also be one of: {', '.join(keywords)}.") from None


def flow_timing(given: Mapping[str, str], begin: float, scenario_end: float | None) -> tuple[Any, ...]:
    """The fields of a FLOW row from `kind` to `open`, for a flow that starts at `begin`."""
    rates = [name for name in RATES if name in given]
    if len(rates) > 1 or not (rates or "number" in given) or (rates and "number" in given and "end" in given):
        raise ValueError(f"A flow needs one of {', '.join(RATES)} with `end` or `number`, or `number` alone.")
    count = whole(given["number"], "number") if "number" in given else UNLIMITED
    end_text = given.get("end", given.get(INTERVAL_END))
    is_open = end_text is None and "number" not in given
    if end_text is not None:
        end = seconds(end_text, "end")
        if end < begin:
            raise ValueError(f"It ends at {end:g} s, before it begins at {begin:g} s.")
    elif rates and not is_open:
        end = math.inf
    else:
        end = begin + _DAY if scenario_end is None else max(scenario_end, begin)

    if not rates:
        period = (milliseconds(end) - milliseconds(begin)) // max(count, 1) / 1000
        return PERIODIC, begin, math.inf, period, count, False
    name, text = rates[0], given[rates[0]]
    if name == "probability":
        if (chance := positive(text, name)) > 1:
            raise ValueError(f"probability={text!r} is above 1.")
        return BERNOULLI, begin, end, 1 / chance, count, is_open
    if name == "period" and (match := re.fullmatch(r"exp\((.*)\)", text)):
        end = math.inf if "number" in given else end  # in SUMO it outlasts its interval
        return POISSON, begin, end, 1 / positive(match[1], "the rate in period"), count, is_open
    period = seconds(text, name) if name == "period" else milliseconds(3600 / positive(text, name)) / 1000
    if period <= 0:
        raise ValueError(f"{name}={text!r} leaves no time between vehicles.")
    if "number" not in given:
        count = min(-(milliseconds(begin - end) // milliseconds(period)), UNLIMITED)
    return PERIODIC, begin, end, period, count, is_open

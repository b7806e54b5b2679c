"""The arguments of the job shops."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Box

from trafficenvs.checks import flag, listed, number, pair, span, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.jobshop import limits
from trafficenvs.jobshop.files.columns import named_columns
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.readers import as_instance
from trafficenvs.jobshop.records import DISTRIBUTIONS, OBJECTIVES, RULES
from trafficenvs.options import Check, Options, one_of, option

SHORTEST_SPAN = 1e-9
Span = float | tuple[float, float]


def _routing(name: str, given: object) -> str | tuple[tuple[int, ...], ...]:
    if isinstance(given, str):
        return choose(name, given, {"random": "random", "flow": "flow"})
    routes = [listed(f"Each route of {name}", route) for route in listed(name, given)]
    whole_number("The length of a route", max(map(len, routes)), 1, limits.MOST_MACHINES)
    return tuple(tuple(whole_number("A route's machine", machine) for machine in route) for route in routes)


def _operations(name: str, given: object) -> tuple[int, int]:
    fewest, most = span(name, given, 1)
    return whole_number(f"The least {name}", fewest), whole_number(f"The most {name}", most)


def _breakdowns(name: str, given: object) -> tuple[float, float]:
    uptime, downtime = pair(name, given, "(mean time between failures, mean time to repair)")
    uptime = number("The mean time between failures", uptime, SHORTEST_SPAN, limits.MOST_TIME)
    return uptime, number("The mean time to repair", downtime, 0, limits.MOST_DOWNTIME_RATIO * uptime)


def _rules(name: str, given: Any) -> tuple[str, ...]:
    items = [given] if isinstance(given, str) or not np.iterable(given) else given
    words = [word.strip().lower() for item in items for word in str(item).split(",")]
    rules = tuple(choose("rule", word, dict(zip(RULES, RULES, strict=True))) for word in words)
    if not rules or len(set(rules)) < len(rules):
        raise InputError(f"{name} must name one or more different rules, not {given!r}.")
    return rules


def _reward(name: str, given: object) -> object:
    return given if callable(given) else one_of(name, OBJECTIVES)(name, given)


def _observation(*names: str) -> Check:
    def check(name: str, given: object) -> object:
        if not callable(given):
            return one_of(name, names)(name, given)
        if not isinstance(getattr(given, "space", None), Box):
            raise InputError(
                "Your own observation needs a `space`, a Box, that describes one world's values."
            )
        return given

    return check


@dataclass(frozen=True, kw_only=True)
class RandomJobs(Options):
    """The arguments that describe a dynamic shop. The defaults are Rajendran and Holthaus's."""

    jobs: int | None = option(None, whole_number, 1, limits.MOST_JOBS)  # 2,500, or all within `duration`
    machines: int = option(10, whole_number, 1, limits.MOST_MACHINES)
    routing: str | Sequence[Sequence[int]] = option("random", _routing)
    operations: Span | None = option(None, _operations)  # of a job; by default one on every machine
    processing_time: Span = option((1, 49), span, 0, limits.MOST_TIME)
    distribution: str = option("integer", one_of("distribution", DISTRIBUTIONS))
    utilization: float = option(0.85, number, 0.001, 2)  # of the busiest machine
    warmup: int = option(0, whole_number, 0, limits.MOST_JOBS)  # uncounted jobs that come first
    warmup_rule: str = option("fifo", one_of("rule", RULES))

    def __post_init__(self) -> None:
        super().__post_init__()
        shortest, longest = span("processing_time", self.processing_time)
        number("The most processing_time", longest, SHORTEST_SPAN, limits.MOST_TIME)
        if self.distribution == "integer" and shortest < longest and (shortest % 1 or longest % 1):
            raise InputError('A processing_time between fractions needs distribution="uniform".')
        if not isinstance(self.routing, str):
            whole_number("A route's machine", max(map(max, self.routing)), 0, self.machines - 1)
            if self.operations is not None:
                raise InputError("Listed routes fix the operations: leave that argument out.")
        elif self.operations is not None:
            whole_number("The most operations", span("operations", self.operations)[1], 1, self.machines)


@dataclass(frozen=True, kw_only=True)
class ShopOptions(RandomJobs):
    """Of both job shops. `docs/envs/job-shop-v0.md` describes each."""

    instance: Instance | Any = option(None)
    columns: Mapping[str, str] | None = option(None, named_columns)  # None again once the file is read
    reward: str | Callable[..., Any] | None = option(None, _reward)
    due_factor: float = option(4.0, number, 0, 1e6)
    breakdowns: tuple[float, float] | None = option(None, _breakdowns)
    duration: float | None = option(None, number, SHORTEST_SPAN, limits.MOST_TIME)
    keep_schedule: bool | None = option(None, flag)
    threads: int | None = option(None, whole_number, 1, moves_results=False)
    observation: str | Callable[..., Any] = option("rich", _observation("small", "rich"))

    def __new__(cls, *_: object, **arguments: object) -> Self:
        unused = [name for name in arguments if name in RandomJobs.defaults()]
        if unused and arguments.get("instance") is not None:
            raise InputError(f"{unused[0]} describes random jobs, and cannot go with an instance.")
        return super().__new__(cls, **arguments)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.instance is not None or self.columns is not None:
            self._fill("instance", as_instance(self.instance, self.columns))
            self._fill("columns", None)


@dataclass(frozen=True, kw_only=True)
class RuleOptions(ShopOptions):
    """The arguments of JobShop-v0."""

    rules: Sequence[str] = option(("spt", "covert", "cr"), _rules)


@dataclass(frozen=True, kw_only=True)
class DirectOptions(ShopOptions):
    """The arguments of JobShopDirect-v0."""

    observation: str | Callable[..., Any] = option("jobs", _observation("small", "rich", "jobs"))
    slots: int | None = option(None, whole_number, 1, limits.MOST_SLOTS)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.instance is not None and self.slots is not None:
            raise InputError("An instance has one row for each job: leave slots out.")

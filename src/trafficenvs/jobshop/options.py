"""The arguments of the job shops."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Box

from trafficenvs.checks import flag, listed, number, pair, span, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.jobshop import limits
from trafficenvs.jobshop.files.columns import named_columns
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import SHORTEST_SPAN
from trafficenvs.jobshop.names import DISTRIBUTIONS, OBJECTIVES, RULES
from trafficenvs.jobshop.readers import as_instance
from trafficenvs.jobshop.setups import check_setups_fit, setup_table, setups_argument
from trafficenvs.options import Check, Options, one_of, option

_OF_ARRIVALS = ("jobs", "machines", "utilization", "warmup", "warmup_rule")
Span = float | tuple[float, float]


def _routing(name: str, given: object) -> str | tuple[tuple[int, ...], ...]:
    if isinstance(given, str):
        return choose(name, given, {"random": "random", "flow": "flow"})
    routes = [listed(f"Each route of {name}", route) for route in listed(name, given)]
    whole_number("The length of a route", max(map(len, routes)), 1, limits.MOST_MACHINES)
    return tuple(tuple(whole_number("A route's machine", machine) for machine in route) for route in routes)


def _size(name: str, given: object) -> tuple[int, int]:
    jobs, machines = pair(name, given, "(jobs, machines)")
    machines = whole_number("The machines of size", machines, 1, limits.MOST_MACHINES)
    return whole_number("The jobs of size", jobs, 1, limits.MOST_LISTED_OPERATIONS // machines), machines


def _weights(name: str, given: object) -> tuple[float, ...]:
    return tuple(number(f"Each of {name}", weight, 0, limits.MOST_WEIGHT) for weight in listed(name, given))


def _instances(name: str, given: object) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str | os.PathLike | Instance) else listed(name, given)


def _counts(name: str, given: object) -> tuple[int, int]:
    fewest, most = span(name, given, 1)
    return whole_number(f"The least {name}", fewest), whole_number(f"The most {name}", most)


def _breakdowns(name: str, given: object) -> tuple[float, float]:
    uptime, downtime = pair(name, given, "(mean time between failures, mean time to repair)")
    uptime = number("The mean time between failures", uptime, SHORTEST_SPAN, limits.MOST_TIME)
    return uptime, number("The mean time to repair", downtime, 0, limits.MOST_DOWNTIME_RATIO * uptime)


def _rules(name: str, given: Any) -> tuple[Any, ...]:
    rules: list[Any] = []
    for item in [given] if isinstance(given, str) or not np.iterable(given) else given:
        words = [] if callable(item) else str(item).lower().split(",")
        rules += [one_of("rule", RULES)(name, word.strip()) for word in words] or [item]
    if not rules or any(rule in rules[:index] for index, rule in enumerate(rules)):
        raise InputError(f"{name} must name one or more different rules, not {given!r}.")
    return tuple(rules)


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
    """The arguments that describe random jobs. The defaults are Rajendran and Holthaus's."""

    size: tuple[int, int] | None = option(None, _size)  # of a new static instance at each reset
    jobs: int | None = option(None, whole_number, 1, limits.MOST_JOBS)  # 2,500, or all within `duration`
    machines: int = option(10, whole_number, 1, limits.MOST_MACHINES)
    routing: str | Sequence[Sequence[int]] = option("random", _routing)
    operations: Span | None = option(None, _counts)  # of a job; by default one on every machine
    alternatives: Span = option(1, _counts)  # machines that can do an operation
    processing_time: Span | None = option(None, span, 0, limits.MOST_TIME)  # (1, 49), or (1, 99) with `size`
    distribution: str = option("integer", one_of("distribution", DISTRIBUTIONS))
    utilization: float = option(0.85, number, 0.001, 2)  # of the busiest machine
    warmup: int = option(0, whole_number, 0, limits.MOST_JOBS)  # uncounted jobs that come first
    warmup_rule: str = option("fifo", one_of("rule", RULES))
    weights: Sequence[float] | None = option(None, _weights)  # equally likely
    families: int | None = option(None, whole_number, 1, limits.MOST_LISTED_OPERATIONS)

    @property
    def machine_count(self) -> int:
        """`machines`, or those of `size`."""
        return self.size[1] if self.size else self.machines

    @property
    def durations(self) -> tuple[float, float]:
        """`processing_time`, or its default."""
        default = (1, 99) if self.size else (1, 49)
        return span("processing_time", default if self.processing_time is None else self.processing_time)

    def __post_init__(self) -> None:
        super().__post_init__()
        shortest, longest = self.durations
        whole_number(
            "The most alternatives", span("alternatives", self.alternatives)[1], 1, self.machine_count
        )
        number("The most processing_time", longest, SHORTEST_SPAN, limits.MOST_TIME)
        if self.distribution == "integer" and shortest < longest and (shortest % 1 or longest % 1):
            raise InputError('A processing_time between fractions needs distribution="uniform".')
        if not isinstance(self.routing, str):
            whole_number("A route's machine", max(map(max, self.routing)), 0, self.machine_count - 1)
            if self.operations is not None:
                raise InputError("Listed routes fix the operations: leave that argument out.")
        elif self.operations is not None:
            whole_number("The most operations", span("operations", self.operations)[1], 1, self.machine_count)


@dataclass(frozen=True, kw_only=True)
class ShopOptions(RandomJobs):
    """Of both job shops. `docs/envs/job-shop-v0.md` describes each."""

    instance: Instance | Any = option(None)
    instances: Sequence[Any] | None = option(None, _instances)  # each reset draws one
    setups: Any = option(None, setups_argument)
    columns: Mapping[str, str] | None = option(None, named_columns)  # None again once the file is read
    reward: str | Callable[..., Any] | None = option(None, _reward)
    due_factor: float = option(4.0, number, 0, 1e6)
    breakdowns: tuple[float, float] | None = option(None, _breakdowns)
    duration: float | None = option(None, number, SHORTEST_SPAN, limits.MOST_TIME)
    keep_schedule: bool | None = option(None, flag)
    threads: int | None = option(None, whole_number, 1, moves_results=False)
    observation: str | Callable[..., Any] = option("rich", _observation("small", "rich"))

    def __new__(cls, *_: object, **arguments: object) -> Self:
        given = [name for name, value in arguments.items() if value is not None]
        sources = [name for name in ("instance", "instances") if name in given]
        if len(sources) > 1:
            raise InputError("Give instance or instances, not both.")
        if sources and (unused := [name for name in given if name in RandomJobs.defaults()]):
            raise InputError(f"{unused[0]} describes random jobs, and cannot go with an instance.")
        if "size" in given and (unused := [name for name in given if name in _OF_ARRIVALS]):
            raise InputError(f"{unused[0]} describes a dynamic shop, and cannot go with size.")
        return super().__new__(cls, **arguments)

    def __post_init__(self) -> None:
        super().__post_init__()
        read = partial(as_instance, columns=self.columns, for_setups=self.setups is not None)
        if self.instances is not None:
            self._fill("instances", tuple(map(read, self.instances)))
        elif self.instance is not None or self.columns is not None:
            self._fill("instance", read(self.instance))
        elif self.setups is not None:
            if isinstance(self.setups, Mapping):
                self._fill("setups", setup_table(self.setups, list(self.setups)))
            if self.setups.ndim == 0 and self.families is None:
                raise InputError(
                    "One time for all setups needs the number of job families, as in families=4."
                )
            check_setups_fit(self.setups, np.array([self.family_count - 1]), range(self.machine_count))
        elif self.families is not None:
            raise InputError("families matter only for setups: give those too, or leave families out.")
        self._fill("columns", None)

    @property
    def is_static(self) -> bool:
        """Whether every job is known at reset."""
        return not (self.size is None and self.instance is None and self.instances is None)

    @property
    def family_count(self) -> int:
        """Of random jobs: `families`, or the rows of `setups`."""
        return self.families or (1 if self.setups is None else self.setups.shape[-1])


@dataclass(frozen=True, kw_only=True)
class RuleOptions(ShopOptions):
    """The arguments of JobShop-v0."""

    rules: Sequence[str | Callable[..., Any]] = option(("spt", "covert", "cr"), _rules)


@dataclass(frozen=True, kw_only=True)
class DirectOptions(ShopOptions):
    """The arguments of JobShopDirect-v0."""

    observation: str | Callable[..., Any] = option(
        "jobs", _observation("small", "rich", "jobs", "details", "graph")
    )
    scaled: bool = option(True, flag)  # False leaves the rows and the graph in the shop's own unit of time
    slots: int | None = option(None, whole_number, 1, limits.MOST_SLOTS)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_static and self.slots is not None:
            raise InputError("An instance has one row for each job: leave slots out.")

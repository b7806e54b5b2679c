"""The jobs and machines of a shop, from the user's arguments to what the kernels read."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError, choose
from trafficenvs.jobshop import checks
from trafficenvs.jobshop.checks import number, pair, span, whole_number
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.readers import as_instance
from trafficenvs.jobshop.records import (
    ASCENDING_ORDER,
    DISTRIBUTIONS,
    INTEGER,
    LISTED_ROUTES,
    OPERATION,
    RANDOM_ORDER,
    RULES,
    SETTINGS,
)

DEFAULT_JOBS = 2_500
_SHORTEST_SPAN = 1e-9


@dataclass(frozen=True)
class RandomJobs:
    """The arguments that describe a dynamic shop. The defaults are Rajendran and Holthaus's."""

    jobs: int | None = None  # 2,500, or as many as arrive within `duration`
    machines: int = 10
    routing: Any = "random"  # "random", "flow", or a list of routes that are equally likely
    operations: Any = None  # a job: a number or (least, most); by default one on every machine
    processing_time: Any = (1, 49)
    distribution: str = "integer"  # or "uniform"; or "exponential", with the range's mean
    utilization: float = 0.85  # of the busiest machine, which sets the rate of arrivals
    warmup: int = 0  # uncounted jobs that come first
    warmup_rule: str = "fifo"


class Workload:
    """`settings` and `arrays` describe a static instance or a stream of random jobs."""

    def __init__(
        self, instance: Any, due_factor: float, breakdowns: Any, duration: float | None, **random_jobs: Any
    ) -> None:
        self.settings: Any = np.zeros((), SETTINGS)
        self.settings["due_factor"] = number("due_factor", due_factor, 0, 1e6)
        self.settings["duration"] = (
            np.inf if duration is None else number("duration", duration, _SHORTEST_SPAN)
        )
        self.arrays: dict[str, NDArray[Any]] = {
            "listed_operations": np.zeros(0, OPERATION),
            "route_starts": np.zeros(1, np.int64),
            "releases": np.zeros(0),
            "dues": np.zeros(0),
            "release_order": np.zeros(0, np.int32),
        }
        self.instance = None if instance is None else as_instance(instance)
        if self.instance is None:
            last_release = self._draw_from(RandomJobs(**random_jobs))
        elif random_jobs:
            raise InputError(
                f"{next(iter(random_jobs))} describes random jobs, and cannot go with an instance."
            )
        else:
            last_release = self._list(self.instance)
        if breakdowns is not None:
            self._break_down(breakdowns, last_release)

    def _set(self, **values: Any) -> None:
        for name, value in values.items():
            self.settings[name] = value

    def _list(self, instance: Instance) -> float:
        starts, jobs = np.array(instance.starts, np.int64), len(instance.job_names)
        operations = np.zeros(len(instance.machines), OPERATION)
        operations["machine"], operations["duration"] = instance.machines, instance.durations
        work = operations["work"] = _work_left(operations["duration"], starts)
        releases = np.array(instance.releases, np.float64)
        usual_dues = releases + self.settings["due_factor"] * work[starts[:-1]]
        self.arrays.update(
            listed_operations=operations,
            route_starts=starts,
            releases=releases,
            dues=np.where(np.isnan(instance.dues), usual_dues, instance.dues),
            release_order=np.argsort(releases, kind="stable").astype(np.int32),
        )
        total = max(float(instance.durations.sum()), _SHORTEST_SPAN)
        self._set(static=True, jobs=jobs, mean_duration=total / len(operations), mean_work=total / jobs)
        self.machine_names, self.expected_operations = instance.machine_names, float(len(operations))
        return float(releases.max())

    def _draw_from(self, shop: RandomJobs) -> float:
        machines = whole_number("machines", shop.machines, 1, checks.MOST_MACHINES)
        steps, visits = self._route(shop, machines)
        shortest, longest = span("processing_time", shop.processing_time)
        shortest = number("The least processing_time", shortest, 0)
        longest = number("The most processing_time", longest, max(shortest, _SHORTEST_SPAN))
        distribution = choose("distribution", shop.distribution, codes(DISTRIBUTIONS))
        if distribution == INTEGER and shortest < longest and (shortest % 1 or longest % 1):
            raise InputError('A processing_time between fractions needs distribution="uniform".')
        mean = (shortest + longest) / 2
        gap = visits * mean / number("utilization", shop.utilization, 0.001, 2)
        warmup = whole_number("warmup", shop.warmup, 0, checks.MOST_JOBS)
        arriving = float(self.settings["duration"]) / gap
        if shop.jobs is not None or arriving == np.inf:
            jobs = whole_number("jobs", DEFAULT_JOBS if shop.jobs is None else shop.jobs, 1, checks.MOST_JOBS)
        elif arriving <= checks.MOST_JOBS:
            jobs = 2 * checks.MOST_JOBS  # never reached
        else:
            raise InputError(f"In that duration, more than the limit of {checks.MOST_JOBS:,} jobs arrive.")
        self._set(
            jobs=warmup + jobs,
            warmup=warmup,
            warmup_rule=choose("rule", shop.warmup_rule, codes(RULES)),
            distribution=distribution,
            shortest=shortest,
            longest=longest,
            mean_gap=gap,
            mean_duration=mean,
            mean_work=mean * steps,
        )
        expected_jobs = warmup + max(min(jobs, arriving), 1)
        self.machine_names, self.expected_operations = np.arange(machines), expected_jobs * steps
        return expected_jobs * gap

    def _route(self, shop: RandomJobs, machines: int) -> tuple[float, float]:
        """Returns a job's mean number of operations, and of visits to the busiest machine."""
        if isinstance(shop.routing, str):
            routing = choose("routing", shop.routing, {"random": RANDOM_ORDER, "flow": ASCENDING_ORDER})
            fewest, most = span("operations", machines if shop.operations is None else shop.operations)
            fewest = whole_number("The least operations", fewest, 1, machines)
            most = whole_number("The most operations", most, fewest, machines)
            self._set(routing=routing, fewest_operations=fewest, most_operations=most)
            return (fewest + most) / 2, (fewest + most) / 2 / machines
        if shop.operations is not None:
            raise InputError("Listed routes fix the operations: leave that argument out.")
        try:
            lengths = [len(route) for route in shop.routing]
        except TypeError:
            lengths = []
        if not lengths or not 1 <= min(lengths) <= max(lengths) <= checks.MOST_MACHINES:
            raise InputError(
                'routing must be "random", "flow" or a list of routes, '
                f"each of 1 to {checks.MOST_MACHINES:,} machines."
            )
        operations = np.zeros(sum(lengths), OPERATION)
        operations["machine"] = [
            whole_number("A route's machine", machine, 0, machines - 1)
            for route in shop.routing
            for machine in route
        ]
        self.arrays.update(listed_operations=operations, route_starts=np.cumsum([0, *lengths]))
        self._set(routing=LISTED_ROUTES, most_operations=max(lengths))
        return len(operations) / len(lengths), np.bincount(operations["machine"]).max() / len(lengths)

    def _break_down(self, breakdowns: Any, last_release: float) -> None:
        uptime, downtime = pair("breakdowns", breakdowns, "(mean time between failures, mean time to repair)")
        uptime = number("The mean time between failures", uptime, _SHORTEST_SPAN)
        downtime = number("The mean time to repair", downtime, 0, checks.MOST_DOWNTIME_RATIO * uptime)
        self._set(uptime=uptime, downtime=downtime)
        while_waiting = last_release / self.expected_operations / (uptime + downtime)
        if while_waiting + self.settings["mean_duration"] / uptime > checks.MOST_BREAKDOWNS_AN_OPERATION:
            raise InputError(
                f"breakdowns={breakdowns!r} makes a machine fail more than "
                f"{checks.MOST_BREAKDOWNS_AN_OPERATION:,} times an operation; check its unit."
            )


def codes(names: tuple[str, ...]) -> dict[str, int]:
    return {name: code for code, name in enumerate(names)}


def _work_left(durations: NDArray[np.float64], starts: NDArray[np.int64]) -> NDArray[np.float64]:
    """Summed job by job, since differences of one running total would break ties by rounding."""
    work, lengths = np.empty(len(durations)), np.diff(starts)
    for length in np.unique(lengths):
        backwards = starts[1:][lengths == length, None] - 1 - np.arange(length)
        work[backwards] = durations[backwards].cumsum(axis=1)
    return work

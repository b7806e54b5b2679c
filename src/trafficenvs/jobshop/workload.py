"""The jobs and machines of a shop, from the user's arguments to what the kernels read."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import span
from trafficenvs.errors import InputError
from trafficenvs.jobshop import limits
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.options import SHORTEST_SPAN, ShopOptions
from trafficenvs.jobshop.records import (
    ASCENDING_ORDER,
    DISTRIBUTIONS,
    LISTED_ROUTES,
    OPERATION,
    RANDOM_ORDER,
    RULES,
    SETTINGS,
)

DEFAULT_JOBS = 2_500


class Workload:
    """`settings` and `arrays` describe a static instance or a stream of random jobs."""

    def __init__(self, options: ShopOptions) -> None:
        self.settings: Any = np.zeros((), SETTINGS)
        self._set(due_factor=options.due_factor, duration=options.duration or np.inf)
        self.arrays: dict[str, NDArray[Any]] = {
            "listed_operations": np.zeros(0, OPERATION),
            "route_starts": np.zeros(1, np.int64),
            "releases": np.zeros(0),
            "dues": np.zeros(0),
            "release_order": np.zeros(0, np.int32),
        }
        self.instance: Instance | None = options.instance
        last_release = self._draw_from(options) if self.instance is None else self._list(self.instance)
        if options.breakdowns is not None:
            self._break_down(options.breakdowns, last_release)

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
        total = max(float(instance.durations.sum()), SHORTEST_SPAN)
        self._set(static=True, jobs=jobs, mean_duration=total / len(operations), mean_work=total / jobs)
        self.machine_names, self.expected_operations = instance.machine_names, float(len(operations))
        return float(releases.max())

    def _draw_from(self, shop: ShopOptions) -> float:
        steps, visits = self._route(shop)
        shortest, longest = span("processing_time", shop.processing_time)
        mean, warmup = (shortest + longest) / 2, shop.warmup
        gap = visits * mean / shop.utilization
        arriving = float(self.settings["duration"]) / gap
        if shop.jobs is not None or arriving == np.inf:
            jobs = shop.jobs or DEFAULT_JOBS
        elif arriving <= limits.MOST_JOBS:
            jobs = 2 * limits.MOST_JOBS  # never reached
        else:
            raise InputError(f"In that duration, more than the limit of {limits.MOST_JOBS:,} jobs arrive.")
        self._set(
            jobs=warmup + jobs,
            warmup=warmup,
            warmup_rule=RULES.index(shop.warmup_rule),
            distribution=DISTRIBUTIONS.index(shop.distribution),
            shortest=shortest,
            longest=longest,
            mean_gap=gap,
            mean_duration=mean,
            mean_work=mean * steps,
        )
        expected_jobs = warmup + max(min(jobs, arriving), 1)
        self.machine_names, self.expected_operations = np.arange(shop.machines), expected_jobs * steps
        return expected_jobs * gap

    def _route(self, shop: ShopOptions) -> tuple[float, float]:
        """Returns a job's mean number of operations, and of visits to the busiest machine."""
        if isinstance(shop.routing, str):
            routing = RANDOM_ORDER if shop.routing == "random" else ASCENDING_ORDER
            fewest, most = span("operations", shop.operations or shop.machines)
            self._set(routing=routing, fewest_operations=fewest, most_operations=most)
            return (fewest + most) / 2, (fewest + most) / 2 / shop.machines
        lengths = [len(route) for route in shop.routing]
        operations = np.zeros(sum(lengths), OPERATION)
        operations["machine"] = np.concatenate(shop.routing)
        self.arrays.update(listed_operations=operations, route_starts=np.cumsum([0, *lengths]))
        self._set(routing=LISTED_ROUTES, most_operations=max(lengths))
        return len(operations) / len(lengths), np.bincount(operations["machine"]).max() / len(lengths)

    def _break_down(self, breakdowns: tuple[float, float], last_release: float) -> None:
        uptime, downtime = breakdowns
        self._set(uptime=uptime, downtime=downtime)
        while_waiting = last_release / self.expected_operations / (uptime + downtime)
        if while_waiting + self.settings["mean_duration"] / uptime > limits.MOST_BREAKDOWNS_AN_OPERATION:
            raise InputError(
                f"breakdowns={breakdowns!r} makes a machine fail more than "
                f"{limits.MOST_BREAKDOWNS_AN_OPERATION:,} times an operation; check its unit."
            )


def _work_left(durations: NDArray[np.float64], starts: NDArray[np.int64]) -> NDArray[np.float64]:
    """Summed job by job, since differences of one running total would break ties by rounding."""
    work, lengths = np.empty(len(durations)), np.diff(starts)
    for length in np.unique(lengths):
        backwards = starts[1:][lengths == length, None] - 1 - np.arange(length)
        work[backwards] = durations[backwards].cumsum(axis=1)
    return work

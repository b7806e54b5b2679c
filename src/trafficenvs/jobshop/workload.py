"""The jobs and machines of a shop, from the user's arguments to what the kernels read."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import span
from trafficenvs.errors import InputError
from trafficenvs.jobshop import limits
from trafficenvs.jobshop.instance import Instance, refuse_too_many_alternatives
from trafficenvs.jobshop.names import DISTRIBUTIONS, RULES
from trafficenvs.jobshop.options import ShopOptions
from trafficenvs.jobshop.records import (
    ASCENDING_ORDER,
    LISTED_ROUTES,
    NONE,
    RANDOM_ORDER,
    Alternative,
    ListedJob,
    Listing,
    Settings,
)
from trafficenvs.jobshop.setups import BY_NAME

DEFAULT_JOBS = 2_500


class Workload:
    """`settings` and `arrays` describe listed instances, random ones, or a stream of random jobs."""

    def __init__(self, options: ShopOptions) -> None:
        self.settings: Any = np.zeros((), Settings.dtype)
        self._set(due_factor=options.due_factor, duration=options.duration or np.inf)
        self.arrays: dict[str, NDArray[Any]] = {
            "listed_operations": np.zeros(0, Alternative.dtype),
            "listed_jobs": np.zeros(0, ListedJob.dtype),
            "route_machines": np.zeros(0, np.int32),
            "route_starts": np.zeros(1, np.int64),
            "weights": np.array(options.weights or [1], np.float64),
        }
        self.setups: Any = options.setups
        self.instances: list[Instance] = [
            each if self.setups is None else each.with_setups(self.setups)
            for each in options.instances or ([] if options.instance is None else [options.instance])
        ]
        if any(each.families is not None and each.setups is None for each in self.instances):
            raise InputError(
                "The instance has setup families, but no setup times. Give setups, as one time or a table; "
                "or setups=0, or skip the column."
            )
        named = {
            str(each.family_names.tolist()).casefold()
            for each in self.instances
            if each.family_names is not None
        }
        if len(named) > 1 and np.ndim(self.setups):
            raise InputError(
                f"The instances name different families, which one table cannot serve. {BY_NAME}"
            )
        self._listings = np.zeros(len(self.instances) or 1, Listing.dtype)
        self.arrays["listings"] = self._listings
        self.weighted = bool(options.weights) or any(each.weights is not None for each in self.instances)
        last_release = self._list(self.instances) if self.instances else self._draw_from(options)
        self._tabulate([each.setups for each in self.instances] or [self.setups])
        self.jobs, self.machines = int(self._listings["jobs"].max()), int(self._listings["machines"].max())
        if options.breakdowns is not None:
            self._break_down(options.breakdowns, last_release)

    def _set(self, **values: Any) -> None:
        for name, value in values.items():
            self.settings[name] = value

    def _set_listing(self, index: int, **values: Any) -> None:
        for name, value in values.items():
            self._listings[name][index] = value

    def _list(self, instances: Sequence[Instance]) -> float:
        sizes = [len(instance.machines) for instance in instances]
        width = max(instance.alternatives[0].shape[1] for instance in instances)
        refuse_too_many_alternatives(sum(sizes), width)
        operations = np.zeros((sum(sizes), width), Alternative.dtype)
        jobs = np.zeros(sum(len(instance.job_names) for instance in instances), ListedJob.dtype)
        first = first_job = 0
        for index, (instance, size) in enumerate(zip(instances, sizes, strict=True)):
            _write_operations(operations[first : first + size], instance)
            own = jobs[first_job : first_job + len(instance.job_names)]
            own["release"], own["due"] = instance.releases, instance.due_dates(self.settings["due_factor"])
            own["weight"] = 1 if instance.weights is None else instance.weights
            own["first"], own["steps"] = first + instance.starts[:-1], np.diff(instance.starts)
            order = np.argsort(instance.releases, kind="stable")
            own["next"][order] = [*order[1:].tolist(), NONE]
            total = max(float(instance.durations.sum()), limits.SHORTEST_SPAN)
            self._set_listing(index, mean_duration=total / size, mean_work=total / len(own), jobs=len(own))
            self._set_listing(
                index, first_job=first_job, first_released=order[0], machines=len(instance.machine_names)
            )
            first, first_job = first + size, first_job + len(own)
        self.arrays.update(listed_operations=operations.ravel(), listed_jobs=jobs)
        self._set(static=True, listed=True, width=width, most_operations=jobs["steps"].max())
        self.expected_operations = float(max(sizes))
        return float(jobs["release"].max())

    def _draw_from(self, shop: ShopOptions) -> float:
        steps, visits = self._route(shop)
        shortest, longest = shop.durations
        mean, warmup = (shortest + longest) / 2, shop.warmup
        gap = 0.0 if shop.size else visits * mean / shop.utilization
        jobs, expected_jobs = (shop.size[0],) * 2 if shop.size else self._count_jobs(shop, gap)
        fewest, most = span("alternatives", shop.alternatives)
        self._set(
            static=shop.size is not None,
            warmup=warmup,
            warmup_rule=RULES.index(shop.warmup_rule),
            distribution=DISTRIBUTIONS.index(shop.distribution),
            shortest=shortest,
            longest=longest,
            mean_gap=gap,
            fewest_alternatives=fewest,
            width=most,
            families=shop.family_count,
            has_traits=self.weighted or self.setups is not None,
        )
        self._set_listing(
            0, jobs=warmup + jobs, machines=shop.machine_count, mean_duration=mean, mean_work=mean * steps
        )
        self.expected_operations = (warmup + expected_jobs) * steps
        return (warmup + expected_jobs) * gap

    def _count_jobs(self, shop: ShopOptions, gap: float) -> tuple[int, float]:
        """Returns the most jobs that count, and how many of them are likely to arrive in time."""
        arriving = float(self.settings["duration"]) / gap
        if shop.jobs is not None or arriving == np.inf:
            jobs = shop.jobs or DEFAULT_JOBS
        elif arriving <= limits.MOST_JOBS:
            jobs = 2 * limits.MOST_JOBS  # never reached
        else:
            raise InputError(f"In that duration, more than the limit of {limits.MOST_JOBS:,} jobs arrive.")
        return jobs, max(min(jobs, arriving), 1)

    def _route(self, shop: ShopOptions) -> tuple[float, float]:
        """Returns a job's mean number of operations, and of visits to the busiest machine."""
        if isinstance(shop.routing, str):
            routing = RANDOM_ORDER if shop.routing == "random" else ASCENDING_ORDER
            fewest, most = span("operations", shop.operations or shop.machine_count)
            self._set(routing=routing, fewest_operations=fewest, most_operations=most)
            return (fewest + most) / 2, (fewest + most) / 2 / shop.machine_count
        lengths, machines = [len(route) for route in shop.routing], np.concatenate(shop.routing)
        self.arrays.update(route_machines=machines.astype(np.int32), route_starts=np.cumsum([0, *lengths]))
        self._set(routing=LISTED_ROUTES, most_operations=max(lengths))
        return len(machines) / len(lengths), np.bincount(machines).max() / len(lengths)

    def _tabulate(self, tables: Sequence[Any]) -> None:
        """Lay the listings' tables of setups end to end, each once."""
        places: dict[int, int] = {}
        parts, size = [np.zeros(0)], 0
        for index, table in enumerate(tables):
            if np.ndim(table) == 0:
                self._set_listing(index, changeover=table or 0)
                continue
            if id(table) not in places:
                places[id(table)], size = size, size + table.size
                parts.append(table.ravel())
            self._set_listing(index, first_setup=places[id(table)], families=table.shape[-1])
            self._set_listing(index, setups_a_machine=table[0].size * (table.ndim == 3))
        self.arrays["setups"] = np.concatenate(parts, dtype=np.float64)
        self._set(has_setups=any(table is not None for table in tables))

    def _break_down(self, breakdowns: tuple[float, float], last_release: float) -> None:
        uptime, downtime = breakdowns
        self._set(uptime=uptime, downtime=downtime)
        while_waiting = last_release / self.expected_operations / (uptime + downtime)
        setup = max(self.arrays["setups"].max(initial=0), self._listings["changeover"].max())
        slowest = self.arrays["listed_operations"]["duration"].max(initial=0) * (self.settings["width"] > 1)
        at_work = (max(self._listings["mean_duration"].max(), slowest) + setup) / uptime
        if while_waiting + at_work > limits.MOST_BREAKDOWNS_AN_OPERATION:
            raise InputError(
                f"breakdowns={breakdowns!r} makes a machine fail more than "
                f"{limits.MOST_BREAKDOWNS_AN_OPERATION:,} times an operation; check its unit."
            )

    def drawn_instance(self, jobs: NDArray[Any], operations: NDArray[Any]) -> Instance:
        """The random instance that one world's records hold."""
        table = operations.reshape(len(jobs), -1, int(self.settings["width"]))
        table = table[np.arange(table.shape[1]) < jobs["steps"][:, None]]
        used, flexible = np.arange(1, table.shape[1]) < table["count"][:, :1], table.shape[1] > 1
        return Instance(
            np.cumsum([0, *jobs["steps"]]),
            table["machine"][:, 0].astype(np.int32),
            table["duration"][:, 0].copy(),
            np.zeros(len(jobs)),
            np.full(len(jobs), np.nan),
            np.arange(len(jobs)),
            np.arange(self.machines),
            other_machines=np.where(used, table["machine"][:, 1:], NONE).astype(np.int32)
            if flexible
            else None,
            other_durations=np.where(used, table["duration"][:, 1:], 0) if flexible else None,
            weights=jobs["weight"].copy() if self.weighted else None,
            families=None if self.setups is None else table["family"][:, 0].copy(),
            setups=self.setups,
        )


def _write_operations(table: NDArray[Any], instance: Instance) -> None:
    machines, durations = instance.alternatives
    table["machine"][:, : machines.shape[1]], table["duration"][:, : machines.shape[1]] = machines, durations
    table["count"][:, 0], table["work"][:, 0] = (machines >= 0).sum(axis=1), instance.work_left
    table["family"][:, 0] = 0 if instance.setups is None else instance.operation_families

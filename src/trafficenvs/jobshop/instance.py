"""A static instance: every job and operation known in advance."""

import hashlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import positive
from trafficenvs.errors import InputError
from trafficenvs.jobshop.bounds import makespan_bound
from trafficenvs.jobshop.limits import (
    MOST_ALTERNATIVES,
    MOST_LISTED_OPERATIONS,
    MOST_MACHINES,
    MOST_TIME,
    MOST_WEIGHT,
)
from trafficenvs.jobshop.setups import BY_NAME, check_setups_fit, family_indices, setup_table, setup_times


@dataclass(frozen=True, eq=False, repr=False)
class Instance:
    """Make one with `from_arrays` or `read_instance`. Job j's operations are `starts[j]:starts[j + 1]`.

    `machines` and `durations` give each operation's fastest machine, and `alternatives` all of them.
    """

    starts: NDArray[np.int64]
    machines: NDArray[np.int32]  # indices into `machine_names`
    durations: NDArray[np.float64]
    releases: NDArray[np.float64]
    dues: NDArray[np.float64]  # NaN for a job without one
    job_names: NDArray[Any]
    machine_names: NDArray[Any]
    # [operation, rank]: a flexible shop's slower machines, in order, padded with -1 and 0
    other_machines: NDArray[np.int32] | None = field(default=None, kw_only=True)
    other_durations: NDArray[np.float64] | None = field(default=None, kw_only=True)
    weights: NDArray[np.float64] | None = field(default=None, kw_only=True)
    families: NDArray[np.int32] | None = field(default=None, kw_only=True)  # of each operation
    family_names: NDArray[Any] | None = field(default=None, kw_only=True)  # unless they are numbered
    setups: NDArray[np.float64] | None = field(default=None, kw_only=True)  # [], [from, to] or [machine, ...]
    best_known: float | None = field(default=None, kw_only=True)  # makespan

    def __post_init__(self) -> None:
        jobs, operations = len(self.job_names), len(self.machines)
        if not 1 <= operations <= MOST_LISTED_OPERATIONS:
            raise InputError(
                f"An instance has 1 to {MOST_LISTED_OPERATIONS:,} operations, not {operations:,}."
            )
        if len(self.machine_names) > MOST_MACHINES:
            raise InputError(
                f"A shop has at most {MOST_MACHINES:,} machines, not {len(self.machine_names):,}."
            )
        counts = {"starts": jobs + 1, "durations": operations, "releases": jobs, "dues": jobs}
        optional = {"weights": jobs, "families": operations}
        for name, count in (counts | optional).items():
            if np.shape(column := getattr(self, name)) != (count,) and (name in counts or column is not None):
                raise InputError(f"{name} must hold {count} numbers, not {np.shape(column)}.")
        if (empty := np.flatnonzero(~(np.diff(self.starts) >= 1))).size:
            raise InputError(f"Job {self.job_names[empty[0]]} has no operations.")
        if self.starts[0] != 0 or self.starts[-1] != operations:
            raise InputError(f"starts must run from 0 to the number of operations, {operations}.")
        if not 0 <= self.machines.min() <= self.machines.max() < len(self.machine_names):
            raise InputError("machines must be indices into machine_names.")
        self._check_range("duration", self.durations, 0.0, MOST_TIME, self.starts)
        self._check_range("release", self.releases, 0.0, MOST_TIME, np.arange(jobs))
        self._check_range("due date", np.nan_to_num(self.dues), -MOST_TIME, MOST_TIME, np.arange(jobs))
        if self.weights is not None:
            self._check_range("weight", self.weights, 0.0, MOST_WEIGHT, np.arange(jobs))
        if self.other_machines is not None or self.other_durations is not None:
            self._check_alternatives()
        if self.setups is not None:
            self._check_setups(setup_times("setups", self.setups))
        if self.best_known is not None:
            positive("best_known", self.best_known)

    def _check_range(self, kind: str, values: Any, least: float, most: float, starts: NDArray[Any]) -> None:
        if (bad := np.flatnonzero(~((values >= least) & (values <= most)))).size:
            raise InputError(
                f"Job {self._job_at(bad[0], starts)} has the {kind} {values[bad[0]]}, "
                f"outside {least:g} to {most:g}."
            )

    def _job_at(self, index: Any, starts: NDArray[Any]) -> Any:
        return self.job_names[np.searchsorted(starts, index, side="right") - 1]

    def _check_setups(self, setups: NDArray[np.float64]) -> None:
        check_setups_fit(setups, self.operation_families, self.machine_names)
        names = self.job_names if self.families is None else self.family_names
        if setups.ndim and names is not None and len(names) != setups.shape[-1]:
            raise InputError(
                f"setups has {setups.shape[-1]} rows, but the instance has {len(names)} families "
                f"({', '.join(map(str, names[:20]))}), so it is unclear which is which. {BY_NAME}"
            )

    def _check_alternatives(self) -> None:
        shape = np.shape(self.other_machines)  # type: ignore[arg-type]
        if len(shape) != 2 or shape[0] != len(self.machines) or np.shape(self.other_durations) != shape:  # type: ignore[arg-type]
            raise InputError("other_machines and other_durations must both be shaped [operation, rank].")
        machines, durations = self.alternatives
        if not -1 <= machines.min() <= machines.max() < len(self.machine_names):
            raise InputError("other_machines must be indices into machine_names, or -1.")
        self._check_range("duration", durations.ravel(), 0.0, MOST_TIME, self.starts * machines.shape[1])
        if ((machines[:, 1:] >= 0) & ((machines[:, :-1] < 0) | (np.diff(durations) < 0))).any():
            raise InputError("An operation's machines must be in order of duration, with the padding last.")
        ordered = np.sort(machines)
        if (twice := np.argwhere((np.diff(ordered) == 0) & (ordered[:, 1:] >= 0))).size:
            job, machine = self._job_at(twice[0, 0], self.starts), self.machine_names[ordered[*twice[0]]]
            raise InputError(f"Job {job} lists machine {machine} twice for one operation.")

    @classmethod
    def from_arrays(
        cls,
        machines: Any,
        durations: Any,
        releases: Any = None,
        dues: Any = None,
        job_names: Any = None,
        *,
        weights: Any = None,
        families: Any = None,
        setups: Any = None,
        best_known: float | None = None,
    ) -> Self:
        """`machines[j][k]` and `durations[j][k]` describe job j's operation k. Rows may differ in length.

        Machines are numbers or names. In a flexible shop, both hold a list for an operation with several.
        `releases`, `dues` and `weights` have one number a job. `families` has a number or name for each job,
        or a row of them; by default each job is its own. `setups` is the time of any change of family, or a
        table `[from, to]` or `[machine, from, to]`, or `{from: {to: time}}` by name. `best_known` is the
        makespan that `gap` is measured from.
        """
        try:
            lengths = [len(row) for row in machines]
            if lengths != [len(row) for row in durations]:
                raise ValueError("the two differ in shape")
            (labels, counts), (times, time_counts) = _flat(machines), _flat(durations)
            if not np.array_equal(counts, time_counts) or not counts.all():
                raise ValueError("an operation needs one or more machines, and a duration for each")
            names, indices = np.unique(labels, return_inverse=True)
            if names.dtype.kind == "f" and (names % 1 == 0).all():
                names = names.astype(np.int64)
            if names.dtype.kind not in "iuU" or (names.dtype.kind == "i" and (names < 0).any()):
                raise ValueError("a machine is a name, or a whole number of at least 0")
            times = np.array(times, np.float64)
            releases = np.zeros(len(lengths)) if releases is None else np.array(releases, np.float64)
            dues = np.full(len(lengths), np.nan) if dues is None else np.array(dues, np.float64)
            weights = None if weights is None else np.array(weights, np.float64)
        except (TypeError, ValueError, OverflowError) as error:
            raise InputError(f"machines and durations need one row of operations a job: {error}.") from error
        table, times = _fastest_first(indices, times, counts)
        flexible = table.shape[1] > 1
        numbers, family_names = (None, None) if families is None else family_indices(families, lengths)
        instance = cls(
            np.cumsum([0, *lengths]),
            table[:, 0].copy(),
            times[:, 0].copy(),
            releases,
            dues,
            np.arange(len(lengths)) if job_names is None else np.array(job_names),
            names,
            other_machines=table[:, 1:].copy() if flexible else None,
            other_durations=times[:, 1:].copy() if flexible else None,
            weights=weights,
            families=numbers,
            family_names=family_names,
        )
        instance = instance if setups is None else instance.with_setups(setups)
        return instance if best_known is None else replace(instance, best_known=best_known)

    def with_setups(self, setups: Any) -> Self:
        """A copy with these setups, as `from_arrays` takes them, and so without a best known makespan."""
        names = self.job_names if self.families is None else self.family_names
        numbers = range(self.operation_families.max() + 1)
        return replace(self, setups=setup_table(setups, numbers if names is None else names), best_known=None)

    @property
    def alternatives(self) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Machines and durations as `[operation, rank]`, the fastest first, padded with -1 and 0."""
        if self.other_machines is None or self.other_durations is None:
            return self.machines[:, None], self.durations[:, None]
        machines = np.column_stack([self.machines, self.other_machines])
        return machines, np.column_stack([self.durations, self.other_durations])

    @property
    def operation_jobs(self) -> NDArray[np.int64]:
        """The index of each operation's job."""
        return np.repeat(np.arange(len(self.job_names)), np.diff(self.starts))

    @property
    def operation_families(self) -> NDArray[Any]:
        """Each operation's row and column in `setups`."""
        return self.operation_jobs if self.families is None else self.families

    @property
    def work_left(self) -> NDArray[np.float64]:
        """The duration of each operation and of its job's later ones, each on its fastest machine."""
        # Summed job by job, since differences of one running total would break ties by rounding.
        work, lengths = np.empty(len(self.durations)), np.diff(self.starts)
        for length in np.unique(lengths):
            backwards = self.starts[1:][lengths == length, None] - 1 - np.arange(length)
            work[backwards] = self.durations[backwards].cumsum(axis=1)
        return work

    def due_dates(self, due_factor: float) -> NDArray[np.float64]:
        """`dues`, with release + `due_factor` × work for the jobs that have none."""
        usual = self.releases + due_factor * self.work_left[self.starts[:-1]]
        return np.where(np.isnan(self.dues), usual, self.dues)

    @property
    def lower_bound(self) -> float:
        """A makespan that no schedule can beat."""
        work, jobs = self.work_left, self.operation_jobs
        heads = (self.releases + work[self.starts[:-1]])[jobs] - work
        machines, durations = self.alternatives
        times = (durations, self.releases, 0 if self.setups is None else self.setups)
        bound = makespan_bound(machines, heads, self.durations, work - self.durations)
        return float(bound if any(np.mod(part, 1).any() for part in times) else np.ceil(bound))

    @property
    def digest(self) -> str:
        """A checksum of all that it holds."""
        columns = (np.asarray(column).tolist() for column in vars(self).values())
        return hashlib.sha256(repr(list(columns)).encode()).hexdigest()

    def __repr__(self) -> str:
        sizes = len(self.job_names), len(self.machine_names), len(self.machines)
        return "Instance({} jobs, {} machines, {} operations)".format(*sizes)


def _flat(rows: Sequence[Any]) -> tuple[NDArray[Any], NDArray[np.int64]]:
    """Every value in the rows, and how many of them each operation has."""
    if isinstance(rows, np.ndarray) and rows.ndim == 2 and rows.dtype != object:
        return np.ravel(rows), np.ones(rows.size, np.int64)
    cells = list(itertools.chain.from_iterable(rows))
    counts, nested = np.ones(len(cells), np.int64), list | tuple | np.ndarray
    if any(issubclass(kind, nested) for kind in set(map(type, cells))):
        cells = [cell if isinstance(cell, nested) else [cell] for cell in cells]
        counts, cells = np.array(list(map(len, cells))), list(itertools.chain.from_iterable(cells))
    if (flat := np.array(cells)).ndim != 1:
        raise ValueError("a row holds one value an operation, or one list")
    return flat, counts


def _fastest_first(
    machines: NDArray[Any], durations: NDArray[np.float64], counts: NDArray[np.int64]
) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
    width = int(counts.max(initial=1))
    if width == 1:
        return machines.astype(np.int32)[:, None], durations[:, None]
    refuse_too_many_alternatives(len(counts), width)
    order = np.lexsort((durations, np.repeat(np.arange(len(counts)), counts)))
    used = np.arange(width) < counts[:, None]
    table, times = np.full(used.shape, -1, np.int32), np.zeros(used.shape)
    table[used], times[used] = machines[order], durations[order]
    return table, times


def refuse_too_many_alternatives(operations: int, width: int) -> None:
    """Each operation has room for as many machines as the one with the most."""
    if operations * width > MOST_ALTERNATIVES:
        raise InputError(
            f"{operations:,} operations with up to {width} machines each exceed the limit of "
            f"{MOST_ALTERNATIVES:,} pairs."
        )

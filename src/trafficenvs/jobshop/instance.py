"""A static instance: every job and operation known in advance."""

import hashlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jobshop.limits import MOST_LISTED_OPERATIONS, MOST_MACHINES, MOST_TIME


@dataclass(frozen=True, eq=False, repr=False)
class Instance:
    """Make one with `from_arrays` or `read_instance`. Job j's operations are `starts[j]:starts[j + 1]`."""

    starts: NDArray[np.int64]
    machines: NDArray[np.int32]  # indices into `machine_names`
    durations: NDArray[np.float64]
    releases: NDArray[np.float64]
    dues: NDArray[np.float64]  # NaN for a job without one
    job_names: NDArray[Any]
    machine_names: NDArray[Any]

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
        for name, count in (
            ("starts", jobs + 1),
            ("durations", operations),
            ("releases", jobs),
            ("dues", jobs),
        ):
            if np.shape(getattr(self, name)) != (count,):
                raise InputError(f"{name} must hold {count} numbers, not {np.shape(getattr(self, name))}.")
        if (empty := np.flatnonzero(~(np.diff(self.starts) >= 1))).size:
            raise InputError(f"Job {self.job_names[empty[0]]} has no operations.")
        if self.starts[0] != 0 or self.starts[-1] != operations:
            raise InputError(f"starts must run from 0 to the number of operations, {operations}.")
        if not 0 <= self.machines.min() <= self.machines.max() < len(self.machine_names):
            raise InputError("machines must be indices into machine_names.")
        self._check_times("duration", self.durations, 0.0, self.starts)
        self._check_times("release", self.releases, 0.0, np.arange(jobs))
        self._check_times("due date", np.nan_to_num(self.dues), -MOST_TIME, np.arange(jobs))

    def _check_times(self, kind: str, times: NDArray[Any], least: float, starts: NDArray[Any]) -> None:
        if (bad := np.flatnonzero(~((times >= least) & (times <= MOST_TIME)))).size:
            job = self.job_names[np.searchsorted(starts, bad[0], side="right") - 1]
            raise InputError(f"Job {job} has the {kind} {times[bad[0]]}, outside {least:g} to {MOST_TIME:g}.")

    @classmethod
    def from_arrays(
        cls, machines: Any, durations: Any, releases: Any = None, dues: Any = None, job_names: Any = None
    ) -> Self:
        """`machines[j][k]` and `durations[j][k]` describe job j's operation k. Rows may differ in length.

        Machines are numbers or names. `releases` and `dues` have one number a job.
        """
        try:
            lengths = [len(row) for row in machines]
            if lengths != [len(row) for row in durations]:
                raise ValueError("the two differ in shape")
            names, indices = np.unique(_flat(machines), return_inverse=True)
            if names.dtype.kind == "f" and (names % 1 == 0).all():
                names = names.astype(np.int64)
            if names.dtype.kind not in "iuU" or (names.dtype.kind == "i" and (names < 0).any()):
                raise ValueError("a machine is a name, or a whole number of at least 0")
            times = np.array(_flat(durations), np.float64)
            releases = np.zeros(len(lengths)) if releases is None else np.array(releases, np.float64)
            dues = np.full(len(lengths), np.nan) if dues is None else np.array(dues, np.float64)
        except (TypeError, ValueError, OverflowError) as error:
            raise InputError(f"machines and durations need one row of operations a job: {error}.") from error
        job_names = np.arange(len(lengths)) if job_names is None else np.array(job_names)
        return cls(
            np.cumsum([0, *lengths]), indices.astype(np.int32), times, releases, dues, job_names, names
        )

    @property
    def digest(self) -> str:
        """A checksum of all that it holds."""
        columns = (np.asarray(column).tolist() for column in vars(self).values())
        return hashlib.sha256(repr(list(columns)).encode()).hexdigest()

    def __repr__(self) -> str:
        sizes = len(self.job_names), len(self.machine_names), len(self.machines)
        return "Instance({} jobs, {} machines, {} operations)".format(*sizes)


def _flat(rows: Sequence[Any]) -> NDArray[Any]:
    whole = isinstance(rows, np.ndarray) and rows.ndim == 2
    flat = np.ravel(rows) if whole else np.array(list(itertools.chain.from_iterable(rows)))
    if flat.ndim != 1:
        raise ValueError("a row holds one value an operation")
    return flat

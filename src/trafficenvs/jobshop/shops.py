"""A batch of simulated shops: their arrays, and the calls that move them."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle, direct, run_split
from trafficenvs.jobshop import kernels
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import MOST_BYTES
from trafficenvs.jobshop.observations import JOB_FEATURES, RICH_FEATURES, SMALL_FEATURES
from trafficenvs.jobshop.records import (
    FINISHED,
    NEEDS_ROOM,
    NONE,
    WEIGHTED_TARDINESS,
    Alternative,
    Candidate,
    Entry,
    Job,
    Link,
    Machine,
    State,
)
from trafficenvs.jobshop.workload import Workload
from trafficenvs.tables import Table

_FIRST_SLOTS_A_MACHINE = 8
_RECENT_OPERATIONS_A_MACHINE = 24  # remembered for the picture when no schedule is kept
_LEAST_WORLDS_A_THREAD = 1024  # below this, waking a thread costs more than it saves
_TOTALS = ["now", "origin", "released", "open", "flow_time", "tardiness", "tardy", "busy_time", "machines"]
_OUTPUTS = {"reward": float, "terminated": bool, "truncated": bool, "time": float, "elapsed": float}


class Shops:
    """`arrays` is the whole state. A direct shop has `rows` jobs to choose from; the others have `rules`."""

    def __init__(self, worlds: int, workload: Workload, rules: list[int], rows: int, threads: int) -> None:
        settings, machines = workload.settings, workload.machines
        self._worlds, self._workload = worlds, workload
        self._threads = max(1, min(threads, worlds // _LEAST_WORLDS_A_THREAD))
        slots = workload.jobs if settings["static"] else _FIRST_SLOTS_A_MACHINE * min(machines, 16)
        width, drawn = int(settings["width"]), 0 if settings["listed"] else int(settings["most_operations"])
        logged = min(workload.expected_operations, _RECENT_OPERATIONS_A_MACHINE * machines)
        shapes: dict[str, tuple[tuple[int, ...], Any]] = {
            "state": ((), State.dtype),
            "machines": ((machines,), Machine.dtype),
            "shuffled": ((machines,), np.int32),
            "jobs": ((slots,), Job.dtype),
            "candidates": ((slots * width,), Candidate.dtype),
            "links": ((slots * width + 1,), Link.dtype),
            "on_time": ((slots,), np.int32),
            "drawn_operations": ((slots * drawn * width,), Alternative.dtype),
            "row_slots": ((rows,), np.int32),
            "free_rows": ((rows,), np.int32),
            "log": ((1 << int(logged).bit_length(),), Entry.dtype),
            "mask": ((len(rules) or rows * width + 1,), np.int8),
            "small": ((len(SMALL_FEATURES),), np.float32),
            "rich": ((len(RICH_FEATURES),), np.float32),
            "job_rows": ((rows * (len(JOB_FEATURES) + width - 1),), np.float32),
        }
        self._refuse_over_limit(
            worlds * sum(np.dtype((kind, shape)).itemsize for shape, kind in shapes.values())
        )
        fixed = {"settings": settings, "rules": np.array(rules, np.int32), **workload.arrays}
        self.arrays = Bundle(
            {name: np.zeros((worlds, *shape), kind) for name, (shape, kind) in shapes.items()},
            fixed | {name: np.zeros(worlds, kind) for name, kind in _OUTPUTS.items()},
            forward=True,
        )
        self.arrays.mask[:] = 1
        self._state_bytes = self.arrays.state.view(np.uint8).reshape(worlds, -1)
        self._forced_rules, self._listings = self.arrays.state["forced_rule"], self.arrays.state["listing"]
        self._weighted = workload.weighted or settings["objective"] == WEIGHTED_TARDINESS
        best_known = [instance.best_known or math.nan for instance in workload.instances]
        self._best_known = best_known if np.isfinite(best_known).any() and not settings["uptime"] else []
        self._totals, self._warmup = self.arrays.state[_TOTALS], int(settings["warmup"])

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], forced_rule: int, listing: int) -> None:
        """Either of the last two may be NONE."""
        self._state_bytes[worlds] = 0
        self._forced_rules[worlds], self._listings[worlds] = forced_rule, listing
        kernels.begin_episodes(self.arrays, worlds, np.array(seeds, np.uint64))
        while kernels.resume(self.arrays, False):
            self._make_room()

    def step(self, actions: NDArray[np.int64], active: NDArray[np.bool_]) -> None:
        if self._threads == 1:
            stalled = self._step(0, self._worlds, self.arrays, actions, active)
        else:
            stalled = sum(run_split(kernels.step, self._worlds, self._threads, self.arrays, actions, active))
        if stalled < 0:
            choices = self.arrays.mask.shape[1]
            wrong = actions[active & ((actions < 0) | (actions >= choices))][0]
            raise InputError(f"The action {wrong} is outside Discrete({choices}).")
        while stalled:
            self._make_room()
            stalled = kernels.resume(self.arrays, True)

    @cached_property
    def _step(self) -> Callable[..., int]:
        return direct(kernels.step, 0, 0, self.arrays, np.zeros(1, np.int64), np.zeros(1, np.bool_))

    def snapshot(self) -> Any:
        outputs = {name: getattr(self.arrays, name).copy() for name in _OUTPUTS}
        return self.arrays.snapshot(), outputs

    def restore(self, snapshot: Any) -> None:
        arrays, outputs = snapshot
        self.arrays.restore(arrays)
        for name, saved in outputs.items():
            getattr(self.arrays, name)[:] = saved

    def metrics(self, world: int) -> dict[str, float]:
        now, origin, released, unfinished, flow_time, tardiness, tardy, busy, machines = self._totals.item(
            world
        )
        counted = max(released - self._warmup, 0)
        span, jobs = now - origin, max(counted, 1)
        metrics = {
            "makespan": span,
            "flow_time": flow_time / jobs,
            "tardiness": tardiness / jobs,
            "tardy_share": tardy / jobs,
            "utilization": busy / (span * machines) if span else 0.0,
            "jobs": counted,
            "unfinished": unfinished,
        }
        if self._weighted:
            metrics["weighted_tardiness"] = self.arrays.state["weighted_tardiness"].item(world) / jobs
        if self._best_known:
            finished = self.arrays.state["status"].item(world) == FINISHED
            metrics["gap"] = span / self._best_known[self._listings.item(world)] - 1 if finished else math.nan
        return metrics

    def instance(self, world: int) -> Instance | None:
        """The episode's static instance."""
        workload, arrays = self._workload, self.arrays
        if workload.instances:
            return workload.instances[self._listings[world]]
        if workload.settings["static"]:
            return workload.drawn_instance(arrays.jobs[world], arrays.drawn_operations[world])
        return None

    def recent_operations(self, world: int) -> NDArray[Any]:
        """What the log remembers, oldest first."""
        log, logged = self.arrays.log[world], int(self.arrays.state["logged"][world])
        return log[:logged] if logged <= len(log) else np.roll(log, -logged)

    def schedule(self, world: int) -> Table:
        if not self.arrays.settings["keep_schedule"]:
            raise InputError(
                "A shop of this size keeps no schedule unless it is made with keep_schedule=True."
            )
        log, instance = self.recent_operations(world), self.instance(world)
        columns = ["job", "operation", "machine", "start", "end", "duration", "release", "due"]
        columns += ["setup"] * int(self.arrays.settings["has_setups"]) + ["weight"] * self._workload.weighted
        table = Table({name: log[name].copy() for name in columns})
        if instance is not None:
            table["job"], table["machine"] = (
                instance.job_names[log["job"]],
                instance.machine_names[log["machine"]],
            )
        return table

    def _make_room(self) -> None:
        arrays = self.arrays
        stalled = arrays.state[arrays.state["status"] == NEEDS_ROOM]
        full = []
        no_slot = (stalled["slots_used"] == arrays.jobs.shape[1]) & (stalled["free_slot"] == NONE)
        if no_slot.any() and not arrays.settings["static"]:
            full += ["jobs", "candidates", "links", "on_time", "drawn_operations"]
        if arrays.settings["keep_schedule"] and (stalled["logged"] == arrays.log.shape[1]).any():
            full.append("log")
        self._refuse_over_limit(2 * sum(getattr(arrays, name).nbytes for name in full))
        for name in full:
            arrays.widen(name, 2 * getattr(arrays, name).shape[1])

    def _refuse_over_limit(self, size: float) -> None:
        if size > MOST_BYTES:
            raise InputError(
                f"These shops need {size / 2**30:.1f} GiB, and the limit is {MOST_BYTES / 2**30:g}: "
                "use fewer worlds or jobs, or keep_schedule=False."
            )
        memory.require(size, f"{self._worlds:,} shops of this size")

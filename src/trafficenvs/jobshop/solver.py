"""A static instance as a model for OR-Tools' CP-SAT."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jobshop.instance import Instance

MOST_OPERATIONS = 100_000
MOST_SETUP_PAIRS = 1_000_000
_MOST_DIGITS = 4  # kept of fractions
_MOST_TICKS = 2**40  # of the horizon, which keeps every sum of the model within 64 bits
_MOST_WEIGHT_TICKS = 2**20  # of all jobs together


class Solution(NamedTuple):
    """What the solver found. Its figures are of times rounded to whole ticks."""

    order: NDArray[np.int64]  # the operations, by their starts and then their ends
    ranks: NDArray[np.int64]  # which of its alternatives each operation takes
    objective: float
    bound: float
    optimal: bool


def solve(instance: Instance, objective: str, due_factor: float, time_limit: float, workers: int) -> Solution:
    """The best schedule that CP-SAT finds within `time_limit` seconds."""
    try:
        from ortools.sat.python import cp_model
    except ImportError as error:
        raise InputError(
            "The policy 'cp-sat' comes with an extra: pip install 'trafficenvs[solver]'"
        ) from error
    _refuse_too_large(instance)
    shop = _Model(cp_model.CpModel(), instance, instance.due_dates(due_factor))
    unit = shop.minimise(objective)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = time_limit, workers
    solver.parameters.catch_sigint_signal = False  # it would pass Ctrl-C off as the time limit
    with ThreadPoolExecutor(1) as pool:  # which leaves this thread free to take Ctrl-C
        try:
            status = pool.submit(solver.solve, shop.model).result()
        finally:
            solver.stop_search()
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise InputError(
            f"CP-SAT found no schedule for {instance} in {time_limit:g} s ({solver.status_name(status)}); "
            "give trafficenvs.agents.CpSat a longer time_limit."
        )
    ranks = [[solver.value(taken) for taken in choice].index(1) for choice in shop.choices]
    order = np.lexsort([list(map(solver.value, times)) for times in (shop.ends, shop.starts)])
    figures = solver.objective_value * unit, solver.best_objective_bound * unit
    return Solution(order, np.array(ranks), *figures, status == cp_model.OPTIMAL)


def _refuse_too_large(instance: Instance) -> None:
    machines = instance.alternatives[0]
    loads = np.bincount(machines[machines >= 0])
    if loads.sum() > MOST_OPERATIONS or (instance.setups is not None and loads @ loads > MOST_SETUP_PAIRS):
        raise InputError(
            f"{instance} is too large for cp-sat, which takes {MOST_OPERATIONS:,} alternatives, and with "
            f"setups {MOST_SETUP_PAIRS:,} pairs of operations that could follow each other."
        )


def _ticks_a_unit(values: NDArray[np.float64], total: float, most_ticks: float) -> float:
    """The least power of ten that makes `values` whole, as far as the digits and the ticks go."""
    powers = 10.0 ** np.arange(_MOST_DIGITS - min(np.floor(np.log10(values.max() or 1)), 0) + 1)
    whole = (power for power in powers if np.allclose(values * power, np.round(values * power), 0, 1e-9))
    return min(next(whole, powers[-1]), 10.0 ** np.floor(np.log10(most_ticks / (total or 1))))


class _Model:
    """An operation holds its machine from the start of its setup, which needs the job to be there."""

    def __init__(self, model: Any, instance: Instance, dues: NDArray[np.float64]) -> None:
        self.model, self._instance, self._dues = model, instance, dues
        machines, durations = instance.alternatives
        setups = np.zeros(()) if instance.setups is None else instance.setups
        horizon = instance.releases.max() + durations.max(axis=1).sum() + setups.max() * len(machines)
        times = np.concatenate([durations.ravel(), setups.ravel(), instance.releases, instance.dues])
        self._per_unit = _ticks_a_unit(abs(np.nan_to_num(times)), horizon + abs(dues).max(), _MOST_TICKS)
        self._horizon, self._setups = self._ticks(horizon) + 2 * len(machines), setups
        self.starts = [model.new_int_var(0, self._horizon, "") for _ in machines]
        self.ends = [model.new_int_var(0, self._horizon, "") for _ in machines]
        self.choices: list[list[Any]] = []
        visits = defaultdict(list)
        for operation, row in enumerate(machines):
            count = np.count_nonzero(row >= 0)
            self.choices.append([model.new_bool_var("") for _ in range(count)] if count > 1 else [True])
            model.add_exactly_one(self.choices[-1])
            least = self._ticks(durations[operation, 0])
            model.add(self.ends[operation] >= self.starts[operation] + least)
            for rank, taken in enumerate(self.choices[-1]):
                visits[row[rank]].append((operation, self._ticks(durations[operation, rank]), taken))
        for machine, operations in visits.items():
            self._add_machine(machine, operations)
        for job, release in enumerate(instance.releases):
            first, stop = instance.starts[job : job + 2]
            model.add(self.starts[first] >= self._ticks(release))
            for operation in range(first + 1, stop):
                model.add(self.starts[operation] >= self.ends[operation - 1])

    def _ticks(self, time: Any) -> int:
        return round(float(time) * self._per_unit)

    def _add_machine(self, machine: int, operations: list[tuple[int, int, Any]]) -> None:
        model, longest_setup = self.model, self._ticks(self._setups.max())
        sizes = [
            model.new_int_var(ticks, ticks + longest_setup, "") if longest_setup else ticks
            for _, ticks, _ in operations
        ]
        model.add_no_overlap(
            model.new_optional_interval_var(self.starts[operation], size, self.ends[operation], taken, "")
            for (operation, _, taken), size in zip(operations, sizes, strict=True)
        )
        if not longest_setup:
            return
        depot = len(operations)  # a tour from here passes through the machine's operations in their order
        arcs = [(depot, depot, model.new_bool_var(""))]
        for node, (_, ticks, taken) in enumerate(operations):
            arcs += [(depot, node, first := model.new_bool_var("")), (node, depot, model.new_bool_var(""))]
            model.add(sizes[node] == ticks).only_enforce_if(first)
            if taken is not True:
                arcs.append((node, node, ~taken))
            model.add_implication(taken, ~arcs[0][2])
        families = self._instance.operation_families
        for earlier, node in permutations(range(depot), 2):
            before, (operation, ticks, _) = operations[earlier][0], operations[node]
            arcs.append((earlier, node, follows := model.new_bool_var("")))
            setup = self._setup(machine, families[before], families[operation])
            model.add(sizes[node] == ticks + setup).only_enforce_if(follows)
            model.add(self.starts[operation] >= self.ends[before]).only_enforce_if(follows)
        model.add_circuit(arcs)

    def _setup(self, machine: int, before: int, after: int) -> int:
        table = self._setups[machine] if self._setups.ndim == 3 else self._setups
        return self._ticks(table[before, after] if table.ndim else table * (before != after))

    def minimise(self, objective: str) -> float:
        """Returns what one of the model's objective is in the shop's."""
        model, instance = self.model, self._instance
        ends = [self.ends[last] for last in instance.starts[1:] - 1]
        if objective == "makespan":
            makespan = model.new_int_var(0, self._horizon, "")
            model.add_max_equality(makespan, ends)
            model.minimize(makespan)
            return 1 / self._per_unit
        weighted = objective == "weighted_tardiness" and instance.weights is not None
        weights = np.asarray(instance.weights if weighted else np.ones(len(ends)))
        per_weight, costs = _ticks_a_unit(weights, weights.sum(), _MOST_WEIGHT_TICKS), []
        since = instance.releases if objective == "flow_time" else self._dues
        for end, moment, weight in zip(ends, map(self._ticks, since), weights, strict=True):
            excess = model.new_int_var(0, max(self._horizon - moment, 0), "")
            model.add_max_equality(excess, [end - moment, 0])
            costs.append(round(weight * per_weight) * excess)
        model.minimize(sum(costs))
        return 1 / (self._per_unit * per_weight * len(ends))

"""The policy `cp-sat`: solve each episode's instance, then play that schedule with legal actions."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import positive, whole_number
from trafficenvs.errors import InputError
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.solver import Solution, solve


class CpSat:
    """Minimises what the shop's reward counts, for at most `time_limit` seconds an instance.

    It keeps the solver's machines and their orders, and starts each operation as soon as those allow, so
    the plan also serves in a shop with breakdowns. `solutions` has each world's latest, with the solver's
    `objective`, its proven `bound`, and whether it is `optimal`.
    """

    def __init__(self, env: Any, time_limit: float = 60.0, workers: int = 8) -> None:
        self._shop = shop = env.unwrapped
        if not hasattr(shop, "row_jobs") or not shop.options.is_static:
            raise InputError("The policy 'cp-sat' needs JobShopDirect-v0, with instance, instances or size.")
        self._limits = positive("time_limit", time_limit), whole_number("workers", workers, 1, 1024)
        self._batched = hasattr(shop, "num_envs")
        self._plans: dict[int, tuple[int, _Plan]] = {}  # by world, with the episode's seed
        self._listed: dict[Instance, _Plan] = {}
        self.solutions: dict[int, Solution] = {}

    def __call__(self, observation: Any, info: Any) -> Any:
        shop = self._shop
        masks = np.atleast_2d(shop.action_masks())
        seeds = shop.episode_seeds if self._batched else [shop.episode_seed]
        actions = [
            self._plan(world, seed).action(
                shop.task.started_operations(world), masks[world], shop.alternatives
            )
            for world, seed in enumerate(seeds)
        ]
        return np.array(actions) if self._batched else actions[0]

    def _plan(self, world: int, seed: int) -> "_Plan":
        task = self._shop.task
        if task.options.size is None:
            if (instance := task.episode_instance(world)) not in self._listed:
                self._listed[instance] = self._solve(instance)
            self._plans[world] = seed, self._listed[instance]
        elif world not in self._plans or self._plans[world][0] != seed:
            self._plans[world] = seed, self._solve(task.episode_instance(world))
        plan = self._plans[world][1]
        self.solutions[world] = plan.solution
        return plan

    def _solve(self, instance: Instance) -> "_Plan":
        task = self._shop.task
        return _Plan(instance, solve(instance, task.objective, task.options.due_factor, *self._limits))


def within(seconds: str, env: Any) -> CpSat:
    """The policy that a name such as "cp-sat=10" stands for."""
    try:
        time_limit = float(seconds)
    except ValueError:
        raise InputError(f"Give cp-sat its seconds as in cp-sat=10, not {seconds!r}.") from None
    return CpSat(env, time_limit)


class _Plan:
    def __init__(self, instance: Instance, solution: Solution) -> None:
        self.solution, self._starts, self._jobs = solution, instance.starts, instance.operation_jobs
        machines = instance.alternatives[0][np.arange(len(self._jobs)), solution.ranks]
        order = solution.order[np.argsort(machines[solution.order], kind="stable")]
        follows = np.flatnonzero(np.diff(machines[order]) == 0)
        self._before = np.full(len(order), -1)  # on the same machine
        self._before[order[follows + 1]] = order[follows]

    def action(self, started: NDArray[np.int32], mask: NDArray[np.int8], width: int) -> int:
        """Start an operation whose turn has come, or else wait."""
        upcoming = self._starts[:-1] + started
        jobs = np.flatnonzero(upcoming < self._starts[1:])
        before = self._before[upcoming[jobs]]
        jobs = jobs[(before < 0) | (before < upcoming[self._jobs[before]])]
        actions = jobs * width + self.solution.ranks[upcoming[jobs]]
        return int(next(iter(actions[mask[actions] != 0]), len(mask) - 1))

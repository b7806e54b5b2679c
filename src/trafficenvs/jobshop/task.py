"""The two job-shop tasks: choose a rule, or choose the job."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.checks import finite_array, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.jit import thread_count
from trafficenvs.jobshop import kernels
from trafficenvs.jobshop.limits import MOST_SLOTS
from trafficenvs.jobshop.observations import JOB_FEATURES, MOST_SLACK, RICH_FEATURES, SMALL_FEATURES
from trafficenvs.jobshop.options import DirectOptions, RuleOptions, ShopOptions
from trafficenvs.jobshop.records import JOBS, NONE, OBJECTIVES, RICH, RULE_CHOICES, RULES, SMALL
from trafficenvs.jobshop.shops import Shops
from trafficenvs.jobshop.workload import Workload
from trafficenvs.options import Check, one_of
from trafficenvs.tables import Table
from trafficenvs.task import Outcome, Task

DEFAULT_SLOTS = 100
_OVERLOAD, _OVERLOADED_SLOTS = 0.95, 2_500  # beyond that load, a single queue can outgrow the default
_MOST_OPERATIONS_KEPT_UNASKED = 100_000


class ShopTask(Task):
    """What both tasks share. Subclasses call `_build` once they know their actions."""

    options: ShopOptions
    _observations: Mapping[str, tuple[int, str]] = {"small": (SMALL, "small"), "rich": (RICH, "rich")}

    def __init__(self, num_worlds: int) -> None:
        options = self.options
        self.num_worlds, self._threads = num_worlds, thread_count(options.threads)
        self._workload = workload = Workload(options)
        self.instance, reward, keep_schedule = workload.instance, options.reward, options.keep_schedule
        self._own_reward = reward if callable(reward) else None
        if reward is None or callable(reward):
            undated = self.instance is not None and np.isnan(self.instance.dues).all()
            reward = "makespan" if undated else "tardiness"
        workload.settings["objective"] = OBJECTIVES.index(reward)
        if keep_schedule is None:
            small = num_worlds * workload.expected_operations <= _MOST_OPERATIONS_KEPT_UNASKED
            keep_schedule = small or self.instance is not None
        workload.settings["keep_schedule"] = keep_schedule

    def _build(self, rules: list[int], rows: int) -> None:
        settings, observation = self._workload.settings, self.options.observation
        own: Any = observation if callable(observation) else None
        self._own_observation = own
        kind, array = self._observations[observation if isinstance(observation, str) else "rich"]
        settings["observation"], settings["direct"] = kind, not rules
        self._shops = Shops(self.num_worlds, self._workload, rules, rows, self._threads)
        arrays = self._shops.arrays
        self.action_space = Discrete(arrays.mask.shape[1])
        if self._own_observation is None:
            seen = self._array(array)
            self.feature_names, self.observation_space = _describe(kind, rows, int(settings["jobs"]))
        else:
            self.observation_space = space = own.space
            seen = memory.zeros((self.num_worlds, *space.shape), space.dtype, "your observations")
            numbered = tuple(f"feature_{index}" for index in range(space.shape[-1]))
            self.feature_names = getattr(observation, "feature_names", numbered)
        info = {"action_mask": arrays.mask, "time": arrays.time, "elapsed": arrays.elapsed}
        self._outcome = Outcome(seen, arrays.reward, arrays.terminated, arrays.truncated, info)

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        self._shops.reset(worlds, seeds, RULES.index(options["rule"]) if "rule" in options else NONE)
        if self._own_observation is not None:
            self._observe_own()
        return self._outcome

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        self._shops.step(actions, active)
        if self._own_observation is not None:
            self._observe_own()
        if self._own_reward is not None:
            paid = finite_array("Your reward", np.atleast_1d(self._own_reward(self)), active.shape, "[world]")
            np.copyto(self._outcome.reward, paid, where=active)
        return self._outcome

    def _observe_own(self) -> None:
        seen, values = self._outcome.observation, self._own_observation(self)
        if np.shape(values) != seen.shape:
            raise InputError(
                f"Your observation has the shape {np.shape(values)}; its space needs {seen.shape}."
            )
        seen[...] = values

    def action_masks(self) -> NDArray[np.int8]:
        return self._shops.arrays.mask

    def observe(self, name: str) -> Any:
        kind, array = choose("observation", name, self._observations)
        kernels.observe_all(self._shops.arrays, kind)
        return self._array(array)

    def _array(self, name: str) -> NDArray[Any]:
        array = getattr(self._shops.arrays, name)
        return array.reshape(self.num_worlds, -1, len(JOB_FEATURES)) if name == "job_rows" else array

    def metrics(self, world: int) -> dict[str, float]:
        return self._shops.metrics(world)

    def schedule(self, world: int) -> Table:
        """Every operation started so far, in that order. `end` is NaN while one runs."""
        return self._shops.schedule(world)

    def snapshot(self) -> Any:
        return self._shops.snapshot()

    def restore(self, snapshot: Any) -> None:
        self._shops.restore(snapshot)

    def render(self, world: int) -> NDArray[np.uint8]:
        from trafficenvs.jobshop.gantt import draw_shop

        return draw_shop(self._shops, self._workload, world)


class RuleTask(ShopTask):
    """Whenever a free machine has several jobs queued, the agent picks the rule that picks the job.

    With the reset option `rule`, the shop follows that one, whatever the actions.
    """

    options: RuleOptions
    reset_options: ClassVar[Mapping[str, Check]] = {"rule": one_of("rule", RULES)}

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = RuleOptions(**arguments)
        super().__init__(num_worlds)
        self._build([RULES.index(rule) for rule in self.options.rules], 0)


class DirectTask(ShopTask):
    """Action r starts the job in row r on its free machine, and the last action waits for the next event."""

    options: DirectOptions
    _observations: Mapping[str, tuple[int, str]] = {
        **ShopTask._observations,
        "jobs": (JOBS, "job_rows"),
        "rule-choices": (RULE_CHOICES, "rule_choices"),
    }

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = DirectOptions(**arguments)
        super().__init__(num_worlds)
        jobs = int(self._workload.settings["jobs"])
        if self.instance is None:
            uptime, downtime = self.options.breakdowns or (1, 0)
            overloaded = self.options.utilization * (1 + downtime / uptime) > _OVERLOAD
            rows = self.options.slots or min(jobs, _OVERLOADED_SLOTS if overloaded else DEFAULT_SLOTS)
            self._workload.settings["capped"] = self.options.slots is not None
        else:
            rows = whole_number("The number of jobs to choose from", jobs, 1, MOST_SLOTS)
        self._build([], rows)

    def row_jobs(self) -> NDArray[np.int32]:
        """The number of the job in each row, or -1."""
        slots = self._shops.arrays.row_slots
        return np.where(slots == NONE, NONE, np.take_along_axis(self._shops.arrays.jobs["number"], slots, 1))


def _describe(kind: int, rows: int, jobs: int) -> tuple[tuple[str, ...], Box]:
    if kind == SMALL:
        low, high = np.array([[0, -MOST_SLACK], [jobs, MOST_SLACK]], np.float32)
        return SMALL_FEATURES, Box(low, high)
    names = RICH_FEATURES if kind == RICH else JOB_FEATURES
    signed = ("mean_slack", "least_slack", "slack", "time_waited")
    low = np.array([-1 if name in signed else 0 for name in names], np.float32)
    return names, Box(low if kind == RICH else np.tile(low, (rows, 1)), np.float32(1))

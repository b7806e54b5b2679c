"""The two job-shop tasks: choose a rule, or choose the job."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from trafficenvs.errors import InputError, choose
from trafficenvs.jit import thread_count
from trafficenvs.jobshop import kernels
from trafficenvs.jobshop.checks import MOST_SLOTS, whole_number
from trafficenvs.jobshop.observations import JOB_FEATURES, MOST_SLACK, RICH_FEATURES, SMALL_FEATURES
from trafficenvs.jobshop.records import JOBS, NONE, OBJECTIVES, RICH, RULE_CHOICES, RULES, SMALL
from trafficenvs.jobshop.shops import Shops
from trafficenvs.jobshop.workload import RandomJobs, Workload, codes
from trafficenvs.tables import Table
from trafficenvs.task import Outcome, Task

DEFAULT_SLOTS = 100
_MOST_OPERATIONS_KEPT_UNASKED = 100_000
_RULE_CODES = codes(RULES)


class ShopTask(Task):
    """What both tasks share. Subclasses call `_build` once they know their actions."""

    world_methods = ("schedule",)
    forwards_to = (RandomJobs,)
    _observations: Mapping[str, tuple[int, str]] = {"small": (SMALL, "small"), "rich": (RICH, "rich")}

    def __init__(
        self,
        num_worlds: int,
        *,
        instance: Any = None,
        reward: Any = None,
        due_factor: float = 4.0,
        breakdowns: tuple[float, float] | None = None,
        duration: float | None = None,
        keep_schedule: bool | None = None,
        threads: int | None = None,
        **random_jobs: Any,
    ) -> None:
        self.num_worlds, self._threads = num_worlds, thread_count(threads)
        self._workload = workload = Workload(instance, due_factor, breakdowns, duration, **random_jobs)
        self.instance = workload.instance
        self._own_reward = reward if callable(reward) else None
        if reward is None or callable(reward):
            undated = self.instance is not None and np.isnan(self.instance.dues).all()
            reward = "makespan" if undated else "tardiness"
        workload.settings["objective"] = choose("reward", reward, codes(OBJECTIVES))
        if keep_schedule is None:
            small = num_worlds * workload.expected_operations <= _MOST_OPERATIONS_KEPT_UNASKED
            keep_schedule = small or self.instance is not None
        workload.settings["keep_schedule"] = bool(keep_schedule)

    def _build(self, observation: Any, rules: list[int], rows: int) -> None:
        settings = self._workload.settings
        self._own_observation: Any = observation if callable(observation) else None
        kind, array = (RICH, "rich")
        if self._own_observation is None:
            offered = {name: entry for name, entry in self._observations.items() if entry[0] != RULE_CHOICES}
            kind, array = choose("observation", observation, offered)
        elif not isinstance(getattr(observation, "space", None), Box):
            raise InputError(
                "Your own observation needs a `space`, a Box, that describes one world's values."
            )
        settings["observation"], settings["direct"] = kind, not rules
        self._shops = Shops(self.num_worlds, self._workload, rules, rows, self._threads)
        arrays = self._shops.arrays
        self.action_space = Discrete(arrays.mask.shape[1])
        if self._own_observation is None:
            seen = self._array(array)
            self.feature_names, self.observation_space = _describe(kind, rows, int(settings["jobs"]))
        else:
            self.observation_space = space = observation.space
            seen = np.zeros((self.num_worlds, *space.shape), space.dtype)
            numbered = tuple(f"feature_{index}" for index in range(space.shape[-1]))
            self.feature_names = getattr(observation, "feature_names", numbered)
        info = {"action_mask": arrays.mask, "time": arrays.time, "elapsed": arrays.elapsed}
        self._outcome = Outcome(seen, arrays.reward, arrays.terminated, arrays.truncated, info)

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        """With `options["rule"]`, a shop that takes rules follows that one, whatever the actions."""
        rule = choose("rule", options["rule"], _RULE_CODES) if "rule" in options else NONE
        self._shops.reset(worlds, seeds, rule)
        if self._own_observation is not None:
            self._observe_own()
        return self._outcome

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        self._shops.step(actions, active)
        if self._own_observation is not None:
            self._observe_own()
        if self._own_reward is not None:
            np.copyto(self._outcome.reward, self._own_reward(self), where=active)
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
    """Whenever a free machine has several jobs queued, the agent picks the rule that picks the job."""

    shared_attributes = ("instance", "rules")

    def __init__(
        self,
        num_worlds: int,
        *,
        rules: Sequence[str] = ("spt", "covert", "cr"),
        observation: Any = "rich",
        **shop: Any,
    ) -> None:
        super().__init__(num_worlds, **shop)
        names = [rules] if isinstance(rules, str) or not np.iterable(rules) else rules
        self.rules = tuple(name.strip().lower() for item in names for name in str(item).split(","))
        chosen = [choose("rule", name, _RULE_CODES) for name in self.rules]
        if not chosen or len(set(chosen)) < len(chosen):
            raise InputError(f"rules must name one or more different rules, not {rules!r}.")
        self._build(observation, chosen, 0)


class DirectTask(ShopTask):
    """Action r starts the job in row r on its free machine, and the last action waits for the next event."""

    shared_attributes = ("instance",)
    batch_methods = ("row_jobs",)
    _observations: Mapping[str, tuple[int, str]] = {
        **ShopTask._observations,
        "jobs": (JOBS, "job_rows"),
        "rule-choices": (RULE_CHOICES, "rule_choices"),
    }

    def __init__(
        self, num_worlds: int, *, slots: int | None = None, observation: Any = "jobs", **shop: Any
    ) -> None:
        super().__init__(num_worlds, **shop)
        jobs = int(self._workload.settings["jobs"])
        if self.instance is None:
            rows = min(jobs, DEFAULT_SLOTS) if slots is None else whole_number("slots", slots, 1, MOST_SLOTS)
        elif slots is None:
            rows = whole_number("The number of jobs to choose from", jobs, 1, MOST_SLOTS)
        else:
            raise InputError("An instance has one row for each job: leave slots out.")
        self._build(observation, [], rows)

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

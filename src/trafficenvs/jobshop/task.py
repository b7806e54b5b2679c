"""The two job-shop tasks: choose a rule, or choose the job."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.checks import finite_array, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.jit import thread_count
from trafficenvs.jobshop import kernels
from trafficenvs.jobshop.details import DETAILS, OPERATION
from trafficenvs.jobshop.graph import GRAPH_COLUMNS
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.limits import MOST_SLOTS
from trafficenvs.jobshop.names import OBJECTIVES, RULES
from trafficenvs.jobshop.observations import JOB_FEATURES, MOST_SLACK, RICH_FEATURES, SMALL_FEATURES
from trafficenvs.jobshop.options import DirectOptions, RuleOptions, ShopOptions
from trafficenvs.jobshop.own_rules import OwnRules
from trafficenvs.jobshop.records import JOBS, NONE, NOTHING, OWN_RULE, QUEUE, RUNNING
from trafficenvs.jobshop.shops import Shops
from trafficenvs.jobshop.views import Candidates, Views
from trafficenvs.jobshop.workload import Workload
from trafficenvs.options import Check, one_of
from trafficenvs.tables import Table
from trafficenvs.task import Outcome, Task

DEFAULT_SLOTS = 100
_OVERLOAD, _OVERLOADED_SLOTS = 0.95, 2_500  # beyond that load, a single queue can outgrow the default
_MOST_OPERATIONS_KEPT_UNASKED = 100_000
# Observations that a step's own kernel makes: which of them, and into which array.
_OF_KERNEL = {"small": (QUEUE, "small"), "rich": (QUEUE, "rich"), "jobs": (JOBS, "job_rows")}
_RULE_CODES = {rule: code for code, rule in enumerate(RULES)}


class ShopTask(Task):
    """What both tasks share. Subclasses call `_build` once they know their actions, and then `_show`."""

    options: ShopOptions
    reset_options: ClassVar[Mapping[str, Check]] = {"instance": whole_number}

    def __init__(self, num_worlds: int) -> None:
        options = self.options
        self.num_worlds, self._threads = num_worlds, thread_count(options.threads)
        self._workload = workload = Workload(options)
        self.instance = workload.instances[0] if len(workload.instances) == 1 else None
        reward, keep_schedule = options.reward, options.keep_schedule
        self._own_reward = reward if callable(reward) else None
        if reward is None or callable(reward):
            undated = options.is_static and all(np.isnan(each.dues).all() for each in workload.instances)
            reward = "weighted_tardiness" if workload.weighted else "makespan" if undated else "tardiness"
        self.objective: str = reward
        workload.settings["objective"] = OBJECTIVES.index(reward)
        if keep_schedule is None:
            small = num_worlds * workload.expected_operations <= _MOST_OPERATIONS_KEPT_UNASKED
            keep_schedule = small or options.is_static
        workload.settings["keep_schedule"] = keep_schedule

    def _build(self, rules: list[int], rows: int) -> None:
        settings, observation = self._workload.settings, self.options.observation
        settings["observation"] = _OF_KERNEL[observation][0] if observation in tuple(_OF_KERNEL) else NOTHING
        settings["direct"] = not rules
        self._shops = Shops(self.num_worlds, self._workload, rules, rows, self._threads)
        self.action_space = Discrete(self._shops.arrays.mask.shape[1])
        self._observers: dict[str, Callable[[], Any]] = {
            name: partial(self._observe_in_kernel, name) for name in _OF_KERNEL if rows or name != "jobs"
        }

    def _show(self) -> None:
        """Set up the observation that steps return. `_refresh` makes one that their kernel does not."""
        observation: Any = self.options.observation
        self._refresh: Callable[[], object] | None = None
        if callable(observation):
            self.observation_space = space = observation.space
            seen = memory.zeros((self.num_worlds, *space.shape), space.dtype, "your observations")
            numbered = tuple(f"feature_{index}" for index in range(space.shape[-1]))
            self.feature_names = getattr(observation, "feature_names", numbered)
            self._refresh = partial(self._observe_own, observation)
        else:
            self.feature_names, self.observation_space, seen = self._describe(observation)
            self._refresh = None if observation in _OF_KERNEL else self._observers[observation]
        arrays = self._shops.arrays
        info = {"action_mask": arrays.mask, "time": arrays.time, "elapsed": arrays.elapsed}
        self._outcome = Outcome(seen, arrays.reward, arrays.terminated, arrays.truncated, info)

    def _describe(self, name: str) -> tuple[Any, Space[Any], Any]:
        """An observation's feature names, its space, and the batch that holds it."""
        if name == "small":
            low, high = np.array([[0, -MOST_SLACK], [self._workload.jobs, MOST_SLACK]], np.float32)
            return SMALL_FEATURES, Box(low, high), self._array(name)
        low = np.array([-(feature in ("mean_slack", "least_slack")) for feature in RICH_FEATURES], np.float32)
        return RICH_FEATURES, Box(low, np.float32(1)), self._array(name)

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        listing, listed = options.get("instance", NONE), len(self._workload.instances)
        if listing >= listed:
            raise InputError(f"The reset option instance is an index into instances, which holds {listed}.")
        self._shops.reset(worlds, seeds, _RULE_CODES.get(options.get("rule", ""), NONE), listing)
        if self._refresh is not None:
            self._refresh()
        return self._outcome

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        self._shops.step(actions, active)
        if self._refresh is not None:
            self._refresh()
        if self._own_reward is not None:
            paid = finite_array("Your reward", np.atleast_1d(self._own_reward(self)), active.shape, "[world]")
            np.copyto(self._outcome.reward, paid, where=active)
        return self._outcome

    def _observe_own(self, observe: Callable[..., Any]) -> None:
        seen, values = self._outcome.observation, observe(self)
        if np.shape(values) != seen.shape:
            raise InputError(
                f"Your observation has the shape {np.shape(values)}; its space needs {seen.shape}."
            )
        seen[...] = values

    def action_masks(self) -> NDArray[np.int8]:
        return self._shops.arrays.mask

    def observe(self, name: str) -> Any:
        return choose("observation", name, self._observers)()

    def _observe_in_kernel(self, name: str) -> NDArray[Any]:
        kernels.observe_all(self._shops.arrays, _OF_KERNEL[name][0])
        return self._array(name)

    def _array(self, name: str) -> NDArray[Any]:
        arrays = self._shops.arrays
        array = getattr(arrays, _OF_KERNEL[name][1])
        return array.reshape(*arrays.row_slots.shape, -1) if name == "jobs" else array

    def episode_instance(self, world: int) -> Instance | None:
        """The static instance that a world is playing; None in a dynamic shop."""
        return self._shops.instance(world)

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
    reset_options: ClassVar[Mapping[str, Check]] = {**ShopTask.reset_options, "rule": one_of("rule", RULES)}

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = RuleOptions(**arguments)
        super().__init__(num_worlds)
        rules = self.options.rules
        own = {action: rule for action, rule in enumerate(rules) if callable(rule)}
        self._own_rules = OwnRules(own, num_worlds) if own else None
        self._build([OWN_RULE if callable(rule) else _RULE_CODES[rule] for rule in rules], 0)
        self._show()

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        if self._own_rules is not None:
            self._own_rules.pick(self._shops.arrays, actions, active)
        return ShopTask.step(self, actions, active)


class DirectTask(ShopTask):
    """Action r * width + k starts the job in row r on its k-th fastest machine, and the last action waits."""

    options: DirectOptions

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = DirectOptions(**arguments)
        super().__init__(num_worlds)
        jobs, settings = self._workload.jobs, self._workload.settings
        settings["scaled"], self.width = self.options.scaled, int(settings["width"])
        if not self.options.is_static:
            uptime, downtime = self.options.breakdowns or (1, 0)
            overloaded = self.options.utilization * (1 + downtime / uptime) > _OVERLOAD
            rows = self.options.slots or min(jobs, _OVERLOADED_SLOTS if overloaded else DEFAULT_SLOTS)
            settings["capped"] = self.options.slots is not None
        else:
            rows = whole_number("The number of jobs to choose from", jobs, 1, MOST_SLOTS)
        self._build([], rows)
        self._views = views = Views(self._shops.arrays, self._workload, rows)
        self._observers |= {
            "details": views.details,
            "graph": views.graph,
            "rule-choices": self._rule_choices,
        }
        self._show()

    def _describe(self, name: str) -> tuple[Any, Space[Any], Any]:
        if name == "details":
            return tuple(DETAILS), self._views.details_space(), self._views.detail_rows
        if name == "graph":
            names = {part: tuple(columns) for part, columns in GRAPH_COLUMNS.items()}
            return names, self._views.graph_space(), self._views.graph_arrays
        if name != "jobs":
            return super()._describe(name)
        columns = {feature: DETAILS[feature] for feature in JOB_FEATURES}
        columns |= {f"duration_on_alternative_{rank}": OPERATION for rank in range(1, self.width)}
        return tuple(columns), self._views.box(self._array(name).shape[1], columns), self._array(name)

    def candidates(self) -> Candidates:
        """Every legal action but waiting, with features that look ahead."""
        return self._views.candidates()

    def rule_actions(self, rule: str) -> NDArray[np.int64]:
        """What a named rule would do in each world."""
        actions = np.empty(self.num_worlds, np.int64)
        kernels.follow_rule(self._shops.arrays, choose("rule", rule, _RULE_CODES), actions)
        return actions

    def _rule_choices(self) -> NDArray[np.int64]:
        return np.column_stack([self.rule_actions(rule) for rule in RULES])

    def started_operations(self, world: int) -> NDArray[np.int32]:
        """How many operations each job of a static instance has started."""
        jobs = self._shops.arrays.jobs[world, : self._shops.arrays.state["jobs"][world]]
        return jobs["step"] + (jobs["stage"] == RUNNING)

    def row_jobs(self) -> NDArray[np.int32]:
        """The number of the job in each row, or -1."""
        slots = self._shops.arrays.row_slots
        return np.where(slots == NONE, NONE, np.take_along_axis(self._shops.arrays.jobs["number"], slots, 1))

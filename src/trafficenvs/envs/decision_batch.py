"""Many worlds of a task whose agents come and go, as arrays of the decisions that are due."""

import copy
import functools
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from trafficenvs.checks import whole_number
from trafficenvs.envs.guidance import GuidedVehicles
from trafficenvs.envs.seeds import checked_seed, episode_seed, is_one_seed
from trafficenvs.envs.shell import Metrics, Shell
from trafficenvs.envs.vector import MOST_WORLDS
from trafficenvs.errors import InputError
from trafficenvs.incidents import Incident
from trafficenvs.options import Options
from trafficenvs.routing.mixture import merged_rows
from trafficenvs.routing.vehicles import ManyVehicles
from trafficenvs.tables import Table
from trafficenvs.task import Outcome

SIGNALS, VEHICLES = "signals", "vehicles"
AnyFleet = TypeVar("AnyFleet", bound=ManyVehicles)
T = TypeVar("T")
Step = tuple[Any, Any, Any, Any, dict[str, Any]]


@dataclass(frozen=True)
class BatchArguments(Options):
    """What a batch takes beside its task's options."""

    worlds: int = 1


class DecisionBatch(GuidedVehicles[AnyFleet]):
    """A step has a row for each agent that must decide or has finished, in order of world and agent.

    After `reset(seed=s)`, world i plays the PettingZoo environment's episode for the seed s + i. A world
    whose episode has ended starts another in the next step.

    Attributes:
        num_worlds: How many there are.
        single_observation_space, single_action_space: Of one row.
        episode_seeds: The seed of each world's current episode.
    """

    _episode_state = (*Shell._episode_state, "episode_seeds", "_ended", "_rows", "_reset_options")

    def __init__(self, task: Callable[..., AnyFleet], worlds: int, **arguments: Any) -> None:
        self.num_worlds = worlds = whole_number("worlds", worlds, 1, MOST_WORLDS)
        super().__init__(functools.partial(task, only_due=True), worlds, None, False, arguments)
        self.single_observation_space: Any = self.task.observation_space
        self.single_action_space: Any = self.task.action_space
        self.episode_seeds: list[int | None] = [None] * worlds
        self._final_metrics = [None] * worlds
        self._ended = np.zeros(worlds, np.bool_)
        self._rows = _Sides()
        self._reset_options: dict[str, Any] = {}

    @property
    def unwrapped(self) -> Self:
        return self

    @property
    def ended(self) -> NDArray[np.bool_]:
        """`[world]`: whether its episode ended in the last step."""
        return self._ended.copy()

    def reset(
        self, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start an episode in every world. `options` hold for the episodes that follow too."""
        seeds, options = self._requested_seeds(seed), self._checked_reset_options(options)
        self._started = False
        self._recover()
        self._rows, self._reset_options = _Sides(), options
        worlds = np.arange(self.num_worlds)
        observation, *_, info = self._guard(lambda: self._report([self._restart(worlds, seeds)]))
        self._started = True
        return observation, info

    def step(self, actions: Any) -> Step:
        """Take an action for each row of the last step. Those of the finished rows have no effect.

        Returns the observation, reward, terminated, truncated and info of the rows that are due next. `info`
        has `world`, `agent`, `deciding`, `action_mask`, `elapsed`, `index` and `previous`.
        """
        self._require_reset()
        arrays = self._as_arrays(actions)
        self._started = False  # until the step is whole: a user's function may fail half way
        step = self._guard(self._step, arrays)
        self._started = True
        return step

    def metrics(self, world: int) -> Metrics:
        """A world's episode so far."""
        return self._ask(self.task.metrics, self._checked(world))

    def final_metrics(self, world: int) -> Metrics | None:
        """The metrics of a world's last finished episode; None before the first."""
        return copy.copy(self._final_metrics[self._checked(world)])

    def trips(self, world: int) -> Table:
        """A row for each vehicle that has been due in a world."""
        return self._ask(self.task.trips, self._checked(world))

    def incidents(self, world: int) -> list[Incident]:
        """A world's closures, slowdowns and outages, past and to come."""
        return self._ask(self.task.incidents, self._checked(world))

    def traci(self, function: Callable[[Any], T], world: int) -> T:
        """Call `function(traci)` inside a world's SUMO process, and return its result."""
        return self._ask(self.task.traci, self._checked(world), function)

    def output_folder(self, world: int) -> Path:
        """The folder of a world's episode below `outputs`."""
        return self._ask(self.task.output_folder, self._checked(world))

    def next_roads(self, world: int, agent: int) -> list[str | None]:
        """The id of the road that each action takes at a vehicle's next decision; None if it is masked."""
        return self._ask(self.task.next_roads, *self._vehicle(world, agent))

    def route(self, world: int, agent: int) -> list[str]:
        """The ids of the roads that a vehicle has driven and chosen, and then of the shortest way on."""
        return self._ask(self.task.route, *self._vehicle(world, agent))

    def render(self, world: int = 0) -> NDArray[np.uint8]:
        """An RGB picture of a world."""
        return self._ask(self.task.render, self._checked(world))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _as_arrays(self, actions: Any) -> Any:
        """Check the actions, and put them as the task takes them."""
        return self._rows[VEHICLES].choices(actions, self.single_action_space)

    def _by_side(self, outcome: Outcome) -> dict[str, Outcome]:
        return {VEHICLES: outcome}

    def _as_step(self, sides: dict[str, Outcome]) -> Step:
        return (*sides[VEHICLES],)

    def _step(self, actions: Any) -> Step:
        waiting = np.flatnonzero(self._ended)
        outcomes = [self.task.step(actions, ~self._ended)] if len(waiting) < self.num_worlds else []
        if len(waiting):
            outcomes.append(self._restart(waiting, [None] * len(waiting)))
        return self._report(outcomes)

    def _restart(self, worlds: NDArray[np.intp], requested: Sequence[int | None]) -> Outcome:
        seeds = list(map(episode_seed, requested, (self.episode_seeds[world] for world in worlds)))
        for world, seed in zip(worlds.tolist(), seeds, strict=True):
            self.episode_seeds[world] = seed
        for rows in self._rows.values():
            rows.forget(worlds)
        return self.task.reset(worlds, seeds, self._reset_options)

    def _report(self, outcomes: list[Outcome]) -> Step:
        self._ended = self.task.ended()
        for world in np.flatnonzero(self._ended).tolist():
            self._final_metrics[world] = self.task.metrics(world)
        sides, *restarted = map(self._by_side, outcomes)
        for side, outcome in sides.items():
            if restarted:
                sides[side] = merged_rows([outcome, restarted[0][side]])
            if side not in self._rows:
                self._rows[side] = _Rows(side, self.num_worlds)
            self._rows[side].number(sides[side].info)
        return self._as_step(sides)

    def _requested_seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_worlds
        if is_one_seed(seed, self.num_worlds):
            return range(first := checked_seed(seed), first + self.num_worlds)
        return [checked_seed(each) for each in seed]

    def _checked(self, world: int) -> int:
        return whole_number("world", world, 0, self.num_worlds - 1)

    def _vehicle(self, world: int, agent: int) -> tuple[int, int]:
        world = self._checked(world)
        return world, whole_number("agent", agent, 0, self._ask(self.task.appeared_count, world) - 1)


class _Rows:
    """Numbers one side's rows from the reset on, and remembers the last step's."""

    def __init__(self, side: str, worlds: int) -> None:
        self._side, self._count = side, 0
        self._latest = np.full((worlds, 0), -1, np.int64)  # [world, agent]
        self._deciding, self._owners = np.zeros(0, np.bool_), np.zeros((2, 0), np.intp)

    def number(self, info: dict[str, Any]) -> None:
        """Add `index` and `previous`."""
        worlds, agents = self._owners = np.array([info["world"], info["agent"]])
        if (needed := agents.max(initial=-1) + 1) > self._latest.shape[1]:
            self._latest = np.pad(self._latest, ((0, 0), (0, needed)), constant_values=-1)
        info["index"] = np.arange(self._count, self._count + len(agents))
        info["previous"] = self._latest[worlds, agents]
        self._latest[worlds, agents], self._deciding = info["index"], info["deciding"].copy()
        self._count += len(agents)

    def forget(self, worlds: NDArray[np.intp]) -> None:
        self._latest[worlds] = -1

    def choices(self, actions: Any, space: Discrete[np.int64]) -> NDArray[np.int64]:
        """Those of the deciding rows."""
        return checked_actions(f"The {self._side}' actions", actions, len(self._deciding), space)[
            self._deciding
        ]

    def deciders(self) -> tuple[NDArray[np.intp], ...]:
        return tuple(self._owners[:, self._deciding])


class _Sides(dict[str, _Rows]):
    def __copy__(self) -> "_Sides":
        """Snapshots take shallow copies."""
        return copy.deepcopy(self)


def checked_actions(name: str, actions: Any, rows: int, space: Discrete[np.int64]) -> NDArray[np.int64]:
    """An action of the space for each of `rows`."""
    try:
        given = np.asarray(actions)
    except (TypeError, ValueError):
        given = np.asarray(None)
    if given.shape != (rows,) or (rows and given.dtype.kind not in "iub"):
        raise InputError(
            f"{name} must be {rows} whole numbers, one for each row, not {reprlib.repr(actions)}."
        )
    chosen = given.astype(np.int64)
    if (wrong := chosen.view(np.uint64) >= int(space.n)).any():
        raise InputError(f"{name} hold {given[wrong][0]}, which is outside {space}.")
    return chosen

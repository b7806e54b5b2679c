"""One guided vehicle in each world."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.routing.guidance import Decisions, Guidance, selection_generator
from trafficenvs.routing.observations import vehicle_observation
from trafficenvs.routing.planning import HAS_CHOICE
from trafficenvs.signals.checks import number
from trafficenvs.task import Outcome, Task


class Navigation(Guidance, Task):
    """Each reset guides another of the scenario's trips. A step runs from one decision to the next.

    Args:
        departure_window: The trip is drawn from those due this many seconds after the scenario begins, so
            that the roads have filled. If none of them has a choice of road, the one due nearest is taken.
            By default 120 to 300 s, and less in proportion for episodes shorter than 900 s.
    """

    world_methods = (*Guidance.world_methods, "route", "next_roads")

    def __init__(
        self, num_worlds: int, *, departure_window: Sequence[float] | None = None, **arguments: Any
    ) -> None:
        super().__init__(num_worlds, **arguments)
        if departure_window is None:
            shrink = min((self.traffic.end.item(0) - self.scenario.begin) / 900, 1)
            departure_window = 120 * shrink, 300 * shrink
        if np.shape(departure_window) != (2,):
            raise InputError(f"departure_window must be (earliest, latest), not {departure_window!r}.")
        earliest = number("The start of departure_window", departure_window[0])
        latest = number("The end of departure_window", departure_window[1], earliest)
        self._window = self.scenario.begin + earliest, self.scenario.begin + latest
        self._worlds, self._agents = np.arange(num_worlds), np.zeros(num_worlds, np.intp)
        self._charged_until, self._reward, self._elapsed = np.zeros((3, num_worlds))

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        self.traffic.reset(worlds, seeds)
        for world, seed in zip(worlds, seeds, strict=True):
            self.fleet.enrol(world, self._pick_trip(world, seed))
        self.fleet.look(worlds)
        self._run_to_decisions(worlds)
        self._charged_until[worlds] = self.fleet.state.agents["due"][worlds, 0]
        self._reward[worlds] = self._elapsed[worlds] = 0
        # A vehicle that never reached a decision ends its episode on the first step.
        return self._outcome(just_reset=worlds)

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        worlds = np.flatnonzero(active)
        actions = actions[worlds]
        if (wrong := (actions < 0) | (actions >= self.action_space.n)).any():
            raise InputError(f"The action {actions[wrong][0]} is outside {self.action_space}.")
        before = self.traffic.io.time[worlds]
        self.fleet.choose(worlds, self._agents[: len(worlds)], actions)
        self.fleet.settle(worlds)
        self._run_to_decisions(worlds)
        now, charged = self.traffic.io.time[worlds], self._charged_until[worlds]
        until = np.maximum(np.minimum(now, self.fleet.state.agents["left"][worlds, 0]), charged)
        self._reward[worlds], self._charged_until[worlds] = charged - until, until
        self._elapsed[worlds] = now - before
        return self._outcome()

    def action_masks(self) -> NDArray[np.int8]:
        return self.fleet.describe(self._worlds, self._agents).masks

    def observe(self, name: str) -> NDArray[Any]:
        return vehicle_observation(name)(self.fleet.describe(self._worlds, self._agents))

    def decisions(self) -> Decisions:
        """The vehicles that must choose now."""
        worlds = np.flatnonzero(self.fleet.state.counts["deciding"])
        return Decisions(worlds.tolist(), worlds, self.fleet.describe(worlds, self._agents[: len(worlds)]))

    def route(self, world: int) -> list[str]:
        """The ids of the roads driven and chosen, and then of the shortest way on."""
        return self.route_of(world, 0)

    def next_roads(self, world: int) -> list[str | None]:
        """The id of the road that each action takes; None if it is masked."""
        return self.next_roads_of(world, 0)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"accounts": np.array([self._charged_until, self._reward, self._elapsed])}

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self._charged_until, self._reward, self._elapsed = snapshot["accounts"].copy()

    def _pick_trip(self, world: int, seed: int) -> NDArray[np.intp]:
        due = self.traffic.departures[world].table["time"]
        outside = np.maximum(np.maximum(self._window[0] - due, due - self._window[1]), 0)
        for trips in (np.flatnonzero(outside == 0), np.arange(len(due))):
            trips = trips[self.fleet.kinds(world, trips) == HAS_CHOICE]
            if len(trips):
                nearest = trips[outside[trips] == outside[trips].min()]
                return selection_generator(seed).choice(nearest, 1)
        raise InputError(f"No vehicle due in this episode of {self.scenario.name} has a choice of road.")

    def _run_to_decisions(self, worlds: NDArray[np.intp]) -> None:
        fleet, io, end = self.fleet, self.traffic.io, self.traffic.end - CLOCK_TOLERANCE
        deciding, left = fleet.state.agents["deciding"][:, 0], fleet.state.agents["left"][:, 0]
        while len(worlds := worlds[(~deciding & (left == np.inf) & (io.time < end))[worlds]]):
            io.until[worlds] = io.time[worlds] + fleet.interval
            fleet.advance(worlds)
            fleet.look(worlds)

    def _outcome(self, just_reset: Any = slice(0)) -> Outcome:
        outlook = self.fleet.describe(self._worlds, self._agents)
        terminated = self.fleet.state.agents["left"][:, 0] < np.inf
        truncated = ~terminated & (self.traffic.io.time >= self.traffic.end - CLOCK_TOLERANCE)
        terminated[just_reset] = truncated[just_reset] = False
        info = {
            "action_mask": outlook.masks,
            "deciding": self.fleet.state.agents["deciding"][:, 0].copy(),
            "elapsed": self._elapsed,
            "road_time": self.fleet.last_chosen_seconds(),
        }
        return Outcome(self.observer(outlook), self._reward, terminated, truncated, info)

"""One guided vehicle in each world."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.guidance import ALONE, Decisions, Guidance, Place, selection_generator
from trafficenvs.routing.options import NavigationOptions
from trafficenvs.routing.planning import HAS_CHOICE
from trafficenvs.task import Outcome
from trafficenvs.traffic import Traffic

_WINDOW = 120, 300  # seconds; less in proportion in an episode that is shorter than the next
_SHORTEST_WHOLE_WINDOW = 900


class Navigation(Guidance):
    """Each reset guides another of the scenario's trips. A step runs from one decision to the next.

    The trip is drawn from those due within `departure_window`, so that the roads have filled. If none of them
    has a choice of road, the one due nearest is taken.
    """

    options_class = NavigationOptions
    options: NavigationOptions

    def __init__(self, num_worlds: int, place: Place = ALONE, **arguments: Any) -> None:
        self.place = place
        self.options = options = NavigationOptions(**arguments)
        super().__init__(Traffic(options, num_worlds), options.observation, options.decision_interval)
        shrink = min((self.traffic.end.item(0) - self.scenario.begin) / _SHORTEST_WHOLE_WINDOW, 1)
        earliest, latest = options.departure_window or (shrink * bound for bound in _WINDOW)
        self._window = self.scenario.begin + earliest, self.scenario.begin + latest
        self._agents = np.zeros(num_worlds, np.intp)
        self._charged_until, self._reward, self._elapsed = np.zeros((3, num_worlds))

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        self._start(worlds, seeds)
        self.fleet.look(worlds)
        self._run_to_decisions(worlds)
        self._charged_until[worlds] = self.fleet.state.agents["due"][worlds, 0]
        self._reward[worlds] = self._elapsed[worlds] = 0
        # A vehicle that never reached a decision ends its episode on the first step.
        return self._outcome(just_reset=worlds)

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        worlds = np.flatnonzero(active)
        self._check_range(actions[worlds])
        before, due = self.traffic.io.time[worlds], self.fleet.deciding(worlds)
        self.fleet.choose(due, actions[due[0]])
        self._run_to_decisions(worlds)
        now, charged = self.traffic.io.time[worlds], self._charged_until[worlds]
        until = np.maximum(np.minimum(now, self.fleet.state.agents["left"][worlds, 0]), charged)
        self._reward[worlds], self._charged_until[worlds] = charged - until, until
        self._elapsed[worlds] = now - before
        return self._outcome()

    def decisions(self) -> Decisions:
        """The vehicles that must choose now, by world."""
        decisions = super().decisions()
        return decisions._replace(agents=decisions.worlds.tolist())

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"accounts": np.array([self._charged_until, self._reward, self._elapsed])}

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self._charged_until, self._reward, self._elapsed = snapshot["accounts"].copy()

    def _live_outlook(self) -> Outlook:
        return self.fleet.describe(self._all_worlds, self._agents)

    def _pick_trips(self, world: int, seed: int) -> NDArray[np.intp]:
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
            io.until[worlds] = fleet.next_look(worlds)
            fleet.advance(worlds)
            fleet.look(worlds)

    def _outcome(self, just_reset: Any = slice(0)) -> Outcome:
        outlook = self._live_outlook()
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

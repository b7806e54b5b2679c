"""Many guided vehicles in each world."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.routing import reports
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.guidance import Guidance, Worlds, selection_generator
from trafficenvs.routing.options import RoutingOptions, SharedFleetOptions
from trafficenvs.routing.planning import UNREACHABLE
from trafficenvs.task import Outcome
from trafficenvs.traffic import Traffic


class ManyVehicles(Guidance):
    """A share of the vehicles are agents, from just before they are due until they arrive.

    `step` takes an action for each deciding agent of the active worlds, in the order of their rows. An
    outcome has a row for each live agent of the worlds that were reset or stepped, and its `info` has:

        world, agent, new, deciding [row]: an agent's number is its place in its world's order of departure.
        observed: the rows that `observation` and `action_mask` describe. The deciding come first, and then
            those bound for another junction than when last observed. The others' observations still hold.
        elapsed, ended [world]
        driven [road completed, (row, road, whether it was chosen)], and `driven_seconds`.
    """

    options: SharedFleetOptions

    def typical_agent_count(self) -> int:
        """About how many agents an episode has, without starting one."""
        departures = self.scenario.departures(np.random.default_rng(0), self.options.duration)
        return self._share_of(len(departures.table))

    def agent_count(self, world: int) -> int:
        """How many vehicles this episode guides."""
        return int(self.fleet.counts["agents"][world])

    def appeared_count(self, world: int) -> int:
        """How many of them have been agents so far."""
        return int(self.fleet.counts["admitted"][world])

    def vehicle_ids(self, world: int) -> list[str]:
        """SUMO's id for each agent."""
        ids = self.scenario.vehicle_ids(self.traffic.departures[world])
        return [
            ids[trip] for trip in self.fleet.state.agents["trip"][world, : self.agent_count(world)].tolist()
        ]

    def reset(self, worlds: Worlds, seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        self.traffic.reset(worlds, seeds)
        for world, seed in zip(worlds.tolist(), seeds, strict=True):
            self.fleet.enrol(world, self._pick_trips(world, seed))
        self._open(worlds, options)
        self.fleet.counts["reported"][worlds] = self.traffic.io.time[worlds]
        return self._outcome(worlds)

    @abstractmethod
    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        """Take worlds that have just been reset to their first step."""

    def _live_outlook(self) -> Outlook:
        return self.fleet.describe(*reports.list_live(self.fleet.state, self._all_worlds, False))

    def _pick_trips(self, world: int, seed: int) -> NDArray[np.intp]:
        trips = np.arange(len(self.traffic.departures[world].table))
        trips = trips[self.fleet.kinds(world, trips) != UNREACHABLE]
        if not len(trips):
            raise InputError(f"No vehicle that can be guided is due in this episode of {self.scenario.name}.")
        return np.sort(selection_generator(seed).permutation(trips)[: self._share_of(len(trips))])

    def _share_of(self, vehicles: int) -> int:
        return max(1, round(self.options.guided_share * vehicles))

    def _choose(self, due: NDArray[np.intp], actions: NDArray[np.int64], worlds: Worlds) -> Worlds:
        """Take the actions of the `due` agents. Returns those of `worlds` in which time may go on."""
        if not len(actions):
            return worlds
        self.fleet.choose(due, actions)
        return worlds[self.fleet.counts["deciding"][worlds] == 0]

    def _run_until(self, worlds: Worlds, times: NDArray[np.float64] | float = np.inf) -> NDArray[np.bool_]:
        """Go on to `times`, or to the next look. True where the episode has ended or a vehicle has news."""
        io, next_look = self.traffic.io, self.fleet.counts["looked"][worlds] + self.fleet.interval
        io.until[worlds] = np.minimum(next_look, times)
        self.fleet.advance(worlds)
        now = io.time[worlds] + CLOCK_TOLERANCE
        stopping = now >= self.traffic.end[worlds]
        if (looking := (now >= next_look) & ~stopping).any():
            stopping[looking] = self._look(worlds[looking])
        return stopping

    def _look(self, worlds: Worlds) -> NDArray[np.bool_]:
        """True where an agent has appeared or must decide."""
        counts = self.fleet.counts
        before = counts["admitted"][worlds]
        self.fleet.look(worlds)
        return (counts["deciding"][worlds] > 0) | (counts["admitted"][worlds] > before)

    def _outcome(self, worlds: Worlds) -> Outcome:
        fleet, time = self.fleet, self.traffic.io.time
        elapsed, ended = time - fleet.counts["reported"], time >= self.traffic.end - CLOCK_TOLERANCE
        driven, seconds = reports.take_driven(fleet.state, worlds)
        owners, rewards, flags, observed = reports.take_rows(fleet.state, worlds, time, ended)
        new, deciding, terminated, truncated = flags
        outlook = fleet.describe(*owners.take(observed, axis=1))
        info = {
            "world": owners[0],
            "agent": owners[1],
            "new": new,
            "deciding": deciding,
            "observed": observed,
            "action_mask": outlook.masks,
            "elapsed": elapsed,
            "ended": ended,
            "driven": driven,
            "driven_seconds": seconds,
        }
        return Outcome(self.observer(outlook), rewards, terminated, truncated, info)


class Routing(ManyVehicles):
    """Routing-v0: the signals run their own programs."""

    options: RoutingOptions

    def __init__(self, num_worlds: int, **arguments: Any) -> None:
        self.options = options = RoutingOptions(**arguments)
        super().__init__(Traffic(options, num_worlds), options.observation, options.decision_interval)

    def step(self, actions: NDArray[np.int64], active: NDArray[np.bool_]) -> Outcome:
        worlds = np.flatnonzero(active)
        self._run(self._choose(self._due(worlds, actions), actions, worlds))
        return self._outcome(worlds)

    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        self._run(worlds[~self._look(worlds)])

    def _run(self, worlds: Worlds) -> None:
        while len(worlds):
            worlds = worlds[~self._run_until(worlds)]

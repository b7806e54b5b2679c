"""Many guided vehicles in each world."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.checks import finite_array
from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.routing import reports
from trafficenvs.routing.features import LEGAL
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.guidance import ALONE, Guidance, Place, Worlds, selection_generator
from trafficenvs.routing.observations import VehicleObservation
from trafficenvs.routing.options import RoutingOptions, SharedFleetOptions
from trafficenvs.routing.planning import UNREACHABLE
from trafficenvs.routing.rewards import Stretch, VehicleReward
from trafficenvs.routing.state import COSTS
from trafficenvs.task import Outcome
from trafficenvs.traffic import Traffic


class ManyVehicles(Guidance):
    """A share of the vehicles are agents, from just before they are due until they arrive.

    `step` takes an action for each deciding agent of the active worlds, in the order of their rows. An
    outcome covers the worlds that were reset or stepped. With `only_due`, it has a row for each agent that
    must decide or has finished, and its `info` has:

        world, agent, deciding, action_mask [row]: agents are numbered in their world's order of departure.
        elapsed [row]: the seconds since the agent's last row, which its reward covers too.

    Otherwise it has a row for each live agent, and:

        world, agent, new, deciding [row]
        observed: the rows that `observation` and `action_mask` describe. The deciding come first, and then
            those bound for another junction than when last observed. The others' observations still hold.
        elapsed, ended [world]
        driven [road completed, (row, road, whether it was chosen)], and `driven_seconds`.
    """

    options: SharedFleetOptions

    def __init__(
        self,
        traffic: Traffic,
        observation: str | VehicleObservation,
        reward: VehicleReward,
        interval: float,
        only_due: bool,
    ) -> None:
        super().__init__(traffic, observation, interval, [reward] if isinstance(reward, str) else COSTS)
        self._reward, self._only_due = reward, only_due

    def ended(self) -> NDArray[np.bool_]:
        """`[world]`: whether its episode is over."""
        return self.traffic.io.time >= self.traffic.end - CLOCK_TOLERANCE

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
        return [ids[trip] for trip in self.fleet.trips(world).tolist()]

    def reset(self, worlds: Worlds, seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        self._start(worlds, seeds)
        self._open(worlds, options)
        return self._outcome(worlds, opening=True)

    @abstractmethod
    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        """Take worlds that have just been reset to their first step."""

    def _live_outlook(self) -> Outlook:
        return self.fleet.describe(*reports.list_live(self.fleet.state, self._all_worlds, False))

    def _pick_trips(self, world: int, seed: int) -> NDArray[np.intp]:
        trips = np.arange(len(self.traffic.departures[world].table))
        trips = trips[self.fleet.kinds(world, trips) != UNREACHABLE]
        if self.options.guided_share and not len(trips):
            raise InputError(f"No vehicle that can be guided is due in this episode of {self.scenario.name}.")
        return np.sort(selection_generator(seed).permutation(trips)[: self._share_of(len(trips))])

    def _share_of(self, vehicles: int) -> int:
        share = self.options.guided_share
        return max(1, round(share * vehicles)) if share else 0

    def _choose(self, due: NDArray[np.intp], actions: NDArray[np.int64], worlds: Worlds) -> Worlds:
        """Take the actions of the `due` agents. Returns those of `worlds` in which time may go on."""
        if not len(actions):
            return worlds
        self.fleet.choose(due, actions)
        return worlds[self.fleet.counts["deciding"][worlds] == 0]

    def _run_until(self, worlds: Worlds, times: NDArray[np.float64] | float = np.inf) -> NDArray[np.bool_]:
        """Go on to `times`, or to the next look. True where the episode has ended or a vehicle has news."""
        io, next_look = self.traffic.io, self.fleet.next_look(worlds)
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

    def _outcome(self, worlds: Worlds, opening: bool = False) -> Outcome:
        return self._due_rows(worlds) if self._only_due else self._live_rows(worlds, opening)

    def _due_rows(self, worlds: Worlds) -> Outcome:
        owners, amounts, flags, _ = self.fleet.close_step(worlds, self.ended(), False, False)
        _, deciding, terminated, truncated = flags
        outlook = self.fleet.describe(*owners)
        if truncated.any():  # a learner bootstraps from the choice that lay ahead
            legal = outlook.features[:, :, LEGAL]
            cut_short = truncated & legal.any(axis=1)
            outlook.masks[cut_short] = legal[cut_short]
        info = {
            "world": owners[0],
            "agent": owners[1],
            "deciding": deciding,
            "elapsed": amounts[reports.ELAPSED],
            "action_mask": outlook.masks,
        }
        return Outcome(
            self.observer(outlook), self._rewards(owners, amounts, flags), terminated, truncated, info
        )

    def _rewards(self, owners: NDArray[np.intp], amounts: NDArray[Any], flags: NDArray[Any]) -> NDArray[Any]:
        if isinstance(self._reward, str):
            return amounts[COSTS.index(self._reward)]
        # No time lies behind the decision that a vehicle makes as it appears.
        due = np.flatnonzero(flags[reports.DECIDING :].any(axis=0) & ~flags[reports.NEW])
        rewards = np.zeros(owners.shape[1])
        if len(due):
            (worlds, agents), (own, fleet, everybody, marginal, elapsed) = owners[:, due], amounts[:, due]
            arrived = flags[reports.TERMINATED, due]
            stretch = Stretch(worlds, agents, elapsed, arrived, own, fleet, everybody, marginal, self.fleet)
            rewards[due] = finite_array("Your reward", self._reward(stretch), due.shape, "[vehicle]")
        return rewards

    def _live_rows(self, worlds: Worlds, opening: bool) -> Outcome:
        fleet, time, ended = self.fleet, self.traffic.io.time, self.ended()
        elapsed = np.zeros_like(time) if opening else time - fleet.counts["reported"]
        driven, seconds = reports.take_driven(fleet.state, worlds)
        owners, amounts, flags, observed = fleet.close_step(
            worlds, ended, True, isinstance(self._reward, str)
        )
        new, deciding, terminated, truncated = flags
        outlook, rewards = (
            fleet.describe(*owners.take(observed, axis=1)),
            self._rewards(owners, amounts, flags),
        )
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

    options_class = RoutingOptions
    options: RoutingOptions

    def __init__(
        self, num_worlds: int, only_due: bool = False, place: Place = ALONE, **arguments: Any
    ) -> None:
        self.place = place
        self.options = options = RoutingOptions(**arguments)
        traffic = Traffic(options, num_worlds)
        super().__init__(traffic, options.observation, options.reward, options.decision_interval, only_due)

    def step(self, actions: NDArray[np.int64], active: NDArray[np.bool_]) -> Outcome:
        worlds = np.flatnonzero(active)
        self._run(self._choose(self._due(worlds, actions), actions, worlds))
        return self._outcome(worlds)

    def _open(self, worlds: Worlds, options: Mapping[str, Any]) -> None:
        self._run(worlds[~self._look(worlds)])

    def _run(self, worlds: Worlds) -> None:
        while len(worlds):
            worlds = worlds[~self._run_until(worlds)]

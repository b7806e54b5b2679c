"""Many guided vehicles in one world."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.routing import tracking
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.guidance import Guidance, selection_generator
from trafficenvs.routing.planning import UNREACHABLE
from trafficenvs.signals.checks import number, positive

THE_WORLD = np.zeros(1, np.intp)


class News(NamedTuple):
    """What changed during a step. Agents are given by number."""

    new: NDArray[np.int64]
    deciding: NDArray[np.int64]
    finished: NDArray[np.int64]
    moved_on: NDArray[np.int64]  # not deciding, but bound for another junction than when last observed
    driven: NDArray[np.int64]  # [road completed, (agent, road, whether it was chosen)]
    driven_seconds: NDArray[np.float64]


class Routing(Guidance):
    """A share of the vehicles are agents, from just before they are due until they arrive.

    Args:
        guided_share: Of the vehicles that can be guided, this share is drawn at each reset.
    """

    def __init__(self, num_worlds: int = 1, *, guided_share: float = 1.0, **arguments: Any) -> None:
        positive("guided_share", number("guided_share", guided_share, 0, 1))
        super().__init__(num_worlds, **arguments)
        self.guided_share, self._duration = guided_share, arguments.get("duration")
        self.time = self._end = self._next_look = 0.0

    @property
    def ended(self) -> bool:
        return self.time >= self._end - CLOCK_TOLERANCE

    def typical_agent_count(self) -> int:
        """About how many agents an episode has, without starting one."""
        departures = self.scenario.departures(np.random.default_rng(0), self._duration)
        return self._share_of(len(departures.table))

    def begin(self, seed: int, options: Any) -> int:
        """Start an episode and run until an agent appears. Returns how many vehicles it will guide."""
        self.traffic.reset(THE_WORLD, [seed])
        trips = np.arange(len(self.traffic.departures[0].table))
        trips = trips[self.fleet.kinds(0, trips) != UNREACHABLE]
        if not len(trips):
            raise InputError(f"No vehicle that can be guided is due in this episode of {self.scenario.name}.")
        trips = np.sort(selection_generator(seed).permutation(trips)[: self._share_of(len(trips))])
        self.fleet.enrol(0, trips)
        self.time, self._end = self.traffic.io.time.item(0), self.traffic.end.item(0)
        self._open(options)
        return len(trips)

    def choose(self, agents: NDArray[np.int64], actions: NDArray[np.int64]) -> bool:
        """Take the deciding agents' actions. True if some must decide again before time goes on."""
        if not len(agents):
            return False
        self.fleet.choose(np.zeros(len(agents), np.intp), agents, actions)
        return self.fleet.settle(THE_WORLD) > 0

    def run(self) -> None:
        """Go on until an agent appears or must decide, or the episode ends."""
        while not self._run_until(self._next_look):
            pass

    def take_news(self) -> News:
        """What changed since the last call."""
        return News(*tracking.take_news(self.fleet.state, 0))

    def describe(self, agents: NDArray[np.int64]) -> Outlook:
        return self.fleet.describe(np.zeros(len(agents), np.intp), agents)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"clocks": (self.time, self._end, self._next_look)}

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.time, self._end, self._next_look = snapshot["clocks"]

    def _open(self, options: Any) -> None:
        if not self._look():
            self.run()

    def _run_until(self, time: float) -> bool:
        """True if a step should end here."""
        io = self.traffic.io
        io.until[0] = time
        self.fleet.advance(THE_WORLD)
        self.time = io.time.item(0)
        return self.ended or (self.time >= self._next_look - CLOCK_TOLERANCE and self._look())

    def _look(self) -> bool:
        """True if an agent has appeared or must decide."""
        admitted = self.fleet.state.counts["admitted"]
        before = admitted.item(0)
        self._next_look = self.time + self.fleet.interval
        return self.fleet.look(THE_WORLD) > 0 or admitted.item(0) > before

    def _share_of(self, vehicles: int) -> int:
        return max(1, round(self.guided_share * vehicles))

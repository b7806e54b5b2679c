"""What is closed, slowed or out of order in each world now."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import Engine
from trafficenvs.scenario.disruptions import holding, next_change, road_state
from trafficenvs.scenario.network import Network


class Conditions:
    """The arrays are written in place, and tell of the step that is about to start.

    Attributes:
        possible: Whether there can be incidents at all. If not, the arrays take no memory and are read-only.
        barred: [world, lane], the bits of the vehicle classes to which an incident closes it.
        speed: [world, lane], its limit in m/s.
        dark: [world, signal], which of the network's signals are out of order.
        version: [world], a checksum of `barred` and `speed`; zero while they are the network's own.
        next_change: [world], the time at which an incident next begins or ends.
    """

    def __init__(self, network: Network, num_worlds: int, possible: bool) -> None:
        self._network, self.possible = network, possible
        rows = np.zeros((), np.uint64), network.lanes["speed"], np.zeros((), np.bool_)
        widths = len(network.lanes), len(network.lanes), len(network.programs)
        views = (np.broadcast_to(row, (num_worlds, width)) for row, width in zip(rows, widths, strict=True))
        self.barred, self.speed, self.dark = (view.copy() if possible else view for view in views)
        self.version, self.next_change = np.zeros(num_worlds, np.int64), np.full(num_worlds, np.inf)

    def closed_edges(self, world: int, class_bit: int) -> NDArray[np.bool_]:
        """[edge]: the class has lanes there, and all of them are closed to it."""
        lanes, bit = self._network.lanes, np.uint64(class_bit)
        usual = lanes["permissions"] & bit == bit
        counts = (
            np.bincount(lanes["edge"][which], minlength=len(self._network.edges))
            for which in (usual, usual & (self.barred[world] & bit == 0))
        )
        return np.asarray((next(counts) > 0) & (next(counts) == 0))

    def edge_speeds(self, world: int) -> NDArray[np.float64]:
        """[edge]: the limit of its fastest lane."""
        return np.maximum.reduceat(self.speed[world], self._network.edges["first_lane"])

    def follow(self, engine: Engine) -> None:
        """After the engine has advanced."""
        self.read(engine, np.flatnonzero(engine.io.time + CLOCK_TOLERANCE >= self.next_change).tolist())

    def read(self, engine: Engine, worlds: Iterable[int]) -> None:
        """After the engine has reset or restored these worlds."""
        for world in worlds if self.possible else ():
            disruptions, time = engine.disruptions[world], engine.io.time.item(world)
            state = road_state(self._network, holding(disruptions, time))
            self.barred[world], self.speed[world], self.dark[world] = state.barred, state.speed, state.dark
            self.version[world], self.next_change[world] = state.version, next_change(disruptions, time)

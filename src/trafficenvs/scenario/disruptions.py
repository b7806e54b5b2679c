"""Incidents in a network's own terms, and the state of the roads while they hold."""

import functools
import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.incidents import Closure, Incident, Outage, Slowdown
from trafficenvs.read_only import read_only
from trafficenvs.scenario.network import Network

CLOSURE, SLOWDOWN, OUTAGE = range(3)
# SUMO's device.rerouting.mode in which a route may hold a closed road, and new trips do not go round one.
THROUGH_CLOSURES = 8
MOST_REROUTERS = 62  # each has a bit, beside the one of the closures that are added


class Disruption(NamedTuple):
    """One incident. It holds for the steps that start from `begin` and before `end`, in simulation time."""

    kind: int
    begin: float
    end: float
    where: str  # the id of its edge, lane or signal
    places: tuple[int, ...]  # its lanes, or its signal
    is_added: bool = True  # otherwise it is in the scenario's files
    speed: float = 0.0  # m/s
    # The rest is for closures.
    barred: int = 0  # the bits of the vehicle classes that it is for
    is_advice: bool = False  # drivers go round if they are told and can, and otherwise drive through
    signs: tuple[int, ...] | None = None  # the edges on which drivers are told; None for all
    rerouter: int = 0  # closures of one number are told together

    def as_incident(self, start: float) -> Incident:
        """As users name it, for an episode that starts at this time."""
        times = round(max(self.begin - start, 0.0), 3), round(self.end - start, 3)
        if self.kind == SLOWDOWN:
            return Slowdown(self.where, self.speed, *times)
        return (Closure if self.kind == CLOSURE else Outage)(self.where, *times)


Disruptions = tuple[Disruption, ...]


def holding(disruptions: Disruptions, time: float) -> Disruptions:
    """Those that hold for the step that starts at `time`."""
    return tuple(item for item in disruptions if item.begin <= time + CLOCK_TOLERANCE < item.end)


def next_change(disruptions: Iterable[Disruption], time: float) -> float:
    """The first begin or end after `time`; inf if there is none."""
    moments = (moment for item in disruptions for moment in (item.begin, item.end))
    return min((moment for moment in moments if moment > time + CLOCK_TOLERANCE), default=math.inf)


def as_incidents(disruptions: Disruptions, start: float) -> list[Incident]:
    """Those that are not over at `start`, in the order in which they begin."""
    coming = (item for item in disruptions if item.end > start + CLOCK_TOLERANCE)
    return [item.as_incident(start) for item in sorted(coming, key=lambda item: item.begin)]


@dataclass(frozen=True, eq=False)
class RoadState:
    """What some disruptions that hold together make of a network."""

    barred: NDArray[np.uint64]  # [lane]: the bits of the classes to which it is closed
    speed: NDArray[np.float64]  # [lane]: its limit
    dark: NDArray[np.bool_]  # [signal]
    version: int  # a checksum of `barred` and `speed`; zero if they are the network's own


@functools.lru_cache(maxsize=16)
def road_state(network: Network, together: Disruptions) -> RoadState:
    """Of several limits on one lane, the lowest counts."""
    barred, signed = np.zeros(len(network.lanes), np.uint64), np.full(len(network.lanes), np.inf)
    dark = np.zeros(len(network.programs), np.bool_)
    for item in together:
        places = list(item.places)
        if item.kind == CLOSURE:
            barred[places] |= np.uint64(item.barred)
        elif item.kind == SLOWDOWN:
            signed[places] = np.minimum(signed[places], item.speed)
        else:
            dark[places] = True
    speed = np.where(np.isfinite(signed), signed, network.lanes["speed"])
    changes_lanes = any(item.kind != OUTAGE for item in together)
    version = changes_lanes * (1 + zlib.crc32(speed.tobytes(), zlib.crc32(barred.tobytes())))
    return RoadState(*read_only((barred, speed, dark)), version)


def lanes_of(network: Network, edge: int) -> tuple[int, ...]:
    """An edge's lanes, from the kerb outwards."""
    first = int(network.edges["first_lane"][edge])
    return tuple(range(first, first + int(network.edges["lane_count"][edge])))

"""Which lanes count towards which stop line. Real networks end in stubs, so approaches extend upstream."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

import numpy as np

from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.network import NORMAL, Network

APPROACH_LENGTH = 200.0
_TURNAROUNDS = (ord("t"), ord("T"))


class Turn(NamedTuple):
    """A link through a junction, from one road's lane to another's."""

    from_lane: int
    to_lane: int
    via_lane: int


class LaneGraph:
    """The lanes that vehicles use and the turns between them, turnarounds aside."""

    def __init__(self, network: Network) -> None:
        lanes, links = network.lanes, network.links
        self._network = network
        self.lengths: list[float] = lanes["length"].tolist()
        on_foot_only = np.isin(lanes["permissions"], np.array([0, CLASS_BITS["pedestrian"]], np.uint64))
        self.for_vehicles = (network.edges["kind"][lanes["edge"]] == NORMAL) & ~on_foot_only
        driven = links[self.for_vehicles[links["from_lane"]] & self.for_vehicles[links["to_lane"]]]
        self._at_signal = set(driven["from_lane"][driven["signal"] >= 0].tolist())
        self.turns_in: dict[int, list[Turn]] = defaultdict(list)
        self.turns_out: dict[int, list[Turn]] = defaultdict(list)
        onward = driven[~np.isin(driven["direction"], _TURNAROUNDS)]
        for start, end, via in onward[["from_lane", "to_lane", "via_lane"]].tolist():
            turn = Turn(start, end, via)
            self.turns_in[end].append(turn)
            self.turns_out[start].append(turn)

    def lanes_of(self, edge: int) -> list[int]:
        """A road's lanes for vehicles."""
        first, count = self._network.edges[["first_lane", "lane_count"]][edge].tolist()
        return [lane for lane in range(first, first + count) if self.for_vehicles[lane]]

    def approach_lanes(self, stop_lane: int, exits: Set[int]) -> dict[int, float]:
        """Each lane of the approach that ends in `stop_lane`, with the metres from its start to the line.

        `exits` leave the same signal: their vehicles are driving away, even if a loop could bring them back.
        """
        found: dict[int, float] = {}
        frontier = [(self.lengths[stop_lane], stop_lane)]
        while frontier:
            distance, lane = heapq.heappop(frontier)
            if lane in found:
                continue
            found[lane] = distance
            for other in self._dropped_beside(lane):
                heapq.heappush(frontier, (distance - self.lengths[lane] + self.lengths[other], other))
            for turn in self.turns_in[lane] if distance < APPROACH_LENGTH else ():
                if turn.from_lane in self._at_signal or turn.from_lane in exits:
                    continue
                further = distance
                for inner in reversed(list(self._inside(turn))):
                    further += self.lengths[inner]
                    found[inner] = further
                heapq.heappush(frontier, (further + self.lengths[turn.from_lane], turn.from_lane))
        return found

    def feeders(self, owners: Mapping[int, Mapping[int, float]]) -> dict[int, Mapping[int, float]]:
        """The lanes beyond the approaches that lead nowhere else, with each signal's share of them.

        `owners` holds the same for the approaches' own lanes.
        """
        known, waiting = dict(owners), list(owners)
        while waiting:
            for lane in [turn.from_lane for turn in self.turns_in[waiting.pop()]]:
                turns = self.turns_out[lane]
                if lane in known or lane in self._at_signal or any(w.to_lane not in known for w in turns):
                    continue
                shares: dict[int, float] = defaultdict(float)
                for turn in turns:
                    known |= dict.fromkeys(self._inside(turn), known[turn.to_lane])
                    for signal, share in known[turn.to_lane].items():
                        shares[signal] += share / len(turns)
                for found in (lane, *self._dropped_beside(lane)):
                    known.setdefault(found, shares)
                    waiting.append(found)
        return {lane: shares for lane, shares in known.items() if lane not in owners}

    def _dropped_beside(self, lane: int) -> list[int]:
        """Lanes of the same road that end with it, so that their vehicles must merge."""
        lanes = self._network.lanes
        return [other for other in self.lanes_of(lanes["edge"][lane]) if not lanes["link_count"][other]]

    def _inside(self, turn: Turn) -> Iterator[int]:
        lanes, lane = self._network.lanes, turn.via_lane
        while lane >= 0:
            yield lane
            onward = self._network.links["via_lane"]
            lane = int(onward[lanes["first_link"][lane]]) if lanes["link_count"][lane] else -1

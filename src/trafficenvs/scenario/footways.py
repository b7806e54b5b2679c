"""Where pedestrians can go: sidewalks and crossings, and the walking areas that join their ends.

A lane has two *ends*: 2 × lane at its start, and one more at its end. To walk a lane is to go from either
to the other, so an end also names a direction: that in which one sets out from it.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise, permutations, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.network import CROSSING, NORMAL, WALKING_AREA, Network
from trafficenvs.scenario.pedestrians import End, Journey

Ends = tuple[int, ...]
_ON_FOOT = np.uint64(CLASS_BITS["pedestrian"])
# By this share a path over a walking area is longer than its chord, for each end at which it has to turn by
# a right angle: test_the_length_of_a_corner.
_BULGE = 0.13
_LEAST_STEP = 1e-3  # m, so that of equal ways the one with fewer parts wins


class Way(NamedTuple):
    """The sidewalks of one way to make a journey, each as the end from which it is walked."""

    sidewalks: Ends
    start: float  # m along the first lane; NaN if the person says where
    finish: float


class Footways:
    """One network's graph for pedestrians."""

    def __init__(self, network: Network) -> None:
        self._network, lanes, edges = network, network.lanes, network.edges
        self.lengths: list[float] = lanes["length"].tolist()
        self._kinds: list[int] = edges["kind"][lanes["edge"]].tolist()
        self._junctions: list[int] = (
            np.column_stack([edges["from_junction"], edges["to_junction"]])[lanes["edge"]].ravel().tolist()
        )
        # An edge's sidewalk is its first lane for pedestrians alone, or else the first that admits them.
        self.sidewalks = np.full(len(edges), -1)
        for fits in (lanes["permissions"] & _ON_FOOT != 0, lanes["permissions"] == _ON_FOOT):
            owners, firsts = np.unique(lanes["edge"][fits], return_index=True)
            self.sidewalks[owners] = np.flatnonzero(fits)[firsts]
        self._joins = self._find_joins()  # [end][other end]: the lane between them, or -1
        self._passages: dict[tuple[int, int], list[Ends]] = {}

    def point(self, end: int) -> complex:
        return complex(*self._network.lane_shapes[end >> 1][-(end & 1)])

    def join(self, leaving: int, entering: int) -> tuple[int, float]:
        """The lane that lies between two ends, or -1, and the metres from one to the other."""
        lane = self._joins[leaving][entering]
        if lane < 0 or self._kinds[lane] != WALKING_AREA:
            return lane, 0.0 if lane < 0 else self.lengths[lane]
        chord = self.point(entering) - self.point(leaving)
        turns = (self._outwards(leaving) * chord.conjugate(), -self._outwards(entering) * chord.conjugate())
        bends = sum(1.0 if turn.real <= 0 else (turn.imag / abs(turn)) ** 2 for turn in turns)
        return lane, abs(chord) * (1 + _BULGE * bends)

    def passages(self, leaving: int, entering: int) -> list[Ends]:
        """The crossings that lead through a junction from one sidewalk's end to another's.

        First the shortest row of them; then, if there is one, a row of no more that starts with another.
        """
        if (key := (leaving, entering)) not in self._passages:
            found = self._passages[key] = self._crossings_between(leaving, entering, -1)
            if found and found[0]:
                others = self._crossings_between(leaving, entering, found[0][0])
                found += [other for other in others if len(other) <= len(found[0])]
        return self._passages[key]

    def metres_between(self, sidewalks: Ends) -> float:
        """From the far end of the first to the near end of the last."""
        total = sum(self.lengths[end >> 1] for end in sidewalks[1:-1])
        for here, onward in pairwise(sidewalks):
            crossings = self.passages(here ^ 1, onward)[0]
            total += sum(self.lengths[end >> 1] for end in crossings)
            total += sum(self.join(a ^ 1, b)[1] for a, b in pairwise((here, *crossings, onward)))
        return total

    def ways(self, journey: Journey) -> list[Way]:
        """Those of which any may be the shortest, depending on where a person starts and ends."""
        if journey.edges:
            lanes = self.sidewalks[list(journey.edges)].tolist()
            rows = (self._along(lanes, side) for side in (0, 1) if min(lanes) >= 0)
            return [Way(row, math.nan, math.nan) for row in rows if row]
        origins, destinations = self._places(journey.origin), self._places(journey.destination)
        if not origins or not destinations:
            return []
        searches = self._search({2 * lane + side for lane, _ in origins for side in (0, 1)}, destinations)
        pairs = list(product(origins, destinations))
        if journey.origin.is_district or journey.destination.is_district:
            # A district's edges are chosen as if each were walked whole, in its own direction.
            def whole(first: int, last: int) -> float:
                beyond = searches[2 * first + 1][0][2 * last] + self.lengths[last]
                return self.lengths[first] + (beyond if first != last else 0.0)

            pairs = [min(pairs, key=lambda pair: whole(pair[0][0], pair[1][0]))]
        options: list[tuple[float, float, Way]] = []  # with the fewest and the most metres of each
        for (first, start), (last, finish) in pairs:
            if first == last:
                metres = (
                    (0.0, self.lengths[first]) if math.isnan(start - finish) else (abs(start - finish),) * 2
                )
                options += [
                    (metres[0], metres[1], Way((2 * first + side,), start, finish)) for side in (0, 1)
                ]
                continue
            for out, into in product((2 * first, 2 * first + 1), (2 * last, 2 * last + 1)):
                distances, before = searches[out]
                if distances[into] < math.inf and (row := self._traced(before, out, into)):
                    ends = np.add(self._metres_to(out, start), self._metres_to(into, finish))
                    fewest, most = (ends + distances[into]).tolist()
                    options.append((fewest, most, Way(row, start, finish)))
        bound = min((most for _, most, _ in options), default=0.0)
        return [way for fewest, _, way in options if fewest <= bound]

    def _find_joins(self) -> dict[int, dict[int, int]]:
        network, joins = self._network, defaultdict[int, dict[int, int]](dict)
        walked = {lane for lane in self.sidewalks.tolist() if lane >= 0}
        meeting = defaultdict(list)
        if WALKING_AREA not in self._kinds:  # then they jump over a junction, unless a link leads there
            for end in (2 * lane + side for lane in sorted(walked) for side in (0, 1)):
                if self._kinds[end >> 1] == NORMAL:
                    meeting[-1, self._junctions[end]].append(end)
        direct = []
        own = self.sidewalks[network.lanes["edge"]].tolist()
        for start, stop, via in network.links[["from_lane", "to_lane", "via_lane"]].tolist():
            if self._kinds[stop] == WALKING_AREA and own[start] >= 0:
                meeting[stop, 0].append(2 * own[start] + 1)
            elif self._kinds[start] == WALKING_AREA and own[stop] >= 0:
                meeting[start, 0].append(2 * own[stop])
            elif self._kinds[start] == self._kinds[stop] == NORMAL and {start, stop} <= walked:
                direct.append((2 * start + 1, 2 * stop, via))
        for (area, _), ends in meeting.items():
            for one, other in permutations(dict.fromkeys(ends), 2):
                joins[one][other] = area
        at_areas = {end for (area, _), ends in meeting.items() if area >= 0 for end in ends}
        for one, other, via in [row for row in direct if at_areas.isdisjoint(row[:2])]:
            joins[one][other] = joins[other][one] = via
        return joins

    def _outwards(self, end: int) -> complex:
        shape = self._network.lane_shapes[end >> 1]
        return complex(*(shape[-1] - shape[-2] if end & 1 else shape[0] - shape[1]))

    def _crossings_between(self, leaving: int, entering: int, avoided: int) -> list[Ends]:
        frontier: list[tuple[float, int, Ends]] = [(0.0, leaving, ())]
        seen = {avoided ^ 1}
        while frontier:
            metres, here, crossed = heapq.heappop(frontier)
            if here == entering:
                return [crossed]
            if here not in seen:
                seen.add(here)
                for end in self._joins[here]:
                    further = metres + self.join(here, end)[1]
                    if end == entering:
                        heapq.heappush(frontier, (further, end, crossed))
                    elif self._kinds[end >> 1] == CROSSING:
                        heapq.heappush(frontier, (further + self.lengths[end >> 1], end ^ 1, (*crossed, end)))
        return []

    def _along(self, lanes: list[int], side: int) -> Ends:
        """Listed sidewalks, the first of them walked from this side; none if they do not join that way."""
        row = [2 * lanes[0] + side]
        for lane in lanes[1:]:
            ends = [end for end in (2 * lane, 2 * lane + 1) if self.passages(row[-1] ^ 1, end)]
            if not ends:
                return ()
            row.append(ends[0])
        return tuple(row)

    def _places(self, end: End) -> list[tuple[int, float]]:
        places = zip(self.sidewalks[list(end.edges)].tolist(), end.positions or (math.nan,), strict=False)
        return [(lane, position) for lane, position in places if lane >= 0]

    def _metres_to(self, end: int, position: float) -> tuple[float, float]:
        length = self.lengths[end >> 1]
        metres = length - position if end & 1 else position
        return (0.0, length) if math.isnan(position) else (metres, metres)

    def _search(self, starts: Iterable[int], goals: list[tuple[int, float]]) -> dict[int, tuple[Any, Any]]:
        """From each start, the metres to every end and the end before it; only as far as the goals need."""
        from scipy.sparse.csgraph import dijkstra

        found, targets = {}, [2 * lane + side for lane, _ in goals for side in (0, 1)]
        for start in starts:
            farthest = max(abs(self.point(end) - self.point(start)) for end in targets)
            for limit in (2 * farthest + 200, math.inf):
                found[start] = dijkstra(self._graph, indices=start, limit=limit, return_predecessors=True)
                if np.isfinite(found[start][0][targets]).all():
                    break
        return found

    def _traced(self, before: NDArray[np.int32], out: int, into: int) -> Ends:
        """The sidewalks of a search's path, with those at its ends; none if it doubles back along those."""
        path = [into]
        while path[-1] != out:
            path.append(before.item(path[-1]))
        if out ^ 1 in path or into ^ 1 in path:
            return ()
        walked = [a for a, b in pairwise(reversed(path)) if a ^ 1 == b and self._kinds[a >> 1] == NORMAL]
        row = (out ^ 1, *walked, into)
        return row if all(self.passages(a ^ 1, b) for a, b in pairwise(row)) else ()

    @cached_property
    def _graph(self) -> Any:
        from scipy.sparse import csr_array

        arcs = {(a, b): self.join(a, b)[1] for a, others in self._joins.items() for b in others}
        for lane in self.sidewalks[self.sidewalks >= 0].tolist():
            if self._kinds[lane] in (NORMAL, CROSSING):
                arcs[2 * lane, 2 * lane + 1] = arcs[2 * lane + 1, 2 * lane] = self.lengths[lane]
        ends = np.array(list(arcs), np.int32).reshape(-1, 2).T
        metres = np.fromiter(arcs.values(), float) + _LEAST_STEP
        return csr_array((metres, tuple(ends)), shape=(2 * len(self.lengths),) * 2)

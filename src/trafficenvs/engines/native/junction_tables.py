"""Who gives way to whom, and whose paths meet, from each junction's own table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.geometry import NO_MEETING, measure_conflicts
from trafficenvs.engines.native.layout import CONFLICT, FAR
from trafficenvs.scenario.network import Junction, Network


class JunctionTables:
    """`foes` lists the links that each link gives way to, and `conflicts` the lanes that each lane meets."""

    def __init__(self, network: Network, lanes: NDArray[Any], links: NDArray[Any]) -> None:
        self._first_link: list[int] = lanes["first_link"].tolist()
        self._link_count: list[int] = lanes["link_count"].tolist()
        self._via: list[int] = network.links["via_lane"].tolist()
        self._request: list[int] = network.links["request"].tolist()
        self._entry: list[int] = lanes["entry_link"].tolist()
        self._foes: list[tuple[int, int]] = []
        self._meetings: list[tuple[int, int]] = []
        waiting_points = {
            junction.id: junction for junction in network.junctions if junction.kind == "internal"
        }
        entries: dict[int, dict[int, int]] = {}
        for link in np.flatnonzero(network.links["request"] >= 0).tolist():
            entries.setdefault(int(network.links["junction"][link]), {})[self._request[link]] = link
        for index, by_request in entries.items():
            junction = network.junctions[index]
            for request, link in by_request.items():
                if request >= len(junction.response):
                    continue
                path = self._path(link)
                point = waiting_points.get(network.lane_ids[path[1]]) if len(path) > 1 else None
                links["waits_inside"][link] = point is not None
                links["keep_clear"][link] = network.links["keep_clear"][link] and junction.foes[request].any()
                self._add_entry(junction, by_request, request, path[-1:] if point is None else [])
                if point is not None:
                    self._add_waiting_point(junction.response[request].tolist(), point, path)
                    links["keep_clear"][self._first_link[path[0]]] = True
        self.foes = self._foe_table(links)
        self.conflicts = self._conflict_table(network, lanes, links)

    def _path(self, link: int) -> list[int]:
        """The internal lanes that a link leads through."""
        path: list[int] = []
        while (lane := self._via[link]) >= 0 and self._link_count[lane] and len(path) < 2:
            path.append(lane)
            link = self._first_link[lane]
        return path

    def _second_part(self, lane: int) -> int:
        return self._via[self._first_link[lane]] if self._link_count[lane] else -1

    def _give_way(self, link: int, foe: int) -> None:
        """A foe that waits inside the junction is also watched at its waiting point."""
        self._foes.append((link, foe))
        if len(path := self._path(foe)) > 1:
            self._foes.append((link, self._first_link[path[0]]))

    def _add_entry(
        self, junction: Junction, by_request: dict[int, int], request: int, own: list[int]
    ) -> None:
        link = by_request[request]
        response, foes = junction.response[request].tolist(), junction.foes[request].tolist()
        for other, foe in by_request.items():
            if other >= len(response) or other == request:
                continue
            if response[other]:
                self._give_way(link, foe)
            if foes[other]:
                path = self._path(foe)
                self._meetings += [
                    (lane, met) for lane in own for met in (path if response[other] else path[-1:])
                ]

    def _add_waiting_point(self, response: list[bool], point: Junction, path: list[int]) -> None:
        def responds_to(link: int) -> bool:
            return 0 <= self._request[link] < len(response) and response[self._request[link]]

        for lane in point.incoming_lanes[1:]:
            for foe in range(self._first_link[lane], self._first_link[lane] + self._link_count[lane]):
                if responds_to(foe if self._request[foe] >= 0 else self._entry[lane]):
                    self._give_way(self._first_link[path[0]], foe)
        for lane in point.internal_lanes:
            second = self._second_part(lane)
            met = [lane] if second < 0 else [second] + [lane] * responds_to(self._entry[lane])
            self._meetings += [(own, foe) for own in path for foe in met]

    def _foe_table(self, links: NDArray[Any]) -> NDArray[np.uint32]:
        pairs = np.unique(np.array(self._foes, np.int64).reshape(-1, 2), axis=0)
        links["first_foe"], links["foe_count"] = spans(pairs[:, 0], len(links))
        return pairs[:, 1].astype(np.uint32)

    def _conflict_table(self, network: Network, lanes: NDArray[Any], links: NDArray[Any]) -> NDArray[Any]:
        siblings = [
            (self._via[link], self._via[other])
            for first, count in zip(self._first_link, self._link_count, strict=True)
            for link in range(first, first + count)
            for other in range(first, first + count)
            if self._via[link] >= 0 and self._via[other] >= 0
        ]
        onward = [(own, second) for own, other in siblings if (second := self._second_part(other)) >= 0]
        siblings += onward + [(second, own) for own, second in onward]
        pairs = np.array(self._meetings + siblings, np.int64).reshape(-1, 2)
        own, foe = np.divmod(np.unique(pairs[:, 0] * len(lanes) + pairs[:, 1]), len(lanes))
        usable = (
            (lanes["entry_link"][own] != lanes["entry_link"][foe])
            & lanes["internal"][own]
            & lanes["internal"][foe]
        )
        own, foe = own[usable], foe[usable]
        own_exit, foe_exit = links[lanes["first_link"][own]], links[lanes["first_link"][foe]]
        own_entry, foe_entry = lanes["entry_link"][own], lanes["entry_link"][foe]
        own_is_first = links["next_lane"][own_entry] == own

        conflicts = np.zeros(len(own), CONFLICT)
        conflicts["foe_lane"], conflicts["foe_bit"] = foe, lanes["bit"][foe]
        conflicts["foe_waits_inside"] = ~foe_exit["leaves_junction"]
        foe_is_first = links["next_lane"][foe_entry] == foe
        conflicts["diverges"] = (lanes["source_lane"][own] == lanes["source_lane"][foe]) & (
            own_is_first | foe_is_first
        )
        conflicts["merges"] = (own_exit["next_lane"] == foe_exit["next_lane"]) & ~conflicts["diverges"]
        conflicts["gives_way"] = self._responds(network, own_entry, foe_entry)
        conflicts["has_way"] = self._responds(network, foe_entry, own_entry)
        starts = np.cumsum([0, *map(len, network.lane_shapes)])
        # A second part starts this far from the common beginning.
        own_start = np.where(own_is_first, 0.0, links["length"][own_entry])
        conflicts["foe_position"] = np.where(foe_is_first, 0.0, links["length"][foe_entry]) - own_start
        measure_conflicts(conflicts, own, network.lanes.copy(), starts, np.concatenate(network.lane_shapes))

        meets = conflicts["before_end"] != NO_MEETING
        # A foe is in our way where its own table says so; without a crossing, that is at most its nose.
        grazes = meets & conflicts["grazes"]
        mutual = np.isin(foe * len(lanes) + own, own * len(lanes) + foe)
        conflicts["foe_position"][grazes] = np.where(mutual, -FAR, lanes["length"][foe])[grazes]
        conflicts["foe_width"][grazes] = 0.0
        # Past its waiting point a vehicle is committed, so it waits there for whatever it will cross.
        crosses_later = ~own_is_first & ~conflicts["merges"] & ~conflicts["diverges"]
        conflicts["before_end"][crosses_later] = lanes["length"][own[crosses_later]]
        conflicts, own = conflicts[meets], own[meets]
        lanes["first_conflict"], lanes["conflict_count"] = spans(own, len(lanes))
        bits = np.zeros(len(lanes), np.uint64)
        np.bitwise_or.at(bits, own, conflicts["foe_bit"])
        lanes["conflict_bits"] = bits
        return conflicts

    def _responds(self, network: Network, links: NDArray[Any], others: NDArray[Any]) -> NDArray[np.bool_]:
        """Whether each of `links` gives way to the matching one of `others`."""
        pairs = np.array(self._foes, np.int64).reshape(-1, 2)
        count = len(network.links)
        return np.isin(links.astype(np.int64) * count + others, pairs[:, 0] * count + pairs[:, 1])


def spans(owners: NDArray[Any], count: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For rows sorted by owner, the first row and the number of rows of each of `count` owners."""
    sizes = np.bincount(owners, minlength=count)
    return np.cumsum(sizes) - sizes, sizes

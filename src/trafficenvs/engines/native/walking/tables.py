"""Every way that a scenario's pedestrians may take, and where drivers' paths go over crossings."""

import weakref
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.junctions.right_of_way import CROSSING_GAP
from trafficenvs.engines.native.tables.geometry import Paths
from trafficenvs.engines.native.walking.records import NONE, Segment, Stage, Way, Zone
from trafficenvs.engines.native.walking.shared_lanes import FILE_WIDTH
from trafficenvs.read_only import read_only
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.demand import VEHICLE_TYPE, Demand
from trafficenvs.scenario.footways import Ends, Footways
from trafficenvs.scenario.network import INTERNAL, NORMAL, Network
from trafficenvs.scenario.pedestrians import LEG, PERSON, Pedestrians

# Walkers do not jostle, but lose this share of their time for each other one on a metre of their lane:
# test_what_a_crowd_costs.
CROWDING = 0.1
_SHORTEST_CROWDED = 4.0  # m: on a shorter lane there is room at either end
_MOST_ON_NARROW = 0.02  # of the metres of all ways
_tables: weakref.WeakKeyDictionary[Scenario, "WalkingTables"] = weakref.WeakKeyDictionary()


class WalkingTables:
    """`arrays` are the shared part of `Crowd`, and `reasons` say what in the walks is not modelled.

    `chords` [segment, (from, to)] has the ends of each path over a walking area as complex numbers.
    """

    def __init__(self, scenario: Scenario) -> None:
        network, pedestrians = scenario.network, scenario.pedestrians
        self.reasons: list[str] = []
        self._network = network
        self._segments: list[tuple[Any, ...]] = []
        self._chords: list[tuple[complex, complex]] = []
        self._stages: dict[Ends, tuple[int, int]] = {}
        self._ways: list[tuple[Any, ...]] = []
        self._stage_rows: list[tuple[int, int]] = []
        counts = self._add_journeys(pedestrians) if pedestrians else []
        zones, crossings = _zones(network) if pedestrians else (np.zeros(0, Zone.dtype), np.zeros(0, int))
        by_lane = np.argsort(zones["lane"], kind="stable")
        self.chords = np.array(self._chords, complex).reshape(-1, 2)
        self.arrays: dict[str, NDArray[Any]] = {
            "types": pedestrians.types if pedestrians else np.zeros(0, VEHICLE_TYPE),
            "persons": pedestrians.sources if pedestrians else np.zeros(0, PERSON),
            "legs": pedestrians.legs if pedestrians else np.zeros(0, LEG),
            "way_starts": np.cumsum([0, *counts], dtype=np.int64),
            "ways": np.array(self._ways, Way.dtype),
            "stages": np.array(self._stage_rows, Stage.dtype),
            "segments": np.array(self._segments, Segment.dtype),
            "zones": zones,
            "zone_starts": crossings.searchsorted(np.arange(len(network.crossings) + 1)),
            "lane_zones": by_lane,
            "lane_zone_starts": zones["lane"][by_lane].searchsorted(
                np.arange(len(network.lanes) + 1 if pedestrians else 0)
            ),
        }
        read_only(self.arrays)
        self._check_widths(scenario.demand)

    def _add_journeys(self, pedestrians: Pedestrians) -> list[int]:
        """Returns the number of ways of each."""
        self._footways, counts = Footways(self._network), []
        self._crossings = {lane: number for number, lane in enumerate(self._network.crossings.tolist())}
        for journey in pedestrians.journeys:
            counts.append(len(ways := self._footways.ways(journey)))
            if not ways and not self.reasons:
                ends = (" ".join(self._network.edge_ids[edge] for edge in end.edges) for end in journey[:2])
                self.reasons.append("walks with no way on foot (from {!r} to {!r})".format(*ends))
            for sidewalks, start, finish in ways:
                first = len(self._stage_rows)
                self._stage_rows.append(self._sidewalk(sidewalks[0]))
                for here, onward in pairwise(sidewalks):
                    self._stage_rows += self._passage(here, onward), self._sidewalk(onward)
                between = self._footways.metres_between(sidewalks)
                self._ways.append((first, len(self._stage_rows) - 1, between, start, finish))
        return counts

    def _sidewalk(self, end: int) -> tuple[int, int]:
        if (end,) not in self._stages:
            self._stages[end,] = len(self._segments), NONE
            self._add_lane(end, True)
        return self._stages[end,]

    def _passage(self, here: int, onward: int) -> tuple[int, int]:
        if (here, onward) not in self._stages:
            firsts = []
            for crossings in self._footways.passages(here ^ 1, onward):
                firsts.append(len(self._segments))
                for before, end in pairwise((here, *crossings, onward)):
                    self._add_join(before ^ 1, end, end == onward)
                    if end != onward:
                        self._add_lane(end, False)
            self._stages[here, onward] = firsts[0], firsts[1] if len(firsts) > 1 else NONE
        return self._stages[here, onward]

    def _add_lane(self, end: int, ends_stage: bool) -> None:
        (lane, backward), crossing = divmod(end, 2), self._crossings.get(end >> 1, NONE)
        link = 0 if crossing == NONE else self._network.crossing_links[crossing, backward]
        length = self._footways.lengths[lane]
        crowding = CROWDING / max(length, _SHORTEST_CROWDED)
        permissions, width = self._network.lanes[["permissions", "width"]][lane].tolist()
        road_width = width * (permissions != CLASS_BITS["pedestrian"])
        self._segments.append(
            (lane, length, crowding, road_width, crossing, link, backward, False, ends_stage)
        )
        self._chords.append((np.nan, np.nan))

    def _add_join(self, leaving: int, entering: int, ends_stage: bool) -> None:
        lane, length = self._footways.join(leaving, entering)
        is_lost = lane >= 0 and self._network.edges["kind"][self._network.lanes["edge"][lane]] == INTERNAL
        crowding = (lane >= 0) * CROWDING / max(length, _SHORTEST_CROWDED)
        self._segments.append(
            (lane if lane >= 0 else entering >> 1, length, crowding, 0, NONE, 0, False, is_lost, ends_stage)
        )
        self._chords.append((self._footways.point(leaving), self._footways.point(entering)))

    def _check_widths(self, demand: Demand) -> None:
        """Where there is no room to pass, SUMO's walkers and drivers hold each other up for minutes."""
        network, walked = self._network, self.arrays["segments"][self.arrays["stages"]["segment"]]
        lanes, types = network.lanes[walked["lane"]], demand.types
        widest = (types["width"] * (lanes["permissions"][:, None] & types["class_bit"] != 0)).max(axis=1)
        widest *= np.isin(lanes["edge"], demand.route_edges)
        narrow = (lanes["width"] < widest + 2 * FILE_WIDTH) & (network.edges["kind"][lanes["edge"]] == NORMAL)
        if walked["length"] @ narrow > _MOST_ON_NARROW * walked["length"].sum():
            name = network.lane_ids[walked["lane"][narrow.argmax()]]
            self.reasons.append(f"pedestrians on lanes too narrow for passing them (lane {name!r})")


def walking_tables(scenario: Scenario) -> WalkingTables:
    if scenario not in _tables:
        _tables[scenario] = WalkingTables(scenario)
    return _tables[scenario]


def are_at_crossings(scenario: Scenario, links: NDArray[Any]) -> NDArray[Any]:
    """[link]: whether a driver at its line or waiting point would stand too near to a crossing."""
    zones = walking_tables(scenario).arrays["zones"]
    return np.isin(links["next_lane"], zones["lane"][zones["start"] < CROSSING_GAP])


def _zones(network: Network) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The zones, in the order of their crossings; and each one's crossing."""
    links, lanes = network.links, network.lanes
    entries = np.flatnonzero((links["request"] >= 0) & (links["via_lane"] >= 0))
    entries = entries[np.argsort(links["junction"][entries], kind="stable")]
    starts = links["junction"][entries].searchsorted(np.arange(len(network.junctions) + 1))
    pairs = []
    for crossing, (index, own) in enumerate(
        links[["junction", "request"]][network.crossing_links[:, 0]].tolist()
    ):
        junction = network.junctions[index]
        for link in entries[starts[index] : starts[index + 1]].tolist() if own >= 0 else ():
            if junction.foes[own, other := links["request"].item(link)]:
                pairs.append((crossing, link, junction.response[other, own], junction.response[own, other]))
    crossings, entry, drivers_yield, walkers_yield = np.array(pairs, np.intp).reshape(-1, 4).T
    zones = np.zeros(len(pairs), Zone.dtype)
    if not pairs:
        return zones, crossings
    first, walked = links["via_lane"][entry], network.crossings[crossings]
    second, rows = links["via_lane"][lanes["first_link"][first]], np.arange(len(pairs))
    paths = Paths(network, np.append(first, walked), np.append(second, np.full(len(pairs), -1)))
    centre, zones["place"], _ = paths.crossings(rows, rows + len(pairs))
    start, split = np.maximum(centre - lanes["width"][walked] / 2, 0), paths.split[rows]
    on_second = (second >= 0) & (start >= split)
    zones["link"], zones["lane"] = entry, np.where(on_second, second, first)
    zones["start"], zones["middle"] = start - split * on_second, centre - split * on_second
    zones["far_side"] = paths.length[rows] - split * on_second
    zones["claim"] = np.where((second >= 0) & ~on_second, start, 0)
    zones["drivers_yield"], zones["walkers_yield"] = drivers_yield, walkers_yield
    return zones[~np.isnan(centre)], crossings[~np.isnan(centre)]

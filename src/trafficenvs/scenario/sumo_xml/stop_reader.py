"""Stops, and the bus stops and other places that they name."""

import math
from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.scenario.network import NORMAL, Network
from trafficenvs.scenario.sumo_xml.documents import Index, boolean, number, seconds
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

STOPPING_PLACES = ("busStop", "trainStop", "containerStop", "parkingArea", "chargingStation")
_SHORTEST_STOP = 0.2  # m, the default length of a stop in SUMO


class Stop(NamedTuple):
    """A STOP row."""

    lane: int
    start: float
    end: float
    at_platform: bool
    duration: float
    until: float
    drift: float = 0.0
    since: float = 0.0
    lap_start: int = 0


class StopReader:
    def __init__(self, network: Network, edge_ids: Index[int], findings: Findings) -> None:
        self._network, self._edge_ids, self._findings = network, edge_ids, findings
        self._lane_ids = Index("lane", network.lane_index.items())
        self._places: Index[tuple[int, float, float]] = Index("stopping place")

    def define_place(self, element: Element) -> None:
        """Read one of the STOPPING_PLACES."""
        lane = self._lane_ids[element.attrib["lane"]]
        self._places.add(_place_key(element.tag, element.attrib["id"]), (lane, *self._span(element, lane)))

    def read(self, element: Element, class_bits: Iterable[int]) -> Stop | None:
        """The stop of a vehicle of one of these classes, or None if only SUMO can place it."""
        given, note = element.attrib, self._findings.note
        place = next((_place_key(kind, given[kind]) for kind in STOPPING_PLACES if kind in given), None)
        if place:
            lane, start, end = self._places[place]
        elif "lane" in given or "edge" in given:
            lane = self._lane_ids[given["lane"]] if "lane" in given else self._kerb_lane(element, class_bits)
            start, end = self._span(element, lane)
        else:
            note("stops placed by coordinates", element)
            return None
        if not all(self._is_open(lane, bit) for bit in class_bits):
            self._findings.reject(
                f"Its class may not stop on lane {self._network.lane_ids[lane]!r}.", element
            )
        if self._network.edges["kind"][self._network.lanes["edge"][lane]] != NORMAL:
            note("stops inside junctions", f"lane={self._network.lane_ids[lane]}")
            return None
        if boolean(given.get("parking", "0").replace("opportunistic", "1"), "parking"):
            note("parking", f"a stop on lane {self._network.lane_ids[lane]}")
        return Stop(lane, start, end, place is not None, *_times(element))

    def _kerb_lane(self, element: Element, class_bits: Iterable[int]) -> int:
        """The first lane of the stop's edge that is open to the vehicle."""
        edge = self._network.edges[self._edge_ids[element.attrib["edge"]]]
        lanes = range(edge["first_lane"], edge["first_lane"] + edge["lane_count"])
        chosen = {next((lane for lane in lanes if self._is_open(lane, bit)), lanes[0]) for bit in class_bits}
        if len(chosen) > 1:
            self._findings.note(
                "stops whose lane depends on the type drawn", f"edge={element.attrib['edge']}"
            )
        return max(chosen)

    def _is_open(self, lane: int, class_bit: int) -> bool:
        return int(self._network.lanes["permissions"][lane]) & class_bit == class_bit

    def _span(self, element: Element, lane: int) -> tuple[float, float]:
        length = float(self._network.lanes["length"][lane])

        def position(name: str, default: float) -> float:
            value = number(element.attrib[name], name) if name in element.attrib else default
            return value + length if value < 0 else value

        end = position("endPos", length)
        start = position("startPos", max(end - _SHORTEST_STOP, 0) if element.tag == "stop" else 0)
        if not (0 <= start <= end <= length or boolean(element.get("friendlyPos", "0"), "friendlyPos")):
            raise ValueError(
                f"A stop from {start:g} to {end:g} m does not fit lane {self._network.lane_ids[lane]!r}, "
                f'which is {length:g} m long. Move it, or set friendlyPos="true".'
            )
        end = min(max(end, 0.0), length)
        return min(max(start, 0.0), end), end


def delayed(element: Element, delay: float) -> Element:
    """A copy in which every stop's `until` is later."""
    element = deepcopy(element)
    for stop in element.iter("stop"):
        if "until" in stop.attrib:
            stop.set("until", f"{seconds(stop.attrib['until'], 'until') + delay:.3f}")
    return element


def _times(element: Element) -> tuple[float, float]:
    """`duration` and `until`. A stop with neither lasts for ever."""
    duration, until = (seconds(element.get(name, "-1"), name) for name in ("duration", "until"))
    if duration >= 0 or until >= 0:
        return duration, until
    if element.attrib.keys() & {"duration", "until"} and not element.attrib.keys() & {"speed", "triggered"}:
        raise ValueError("Its stop has a negative time.")
    return math.inf, until


def _place_key(kind: str, name: str) -> str:
    return f"{'busStop' if kind == 'trainStop' else kind} {name}"

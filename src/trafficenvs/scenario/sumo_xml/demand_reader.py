"""The vehicles, trips and flows of route and additional files, read in SUMO's order and by its rules."""

import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.errors import InputError
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.schedule import PERIODIC
from trafficenvs.scenario.sumo_xml.documents import Document, Index, describe, seconds
from trafficenvs.scenario.sumo_xml.places import Place, Places
from trafficenvs.scenario.sumo_xml.route_reader import STOPPING_PLACES, RouteReader
from trafficenvs.scenario.sumo_xml.source_reader import Manners, flow_timing
from trafficenvs.scenario.sumo_xml.type_reader import Mix, TypeReader
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

VEHICLES = ("vehicle", "trip", "flow")
DEFINITIONS = ("vType", "vTypeDistribution", "route", "routeDistribution")
_TRAVELLERS = ("person", "personFlow", "container", "containerFlow")
_OTHER_KINDS_OF_FILE = ("net", "osm", "configuration", "sumoConfiguration")
_TRIGGERS = ("triggered", "containerTriggered", "split", "now")


class Source(NamedTuple):
    """A <vehicle>, <trip> or <flow> that SUMO would load."""

    document: Document
    element: Element
    flow: tuple[Any, ...]  # a FLOW row
    row: tuple[Any, ...]  # a SOURCE row
    types: Mix
    routes: Mix  # a negative number n stands for journey -1 - n


class DemandReader:
    """Call `read` for each additional file, then for each route file."""

    def __init__(
        self,
        network: Network,
        options: Mapping[str, str],
        clock: tuple[float, float | None, float],
        findings: Findings,
    ) -> None:
        self._begin, self._end, step_length = clock
        self.types = TypeReader(options, step_length, findings)
        self.routes = RouteReader(network, findings)
        self.sources: list[Source] = []
        self.stops: list[tuple[Any, ...]] = []
        self.journeys: dict[tuple[Place, ...], int] = {}  # the places that a trip must pass, numbered
        self._places = Places(network, self.routes.edge_ids)
        self.too_early: list[float] = []  # the times of vehicles before the scenario's begin
        self.traveller_times: list[float] = []
        self._network, self._findings, self._manners = network, findings, Manners(options, findings)
        self._reads_ahead = seconds(options.get("route-steps", "200"), "route-steps") > 0
        self._ids: Index[None] = Index("vehicle or flow")

    def read(self, document: Document, is_route_file: bool) -> None:
        if document.root.tag in _OTHER_KINDS_OF_FILE:
            raise InputError(
                f"{document.path} is not a route or additional file: it holds <{document.root.tag}>."
            )
        self._document, self._in_order = document, is_route_file and self._reads_ahead
        self._latest, self._unsorted = -math.inf, list[Element]()
        document.each(flattened(document.elements), self._element)
        if self._unsorted:
            warnings.warn(
                f"{document.path} is not sorted by departure time. Like SUMO, trafficenvs ignores the "
                f"{len(self._unsorted)} late entries, the first being {describe(self._unsorted[0])}. "
                "Sort the file, or set the option route-steps to 0.",
                stacklevel=2,
            )

    def _element(self, element: Element) -> None:
        tag = element.tag
        if tag in VEHICLES:
            self._source(element)
        elif tag == "vType":
            self.types.define(element)
        elif tag == "vTypeDistribution":
            self.types.define_distribution(element)
        else:
            self._findings.check([element])
            if tag in DEFINITIONS:
                self.routes.define(element)
            elif tag == "taz":
                self._places.define_district(element)
            elif tag in STOPPING_PLACES:
                self.routes.define_place(element)
            elif (
                tag in _TRAVELLERS and (text := element.get("depart", element.get("begin"))) not in _TRIGGERS
            ):
                self.traveller_times.append(time := self._time(text, "depart"))
                self._is_in_order(element, time)

    def _time(self, text: str | None, name: str) -> float:
        time = self._begin if text in (None, "begin") else seconds(str(text), name)
        if time < 0:
            raise ValueError(f"{name}={text!r} is negative.")
        return time

    def _is_in_order(self, element: Element, time: float) -> bool:
        if self._in_order and time < self._latest:
            self._unsorted.append(element)
            return False
        if "line" not in element.attrib:  # SUMO reads public transport ahead of time
            self._latest = time
        return True

    def _source(self, element: Element) -> None:
        given, single = element.attrib, element.tag != "flow"
        name = given["id"]
        if is_triggered(element):
            self._findings.note("departures that wait for a trigger", element)
            return
        time = self._time(given["depart"], "depart") if single else self._time(given.get("begin"), "begin")
        if single and time < self._begin:
            self.too_early.append(time)
            return
        timing = (PERIODIC, time, math.inf, 0.0, 1, False) if single else flow_timing(given, time, self._end)
        if not self._is_in_order(element, time):
            return
        self._ids.add(name if single else name + ".0", None)
        self._findings.check([element])

        stops = element.findall("stop")
        routes = self._given_routes(element)
        carriers = [self.routes.with_children.get(route) for route, _ in routes]
        inherited = [stop for carrier in carriers if carrier is not None for stop in carrier.findall("stop")]
        if inherited and len(routes) > 1:
            self._findings.note("stops in route distributions", element)
        else:
            stops = inherited + stops
        if any("until" in stop.attrib for stop in (inherited if single else stops)):
            self._findings.note("timetables relative to the departure", element)
        rows = [row for row in map(self.routes.stop, stops) if row is not None]
        row = (not routes, *self._manners.of(element), len(self.stops), len(rows))
        self.stops += rows
        self.sources.append(
            Source(
                self._document,
                element,
                (*timing, single, bool(stops or inherited) or "line" in given),
                row,
                self.types.mix(given.get("type", "DEFAULT_VEHTYPE")),
                routes or ((-1 - self._journey(element, rows), 1.0),),
            )
        )

    def _given_routes(self, element: Element) -> Mix:
        for child in element:
            if child.tag in ("route", "routeDistribution"):
                return self.routes.read(child)
        return self.routes.named(element.attrib["route"]) if "route" in element.attrib else ()

    def _journey(self, element: Element, stops: Sequence[tuple[Any, ...]]) -> int:
        """The number of the list of places that a trip must pass."""
        given, edge_ids = element.attrib, self.routes.edge_ids
        passed = [edge_ids[name] for name in given["via"].split()] if "via" in given else []
        passed = passed or [int(self._network.lanes["edge"][stop[0]]) for stop in stops]
        journey = (*self._places.end(given, "from"), *passed, *self._places.end(given, "to"))
        if not journey:
            raise ValueError("It has neither a route nor `from` and `to`.")
        return self.journeys.setdefault(journey, len(self.journeys))


def is_triggered(element: Element) -> bool:
    """Whether a vehicle leaves when a person or another vehicle is ready, rather than at a time."""
    return element.get("depart", element.get("begin")) in _TRIGGERS


def flattened(elements: Sequence[Element]) -> Iterator[Element]:
    """The elements, with each <interval> replaced by its flows, which take their times from it."""
    for element in elements:
        if element.tag != "interval":
            yield element
            continue
        times = {name: element.attrib[name] for name in ("begin", "end") if name in element.attrib}
        for child in element:
            has_own_end = "number" in child.attrib and len(child.attrib.keys() & {"period", "vehsPerHour"})
            flow = Element(child.tag, times | child.attrib)
            if has_own_end and "end" not in child.attrib:
                flow.attrib.pop("end", None)
            flow.extend(child)
            yield flow

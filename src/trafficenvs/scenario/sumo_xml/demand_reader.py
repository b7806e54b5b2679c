"""The vehicles, trips and flows of route and additional files, read in SUMO's order and by its rules."""

import math
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.errors import InputError
from trafficenvs.scenario.flows import BERNOULLI, PERIODIC
from trafficenvs.scenario.lottery import Mix
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.sumo_xml.documents import Document, Index, describe, identifier, seconds, whole
from trafficenvs.scenario.sumo_xml.journeys import Itineraries
from trafficenvs.scenario.sumo_xml.person_reader import PERSONS, PersonReader
from trafficenvs.scenario.sumo_xml.route_reader import RouteReader
from trafficenvs.scenario.sumo_xml.source_reader import (
    INTERVAL_END,
    PERSON_RATE,
    RATES,
    Manner,
    Manners,
    flow_timing,
)
from trafficenvs.scenario.sumo_xml.stop_reader import STOPPING_PLACES
from trafficenvs.scenario.sumo_xml.type_reader import TypeReader
from trafficenvs.scenario.sumo_xml.unmodelled import Findings
from trafficenvs.scenario.sumo_xml.vocabulary import ACCEPTED, IGNORED_ELEMENTS, sumo_knows

VEHICLES = ("vehicle", "trip", "flow")
DEFINITIONS = ("vType", "vTypeDistribution", "route", "routeDistribution")
_TRAVELLERS = (*PERSONS, "container", "containerFlow")
_ONLY_ADDITIONAL = ("rerouter", "variableSpeedSign", "WAUT", "wautJunction")
_OTHER_KINDS_OF_FILE = ("net", "osm", "configuration", "sumoConfiguration")
_TRIGGERS = ("triggered", "containerTriggered", "split", "now")


class Source(NamedTuple):
    """A <vehicle>, <trip> or <flow> that SUMO would load."""

    document: Document
    element: Element
    flow: tuple[Any, ...]  # a FLOW row
    row: tuple[Any, ...]  # a SOURCE row
    manner: Manner
    types: Mix
    routes: Mix  # a negative number n stands for journey -1 - n
    drift: float  # this and `since` are as in STOP, for the stops that it lists itself
    since: float
    people: float  # its personNumber, or NaN


class DemandReader:
    """Call `read` for each additional file, then for each route file."""

    def __init__(
        self,
        network: Network,
        options: Mapping[str, str],
        clock: tuple[float, float | None, float],
        scale: float,
        findings: Findings,
    ) -> None:
        self._begin, self._end, step_length = clock
        self.types = TypeReader(options, step_length, findings)
        self.routes = RouteReader(network)
        self.scale = scale
        self.sources: list[Source] = []
        self.itineraries = Itineraries(network, self.routes, self.types, findings, "junction-taz" in options)
        self.persons = PersonReader(
            network, self.routes, self.itineraries.places, self.types, scale, findings
        )
        self.too_early: list[float] = []  # the times of vehicles before the scenario's begin
        self.traveller_times: list[float] = []
        self.traveller_types: set[str] = set()  # of containers, and of whatever waits for a trigger
        self._findings, self._manners = findings, Manners(options, findings)
        self._reads_ahead = seconds(options.get("route-steps", "200"), "route-steps") > 0
        self._ids: Index[None] = Index("vehicle or flow")
        self._scales: dict[str, tuple[float, bool]] = {}
        self._flow_sizes: dict[str, int] = {}

    def read(self, document: Document, is_route_file: bool) -> None:
        if document.root.tag in _OTHER_KINDS_OF_FILE:
            raise InputError(
                f"{document.path} is not a route or additional file: it holds <{document.root.tag}>."
            )
        self._document, self._in_order = document, is_route_file and self._reads_ahead
        self._is_route_file = is_route_file
        self._latest, self._unsorted = -math.inf, list[Element]()
        document.each(flattened(document.elements), self._element)
        if self._unsorted:
            warnings.warn(
                f"{document.path} is not sorted by departure time. Like SUMO, trafficenvs ignores the "
                f"{len(self._unsorted)} late entries, the first being {describe(self._unsorted[0])}. "
                "Sort the file, or set the option route-steps to 0.",
                stacklevel=2,
            )

    def check_ids(self) -> None:
        """No vehicle may have the id that a flow gives to one of its own."""
        for source in self.sources if self._flow_sizes else ():
            flow, _, index = source.element.attrib["id"].rpartition(".")
            if (
                source.element.tag != "flow"
                and index.isdecimal()
                and int(index[:10]) < self._flow_sizes.get(flow, 0)
            ):
                raise source.document.fault(source.element, f"A vehicle of flow {flow!r} has the same id.")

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
                self.itineraries.places.define_district(element)
            elif tag in STOPPING_PLACES and not self._is_route_file:  # where SUMO does not read them
                self.itineraries.stop_reader.define_place(element)
            elif tag == "stop":
                self._findings.note("stops outside a vehicle or a route", element)
            elif tag in _ONLY_ADDITIONAL and self._is_route_file:
                self._findings.note(f"<{tag}> in a route file", element)
            elif tag in _TRAVELLERS:
                self._traveller(element)

    def _traveller(self, element: Element) -> None:
        is_person = element.tag in PERSONS
        kind = element.get("type", "DEFAULT_PEDTYPE" if is_person else "DEFAULT_CONTAINERTYPE")
        if is_triggered(element) or not is_person:
            self.traveller_types.update(self.types.members(kind))
        if is_triggered(element):
            self._findings.note("departures that wait for a trigger", element)
            return
        time = self._time(element.get("depart", element.get("begin")), "depart")
        self.traveller_times.append(time)
        if self._is_in_order(element, time) and is_person:
            self._person(element, time)

    def _person(self, element: Element, time: float) -> None:
        identifier(element)
        if element.tag == "personFlow":
            given = {"perHour" if name == PERSON_RATE else name: text for name, text in element.items()}
            timing = flow_timing(given, time, self._end)
        else:
            timing = PERIODIC, self._time(element.attrib["depart"], "depart"), math.inf, 0.0, 1, False
        if timing[4] and time >= self._begin:  # SUMO drops a whole flow of persons that begins earlier
            self.persons.add(element, timing)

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
        name, kind = identifier(element), given.get("type", "DEFAULT_VEHTYPE")
        if is_triggered(element):
            self._findings.note("departures that wait for a trigger", element)
            self.traveller_types.update(self.types.members(kind))
            return
        time = self._time(given["depart"], "depart") if single else self._time(given.get("begin"), "begin")
        if single and time < self._begin:
            self.too_early.append(time)
            return
        timing = (PERIODIC, time, math.inf, 0.0, 1, False) if single else flow_timing(given, time, self._end)
        if not (timing[4] and self._is_in_order(element, time)):  # SUMO skips a flow of no vehicles
            return
        self._ids.add(name if single else name + ".0", None)
        if not single and timing[0] == PERIODIC:
            self._flow_sizes[name] = timing[4]
        given.pop(INTERVAL_END, None)
        self._findings.check([element])

        types, manner, routes = self.types.mix(kind), self._manners.of(element), self._given_routes(element)
        scale, by_draw = self._scales.get(kind) or self._scale(kind)
        if by_draw and not single and timing[0] != BERNOULLI:
            raise ValueError(
                "SUMO ends such a flow early when it draws a type with a `scale`. "
                "Give it `probability`, or weight the types instead."
            )
        drift, since = (0.0, time) if single else _timetable_drift(timing, scale, self._begin)
        stops, waypoints = self.itineraries.stops, self.itineraries.waypoints
        first_stop, first_waypoint = len(stops), len(waypoints)
        has_stops = element.find("stop") is not None or bool(self.routes.with_children)
        has_stops = has_stops and self.itineraries.add_stops(element, types, routes, drift, since)
        ends: tuple[int, ...] = -1, -1
        if routed := element.tag == "trip" or not routes:
            if "from" not in given or "to" not in given:
                ends = self.itineraries.districts_of(element, not (has_stops or routes))
            routes = self.itineraries.journeys_of(element, manner, routes, stops[first_stop:])
        spans = first_stop, len(stops) - first_stop, first_waypoint, len(waypoints) - first_waypoint
        flow = (*timing, single, has_stops or "line" in given, scale, by_draw)
        self.sources.append(
            Source(
                self._document,
                element,
                flow,
                (routed, *manner, *spans, *ends),
                manner,
                types,
                routes,
                drift,
                since,
                whole(given["personNumber"], "personNumber") if "personNumber" in given else math.nan,
            )
        )

    def _scale(self, kind: str) -> tuple[float, bool]:
        """The `scale` and `scaled_by_draw` of a FLOW row."""
        members = self.types.members(kind)
        by_draw = kind not in members and any(self.types.scale_of(name) != 1 for name in members)
        return self._scales.setdefault(kind, (self.scale * self.types.scale_of(kind), by_draw))

    def _given_routes(self, element: Element) -> Mix:
        if "route" in element.attrib:
            return self.routes.named(element.attrib["route"])
        inline = [child for child in element if child.tag in ("route", "routeDistribution")]
        if len(inline) > 1:
            raise ValueError("It holds more than one route.")
        if inline and element.tag == "trip":
            raise ValueError("A trip cannot hold a route. Make it a <vehicle>.")
        if not inline and element.tag == "vehicle":
            raise ValueError("It has no route. With `from` and `to`, make it a <trip>.")
        return self.routes.read(inline[0]) if inline else ()


def _timetable_drift(timing: tuple[Any, ...], scale: float, begin: float) -> tuple[float, float]:
    """SUMO moves a periodic flow's timetable on by the period as written, however the flow is scaled."""
    kind, time, _, period, *_ = timing
    if kind != PERIODIC or not scale or not period:
        return 0.0, time
    missed = max(math.ceil((begin - time) / period - 1e-9), 0) * period
    return scale, time + missed * (1 - 1 / scale)


def is_triggered(element: Element) -> bool:
    """Whether a vehicle leaves when a person or another vehicle is ready, rather than at a time."""
    return element.get("depart", element.get("begin")) in _TRIGGERS


def flattened(elements: Iterable[Element]) -> Iterator[Element]:
    """The elements, with each <interval> or mere wrapper replaced by what it holds.

    A flow in an interval takes its times from it.
    """
    for element in elements:
        if element.tag == "interval":
            yield from (_in_interval(child, element) for child in flattened(element))
        elif element.tag not in ACCEPTED and len(element) and _is_wrapper(element.tag):
            yield from flattened(element)
        else:
            yield element


def _is_wrapper(tag: str) -> bool:
    return tag in ("routes", "additional") or not (tag in IGNORED_ELEMENTS or sumo_knows(tag))


def _in_interval(element: Element, interval: Element) -> Element:
    if not element.tag.lower().endswith("flow"):
        return element
    times = {"begin": interval.get("begin", "missing from the interval")}
    if "end" in interval.attrib and element.tag == "flow" and not is_triggered(element):
        times[INTERVAL_END] = interval.attrib["end"]
    elif "end" in interval.attrib and not (
        "number" in element.attrib and element.attrib.keys() & {*RATES, PERSON_RATE}
    ):
        times["end"] = interval.attrib["end"]
    flow = Element(element.tag, times | element.attrib)
    flow.extend(element)
    return flow

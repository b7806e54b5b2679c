"""The vehicles, trips and flows of route and additional files, read in SUMO's order and by its rules."""

import math
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.errors import InputError
from trafficenvs.scenario import limits
from trafficenvs.scenario.demand import GIVEN, RANDOM
from trafficenvs.scenario.flows import BERNOULLI, PERIODIC
from trafficenvs.scenario.lottery import Mix
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.sumo_xml.documents import Document, Index, describe, identifier, seconds
from trafficenvs.scenario.sumo_xml.journeys import journey
from trafficenvs.scenario.sumo_xml.places import Place, Places
from trafficenvs.scenario.sumo_xml.route_reader import RouteReader
from trafficenvs.scenario.sumo_xml.source_reader import INTERVAL_END, RATES, Manner, Manners, flow_timing
from trafficenvs.scenario.sumo_xml.stop_reader import STOPPING_PLACES, Stop, StopReader
from trafficenvs.scenario.sumo_xml.type_reader import TypeReader
from trafficenvs.scenario.sumo_xml.unmodelled import Findings
from trafficenvs.scenario.sumo_xml.vocabulary import ACCEPTED, IGNORED_ELEMENTS, sumo_knows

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
    manner: Manner
    types: Mix
    routes: Mix  # a negative number n stands for journey -1 - n
    drift: float  # as in STOP, for the stops that it lists itself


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
        self.stops: list[Stop] = []
        self.waypoints: list[int] = []
        self._stop_reader = StopReader(network, self.routes.edge_ids, findings)
        self.journeys: dict[tuple[Place, ...], int] = {}  # the places that a trip must pass, numbered
        self._places = Places(network, self.routes.edge_ids)
        self.too_early: list[float] = []  # the times of vehicles before the scenario's begin
        self.traveller_times: list[float] = []
        self.traveller_types: set[str] = set()  # of persons, containers and the vehicles that wait for them
        self._network, self._findings, self._manners = network, findings, Manners(options, findings)
        self._reads_ahead = seconds(options.get("route-steps", "200"), "route-steps") > 0
        self._ids: Index[None] = Index("vehicle or flow")
        self._flow_sizes: dict[str, int] = {}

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
                self._places.define_district(element)
            elif tag in STOPPING_PLACES:
                self._stop_reader.define_place(element)
            elif tag in _TRAVELLERS:
                self._traveller(element)

    def _traveller(self, element: Element) -> None:
        default = "DEFAULT_PEDTYPE" if element.tag.startswith("person") else "DEFAULT_CONTAINERTYPE"
        self.traveller_types.update(self.types.members(element.get("type", default)))
        if not is_triggered(element):
            time = self._time(element.get("depart", element.get("begin")), "depart")
            self.traveller_times.append(time)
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
        if not self._is_in_order(element, time):
            return
        self._ids.add(name if single else name + ".0", None)
        if not single and timing[0] == PERIODIC:
            self._flow_sizes[name] = timing[4]
        given.pop(INTERVAL_END, None)
        self._findings.check([element])

        types, manner, routes = self.types.mix(kind), self._manners.of(element), self._given_routes(element)
        scale = self.scale * self.types.scale_of(kind)
        by_draw = kind not in self.types.members(kind) and any(
            self.types.rows[row]["scale"] != 1 for row, _ in types
        )
        if by_draw and not single and timing[0] != BERNOULLI:
            raise ValueError(
                "SUMO ends such a flow early when it draws a type with a `scale`. "
                "Give it `probability`, or weight the types instead."
            )
        # SUMO moves a periodic flow's timetable on by the period as written, however the flow is scaled.
        drift = scale if not single and timing[0] == PERIODIC else 0.0
        first_stop, first_waypoint = len(self.stops), len(self.waypoints)
        has_stops = bool(len(element) or self.routes.with_children)
        has_stops = has_stops and self._read_stops(element, types, routes, time, drift)
        if routed := element.tag == "trip" or not routes:
            routes = self._journeys(element, manner, routes, self.stops[first_stop:])
        spans = first_stop, len(self.stops) - first_stop, first_waypoint, len(self.waypoints) - first_waypoint
        flow = (*timing, single, has_stops or "line" in given, scale, by_draw)
        self.sources.append(
            Source(self._document, element, flow, (routed, *manner, *spans), manner, types, routes, drift)
        )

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

    def _read_stops(self, element: Element, types: Mix, routes: Mix, time: float, drift: float) -> bool:
        """Add the stops of its route and then its own. Returns whether it has any."""
        routes = self.routes.possible(routes)
        inherited = [stop for route, _ in routes for stop in self.routes.stops_of(route)]
        own = element.findall("stop")
        if not (inherited or own):
            return False
        if inherited and len(routes) > 1:
            self._findings.note("stops in route distributions", element)
            inherited = []
        if len(set(inherited)) < len(inherited) and any("until" in stop.attrib for stop in inherited):
            self._findings.note("timetables on repeated routes", element)
        limits.enforce("stops", len(self.stops) + len(inherited) + len(own), limits.STOPS)
        class_bits = {int(self.types.rows[row]["class_bit"]) for row, _ in types}
        for index, child in enumerate(inherited + own):
            if (stop := self._stop_reader.read(child, class_bits)) is None:
                continue
            if stop.until >= 0 and index < len(inherited) and "route" in element.attrib:
                stop = stop._replace(until=stop.until + time, drift=1.0, since=time)  # from each departure
            elif stop.until >= 0:
                stop = stop._replace(drift=drift, since=time)
            self.stops.append(stop)
        return True

    def _journeys(self, element: Element, manner: Manner, routes: Mix, stops: Sequence[Stop]) -> Mix:
        """A trip's lists of places to pass. One that names a route takes only its ends from it."""
        given, edge_ids = element.attrib, self.routes.edge_ids
        spots = [(int(self._network.lanes["edge"][stop.lane]), stop.end) for stop in stops]
        via = [edge_ids[name] for name in given.get("via", "").split()] or [edge for edge, _ in spots]
        places = (*self._places.end(given, "from"), *via, *self._places.end(given, "to"))
        if not places:
            raise ValueError("It has no `from` and `to`" + ("." if routes else ", and no route."))
        choices = [(places, 1.0)]
        if routes:
            named = [(self.routes.routes[route], weight) for route, weight in self.routes.possible(routes)]
            choices = [((int(edges[0]), *via, int(edges[-1])), weight) for edges, weight in named]
        passed = [self._journey(element, manner, places, spots) for places, _ in choices]
        if any(other[1:-1] != passed[0][1:-1] for other in passed):
            self._findings.note("trips whose `via` is an end of some of their routes", element)
        self.waypoints += [place for place in passed[0][1:-1] if isinstance(place, int)]
        numbers = (self.journeys.setdefault(places, len(self.journeys)) for places in passed)
        return tuple((-1 - number, weight) for number, (_, weight) in zip(numbers, choices, strict=True))

    def _journey(
        self, element: Element, manner: Manner, places: tuple[Place, ...], spots: Sequence[tuple[int, float]]
    ) -> tuple[Place, ...]:
        if len(places) == 2 and places[0] != places[1] and not spots:
            return places
        start, arrival, last = manner.start, math.inf, places[-1]
        if manner.arrival_mode == GIVEN and isinstance(last, int):
            arrival = manner.arrival_position
            arrival = max(arrival + self._network.edges["length"][last], 0) if arrival < 0 else arrival
        passed = journey(places, spots, start, arrival)
        if passed is None:
            self._findings.reject("Its `via` must list the edges of its stops, in their order.", element)
            return places
        ends_at_a_stop = bool(spots) and spots[-1][0] == last
        if manner.arrival_mode == RANDOM and (ends_at_a_stop or (len(passed) == 1 and start > 0)):
            self._findings.note("random arrivals that may lie behind the vehicle", element)
        return passed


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
    elif "end" in interval.attrib and not ("number" in element.attrib and element.attrib.keys() & set(RATES)):
        times["end"] = interval.attrib["end"]
    flow = Element(element.tag, times | element.attrib)
    flow.extend(element)
    return flow

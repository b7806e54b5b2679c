"""The stops that a vehicle makes, and the places that a trip must pass, in their order."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from trafficenvs.scenario import limits
from trafficenvs.scenario.demand import GIVEN, RANDOM
from trafficenvs.scenario.lottery import Mix
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.sumo_xml.places import Place, Places
from trafficenvs.scenario.sumo_xml.route_reader import RouteReader
from trafficenvs.scenario.sumo_xml.source_reader import Manner
from trafficenvs.scenario.sumo_xml.stop_reader import Stop, StopReader
from trafficenvs.scenario.sumo_xml.type_reader import TypeReader
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

Spot = tuple[int, float]  # an edge, and a position on it
_TOLERANCE = 0.1  # m


class Itineraries:
    """The stops, waypoints and journeys of all sources, one after the other."""

    def __init__(
        self, network: Network, routes: RouteReader, types: TypeReader, findings: Findings, junction_taz: bool
    ) -> None:
        self.stops: list[Stop] = []
        self.waypoints: list[int] = []
        self.journeys: dict[tuple[Place, ...], int] = {}  # the places that a trip must pass, numbered
        self.districts: dict[tuple[str, tuple[int, ...]], int] = {}  # as in `Demand`, numbered as in SOURCE
        self.places = Places(network, routes.edge_ids, junction_taz)
        self.stop_reader = StopReader(network, routes.edge_ids, findings)
        self._network, self._routes, self._types, self._findings = network, routes, types, findings

    def add_stops(self, element: Element, types: Mix, routes: Mix, drift: float, since: float) -> bool:
        """Add the stops of its route and its own. Returns whether it has any."""
        routes = self._routes.possible(routes)
        inherited = [stop for route, _ in routes for stop in self._routes.stops_of(route)]
        own = [(stop, 0) for stop in element.findall("stop")]
        if not (inherited or own):
            return False
        if inherited and len(routes) > 1:
            self._findings.note("stops in route distributions", element)
            inherited = []
        limits.enforce("stops", len(self.stops) + len(inherited) + len(own), limits.STOPS)
        class_bits = {int(self._types.rows[row]["class_bit"]) for row, _ in types}
        early = stops_before_route(element)
        for child, lap_start in own[:early] + inherited + own[early:]:
            if (stop := self.stop_reader.read(child, class_bits)) is None:
                continue
            if stop.until >= 0 and (child, 0) not in own and "route" in element.attrib:
                stop = stop._replace(until=stop.until + since, drift=1.0, since=since)  # from each departure
            elif stop.until >= 0:
                stop = stop._replace(drift=drift, since=since)
            self.stops.append(stop if element.tag == "trip" else stop._replace(lap_start=lap_start))
        return True

    def journeys_of(self, element: Element, manner: Manner, routes: Mix, stops: Sequence[Stop]) -> Mix:
        """A trip's lists of places to pass. One that names a route takes only its ends from it."""
        given, edge_ids = element.attrib, self._routes.edge_ids
        if (
            not (stops or routes or "via" in given)
            and "from" in given
            and given["from"] != given.get("to", given["from"])
        ):
            ends = edge_ids[given["from"]], edge_ids[given["to"]]  # as most are
            return ((-1 - self.journeys.setdefault(ends, len(self.journeys)), 1.0),)
        spots = [(int(self._network.lanes["edge"][stop.lane]), stop.end) for stop in stops]
        via = [edge_ids[name] for name in given.get("via", "").split()] or [edge for edge, _ in spots]
        places = (*self.places.end(given, "from"), *via, *self.places.end(given, "to"))
        if not places:
            raise ValueError("It has no `from` and `to`" + ("." if routes else ", and no route."))
        choices = [(places, 1.0)]
        if routes:
            named = [(self._routes.routes[route], weight) for route, weight in self._routes.possible(routes)]
            choices = [((int(edges[0]), *via, int(edges[-1])), weight) for edges, weight in named]
        passed = [self._journey(element, manner, places, spots) for places, _ in choices]
        if any(other[1:-1] != passed[0][1:-1] for other in passed):
            self._findings.note("trips whose `via` is an end of some of their routes", element)
        self.waypoints += [place for place in passed[0][1:-1] if isinstance(place, int)]
        numbers = (self.journeys.setdefault(places, len(self.journeys)) for places in passed)
        return tuple((-1 - number, weight) for number, (_, weight) in zip(numbers, choices, strict=True))

    def districts_of(self, element: Element, is_plain: bool) -> tuple[int, ...]:
        """A trip's `origin` and `destination`. It `is_plain` if it has neither stops nor a route."""
        given, found = element.attrib, [-1, -1]
        for side, end in enumerate(("from", "to")):
            for place in () if end in given else self.places.end(given, end):
                if isinstance(place, tuple) and place and is_plain and "via" not in given:
                    number = len(self._network.edges) + len(self.districts)
                    found[side] = self.districts.setdefault((end, place), number)
                elif given.keys() & {end + "Taz", end + "Junction"}:
                    self._findings.note(
                        "trips between districts that are empty, or with stops or `via`", element
                    )
        return tuple(found)

    def _journey(
        self, element: Element, manner: Manner, places: tuple[Place, ...], spots: Sequence[tuple[int, float]]
    ) -> tuple[Place, ...]:
        start, arrival, last = manner.start, math.inf, places[-1]
        if manner.arrival_mode == GIVEN and isinstance(last, int):
            arrival = manner.arrival_position
            arrival = max(arrival + self._network.edges["length"][last], 0) if arrival < 0 else arrival
        # SUMO sends a trip round for its stops only if they alone guide it.
        loops = not (spots and element.get("via"))
        if spots and (not loops or (len(set(places)) == 1 and arrival >= start)):
            arrival = math.inf
        passed = _with_loops(places, spots, start, arrival, loops)
        if passed is None:
            self._findings.reject("Its `via` must list the edges of its stops, in their order.", element)
            return places
        ends_at_a_stop = bool(spots) and spots[-1][0] == last
        if manner.arrival_mode == RANDOM and (ends_at_a_stop or (len(passed) == 1 and start > 0)):
            self._findings.note("random arrivals that may lie behind the vehicle", element)
        return passed


def _with_loops(
    places: Sequence[Place], stops: Sequence[Spot], start: float, arrival: float, loops: bool
) -> tuple[Place, ...] | None:
    """The places that a trip must pass, in which an edge follows itself if the trip must come round to it.

    `start` and `arrival` are positions on the first and the last. None if a stop is not at any of them.
    """
    passed, position, waiting = [places[0]], start, list(reversed(stops))
    for place in places:
        if place != passed[-1]:
            passed.append(place)
            position = -math.inf
        while waiting and waiting[-1][0] == place:
            if waiting[-1][1] < position - _TOLERANCE:
                if not loops:
                    break
                passed.append(place)
            position = waiting.pop()[1]
    if arrival < position:
        passed.append(passed[-1])
    return None if waiting else tuple(passed)


def stops_before_route(element: Element) -> int:
    """How many of its own stops a vehicle lists before the route that it holds."""
    tags = [child.tag for child in element if child.tag != "param"]
    count = next((index for index, tag in enumerate(tags) if tag != "stop"), 0)
    return 0 if "route" in element.attrib else count


def first_missed(route: Sequence[int], stops: Sequence[Spot], start: float) -> int | None:
    """The first stop that does not lie ahead, for a vehicle that sets out `start` m along its route."""
    place, position = 0, start
    for index, (edge, end) in enumerate(stops):
        try:
            place, position = route.index(edge, place + (end < position - _TOLERANCE)), end
        except ValueError:
            return index
    return None

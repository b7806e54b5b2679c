"""The plans of <person> and <personFlow> elements."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from trafficenvs.scenario.demand import VEHICLE_TYPE
from trafficenvs.scenario.lottery import Mix
from trafficenvs.scenario.network import NORMAL, Network
from trafficenvs.scenario.pedestrians import LEG, PERSON, End, Journey, Pedestrians
from trafficenvs.scenario.schedule import Schedule
from trafficenvs.scenario.sumo_xml.documents import Index, number, positive, seconds
from trafficenvs.scenario.sumo_xml.places import Places
from trafficenvs.scenario.sumo_xml.route_reader import RouteReader
from trafficenvs.scenario.sumo_xml.type_reader import TypeReader
from trafficenvs.scenario.sumo_xml.unmodelled import Findings
from trafficenvs.scenario.sumo_xml.vocabulary import ACCEPTED

PERSONS = ("person", "personFlow")
_ON_FOOT = ("walk", "personTrip")


class Person(NamedTuple):
    """A <person> or <personFlow> that SUMO would load."""

    element: Element
    flow: tuple[Any, ...]  # a FLOW row
    row: tuple[Any, ...]  # a PERSON row
    types: Mix


class PersonReader:
    """Collects the persons of all files."""

    def __init__(
        self,
        network: Network,
        routes: RouteReader,
        places: Places,
        types: TypeReader,
        scale: float,
        findings: Findings,
    ) -> None:
        self.persons: list[Person] = []
        self.type_rows: list[Mapping[str, float]] = []
        self._network, self._routes, self._places = network, routes, places
        self._types, self._scale, self._findings = types, scale, findings
        self._ids: Index[None] = Index("person or flow of persons")
        self.type_numbers: dict[str, int] = {}
        self._legs: list[tuple[Any, ...]] = []
        self._journeys: dict[Journey, int] = {}

    def add(self, element: Element, timing: tuple[Any, ...]) -> None:
        """`timing` is the first fields of its FLOW row. A `scale` drops or copies each person on the spot."""
        given, single = element.attrib, element.tag == "person"
        self._ids.add(given["id"] if single else given["id"] + ".0", None)
        stages = [child for child in element if child.tag != "param"]
        if not stages:
            raise ValueError("It has no plan, such as a <walk>.")
        if any(stage.tag == "stop" for stage in stages):
            self._findings.note("persons who stop", element)
        only_walks = all(
            stage.tag in _ON_FOOT and ACCEPTED[stage.tag] >= set(stage.attrib) for stage in stages
        )
        first_leg, position, before = len(self._legs), 0.0, None
        for stage in stages if only_walks else ():
            journey = self._journey(stage, before, element)
            if before is None:
                position = self._position(given.get("departPos", "0"), "departPos", journey.origin)
            before = journey.destination
            self._add_leg(stage, journey)
        factor = positive(given["speedFactor"], "speedFactor") if "speedFactor" in given else math.nan
        members = self._types.members(given.get("type", "DEFAULT_PEDTYPE")).items()
        types = tuple((self._type(name), share) for name, share in members if share)
        row = first_leg, len(self._legs) - first_leg, position, factor, only_walks
        is_scaled = any(self.type_rows[kind]["scale"] != 1 for kind, _ in types)
        self.persons.append(Person(element, (*timing, single, not only_walks, 1.0, is_scaled), row, types))

    def pedestrians(self, schedule: Schedule) -> Pedestrians:
        fields = VEHICLE_TYPE.names or ()
        return Pedestrians(
            type_ids=tuple(self.type_numbers),
            types=np.array([tuple(row[name] for name in fields) for row in self.type_rows], VEHICLE_TYPE),
            source_ids=tuple(person.element.attrib["id"] for person in self.persons),
            sources=np.array([person.row for person in self.persons], PERSON),
            legs=np.array(self._legs, LEG),
            journeys=tuple(self._journeys),
            schedule=schedule,
        )

    def _type(self, name: str) -> int:
        if name not in self.type_numbers:
            values = self._types.on_foot(name)
            self.type_rows.append(values | {"scale": values["scale"] * self._scale})
            self.type_numbers[name] = len(self.type_numbers)
        return self.type_numbers[name]

    def _add_leg(self, stage: Element, journey: Journey) -> None:
        given = stage.attrib
        arrival = self._position(given.get("arrivalPos", "center"), "arrivalPos", journey.destination)
        speed = positive(given["speed"], "speed") if "speed" in given else 0.0
        duration = seconds(given.get("duration", "0"), "duration")
        if "duration" in given and duration <= 0:
            raise ValueError(f"duration={given['duration']!r} must be above 0.")
        self._legs.append((self._journeys.setdefault(journey, len(self._journeys)), arrival, speed, duration))

    def _journey(self, stage: Element, before: End | None, person: Element) -> Journey:
        given, edges = stage.attrib, tuple[int, ...]()
        if "route" in given:
            routes = self._routes.possible(self._routes.named(given["route"]))
            if len(routes) > 1:
                self._findings.note("walks along a distribution of routes", person)
            edges = tuple(map(int, self._routes.routes[routes[0][0]]))
        elif "edges" in given:
            edges = tuple(map(self._routes.edge_ids.__getitem__, given["edges"].split()))
        origin = End(edges[:1]) if edges else self._end(given, "from") or before
        destination = End(edges[-1:]) if edges else self._end(given, "to")
        if origin is None or destination is None:
            raise ValueError(f"Its <{stage.tag}> needs `edges`, or `from` and `to`.")
        if before is not None and (origin != before or before.positions):
            self._findings.note("walks that do not start on the edge where the last one ended", person)
        return Journey(origin, destination, edges)

    def _end(self, given: Mapping[str, str], end: str) -> End | None:
        """A walk from a district starts where one of its edges does, and one to a district ends so."""
        if not (places := self._places.end(given, end)):
            return None
        if isinstance(places[0], int):
            return End((places[0],))
        edges, name = self._network.edges, given.get(end + "Taz", given.get(end + "Junction", ""))
        if self._places.is_district(name):
            return End(places[0], tuple(edges["length"][list(places[0])] * (end == "to")), is_district=True)
        leaving, coming = (self._places.at_junction(name, side) for side in ("from", "to"))
        return End((*leaving, *coming), (*[0.0] * len(leaving), *edges["length"][list(coming)].tolist()))

    def _position(self, text: str, name: str, end: End) -> float:
        """A negative one counts back from the edge's end, and one beyond that is the end."""
        if text == "random":
            return math.nan
        edges = self._network.edges[list(end.edges[:1])]
        if (edges["kind"] != NORMAL).any():
            self._findings.note("walks that start or end inside a junction", f"{name}={text}")
        length = float(edges["length"].sum())
        if name == "arrivalPos" and text in ("center", "max"):
            return length if text == "max" else length / 2
        if name == "departPos" and text.replace("_", "").isalpha():
            self._findings.note(f'departPos="{text}" for persons', f"{name}={text}")
            return 0.0
        position = number(text, name)
        return max(length + position, 0.0) if position < 0 else min(position, length)

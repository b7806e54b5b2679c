"""Drawn departures as files for SUMO."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element, tostring
from xml.sax.saxutils import escape, quoteattr

from trafficenvs.scenario.demand import Demand, Departures
from trafficenvs.scenario.files import Files, save_once
from trafficenvs.scenario.sumo_xml.demand_reader import (
    DEFINITIONS,
    VEHICLES,
    DemandReader,
    flattened,
    is_triggered,
)
from trafficenvs.scenario.sumo_xml.documents import Document
from trafficenvs.scenario.sumo_xml.journeys import stops_before_route
from trafficenvs.scenario.sumo_xml.person_reader import PERSONS
from trafficenvs.scenario.sumo_xml.source_reader import PERSON_RATE, RATES
from trafficenvs.scenario.sumo_xml.stop_reader import delayed
from trafficenvs.scenario.sumo_xml.type_reader import BUILT_IN

_DRAWN = frozenset(("id", "type", "route", "depart", "begin", "end", "number", *RATES, PERSON_RATE))
_SOURCES = (*VEHICLES, *PERSONS)
_SCALED_TYPES = "scaled-types.add.xml"


class RouteWriter:
    """Keeps what the files say beyond the arrays, so that a drawn vehicle is its source in all but time."""

    def __init__(
        self,
        reader: DemandReader,
        demand: Demand,
        edge_ids: Sequence[str],
        files: Files,
        additionals: Sequence[Document],
        route_files: Sequence[Document],
    ) -> None:
        self._demand, self._edge_ids = demand, edge_ids
        self._sources = [source.element for source in reader.sources]
        self._persons = [person.element for person in reader.persons.persons]
        self._person_types = list(reader.persons.type_numbers)
        self._drifts = [(source.drift, source.since) for source in reader.sources]
        self._route_elements = reader.routes.with_children
        self._route_ids = reader.routes.ids
        self._has_one_route = [len(source.routes) == 1 for source in reader.sources]
        self._definitions = [item for document in route_files for item in _definitions(document)]
        # Our draw has scaled the vehicles and persons. SUMO scales the others, through their types.
        others = sorted(reader.traveller_types.difference(demand.type_ids, self._person_types))
        scales = {name: reader.scale * reader.types.scale_of(name) for name in others}
        self._scales = {name: scale for name, scale in scales.items() if scale != 1}
        # The rest of each file, by the name of what takes its place beside the drawn vehicles.
        self._remainders: dict[str, tuple[str, list[Element]]] = {}
        self._route_names: list[str] = []
        self._additional_names: list[str] = []
        for name, document in zip(files.listed["route-files"], route_files, strict=True):
            if rest := [item for item in _without_vehicles(document) if item.tag not in DEFINITIONS]:
                self._remainders[name := f"rest-of-{name}"] = "routes", rest
                self._route_names.append(name)
        if built_in := sorted(reader.types.untouched.intersection(self._scales)):
            types = [Element("vType", id=name, vClass=BUILT_IN[name]) for name in built_in]
            self._remainders[_SCALED_TYPES] = "additional", types
            self._additional_names.append(_SCALED_TYPES)
        for name, document in zip(files.listed["additional-files"], additionals, strict=True):
            if self._needs_rewriting(document):
                self._remainders[name := f"rest-of-{name}"] = "additional", _without_vehicles(document)
            self._additional_names.append(name)
        self._bodies: dict[tuple[int, int], tuple[str, str]] = {}

    def vehicle_ids(self, departures: Departures) -> list[str]:
        """SUMO's ids: `flow.0`, `flow.1`, ... for a flow, and `car`, `car+1`, ... for a vehicle's copies."""
        return _ids(self._sources, departures.table["source"].tolist())

    def person_ids(self, departures: Departures) -> list[str]:
        return _ids(self._persons, departures.walks["source"].tolist())

    def write(self, departures: Departures, path: Path) -> dict[str, Sequence[str]]:
        """Write the vehicles to `path`, among the scenario's files. Returns what SUMO's options must list."""
        lines = [self._header]
        types = [quoteattr(name) for name in self._demand.type_ids]
        # One call escapes every id, since this runs at each reset.
        ids = escape("\0".join(self.vehicle_ids(departures)), {'"': "&quot;"}).split("\0")
        for name, (time, source, kind, route) in zip(ids, departures.table.tolist(), strict=False):
            tag, rest = self._bodies.get((source, route)) or self._body(source, route, time)
            lines.append(f'<{tag} id="{name}" depart="{time:.3f}" type={types[kind]}{rest}')
        path.write_bytes(_document("routes", lines))
        save_once(path.parent, self._remainder_files)
        drawn = [path.name]
        if self._persons:
            drawn.append(f"persons-of-{path.name}")
            path.with_name(drawn[1]).write_bytes(_document("routes", self._person_lines(departures)))
        return {"route-files": [*drawn, *self._route_names], "additional-files": self._additional_names}

    def _person_lines(self, departures: Departures) -> Iterator[str]:
        types = [quoteattr(name) for name in self._person_types]
        for name, (time, source, kind, _) in zip(
            self.person_ids(departures), departures.walks.tolist(), strict=True
        ):
            yield f'<person id={quoteattr(name)} depart="{time:.3f}" type={types[kind]}{self._plans[source]}'

    @cached_property
    def _plans(self) -> list[str]:
        """Each person's text after the attributes that were drawn."""
        return [
            f"{_attributes({k: v for k, v in person.items() if k not in _DRAWN})}>"
            f"{''.join(map(_text, person))}</person>"
            for person in self._persons
        ]

    @cached_property
    def _remainder_files(self) -> dict[str, bytes]:
        return {
            name: _document(root, map(self._definition, items))
            for name, (root, items) in self._remainders.items()
        }

    @cached_property
    def _header(self) -> str:
        return "\n".join(map(self._definition, self._definitions))

    def _needs_rewriting(self, document: Document) -> bool:
        kinds = (kind for element in _definitions(document) for kind in element.iter("vType"))
        return any(item.tag in _SOURCES for item in flattened(document.elements)) or any(
            map(self._is_scaled, kinds)
        )

    def _is_scaled(self, kind: Element) -> bool:
        may_inherit = "refId" in kind.attrib and bool(self._scales)
        return "id" in kind.attrib and (
            "scale" in kind.attrib or kind.attrib["id"] in self._scales or may_inherit
        )

    def _definition(self, element: Element) -> str:
        if any(map(self._is_scaled, element.iter("vType"))):
            element = deepcopy(element)
            for kind in filter(self._is_scaled, element.iter("vType")):
                kind.set("scale", str(self._scales.get(kind.attrib["id"], 1)))
        return _text(element)

    def _body(self, source: int, route: int, time: float) -> tuple[str, str]:
        """A vehicle's tag, and its text after the attributes that were drawn."""
        element = self._sources[source]
        children = [*element.findall("stop"), *element.findall("param")]
        routed = self._demand.sources["routed"][source]
        given = {name: text for name, text in element.items() if name not in _DRAWN}
        edges = [self._edge_ids[edge] for edge in self._demand.route(route).tolist()]
        if routed and "route" in element.attrib:
            is_drawn = edges and not self._has_one_route[source]
            given |= {"from": edges[0], "to": edges[-1]} if is_drawn else {"route": element.attrib["route"]}
        elif route in self._route_ids:
            given["route"] = self._route_ids[route]
        elif route in self._route_elements:
            original = self._route_elements[route]
            kept = ("edges", "repeat", "cycleTime")
            held = Element("route", {k: v for k, v in original.items() if k in kept})
            held.extend(original)
            children.insert(stops_before_route(element), held)
        elif not routed:
            children.insert(0, Element("route", edges=" ".join(edges)))
        # SUMO counts a timetable from the flow's begin, and a named route's from each departure.
        drift, since = self._drifts[source]
        delay = drift * (time - since)
        timed = any("until" in stop.attrib for child in children for stop in child.iter("stop"))
        if timed:
            named = "route" in element.attrib
            children = [
                delayed(child, time if named and child.tag == "route" else delay) for child in children
            ]
        tag = "trip" if routed else "vehicle"
        body = tag, f"{_attributes(given)}>{''.join(map(_text, children))}</{tag}>"
        if not timed:
            self._bodies[source, route] = body
        return body


def _ids(elements: Sequence[Element], sources: Iterable[int]) -> list[str]:
    counts, ids = [0] * len(elements), []
    for source in sources:
        element, count = elements[source], counts[source]
        counts[source] += 1
        if element.tag in ("flow", "personFlow"):
            ids.append(f"{element.attrib['id']}.{count}")
        else:
            ids.append(f"{element.attrib['id']}+{count}" if count else element.attrib["id"])
    return ids


def _attributes(given: Mapping[str, str]) -> str:
    return "".join(f" {name}={quoteattr(text)}" for name, text in given.items() if "{" not in name)


def _without_vehicles(document: Document) -> list[Element]:
    return [item for item in flattened(document.elements) if item.tag not in _SOURCES or is_triggered(item)]


def _definitions(document: Document) -> list[Element]:
    return [item for item in flattened(document.elements) if item.tag in DEFINITIONS]


def _text(element: Element) -> str:
    return tostring(element, encoding="unicode").strip()


def _document(root: str, lines: Iterable[str]) -> bytes:
    return "\n".join([f"<{root}>", *lines, f"</{root}>\n"]).encode()

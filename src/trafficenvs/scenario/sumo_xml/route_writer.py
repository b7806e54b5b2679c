"""Drawn departures as files for SUMO."""

from collections.abc import Iterable, Sequence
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
from trafficenvs.scenario.sumo_xml.documents import Document, seconds
from trafficenvs.scenario.sumo_xml.source_reader import RATES

_DRAWN = frozenset(("id", "type", "route", "depart", "begin", "end", "number", *RATES))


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
        self._begins = [source.flow[1] for source in reader.sources]
        self._route_elements = reader.routes.with_children
        self._definitions = [item for document in route_files for item in document.tagged(*DEFINITIONS)]
        # The rest of each file, by the name of what takes its place beside the drawn vehicles.
        self._remainders: dict[str, tuple[str, list[Element]]] = {}
        self._route_names: list[str] = []
        self._additional_names: list[str] = []
        for name, document in zip(files.listed["route-files"], route_files, strict=True):
            if others := [item for item in _without_vehicles(document) if item.tag not in DEFINITIONS]:
                self._remainders[name := f"rest-of-{name}"] = "routes", others
                self._route_names.append(name)
        for name, document in zip(files.listed["additional-files"], additionals, strict=True):
            if _needs_rewriting(document):
                self._remainders[name := f"rest-of-{name}"] = "additional", _without_vehicles(document)
            self._additional_names.append(name)
        self._bodies: dict[tuple[int, int], tuple[str, str]] = {}

    def vehicle_ids(self, departures: Departures) -> list[str]:
        """SUMO's ids: `flow.0`, `flow.1`, ... for a flow, and `car`, `car+1`, ... for a vehicle's copies."""
        names, counts, ids = self._demand.source_ids, [0] * len(self._sources), []
        for source in departures.table["source"].tolist():
            count = counts[source]
            counts[source] += 1
            if self._sources[source].tag == "flow":
                ids.append(f"{names[source]}.{count}")
            else:
                ids.append(f"{names[source]}+{count}" if count else names[source])
        return ids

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
        return {"route-files": [path.name, *self._route_names], "additional-files": self._additional_names}

    @cached_property
    def _remainder_files(self) -> dict[str, bytes]:
        return {name: _document(root, map(_text, items)) for name, (root, items) in self._remainders.items()}

    @cached_property
    def _header(self) -> str:
        return "\n".join(map(_text, self._definitions))

    def _body(self, source: int, route: int, time: float) -> tuple[str, str]:
        """A vehicle's tag, and its text after the attributes that were drawn."""
        element = self._sources[source]
        children = [child for child in element if child.tag not in ("route", "routeDistribution")]
        routed = self._demand.sources["routed"][source]
        if route in self._route_elements:
            original = self._route_elements[route]
            kept = ("edges", "repeat", "cycleTime")
            children.insert(0, Element("route", {k: v for k, v in original.items() if k in kept}))
            children[0].extend(original)
        elif not routed:
            edges = " ".join(self._edge_ids[edge] for edge in self._demand.route(route).tolist())
            children.insert(0, Element("route", edges=edges))
        # SUMO counts a timetable from the flow's begin, and a named route's from each departure.
        delay = time - self._begins[source]
        timed = any("until" in stop.attrib for child in children for stop in child.iter("stop"))
        if timed:
            named = "route" in element.attrib
            children = [
                _delayed(child, time if named and child.tag == "route" else delay) for child in children
            ]
        tag = "trip" if routed else "vehicle"
        attributes = "".join(
            f" {name}={quoteattr(text)}" for name, text in element.items() if name not in _DRAWN
        )
        body = tag, f"{attributes}>{''.join(map(_text, children))}</{tag}>"
        if not timed:
            self._bodies[source, route] = body
        return body


def _without_vehicles(document: Document) -> list[Element]:
    return [item for item in flattened(document.elements) if item.tag not in VEHICLES or is_triggered(item)]


def _needs_rewriting(document: Document) -> bool:
    types = (kind for element in document.tagged(*DEFINITIONS) for kind in element.iter("vType"))
    return bool(document.tagged(*VEHICLES, "interval")) or any("scale" in kind.attrib for kind in types)


def _delayed(element: Element, delay: float) -> Element:
    element = deepcopy(element)
    for stop in element.iter("stop"):
        if "until" in stop.attrib:
            stop.set("until", f"{seconds(stop.attrib['until'], 'until') + delay:.3f}")
    return element


def _text(element: Element) -> str:
    if any("scale" in kind.attrib for kind in element.iter("vType")):  # the draw has applied it
        element = deepcopy(element)
        for kind in element.iter("vType"):
            kind.attrib.pop("scale", None)
    return tostring(element, encoding="unicode").strip()


def _document(root: str, lines: Iterable[str]) -> bytes:
    return "\n".join([f"<{root}>", *lines, f"</{root}>\n"]).encode()

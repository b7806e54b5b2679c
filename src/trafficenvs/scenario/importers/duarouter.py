"""SUMO's router, for trips and walks whose ends are not yet known to be connected."""

from collections.abc import Iterable
from xml.etree.ElementTree import fromstring

from trafficenvs.scenario.builders.files import element, run_on_texts


def find_routes(network: str, journeys: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The edges of each `<trip>` or `<person>` by its id, without those that have no route."""
    options = "-n net.xml -r in.xml --junction-taz --ignore-errors --no-warnings --xml-validation never"
    inputs = {"net.xml": network, "in.xml": element("routes", {}, *journeys)}
    return {
        journey.attrib["id"]: tuple(way.attrib["edges"].split())
        for journey in fromstring(run_on_texts("duarouter", options.split(), inputs))
        for way in journey
        if "edges" in way.attrib
    }

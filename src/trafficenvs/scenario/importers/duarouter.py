"""SUMO's router, for trips and walks whose ends are not yet known to be connected."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import parse

from trafficenvs.scenario.builders.files import element
from trafficenvs.scenario.executables import run_program


def find_routes(network: str, journeys: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The edges of each `<trip>` or `<person>` by its id, without those that have no route."""
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        folder = Path(scratch)
        (folder / "net.xml").write_text(network, encoding="utf-8")
        (folder / "in.xml").write_text(element("routes", {}, *journeys), encoding="utf-8")
        options = "-n net.xml -r in.xml -o out.xml --junction-taz --ignore-errors --no-warnings"
        run_program("duarouter", [*options.split(), "--xml-validation", "never"], folder)
        return {
            journey.attrib["id"]: tuple(way.attrib["edges"].split())
            for journey in parse(folder / "out.xml").getroot()
            for way in journey
            if "edges" in way.attrib
        }

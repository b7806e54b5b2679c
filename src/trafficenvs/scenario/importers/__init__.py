"""Scenarios from OpenStreetMap, from CityFlow, and from SUMO networks that have no demand."""

from trafficenvs.scenario.importers.cityflow import import_cityflow
from trafficenvs.scenario.importers.maps import import_network, import_osm

__all__ = ["import_cityflow", "import_network", "import_osm"]

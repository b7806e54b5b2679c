"""SUMO files as an immutable `Scenario` of flat arrays."""

from trafficenvs.scenario.catalogue import scenario_names
from trafficenvs.scenario.scenario import Scenario

__all__ = ["Scenario", "scenario_names"]

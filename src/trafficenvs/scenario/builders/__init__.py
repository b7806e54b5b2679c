"""Write scenarios of your own: a junction, a grid, a random district, a street plan, or SUMO's plain XML."""

from trafficenvs.scenario.builders.files import build_scenario, element, netconvert, write_scenario
from trafficenvs.scenario.builders.flows import Flow, demand_xml
from trafficenvs.scenario.builders.grid import build_grid
from trafficenvs.scenario.builders.junction import build_junction
from trafficenvs.scenario.builders.programs import Protected
from trafficenvs.scenario.builders.random_district import build_random
from trafficenvs.scenario.builders.streets import Streets, curve, route

__all__ = [
    "Flow",
    "Protected",
    "Streets",
    "build_grid",
    "build_junction",
    "build_random",
    "build_scenario",
    "curve",
    "demand_xml",
    "element",
    "netconvert",
    "route",
    "write_scenario",
]

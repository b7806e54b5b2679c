"""Drawing incidents, as SUMO's own rerouters, speed signs and WAUTs."""

from collections.abc import Container
from xml.etree.ElementTree import fromstring, tostring

from benchmarks.hunt.draws import Draws
from trafficenvs import Scenario
from trafficenvs.incidents import KINDS, RandomIncidents
from trafficenvs.scenario.disruptions import OUTAGE
from trafficenvs.scenario.sumo_xml.incident_writer import incident_file
from trafficenvs.traffic.incident_source import IncidentSource

_PER_HOUR, _SECONDS = 120, (60, 240)  # enough to choose from
_LAST_MINUTE = 60  # in which an incident would change too little


def draw_incidents(seed: int, scenario: Scenario, steered: Container[int]) -> tuple[list[str], str]:
    """The kinds of one or two incidents, and their elements. Signals that are `steered` do not fail."""
    draws = Draws(seed, "incidents")
    wish = RandomIncidents(_PER_HOUR, duration=_SECONDS)
    drawn = IncidentSource(scenario, [wish], scenario.begin, scenario.end - _LAST_MINUTE).draw(seed)
    possible = [item for item in drawn if not (item.kind == OUTAGE and item.places[0] in steered)]
    chosen = tuple(draws.sample(possible, min(draws.randint(1, 2), len(possible))))
    elements = fromstring(incident_file(scenario.network, (), chosen, scenario.begin))
    kinds = sorted({KINDS[item.kind] for item in chosen}) or ["none"]
    return kinds, "".join(f"\n{tostring(element, encoding='unicode')}" for element in elements)

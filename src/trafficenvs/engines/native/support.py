"""What the native engine does not model, and so refuses."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.emissions import unmodelled_emissions
from trafficenvs.engines.native.options import option_reasons
from trafficenvs.engines.native.tables.detectors import ACTUATION
from trafficenvs.engines.native.walking.tables import walking_tables
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.disruptions import CLOSURE
from trafficenvs.scenario.network import INTERNAL, Program

_MOST_LANES = 60  # a plan counts changes in a byte, and a queue has a bit for each lane
_DISPLAY_PARAMETERS = {"show-detectors", "file", "freq"}


def reasons_against(scenario: Scenario, settings: EngineSettings | None = None) -> list[str]:
    """In words, each thing that the scenario or the settings need and the native engine lacks."""
    settings = settings or EngineSettings()
    reasons = [*scenario.unmodelled, *_type_reasons(scenario), *_network_reasons(scenario)]
    for index, program in enumerate(scenario.network.programs):
        if index in settings.controlled:
            continue
        reasons += program_reasons(program)
    reasons += option_reasons(scenario)
    if scenario.pedestrians:
        reasons += _walking_reasons(scenario)
    if "emissions" in settings.readings:
        reasons += unmodelled_emissions(scenario)
    if settings.gui:
        reasons.append("sumo-gui")
    if settings.outputs:
        reasons.append("SUMO's output files")
    return reasons


def program_reasons(program: Program) -> list[str]:
    """Why the engine cannot run a signal's own program, although a task may still set its lights."""
    name = f"signal {program.signal_id!r}"
    if program.kind not in ("static", "actuated"):
        return [f"the {program.kind} program of {name}"]
    if program.kind == "static":
        return []
    reasons = [
        f"the actuation parameter {key!r} of {name}"
        for key in program.parameters
        if key not in ACTUATION.keys() | _DISPLAY_PARAMETERS
    ]
    if any(len(phase.next) > 1 for phase in program.phases):
        reasons.append(f"the choice of next phase at {name}")
    return reasons


def _type_reasons(scenario: Scenario) -> list[str]:
    """With a reaction time below the step length SUMO's drivers collide, and are teleported."""
    types, step = scenario.demand.types, scenario.step_length
    refused = {
        f"a reaction time (tau) below the step length of {step:g} s": types["tau"] < step - CLOCK_TOLERANCE,
        "drivers who ignore their route when choosing lanes (lcStrategic below 0)": types["lc_strategic"] < 0,
    }
    names = scenario.demand.type_ids
    return [f"{what} (vType {names[where.argmax()]!r})" for what, where in refused.items() if where.any()]


def _walking_reasons(scenario: Scenario) -> list[str]:
    on_foot, permissions = CLASS_BITS["pedestrian"], scenario.network.lanes["permissions"]
    return (
        walking_tables(scenario).reasons
        + [
            f"closures for pedestrians ({item.where!r})"
            for item in scenario.disruptions
            if item.kind == CLOSURE
            and any(item.barred & on_foot & permissions.item(lane) for lane in item.places)
        ][:1]
    )


def _network_reasons(scenario: Scenario) -> list[str]:
    network = scenario.network
    links, inside = network.links, network.edges["kind"][network.lanes["edge"]] == INTERNAL
    second_parts = links["via_lane"][inside[links["from_lane"]] & (links["via_lane"] >= 0)]
    if network.edges["lane_count"].max() > _MOST_LANES:
        return [f"edges of more than {_MOST_LANES} lanes"]
    if (links["via_lane"][network.lanes["first_link"][second_parts]] >= 0).any():
        return ["paths through a junction with more than one waiting point"]
    return []

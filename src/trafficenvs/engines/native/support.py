"""What the native engine does not model, and so refuses."""

from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native.signal_tables import ACTUATION
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.network import Programme

_DISPLAY_PARAMETERS = {"show-detectors", "file", "freq"}


def reasons_against(scenario: Scenario, settings: EngineSettings | None = None) -> list[str]:
    """In words, each thing that the scenario or the settings need and the native engine lacks."""
    settings = settings or EngineSettings()
    reasons = list(scenario.unmodelled)
    for index, programme in enumerate(scenario.network.programmes):
        if index in settings.controlled:
            continue
        reasons += programme_reasons(programme)
    teleport = settings.time_to_teleport
    if (float(scenario.options.get("time-to-teleport", -1)) if teleport is None else teleport) > 0:
        reasons.append("teleporting (time-to-teleport)")
    if "emissions" in settings.readings:
        reasons.append("SUMO's emission model")
    if settings.gui:
        reasons.append("sumo-gui")
    return reasons


def programme_reasons(programme: Programme) -> list[str]:
    """Why the engine cannot run a signal's own programme, although a task may still set its lights."""
    name = f"signal {programme.signal_id!r}"
    if programme.kind not in ("static", "actuated"):
        return [f"the {programme.kind} programme of {name}"]
    if programme.kind == "static":
        return []
    reasons = [
        f"the actuation parameter {key!r} of {name}"
        for key in programme.parameters
        if key not in ACTUATION.keys() | _DISPLAY_PARAMETERS
    ]
    if any(len(phase.next) > 1 for phase in programme.phases):
        reasons.append(f"the choice of next phase at {name}")
    return reasons

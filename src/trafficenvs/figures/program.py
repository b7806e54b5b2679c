"""The lights that were shown, as fixed programs for SUMO."""

import warnings
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from trafficenvs.errors import InputError
from trafficenvs.figures.samples import Samples


def program_file(samples: Samples) -> bytes:
    """An additional file with one cycle for each signal, as long as the episode."""
    scenario, root = samples.scenario, Element("additional")
    programs = scenario.network.programs
    if not programs:
        raise InputError(f"{scenario.name} has no signal to write a program for.")
    if scheduled := [own.signal_id for own in programs if own.is_scheduled]:
        warnings.warn(
            f"A <WAUT> of {scenario.name} switches {', '.join(scheduled)} to other programs. "
            "Leave it out of the replay, which has those changes in it already.",
            stacklevel=3,
        )
    for own, shown in zip(programs, samples.lights, strict=True):
        name = f"{own.name}-replay"  # SUMO refuses a name twice, and a replay may be traced in its turn
        logic = SubElement(root, "tlLogic", id=own.signal_id, type="static", programID=name)
        logic.set("offset", _seconds(scenario.begin))
        for start, end, state in shown:
            SubElement(logic, "phase", duration=_seconds(end - start), state=state)
    indent(root, "    ")
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _seconds(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")  # SUMO counts milliseconds

"""The signal program that SUMO would run at each signal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from trafficenvs.scenario.network import Phase, Program
from trafficenvs.scenario.sumo_xml.documents import Document, Index, seconds, whole
from trafficenvs.scenario.sumo_xml.switch_reader import Timetable, read_timetable
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

_TIMES_OF_ACTUATION = {"max-gap", "detector-gap", "passing-time", "jam-threshold"}
_LIGHTS = frozenset("rygGYsuoO")


def read_programs(
    net: Document, additionals: Sequence[Document], begin: float, findings: Findings
) -> tuple[Program, ...]:
    """One program a signal, in the network's order. A later program replaces an earlier one."""
    active: Index[str] = Index("signal")
    loaded: dict[tuple[str, str], Program] = {}
    running: dict[str, str] = {}
    timetables: Index[Timetable] = Index("WAUT")
    followed: dict[str, list[Timetable]] = {}

    def read(element: Element) -> None:
        signal, name = element.attrib["id"], element.get("programID", "<unknown>")
        kind = element.get("type", "static")
        offset = begin if element.get("offset") == "begin" else seconds(element.get("offset", "0"), "offset")
        parameters = {param.attrib["key"]: param.attrib["value"] for param in element.findall("param")}
        phases = tuple(map(_phase, element.findall("phase")))
        for key in parameters.keys() & _TIMES_OF_ACTUATION if kind == "actuated" else ():
            parameters[key] = f"{seconds(parameters[key], key):.13g}"
        if kind.startswith("rail"):
            return
        if "off" in (kind, name):
            findings.note("signals that are switched off", element)
            running[signal] = name
        elif phases:
            if document is not net:
                active[signal]
            _check(phases)
            if (signal, name) in loaded:
                raise ValueError(
                    f"The signal has a program {name!r} already. Give this one another programID."
                )
            loaded[signal, name] = Program(signal, kind, offset, phases, parameters, name)
            active[signal] = running[signal] = name
        elif (earlier := loaded.get((signal, name))) is not None:
            offset = offset if "offset" in element.attrib else earlier.offset
            loaded[signal, name] = replace(
                earlier, offset=offset, parameters={**earlier.parameters, **parameters}
            )
        elif not parameters:  # with parameters alone, it sets up a rail signal or a level crossing
            raise ValueError("It has no phases.")

    def read_switching(element: Element) -> None:
        if element.tag == "WAUT":
            timetables[element.attrib["id"]] = read_timetable(element, begin)
            return
        signal, timetable = element.attrib["junctionID"], timetables[element.attrib["wautID"]]
        if (procedure := element.get("procedure")) in ("GSP", "Stretch"):
            timetable = timetable._replace(irregularity=f"its programs change by the procedure {procedure}")
        running[signal] = timetable.running
        followed.setdefault(signal, []).append(timetable)

    for document in (net, *additionals):
        document.each(
            document.tagged("tlLogic", "WAUT", "wautJunction"),
            lambda element: (read if element.tag == "tlLogic" else read_switching)(element),
        )
    return tuple(
        _scheduled(loaded, loaded[signal, name], running[signal], followed.get(signal, []))
        for signal, name in active.items()
    )


def _scheduled(
    loaded: Mapping[tuple[str, str], Program], last: Program, running: str, timetables: Sequence[Timetable]
) -> Program:
    """The first program with greens that the signal runs, with its switches to and from others."""
    switches = sorted(switch for timetable in timetables for switch in timetable.switches)
    names = running, *(switch.program for switch in switches), *(n for t in timetables for n in t.names)
    programs = filter(None, (loaded.get((last.signal_id, name)) for name in names))
    own = next((p for p in programs if any("g" in phase.state.lower() for phase in p.phases)), last)
    irregularity = next(filter(None, (timetable.irregularity for timetable in timetables)), "")
    return replace(own, running=running, switches=tuple(switches), irregularity=irregularity)


def with_defaults(programs: tuple[Program, ...], options: Mapping[str, str]) -> tuple[Program, ...]:
    """The programs, with the parameter of actuation that an option gives to those that lack it."""
    if (threshold := options.get("tls.actuated.jam-threshold")) is None:
        return programs
    return tuple(
        replace(plan, parameters={"jam-threshold": threshold, **plan.parameters})
        if plan.kind == "actuated"
        else plan
        for plan in programs
    )


def _phase(element: Element) -> Phase:
    duration = seconds(element.attrib["duration"], "duration")
    shortest, longest = (seconds(element.get(name, "-1"), name) for name in ("minDur", "maxDur"))
    if longest < 0:  # in SUMO a minimum without a maximum lets the phase last for ever
        longest = duration if shortest < 0 else 2_147_483.647
    following = tuple(whole(index, "next") for index in element.get("next", "").split() if index != "-1")
    yellow, red = (seconds(element.get(name, "0"), name) for name in ("yellow", "red"))
    times = duration, duration if shortest < 0 else shortest, longest
    return Phase(element.attrib["state"], *times, following, element.get("name", ""), yellow, red)


def _check(phases: Sequence[Phase]) -> None:
    for index, phase in enumerate(phases):
        if phase.duration <= 0:
            raise ValueError(f"Phase {index} lasts {phase.duration:g} s.")
        if not phase.state or not _LIGHTS.issuperset(phase.state):
            raise ValueError(
                f"Phase {index} has the state {phase.state!r}; lights are r, y, g, G, s, u, o, O."
            )
        if len(phase.state) != len(phases[0].state):
            raise ValueError(f"Phase {index} has {len(phase.state)} lights, phase 0 {len(phases[0].state)}.")
        if max(phase.next, default=0) >= len(phases):
            raise ValueError(f"Phase {index} leads to phase {max(phase.next)}, which does not exist.")

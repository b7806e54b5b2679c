"""The changes of program that <WAUT> elements schedule, timed as SUMO was seen to make them."""

from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from trafficenvs.scenario.network import Switch
from trafficenvs.scenario.sumo_xml.documents import describe, seconds


class Timetable(NamedTuple):
    """One <WAUT>, as from the scenario's begin time."""

    running: str  # the program at the begin time
    names: tuple[str, ...]  # of every program that it mentions
    switches: tuple[Switch, ...]  # those still to come
    irregularity: str  # why SUMO would not switch at those times, if it would not


def read_timetable(element: Element, begin: float) -> Timetable:
    reference, period = (seconds(element.get(name, "0"), name) for name in ("refTime", "period"))
    period, switches = max(period, 0.0), []
    for switch in element.findall("wautSwitch"):
        time = reference + seconds(switch.attrib["time"], "time")
        switches.append(Switch(time % period if period else time, switch.attrib["to"], period))
    names = element.attrib["startProg"], *(switch.program for switch in switches)
    past = sum(switch.time <= begin for switch in switches)
    # A period repeats them all, but only in a simulation that begins before the last.
    again = [s._replace(time=s.time + period) for s in switches[:past] if period and past < len(switches)]
    in_order = all(earlier.time < later.time for earlier, later in pairwise(switches))
    irregularity = f"the switches of {describe(element)} are not in order of time"
    irregularity += " within its period" if period else ""
    return Timetable(names[past], names, (*switches[past:], *again), "" if in_order else irregularity)

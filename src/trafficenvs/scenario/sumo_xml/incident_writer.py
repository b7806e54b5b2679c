"""The incidents that are added to a scenario, as an additional file of SUMO's own elements."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.disruptions import CLOSURE, OUTAGE, SLOWDOWN, Disruption, Disruptions, holding
from trafficenvs.scenario.network import NORMAL, Network, Switch

_PREFIX = "trafficenvs.incident."


def incident_file(network: Network, type_ids: Sequence[str], added: Disruptions, begin: float) -> bytes:
    """A rerouter for each closure, a speed sign for each slowed lane and a WAUT for each failing signal."""
    root = Element("additional")
    root.extend(_rerouters(network, type_ids, added))
    for lane, items in _by_place(added, SLOWDOWN).items():
        name = network.lane_ids[lane]
        sign = SubElement(root, "variableSpeedSign", id=_PREFIX + name, lanes=name)
        for time in _moments(items):
            speed = min((item.speed for item in holding(items, time)), default=-1)
            SubElement(sign, "step", time=f"{time:.3f}", speed=str(speed))
    for signal, (first, switches) in outage_switches(network, added, begin).items():
        name = network.programs[signal].signal_id
        timetable = SubElement(root, "WAUT", id=_PREFIX + name, startProg=first)
        for switch in switches:
            SubElement(timetable, "wautSwitch", time=f"{switch.time:.3f}", to=switch.program)
        SubElement(root, "wautJunction", wautID=_PREFIX + name, junctionID=name)
    return tostring(root, encoding="utf-8")


def outage_switches(
    network: Network, added: Disruptions, begin: float
) -> dict[int, tuple[str, list[Switch]]]:
    """For each signal that fails: its program at the begin time, and the later switches."""
    timetables = {}
    for signal, items in _by_place(added, OUTAGE).items():
        switches: list[Switch] = []
        for time in sorted({begin, *_moments(items)}):
            program = "off" if holding(items, time) else network.programs[signal].name
            if not switches or program != switches[-1].program:
                switches.append(Switch(time, program, 0.0))
        timetables[signal] = switches[0].program, switches[1:]
    return timetables


def _rerouters(network: Network, type_ids: Sequence[str], added: Disruptions) -> Iterator[Element]:
    """One each, since a rerouter tells a driver only once on each road. Each names the types to tell."""
    if not (closures := [item for item in added if item.kind == CLOSURE]):
        return
    kinds = network.edges["kind"].tolist()
    roads = " ".join(name for name, kind in zip(network.edge_ids, kinds, strict=True) if kind == NORMAL)
    for number, item in enumerate(closures):
        rerouter = Element("rerouter", id=f"{_PREFIX}{number}", edges=roads)
        if type_ids:
            rerouter.set("vTypes", " ".join(type_ids))
        if item.signs is not None:  # nobody needs to be told
            rerouter.set("edges", network.edge_ids[network.lanes["edge"][item.places[0]]])
            rerouter.set("probability", "0")
        interval = SubElement(rerouter, "interval", begin=f"{item.begin:.3f}")
        if item.end < math.inf:
            interval.set("end", f"{item.end:.3f}")
        allowed = " ".join(name for name, bit in CLASS_BITS.items() if bit & ~item.barred)
        for lane in item.places:
            SubElement(interval, "closingLaneReroute", id=network.lane_ids[lane], allow=allowed)
        yield rerouter


def _by_place(added: Disruptions, kind: int) -> dict[int, Disruptions]:
    places: defaultdict[int, list[Disruption]] = defaultdict(list)
    for item in added:
        for place in item.places if item.kind == kind else ():
            places[place].append(item)
    return {place: tuple(items) for place, items in places.items()}


def _moments(items: Disruptions) -> list[float]:
    return sorted({moment for item in items for moment in (item.begin, item.end)} - {math.inf})

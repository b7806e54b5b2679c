"""Closing rerouters, variable speed signs and scheduled outages, as disruptions.

Any other use of these elements is noted as unmodelled, and left to SUMO.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from xml.etree.ElementTree import Element

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.scenario.classes import CLASS_BITS, EVERY_CLASS, permissions
from trafficenvs.scenario.disruptions import (
    CLOSURE,
    MOST_REROUTERS,
    OUTAGE,
    SLOWDOWN,
    Disruption,
    Disruptions,
    lanes_of,
)
from trafficenvs.scenario.entries import Entries
from trafficenvs.scenario.network import NORMAL, Network
from trafficenvs.scenario.sumo_xml.collector import Collector
from trafficenvs.scenario.sumo_xml.documents import Document, Index, number, seconds
from trafficenvs.scenario.sumo_xml.unmodelled import Findings


class _UnmodelledError(Exception):
    """Its argument names the feature."""


class IncidentReader:
    """Reads a scenario's additional files, once its network, demand and begin time are known."""

    def __init__(
        self,
        network: Network,
        entries: Entries,
        clock: tuple[float, float],
        collector: Collector,
        findings: Findings,
    ) -> None:
        self._network, self._entries, self._collector, self._findings = network, entries, collector, findings
        self._begin, self._step_length = clock
        self._signed_lanes: set[int] = set()
        self._found: list[Disruption] = []
        self._rerouter_count = 0  # of those that are modelled

    @cached_property
    def _edges(self) -> Index[int]:
        return Index("edge", self._network.edge_index.items())

    @cached_property
    def _lanes(self) -> Index[int]:
        return Index("lane", self._network.lane_index.items())

    def read(self, additionals: Sequence[Document]) -> Disruptions:
        for document in additionals:
            document.each(document.tagged("rerouter", "variableSpeedSign"), self._element)
        return tuple(item for item in self._found if item.end > max(item.begin, self._begin))

    def _element(self, element: Element) -> None:
        own = Findings()
        own.check([element])
        if own.in_words():  # the demand's reader has noted them too
            return
        try:
            found = list(self._closures(element) if element.tag == "rerouter" else self._slowdowns(element))
            closed = {lane for item in found for lane in item.places}
            for item in found:
                if self._entries.obstacle(item, closed):
                    raise _UnmodelledError("a departLane, departSpeed or `via` that an incident rules out")
        except _UnmodelledError as feature:
            self._findings.note(str(feature), element)
            return
        self._found += found
        self._rerouter_count += element.tag == "rerouter"

    def _closures(self, element: Element) -> Iterator[Disruption]:
        _ = element.attrib["id"]
        signs = tuple(self._edges[name] for name in element.attrib["edges"].split())
        if (probability := number(element.get("probability", "1"), "probability", 0)) not in (0, 1):
            raise _UnmodelledError("rerouters that only some drivers heed")
        if self._rerouter_count == MOST_REROUTERS:
            raise _UnmodelledError(f"more than {MOST_REROUTERS} rerouters")
        if any(child.tag not in ("interval", "param") for child in element):
            raise _UnmodelledError("rerouters that include other files")
        spans = []
        for interval in element.findall("interval"):
            times = self._time(interval, "begin", 0.0), self._time(interval, "end", math.inf)
            spans.append(times)
            for closing in interval:
                yield self._closure(closing, times)._replace(
                    signs=signs if probability else (), rerouter=1 + self._rerouter_count
                )
        if any(later[0] < earlier[1] for earlier, later in pairwise(sorted(spans))):
            raise _UnmodelledError("rerouters whose intervals overlap")

    def _closure(self, closing: Element, times: tuple[float, float]) -> Disruption:
        """With no classes named, closing an edge is only advice, and a lane stays open to `authority`."""
        if closing.tag not in ("closingReroute", "closingLaneReroute"):
            raise _UnmodelledError(f"<{closing.tag}> in a rerouter")
        name, is_edge, network = closing.attrib["id"], closing.tag == "closingReroute", self._network
        lanes = lanes_of(network, self._edges[name]) if is_edge else (self._lanes[name],)
        if network.edges["kind"][network.lanes["edge"][lanes[0]]] != NORMAL:
            raise _UnmodelledError("closures inside junctions")
        if closing.get("allow") or closing.get("disallow"):
            allowed = permissions(closing.get("allow"), closing.get("disallow"))
        else:
            allowed = EVERY_CLASS if is_edge else CLASS_BITS["authority"]
        if not is_edge and allowed == EVERY_CLASS:
            raise _UnmodelledError("a lane that is closed to nobody")
        barred = EVERY_CLASS & ~allowed
        return Disruption(
            CLOSURE, *times, name, lanes, is_added=False, barred=barred or EVERY_CLASS, is_advice=not barred
        )

    def _slowdowns(self, element: Element) -> Iterator[Disruption]:
        _ = element.attrib["id"]
        names = element.attrib["lanes"].split()
        lanes = [self._lanes[name] for name in names]
        steps = element.findall("step")
        if file := element.get("file"):
            steps += self._collector.kept(file).iter("step")
            self._findings.check(steps, element)
        times = [seconds(step.attrib["time"], "time") for step in steps]
        if times != sorted(times):
            raise ValueError("Its steps are not in order of time.")
        times = [self._time(step, "time", 0.0) for step in steps]
        speeds = [number(step.get("speed", "-1"), "speed") for step in steps]
        if not self._signed_lanes.isdisjoint(lanes):
            raise _UnmodelledError("several speed signs on one lane")
        self._signed_lanes.update(lanes)
        if 0 in speeds:
            raise _UnmodelledError("a speed limit of zero")
        if min(speeds, default=0) < 0 and len(set(self._network.lanes["speed"][lanes])) > 1:
            raise _UnmodelledError("a speed sign that lifts its limit from lanes of different speeds")
        for span, speed in zip(pairwise([*times, math.inf]), speeds, strict=True):
            for name, lane in zip(names, lanes, strict=True) if speed > 0 else ():
                yield Disruption(SLOWDOWN, *span, name, (lane,), is_added=False, speed=speed)

    def _time(self, element: Element, name: str, default: float) -> float:
        """SUMO overlooks a begin, an end or a new limit that falls between two steps."""
        if name not in element.attrib:
            return default
        time = seconds(element.attrib[name], name)
        steps = max(time - self._begin, 0) / self._step_length
        if abs(steps - round(steps)) > CLOCK_TOLERANCE:
            raise _UnmodelledError("closures or speed signs that change between two steps")
        return time


def scheduled_outages(network: Network, clock: tuple[float, float], findings: Findings) -> Disruptions:
    """When a WAUT switches a signal off. A switch is made in the step within which it falls."""
    (begin, step), found = clock, []
    for signal, program in enumerate(network.programs):
        if not program.is_scheduled:
            continue
        names = [program.running, *(switch.program for switch in program.switches)]
        is_regular = not (program.irregularity or any(switch.period for switch in program.switches))
        if not (is_regular and {program.name, "off"}.issuperset(names)):
            findings.note("switching between signal programs", f"signal {program.signal_id!r}")
        steps = (math.floor((switch.time - begin) / step + CLOCK_TOLERANCE) for switch in program.switches)
        times = [begin, *(round(begin + max(count, 0) * step, 3) for count in steps), math.inf]
        for (start, end), name in zip(pairwise(times), names, strict=True) if is_regular else ():
            if name == "off" and start < end:
                found.append(Disruption(OUTAGE, start, end, program.signal_id, (signal,), is_added=False))
    return tuple(found)

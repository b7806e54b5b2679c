"""Flows that pass roads and turns as often as they were counted, by SUMO's routeSampler."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import numpy as np

from trafficenvs.scenario.builders import Flow
from trafficenvs.scenario.builders.files import element, run_on_texts
from trafficenvs.scenario.importers.measured.candidates import Route, candidate_routes
from trafficenvs.scenario.importers.measured.sheet import HOUR, Count
from trafficenvs.scenario.scenario import Scenario


def passage_flows(
    counts: Sequence[Count], empty: Scenario, shares: Mapping[str, float], seed: int
) -> list[Flow]:
    by_kind: defaultdict[str, list[Count]] = defaultdict(list)
    for count in counts:
        by_kind[count.kind].append(count)
    flows = []
    for kind, own in by_kind.items():
        routes = candidate_routes(own, empty, [kind] if kind else list(shares), np.random.default_rng(seed))
        flows += _sample(own, routes, seed)
    return flows


def planned_passages(counts: Sequence[Count], flows: Iterable[Flow]) -> list[float]:
    """The vehicles an hour that the flows send past each count, during its period."""
    passing: defaultdict[tuple[str, str, str], list[Flow]] = defaultdict(list)
    for flow in flows:
        for source, target in (*pairwise(flow.roads), *((road, "") for road in flow.roads)):
            passing[source, target, flow.kind or ""].append(flow)
    return [sum(flow.per_hour * _overlap(count, flow) for flow in passing[count[1:4]]) for count in counts]


def _overlap(count: Count, flow: Flow) -> float:
    if count.end is None or flow.end is None:
        return 1.0
    return max(min(count.end, flow.end) - max(count.begin, flow.begin), 0) / (count.end - count.begin)


def _sample(counts: Sequence[Count], routes: Mapping[Route, float], seed: int) -> list[Flow]:
    """Each span between two of the table's times is sampled as an hour of its rates.

    Of the flows that fit equally well it takes those with the fewest vehicles, which so drive on from one
    counted junction to the next.
    """
    if not routes:
        return []
    steady = counts[0].end is None
    times = sorted({time for count in counts for time in (count.begin, count.end or HOUR)})
    place = {time: index for index, time in enumerate(times)}
    spans: list[list[Count]] = [[] for _ in times[1:]]
    for count in counts:
        for span in spans[place[count.begin] : place[count.end or HOUR]]:
            span.append(count)
    candidates = (
        element("route", {"id": index, "edges": " ".join(route), "probability": weight})
        for index, (route, weight) in enumerate(routes.items())
    )
    inputs = {"routes.xml": element("routes", {}, *candidates), "counts.xml": _counts_xml(spans)}
    options = (
        "-r routes.xml -t counts.xml -d counts.xml --edgedata-attribute count --weighted "
        f"--write-flows number --optimize full --minimize-vehicles 0.3 --seed {seed % 2**31}"
    )
    flows = []
    for flow in fromstring(run_on_texts("routeSampler.py", options.split(), inputs)).iter("flow"):
        index, route = int(float(flow.attrib["begin"]) // HOUR), tuple(flow[0].attrib["edges"].split())
        period = times[index], None if steady else times[index + 1]
        flows.append(Flow(route, float(flow.attrib["number"]), *period, kind=counts[0].kind or None))
    return flows


def _counts_xml(spans: Sequence[Sequence[Count]]) -> str:
    def item(count: Count) -> str:
        place = {"from": count.source, "to": count.target} if count.target else {"id": count.source}
        return element("edgeRelation" if count.target else "edge", {**place, "count": round(count.per_hour)})

    intervals = (
        element("interval", {"id": index, "begin": index * HOUR, "end": (index + 1) * HOUR}, *map(item, span))
        for index, span in enumerate(spans)
        if span
    )
    return element("data", {}, *intervals)

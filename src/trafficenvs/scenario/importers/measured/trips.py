"""Flows for a table of origins and destinations, by SUMO's od2trips and duarouter."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, fromstring, tostring

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import Flow
from trafficenvs.scenario.builders.files import element, run_on_texts
from trafficenvs.scenario.builders.flows import VEHICLE_CLASSES
from trafficenvs.scenario.importers.duarouter import find_routes
from trafficenvs.scenario.importers.measured.sheet import Count
from trafficenvs.scenario.network import Network

Pair = tuple[str, str]
_FEWEST_DRAWS, _MOST_DRAWS = 20, 200  # of roads, for one pair of districts


def trip_flows(
    counts: Sequence[Count],
    network: Network,
    text: str,
    shares: Mapping[str, float],
    districts: Sequence[Element],
    seed: int,
) -> list[Flow]:
    """Each vehicle is routed as it departs, so that the flows spread where roads fill."""
    counts = [count for count in counts if count.per_hour]
    busiest: dict[Pair, float] = defaultdict(float)
    for count in counts:
        busiest[count[1:3]] = max(busiest[count[1:3]], count.per_hour)
    ends = _draw_roads(busiest, districts, seed) if districts else {pair: Counter([pair]) for pair in busiest}
    roads = network.edge_index.keys() if districts else _roads_among(busiest, network)
    kinds = {count: {count.kind: 1.0} if count.kind else shares for count in counts}
    asked = list(dict.fromkeys((kind, *pair) for c in counts for kind in kinds[c] for pair in ends[c[1:3]]))
    types = [element("vType", {"id": kind, "vClass": name}) for kind, name in VEHICLE_CLASSES.items()]
    trips = (
        element(
            "trip",
            {"id": index, "depart": 0, "type": kind}
            | {
                side + "Junction" * (name not in roads): name
                for side, name in zip(("from", "to"), pair, strict=True)
            },
        )
        for index, (kind, *pair) in enumerate(asked)
    )
    routes = {asked[int(index)]: route for index, route in find_routes(text, [*types, *trips]).items()}

    flows = []
    for count in counts:
        for kind, share in kinds[count].items():
            ways = [
                (routes[kind, *pair], n) for pair, n in ends[count[1:3]].items() if (kind, *pair) in routes
            ]
            if not ways:
                raise InputError(
                    f"Line {count.line}: no {kind} can drive from {count.source} to {count.target}."
                )
            each = count.per_hour * share / sum(draws for _, draws in ways)
            flows += [Flow(route, each * draws, count.begin, count.end, True, kind) for route, draws in ways]
    return flows


def _roads_among(pairs: Mapping[Pair, float], network: Network) -> set[str]:
    """An id of both a road and a junction is the road's, unless only junctions explain the whole table."""
    names = {name for pair in pairs for name in pair}
    roads = names & network.edge_index.keys()
    return set() if roads != names and names <= {junction.id for junction in network.junctions} else roads


def _draw_roads(
    per_hour: Mapping[Pair, float], districts: Sequence[Element], seed: int
) -> dict[Pair, Counter[Pair]]:
    """For each pair of districts, first and last roads by their weights."""
    relations = (
        element(
            "tazRelation",
            {"from": source, "to": target, "count": min(max(math.ceil(flow), _FEWEST_DRAWS), _MOST_DRAWS)},
        )
        for (source, target), flow in per_hour.items()
    )
    table = element("data", {}, element("interval", {"id": "car", "begin": 0, "end": 3600}, *relations))
    zones = element("additional", {}, *(tostring(district, encoding="unicode") for district in districts))
    ends: dict[Pair, Counter[Pair]] = defaultdict(Counter)
    options = f"-n districts.xml -z table.xml --xml-validation never --seed {seed % 2**31}"
    trips = run_on_texts("od2trips", options.split(), {"table.xml": table, "districts.xml": zones})
    for trip in fromstring(trips).iter("trip"):
        ends[trip.attrib["fromTaz"], trip.attrib["toTaz"]][trip.attrib["from"], trip.attrib["to"]] += 1
    return ends

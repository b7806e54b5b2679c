"""Drawing flows and bus lines for a built network."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from benchmarks.hunt.draws import Draws
from benchmarks.hunt.fleet import BUS, MIX
from benchmarks.hunt.layout import Layout
from benchmarks.hunt.roads import Road, Route, routes_from
from trafficenvs.scenario.builders import element

# For each load: how often it is drawn, and the range of demand over estimated capacity at the tightest place.
_LOADS = {
    "light": (25, 0.2, 0.5),
    "moderate": (35, 0.5, 0.8),
    "heavy": (25, 0.8, 1.1),
    "overloaded": (15, 1.1, 1.6),
}
_LANE_CAPACITY = 1700  # vehicles an hour
_MOST_PER_HOUR = 4500  # bounds the cost of a run
_ROOM_TO_STOP = 60.0  # metres of road that a bus stop or a kerbside departure needs
_DEPART_LANES = {None: 25, "best": 40, "free": 10, "random": 10, "allowed": 4, "first": 6, "given": 5}
_DEPART_SPEEDS = {
    None: 25,
    "max": 40,
    "0": 10,
    "random": 8,
    "desired": 6,
    "speedLimit": 4,
    "avg": 4,
    "last": 3,
}
_DEPART_POSITIONS = {None: 76, "random": 6, "free": 6, "random_free": 6, "last": 6}
_AREAS = {"districts": "Taz", "junction-trips": "Junction"}  # by extra: what follows "from" and "to"
_TIMETABLE_PACE = 0.2  # seconds a metre, at which a bus is sometimes early and sometimes late

Attributes = dict[str, object]


@dataclass(frozen=True)
class Demand:
    """Flows as XML, the bus stops and districts that they refer to, and what they are like."""

    flows: str
    places: str
    features: dict[str, str]


def draw_demand(
    seed: int, layout: Layout, roads: dict[str, Road], end: float, extras: Collection[str] = ()
) -> Demand:
    draws = Draws(seed, "demand")
    load = draws.weighted({name: weight for name, (weight, *_) in _LOADS.items()})
    entries, weights = _route_weights(draws, layout, roads)
    scale = draws.uniform(*_LOADS[load][1:]) / _saturation(layout, roads, weights)
    scale = min(scale, _MOST_PER_HOUR / sum(weights.values()))
    arrivals = draws.weighted({"Poisson": 65, "Bernoulli": 15, "periodic": 20})
    # Movements are counted along known routes, so no trip may have a choice of two.
    trips = not layout.block and draws.chance(0.35)
    areas = [] if layout.block else [kind for extra, kind in _AREAS.items() if extra in extras]
    keywords = _draw_keywords(Draws(seed, "keywords"))
    if "arrivalLane" in extras:
        keywords["arrivalLane"] = Draws(seed, "arrival lanes").choice(("first", "random"))

    flows: list[tuple[Attributes, list[str]]] = []
    for number, (route, weight) in enumerate(weights.items()):
        flow = {"id": f"flow{number}", "type": MIX, **_timing(draws, arrivals, weight * scale / 3600)}
        flow |= keywords if route[0] in entries else {"departPos": "random_free", "departSpeed": "0"}
        if flow.get("departLane") == "given":
            flow["departLane"] = draws.choice(roads[route[0]].car_lanes)
        if areas:
            area = areas[number % len(areas)]
            start, goal = (
                place + "Taz" * (area == "Taz") for place in (roads[route[0]].start, roads[route[-1]].end)
            )
            origin = {f"from{area}": start} if route[0] in entries else {"from": route[0]}
            flows.append(({**flow, **origin, f"to{area}": goal}, []))
        elif trips:
            flows.append(({**flow, "from": route[0], "to": route[-1]}, []))
        else:
            flows.append((flow, [element("route", {"edges": " ".join(route)})]))
    through = {route: weight for route, weight in weights.items() if route[0] in entries}
    lines, stops = _bus_lines(Draws(seed, "buses"), layout, roads, through, "timetables" in extras)
    # SUMO skips a flow that begins before the one above it.
    ordered = sorted(flows + lines, key=lambda flow: float(str(flow[0]["begin"])))
    features = {
        "load": load,
        "arrivals": arrivals,
        "routes": "between areas" if areas else "trips" if trips else "given",
        "buses": "with stops" if stops else "without stops" if lines else "none",
        **{name: str(value or "default") for name, value in keywords.items()},
    }
    xml = "\n".join(element("flow", {**flow, "end": end}, *children) for flow, children in ordered)
    return Demand(xml, "\n".join(stops + _districts(layout, roads) * ("Taz" in areas)), features)


def _far_ends(layout: Layout) -> set[str]:
    places = (place for street in layout.streets for place in (street.start, street.end))
    return {place.name for place in places if not place.kind_name}


def _districts(layout: Layout, roads: dict[str, Road]) -> list[str]:
    """Each far end is one, of the roads that start or end there."""
    members = {
        place: " ".join(name for name, road in roads.items() if place in (road.start, road.end))
        for place in sorted(_far_ends(layout))
    }
    return [element("taz", {"id": f"{place}Taz", "edges": edges}) for place, edges in members.items()]


def _route_weights(
    draws: Draws, layout: Layout, roads: dict[str, Road]
) -> tuple[list[str], dict[Route, float]]:
    """The roads into the network, and each route's share of the demand."""
    far_ends = _far_ends(layout)
    entries = [name for name, road in roads.items() if road.start in far_ends]
    side_share = draws.uniform(0.2, 0.9)
    size = {name: len(road.car_lanes) * (1 if road.main else side_share) for name, road in roads.items()}
    origins = {name: size[name] * draws.uniform(0.5, 1.5) for name in entries}
    if draws.chance(0.25):
        inner = [name for name, road in roads.items() if road.length > _ROOM_TO_STOP and road.onward]
        origins |= {name: 0.15 for name in inner if name not in entries and "." not in name}
    weights = {}
    for origin, total in origins.items():
        shares = {
            route: size[route[-1]] * draws.uniform(0.3, 1.7)
            for route in routes_from(roads, origin)
            if roads[route[-1]].end in far_ends - {roads[origin].start}
        }
        weights |= {route: total * share / sum(shares.values()) for route, share in shares.items()}
    return entries, weights


def _saturation(layout: Layout, roads: dict[str, Road], flows: dict[Route, float]) -> float:
    """A rough ratio of these hourly flows to capacity, at the tightest road or junction."""
    on_road: Counter[str] = Counter()
    for route, flow in flows.items():
        on_road.update(dict.fromkeys(route, flow))
    ratios = [flow / len(roads[name].car_lanes) / _LANE_CAPACITY for name, flow in on_road.items()]
    for junction in layout.junctions:
        arriving = (
            on_road[name]
            / len(road.car_lanes) ** (0.7 if junction.signal else 0.4)  # lanes are used unevenly
            for name, road in roads.items()
            if road.end.partition(".")[0] == junction.name != road.start.partition(".")[0]
        )
        ratios.append(sum(arriving) / junction.kind.capacity)
    return max(ratios)


def _draw_keywords(draws: Draws) -> Attributes:
    speed = draws.weighted(_DEPART_SPEEDS)
    # SUMO discards a vehicle that must enter at full speed just before a junction.
    position = None if speed in ("desired", "speedLimit") else draws.weighted(_DEPART_POSITIONS)
    return {
        "departLane": draws.weighted(_DEPART_LANES),
        "departSpeed": speed,
        "departPos": position,
        "arrivalPos": "random" if draws.chance(0.1) else None,
    }


def _timing(draws: Draws, arrivals: str, per_second: float) -> Attributes:
    if arrivals == "periodic":
        return {"begin": round(draws.uniform(0, min(1 / per_second, 300))), "period": f"{1 / per_second:.2f}"}
    if arrivals == "Bernoulli" and per_second < 1:
        return {"begin": 0, "probability": f"{per_second:.4g}"}
    return {"begin": 0, "period": f"exp({per_second:.4g})"}


def _bus_lines(
    draws: Draws, layout: Layout, roads: dict[str, Road], routes: dict[Route, float], timetables: bool
) -> tuple[list[tuple[Attributes, list[str]]], list[str]]:
    """Flows of buses, and their stops."""
    if not (draws.chance(0.25) or timetables or any(street.bus_lane for street in layout.streets)):
        return [], []
    lines, stops = [], {}
    for number in range(draws.randint(1, 3)):
        route = draws.weighted(routes)
        children = [element("route", {"edges": " ".join(route)})]
        visits: list[tuple[Attributes, float]] = []
        for place, name in enumerate(route):
            if roads[name].length > _ROOM_TO_STOP and "." not in name and draws.chance(0.5):
                end = draws.between(45, roads[name].length - 10)
                stop = {
                    "id": name,
                    "lane": f"{name}_0",
                    "startPos": end - draws.choice((15, 30)),
                    "endPos": end,
                }
                stops.setdefault(name, element("busStop", stop))
                metres = sum(roads[before].length for before in route[:place]) + end
                visits.append(({"busStop": name, "duration": draws.randint(10, 30)}, metres))
        timing = {"begin": draws.randint(0, 60), "period": draws.choice((60, 90, 120, 180))}
        for count, (visit, metres) in enumerate(visits, 1):
            until = timing["begin"] + round(metres * _TIMETABLE_PACE) + 20 * count
            children.append(element("stop", {**visit, "until": until if timetables else None}))
        lines.append(({"id": f"line{number}", "type": BUS, **timing}, children))
    return lines, list(stops.values())

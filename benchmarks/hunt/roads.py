"""The roads that netconvert built, and the routes that it left open to cars."""

from collections import deque
from dataclasses import dataclass, field
from xml.etree.ElementTree import fromstring

Route = tuple[str, ...]


@dataclass
class Road:
    """One edge."""

    start: str
    end: str
    length: float
    car_lanes: list[int]
    main: bool
    onward: list[str] = field(default_factory=list)


def read_roads(network: str) -> dict[str, Road]:
    root, roads = fromstring(network), {}
    for edge in root.iterfind("edge[@from]"):
        lanes = edge.findall("lane")
        roads[edge.attrib["id"]] = Road(
            edge.attrib["from"],
            edge.attrib["to"],
            float(lanes[0].attrib["length"]),
            [index for index, lane in enumerate(lanes) if lane.get("allow") != "bus"],
            main=int(edge.attrib["priority"]) > 1,
        )
    for link in root.iterfind("connection"):
        before, after = link.attrib["from"], link.attrib["to"]
        if (
            before in roads
            and int(link.attrib["fromLane"]) in roads[before].car_lanes
            and int(link.attrib["toLane"]) in roads[after].car_lanes
        ):
            roads[before].onward.append(after)
    return roads


def routes_from(roads: dict[str, Road], origin: str) -> list[Route]:
    """The route of fewest roads to each road that can be reached."""
    routes: dict[str, Route] = {origin: (origin,)}
    frontier = deque([origin])
    while frontier:
        road = frontier.popleft()
        for onward in roads[road].onward:
            if onward not in routes:
                routes[onward] = (*routes[road], onward)
                frontier.append(onward)
    return list(routes.values())

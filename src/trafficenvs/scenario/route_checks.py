"""The faults in a vehicle's route, departure and stops for which SUMO would end its run."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.demand import BASE, GIVEN, Demand
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.roads import RoadGraph
from trafficenvs.scenario.route_finder import RouteFinder
from trafficenvs.scenario.sumo_xml.demand_reader import DemandReader, Source
from trafficenvs.scenario.sumo_xml.journeys import first_missed
from trafficenvs.scenario.sumo_xml.source_reader import Manner
from trafficenvs.scenario.sumo_xml.stop_reader import Stop

_SPEED_TOLERANCE = 0.01  # m/s


def check_routes(finder: RouteFinder, demand: Demand, roads: RoadGraph) -> None:
    """Refuse given routes with a gap or a closed road."""
    for source, problem in _broken_routes(finder, demand, roads):
        finder.refuse(source, problem)


def check_departures(
    reader: DemandReader, finder: RouteFinder, demand: Demand, found: NDArray[np.int32], network: Network
) -> None:
    """Refuse lanes and speeds at which a vehicle cannot set out, and stops that it would not reach."""
    rows = demand.sources
    is_fast = (rows["speed_mode"] == GIVEN) & (rows["speed"] > 0)
    checked = set()
    for index in np.flatnonzero((rows["lane_mode"] == GIVEN) | is_fast | (rows["stop_count"] > 0)).tolist():
        source, first = reader.sources[index], rows["first_stop"][index]
        stops = reader.itineraries.stops[first : first + rows["stop_count"][index]]
        for kind, _ in source.types:
            for route, _ in reader.routes.possible(source.routes):
                edges = demand.route(route if route >= 0 else found[-1 - route, finder.type_profiles[kind]])
                if len(edges) and (key := (kind, edges.item(0), id(source.manner))) not in checked:
                    checked.add(key)
                    if fault := _departure_problem(source.manner, demand.types[kind], edges[0], network):
                        finder.refuse(source, fault)
                if len(edges) and stops:
                    _check_stops(finder, source, stops, edges.tolist(), network)


def _check_stops(
    finder: RouteFinder, source: Source, stops: list[Stop], route: list[int], network: Network
) -> None:
    spots = [(int(network.lanes["edge"][stop.lane]), stop.end) for stop in stops]
    start, length = source.manner.start, network.edges["length"][route[0]]
    if (missed := first_missed(route, spots, start + length if start < 0 else start)) is not None:
        lane = network.lane_ids[stops[missed].lane]
        finder.refuse(source, f"Its stop on lane {lane!r} does not lie ahead on its route.")
    if spots[0][0] == route[0] and source.manner.position_mode not in (GIVEN, BASE):
        finder.note("a departPos that may lie beyond the first stop", source)


def _broken_routes(finder: RouteFinder, demand: Demand, roads: RoadGraph) -> Iterator[tuple[Source, str]]:
    """For each class, the first given route with a gap or a closed road."""
    edges, starts, names = demand.route_edges, demand.route_starts, roads.network.edge_ids
    owner = np.arange(len(starts) - 1).repeat(np.diff(starts))
    is_first = np.diff(owner, prepend=-1) > 0
    for uses, (class_bit, _) in zip(finder.uses, finder.profiles, strict=True):
        if not (given := [route for route in uses if route >= 0]):
            continue
        turns = roads.turns(class_bit)
        places = np.flatnonzero(np.isin(owner, given))
        joined = np.isin(
            edges[places - 1].astype(np.int64) * len(names) + edges[places],
            turns.from_edge.astype(np.int64) * len(names) + turns.to_edge,
        )
        sound = np.where(is_first[places], roads.allows(class_bit)[edges[places]], joined)
        for place in places[~sound][:1]:
            before, edge = names[edges[place - 1]], names[edges[place]]
            fault = f"start on {edge!r}" if is_first[place] else f"drive from {before!r} to {edge!r}"
            yield uses[owner[place]], f"Its route is broken: its vehicle class cannot {fault}."


def _departure_problem(manner: Manner, kind: Any, edge: int, network: Network) -> str | None:
    name, first = network.edge_ids[edge], network.edges["first_lane"][edge]
    lanes = network.lanes[first : first + network.edges["lane_count"][edge]]
    if manner.lane_mode == GIVEN:
        if not len(lanes := lanes[int(manner.lane) :][:1]):
            return f"Edge {name!r} has no lane {manner.lane} to depart from."
        if lanes["permissions"][0] & kind["class_bit"] != kind["class_bit"]:
            return f"Its vehicle class may not depart from lane {manner.lane} of edge {name!r}."
    if manner.speed_mode != GIVEN:
        return None
    highest = kind["max_speed"]
    if not kind["factor_deviation"]:  # otherwise the driver is given a speed factor that is high enough
        factor = kind["factor_mean"] if math.isnan(manner.speed_factor) else manner.speed_factor
        highest = min(highest, factor * min(lanes["speed"].max(), kind["desired_max_speed"]))
    if manner.speed > highest + _SPEED_TOLERANCE:
        return (
            f"Its departSpeed, {manner.speed:g} m/s, is above the {highest:g} that it may drive on {name!r}."
        )
    return None

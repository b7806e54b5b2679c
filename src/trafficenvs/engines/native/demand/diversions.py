"""Have drivers take in what has been closed, opened or slowed, and send those who are told another way.

A driver is told of a closure as it enters a road with that closure's signs, or as the closure begins while it
is there. If its route has the closed road, it takes the fastest way that is open, and otherwise keeps the
route and waits. `tests/engines/test_incidents.py` has the experiments.
"""

from trafficenvs.engines.native.demand.router import find_leg
from trafficenvs.engines.native.lanes.order import replan, take_up_limit
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.records import NOBODY, Numbers, Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, has, word_count
from trafficenvs.engines.native.tables.records import ROUTE_END
from trafficenvs.jit.single import inlined, subroutine


@subroutine
def heed_incidents(sim: Sim) -> bool:
    """Before a step. False if longer arrays are needed first."""
    world = sim.world
    for word in range(word_count(sim) if world.has_new_closure else 0):
        bits = sim.taken[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            car.told = False
    world.has_new_closure = False
    for word in range(word_count(sim)):
        bits = sim.taken[word] if world.roads_changed else sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if car.slot != NOBODY and not _take_in(sim, car):
                return False
    world.roads_changed = False
    return True


@inlined
def _take_in(sim: Sim, car: Vehicle) -> bool:
    on_road, changed = has(sim.on_road, car.slot), sim.world.roads_changed
    listens = not (car.told or car.guided) and on_road and not sim.lanes[car.lane].internal
    if not (listens or changed):
        return True
    route = sim.rest_of_route[: _list_rest_of_route(sim, car)]
    if listens and len(sim.notices):
        start = _way_round(sim, car, route)
        if start >= 0:
            route, changed = sim.path[start:], True
    if on_road:
        take_up_limit(sim, car)
    if changed and not replan(sim, car, route):
        return False
    car.told |= listens
    return True


@inlined
def _list_rest_of_route(sim: Sim, car: Vehicle) -> int:
    """From the edge that it is on, or comes to next. Returns the number of edges."""
    row, count, ended = car.row - sim.lanes[plan_row(sim, car, car.row).lane].index, 0, False
    while not ended:
        first = plan_row(sim, car, row)
        edge = sim.rest_of_route[count] = sim.lanes[first.lane].edge
        row, count, ended = row + sim.edges[edge].lane_count, count + 1, first.link == ROUTE_END
    return count


@inlined
def _way_round(sim: Sim, car: Vehicle, route: Numbers) -> int:
    """Where in `path` its new route starts, through the stops and waypoints still to come; or -1 for none."""
    here, rerouters, start = sim.notices[route[0]], 0, len(sim.path) - 1
    for edge in route:
        rerouters |= sim.notices[edge].closes & here.signs & ~here.advises
    laps = car.has_stop and sim.stops[car.last_stop - 1].lap_start > 0
    if rerouters == 0 or len(route) == 1 or laps:
        return -1
    if sim.notices[route[len(route) - 1]].advises & rerouters and not car.has_stop:
        sim.path[start] = route[0]  # advised against its last road, it ends its trip on this one
        return start
    source = sim.sources[sim.departures[car.trip].source]
    waypoint, stop = source.waypoint_count - 1, car.last_stop - 1
    sim.path[start] = route[len(route) - 1]
    for index in range(len(route) - 1, -1, -1):
        edge, is_kept = route[index], index == 0
        if waypoint >= 0 and sim.waypoints[source.first_waypoint + waypoint] == edge:
            waypoint, is_kept = waypoint - 1, True
        while stop >= car.stop and sim.lanes[sim.stops[stop].lane].edge == edge:
            stop, is_kept = stop - 1, True
        if is_kept and index < len(route) - 1 and start >= 0:
            start = find_leg(sim, car, edge, start, True, rerouters)
    return start

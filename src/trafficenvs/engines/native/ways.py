"""Turn a route into ways: for each lane of each road, where it leads and how good it is."""

from typing import Any

from numpy.typing import NDArray

from trafficenvs.engines.native.layout import DEAD_END, MAJOR, ROUTE_END, Record, Sim
from trafficenvs.jit import inlined, subroutine


@inlined
def permits(permissions: int, class_bit: int) -> bool:
    return permissions & class_bit == class_bit


@subroutine
def lay_ways(sim: Sim, car: Record, route: NDArray[Any], start: int, stop: int) -> bool:
    """Plan the roads `route[start:stop]`. False, with the length wanted noted, if they do not fit."""
    count = 0
    for index in range(start, stop):
        count += sim.edges[route[index]].lane_count
    if count > sim.ways.shape[1]:
        sim.world.wanted_ways = count
        return False
    class_bit, count = sim.types[car.type].class_bit, 0
    for index in range(start, stop):
        edge = sim.edges[route[index]]
        for side in range(edge.lane_count):
            way = sim.ways[car.slot, count]
            way.lane = edge.first_lane + side
            way.allowed = permits(sim.lanes[way.lane].permissions, class_bit)
            count += 1
    car.way_count = count
    rate_ways(sim, car)
    return True


@inlined
def _next_stop_way(sim: Sim, car: Record) -> int:
    if car.stop < car.last_stop:
        for index in range(car.way, car.way_count):
            if sim.ways[car.slot, index].lane == sim.stops[car.stop].lane:
                return index
    return -1

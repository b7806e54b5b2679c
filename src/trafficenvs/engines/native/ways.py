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


@subroutine
def rate_ways(sim: Sim, car: Record) -> None:
    """From the last road backwards, link each lane to the best lane it reaches, and point to the best."""
    ways, class_bit = sim.ways[car.slot], sim.types[car.type].class_bit
    stop_way = _next_stop_way(sim, car)
    after, longest_after = car.way_count, 0.0
    while after > 0:
        first = after - sim.lanes[ways[after - 1].lane].siblings
        longest_linked = 0.0
        for index in range(first, after):
            way = ways[index]
            way.link, way.offset = DEAD_END, 0
            if after == car.way_count:
                way.link = ROUTE_END
            elif way.allowed and (index == stop_way or not first <= stop_way < after):
                _link_onwards(sim, ways, way, after, class_bit)
                if way.link >= 0:
                    longest_linked = max(longest_linked, ways[way.next].reach)
        for index in range(first, after):
            way = ways[index]
            way.reach = sim.lanes[way.lane].length if way.allowed else 0.0
            if way.link >= 0:
                onward = ways[way.next]
                # The best lane that can be reached is as good as any, if one change then mends it.
                close = onward.reach == longest_linked and abs(onward.offset) < 2
                way.reach += longest_after if close else onward.reach
                way.offset = onward.offset
            elif first <= stop_way < after and index != stop_way:
                way.link, way.reach = DEAD_END, min(way.reach, sim.stops[car.stop].start)
        after, longest_after = first, _point_to_best(sim, ways, first, after)


@inlined
def _next_stop_way(sim: Sim, car: Record) -> int:
    if car.stop < car.last_stop:
        for index in range(car.way, car.way_count):
            if sim.ways[car.slot, index].lane == sim.stops[car.stop].lane:
                return index
    return -1


@inlined
def _link_onwards(sim: Sim, ways: NDArray[Any], way: Record, after: int, class_bit: int) -> None:
    lane, next_edge = sim.lanes[way.lane], sim.lanes[ways[after].lane].edge
    for index in range(lane.first_link, lane.first_link + lane.link_count):
        link = sim.links[index]
        if link.to_edge != next_edge or not permits(sim.lanes[link.next_lane].permissions, class_bit):
            continue
        onward = ways[after + link.to_index]
        if not onward.allowed:
            continue
        if way.link >= 0:
            known = ways[way.next]
            if onward.reach < known.reach or (
                onward.reach == known.reach and abs(onward.offset) >= abs(known.offset)
            ):
                continue
        way.link, way.next = index, after + link.to_index


@inlined
def _merit(sim: Sim, way: Record) -> tuple[float, int, bool]:
    """Best is the longest reach, then the fewest changes to come, then right of way."""
    return way.reach, -abs(way.offset), way.link >= 0 and sim.lasting_signs[way.link] & MAJOR != 0


@inlined
def _point_to_best(sim: Sim, ways: NDArray[Any], first: int, after: int) -> float:
    """Set each way's offset to the nearest of the best, and return their reach."""
    low = high = first
    best = _merit(sim, ways[first])
    for index in range(first + 1, after):
        merit = _merit(sim, ways[index])
        if merit > best:
            best, low = merit, index
        if merit == best:
            high = index
    for index in range(first, after):
        way = ways[index]
        merit, way.offset = _merit(sim, way), 0
        if best[2] and not merit[2] and way.link >= 0:
            way.reach = sim.lanes[way.lane].length  # leave a lane that would have to give way
        if merit != best:
            way.offset = low - index if abs(low - index) <= abs(high - index) else high - index
    return best[0]

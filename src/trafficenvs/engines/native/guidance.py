"""Give vehicles the routes that a task has chosen for them."""

from typing import Any

from numpy.typing import NDArray

from trafficenvs.engines.native.layout import NOBODY, Record, Sim
from trafficenvs.engines.native.roads import take_way, wake
from trafficenvs.engines.native.transfer import GONE
from trafficenvs.engines.native.ways import lay_ways
from trafficenvs.jit import Bundle, inlined, kernel


@kernel
def note_slots(batch: Bundle, worlds: int) -> None:
    """Fill in `orders`, which is kept only from the first guidance on."""
    for index in range(worlds):
        sim = batch[index]
        for rank in range(sim.world.car_count):
            sim.orders[sim.cars[sim.active[rank]].trip].slot = sim.active[rank]
        for rank in range(sim.world.entry_count):
            road = sim.roads[sim.entries[rank]]
            sim.orders[road.queue_first - 1].slot = road.staged


@kernel
def guide(batch: Bundle, orders: NDArray[Any], edges: NDArray[Any], start: int) -> int:
    """Carry out GUIDANCE rows from `start`.

    Returns their number, or the first row that needs longer arrays, or -1 - row for one that is impossible.
    """
    for row in range(start, len(orders)):
        given = orders[row]
        sim, stop = batch[given.world], given.first_edge + given.edge_count
        car = sim.cars[sim.orders[given.trip].slot]
        if car.slot == NOBODY:
            if not _keep_for_later(sim, sim.orders[given.trip], edges[given.first_edge : stop]):
                return row
            continue
        first, lane = given.first_edge, sim.lanes[sim.ways[car.slot, car.way].lane]
        if car.lane != GONE:
            first += car.route_index + sim.lanes[car.lane].internal
        if first >= stop or edges[first] != lane.edge:
            return -1 - row
        way, car.way = car.way, lane.index
        if not lay_ways(sim, car, edges, first, stop):
            car.way = way
            return row
        if car.lane != GONE:
            sim.world.guided_count += not car.guided
            wake(sim, car)
            take_way(sim, car)
            car.wish = 0
        car.guided = sim.world.guiding = True
    return len(orders)


@inlined
def _keep_for_later(sim: Sim, order: Record, route: NDArray[Any]) -> bool:
    world = sim.world
    if len(route) > order.edge_count:
        if world.detours_used + len(route) > len(sim.detours):
            world.wanted_detours = world.detours_used + len(route)
            return False
        order.first_edge = world.detours_used
        world.detours_used += len(route)
    order.edge_count, world.guiding = len(route), True
    for index in range(len(route)):
        sim.detours[order.first_edge + index] = route[index]
    return True

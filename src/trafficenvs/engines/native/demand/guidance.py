"""Give vehicles the routes that a task has chosen for them."""

from trafficenvs.engines.native.lanes.order import replan
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.records import FINISHED, NEEDS_ROOM, NOBODY, Numbers, Order, Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, has, word_count
from trafficenvs.jit import Bundle, kernel
from trafficenvs.jit.single import inlined

NO_SUCH_TRIP, NO_SUCH_ROUTE, ROUTE_ELSEWHERE = -1, -2, -3


@kernel
def guide(batch: Bundle, worlds: int, orders: Numbers, edges: Numbers, start: int) -> tuple[int, int]:
    """Carry out GUIDANCE rows from `start`. Returns FINISHED or why not, and the row at which it stopped."""
    for row in range(start, len(orders)):
        given = orders[row]
        if not (0 <= given.world < worlds and 0 <= given.trip < batch[given.world].trip_count):
            return NO_SUCH_TRIP, row
        sim, stop = batch[given.world], given.first_edge + given.edge_count
        if not 0 <= given.first_edge < stop <= len(edges):
            return NO_SUCH_ROUTE, row
        route, order = edges[given.first_edge : stop], sim.orders[given.trip]
        if not _is_route(sim, route, sim.departures[given.trip].type):
            return NO_SUCH_ROUTE, row
        if order.slot == NOBODY:
            outcome = _keep_for_later(sim, order, route)
        else:
            outcome = _reroute(sim, sim.vehicles[order.slot], route)
        if outcome != FINISHED:
            return outcome, row
    return FINISHED, len(orders)


@kernel
def note_slots(batch: Bundle, worlds: int) -> None:
    """Fill in `orders`, which is kept only from the first guidance on."""
    for index in range(worlds):
        sim = batch[index]
        for word in range(word_count(sim)):
            bits = sim.taken[word]
            while bits:
                car, bits = first_of(sim, word, bits), bits & (bits - 1)
                if car.slot != NOBODY:
                    sim.orders[car.trip].slot = car.slot


@inlined
def _is_route(sim: Sim, route: Numbers, vehicle_type: int) -> bool:
    """Whether these are edges that a vehicle of the type can drive one after the other."""
    turn_starts = sim.turn_starts[sim.accesses[vehicle_type]]
    if not 0 <= route[0] < len(sim.edges) or sim.edges[route[0]].internal:
        return False
    for index in range(1, len(route)):
        joined = False
        for turn in range(turn_starts[route[index - 1]], turn_starts[route[index - 1] + 1]):
            joined |= sim.turns[turn].to_edge == route[index]
        if not joined or sim.edges[route[index]].internal:
            return False
    return True


@inlined
def _reroute(sim: Sim, car: Vehicle, route: Numbers) -> int:
    lane = sim.lanes[plan_row(sim, car, car.row).lane]
    under_way = has(sim.on_road, car.slot) or car.route_index > 0  # it may be teleporting
    first = car.route_index + sim.lanes[car.lane].internal if under_way else 0
    if first >= len(route) or route[first] != lane.edge:
        return ROUTE_ELSEWHERE
    if not replan(sim, car, route[first:]):
        return NEEDS_ROOM
    sim.world.guided_count += under_way and not car.guided
    car.guided = True
    return FINISHED


@inlined
def _keep_for_later(sim: Sim, order: Order, route: Numbers) -> int:
    world = sim.world
    if len(route) > order.edge_count:
        if world.ordered_edge_count + len(route) > len(sim.ordered_edges):
            world.wanted_ordered_edges = world.ordered_edge_count + len(route)
            return NEEDS_ROOM
        order.first_edge = world.ordered_edge_count
        world.ordered_edge_count += len(route)
    order.edge_count = len(route)
    for index in range(len(route)):
        sim.ordered_edges[order.first_edge + index] = route[index]
    return FINISHED

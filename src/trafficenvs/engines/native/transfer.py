"""After the move: pass vehicles on to their next lanes, and take away those that have arrived."""

from trafficenvs.engines.native.layout import FAR, NOBODY, RED, ROUTE_END, Record, Sim
from trafficenvs.engines.native.roads import join, leave
from trafficenvs.engines.native.slots import release
from trafficenvs.jit import inlined, subroutine

ROADS_A_STEP = 8  # the most roads that a vehicle enters in one step, which bounds its events
GONE = 2**32 - 1  # the lane of a vehicle that is on none


@subroutine
def settle(sim: Sim, car: Record) -> None:
    """Keep a vehicle behind its leader, and take it past its mark after those ahead of it."""
    if car.lane == GONE:
        return
    leader = sim.cars[car.ahead]
    if car.position > leader.position - leader.length:
        _hold_back(sim, car, leader.position - leader.length)
    if car.position <= car.mark:
        return
    road, lane = sim.roads[car.lane], car.lane
    while (
        car.link != ROUTE_END
        and car.ahead != NOBODY
        and sim.cars[road.first].position > sim.lanes[lane].length
    ):
        _pass_on(sim, sim.cars[road.first])
    _pass_on(sim, car)


@subroutine
def _pass_on(sim: Sim, car: Record) -> None:
    roads_entered = 0
    while car.position > car.mark:
        if car.link == ROUTE_END:
            _arrive(sim, car)
            return
        if car.link < 0 or sim.signs[car.link] & RED or roads_entered == ROADS_A_STEP:
            _hold_back(sim, car, car.mark)
            car.speed = 0.0
            return
        link, lane, road = sim.links[car.link], sim.lanes[car.lane], sim.roads[car.lane]
        ahead, behind = sim.cars[sim.roads[link.next_lane].last], sim.cars[NOBODY]
        beyond = car.position - lane.length
        while ahead.position <= beyond - car.length:  # someone slower came in by another path this step
            ahead, behind = sim.cars[ahead.ahead], ahead
        if beyond > ahead.position - ahead.length:
            ahead, behind = sim.cars[sim.roads[link.next_lane].last], sim.cars[NOBODY]
            beyond = ahead.position - ahead.length
            _hold_back(sim, car, lane.length + max(beyond, 0.0))
            if beyond <= 0.0:
                return
        leave(sim, car)
        road.leaver, road.leaver_mark = car.slot, car.odometer - beyond
        _note_times(sim, car, link, lane)
        car.lane, car.position, car.wish = link.next_lane, beyond, 0
        join(sim, car, ahead, behind)
        if link.leaves_junction:
            car.route_index += 1
            roads_entered += 1
            report_road(sim, car)


@subroutine
def _hold_back(sim: Sim, car: Record, position: float) -> None:
    """Where even emergency braking was not enough, stop short of the obstacle, and so do those behind."""
    while car.slot != NOBODY and car.position > position:
        excess = min(car.position - position, car.speed * car.dt)
        car.position -= excess
        car.odometer -= excess
        car.speed -= excess / car.dt
        position, car = car.position - car.length, sim.cars[car.behind]


@inlined
def report_road(sim: Sim, car: Record) -> None:
    """Tell the task that a guided vehicle has entered a road."""
    if car.guided:
        event = sim.events[sim.event_counts[sim.index]]
        event.time, event.trip, event.route_index = sim.world.now, car.trip, car.route_index
        event.edge = sim.lanes[car.lane].edge
        sim.event_counts[sim.index] += 1


@inlined
def record_trip(sim: Sim, car: Record) -> None:
    trip = sim.trips[car.trip]
    trip.time_loss, trip.waiting_time = car.time_loss, car.waiting_time
    trip.distance = car.odometer - car.start_odometer


@inlined
def _arrive(sim: Sim, car: Record) -> None:
    world = sim.world
    car.odometer -= max(car.position - min(car.arrival, sim.lanes[car.lane].length), 0.0)
    record_trip(sim, car)
    sim.trips[car.trip].left = world.now
    leave(sim, car)
    world.car_count -= 1
    world.guided_count -= car.guided
    moved = sim.cars[sim.active[world.car_count]]
    sim.active[car.rank], moved.rank = moved.slot, car.rank
    # The slot's odometer never goes back, so no lane mistakes its next vehicle for one that overhangs.
    car.odometer += world.longest
    car.lane, car.wish = GONE, 0
    car.next_look = car.next_glance = FAR
    car.speed = car.cap = car.planned = 0.0
    release(sim, car)

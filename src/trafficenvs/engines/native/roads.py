"""Keep each lane's vehicles in order as they come and go."""

from trafficenvs.engines.native.krauss import limit_on
from trafficenvs.engines.native.layout import FAR, NOBODY, POSITION_TOLERANCE, ROUTE_END, Record, Sim
from trafficenvs.jit import inlined, subroutine


@inlined
def room(car: Record) -> float:
    """What it takes up in a queue."""
    return car.length + car.min_gap


@inlined
def room_ahead(sim: Sim, car: Record) -> float:
    """What those ahead of it on its lane take up."""
    return car.stacked - sim.roads[car.lane].released


@inlined
def overhang(sim: Sim, road: Record) -> float:
    """How far the vehicle that last left a lane still reaches back into it; negative once it is clear."""
    leaver = sim.cars[road.leaver]
    return leaver.length - (leaver.odometer - road.leaver_mark)


@inlined
def hand_in_seconds(sim: Sim, car: Record) -> None:
    """Add the seconds that it has spent on its lane to the lane's totals."""
    sim.halted_seconds[car.lane] += car.halted_here
    sim.vehicle_seconds[car.lane] += car.present_here
    car.halted_here = car.present_here = 0.0


@inlined
def _put_behind(car: Record, leader: Record) -> None:
    car.ahead = leader.slot
    car.leader_brake, car.leader_per_brake = (
        max(car.brake, leader.brake),
        min(car.per_brake, leader.per_brake),
    )


@subroutine
def join(sim: Sim, car: Record, ahead: Record, behind: Record) -> None:
    """Put a vehicle between two others on `car.lane`, whose rules it takes up."""
    lane, road = sim.lanes[car.lane], sim.roads[car.lane]
    _put_behind(car, ahead)
    car.behind = behind.slot
    if ahead.slot == NOBODY:
        road.first, car.stacked = car.slot, road.released
    else:
        ahead.behind, car.stacked = car.slot, ahead.stacked + room(ahead)
    if behind.slot == NOBODY:
        road.last = car.slot
    else:
        _put_behind(behind, car)
        _restack(sim, behind, room(car))
    road.count += 1
    road.occupied += room(car)
    car.limit = limit_on(car, lane)
    car.per_limit, car.halted_here, car.present_here = 1.0 / car.limit, 0.0, 0.0
    car.right_hint = car.left_hint = NOBODY
    take_way(sim, car)


@inlined
def park(car: Record) -> None:
    """A vehicle that stands at a red light needs no attention until `wake`."""
    car.planned = car.intent = car.cap = 0.0
    car.alert_from = FAR


@inlined
def wake(sim: Sim, car: Record) -> None:
    """Have a parked vehicle look ahead in the coming step."""
    if car.slot != NOBODY and car.cap == 0.0:
        next_look, next_glance = car.next_look, car.next_glance
        take_way(sim, car)
        car.planned, car.next_look, car.next_glance = min(car.gain, car.limit), next_look, next_glance
        sim.alerted[sim.world.alert_count] = car.slot
        sim.world.alert_count += 1


@inlined
def take_way(sim: Sim, car: Record) -> None:
    """Note where its lane takes it next. Inside a junction, `car.way` is already the lane beyond."""
    lane = sim.lanes[car.lane]
    car.mark, car.alert_from, car.cap = lane.length, lane.alert_from - car.min_gap, car.limit
    if lane.internal:
        car.link, car.next_look, car.next_glance = lane.first_link, FAR, FAR
        sim.busy[lane.junction] |= lane.bit
        return
    car.link = sim.ways[car.slot, car.way].link
    car.next_look = car.next_glance = 0.0 if lane.has_neighbour else FAR
    if car.link == ROUTE_END:
        car.mark, car.alert_from = min(car.arrival, lane.length) - POSITION_TOLERANCE, FAR
    if car.stop < car.last_stop:
        car.alert_from = -FAR


@subroutine
def leave(sim: Sim, car: Record) -> None:
    """Take a vehicle off its lane."""
    road, ahead, behind = sim.roads[car.lane], sim.cars[car.ahead], sim.cars[car.behind]
    if car.ahead == NOBODY:
        road.first = car.behind
        road.released += room(car)
    else:
        ahead.behind = car.behind
        _restack(sim, behind, -room(car))
    if car.behind == NOBODY:
        road.last = car.ahead
    else:
        _put_behind(behind, ahead)
    hand_in_seconds(sim, car)
    road.count -= 1
    road.occupied = road.occupied - room(car) if road.count else 0.0


@subroutine
def bring_rear_along(sim: Sim, car: Record, new_lane: int) -> None:
    """After a lane change, the part that overhangs earlier lanes lies on those beside them."""
    old, new = sim.lanes[car.lane], sim.lanes[new_lane]
    covered, beside = car.position, True
    while covered < car.length:
        previous = _feeder_left_by(sim, car, old)
        if previous < 0:
            return
        mark, old = sim.roads[previous].leaver_mark, sim.lanes[previous]
        sim.roads[previous].leaver = NOBODY
        first, count = new.first_feeder, new.feeder_count if beside else 0
        beside = False
        for index in range(first, first + count):
            road = sim.roads[sim.feeders[index]]
            if sim.lanes[sim.feeders[index]].edge == old.edge and not beside:
                road.leaver, road.leaver_mark = car.slot, mark
                new, beside = sim.lanes[sim.feeders[index]], True
        covered += old.length


@inlined
def _feeder_left_by(sim: Sim, car: Record, lane: Record) -> int:
    for index in range(lane.first_feeder, lane.first_feeder + lane.feeder_count):
        road = sim.roads[sim.feeders[index]]
        if road.leaver == car.slot and overhang(sim, road) > 0.0:
            return sim.feeders[index]
    return -1


@inlined
def _restack(sim: Sim, car: Record, change: float) -> None:
    while car.slot != NOBODY:
        car.stacked += change
        car = sim.cars[car.behind]

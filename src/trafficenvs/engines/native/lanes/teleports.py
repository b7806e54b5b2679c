"""Where a scenario asks for it, take stuck vehicles off the road and put them back further along.

The first vehicle of a lane that has stood for too long, other than at its stop, goes to the first gap on
its next edge. While there is none it passes along that edge unseen, at the speed of the traffic there.
`tests/engines/native/test_teleports.py` has the experiments.
"""

import math

from trafficenvs.engines.base import MOST_TELEPORTS
from trafficenvs.engines.native.following.krauss import speed_before_line
from trafficenvs.engines.native.following.models import entry_speed_behind, secure_gap
from trafficenvs.engines.native.following.stops import end_stop, stops_on
from trafficenvs.engines.native.lanes.changes import follower_on, leader_on
from trafficenvs.engines.native.lanes.order import POSITION_TOLERANCE, join, leave, limit_on, note_visit
from trafficenvs.engines.native.lanes.plans import is_closed, plan_row, rate_plan
from trafficenvs.engines.native.lanes.search import neighbours
from trafficenvs.engines.native.readings import record_trip, report_edge
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.slots import add, first_of, release, remove, word_count
from trafficenvs.engines.native.tables.records import FAR, ROUTE_END
from trafficenvs.jit.single import inlined, subroutine

_SLOWEST = 1.0  # m/s at which it passes along an edge whose traffic stands


@subroutine
def teleport(sim: Sim) -> None:
    """After the transfers, whose set of slots it borrows."""
    for word in range(word_count(sim)):
        bits, sim.crossing[word] = sim.on_road[word], 0
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if car.halted_for > sim.world.teleport_after and _is_first(sim, car):
                add(sim.crossing, car.slot)
    for word in range(word_count(sim)):  # apart, so that a lane loses one vehicle a step
        bits = sim.crossing[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            _take_off(sim, car)
    for word in range(word_count(sim)):
        bits = sim.taken[word] & ~sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if car.slot == NOBODY or math.isinf(sim.trips[car.trip].entered) or _put_back(sim, car):
                continue
            if (sim.world.step - car.here_since) * sim.world.dt > _seconds_along(sim, car.lane):
                _skip_lane(sim, car)


@inlined
def _is_first(sim: Sim, car: Vehicle) -> bool:
    """Of those on its lane who are not at a stop."""
    ahead = sim.vehicles[car.ahead]
    while ahead.at_stop:
        ahead = sim.vehicles[ahead.ahead]
    return ahead.slot == NOBODY


@inlined
def _take_off(sim: Sim, car: Vehicle) -> None:
    """Its trip's row keeps its times, since the passes of a step also run over slots off the road."""
    record_trip(sim, car)
    sim.trips[car.trip].teleports += sim.trips[car.trip].teleports < MOST_TELEPORTS
    leave(sim, car)
    remove(sim.on_road, car.slot)
    remove(sim.asleep, car.slot)
    car.limit, car.ahead, car.behind, car.waits_for = 0.0, NOBODY, NOBODY, NOBODY
    _skip_lane(sim, car)


@subroutine
def _skip_lane(sim: Sim, car: Vehicle) -> None:
    """Count its lane as driven, and go on to the next edge of its route, or arrive."""
    lane, trip = sim.lanes[car.lane], sim.trips[car.trip]
    while stops_on(sim, car, car.lane):
        end_stop(car)
    if not lane.internal:
        if plan_row(sim, car, car.row).link == ROUTE_END:
            trip.left, trip.distance = sim.world.now, car.driven + min(car.arrival, lane.length)
            sim.world.guided_count -= car.guided
            release(sim, car)
            return
        car.row += sim.edges[lane.edge].lane_count - lane.index
    car.driven += lane.length
    car.lane, car.position, car.here_since = plan_row(sim, car, car.row).lane, 0.0, sim.world.step
    car.route_index += 1
    car.stopped_for, car.squeezes_past, car.told, trip.distance = -1, NOBODY, False, car.driven
    if car.last_stop:
        rate_plan(sim, car)
    note_visit(sim, car)
    report_edge(sim, car)


@inlined
def _put_back(sim: Sim, car: Vehicle) -> bool:
    """On the emptiest of the lanes that suit its route best."""
    here = sim.lanes[car.lane]
    first, chosen, least = car.row - here.index, car.row, FAR
    for row in range(first, first + sim.edges[here.edge].lane_count):
        plan = plan_row(sim, car, row)
        if plan.allowed and plan.changes == 0 and sim.lane_states[plan.lane].occupied < least:
            chosen, least = row, sim.lane_states[plan.lane].occupied
    car.row, car.lane = chosen, plan_row(sim, car, chosen).lane
    if is_closed(sim, car.lane, car.type):
        return False
    length = sim.lanes[car.lane].length
    car.position = min(car.length, length)
    while car.position <= length:
        ahead, behind = neighbours(sim, car.lane, car.position, NOBODY)
        if _fits(sim, car, ahead, behind):
            _resume(sim, car, sim.vehicles[ahead], sim.vehicles[behind])
            return True
        passed = sim.vehicles[ahead]
        car.speed = 0.0
        car.position = passed.position + passed.min_gap + car.length + POSITION_TOLERANCE
        if ahead != NOBODY:
            car.position += secure_gap(passed, car, sim.world.dt)
    return False


@inlined
def _fits(sim: Sim, car: Vehicle, ahead: int, behind: int) -> bool:
    """Whether there is room at its position. It takes the highest speed that is safe there."""
    dt, lane = sim.world.dt, sim.lanes[car.lane]
    speed = min(limit_on(car, lane), speed_before_line(car, lane.length - car.position, dt))
    if stops_on(sim, car, car.lane):
        speed = min(speed, speed_before_line(car, sim.stops[car.stop].end - car.position, dt))
    leader, gap = leader_on(sim, car, 0, ahead, speed)
    if gap < 0.0:
        return False
    car.speed = min(speed, entry_speed_behind(car, gap, sim.vehicles[leader], dt))
    follower, gap = follower_on(sim, car, car.lane, behind)
    return follower == NOBODY or gap >= secure_gap(sim.vehicles[follower], car, dt)


@inlined
def _resume(sim: Sim, car: Vehicle, ahead: Vehicle, behind: Vehicle) -> None:
    trip = sim.trips[car.trip]
    while stops_on(sim, car, car.lane) and sim.stops[car.stop].end < car.position:
        end_stop(car)
        rate_plan(sim, car)
    car.time_loss, car.waiting_time = trip.time_loss * sim.world.rate, trip.waiting_time * sim.world.rate
    car.halted_for, car.speed_change, car.last_look, car.halts = 0.0, 0.0, sim.world.step, trip.stops
    join(sim, car, ahead, behind)
    add(sim.on_road, car.slot)


@inlined
def _seconds_along(sim: Sim, lane: int) -> float:
    """The time for a lane at the mean speed of its vehicles."""
    state, total = sim.lane_states[lane], 0.0
    car = sim.vehicles[state.first]
    while car.slot != NOBODY:
        total, car = total + car.speed, sim.vehicles[car.behind]
    return sim.lanes[lane].length / max(
        total / state.count if state.count else sim.lanes[lane].speed, _SLOWEST
    )

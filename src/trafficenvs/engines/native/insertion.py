"""Put a vehicle on the road, at the lane, position and speed that its departure asks for, if that is safe."""

from trafficenvs.engines.native.chance import uniform
from trafficenvs.engines.native.krauss import (
    limit_on,
    safe_speed,
    secure_gap,
    speed_to_slow_to,
    speed_to_stop_within,
    stopping_distance,
)
from trafficenvs.engines.native.layout import (
    DEAD_END,
    FAR,
    MAJOR,
    NOBODY,
    POSITION_TOLERANCE,
    ROUTE_END,
    Record,
    Sim,
)
from trafficenvs.engines.native.roads import join
from trafficenvs.engines.native.search import around, follower_before, leader_beyond, rearmost, step_along
from trafficenvs.engines.native.slots import add, release
from trafficenvs.engines.native.transfer import report_road
from trafficenvs.jit import inlined, subroutine
from trafficenvs.scenario.demand import (
    ALLOWED,
    AVERAGE,
    BASE,
    BEST,
    BEST_PROB,
    DESIRED,
    FIRST,
    GIVEN,
    LAST,
    MAX,
    RANDOM,
    RANDOM_FREE,
    SPEED_LIMIT,
)


@inlined
def _has_opening(sim: Sim, car: Record, lane: Record, road: Record) -> bool:
    """Whether it would fit anywhere if everyone stood still, which rules out a full lane cheaply."""
    other, start = sim.cars[road.last], 0.0
    while other.slot != NOBODY:
        if other.position - other.length - car.min_gap >= start:
            return True
        other, start = sim.cars[other.ahead], other.position + other.min_gap + car.length
    return start <= lane.length


@subroutine
def _enter_at(sim: Sim, car: Record, position: float, speed: float, adaptable: bool) -> bool:
    index = sim.ways[car.slot, car.way].lane
    ahead_slot, behind_slot = around(sim, index, position, sim.cars[NOBODY])
    ahead, behind = sim.cars[ahead_slot], sim.cars[behind_slot]
    leader, gap = ahead, ahead.position - ahead.length - position - car.min_gap
    if gap < 0.0:
        return False
    car.position = position
    if ahead.slot == NOBODY:
        slot, gap = leader_beyond(sim, car, car.way, stopping_distance(car, speed) + car.min_gap)
        leader = sim.cars[slot]
    mode = sim.sources[sim.departures[car.trip].source].speed_mode
    for_limits, for_line, may_open = _speeds_for_road(sim, car, speed)
    if mode == GIVEN and not adaptable and min(for_limits, FAR if may_open else for_line) < speed:
        _discard(sim, car)
        return True
    speed = min(speed, for_limits)
    if adaptable or mode in (DESIRED, SPEED_LIMIT):
        speed = min(speed, for_line)
    safe = min(safe_speed(car, gap, leader, leader.speed), for_line)
    if gap < 0.0 or (safe < speed and not adaptable):
        return False
    speed = min(speed, safe)
    follower, back_gap = behind, position - car.length - behind.position - behind.min_gap
    if behind.slot == NOBODY:
        slot, back_gap = follower_before(sim, car, sim.lanes[index], speed)
        follower = sim.cars[slot]
    if follower.slot != NOBODY and back_gap < secure_gap(follower, follower.speed, car, speed):
        return False
    world = sim.world
    car.lane, car.speed, car.last_look, car.rank = index, speed, world.now, world.car_count
    car.halted_for = car.waiting_time = car.time_loss = 0.0
    car.start_odometer = car.odometer
    join(sim, car, ahead, behind)
    add(sim.on_road, car.slot)
    sim.active[world.car_count] = car.slot
    world.car_count += 1
    world.guided_count += car.guided
    sim.trips[car.trip].entered = world.now
    report_road(sim, car)
    return True


@inlined
def _discard(sim: Sim, car: Record) -> None:
    """Give up on a vehicle whose fixed speed the road itself rules out, as SUMO does."""
    sim.trips[car.trip].left, sim.trips[car.trip].discarded = sim.world.now, True
    release(sim, car)

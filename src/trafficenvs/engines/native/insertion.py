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

_RANDOM_TRIES = 10
_GOOD_REACH = 3000.0  # metres: lanes that follow the route this far are all equally good to start on


@subroutine
def try_to_enter(sim: Sim, car: Record) -> bool:
    """One attempt; true if it no longer waits. After a failure, nobody else tries that lane in this step."""
    world, source = sim.world, sim.sources[sim.departures[car.trip].source]
    car.way = _choose_lane(sim, car, source)
    index = sim.ways[car.slot, car.way].lane
    lane, road = sim.lanes[index], sim.roads[index]
    if road.refused_at == world.step + 1:
        return False
    mode, base = source.position_mode, min(car.length + POSITION_TOLERANCE, lane.length)
    last = sim.cars[road.last]
    if mode == BASE and last.position - last.length < base + car.min_gap:  # the usual reason, found cheaply
        road.refused_at = world.step + 1
        return False
    speed, adaptable = _choose_speed(sim, car, source, lane, road)
    if mode in (BASE, GIVEN, RANDOM):
        if mode == GIVEN:
            base = source.position + (lane.length if source.position < 0.0 else 0.0)
        elif mode == RANDOM:
            base = uniform(world) * lane.length
        entered = _enter_at(sim, car, base if 0.0 <= base <= lane.length else lane.length, speed, adaptable)
    elif mode == LAST:
        slot, rear = rearmost(sim, lane, road)
        last = sim.cars[slot]
        position = min(rear - car.min_gap - secure_gap(car, speed, last, last.speed) - 1e-3, lane.length)
        entered = position >= 0.0 and _enter_at(sim, car, position, speed, adaptable)
    else:
        entered = road.occupied < lane.length + car.min_gap and _enter_anywhere(
            sim, car, mode, speed, adaptable
        )
    if not entered:
        road.refused_at = world.step + 1
    return entered


@inlined
def _choose_lane(sim: Sim, car: Record, source: Record) -> int:
    """Of the lanes that the mode allows, the one whose last vehicle is furthest on, or else the emptiest."""
    ways, mode = sim.ways[car.slot], source.lane_mode
    count = sim.lanes[ways[0].lane].siblings
    if mode == GIVEN or count == 1:
        return min(max(source.lane, 0), count - 1) if mode == GIVEN else 0
    wanted_reach = 0.0
    if mode in (BEST, BEST_PROB):
        for side in range(count):
            wanted_reach = max(wanted_reach, min(ways[side].reach, _GOOD_REACH))
    best, best_score, fastest_on_right = 0, -FAR, 0.0
    for side in range(count):
        way = ways[side]
        if not way.allowed or way.reach < wanted_reach or (mode == ALLOWED and way.link == DEAD_END):
            continue
        if mode == FIRST:
            return side
        lane, road = sim.lanes[way.lane], sim.roads[way.lane]
        last = sim.cars[road.last]
        score = min(last.position, lane.length) if source.position_mode in (BASE, LAST) else -road.occupied
        if mode == RANDOM:
            score = uniform(sim.world)
        elif mode == BEST_PROB and limit_on(car, lane) < fastest_on_right:
            continue  # a slow driver does not start to the left of a faster one
        if score > best_score:
            best, best_score = side, score
        if last.slot != NOBODY:
            fastest_on_right = max(fastest_on_right, last.limit)
    return best


@inlined
def _choose_speed(sim: Sim, car: Record, source: Record, lane: Record, road: Record) -> tuple[float, bool]:
    """The speed that it wants to start at, and whether it would rather start slower than wait."""
    mode, limit = source.speed_mode, limit_on(car, lane)
    if mode == GIVEN:
        if source.speed > limit:
            car.factor = max(car.factor, source.speed / lane.speed)
        return source.speed, False
    if mode in (AVERAGE, LAST):
        last = sim.cars[rearmost(sim, lane, road)[0]]
        usual = lane.speed if mode == AVERAGE else limit
        if mode == LAST and last.slot != NOBODY:
            usual = last.speed
        elif road.count:
            usual, other = 0.0, last
            while other.slot != NOBODY:
                usual, other = usual + other.speed, sim.cars[other.ahead]
            usual /= road.count
        return min(limit, usual), last.slot == NOBODY
    if mode == RANDOM:
        return uniform(sim.world) * limit, True
    return limit / car.factor if mode == SPEED_LIMIT else limit, mode == MAX


@inlined
def _enter_anywhere(sim: Sim, car: Record, mode: int, speed: float, adaptable: bool) -> bool:
    """At some random positions if so asked, and then in the first gap that fits, from the rear."""
    index = sim.ways[car.slot, car.way].lane
    lane, ahead, behind = sim.lanes[index], sim.cars[sim.roads[index].last], sim.cars[NOBODY]
    if not _has_opening(sim, car, lane, sim.roads[index]):
        return False
    for _ in range(_RANDOM_TRIES if mode == RANDOM_FREE else 0):
        if _enter_at(sim, car, uniform(sim.world) * lane.length, speed, adaptable):
            return True
    while True:
        pace = min(speed, ahead.speed) if ahead.slot != NOBODY else speed
        foremost = ahead.position - ahead.length - car.min_gap - secure_gap(car, pace, ahead, ahead.speed)
        position = min(car.length, foremost, lane.length)
        if behind.slot != NOBODY:
            position = (
                behind.position + behind.min_gap + secure_gap(behind, behind.speed, car, pace) + car.length
            )
            position += POSITION_TOLERANCE
        if 0.0 <= position <= min(foremost, lane.length) and _enter_at(sim, car, position, pace, True):
            return True
        if ahead.slot == NOBODY:
            return False
        ahead, behind = sim.cars[ahead.ahead], ahead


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


@inlined
def _speeds_for_road(sim: Sim, car: Record, speed: float) -> tuple[float, float, bool]:
    """The speeds from which it can slow for the lanes ahead, and stop at a line where it may have to.

    The third value says that the line is a signal's.
    """
    way, start = car.way, sim.ways[car.slot, car.way]
    lane, link_index = sim.lanes[start.lane], start.link
    distance = lane.length - car.position
    if car.stop < car.last_stop and sim.stops[car.stop].lane == start.lane:
        distance, link_index = max(sim.stops[car.stop].end - car.position, 0.0), DEAD_END
    while link_index != ROUTE_END and distance < stopping_distance(car, speed) + car.min_gap:
        if link_index == DEAD_END or not sim.signs[link_index] & MAJOR:
            for_line = speed_to_stop_within(distance, car.brake, car.per_slowing, car.headway)
            return speed, for_line, link_index != DEAD_END and sim.lasting_signs[link_index] & MAJOR != 0
        link = sim.links[link_index]
        way, link_index = step_along(sim, car, way, link, lane)
        lane = sim.lanes[link.next_lane]
        limit = limit_on(car, lane)
        if limit < speed:  # it has one step more to brake in, since it does not move in this one
            speed = min(
                speed,
                speed_to_slow_to(car, limit, distance) + (car.brake if distance >= limit * car.dt else 0.0),
            )
        distance += lane.length
    return speed, FAR, True

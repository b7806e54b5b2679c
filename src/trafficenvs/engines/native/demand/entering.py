"""Put a vehicle on the road at the lane, position and speed that its departure asks for, if that is safe."""

from trafficenvs.engines.native.demand.chance import draw
from trafficenvs.engines.native.following.kinematics import speed_to_slow_within, speed_to_stop_within
from trafficenvs.engines.native.following.krauss import stopping_distance
from trafficenvs.engines.native.following.models import entry_speed_behind, secure_gap
from trafficenvs.engines.native.following.stops import entry_speed_for_stop, position_before_stop
from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.lanes.changes import follower_on, leader_on
from trafficenvs.engines.native.lanes.order import POSITION_TOLERANCE, join, limit_on
from trafficenvs.engines.native.lanes.plans import follow_link, is_closed, plan_row
from trafficenvs.engines.native.lanes.search import neighbours
from trafficenvs.engines.native.readings import report_edge
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.slots import add, release
from trafficenvs.engines.native.tables.records import DEAD_END, FAR, MAJOR, RED, ROUTE_END, YELLOW
from trafficenvs.jit.single import inlined, narrow, subroutine
from trafficenvs.scenario.demand import (
    ALLOWED,
    AVERAGE,
    BASE,
    BEST,
    BEST_PROB,
    FIRST,
    FREE,
    GIVEN,
    LAST,
    MAX,
    RANDOM,
    RANDOM_FREE,
    SPEED_LIMIT,
)

SAME_SPEED = 1e-3  # m/s by which two drivers may differ through rounding
_RANDOM_TRIES = 10  # positions drawn for "random_free" before the lane is searched from its start


@inlined
def try_to_enter(sim: Sim, car: Vehicle, waiting: int) -> bool:
    """False if it must wait. A lane that has turned one vehicle away takes no later one in that step.

    `waiting` counts it and those queued behind it, who would each draw a random lane of their own.
    """
    source = sim.sources[sim.departures[car.trip].source]
    lane_count = sim.edges[sim.lanes[plan_row(sim, car, car.row).lane].edge].lane_count
    for _ in range(min(waiting, 2 * lane_count) if source.lane_mode == RANDOM else 1):
        index = _choose_index(sim, car, lane_count)
        lane = plan_row(sim, car, car.row + index).lane
        state = sim.lane_states[lane]
        if state.refused_in <= sim.world.step and not is_closed(sim, lane, car.type):
            if _enter_lane(sim, car, index):
                return True
            state.refused_in = sim.world.step + 1
    return False


@inlined
def _choose_index(sim: Sim, car: Vehicle, lane_count: int) -> int:
    """Of the lanes that `departLane` admits, the one with the most room at its start, or a random one.

    By default a driver enters to the left of nobody who is faster: test_a_slow_driver_enters_by_the_kerb.
    """
    source = sim.sources[sim.departures[car.trip].source]
    mode, chosen, most = source.lane_mode, 0, -FAR
    if mode == GIVEN or lane_count == 1:
        return min(source.lane, lane_count - 1) if mode == GIVEN else 0
    for index in range(lane_count):
        row = plan_row(sim, car, car.row + index)
        if not row.allowed or (mode == ALLOWED and row.link == DEAD_END):
            continue
        if mode in (BEST, BEST_PROB) and row.changes:
            continue
        last = sim.vehicles[sim.lane_states[row.lane].last]
        merit = draw(sim.world) if mode == RANDOM else -index if mode == FIRST else last.position
        if merit > most:
            chosen, most = index, merit
        if mode == BEST_PROB and last.limit > limit_on(car, sim.lanes[row.lane]) + SAME_SPEED:
            break
    return chosen


@inlined
def _enter_lane(sim: Sim, car: Vehicle, index: int) -> bool:
    """Try each position that `departPos` offers."""
    source, lane = sim.sources[sim.departures[car.trip].source], plan_row(sim, car, car.row + index).lane
    mode, length, last = (
        source.position_mode,
        sim.lanes[lane].length,
        sim.vehicles[sim.lane_states[lane].last],
    )
    position = min(car.length + POSITION_TOLERANCE, length)
    if car.has_stop:
        position = position_before_stop(sim, car, lane, position)
    if mode == BASE and last.position - last.length < position + car.min_gap:
        return False
    if mode in (FREE, RANDOM, RANDOM_FREE) and not _has_gap(sim, car, last, length):
        return False
    speed = _speed_wanted(sim, car, lane)
    if mode == GIVEN:
        position = source.position + (length if source.position < 0.0 else 0.0)
        position = position if 0.0 <= position <= length else length
    elif mode == LAST:
        car.speed = speed
        behind_last = last.position - last.length - car.min_gap - secure_gap(car, last, sim.world.dt)
        position = max(min(behind_last, length) - POSITION_TOLERANCE, 0.0)
    if mode not in (FREE, RANDOM, RANDOM_FREE):
        return _enter_at(sim, car, index, position, speed)
    for _ in range(0 if mode == FREE else 1 if mode == RANDOM else _RANDOM_TRIES):
        if _enter_at(sim, car, index, narrow(draw(sim.world) * length), speed):
            return True
    position = FAR if mode == RANDOM else 0.0
    while position <= length:
        if _enter_at(sim, car, index, position, speed):
            return True
        car.speed = speed
        position = last.position + last.min_gap + secure_gap(last, car, sim.world.dt) + car.length
        position, last = position + POSITION_TOLERANCE, sim.vehicles[last.ahead]
    return False


@inlined
def _has_gap(sim: Sim, car: Vehicle, leader: Vehicle, length: float) -> bool:
    """Whether it would fit anywhere on a lane, from its last vehicle on, if all stood still."""
    front = 0.0
    while front + car.min_gap > leader.position - leader.length:
        front, leader = leader.position + leader.min_gap + car.length, sim.vehicles[leader.ahead]
    return front <= length


@inlined
def _speed_wanted(sim: Sim, car: Vehicle, lane: int) -> float:
    source, state = sim.sources[sim.departures[car.trip].source], sim.lane_states[lane]
    mode, limit, other = source.speed_mode, limit_on(car, sim.lanes[lane]), sim.vehicles[state.last]
    if mode == GIVEN:
        return source.speed
    if mode == RANDOM:
        return narrow(draw(sim.world) * limit)
    if mode == LAST and state.count:
        return min(other.speed, limit)
    if mode == AVERAGE:
        total = 0.0
        while other.slot != NOBODY:
            total, other = total + other.speed, sim.vehicles[other.ahead]
        return min(total / narrow(state.count) if state.count else sim.lanes[lane].speed, limit)
    return min(sim.lanes[lane].speed, car.top_speed) if mode == SPEED_LIMIT else limit


@subroutine
def _enter_at(sim: Sim, car: Vehicle, index: int, position: float, speed: float) -> bool:
    """Enter here if that is safe for it and its follower. True also if it is given up for good.

    Any speed but a number gives way to the road ahead; "max", "random" and a free position also to a leader.
    """
    world, source = sim.world, sim.sources[sim.departures[car.trip].source]
    lane = plan_row(sim, car, car.row + index).lane
    adapts = source.speed_mode in (MAX, RANDOM) or source.position_mode == FREE
    car.position = position
    for_road, for_light = _speeds_for_road_ahead(sim, car, car.row + index, speed)
    if car.has_stop:
        for_road = min(for_road, entry_speed_for_stop(sim, car, lane))
    if source.speed_mode == GIVEN and not adapts and min(for_road, for_light) < speed:
        if for_road < speed:
            sim.trips[car.trip].left, sim.trips[car.trip].discarded = world.now, True
            release(sim, car)
        return for_road < speed
    speed = min(speed, for_road, for_light)
    ahead, behind = neighbours(sim, lane, car.position, NOBODY)
    leader, gap = leader_on(sim, car, index, ahead, speed)
    safe = entry_speed_behind(car, gap, sim.vehicles[leader], world.dt)
    if gap < 0.0 or (safe < speed and not adapts):
        return False
    car.speed = min(speed, safe)
    follower, gap = follower_on(sim, car, lane, behind)
    if follower != NOBODY and gap < secure_gap(sim.vehicles[follower], car, world.dt):
        return False
    car.lane, car.row, car.driven, car.last_look = lane, car.row + index, -position, world.step
    car.halted_for = car.waiting_time = car.time_loss = car.speed_change = car.halts = 0.0
    join(sim, car, sim.vehicles[ahead], sim.vehicles[behind])
    add(sim.on_road, car.slot)
    world.guided_count += car.guided
    sim.trips[car.trip].entered = world.now
    report_edge(sim, car)
    return True


@inlined
def _speeds_for_road_ahead(sim: Sim, car: Vehicle, row: int, speed: float) -> tuple[float, float]:
    """The highest speeds for the lower limits and give-way lines ahead, and for a light that may change."""
    dt, lane, index = sim.world.dt, sim.lanes[plan_row(sim, car, row).lane], plan_row(sim, car, row).link
    distance, horizon, for_road = lane.length - car.position, stopping_distance(car, speed, dt), FAR
    while index != ROUTE_END and distance < horizon:
        state = link_state(sim, sim.links[index]) if index >= 0 else 0
        if not state & MAJOR:
            stopping = speed_to_stop_within(distance, car.decel, car.tau, dt)
            return (for_road, stopping) if state & (RED | YELLOW) else (min(for_road, stopping), FAR)
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, lane.internal)
        lane = sim.lanes[link.next_lane]
        slowing = speed_to_slow_within(distance, limit_on(car, lane), car.decel, dt) + car.decel * dt
        for_road, distance = min(for_road, slowing), distance + lane.length
    return for_road, FAR

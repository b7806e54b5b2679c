"""Why a driver changes lanes: for its route, to make room, for speed, or to keep to the kerb.

The rules and their constants are those of Erdmann's model, "SUMO's Lane-Changing Model" (2015).
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.krauss import (
    limit_on,
    safe_speed,
    secure_gap,
    speed_to_stop_within,
    stopping_distance,
)
from trafficenvs.engines.native.layout import FAR, LEFT, NOBODY, RIGHT, Record, Sim
from trafficenvs.engines.native.merging import HIGHWAY_SPEED, advise, negotiate, stay_behind_on_the_left
from trafficenvs.engines.native.roads import bring_rear_along, join, leave, room, room_ahead
from trafficenvs.engines.native.search import around, follower_before, leader_beyond
from trafficenvs.jit import inlined, subroutine

# A driver with nothing pressing looks around this often, and weighs what it sees by the time gone by.
_LOOK_INTERVAL = 2.0
_STANDING_INTERVAL = 6.0  # the same where it and its neighbour both stand
_SETTLED_INTERVAL = 8.0  # and where its route keeps it in its lane
_LOOKAHEAD_SECONDS = 10.0  # for each change to the right; twice that to the left
_TURN_LANE = 200.0  # metres: a lane that leaves the route sooner is not worth entering
_ROADS_COUNTED = 8  # roads ahead whose queues shorten the distance left for changing
_LEFT_THRESHOLD, _RIGHT_THRESHOLD = 0.2, 2.0  # accumulated relative speed gain, in seconds
_WORTHWHILE_SECONDS = 20.0  # a faster lane must be usable for this long
_KEEP_RIGHT_SECONDS = 5.0
_ACCEPTANCE = 7.0  # seconds at full speed, for each m/s, that the kerb lane should offer
_STOPPED_LEADER_RANGE = 100.0
_PACE_FADING = 0.1  # the share of a former speed that it forgets in a second
# What looking to one side leads to.
_NEVER, _STAY, _STANDING, _CONTENT, _BLOCKED, _CHANGED = range(6)


@subroutine
def look_around(sim: Sim, car: Record) -> None:
    """Change lanes if there is a reason and a gap, and decide when to look again."""
    now, lane = sim.world.now, sim.lanes[car.lane]
    elapsed = min(now - car.last_look, _LOOK_INTERVAL)
    fading = max(1.0 - _PACE_FADING * (now - car.last_look), 0.0)
    car.last_look, car.wish, car.room_kept = now, 0, 0.0
    outcome = _NEVER
    for side in (RIGHT, LEFT):
        if 0 <= lane.index + side < lane.siblings and sim.ways[car.slot, car.way + side].allowed:
            car.pace = car.speed + fading * max(car.pace - car.speed, 0.0)
            outcome = max(outcome, _look(sim, car, side, elapsed))
            if outcome == _CHANGED or car.wish:
                break
    car.asked = 0
    if outcome >= _BLOCKED:
        car.next_look = 0.0
    elif outcome == _CONTENT:
        car.next_look = now + _LOOK_INTERVAL
    elif outcome == _STANDING:
        car.next_look = now + _STANDING_INTERVAL
    else:
        car.next_look = now + _SETTLED_INTERVAL if outcome == _STAY or len(sim.stops) else FAR


@inlined
def _look(sim: Sim, car: Record, side: int, elapsed: float) -> int:
    own, other = sim.ways[car.slot, car.way], sim.ways[car.slot, car.way + side]
    kind, leader = sim.types[car.type], sim.cars[car.ahead]
    needed = own.offset * side > 0
    toward_best = needed or (own.offset == 0 and other.offset == 0)
    lookahead = car.pace * _LOOKAHEAD_SECONDS * kind.lc_strategic * (
        2.0 if side == LEFT else 1.0
    ) + 2.0 * room(car)
    other_left, changes = other.reach - car.position, abs(own.offset)
    gap = leader.position - leader.length - car.position - car.min_gap
    passing = leader.stopped and gap < _STOPPED_LEADER_RANGE and _can_pass(sim, car, leader, gap, other_left)
    if car.stopped:
        return _STAY
    if not (toward_best or passing):
        if own.offset == 0 and other.reach < _TURN_LANE and sim.lanes[other.lane].link_count:
            return _NEVER
        if other_left - room_ahead(sim, car) < lookahead * (changes + 2):
            return _STAY
    if side == LEFT and not needed and _is_unhindered(sim, car, other):
        car.left_urge *= _faded(0.8, elapsed)
        return _CONTENT

    hint = sim.cars[car.left_hint if side == LEFT else car.right_hint]
    ahead_slot, behind_slot = around(sim, other.lane, car.position, hint)
    ahead, behind = sim.cars[ahead_slot], sim.cars[behind_slot]
    if side == LEFT:
        car.left_hint = ahead.slot if ahead.slot != NOBODY else behind.slot
    else:
        car.right_hint = ahead.slot if ahead.slot != NOBODY else behind.slot
    other_leader, other_gap = ahead, ahead.position - ahead.length - car.position - car.min_gap
    horizon = stopping_distance(car, car.speed) + car.min_gap
    if ahead.slot == NOBODY:
        slot, other_gap = leader_beyond(sim, car, car.way + side, horizon)
        other_leader = sim.cars[slot]

    urgent = passing
    if needed:
        if other_leader.stopped and other_gap < own.reach - car.position and car.stop == car.last_stop:
            lookahead = min(lookahead, room(car))  # pass the stopped vehicle first
        queue = _queue_along(
            sim, car, car.way + own.offset, ahead if changes == 1 else sim.cars[NOBODY], changes > 1
        )
        urgent |= own.reach - car.position - queue < lookahead * changes
    elif not (toward_best or passing):
        queue = max(
            _queue_along(sim, car, car.way, leader, False),
            _queue_along(sim, car, car.way + side, ahead, False),
        )
        if other_left - queue < lookahead * (changes + 2):
            return _STAY
    idle = (
        _STANDING if max(car.speed, other_leader.speed) < HALTING_SPEED and ahead_slot != NOBODY else _CONTENT
    )
    if not urgent:
        if leader.slot == NOBODY:
            slot, gap = leader_beyond(sim, car, car.way, horizon)
            leader = sim.cars[slot]
        helping = car.asked == side and _would_help(car, kind, side)
        helping = helping and (toward_best or other.reach > lookahead * (changes + 1))
        if not (helping or _is_better(sim, car, side, elapsed, needed, leader, gap, other_leader, other_gap)):
            return idle

    follower, back_gap = behind, car.position - car.length - behind.position - behind.min_gap
    if behind.slot == NOBODY:
        slot, back_gap = follower_before(sim, car, sim.lanes[other.lane], car.speed)
        follower = sim.cars[slot]
    blocked_ahead = other_gap < secure_gap(car, car.speed, other_leader, other_leader.speed)
    blocked_behind = follower.slot != NOBODY and back_gap < secure_gap(
        follower, follower.speed, car, car.speed
    )
    if blocked_ahead or blocked_behind:
        if urgent:
            negotiate(
                sim, car, side, other_leader, other_gap, blocked_ahead, follower, back_gap, blocked_behind
            )
        return _BLOCKED if urgent or car.speed >= HALTING_SPEED else idle
    leave(sim, car)
    if car.position < car.length:
        bring_rear_along(sim, car, other.lane)
    car.lane, car.way = other.lane, car.way + side
    car.position = min(car.position, sim.lanes[car.lane].length)
    car.left_urge = car.right_urge = car.kerb_urge = car.pace = 0.0
    car.advice, car.dawdle = FAR, car.sigma
    join(sim, car, ahead, behind)
    return _CHANGED


@inlined
def _is_unhindered(sim: Sim, car: Record, other: Record) -> bool:
    """Whether no lane on its left could be faster, which spares the search for neighbours."""
    free = car.intent >= car.limit and sim.lanes[other.lane].speed <= sim.lanes[car.lane].speed
    return free and car.asked != LEFT and car.speed <= HIGHWAY_SPEED


@inlined
def _can_pass(sim: Sim, car: Record, leader: Record, gap: float, other_left: float) -> bool:
    """Whether there is room to get round a vehicle at a scheduled stop, unless it is our stop too."""
    if car.stop < car.last_stop and sim.stops[car.stop].lane == car.lane:
        return False
    return other_left > gap + room(leader) + 2.0 * room(car)


@subroutine
def _queue_along(sim: Sim, car: Record, way_index: int, ahead: Record, search: bool) -> float:
    """The room taken by `ahead` and those before it on a way's lane, and by all on the lanes it leads to."""
    way = sim.ways[car.slot, way_index]
    if search:
        ahead = sim.cars[around(sim, way.lane, car.position, ahead)[0]]
    queue = room_ahead(sim, ahead) + room(ahead) if ahead.slot != NOBODY else 0.0
    for _ in range(_ROADS_COUNTED):
        if way.link < 0:
            break
        way = sim.ways[car.slot, way.next]
        queue += sim.roads[way.lane].occupied
    return queue


@inlined
def _would_help(car: Record, kind: Record, side: int) -> bool:
    """A driver moves aside for a merging vehicle, unless it is keen to go the other way."""
    threshold = (_RIGHT_THRESHOLD if side == RIGHT else _LEFT_THRESHOLD) / max(kind.lc_speed_gain, 1e-3)
    return min((car.left_urge if side == RIGHT else car.right_urge) / threshold, 1.0) <= kind.lc_cooperative


@inlined
def _attainable(car: Record, top_speed: float, leader: Record, gap: float, reach: float) -> float:
    if leader.slot == NOBODY:
        return min(top_speed, speed_to_stop_within(reach, car.brake, car.per_slowing, car.headway))
    return min(top_speed, safe_speed(car, gap, leader, leader.speed)) if gap >= 0.0 else 0.0


@inlined
def _is_better(
    sim: Sim,
    car: Record,
    side: int,
    elapsed: float,
    needed: bool,
    leader: Record,
    gap: float,
    other_leader: Record,
    other_gap: float,
) -> bool:
    """Add (u - v) / max(u, 10 m/s) a second to its urge, for speeds u there and v here, and act on enough."""
    own, other, kind = sim.ways[car.slot, car.way], sim.ways[car.slot, car.way + side], sim.types[car.type]
    top_here, top_there = car.limit, limit_on(car, sim.lanes[other.lane])
    if (
        leader.acceleration > 0.0 or other_leader.acceleration > 0.0
    ):  # in moving traffic, judge the next second
        soon = car.speed + car.gain / car.dt
        top_here, top_there = min(top_here, soon), min(top_there, soon)
    here = _attainable(car, top_here, leader, gap, own.reach)
    there = _attainable(car, top_there, other_leader, other_gap, other.reach)
    keenness = max(kind.lc_speed_gain, 1e-3)
    lasting = other.reach > _WORTHWHILE_SECONDS * car.speed
    undertaking = False
    if side == LEFT and car.speed > HIGHWAY_SPEED and other_leader.slot != NOBODY:
        cap, urge = stay_behind_on_the_left(
            sim, car, other_leader, other_gap, car.left_urge * keenness > _LEFT_THRESHOLD
        )
        here, undertaking = min(here, cap), urge > 0.0
        car.left_urge += elapsed * urge
        advise(car, cap)
    gain = (there - here) / max(there, 10.0)
    if side == LEFT:
        if gain > 0.0:
            car.left_urge += elapsed * gain
        else:
            car.left_urge *= _faded(0.5 if gain < 0.0 else 0.8, elapsed)
        if car.left_urge * keenness > _LEFT_THRESHOLD and (gain > 1e-3 or undertaking) and lasting:
            return True
        return needed and gain >= 0.0 and car.left_urge > 0.0
    if here - 5.0 / 3.6 > there:
        car.right_urge *= _faded(0.5, elapsed)
    else:
        car.right_urge += elapsed * gain
        car.kerb_urge += elapsed * _kerb_lane_appeal(sim, car, other, other_leader, other_gap)
        if car.kerb_urge * kind.lc_keep_right > _KEEP_RIGHT_SECONDS:
            return True
    if car.right_urge * keenness > _RIGHT_THRESHOLD and lasting:
        return True
    return needed and gain >= 0.0 and car.right_urge > 0.0


@inlined
def _faded(share_a_second: float, seconds: float) -> float:
    """share ** seconds, exact at 0, 1 and 2 s, without the cost of a power."""
    loss = 1.0 - share_a_second
    return 1.0 - seconds * loss + 0.5 * seconds * (seconds - 1.0) * loss * loss


@inlined
def _kerb_lane_appeal(sim: Sim, car: Record, way: Record, leader: Record, gap: float) -> float:
    """The share, of the time that it would like, for which it could drive at full speed on the right."""
    wanted = _ACCEPTANCE * car.limit / sim.lanes[car.lane].speed * max(car.speed, 1.0)
    free = max(way.reach - stopping_distance(car, car.limit), 0.0)
    seconds = min(wanted, free / car.limit)
    if leader.slot != NOBODY and leader.speed < car.limit:
        free = max(min(free, gap - secure_gap(car, car.limit, leader, leader.speed)), 0.0)
        seconds = min(seconds, free / (car.limit - leader.speed))
    return seconds / wanted

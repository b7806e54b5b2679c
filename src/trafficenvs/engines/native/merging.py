"""How a driver who must change lanes, and is blocked, arranges a gap with its new neighbours."""

from trafficenvs.engines.native.krauss import (
    braking_distance,
    follow_speed,
    limit_on,
    safe_speed,
    secure_gap,
    stop_speed,
    stopping_distance,
)
from trafficenvs.engines.native.layout import FAR, LEFT, NOBODY, POSITION_TOLERANCE, RIGHT, Record, Sim
from trafficenvs.engines.native.roads import room
from trafficenvs.jit import inlined, subroutine

HIGHWAY_SPEED = 60.0 / 3.6  # above it, nobody passes on the kerb side
_PASSING_SPEED = 10.0 / 3.6  # the difference at which one vehicle readily passes another
_FALLING_BEHIND = 7.0 / 3.6  # the least that it slows by in a second to get behind someone
_URGENCY = 2.0  # it means to have changed within this fraction of the time left
_KEPT_RIGHT, _KEPT_LEFT = 20.0, 40.0  # metres left free for opposite changers when several changes remain
HELP_TIME = 60.0  # seconds of waiting after which everyone who can brake lets it in
_FOLLOWERS_ASKED = 4
_JAMMED_TIME = 0.5  # seconds of standing after which a neighbour will not get out of the way
_ON_RAMP = 200.0
_FAST_CUT_IN = 27.0


@inlined
def advise(car: Record, speed: float) -> None:
    """Ask a driver to be no faster than this in the next step. It will not brake hard for that."""
    if speed >= max(car.speed - car.brake, 0.0):
        car.advice = min(car.advice, speed)


@inlined
def _ask(sim: Sim, car: Record, speed: float) -> None:
    """Advice from somebody else, which it follows as far as it is cooperative."""
    share = min(max(sim.types[car.type].lc_cooperative, 0.0), 1.0)
    advise(car, share * speed + (1.0 - share) * (car.speed + car.gain))


@subroutine
def negotiate(
    sim: Sim,
    car: Record,
    side: int,
    leader: Record,
    gap: float,
    blocked_ahead: bool,
    follower: Record,
    back_gap: float,
    blocked_behind: bool,
) -> None:
    """Set the speeds, for the next step, that bring it level with a gap in the lane to `side`."""
    way = sim.ways[car.slot, car.way]
    changes = max(abs(way.offset), 1)
    car.wish, car.room_left, car.dawdle = side, way.reach - car.position, 0.5 * car.sigma
    if changes > 1 and sim.ways[car.slot, car.way + side].reach - way.reach <= room(car):
        car.room_kept = _KEPT_RIGHT if side == RIGHT else _KEPT_LEFT
    has_room = _keep_room_for(car, leader, way.link >= 0)
    suitor = sim.cars[sim.roads[car.lane].suitor]
    if suitor.wish and suitor.lane == car.lane + side and suitor.position >= car.position:
        has_room &= _keep_room_for(car, suitor, way.link >= 0)
    _stop_short(car)
    _claim_place(sim, car, sim.roads[car.lane + side], follower, back_gap)

    seconds = max(car.room_left / (max(car.pace, 1e-3) * changes * _URGENCY), 1e-3)
    planned = min(car.speed, stop_speed(car, car.room_left - car.room_kept), car.advice)
    own_advice = car.advice
    if leader.slot != NOBODY:
        planned = _settle_with_leader(sim, car, side, leader, gap, blocked_ahead, planned, seconds)
    if planned >= 0.0 and follower.slot != NOBODY:
        if blocked_behind:
            _settle_with_follower(sim, car, side, follower, back_gap, planned, seconds)
            follower.asked = side
            if sim.lanes[follower.lane].edge == sim.lanes[car.lane].edge:
                follower.next_look = 0.0
        else:
            _ask(sim, follower, _speed_to_stay_clear(follower, car, back_gap, planned))
    if not has_room and way.link >= 0:  # it can try again on the next road, and does not brake for this one
        car.advice = own_advice


@inlined
def _keep_room_for(car: Record, other: Record, can_go_on: bool) -> bool:
    """Two who must swap lanes would lock at the lane's end, so one stops a length short, if it can."""
    if other.wish != -car.wish:
        return True
    for_other, for_us = room(other) + car.min_gap, room(car) + other.min_gap
    if for_other <= _spare_room(car) - POSITION_TOLERANCE:
        car.room_kept = max(car.room_kept, for_other)
        return True
    theirs = car.room_left - car.position + other.position - 2.0 * POSITION_TOLERANCE
    if for_us <= _spare_room(other) - other.speed * other.dt or other.room_left > theirs:
        other.room_kept = max(other.room_kept, for_us)
        _stop_short(other)
        return True
    if not can_go_on:
        car.room_kept = max(car.room_kept, for_other)
    return False


@inlined
def _spare_room(car: Record) -> float:
    return car.room_left - braking_distance(car.speed, car.brake, car.per_brake, car.dt)


@inlined
def _stop_short(car: Record) -> None:
    distance = car.room_left - car.room_kept - POSITION_TOLERANCE
    if car.room_kept > 0.0 and distance >= 0.0:
        advise(car, max(stop_speed(car, distance), car.speed - car.brake))


@inlined
def _claim_place(sim: Sim, car: Record, road: Record, follower: Record, back_gap: float) -> None:
    """The first slow vehicle wholly behind it in the other lane leaves the place open."""
    suitor = sim.cars[road.suitor]
    if not (
        suitor.wish and suitor.lane + suitor.wish == car.lane + car.wish and suitor.position > car.position
    ):
        road.suitor = car.slot
    for _ in range(_FOLLOWERS_ASKED):
        if follower.lane != car.lane + car.wish:
            return
        if back_gap > POSITION_TOLERANCE:
            if follower.speed * car.dt < follower.brake:
                _ask(sim, follower, follow_speed(follower, back_gap - POSITION_TOLERANCE, car, car.speed))
                return
            if car.halted_for >= HELP_TIME:
                advise(follower, stop_speed(follower, back_gap))
        follower = sim.cars[follower.behind]
        back_gap = car.position - car.length - follower.position - follower.min_gap


@inlined
def _settle_with_leader(
    sim: Sim,
    car: Record,
    side: int,
    leader: Record,
    gap: float,
    blocked: bool,
    planned: float,
    seconds: float,
) -> float:
    """Get behind the neighbour ahead, or pass it. Returns the speed planned, or -1 for passing."""
    slowed = leader.speed - max(car.dt, -leader.acceleration)
    next_gap = gap + (slowed - planned) * car.dt
    target = max(follow_speed(car, next_gap, leader, max(slowed, 0.0)), car.speed - car.brake)
    if not blocked:
        advise(car, target)
        return min(target, planned)
    to_pass = max(gap + room(leader) + car.length + secure_gap(leader, leader.speed, car, car.speed), 0.0)
    leader.dawdle = 0.5 * leader.sigma
    jammed = leader.halted_for > _JAMMED_TIME and room(car) + room(leader) <= car.room_left
    can_pass = (
        ((planned - leader.speed) * seconds >= to_pass or (jammed and planned == leader.speed))
        and car.room_left - car.room_kept - stopping_distance(car, car.speed) >= to_pass
        and not (side == LEFT and car.speed > HIGHWAY_SPEED)
    )
    if can_pass or (leader.stopped and car.room_left > to_pass):
        if leader.halted_for <= _JAMMED_TIME:
            _ask(sim, leader, leader.speed)
        return -1.0
    if target >= car.speed:
        advise(car, target)
        return planned
    slowing = min(car.brake, car.dt * max(_FALLING_BEHIND, (car.speed - target) / seconds))
    planned = min(planned, max(car.speed - slowing, 0.0))
    advise(car, planned)
    return planned


@subroutine
def _speed_to_let_in(follower: Record, car: Record, gap: float, planned: float, slowest: float) -> float:
    """The follower's speed at which the gap is safe after this step: one round of correction is enough."""
    first = max(follow_speed(follower, gap + planned * car.dt, car, planned), slowest)
    return max(follow_speed(follower, gap + (planned - first) * car.dt, car, planned), slowest)


@inlined
def _speed_to_stay_clear(follower: Record, car: Record, gap: float, planned: float) -> float:
    """The follower's speed at which a gap that is safe now stays so, braking only if it has to."""
    next_gap = gap + (planned - follower.speed) * car.dt
    if next_gap >= secure_gap(follower, follower.speed, car, planned):
        return max(follow_speed(follower, next_gap - follower.gain * car.dt, car, planned), follower.speed)
    return max(follow_speed(follower, next_gap, car, planned), follower.speed - follower.brake)


@inlined
def _settle_with_follower(
    sim: Sim, car: Record, side: int, follower: Record, gap: float, planned: float, seconds: float
) -> None:
    """Have the neighbour behind brake if that opens a gap in time; otherwise let it go by."""
    lead = planned - follower.speed
    if lead >= _PASSING_SPEED and secure_gap(follower, follower.speed, car, planned) - gap < lead * seconds:
        _ask(sim, follower, planned - _PASSING_SPEED)
        return
    braked = max(follower.speed - follower.brake, 0.0)
    after_a_second = max(follower.speed - follower.brake / car.dt, 0.0)
    opening = planned - after_a_second
    missing = secure_gap(follower, after_a_second, car, planned) - (gap + opening)
    if gap + opening > 0.0 and missing <= 0.0:
        _ask(sim, follower, _speed_to_let_in(follower, car, gap, planned, braked))
    elif opening > 0.0 and opening * seconds > missing + POSITION_TOLERANCE:
        _ask(sim, follower, braked)
    elif side == RIGHT and follower.speed > HIGHWAY_SPEED:
        _ask(sim, follower, max(braked, _PASSING_SPEED))
    else:
        passing = max(follower.speed, car.speed + _PASSING_SPEED)
        if follower.speed > car.speed and (
            side == RIGHT or planned > _FAST_CUT_IN or sim.lanes[car.lane].length > _ON_RAMP
        ):
            passing = max(braked, car.speed + _PASSING_SPEED)  # which also slows those who come after it
            if (follower.speed - car.speed) * car.dt < follower.brake * seconds:
                _ask(sim, follower, passing)
                return
        _ask(sim, follower, passing)
        to_pass = gap + room(car) + follower.length + secure_gap(car, planned, follower, passing)
        advise(car, max(passing - to_pass / seconds, car.speed - car.brake))


@subroutine
def stay_behind_on_the_left(
    sim: Sim, car: Record, other: Record, gap: float, keen: bool
) -> tuple[float, float]:
    """The speed at which it does not pass a slower vehicle on its left, and its urge to move over."""
    closing = max(car.limit - limit_on(other, sim.lanes[other.lane]), car.speed - other.speed)
    if closing <= 0.0:
        return FAR, 0.0
    speed, slowest = follow_speed(car, gap, other, other.speed), car.speed - car.brake
    if speed < slowest:
        speed = max(slowest, other.speed - _PASSING_SPEED)
    if not keen:
        speed = max(speed, other.speed)
    later_gap = gap - 8.0 * closing  # where it would be in eight seconds
    soon_braking = later_gap < 0.0 or safe_speed(car, later_gap, other, other.speed) < speed
    return speed, closing / max(car.limit, 10.0) if soon_braking else 0.0

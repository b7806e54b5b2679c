"""Why a driver changes lanes: for its route, to make room, for speed, or to keep to the kerb.

The rules and their constants are those of SUMO's default model, LC2013.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.krauss import secure_gap, stopping_distance
from trafficenvs.engines.native.lane_appeal import (
    GLANCE_INTERVAL,
    LOOK_INTERVAL,
    cannot_gain_on_left,
    is_better,
    look_again,
    would_make_way,
)
from trafficenvs.engines.native.layout import FAR, LEFT, NOBODY, RIGHT, Record, Sim
from trafficenvs.engines.native.merging import negotiate
from trafficenvs.engines.native.roads import bring_rear_along, join, leave, room, room_ahead
from trafficenvs.engines.native.roundabouts import inner_lane_bonus
from trafficenvs.engines.native.search import around, follower_before, leader_beyond
from trafficenvs.jit import inlined, subroutine

_LOOKAHEAD_SECONDS = 10.0  # for each change to the right; twice that to the left
_PACE_FADING = 0.1  # the share of a former speed that it forgets in a second
_TURN_LANE = 200.0  # metres: a lane that leaves the route sooner is not worth entering
_ROADS_COUNTED = 8  # roads ahead whose queues shorten the distance left for changing
_STOPPED_LEADER_RANGE = 100.0


@subroutine
def look_around(sim: Sim, car: Record) -> None:
    """Change lanes if there is a reason and a gap, and decide when to look again."""
    now, lane = sim.world.now, sim.lanes[car.lane]
    elapsed = min(now - car.last_look, LOOK_INTERVAL)
    car.last_look, car.wish, car.room_kept = now, 0, 0.0
    car.next_look = car.next_glance = FAR
    if len(sim.stops):  # someone ahead may stop
        look_again(car, LOOK_INTERVAL, GLANCE_INTERVAL)
    side = RIGHT if lane.index else LEFT
    while side <= LEFT and lane.index + side < lane.siblings and not (car.wish or car.stopped):
        if sim.ways[car.slot, car.way + side].allowed:
            car.pace = car.speed + (1.0 - _PACE_FADING * elapsed) * max(car.pace - car.speed, 0.0)
            if _changes_to(sim, car, side, elapsed):
                break
        side += 2
    car.asked = 0


@inlined
def _changes_to(sim: Sim, car: Record, side: int, elapsed: float) -> bool:
    own, other = sim.ways[car.slot, car.way], sim.ways[car.slot, car.way + side]
    needed, changes = own.offset * side > 0, abs(own.offset)
    passing = len(sim.stops) > 0 and _would_pass_stopped(sim, car, other)
    astray = not (needed or passing or (own.offset == 0 and other.offset == 0))
    per_speed = _LOOKAHEAD_SECONDS * sim.types[car.type].lc_strategic * (2.0 if side == LEFT else 1.0)
    lookahead = car.pace * per_speed + 2.0 * room(car)
    # A lane that leads astray must leave the distance for two more changes.
    bonus = inner_lane_bonus(sim, car, side) if sim.world.has_roundabouts else 0.0
    spare = other.reach + bonus - car.position - lookahead * (changes + 2)
    if (
        astray
        and own.offset == 0
        and other.reach < _TURN_LANE
        and not bonus
        and sim.lanes[other.lane].link_count
    ):
        return False
    look_again(car, LOOK_INTERVAL, LOOK_INTERVAL)
    if astray and spare < room_ahead(sim, car):
        return False
    if side == LEFT and not (needed or passing or bonus) and cannot_gain_on_left(sim, car, other, elapsed):
        look_again(car, LOOK_INTERVAL, car.dt)
        return False
    if astray and spare < _queue_along(sim, car, car.way, sim.cars[car.ahead]):
        return False

    ahead, behind = _neighbours(sim, car, side, other.lane)
    if astray and spare < _queue_along(sim, car, car.way + side, sim.cars[ahead]):
        return False
    leader = sim.cars[ahead]
    gap = leader.position - leader.length - car.position - car.min_gap
    if ahead == NOBODY:
        slot, gap = leader_beyond(sim, car, car.way + side, stopping_distance(car, car.speed) + car.min_gap)
        leader = sim.cars[slot]
    standing = max(car.speed, leader.speed) < HALTING_SPEED and ahead != NOBODY
    if not standing:
        look_again(car, LOOK_INTERVAL, GLANCE_INTERVAL)

    urgent = passing
    if needed:
        if leader.stopped and gap < own.reach - car.position and car.stop == car.last_stop:
            lookahead = min(lookahead, room(car))  # pass the stopped vehicle first
        best = car.way + own.offset
        in_best = ahead if changes == 1 else _ahead_in(sim, car, best)
        slack = (
            own.reach
            + bonus
            - car.position
            - _queue_along(sim, car, best, sim.cars[in_best])
            - lookahead * changes
        )
        urgent |= slack < 0.0
        # The slack shrinks as it drives, as it gathers speed, and perhaps as the queue grows.
        look_again(
            car, max(slack - (car.limit - car.pace) * per_speed * changes, 0.0) * 0.5 * car.per_limit, FAR
        )
    helping = car.asked == side and would_make_way(car, sim.types[car.type], side)
    helping = helping and (not astray or other.reach > lookahead * (changes + 1))
    if bonus and not urgent:
        look_again(car, car.dt, car.dt)
        if side == RIGHT:
            return False
    elif not (urgent or helping or is_better(sim, car, side, elapsed, leader, gap)):
        return False
    if _is_blocked(sim, car, side, urgent, leader, gap, sim.cars[behind]):
        if urgent or not standing:
            look_again(car, 0.0 if urgent else GLANCE_INTERVAL, 0.0)
        return False
    _change(sim, car, side, sim.cars[ahead], sim.cars[behind])
    return True


@inlined
def _neighbours(sim: Sim, car: Record, side: int, lane_index: int) -> tuple[int, int]:
    ahead, behind = around(
        sim, lane_index, car.position, sim.cars[car.left_hint if side == LEFT else car.right_hint]
    )
    if side == LEFT:
        car.left_hint = ahead if ahead != NOBODY else behind
    else:
        car.right_hint = ahead if ahead != NOBODY else behind
    return ahead, behind


@subroutine
def _ahead_in(sim: Sim, car: Record, way: int) -> int:
    return around(sim, sim.ways[car.slot, way].lane, car.position, sim.cars[NOBODY])[0]


@subroutine
def _is_blocked(
    sim: Sim, car: Record, side: int, urgent: bool, leader: Record, gap: float, behind: Record
) -> bool:
    """Both new gaps must be safe. If one is not and the change is urgent, it starts to arrange them."""
    follower, back_gap = behind, car.position - car.length - behind.position - behind.min_gap
    if behind.slot == NOBODY:
        slot, back_gap = follower_before(sim, car, sim.lanes[car.lane + side], car.speed)
        follower = sim.cars[slot]
    in_front = gap < secure_gap(car, car.speed, leader, leader.speed)
    at_rear = follower.slot != NOBODY and back_gap < secure_gap(follower, follower.speed, car, car.speed)
    if urgent and (in_front or at_rear):
        negotiate(sim, car, side, leader, gap, in_front, follower, back_gap, at_rear)
    return in_front or at_rear


@subroutine
def _change(sim: Sim, car: Record, side: int, ahead: Record, behind: Record) -> None:
    leave(sim, car)
    if car.position < car.length:
        bring_rear_along(sim, car, car.lane + side)
    car.lane, car.way = car.lane + side, car.way + side
    car.position = min(car.position, sim.lanes[car.lane].length)
    car.left_urge = car.right_urge = car.kerb_urge = car.kerb_appeal = car.pace = 0.0
    car.advice, car.dawdle = FAR, car.sigma
    join(sim, car, ahead, behind)
    if not sim.ways[car.slot, car.way].offset:
        car.next_look = car.next_glance = car.last_look + GLANCE_INTERVAL


@subroutine
def _would_pass_stopped(sim: Sim, car: Record, other: Record) -> bool:
    """Whether it has room to get round a leader at a scheduled stop, unless that is its stop too."""
    leader = sim.cars[car.ahead]
    gap = leader.position - leader.length - car.position - car.min_gap
    if not leader.stopped or (car.stop < car.last_stop and sim.stops[car.stop].lane == car.lane):
        return False
    return gap < min(_STOPPED_LEADER_RANGE, other.reach - car.position - room(leader) - 2.0 * room(car))


@inlined
def _queue_along(sim: Sim, car: Record, way_index: int, ahead: Record) -> float:
    """The room taken by `ahead` and those before it on a way's lane, and by all on the lanes it leads to."""
    way = sim.ways[car.slot, way_index]
    queue = room_ahead(sim, ahead) + room(ahead) if ahead.slot != NOBODY else 0.0
    for _ in range(_ROADS_COUNTED):
        if way.link < 0:
            break
        way = sim.ways[car.slot, way.next]
        queue += sim.roads[way.lane].occupied
    return queue

"""Which lane a driver wants: first the one that its route needs, and otherwise the more appealing one.

The appeal of each neighbouring lane builds up an urge, and the driver changes once that comes to 1.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import safe_speed, stopping_distance
from trafficenvs.engines.native.following.look_ahead import is_time_to_recheck
from trafficenvs.engines.native.following.models import secure_gap
from trafficenvs.engines.native.following.passes import PACE_MEMORY
from trafficenvs.engines.native.lanes.changes import LEFT, RIGHT, beside, leader_on, try_change, try_swap
from trafficenvs.engines.native.lanes.courtesy import ask_for_gap, mind_left_lane
from trafficenvs.engines.native.lanes.order import NO_PASSING_SPEED, limit_on, room_of, room_up_to
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.lanes.search import neighbours
from trafficenvs.engines.native.records import NEVER, NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import DEAD_END, FAR, PlanRow
from trafficenvs.jit.packs import where
from trafficenvs.jit.single import inlined, narrow, subroutine

# Seconds before a lane stops leading on at which a driver leaves it: test_where_drivers_sort_into_lanes.
_LEFT_NOTICE, _RIGHT_NOTICE = 20.0, 10.0
# Seconds at a standstill beside a free lane that would make a driver change: test_when_drivers_overtake.
_LEFT_PATIENCE, _RIGHT_PATIENCE = 0.2, 2.0
# A driver keeps right after this many seconds beside a lane that is free for long enough, which is so many
# seconds for each m/s of its speed: test_when_drivers_keep_right.
_KERB_PATIENCE, _KERB_FREE_TIME = 5.0, 7.0
_KERB_TOLERANCE = 1.4  # m/s below its limit that a driver accepts in order to keep right; the same test
_LEAST_SCALE = (
    10.0  # m/s: a gain counts as a share of the better speed, or of this; test_when_drivers_overtake
)
# Seconds for which a leader is expected to go on gathering speed: test_behind_one_who_pulls_away.
_ANTICIPATION = 1.0
_URGE_MEMORY = 4.0  # s
# Seconds between looks if nothing tempts it, and between glances if it is held up; thrice as long at rest.
_LOOK_PAUSE, _GLANCE_PAUSE = 5.0, 3.0
_SOON = 1.0  # s: a wait that is shorter than either
_DRAINING = 5.0  # m/s by which a queue shortens at best: a car's room in 1.5 s


@inlined
def consider_lanes(sim: Sim, car: Vehicle) -> None:
    """Change lane if it wants to and can, and otherwise note when to think again."""
    world, here = sim.world, plan_row(sim, car, car.row)
    elapsed, pause = narrow(world.step - car.last_look) * world.dt, FAR
    car.last_look, car.next_look, car.next_glance = world.step, NEVER, NEVER
    if here.changes and not (here.circles and here.link != DEAD_END):
        side = LEFT if here.changes > 0 else RIGHT
        if car.boxed_in and _is_still_boxed_in(sim, car, side):
            _insist(sim, car, side)
            return
        slack = _slack(sim, car, here, side, abs(here.changes))
        slack, car.boxed_in = _less_traffic(sim, car, here.changes, slack), False
        if slack <= 0.0 and not _stopped_vehicle_ahead(sim, car, side):
            stands = car.speed < HALTING_SPEED
            if not (try_change(sim, car, side, True) or (stands and try_swap(sim, car, side))):
                car.boxed_in = stands
                _insist(sim, car, side)
            return
        pause = min(slack / (2.0 * car.limit), _LOOK_PAUSE)
    right_wait = left_wait = FAR
    if here.right_allowed:
        right_wait, tempted = _weigh(sim, car, here, RIGHT, elapsed)
        if tempted < 0.0 and try_change(sim, car, RIGHT, False):
            return
        pause = min(pause, tempted)
    if here.left_allowed:
        left_wait, tempted = _weigh(sim, car, here, LEFT, elapsed)
        if tempted < 0.0 and try_change(sim, car, LEFT, False):
            return
        pause = min(pause, tempted, mind_left_lane(sim, car) if car.limit > NO_PASSING_SPEED else FAR)
    _plan_looks(sim, car, here, pause, min(right_wait, left_wait))


@inlined
def _insist(sim: Sim, car: Vehicle, side: int) -> None:
    ask_for_gap(sim, car, side)
    car.next_look = 0


@inlined
def _is_still_boxed_in(sim: Sim, car: Vehicle, side: int) -> bool:
    """Whether it stands, and so does a vehicle in its way on that side."""
    if car.speed > 0.0 or is_time_to_recheck(sim):
        return False
    ahead, behind = beside(sim, car, side)
    leader, follower = sim.vehicles[ahead], sim.vehicles[behind]
    by_leader = leader.position - leader.length < car.position + car.min_gap
    by_follower = follower.position + follower.min_gap > car.position - car.length
    return (by_leader & (leader.halted_for > 1.0)) | (by_follower & (follower.halted_for > 1.0))


@inlined
def _weigh(sim: Sim, car: Vehicle, here: PlanRow, side: int, elapsed: float) -> tuple[float, float]:
    """The seconds until it may take the lane on that side, and until it wants to: negative if it does.

    One who stands looks again when the traffic ahead may have drained: test_pulling_out_of_a_draining_queue.
    """
    if car.at_stop:
        return _SOON, FAR
    wait, excess = _seconds_to_stray(sim, car, here, side)
    if wait > 0.0:
        return wait, where(car.speed < HALTING_SPEED, excess / _DRAINING, FAR)
    rate = _appeal(sim, car, here, side)
    urge = _build_urge(car, side, rate, elapsed, sim.world.dt)
    return 0.0, where(rate > 0.0, min((1.0 - urge) / rate, _LOOK_PAUSE), FAR)


@inlined
def _plan_looks(sim: Sim, car: Vehicle, here: PlanRow, pause: float, wait: float) -> None:
    """It looks again within `pause`. No other look is of any use for `wait` seconds."""
    step, rate, at_rest = sim.world.step, sim.world.rate, where(car.speed < HALTING_SPEED, 3.0, 1.0)
    if here.restless:
        pause = min(pause, max(_LOOK_PAUSE * at_rest, wait))
    car.next_look = min(step + 1 + int(max(pause, 0.0) * rate), NEVER)
    glance = _SOON if len(sim.stops) and sim.vehicles[car.ahead].has_stop else _GLANCE_PAUSE * at_rest
    car.next_glance = min(step + int(max(glance, wait) * rate), NEVER)


@inlined
def _build_urge(car: Vehicle, side: int, rate: float, elapsed: float, dt: float) -> float:
    """An appeal that was there at the last look too is taken to have lasted since. Without one, it fades."""
    urge = car.left_urge if side == LEFT else car.right_urge
    grown = min(urge + rate * where(urge > 0.0, min(elapsed, _LOOK_PAUSE + dt), dt), 2.0)
    urge = where(rate > 0.0, grown, urge * max(1.0 - elapsed / _URGE_MEMORY, 0.0))
    if side == LEFT:
        car.left_urge = urge
    else:
        car.right_urge = urge
    return urge


@inlined
def _slack(sim: Sim, car: Vehicle, row: PlanRow, side: int, changes: int) -> float:
    """The metres that it can drive on the lane of `row`, on empty roads, before it must start to change.

    Each of its `changes` takes a notice time at its pace, and twice its own room.
    """
    return row.leads - car.position - narrow(changes) * (_notice(sim, car, side) + 2.0 * room_of(car))


@inlined
def _notice(sim: Sim, car: Vehicle, side: int) -> float:
    """In metres."""
    return car.pace * (_LEFT_NOTICE if side == LEFT else _RIGHT_NOTICE) * sim.types[car.type].lc_strategic


@subroutine
def _less_traffic(sim: Sim, car: Vehicle, side: int, slack: float) -> float:
    """`slack`, less the queue that all ahead would form on the lane so many to the left, as far as it leads.

    Only the sign is exact: it stops counting at zero, and counts the whole lane if that leaves some slack.
    The experiment is test_traffic_ahead_counts.
    """
    row = car.row + side
    here = plan_row(sim, car, row)
    state, reach = sim.lane_states[here.lane], here.leads - sim.lanes[here.lane].length
    while slack > 0.0 and reach > 0.0 and here.link >= 0:
        row += here.onward
        here = plan_row(sim, car, row)
        slack, reach = slack - sim.lane_states[here.lane].occupied, reach - sim.lanes[here.lane].length
    if slack > state.occupied:
        return slack - state.occupied
    if slack <= 0.0:
        return slack
    ahead = sim.vehicles[_ahead_on(sim, car, side)]
    return slack if ahead.slot == NOBODY else slack - room_up_to(sim, ahead)


@inlined
def _ahead_on(sim: Sim, car: Vehicle, side: int) -> int:
    """The slot of the next vehicle ahead of it, so many lanes to the left."""
    if side == 0:
        return car.ahead
    if abs(side) == 1:
        return beside(sim, car, side)[0]
    return neighbours(sim, car.lane + side, car.position, NOBODY)[0]


@inlined
def _seconds_to_stray(sim: Sim, car: Vehicle, here: PlanRow, side: int) -> tuple[float, float]:
    """The least wait until the route leaves time to take the lane on that side and to come back.

    With it, the metres of traffic ahead that are too many, or FAR if traffic is not the reason.

    Driving on only takes from the slack. A falling pace adds to it, but shrinks a notice of n metres to m in
    PACE_MEMORY ln(n / m) seconds at best, which is more than PACE_MEMORY 2 (n - m) / (n + m).
    """
    there = plan_row(sim, car, car.row + side)
    if abs(there.changes) <= abs(here.changes) or (here.circles and there.leads > sim.lanes[car.lane].length):
        return 0.0, FAR
    leader, changes = sim.vehicles[car.ahead], abs(there.changes) + 1
    if len(sim.stops) and leader.at_stop:
        can_pass = there.leads > leader.position + 2.0 * room_of(car) and not _stops_on_this_road(sim, car)
        return 0.0 if can_pass else _SOON, FAR
    slack, notice = _slack(sim, car, there, side, changes), narrow(changes) * _notice(sim, car, side)
    if slack <= 0.0:
        wait = where(slack + notice > 0.0, -2.0 * PACE_MEMORY * slack / (2.0 * notice + slack), FAR)
        return _SOON if len(sim.stops) else max(wait, _SOON), FAR  # a leader may come to its stop
    spare = _less_traffic(sim, car, here.changes, slack)
    if spare > 0.0:
        spare = _less_traffic(sim, car, side, slack)
    return (0.0, FAR) if spare > 0.0 else (_SOON, -spare)


@inlined
def _stopped_vehicle_ahead(sim: Sim, car: Vehicle, side: int) -> bool:
    """Whether it is passing a vehicle at its stop, and will have room to get in ahead of that."""
    if len(sim.stops) == 0 or _stops_on_this_road(sim, car):
        return False
    ahead = sim.vehicles[beside(sim, car, side)[0]]
    return ahead.at_stop and plan_row(sim, car, car.row).leads > ahead.position + 2.0 * room_of(car)


@inlined
def _stops_on_this_road(sim: Sim, car: Vehicle) -> bool:
    return car.has_stop and sim.lanes[sim.stops[car.stop].lane].edge == sim.lanes[car.lane].edge


@inlined
def _speed_on(sim: Sim, car: Vehicle, side: int, leader: Vehicle, gap: float) -> float:
    """The speed that a lane promises. A leader that pulls away as fast as it can follow is no hindrance."""
    dt, limit = sim.world.dt, limit_on(car, sim.lanes[car.lane + side])
    gathers = leader.speed_change > 0.0
    soon = where(gathers, min(leader.speed + leader.accel * _ANTICIPATION, leader.limit), leader.speed)
    safe = safe_speed(car, gap, soon, max(car.decel, leader.decel), dt)
    return where(gathers & (safe >= car.speed + car.accel * dt), limit, min(limit, safe))


@inlined
def _appeal(sim: Sim, car: Vehicle, here: PlanRow, side: int) -> float:
    """The urge that the lane on that side adds in a second: for its speed, and for being nearer the kerb."""
    kind = sim.types[car.type]
    if here.circles:
        inner, outer = car.lane + max(side, 0), car.lane + min(side, 0)
        if sim.lane_states[inner].occupied <= sim.lane_states[outer].occupied + room_of(car):
            return narrow(side) * max(kind.lc_cooperative, 0.0) * 2.0
    slot, gap = leader_on(sim, car, side, beside(sim, car, side)[0], float(car.limit))
    leader = sim.vehicles[slot]
    if gap < 0.0 and leader.speed <= car.speed:
        return 0.0
    own_slot, own_gap = leader_on(sim, car, 0, car.ahead, float(car.limit))
    speed, own_speed = (
        _speed_on(sim, car, side, leader, gap),
        _speed_on(sim, car, 0, sim.vehicles[own_slot], own_gap),
    )
    gain = kind.lc_speed_gain * (speed - own_speed) / max(speed, _LEAST_SCALE)
    if side == LEFT:
        return gain / _LEFT_PATIENCE
    if car.speed > NO_PASSING_SPEED:  # the right lane is no faster than the leader that it may not pass
        gain = min(gain, 0.0)
    if speed < car.limit - _KERB_TOLERANCE:
        return gain / _RIGHT_PATIENCE
    return (
        max(gain, 0.0) / _RIGHT_PATIENCE
        + kind.lc_keep_right * _kerb_share(sim, car, leader, gap) / _KERB_PATIENCE
    )


@inlined
def _kerb_share(sim: Sim, car: Vehicle, leader: Vehicle, gap: float) -> float:
    """The seconds for which it could drive freely on the right lane, as a share of what it asks for."""
    dt = sim.world.dt
    free = (plan_row(sim, car, car.row + RIGHT).leads - stopping_distance(car, car.speed, dt)) / car.limit
    if leader.slot != NOBODY and leader.speed < car.limit:
        free = min(free, (gap - secure_gap(car, leader, dt)) / (car.limit - leader.speed))
    return min(max(free, 0.0) / (_KERB_FREE_TIME * max(car.speed, 1.0)), 1.0)

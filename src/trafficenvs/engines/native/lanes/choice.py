"""Which lane a driver wants: first the one that its route needs, and otherwise the more appealing one.

The appeal of each neighbouring lane builds up an urge, and the driver changes once that comes to 1.
"""

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import may_need, safe_speed, secure_gap, stopping_distance
from trafficenvs.engines.native.lanes.changes import LEFT, RIGHT, beside, leader_on, try_change, try_swap
from trafficenvs.engines.native.lanes.courtesy import ask_for_gap, mind_left_lane
from trafficenvs.engines.native.lanes.order import NO_PASSING_SPEED, limit_on, room_of
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.records import NEVER, NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import DEAD_END, FAR, PlanRow
from trafficenvs.jit.single import inlined, subroutine

# Seconds before a lane stops leading on at which a driver leaves it: test_where_drivers_sort_into_lanes.
_LEFT_NOTICE, _RIGHT_NOTICE = 20.0, 10.0
_PACE_MEMORY = 9.5  # s in which the pace falls by 1 - 1/e to the present speed; the same test
# Seconds at a standstill beside a free lane that would make a driver change: test_when_drivers_overtake.
_LEFT_PATIENCE, _RIGHT_PATIENCE = 0.2, 2.0
# A driver keeps right after this many seconds beside a lane that is free for long enough, which is so many
# seconds for each m/s of its speed: test_when_drivers_keep_right.
_KERB_PATIENCE, _KERB_FREE_TIME = 5.0, 7.0
_KERB_TOLERANCE = 1.4  # m/s below its limit that a driver accepts in order to keep right; the same test
_LEAST_SCALE = (
    10.0  # m/s: a gain counts as a share of the better speed, or of this; test_when_drivers_overtake
)
_URGE_MEMORY = 4.0  # s
# Seconds between looks if nothing tempts it, and between glances if it is held up; thrice as long at rest.
_LOOK_PAUSE, _GLANCE_PAUSE = 5.0, 3.0


@inlined
def consider_lanes(sim: Sim, car: Vehicle) -> None:
    """Change lane if it wants to and can, and otherwise note when to think again."""
    world, here = sim.world, plan_row(sim, car, car.row)
    elapsed = (world.step - car.last_look) * world.dt
    car.last_look, car.next_look, car.next_glance = world.step, NEVER, NEVER
    if car.pace > car.speed:
        car.pace = car.speed + (car.pace - car.speed) * np.exp(-elapsed / _PACE_MEMORY)
    car.pace = max(car.pace, car.speed)
    at_rest = 3.0 if car.speed < HALTING_SPEED else 1.0
    pause = glance = FAR
    if here.changes and not (here.circles and here.link != DEAD_END):
        side = LEFT if here.changes > 0 else RIGHT
        slack = _less_traffic(
            sim, car, car.row + here.changes, _slack(sim, car, here, side, abs(here.changes))
        )
        if slack <= 0.0 and not _stopped_vehicle_ahead(sim, car, side):
            if not (
                try_change(sim, car, side, True) or (car.speed < HALTING_SPEED and try_swap(sim, car, side))
            ):
                ask_for_gap(sim, car, side)
                car.next_look = 0
            return
        pause = min(slack / (2.0 * car.limit), _LOOK_PAUSE)
    for side in (RIGHT, LEFT):
        if not (here.left_allowed if side == LEFT else here.right_allowed):
            continue
        glance = _GLANCE_PAUSE * at_rest
        if here.restless:
            pause = min(pause, _LOOK_PAUSE * at_rest)
        if car.at_stop or not _may_stray(sim, car, here, side):
            continue
        rate = _appeal(sim, car, here, side)
        urge = _build_urge(car, side, rate, elapsed, world.dt)
        if rate > 0.0:
            if urge > 1.0 and try_change(sim, car, side, False):
                return
            pause = min(pause, (1.0 - urge) / rate, _LOOK_PAUSE)
    if car.limit > NO_PASSING_SPEED and here.left_allowed:
        pause = min(pause, mind_left_lane(sim, car))
    car.next_look = min(world.step + 1 + int(max(pause, 0.0) * world.rate), NEVER)
    car.next_glance = min(world.step + int(glance * world.rate), NEVER)


@inlined
def _build_urge(car: Vehicle, side: int, rate: float, elapsed: float, dt: float) -> float:
    """An appeal that was there at the last look too is taken to have lasted since. Without one, it fades."""
    urge = car.left_urge if side == LEFT else car.right_urge
    if rate > 0.0:
        urge = min(urge + rate * (min(elapsed, _LOOK_PAUSE + dt) if urge > 0.0 else dt), 2.0)
    else:
        urge *= max(1.0 - elapsed / _URGE_MEMORY, 0.0)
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
    notice = (_LEFT_NOTICE if side == LEFT else _RIGHT_NOTICE) * sim.types[car.type].lc_strategic
    return row.leads - car.position - changes * (car.pace * notice + 2.0 * room_of(car))


@subroutine
def _less_traffic(sim: Sim, car: Vehicle, row: int, slack: float) -> float:
    """`slack`, less the queue that all ahead would form as far as `row` leads: test_traffic_ahead_counts.

    Only the sign is exact: it stops counting at zero, and counts the whole lane if that leaves some slack.
    """
    here = plan_row(sim, car, row)
    state, reach = sim.lane_states[here.lane], here.leads - sim.lanes[here.lane].length
    while slack > 0.0 and reach > 0.0 and here.link >= 0:
        row += here.onward
        here = plan_row(sim, car, row)
        slack, reach = slack - sim.lane_states[here.lane].occupied, reach - sim.lanes[here.lane].length
    if slack > state.occupied:
        return slack - state.occupied
    other = sim.vehicles[state.first]
    while slack > 0.0 and other.slot != NOBODY and other.position > car.position:
        slack, other = slack - room_of(other), sim.vehicles[other.behind]
    return slack


@inlined
def _may_stray(sim: Sim, car: Vehicle, here: PlanRow, side: int) -> bool:
    """Whether the route leaves time for the lane on that side: to get there, and to come back."""
    there = plan_row(sim, car, car.row + side)
    if abs(there.changes) <= abs(here.changes) or (here.circles and there.leads > sim.lanes[car.lane].length):
        return True
    leader = sim.vehicles[car.ahead]
    if leader.at_stop:
        return there.leads > leader.position + 2.0 * room_of(car) and not car.has_stop
    slack = _slack(sim, car, there, side, abs(there.changes) + 1)
    return (
        slack > 0.0
        and _less_traffic(sim, car, car.row + here.changes, slack) > 0.0
        and _less_traffic(sim, car, car.row + side, slack) > 0.0
    )


@inlined
def _stopped_vehicle_ahead(sim: Sim, car: Vehicle, side: int) -> bool:
    """Whether it is passing a vehicle at its stop, and will have room to get in ahead of that."""
    if len(sim.stops) == 0 or car.has_stop:
        return False
    ahead = sim.vehicles[beside(sim, car, side)[0]]
    return ahead.at_stop and plan_row(sim, car, car.row).leads > ahead.position + 2.0 * room_of(car)


@inlined
def _speed_on(sim: Sim, car: Vehicle, side: int, leader: Vehicle, gap: float) -> float:
    """The speed that a lane promises. A leader that gathers speed is expected to come up to its limit."""
    dt, limit = sim.world.dt, limit_on(car, sim.lanes[car.lane + side])
    if not may_need(car, limit, gap, dt):
        return limit
    leader_speed = leader.limit if leader.speed_change > 0.0 else leader.speed
    return min(limit, safe_speed(car, gap, leader_speed, max(car.decel, leader.decel), dt))


@inlined
def _appeal(sim: Sim, car: Vehicle, here: PlanRow, side: int) -> float:
    """The urge that the lane on that side adds in a second: for its speed, and for being nearer the kerb."""
    kind = sim.types[car.type]
    if here.circles:
        inner, outer = car.lane + max(side, 0), car.lane + min(side, 0)
        if sim.lane_states[inner].occupied <= sim.lane_states[outer].occupied + room_of(car):
            return side * max(kind.lc_cooperative, 0.0) * 2.0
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

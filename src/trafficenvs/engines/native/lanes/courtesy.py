"""Open a gap for a driver who must change lane: it falls in behind its new leader, and a follower lets it."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.kinematics import braking_distance
from trafficenvs.engines.native.following.krauss import stopping_distance
from trafficenvs.engines.native.following.models import secure_gap, speed_behind
from trafficenvs.engines.native.lanes.changes import LEFT, beside, follower_on, leader_on
from trafficenvs.engines.native.lanes.order import NO_PASSING_SPEED, room_of
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.jit.single import inlined, subroutine

_EASING = 2.0  # m/s² at which a driver falls back to find a gap: test_how_a_gap_is_opened
_FOLLOWERS_ASKED = 3


@inlined
def ask_for_gap(sim: Sim, car: Vehicle, side: int) -> None:
    merger = sim.mergers[sim.world.merger_count]
    merger.slot, merger.lane, merger.side = car.slot, car.lane, side
    sim.world.merger_count += 1


@inlined
def mind_left_lane(sim: Sim, car: Vehicle) -> float:
    """At speed, stay behind a slower vehicle to the left. Returns the seconds until it should look again."""
    leader = sim.vehicles[beside(sim, car, LEFT)[0]]
    gap = leader.position - leader.length - car.position - car.min_gap
    if car.speed <= NO_PASSING_SPEED or leader.speed >= car.limit or leader.slot == NOBODY:
        return 2.0
    spare = gap - secure_gap(car, leader, sim.world.dt) - car.accel * car.tau
    if spare < car.speed * sim.world.dt:
        ask_for_gap(sim, car, 0)
        return 0.0
    return 0.5 * spare / (car.limit - leader.speed)


@subroutine
def open_gaps(sim: Sim) -> None:
    """Lower the planned speeds around each driver who asked in the last step."""
    for index in range(sim.world.merger_count):
        merger = sim.mergers[index]
        car, side = sim.vehicles[merger.slot], merger.side
        if car.lane == merger.lane and side == 0:
            leader, dt = sim.vehicles[beside(sim, car, LEFT)[0]], sim.world.dt
            safe = speed_behind(car, leader.position - leader.length - car.position - car.min_gap, leader, dt)
            car.planned = min(car.planned, max(safe, leader.speed, car.speed - car.decel * dt))
        elif car.lane == merger.lane:
            ahead, behind = beside(sim, car, side)
            remaining = plan_row(sim, car, car.row).leads - car.position
            _fall_in(sim, car, side, ahead, remaining)
            _let_in(sim, car, side, behind, remaining)
    sim.world.merger_count = 0


@inlined
def _fall_in(sim: Sim, car: Vehicle, side: int, ahead: int, remaining: float) -> None:
    """Ease off to get behind the leader on the other lane, unless it can pass that in half the time left."""
    dt = sim.world.dt
    slot, gap = leader_on(sim, car, side, ahead, float(car.speed))
    leader = sim.vehicles[slot]
    if slot == NOBODY:
        return
    in_the_way, mutual = gap < 0.0 and leader.speed < HALTING_SPEED, _needs_lane_of(sim, leader, side)
    to_pass = gap + room_of(car) + room_of(leader)
    passes = (car.speed - leader.speed) * remaining > 2.0 * to_pass * car.speed
    if not (in_the_way if mutual else passes):  # two that need each other's lanes draw level, and swap
        needed = car.speed * car.speed / max(1.6 * remaining, 1.0)
        decel = car.decel if mutual else min(max(_EASING, needed), car.decel)
        car.planned = min(car.planned, max(_speed_to_fit(car, gap, leader, dt), car.speed - decel * dt))
    if in_the_way and car.waits_for == NOBODY:
        car.waits_for = slot


@inlined
def _let_in(sim: Sim, car: Vehicle, side: int, behind: int, remaining: float) -> None:
    """The first follower on the other lane that can stay behind the driver does so.

    It does even while a queue stands in the driver's way: test_a_gap_is_kept_in_a_standing_queue. It allows
    for the driver's easing off: test_a_follower_allows_for_a_driver_who_falls_back.
    """
    dt = sim.world.dt
    slot, gap = follower_on(sim, car, car.lane + side, behind)
    follower = sim.vehicles[slot]
    advance = min(stopping_distance(car, car.speed, dt), remaining)
    decel = max(car.decel, follower.decel)
    eased = max(braking_distance(car.speed, decel, dt) - braking_distance(car.planned, decel, dt), 0.0)
    for _ in range(_FOLLOWERS_ASKED):
        if follower.slot == NOBODY:
            return
        if gap + advance >= braking_distance(follower.speed, follower.decel, dt):
            helpful = max(_speed_to_fit(follower, gap - eased, car, dt), follower.speed - follower.decel * dt)
            share = min(max(sim.types[follower.type].lc_cooperative, 0.0), 1.0)
            follower.planned -= share * max(follower.planned - helpful, 0.0)
            return
        gap += follower.position + follower.min_gap
        follower = sim.vehicles[follower.behind]
        gap -= follower.position + follower.min_gap


@inlined
def _speed_to_fit(car: Vehicle, gap: float, leader: Vehicle, dt: float) -> float:
    """A speed that will still be safe after this step's move."""
    return speed_behind(car, gap + min(leader.speed - car.speed, 0.0) * dt - 0.1, leader, dt)


@inlined
def _needs_lane_of(sim: Sim, other: Vehicle, side: int) -> bool:
    """Whether a vehicle on that side must itself come over."""
    if other.next_look != 0 or sim.lanes[other.lane].internal:
        return False
    return plan_row(sim, other, other.row).changes * side < 0

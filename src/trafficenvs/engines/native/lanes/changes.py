"""The one safety test that allows a lane change, and the change itself."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.kinematics import braking_distance
from trafficenvs.engines.native.following.krauss import stopping_distance
from trafficenvs.engines.native.following.models import follows_idm, secure_gap
from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.lanes.order import join, leave
from trafficenvs.engines.native.lanes.plans import is_closed, plan_row
from trafficenvs.engines.native.lanes.search import follower_before_start, leader_past_end, neighbours
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.slots import remove
from trafficenvs.engines.native.tables.records import DEAD_END, RED
from trafficenvs.jit.single import inlined, subroutine

LEFT, RIGHT = 1, -1  # away from the kerb and towards it, in left-hand traffic too
# So that nobody stands beside a gap for good: after this many seconds, a driver who must change takes one
# that leaves only so many metres between bumpers.
_SQUEEZING_AFTER, _LEAST_GAP = 120.0, 0.05


@inlined
def beside(sim: Sim, car: Vehicle, side: int) -> tuple[int, int]:
    """The vehicles ahead of and behind its front on the next lane."""
    hint = car.left_hint if side == LEFT else car.right_hint
    ahead, behind = neighbours(sim, car.lane + side, car.position, hint)
    if side == LEFT:
        car.left_hint = behind
    else:
        car.right_hint = behind
    return ahead, behind


@inlined
def leader_on(sim: Sim, car: Vehicle, side: int, ahead: int, speed: float) -> tuple[int, float]:
    """Its leader on the lane to that side, or on its own for 0, and the gap; beyond the lane if need be."""
    if ahead == NOBODY:
        return leader_past_end(sim, car, car.row + side, speed)
    leader = sim.vehicles[ahead]
    return ahead, leader.position - leader.length - car.position - car.min_gap


@inlined
def follower_on(sim: Sim, car: Vehicle, lane: int, behind: int) -> tuple[int, float]:
    if behind == NOBODY:
        return follower_before_start(sim, car, lane)
    follower = sim.vehicles[behind]
    return behind, car.position - car.length - follower.position - follower.min_gap


@inlined
def _gap_needed(car: Vehicle, leader: Vehicle, must: bool, dt: float) -> float:
    """For a needed change, one who brakes more than by dawdling counts as a step further into its braking.

    The experiment is test_a_driver_who_falls_back_takes_a_shorter_gap.
    """
    gap = secure_gap(car, leader, dt)
    if must and -car.speed_change > car.sigma * car.accel * dt and not follows_idm(car):
        slower = max(car.speed + car.speed_change, 0.0)
        gap -= stopping_distance(car, float(car.speed), dt) - stopping_distance(car, slower, dt)
    return max(gap, 0.0)


@subroutine
def try_change(sim: Sim, car: Vehicle, side: int, must: bool) -> bool:
    """Change if nobody would then be above their safe speed."""
    dt, lane, link = sim.world.dt, car.lane + side, plan_row(sim, car, car.row + side).link
    ahead, behind = beside(sim, car, side)
    leader, gap = leader_on(sim, car, side, ahead, float(car.speed))
    squeezes = must and car.halted_for * dt > _SQUEEZING_AFTER
    gap += car.min_gap - _LEAST_GAP if squeezes and leader != NOBODY else 0.0
    if gap < 0.0 or gap < _gap_needed(car, sim.vehicles[leader], must, dt):
        return False
    follower, gap = follower_on(sim, car, lane, behind)
    gap += sim.vehicles[follower].min_gap - _LEAST_GAP if squeezes else 0.0
    if follower != NOBODY and gap < _gap_needed(sim.vehicles[follower], car, must, dt):
        return False
    to_end = sim.lanes[lane].length - car.position
    closed = link == DEAD_END or (link >= 0 and link_state(sim, sim.links[link]) & RED)
    if is_closed(sim, lane, car.type):
        return False
    if to_end < 0.0 or (closed and to_end < braking_distance(car.speed, car.decel, dt)):
        return False
    leave(sim, car)
    _move_over(sim, car, side)
    return True


@subroutine
def try_swap(sim: Sim, car: Vehicle, side: int) -> bool:
    """Two that stand side by side and need each other's lanes trade them, if both then fit."""
    ahead, behind = beside(sim, car, side)
    other = sim.vehicles[ahead]
    if other.position - other.length >= car.position + car.min_gap:
        other = sim.vehicles[behind]
    if other.slot == NOBODY or other.position + other.min_gap < car.position - car.length:
        return False
    if other.speed >= HALTING_SPEED or plan_row(sim, other, other.row).changes * side >= 0:
        return False
    if is_closed(sim, car.lane, other.type) or is_closed(sim, other.lane, car.type):
        return False
    if not (_fits_in_place_of(sim, car, other) and _fits_in_place_of(sim, other, car)):
        return False
    leave(sim, car)
    leave(sim, other)
    _move_over(sim, car, side)
    _move_over(sim, other, -side)
    return True


@inlined
def _fits_in_place_of(sim: Sim, car: Vehicle, other: Vehicle) -> bool:
    ahead, behind = sim.vehicles[other.ahead], sim.vehicles[other.behind]
    if car.position > min(ahead.position - ahead.length, sim.lanes[other.lane].length):
        return False
    stops_at = behind.position + braking_distance(behind.speed, behind.decel, sim.world.dt)
    return behind.slot == NOBODY or stops_at <= car.position - car.length


@subroutine
def _move_over(sim: Sim, car: Vehicle, side: int) -> None:
    car.lane, car.row, car.left_urge, car.right_urge = car.lane + side, car.row + side, 0.0, 0.0
    ahead, behind = neighbours(sim, car.lane, car.position, NOBODY)
    join(sim, car, sim.vehicles[ahead], sim.vehicles[behind])
    remove(sim.looking, car.slot)  # one change a step

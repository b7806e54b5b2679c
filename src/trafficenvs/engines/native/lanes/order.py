"""Keep each lane's vehicles in order as they come and go."""

import numpy as np

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.lanes.plans import make_plan, plan_row, rate_plan
from trafficenvs.engines.native.records import NEVER, NOBODY, Numbers, Sim, Vehicle
from trafficenvs.engines.native.slots import add, has, remove
from trafficenvs.engines.native.tables.records import FAR, ROUTE_END, Lane
from trafficenvs.jit.single import inlined, narrow, subroutine

POSITION_TOLERANCE = 0.1  # m within which a vehicle is at its stop or its destination
NO_PASSING_SPEED = 60 / 3.6  # m/s above which nobody passes on the kerb side: test_passing_on_the_right
_SLOWEST_LIMIT = 1e-6  # m/s, so that time lost on a lane with a limit of zero is a number


@inlined
def room_of(car: Vehicle) -> float:
    """What it takes up in a queue."""
    return car.length + car.min_gap


@inlined
def room_up_to(sim: Sim, car: Vehicle) -> float:
    """What it and all ahead of it on its lane take up in a queue."""
    first = sim.vehicles[sim.lane_states[car.lane].first]
    return room_of(first) + 0.01 * narrow(int(np.int32(car.place - first.place)))  # places may wrap round


@inlined
def limit_on(car: Vehicle, lane: Lane) -> float:
    return min(lane.speed * car.factor, car.top_speed)


@inlined
def overhang(sim: Sim, lane: int) -> float:
    """How far the vehicle that last left a lane still extends back into it; negative once it is clear."""
    state = sim.lane_states[lane]
    if state.leaver == NOBODY:
        return -FAR
    leaver = sim.vehicles[state.leaver]
    behind_end = leaver.length - (leaver.driven - state.leaver_driven + leaver.position)
    if leaver.trip != state.leaver_trip:
        behind_end = -FAR
    if behind_end < -leaver.speed * sim.world.dt:  # it was clear before this step, as detectors need
        state.leaver = NOBODY
    return behind_end


@inlined
def rearmost(sim: Sim, lane: int) -> tuple[int, float]:
    """The slot of the last vehicle with any part on a lane, and the position of its rear."""
    state = sim.lane_states[lane]
    last = sim.vehicles[state.last]
    if state.last == NOBODY:
        behind_end = overhang(sim, lane)
        if behind_end > 0.0:
            return state.leaver, sim.lanes[lane].length - behind_end
    return state.last, last.position - last.length


@inlined
def join(sim: Sim, car: Vehicle, ahead: Vehicle, behind: Vehicle) -> None:
    """Put a vehicle between two others on `car.lane`, whose rules it takes up."""
    state = sim.lane_states[car.lane]
    _put_behind(car, ahead)
    car.behind = behind.slot
    if ahead.slot == NOBODY:
        state.first, car.place = car.slot, behind.place - _centimetres(behind)
    else:
        ahead.behind, car.place = car.slot, ahead.place + _centimetres(car)
    if behind.slot == NOBODY:
        state.last = car.slot
    else:
        _put_behind(behind, car)
        behind.line = FAR
        if ahead.slot != NOBODY:
            _shift_places(sim, behind, _centimetres(car))
    state.count += 1
    state.occupied += room_of(car)
    take_up_limit(sim, car)
    car.halted_here, car.here_since = car.speed < HALTING_SPEED, sim.world.step
    note_visit(sim, car)
    take_up_plan(sim, car)


@inlined
def note_visit(sim: Sim, car: Vehicle) -> None:
    if sim.noted[car.lane]:
        sim.visited[car.trip] = True


@inlined
def take_up_limit(sim: Sim, car: Vehicle) -> None:
    car.limit = max(limit_on(car, sim.lanes[car.lane]), _SLOWEST_LIMIT)


@inlined
def replan(sim: Sim, car: Vehicle, route: Numbers) -> bool:
    """Plan these edges, from the one of its present row. False if longer arrays are needed first."""
    index = sim.lanes[plan_row(sim, car, car.row).lane].index
    if not make_plan(sim, car, route):
        return False
    car.row = index
    rate_plan(sim, car)
    if has(sim.on_road, car.slot):
        take_up_plan(sim, car)
    return True


@inlined
def take_up_plan(sim: Sim, car: Vehicle) -> None:
    """Note where its lane takes it next, and when it must think about that."""
    lane = sim.lanes[car.lane]
    car.lane_end, car.line, car.halts_at, car.waits_for = lane.length, FAR, FAR, NOBODY
    car.next_look, car.next_glance, car.stuck, car.boxed_in = NEVER, NEVER, False, False
    remove(sim.asleep, car.slot)
    remove(sim.looking, car.slot)
    if lane.internal:
        car.link, car.look_from = lane.first_link, -FAR
        sim.occupancy[lane.occupancy_word] |= 1 << lane.occupancy_bit
        return
    row = plan_row(sim, car, car.row)
    car.link, car.look_from = row.link, lane.length - car.min_gap - lane.notice
    if row.link == ROUTE_END:
        car.lane_end, car.look_from = min(car.arrival, lane.length) - POSITION_TOLERANCE, FAR
    if car.ahead == NOBODY:
        car.look_from = min(car.look_from, lane.length - car.min_gap - overhang(sim, car.lane))
    if car.has_stop:  # it does not arrive before it has stopped
        car.look_from, car.lane_end = -FAR, lane.length
    if row.left_allowed or row.right_allowed:
        car.next_glance, car.left_hint, car.right_hint = 0, NOBODY, NOBODY
        if row.restless or car.limit > NO_PASSING_SPEED:
            car.next_look = 0
            add(sim.looking, car.slot)


@inlined
def leave(sim: Sim, car: Vehicle) -> None:
    """Take a vehicle off its lane. The present step counts for the lane on which it ends."""
    state, ahead, behind = sim.lane_states[car.lane], sim.vehicles[car.ahead], sim.vehicles[car.behind]
    if car.ahead == NOBODY:
        state.first = car.behind
    else:
        ahead.behind = car.behind
    if car.behind == NOBODY:
        state.last = car.ahead
    else:
        _put_behind(behind, ahead)
        if car.ahead == NOBODY:  # its rear may stay on the lane for a while
            behind.look_from = min(behind.look_from, sim.lanes[car.lane].length - behind.min_gap - car.length)
        else:
            _shift_places(sim, behind, -_centimetres(car))
    state.count -= 1
    state.occupied = state.occupied - room_of(car) if state.count else 0.0
    car.halted_here -= car.speed < HALTING_SPEED
    if (car.halted_here != 0.0 or sim.world.times_lanes) and sim.watched[car.lane]:
        hand_in_time(sim, car)


@inlined
def hand_in_time(sim: Sim, car: Vehicle) -> None:
    """Add its steps on a watched lane to the lane's totals, which stay whole steps and so exact."""
    world, lane = sim.world, car.lane
    steps = np.rint(sim.halted_seconds[lane] * world.rate) + car.halted_here
    if world.times_lanes:
        present = np.rint(sim.vehicle_seconds[lane] * world.rate) + (world.step - car.here_since)
        sim.vehicle_seconds[lane], car.here_since = present * world.step_length, world.step
    sim.halted_seconds[lane], car.halted_here = steps * world.step_length, 0.0


@subroutine
def hold_back(sim: Sim, car: Vehicle, position: float) -> None:
    """The last resort, where braking was not enough: put it back to `position`, and those behind it too."""
    dt = sim.world.dt
    while car.slot != NOBODY and car.position > position:
        excess = min(car.position - position, car.speed * dt)
        car.position = max(position, car.position - excess)
        set_speed(car, max(car.speed - excess / dt, 0.0))
        position, car = car.position - car.length, sim.vehicles[car.behind]


@inlined
def set_speed(car: Vehicle, speed: float) -> None:
    """Correct the speed of the step that it has just driven."""
    car.halted_here -= car.speed < HALTING_SPEED
    car.speed_change += speed - car.speed
    car.speed = speed
    car.halted_here += car.speed < HALTING_SPEED


@inlined
def _centimetres(car: Vehicle) -> int:
    return int(100.0 * room_of(car) + 0.5)


@subroutine
def _shift_places(sim: Sim, car: Vehicle, centimetres: int) -> None:
    """Of `car` and all behind it."""
    while car.slot != NOBODY:
        car.place += centimetres
        car = sim.vehicles[car.behind]


@inlined
def _put_behind(car: Vehicle, leader: Vehicle) -> None:
    car.ahead, car.leader_length, car.leader_decel = leader.slot, leader.length, max(car.decel, leader.decel)

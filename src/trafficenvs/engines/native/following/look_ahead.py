"""Lower a vehicle's planned speed for what lies beyond its leader, link by link along its lane plan."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import can_brake, may_need
from trafficenvs.engines.native.following.models import (
    brake_for_line,
    follows_idm,
    speed_before_limit,
    speed_behind,
)
from trafficenvs.engines.native.following.stops import speed_for_stop
from trafficenvs.engines.native.junctions.keep_clear import queue_beyond
from trafficenvs.engines.native.junctions.lights import (
    LIGHT_DECEL,
    SIGNAL_GAP,
    sleep,
    state_for,
    stops_for_light,
)
from trafficenvs.engines.native.junctions.right_of_way import gap_to_line, has_looked, note_yielder
from trafficenvs.engines.native.junctions.zipper import speed_at_zipper
from trafficenvs.engines.native.junctions.zones import heed_foes
from trafficenvs.engines.native.lanes.order import limit_on, overhang, rearmost
from trafficenvs.engines.native.lanes.plans import follow_link
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import (
    AT_LINE,
    DEAD_END,
    FAR,
    MAJOR,
    ROUTE_END,
    ZIPPER,
    Lane,
)
from trafficenvs.jit.single import inlined

_IDM_ROADS = 2  # whose ends IDM's drivers heed from any distance: test_how_far_ahead_a_driver_reacts
_RECHECK = 3  # a driver stuck behind a standing vehicle looks afresh in steps whose low bits are these


@inlined
def is_still_stuck(sim: Sim, car: Vehicle) -> bool:
    """Whether it stands, and so does the vehicle that kept it standing at its last look."""
    blocker = sim.vehicles[car.waits_for]
    stands = (car.speed == 0.0) & (blocker.speed == 0.0) & (blocker.halted_for > 1.0)
    return stands & car.stuck & (not is_time_to_recheck(sim))


@inlined
def is_time_to_recheck(sim: Sim) -> bool:
    return sim.world.step & _RECHECK == _RECHECK


@inlined
def look_ahead(sim: Sim, car: Vehicle) -> None:
    """The lowest safe speed wins, but no vehicle brakes harder than its `emergencyDecel`."""
    dt, lane = sim.world.dt, sim.lanes[car.lane]
    car.halts_at, car.waits_for = FAR, NOBODY
    if car.has_stop:
        car.planned = min(car.planned, speed_for_stop(sim, car))
    if car.ahead == NOBODY:
        leaver = sim.vehicles[sim.lane_states[car.lane].leaver]
        behind_line = overhang(sim, car.lane)
        if behind_line > 0.0:
            _stay_behind(car, leaver, lane.length - behind_line - car.position, dt)
    if lane.internal:
        heed_foes(sim, car, lane, -car.position, True)
    if car.planned > 0.0:
        _look_along_links(sim, car, lane)
    else:
        car.halts_at = car.position
    car.stuck = car.planned == 0.0 and car.waits_for != NOBODY and car.halts_at < FAR and not car.has_stop
    if car.planned < car.speed - car.decel * dt:
        car.planned = max(car.planned, car.speed - max(sim.types[car.type].emergency_decel, car.decel) * dt)


@inlined
def _look_along_links(sim: Sim, car: Vehicle, lane: Lane) -> None:
    dt, index, row = sim.world.dt, car.link, car.row
    distance, inside, yielding = lane.length - car.position, lane.internal, False
    roads_seen = _IDM_ROADS * follows_idm(car)
    while index != ROUTE_END and (
        roads_seen > 0 or may_need(car, car.planned, distance - car.min_gap - lane.notice, dt)
    ):
        if index == DEAD_END:
            _halt(car, distance, 0.0, car.decel, dt)
            return
        link = sim.links[index]
        state = state_for(sim, car, link)
        if _halts_before(sim, car, index, state, row, distance):
            return
        waits_inside = link.waits_inside and not state & AT_LINE
        yields = not (state & MAJOR or waits_inside) and can_brake(car, distance, dt)
        if yields and (yielding or not has_looked(car, link, index, state, distance)):
            brake_for_line(car, distance, gap_to_line(link), car.decel, dt)
            return
        passed = index
        index, row = follow_link(sim, car, link, row, lane.internal)
        lane = sim.lanes[link.next_lane]
        inside &= lane.internal
        roads_seen -= not lane.internal
        impeded = _heed_lane(sim, car, link.next_lane, distance, inside)
        if yields:
            note_yielder(sim, car, passed, distance, impeded)
            yielding = True
        if car.planned < HALTING_SPEED and not (yields and impeded):
            car.halts_at = car.position
        distance += lane.length


@inlined
def _halts_before(sim: Sim, car: Vehicle, index: int, state: int, row: int, distance: float) -> bool:
    """Whether a light or a full road stops it before a link that is `distance` ahead. If so, it brakes."""
    dt, link = sim.world.dt, sim.links[index]
    if stops_for_light(car, state, distance, dt):
        _halt(car, distance, SIGNAL_GAP, max(car.decel, LIGHT_DECEL), dt)
        if index == car.link and _sees_only_light(sim, car, dt):
            sleep(sim, car)
        return True
    if state & ZIPPER:
        car.planned = min(car.planned, speed_at_zipper(sim, car, link, distance))
    if link.keeps_clear and can_brake(car, distance, dt):
        blocker = queue_beyond(sim, car, index, row)
        if blocker != NOBODY:
            car.waits_for = blocker
            _halt(car, distance, SIGNAL_GAP if state & MAJOR else gap_to_line(link), car.decel, dt)
            return True
    return False


@inlined
def _sees_only_light(sim: Sim, car: Vehicle, dt: float) -> bool:
    """Whether nothing else on its lane can slow it, and less than its usual braking will stop it."""
    alone = (car.ahead == NOBODY) & (sim.lane_states[car.lane].leaver == NOBODY) & (car.look_from > -FAR)
    return alone & (car.decel >= LIGHT_DECEL) & (car.planned > car.speed - car.decel * dt)


@inlined
def _heed_lane(sim: Sim, car: Vehicle, index: int, distance: float, inside: bool) -> bool:
    """The limit, last vehicle and foes of a lane that starts `distance` ahead. True if foes impede it."""
    dt, lane = sim.world.dt, sim.lanes[index]
    limit = limit_on(car, lane)
    if limit < car.planned:
        car.planned = min(car.planned, speed_before_limit(car, distance, limit, dt))
    slot, rear = rearmost(sim, index)
    matters = may_need(car, car.planned, distance + rear - car.min_gap, dt)
    if (matters or (follows_idm(car) and slot != NOBODY)) and slot != car.slot:
        _stay_behind(car, sim.vehicles[slot], distance + rear, dt)
    return lane.internal and heed_foes(sim, car, lane, distance, inside)


@inlined
def _stay_behind(car: Vehicle, leader: Vehicle, to_rear: float, dt: float) -> None:
    gap = to_rear - car.min_gap
    safe = speed_behind(car, gap, leader, dt) if gap >= 0.0 else 0.0
    if safe < car.planned:
        car.planned, car.waits_for = safe, leader.slot


@inlined
def _halt(car: Vehicle, distance: float, gap: float, decel: float, dt: float) -> None:
    """Brake for a line, and let those who would give way to it see that it will not come."""
    car.halts_at = car.position + distance
    brake_for_line(car, distance, gap, decel, dt)

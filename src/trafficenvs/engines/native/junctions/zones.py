"""Inside a junction: keep out of each conflict zone until those who come first have cleared it."""

from trafficenvs.engines.native.following.kinematics import speed_to_arrive_in
from trafficenvs.engines.native.following.models import speed_behind, stop_speed
from trafficenvs.engines.native.junctions.right_of_way import YIELD_GAP
from trafficenvs.engines.native.junctions.standoffs import STANDOFF_SECONDS, is_standoff
from trafficenvs.engines.native.lanes.order import overhang
from trafficenvs.engines.native.records import NEVER, NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import CROSSING, FAR, MERGING, PARTING, Lane, Zone
from trafficenvs.jit.bits import bit_count
from trafficenvs.jit.single import inlined, subroutine

# Except from a waiting point, a crossing foe is as good as clear so many seconds early, at its speed above so
# many m/s: test_how_early_a_leaving_foe_is_ignored.
_AS_GOOD_AS_CLEAR, _CRAWL = 0.2, 3.0
_SQUEEZING_AFTER = 10.0  # s in such a ring
_EMPTY, _HARMLESS, _IMPEDING = range(3)  # what the other lane of a zone holds


@inlined
def heed_foes(sim: Sim, car: Vehicle, lane: Lane, distance: float, inside: bool) -> bool:
    """Lower its planned speed for the zones of a lane that starts `distance` ahead. True if any is taken.

    `inside` says that it has already entered this junction.
    """
    impeded = False
    for row in range(lane.first_zone_set, lane.first_zone_set + lane.zone_set_count):
        zones = sim.zone_sets[row]
        bits = sim.occupancy[zones.word] & zones.lanes
        while bits:
            bit = bits & -bits
            bits ^= bit
            zone = sim.zones[zones.first_zone + bit_count(zones.lanes & (bit - 1))]
            found = _heed_zone(sim, car, zone, -distance, inside)
            sim.occupancy[zones.word] ^= bit if found == _EMPTY else 0
            impeded |= found == _IMPEDING
    return impeded


@subroutine
def _heed_zone(sim: Sim, car: Vehicle, zone: Zone, position: float, inside: bool) -> int:
    """Heed every vehicle with any part on the zone's other lane. `position` is along the own lane."""
    state, behind_end = sim.lane_states[zone.foe_lane], overhang(sim, zone.foe_lane)
    foe = sim.vehicles[state.leaver if behind_end > 0.0 else state.first]
    front = sim.lanes[zone.foe_lane].length - behind_end + foe.length if behind_end > 0.0 else foe.position
    following = state.first if behind_end > 0.0 else foe.behind
    found = _EMPTY if foe.slot == NOBODY else _HARMLESS
    early = _AS_GOOD_AS_CLEAR if zone.kind == CROSSING and not zone.waits_for_foe else 0.0
    while foe.slot != NOBODY:
        # One whose path never touches its own is clear with its front.
        rear = front - (0.0 if zone.foe_start == FAR else foe.length)
        clear = rear + max(foe.speed - _CRAWL, 0.0) * early >= zone.foe_end and zone.kind != MERGING
        clear |= foe.halted_for > sim.world.ignore_after and _may_be_ignored(sim, foe, zone)
        if not clear and foe.slot != car.slot and _comes_first(car, foe, zone, position, front, inside):
            speed = _speed_for(sim, car, foe, zone, position, front, inside)
            if zone.kind != PARTING:
                found = _IMPEDING
            if speed < car.planned and not _takes_turn(sim, car, foe, zone, front, inside):
                car.planned, car.waits_for = speed, foe.slot
        foe = sim.vehicles[following]
        front, following = foe.position, foe.behind
    return found


@inlined
def _may_be_ignored(sim: Sim, foe: Vehicle, zone: Zone) -> bool:
    """A turner who waits for a gap is no blocker: test_who_counts_as_a_blocker."""
    return zone.kind == CROSSING and not (foe.link >= 0 and sim.links[foe.link].is_waiting_point)


@inlined
def _comes_first(car: Vehicle, foe: Vehicle, zone: Zone, position: float, front: float, inside: bool) -> bool:
    """Whoever is in the zone goes first, and otherwise whoever passed their last give-way line first."""
    if zone.kind == PARTING:
        return front + zone.offset > position
    in_zone, foe_in_zone = position > zone.start, front > zone.foe_start
    if in_zone != foe_in_zone:
        return foe_in_zone
    if in_zone:
        return zone.kind == MERGING and front + zone.offset > position
    ticket = NEVER if not inside else car.inner_ticket if zone.waits_for_foe else car.entry_ticket
    foe_ticket = foe.inner_ticket if zone.foe_waits else foe.entry_ticket
    return foe_ticket < ticket or (foe_ticket == ticket and foe.slot < car.slot)


@inlined
def _speed_for(
    sim: Sim, car: Vehicle, foe: Vehicle, zone: Zone, position: float, front: float, inside: bool
) -> float:
    """On merging and parting paths the two are one queue. At a crossing it times its arrival.

    It may always drive up to its own line or waiting point, and stays there for a foe that may yet stop.
    """
    dt, room = sim.world.dt, zone.start - position - car.min_gap
    before_line = position < 0.0 and (not inside or zone.waits_for_foe)
    at_line = stop_speed(car, -position - YIELD_GAP, dt) if before_line else 0.0
    if at_line >= car.planned:
        return at_line
    foe_may_stop = foe.link >= 0 and sim.links[foe.link].is_waiting_point and zone.kind != PARTING
    if before_line and (foe_may_stop or (inside and zone.kind == CROSSING)):
        return at_line
    if zone.kind != CROSSING:
        gap = front + zone.offset - foe.length - position - car.min_gap
        if gap >= 0.0:
            return max(speed_behind(car, gap, foe, dt), at_line)
        return at_line if before_line else max(stop_speed(car, room, dt), car.speed - car.decel * dt)
    return max(_speed_to_crossing(car, foe, room, zone.foe_end + foe.length - front, dt), at_line)


@inlined
def _speed_to_crossing(car: Vehicle, foe: Vehicle, room: float, to_clear: float, dt: float) -> float:
    """It aims to arrive as the foe has cleared. If it is too fast for that, it rolls on and stops.

    It does not creep over the metres by which it has further to go than the foe: test_pulling_up_to_a_foe.
    """
    speed, seconds = float(car.speed), (to_clear + car.min_gap) / max(foe.speed, 1e-3)
    if 2.0 * room >= speed * seconds:
        speed = speed_to_arrive_in(seconds, room, speed, dt) if foe.speed > 0.0 else 0.0
    if room > to_clear:
        speed = max(speed, stop_speed(car, room - to_clear, dt))
    return min(speed, stop_speed(car, room, dt))


@inlined
def _takes_turn(sim: Sim, car: Vehicle, foe: Vehicle, zone: Zone, front: float, inside: bool) -> bool:
    """In a standoff, it goes before a foe that is not yet in the zone, or that stands at its waiting point.

    Inside the junction it also goes before one that a third vehicle holds up short of a crossing.

    A turner that has passed its own waiting point does not stop again for one that stands at theirs. As a
    last resort against a ring of vehicles that block each other, it edges round one that is not in its lane.
    """
    parts = zone.kind == PARTING
    foe_waits = not parts and foe.speed == 0.0 and foe.link >= 0 and sim.links[foe.link].is_waiting_point
    if inside and foe_waits and car.inner_ticket != NEVER:
        return True
    if foe.slot == car.squeezes_past:
        return True
    blocked = parts or (front > zone.foe_start and not foe_waits)
    if blocked and (zone.kind == MERGING or car.halted_for * sim.world.dt < _SQUEEZING_AFTER):
        return False
    stalled = inside and not blocked and zone.kind == CROSSING and not foe_waits and _is_stalled(sim, foe)
    if not stalled and not ((inside or blocked) and is_standoff(sim, car, foe)):
        return False
    if blocked:
        car.squeezes_past = foe.slot
        sim.world.squeezes += 1
    car.entry_ticket = min(foe.entry_ticket, car.entry_ticket) - 1
    car.inner_ticket = car.entry_ticket
    return True


@inlined
def _is_stalled(sim: Sim, foe: Vehicle) -> bool:
    return foe.stuck and foe.halted_for * sim.world.dt > STANDOFF_SECONDS

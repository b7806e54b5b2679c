"""Inside a junction: keep out of each conflict zone until those who come first have cleared it."""

from trafficenvs.engines.native.following.kinematics import speed_to_arrive_in
from trafficenvs.engines.native.following.krauss import speed_behind, stop_speed
from trafficenvs.engines.native.junctions.right_of_way import YIELD_GAP
from trafficenvs.engines.native.junctions.standoffs import is_standoff
from trafficenvs.engines.native.lanes.order import overhang
from trafficenvs.engines.native.records import NEVER, NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import CROSSING, FAR, MERGING, PARTING, Lane, Zone
from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.bits import bit_count


@inlined
def speed_among_foes(sim: Sim, car: Vehicle, lane: Lane, distance: float, inside: bool) -> float:
    """Its planned speed, lowered for the zones of a lane that starts `distance` ahead.

    `inside` says that it has already entered this junction.
    """
    for row in range(lane.first_zone_set, lane.first_zone_set + lane.zone_set_count):
        zones = sim.zone_sets[row]
        bits = sim.occupancy[zones.word] & zones.lanes
        while bits:
            bit = bits & -bits
            bits ^= bit
            zone = sim.zones[zones.first_zone + bit_count(zones.lanes & (bit - 1))]
            if not _heed_zone(sim, car, zone, distance, inside):
                sim.occupancy[zones.word] ^= bit
    return car.planned


@subroutine
def _heed_zone(sim: Sim, car: Vehicle, zone: Zone, distance: float, inside: bool) -> bool:
    """Heed every vehicle with any part on the zone's other lane. False if there is none."""
    state, behind_end = sim.lane_states[zone.foe_lane], overhang(sim, zone.foe_lane)
    foe = sim.vehicles[state.leaver if behind_end > 0.0 else state.first]
    front = sim.lanes[zone.foe_lane].length - behind_end + foe.length if behind_end > 0.0 else foe.position
    following = state.first if behind_end > 0.0 else foe.behind
    occupied = foe.slot != NOBODY
    while foe.slot != NOBODY:
        if foe.slot != car.slot and _comes_first(car, foe, zone, -distance, front, inside):
            speed = _speed_for(car, foe, zone, -distance, front, inside, sim.world.dt)
            if speed < car.planned and not _takes_turn(sim, car, foe, zone, front, inside):
                car.planned, car.waits_for = speed, foe.slot
        foe = sim.vehicles[following]
        front, following = foe.position, foe.behind
    return occupied


@inlined
def _comes_first(car: Vehicle, foe: Vehicle, zone: Zone, position: float, front: float, inside: bool) -> bool:
    """Whoever is in the zone goes first, and otherwise whoever passed their last give-way line first."""
    if zone.kind == PARTING:
        return front + zone.offset > position and front - foe.length < zone.foe_end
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
    car: Vehicle, foe: Vehicle, zone: Zone, position: float, front: float, inside: bool, dt: float
) -> float:
    """On merging and parting paths the two are one queue. At a crossing it times its arrival."""
    at_line = 0.0 if inside else stop_speed(car, -position - YIELD_GAP, dt)
    room = zone.start - position - car.min_gap
    if zone.kind != CROSSING:
        gap = front + zone.offset - foe.length - position - car.min_gap
        if gap >= 0.0:
            return max(speed_behind(car, gap, foe, dt), at_line)
        return max(stop_speed(car, room, dt), car.speed - car.decel * dt) if inside else at_line
    to_clear = zone.foe_end + foe.length - front
    if to_clear <= 0.0:
        return FAR
    seconds = (to_clear + car.min_gap) / max(foe.speed, 1e-3)
    if 2.0 * room < car.speed * seconds:
        return max(stop_speed(car, room, dt), at_line)
    return max(speed_to_arrive_in(seconds, room, car.speed, dt) if foe.speed > 0.0 else 0.0, at_line)


@inlined
def _takes_turn(sim: Sim, car: Vehicle, foe: Vehicle, zone: Zone, front: float, inside: bool) -> bool:
    """In a standoff, it goes before a foe that is not yet in the zone."""
    if not inside or zone.kind == PARTING or front > zone.foe_start or not is_standoff(sim, car, foe):
        return False
    car.entry_ticket = car.inner_ticket = min(foe.entry_ticket, car.entry_ticket) - 1
    return True

"""Keep clear of vehicles that are already inside a junction, where their paths meet ours."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.krauss import follow_speed, stop_speed, stopping_distance
from trafficenvs.engines.native.layout import (
    FAR,
    GREEN,
    MAJOR,
    NOBODY,
    POSITION_TOLERANCE,
    RED,
    YELLOW,
    Record,
    Sim,
)
from trafficenvs.engines.native.roads import overhang
from trafficenvs.jit import inlined, subroutine

_BLOCKAGE_TIME = 5.0  # seconds that a foe stands before those behind it give up their turn


@subroutine
def speed_among_foes(sim: Sim, car: Record, lane: Record, distance: float) -> tuple[float, bool]:
    """The highest speed that the vehicles on lanes meeting `lane`, which ends `distance` ahead, allow.

    The second value says that one of those it must respect is not about to clear.
    """
    speed, stuck = FAR, False
    for index in range(lane.first_conflict, lane.first_conflict + lane.conflict_count):
        conflict = sim.conflicts[index]
        if not sim.busy[lane.junction] & conflict.foe_bit:
            continue
        foe_lane, road = sim.lanes[conflict.foe_lane], sim.roads[conflict.foe_lane]
        foe, after = sim.cars[road.leaver], sim.cars[road.first]
        rear = foe_lane.length - overhang(sim, road)
        if rear >= foe_lane.length:
            if after.slot == NOBODY and not foe_lane.shares_bit:
                sim.busy[lane.junction] &= ~conflict.foe_bit
            foe, rear, after = after, after.position - after.length, sim.cars[after.behind]
        to_meeting = distance - conflict.before_end
        if to_meeting < -POSITION_TOLERANCE and not conflict.merges:
            continue
        while foe.slot != NOBODY:
            foe_to_meeting = conflict.foe_position - rear
            if foe.slot != car.slot:
                allowed = _speed_for_foe(sim, car, lane, conflict, foe, to_meeting, foe_to_meeting)
                speed = min(speed, allowed)
                if allowed < FAR:
                    stuck |= foe.halted_for > _BLOCKAGE_TIME or (
                        conflict.diverges and foe.lane == conflict.foe_lane
                    )
            foe, rear, after = after, after.position - after.length, sim.cars[after.behind]
    return speed, stuck


@inlined
def keep_turn(sim: Sim, car: Record, stuck: bool) -> None:
    """A vehicle that is stuck inside gives up its turn, which undoes a deadlock, and queues anew later."""
    if stuck:
        car.claimed_junction = car.passed_line = FAR
    elif car.blocked:
        car.claimed_junction = sim.world.step
    car.blocked = stuck


@inlined
def _speed_for_foe(
    sim: Sim, car: Record, lane: Record, conflict: Record, foe: Record, ahead: float, foe_ahead: float
) -> float:
    """Lay the two paths over each other at the meeting point, and follow the foe if it goes first.

    That point is `ahead` of our front, and `foe_ahead` of the foe's rear.
    """
    swing = 0.125 * (car.length + 2.0) ** 2 * lane.curvature  # how far its body cuts the corner
    past = foe_ahead + conflict.foe_width + swing < 0.0
    waiting_inside = conflict.foe_waits_inside and not sim.links[lane.entry_link].waits_inside
    if past and not (conflict.merges or (waiting_inside and not conflict.diverges)):
        return FAR
    in_the_way = ((not past and ahead > 0.0) or (conflict.merges and ahead > foe_ahead - foe.length)) and (
        foe_ahead < foe.length or (conflict.diverges and conflict.foe_position < ahead)
    )
    on_lane = foe.lane == conflict.foe_lane
    if not in_the_way:
        if ahead < -POSITION_TOLERANCE:
            return FAR
        if waiting_inside and not conflict.diverges:
            if sim.signs[lane.entry_link] & sim.signs[sim.lanes[conflict.foe_lane].entry_link] & GREEN:
                return FAR
        elif foe.blocked and on_lane and foe.speed < HALTING_SPEED and not conflict.diverges:
            return FAR
    if conflict.diverges and ahead < foe_ahead - foe.length:  # it is behind us
        return FAR
    gap = ahead - car.min_gap - foe_ahead - conflict.foe_width
    if waiting_inside and not conflict.diverges:
        gap = -FAR
    if not (in_the_way or _goes_first(sim, car, lane, conflict, foe, gap)):
        return FAR
    if gap >= 0.0:
        speed = follow_speed(car, gap, foe, foe.speed)
    else:
        speed = stop_speed(car, ahead + conflict.before_end - lane.length - POSITION_TOLERANCE)
    if conflict.merges or conflict.diverges or (waiting_inside and on_lane) or ahead < 0.0:
        return speed
    to_stop = stop_speed(car, ahead - car.min_gap)
    if waiting_inside:
        return max(speed, to_stop)
    # Aim to reach the meeting point as the foe clears it, changing speed evenly until then.
    clearing = max(ahead - gap, 1e-3) / max(foe.speed, HALTING_SPEED)
    final = max(car.speed, 2.0 * (ahead - car.min_gap) / clearing - car.speed)
    return max(speed, min(car.speed + car.dt * (final - car.speed) / clearing, to_stop))


@inlined
def _goes_first(sim: Sim, car: Record, lane: Record, conflict: Record, foe: Record, gap: float) -> bool:
    """Whoever is inside goes before whoever is not. Between two inside, right of way and then time decide."""
    own, theirs = sim.lanes[car.lane], sim.lanes[foe.lane]
    if not (own.internal and theirs.internal and own.junction == lane.junction == theirs.junction):
        return True
    if theirs.source_lane == lane.source_lane:
        own_time, foe_time = car.entered_junction, foe.entered_junction
    else:
        gives_way, has_way = _precedence(sim, car, lane, conflict, foe, gap)
        own_time = car.passed_line if gives_way else car.claimed_junction
        foe_time = foe.claimed_junction if gives_way and not has_way else foe.passed_line
    if own_time != foe_time:
        return own_time > foe_time
    return car.speed < foe.speed if car.speed != foe.speed else car.trip < foe.trip


@inlined
def _precedence(
    sim: Sim, car: Record, lane: Record, conflict: Record, foe: Record, gap: float
) -> tuple[bool, bool]:
    """Whether we give way to the foe, and whether it gives way to us, by the signs at which we entered."""
    own, theirs = sim.signs[lane.entry_link], sim.signs[sim.lanes[conflict.foe_lane].entry_link]
    if (own | theirs) & RED:  # someone is left over from the last phase, and may clear if that is safe
        if not theirs & RED and foe.speed > HALTING_SPEED and gap < 0.0:
            too_close = -gap - foe.length - 2.0 * car.min_gap < stopping_distance(foe, foe.speed + foe.gain)
            return too_close, not too_close
        return True, True
    if (own ^ theirs) & MAJOR:
        return own & MAJOR == 0, theirs & MAJOR == 0
    if own & theirs & YELLOW:
        return foe.speed >= car.speed, car.speed >= foe.speed
    return conflict.gives_way, conflict.has_way

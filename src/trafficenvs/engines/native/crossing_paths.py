"""Keep clear of vehicles that are already inside a junction, where their paths meet ours."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.krauss import follow_speed, stop_speed, stopping_distance
from trafficenvs.engines.native.layout import FAR, MAJOR, NOBODY, POSITION_TOLERANCE, RED, YELLOW, Record, Sim
from trafficenvs.engines.native.roads import overhang
from trafficenvs.jit import inlined, subroutine

_BLOCKAGE_TIME = 5.0  # seconds that a foe stands before those behind it give up their turn


@subroutine
def speed_among_foes(sim: Sim, car: Record, lane: Record, distance: float) -> float:
    """The highest speed that the vehicles on lanes meeting `lane`, which ends `distance` ahead, allow."""
    speed, stuck = FAR, False
    for index in range(lane.first_conflict, lane.first_conflict + lane.conflict_count):
        conflict = sim.conflicts[index]
        if not sim.busy[lane.junction] & conflict.foe_bit:
            continue
        foe_lane, road = sim.lanes[conflict.foe_lane], sim.roads[conflict.foe_lane]
        foe, following = sim.cars[road.leaver], sim.cars[road.first]
        rear = foe_lane.length - overhang(sim, road)
        if rear >= foe_lane.length:
            if following.slot == NOBODY and not foe_lane.shares_bit:
                sim.busy[lane.junction] &= ~conflict.foe_bit
            foe, rear, following = (
                following,
                following.position - following.length,
                sim.cars[following.behind],
            )
        to_meeting = distance - conflict.before_end
        if to_meeting + conflict.width < 0.0 and not (conflict.diverges or conflict.merges):
            continue
        while foe.slot != NOBODY:
            if foe.slot != car.slot:
                allowed = _speed_for_foe(
                    sim, car, lane, conflict, foe, to_meeting, conflict.foe_position - rear
                )
                speed = min(speed, allowed)
                stuck |= allowed < HALTING_SPEED and (foe.halted_for > _BLOCKAGE_TIME or conflict.diverges)
            foe, rear, following = (
                following,
                following.position - following.length,
                sim.cars[following.behind],
            )
    _keep_turn(sim, car, lane, distance, stuck)
    return speed


@inlined
def _keep_turn(sim: Sim, car: Record, lane: Record, distance: float, stuck: bool) -> None:
    """A vehicle that is stuck lets others go first, which undoes a deadlock; it takes its turn back later."""
    if stuck:
        car.reach = min(car.reach, distance)
    if sim.lanes[car.lane].internal and sim.lanes[car.lane].first_link == lane.first_link:
        if stuck:
            car.claimed_junction = car.passed_line = FAR
            car.blocked = True
        elif car.blocked:
            car.claimed_junction = car.passed_line = car.entered_junction
            car.blocked = False


@inlined
def _speed_for_foe(
    sim: Sim,
    car: Record,
    lane: Record,
    conflict: Record,
    foe: Record,
    to_meeting: float,
    foe_to_meeting: float,
) -> float:
    """Lay the two paths over each other at the meeting point, and follow the foe if it goes first.

    `to_meeting` is from our front, and `foe_to_meeting` from the foe's rear.
    """
    shared = conflict.merges or conflict.diverges
    past = foe_to_meeting + conflict.foe_width < 0.0
    if past and not conflict.merges:
        return FAR
    on_lane = foe.lane == conflict.foe_lane
    front_there = foe_to_meeting < foe.length
    in_the_way = (
        front_there
        and (
            (not past and to_meeting > 0.0) or (conflict.merges and to_meeting > foe_to_meeting - foe.length)
        )
        and (conflict.diverges or not conflict.foe_waits_inside)
    )
    if conflict.merges and to_meeting < 0.0 and not in_the_way:
        return FAR
    waits_inside = conflict.foe_waits_inside and not conflict.diverges and not _in_two_parts(sim, lane)
    if foe.blocked and on_lane and not (shared or waits_inside or in_the_way):
        return FAR
    gap = -FAR if waits_inside else to_meeting - car.min_gap - foe_to_meeting - conflict.foe_width
    if conflict.diverges and to_meeting < foe_to_meeting - foe.length:
        return FAR
    if not (in_the_way or _goes_first(sim, car, lane, conflict, foe, gap)):
        return FAR
    if gap >= 0.0:
        speed = follow_speed(car, gap, foe, foe.speed)
    else:
        speed = stop_speed(car, to_meeting + conflict.before_end - lane.length - POSITION_TOLERANCE)
    if shared or to_meeting < 0.0:
        return speed
    to_stop = stop_speed(car, to_meeting - car.min_gap)
    if waits_inside:
        return max(speed, to_stop)
    # Aim to reach the meeting point as the foe clears it, changing speed evenly until then.
    clearing = (to_meeting - gap) / max(foe.speed, HALTING_SPEED)
    final = max(car.speed, 2.0 * (to_meeting - car.min_gap) / clearing - car.speed)
    return max(speed, min(car.speed + car.dt * (final - car.speed) / clearing, to_stop))


@inlined
def _in_two_parts(sim: Sim, lane: Record) -> bool:
    return sim.links[lane.entry_link].waits_inside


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
    return car.speed < foe.speed if car.speed != foe.speed else car.trip > foe.trip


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
        return theirs & RED != 0, own & RED != 0
    if (own ^ theirs) & MAJOR:
        return own & MAJOR == 0, theirs & MAJOR == 0
    if own & theirs & YELLOW:
        return foe.speed >= car.speed, car.speed >= foe.speed
    return conflict.gives_way, conflict.has_way

"""Pedestrians set out, walk their ways segment by segment, and wait at kerbs."""

import math

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.demand.chance import draw, draw_normal
from trafficenvs.engines.native.records import Sim
from trafficenvs.engines.native.walking.crossings import is_open, mark_zones, may_cross
from trafficenvs.engines.native.walking.records import NONE, Crowd, Segment, Walker
from trafficenvs.jit import inlined, subroutine

_FACTOR_DRAWS = 100  # after which a speed factor outside its cut-offs is moved to them
TRAFFIC_AS_WALKERS = 50  # any vehicles on its lane hinder it as so many would: test_walkers_on_the_road
_SLOWEST = 0.01  # m/s


@subroutine
def walk(sim: Sim, crowd: Crowd) -> None:
    """One step of all pedestrians. They move before the drivers plan, and not in the step that they start."""
    tally, now, kept = crowd.tally, sim.world.now, 0
    tally.has_marks, tally.sharing = False, 0
    for row in range(tally.walking):
        number = crowd.walking[row]
        walker = crowd.walkers[number]
        _step(sim, crowd, walker)
        if walker.left > now:
            mark_zones(sim, crowd, walker)
            crowd.walking[kept], kept = number, kept + 1
            if _meets_vehicles(sim, crowd.segments[walker.segment]):
                crowd.sharing[tally.sharing] = number
                tally.sharing += 1
    while tally.started < len(crowd.departures):
        if crowd.departures[tally.started].time > now + CLOCK_TOLERANCE:
            break
        _set_out(sim, crowd, tally.started)
        crowd.walking[kept], kept = tally.started, kept + 1
        tally.started += 1
    tally.walking = kept
    sim.world.work -= kept


@subroutine
def count_waiting(crowd: Crowd) -> None:
    """Bring the kerbs' counts up to date."""
    for kerb in crowd.kerbs:
        kerb.waiting, kerb.longest_wait = 0, 0.0
    for row in range(crowd.tally.walking):
        walker = crowd.walkers[crowd.walking[row]]
        if walker.waits_at != NONE:
            kerb = crowd.kerbs[walker.waits_at]
            kerb.waiting, kerb.longest_wait = kerb.waiting + 1, max(kerb.longest_wait, walker.halted_for)


@inlined
def _step(sim: Sim, crowd: Crowd, walker: Walker) -> None:
    dt, segment, top = sim.world.step_length, crowd.segments[walker.segment], walker.top_speed
    others = crowd.lane_counts[segment.lane] - 1 + TRAFFIC_AS_WALKERS * _meets_vehicles(sim, segment)
    hindrance = 1.0 + segment.crowding * others
    reach = top * (1.0 - crowd.tally.dawdling * draw(sim.world)) / hindrance * dt
    _turn_to_green(sim, crowd, walker)
    moved, goes_on, may_leave, walker.waits_at = 0.0, True, True, NONE
    while goes_on:
        metres = min(reach - moved, walker.goal - walker.position)
        goes_on = metres < reach - moved
        moved += metres
        counted = 0.0 if crowd.segments[walker.segment].is_lost else metres
        walker.distance += counted
        walker.time_loss -= counted / top
        walker.position = walker.goal if goes_on else min(walker.position + metres, walker.goal)
        goes_on = goes_on and may_leave and _move_on(sim, crowd, walker)
        # It does not pass right over a lane within a step: test_a_very_short_footway.
        may_leave = walker.stage == walker.last_stage or crowd.segments[walker.segment].length == 0.0
    walker.speed = moved / dt
    walker.time_loss += dt
    if walker.speed < HALTING_SPEED and walker.waits_at != NONE:
        walker.halted_for += dt
        walker.waiting_time += dt
        crowd.kerbs[walker.waits_at].seconds += dt
    else:
        walker.halted_for, walker.waits_at = 0.0, NONE


@inlined
def _meets_vehicles(sim: Sim, segment: Segment) -> bool:
    return segment.road_width > 0.0 and sim.lane_states[segment.lane].count > 0


@inlined
def _turn_to_green(sim: Sim, crowd: Crowd, walker: Walker) -> None:
    """On a corner with two ways round the junction, head for the one at green: test_the_green_way_round."""
    stage, here = crowd.stages[walker.stage], int(walker.segment)
    if stage.other != NONE and (here == stage.segment or here == stage.other):
        other = int(stage.other) if here == stage.segment else int(stage.segment)
        if not is_open(sim, crowd.segments[here + 1]) and is_open(sim, crowd.segments[other + 1]):
            walker.segment, walker.goal = other, crowd.segments[other].length
            walker.position = 0.0 if walker.waits_at != NONE else min(walker.position, walker.goal)


@inlined
def _move_on(sim: Sim, crowd: Crowd, walker: Walker) -> bool:
    """At the end of its segment, take the next. False if it must wait, or has arrived."""
    segment = crowd.segments[walker.segment]
    if not segment.ends_stage:
        onward = crowd.segments[walker.segment + 1]
        if onward.crossing != NONE and not may_cross(sim, crowd, onward, walker):
            walker.waits_at = onward.crossing
            return False
    crowd.lane_counts[segment.lane] -= 1
    if not segment.ends_stage:
        _enter(crowd, walker, walker.segment + 1)
    elif walker.stage < walker.last_stage:
        walker.stage += 1
        _enter(crowd, walker, crowd.stages[walker.stage].segment)
    elif walker.leg < walker.last_leg:
        walker.leg += 1
        _start_leg(sim, crowd, walker, float(walker.finish))
    else:
        walker.left = sim.world.now
        return False
    return True


@subroutine
def _enter(crowd: Crowd, walker: Walker, index: int) -> None:
    segment = crowd.segments[index]
    walker.segment, walker.position = index, 0.0
    is_last = walker.stage == walker.last_stage
    walker.goal = _along(segment, float(walker.finish)) if is_last else segment.length
    crowd.lane_counts[segment.lane] += 1


@inlined
def _set_out(sim: Sim, crowd: Crowd, number: int) -> None:
    walker, departure = crowd.walkers[number], crowd.departures[number]
    person, kind = crowd.persons[departure.source], crowd.types[departure.type]
    factor = person.speed_factor
    for _ in range(_FACTOR_DRAWS if math.isnan(factor) else 0):
        drawn = kind.factor_mean + kind.factor_deviation * draw_normal(sim.world)
        factor = min(max(drawn, kind.factor_min), kind.factor_max)
        if factor == drawn:
            break
    walker.own_speed = min(kind.desired_max_speed * factor, kind.max_speed)
    walker.impatience = kind.impatience
    walker.entered, walker.left, walker.waits_at = sim.world.now, math.inf, NONE
    walker.speed = walker.halted_for = walker.waiting_time = walker.time_loss = walker.distance = 0.0
    walker.leg, walker.last_leg = person.first_leg, person.first_leg + person.leg_count - 1
    _start_leg(sim, crowd, walker, person.position)


@subroutine
def _start_leg(sim: Sim, crowd: Crowd, walker: Walker, position: float) -> None:
    """Take the shortest of the leg's ways from a position, which is NaN for a random one."""
    leg = crowd.legs[walker.leg]
    start_share, finish_share = draw(sim.world), draw(sim.world)
    shortest, walked = math.inf, 0.0
    for row in range(crowd.way_starts[leg.journey], crowd.way_starts[leg.journey + 1]):
        way = crowd.ways[row]
        first = crowd.segments[crowd.stages[way.first_stage].segment]
        last = crowd.segments[crowd.stages[way.last_stage].segment]
        start = _along(first, _place(float(way.start), position, start_share, first))
        finish = _place(float(way.finish), leg.arrival, finish_share, last)
        metres = _along(last, finish) - start
        if way.first_stage != way.last_stage:
            metres += first.length + way.between
        if -CLOCK_TOLERANCE <= metres < shortest:
            shortest, walked = metres, start
            walker.stage, walker.last_stage, walker.finish = way.first_stage, way.last_stage, finish
    _enter(crowd, walker, crowd.stages[walker.stage].segment)
    walker.position = min(walked, walker.goal)
    speed = leg.speed if leg.speed > 0.0 else float(walker.own_speed)
    walker.top_speed = max(shortest / leg.duration if leg.duration > 0.0 else speed, _SLOWEST)


@inlined
def _place(fixed: float, given: float, share: float, segment: Segment) -> float:
    """Metres along a lane: the way's, or else the person's, or else that share of it."""
    position = given if math.isnan(fixed) else fixed
    return min(share * segment.length if math.isnan(position) else position, segment.length)


@inlined
def _along(segment: Segment, position: float) -> float:
    """From a position on the lane to one in the direction of walking."""
    return segment.length - position if segment.backward else position

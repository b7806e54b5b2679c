"""Who goes first at a crossing.

A walker steps out at green, or where it has no priority into a gap. It marks the zones that it is about to
pass, and drivers stop short of marked zones.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.kinematics import braking_distance, speed_after, time_over
from trafficenvs.engines.native.following.krauss import can_brake, may_need
from trafficenvs.engines.native.following.models import brake_for_line
from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.junctions.right_of_way import CROSSING_GAP
from trafficenvs.engines.native.lanes.order import limit_on, overhang
from trafficenvs.engines.native.lanes.plans import follow_link
from trafficenvs.engines.native.lanes.search import find_approaching
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.engines.native.tables.records import FAR, MAJOR, RED, YELLOW
from trafficenvs.engines.native.walking.records import NONE, Crowd, Segment, Walker, Zone
from trafficenvs.jit.single import inlined, subroutine

# A walker on a crossing stops those whose path it is within so many metres of reaching, until it is so far
# beyond: test_when_a_walker_stops_drivers, test_how_long_a_driver_waits_for_a_walker.
TAKEN_BEFORE, TAKEN_BEYOND = 11.4, 1.7
PATIENCE = 120.0  # s of waiting after which a walker is wholly impatient: test_a_walkers_patience
GAP_MARGIN = 1.15  # s that it wants beyond the option's gap: test_the_gap_that_a_walker_accepts
# It waits for a vehicle in the junction from so many seconds before that gets to the crossing's middle. With
# priority, or if the vehicle stands, only while that covers the middle and so many metres to either side:
# test_a_vehicle_inside_the_junction.
WARY_SECONDS, COVER = 2.8, 1.0
_SIGHT = 25.0  # m before the last road to a junction from which a walker sees vehicles, as drivers do


@inlined
def is_open(sim: Sim, crossing: Segment) -> bool:
    return not link_state(sim, sim.links[crossing.link]) & (RED | YELLOW)


@subroutine
def may_cross(sim: Sim, crowd: Crowd, crossing: Segment, walker: Walker) -> bool:
    """Without priority it needs the time to cross and a gap more: test_the_gap_that_a_walker_accepts."""
    state = link_state(sim, sim.links[crossing.link])
    if state & (RED | YELLOW):
        return False
    seconds = crossing.length / walker.top_speed + crowd.tally.time_gap + GAP_MARGIN
    impatience = min(max(walker.impatience + walker.halted_for / PATIENCE, 0.0), 1.0)
    has_priority = state & MAJOR != 0
    # From one of the kerbs, SUMO's walkers look into the junction only once they stand:
    # test_a_vehicle_inside_the_junction, test_a_walker_who_stands_waits_until_a_driver_has_left.
    looks_inside = not crossing.backward or walker.halted_for > 0.0
    for row in range(crowd.zone_starts[crossing.crossing], crowd.zone_starts[crossing.crossing + 1]):
        zone = crowd.zones[row]
        if looks_inside and _is_driven(sim, zone, has_priority):
            return False
        gives_way = zone.walkers_yield and not has_priority
        if gives_way and (_is_entered(sim, zone.link) or _is_approached(sim, zone.link, seconds, impatience)):
            return False
    return True


@inlined
def _is_driven(sim: Sim, zone: Zone, has_priority: bool) -> bool:
    """Whether a vehicle in the junction is in the way, whoever must give way to whom."""
    state = sim.lane_states[zone.lane]
    car = sim.vehicles[state.first]
    while car.slot != NOBODY:
        if _is_in_way(car, car.position - zone.middle, has_priority):
            return True
        car = sim.vehicles[car.behind]
    behind_end = overhang(sim, zone.lane)
    if behind_end <= 0.0:
        return False
    car = sim.vehicles[state.leaver]
    return _is_in_way(car, sim.lanes[zone.lane].length - behind_end + car.length - zone.middle, has_priority)


@inlined
def _is_in_way(car: Vehicle, beyond: float, has_priority: bool) -> bool:
    """Of a vehicle whose front is so far beyond the middle of a crossing."""
    if has_priority or car.speed < HALTING_SPEED:
        return COVER < beyond < car.length - COVER
    return -WARY_SECONDS * car.speed < beyond < car.length


@inlined
def _is_entered(sim: Sim, index: int) -> bool:
    """Whether a vehicle has just passed a link, or has yet to pass the waiting point beyond it."""
    link = sim.links[index]
    car = sim.vehicles[sim.lane_states[link.next_lane].last]
    if car.slot == NOBODY:
        return False
    has_waiting_point = link.next_link >= 0 and sim.lanes[sim.links[link.next_link].next_lane].internal
    return car.position <= car.speed * sim.world.dt or (has_waiting_point and _means_to_go(car))


@inlined
def _is_approached(sim: Sim, index: int, seconds: float, impatience: float) -> bool:
    """Whether a vehicle that means to pass a link could get there within that time.

    An impatient walker counts on drivers to brake at that share of their decel, as an impatient driver does,
    but not on those who are a step from the line.
    """
    dt = sim.world.dt
    for found in range(
        0 if link_state(sim, sim.links[index]) & RED else find_approaching(sim, index, _SIGHT)
    ):
        car, away = sim.vehicles[sim.upstream_vehicles[found].item], sim.upstream_vehicles[found].distance
        if _means_to_go(car) and car.halts_at > car.position + away + CROSSING_GAP:
            top = max(car.limit, car.speed)
            final = speed_after(away, car.speed, car.accel, top)
            is_spared = final * final < 2.0 * impatience * car.decel * away
            if away < min(car.speed + car.accel * dt, top) * dt:
                return True
            if not is_spared and time_over(away, car.speed, final, car.accel) < seconds:
                return True
    return False


@inlined
def _means_to_go(car: Vehicle) -> bool:
    """It moves, or stands only to give way: test_a_driver_who_waits_at_the_line."""
    return car.planned >= HALTING_SPEED or (car.ahead == NOBODY and car.halts_at >= FAR and not car.at_stop)


@inlined
def mark_zones(sim: Sim, crowd: Crowd, walker: Walker) -> None:
    """Of the crossing that a walker is on, or that it comes to next and where it has priority.

    It claims no other: test_a_walker_without_priority_claims_nothing.
    """
    segment, now = crowd.segments[walker.segment], sim.world.step + 1
    is_on, seconds = segment.crossing != NONE, (walker.goal - walker.position) / walker.top_speed
    if not is_on:
        if segment.ends_stage or walker.waits_at != NONE:
            return
        segment = crowd.segments[walker.segment + 1]
        if not link_state(sim, sim.links[segment.link]) & MAJOR:
            return
    crowd.tally.has_marks = True
    for row in range(crowd.zone_starts[segment.crossing], crowd.zone_starts[segment.crossing + 1]):
        zone, marks = crowd.zones[row], crowd.marks[row]
        ahead = (segment.length - zone.place if segment.backward else zone.place) - walker.position
        if is_on and -TAKEN_BEYOND < ahead < TAKEN_BEFORE:
            marks.taken = now
        elif not is_on and zone.drivers_yield and not link_state(sim, sim.links[zone.link]) & MAJOR:
            marks.due_in = min(marks.due_in, seconds) if marks.claimed == now else seconds
            marks.claimed = now


@subroutine
def yield_to_walkers(sim: Sim, crowd: Crowd) -> None:
    """Lower the planned speed of each driver who comes to a marked zone."""
    dt = sim.world.dt
    for word in range(word_count(sim)):
        bits = sim.alerted[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            lane, index, row, distance = int(car.lane), car.link, car.row, -car.position
            while car.planned > 0.0 and not _stops_on_lane(sim, crowd, car, lane, distance):
                distance += sim.lanes[lane].length
                if index < 0 or not may_need(car, car.planned, distance - CROSSING_GAP, dt):
                    break
                link = sim.links[index]
                index, row = follow_link(sim, car, link, row, sim.lanes[lane].internal)
                lane = int(link.next_lane)


@inlined
def _stops_on_lane(sim: Sim, crowd: Crowd, car: Vehicle, lane: int, distance: float) -> bool:
    """Brake for the zones of a lane that starts `distance` ahead. One who cannot stop drives on."""
    dt, now, stops = sim.world.dt, sim.world.step + 1, False
    for entry in range(crowd.lane_zone_starts[lane], crowd.lane_zone_starts[lane + 1]):
        zone, marks = crowd.zones[crowd.lane_zones[entry]], crowd.marks[crowd.lane_zones[entry]]
        hardest, room = max(sim.types[car.type].emergency_decel, car.decel), distance + zone.claim
        is_claimed = marks.claimed == now and marks.due_in < _seconds_to_leave(sim, car, zone, distance)
        if not (is_claimed and can_brake(car, room, dt)):
            room = distance + zone.start
            if marks.taken != now or braking_distance(car.speed, hardest, dt) > room:
                continue
        least = min(car.planned, car.speed - hardest * dt)
        brake_for_line(car, room, CROSSING_GAP, car.decel, dt)
        car.planned, car.halts_at = max(car.planned, least), min(car.halts_at, car.position + room)
        stops = True
    return stops


@inlined
def _seconds_to_leave(sim: Sim, car: Vehicle, zone: Zone, distance: float) -> float:
    """Until its rear is out of the junction: test_how_early_a_driver_gives_way_to_a_walker."""
    metres, speed = distance + zone.far_side + car.length, float(car.planned)
    top = max(limit_on(car, sim.lanes[zone.lane]), speed)
    return time_over(metres, speed, speed_after(metres, speed, car.accel, top), car.accel)

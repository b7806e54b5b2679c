"""Gap acceptance: when a driver on a minor link may pass its line."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.kinematics import braking_distance, speed_after, time_over
from trafficenvs.engines.native.following.models import brake_for_line, entry_speed_behind, follows_idm
from trafficenvs.engines.native.junctions.lights import link_state, stops_for_light
from trafficenvs.engines.native.junctions.standoffs import is_standoff, is_waved_on, ring_of_equals
from trafficenvs.engines.native.lanes.order import limit_on, overhang, rearmost
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.lanes.search import find_approaching
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import (
    ALL_WAY_STOP,
    AT_LINE,
    EQUAL,
    FAR,
    MAJOR,
    RED,
    STOP_SIGN,
    Link,
)
from trafficenvs.jit.single import inlined, subroutine

YIELD_GAP = 0.1  # m before a give-way line at which drivers halt: test_the_gap_to_a_give_way_line
CROSSING_GAP = 1.0  # and before a crossing: test_the_gap_to_a_crossing, test_a_line_before_a_crossing
_TIME_GAP = 1.0  # s between leaving a junction and a foe's arrival: test_the_accepted_gap
_PATIENCE = 180.0  # s of waiting after which a driver is wholly impatient: SUMO's --time-to-impatience
# A foe is seen on its last road and the one before, however far. Further up, it is seen if the roads between
# come to at most so many metres (test_over_how_short_a_road_a_foe_is_seen), or if its last road starts within
# its braking distance and so many seconds (test_how_far_foes_are_seen_beyond_that).
_SHORT_ROAD, _SIGHT = 25.0, 2.0
_SEARCHED_SECONDS = 6.0  # at the limit: as far as that can be at 30 m/s


@inlined
def gap_to_line(link: Link) -> float:
    return CROSSING_GAP if link.at_crossing else YIELD_GAP


@inlined
def has_looked(car: Vehicle, link: Link, index: int, state: int, distance: float) -> bool:
    """Whether it is near enough to minor link `index` to see its foes, and has stopped where it must."""
    if distance > link.visibility:
        return False
    if car.speed <= HALTING_SPEED:
        car.stopped_for = index
    return car.stopped_for == index or not state & (STOP_SIGN | ALL_WAY_STOP)


@inlined
def note_yielder(sim: Sim, car: Vehicle, index: int, distance: float, impeded: bool) -> None:
    """Its turn to look comes once every driver has planned, and it can tell who will stop anyway."""
    yielder = sim.yielders[sim.world.yielder_count]
    yielder.slot, yielder.link, yielder.distance, yielder.impeded = car.slot, index, distance, impeded
    sim.world.yielder_count += car.planned > 0.0


@subroutine
def give_way(sim: Sim) -> None:
    """Hold at its line each driver on a minor link who finds no gap.

    One who slows anyway stays able to stop there: test_slowing_for_a_roundabout.
    """
    count = sim.world.yielder_count
    for turn in range(2 * count):
        yielder, again = sim.yielders[turn - count * (turn >= count)], turn >= count
        if again and not yielder.undecided:
            continue
        car, link = sim.vehicles[yielder.slot], sim.links[yielder.link]
        state = link_state(sim, link)
        if state & ALL_WAY_STOP:
            foe = _longer_waiter(sim, car, link)
        else:
            foe = _foe_too_near(sim, car, link, state, yielder.distance, yielder.impeded)
        yielder.undecided = foe != NOBODY and not again and _gives_way_upstream(sim, sim.vehicles[foe], link)
        if yielder.undecided:
            continue
        if foe != NOBODY:
            car.waits_for = foe
            brake_for_line(car, yielder.distance, gap_to_line(link), car.decel, sim.world.dt)
        elif car.planned < car.speed and car.planned * sim.world.dt <= yielder.distance + YIELD_GAP:
            brake_for_line(car, yielder.distance, 0.0, car.decel, sim.world.dt)
    sim.world.yielder_count = 0


@inlined
def _gives_way_upstream(sim: Sim, foe: Vehicle, link: Link) -> bool:
    """Such a foe may yet be held at its own line: test_a_foe_who_gives_way_upstream."""
    upstream = link_state(sim, sim.links[foe.link]) & MAJOR == 0
    for row in range(link.first_foe, link.first_foe + link.foe_count * upstream):
        upstream &= sim.foes[row].link != foe.link
    return upstream


@inlined
def _longer_waiter(sim: Sim, car: Vehicle, link: Link) -> int:
    """At an all-way stop, one whose path it crosses and who stopped first."""
    for row in range(link.first_foe, link.first_foe + link.foe_count):
        index = sim.foes[row].link
        lane = sim.links[index].from_lane
        foe = sim.vehicles[sim.lane_states[lane].first]
        if foe.link != index or foe.slot == NOBODY or foe.halts_at <= sim.lanes[lane].length + YIELD_GAP:
            continue
        waited = foe.halted_for - car.halted_for
        at_line = sim.lanes[lane].length - foe.position <= sim.links[index].visibility
        if at_line and (waited > 0.0 or (waited == 0.0 and foe.halted_for > 0.0 and foe.slot < car.slot)):
            return foe.slot
    return NOBODY


@inlined
def _passage(
    sim: Sim, car: Vehicle, link: Link, distance: float, across: float, impeded: bool
) -> tuple[float, float, float]:
    """The seconds until it passes its line and until its claim on so many metres ends; and its speed then.

    It claims them until its rear is out, (across + own length) / mean speed after it passes the line, and for
    `_TIME_GAP` more. If impeded, it does not count on gathering speed:
    test_a_foe_inside_the_junction_lengthens_the_gap.
    """
    dt, speed = sim.world.dt, float(car.planned)
    entry_speed = speed_after(max(distance - YIELD_GAP, 0.0), speed, car.accel, max(car.limit, speed))
    exit_speed = speed_after(across, entry_speed, car.accel, limit_on(car, sim.lanes[link.next_lane]))
    exit_speed = min(exit_speed, max(_speed_behind_traffic_beyond(sim, car, link, distance), speed))
    if impeded:
        entry_speed, exit_speed = speed, max(speed, min(car.speed + car.accel * dt, exit_speed))
    enters = time_over(max(distance - YIELD_GAP, 0.0), speed, entry_speed, car.accel)
    return enters, enters + (across + car.length) / (0.5 * (entry_speed + exit_speed)) + _TIME_GAP, exit_speed


@subroutine
def _foe_too_near(sim: Sim, car: Vehicle, link: Link, own_state: int, distance: float, impeded: bool) -> int:
    """The first vehicle found for which it must wait, or NOBODY.

    A turner at a dark signal needs a gap for its whole turn in the oncoming traffic, and in other traffic
    only to its waiting point: test_a_dark_turner, test_a_dark_turner_and_oncoming_traffic.
    """
    dt = sim.world.dt
    enters, clears, exit_speed = _passage(sim, car, link, distance, float(link.length), impeded)
    clears_oncoming = clears
    if link.waits_inside:
        across = float(sim.lanes[link.next_lane].length)
        enters, clears, exit_speed = _passage(sim, car, link, distance, across, impeded)
    impatience = min(max(sim.types[car.type].impatience + car.halted_for * dt / _PATIENCE, 0.0), 1.0)
    for row in range(link.first_foe, link.first_foe + link.foe_count):
        index = sim.foes[row].link
        foe_link = sim.links[index]
        state = link_state(sim, foe_link)
        if state & RED or (own_state & AT_LINE and link.is_waiting_point and not sim.foes[row].is_oncoming):
            continue
        if link.waits_inside:  # at a dark signal, whose turners also stay out for these: test_a_dark_turner
            inside = sim.vehicles[sim.lane_states[foe_link.next_lane].last]
            on_line = inside.position <= min(inside.speed * dt, inside.length)
            if inside.slot != NOBODY and (foe_link.waits_inside or (sim.foes[row].is_oncoming and on_line)):
                return inside.slot
        joins = sim.foes[row].merges and impatience > 0.0
        claim = clears_oncoming if sim.foes[row].is_oncoming else clears
        sight = max(_SEARCHED_SECONDS * sim.lanes[foe_link.from_lane].speed, _SHORT_ROAD)
        for found in range(find_approaching(sim, index, sight)):
            foe, away = sim.vehicles[sim.upstream_vehicles[found].item], sim.upstream_vehicles[found].distance
            if (foe.planned == 0.0 and foe.waits_for == NOBODY) or not _is_in_sight(sim, foe, foe_link, away):
                continue
            if foe.halts_at <= foe.position + away + YIELD_GAP or stops_for_light(foe, state, away, dt):
                continue
            arrives, foe_speed = _arrival(sim, foe, foe_link, away, state)
            # An impatient driver counts on the foe to brake at that share of its decel.
            spared = 2.0 * impatience * foe.decel
            if foe_speed * foe_speed < spared * away and away > foe.planned * dt:
                continue
            if enters > arrives + (foe_link.length + foe.length) / foe_speed + _TIME_GAP:
                continue
            braked = foe_speed * foe_speed - spared * (away - foe.planned * dt)
            too_fast = joins and braked / foe.decel > exit_speed * exit_speed / car.decel
            if (arrives < claim or too_fast) and not _is_let_go(sim, car, own_state, foe, index):
                return foe.slot
    return NOBODY


@inlined
def _speed_behind_traffic_beyond(sim: Sim, car: Vehicle, link: Link, distance: float) -> float:
    """What is safe now is all that it counts on.

    See test_slow_traffic_beyond_the_line_lengthens_the_gap and test_only_near_traffic_beyond_the_line_counts.
    """
    slot, rear = rearmost(sim, link.next_lane)
    if slot == NOBODY:
        slot, rear = rearmost(sim, link.to_lane)
        rear += link.length
    if slot == NOBODY:
        return FAR
    return entry_speed_behind(car, max(distance + rear - car.min_gap, 0.0), sim.vehicles[slot], sim.world.dt)


@inlined
def _is_in_sight(sim: Sim, foe: Vehicle, link: Link, distance: float) -> bool:
    if foe.lane == link.from_lane or _roads_between(sim, foe, link.from_lane) <= _SHORT_ROAD:
        return True
    to_road = distance - sim.lanes[link.from_lane].length
    return to_road <= braking_distance(foe.speed, foe.decel, sim.world.dt) + _SIGHT * foe.speed


@inlined
def _roads_between(sim: Sim, car: Vehicle, lane: int) -> float:
    """The metres of road between its own lane and `lane`, without junctions, up to about `_SHORT_ROAD`."""
    row, metres = car.row + (0 if sim.lanes[car.lane].internal else plan_row(sim, car, car.row).onward), 0.0
    here = plan_row(sim, car, row)
    while here.lane != lane and here.link >= 0 and metres <= _SHORT_ROAD:
        row, metres = row + here.onward, metres + sim.lanes[here.lane].length
        here = plan_row(sim, car, row)
    return metres


@inlined
def _is_let_go(sim: Sim, car: Vehicle, own_state: int, foe: Vehicle, foe_link: int) -> bool:
    if foe.halted_for == 0.0:
        return False
    ring = ring_of_equals(sim, car.link, foe_link) if own_state & EQUAL and foe.link == foe_link else 0
    return is_waved_on(sim, car, foe, ring) if ring and car.link >= 0 else is_standoff(sim, car, foe)


@inlined
def _arrival(sim: Sim, foe: Vehicle, link: Link, distance: float, state: int) -> tuple[float, float]:
    """When and how fast a foe gets to its line. It gathers speed, unless it is behind one who holds it up.

    One who has a junction to cross first is timed at its limit there, but arrives at that of its last road.
    """
    if state & MAJOR and foe.waits_for != NOBODY and sim.vehicles[foe.waits_for].speed == 0.0:
        creep = max(foe.planned, 1e-3)
        return distance / creep, creep
    free_speed = min(foe.speed + foe.accel * sim.world.dt, foe.limit)
    speed = free_speed if foe.ahead == NOBODY and foe.speed == 0.0 else float(foe.planned)
    hindered = speed < free_speed - 0.01 or sim.vehicles[foe.ahead].speed < foe.speed or not state & MAJOR
    # IDM's drivers creep behind a turner for long: test_a_foe_behind_a_turner.
    if hindered and (foe.ahead != NOBODY or (follows_idm(foe) and overhang(sim, foe.lane) > 0.0)):
        return distance / max(speed, 1e-3), max(speed, 1e-3)
    top = last_top = limit_on(foe, sim.lanes[link.from_lane])
    if foe.lane != link.from_lane:
        top = min(foe.limit, limit_on(foe, sim.lanes[sim.links[foe.link].next_lane]))
    on_the_way = speed_after(distance, speed, foe.accel, max(top, speed))
    final = speed_after(distance, speed, foe.accel, max(last_top, speed))
    return time_over(distance, speed, on_the_way, foe.accel), max(final, 1e-3)

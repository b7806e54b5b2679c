"""Find the vehicles ahead of, behind and beside a point.

Vehicles are returned as slots, and gaps are what lies beyond the minimum gap.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.krauss import stopping_distance
from trafficenvs.engines.native.following.models import secure_gap
from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.lanes.order import overhang, rearmost
from trafficenvs.engines.native.lanes.plans import follow_link, plan_row
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import FAR, MAJOR, Link
from trafficenvs.jit.single import inlined, subroutine

LANES_SEARCHED, VEHICLES_SEEN = 64, 32  # the most that one search upstream visits, and reports
_BRAKING_SECONDS = 5.0  # at the speed limit, a distance within which any follower can stop


@inlined
def neighbours(sim: Sim, lane: int, position: float, hint: int) -> tuple[int, int]:
    """The vehicles ahead of and behind a position on a lane, searching from slot `hint` if it is there."""
    state, behind = sim.lane_states[lane], sim.vehicles[hint]
    if hint == NOBODY:
        behind = sim.vehicles[state.last]
    elif behind.lane != lane or behind.trip < 0 or behind.limit == 0.0:
        behind = sim.vehicles[state.first]
    ahead = sim.vehicles[behind.ahead]
    while behind.slot != NOBODY and behind.position >= position:
        ahead, behind = behind, sim.vehicles[behind.behind]
    while ahead.position < position:
        ahead, behind = sim.vehicles[ahead.ahead], ahead
    return ahead.slot, behind.slot


@subroutine
def leader_past_end(sim: Sim, car: Vehicle, row: int, speed: float) -> tuple[int, float]:
    """The leader that it would have, and the gap, as the first vehicle on the lane of a row of its plan."""
    lane, index = plan_row(sim, car, row).lane, plan_row(sim, car, row).link
    gap = sim.lanes[lane].length - car.position - car.min_gap
    leaver, behind_end = sim.lane_states[lane].leaver, overhang(sim, lane)
    if behind_end > 0.0 and leaver != car.slot:
        return leaver, gap - behind_end
    horizon = stopping_distance(car, speed, sim.world.dt)
    while index >= 0 and gap < horizon:
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, sim.lanes[lane].internal)
        lane = link.next_lane
        slot, rear = rearmost(sim, lane)
        if slot != NOBODY:
            return slot, gap + rear
        gap += sim.lanes[lane].length
    return NOBODY, FAR


@subroutine
def follower_before_start(sim: Sim, car: Vehicle, lane: int) -> tuple[int, float]:
    """Of those about to come onto `lane`, the one most pressed by `car` at its place there, and the gap."""
    rear, follower, gap, least = car.position - car.length, NOBODY, FAR, FAR
    sight = sim.lanes[lane].speed * _BRAKING_SECONDS - rear
    for found in range(_search_upstream(sim, lane, -1, 0.0, sight, 0)):
        other = sim.vehicles[sim.upstream_vehicles[found].item]
        room = sim.upstream_vehicles[found].distance + rear - other.min_gap
        spare = room - secure_gap(other, car, sim.world.dt)
        held = other.speed == 0.0 and (other.waits_for == car.slot or other.halts_at < FAR)  # it stays behind
        if other.slot != car.slot and spare < least and not held:
            follower, gap, least = other.slot, room, spare
    return follower, gap


@inlined
def find_approaching(sim: Sim, index: int, sight: float) -> int:
    """List in `upstream_vehicles` those heading for link `index`, and return their number.

    They are on its lane, or on a lane that ends within `sight` of that lane's start, with no minor link
    and no standing queue between them and the line.
    """
    lane, count = sim.links[index].from_lane, 0
    length, car = sim.lanes[lane].length, sim.vehicles[sim.lane_states[lane].first]
    while car.slot != NOBODY and count < VEHICLES_SEEN:
        if car.link == index:
            sighting, count = sim.upstream_vehicles[count], count + 1
            sighting.item, sighting.distance = car.slot, length - car.position
        if sight > 0.0 and _holds_up_lane(car):
            return count
        car = sim.vehicles[car.behind]
    if sim.lanes[lane].feeder_count == 0:
        return count
    return _search_upstream(sim, lane, index, length, length + sight, count)


@subroutine
def _search_upstream(sim: Sim, lane: int, index: int, start: float, sight: float, count: int) -> int:
    """Add those heading for `lane`, whose start is `start` back, from the lanes that end within `sight`.

    With a link `index` out of that lane, all who head for it. With -1, only the first on each path.
    """
    size = _add_feeders(sim, lane, start, 0, index >= 0) if sight >= start else 0
    visited = 0
    while visited < size:
        here, back = sim.upstream_lanes[visited].item, sim.upstream_lanes[visited].distance
        visited += 1
        back += sim.lanes[here].length
        car, onwards = sim.vehicles[sim.lane_states[here].first], True
        while car.slot != NOBODY and count < VEHICLES_SEEN and onwards:
            if _heads_for(sim, car, lane, index, back):
                sighting, count = sim.upstream_vehicles[count], count + 1
                sighting.item, sighting.distance = car.slot, back - car.position
                onwards = index >= 0
            onwards &= not _holds_up_lane(car)
            car = sim.vehicles[car.behind]
        if onwards and (back <= sight or sim.lanes[here].internal):
            size = _add_feeders(sim, here, back, size, index >= 0)
    return count


@inlined
def _holds_up_lane(car: Vehicle) -> bool:
    """Whether it is about to stand, for another reason than giving way at its line."""
    return car.planned < HALTING_SPEED and (car.ahead != NOBODY or car.halts_at < FAR)


@inlined
def _add_feeders(sim: Sim, index: int, distance: float, size: int, only_major: bool) -> int:
    lane = sim.lanes[index]
    for feeder in range(lane.first_feeder, lane.first_feeder + min(lane.feeder_count, LANES_SEARCHED - size)):
        link = sim.links[sim.feeders[feeder]]
        sim.upstream_lanes[size].item, sim.upstream_lanes[size].distance = link.from_lane, distance
        size += not only_major or link_state(sim, link) & MAJOR != 0 or _is_passing(sim, link)
    return size


@inlined
def _is_passing(sim: Sim, link: Link) -> bool:
    """Whether the first vehicle before a minor link is about to pass its line."""
    first = sim.vehicles[sim.lane_states[link.from_lane].first]
    return first.slot != NOBODY and first.position + first.planned * sim.world.dt > first.lane_end


@inlined
def _heads_for(sim: Sim, car: Vehicle, lane: int, link_out: int, within: float) -> bool:
    """Whether its plan takes it onto `lane` within `within` of its lane's start, and on by `link_out`.

    It does not head for a `link_out` until it passes the last minor link before that.
    """
    here, index, row = sim.lanes[car.lane], car.link, car.row
    within += 1.0 - here.length
    while index >= 0 and within >= 0.0:
        link = sim.links[index]
        if link_out >= 0 and not link_state(sim, link) & MAJOR and (index != car.link or car.ahead != NOBODY):
            return False
        index, row = follow_link(sim, car, link, row, here.internal)
        if link.next_lane == lane:
            return link_out < 0 or index == link_out
        here = sim.lanes[link.next_lane]
        within -= here.length
    return False

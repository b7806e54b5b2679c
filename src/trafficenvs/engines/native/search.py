"""Find the vehicles ahead of, behind and beside a point.

Vehicles are returned as slots, and gaps are what lies beyond the minimum gap.
"""

from trafficenvs.engines.native.krauss import secure_gap
from trafficenvs.engines.native.layout import FAR, NOBODY, Record, Sim
from trafficenvs.engines.native.roads import overhang
from trafficenvs.jit import inlined, subroutine

LANES_SEARCHED = 64  # the most lanes that one search upstream visits
ROAD_LOOKAHEAD = 5.0  # vehicle lengths of road beyond the next junction over which a driver plans
_BRAKING = 4.5  # m/s², and
_SPEEDING = 1.2  # times the limit: how far back a follower could matter


@inlined
def rearmost(sim: Sim, lane: Record, road: Record) -> tuple[int, float]:
    """The last vehicle with any part on a lane, and the position of its rear."""
    if road.last != NOBODY:
        last = sim.cars[road.last]
        return road.last, last.position - last.length
    reach = overhang(sim, road)
    if reach > 0.0:
        return road.leaver, lane.length - reach
    return NOBODY, FAR


@inlined
def step_along(sim: Sim, car: Record, way: int, link: Record, lane: Record) -> tuple[int, int]:
    """The way and the link that follow `link`, which leaves `lane`."""
    if not lane.internal:
        way = sim.ways[car.slot, way].next
    if link.leaves_junction:
        return way, sim.ways[car.slot, way].link
    return way, sim.lanes[link.next_lane].first_link


@subroutine
def leader_beyond(sim: Sim, car: Record, way: int, horizon: float) -> tuple[int, float]:
    """The nearest vehicle past the end of a way's lane along the route, and the gap to it."""
    start = sim.ways[car.slot, way]
    lane, road, link_index = sim.lanes[start.lane], sim.roads[start.lane], start.link
    distance = lane.length - car.position
    reach = overhang(sim, road)
    if reach > 0.0:
        return road.leaver, distance - reach - car.min_gap
    while link_index >= 0 and (distance < horizon or lane.internal):
        link = sim.links[link_index]
        way, link_index = step_along(sim, car, way, link, lane)
        lane = sim.lanes[link.next_lane]
        leader, rear = rearmost(sim, lane, sim.roads[link.next_lane])
        if leader != NOBODY and leader != car.slot:
            return leader, distance + rear - car.min_gap
        distance += lane.length
    return NOBODY, FAR


@inlined
def push_feeders(sim: Sim, lane: Record, distance: float, size: int) -> int:
    """Add the lanes that lead into `lane`, whose start is `distance` back, to a search upstream."""
    for index in range(lane.first_feeder, lane.first_feeder + min(lane.feeder_count, LANES_SEARCHED - size)):
        sim.upstream[size].item, sim.upstream[size].key = sim.feeders[index], distance
        size += 1
    return size


@subroutine
def follower_before(sim: Sim, car: Record, lane: Record, speed: float) -> tuple[int, float]:
    """Of those about to enter `lane` behind a vehicle, the one that lacks most room, and its gap."""
    worst, worst_gap, most_missing = NOBODY, FAR, -FAR
    fastest = lane.speed * _SPEEDING
    horizon = fastest * (1.0 + 0.5 * fastest / _BRAKING)
    rear = car.position - car.length
    visited, size = 0, push_feeders(sim, lane, rear, 0) if rear < horizon else 0
    while visited < size:
        entry = sim.upstream[visited]
        visited += 1
        feeder, follower = sim.lanes[entry.item], sim.cars[sim.roads[entry.item].first]
        if follower.slot != NOBODY and follower.slot != car.slot:
            gap = entry.key + feeder.length - follower.position - follower.min_gap
            missing = secure_gap(follower, follower.speed, car, speed) - gap
            if missing > most_missing:
                worst, worst_gap, most_missing = follower.slot, gap, missing
        elif entry.key + feeder.length < horizon:
            size = push_feeders(sim, feeder, entry.key + feeder.length, size)
    return worst, worst_gap


@inlined
def around(sim: Sim, lane_index: int, position: float, hint: Record) -> tuple[int, int]:
    """The vehicles ahead of and behind a position on a lane, searching from `hint` if it is still there."""
    road = sim.roads[lane_index]
    if hint.slot == NOBODY:
        behind = sim.cars[road.last]
    else:
        behind = hint if hint.lane == lane_index else sim.cars[road.first]
    ahead = sim.cars[behind.ahead]
    while behind.slot != NOBODY and behind.position >= position:
        ahead, behind = behind, sim.cars[behind.behind]
    while ahead.position < position:
        ahead, behind = sim.cars[ahead.ahead], ahead
    return ahead.slot, behind.slot

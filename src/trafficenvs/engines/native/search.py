"""Find the vehicles ahead of, behind and beside a point.

Vehicles are returned as slots, and gaps are what lies beyond the minimum gap.
"""

from trafficenvs.engines.native.krauss import secure_gap
from trafficenvs.engines.native.layout import FAR, NOBODY, Record, Sim
from trafficenvs.engines.native.roads import overhang
from trafficenvs.jit import inlined, subroutine

LANES_SEARCHED = 64  # the most lanes that one search upstream visits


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


@inlined
def push_feeders(sim: Sim, lane: Record, distance: float, size: int) -> int:
    """Add the lanes that lead into `lane`, whose start is `distance` back, to a search upstream."""
    for index in range(lane.first_feeder, lane.first_feeder + min(lane.feeder_count, LANES_SEARCHED - size)):
        sim.upstream[size].item, sim.upstream[size].key = sim.feeders[index], distance
        size += 1
    return size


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

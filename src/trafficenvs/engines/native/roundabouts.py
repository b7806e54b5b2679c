"""Drivers who go far round a roundabout use its inner lane, although they leave from the outer one."""

from trafficenvs.engines.native.layout import LEFT, Record, Sim
from trafficenvs.jit import subroutine

_RANGE = 300.0  # metres within which a roundabout counts
_STRETCH = 9.0  # times the way round
_EXIT_ALLOWANCE = 7.5  # metres of queue by which the inner lane may be longer, for each exit passed


@subroutine
def inner_lane_bonus(sim: Sim, car: Record, side: int) -> float:
    """The metres by which the inner lane seems longer than it is; zero where it is of no use.

    That is 9 d (o - i + a) / (max(o, i) + a), for d metres of roundabout, queues o outside and i inside.
    """
    ways, own = sim.ways[car.slot], sim.ways[car.slot, car.way]
    outer, inner = ways[car.way + own.offset], ways[car.way + 1] if side == LEFT else own
    if side == LEFT and inner.reach > own.reach:
        return 0.0  # it needs that lane anyway
    share = 1.0 - car.position / sim.lanes[car.lane].length  # of the present road's queue that is ahead
    seen, around, exits, outside, inside, inner_goes_on = -car.position, 0.0, 0, 0.0, 0.0, True
    while True:
        lane = sim.lanes[outer.lane]
        if exits and not lane.roundabout:
            break
        if seen > _RANGE or not inner_goes_on:
            return 0.0
        seen += lane.length
        outside += share * sim.roads[outer.lane].occupied
        inside += share * sim.roads[inner.lane].occupied
        if lane.roundabout:
            exits, around = (
                exits + 1,
                around + lane.length + (sim.links[outer.link].length if outer.link >= 0 else 0.0),
            )
        if outer.link < 0:
            break
        outer, share, inner_goes_on = ways[outer.next], 1.0, inner.link >= 0
        inner = ways[inner.next] if inner_goes_on else inner
    if exits < 2:
        return 0.0
    allowance = exits * _EXIT_ALLOWANCE
    advantage = max(outside - inside + allowance, 0.0) / (max(outside, inside) + allowance)
    if side != LEFT and sim.lanes[car.lane].roundabout:
        advantage = 1.0
    return _STRETCH * around * advantage * sim.types[car.type].lc_cooperative

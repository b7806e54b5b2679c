"""Do not enter a junction that a queue beyond would stop you from leaving."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.lanes.order import room_of
from trafficenvs.engines.native.lanes.plans import follow_link
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import MAJOR, RED, YELLOW
from trafficenvs.jit.single import inlined


@inlined
def queue_beyond(sim: Sim, car: Vehicle, index: int, row: int) -> int:
    """The halting vehicle that leaves it no room beyond link `index` once all ahead close up, or NOBODY."""
    needed, other = float(room_of(car)), sim.vehicles[car.ahead]
    while other.slot != NOBODY:
        needed += room_of(other) * (other.link == car.link)
        other = sim.vehicles[other.ahead]
    internal = beyond = False
    while index >= 0 and needed > 0.0:
        link = sim.links[index]
        index, row = follow_link(sim, car, link, row, internal)
        lane, state = sim.lanes[link.next_lane], sim.lane_states[link.next_lane]
        internal = lane.internal
        beyond |= not internal
        if not beyond:
            needed += state.occupied
            continue
        other = sim.vehicles[state.last]
        while other.slot != NOBODY:
            moves = other.speed >= HALTING_SPEED
            takes = room_of(other) if moves else other.length
            if other.position - takes >= needed:
                return NOBODY
            if not moves or _may_stop_at(sim, other) - takes < needed:
                return other.slot
            needed, other = needed + room_of(other), sim.vehicles[other.ahead]
        needed -= lane.length
    return NOBODY


@inlined
def _may_stop_at(sim: Sim, car: Vehicle) -> float:
    """Where on its lane, or beyond, a moving vehicle will halt, or give way unless it has seen a gap."""
    if car.ahead != NOBODY or car.link < 0:
        return car.halts_at
    link = sim.links[car.link]
    looked = car.lane_end - car.position + car.speed * sim.world.dt <= link.visibility
    if link_state(sim, link) & (MAJOR | RED | YELLOW) or (looked and car.speed_change >= 0.0):
        return car.halts_at
    return car.lane_end

"""No drivers wait for each other for good."""

from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import EQUAL
from trafficenvs.jit.single import inlined, subroutine

STANDOFF_SECONDS = 1.5  # after which one of them goes: test_a_standoff_ends
# The share of the time for which a driver in a ring of equals waves others on, if it goes straight and if it
# turns across the traffic; and how often a second one who stands takes that up:
# test_who_is_waved_on, test_what_a_saturated_junction_of_equals_passes.
_WAVES, _TURNER_WAVES, _TAKING_UP = 0.22, 0.65, 0.3
_MOST_ARMS = 6
_LONGEST_RING = 32  # vehicles


@inlined
def is_standoff(sim: Sim, car: Vehicle, foe: Vehicle) -> bool:
    """Whether `foe` stands waiting for one who waits for another, and so on back to `car`."""
    if car.halted_for * sim.world.dt < STANDOFF_SECONDS:
        return False
    for _ in range(_LONGEST_RING):
        if foe.halted_for == 0.0 or foe.slot == NOBODY:
            return False
        foe = sim.vehicles[foe.ahead if foe.waits_for == NOBODY else foe.waits_for]
        if foe.slot == car.slot:
            return True
    return False


@subroutine
def ring_of_equals(sim: Sim, own_link: int, index: int) -> int:
    """The size of the ring, or 0, in which link `index` gives way to one in use, and so on to `own_link`."""
    for size in range(2, _MOST_ARMS + 1):
        link, index = sim.links[index], -1
        for row in range(link.first_foe, link.first_foe + link.foe_count):
            other = sim.foes[row].link
            if other == own_link:
                return size
            first = sim.vehicles[sim.lane_states[sim.links[other].from_lane].first]
            if first.slot != NOBODY and first.link == other and link_state(sim, sim.links[other]) & EQUAL:
                index = other
        if index < 0:
            break
    return 0


@inlined
def is_waved_on(sim: Sim, car: Vehicle, foe: Vehicle, ring: int) -> bool:
    """In such a ring, those who stand wave the others on now and then. One who stands is slow to go.

    In a ring of four or more, only a turner is.
    """
    if car.halted_for == 0.0 or (ring > 3 and not sim.links[car.link].turns_across):
        return _waves(sim, foe)
    return (
        _waves(sim, foe) and not _waves(sim, car) and (car.random >> 24) < 256.0 * _TAKING_UP * sim.world.dt
    )


@inlined
def _waves(sim: Sim, car: Vehicle) -> bool:
    share = _TURNER_WAVES if sim.links[car.link].turns_across else _WAVES
    return (car.random >> 16 & 255) < 256.0 * share

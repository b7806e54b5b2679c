"""No drivers wait for each other for good."""

from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.jit.single import inlined

_STANDOFF_SECONDS = 1.5  # after which one of them goes: test_a_standoff_ends
_WAVING_RATE = 0.3  # a second: test_a_small_case_takes_as_long_as_in_sumo[busy right before left]
_LONGEST_RING = 32  # vehicles


@inlined
def is_standoff(sim: Sim, car: Vehicle, foe: Vehicle) -> bool:
    """Whether `foe` stands waiting for one who waits for another, and so on back to `car`."""
    if car.halted_for * sim.world.dt < _STANDOFF_SECONDS:
        return False
    for _ in range(_LONGEST_RING):
        if foe.halted_for == 0.0 or foe.slot == NOBODY:
            return False
        foe = sim.vehicles[foe.ahead if foe.waits_for == NOBODY else foe.waits_for]
        if foe.slot == car.slot:
            return True
    return False


@inlined
def is_waved_on(sim: Sim, car: Vehicle, foe: Vehicle) -> bool:
    """Among equals, one who stands waiting for a third may let it go."""
    if foe.halted_for == 0.0 or foe.waits_for == NOBODY:
        return False
    return (foe.random >> 16 & 255) < 256.0 * _WAVING_RATE * sim.world.dt

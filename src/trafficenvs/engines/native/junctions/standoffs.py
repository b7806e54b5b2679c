"""No drivers wait for each other for good."""

from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.jit import inlined

_STANDOFF_SECONDS = 1.5  # after which one of them goes: test_a_standoff_ends
_LONGEST_RING = 16  # vehicles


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

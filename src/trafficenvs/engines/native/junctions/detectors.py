"""The induction loops of actuated signals."""

from trafficenvs.engines.native.lanes.order import overhang
from trafficenvs.engines.native.records import NOBODY, Sim
from trafficenvs.engines.native.tables.records import FAR, Phase
from trafficenvs.jit.single import inlined, subroutine


@inlined
def is_in_use(sim: Sim, phase: Phase) -> bool:
    """Whether any of the phase's loops has had a vehicle on it within its `max-gap`."""
    for index in range(phase.first_detector, phase.first_detector + phase.detector_count):
        detector = sim.phase_detectors[index]
        if sim.world.now - sim.detected[detector] < sim.detectors[detector].max_gap:
            return True
    return False


@subroutine
def read_detectors(sim: Sim) -> None:
    """Note when a vehicle last covered each loop, between steps too."""
    dt = sim.world.dt
    for index in range(len(sim.detectors)):
        detector = sim.detectors[index]
        state = sim.lane_states[detector.lane]
        rear = sim.lanes[detector.lane].length - overhang(sim, detector.lane)
        car, follower = sim.vehicles[state.leaver], sim.vehicles[state.first]
        while follower.slot != NOBODY and follower.position >= detector.position:
            car, rear, follower = follower, follower.position - follower.length, sim.vehicles[follower.behind]
        beyond = rear - detector.position
        if len(sim.last_free) and _is_jammed(sim, index, beyond <= 0.0):
            sim.detected[index] = -FAR
        elif beyond <= 0.0:
            sim.detected[index] = sim.world.now + dt
        elif beyond < car.speed * dt:
            sim.detected[index] = sim.world.now + dt - beyond / car.speed


@inlined
def _is_jammed(sim: Sim, index: int, is_covered: bool) -> bool:
    if not is_covered or sim.world.step == 0:
        sim.last_free[index] = sim.world.now
    return 0.0 < sim.detectors[index].jam_threshold < sim.world.now - sim.last_free[index]

"""Show the lights that the task asks for, and run the programs of the other signals."""

from trafficenvs.engines.native.layout import FAR, NOBODY, RED, Record, Sim
from trafficenvs.engines.native.roads import overhang, wake
from trafficenvs.jit import inlined, subroutine

CLOCK_TOLERANCE = 1e-6


@subroutine
def show(sim: Sim, signal: int, state: int) -> None:
    """Set a signal's links from a row of `state_signs`."""
    sim.lights[signal].state = state
    heads = sim.signals[signal]
    for index in range(heads.first_head, heads.first_head + heads.head_count):
        head = sim.heads[index]
        sign = sim.state_signs[state, head.index]
        if sim.signs[head.link] & ~sign & RED:
            wake(sim, sim.cars[sim.roads[head.lane].first])
        sim.signs[head.link] = sign


@subroutine
def update_lights(sim: Sim) -> None:
    """Make every change that is due, and note when the next one is."""
    now, soonest = sim.world.now + CLOCK_TOLERANCE, FAR
    for row in range(len(sim.controlled)):
        signal, state = sim.controlled[row], -1
        for entry in range(sim.light_start.shape[1]):
            if sim.light_start[row, entry] > now:
                soonest = min(soonest, sim.light_start[row, entry])
                break
            state = sim.palette_starts[row] + sim.light_state[row, entry]
        if state >= 0:
            sim.lights[signal].taken_over = True
            if state != sim.lights[signal].state:
                show(sim, signal, min(state, len(sim.state_signs) - 1))
    for signal in range(len(sim.lights)):
        light = sim.lights[signal]
        if not light.taken_over:
            # A program changes in the step within which the change falls.
            early = sim.world.dt - 2.0 * CLOCK_TOLERANCE
            while light.change_at - early <= now:
                _continue_program(sim, signal, light)
            soonest = min(soonest, light.change_at - early)
    sim.world.next_light_change = soonest


@inlined
def _continue_program(sim: Sim, signal: int, light: Record) -> None:
    """Start the next phase, unless an actuated green is still short of its maximum and in use."""
    phase, actuated = sim.phases[light.phase], sim.signals[signal].actuated
    latest = light.phase_start + phase.max_duration
    if actuated and light.change_at < latest - CLOCK_TOLERANCE and _in_use(sim, phase):
        light.change_at = min(light.change_at + sim.world.dt, latest)
        return
    light.phase, light.phase_start = phase.next, light.change_at
    phase = sim.phases[light.phase]
    light.change_at += max(phase.min_duration if actuated else phase.duration, CLOCK_TOLERANCE)
    show(sim, signal, phase.state)


@inlined
def _in_use(sim: Sim, phase: Record) -> bool:
    for index in range(phase.first_detector, phase.first_detector + phase.detector_count):
        if sim.world.now - sim.detected[index] < sim.detectors[index].max_gap:
            return True
    return False


@subroutine
def read_detectors(sim: Sim) -> None:
    """Note when a vehicle last covered each induction loop, between steps too."""
    after = sim.world.now + sim.world.dt
    for index in range(len(sim.detectors)):
        detector = sim.detectors[index]
        road = sim.roads[detector.lane]
        car, rear = sim.cars[road.leaver], sim.lanes[detector.lane].length - overhang(sim, road)
        follower = sim.cars[road.first]
        while follower.slot != NOBODY and follower.position >= detector.position:
            car, rear, follower = follower, follower.position - follower.length, sim.cars[follower.behind]
        beyond = rear - detector.position
        if beyond <= 0.0:
            sim.detected[index] = after
        elif beyond < car.speed * car.dt:
            sim.detected[index] = after - beyond / car.speed

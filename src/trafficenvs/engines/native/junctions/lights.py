"""Show the lights that the task asks for, run the programs of the other signals, and obey both."""

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.following.kinematics import braking_distance
from trafficenvs.engines.native.junctions.detectors import is_in_use
from trafficenvs.engines.native.records import Light, Sim, Vehicle
from trafficenvs.engines.native.slots import add, first_of, remove, word_count
from trafficenvs.engines.native.tables.records import FAR, MAJOR, RED, YELLOW, Link
from trafficenvs.jit.single import inlined, subroutine

SIGNAL_GAP = 1.0  # m before a light at which drivers halt: test_the_gap_to_a_light
LIGHT_DECEL = 3.0  # m/s² that even a gentle braker accepts at a light: test_a_gentle_braker_at_a_light


@inlined
def link_state(sim: Sim, link: Link) -> int:
    return sim.link_states[sim.shown[link.signal] + link.column]


@inlined
def state_for(sim: Sim, car: Vehicle, link: Link) -> int:
    """A link's state for one driver. A turner whose green was protected keeps its priority through yellow."""
    state = link_state(sim, link)
    if link.waits_inside and not state & (YELLOW | RED):
        car.protected = state & MAJOR != 0
    return state | MAJOR if link.is_waiting_point and car.protected else state


@inlined
def stops_for_light(car: Vehicle, state: int, distance: float, dt: float) -> bool:
    """Always for red, and for yellow if it can."""
    if state & YELLOW:
        return braking_distance(car.speed, max(car.decel, LIGHT_DECEL), dt) <= distance
    return state & RED != 0


@inlined
def sleep(sim: Sim, car: Vehicle) -> None:
    """A lane's first vehicle, once it brakes for that lane's light, need not look again until green."""
    car.line = sim.lanes[car.lane].length - SIGNAL_GAP
    add(sim.asleep, car.slot)


@subroutine
def update_lights(sim: Sim) -> bool:
    """Make every change that is due, and note when the next one is. False for a state outside a palette."""
    now, soonest = sim.world.now + CLOCK_TOLERANCE, FAR
    for row in range(len(sim.controlled)):
        signal, due = sim.controlled[row], 0
        while due < sim.light_start.shape[1] and sim.light_start[row, due] <= now:
            due += 1
        if due < sim.light_start.shape[1]:
            soonest = min(soonest, sim.light_start[row, due])
        if due and sim.light_start[row, 0] >= sim.lights[signal].back_at:
            state = sim.light_state[row, due - 1]
            if not 0 <= state < sim.signals[signal].state_count:
                return False
            sim.lights[signal].taken_over = True
            _show(sim, signal, sim.signals[signal].first_state + state)
    early = (
        sim.world.step_length - 2.0 * CLOCK_TOLERANCE
    )  # a program changes in the step within which the change falls
    for signal in range(len(sim.lights)):
        light = sim.lights[signal]
        if not light.taken_over:
            while light.change_at - early <= now:
                _continue_program(sim, light)
            _show(
                sim, signal, sim.signals[signal].dark_state if light.dark else sim.phases[light.phase].state
            )
            soonest = min(soonest, light.change_at - early)
    if sim.world.has_outages:
        _hand_back(sim)
    sim.world.next_light_change = soonest
    _wake(sim)
    return True


@inlined
def _hand_back(sim: Sim) -> None:
    """After an outage the program runs until it shows one of the task's greens, which then stays."""
    for row in range(len(sim.controlled)):
        light = sim.lights[sim.controlled[row]]
        green = sim.phases[light.phase].green
        if light.back_at > FAR > sim.light_start[row, 0] and green >= 0 and not light.dark:
            light.back_at = sim.world.begin + (sim.world.step + 1) * sim.world.step_length
            light.taken_over, light.green = True, green


@inlined
def _show(sim: Sim, signal: int, state: int) -> None:
    sim.lights[signal].state, sim.shown[signal] = state, sim.state_starts[state]


@inlined
def _continue_program(sim: Sim, light: Light) -> None:
    """Start the next phase, unless an actuated green is still short of its maximum and in use."""
    phase = sim.phases[light.phase]
    latest = light.phase_start + phase.max_duration
    if light.change_at < latest - CLOCK_TOLERANCE and is_in_use(sim, phase):
        light.change_at = min(light.change_at + sim.world.step_length, latest)
    else:
        light.phase, light.phase_start = phase.next, light.change_at
        light.change_at += sim.phases[phase.next].min_duration


@inlined
def _wake(sim: Sim) -> None:
    for word in range(word_count(sim)):
        bits = sim.asleep[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if not link_state(sim, sim.links[car.link]) & (RED | YELLOW):
                car.line = car.halts_at = FAR
                remove(sim.asleep, car.slot)

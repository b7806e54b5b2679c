"""The two passes that every vehicle takes in every step: follow the leader, and move."""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.chance import fraction, next_state
from trafficenvs.engines.native.krauss import follow_speed, safe_speed
from trafficenvs.engines.native.layout import FAR, NOBODY, Sim
from trafficenvs.jit import subroutine

_CREEP = 1e-4  # m/s: anything slower is standing


@subroutine
def follow_leaders(sim: Sim) -> None:
    """Plan each speed from the leader on the same lane, and list in `alerted` those who must look further.

    This ends a step rather than starting one, so that it can also tally the lanes.
    """
    cars, active, alerted = sim.cars, sim.active, sim.alerted
    halted_seconds, dt, longest = sim.halted_seconds, sim.world.dt, sim.world.longest
    count = 0
    for rank in range(sim.world.car_count):
        car = cars[active[rank]]
        leader, speed = cars[car.ahead], car.speed
        gap = leader.position - leader.length - car.position - car.min_gap
        slowest = speed - car.brake
        safe = safe_speed(car, gap, leader, leader.speed)
        if (safe < slowest) | (gap < 0.0):
            safe = follow_speed(car, gap, leader, leader.speed)
        planned = min(safe, speed + car.gain, max(car.limit, slowest))
        car.planned = car.intent = planned
        car.reach = FAR
        horizon = planned * dt * (max(car.headway, 1.0) + 0.5 * planned * car.per_brake)
        alerted[count] = car.slot
        count += car.position + horizon + (longest if car.ahead == NOBODY else 0.0) > car.alert_from
        halted_seconds[car.lane] += dt if speed < HALTING_SPEED else 0.0
    sim.world.alert_count = count


@subroutine
def move(sim: Sim) -> tuple[int, int]:
    """Dawdle and advance: v = max(v - b, planned - sigma U min(a, planned)), within what others ask.

    Lists in `crossing` those who passed their mark or may have closed up on their leader, and in `looking`
    those due to consider a lane change. Returns the two counts.
    """
    cars, active, crossing, looking = sim.cars, sim.active, sim.crossing, sim.looking
    dt, now, random = sim.world.dt, sim.world.now, sim.world.random
    crossing_count = looking_count = 0
    for rank in range(sim.world.car_count):
        car = cars[active[rank]]
        before = car.speed
        fastest = max(car.planned, before - car.emergency_brake, 0.0)
        random = next_state(random)
        speed = fastest - car.dawdle * fraction(random) * min(car.gain, fastest * dt)
        speed = max(min(max(speed, min(before - car.brake, fastest)), car.advice), car.floor)
        speed = speed if speed >= _CREEP else 0.0
        car.dawdle, car.advice, car.floor = car.sigma, FAR, 0.0
        car.speed, car.acceleration = speed, speed - before
        car.position += speed * dt
        car.odometer += speed * dt
        counted = 0.0 if car.stopped else dt
        halting = (speed <= HALTING_SPEED) & (speed - before <= 0.5 * car.gain)
        car.halted_for = car.halted_for + counted if halting else 0.0
        car.waiting_time += counted if halting else 0.0
        car.time_loss += counted * (1.0 - speed / car.limit)
        leader = cars[car.ahead]
        crossing[crossing_count] = car.slot
        crossing_count += (car.position > car.mark) | (car.position > leader.position - leader.length)
        looking[looking_count] = car.slot
        looking_count += now >= car.next_look
    sim.world.random = random
    return crossing_count, looking_count

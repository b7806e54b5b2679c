"""The two passes that every vehicle takes in every step: follow the leader, and move.

Each works on a block of eight slots at a time, without branches, so that it compiles to SIMD. Empty slots
go through the same sums with a `cap` of zero.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.chance import DRIVER_MODULUS, next_driver_state
from trafficenvs.engines.native.krauss import braking_distance, speed_to_stop_within
from trafficenvs.engines.native.layout import FAR, Record, Sim
from trafficenvs.engines.native.slots import BLOCKS_A_WORD, append_members
from trafficenvs.jit import inlined, subroutine
from trafficenvs.jit.interleaving import BLOCK, places


@subroutine
def follow_leaders(sim: Sim) -> None:
    """Plan each speed from the leader on the same lane, and list in `alerted` those who must look further.

    This ends a step rather than starting one, so that it can also count the seconds on each lane.
    """
    cars, world, count = sim.cars, sim.world, 0
    dt, longest, width = world.dt, world.longest, places()
    for rank in range(world.car_count):
        car = cars[sim.active[rank]]
        leader = cars[car.ahead]
        car.leader_rear, car.leader_speed = leader.position - leader.length, leader.speed
    for word in range((world.block_count - 1) // BLOCKS_A_WORD + 1):
        alerted, on_road = 0, sim.on_road[word]
        blocks = _blocks_of(word, world)
        # Three short loops rather than one, so that the processor can overlap their turns.
        for block in blocks:
            for place in range(width):
                _measure_room(cars[block, place], dt)
        for block in blocks:
            for place in range(width):
                car = cars[block, place]
                car.planned = speed_to_stop_within(car.planned, car.brake, car.per_slowing, car.headway)
        for block in blocks:
            bits = 0
            for place in range(width):
                bits |= _plan(cars[block, place], dt, longest) << place
            alerted |= bits << (block - word * BLOCKS_A_WORD) * BLOCK
        count = append_members(sim.alerted, count, word, alerted & on_road)
    world.alert_count = count


@inlined
def _blocks_of(word: int, world: Record) -> range:
    return range(max(word * BLOCKS_A_WORD, 1), min((word + 1) * BLOCKS_A_WORD, world.block_count))


@inlined
def _measure_room(car: Record, dt: float) -> None:
    """Leave in `planned` the distance within which it must be able to stop; count this step on its lane."""
    gap = car.leader_rear - car.position - car.min_gap
    car.planned = gap + braking_distance(car.leader_speed, car.leader_brake, car.leader_per_brake, dt)
    car.halted_here += dt if car.speed < HALTING_SPEED else 0.0
    car.present_here += dt
    car.reach = FAR


@inlined
def _plan(car: Record, dt: float, longest: float) -> bool:
    """v = min(safe, v + a, limit). True if it must brake hard, or could reach the end of its lane."""
    speed, gap = car.speed, car.leader_rear - car.position - car.min_gap
    slowest, hardest = speed - car.brake, max(speed - car.emergency_brake, 0.0)
    planned = min(hardest if gap < 0.0 else car.planned, min(speed + car.gain, max(car.cap, slowest)))
    car.planned = car.intent = planned
    # The first on a lane also looks out for the rear of one that has left it.
    front = car.position + (longest if gap > FAR else 0.0)
    horizon = planned * dt * max(car.headway, 1.0) + braking_distance(planned, car.brake, car.per_brake, dt)
    return (front + horizon > car.alert_from) | (planned < slowest)


@subroutine
def move(sim: Sim) -> tuple[int, int]:
    """Advance everyone.

    Lists in `crossing` those who passed their mark or may have closed up on their leader, and in `looking`
    those due to consider a lane change. Returns the two counts.
    """
    cars, world, crossing_count, looking_count = sim.cars, sim.world, 0, 0
    dt, now, width = world.dt, world.now, places()
    for word in range((world.block_count - 1) // BLOCKS_A_WORD + 1):
        crossing, looking, on_road = 0, 0, sim.on_road[word]
        blocks = _blocks_of(word, world)
        for block in blocks:
            for place in range(width):
                _choose_speed(cars[block, place], dt)
        for block in blocks:
            bits = 0
            for place in range(width):
                car = cars[block, place]
                held_up = car.intent < min(car.limit, car.speed + car.gain)
                _drive(car, dt)
                bits |= (car.position > min(car.mark, car.leader_rear)) << place
                bits |= (now >= min(car.next_look, car.next_glance if held_up else FAR)) << (BLOCK + place)
            shift = (block - word * BLOCKS_A_WORD) * BLOCK
            crossing |= (bits & (2**BLOCK - 1)) << shift
            looking |= (bits >> BLOCK) << shift
        crossing_count = append_members(sim.crossing, crossing_count, word, crossing & on_road)
        looking_count = append_members(sim.looking, looking_count, word, looking & on_road)
    return crossing_count, looking_count


@inlined
def _drive(car: Record, dt: float) -> None:
    before, speed = car.speed, car.planned
    car.speed, car.acceleration = speed, speed - before
    car.position += speed * dt
    car.odometer += speed * dt
    halting = 1.0 if (speed <= HALTING_SPEED) & (speed - before <= 0.5 * car.gain) else 0.0
    car.halted_for = (car.halted_for + car.counted) * halting
    car.waiting_time += car.counted * halting
    car.time_loss += car.counted * (1.0 - speed * car.per_limit)

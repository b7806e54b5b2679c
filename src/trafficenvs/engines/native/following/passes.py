"""The passes over all vehicles: follow the leader, and move.

Those two work on packs of eight slots, without branches. Free slots go through the same sums, and are masked
out of the sets that the passes leave for the rest of the step.
"""

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.engines.native.following.idm import free_speed
from trafficenvs.engines.native.following.krauss import dawdled, may_need, speed_behind_or_at_line
from trafficenvs.engines.native.following.models import follows_idm, speed_behind
from trafficenvs.engines.native.records import Sim, Vehicle
from trafficenvs.engines.native.slots import BLOCKS_A_WORD, add, first_of, word_count
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.jit.interleaving import BLOCK, gather, pack_of
from trafficenvs.jit.packs import bits_of, fraction_of, where
from trafficenvs.jit.single import inlined, subroutine

# A full-period linear congruential generator modulo 2³² (Knuth and Lewis), of which the high bits are used.
_MULTIPLIER, _INCREMENT = 1664525, 1013904223
# Seconds in which the pace falls by 1 - 1/e to the present speed: test_how_long_a_driver_remembers_its_pace.
PACE_MEMORY = 9.5
_LEAST_EXCESS = 1e-6  # m/s of pace over speed, since some processors are slow with numbers near zero


@subroutine
def follow_leaders(sim: Sim) -> None:
    """planned = min(safe, v + accel dt, limit), from the leader on the lane. Fills `alerted` and `looking`.

    Three short loops rather than one, so that the processor can overlap their turns.
    """
    vehicles, dt, step, blocks = sim.vehicles, sim.world.dt, sim.world.step, sim.world.block_count
    for block in range(blocks):
        car = pack_of(vehicles, block)
        car.leader_rear = gather(vehicles, car.ahead, "position") - car.leader_length
        car.planned = gather(vehicles, car.ahead, "speed")
    for block in range(blocks):
        car = pack_of(vehicles, block)
        gap = car.leader_rear - car.position - car.min_gap
        car.planned = speed_behind_or_at_line(car, gap, car.planned, dt)
    for word in range(word_count(sim)):
        alerted = looking = 0
        for place in range(min(BLOCKS_A_WORD, blocks - word * BLOCKS_A_WORD)):
            car = pack_of(vehicles, word * BLOCKS_A_WORD + place)
            awake = car.line >= FAR
            held_up = awake & (car.planned < car.limit) & (car.planned < car.speed + car.accel * (0.5 * dt))
            due = (car.next_look <= step) | ((car.next_glance <= step) & held_up)
            slowest = car.speed - car.decel * dt
            planned = car.planned = min(car.planned, min(car.speed + car.accel * dt, max(car.limit, slowest)))
            near_end = awake & may_need(car, planned, car.look_from - car.position, dt) & (planned > 0.0)
            alerted |= bits_of(near_end | (planned < slowest)) << place * BLOCK
            looking |= bits_of(due) << place * BLOCK
        sim.alerted[word], sim.looking[word] = alerted & sim.on_road[word], looking


@subroutine
def follow_by_idm(sim: Sim) -> None:
    """Plan again for IDM's drivers. They heed their lane's end from any distance, so all are alerted."""
    dt = sim.world.dt
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            if follows_idm(car):
                gap, leader = car.leader_rear - car.position - car.min_gap, sim.vehicles[car.ahead]
                car.planned = min(free_speed(car, float(car.limit), dt), speed_behind(car, gap, leader, dt))
                car.look_from = -FAR
                add(sim.alerted, car.slot)


@subroutine
def move(sim: Sim) -> None:
    """Dawdle, drive and count the time. Fills `crossing`."""
    vehicles, dt, blocks = sim.vehicles, sim.world.dt, sim.world.block_count
    fading = (2.0 * PACE_MEMORY - dt) / (2.0 * PACE_MEMORY + dt)  # exp(-dt / PACE_MEMORY), nearly
    for word in range(word_count(sim)):
        crossing = 0
        for place in range(min(BLOCKS_A_WORD, blocks - word * BLOCKS_A_WORD)):
            car = pack_of(vehicles, word * BLOCKS_A_WORD + place)
            car.random = car.random * _MULTIPLIER + _INCREMENT
            speed = dawdled(car, fraction_of(car.random), dt)
            car.speed_change, car.speed = speed - car.speed, speed
            car.position += speed * dt
            car.pace = speed + max(car.pace - speed, _LEAST_EXCESS) * fading
            _count_time(car, dt)
            crossing |= bits_of(car.position > min(car.lane_end, car.leader_rear)) << place * BLOCK
        sim.crossing[word] = crossing & sim.on_road[word]


@subroutine
def count_halts(sim: Sim) -> None:
    """Of those who have stood for just this step."""
    for block in range(sim.world.block_count):
        car = pack_of(sim.vehicles, block)
        car.halts += where((car.halted_for > 0.5) & (car.halted_for < 1.5), 1.0, 0.0)


@inlined
def _count_time(car: Vehicle, dt: float) -> None:
    """In short steps a vehicle that pulls away is still slow, but no longer waits."""
    waiting = (car.speed <= HALTING_SPEED) & (car.speed_change <= car.accel * (0.5 * dt))
    car.halted_for = where(waiting, car.halted_for + car.counted, 0.0)
    car.waiting_time += where(waiting, car.counted, 0.0)
    car.time_loss += car.counted * (1.0 - car.speed / car.limit)
    car.halted_here += where(car.speed < HALTING_SPEED, 1.0, 0.0)

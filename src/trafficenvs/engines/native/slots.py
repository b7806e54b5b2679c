"""Sets of slots as bits. A vehicle takes the lowest free slot, so that the blocks in use stay full."""

from trafficenvs.engines.native.records import NOBODY, Numbers, Sim, Vehicle
from trafficenvs.jit import inlined
from trafficenvs.jit.bits import lowest_bit
from trafficenvs.jit.interleaving import BLOCK

WORD_BITS = 64
BLOCKS_A_WORD = WORD_BITS // BLOCK


@inlined
def add(words: Numbers, slot: int) -> None:
    words[slot >> 6] |= 1 << (slot & 63)


@inlined
def remove(words: Numbers, slot: int) -> None:
    words[slot >> 6] &= ~(1 << (slot & 63))


@inlined
def has(words: Numbers, slot: int) -> bool:
    return words[slot >> 6] >> (slot & 63) & 1 != 0


@inlined
def word_count(sim: Sim) -> int:
    """The words of a set that can have any bit set."""
    return (sim.world.block_count + BLOCKS_A_WORD - 1) >> 3


@inlined
def first_of(sim: Sim, word: int, bits: int) -> Vehicle:
    """The vehicle of the lowest of `bits`, which are from word number `word` of a set."""
    return sim.vehicles[word * WORD_BITS + lowest_bit(bits)]


@inlined
def lowest_free(sim: Sim) -> int:
    """The slot may lie beyond the arrays."""
    world = sim.world
    while world.first_free_word < len(sim.taken) and sim.taken[world.first_free_word] == -1:
        world.first_free_word += 1
    if world.first_free_word == len(sim.taken):
        return len(sim.taken) * WORD_BITS
    return world.first_free_word * WORD_BITS + lowest_bit(~sim.taken[world.first_free_word])


@inlined
def take(sim: Sim, car: Vehicle) -> None:
    add(sim.taken, car.slot)
    sim.world.block_count = max(sim.world.block_count, car.slot // BLOCK + 1)
    if len(sim.orders):
        sim.orders[car.trip].slot = car.slot


@inlined
def release(sim: Sim, car: Vehicle) -> None:
    world = sim.world
    if len(sim.orders):
        sim.orders[car.trip].slot = NOBODY
    car.trip = -1
    remove(sim.taken, car.slot)
    remove(sim.on_road, car.slot)
    remove(sim.asleep, car.slot)
    world.first_free_word = min(world.first_free_word, car.slot >> 6)
    last = world.block_count - 1
    while not (sim.taken[last >> 3] >> (last & 7) * BLOCK) & (2**BLOCK - 1):  # NOBODY ends the loop
        last -= 1
    world.block_count = last + 1

"""Sets of slots as bits. Vehicles take the lowest free slot, so that the blocks in use stay full."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from trafficenvs.engines.native.layout import NOBODY, Record, Sim
from trafficenvs.jit import inlined
from trafficenvs.jit.interleaving import BLOCK

WORD_BITS = 64
BLOCKS_A_WORD = WORD_BITS // BLOCK


@inlined
def add(words: NDArray[np.int64], slot: int) -> None:
    words[slot >> 6] |= 1 << (slot & 63)


@inlined
def remove(words: NDArray[np.int64], slot: int) -> None:
    words[slot >> 6] &= ~(1 << (slot & 63))


@inlined
def append_members(slots: NDArray[Any], count: int, word: int, bits: int) -> int:
    """List the slots whose bits are set in one word, and return the list's new length."""
    while bits:
        slots[np.uint64(count)] = word * WORD_BITS + trailing_zeros(bits)
        bits &= bits - 1
        count += 1
    return count


@inlined
def lowest_free(sim: Sim) -> int:
    """It may lie beyond the arrays."""
    world = sim.world
    while world.first_free_word < len(sim.taken) and sim.taken[world.first_free_word] == -1:
        world.first_free_word += 1
    if world.first_free_word == len(sim.taken):
        return len(sim.taken) * WORD_BITS
    return world.first_free_word * WORD_BITS + trailing_zeros(~sim.taken[world.first_free_word])


@inlined
def take(sim: Sim, slot: int) -> None:
    add(sim.taken, slot)
    sim.world.block_count = max(sim.world.block_count, slot // BLOCK + 1)
    sim.world.blocks_used = max(sim.world.blocks_used, sim.world.block_count)


@inlined
def release(sim: Sim, car: Record) -> None:
    world, slot = sim.world, car.slot
    if len(sim.orders):
        sim.orders[car.trip].slot = NOBODY
    remove(sim.taken, slot)
    remove(sim.on_road, slot)
    world.first_free_word = min(world.first_free_word, slot >> 6)
    while not block_bits(sim.taken[(world.block_count - 1) // BLOCKS_A_WORD], world.block_count - 1):
        world.block_count -= 1


@inlined
def block_bits(word: int, block: int) -> int:
    """The bits of one block, from the word that holds them."""
    return (word >> (block & (BLOCKS_A_WORD - 1)) * BLOCK) & (2**BLOCK - 1)

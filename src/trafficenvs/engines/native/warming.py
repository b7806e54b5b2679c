"""Bring a world into the processor's cache, from which the other worlds of its batch have pushed it.

Its linked lists would otherwise miss one by one.
"""

from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.records import Sim
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.jit import prefetch, subroutine
from trafficenvs.jit.interleaving import BLOCK

_MOST_BLOCKS = 192  # of vehicles: most of what a second-level cache holds
_LANES_A_BLOCK = 32  # up to which it is cheaper to fetch every lane than to pick those in use


@subroutine
def warm_headers(sim: Sim) -> None:
    """The small arrays. This is done a world ahead, since `warm` reads them at once."""
    prefetch(sim.world)
    prefetch(sim.on_road)
    prefetch(sim.asleep)
    prefetch(sim.shown)
    prefetch(sim.lights)
    prefetch(sim.light_start)
    prefetch(sim.light_state)
    prefetch(sim.occupancy)


@subroutine
def warm(sim: Sim) -> None:
    blocks = sim.world.block_count
    if blocks > _MOST_BLOCKS:
        return
    for block in range(blocks):
        prefetch(sim.vehicles[block * BLOCK])
    prefetch(sim.queues[: sim.world.queue_count])
    if len(sim.lanes) <= _LANES_A_BLOCK * blocks:
        prefetch(sim.lane_states)
        prefetch(sim.halted_seconds)
        if sim.world.times_lanes:
            prefetch(sim.vehicle_seconds)
        prefetch(sim.lane_vehicles)
        prefetch(sim.lane_halted)
    else:
        for word in range(word_count(sim)):
            bits = sim.on_road[word]
            while bits:
                car, bits = first_of(sim, word, bits), bits & (bits - 1)
                prefetch(sim.lane_states[car.lane])
                prefetch(sim.halted_seconds[car.lane : car.lane + 1])
                if sim.world.times_lanes:
                    prefetch(sim.vehicle_seconds[car.lane : car.lane + 1])
                prefetch(plan_row(sim, car, car.row))
                if car.link >= 0:
                    prefetch(sim.lane_states[sim.links[car.link].next_lane])
                    prefetch(sim.lane_states[sim.links[car.link].to_lane])
    prefetch(sim.listed[: blocks * BLOCK])

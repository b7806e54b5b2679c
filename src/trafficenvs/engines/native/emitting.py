"""What the vehicles emit, from tables of SUMO's emission model."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.emissions import emission_rates, emission_tables
from trafficenvs.engines.native.records import Sim
from trafficenvs.engines.native.slots import first_of, word_count
from trafficenvs.jit.single import subroutine
from trafficenvs.scenario import Scenario


def shared_rates(scenario: Scenario, settings: EngineSettings) -> dict[str, NDArray[Any]]:
    """The tables that `emit` reads. They are empty unless emissions are asked for."""
    type_tables, rates = np.zeros(0, np.int32), np.zeros((0, 0, 0, 2), np.float32)
    if "emissions" in settings.readings:
        type_tables, rates = emission_tables(scenario)
    return {"emission_tables": type_tables, "emission_rates": rates}


@subroutine
def emit(sim: Sim) -> None:
    """emitted += rate(speed, accel) dt, for the step that each vehicle has just made."""
    dt = sim.world.dt
    for word in range(word_count(sim)):
        bits = sim.on_road[word]
        while bits:
            car, bits = first_of(sim, word, bits), bits & (bits - 1)
            table, accel = sim.emission_tables[car.type], car.speed_change / dt
            co2, fuel = emission_rates(sim.emission_rates, table, car.speed, accel)
            sim.emitted[car.trip, 0] += co2 * dt
            sim.emitted[car.trip, 1] += fuel * dt

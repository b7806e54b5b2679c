"""Imperfect detection: observations are made from a list of vehicles with gaps and errors in it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from trafficenvs.checks import number
from trafficenvs.jit import inlined, kernel
from trafficenvs.jit.mixing import STRIDE, stream, uniform

_DRAWS = 5  # for each vehicle at each moment


@dataclass(frozen=True)
class Sensors:
    """Errors are drawn anew at each step, and are fixed by the episode's seed."""

    missed: float = 0.0  # the chance that a vehicle goes unseen
    position_noise: float = 0.0  # standard deviation, metres
    speed_noise: float = 0.0  # standard deviation, m/s

    def __post_init__(self) -> None:
        number("missed", self.missed, 0, 1)
        number("position_noise", self.position_noise)
        number("speed_noise", self.speed_noise)


@kernel
def detect(start: int, stop: int, seen: Any, io: Any, counts: Any, seeds: Any, errors: Any) -> None:
    """Copy the vehicles that are detected, with their errors. `errors` is the fields of `Sensors`."""
    missed, position_noise, speed_noise = errors
    for index in range(start, stop):
        world, detected, count = io[index], seen[index].vehicles, 0
        moment = stream(seeds[index], np.int64(np.rint(world.time * 1000)))
        for row in range(world.vehicle_count):
            real = world.vehicles[row]
            key = moment + np.uint64(real.trip * _DRAWS) * STRIDE
            if _uniform(key, 0) > missed:
                detected[count] = real
                position = real.position + position_noise * _normal(key, 1)
                detected[count].position = min(max(position, 0.0), seen.lane_lengths[real.lane])
                detected[count].speed = max(real.speed + speed_noise * _normal(key, 3), 0.0)
                count += 1
        counts[index] = count


@inlined
def _uniform(key: Any, draw: int) -> float:
    """In (0, 1]."""
    return 1.0 - uniform(key + np.uint64(draw) * STRIDE)


@inlined
def _normal(key: Any, draw: int) -> float:
    return math.sqrt(-2 * math.log(_uniform(key, draw))) * math.cos(2 * math.pi * _uniform(key, draw + 1))

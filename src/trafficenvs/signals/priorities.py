"""DITLCS's fuzzy choice of mode, the weights that follow from it, and the weighted cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from trafficenvs.checks import number, positive
from trafficenvs.errors import InputError, choose
from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.readings import HALTED, RELATIVE_SPEED, VEHICLES, WAITING_TIME, clear

MODES = ("fair", "priority", "emergency")
FAIR, PRIORITY, EMERGENCY = range(3)
COST_TERMS = ("wait", "speed", "delay", "queue")
WAIT, SPEED, DELAY, QUEUE = range(4)
WAIT_UNIT = 60.0
_FUZZY, _RULES = -1, 3
RULE = np.dtype([("queue", "f8"), ("waiting", "f8"), ("cut", "f8"), ("clock", "f8"), ("mode", "i8")])


@dataclass(frozen=True)
class Priorities:
    """Who counts for how much, and when. The paper names these quantities; the values are ours."""

    mode: str = "fuzzy"  # or one of MODES, to hold it
    class_weights: Mapping[str, float] = field(default_factory=lambda: {"bus": 4, "coach": 4, "truck": 2})
    emergency_weight: float = 50.0
    queue_threshold: float = 10.0  # halted vehicles at the signal
    waiting_threshold: float = 300.0  # the sum of their waits, in seconds
    peak_hours: tuple[tuple[float, float], ...] = ((7.0, 10.0), (17.0, 20.0))
    clock_offset: float = 0.0  # the hour of day at simulated time zero
    cut: float = 0.5  # λ: the priority mode needs a greater share of the three votes

    def __post_init__(self) -> None:
        choose("mode", self.mode, dict.fromkeys(("fuzzy", *MODES)))
        if not isinstance(self.class_weights, Mapping):
            raise InputError(
                f"class_weights must map vehicle classes to weights, not {self.class_weights!r}."
            )
        for name, weight in self.class_weights.items():
            choose("vehicle class", name, CLASS_BITS)
            positive(f"The weight of {name}", weight)
        positive("emergency_weight", self.emergency_weight)
        number("queue_threshold", self.queue_threshold)
        number("waiting_threshold", self.waiting_threshold)
        number("clock_offset", self.clock_offset, 0, 24)
        number("cut", self.cut, 0, 1)
        try:
            for start, end in self.peak_hours:
                number("The end of a peak", end, number("The start of a peak", start, 0, 24), 24)
        except (TypeError, ValueError) as error:
            raise InputError(f"peak_hours must be (start, end) pairs of hours: {error}") from None

    @property
    def heaviest(self) -> float:
        return max(1, self.emergency_weight, *self.class_weights.values())

    def arrays(self, layout: Layout, num_worlds: int) -> Bundle:
        """What `weigh` reads and writes."""
        classes = layout.scenario.demand.type_classes
        urgent = np.array([name == "emergency" for name in classes], np.bool_)
        weights = np.ones((len(MODES), len(classes)), np.float32)
        weights[PRIORITY] = [self.class_weights.get(name, 1) for name in classes]
        weights[PRIORITY:, urgent] = self.emergency_weight
        held = MODES.index(self.mode) if self.mode in MODES else _FUZZY
        rule = (self.queue_threshold, self.waiting_threshold, self.cut, self.clock_offset, held)
        return Bundle(
            {
                "modes": np.zeros((num_worlds, layout.shape[0]), np.int64),
                "lane_weights": np.zeros((num_worlds, *layout.shape), np.float32),
                "costs": np.zeros((num_worlds, len(COST_TERMS), layout.shape[0])),
            },
            {
                "rule": np.array([rule], RULE),
                "peaks": np.array(self.peak_hours, np.float64).reshape(-1, 2),
                "urgent": urgent,
                "weights": weights,
                "capacity": np.maximum(layout.capacity, 1),
            },
        )


@kernel
def weigh(start: int, stop: int, weighing: Any, tables: Any, seen: Any, surveys: Any, time: Any) -> None:
    """Each signal's mode, each lane's total weight, and the terms of the cost

    Σ vehicles w·(wait / 60 s − speed / limit) + Σ lanes (1 − mean speed / limit + halted / capacity).
    """
    for index in range(start, stop):
        world, traffic, readings = weighing[index], seen[index], surveys[index].readings
        clear(world.lane_weights)
        clear(world.costs)
        _choose_modes(world, tables, traffic, readings, time[index])
        for row in range(traffic.vehicle_count):
            vehicle = traffic.vehicles[row]
            for entry in range(tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]):
                member = tables.members[entry]
                weight = member.share * world.weights[world.modes[member.signal], vehicle.type]
                world.lane_weights[member.signal, member.column] += weight
                world.costs[WAIT, member.signal] += weight * vehicle.waiting_time / WAIT_UNIT
                world.costs[SPEED, member.signal] -= (
                    weight * vehicle.speed / tables.speed_limits[vehicle.lane]
                )
        for signal in range(len(world.modes)):
            for lane in range(readings.shape[2]):
                count = readings[VEHICLES, signal, lane]
                if count > 0:
                    world.costs[DELAY, signal] += max(1 - readings[RELATIVE_SPEED, signal, lane] / count, 0)
                    world.costs[QUEUE, signal] += (
                        readings[HALTED, signal, lane] / world.capacity[signal, lane]
                    )


@inlined
def _choose_modes(world: Any, tables: Any, traffic: Any, readings: Any, now: float) -> None:
    """Three rules vote for the priority mode; an emergency vehicle overrules them."""
    rule, peak = world.rule[0], False
    hour = (now / 3600 + rule.clock) % 24
    for period in range(len(world.peaks)):
        peak |= world.peaks[period, 0] <= hour < world.peaks[period, 1]
    for signal in range(len(world.modes)):
        queue, waiting = 0.0, 0.0
        for lane in range(readings.shape[2]):
            queue += readings[HALTED, signal, lane]
            waiting += readings[WAITING_TIME, signal, lane]
        votes = np.int64(peak) + (queue >= rule.queue) + (waiting >= rule.waiting)
        voted = PRIORITY if votes / _RULES > rule.cut else FAIR
        world.modes[signal] = voted if rule.mode == _FUZZY else rule.mode
    for row in range(traffic.vehicle_count if rule.mode == _FUZZY else 0):
        vehicle = traffic.vehicles[row]
        if world.urgent[vehicle.type]:
            for entry in range(tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]):
                world.modes[tables.members[entry].signal] = EMERGENCY

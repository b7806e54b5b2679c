"""SUMO's options for teleporting, blocked junctions and routing, in the engine's terms."""

import math

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.disruptions import THROUGH_CLOSURES

_MOST_SAMPLES = 18  # of the roads' speeds; a longer average is taken from as many, further apart


def steps_to_teleport(scenario: Scenario, settings: EngineSettings) -> float:
    """The steps that a vehicle may stand before it is teleported."""
    given = settings.time_to_teleport
    time = float(scenario.options.get("time-to-teleport", -1)) if given is None else given
    return (time + CLOCK_TOLERANCE) // scenario.step_length if 0 < time < math.inf else math.inf


def steps_to_ignore(scenario: Scenario) -> float:
    """The steps that a vehicle may stand in a junction before those across its path drive on."""
    time = float(scenario.options.get("ignore-junction-blocker", -1))
    return (time + CLOCK_TOLERANCE) // scenario.step_length if time >= 0 else math.inf


def speed_sampling(scenario: Scenario) -> tuple[int, float]:
    """The number of samples in the mean speeds on which trips are routed, and the seconds between them."""
    steps, interval = _adaptation(scenario)
    samples = min(steps, _MOST_SAMPLES)
    return samples, interval * steps / samples if interval else math.inf


def walking_manners(scenario: Scenario) -> tuple[float, float]:
    """How much pedestrians dawdle, and the seconds to spare that they want to cross without priority."""
    dawdling = float(scenario.options.get("pedestrian.striping.dawdling", 0.2))
    return min(max(dawdling, 0.0), 1.0), float(scenario.options.get("pedestrian.timegap-crossing", 2))


def option_reasons(scenario: Scenario) -> list[str]:
    if _adaptation(scenario)[0] < 1:
        return ["routing on an exponential average (device.rerouting.adaptation-steps=0)"]
    if (mode := int(scenario.options.get("device.rerouting.mode", 0))) not in (0, THROUGH_CLOSURES):
        return [f"the option device.rerouting.mode={mode}"]
    return []


def _adaptation(scenario: Scenario) -> tuple[int, float]:
    steps = int(scenario.options.get("device.rerouting.adaptation-steps", 180))
    return steps, float(scenario.options.get("device.rerouting.adaptation-interval", 1))

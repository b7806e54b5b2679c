"""The arguments of every traffic id."""

import dataclasses
import functools
import math
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from trafficenvs.checks import flag, listed, number, positive, span, whole_number
from trafficenvs.engines.base import EngineSettings
from trafficenvs.errors import InputError
from trafficenvs.incidents import Incidents, checked_incidents
from trafficenvs.options import Options, one_of, option
from trafficenvs.scenario import Scenario, limits


class EngineKind(NamedTuple):
    """An engine's class, and the least memory that it and a task need by the end of an episode."""

    target: str
    bytes_a_world: int
    bytes_a_lane: int
    bytes_a_trip: int


ENGINES = {
    "sumo": EngineKind("trafficenvs.engines.sumo.engine:SumoEngine", 10_000_000, 2_000, 200),
    "native": EngineKind("trafficenvs.engines.native.engine:NativeEngine", 20_000, 60, 44),
}


def loaded_scenario(_: str, given: str | PathLike[str] | Scenario) -> Scenario:
    return Scenario.load(given)


def loaded_scenarios(name: str, given: str | PathLike[str] | Scenario) -> Scenario | tuple[Scenario, ...]:
    """For the ids that have a `Mixture`."""
    is_list = isinstance(given, list | tuple)
    return tuple(map(Scenario.load, listed(name, given))) if is_list else Scenario.load(given)


def _scale(name: str, given: object) -> float | tuple[float, float]:
    low, high = span(name, given)
    return low if low == high else (low, high)


def _folder(name: str, given: object) -> Path:
    if not isinstance(given, str | PathLike) or given == "":
        raise InputError(f"{name} must be the path of a folder, not {given!r}.")
    if (path := Path(given).expanduser().absolute()).exists() and not path.is_dir():
        raise InputError(f"{name} must be a folder, and {path} is a file.")
    return path


@dataclasses.dataclass(frozen=True, kw_only=True)
class TrafficOptions(Options):
    """`docs/signals.md` describes each. Times are in seconds."""

    scenario: str | PathLike[str] | Scenario = option("cross", loaded_scenario)
    engine: str = option("sumo", one_of("engine", ENGINES))
    duration: float | None = option(None, positive, limits.SECONDS)
    resample: bool = option(False, flag)
    demand_scale: float | tuple[float, float] = option(1.0, _scale)
    incidents: Incidents | None = option(None, checked_incidents)
    emissions: bool = option(False, flag)
    time_to_teleport: float | None = option(None, number, -1, math.inf)
    threads: int | None = option(None, whole_number, 1, moves_results=False)
    gui: bool = option(False, flag, moves_results=False)
    outputs: str | PathLike[str] | None = option(None, _folder, moves_results=False)

    @property
    def scenarios(self) -> tuple[Scenario, ...]:
        """The list that was given, or the one scenario."""
        return self.scenario if isinstance(self.scenario, tuple) else (Scenario.load(self.scenario),)

    @functools.cached_property
    def scale_range(self) -> tuple[float, float]:
        """The least and the most `demand_scale`."""
        return span("demand_scale", self.demand_scale)

    def engine_settings(self, needs: EngineSettings) -> EngineSettings:
        """What a task `needs` of its engine, with what the user asks of it."""
        return dataclasses.replace(
            needs,
            readings=needs.readings | {"stops"} | ({"emissions"} if self.emissions else set()),
            time_to_teleport=self.time_to_teleport,
            threads=self.threads,
            gui=self.gui,
            outputs=Path(self.outputs) if self.outputs else None,
            adds_incidents=self.incidents is not None,
        )

    def check_worlds(self, num_worlds: int) -> None:
        """Refuse a batch that is past the limits, before any of its arrays is made."""
        lanes = len(Scenario.load(self.scenario).network.lanes)
        limits.enforce("worlds", num_worlds, limits.WORLDS)
        limits.enforce("lanes over all worlds", num_worlds * lanes, limits.BATCH_LANES)

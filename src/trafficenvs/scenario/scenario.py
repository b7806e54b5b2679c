"""A network, its demand and its settings."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from trafficenvs.checks import number, positive
from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.errors import InputError
from trafficenvs.incidents import Incident
from trafficenvs.read_only import read_only
from trafficenvs.scenario import limits
from trafficenvs.scenario.catalogue import find_configuration, scenario_names
from trafficenvs.scenario.demand import Demand, Departures
from trafficenvs.scenario.disruptions import Disruptions, as_incidents
from trafficenvs.scenario.entries import Entries
from trafficenvs.scenario.files import Files, save_once
from trafficenvs.scenario.network import Network
from trafficenvs.scenario.pedestrians import Pedestrians
from trafficenvs.scenario.roads import RoadGraph
from trafficenvs.scenario.schedule import Schedule

if TYPE_CHECKING:  # the readers load sumolib, which `import trafficenvs` should not pay for
    from trafficenvs.scenario.sumo_xml.collector import Collector
    from trafficenvs.scenario.sumo_xml.route_writer import RouteWriter

File = str | PathLike[str]
_CACHED_SCENARIOS = 16
_loaded: dict[Path, tuple[Collector, Scenario]] = {}


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    """An immutable traffic scenario, read from SUMO files. What later happens to them changes nothing."""

    name: str
    network: Network
    demand: Demand
    pedestrians: Pedestrians | None  # None where nobody walks
    begin: float
    end: float
    step_length: float
    net_file: Path  # this and the next two say where the files were read from
    route_files: tuple[Path, ...]
    additional_files: tuple[Path, ...]
    options: Mapping[str, str]  # the other options that bear on traffic, by long name; "end" if it was given
    outputs: tuple[str, ...]  # the options and the detectors' files by which it asks SUMO to write
    output_options: Mapping[str, str]  # those options, and the others on what SUMO writes
    unmodelled: tuple[str, ...]  # whatever in the files moves traffic but is not in these arrays, in words
    disruptions: Disruptions  # its closing rerouters, speed signs and scheduled outages
    has_rerouters: bool  # of any kind
    entries: Entries
    roads: RoadGraph
    schedule: Schedule
    demand_end: float  # the time of the last departure; inf if a flow has no end, or there is no demand
    time_to_drain: float  # seconds: twice the longest route at free flow, and an allowance for queues
    digest: str  # of the files' contents, the options and the times; not of any path
    _files: Files
    _writer: RouteWriter

    def __post_init__(self) -> None:
        read_only(self)

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        read_only(self)

    @classmethod
    def load(cls, scenario: File | Scenario) -> Scenario:
        """The scenario with this name, or in this `.sumocfg`. Unchanged files are not parsed again."""
        if isinstance(scenario, Scenario):
            return scenario
        if not isinstance(scenario, str | PathLike):
            raise InputError(f"A scenario is a name, the path of a .sumocfg or a Scenario, not {scenario!r}.")
        from trafficenvs.scenario.sumo_xml.collector import Collector
        from trafficenvs.scenario.sumo_xml.reader import read_configuration

        path = _configuration(scenario)
        known = _loaded.pop(path, None)
        if known is None or not known[0].is_current():
            collector = Collector()
            known = collector, cls(**read_configuration(path, collector))
        _loaded[path] = known
        for oldest in list(_loaded)[:-_CACHED_SCENARIOS]:
            _loaded.pop(oldest, None)
        return known[1]

    @classmethod
    def from_files(
        cls,
        net: File,
        routes: File | Iterable[File] = (),
        additional: File | Iterable[File] = (),
        begin: float | str | None = None,
        end: float | str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Scenario:
        """A scenario without a `.sumocfg`. `options` are SUMO's, such as `{"step-length": 0.5}`."""
        from trafficenvs.scenario.sumo_xml.collector import Collector
        from trafficenvs.scenario.sumo_xml.reader import read_files

        given = [*(options or {}).items(), ("begin", begin), ("end", end)]
        texts = {name: str(value) for name, value in given if value is not None}
        path = _absolute(net)
        return cls(**read_files(path, path, _paths(routes), _paths(additional), texts, Collector()))

    @property
    def duration(self) -> float:
        return self.end - self.begin

    @property
    def incidents(self) -> list[Incident]:
        """The closures, slowdowns and outages in its own files, in seconds from its begin time."""
        return as_incidents(self.disruptions, self.begin)

    def check_length(self, seconds: float) -> None:
        """Refuse an episode so long that its last part would run on empty roads, and dilute every mean."""
        latest = max(self.end, self.demand_end + self.time_to_drain)
        if self.begin + seconds > latest + CLOCK_TOLERANCE:
            raise InputError(
                f"The demand of {self.name} ends at {self.demand_end:.0f} s, which is "
                f"{self.demand_end - self.begin:.0f} s after it begins. An episode of {seconds:.10g} s, "
                f"warm-up included, would run on empty roads: ask for at most {int(latest - self.begin)} s, "
                "or give the scenario flows that have no end."
            )

    def departures(
        self,
        rng: np.random.Generator,
        duration: float | None = None,
        resample: bool = False,
        scale: float = 1.0,
    ) -> Departures:
        """Draw the vehicles and pedestrians due in the first `duration` seconds.

        `resample` replaces a fixed list by Poisson arrivals with the same flows for each origin, destination
        and five minutes of the day. `scale` multiplies the expected number.
        """
        end = self.end if duration is None else self.begin + positive("duration", duration, limits.SECONDS)
        vehicles = self.schedule.draw(rng, end, resample, scale := number("The demand scale", scale))
        if self.pedestrians is None:
            return vehicles
        persons = self.pedestrians.schedule.draw(rng, end, resample, scale)
        return Departures(vehicles.table, vehicles.as_written and persons.as_written, persons.table)

    def vehicle_ids(self, departures: Departures) -> list[str]:
        """The id that each departure has in SUMO."""
        return self._writer.vehicle_ids(departures)

    def person_ids(self, departures: Departures) -> list[str]:
        """The same for its pedestrians."""
        return self._writer.person_ids(departures)

    def sumo_files(
        self, departures: Departures, folder: File, name: str = "vehicles"
    ) -> dict[str, tuple[Path, ...]]:
        """What each of SUMO's file options must list to run these departures, as copies below `folder`.

        Run SUMO from their own folder. Episodes can share it: all but the first write only their drawn
        vehicles, to `name`.rou.xml, and their persons beside that.
        """
        home = Path(folder, self.digest[:16])
        save_once(home, self._files.contents)
        listed: dict[str, Sequence[str]] = dict(self._files.listed)
        if not departures.as_written:
            listed |= self._writer.write(departures, home / f"{name}.rou.xml")
        return {option: tuple(home / file for file in files) for option, files in listed.items()}

    def demand_files(self, departures: Departures, folder: File) -> tuple[tuple[Path, ...], tuple[Path, ...]]:
        """The route files and the additional files among `sumo_files`."""
        files = self.sumo_files(departures, folder)
        return files["route-files"], files["additional-files"]

    def __repr__(self) -> str:
        signals = len(self.network.programs)
        return f"<Scenario {self.name}: {self.begin:g} to {self.end:g} s, signals: {signals}>"

    def __deepcopy__(self, memo: object) -> Scenario:
        return self  # Gymnasium copies an environment's arguments


def _configuration(scenario: File) -> Path:
    """The `.sumocfg` that a name, a file or a folder stands for."""
    path = _absolute(scenario)
    inside = list(path.glob("*.sumocfg")) if scenario != "" and os.path.isdir(path) else []  # noqa: PTH112
    if not isinstance(scenario, str) or any(mark in scenario for mark in "./\\"):
        return inside[0] if len(inside) == 1 else path
    if len(inside) == 1 and scenario not in scenario_names():
        return inside[0]
    named = find_configuration(scenario)
    if inside and named not in inside:
        warnings.warn(
            f"{scenario!r} is a scenario's name. For your folder, write './{scenario}'.", stacklevel=3
        )
    return named


def _absolute(file: File) -> Path:
    return Path(file).expanduser().absolute()


def _paths(files: File | Iterable[File]) -> tuple[Path, ...]:
    return tuple(map(_absolute, [files] if isinstance(files, str | PathLike) else files))

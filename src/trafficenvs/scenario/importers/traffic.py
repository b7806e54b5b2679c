"""The traffic that an import adds to a network: measured or made up."""

import dataclasses
import warnings
from collections.abc import Mapping
from pathlib import Path

from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError
from trafficenvs.scenario import limits
from trafficenvs.scenario.builders import demand_xml, write_scenario
from trafficenvs.scenario.importers.measured.demand import measured_demand
from trafficenvs.scenario.importers.measured.fit import FIT_FILE, GOOD_GEH, describe_fit
from trafficenvs.scenario.importers.random_traffic import random_flows
from trafficenvs.scenario.importers.random_walks import random_walks
from trafficenvs.scenario.scenario import File, Scenario
from trafficenvs.scenario.sumo_xml.documents import require_file


@dataclasses.dataclass(frozen=True)
class WantedTraffic:
    """The importers' arguments, checked before the conversion, which can take minutes."""

    table: File | None = None
    districts: File | None = None
    demand: float | None = None
    mix: Mapping[str, float] | None = None
    bicycles: float = 0
    pedestrians: float = 0
    duration: float | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        hours = number("duration", 3600 if self.duration is None else self.duration, 1, limits.SECONDS) / 3600
        whole_number("seed", self.seed, 0, 2**64 - 1)
        total = sum(
            number(name, getattr(self, name), 0, limits.DEPARTURES) for name in ("bicycles", "pedestrians")
        )
        if self.demand is not None:
            total += number("demand", self.demand, 1, limits.DEPARTURES)
        limits.enforce("departures", total * hours, limits.DEPARTURES)
        if not isinstance(self.mix, Mapping | None):
            raise InputError(
                f'mix gives each kind of vehicle a weight, as in {{"car": 9, "bus": 1}}, not {self.mix!r}.'
            )
        demand_xml([], self.mix)
        if self.table is not None and self.demand is not None:
            raise InputError(
                "demand is for made-up traffic. To scale a table's, pass demand_scale to the environment."
            )
        if self.table is None and self.districts is not None:
            raise InputError("districts needs a table of the trips between them.")
        for file in filter(None, (self.table, self.districts)):
            require_file(Path(file).expanduser())

    def write(self, folder: File, empty: Scenario, network: str) -> Path:
        """The scenario of this traffic on `empty`, whose XML is `network`."""
        fit_file, fit, begin, length = Path(folder, FIT_FILE), None, 0.0, self.duration or 3600
        if self.table is None:
            flows = random_flows(empty, self.demand, self.mix, self.seed)
        else:
            if fit_file.exists():
                raise InputError(f"{fit_file} exists already. Choose another folder, or remove it first.")
            table = Path(self.table).expanduser()
            districts = None if self.districts is None else Path(self.districts).expanduser()
            flows, period, fit = measured_demand(table, empty, network, self.mix, districts, self.seed)
            if period and self.duration is not None:
                raise InputError(f"{table} has times of its own, so duration does not apply.")
            begin, length = (period[0], period[1] - period[0]) if period else (begin, length)
        if self.bicycles:
            rides = random_flows(empty, self.bicycles, {"bicycle": 1}, self.seed)
            flows += [dataclasses.replace(ride, begin=begin, kind="bicycle") for ride in rides]
        walks = [random_walks(empty, network, self.pedestrians, begin, self.seed)] if self.pedestrians else []
        demand = "\n".join([*walks, demand_xml(flows, self.mix)])
        path = write_scenario(folder, network=network, demand=demand, begin=begin or 0, end=begin + length)
        if fit is not None:
            fit.to_csv(fit_file)
            if fit["geh"].max() >= GOOD_GEH:
                warnings.warn(f"Only {describe_fit(Path(folder))}", stacklevel=3)
        return path

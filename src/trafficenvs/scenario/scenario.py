"""A network, its demand and its settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from trafficenvs.scenario.demand import Demand
from trafficenvs.scenario.network import Network


@dataclass(frozen=True, eq=False)
class Scenario:
    """An immutable traffic scenario, read from SUMO files."""

    name: str
    network: Network
    demand: Demand
    begin: float
    end: float
    step_length: float
    net_file: Path
    route_files: tuple[Path, ...]
    additional_files: tuple[Path, ...]
    options: Mapping[str, str]  # the configuration's other options, by their long names
    unmodelled: tuple[str, ...]  # whatever in the files moves traffic but is not in these arrays, in words

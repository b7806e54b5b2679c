"""What the benchmarks share: their scenarios, clocks and tables."""

import contextlib
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import psutil

import trafficenvs
from trafficenvs.scenario.executables import package_folder

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
DATA_SCENARIOS = ("hangzhou1", "hangzhou16", "bennington")
# Other people's projects, in the data folder's `real/`.
PROJECTS = (
    *("placeholder-cross", "wizard-a", "wizard-b", "monaco", "osm-district", "wangjing"),
    *("ingolstadt-routes", "campus-crossings"),
)
# The nets with demand and a signal in the sumo-rl wheel, beside RESCO's: a configuration, or a net and its
# routes where the wheel has no configuration that runs on both engines.
WHEEL_NETS = {
    "single-intersection": ("single-intersection.sumocfg",),
    "2way-single-intersection": ("single-intersection.net.xml", "single-intersection-vhvh.rou.xml"),
    "double": ("network.net.xml", "flow.rou.xml"),
    "2x2grid": ("2x2.net.xml", "2x2.rou.xml"),
    "3x3grid": ("3x3grid.sumocfg",),
    "4x4-Lucas": ("4x4.sumocfg",),
    "4x4loop": (
        "4x4loop.net.xml",
        "4x4loop.rou.xml",
    ),  # without the rerouters that keep its vehicles circling
    "Nguyen": ("nguyen.sumocfg",),
}


def every_scenario() -> list[str]:
    """The bundled scenarios, and those of RESCO and the data folder where they are present."""
    from trafficenvs.scenario import scenario_names

    return [*scenario_names(), *(name for name in DATA_SCENARIOS if (DATA / name).is_dir())]


def other_peoples_scenarios() -> list[str]:
    """The projects of the data folder and the sumo-rl wheel's nets, where they are present."""
    projects = [name for name in PROJECTS if (DATA / "real" / name).is_dir()]
    return [*projects, *(WHEEL_NETS if package_folder("sumo_rl") else ())]


def scenario_source(name: str) -> str:
    """What to pass as `scenario=`."""
    if name in PROJECTS:
        return str(DATA / "real" / name / f"{name}.sumocfg")
    return str(DATA / name / f"{name}.sumocfg") if name in DATA_SCENARIOS else name


def load_scenario(name: str) -> "trafficenvs.Scenario":
    if name in WHEEL_NETS and (wheel := package_folder("sumo_rl")):
        first, *routes = (wheel / "nets" / name / file for file in WHEEL_NETS[name])
        return trafficenvs.Scenario.from_files(first, routes) if routes else trafficenvs.Scenario.load(first)
    return trafficenvs.Scenario.load(scenario_source(name))


def cpu_seconds() -> float:
    """Of this process and all its descendants, living or ended: a fair clock on a busy machine."""
    own = psutil.Process()
    times = own.cpu_times()
    total = time.process_time() + times.children_user + times.children_system
    return total + sum(sum(child.cpu_times()[:4]) for child in own.children(recursive=True))


@contextlib.contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Keep this thread, and the threads and processes that it starts, on `count` cores (Linux only)."""
    if sys.platform != "linux":
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def print_markdown(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print each row as soon as it is ready. All columns but the first are aligned to the right."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)

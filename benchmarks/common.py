"""What the benchmarks share: their scenarios, clocks and tables."""

import contextlib
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import psutil

import trafficenvs

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
DATA_SCENARIOS = ("hangzhou1", "hangzhou16", "bennington")


def every_scenario() -> list[str]:
    """The bundled scenarios, and those of RESCO and the data folder where they are present."""
    from trafficenvs.scenario import scenario_names

    return [*scenario_names(), *(name for name in DATA_SCENARIOS if (DATA / name).is_dir())]


def scenario_source(name: str) -> str:
    """What to pass as `scenario=`."""
    return str(DATA / name / f"{name}.sumocfg") if name in DATA_SCENARIOS else name


def load_scenario(name: str) -> "trafficenvs.Scenario":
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

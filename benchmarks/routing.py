"""Routing-v0 with every vehicle an agent, beside bare libsumo on the same departures.

python -m benchmarks.routing [--clock cpu] [CASE ...]
"""

import argparse
import multiprocessing
import resource
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pettingzoo

import trafficenvs
from benchmarks.common import on_cores, print_markdown
from benchmarks.speed.peers import CLOCKS, Peers, time_libsumo
from trafficenvs.scenario.builders import build_grid, write_scenario

_GRID_SECONDS = 3600


def grid(folder: Path, side: int, vehicles: int) -> str:
    """A grid of signals with trips between roads drawn at random, so that few share a destination."""
    plain = trafficenvs.Scenario.load(
        build_grid(
            folder / "plain",
            rows=side,
            columns=side,
            lanes=1,
            spacing=200,
            demand=1,
            protected_left=False,
            cycle=60,
        )
    )
    signals = plain.network.signal_index.keys()
    roads = [
        road for road in plain.network.edge_ids if set(road.split("-")) <= signals
    ]  # not those of the rim
    ends = np.random.default_rng(0).choice(roads, (vehicles, 2))
    trips = "\n".join(
        f'<trip id="{n}" depart="{n * _GRID_SECONDS / vehicles:.1f}" from="{origin}" to="{destination}"/>'
        for n, (origin, destination) in enumerate(ends)
    )
    return str(write_scenario(folder / "grid", network=plain.net_file.read_text("utf-8"), demand=trips))


CASES: dict[str, Callable[[Path], str]] = {
    "town": lambda folder: "town",
    "grid": lambda folder: grid(folder, 15, 600),
    "grid-10x-vehicles": lambda folder: grid(folder, 15, 6000),
    "grid-10000-roads": lambda folder: grid(folder, 50, 6000),
}


def time_episode(clock: str, scenario: str, engine: str) -> dict[str, Any]:
    """One episode under `shortest-path`, reset included, in a process that has done nothing else."""

    def make(**arguments: Any) -> Any:
        return closing(pettingzoo.make("parallel", "trafficenvs/Routing-v0", engine=engine, **arguments))

    with make(duration=60) as env:  # loads the compiled kernels
        trafficenvs.evaluate(env, "shortest-path")
    started = CLOCKS[clock]()
    with make(scenario=scenario) as env:
        env.reset(seed=0)
        set_up, started = CLOCKS[clock]() - started, CLOCKS[clock]()
        metrics = trafficenvs.evaluate(env, "shortest-path")[0]
        seconds, roads = CLOCKS[clock]() - started, len(env.unwrapped.road_map.roads)
        departures = env.unwrapped.task.traffic.departures[0]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return metrics | {
        "seconds": seconds,
        "set_up": set_up,
        "roads": roads,
        "memory": megabytes,
        "departures": departures,
    }


def rows(cases: list[str], clock: str) -> Iterator[list[str]]:
    for case in cases:
        with tempfile.TemporaryDirectory() as folder, closing(Peers(clock)) as peers:
            source, timed = CASES[case](Path(folder)), {}
            for engine in ("native", "sumo"):
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                    timed[engine] = process.submit(time_episode, clock, source, engine).result()
            native, sumo, scenario = timed["native"], timed["sumo"], trafficenvs.Scenario.load(source)
            routes, _ = scenario.demand_files(sumo["departures"], folder)
            files = ["-n", str(scenario.net_file), "-r", ",".join(map(str, routes))]
            bare = peers(time_libsumo, files, [[]] * round(scenario.duration / scenario.step_length))
        yield [
            case,
            f"{native['roads']:,}",
            f"{native['scheduled']:,}",
            f"{bare:.1f}",
            f"{sumo['seconds'] / bare:.2f}",
            f"{native['seconds'] / bare:.3f}",
            f"{-1e9 * native['seconds'] / native['return']:.0f}",
            f"{native['set_up']:.1f}",
            f"{native['memory']:.0f}",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of {', '.join(CASES)}; by default all")
    parser.add_argument("--clock", choices=CLOCKS, default="wall", help="cpu is fairer on a busy machine")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - CASES.keys():
        parser.error(f"unknown case {unknown.pop()!r}")
    header = ["Case", "Roads", "Vehicles", "Bare libsumo, s", "SUMO engine / bare", "Native / bare"]
    header += ["Native, ns a vehicle-second", "Loading, s", "Native peak memory, MB"]
    with on_cores(1):
        print_markdown(
            "Routing-v0 on one core", header, rows(arguments.cases or list(CASES), arguments.clock)
        )


if __name__ == "__main__":
    main()

"""The speed of Routing-v0 with every vehicle an agent, each table as ratios within one run.

python -m benchmarks.routing [--clock cpu] episodes [CASE ...]     beside bare libsumo on the same departures
python -m benchmarks.routing [--clock cpu] batch [SCENARIO ...]    beside the Signal-v0 vector environment
python -m benchmarks.routing [--clock cpu] search [SIDE ...]       fastest-path beside shortest-path on grids
python -m benchmarks.routing [--clock cpu] mixed [A,B,... ...]     a mixed batch beside its networks run apart
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pettingzoo

import trafficenvs
from benchmarks.common import on_cores, print_markdown
from benchmarks.speed.peers import CLOCKS, Peers, time_libsumo
from trafficenvs.scenario.builders import build_grid, write_scenario

_GRID_SECONDS = 3600
_BATCH_WORLDS, _BATCH_SECONDS, _REPEATS = 64, 1800, 2
_MIXED_STEPS = 100
_MIXED_POLICIES = {
    "Routing-v0": "fastest-path",
    "SignalRouting-v0": "webster+fastest-path",
    "Navigation-v0": "fastest-path",
}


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


def episode_rows(cases: list[str], clock: str) -> Iterator[list[str]]:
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


def batch_rows(scenarios: list[str], clock: str) -> Iterator[list[str]]:
    """Whole episodes, resets included. The actions cost next to nothing, and keep the traffic alike."""
    for scenario in scenarios:
        task = {"scenario": scenario, "engine": "native", "duration": _BATCH_SECONDS, "threads": 1}
        with (
            closing(gymnasium.make_vec("trafficenvs/Signal-v0", _BATCH_WORLDS, **task)) as signals,
            trafficenvs.make_batch("Routing-v0", _BATCH_WORLDS, **task) as vehicles,
        ):
            pairs = [
                [
                    _replay(clock, env, policy)
                    for env, policy in ((signals, "longest-queue"), (vehicles, "fastest-path"))
                ]
                for _ in range(_REPEATS)
            ]
        theirs, ours = 1e6 * np.min(pairs, axis=0) / (_BATCH_WORLDS * _BATCH_SECONDS)
        yield [Path(scenario).stem, f"{theirs:.2f}", f"{ours:.2f}", f"{ours / theirs:.2f}"]


def _replay(clock: str, env: Any, name: str) -> float:
    """The seconds that the environment alone takes for a baseline's episodes."""
    policy, actions = trafficenvs.make_policy(name, env), []

    def noted(observation: Any, info: Any) -> Any:
        actions.append(policy(observation, info))
        return actions[-1]

    trafficenvs.evaluate(env, noted, _BATCH_WORLDS)
    started = CLOCKS[clock]()
    env.reset(seed=0)
    for action in actions:
        env.step(action)
    return CLOCKS[clock]() - started


def mixed_rows(lists: list[str], clock: str) -> Iterator[list[str]]:
    """Each world plays the same episode in the mixed batch as in its scenario's own. They step in turn."""
    for names in (text.split(",") for text in lists):
        count, worlds = len(names), _BATCH_WORLDS // len(names) * len(names)
        cases = [(names, range(worlds)), *((name, range(i, worlds, count)) for i, name in enumerate(names))]
        yield [", ".join(names), *(_mixed_over_apart(clock, name, cases) for name in _MIXED_POLICIES)]


def _mixed_over_apart(clock: str, name: str, cases: list[tuple[Any, range]]) -> str:
    make = gymnasium.make_vec if name == "Navigation-v0" else trafficenvs.make_batch
    task = {"engine": "native", "duration": _BATCH_SECONDS, "threads": 1}
    envs = [make(f"trafficenvs/{name}", len(seeds), scenario=scenario, **task) for scenario, seeds in cases]
    policies = [trafficenvs.make_policy(_MIXED_POLICIES[name], env) for env in envs]
    infos = [env.reset(seed=list(seeds))[1] for env, (_, seeds) in zip(envs, cases, strict=True)]
    seconds = np.zeros((_MIXED_STEPS, len(envs)))
    now = time.process_time if clock == "cpu" else CLOCKS[clock]  # a search for children would outlast a step
    for step, case in np.ndindex(seconds.shape):
        actions, started = policies[case](None, infos[case]), now()
        infos[case] = envs[case].step(actions)[-1]
        seconds[step, case] = now() - started
    mixed, *apart = seconds[1:].sum(axis=0)  # the first step loads kernels
    return f"{mixed / sum(apart):.2f}"


def search_rows(sides: list[str], clock: str) -> Iterator[list[str]]:
    """The first 300 s of a grid with 20 local trips an hour from each junction, through PettingZoo."""
    with closing(pettingzoo.make("parallel", "trafficenvs/Routing-v0", engine="native", duration=60)) as env:
        trafficenvs.evaluate(env, "fastest-path")  # loads the compiled kernels
    for side in map(int, sides):
        with tempfile.TemporaryDirectory() as folder:
            scenario = build_grid(
                Path(folder) / "grid", rows=side, columns=side, local_demand=20, duration=600
            )
            task = {"scenario": scenario, "engine": "native", "duration": 300}
            with closing(pettingzoo.make("parallel", "trafficenvs/Routing-v0", **task)) as env:
                env.reset(seed=0)
                seconds = []
                for policy in ("shortest-path", "fastest-path") * _REPEATS:
                    started = CLOCKS[clock]()
                    vehicles = trafficenvs.evaluate(env, policy)[0]["scheduled"]
                    seconds.append(CLOCKS[clock]() - started)
        shortest, fastest = np.reshape(seconds, (-1, 2)).min(axis=0)
        yield [f"{side}×{side}", f"{vehicles:,}", f"{shortest:.2f}", f"{fastest / shortest:.2f}"]


# Each table's rows, its default cases, and its header.
TABLES = {
    "episodes": (
        episode_rows,
        list(CASES),
        "Case|Roads|Vehicles|Bare libsumo, s|SUMO engine / bare|Native / bare|Native, ns a vehicle-second|"
        "Loading, s|Native peak memory, MB",
    ),
    "batch": (batch_rows, ["town"], "Scenario|Signal-v0, µs a simulated second|Batch|Batch / Signal-v0"),
    "mixed": (mixed_rows, ["grid,town"], "|".join(["Mixed / apart", *_MIXED_POLICIES])),
    "search": (
        search_rows,
        ["10", "32", "50"],
        "Grid|Vehicles|shortest-path, s|fastest-path / shortest-path",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"for episodes, any of {', '.join(CASES)}")
    parser.add_argument("--clock", choices=CLOCKS, default="wall", help="cpu is fairer on a busy machine")
    arguments = parser.parse_args()
    if arguments.table == "episodes" and (unknown := set(arguments.cases) - CASES.keys()):
        parser.error(f"unknown case {unknown.pop()!r}")
    rows, cases, header = TABLES[arguments.table]
    with on_cores(1):
        print_markdown(
            "Routing-v0 on one core", header.split("|"), rows(arguments.cases or cases, arguments.clock)
        )


if __name__ == "__main__":
    main()

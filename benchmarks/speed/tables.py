"""Each part of the benchmark prints one table."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean

from benchmarks.common import print_markdown, scenario_source
from benchmarks.speed.bench import Bench
from trafficenvs.registry import INTERFACES
from trafficenvs.scenario.builders import build_grid

PRESETS = ("Signal-v0", "SignalCounts-v0", "SignalSaturation-v0", "SignalPriority-v0")
Rows = Iterator[list[str]]

_FIRST_STEP = """
import sys, gymnasium, trafficenvs
envs = gymnasium.make_vec("trafficenvs/Signal-v0", int(sys.argv[3]), scenario=sys.argv[1], engine=sys.argv[2])
envs.reset(seed=0)
for _ in range(int(sys.argv[4])):
    envs.step(envs.action_space.sample())
import psutil
print(psutil.Process().memory_info().rss, flush=True)
"""


def native(bench: Bench, names: Sequence[str]) -> None:
    def rows() -> Rows:
        ratios = []
        for name in names:
            lean = bench.sumo_rl(name)
            one, two = (bench.ours(name, "native", "vector", bench.worlds, cores) for cores in (1, 2))
            singles = [bench.ours(name, "native", each).speed / lean for each in ("gymnasium", "pettingzoo")]
            ratios.append([one.speed / lean, two.speed / one.speed, *singles])
            ratios[-1] += [one.speed / bench.other_commit(name)] if bench.against else []
            costs = [f"{lean:,.0f}", f"{one.vehicles:,.0f}", f"{1e9 / one.speed / one.vehicles:.0f}"]
            yield [name, *costs, *map(_times, ratios[-1])]
        yield [
            "**Geometric mean**",
            "",
            "",
            "",
            *(_times(geometric_mean(r)) for r in zip(*ratios, strict=True)),
        ]

    header = ["Scenario", "Lean sumo-rl, simulated s/s", "Vehicles", "Ours, ns a vehicle-second"]
    header += [f"Vector of {bench.worlds}", "Two threads over one", "Gymnasium", "PettingZoo"]
    header += ["Vector over the other commit's"] if bench.against else []
    print_markdown("The native engine: speed over lean sumo-rl's, on one core", header, rows())


def sumo(bench: Bench, names: Sequence[str]) -> None:
    def rows() -> Rows:
        for name in names:
            ours = bench.ours(name, "sumo", "gymnasium")
            bare = bench.libsumo(name, ours.env)
            two = bench.ours(name, "sumo", "vector", worlds=2, cores=2)
            ratios = (bare / ours.speed, ours.speed / bench.sumo_rl(name), two.speed / ours.speed)
            yield [name, f"{bare:,.0f}", *map(_times, ratios)]

    header = ["Scenario", "Bare libsumo, simulated s/s", "Our time over its", "Our speed over lean sumo-rl's"]
    print_markdown("The SUMO engine", [*header, "Two workers over one"], rows())


def presets(bench: Bench, names: Sequence[str]) -> None:
    def rows() -> Rows:
        for name in names:
            peer, plain = bench.sumo_rl(name, False), 0.0
            for preset in PRESETS:
                speeds = {
                    (engine, interface): bench.ours(name, engine, interface, worlds, preset=preset).speed
                    for engine in ("sumo", "native")
                    for interface in INTERFACES
                    for worlds in [bench.worlds if (engine, interface) == ("native", "vector") else 1]
                }
                plain = plain or speeds["native", "vector"]
                ratios = [*(speed / peer for speed in speeds.values()), plain / speeds["native", "vector"]]
                yield [f"{name}, `{preset}`", *map(_times, ratios)]

    columns = [
        f"{engine}, {each}" for engine in ("SUMO", "Native") for each in ("Gymnasium", "vector", "PettingZoo")
    ]
    header = ["Scenario and preset", *columns, "Native vector: cost over `Signal-v0`'s"]
    print_markdown("Each preset: speed over sumo-rl's, with its defaults on libsumo", header, rows())


def scale(bench: Bench, names: Sequence[str]) -> None:
    def rows(folder: Path) -> Rows:
        costs = []
        for size, worlds in ((4, bench.worlds), (30, 1)):
            path = build_grid(
                folder / str(size), rows=size, columns=size, demand=200, local_demand=150, duration=900
            )
            timing = bench.ours(str(path), "native", "vector", worlds)
            costs.append(1e9 / timing.speed / timing.vehicles)
            label = f"{size}×{size} grid, {timing.vehicles:,.0f} vehicles on average, a batch of {worlds}"
            yield [label, f"{costs[-1]:.0f} ns a vehicle-second"]
        yield ["The large grid's cost a vehicle over the small one's", _times(costs[1] / costs[0])]
        for name in names:
            steps = int(min(bench.duration(name), 600) // 5)
            yield [
                f"Memory of 4,096 worlds of {name}",
                f"{_first_step(name, 'native', 4096, steps)[1] / 1e6:,.0f} MB",
            ]

    with tempfile.TemporaryDirectory() as folder:
        print_markdown("Size, on the native engine", ["", "Measured"], rows(Path(folder)))


def start_up(bench: Bench, names: Sequence[str]) -> None:
    def rows(cache: str) -> Rows:
        compiling = _first_step(names[0], "native", cache=cache)[0]
        yield [f"{names[0]}, native, with the first compilation", f"{compiling:.1f}"]
        for name in names:
            for engine in ("native", "sumo"):
                yield [
                    f"{name}, {engine}",
                    f"{min(_first_step(name, engine, cache=cache)[0] for _ in range(2)):.2f}",
                ]

    with tempfile.TemporaryDirectory() as cache:
        print_markdown("From starting Python to the first step", ["", "Seconds"], rows(cache))


def _first_step(
    name: str, engine: str, worlds: int = 1, steps: int = 1, cache: str = ""
) -> tuple[float, int]:
    """The wall-clock seconds and resident bytes of a new Python process."""
    command = [sys.executable, "-c", _FIRST_STEP, scenario_source(name), engine, str(worlds), str(steps)]
    environment = {**os.environ, "NUMBA_CACHE_DIR": cache} if cache else None
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdout
        resident = int(process.stdout.readline())
        return time.perf_counter() - started, resident


def _times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2f}×"

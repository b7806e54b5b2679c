"""Many short episodes on each engine, with SUMO's processes killed at random.

Every episode must equal an undisturbed run from its seed, memory must stay flat, and nothing may be left.
"""

import argparse
import contextlib
import random
import sys
import tempfile
import threading
import time
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.common import print_markdown, scenario_source
from trafficenvs import EngineError, registry

WORLDS = {"native": 20, "sumo": 2}
DISTINCT_BATCHES = 25
KILL_CHANCE = 0.2  # in each batch of episodes
MOST_GROWTH = 10e6  # bytes, from the end of the first fifth of the run


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--native", type=int, default=10_000, help="episodes (default: 10,000)")
    parser.add_argument("--sumo", type=int, default=1000, help="episodes (default: 1,000)")
    parser.add_argument("--scenario", default="cross", help="default: cross")
    parser.add_argument(
        "--duration", type=float, default=60, help="simulated seconds an episode (default: 60)"
    )
    arguments = parser.parse_args()
    settings = {"scenario": scenario_source(arguments.scenario), "duration": arguments.duration}
    results = {
        engine: soak(engine, count, settings) for engine in WORLDS if (count := getattr(arguments, engine))
    }
    measures = next(iter(results.values()))
    rows = ([measure, *(result[measure] for result in results.values())] for measure in measures)
    print_markdown(f"Soak on {arguments.scenario}", ["", *results], rows)
    return 0 if all(result["Passed"] for result in results.values()) else 1


def soak(engine: str, episodes: int, settings: dict[str, Any]) -> dict[str, Any]:
    worlds, chance, own = WORLDS[engine], random.Random(0), psutil.Process()
    seeds = range(0, min(DISTINCT_BATCHES * worlds, episodes), worlds)
    with contextlib.closing(registry.make("Signal-v0", "vector", worlds, engine=engine, **settings)) as env:
        expected = {seed: play(env, seed) for seed in seeds}
        started = time.perf_counter()
        play(env, 0)
        batch_seconds = time.perf_counter() - started
    before = set(own.children(recursive=True))
    files_before, seen = own.num_fds(), set()
    done = wrong = kills = errors = unexplained = 0
    memory = []
    with tempfile.TemporaryDirectory() as scratch:
        tempfile.tempdir = scratch
        with contextlib.closing(
            registry.make("Signal-v0", "vector", worlds, engine=engine, **settings)
        ) as env:
            while done < episodes:
                seed = chance.choice(seeds)
                killer = (
                    Killer(chance, batch_seconds, before)
                    if engine == "sumo" and chance.random() < KILL_CHANCE
                    else None
                )
                try:
                    results = play(env, seed, killer)
                except EngineError:
                    errors += 1
                    unexplained += killer is None
                else:
                    done += worlds
                    wrong += sum(ours != theirs for ours, theirs in zip(results, expected[seed], strict=True))
                    if killer is None:
                        memory.append(sum(p.memory_info().rss for p in (own, *own.children(recursive=True))))
                if killer:
                    killer.join()
                    kills += killer.killed
                    seen |= killer.candidates
                seen = {process for process in seen if is_alive(process)}
        tempfile.tempdir = None
        stray_files = len(list(Path(scratch).iterdir())) + own.num_fds() - files_before
    stray_processes = sum(map(is_alive, (seen | set(own.children(recursive=True))) - before))
    fifths = np.array_split(memory, min(5, len(memory)))
    early, late = np.median(fifths[0]), np.median(fifths[-1])
    return {
        "Episodes completed": done,
        "Processes killed": kills,
        "Errors raised, each followed by a reset": errors,
        "Errors without a kill": unexplained,
        "Wrong episodes": wrong,
        "Memory in the first and last fifth, MB": f"{early / 1e6:.0f}, {late / 1e6:.0f}",
        "Stray files": stray_files,
        "Stray processes": stray_processes,
        "Passed": not (wrong or unexplained or stray_files or stray_processes) and late - early < MOST_GROWTH,
    }


def play(env: Any, seed: int, killer: threading.Thread | None = None) -> list[tuple[int, str]]:
    """For each world, a checksum of every observation and reward, and the metrics."""
    if killer:
        killer.start()
    env.action_space.seed(seed)
    env.reset(seed=seed)
    sums, ended = [0] * env.num_envs, False
    while not ended:
        observations, rewards, _, truncated, _ = env.step(env.action_space.sample())
        sums = [
            zlib.crc32(o.tobytes() + r.tobytes(), s)
            for o, r, s in zip(observations, rewards, sums, strict=True)
        ]
        ended = truncated.all()
    return list(zip(sums, map(repr, env.final_metrics()), strict=True))


class Killer(threading.Thread):
    """Kills one of the environment's own processes, worker or helper, during a reset or a step."""

    def __init__(self, chance: random.Random, within: float, spared: set[psutil.Process]) -> None:
        super().__init__()
        self._delay, self._pick, self._spared = chance.uniform(0, within), chance.random(), spared
        self.candidates: set[psutil.Process] = set()
        self.killed = False

    def run(self) -> None:
        time.sleep(self._delay)
        self.candidates = set(psutil.Process().children(recursive=True)) - self._spared
        with contextlib.suppress(psutil.NoSuchProcess, IndexError):
            sorted(self.candidates, key=lambda process: process.pid)[
                int(self._pick * len(self.candidates))
            ].kill()
            self.killed = True


def is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


if __name__ == "__main__":
    sys.exit(main())

"""PPO from the native engine, scored on SUMO under RESCO's protocol: python -m benchmarks.resco [CITY ...]"""

import argparse
import time

import numpy as np

from benchmarks.common import print_markdown
from examples.train_ppo import STEPS, train
from trafficenvs.experiments.benchmark import FIRST_SEED, SUITES
from trafficenvs.experiments.scoring import score

# Median delays of RESCO's greedy controller and its IDQN, from runs of its own code on SUMO 1.28.
RESCO_DELAYS = {"cologne1": (19.7, 18.6), "ingolstadt1": (14.7, 15.1), "cologne8": (18.2, 19.0)}
HEADER = ["City", "Greedy", "IDQN", "PPO on SUMO", "PPO on native", "Native − SUMO", "Training, s"]


def measure(city: str, steps: int, episodes: int, seed: int) -> list[object]:
    suite = SUITES["resco"]
    task = {**suite.cases[city], "time_to_teleport": -1}
    began = time.perf_counter()
    policy = train(task, steps, seed=seed)
    seconds = time.perf_counter() - began
    sumo, native = (
        [e["delay"] for e in score(suite.env, task | {"engine": engine}, policy, episodes, FIRST_SEED)]
        for engine in ("sumo", "native")
    )
    spreads = (
        f"{np.median(delays):.1f} ({min(delays):.1f} to {max(delays):.1f})" for delays in (sumo, native)
    )
    gap = np.median(native) - np.median(sumo)
    theirs = RESCO_DELAYS.get(city, ("-", "-"))
    return [f"`{city}`", *theirs, *spreads, f"{gap:+.1f} ({gap / np.median(sumo):+.0%})", f"{seconds:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cities", nargs="*", default=list(RESCO_DELAYS), metavar="CITY")
    parser.add_argument("--steps", type=int, default=STEPS, help="decisions of one signal")
    parser.add_argument("--episodes", type=int, default=10, help="to score on")
    parser.add_argument("--seed", type=int, default=0, help="of the training")
    options = parser.parse_args()
    if not set(options.cities) <= set(SUITES["resco"].cases):
        parser.error(f"the cities are {', '.join(SUITES['resco'].cases)}")
    rows = (measure(city, options.steps, options.episodes, options.seed) for city in options.cities)
    print_markdown("Median delay in seconds, with the range over seeds", HEADER, rows)


if __name__ == "__main__":
    main()

"""The job shops beside JSSEnv, and their growth with the number of jobs: python -m benchmarks.jobshop

Actions are random and legal. Each figure is CPU time on one core, with resets and the drawing of actions
included. Only operations count: a wait costs time and adds nothing. Needs `pip install JSSEnv==1.1.0`.
"""

import argparse
import itertools
import multiprocessing
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium
import numpy as np
import psutil

import trafficenvs
from benchmarks.common import on_cores, print_markdown
from trafficenvs.agents.policies import make_policy
from trafficenvs.jobshop import read_instance

INSTANCES = ("ta01", "ta41", "ta71")
WORLDS = 256
COST_WORLDS, RECORDED_STEPS = 64, 1_000
Play = Callable[[], int]  # plays on for a while, and says how many operations that dispatched


def any_legal(mask: np.ndarray) -> int:
    legal = mask.nonzero()[0]
    return legal.item(int(random.random() * len(legal)))


def peer(path: Path) -> Play:
    from JSSEnv.envs import JssEnv

    env = JssEnv({"instance_path": path})

    def play() -> int:
        observation, done = env.reset(), False
        while not done:
            observation, _, done, _, _ = env.step(any_legal(observation["action_mask"]))
        return env.jobs * env.machines

    return play


def single(name: str, operations_a_job: int, **arguments: object) -> Play:
    env = gymnasium.make(f"trafficenvs/{name}", **arguments)
    env.reset(seed=0)

    def play() -> int:
        (_, info), done = env.reset(), False
        while not done:
            _, _, done, _, info = env.step(any_legal(info["action_mask"]))
        return env.unwrapped.final_metrics()["jobs"] * operations_a_job

    return play


def vector(name: str, operations_a_job: int, **arguments: object) -> Play:
    """Worlds that end early go on into new episodes, whose operations are not counted."""
    envs = gymnasium.make_vec(f"trafficenvs/{name}", WORLDS, threads=1, **arguments)
    envs.reset(seed=0)
    generator = np.random.default_rng(0)

    def play() -> int:
        (_, info), playing = envs.reset(), np.ones(WORLDS, bool)
        while playing.any():
            mask = info["action_mask"]
            actions = (generator.random(mask.shape, np.float32) + mask).argmax(axis=1)
            _, _, done, _, info = envs.step(actions)
            playing &= ~done
        return sum(metrics["jobs"] for metrics in envs.final_metrics()) * operations_a_job

    return play


def rate(play: Play, seconds: float) -> float:
    play()  # loads the kernels
    operations, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        operations += play()
    return operations / spent


def speed_rows(seconds: float) -> Iterator[list[str]]:
    import JSSEnv.envs

    def row(label: str, path: Path, name: str, operations_a_job: int, **arguments: object) -> list[str]:
        theirs = rate(peer(path), seconds)
        ours = [rate(make(name, operations_a_job, **arguments), seconds) for make in (single, vector)]
        return [label, f"{theirs:,.0f}", *(f"{speed:,.0f} ({speed / theirs:,.0f}×)" for speed in ours)]

    folder = Path(JSSEnv.envs.__file__).parent / "instances"
    for name in INSTANCES:
        machines = len(read_instance(folder / name).machine_names)
        yield row(
            f"JobShopDirect-v0, {name}", folder / name, "JobShopDirect-v0", machines, instance=folder / name
        )
    yield row("JobShop-v0, default shop (JSSEnv on ta01)", folder / "ta01", "JobShop-v0", 10)


def decision_cost(name: str, worlds: int, seconds: float, **arguments: object) -> float:
    """Microseconds that the environment takes for one world's step, under recorded random legal actions."""
    if worlds == 1:
        env = gymnasium.make(f"trafficenvs/{name}", **arguments)
    else:
        env = gymnasium.make_vec(f"trafficenvs/{name}", worlds, threads=1, **arguments)
    policy, actions = make_policy("random", env), []
    policy.start(range(worlds))
    _, info = env.reset(seed=0)
    for _ in range(RECORDED_STEPS):
        actions.append(policy(None, info))
        _, _, done, _, info = env.step(actions[-1])
        if worlds == 1 and done:
            _, info = env.reset()
    times: list[float] = []
    while sum(times) < seconds:
        start = time.process_time()
        env.reset(seed=0)
        for action in actions:
            if env.step(action)[2] is True:
                env.reset()
        times.append(time.process_time() - start)
    return min(times) / RECORDED_STEPS / worlds * 1e6


def cost_rows(seconds: float) -> Iterator[list[str]]:
    def drawn(jobs: int, machines: int) -> dict[str, object]:
        env = gymnasium.make("trafficenvs/JobShop-v0", size=(jobs, machines))
        env.reset(seed=0)
        return {"instance": env.unwrapped.instance}

    flexible = {"alternatives": (1, 3)}
    pairs = {
        "A new 15 × 15 at each reset, over a fixed one": (drawn(15, 15), {"size": (15, 15)}),
        "Flexible 15 × 15, over plain": ({"size": (15, 15)}, {"size": (15, 15), **flexible}),
        "Flexible dynamic shop, over plain": ({}, flexible),
        "10,000 jobs on 10 machines, over 1,000": (drawn(1_000, 10), drawn(10_000, 10)),
    }
    for label, pair in pairs.items():
        cells = []
        for name, worlds in itertools.product(("JobShop-v0", "JobShopDirect-v0"), (1, COST_WORLDS)):
            usual, other = (decision_cost(name, worlds, seconds, **arguments) for arguments in pair)
            cells.append(f"{other:.2f} ({other / usual:.2f}×)")
        yield [label, *cells]


def long_episode(jobs: int) -> list[str]:
    env = gymnasium.make("trafficenvs/JobShop-v0", jobs=jobs, keep_schedule=False)
    env.reset(seed=0)
    env.step(0)
    start = time.process_time()
    trafficenvs.evaluate(env, "covert")
    seconds, memory = time.process_time() - start, psutil.Process().memory_info().rss
    return [f"{jobs:,}", f"{seconds:.2f}", f"{seconds / jobs * 1e6:.1f}", f"{memory / 2**20:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=2.0, help="least CPU time for each figure")
    parser.add_argument("--only", choices=("speed", "costs", "growth"))
    arguments = parser.parse_args()
    random.seed(0)
    with on_cores(1):
        if arguments.only in (None, "speed"):
            header = ("", "JSSEnv", "gymnasium.make", f"{WORLDS} worlds")
            print_markdown("Operations a second", header, speed_rows(arguments.seconds))
        if arguments.only in (None, "costs"):
            header = ("", "JobShop-v0", f"{COST_WORLDS} worlds", "JobShopDirect-v0", f"{COST_WORLDS} worlds")
            print_markdown("Microseconds a decision", header, cost_rows(arguments.seconds / 4))
        if arguments.only in (None, "growth"):
            # A process a row, so that no row inherits another's memory.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
                rows = pool.map(long_episode, (10_000, 100_000, 1_000_000))
                header = ("Jobs", "Seconds", "µs a job", "Resident MiB at the end")
                print_markdown("One episode of JobShop-v0 under COVERT", header, rows)


if __name__ == "__main__":
    main()

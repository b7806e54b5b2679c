"""The peers. They run in a process of their own, since both load libsumo into theirs."""

import importlib
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from benchmarks.common import cpu_seconds
from trafficenvs.scenario.executables import sumo_environment

CLOCKS = {"wall": time.perf_counter, "cpu": cpu_seconds}
DECISION_INTERVAL, YELLOW, MIN_GREEN = 5, 2, 5  # sumo-rl's defaults


class Peers:
    """Call it inside `on_cores`: its process starts on first use, and stays on those cores."""

    def __init__(self, clock: str) -> None:
        self._clock = clock
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)

    def __call__(self, peer: Callable[..., Any], *arguments: Any) -> Any:
        return self._process.submit(peer, self._clock, *arguments).result()

    def close(self) -> None:
        self._process.shutdown()


def _prepare() -> None:
    os.environ.update(sumo_environment(), LIBSUMO_AS_TRACI="quiet")
    importlib.import_module("sumo_rl")  # before libsumo, or its traci is left half made
    for stream in (1, 2):  # SUMO warns at length, whatever sumo-rl is told
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def time_sumo_rl(clock: str, files: dict[str, Any], choices: dict[str, list[int]], lean: bool) -> float:
    """The seconds for a reset and an episode in which each signal asks for the given green phases."""
    from sumo_rl import SumoEnvironment

    lean_settings = {"reward_fn": "queue", "add_system_info": False, "add_per_agent_info": False}
    env = SumoEnvironment(
        **files,
        **(lean_settings if lean else {}),
        delta_time=DECISION_INTERVAL,
        yellow_time=YELLOW,
        min_green=MIN_GREEN,
        sumo_warnings=False,
    )
    greens = {signal: env.traffic_signals[signal].num_green_phases for signal in choices}
    actions = [
        {signal: phase % greens[signal] for signal, phase in zip(choices, phases, strict=True)}
        for phases in zip(*choices.values(), strict=True)
    ]
    started = CLOCKS[clock]()
    env.reset(seed=0)
    for action in actions:
        env.step(action)
    seconds = CLOCKS[clock]() - started
    env.close()
    return seconds


def time_libsumo(clock: str, arguments: list[str], lights: list[list[tuple[str, str]]]) -> float:
    """The seconds to load a scenario and make one step for each list of (signal, state) changes."""
    import libsumo

    show, step = libsumo.trafficlight.setRedYellowGreenState, libsumo.simulationStep
    started = CLOCKS[clock]()
    libsumo.start(["sumo", *arguments, "--time-to-teleport", "-1", "--no-warnings", "--no-step-log"])
    for changes in lights:
        for signal, state in changes:
            show(signal, state)
        step()
    seconds = CLOCKS[clock]() - started
    libsumo.close()
    return seconds

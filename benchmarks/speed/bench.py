"""Timed episodes of our environments and of the peers, on the same scenario and actions."""

import contextlib
import functools
import itertools
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.common import load_scenario, on_cores, scenario_source
from benchmarks.speed.peers import (
    CLOCKS,
    DECISION_INTERVAL,
    MIN_GREEN,
    YELLOW,
    Peers,
    time_libsumo,
    time_sumo_rl,
)
from trafficenvs import registry
from trafficenvs.signals.layout import Layout

SUMO_RL_TIMING = {
    "decision_interval": DECISION_INTERVAL,
    "yellow": YELLOW,
    "all_red": 0,
    "min_green": MIN_GREEN,
}


class Timing(NamedTuple):
    speed: float  # simulated seconds a second, over all worlds
    vehicles: float  # on the roads of a world, on average
    env: Any  # closed, and at the end of its episode


class Bench:
    """Each speed is the best of `repeats` runs, after a warm-up that loads the kernels and libsumo."""

    def __init__(
        self, clock: str, duration: float | None, worlds: int, repeats: int, against: Path | None = None
    ) -> None:
        self.clock, self._duration, self.worlds, self._repeats = CLOCKS[clock], duration, worlds, repeats
        self._peers, self._settings, self.against = Peers(clock), (clock, duration, worlds, repeats), against
        self.scenario = functools.cache(load_scenario)
        self.sumo_rl = functools.cache(self._sumo_rl)

    def close(self) -> None:
        self._peers.close()

    def duration(self, name: str) -> float:
        scenario = self.scenario(name)
        return min(self._duration or 3600, scenario.end - scenario.begin)

    def ours(
        self,
        name: str,
        engine: str,
        interface: str,
        worlds: int = 1,
        cores: int = 1,
        preset: str = "Signal-v0",
    ) -> Timing:
        """`Signal-v0` gets sumo-rl's timing, so that the same actions show the same lights."""
        duration = self.duration(name)
        arguments = {
            "scenario": self.scenario(name),
            "engine": engine,
            "duration": duration,
            "threads": cores,
        }
        arguments |= SUMO_RL_TIMING if preset == "Signal-v0" else {}
        with (
            on_cores(cores),
            contextlib.closing(registry.make(preset, interface, worlds, **arguments)) as env,
        ):
            actions = self._actions(name, env, interface, worlds, preset)
            play = {"gymnasium": _play_single, "vector": _play_batch, "pettingzoo": _play_team}[interface]
            env.reset(seed=0)
            env.step(actions[0])
            env.unwrapped.metrics()
            speed = 0.0
            for _ in range(self._repeats):
                started = self.clock()
                env.reset(seed=0)
                simulated = play(env, itertools.cycle(actions), duration)
                speed = max(speed, simulated / (self.clock() - started))
            on_road = sum(
                _seconds_on_the_road(env.unwrapped.task.traffic.engine, world) for world in range(worlds)
            )
        return Timing(speed, on_road / worlds / duration, env)

    def other_commit(self, name: str) -> float:
        """The speed of the native batch in the checkout `against`, by that checkout's own benchmark."""
        assert self.against
        script = (
            "import sys; from benchmarks.speed.bench import Bench\n"
            f"print(Bench{self._settings}.ours(sys.argv[1], 'native', 'vector', {self.worlds}).speed)"
        )
        folder = self.against.resolve()
        variables = os.environ | {"PYTHONPATH": str(folder / "src")}
        command = [sys.executable, "-c", script, scenario_source(name)]
        return float(
            subprocess.run(command, cwd=folder, env=variables, check=True, stdout=subprocess.PIPE).stdout
        )

    def libsumo(self, name: str, env: Any) -> float:
        """Bare libsumo on the departures, seed and lights of the episode that `env` has just run."""
        scenario, engine = self.scenario(name), env.unwrapped.task.traffic.engine
        episode = engine.episodes[0]
        signals = [scenario.network.programs[signal].signal_id for signal in engine.settings.controlled]
        changes = {}
        for _, start_bytes, state_bytes, _ in episode.commands:
            starts = np.frombuffer(start_bytes).reshape(len(signals), -1)
            states = np.frombuffer(state_bytes, np.int32).reshape(starts.shape)
            for row, slot in zip(*np.nonzero(np.isfinite(starts)), strict=True):
                step = round((starts[row, slot] - scenario.begin) / scenario.step_length)
                changes[step, signals[row]] = engine.settings.palettes[row][states[row, slot]]
        lights: list[list[tuple[str, str]]] = [
            [] for _ in range(round(self.duration(name) / scenario.step_length))
        ]
        for (step, signal), state in changes.items():
            if step < len(lights):
                lights[step].append((signal, state))
        with tempfile.TemporaryDirectory() as folder:
            routes, additional = scenario.demand_files(episode.departures, Path(folder))
            arguments = [
                "-n",
                scenario.net_file,
                "-r",
                _listed(routes),
                "-b",
                scenario.begin,
                "--seed",
                episode.seed,
            ]
            arguments = [*map(str, arguments), *self._other_options(name, additional)]
            return self._peer(name, time_libsumo, arguments, lights)

    def _sumo_rl(self, name: str, lean: bool = True) -> float:
        scenario, layout = self.scenario(name), Layout(self.scenario(name))
        files = {
            "net_file": str(scenario.net_file),
            "route_file": _listed(scenario.route_files),
            "begin_time": int(scenario.begin),
            "num_seconds": self.duration(name),
            "additional_sumo_cmd": " ".join(
                ["--no-step-log", *self._other_options(name, scenario.additional_files)]
            ),
        }
        phases = self._draws(name, 1, layout.phase_count)[:, 0]
        return self._peer(
            name, time_sumo_rl, files, dict(zip(layout.signal_ids, phases.T.tolist(), strict=True)), lean
        )

    def _other_options(self, name: str, additional: Any) -> list[str]:
        scenario = self.scenario(name)
        options = {
            **scenario.options,
            "step-length": scenario.step_length,
            "additional-files": _listed(additional),
        }
        return [f"--{key}={value}" for key, value in options.items() if value and key != "time-to-teleport"]

    def _peer(self, name: str, peer: Any, *arguments: Any) -> float:
        with on_cores(1):
            return self.duration(name) / min(self._peers(peer, *arguments) for _ in range(self._repeats))

    def _draws(self, name: str, worlds: int, choices: Any) -> Any:
        """Uniform random actions [step, world, signal]. World 0's do not depend on the number of worlds."""
        steps = math.ceil(self.duration(name) / DECISION_INTERVAL)
        draws = np.random.default_rng(0).random((worlds, steps, len(choices))) * choices
        return np.ascontiguousarray(draws.astype(np.int64).swapaxes(0, 1))

    def _actions(self, name: str, env: Any, interface: str, worlds: int, preset: str) -> list[Any]:
        control = env.unwrapped.task.control
        phases = control.layout.phase_count
        draws = self._draws(
            name, worlds, phases if preset == "Signal-v0" else [control.action_space.n] * len(phases)
        )
        if interface == "pettingzoo":
            return [dict(zip(env.possible_agents, row, strict=True)) for row in draws[:, 0].tolist()]
        return list(draws.reshape(len(draws), *env.action_space.shape))


def _seconds_on_the_road(engine: Any, world: int) -> float:
    trips, now = engine.trips(world), engine.io.time[world]
    return (np.minimum(trips["left"], now) - np.minimum(trips["entered"], now)).sum()


def _listed(files: Any) -> str:
    return ",".join(map(str, files))


def _play_single(env: Any, actions: Any, duration: float) -> float:
    while not env.step(next(actions))[3]:
        pass
    return duration


def _play_team(env: Any, actions: Any, duration: float) -> float:
    while env.agents:
        env.step(next(actions))
    return duration


def _play_batch(env: Any, actions: Any, duration: float) -> float:
    """Worlds may keep different clocks, so this runs until they have done one episode each on average."""
    simulated = 0.0
    while simulated < duration * env.num_envs - 1e-3:
        simulated += env.step(next(actions))[4]["elapsed"].sum()
    return simulated

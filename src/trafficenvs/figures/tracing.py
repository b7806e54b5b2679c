"""Play an episode, and keep what its figures need."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from gymnasium.vector import VectorEnv
from matplotlib.figure import Figure

from trafficenvs.agents.policies import Policy
from trafficenvs.checks import number
from trafficenvs.envs.shell import Shell
from trafficenvs.errors import InputError, choose
from trafficenvs.evaluation import evaluate
from trafficenvs.figures.congestion import congestion
from trafficenvs.figures.corridor import busiest_route, route_through
from trafficenvs.figures.program import program_file
from trafficenvs.figures.samples import Sampler, Samples
from trafficenvs.figures.style import file_format, save
from trafficenvs.figures.time_space import time_space
from trafficenvs.figures.timeline import most_queued, timeline
from trafficenvs.new_files import new_file
from trafficenvs.rendering.slow_motion import watching
from trafficenvs.traffic.mixture import Mixture
from trafficenvs.traffic.task import TrafficTask

File = str | PathLike[str]
_LEGIBLE_SECONDS = 600.0


class Trace:
    """One episode's vehicles and lights, from `trafficenvs.trace`.

    Each figure is returned, and also written if `path` names a new .pdf, .svg or .png file. `start` and `end`
    are seconds since the scenario's begin, any warm-up included.

    Attributes:
        metrics: What `evaluate` gives for the episode.
    """

    def __init__(self, samples: Samples, metrics: dict[str, float]) -> None:
        self.samples, self.metrics = samples, metrics

    def time_space(
        self,
        path: File | None = None,
        *,
        route: Sequence[str] | None = None,
        start: float = 0,
        end: float | None = None,
    ) -> Figure:
        """Every vehicle's way along a route, with the lights at its stop lines; by default for 600 s.

        `route` lists road ids, and the fastest way fills its gaps. The default is the route of the demand
        that shares the most traffic at signals.
        """
        samples = self._between(start, end, _LEGIBLE_SECONDS)
        roads = busiest_route(samples) if route is None else route_through(samples.scenario, route)
        return _written(time_space(samples, roads), path)

    def timeline(
        self,
        path: File | None = None,
        *,
        signal: str | None = None,
        start: float = 0,
        end: float | None = None,
    ) -> Figure:
        """A signal's phases, lights and queues; by default those of the most queued one, for 600 s."""
        samples = self._between(start, end, _LEGIBLE_SECONDS)
        known = samples.scenario.network.signal_index
        index = most_queued(samples) if signal is None else choose("signal", signal, known)
        return _written(timeline(samples, index), path)

    def congestion(self, path: File | None = None, *, start: float = 0, end: float | None = None) -> Figure:
        """A map of each road's mean speed and number of vehicles; by default to the episode's end."""
        return _written(congestion(self._between(start, end, self.samples.end)), path)

    def write_program(self, path: File) -> None:
        """Write all that the signals showed to a new additional file, which plain `sumo` replays."""
        with new_file(Path(path)) as file:
            file.write(program_file(self.samples))

    def _between(self, start: float, end: float | None, usual_length: float) -> Samples:
        start = number("start", start)
        end = start + usual_length if end is None else number("end", end)
        if start >= min(end, last := self.samples.end):
            raise InputError(
                f"start={start:g} must be before end={end:g}, and the episode ends at {last:g} s."
            )
        return self.samples.between(start, min(end, last))


def trace(
    env: Any,
    policy: Policy | str,
    *,
    seed: int = 0,
    interval: float = 1.0,
    on_step: Callable[[], object] | None = None,
) -> Trace:
    """Play the episode that `evaluate` plays with this seed, and keep its vehicles and lights.

    Args:
        env: A Gymnasium or PettingZoo traffic environment of this library, wrapped or not.
        policy: A name, or a callable from (observation, info) to what `env.step` takes.
        seed: Of the episode.
        interval: Simulated seconds between two readings of the vehicles. The lights are read at every step.
        on_step: Called after each simulated step.
    """
    interval = number("interval", interval, 0.001, 1e6)
    task = traffic_task(env)
    sampler = Sampler(engine := task.traffic.engine, interval)

    def look() -> None:
        sampler.look()
        if on_step:
            on_step()

    with watching(engine, task.scenario.step_length, look):
        [metrics] = evaluate(env, policy, seed=seed)
    return Trace(sampler.samples(task.traffic.departures[0].table["route"].copy()), metrics)


def traffic_task(env: Any) -> TrafficTask:
    """The task of an environment that can be traced."""
    task = shell.next_task() if isinstance(shell := getattr(env, "unwrapped", None), Shell) else None
    if isinstance(task, Mixture):
        raise InputError("A trace is of one scenario, and this environment has several.")
    if not isinstance(task, TrafficTask) or isinstance(env, VectorEnv):
        raise InputError(
            "A trace needs one Gymnasium or PettingZoo environment with traffic, such as Signal-v0."
        )
    return task


def _written(figure: Figure, path: File | None) -> Figure:
    if path is not None:
        kind = file_format(Path(path))
        with new_file(Path(path)) as file:
            save(figure, file, kind)
    return figure

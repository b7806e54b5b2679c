"""`trafficenvs plot`."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from trafficenvs import registry
from trafficenvs.cli.environments import add_environment_arguments, environment_from, policy_from
from trafficenvs.cli.output import progress
from trafficenvs.errors import InputError, choose
from trafficenvs.figures.corridor import route_through
from trafficenvs.figures.program import program_file
from trafficenvs.figures.style import file_format, save
from trafficenvs.figures.tracing import trace, traffic_task
from trafficenvs.new_files import new_file
from trafficenvs.scenario import Scenario

_FIGURES = ("time_space", "timeline", "congestion")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_environment_arguments(parser)
    add = parser.add_argument_group(
        "files",
        "Each is a new file; a figure's ends in .pdf, .svg or .png. "
        "Without any, the figures are written as ID-time-space.png and so on.",
    ).add_argument
    add("--time-space", type=Path, metavar="FILE", help="the vehicles and lights along a route")
    add("--timeline", type=Path, metavar="FILE", help="a signal's phases, lights and queues")
    add("--congestion", type=Path, metavar="FILE", help="a map of the roads' speeds")
    add("--program", type=Path, metavar="FILE", help="the lights, as an additional file that sumo replays")
    add = parser.add_argument
    add("--policy", default="random", help="a name, or module:function for your own (default: random)")
    add("--seed", type=int, default=0, help="of the episode (default: 0)")
    add("--interface", choices=("gymnasium", "pettingzoo"), help="the one that your own policy expects")
    add("--route", nargs="+", metavar="ROAD", help="its first and last road at least (default: the busiest)")
    add("--signal", help="of the timeline (default: the one with the most queuing)")
    add("--start", type=float, default=0, help="of the figures, in seconds (default: 0)")
    add("--end", type=float, help="(default: 600 s later; for the map, the episode's end)")
    add("--interval", type=float, default=1.0, help="seconds between readings of the vehicles (default: 1)")


def run(arguments: argparse.Namespace) -> None:
    name, env_arguments = environment_from(arguments)
    policy = policy_from(arguments.policy)
    interface = arguments.interface or registry.ENVIRONMENTS[name].interfaces[0]
    with closing(registry.make(name, interface, **env_arguments)) as env, ExitStack() as opened:
        task = traffic_task(env)
        paths = _paths(arguments, name, scenario := task.scenario)
        kinds = {key: file_format(path) for key, path in paths.items() if key in _FIGURES}
        files = {key: opened.enter_context(new_file(path)) for key, path in paths.items()}
        seconds = task.traffic.end[0] - scenario.begin
        with progress(name, round(seconds / scenario.step_length)) as advance:
            episode = trace(env, policy, seed=arguments.seed, interval=arguments.interval, on_step=advance)
        choices = {"time_space": {"route": arguments.route}, "timeline": {"signal": arguments.signal}}
        for key, kind in kinds.items():
            figure = getattr(episode, key)(start=arguments.start, end=arguments.end, **choices.get(key, {}))
            save(figure, files[key], kind)
        if "program" in files:
            files["program"].write(program_file(episode.samples))
    for path in paths.values():
        print(f"Wrote {path}")


def _paths(arguments: argparse.Namespace, name: str, scenario: Scenario) -> dict[str, Path]:
    """The files to write. A wrong route or signal is refused here, before the episode is played."""
    paths = {key: path for key in (*_FIGURES, "program") if (path := getattr(arguments, key))}
    possible = [key for key in _FIGURES if key != "timeline" or scenario.network.programs]
    paths = paths or {key: Path(f"{name}-{key.replace('_', '-')}.png") for key in possible}
    if arguments.route:
        route_through(scenario, arguments.route)
        if "time_space" not in paths:
            raise InputError("--route is for the diagram: add --time-space FILE.")
    if arguments.signal is not None:
        choose("signal", arguments.signal, scenario.network.signal_index)
        if "timeline" not in paths:
            raise InputError("--signal is for the timeline: add --timeline FILE.")
    if paths.keys() == {"program"} and (arguments.start or arguments.end is not None):
        raise InputError(
            "--start and --end are for the figures: the program always covers the whole episode."
        )
    return paths

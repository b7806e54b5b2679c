"""`trafficenvs record`."""

import argparse
from contextlib import closing
from pathlib import Path

from trafficenvs import registry
from trafficenvs.cli.environments import add_environment_arguments, environment_from, policy_from
from trafficenvs.cli.output import progress
from trafficenvs.errors import InputError
from trafficenvs.experiments.recording import record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_environment_arguments(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, help="a new .gif, .mp4, .webm or .png file (default: ID.gif)")
    add("--policy", default="random", help="a name, or module:function for your own (default: random)")
    add("--seed", type=int, default=0, help="of the episode (default: 0)")
    add("--interface", choices=("gymnasium", "pettingzoo"), help="the one that your own policy expects")
    add("--frames", type=int, default=300, help="stop after this many (default: 300)")
    add("--skip", type=int, default=0, help="frames to leave out at the start (default: 0)")
    add(
        "--interval", type=float, default=1.0, help="simulated seconds between frames of traffic (default: 1)"
    )
    add("--fps", type=float, default=20, help="frames a second when played (default: 20)")
    add("--area", nargs="+", help="a signal's id, all, or WEST SOUTH EAST NORTH in metres")
    add("--size", type=int, help="pixels on the map's longer side")


def run(arguments: argparse.Namespace) -> None:
    name, env_arguments = environment_from(arguments)
    policy, path = policy_from(arguments.policy), arguments.output or Path(f"{name}.gif")
    interface = arguments.interface or registry.ENVIRONMENTS[name].interfaces[0]
    timing = {key: getattr(arguments, key) for key in ("seed", "frames", "skip", "interval", "fps")}
    with closing(registry.make(name, interface, **env_arguments)) as env:
        if (area := arguments.area) or arguments.size is not None:
            if not hasattr(env.unwrapped, "renderer"):
                raise InputError(f"--area and --size are for traffic, and {name} has no map.")
            env.unwrapped.renderer.look_at(area[0] if area and len(area) == 1 else area, arguments.size)
        with progress(name, arguments.skip + arguments.frames) as advance:
            count = record(env, policy, path, **timing, on_frame=advance)
    print(f"Wrote {count} frame{'s' * (count > 1)} to {path}")

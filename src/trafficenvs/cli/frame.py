"""The table of commands, and what happens around every one of them.

A command is a module with `add_arguments(parser)` and `run(arguments)`. Only the chosen one is imported.
`run` may return an exit code.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from trafficenvs.errors import InputError, TrafficEnvsError, choose
from trafficenvs.version import __version__


class Command(NamedTuple):
    module: str
    summary: str


COMMANDS = {
    "list": Command("trafficenvs.cli.listing", "Show the environments, policies and scenarios"),
    "evaluate": Command("trafficenvs.cli.evaluate", "Score policies side by side on one environment"),
    "compare": Command(
        "trafficenvs.cli.compare", "Check that the native engine agrees with SUMO on a scenario"
    ),
    "record": Command("trafficenvs.cli.record", "Write an episode as a GIF, a video or a picture"),
    "plot": Command("trafficenvs.cli.plot", "Draw an episode's time-space diagram, timeline and congestion"),
    "import": Command("trafficenvs.cli.importing", "Make a scenario from OpenStreetMap or CityFlow files"),
    "inspect": Command("trafficenvs.cli.inspection", "Show a scenario's signals, demand and map"),
    "benchmark": Command("trafficenvs.cli.benchmark", "Score a policy beside the baselines on a fixed suite"),
    "pretrain": Command(
        "trafficenvs.cli.pretrain", "Train the controller `pretrained` again, or for your town"
    ),
    "reproduce": Command("trafficenvs.cli.reproduce", "Rerun the comparison of one paper"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The exit code is 2 for bad input and 1 for any other failure."""
    try:
        code = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (TrafficEnvsError, OSError) as error:
        print("trafficenvs: error:", " ".join(str(error).split()), file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return 130
    return code or 0


def _dispatch(words: list[str]) -> int | None:
    if not words or words[0].startswith("-"):
        overview = _overview()
        overview.parse_args(words)
        overview.print_help()
        return None
    command = choose("command", words[0], COMMANDS)
    module = importlib.import_module(command.module)
    parser = _Parser(f"trafficenvs {words[0]}", description=command.summary + ".", allow_abbrev=False)
    module.add_arguments(parser)
    if parser.get_default("env_words") is None:
        return module.run(parser.parse_args(words[1:]))
    arguments, unknown = parser.parse_known_args(words[1:])  # see `environments.add_environment_arguments`
    arguments.env_words, arguments.own_flags = unknown, list(parser._option_string_actions)
    return module.run(arguments)


def _overview() -> argparse.ArgumentParser:
    parser = _Parser("trafficenvs", description="Environments for traffic signals, routing and job shops.")
    parser.add_argument("--version", action="version", version=f"trafficenvs {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.summary)
    return parser

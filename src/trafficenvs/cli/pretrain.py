"""`trafficenvs pretrain`."""

import argparse

from trafficenvs.cli.environments import add_arguments_of, environment_from
from trafficenvs.cli.output import progress
from trafficenvs.experiments.pretraining import DECISIONS, pretrain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE", required=True, help="a new .npz file for the weights")
    parser.add_argument("--seed", type=int, default=0, help="fixes the whole run (default: 0)")
    parser.add_argument(
        "--decisions",
        type=int,
        default=DECISIONS,
        help=f"of a signal, to learn from (default: {DECISIONS:,})",
    )
    parser.add_argument("--start", metavar="FILE", help="weights to go on from, or `pretrained`")
    add_arguments_of(parser, "Signal-v0")


def run(arguments: argparse.Namespace) -> None:
    given = environment_from(arguments)[1]
    with progress("Training", arguments.decisions) as advance:
        settings = {name: getattr(arguments, name) for name in ("decisions", "seed", "start")}
        pretrain(arguments.output, **settings, on_update=lambda count: advance(count, None), **given)
    print(f"Use the weights as --policy pretrained={arguments.output}")

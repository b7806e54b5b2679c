"""`trafficenvs reproduce`."""

import argparse

from trafficenvs.cli.output import print_table, progress
from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import REPRODUCTIONS, Run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", nargs="?", help="leave it out to list the reproductions")
    parser.add_argument("--output", metavar="FOLDER", help="new or empty (default: results/NAME)")
    parser.add_argument("--seed", type=int, default=0, help="fixes the whole run (default: 0)")
    parser.add_argument("--scenario", metavar="FILE", help="run a traffic paper on this .sumocfg or name")
    parser.add_argument(
        "--runs", type=int, help="independent runs of a traffic paper; more narrow the intervals"
    )
    parser.add_argument("--quick", action="store_true", help="a tiny budget, only to see that it runs")


def run(arguments: argparse.Namespace) -> None:
    if arguments.name is None:
        rows = ((name, reproduction.summary) for name, reproduction in REPRODUCTIONS.items())
        print_table("Reproductions", ["Name", "Compares"], rows)
        return
    with progress(arguments.name, 100) as advance:
        shown = 0.0

        def show(share: float, description: str) -> None:
            nonlocal shown
            advance(100 * share - shown, description or None)
            shown = 100 * share

        asked = Run(arguments.quick, arguments.seed, show, arguments.scenario, arguments.runs)
        folder = reproduce(arguments.name, arguments.output, asked)
    print((folder / "report.md").read_text(encoding="utf-8"))
    print(f"The tables and the plot are in {folder}")

"""`trafficenvs compare`."""

import argparse
import itertools
from contextlib import nullcontext
from pathlib import Path

from trafficenvs.cli.output import console, print_json, print_table, progress
from trafficenvs.experiments.comparison import POLICIES, Comparison, compare
from trafficenvs.figures.style import file_format
from trafficenvs.new_files import new_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="a name or a .sumocfg file")
    parser.add_argument("--episodes", type=int, default=10, help="for each policy and engine (default: 10)")
    parser.add_argument("--seed", type=int, default=0, help="of the first episode (default: 0)")
    parser.add_argument("--duration", type=float, help="simulated seconds an episode")
    parser.add_argument(
        "--plot",
        type=Path,
        metavar="FILE",
        help="a new .png, .svg or .pdf for the queues (default: NAME-queues.png, or none with --json)",
    )
    parser.add_argument("--json", action="store_true", help="print the verdicts and every episode")


def run(arguments: argparse.Namespace) -> int:
    plot = arguments.plot
    kind = file_format(plot) if plot else ""
    with (
        new_file(plot) if plot else nullcontext() as file,
        progress("compare", 2 * len(POLICIES) * arguments.episodes) as advance,
    ):
        comparison = compare(
            arguments.scenario,
            arguments.episodes,
            arguments.seed,
            duration=arguments.duration,
            on_episode=lambda _: advance(),
        )
        if file:
            comparison.draw(file, kind)
    if arguments.json:
        print_json(comparison.to_dict())
    else:
        _print_report(comparison, arguments.episodes)
        if not plot:
            comparison.plot(plot := _unused_name(f"{comparison.scenario}-queues"))
    if plot:
        console(stderr=arguments.json).print(f"The queues over time are in {plot}.", soft_wrap=True)
    return 0 if comparison.passed else 1


def _print_report(comparison: Comparison, episodes: int) -> None:
    rows = [
        [
            f"{check.policy}: {check.metric}" + (" (median)" if check.statistic == "median" else ""),
            f"{check.sumo:,.1f} ± {check.spread:,.1f}",
            f"{check.native:,.1f}",
            f"{check.gap:+.1%}",
            f"{check.allowed:,.1f}",
            "yes" if check.passed else "NO",
        ]
        for check in comparison.checks
    ]
    title = f"{comparison.scenario}: {episodes} episodes of each policy; ± is SUMO's standard deviation"
    print_table(title, ["", "SUMO", "native", "gap", "allowed", "agree"], rows, numeric=True)
    lines = [
        f"{ranking.better} beats {ranking.worse} on " + ("both engines." if ranking.passed else "SUMO only.")
        for ranking in comparison.rankings
    ] or ["SUMO does not tell the policies apart in so few episodes."]
    lines.append("The engines agree." if comparison.passed else "The engines differ: trust SUMO's results.")
    console().print("\n".join(lines))


def _unused_name(stem: str) -> Path:
    names = (Path(f"{stem}-{number}.png" if number > 1 else f"{stem}.png") for number in itertools.count(1))
    return next(name for name in names if not name.exists())

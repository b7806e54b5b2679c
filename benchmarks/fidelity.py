"""`trafficenvs compare` on every scenario, as one Markdown table.

python -m benchmarks.fidelity --scenarios cross cologne1
python -m benchmarks.fidelity --others
"""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from benchmarks.common import every_scenario, load_scenario, other_peoples_scenarios, print_markdown
from trafficenvs.errors import UnsupportedError
from trafficenvs.experiments.agreement import TOLERANCES, WALKING_TOLERANCES, Check
from trafficenvs.experiments.comparison import FORMAT_VERSION, Comparison, Runs, run_policies

_KEPT = Path(__file__).resolve().parents[1] / "build" / "fidelity" / "sumo-runs.json"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--scenarios", nargs="+", default=every_scenario(), metavar="NAME")
    choice.add_argument(
        "--others",
        dest="scenarios",
        action="store_const",
        const=other_peoples_scenarios(),
        help="other people's projects and the sumo-rl wheel's nets, where they are present",
    )
    parser.add_argument("--episodes", type=int, default=10, help="for each policy and engine (default: 10)")
    parser.add_argument("--duration", type=float, help="simulated seconds (default: each scenario's)")
    parser.add_argument(
        "--keep",
        type=Path,
        default=_KEPT,
        metavar="FILE",
        help="reuse SUMO's runs from this file, and add new ones to it (default: under build/);\n"
        "delete it after changing a scenario, a policy or the signal controller",
    )
    parser.add_argument("--sumo-only", action="store_true", help="only fill the file")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="a new folder for plots of the queues")
    arguments = parser.parse_args()
    if arguments.sumo_only:
        for name in arguments.scenarios:
            sumo_runs(name, arguments)
        return 0
    if arguments.plots:
        arguments.plots.mkdir(parents=True)
    verdicts: list[bool] = []
    title = f"SUMO's value and the native engine's gap, over {arguments.episodes} seeds"
    header = ["Scenario", "Policy", *(f"`{metric}`" for metric in TOLERANCES), "Lock-ups", "Same ranking"]
    print_markdown(
        title, header, (row for name in arguments.scenarios for row in rows(name, arguments, verdicts))
    )
    print(
        f"\n{sum(verdicts)} of {len(verdicts)} checks pass. **Bold**: outside the tolerance. "
        "†: outside it, but within SUMO's standard deviation. ‡: medians, since SUMO gridlocks. "
        "Lock-ups: the episodes that end in `gridlock`, on SUMO / on the native engine."
    )
    return 0 if all(verdicts) else 1


def rows(name: str, arguments: argparse.Namespace, verdicts: list[bool]) -> Iterator[list[str]]:
    try:
        native = run_policies(load_scenario(name), "native", arguments.episodes, 0, arguments.duration)
    except UnsupportedError as error:
        verdicts.append(False)
        yield [name, f"**refused**: {error}", "", "", "", "", ""]
        return
    comparison = Comparison(name, sumo_runs(name, arguments), native)
    checks, rankings = comparison.checks, comparison.rankings
    verdicts += [each.passed for each in (*checks, *rankings)]
    if arguments.plots:
        comparison.plot(arguments.plots / f"{Path(name).stem}.png")
    ranking = f"{sum(each.passed for each in rankings)} of {len(rankings)}"
    ranking = ranking if all(each.passed for each in rankings) else f"**{ranking}**"
    for policy in native:
        own = [check for check in checks if check.policy == policy and check.metric in TOLERANCES]
        label = f"`{policy}`" + " ‡" * (own[0].statistic == "median")
        locked = f"{lock_ups(comparison.sumo[policy])} / {lock_ups(native[policy])}"
        yield [name, label, *map(cell, own), locked, ranking]
        name = ranking = ""
    for check in checks:
        if check.metric in WALKING_TOLERANCES:
            yield ["", f"`{check.policy}`, pedestrians", "", cell(check), "", "", ""]


def lock_ups(runs: Runs) -> int:
    return sum(bool(episode["gridlock"]) for episode in runs.episodes)


def cell(check: Check) -> str:
    text = f"{check.sumo:,.{0 if check.metric == 'arrived' else 1}f} ({check.gap:+.1%})"
    if not check.passed:
        return f"**{text}**"
    share, amount = (TOLERANCES | WALKING_TOLERANCES)[check.metric]
    return text + " †" * (abs(check.native - check.sumo) > max(share * check.sumo, amount))


def sumo_runs(name: str, arguments: argparse.Namespace) -> dict[str, Runs]:
    path = arguments.keep
    key = f"{name}, {arguments.episodes} episodes, duration {arguments.duration}, SUMO {version('libsumo')}"
    kept = read_kept(path)
    if key not in kept:
        results = run_policies(load_scenario(name), "sumo", arguments.episodes, 0, arguments.duration)
        # Another process may have added to the file meanwhile, or may be reading it.
        kept = read_kept(path) | {key: {policy: asdict(runs) for policy, runs in results.items()}}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}")
        draft.write_text(json.dumps(kept))
        draft.replace(path)
    return {policy: Runs(**runs) for policy, runs in kept[key].items()}


def read_kept(path: Path) -> dict[str, Any]:
    kept = json.loads(path.read_text()) if path.exists() else {"format_version": FORMAT_VERSION}
    if kept.get("format_version") != FORMAT_VERSION:
        sys.exit(f"{path} does not hold runs in format {FORMAT_VERSION}.")
    return kept


if __name__ == "__main__":
    sys.exit(main())

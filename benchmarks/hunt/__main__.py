"""Run generated scenarios on both engines, and report where they disagree.

python -m benchmarks.hunt --seeds 0:200
python -m benchmarks.hunt --show 17
python -m benchmarks.hunt --with incidents
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from benchmarks.common import print_markdown
from benchmarks.hunt.cases import EXTRAS, generate
from benchmarks.hunt.export import export
from benchmarks.hunt.isolation import CallError, Child
from benchmarks.hunt.report import Result, print_case, print_sides, print_summary
from benchmarks.hunt.runs import CHALLENGER, REFERENCE, draw_departures, kept_sumo_runs, run
from benchmarks.hunt.store import Store
from benchmarks.hunt.verdicts import judge, misses
from trafficenvs.errors import TrafficEnvsError

_FOLDER = Path(__file__).resolve().parents[2] / "build" / "hunt"
_COMPILING_SECONDS = 600


def main(words: list[str] | None = None) -> int:
    arguments = _parser().parse_args(words)
    store, showing = Store(arguments.keep), arguments.show is not None
    challenger = "SUMO again" if arguments.against_itself else "native"
    results, failures = [], []
    patience = arguments.patience + _COMPILING_SECONDS
    with closing(Child()) as child:
        for seed in [arguments.show] if showing else arguments.seeds:
            try:
                case = generate(seed, store, arguments.extras)
                if not all(
                    any(text in values for values in case.features.values()) for text in arguments.only
                ):
                    continue
                if showing:
                    print_case(case)
                    print(f"\n    {export(case, arguments.files / str(seed))}", flush=True)
                departures = draw_departures(case)
                sumo = kept_sumo_runs(case, departures, REFERENCE, store)
                if arguments.sumo_only:
                    continue
                if arguments.against_itself:
                    other = kept_sumo_runs(case, departures, CHALLENGER, store)
                else:
                    allowed, patience = patience, arguments.patience
                    other = child.call(allowed, run, "native", case, departures, CHALLENGER)
            except (CallError, TrafficEnvsError) as error:
                side = "native" if isinstance(error, CallError) else "SUMO"
                failures.append([seed, side, " ".join(str(error).split())])
                print("Seed {}, {}: {}".format(*failures[-1]), file=sys.stderr)
                continue
            results.append(Result(seed, case.features, judge(sumo, other)))
            if showing:
                print_sides(case, sumo, other, results[-1].verdict, challenger)
    if results and not showing:
        print_summary(results, challenger, arguments.worst)
    if failures:
        print_markdown("Scenarios that did not run", ["Seed", "Side", "Cause"], failures)
    if arguments.sumo_only:
        return int(bool(failures))
    if not results and not failures:
        sys.exit("No scenario was chosen: check --seeds and --only.")
    missed = misses([result.verdict for result in results], len(failures))
    print(f"\nThe bar is missed: {'; '.join(missed)}." if missed else "\nThe bar is met.")
    return int(bool(missed))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--seeds", type=_seeds, default="0:200", help="such as 0:200 (the default) or 3,17,40:50")
    add("--only", nargs="+", default=[], metavar="FEATURE", help="those with all of these: allway_stop heavy")
    add("--with", dest="extras", nargs="+", default=[], choices=EXTRAS, help="add these to every scenario")
    add("--worst", type=int, default=20, metavar="COUNT", help="scenarios to list (default: 20)")
    add("--show", type=_seed, metavar="SEED", help="describe one scenario, and compare each movement")
    add("--files", type=Path, default=_FOLDER / "shown", metavar="FOLDER", help="where --show writes its own")
    add("--keep", type=Path, default=_FOLDER, metavar="FOLDER", help="for built files and SUMO's runs")
    add("--patience", type=float, default=30, metavar="SECONDS", help="until a native run counts as hung")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--sumo-only", action="store_true", help="only fill that folder")
    mode.add_argument("--against-itself", action="store_true", help="judge SUMO with other drivers' seeds")
    return parser


def _seed(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"a seed is a whole number from 0, not {text!r}")
    return int(text)


def _seeds(text: str) -> list[int]:
    seeds: list[int] = []
    for part in text.split(","):
        first, colon, end = part.partition(":")
        seeds += range(_seed(first), _seed(end)) if colon else [_seed(first)]
    return list(dict.fromkeys(seeds))


if __name__ == "__main__":
    sys.exit(main())

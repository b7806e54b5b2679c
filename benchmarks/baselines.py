"""The tables of docs/benchmark.md: python -m benchmarks.baselines [SUITE ...] [--case NAME ...]."""

import argparse
import json
from pathlib import Path
from typing import Any

from benchmarks.common import DATA, print_markdown
from trafficenvs.experiments.benchmark import SUITES, Benchmark, scores_by_case

KEPT = Path(__file__).resolve().parents[1] / "build" / "baselines"
KEEP_HELP = "reuse the scores in this folder, and add new ones to it; empty it after a change"


def report_of(suite: str, case: str, policy: str, keep: Path, data: Path | None = None) -> dict[str, Any]:
    """One baseline's report on one case, run unless it is kept."""
    path = keep / f"{suite}-{case}-{policy}.json"
    if not path.exists():
        usual = DATA / ("jobshop" if suite == "brandimarte" else suite)
        files = (data or usual) if SUITES[suite].reads_data else None
        report = Benchmark(suite, {}, [policy], [case], data=files).run()
        keep.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(report))
    return json.loads(path.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", default=list(SUITES))
    parser.add_argument("--case", nargs="+")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--keep", type=Path, default=KEPT, metavar="FOLDER", help=KEEP_HELP)
    arguments = parser.parse_args()
    for name in arguments.suites:
        suite = SUITES[name]
        results = [
            result
            for case in arguments.case or suite.cases
            for policy in suite.baselines
            for result in report_of(name, case, policy, arguments.keep, arguments.data)["results"]
        ]
        for metric in (suite.metric, *suite.beside):
            scores = scores_by_case({"metric": suite.metric, "results": results}, metric)
            rows = [[case, *map(str, own.values())] for case, own in scores.items()]
            print_markdown(f"`{name}`: `{metric}`", ["", *(f"`{each}`" for each in suite.baselines)], rows)


if __name__ == "__main__":
    main()

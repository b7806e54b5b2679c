"""The tables of docs/benchmark.md: python -m benchmarks.baselines [SUITE ...] [--case NAME ...]."""

import argparse

from benchmarks.common import DATA, print_markdown
from trafficenvs.experiments.benchmark import SUITES, Benchmark, scores_by_case

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", default=list(SUITES))
    parser.add_argument("--case", nargs="+")
    parser.add_argument("--data")
    arguments = parser.parse_args()
    for suite in arguments.suites:
        usual = DATA / ("jobshop" if suite == "brandimarte" else suite)
        data = (arguments.data or usual) if SUITES[suite].reads_data else None
        report = Benchmark(suite, {}, cases=arguments.case, data=data).run()
        rows = [[case, *map(str, scores.values())] for case, scores in scores_by_case(report).items()]
        header = ["", *(f"`{name}`" for name in SUITES[suite].baselines)]
        print_markdown(f"`{suite}`: `{report['metric']}`", header, rows)

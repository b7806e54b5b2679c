"""The tables of docs/pretrained.md: python -m benchmarks.pretrained [--train DECISIONS]."""

import argparse
import time
from pathlib import Path
from statistics import fmean, geometric_mean
from tempfile import TemporaryDirectory
from typing import Any

import trafficenvs
from benchmarks.baselines import KEEP_HELP, KEPT, report_of
from benchmarks.common import DATA, print_markdown
from trafficenvs.experiments.benchmark import SUITES, Benchmark, Contender, case_arguments
from trafficenvs.experiments.cityflow_suite import PROTOCOL

FLOWS = ("jinan1", "jinan2", "jinan3", "hangzhou1", "hangzhou2")
CITIES = [*(("resco", case) for case in SUITES["resco"].cases), *(("cityflow", case) for case in FLOWS)]


def mean(report: dict[str, Any], metric: str) -> float:
    return fmean(episode[metric] for episode in report["results"][0]["episodes"])


def against_the_best_rule(keep: Path, data: Path) -> None:
    rows, ratios = [], []
    for suite, case in CITIES:
        rules = {name: report_of(suite, case, name, keep, data) for name in SUITES[suite].baselines}
        ours = rules.pop("pretrained")
        name, best = min(rules.items(), key=lambda item: mean(item[1], "delay"))
        ratios.append(mean(ours, "delay") / mean(best, "delay"))
        delays = [f"{mean(each, 'delay'):.1f}" for each in (best, ours)]
        waits = [f"{mean(each, 'longest_wait'):,.0f}" for each in (best, ours)]
        rows.append([case, f"`{name}`", *delays, f"{ratios[-1]:.2f}", *waits])
    rows.append(["Geometric mean", "", "", "", f"{geometric_mean(ratios):.3f}", "", ""])
    header = ["", "Best rule", "Its `delay`", "`pretrained`", "Ratio", "Its `longest_wait`", "`pretrained`"]
    print_markdown("On cities that it never saw", header, rows)


def trained_on_the_flows(decisions: int, keep: Path, data: Path) -> None:
    scenarios = [case_arguments("cityflow", case, data)["scenario"] for case in FLOWS]
    with TemporaryDirectory() as folder:
        weights, start = Path(folder, "weights.npz"), time.process_time()
        trafficenvs.pretrain(weights, decisions=decisions, scenario=scenarios, resample=True, **PROTOCOL)
        seconds, trained = time.process_time() - start, {"trained": Contender(f"pretrained={weights}")}
        rows = []
        for case in FLOWS:
            rule = report_of("cityflow", case, "advanced-max-pressure", keep, data)
            ours = Benchmark("cityflow", trained, [], [case], data=data).run()
            times = [f"{mean(x, 'approach_time'):.1f} / {mean(x, 'travel_time'):.1f}" for x in (rule, ours)]
            rows.append(
                [case, *times, f"{mean(ours, 'approach_time') / mean(rule, 'approach_time') - 1:+.1%}"]
            )
    header = ["", "`advanced-max-pressure`", "Trained", "Change in `approach_time`"]
    print_markdown(f"After {seconds:.0f} processor seconds of training", header, rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--train", type=int, metavar="DECISIONS", help="learn Jinan and Hangzhou from scratch"
    )
    parser.add_argument("--data", type=Path, default=DATA / "cityflow")
    parser.add_argument("--keep", type=Path, default=KEPT, metavar="FOLDER", help=KEEP_HELP)
    given = parser.parse_args()
    if given.train:
        trained_on_the_flows(given.train, given.keep, given.data)
    else:
        against_the_best_rule(given.keep, given.data)

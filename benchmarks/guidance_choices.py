"""What each of our choices in Zhao and Qiao's learners is worth, on the native engine.

python -m benchmarks.guidance_choices signals
python -m benchmarks.guidance_choices vehicles [--scenario bennington]
"""

import argparse
from collections import ChainMap
from functools import partial
from typing import Any

from benchmarks.common import print_markdown, scenario_source
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments.reproductions import Run, Seeds, by_row
from trafficenvs.experiments.scoring import estimates, means
from trafficenvs.experiments.signals_and_guidance import Budget, Site

# The learner's settings and the environment's, each with one choice undone.
SIGNALS: dict[str, tuple[dict[str, Any], ...]] = {
    "Ours": ({}, {}),
    "No cooperation": ({"cooperation": 0}, {}),
    "An update for each green": ({"samples": 1}, {}),
    "Feedback not centred": ({"centred": False}, {}),
    "Summed time as feedback": ({}, {"reward": "time"}),
    "Greens of 10 to 60 s": ({}, {"green_times": (10, 20, 30, 40, 50, 60)}),
    "A range of 30 m": ({}, {"detection_range": 30}),
}
SIGNALS["All of these"] = tuple(dict(ChainMap(*side)) for side in zip(*SIGNALS.values(), strict=True))
VEHICLES = {
    f"γ {discount:g}, {'with' if use_map else 'without'} the map": {"discount": discount, "use_map": use_map}
    for use_map in (True, False)
    for discount in (0.8, 1.0)
}
EPISODES = 8


def signals(site: Site, seeds: Seeds) -> dict[str, Metrics]:
    def score(policy: Any, **task: Any) -> Metrics:
        with site.env("native", site.budget.short, **task) as env:
            return means(evaluate(env, policy, EPISODES, seeds.unseen))

    learners = {row: site.signals(seeds.training, own, **task)[0] for row, (own, task) in SIGNALS.items()}
    greens = dict.fromkeys(learners["Ours"].agents, site.best_green(seeds.training))
    scores = {row: score(learner, **SIGNALS[row][1]) for row, learner in learners.items()}
    return scores | {"The best constant green": score(lambda *_: greens)}


def vehicles(site: Site, seeds: Seeds) -> dict[str, Metrics]:
    scores, trained = {}, site.signals(seeds.training)[0]
    for row, guide in VEHICLES.items():
        learner = site.guided(trained, guide, seeds.training)[0]
        with site.env("native", site.budget.whole, guide) as env:
            scores[row] = learner.learn(env, 1, seeds.unseen)[0]
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("side", choices=["signals", "vehicles"])
    parser.add_argument("--scenario", type=scenario_source, help="default: town, as in the reproduction")
    parser.add_argument("--runs", type=int, default=4)
    options = parser.parse_args()
    trial = partial(
        {"signals": signals, "vehicles": vehicles}[options.side], Site.of(options.scenario, Budget())
    )
    metrics = ["travel_time", "distance", "gridlock"]
    samples = by_row(Run(seed=1).independent(trial, options.runs, options.side))
    rows = ([row, *(estimates(runs)[metric] for metric in metrics)] for row, runs in samples.items())
    print_markdown(f"Means of {options.runs} runs, with 95% margins", ["", *metrics], rows)


if __name__ == "__main__":
    main()

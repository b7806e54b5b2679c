"""The baselines' scores on each signal id, as in the docs: python -m benchmarks.signal_scores [ID ...]"""

import argparse

from benchmarks.common import print_markdown
from trafficenvs.experiments.scoring import estimates, score

_EVERY_POLICY = ("random", "program", "webster", "sotl", "longest-queue", "max-pressure", "priority")
_USUAL = ("delay", "travel_time", "queue", "return")
TABLES = {
    "Signal-v0": ("cross", _EVERY_POLICY[:-1], _USUAL),
    "SignalCounts-v0": ("lopsided", _EVERY_POLICY[:-1], _USUAL),
    "SignalSaturation-v0": ("cross", _EVERY_POLICY[:3], _USUAL),
    "SignalPriority-v0": (
        "mixed",
        ("program", "sotl", "max-pressure", "priority"),
        ("delay", "waiting_time", "waiting_time/bus", "waiting_time/emergency"),
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(TABLES), metavar="ID")
    parser.add_argument("--engine", default="sumo")
    parser.add_argument("--episodes", type=int, default=5)
    options = parser.parse_args()
    for name in options.ids:
        scenario, policies, metrics = TABLES[name]
        arguments = {"scenario": scenario, "engine": options.engine}
        results = (
            (policy, estimates(score(name, arguments, policy, options.episodes, 0))) for policy in policies
        )
        print_markdown(
            f"{name} on {scenario}",
            ["Policy", *(f"`{metric}`" for metric in metrics)],
            ([f"`{policy}`", *(means[metric] for metric in metrics)] for policy, means in results),
        )


if __name__ == "__main__":
    main()

"""`trafficenvs evaluate`."""

import argparse

from trafficenvs.cli.environments import add_environment_arguments, environment_from, policy_from
from trafficenvs.cli.metric_table import metric_rows, partial_means
from trafficenvs.cli.output import print_json, print_table, progress
from trafficenvs.experiments.scoring import estimates, score
from trafficenvs.registry import INTERFACES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_environment_arguments(parser)
    parser.add_argument(
        "--policy",
        nargs="+",
        action="extend",
        help="names, or module:function for your own callable(observation, info); random by default",
    )
    parser.add_argument("--episodes", type=int, default=1, help="for each policy (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="of the first episode (default: 0)")
    parser.add_argument("--interface", choices=INTERFACES, help="the one that your own policy expects")
    parser.add_argument("--all", action="store_true", help="show every metric, not only the main ones")
    parser.add_argument("--json", action="store_true", help="print a list with one object an episode")


def run(arguments: argparse.Namespace) -> None:
    name, env_arguments = environment_from(arguments)
    labels = [label for word in arguments.policy or ["random"] for label in word.split(",")]
    policies = {label: policy_from(label) for label in labels}
    episodes, seed = arguments.episodes, arguments.seed
    results = {}
    with progress(name, len(policies) * episodes) as advance:
        for label, policy in policies.items():
            advance(0, label)
            results[label] = score(
                name, env_arguments, policy, episodes, seed, arguments.interface, lambda _: advance()
            )
    if arguments.json:
        print_json(
            [
                {"policy": label, "seed": seed + index, **metrics}
                for label, played in results.items()
                for index, metrics in enumerate(played)
            ]
        )
        return
    columns = [estimates(played) for played in results.values()]
    setting = ", ".join([name, *(f"{key}={value}" for key, value in env_arguments.items())])
    sample = f"mean of {episodes} episodes ± 95% confidence" if episodes > 1 else f"seed {seed}"
    rows, hidden = metric_rows(columns, arguments.all, lone_vehicle=name == "Navigation-v0")
    print_table(f"{setting}: {sample}", ["", *results], rows.values(), numeric=True)
    for note in partial_means(results, rows):
        print(note)
    notes = ["* marks the best."] * (len(columns) > 1) + [f"--all shows {hidden} more metrics."] * (
        hidden > 0
    )
    if notes:
        print(*notes)

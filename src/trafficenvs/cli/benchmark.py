"""`trafficenvs benchmark`."""

import argparse
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from trafficenvs.cli.environments import policy_from, users_callable, users_object
from trafficenvs.cli.metric_table import partial_means
from trafficenvs.cli.output import as_json, print_json, print_table, progress
from trafficenvs.experiments.benchmark import SUITES, Benchmark, Contender, scores_by_case
from trafficenvs.experiments.scoring import PolicyFactory
from trafficenvs.new_files import new_file
from trafficenvs.registry import INTERFACES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument(
        "--data", type=Path, metavar="FOLDER", help="for cityflow and brandimarte: your copy of their files"
    )
    yours = parser.add_argument_group("your policies")
    many: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}
    yours.add_argument("--policy", **many, help="module:function, called with (observation, info); or a name")
    yours.add_argument(
        "--factory", **many, help="module:function, which makes a policy from each environment"
    )
    yours.add_argument("--interface", choices=INTERFACES, help="the one that they expect")
    yours.add_argument(
        "--observation", help="the one that they were trained on: a name, or module:name for your own"
    )
    yours.add_argument("--action", help="the kind that they take")
    part = parser.add_argument_group("a quicker look")
    part.add_argument("--case", **many, help="only these cases")
    part.add_argument("--baselines", nargs="*", help="these in place of the suite's; none if left empty")
    part.add_argument("--episodes", type=int, help="in place of the suite's number")
    part.add_argument("--engine", help="native in place of sumo")
    parser.add_argument("--output", type=Path, metavar="FILE", help="also save the report as a new JSON file")
    parser.add_argument("--json", action="store_true", help="print the report instead of a table")


def run(arguments: argparse.Namespace) -> None:
    policies: dict[str, Any] = {text: policy_from(text) for text in arguments.policy}
    policies |= {text: PolicyFactory(users_callable(text)) for text in arguments.factory}
    own = users_object(arguments.observation) if ":" in (arguments.observation or "") else None
    view = arguments.interface, arguments.observation, arguments.action, own
    benchmark = Benchmark(
        arguments.suite,
        {label: Contender(policy, *view) for label, policy in policies.items()},
        arguments.baselines and [str(policy_from(name)) for name in arguments.baselines],
        arguments.case,
        arguments.episodes,
        arguments.engine,
        arguments.data,
    )
    with (
        new_file(arguments.output) if arguments.output else nullcontext() as file,
        progress(arguments.suite, benchmark.total_episodes) as advance,
    ):
        report = benchmark.run(lambda running: advance(1, running))
        if file:
            file.write(f"{as_json(report)}\n".encode())
    if arguments.json:
        print_json(report)
    else:
        _print_summary(report)


def _print_summary(report: dict[str, Any]) -> None:
    engine = report["results"][0]["arguments"].get("engine")
    for metric in (report["metric"], *SUITES[report["suite"]].beside):
        cases = scores_by_case(report, metric)
        title = f"{report['suite']}{f' on {engine}' if engine else ''}: {metric}, lower is better"
        rows = ([case, *scores.values()] for case, scores in cases.items())
        print_table(title, ["", *next(iter(cases.values()))], rows, numeric=True)
        played = {
            f"{result['policy']} on {result['case']}": result["episodes"] for result in report["results"]
        }
        for note in partial_means(played, [metric]):
            print(note)
    seeds, versions = report["seeds"], report["versions"]
    print(
        f"Mean ± 95% confidence over seeds {seeds[0]} to {seeds[-1]}. "
        f"trafficenvs {versions['trafficenvs']}, SUMO {versions['sumo']}."
    )

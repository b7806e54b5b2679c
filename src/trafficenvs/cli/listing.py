"""`trafficenvs list`."""

import argparse

from trafficenvs.agents.policies import POLICIES
from trafficenvs.cli.environments import environment_name
from trafficenvs.cli.output import print_json, print_table
from trafficenvs.registry import ENVIRONMENTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("env", nargs="?", metavar="ID", help="show this environment's arguments instead")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    if arguments.env:
        _list_arguments(environment_name(arguments.env), arguments.json)
    else:
        _list_everything(arguments.json)


def _list_arguments(name: str, as_json: bool) -> None:
    defaults = ENVIRONMENTS[name].argument_defaults()
    if as_json:
        print_json(defaults)
    else:
        rows = ((key, repr(value)) for key, value in defaults.items())
        print_table(f"{name}: {ENVIRONMENTS[name].summary}", ["Argument", "Default"], rows)


def _list_everything(as_json: bool) -> None:
    from trafficenvs.scenario import scenario_names

    if as_json:
        environments = {
            n: {"interfaces": e.interfaces, "summary": e.summary} for n, e in ENVIRONMENTS.items()
        }
        policies = {n: {"family": p.family, "summary": p.summary} for n, p in POLICIES.items()}
        print_json({"environments": environments, "policies": policies, "scenarios": list(scenario_names())})
        return
    rows = ((name, ", ".join(entry.interfaces), entry.summary) for name, entry in ENVIRONMENTS.items())
    print_table("Environments", ["Id", "Interfaces", "Task"], rows)
    print_table("Policies", ["Name", "For", "Rule"], ((n, p.family, p.summary) for n, p in POLICIES.items()))
    print("Scenarios:", ", ".join(scenario_names()))

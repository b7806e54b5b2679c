"""`trafficenvs inspect`."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from trafficenvs.cli.output import print_json, print_table
from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.errors import InputError
from trafficenvs.new_files import new_file
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import Departures
from trafficenvs.scenario.network import NORMAL
from trafficenvs.signals.layout import Layout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("scenario", help="a name, a .sumocfg, or its folder")
    add("--map", type=Path, metavar="FILE.png", help="draw the map, with the signals' names, in a new file")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    scenario = Scenario.load(arguments.scenario)
    if arguments.map:
        _draw(scenario, arguments.map)
    signals = _signals(scenario)
    if arguments.json:
        print_json(_facts(scenario) | {"signals": signals})
        return
    print(*overview(scenario), sep="\n")
    for signal in signals:
        title = f"Signal {signal['id']}: {signal['programme']}, cycle {signal['cycle']:g} s"
        if not signal["phases"]:
            print(f"\n{title}; it cannot be controlled, and runs its own program")
            continue
        yellow = f"yellow {signal['yellow']:g} s" if signal["yellow"] else "no yellow (an agent gets one)"
        title += f", {yellow}, all-red {signal['all_red']:g} s"
        rows = (
            (i, x["state"], f"{x['seconds']:g}", " ".join(x["serves"] + x["crossings"]))
            for i, x in enumerate(signal["phases"])
        )
        print_table(f"\n{title}", ["Phase", "Lights", "Seconds", "Green for"], rows)
        roads = ((x["road"], x["lanes"], x["lane_metres"], x["vehicles"]) for x in signal["approaches"])
        print_table("", ["Approach", "Lanes", "Metres of lane", "Vehicles"], roads, numeric=True)
    print(f"Wrote {arguments.map}" if arguments.map else "Add --map FILE.png to draw the map.")


def overview(scenario: Scenario) -> list[str]:
    """A few lines on the network, the demand and the engines."""
    facts = _facts(scenario)
    classes = ", ".join(f"{count:,} {name}" for name, count in facts["vehicle_classes"].items())
    if facts["native"]:
        native = "runs it"
    elif not facts["native_reasons_when_controlled"]:
        native = f"runs it only with every signal controlled. It lacks {'; '.join(facts['native_reasons'])}"
    else:
        native = f'cannot run it; use engine="sumo". It lacks {"; ".join(facts["native_reasons"])}'
    clock = f"from {scenario.begin:g} to {scenario.end:g} s in steps of {scenario.step_length:g} s"
    roads = f"{facts['roads']:,} roads, {facts['lane_km']:,.1f} km of lane, signals: {facts['signal_count']}"
    roads += f", crossings: {facts['crossings']}" if facts["crossings"] else ""
    vehicles = f"{classes or 'no'} vehicles, {facts['vehicles_per_hour']:,.0f} an hour"
    if scenario.pedestrians:
        vehicles += f", and {facts['pedestrians']:,} pedestrians"
    drawn = "drawn anew for each episode" if facts["random_demand"] else "the same in each episode"
    return [
        f"Scenario: {scenario.name}, {clock}",
        f"Network: {roads}" + ", left-hand traffic" * facts["left_hand"],
        f"Demand: {vehicles}, {drawn}",
        f"Native engine: {native}",
    ]


def _sample(scenario: Scenario) -> Departures:
    return scenario.departures(np.random.default_rng(0))


def _facts(scenario: Scenario) -> dict[str, Any]:
    network, sample = scenario.network, _sample(scenario)
    table, walkers = sample.table, scenario.pedestrians
    roads, reasons = network.edges[network.edges["kind"] == NORMAL], reasons_against(scenario)
    every_signal = EngineSettings(controlled=tuple(range(len(network.programs))))
    classes = Counter(scenario.demand.type_classes[kind] for kind in table["type"].tolist())
    return {
        **{name: getattr(scenario, name) for name in ("name", "begin", "end", "step_length")},
        "roads": len(roads),
        "lane_km": float(roads["length"] @ roads["lane_count"]) / 1000,
        "left_hand": network.left_hand,
        "signal_count": len(network.programs),
        "vehicles": len(table),
        "vehicles_per_hour": len(table) * 3600 / scenario.duration,
        "vehicle_classes": dict(classes.most_common()),
        "pedestrians": len(sample.walks),
        "crossings": len(network.crossings),
        "random_demand": scenario.schedule.is_random or bool(walkers and walkers.schedule.is_random),
        "native": not reasons,
        "native_reasons": reasons,
        "native_reasons_when_controlled": reasons_against(scenario, every_signal),
    }


def _signals(scenario: Scenario) -> list[dict[str, Any]]:
    """Each signal, with the phases and approaches that an agent would have there."""
    network, demand = scenario.network, scenario.demand
    signals: dict[str, dict[str, Any]] = {
        program.signal_id: {
            "id": program.signal_id,
            "programme": program.kind,
            "cycle": sum(phase.duration for phase in program.phases),
            "phases": [],
            "approaches": [],
        }
        for program in network.programs
    }
    try:
        layout = Layout(scenario)
    except InputError:  # none can be controlled
        return list(signals.values())
    uses = np.bincount(_sample(scenario).table["route"], minlength=len(demand.route_starts) - 1)
    passing = np.bincount(demand.route_edges, uses.repeat(np.diff(demand.route_starts)), len(network.edges))
    metres = layout.metres_within(np.inf)
    for index, signal in enumerate(layout.signals):
        plan, edges = signal.plan, [edge for edge in layout.approach_edges[index].tolist() if edge >= 0]
        lanes = {edge: layout.lane_approach[index] == place for place, edge in enumerate(edges)}
        phases = [
            {
                "state": state,
                "seconds": seconds,
                "serves": [network.edge_ids[e] for e in edges if served[lanes[e]].any()],
                "crossings": [
                    network.lane_ids[lane] for lane in network.crossings[layout.crossings[index, walk > 0]]
                ],
            }
            for state, seconds, served, walk in zip(
                plan.greens,
                plan.green_times,
                layout.service[index],
                layout.crossing_service[index],
                strict=False,
            )
        ]
        approaches = [
            {
                "road": network.edge_ids[edge],
                "lanes": int(own.sum()),
                "lane_metres": round(metres[index, own].sum()),
                "vehicles": int(passing[edge]),
            }
            for edge, own in lanes.items()
        ]
        signals[signal.id] |= {
            "yellow": plan.yellow,
            "all_red": plan.all_red,
            "phases": phases,
            "approaches": approaches,
        }
    return list(signals.values())


def _draw(scenario: Scenario, path: Path) -> None:
    from PIL import Image

    from trafficenvs.rendering import draw_map

    if path.suffix.lower() != ".png":
        raise InputError(f"The map is a PNG picture, so {path} must end in .png.")
    with new_file(path) as file:
        Image.fromarray(draw_map(scenario)).save(file, "png")

"""`trafficenvs import`."""

import argparse
import inspect
import shlex
from pathlib import Path
from typing import Any

from trafficenvs.cli.inspection import overview
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.importers import import_cityflow, import_network, import_osm
from trafficenvs.scenario.importers.measured.fit import describe_fit

_OPTIONS = (
    *("districts", "demand", "mix", "bicycles", "pedestrians", "duration", "seed"),
    *("footways", "left_hand", "netconvert_options", "sumo_vehicles"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, help="an OpenStreetMap .osm, a CityFlow roadnet .json, or a SUMO .net.xml")
    add(
        "traffic",
        type=Path,
        nargs="?",
        help="a CSV of trips or counts, or CityFlow's flow .json; else made up",
    )
    add("-o", "--output", type=Path, help="the scenario's folder (default: named after the file, here)")
    add("--districts", type=Path, metavar="FILE", help="SUMO's file of the districts that the CSV names")
    add("--demand", type=float, help="vehicles an hour (default: light traffic for the map's size)")
    add("--mix", type=_mix, help="weights of the kinds of vehicle, such as car=90,bus=4,truck=6")
    add("--bicycles", type=float, metavar="RATE", help="add so many an hour")
    add("--pedestrians", type=float, metavar="RATE", help="add so many an hour")
    add("--duration", type=float, help="seconds (default: 3600, or as long as the traffic's file)")
    add("--seed", type=int, help="for the choice of origins and destinations (default: 0)")
    add("--footways", action="store_const", const=True, help="OpenStreetMap: keep footways and cycleways")
    add("--left-hand", action="store_const", const=True, help="OpenStreetMap: traffic keeps to the left")
    add("--netconvert-options", type=shlex.split, metavar="WORDS", help='OpenStreetMap: as in ="--tls.guess"')
    add("--sumo-vehicles", action="store_const", const=True, help="CityFlow: use SUMO's default car")


def run(arguments: argparse.Namespace) -> None:
    name = arguments.file.name.lower().removesuffix(".gz")
    options = {key: value for key in _OPTIONS if (value := getattr(arguments, key)) is not None}
    importer: Any
    if name.endswith(".json"):
        importer, files = import_cityflow, [arguments.file, arguments.traffic]
    elif name.endswith(".sumocfg"):
        raise InputError(f"{arguments.file} needs no import: give it as the scenario.")
    elif arguments.traffic and arguments.traffic.suffix.lower() == ".json":
        raise InputError(
            f"A second file in JSON is for CityFlow's flows, but {arguments.file} is not a .json."
        )
    else:
        importer, files = import_network if name.endswith(".net.xml") else import_osm, [arguments.file]
        options["table"] = arguments.traffic
    if unused := sorted(options.keys() - inspect.signature(importer).parameters.keys()):
        raise InputError(f"--{unused[0].replace('_', '-')} does not apply to {arguments.file}.")
    folder = arguments.output or Path(arguments.file.name.partition(".")[0] or "scenario")
    path = importer(*files, folder, **options)
    print(f"Wrote {path}", *overview(Scenario.load(path)), sep="\n")
    if options.get("table"):
        print(describe_fit(folder))
    print("Next:", shlex.join(["trafficenvs", "inspect", str(path), "--map", f"{path.stem}.png"]))


def _mix(text: str) -> dict[str, float]:
    try:
        return {kind.strip(): float(weight) for kind, weight in (part.split("=") for part in text.split(","))}
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form car=90,bus=10") from None

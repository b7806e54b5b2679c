"""From a seed to a scenario and its lights."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.hunt.demand import draw_demand
from benchmarks.hunt.draws import Draws
from benchmarks.hunt.fleet import draw_fleet
from benchmarks.hunt.incidents import draw_incidents
from benchmarks.hunt.layout import Layout, draw_layout
from benchmarks.hunt.lights import PROGRAM, Timeline, draw_lights
from benchmarks.hunt.pedestrians import SIDEWALKS, beside_sidewalks, draw_walks
from benchmarks.hunt.plain_xml import PlainXml, draw_conventions
from benchmarks.hunt.roads import read_roads
from benchmarks.hunt.store import Store, digest
from trafficenvs import Scenario
from trafficenvs.scenario.builders import build_scenario, write_scenario
from trafficenvs.scenario.disruptions import THROUGH_CLOSURES

ROAD_EXTRAS = ("acceleration-lane", "ramp-meter", "level-crossing")
EXTRAS = (
    *("incidents", "IDM", "arrivalLane", "junction-blocker", "teleporting", "wizard-options"),
    *("bicycles", "motorcycles", "timetables", "districts", "junction-trips", "pedestrians", *ROAD_EXTRAS),
)
FIRST_SEED_WITH_EXTRAS = 30000  # from which a scenario draws each of them by chance
_EXTRA_CHANCE = 0.2
_WIZARD_OPTIONS = {
    "ignore-route-errors": "true",
    "tls.actuated.jam-threshold": 30,
    "device.rerouting.adaptation-steps": 18,
    "device.rerouting.adaptation-interval": 10,
}
_DURATIONS = {1.0: 720, 0.5: 600}  # seconds, by step length


@dataclass(frozen=True)
class Case:
    """One generated scenario."""

    seed: int
    scenario: Scenario
    lights: dict[int, Timeline]  # by signal; the others run their programs
    features: dict[str, list[str]]
    junctions: list[str]  # in words
    digest: str  # of the scenario's files


def generate(seed: int, store: Store, extras: Collection[str] = ()) -> Case:
    """`extras` are those of EXTRAS to add to any that the seed draws."""
    if seed >= FIRST_SEED_WITH_EXTRAS:
        extras = {*extras, *(extra for extra in EXTRAS if Draws(seed, f"has {extra}").chance(_EXTRA_CHANCE))}
    layout, conventions = draw_layout(seed, extras), draw_conventions(seed)
    step_length = 0.5 if Draws(seed, "step length").chance(0.12) else 1.0
    end = _DURATIONS[step_length]
    plain_xml = PlainXml(layout, conventions.left_hand).parts
    network = _network(plain_xml, conventions.options, store)
    fleet, types = draw_fleet(seed, step_length, extras)
    demand = draw_demand(seed, layout, read_roads(network), end, extras)
    walks = ""
    if "pedestrians" in extras:
        network = _network(plain_xml, conventions.options + SIDEWALKS, store)
        demand, walks = beside_sidewalks(demand), draw_walks(seed, network, end)
    options = _options(seed, step_length, extras)
    files: dict[str, Any] = {
        "network": network,
        "demand": f"{types}\n{walks}{demand.flows}",
        "additional": demand.places,
        "end": end,
        "options": options,
    }
    scenario = _written(files, store)
    style, lights = draw_lights(seed, scenario)
    kinds: list[str] = []
    if "incidents" in extras:
        kinds, elements = draw_incidents(seed, scenario, lights)
        options["device.rerouting.mode"] = THROUGH_CLOSURES
        files["additional"] += elements
        scenario = _written(files, store)

    features = {
        **demand.features,
        "fleet": fleet,
        "step": f"{step_length:g} s",
        "traffic": "left-hand" if conventions.left_hand else "right-hand",
        "lights": "none",
    }
    if scenario.network.programs:
        features["lights"] = f"{scenario.network.programs[0].kind} {PROGRAM}" if style == PROGRAM else style
        features["left turns"] = conventions.left_turns
    described = _layout_features(layout) | {name: [value] for name, value in features.items()}
    described["extras"] = sorted(extras) or ["none"]
    if "incidents" in extras:
        described["incidents"] = kinds
    junctions = [f"{each.name}: {each.kind_name}, {len(layout.arms(each))} arms" for each in layout.junctions]
    return Case(seed, scenario, lights, described, junctions, digest(files))


def _options(seed: int, step_length: float, extras: Collection[str]) -> dict[str, object]:
    options: dict[str, object] = {"step-length": step_length, "time-to-teleport": -1}
    if "junction-blocker" in extras:
        options["ignore-junction-blocker"] = Draws(seed, "junction blocker").choice((1, 10, 60))
    if "teleporting" in extras:
        options["time-to-teleport"] = Draws(seed, "teleporting").choice((30, 60, 120, 300))
    if "junction-trips" in extras:
        options["junction-taz"] = "true"
    return options | (_WIZARD_OPTIONS if "wizard-options" in extras else {})


def _written(files: dict[str, Any], store: Store) -> Scenario:
    return Scenario.load(store.entry("scenario", files, lambda folder: write_scenario(folder, **files)))


def _network(parts: dict[str, str], options: list[str], store: Store) -> str:
    def build(folder: Path) -> None:
        build_scenario(folder, **parts, demand="", netconvert_options=options)

    folder = store.entry("network", (parts, options), build)
    return (folder / "network.net.xml").read_text(encoding="utf-8")


def _layout_features(layout: Layout) -> dict[str, list[str]]:
    streets = layout.streets
    present = {
        "short link": any(street.length for street in streets),
        "turn lane": any(street.turn_lanes for street in streets),
        "bus lane": any(street.bus_lane for street in streets),
        "five arms": any(len(layout.arms(junction)) == 5 for junction in layout.junctions),
        "block": layout.block,
    }
    return {
        "junction": sorted({junction.kind_name for junction in layout.junctions}),
        "junctions": [str(len(layout.junctions))],
        "lanes": [str(max(street.lanes + bool(street.turn_lanes) for street in streets))],
        "roads": [name for name, found in present.items() if found] or ["plain"],
    }

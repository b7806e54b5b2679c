"""What a worker is told as it starts: SUMO's command line, and the layout of what it reports."""

import marshal
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import HALTING_SPEED, EngineSettings
from trafficenvs.engines.sumo.outputs import output_options
from trafficenvs.engines.sumo.worker.simulation import LONGEST_RUN, Call, Command
from trafficenvs.engines.sumo.worker.switching import Timetable
from trafficenvs.engines.sumo.worker.trips import TRIP_FILE, cannot_write
from trafficenvs.errors import EngineError
from trafficenvs.scenario.demand import DESIRED, GIVEN, SPEED_LIMIT, Departures
from trafficenvs.scenario.disruptions import CLOSURE, THROUGH_CLOSURES, Disruptions
from trafficenvs.scenario.executables import sumo_program
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.scenario.sumo_xml.documents import seconds
from trafficenvs.scenario.sumo_xml.incident_writer import incident_file, outage_switches

# SUMO puts the output prefix between a file's folder and its name. This leads from any folder to the root.
_UP_TO_THE_ROOT = "../" * 40
_UNREADABLE_TRIPS = ("human-readable-time", "output.format", "output.compression")
_DISCARDING_OPTIONS = ("max-depart-delay", "ignore-route-errors")
_RESERVED_OPTIONS = (
    "device.tripinfo.",
    "device.emissions.",
    "emissions.volumetric-fuel",
    "keep-after-arrival",
)


@dataclass(eq=False)
class Episode:
    """All that a fresh worker needs to reach the present moment."""

    departures: Departures
    seed: int
    disruptions: Disruptions
    commands: list[Command | Call | tuple[()]] = field(default_factory=list)  # () forgets the visits
    fingerprint: int | None = None  # of the state after those commands, if it was taken


def start_message(
    scenario: Scenario, settings: EngineSettings, layout: bytes, episode: Episode, folder: Path
) -> tuple[Any, ...]:
    """The first message to a worker. It writes to `folder`, and all worlds read the files beside that."""
    departures, added = episode.departures, tuple(item for item in episode.disruptions if item.is_added)
    try:
        files = scenario.sumo_files(departures, folder.parent, folder.name)
        if added:
            path = files["net-file"][0].with_name(f"{folder.name}-incidents.add.xml")
            path.write_bytes(incident_file(scenario.network, scenario.demand.type_ids, added, scenario.begin))
            files["additional-files"] += (path,)
    except OSError as error:
        raise EngineError(cannot_write(folder.parent, error)) from error
    options = {
        "time-to-teleport": "-1",
        **(output_options(scenario) if settings.outputs else {}),
        **{name: value for name, value in scenario.options.items() if not name.startswith(_RESERVED_OPTIONS)},
        **{option: ",".join(path.name for path in paths) for option, paths in files.items()},
        "begin": str(scenario.begin),
        "step-length": str(scenario.step_length),
        "seed": str(episode.seed),
        "output-prefix": f"{_UP_TO_THE_ROOT}{folder.relative_to(folder.anchor).as_posix()}/",
        "waiting-time-memory": "1e9",  # a vehicle's whole trip; no driver acts on it
        "no-step-log": "true",
        "no-warnings": "true",
    }
    if settings.time_to_teleport is not None:
        options["time-to-teleport"] = str(settings.time_to_teleport)
    if any(item.kind == CLOSURE for item in added):
        options["device.rerouting.mode"] = str(THROUGH_CLOSURES)
    emissions = "emissions" in settings.readings
    if emissions:
        options["device.emissions.probability"] = "1"
        options["device.emissions.deterministic"] = "true"  # draws no random number
    if "stops" in settings.readings:
        options["device.tripinfo.probability"] = "1"
        options["device.tripinfo.deterministic"] = "true"
    is_reckless = (scenario.demand.types["tau"] < scenario.step_length).any()  # such drivers collide
    may_teleport = is_reckless or seconds(options["time-to-teleport"], "time-to-teleport") > 0
    # SUMO would list a vehicle that is kept after its arrival again, as unfinished.
    lists_unfinished = any(name.endswith("write-unfinished") for name in options)
    needs_trip_file = emissions or may_teleport or lists_unfinished  # see TripRecords
    if needs_trip_file or scenario.unmodelled or scenario.pedestrians:
        options = {name: value for name, value in options.items() if name not in _UNREADABLE_TRIPS}
        options["tripinfo-output"] = TRIP_FILE
    else:
        options["keep-after-arrival"] = str((LONGEST_RUN + 1) * scenario.step_length)
    if settings.gui:
        options = {"delay": "100", **options, "start": "true", "quit-on-end": "true"}
    arguments = [f"--{name}={value}" for name, value in options.items() if value]
    closures = [item for item in episode.disruptions if item.kind == CLOSURE]
    edges = scenario.network.lanes["edge"]
    particulars = {
        "folder": str(folder),
        "vehicle_ids": scenario.vehicle_ids(departures),
        "departure_times": departures.table["time"].tolist(),
        "timetables": _timetables(scenario, settings, added),
        "closures": (
            THROUGH_CLOSURES,
            [edges.item(item.places[0]) for item in closures],
            scenario.has_rerouters,
        ),
        "walks": _walks(scenario, departures),
    }
    program = str(sumo_program("sumo-gui")) if settings.gui else ""
    return str(files["net-file"][0].parent), program, arguments, layout, particulars


def worker_layout(scenario: Scenario, settings: EngineSettings) -> bytes:
    """The arguments of the worker's `Simulation` that are the same in every episode."""
    network, options = scenario.network, scenario.options
    signal_ids = [program.signal_id for program in network.programs]
    removals = ["collision", "vaporizer", "calibrator", "gui", "traci"]
    if options.get("time-to-teleport.remove", "").lower() in ("true", "1", "yes", "on"):
        removals.append("teleport")
    return marshal.dumps(
        {
            "begin": float(scenario.begin),
            "step_length": float(scenario.step_length),
            "tolerance": CLOCK_TOLERANCE,
            "halting_speed": HALTING_SPEED,
            "lane_ids": network.lane_ids,
            "watched_lanes": np.unique(settings.watched_lanes).tolist(),
            "edge_ids": network.edge_ids,
            "noted_roads": frozenset(
                network.edge_ids[e] for e in network.lanes["edge"][settings.noted_lanes]
            ),
            "signal_ids": signal_ids,
            "timeline_slots": [
                (signal_ids[signal], tuple(map(str, palette)))
                for signal, palette in zip(settings.controlled, settings.palettes, strict=True)
                for _ in range(settings.timeline_length)
            ],
            "timeline_length": settings.timeline_length,
            "readings": frozenset(settings.readings),
            "removals": removals,
            "only_trips": not scenario.unmodelled,
            "discards": _may_discard(scenario, options),
        }
    )


def _walks(scenario: Scenario, departures: Departures) -> tuple[Any, ...] | None:
    """The last arguments of the worker's `Walkers`."""
    if scenario.pedestrians is None:
        return None
    network, corners = scenario.network, dict[str, list[int]]()
    edges, links = network.lanes["edge"], network.links
    onwards = links["to_lane"][network.lanes["first_link"][network.crossings]]
    for areas in (links["from_lane"][network.crossing_links[:, 0]], onwards):
        for crossing, edge in enumerate(edges[areas].tolist()):
            corners.setdefault(network.edge_ids[edge], []).append(crossing)
    riders = np.flatnonzero(~scenario.pedestrians.sources["only_walks"][departures.walks["source"]])
    crossings = [network.edge_ids[edge] for edge in edges[network.crossings].tolist()]
    return scenario.person_ids(departures), riders.tolist(), crossings, corners


def _timetables(scenario: Scenario, settings: EngineSettings, added: Disruptions) -> dict[str, Timetable]:
    timetables, outages = {}, outage_switches(scenario.network, added, scenario.begin)
    for row, count in enumerate(settings.green_counts):
        own = scenario.network.programs[signal := settings.controlled[row]]
        if own.is_scheduled or signal in outages:
            first, later = outages.get(signal, (own.running, own.switches))
            switches = [(float(time), name, float(period)) for time, name, period in later]
            timetables[own.signal_id] = row, own.name, settings.palettes[row][:count], first, switches
    return timetables


def _may_discard(scenario: Scenario, options: Container[str]) -> bool:
    """SUMO also gives up on a vehicle whose fixed speed is too high for the road ahead."""
    sources = scenario.demand.sources
    too_fast = (sources["speed_mode"] == GIVEN) & (sources["speed"] > 0)
    too_fast |= np.isin(sources["speed_mode"], (DESIRED, SPEED_LIMIT))
    return bool(scenario.unmodelled or too_fast.any()) or any(name in options for name in _DISCARDING_OPTIONS)

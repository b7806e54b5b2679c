"""Reading a scenario's files and putting the parts together."""

import gc
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError, UnsupportedError
from trafficenvs.scenario.demand import SOURCE, STOP, VEHICLE_TYPE, Demand
from trafficenvs.scenario.entries import Entries
from trafficenvs.scenario.flows import FLOW, last_departures, scaled
from trafficenvs.scenario.lottery import Lottery
from trafficenvs.scenario.roads import RoadGraph
from trafficenvs.scenario.route_checks import check_departures, check_routes
from trafficenvs.scenario.route_finder import RouteFinder
from trafficenvs.scenario.schedule import Schedule
from trafficenvs.scenario.sumo_xml.collector import Collector
from trafficenvs.scenario.sumo_xml.demand_reader import DemandReader
from trafficenvs.scenario.sumo_xml.documents import number, parse, seconds
from trafficenvs.scenario.sumo_xml.incident_reader import IncidentReader, scheduled_outages
from trafficenvs.scenario.sumo_xml.network_reader import read_network
from trafficenvs.scenario.sumo_xml.options import (
    configured_options,
    listed_files,
    long_name,
    output_options,
    requested_outputs,
    resolve_options,
)
from trafficenvs.scenario.sumo_xml.program_reader import read_programs, with_defaults
from trafficenvs.scenario.sumo_xml.route_writer import RouteWriter
from trafficenvs.scenario.sumo_xml.unmodelled import Findings
from trafficenvs.scenario.sumo_xml.vocabulary import MODELLED_OPTIONS, WALKING_OPTIONS

Fields = dict[str, Any]  # of a Scenario
_LONGEST_EMPTY_START = 300.0  # s; without a begin time, a longer wait for the first vehicle is skipped
_CLEARING_TIME = 600.0  # s; the allowance for queues after the last departure
_FILE_OPTIONS = ("net-file", "route-files", "additional-files")


def read_configuration(path: Path, collector: Collector) -> Fields:
    """Read a `.sumocfg` and the files that it names."""
    root = parse(path, collector.read(path))
    if root.tag in ("net", "routes", "additional", "osm"):
        raise InputError(
            f"{path} is not a .sumocfg. Use Scenario.from_files for a network and routes, "
            "or `trafficenvs import` for OpenStreetMap."
        )
    with _blaming(path):
        given = {long_name(name): value for name, value in configured_options(root).items()}
    nets, routes, additionals = (listed_files(given.pop(name, ""), path.parent) for name in _FILE_OPTIONS)
    if len(nets) != 1:
        raise InputError(f"{path} must name one net-file, and names {len(nets)}.")
    return read_files(path, nets[0], routes, additionals, given, collector)


def read_files(
    origin: Path,
    net: Path,
    routes: Sequence[Path],
    additionals: Sequence[Path],
    given: Mapping[str, str],
    collector: Collector,
) -> Fields:
    """Read a scenario. It takes its name from `origin`, and paths in options are relative to that file."""
    findings = Findings()
    with _blaming(origin):
        options, listed = resolve_options(given, origin.parent, findings)
        findings.forgives_routes = "ignore-route-errors" in options
        has_begin = "begin" in options
        begin, end, step_length = _clock(options)
        scale = number(options.pop("scale", "1"), "scale", 0)
        random_offset = max(seconds(options.pop("random-depart-offset", "0"), "random-depart-offset"), 0)

    with _without_garbage_collection():
        net_document = collector.document(net)
        extras, route_files = (
            [collector.document(path) for path in paths] for paths in (additionals, routes)
        )
        programs = read_programs(net_document, extras, begin, findings)
        network = read_network(net_document, with_defaults(programs, options), findings)
        del net_document
        with _blaming(origin):
            reader = DemandReader(network, options, (begin, end, step_length), scale, findings)
        for document in extras:
            reader.read(document, is_route_file=False)
        for document in route_files:
            reader.read(document, is_route_file=True)
        reader.check_ids()
        findings.report_unknown([*extras, *route_files] if given.get("xml-validation") != "never" else [])
        if not reader.types.rows:
            reader.types.mix("DEFAULT_VEHTYPE")
        roads = RoadGraph(network)
        finder = RouteFinder(reader, roads, options, findings)
        found = finder.find()
        demand = _demand(reader)
        check_routes(finder, demand, roads)
        if not findings.in_words():  # what is not modelled may change the rules, and SUMO will judge
            check_departures(reader, finder, demand, found, network)
        flows = np.array([source.flow for source in reader.sources], FLOW)
        is_scaled = scale != 1 or bool((flows["scale"] != 1).any())
        flows = scaled(flows, begin) if is_scaled else flows
        persons = reader.persons.persons
        walks = np.array([person.flow for person in persons], FLOW)
        if persons:
            _note_what_bears_on_walking(reader, options, findings)
        types, choices = (
            Lottery([s.types for s in reader.sources]),
            Lottery([s.routes for s in reader.sources], reader.routes.nested),
        )

    first = min([*flows["begin"].tolist(), *reader.traveller_times], default=begin)
    if not has_begin and first > _LONGEST_EMPTY_START and (end is None or first < end):
        begin = float(math.floor(first))
    latest, time_to_drain = last_departures(flows), _time_to_drain(demand, roads)
    earliest_end = max([begin, *reader.traveller_times, *last_departures(walks[~walks["open"]]).tolist()])
    if end is None:  # SUMO would run until the last vehicle has arrived
        end = float(math.ceil(latest.max(initial=earliest_end) + time_to_drain))
    latest = np.where(flows["open"], np.inf, latest + random_offset)[flows["number"] > 0]
    scales = np.array([row["scale"] for row in reader.types.rows])
    schedule = Schedule(
        flows,
        types,
        choices,
        found,
        finder.type_profiles,
        scales,
        begin,
        end,
        step_length,
        is_scaled,
        scale,
        random_offset,
    )
    walk_schedule = Schedule(
        walks,
        Lottery([person.types for person in persons]),
        Lottery([((0, 1.0),)] * len(persons)),
        found[:0],
        finder.type_profiles[:0],
        np.array([row["scale"] for row in reader.persons.type_rows]),
        begin,
        end,
        step_length,
        False,
        scale,
        random_offset,
    )
    with _blaming(origin):
        walk_schedule.expected_count(end)  # it refuses too many
        if not schedule.expected_count(end) and (
            times := [*reader.too_early, *flows["begin"][flows["number"] > 0]]
        ):
            raise InputError(
                f"No vehicle departs between begin={begin:g} and end={end:g}. "
                f"The demand starts at {min(times):g} s."
            )
    entries = Entries(network, demand, schedule)
    incidents = IncidentReader(network, entries, (begin, step_length), collector, findings)
    disruptions = incidents.read(extras) + scheduled_outages(network, (begin, step_length), findings)
    # A rerouter that names every type changes nothing, but overlooks a guided vehicle, which has its own.
    rerouters = [element for document in extras for element in document.tagged("rerouter")]
    collector.amend(
        [each for each in rerouters if not each.get("vTypes")], vTypes=" ".join(reader.types.names)
    )
    files = collector.files(listed | dict(zip(_FILE_OPTIONS, ([net], routes, additionals), strict=True)))
    settings = sorted((name, value) for name, value in options.items() if name not in (*listed, "end"))
    clock = begin, end, "end" in options, step_length
    return {
        "name": origin.name.removesuffix(".gz")
        .removesuffix(".xml")
        .removesuffix(".net")
        .removesuffix(".sumocfg"),
        "network": network,
        "demand": demand,
        "pedestrians": reader.persons.pedestrians(walk_schedule) if persons else None,
        "begin": begin,
        "end": end,
        "step_length": step_length,
        "net_file": net,
        "route_files": tuple(routes),
        "additional_files": tuple(additionals),
        "options": options,
        "outputs": (*requested_outputs(given), *collector.outputs),
        "output_options": output_options(given, origin.parent),
        "unmodelled": findings.in_words(),
        "disruptions": disruptions,
        "has_rerouters": bool(rerouters),
        "entries": entries,
        "roads": roads,
        "schedule": schedule,
        "demand_end": float(latest.max(initial=earliest_end)) if len(flows) else math.inf,
        "time_to_drain": time_to_drain,
        "digest": collector.digest(files, (settings, clock, float(scale), float(random_offset))),
        "_files": files,
        "_writer": RouteWriter(reader, demand, network.edge_ids, files, extras, route_files),
    }


def _clock(options: dict[str, str]) -> tuple[float, float | None, float]:
    """Take the begin time and the step length out of `options`. The end stays: SUMO's flows depend on it."""
    begin = seconds(options.pop("begin", "0"), "begin")
    step_length = seconds(options.pop("step-length", "1"), "step-length")
    end = seconds(options.get("end", "-1"), "end")
    if begin < 0 or step_length <= 0 or 0 <= end <= begin:
        raise InputError(
            f"begin={begin:g}, end={end:g} and step-length={step_length:g} leave no time to run."
        )
    if end < 0:
        options.pop("end", None)
    return begin, None if end < 0 else end, step_length


def _note_what_bears_on_walking(reader: DemandReader, options: Mapping[str, str], findings: Findings) -> None:
    for name, value in options.items():
        if name.startswith(WALKING_OPTIONS) and name not in MODELLED_OPTIONS:
            findings.note_option(name, value)
    for element in reader.types.with_attribute("jmCrossingGap"):
        findings.note("the attribute jmCrossingGap of <vType>", element)


def _demand(reader: DemandReader) -> Demand:
    routes, fields = reader.routes.routes, VEHICLE_TYPE.names or ()
    arrays: dict[str, NDArray[Any]] = {
        "types": np.array([tuple(row[name] for name in fields) for row in reader.types.rows], VEHICLE_TYPE),
        "sources": np.array([source.row for source in reader.sources], SOURCE),
        "people": np.array([source.people for source in reader.sources], np.float64),
        "stops": np.array(reader.itineraries.stops, STOP),
        "waypoints": np.array(reader.itineraries.waypoints, np.int32),
        "route_starts": np.cumsum([0, *map(len, routes)]).astype(np.int32),
        "route_edges": np.concatenate([np.zeros(0, np.int32), *routes], dtype=np.int32),
    }
    return Demand(
        type_ids=tuple(reader.types.ids),
        type_classes=tuple(reader.types.classes),
        type_emissions=tuple(reader.types.emissions),
        source_ids=tuple(source.element.attrib["id"] for source in reader.sources),
        districts=tuple(reader.itineraries.districts),
        **arrays,
    )


def _time_to_drain(demand: Demand, roads: RoadGraph) -> float:
    driven = np.cumsum(np.append(0.0, roads.edge_times()[demand.route_edges]))
    return float(2 * np.diff(driven[demand.route_starts]).max(initial=0) + _CLEARING_TIME)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise (UnsupportedError if isinstance(error, UnsupportedError) else InputError)(
            f"{path}: {error}"
        ) from None


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The collector would scan the growing XML trees again and again, and find nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()

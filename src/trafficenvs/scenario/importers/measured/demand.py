"""From a user's table to flows, and their fit."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.scenario import limits
from trafficenvs.scenario.builders import Flow
from trafficenvs.scenario.importers.measured.fit import fit_table
from trafficenvs.scenario.importers.measured.passages import passage_flows, planned_passages
from trafficenvs.scenario.importers.measured.places import Places
from trafficenvs.scenario.importers.measured.sheet import HOUR, Sheet, read_sheet
from trafficenvs.scenario.importers.measured.trips import trip_flows
from trafficenvs.scenario.network import NORMAL
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.scenario.sumo_xml.collector import Collector
from trafficenvs.spreadsheets.rows import read_text
from trafficenvs.tables import Table

MOST_TABLE_BYTES = 20_000_000


class Measured(NamedTuple):
    flows: list[Flow]
    period: tuple[float, float] | None  # of the table's times, if it has any
    fit: Table


def measured_demand(
    table: Path,
    empty: Scenario,
    text: str,
    mix: Mapping[str, float] | None,
    districts: Path | None,
    seed: int,
) -> Measured:
    """`text` is the network's XML."""
    zones = _read_districts(districts, empty) if districts else []
    try:
        sheet = read_sheet(read_text(table, MOST_TABLE_BYTES), _places(empty, zones))
        counts = sheet.counts
        if mix is not None and counts[0].kind:
            raise InputError("It gives the kinds of vehicle itself, so mix does not apply.")
        vehicles = sum(count.per_hour * ((count.end or HOUR) - count.begin) / HOUR for count in counts)
        limits.enforce("departures", vehicles, limits.DEPARTURES)
        weights = {kind: weight for kind, weight in (mix or {"car": 1}).items() if weight}
        shares = {kind: weight / sum(weights.values()) for kind, weight in weights.items()}
        if _holds_trips(sheet, empty, bool(zones)):
            flows = trip_flows(counts, empty.network, text, shares, zones, seed)
            fit = fit_table(counts, [count.per_hour for count in counts], "trip flow")
        else:
            flows = passage_flows(counts, empty, shares, seed)
            fit = fit_table(counts, planned_passages(counts, flows), "turning count")
    except InputError as error:
        raise InputError(f"{table}: {error}") from None
    ends = [count.end for count in counts if count.end is not None]
    return Measured(flows, (min(count.begin for count in counts), max(ends)) if ends else None, fit)


def _read_districts(path: Path, empty: Scenario) -> list[Element]:
    document = Collector().document(path)
    zones = [zone for item in document.elements for zone in item.iter("taz") if "id" in zone.attrib]
    if not zones:
        raise InputError(f"{path} has no <taz> with an id.")
    for zone in zones:
        listed = (part.get("id", "") for part in zone if part.tag in ("tazSource", "tazSink"))
        for name in (*zone.get("edges", "").split(), *listed):
            if name not in empty.network.edge_index:
                raise document.fault(zone, f"The network has no edge {name!r}.")
    return zones


def _places(empty: Scenario, zones: list[Element]) -> Places:
    if zones:
        return Places("district", (zone.attrib["id"] for zone in zones))
    network = empty.network
    roads = (network.edge_ids[edge] for edge in np.flatnonzero(network.edges["kind"] == NORMAL))
    return Places("road or junction", (*roads, *(j.id for j in network.junctions if j.kind != "internal")))


def _holds_trips(sheet: Sheet, empty: Scenario, has_districts: bool) -> bool:
    """Under the titles from and to, or in a matrix, roads that meet make a turn, and others a trip."""
    edges, index = empty.network.edges, empty.network.edge_index

    def is_passage(source: str, target: str) -> bool:
        if has_districts or source not in index or (target and target not in index):
            return False
        return not target or bool(
            edges["to_junction"][index[source]] == edges["from_junction"][index[target]]
        )

    counts = [count for count in sheet.counts if count.per_hour or sheet.form != "matrix"]
    passages, trips = ([c for c in counts if is_passage(*c[1:3]) == wanted] for wanted in (True, False))
    if alone := next((count for count in trips if not count.target), None):
        raise InputError(f"Line {alone.line}: {alone.source} is not a road, and a trip needs a destination.")
    if sheet.form == "from" and passages and trips:
        odd = trips[0]
        raise InputError(
            f"Line {odd.line}: {odd.source} does not lead into {odd.target}, so that is no turn, unlike line "
            f"{passages[0].line}. For whole trips, title the columns origin and destination."
        )
    return sheet.form == "origins" or bool(trips)

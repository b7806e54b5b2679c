"""Incidents as they begin and end: a world is lent other tables, and its signals go dark.

The kernel returns to Python at each such moment, so that the steps between them cost nothing more.
"""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.native.tables.records import FAR, Notice
from trafficenvs.engines.native.tables.shared import tables_of
from trafficenvs.jit import Bundle
from trafficenvs.read_only import read_only
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.disruptions import (
    CLOSURE,
    OUTAGE,
    THROUGH_CLOSURES,
    Disruptions,
    holding,
    next_change,
    road_state,
)


def start_incidents(
    batch: Bundle, scenario: Scenario, worlds: Iterable[int], all_of: Sequence[Disruptions]
) -> None:
    """For worlds that have just been emptied. `all_of` has each world's disruptions."""
    ignores_closures = int(scenario.options.get("device.rerouting.mode", 0)) == THROUGH_CLOSURES
    for world in worlds:
        has_added = any(item.kind == CLOSURE and item.is_added for item in all_of[world])
        batch.world["routes_round"][world] = not (ignores_closures or has_added)
        _change(batch, scenario, world, all_of[world], ())


def change_incidents(batch: Bundle, scenario: Scenario, all_of: Sequence[Disruptions]) -> None:
    """In each world that has come to the begin or the end of one, and is to go on."""
    now = batch.world["now"] + CLOCK_TOLERANCE
    for world in np.flatnonzero((now >= batch.world["next_incident"]) & (now < batch.until)).tolist():
        before = holding(all_of[world], batch.world["last_incident"].item(world))
        _change(batch, scenario, world, all_of[world], before)


def _change(batch: Bundle, scenario: Scenario, index: int, own: Disruptions, before: Disruptions) -> None:
    world, lights = batch.world[index], batch.lights[index]
    together = holding(own, now := float(world["now"]))
    for name, table in road_tables(scenario, together).items():
        batch.lend(name, [index], [table])
    changed = set(together).symmetric_difference(before)
    world["roads_changed"] |= any(item.kind != OUTAGE for item in changed)
    world["has_new_closure"] |= any(item.kind == CLOSURE and item in together for item in changed)
    world["last_incident"], world["next_incident"] = now, next_change(own, now)
    if any(item.kind == OUTAGE for item in changed):
        lights["dark"] = dark = road_state(scenario.network, together).dark
        lights["taken_over"][dark], lights["back_at"][dark] = False, np.inf
        lights["state"][dark] = batch.signals["dark_state"][dark]
        world["has_outages"], world["next_light_change"] = True, -FAR


@functools.lru_cache(maxsize=16)
def _disrupted_tables(scenario: Scenario, together: Disruptions) -> dict[str, NDArray[Any]]:
    tables, network = road_tables(scenario, ()), scenario.network
    speeds = road_state(network, together).speed
    if (speeds != network.lanes["speed"]).any():
        lanes, edges = tables["lanes"], tables["edges"] = tables["lanes"].copy(), tables["edges"].copy()
        lanes["speed"], edges["speed"][: len(network.edges)] = speeds, speeds[network.edges["first_lane"]]
    closures = tuple(item for item in together if item.kind == CLOSURE)
    if barriers := tuple(item for item in closures if not item.is_advice):
        tables["barred"] = road_state(network, barriers).barred
    notices = tables["notices"] = np.zeros(len(tables["edges"]) if closures else 0, Notice.dtype)
    for item in closures:
        bit, edge = 1 << item.rerouter, network.lanes["edge"][item.places[0]]
        notices["signs"][slice(None) if item.signs is None else list(item.signs)] |= bit
        notices["closes"][edge] |= bit
        notices["advises"][edge] |= bit * item.is_advice
    return read_only(tables)


def road_tables(scenario: Scenario, together: Disruptions) -> dict[str, NDArray[Any]]:
    """The tables of `Sim` that incidents change, while these hold."""
    if on_roads := tuple(item for item in together if item.kind != OUTAGE):
        return _disrupted_tables(scenario, on_roads)
    arrays = tables_of(scenario).arrays
    return {name: arrays[name] for name in ("lanes", "edges", "barred", "notices")}

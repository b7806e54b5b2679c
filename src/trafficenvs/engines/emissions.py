"""SUMO's emission models as tables, for an engine that is not SUMO. `emissionsMap` fills them at run time."""

import functools
import math
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import EngineError
from trafficenvs.jit import inlined
from trafficenvs.read_only import read_only
from trafficenvs.scenario.demand import EmissionType
from trafficenvs.scenario.executables import run_program
from trafficenvs.scenario.scenario import Scenario

# The steps are exact in binary, so that standing and cruising fall on the grid. Fuel is cut off at once when
# a vehicle brakes harder than it would coast, and the small step in acceleration keeps that edge sharp.
SPEED_STEP, ACCEL_STEP = 0.5, 1 / 64  # m/s, m/s²
LOWEST_ACCEL = -4.0
_MOST_SPEED, _MOST_ACCEL = 128, 16
_MOST_TABLES = 64  # each takes about half a second to make
_ENGINE_OFF_SECONDS = 300.0  # SUMO emits nothing during a stop that is longer
_OPTIONS = ("phemlight-path", "phemlight-year")


class EmissionTables(NamedTuple):
    """Both arrays are read-only."""

    type_tables: NDArray[np.int32]  # [vehicle type]: its index in `rates`
    rates: NDArray[np.float32]  # [table, speed, accel, (co2, fuel)]: grams a second on level ground


def emission_tables(scenario: Scenario) -> EmissionTables:
    """The tables for a scenario's vehicle types. Ask `unmodelled_emissions` first."""
    kinds = scenario.demand.type_emissions
    distinct = {kind: index for index, kind in enumerate(dict.fromkeys(kinds))}
    top_speed, top_accel = _tops(scenario)
    extent = min(8 * math.ceil(top_speed / 8 + 1e-9), _MOST_SPEED), min(math.ceil(top_accel), _MOST_ACCEL)
    type_tables = np.array([distinct[kind] for kind in kinds], np.int32)
    return read_only(EmissionTables(type_tables, np.stack([_table(kind, *extent) for kind in distinct])))


def unmodelled_emissions(scenario: Scenario) -> tuple[str, ...]:
    """Whatever changes SUMO's emissions in this scenario and is not in the tables, in words."""
    demand, (top_speed, top_accel) = scenario.demand, _tops(scenario)
    departs = scenario.schedule.flows["begin"].repeat(demand.sources["stop_count"])
    longest_stop = np.maximum(demand.stops["duration"], demand.stops["until"] - departs).max(initial=0)
    found = {
        "emissions on slopes": scenario.network.has_slopes,
        f"engines that are switched off at stops of over {_ENGINE_OFF_SECONDS:g} s": (
            longest_stop > _ENGINE_OFF_SECONDS
        ),
        f"emissions above {_MOST_SPEED} m/s": top_speed > _MOST_SPEED,
        f"emissions at an accel above {_MOST_ACCEL} m/s²": top_accel > _MOST_ACCEL,
        f"emissions of over {_MOST_TABLES} kinds of vehicle": len({*demand.type_emissions}) > _MOST_TABLES,
        **{f"emissions under the option {name}": name in scenario.options for name in _OPTIONS},
    }
    for name, kind in zip(demand.type_ids, demand.type_emissions, strict=True):
        # emissionsMap ignores these, and sumo does not.
        keys = [key for key, _ in kind.parameters if key.startswith(("shutOff", "vehicleMass"))]
        found |= {f'emissions under the parameter {key} (<vType id="{name}">)': True for key in keys}
    return tuple(feature for feature, is_there in found.items() if is_there)


@inlined
def emission_rates(rates: NDArray[np.float32], table: int, speed: float, accel: float) -> tuple[float, float]:
    """Grams a second of CO2 and of fuel, interpolated; beyond the table, those of its edge.

    SUMO charges each step after the one of insertion, the last included, at the speed that the step ends with
    and at accel = (that speed - the one before) / step length.
    """
    row, faster = _cell(speed / SPEED_STEP, rates.shape[1])
    column, harder = _cell((accel - LOWEST_ACCEL) / ACCEL_STEP, rates.shape[2])
    co2 = fuel = 0.0
    for up in range(2):
        for right in range(2):
            weight = (faster if up else 1 - faster) * (harder if right else 1 - harder)
            co2 += weight * rates[table, row + up, column + right, 0]
            fuel += weight * rates[table, row + up, column + right, 1]
    return co2, fuel


@inlined
def _cell(place: float, points: int) -> tuple[int, float]:
    """The grid point at or before `place`, and the share of the way to the next."""
    place = min(place, points - 1.0) if place > 0 else 0.0  # NaN too stays inside
    first = min(int(place), points - 2)
    return first, place - first


def _tops(scenario: Scenario) -> tuple[float, float]:
    """The highest speed and acceleration of any vehicle."""
    types, sources = scenario.demand.types, scenario.demand.sources
    factors = np.maximum(types["factor_max"], np.nanmax(sources["speed_factor"], initial=1))
    allowed = np.maximum(
        factors * max(scenario.network.lanes["speed"].max(), 1), sources["speed"].max(initial=0)
    )
    return float(np.minimum(types["max_speed"], allowed).max()), float(types["accel"].max())


@functools.lru_cache(maxsize=256)
def _table(kind: EmissionType, top_speed: int, top_accel: int) -> NDArray[np.float32]:
    shape = round(top_speed / SPEED_STEP) + 1, round((top_accel - LOWEST_ACCEL) / ACCEL_STEP) + 1
    arguments = [
        "-e",
        kind.emission_class,
        "--additional-files",
        "type.xml",
        "--vtype",
        "type",
        "-o",
        "map.csv",
    ]
    for axis, grid in (
        ("v", (0, top_speed, SPEED_STEP)),
        ("a", (LOWEST_ACCEL, top_accel, ACCEL_STEP)),
        ("s", (0, 0, 1)),
    ):
        arguments += [
            f"--{axis}-{part}={value}" for part, value in zip(("min", "max", "step"), grid, strict=True)
        ]
    try:
        with TemporaryDirectory(prefix="trafficenvs-") as scratch:
            _as_xml(kind).write(Path(scratch, "type.xml"))
            run_program("emissionsMap", arguments, Path(scratch))
            lines = (
                Path(scratch, "map.csv").read_text().split("\n")[:-1]
            )  # speed;accel;slope;what;mg a second
    except OSError as error:
        raise EngineError(
            f"The emission tables cannot be written to the temporary folder: {error}."
        ) from error
    columns = [
        [float(line.rpartition(";")[2]) for line in lines if what in line] for what in (";CO2;", ";fuel;")
    ]
    if len(columns[1]) != math.prod(shape):
        raise EngineError(f"emissionsMap's table is cut short. Is the temporary folder {gettempdir()} full?")
    return (np.column_stack(columns) / 1000).astype(np.float32).reshape(*shape, 2)


def _as_xml(kind: EmissionType) -> ElementTree:
    root = Element("additional")
    element = SubElement(root, "vType", dict(kind.attributes), id="type", emissionClass=kind.emission_class)
    element.extend([Element("param", key=key, value=value) for key, value in kind.parameters])
    return ElementTree(root)

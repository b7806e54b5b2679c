"""The emission tables against what plain `sumo` reports."""

import xml.etree.ElementTree as ET
from collections import defaultdict

import gymnasium
import numba
import numpy as np
import pytest

import trafficenvs
from tests.support.engines import DIRECT, EDGES, NODES, PROGRAM, cars, write_road
from tests.support.plain_sumo import plain_run
from trafficenvs.engines.emissions import emission_rates, emission_tables, unmodelled_emissions
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario
from trafficenvs.scenario.classes import CLASS_DEFAULTS

TYPES = {
    "car": ">",
    "slow": 'maxSpeed="8">',
    "van": 'mass="2500" width="2" height="2.2">',
    "bus": 'vClass="bus">',
    "truck": 'vClass="truck">',
    "electric": 'emissionClass="Energy/unknown">',
    "laden": 'emissionClass="PHEMlight5/PC_EU4_G" mass="2000"><param key="loading" value="400"/>',
}


@numba.njit
def along(rates, table, speeds, step):
    """The grams of CO2 and fuel for a vehicle with these speeds, from its insertion on."""
    grams = np.zeros(2)
    for before, speed in zip(speeds[:-1], speeds[1:]):  # noqa: B905, RUF007
        grams += np.array(emission_rates(rates, table, speed, (speed - before) / step)) * step
    return grams


def ours_and_sumos(path, folder):
    """The grams [vehicle, (co2, fuel)] by the tables and by the trip output, for each type."""
    scenario, track = Scenario.load(path), folder / "track.xml"
    trips = plain_run(
        path, "--device.emissions.probability", 1, "--fcd-output", track, "--precision", 6
    ).trips
    speeds, found = defaultdict(list), defaultdict(lambda: ([], []))
    for vehicle in ET.parse(track).iter("vehicle"):
        speeds[vehicle.get("id")].append(float(vehicle.get("speed")))
    type_tables, rates = emission_tables(scenario)
    for trip in trips:
        table = type_tables[scenario.demand.type_ids.index(trip["vType"])]
        driven = np.array([*speeds[trip["id"]], float(trip["arrivalSpeed"])])
        ours, sumos = found[trip["vType"]]
        ours.append(along(rates, table, driven, scenario.step_length))
        sumos.append([float(trip[name]) / 1000 for name in ("CO2_abs", "fuel_abs")])
    return found


@pytest.mark.parametrize("step_length", [1, 0.2])
def test_the_lookup_along_sumos_trajectories_gives_its_totals(tmp_path, step_length):
    demand = "".join(
        f'<vType id="{name}" {rest}</vType>'
        f'<flow id="{name}" type="{name}" end="200" period="25"><route edges="{DIRECT}"/></flow>'
        for name, rest in TYPES.items()
    )
    path = write_road(tmp_path, demand, end=600, options={"step-length": step_length})
    found = ours_and_sumos(path, tmp_path)
    assert found.keys() == TYPES.keys()
    for name, (ours, sumos) in found.items():
        np.testing.assert_allclose(ours, sumos, rtol=0.02, err_msg=name)
    scenario = Scenario.load(path)
    assert emission_tables(scenario).type_tables.tolist() == [0, 0, 1, 2, 3, 4, 5]
    assert not unmodelled_emissions(scenario)


def test_each_vehicle_class_has_sumos_default_emission_class(tmp_path):
    demand = "".join(
        f'<vType id="{name}" vClass="{name}"/>'
        f'<vehicle id="{name}" type="{name}" depart="0"><route edges="in"/></vehicle>'
        for name in CLASS_DEFAULTS
    )
    path, output = write_road(tmp_path, demand, end=4000), tmp_path / "emissions.xml"
    plain_run(path, "--emission-output", output, "--emission-output.attributes", "eclass")
    sumos = {vehicle.get("id"): vehicle.get("eclass") for vehicle in ET.parse(output).iter("vehicle")}
    ours = Scenario.load(path).demand
    assert (
        dict(zip(ours.type_ids, (kind.emission_class for kind in ours.type_emissions), strict=True)) == sumos
    )


def test_a_slope_changes_sumos_emissions_and_is_reported(tmp_path):
    nodes = NODES.replace('id="g"', 'id="g" z="10"')
    path = build_scenario(tmp_path, nodes=nodes, edges=EDGES, programs=PROGRAM, demand=cars(0), end=200)
    ours, sumos = ours_and_sumos(path, tmp_path)["car"]
    assert sumos[0][0] > 1.05 * ours[0][0]
    assert unmodelled_emissions(Scenario.load(path)) == ("emissions on slopes",)


@pytest.mark.parametrize(
    ("inside_type", "stop", "words"),
    [
        ("", 'duration="301"', "switched off"),
        ("", 'until="400"', "switched off"),
        ('<param key="shutOffStopDuration" value="5"/>', 'duration="20"', "shutOffStopDuration"),
    ],
)
def test_engines_that_switch_off_are_reported(tmp_path, inside_type, stop, words):
    demand = cars(0, kind=f'<vType id="car">{inside_type}</vType>')
    path = write_road(
        tmp_path, demand.replace("</vehicle>", f'<stop lane="mid_0" {stop}/></vehicle>'), end=600
    )
    ours, sumos = ours_and_sumos(path, tmp_path)["car"]
    assert sumos[0][0] < 0.95 * ours[0][0]
    [reason] = unmodelled_emissions(Scenario.load(path))
    assert words in reason


def test_an_unknown_emission_class_is_named(tmp_path):
    path = write_road(tmp_path, cars(0, kind='<vType id="car" emissionClass="HBEFA4/steam"/>'))
    with pytest.raises(InputError, match="steam"):
        emission_tables(Scenario.load(path))


@pytest.mark.parametrize(
    "policy", ["program", lambda observation, info: 0], ids=["program", "never switching"]
)
def test_both_engines_emit_alike(policy):
    figures = []
    for engine in ("sumo", "native"):
        arguments = {"scenario": "mixed", "engine": engine, "warm_up": 60, "duration": 300, "emissions": True}
        with gymnasium.make("trafficenvs/Signal-v0", **arguments) as env:
            metrics = trafficenvs.evaluate(env, policy)[0]
            assert env.unwrapped.trips()["co2"].sum() == pytest.approx(metrics["co2"])
        figures.append([metrics["co2"], metrics["fuel"]])
    assert figures[1] == pytest.approx(figures[0], rel=0.05)

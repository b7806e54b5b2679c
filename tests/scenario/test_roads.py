"""Free-flow routes, against those that SUMO's own router picks on empty roads."""

import random
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pettingzoo
import pytest
from scipy.sparse.csgraph import connected_components

from trafficenvs import InputError, Scenario, evaluate
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.executables import run_program

TOWN = Scenario.load("town")
_, PARTS = connected_components(TOWN.roads.matrix(CLASS_BITS["passenger"]), connection="strong")
ROADS = [TOWN.network.edge_ids[edge] for edge in np.flatnonzero(np.bincount(PARTS).argmax() == PARTS)]
JUNCTIONS = [junction.id for junction in TOWN.network.junctions if junction.kind != "internal"]


def town_with(folder, trips, districts=""):
    lines = (f'<trip id="{index}" depart="0" {trip}/>' for index, trip in enumerate(trips))
    (folder / "t.rou.xml").write_text(f"<routes>{''.join(lines)}</routes>")
    (folder / "t.add.xml").write_text(f"<additional>{districts}</additional>")
    return Scenario.from_files(
        TOWN.net_file, folder / "t.rou.xml", folder / "t.add.xml", options={"junction-taz": True}
    )


def our_routes(scenario):
    routes = scenario.departures(np.random.default_rng(0)).table["route"]
    return [[scenario.network.edge_ids[edge] for edge in scenario.demand.route(route)] for route in routes]


def sumo_routes(scenario, folder):
    files = ["-n", scenario.net_file, "-r", *scenario.route_files, "-a", *scenario.additional_files]
    run_program("duarouter", [*files, "--junction-taz", "--with-taz", "-o", folder / "out.xml"])
    vehicles = sorted(ElementTree.parse(folder / "out.xml").iter("vehicle"), key=lambda v: int(v.get("id")))
    return [vehicle.find("route").get("edges").split() for vehicle in vehicles]


@pytest.mark.parametrize(
    ("form", "pools"),
    [
        ('from="{}" to="{}"', [ROADS, ROADS]),
        ('from="{}" via="{}" to="{}"', [ROADS, ROADS, ROADS]),
        ('fromJunction="{}" toJunction="{}"', [JUNCTIONS[::2], JUNCTIONS[1::2]]),
        ('from="{}" toJunction="{}"', [ROADS, JUNCTIONS]),
        ('fromJunction="{}" via="{}" toJunction="{}"', [JUNCTIONS, ROADS, JUNCTIONS]),
        ('fromTaz="{}" toTaz="{}"', [["a"], ["b"]]),
    ],
)
def test_trips_take_the_roads_that_sumo_would_pick(tmp_path, form, pools):
    rng = random.Random(0)
    sinks = "".join(f'<tazSink id="{road}" weight="1"/>' for road in ROADS[-3:])
    districts = f'<taz id="a" edges="{" ".join(ROADS[:3])}"/><taz id="b">{sinks}</taz>'
    scenario = town_with(tmp_path, [form.format(*map(rng.choice, pools)) for _ in range(60)], districts)
    assert our_routes(scenario) == sumo_routes(scenario, tmp_path)


def test_a_trip_between_junctions_that_cannot_enter_counts_against_a_signal(tmp_path):
    trip = '<flow id="f" end="60" number="600" fromJunction="north" toJunction="south"/>'
    (tmp_path / "t.rou.xml").write_text(f"<routes>{trip}</routes>")
    scenario = Scenario.from_files(
        Scenario.load("cross").net_file, tmp_path / "t.rou.xml", end=60, options={"junction-taz": True}
    )
    with gymnasium.make("trafficenvs/Signal-v0", scenario=scenario) as env:
        env.reset(seed=0)
        while not env.step(0)[3]:
            pass
        assert env.unwrapped.task.traffic.backlog.vehicles.sum() >= env.unwrapped.metrics()["waiting"] > 400


def test_the_routing_task_runs_trips_whose_roads_sumo_picks(tmp_path):
    trips = ['fromJunction="north" toJunction="docks"', 'fromXY="100,100" toXY="500,500"'] * 2
    env = pettingzoo.make("parallel", "trafficenvs/Routing-v0", scenario=town_with(tmp_path, trips))
    env.reset(seed=0)
    assert len(env.possible_agents) == 2  # trips between coordinates are left to SUMO
    [metrics] = evaluate(env, "shortest-path", episodes=1)
    env.close()
    assert metrics["scheduled"] == 4 and metrics["arrived"] >= 2


def test_a_network_given_as_routes_or_routes_as_the_network_is_refused():
    with pytest.raises(InputError, match=r"town\.net\.xml is not a route or additional file"):
        Scenario.from_files(TOWN.net_file, TOWN.net_file)
    with pytest.raises(InputError, match=r"town\.rou\.xml is not a SUMO network"):
        Scenario.from_files(*TOWN.route_files, TOWN.net_file)


def test_endless_nesting_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"t\.add\.xml.*nested too deeply"):
        town_with(tmp_path, [], "<poi>" * 5000 + "</poi>" * 5000)

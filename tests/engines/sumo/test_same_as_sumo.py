"""The engine's trips against the trip output of a plain `sumo -c` run."""

import gzip
import shutil

import numpy as np
import pytest

from tests.support.engines import (
    DETOUR,
    DIRECT,
    RED,
    RED_GREEN,
    busy_road,
    cars,
    events,
    guide,
    make_engine,
    road,
    run,
    start,
    state,
    vehicles,
    write_road,
)
from tests.support.plain_sumo import plain_run
from tests.support.scenarios import resco, shared_scenario
from trafficenvs.engines.sumo import setup
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.executables import sumo_program

BUSY = cars(*range(0, 200, 2), kind='<vType id="car"/>')
NO_TELEPORTS = ("--time-to-teleport", "-1")


def configuration_of(scenario):
    return next(scenario.net_file.parent.glob("*.sumocfg"))


def plain_trips(configuration, seed, end, *options):
    """The trip output of each vehicle that entered."""
    trips = plain_run(configuration, "--seed", seed, "--end", end, *options).trips
    return {trip["id"]: trip for trip in trips if float(trip["depart"]) >= 0}


def assert_same_trips(engine, expected):
    scenario = engine.scenario
    trips = engine.trips(0)
    names = scenario.vehicle_ids(scenario.departures(np.random.default_rng(0)))
    ours = {name: trip for name, trip in zip(names, trips, strict=True) if np.isfinite(trip["entered"])}
    assert len(ours) > 5
    assert ours.keys() == expected.keys()
    pairs = {
        "entered": "depart",
        "time_loss": "timeLoss",
        "waiting_time": "waitingTime",
        "distance": "routeLength",
    }
    for field, attribute in pairs.items():
        theirs = [float(expected[name][attribute]) for name in ours]
        assert [trip[field] for trip in ours.values()] == pytest.approx(theirs, abs=0.011), field
    arrivals = [float(expected[name]["arrival"]) for name in ours]
    assert [trip["left"] if trip["left"] < np.inf else -1 for trip in ours.values()] == pytest.approx(
        arrivals
    )
    return ours


def test_trips_match_at_any_moment_and_reading_disturbs_nothing():
    scenario = resco("cologne1")
    engine = start(make_engine("sumo", scenario), 7)
    for seconds in (100, 401):
        while engine.io.time[0] < scenario.begin + seconds:
            state(run(engine, min(engine.io.time[0] + 20, scenario.begin + seconds)))
        assert_same_trips(
            engine, plain_trips(configuration_of(scenario), 7, engine.io.time[0], *NO_TELEPORTS)
        )


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["cologne1", "cologne8", "ingolstadt7", "arterial4x4", "hangzhou1", "bennington"]
)
def test_a_whole_hour_matches(name):
    scenario = shared_scenario(name) if name in ("hangzhou1", "bennington") else resco(name)
    engine = run(start(make_engine("sumo", scenario), 1), scenario.end)
    assert_same_trips(engine, plain_trips(configuration_of(scenario), 1, scenario.end, *NO_TELEPORTS))


@pytest.mark.slow
def test_one_seed_gives_one_episode_thirty_times():
    scenario = resco("cologne1")
    engine = make_engine("sumo", scenario, watched_lanes=np.zeros(0, np.int32))
    episodes = {repr(run(start(engine, 1), scenario.end).trips(0).tolist()) for _ in range(30)}
    assert len(episodes) == 1


@pytest.mark.parametrize(
    "options",
    [
        {"step-length": 0.25, "step-method.ballistic": "true"},
        {"lateral-resolution": 0.8, "carfollow.model": "IDM"},
        {"time-to-teleport": 5},
        {"time-to-teleport": 5, "time-to-teleport.remove": "true"},
        {"max-depart-delay": 3},
        {"human-readable-time": "true", "device.tripinfo.probability": 1, "summary-output": "summary.xml"},
    ],
    ids=lambda options: " ".join(options),
)
def test_options_of_the_configuration_keep_their_meaning(tmp_path, options):
    path = write_road(tmp_path, BUSY, options=options)
    before = sorted(tmp_path.iterdir())
    engine = run(start(make_engine("sumo", Scenario.load(path)), 3), 250)
    assert sorted(tmp_path.iterdir()) == before
    expected = plain_trips(path, 3, 250, "--human-readable-time", "false")
    assert_same_trips(engine, expected)
    trips = engine.trips(0)
    if "max-depart-delay" in options:
        dropped = trips[np.isinf(trips["entered"])]
        assert len(dropped) == 100 - len(expected) > 0
        assert dropped["discarded"].all()
        assert np.isfinite(dropped["left"]).all()
    else:
        assert trips["discarded"].any() == ("time-to-teleport.remove" in options)


def test_a_teleported_vehicle_is_counted_and_keeps_its_guidance():
    engine = start(make_engine("sumo", road(cars(0)), **RED_GREEN, time_to_teleport=20), 0)
    route = guide(engine, 0, DETOUR)
    assert events(run(engine, 500, [(0, RED)]))["edge"].tolist() == route
    (trip,) = engine.trips(0)
    assert trip["teleports"] == 1
    assert trip["left"] < 500


def test_a_collision_teleports_as_in_sumo_and_is_counted(tmp_path):
    tailgaters = cars(*range(0, 200, 2), kind='<vType id="car" tau="0.3"/>')
    path = write_road(tmp_path, tailgaters)
    engine = run(start(make_engine("sumo", Scenario.load(path)), 3), 300)
    assert_same_trips(engine, plain_trips(path, 3, 300, *NO_TELEPORTS))
    totals = plain_run(path, "--seed", 3, "--end", 300, *NO_TELEPORTS).totals
    assert engine.trips(0)["teleports"].sum() == int(totals["teleports"]["total"]) > 0
    path = write_road(tmp_path / "warned", tailgaters, options={"collision.action": "warn"})
    assert not run(start(make_engine("sumo", Scenario.load(path)), 3), 300).trips(0)["teleports"].any()


def test_stops_parking_and_pedestrians(tmp_path):
    demand = f"""<route id="r" edges="{DIRECT}"/>
        <vehicle id="parks" route="r" depart="0"><stop lane="mid_0" duration="500" parking="true"/></vehicle>
        <person id="walker" depart="0"><walk edges="in mid"/></person>
        <flow id="bus" route="r" end="100" period="10"><stop lane="direct_0" duration="4"/></flow>"""
    path = write_road(tmp_path, demand)
    engine = run(start(make_engine("sumo", Scenario.load(path)), 0), 150)
    assert_same_trips(engine, plain_trips(path, 0, 150))
    assert 0 not in vehicles(engine)["trip"]


@pytest.mark.parametrize("options", [{}, {"emissions.volumetric-fuel": "true", "step-length": 0.5}])
def test_emissions_of_arrived_and_running_vehicles(tmp_path, options):
    path = write_road(tmp_path, BUSY, options=options)
    engine = run(start(make_engine("sumo", Scenario.load(path), readings=frozenset({"emissions"})), 3), 150)
    in_milligrams = ("--device.emissions.probability", 1, "--emissions.volumetric-fuel", "false")
    expected = plain_trips(path, 3, 150, *in_milligrams)
    ours = assert_same_trips(engine, expected)
    grams = [[float(expected[name][mass]) / 1000 for mass in ("CO2_abs", "fuel_abs")] for name in ours]
    np.testing.assert_allclose(engine.emissions(0)[np.isfinite(engine.trips(0)["entered"])], grams, atol=0.01)


def test_emissions_of_vehicles_that_parked_or_teleported(tmp_path):
    parks = f'<route edges="{DIRECT}"/><stop lane="mid_0" duration="50" parking="true"/>'
    demand = f'<vehicle id="parks" depart="0">{parks}</vehicle>{BUSY}'
    path = write_road(tmp_path, demand, options={"time-to-teleport": 5})
    engine = run(start(make_engine("sumo", Scenario.load(path), readings=frozenset({"emissions"})), 3), 600)
    expected = plain_trips(path, 3, 600, "--device.emissions.probability", 1)
    grams = [float(expected[name]["CO2_abs"]) / 1000 for name in assert_same_trips(engine, expected)]
    assert engine.trips(0)["teleports"].any()
    assert engine.emissions(0)[:, 0] == pytest.approx(grams)


@pytest.mark.parametrize("name", ["Köln, Süd", "50%20 off; it's $HOME"])
def test_awkward_paths_gzip_and_detectors_that_write(tmp_path, name):
    detector = '<inductionLoop id="loop" lane="in_0" pos="50" period="10" file="loop.xml"/>'
    original = write_road(tmp_path / "plain", BUSY, additional=detector)
    moved = shutil.copytree(original.parent, tmp_path / name)
    routes = next(moved.glob("*.rou.xml"))
    routes.write_bytes(gzip.compress(routes.read_bytes()))
    (moved / "loop.xml").write_text("the user's own")
    before = {file: file.read_bytes() for file in moved.iterdir()}
    engine = run(start(make_engine("sumo", Scenario.load(moved / original.name), 2), 3, 4), 100)
    assert_same_trips(engine, plain_trips(original, 3, 100))
    engine.close()
    assert {file: file.read_bytes() for file in moved.iterdir()} == before


def test_drawn_departures_enter_when_they_are_due():
    scenario = Scenario.load("cross")
    departures = scenario.departures(np.random.default_rng(0))
    assert not departures.as_written
    trips = run(start(make_engine("sumo", scenario), 0), 60).trips(0)
    due = departures.table["time"]
    assert np.isfinite(trips["entered"][due < 50]).all()
    assert (trips["entered"] >= due - 1e-3).all()


def test_traci_gives_the_same_episode(monkeypatch):
    expected = state(run(start(make_engine("sumo", busy_road()), 1), 60))
    monkeypatch.setattr(setup, "sumo_program", lambda _: sumo_program("sumo"))  # there may be no display
    engine = make_engine("sumo", busy_road(), gui=True)
    assert state(run(start(engine, 1), 60)) == expected
    engine.close()

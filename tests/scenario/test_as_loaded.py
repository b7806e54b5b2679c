"""A scenario is its files as they were loaded, whatever happens to them afterwards."""

import gzip
import io
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from tests.support.engines import (
    DIRECT,
    cars,
    episode,
    make_engine,
    run,
    run_a_new_engine,
    start,
    state,
    write_road,
)
from tests.support.plain_sumo import plain_run
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario

PARTS = {
    "parts/all.xml": '<additional><include href="signs/sign.xml"/></additional>',
    "parts/signs/sign.xml": """<additional><variableSpeedSign id="sign" lanes="in_0" file="steps.xml"/>
        <inductionLoop id="loop" lane="in_0" pos="50" period="10" file="../../out/loop.xml"/></additional>""",
    "parts/signs/steps.xml": '<vss><step time="0" speed="7"/></vss>',
    "interval.xml": '<interval begin="0" end="99"><destProbReroute id="direct"/></interval>',
    "weights.xml": '<data><interval begin="0" end="999"><edge id="in" traveltime="5"/></interval></data>',
    "edges.txt": "edge:in",
    "out/loop.xml": "",
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Every way in which one file names another. The vehicle makes a draw rewrite the additional file."""
    folder = tmp_path_factory.mktemp("loaded") / "road"
    additional = f"""<include href="parts/all.xml"/>
        <rerouter id="closure" edges="in"><include href="interval.xml"/></rerouter>
        <edgeData id="counts" file="out/counts.xml" edgesFile="edges.txt"/>
        <vehicle id="x" depart="0"><route edges="{DIRECT}"/></vehicle>"""
    write_road(folder, cars(*range(5, 60, 5)), additional=additional, options={"weight-files": "weights.xml"})
    for name, text in PARTS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def test_episodes_replays_and_copies_outlive_the_files(folder):
    plain = plain_run(folder / "road.sumocfg", "--seed", 1, "--end", 80).trips
    scenario = Scenario.load(folder)
    shutil.rmtree(folder)
    with closing(make_engine("sumo", scenario)) as engine:
        expected = episode(engine)
        assert sorted(engine.trips(0)["time_loss"]) == pytest.approx(
            sorted(float(trip["timeLoss"]) for trip in plain), abs=0.011
        )
        snapshot = run(start(engine, 1), 40).snapshot()
        run(engine, 70).restore(snapshot)
        assert state(run(pickle.loads(pickle.dumps(engine)), 80)) == state(run(engine, 80)) == expected
        engine.reset([0], [scenario.departures(np.random.default_rng(0), resample=True)], [1])
        assert run(engine, 80).trips(0)["distance"].any()
    with multiprocessing.get_context("fork").Pool(1) as workers:
        assert workers.apply(run_a_new_engine, [scenario]) == expected


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("road.rou.xml", 'depart="5"', 'depart="6"'),
        ("road.net.xml", 'duration="30"', 'duration="31"'),
        ("road.sumocfg", "3600", "3601"),
        ("parts/signs/steps.xml", "7", "8"),
        ("interval.xml", "99", "98"),
        ("weights.xml", '"5"', '"6"'),
    ],
)
def test_a_new_load_sees_a_change_that_keeps_the_size_and_the_time_stamp(folder, name, old, new):
    before, file = Scenario.load(folder), folder / name
    assert Scenario.load(folder) is before
    stamp = file.stat()
    file.write_text(file.read_text().replace(old, new))
    os.utime(file, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert Scenario.load(folder).digest != before.digest


def test_a_named_file_that_is_absent_is_refused(folder):
    (folder / "parts/signs/steps.xml").unlink()
    with pytest.raises(InputError, match=r"steps\.xml"):
        Scenario.load(folder)


def test_the_digest_ignores_paths_compression_and_the_process(original, folder):
    configuration = folder / "road.sumocfg"
    (folder / "other.xml.gz").write_bytes(gzip.compress((folder / "road.rou.xml").read_bytes()))
    configuration.write_text(configuration.read_text().replace("road.rou.xml", "other.xml.gz"))
    script = "import sys, trafficenvs; print(trafficenvs.Scenario.load(sys.argv[1]).digest)"
    printed = subprocess.check_output([sys.executable, "-c", script, folder], text=True)
    assert printed.strip() == Scenario.load(original).digest


def test_the_digest_follows_the_options():
    cross = Scenario.load("cross")
    changes = [{}, {"begin": 5}, {"end": 99}, {"step-length": 0.5}, {"scale": 2}, {"time-to-teleport": 9}]
    scenarios = [
        Scenario.from_files(cross.net_file, cross.route_files, options={"end": 3600.0} | change)
        for change in changes
    ]
    assert len({scenario.digest for scenario in scenarios}) == len(changes)
    assert scenarios[0].digest == cross.digest


def test_episodes_share_one_copy_of_the_files(tmp_path):
    scenario = Scenario.load("cross")
    departures = scenario.departures(np.random.default_rng(0), 60)
    [net] = scenario.sumo_files(departures, tmp_path)["net-file"]
    os.utime(net, (0, 0))
    scenario.sumo_files(departures, tmp_path, "second")
    assert net.stat().st_mtime == 0
    net.write_text("cut short")
    scenario.sumo_files(departures, tmp_path)
    assert net.read_bytes() == scenario.net_file.read_bytes()


@pytest.mark.parametrize("protocol", [None, 4, 5])
def test_every_array_is_read_only(protocol):
    class Finder(pickle.Pickler):
        def reducer_override(self, item):
            if isinstance(item, np.ndarray):
                writeable.append(item.flags.writeable)
            return NotImplemented

    town, writeable = Scenario.load("town"), []
    scenario = Scenario.from_files(town.net_file, town.route_files, end=600)
    if protocol:
        scenario = pickle.loads(pickle.dumps(scenario, protocol))
    scenario.departures(np.random.default_rng(0), 77)
    Finder(io.BytesIO()).dump(scenario)
    assert len(writeable) > 100 and not any(writeable)

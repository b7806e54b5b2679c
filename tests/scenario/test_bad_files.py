"""A damaged file either loads or gives an InputError that names a file."""

import copy
import gzip
import random
import xml.etree.ElementTree as ET

import numpy as np
import pytest

from tests.support.cityflow import FLOWS, ROADNET, write_cityflow
from tests.support.traffic import two_roads
from trafficenvs import InputError
from trafficenvs.scenario import Scenario, limits
from trafficenvs.scenario.importers import import_cityflow

DEMAND = """<vType id="a" length="4" speedFactor="normc(1,0.1,0.5,2)" probability="2" scale="1"/>
    <vTypeDistribution id="mix" vTypes="a" probabilities="1"><vType id="b" vClass="bus"/></vTypeDistribution>
    <route id="r" edges="shut beyond" repeat="0"/><route id="o" edges="open"/>
    <routeDistribution id="d"><route refId="r" probability="1"/><route edges="open"/>
    </routeDistribution>
    <vehicle id="v" type="a" route="o" depart="0" departLane="0" departPos="5" departSpeed="1"
    arrivalPos="90">
    <stop busStop="kerb" duration="5"/><stop lane="open_0" endPos="80" until="50"/></vehicle>
    <trip id="t" depart="1" from="shut" via="shut" to="beyond"/>
    <flow id="f" type="mix" route="d" begin="2" end="50" period="exp(0.1)"/>
    <flow id="g" route="r" begin="2" number="5" probability="0.1"/>
    <interval begin="3" end="40"><flow id="h" from="open" to="open" vehsPerHour="300"/></interval>"""
PLACE = '<busStop id="kerb" lane="open_0" startPos="40" endPos="60"/>'
TEXTS = [
    "",
    " ",
    "-1",
    "0",
    "7",
    "1e308",
    "1e-320",
    "nan",
    "inf",
    "99999999999",
    "é",
    "²",
    "1:2",
    "1,2",
    "a b",
]
TEXTS += [
    "exp(0)",
    "exp(1e300)",
    "norm(1)",
    "open",
    "open_0",
    ":light_0",
    "light",
    "r",
    "d",
    "mix",
    "triggered",
]
VALUES = [None, True, -1, 0, 7, 1e308, 10**400, 0.5, "", "a b", "\0", "\ud800", "c", "wc", [], [[]], {}]


@pytest.fixture
def path(tmp_path):
    return two_roads(tmp_path / "s", DEMAND, additional=PLACE, end=60, options={"step-length": 1, "scale": 1})


def damaged_xml(text, rng):
    root = ET.fromstring(text)
    parent, element = rng.choice([(parent, child) for parent in root.iter() for child in parent])
    name, kind = rng.choice(sorted(element.attrib) or ["id"]), rng.random()
    if kind < 0.7:
        element.set(name, rng.choice(TEXTS))
    elif kind < 0.85:
        element.attrib.pop(name, None)
    elif kind < 0.93:
        parent.remove(element)
    else:
        parent.append(copy.deepcopy(element))
    return ET.tostring(root)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.filterwarnings("error::RuntimeWarning", "ignore:.*not sorted")
@pytest.mark.parametrize("file", ["s.net.xml", "s.rou.xml", "s.add.xml", "s.sumocfg"])
@pytest.mark.parametrize("count", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_damaged_sumo_files(path, file, count):
    original, refused = path.with_name(file).read_bytes(), 0
    for seed in range(count):
        path.with_name(file).write_bytes(damaged_xml(original, random.Random(seed)) + b" " * seed)
        try:
            scenario = Scenario.load(path)
        except InputError as error:
            assert str(path.parent) in str(error), seed
            refused += 1
            continue
        try:
            table = scenario.departures(np.random.default_rng(0), 60).table
        except InputError as error:
            assert "Too many departures" in str(error), seed
            continue
        assert (np.diff(table["time"]) >= 0).all() and (table["time"] >= scenario.begin).all(), seed
        assert scenario.unmodelled or all(
            len(scenario.demand.route(route)) for route in set(table["route"])
        ), seed
    assert 0 < refused < count


@pytest.mark.parametrize("count", [20, pytest.param(300, marks=pytest.mark.slow)])
def test_damaged_cityflow_files(tmp_path, count):
    refused = 0
    for seed in range(count):
        rng, files = random.Random(seed), copy.deepcopy([ROADNET, FLOWS])
        owner, key = rng.choice(list(places(files)))
        owner[key] = rng.choice(VALUES)
        try:
            imported = import_cityflow(*write_cityflow(tmp_path, *files), tmp_path / str(seed))
        except InputError as error:
            assert ".json" in str(error), seed
            refused += 1
        else:
            assert Scenario.load(imported).demand.source_ids
    assert refused > count / 2


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("s.sumocfg", "s.rou.xml", "s.ruo.xml", r"s\.ruo\.xml.*Did you mean 's\.rou\.xml'"),
        ("s.sumocfg", "step-length", "step-lenght", r"s\.sumocfg.*Did you mean 'step-length'"),
        ("s.net.xml", "</net>", "", r"s\.net\.xml is not well-formed XML"),
        ("s.rou.xml", '"shut beyond"', '"shut beyon"', r's\.rou\.xml: <route id="r">.*mean \'beyond\''),
        ("s.rou.xml", '"shut beyond"', '"open beyond"', r"s\.rou\.xml: <flow.*from 'open' to 'beyond'"),
        ("s.rou.xml", 'to="beyond"', 'to="open"', r's\.rou\.xml: <trip id="t">: No route'),
        ("s.rou.xml", 'depart="1"', 'depart="1,5"', r"<trip id=\"t\">: depart='1,5' is not a time"),
        ("s.rou.xml", 'vehsPerHour="300"', 'number="2000000000"', "Too many departures"),
        ("s.rou.xml", 'repeat="0"', 'repeat="2000000000"', "Too many edges in routes"),
    ],
)
def test_an_error_names_the_file_and_the_item(path, file, old, new, message):
    path.with_name(file).write_text(path.with_name(file).read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        Scenario.load(path)


def test_the_size_limit_holds_after_decompression(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    (tmp_path / "big.net.xml.gz").write_bytes(gzip.compress(b"<net>" + b" " * 100_000 + b"</net>"))
    with pytest.raises(InputError, match="Too many bytes"):
        Scenario.from_files(tmp_path / "big.net.xml.gz")


def test_a_changed_file_is_read_again(path):
    assert Scenario.load(path) is Scenario.load(path)
    path.write_text(path.read_text().replace('"60"', '"120"'))
    assert Scenario.load(path).end == 120

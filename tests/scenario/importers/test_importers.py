import copy
import gzip
from collections import Counter
from contextlib import closing

import numpy as np
import pytest

from tests.support.cityflow import FLOWS, ROADNET, write_cityflow
from tests.support.plain_sumo import plain_run
from tests.support.scenarios import shared_file
from tests.support.snippets import ROOT
from tests.support.traffic import both_engines
from trafficenvs import InputError, evaluate
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.registry import make
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.importers import import_cityflow, import_network, import_osm

VILLAGE = ROOT / "examples" / "village.osm"


def test_a_map_keeps_its_connected_roads_and_signals_and_gets_the_demand_asked_for(tmp_path):
    path = import_osm(VILLAGE, tmp_path / "village", demand=900, mix={"car": 3, "bus": 1}, duration=300)
    scenario = Scenario.load(path)
    network = scenario.network
    assert set(network.signal_index) == {"2", "3"} and not reasons_against(scenario)
    ways = {name.lstrip("-").partition("#")[0] for name in network.edge_ids if name[0] != ":"}
    assert ways == {"101", "102", "103", "104"}
    assert network.edges["speed"][network.edge_index["102#0"]] == pytest.approx(25 * 0.44704, abs=0.01)
    assert scenario.schedule.expected_count(300) == pytest.approx(75, rel=1e-4)
    types = scenario.departures(np.random.default_rng(0), scale=100).table["type"]
    classes = Counter(scenario.demand.type_classes[kind] for kind in types)
    assert classes["bus"] / len(types) == pytest.approx(0.25, abs=0.02)
    assert plain_run(path).totals["teleports"]["total"] == "0"


def test_an_import_repeats_whatever_the_file_is_called_and_never_overwrites(tmp_path):
    odd = tmp_path / "-ma carte, é $HOME.osm.gz"
    odd.write_bytes(gzip.compress(VILLAGE.read_bytes()))
    first, second = import_osm(VILLAGE, tmp_path / "a/v"), import_osm(odd, tmp_path / "b/v")
    for name in ("v.net.xml", "v.rou.xml"):
        assert first.with_name(name).read_bytes() == second.with_name(name).read_bytes()
    with pytest.raises(InputError, match="exists already"):
        import_osm(VILLAGE, first.parent)


def test_netconvert_options_replace_ours(tmp_path):
    options = ["--tls.default-type", "actuated", "--geometry.remove=false"]
    network = Scenario.load(
        import_osm(VILLAGE, tmp_path / "v", left_hand=True, netconvert_options=options)
    ).network
    assert network.left_hand and {program.kind for program in network.programs} == {"actuated"}


def test_a_sumo_network_gets_demand(tmp_path):
    original = Scenario.load("arterial")
    scenario = Scenario.load(import_network(original.net_file, tmp_path / "copy", demand=500))
    np.testing.assert_array_equal(scenario.network.lanes, original.network.lanes)
    assert scenario.schedule.expected_count(3600) == pytest.approx(500, rel=1e-4)


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("<osm><node", {}, r"map\.osm: netconvert failed"),
        ("<osm/>", {}, r"map\.osm: netconvert failed"),
        (None, {"mix": {"buss": 1}}, "Did you mean 'bus'"),
        (None, {"demand": -1}, "demand must be"),
        (None, {"demand": 1e6, "duration": 1e6}, "Too many departures"),
    ],
)
def test_a_failed_import_names_the_cause_and_writes_nothing(tmp_path, content, arguments, message):
    (tmp_path / "map.osm").write_text(content or VILLAGE.read_text(encoding="utf-8"), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        import_osm(tmp_path / "map.osm", tmp_path / "out", **arguments)
    assert not (tmp_path / "out").exists()


def test_cityflow_keeps_its_lanes_phases_vehicles_and_times(tmp_path):
    path = import_cityflow(*write_cityflow(tmp_path), tmp_path / "city")
    scenario = Scenario.load(path)
    network, table = scenario.network, scenario.departures(np.random.default_rng(0)).table
    # CityFlow counts lanes from the middle of the road, and SUMO from the kerb.
    assert [network.lanes["speed"][network.lane_index[f"wc_{lane}"]] for lane in (0, 1)] == [9, 12]
    lit = network.links[network.links["signal"] >= 0][["signal_index", "from_lane", "to_lane"]].tolist()
    links = [(network.lane_ids[start], network.lane_ids[end]) for _, start, end in sorted(lit)]
    assert links == [("wc_1", "ce_0"), ("wc_0", "cs_0"), ("nc_0", "cs_0")]
    phases = [(phase.state, phase.duration) for phase in network.programs[0].phases]
    assert phases == [("Ggr", 30), ("ygr", 3), ("rgr", 2), ("rgG", 20), ("rgy", 3), ("rgr", 2)]
    assert table["time"].tolist() == sorted([25, *range(0, 71, 10), 3, 33]) and scenario.end == 120
    fields = ["length", "tau", "accel", "decel", "emergency_decel", "sigma"]
    assert sorted(scenario.demand.types[fields].tolist()) == [(4, 1.5, 2, 4, 6, 0), (9, 1.5, 2, 4, 6, 0)]
    plain = plain_run(path)
    assert len(plain.trips) == 11 and plain.totals["safety"]["collisions"] == "0"


def test_cityflow_flows_may_be_endless_or_absent(tmp_path):
    roadnet, flow = write_cityflow(tmp_path, flows=[FLOWS[1] | {"endTime": -1}])
    endless = Scenario.load(import_cityflow(roadnet, flow, tmp_path / "endless"))
    assert (endless.end, endless.schedule.expected_count(3600)) == (3600, 360)
    made_up = Scenario.load(import_cityflow(roadnet, None, tmp_path / "made-up", demand=300))
    assert made_up.schedule.expected_count(3600) == pytest.approx(300, rel=1e-4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda net, _: net["roads"][1].pop("lanes"), r"roadnet\.json: roads\[1\]: 'lanes' is missing"),
        (lambda net, _: net["roads"][0].update(id="ce"), "'ce' is used twice"),
        (lambda _, flows: flows[1].update(route=["wcc"]), r"flow\.json: \[1\]\.route\[0\].*mean 'wc'"),
        (lambda _, flows: flows[1].update(route=["nc", "ce"]), r"flow\.json.*flow_1.*from 'nc' to 'ce'"),
        (lambda _, flows: flows[2].update(interval=0), r"\[2\]\.interval"),
    ],
)
def test_a_cityflow_fault_names_its_file_and_place(tmp_path, change, message):
    files = copy.deepcopy((ROADNET, FLOWS))
    change(*files)
    with pytest.raises(InputError, match=message):
        import_cityflow(*write_cityflow(tmp_path, *files), tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@both_engines
@pytest.mark.parametrize("name", ["osm", "hangzhou1", "hangzhou16"])
def test_each_sample_runs_an_hour_under_max_pressure(tmp_path, name, engine):
    if name == "osm":
        path = import_osm(shared_file("osm", "west-oakland.osm"), tmp_path / name)
    else:
        path = import_cityflow(
            shared_file(name, "roadnet.json"), shared_file(name, "flow.json"), tmp_path / name
        )
    with closing(make("Signal-v0", "gymnasium", scenario=path, engine=engine)) as env:
        [metrics] = evaluate(env, "max-pressure", episodes=1)
    assert Scenario.load(path).duration == 3600
    assert metrics["scheduled"] > 1000
    assert metrics["arrived"] > 0.7 * metrics["scheduled"]

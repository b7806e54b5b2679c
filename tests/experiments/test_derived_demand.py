import numpy as np
import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, opened, vehicle
from trafficenvs import InputError, Scenario
from trafficenvs.experiments.derived_demand import classes_in, from_its_peak, lasting, with_classes
from trafficenvs.scenario.builders import build_scenario


def listed(folder):
    """A vehicle every 2 s for 600 s, of which a quarter go across."""
    cars = [vehicle(f"v{n}", "down" if n % 4 else "across", 0, depart=2 * n) for n in range(301)]
    return crossroads(folder, *cars, end=600)


def drawn(scenario, episodes=20):
    return np.concatenate([scenario.departures(np.random.default_rng(n)).table for n in range(episodes)])


def test_the_peak_is_the_period_with_the_most_departures(tmp_path):
    cars = [vehicle(f"v{time}", "down", 0, depart=time) for time in (10, 120, 210, 220, 230, 390)]
    peak = from_its_peak(crossroads(tmp_path, *cars, end=400), 100)
    assert (peak.begin, peak.end, len(drawn(peak, 1))) == (200, 400, 4)


def test_the_peak_may_be_at_the_end_and_skips_its_empty_minutes(tmp_path):
    cars = [vehicle(f"v{time}", "down", 0, depart=time) for time in (4000, 4500)]
    assert from_its_peak(crossroads(tmp_path, *cars, end=5000), 3600).begin == 1400 + 43 * 60


def test_demand_that_is_absent_or_too_brief_is_refused(tmp_path):
    with pytest.raises(InputError, match="No vehicle departs"):
        from_its_peak(crossroads(tmp_path / "none", end=600), 100)
    brief = crossroads(tmp_path / "brief", vehicle("only", "down", 0, depart=3), end=600)
    with pytest.raises(InputError, match="at least 60 s"):
        lasting(brief, 1200, tmp_path / "more.rou.xml")


def test_added_demand_is_scaled_once(tmp_path):
    plain = listed(tmp_path)
    tripled = tmp_path / "tripled.rou.xml"
    tripled.write_text(
        plain.route_files[0].read_text().replace('<vType id="car"', '<vType id="car" scale="3"')
    )
    scaled = Scenario.from_files(plain.net_file, tripled, end=600, options={"scale": 0.5})
    times = drawn(lasting(scaled, 1200, tmp_path / "more.rou.xml"))["time"]
    assert np.histogram(times, (0, 600, 1200))[0] / 20 == pytest.approx([450, 450], rel=0.05)
    assert len(drawn(with_classes(scaled, {"bus": 1}, tmp_path / "buses.rou.xml"))) / 20 == pytest.approx(
        900, rel=0.05
    )


def test_added_classes_have_their_share_and_take_the_usual_routes(tmp_path):
    plain = listed(tmp_path)
    scenario = with_classes(plain, {"bus": 0.2, "emergency": 0.1}, tmp_path / "more.rou.xml")
    assert (classes_in(plain), classes_in(scenario)) == ({"passenger"}, {"passenger", "bus", "emergency"})
    table = drawn(scenario)
    kinds = np.array(scenario.demand.type_classes)[table["type"]]
    assert [np.sum(kinds == kind) / 20 for kind in ("bus", "emergency")] == pytest.approx([60, 30], rel=0.1)
    firsts = [scenario.network.edge_ids[scenario.demand.route(r)[0]] for r in table["route"][kinds == "bus"]]
    assert firsts.count("west") / len(firsts) == pytest.approx(0.25, abs=0.06)


def test_a_class_that_may_drive_nowhere_is_refused(tmp_path):
    path = build_scenario(
        tmp_path,
        nodes='<node id="a" x="0" y="0"/><node id="b" x="99" y="0"/>',
        edges='<edge id="ab" from="a" to="b" allow="passenger"/>',
        demand='<trip id="t" depart="0" from="ab" to="ab"/>',
    )
    with pytest.raises(InputError, match="open to the class bus"):
        with_classes(Scenario.load(path), {"bus": 0.1}, tmp_path / "more.rou.xml")


@both_engines
def test_a_list_goes_on_at_its_mean_flow(tmp_path, engine):
    scenario = lasting(listed(tmp_path), 1200, tmp_path / "more.rou.xml")
    times = drawn(scenario)["time"]
    assert np.sum(times < 600) == 20 * 300
    assert np.sum(times > 600) / 20 == pytest.approx(300, rel=0.05)
    with opened(scenario=scenario, engine=engine) as env:
        assert trafficenvs.evaluate(env, "actuated")[0]["arrived"] > 400


def test_demand_that_lasts_is_left_alone(tmp_path):
    assert lasting(town := Scenario.load("town"), 15_000, tmp_path / "more.rou.xml") is town

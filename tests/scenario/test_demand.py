from collections import Counter

import numpy as np
import pytest

from tests.support.plain_sumo import plain_run
from tests.support.traffic import STEADY, both_engines, run, started, two_roads
from trafficenvs.scenario import Scenario

ROUTES = '<route id="r" edges="open"/><route id="other" edges="beyond"/>'


def load(tmp_path, demand, **arguments):
    return Scenario.load(two_roads(tmp_path / "demand", ROUTES + demand, **arguments))


def draws(scenario, count, **arguments):
    return [scenario.departures(np.random.default_rng(seed), **arguments).table for seed in range(count)]


def vehicles(*times):
    return "".join(f'<vehicle id="v{time}" route="r" depart="{time}"/>' for time in times)


def flow(attributes):
    return f'<flow id="f" route="r" {attributes}/>'


@pytest.mark.parametrize(
    ("demand", "clock"),
    [
        (flow('begin="3" end="50" period="7.5"'), {}),
        (flow('end="60" vehsPerHour="700"'), {}),
        (flow('begin="10" end="70" number="7"'), {}),
        (flow('begin="10" number="4" period="9"'), {}),
        (flow('number="6"'), {}),
        (flow('period="10"'), {}),
        (flow('begin="0:00:05" end="0:01:00" period="0:00:11"'), {}),
        (flow('begin="0" end="90" period="7"'), {"begin": 20}),
        (flow('begin="0" end="90" number="9"'), {"begin": 25}),
        (flow('period="7"'), {"begin": 20}),
        (flow('end="500" period="3.3"'), {"options": {"step-length": 0.25}}),
        ('<interval begin="20" end="60">' + flow('number="5"') + "</interval>", {}),
        (vehicles(5, 20, 70), {"begin": 20}),
        (vehicles(20, 99.5, 100, 101), {}),
    ],
)
def test_departures_are_those_of_sumo(tmp_path, demand, clock):
    path = two_roads(tmp_path / "demand", ROUTES + demand, end=100, **clock)
    scenario = Scenario.load(path)
    departures = scenario.departures(np.random.default_rng(0))
    expected = {
        trip["id"]: (100 if trip["depart"].startswith("-") else float(trip["depart"]))
        - float(trip["departDelay"])
        for trip in plain_run(path, "--precision", 3).trips
    }
    read = dict(zip(scenario.vehicle_ids(departures), departures.table["time"].tolist(), strict=True))
    assert departures.as_written and expected
    assert read == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("rate", "variance"), [('period="exp(0.5)"', 100), ('probability="0.5"', 50)])
def test_random_flows_have_their_mean_and_variance(tmp_path, rate, variance):
    counts = [len(table) for table in draws(load(tmp_path, flow(f'begin="50" end="250" {rate}')), 600)]
    assert np.mean(counts) == pytest.approx(100, abs=1.5)
    assert np.var(counts) == pytest.approx(variance, rel=0.2)


def test_distributions_give_sumos_shares_and_sumo_drives_what_was_drawn(tmp_path):
    demand = """<vType id="a" probability="3"/><vType id="b" length="4"/>
        <vTypeDistribution id="t" vTypes="a b"/>
        <routeDistribution id="d"><route refId="r" probability="1"/><route refId="other" probability="4"/>
        </routeDistribution><flow id="f" type="t" route="d" end="3600" period="3"/>"""
    path = two_roads(tmp_path / "shares", ROUTES + demand)
    theirs = Counter((trip["vType"], trip["departLane"]) for trip in plain_run(path).trips)
    with started(path) as traffic:
        run(traffic)
        trips = traffic.trips(0)
    lanes = np.where(trips["distance"] > 60, "open_0", "beyond_0")
    ours = Counter(zip(trips["type"].tolist(), lanes.tolist(), strict=True))
    shares = {("a", "open_0"): 0.15, ("a", "beyond_0"): 0.6, ("b", "open_0"): 0.05, ("b", "beyond_0"): 0.2}
    for counts in (ours, theirs):
        assert {key: count / 1200 for key, count in counts.items()} == pytest.approx(shares, abs=0.045)


@pytest.mark.parametrize("arguments", [{"resample": True}, {"resample": True, "scale": 0.5}, {"scale": 1.7}])
def test_resampling_and_scaling_keep_each_routes_flow_in_each_five_minutes(tmp_path, arguments):
    demand = flow('end="300" number="60"') + '<flow id="g" route="other" begin="300" end="600" number="20"/>'
    tables = draws(load(tmp_path, demand, end=900), 200, **arguments)
    everyone = np.concatenate(tables)
    counts = Counter(zip(everyone["route"].tolist(), (everyone["time"] // 300).tolist(), strict=True))
    scale = 200 * arguments.get("scale", 1)
    assert counts == pytest.approx({(0, 0): 60 * scale, (1, 1): 20 * scale}, rel=0.07)
    assert len({table.tobytes() for table in tables}) == (200 if "resample" in arguments else 1)
    assert all((np.diff(table["time"]) >= 0).all() for table in tables)


@pytest.mark.parametrize("arguments", [{"scale": 2}, {"scale": 0.3}, {"scale": 1.7, "resample": True}])
@pytest.mark.parametrize(
    ("timing", "count"),
    [('end="260" period="4"', 15), ('end="260" period="90"', 1), ('number="3" period="20"', 3)],
)
def test_a_scaled_flow_keeps_to_its_times(tmp_path, timing, count, arguments):
    tables = draws(load(tmp_path, flow(f'begin="200" {timing}'), end=900), 1000, **arguments)
    times = np.concatenate(tables)["time"]
    assert 200 <= times.min() <= times.max() <= 260
    assert len(times) / 1000 == pytest.approx(count * arguments["scale"], rel=0.12)


def test_demand_scale_gives_the_departures_of_sumos_scale(tmp_path):
    demand = vehicles(7, 9) + flow('begin="200" end="260" period="4"')
    [table] = draws(load(tmp_path, demand, end=900), 1, scale=2)
    assert table["time"].tolist() == [7, 7, 9, 9, *range(200, 260, 2)]


@both_engines
@pytest.mark.parametrize("stop", ['busStop="kerb" duration="20"', 'lane="open_0" endPos="70" until="45"'])
@pytest.mark.parametrize("resample", [False, True])
def test_a_bus_keeps_its_stop_and_its_timetable(tmp_path, engine, stop, resample):
    demand = f'{STEADY}<vehicle id="bus" depart="5"><route edges="open"/><stop {stop}/></vehicle>'
    place = '<busStop id="kerb" lane="open_0" startPos="40" endPos="60"/>'
    path = two_roads(tmp_path / "bus", demand, additional=place, end=100)
    [trip] = plain_run(path).trips
    with started(path, engine, resample=resample) as traffic:
        metrics = run(traffic)
    assert metrics["travel_time"] == pytest.approx(float(trip["duration"]), abs=0 if engine == "sumo" else 1)
    assert metrics["waiting_time"] == pytest.approx(
        float(trip["waitingTime"]), abs=0 if engine == "sumo" else 1
    )


def test_late_entries_in_an_unsorted_file_are_dropped_as_in_sumo_with_a_warning(tmp_path):
    demand = vehicles(10, 5, 20)
    path = two_roads(tmp_path / "unsorted", ROUTES + demand, end=60)
    with pytest.warns(UserWarning, match='not sorted.*id="v5"'):
        scenario = Scenario.load(path)
    assert scenario.demand.source_ids == tuple(trip["id"] for trip in plain_run(path).trips)

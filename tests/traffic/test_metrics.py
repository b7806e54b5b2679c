from contextlib import closing

import numpy as np
import pytest

from tests.support.plain_sumo import plain_run
from tests.support.scenarios import resco
from tests.support.traffic import STEADY, assert_same_as_plain_sumo, both_engines, run, started, two_roads
from trafficenvs import evaluate
from trafficenvs.registry import make
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_junction, build_scenario
from trafficenvs.scenario.catalogue import find_configuration
from trafficenvs.traffic.metrics import Episode, Meter


@pytest.fixture(scope="module")
def three_cars(tmp_path_factory):
    demand = f"""{STEADY}<vType id="bus" vClass="bus" length="5" sigma="0"/>
        <route id="red" edges="shut beyond"/>
        <vehicle id="arrives" depart="0" departPos="5" departSpeed="10"><route edges="open"/></vehicle>
        <vehicle id="stuck" route="red" depart="0" departPos="9" departSpeed="0"/>
        <vehicle id="outside" type="bus" route="red" depart="9.5" departPos="9" departSpeed="0"/>"""
    return two_roads(tmp_path_factory.mktemp("three"), demand, end=60)


@both_engines
def test_one_car_arrives_one_is_stuck_and_one_never_enters(three_cars, engine):
    with started(three_cars, engine) as traffic:
        metrics, trips = run(traffic), traffic.trips(0)
    # 95 m take 10 steps. The stuck car is in the network for 60 s, and halts in each step after its first.
    by_hand = {
        **{"scheduled": 3, "arrived": 1, "running": 1, "waiting": 1, "discarded": 0},
        "travel_time": (10 + 60 + 50.5) / 3,
        "delay": (0 + 59 + 50.5) / 3,
        "waiting_time": 59 / 3,
        "speed": 95 / 70,
        "throughput": 60,
        "longest_wait": 59,
        "wait_p95": np.percentile([0, 59, 50.5], 95),
        "distance": 95 / 3,
        **{"teleported": 0, "gridlock": 0, "scheduled/bus": 1, "delay/bus": 50.5, "delay/passenger": 29.5},
    }
    assert {name: metrics[name] for name in by_hand} == pytest.approx(by_hand, abs=1e-3)
    assert not {"co2", "fuel"} & {*metrics, *trips}
    assert trips["id"].tolist() == ["arrives", "stuck", "outside"]
    assert trips["status"].tolist() == ["arrived", "running", "waiting"]
    np.testing.assert_array_equal(trips["left"], [10, np.nan, np.nan])
    assert trips["delay"].mean() == pytest.approx(metrics["delay"])


@both_engines
def test_a_warm_up_is_left_out_but_its_vehicles_are_not_hidden(three_cars, engine):
    with started(three_cars, engine, warm_up=20, duration=30) as traffic:
        run(traffic, 20)
        traffic.start_counting([0])
        metrics = run(traffic)
        assert (traffic.io.time[0], traffic.counted_seconds(0)) == (50, 30)
    assert (metrics["scheduled"], metrics["arrived"]) == (2, 0)
    assert [metrics[name] for name in ("travel_time", "delay", "waiting_time")] == pytest.approx([30, 30, 15])


@both_engines
def test_an_episode_starts_where_its_demand_does(tmp_path, engine):
    demand = '<flow id="f" begin="25200" end="25300" period="10"><route edges="open"/></flow>'
    two_roads(tmp_path / "late", demand, end=None)
    scenario = Scenario.from_files(tmp_path / "late/late.net.xml", tmp_path / "late/late.rou.xml")
    with started(scenario, engine, duration=50) as traffic:
        assert traffic.io.time[0] == 25200
        assert run(traffic)["scheduled"] == 5


@both_engines
def test_a_saturated_ring_is_flagged_as_a_gridlock(tmp_path, engine):
    corners = {"a": (0, 0), "b": (60, 0), "c": (60, 60), "d": (0, 60)}
    roads = ["ab", "bc", "cd", "da"]
    passing = '<flow id="passing" begin="0" period="9"><route edges="bypass"/></flow>'
    demand = (
        STEADY
        + passing
        + "".join(
            f'<vehicle id="{road}{place}" depart="0" departPos="{5 + 7.5 * place}" departSpeed="0">'
            f'<route edges="{" ".join((roads * 3)[first : first + 6])}"/></vehicle>'
            for first, road in enumerate(roads)
            for place in range(8)
        )
    )
    ring = build_scenario(
        tmp_path / "ring",
        nodes="".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in corners.items())
        + '<node id="e" x="0" y="-50"/><node id="f" x="200" y="-50"/>',
        edges="".join(f'<edge id="{a}{b}" from="{a}" to="{b}" length="60.01"/>' for a, b in roads)
        + '<edge id="bypass" from="e" to="f"/>',
        demand=demand,
        netconvert_options=["--no-internal-links"],
    )
    with started(ring, engine) as traffic:
        assert run(traffic, 200)["gridlock"] == 0
        metrics = run(traffic, 600)
    assert (metrics["gridlock"], metrics["teleported"]) == (1, 0) and metrics["running"] > 32


@both_engines
@pytest.mark.parametrize(("others_until", "gridlock"), [(400, 0), (50, 1)])
def test_a_queue_kept_at_red_is_no_gridlock_while_other_traffic_moves(
    tmp_path, engine, others_until, gridlock
):
    demand = f"""<flow id="held" begin="0" period="9"><route edges="shut beyond"/></flow>
        <flow id="free" begin="0" end="{others_until}" period="5"><route edges="open"/></flow>"""
    with started(two_roads(tmp_path / "red", demand, end=400), engine) as traffic:
        metrics = run(traffic)
    assert metrics["longest_wait"] > 300 and metrics["gridlock"] == gridlock


def test_teleports_are_counted_when_asked_for(three_cars):
    with started(three_cars, time_to_teleport=20) as traffic:
        metrics = run(traffic)
        plain = plain_run(three_cars, "--time-to-teleport", 20, "--seed", traffic.sumo_seeds[0])
    assert metrics["teleported"] == int(plain.totals["teleports"]["total"]) == 2
    assert_same_as_plain_sumo(metrics, plain)


def plain_kilograms(configuration, *options):
    """[vehicle, (co2, fuel)] for the two cars that enter."""
    trips = plain_run(configuration, "--device.emissions.probability", 1, *options).trips
    return np.array([[float(trip[name]) / 1e6 for name in ("CO2_abs", "fuel_abs")] for trip in trips[:2]])


def test_emissions_are_sumos_and_count_idling(three_cars):
    with started(three_cars, emissions=True) as traffic:
        metrics, trips = run(traffic), traffic.trips(0)
    expected = plain_kilograms(three_cars)
    assert [metrics["co2"], metrics["fuel"]] == pytest.approx(expected.sum(axis=0), rel=1e-5)
    np.testing.assert_allclose(np.c_[trips["co2"], trips["fuel"]], [*expected, (0, 0)], rtol=1e-5)
    assert trips["co2"][1] > trips["co2"][0]  # a minute at red, against 95 m


def test_emissions_leave_out_the_warm_up(three_cars):
    with started(three_cars, emissions=True) as traffic:
        meter, engine = Meter(traffic.scenario, emissions=True), traffic.engine
        run(traffic, 5)
        episode = Episode(traffic.departures[0], *meter.so_far(engine, 0))
        run(traffic)
        metrics = meter.metrics(engine, 0, episode)
    expected = plain_kilograms(three_cars) - plain_kilograms(three_cars, "--end", 5)
    assert [metrics["co2"], metrics["fuel"]] == pytest.approx(expected.sum(axis=0), rel=1e-5)


@both_engines
def test_the_fixed_time_baseline_has_the_demand_and_metrics_of_an_agent(engine):
    with closing(make("Signal-v0", "gymnasium", engine=engine, duration=120)) as env:
        [fixed], [agent] = (evaluate(env, policy, episodes=1, seed=3) for policy in ("program", "random"))
    assert fixed.keys() == agent.keys()
    assert fixed["scheduled"] == agent["scheduled"] > 0


def test_an_overloaded_junction_equals_plain_sumo(tmp_path):
    drawn = Scenario.load(build_junction(tmp_path / "drawn", lanes=1, demand=9000))
    [routes], _ = drawn.demand_files(drawn.departures(np.random.default_rng(0), 300), tmp_path)
    configuration = tmp_path / "fixed.sumocfg"
    configuration.write_text(f'<c><n v="{drawn.net_file}"/><r v="{routes}"/><e v="250"/></c>')
    with started(configuration) as traffic:
        metrics = run(traffic)
        plain = plain_run(configuration, "--time-to-teleport", -1, "--seed", traffic.sumo_seeds[0])
    assert min(metrics[name] for name in ("arrived", "running", "waiting")) > 10
    assert_same_as_plain_sumo(metrics, plain)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cologne1", "ingolstadt1", "cologne8", "arterial4x4"])
def test_an_hour_of_a_city_equals_plain_sumo(name):
    with started(resco(name), seeds=[2**63 + 1]) as traffic:
        metrics = run(traffic)
        plain = plain_run(find_configuration(name), "--time-to-teleport", -1, "--seed", traffic.sumo_seeds[0])
    assert_same_as_plain_sumo(metrics, plain)

import pickle

import numpy as np
import pytest

from tests.support.traffic import both_engines, make_traffic, run, started
from trafficenvs import InputError, UnsupportedError
from trafficenvs.scenario import Scenario


def grouped(name="cross"):
    """Two groups, and routes that are in neither."""
    routes = len(Scenario.load(name).demand.route_starts) - 1
    return {"route_groups": np.arange(routes, dtype=np.int32) % 3 - 1, "group_count": 2}


@both_engines
def test_the_backlog_is_the_departure_delays_of_each_group(engine):
    groups = grouped()
    with started("cross", engine, demand_scale=8, duration=120, **groups) as traffic:
        for now in (1, 2, 9, 9, 40, 41, 120):
            run(traffic, now)
            trips = traffic.trips(0)
            group = groups["route_groups"][traffic.departures[0].table["route"][: len(trips["id"])]]
            refused = (trips["status"] == "waiting") & (trips["due"] <= now - 1)
            assert traffic.backlog.vehicles[0].tolist() == [refused[group == g].sum() for g in (0, 1)]
            expected = [trips["depart_delay"][group == g].sum() for g in (0, 1)]
            assert traffic.backlog.seconds[0] == pytest.approx(expected)
        assert traffic.backlog.vehicles.min() > 5
        traffic.reset([0], [1])
        assert not traffic.backlog.vehicles.any() and not traffic.backlog.seconds.any()


def test_a_seed_gives_both_engines_the_same_departures_in_any_batch():
    seeds = [0, 2**64 - 1, 2**32]
    with (
        started("cross", "native", seeds, duration=60) as batch,
        started("cross", "sumo", seeds[1:2], duration=60) as one,
    ):
        np.testing.assert_array_equal(batch.departures[1].table, one.departures[0].table)
        np.testing.assert_array_equal(batch.io.departures[1], one.departures[0].table)
        assert batch.sumo_seeds[1] == one.sumo_seeds[0]
        assert (
            len(set(batch.sumo_seeds)) == 3 and 0 <= batch.sumo_seeds.min() <= batch.sumo_seeds.max() < 2**31
        )


def test_each_episode_draws_its_scale_from_the_range():
    with started("cross", "native", range(60), demand_scale=(0.5, 2)) as traffic:
        scales = traffic.io.trip_count / traffic.scenario.schedule.expected_count(traffic.scenario.end)
    assert 0.45 < scales.min() < 0.7 and 1.8 < scales.max() < 2.1


def test_the_duration_follows_the_warm_up_and_worlds_reset_apart():
    with started("cross", "native", [0, 1], warm_up=30, duration=60) as traffic:
        run(traffic)
        before = traffic.metrics(1)
        assert traffic.io.time.tolist() == [90, 90]
        traffic.reset([0], [5])
        assert traffic.io.time.tolist() == [0, 90] and traffic.metrics(1) == before


@both_engines
def test_a_pickled_snapshot_continues_in_traffic_that_was_never_reset(engine):
    arguments = {"engine": engine, "demand_scale": 8, "duration": 80, "warm_up": 10, **grouped()}
    with started("cross", **arguments) as traffic:
        run(traffic, 10)
        traffic.start_counting([0])
        run(traffic, 50)
        saved = pickle.loads(pickle.dumps(traffic.snapshot()))
        expected = run(traffic), traffic.backlog.seconds.tolist(), traffic.sumo_seeds.tolist()
    other = make_traffic("cross", **arguments)
    for _ in range(2):
        other.restore(saved)
        assert (run(other), other.backlog.seconds.tolist(), other.sumo_seeds.tolist()) == expected
    other.close()


def test_no_demand_gives_zeros():
    with started("cross", "native", demand_scale=0, duration=10) as traffic:
        assert set(run(traffic).values()) == {0}
        assert traffic.trips(0).rows() == []


@pytest.mark.parametrize(
    ("worlds", "arguments", "message"),
    [
        (1, {"engine": "nativ"}, "Did you mean 'native'"),
        (1, {"duration": 0}, "duration"),
        (1, {"duration": "60"}, "duration"),
        (1, {"resample": "no"}, "resample"),
        (1, {"demand_scale": (2, 1)}, "demand_scale"),
        (1, {"demand_scale": float("nan")}, "demand_scale"),
        (1, {"demand_scale": 1e9}, "Too many departures"),
        (10**9, {}, "Too many worlds"),
        (60_000, {"demand_scale": 50}, "Too many departures over all worlds"),
    ],
)
def test_bad_arguments_fail_at_construction(worlds, arguments, message):
    with pytest.raises(InputError, match=message):
        make_traffic("cross", worlds, **arguments)


def test_the_engine_is_made_late_but_refuses_early():
    assert "engine" not in vars(make_traffic("cross", engine="native"))
    with pytest.raises(UnsupportedError, match="sumo-gui"):
        make_traffic("cross", gui=True, engine="native")

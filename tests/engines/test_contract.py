"""What `Engine` promises, on both engines."""

import pickle

import numpy as np
import pytest

from tests.support.engines import (
    DETOUR,
    DIRECT,
    ENGINE_CLASSES,
    EXACT_CAR,
    GREEN,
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
)
from trafficenvs.engines.base import HALTING_SPEED


@pytest.fixture(params=ENGINE_CLASSES)
def make(request):
    made = []

    def make(scenario, worlds=1, **settings):
        made.append(make_engine(request.param, scenario, worlds, **settings))
        return made[-1]

    yield make
    for engine in made:
        engine.close()


def lane(engine, name):
    return engine.scenario.network.lane_index[name]


def test_a_car_accelerates_as_worked_out_by_hand(make):
    engine = start(make(road(cars(25_202), begin=25_200)), 0)
    assert engine.io.time[0] == 25_200
    assert len(vehicles(run(engine, 25_202))) == 0
    (car,) = vehicles(run(engine, 25_208))
    speeds = np.array([2.6, 5.2, 7.8, 10, 10])
    assert engine.io.trips[0, 0]["entered"] == 25_202
    assert (car["trip"], car["lane"]) == (0, lane(engine, "in_0"))
    assert engine.scenario.demand.type_ids[car["type"]] == "car"
    assert car["speed"] == pytest.approx(10)
    assert car["position"] == pytest.approx(5.1 + speeds.sum(), abs=1e-3)
    assert car["time_loss"] == pytest.approx((1 - speeds / 10).sum(), abs=0.01)
    assert engine.trips(0)[0]["distance"] == pytest.approx(speeds.sum(), abs=0.01)


def test_arrived_running_and_future_trips(make):
    engine = start(make(road(cars(0, 60, 500)), **RED_GREEN), 0)
    done, stuck, future = run(engine, 200, [(0, GREEN), (50, RED)]).trips(0)
    assert done["entered"] == 0
    assert done["left"] == pytest.approx(71, abs=2)  # 695 m at 10 m/s, from rest
    assert done["distance"] == pytest.approx(695, abs=1)
    assert done["waiting_time"] == 0
    assert (stuck["entered"], stuck["left"]) == (60, np.inf)
    assert stuck["waiting_time"] == pytest.approx(117, abs=2)
    assert stuck["time_loss"] == pytest.approx(139 - stuck["distance"] / 10, abs=0.1)
    assert future.tolist() == (np.inf, np.inf, 0, 0, 0, 0, 0, False)
    (car,) = vehicles(engine)
    assert car["halted_for"] == car["waiting_time"] == stuck["waiting_time"]


@pytest.mark.parametrize("step_length", [1, 0.1])
def test_lights_follow_the_program_until_the_timeline_starts(make, step_length):
    engine = start(make(road(cars(0), step_length=step_length), **RED_GREEN), 0)
    shown = {}
    for time in (30, 30 + step_length, 33, 34, 40, 40 + step_length, 43, 44, 100):
        shown[time] = run(engine, time, [(40, GREEN), (43, RED)]).lights(0)[0]
        assert engine.io.time[0] == pytest.approx(time)
    assert "".join(shown.values()) == "GyyrrGGrr"
    assert run(engine, 300).lights(0) == ["r"]
    assert run(start(engine, 0), 31).lights(0) == ["y"]


@pytest.mark.parametrize("readings", [frozenset(), frozenset({"vehicle_seconds"})])
def test_lane_counts_and_their_integrals_agree_with_the_vehicles(make, readings):
    stepped, leaping = (start(make(busy_road(), readings=readings), 1) for _ in range(2))
    lanes = len(busy_road().network.lanes)
    present, halted = np.zeros(lanes), np.zeros(lanes)
    for time in range(1, 101):
        rows = vehicles(run(stepped, time))
        now = np.bincount(rows["lane"], minlength=lanes)
        standing = np.bincount(rows["lane"][rows["speed"] < HALTING_SPEED], minlength=lanes)
        assert stepped.io.lane_vehicles[0].tolist() == now.tolist()
        assert stepped.io.lane_halted[0].tolist() == standing.tolist()
        present, halted = present + now, halted + standing
    assert halted.sum() > 50
    assert state(run(leaping, 100)) == state(stepped)
    assert leaping.io.halted_seconds[0].tolist() == halted.tolist()
    if readings:
        assert leaping.io.vehicle_seconds[0].tolist() == present.tolist()


def test_worlds_have_their_own_clocks_and_match_solo_runs(make):
    batch = run(start(make(busy_road(), 3), 1, 2, 1), [90, 0, 40])
    assert batch.io.time.tolist() == [90, 0, 40]
    run(batch, 90)
    solo = make(busy_road())
    assert state(batch, 0) == state(batch, 2) == state(run(start(solo, 1), 90))
    assert state(batch, 0) != state(batch, 1) == state(run(start(solo, 2), 90))
    start(batch, 2)
    assert batch.io.time.tolist() == [0, 90, 90]
    assert state(run(batch, 90), 0) == state(batch, 1)


def test_a_snapshot_is_exact_here_and_in_another_engine(make):
    def carry_on(engine):
        return state(run(engine, 150, [(70, GREEN)]))

    engine = run(start(make(busy_road(), **RED_GREEN), 1), 60, [(10, GREEN), (35, RED)])
    guide(engine, 18, DETOUR)
    snapshot, then = engine.snapshot(), state(engine)
    later = carry_on(engine)
    other = make(busy_road(), **RED_GREEN)
    for target, saved in (
        (engine, snapshot),
        (engine, snapshot),
        (other, pickle.loads(pickle.dumps(snapshot))),
    ):
        target.restore(saved)
        assert state(target) == then
        assert carry_on(target) == later


def test_reset_works_after_close(make):
    engine = make(busy_road())
    first = state(run(start(engine, 1), 50))
    engine.close()
    assert state(run(start(engine, 1), 50)) == first


def test_teleporting_is_off_by_default(make):
    (trip,) = run(start(make(road(cars(0)), **RED_GREEN), 0), 500, [(0, RED)]).trips(0)
    assert (trip["teleports"], trip["left"]) == (0, np.inf)


@pytest.mark.parametrize("watched", [["out_0", "in_0"], []])
def test_watching_fewer_lanes_changes_nothing_on_them(make, watched):
    every = run(start(make(busy_road()), 1), 100)
    lanes = np.array(sorted(lane(every, name) for name in watched), np.int32)
    few = run(start(make(busy_road(), watched_lanes=lanes), 1), 100)
    assert few.trips(0).tolist() == every.trips(0).tolist()
    for name in ("lane_vehicles", "lane_halted", "halted_seconds"):
        assert getattr(few.io, name)[0, lanes].tolist() == getattr(every.io, name)[0, lanes].tolist()


FLOW = f'{EXACT_CAR}<flow id="f" type="car" begin="5" end="6" number="1" from="in" to="out"/>'
TRIP = f'{EXACT_CAR}<trip id="t" type="car" depart="5" from="in" to="out"/>'


@pytest.mark.parametrize("demand", [cars(5), TRIP, FLOW], ids=["vehicle", "trip", "flow"])
@pytest.mark.parametrize("ordered_at", [0, 5, 30])
def test_a_guided_vehicle_drives_its_route_and_reports_each_road(make, demand, ordered_at):
    engine = run(start(make(road(demand)), 0), ordered_at)
    route = guide(engine, 0, DETOUR)
    entries = events(run(engine, 200))
    first = 0 if ordered_at <= 5 else 2
    assert entries["route_index"].tolist() == list(range(first, 6))
    assert entries["edge"].tolist() == route[first:]
    assert (np.diff(entries["time"]) >= 0).all()
    (trip,) = engine.trips(0)
    assert entries["time"][-1] < trip["left"] < 200
    assert trip["distance"] > 760


def test_events_carry_the_step_in_which_the_road_was_entered(make):
    watcher, guided = start(make(busy_road()), 1), start(make(busy_road()), 1)
    for engine in (watcher, guided):
        for trip in range(40):
            route = guide(engine, trip, DIRECT)
    edge_of = busy_road().network.lanes["edge"]
    first_seen = {}
    for time in range(150):
        for row in vehicles(run(watcher, time + 1)):
            if row["trip"] < 40 and edge_of[row["lane"]] in route:
                first_seen.setdefault((row["trip"], edge_of[row["lane"]]), time)
    seen = events(run(guided, 150))
    assert len(first_seen) > 80
    assert {(e["trip"], e["edge"]): e["time"] for e in seen} == first_seen


def test_a_route_may_change_again_on_the_way(make):
    engine = start(make(road(cars(0))), 0)
    guide(engine, 0, DETOUR)
    run(engine, 30)
    route = guide(engine, 0, DIRECT)
    seen = events(run(engine, 200))
    assert seen[["route_index", "edge"]].tolist() == [(2, route[2]), (3, route[3])]

"""The reading "stops", and the detail MOTION."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.engines import cars, make_engine, run, start, write_road
from tests.support.plain_sumo import plain_run
from tests.support.signals import both_engines
from trafficenvs import Scenario
from trafficenvs.engines.base import MOTION


@both_engines
@pytest.mark.parametrize("readings", [{"stops"}, {"stops", "emissions"}])
def test_stops_are_sumos_waiting_count(tmp_path, engine, readings):
    path = write_road(tmp_path / "road", cars(*range(0, 120, 3)), end=200)
    counts = {trip["id"]: int(trip["waitingCount"]) for trip in plain_run(path).trips}
    expected = [counts[f"v{number}"] for number in range(40)]
    assert {0, 1} <= set(expected)
    with closing(start(make_engine(engine, Scenario.load(path), readings=frozenset(readings)), 0)) as running:
        run(running, 200).read_vehicles(MOTION)
        assert running.trips(0)["stops"].tolist() == expected
        rows = running.io.vehicles[0, : running.io.vehicle_count[0]]
        assert rows["stops"].tolist() == [expected[trip] for trip in rows["trip"]] != []


@both_engines
def test_acceleration_is_the_change_of_speed_in_the_last_step(tmp_path, engine):
    scenario = Scenario.load(write_road(tmp_path / "road", cars(15), end=60, options={"step-length": 0.5}))
    with closing(start(make_engine(engine, scenario), 0)) as running:
        rows = []
        for time in np.arange(15.5, 60, 0.5):
            run(running, time).read_vehicles(MOTION)
            rows.append(running.io.vehicles[0, 0].copy())
    speed, acceleration = (np.array([row[name] for row in rows]) for name in ("speed", "acceleration"))
    assert acceleration[1:] == pytest.approx(np.diff(speed) / 0.5, abs=1e-4)
    assert (acceleration.min(), acceleration.max()) == pytest.approx((-4.5, 2.6), abs=0.01)

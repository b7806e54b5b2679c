"""Bad input is an error, long calls can be stopped, and how a run is cut up changes nothing."""

import dataclasses
import signal
import time

import numpy as np
import pytest

from tests.support.engines import (
    DIRECT,
    RED_GREEN,
    busy_road,
    cars,
    guide,
    make_engine,
    road,
    run,
    start,
    state,
)
from tests.support.small_cases import CASES
from trafficenvs import Scenario, UnsupportedError
from trafficenvs.engines.base import GUIDANCE
from trafficenvs.engines.native import step
from trafficenvs.errors import InputError


@pytest.fixture
def engine():
    return run(start(make_engine("native", busy_road(), **RED_GREEN), 0), 30)


@pytest.mark.parametrize(
    "order",
    [(1, 0, 0, 4), (-1, 0, 0, 4), (0, 100, 0, 4), (0, -1, 0, 4), (0, 0, 1, 4), (0, 0, -1, 2), (0, 0, 0, 0)],
)
def test_an_order_with_an_index_out_of_range_is_refused(engine, order):
    edges = np.array(guide(engine, 0, DIRECT), np.int32)
    with pytest.raises(InputError, match=r"no trip|not a row of edges"):
        engine.guide(np.array([order], GUIDANCE), edges)


def test_a_route_that_cannot_be_driven_is_refused(engine):
    for route in ("in mid out", ":signal_0 mid"):
        with pytest.raises(InputError, match="not a row of edges"):
            guide(engine, 0, route)
    with pytest.raises(InputError, match="not a row of edges"):
        engine.guide(np.array([(0, 0, 0, 1)], GUIDANCE), np.array([10**6], np.int32))
    with pytest.raises(InputError, match="does not continue"):
        guide(engine, 0, "direct out")


def test_other_indices_out_of_range_are_refused(engine):
    departures = engine.scenario.departures(np.random.default_rng(0))
    for call in (engine.trips, engine.lights, lambda world: engine.reset([world], [departures], [0])):
        with pytest.raises(InputError, match="no world 1"):
            call(1)
    table = departures.table.copy()
    table["type"][5] = -1
    with pytest.raises(InputError, match="name a type"):
        engine.reset([0], [dataclasses.replace(departures, table=table)], [0])
    with pytest.raises(InputError, match="palette"):
        run(engine, 40, [(30, 2)])
    with pytest.raises(InputError, match="not a number"):
        run(engine, np.nan)
    with pytest.raises(InputError, match="another scenario"):
        engine.restore(make_engine("native", road(cars(0)), **RED_GREEN).snapshot())


def test_shared_tables_are_read_only(engine):
    for name in ("lanes", "links", "plans", "zones", "link_states", "turns"):
        assert not getattr(engine._batch, name).flags.writeable


@pytest.mark.parametrize(
    ("attribute", "named"), [('tau="0.5"', "reaction time"), ('lcStrategic="-1"', "lcStrategic below 0")]
)
def test_drivers_that_are_not_modelled_are_refused_by_name(attribute, named):
    with pytest.raises(UnsupportedError, match=f"{named}.*'car'"):
        make_engine("native", road(cars(0, kind=f'<vType id="car" {attribute}/>')))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs POSIX timers")
@pytest.mark.parametrize("threads", [1, 2])
def test_an_interrupt_stops_a_long_step_within_a_second(threads):
    engine = run(start(make_engine("native", busy_road(), 2, threads=threads), 0, 1), 1)
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        started = time.monotonic()
        with pytest.raises(KeyboardInterrupt):
            run(engine, 1e9)
        assert time.monotonic() - started < 1.2
    finally:
        signal.signal(signal.SIGALRM, previous)


@pytest.mark.parametrize("name", ["strategic lane changes", "trips routed at departure", "half-second steps"])
def test_results_do_not_depend_on_how_a_run_is_cut_up_or_its_arrays_grow(tmp_path, name):
    scenario, worlds = Scenario.load(CASES[name].build(tmp_path / "case")), 120
    whole = run(start(make_engine("native", scenario, worlds), *range(worlds)), 900)
    assert (
        whole.io.trips["left"].clip(max=900).sum() - whole.io.trips["entered"].clip(max=900).sum()
        > step._WORK_A_CALL
    )
    cut = start(make_engine("native", scenario), worlds - 1)
    for until in range(7, 900, 7):
        run(cut, until)
    assert state(run(cut, 900)) == state(whole, worlds - 1)
    assert state(run(start(cut, worlds - 1), 900)) == state(whole, worlds - 1)


def test_the_last_resorts_are_rare(tmp_path):
    clamps = trips = 0
    for number, case in enumerate(CASES.values()):
        scenario = Scenario.load(case.build(tmp_path / str(number)))
        engine = run(start(make_engine("native", scenario, 4), *range(4)), scenario.end)
        clamps, trips = clamps + np.sum(engine.clamps()), trips + engine.io.trip_count.sum()
    assert clamps < trips / 1000


def test_a_red_light_without_warning_is_counted():
    engine = start(make_engine("native", road(cars(0)), **RED_GREEN), 0)
    run(engine, 40, [(0, 1), (21, 0)])
    assert np.ravel(engine.clamps()).tolist() == [0, 1, 0]

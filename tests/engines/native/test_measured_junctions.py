"""Giving way, on SUMO and on the native engine: the rules, and the values of their constants."""

import numpy as np
import pytest

from tests.support.experiments import (
    check,
    steady,
    threshold,
    traces,
    vehicle,
)
from tests.support.small_cases import Case, crossroads, edge, node
from trafficenvs.engines.native.junctions import right_of_way, standoffs, zones

PRIORITY = crossroads('type="priority"', {})
ACCEL, LENGTH = 2.6, 5.0  # of SUMO's default car


def test_the_gap_to_a_give_way_line():
    runs = traces(crossroads('type="priority_stop"', {}), [vehicle("nc cs", -50, 10)], 10)
    check(lambda trace: trace.to_end[trace.speed == 0][0], runs, right_of_way.YIELD_GAP, 0.01)


@pytest.mark.parametrize("kind", ["", 'length="12"', 'accel="1.2"', 'impatience="0.5"'])
def test_the_accepted_gap(kind):
    """A driver stands at the line every 40 s, and each time a foe is 0.4 s further away."""
    lags, fleet = np.arange(2.5, 7.5, 0.4), []
    for turn, lag in enumerate(lags):
        fleet.append(vehicle("sc cn", -0.101, depart=40 * turn, kind=kind))
        fleet.append(vehicle("wc ce", -13 * lag, 13, depart=40 * turn, kind=steady(13)))
    theirs, ours = (
        [trace.speed[40 * turn + 1, 2 * turn] > 0 for turn in range(len(lags))]
        for trace in traces(PRIORITY, fleet, 40 * len(lags))
    )
    assert 0 < sum(theirs) < len(lags)
    assert ours == theirs


@pytest.mark.parametrize(("length", "accel"), [(LENGTH, ACCEL), (12, 1.2)])
def test_the_time_between_clearing_a_junction_and_a_foe(length, accel):
    """The least lag that a standing driver accepts, less its time across at a steady acceleration."""
    across = 14.4
    clearing = (across + length) / (0.5 * (accel + np.sqrt(accel**2 + 2 * accel * across)))
    lags, fleet = clearing + np.arange(0.45, 1.6, 0.1), []
    for turn, lag in enumerate(lags):
        fleet.append(vehicle("sc cn", -0.101, depart=25 * turn, kind=f'length="{length}" accel="{accel}"'))
        fleet.append(vehicle("wc ce", -13 * lag, 13, depart=25 * turn, kind=steady(13)))

    def measure(trace):
        step = trace.first_change(0)
        assert trace.to_end[step, 0] + trace.speed[: step + 1, 0].sum() == pytest.approx(across, abs=0.2)
        goes = [trace.speed[25 * turn + 1, 2 * turn] > 0 for turn in range(len(lags))]
        return threshold(lags, goes) - clearing

    check(measure, traces(PRIORITY, fleet, 25 * len(lags)), right_of_way._TIME_GAP, 0.1)


@pytest.mark.parametrize(("foe_speed", "waits"), [(6, False), (12, True)])
def test_one_who_has_stood_does_not_join_ahead_of_a_faster_foe_however_far(foe_speed, waits):
    fleet = [vehicle("sc ce", -5), vehicle("wc ce", -230, foe_speed, kind=steady(foe_speed))]
    for trace in traces(crossroads('type="priority_stop"', {}), fleet, 30):
        assert (trace.first_change(0) > 10) == waits


def waits_before_a_stream(headway, impatience):
    """Each engine's step in which a driver at the line gets across a stream that leaves no full gap."""
    stream = [vehicle("wc ce", -84, 13, depart=time, kind=steady(13)) for time in range(0, 140, headway)]
    driver = vehicle("sc cn", -0.101, depart=5, kind=f'impatience="{impatience}"')
    return [trace.first_change(2) for trace in traces(PRIORITY, [*stream[:2], driver, *stream[2:]], 140)]


def test_the_wait_that_makes_a_driver_wholly_impatient():
    """One who starts 0.2 more impatient goes 0.2 of that time sooner."""
    pairs = zip(waits_before_a_stream(4, 0), waits_before_a_stream(4, 0.2), strict=True)
    check(lambda pair: (pair[0] - pair[1]) / 0.2, pairs, right_of_way._PATIENCE, 10)


@pytest.mark.parametrize("headway", [3, 4])
def test_when_an_impatient_driver_pushes_in(headway):
    theirs, ours = waits_before_a_stream(headway, 0)
    assert 60 < theirs < 130
    assert ours == pytest.approx(theirs, rel=0.15)


def test_foes_are_seen_beyond_a_short_lane():
    places = {"w": (-300, 0), "m": (-20, 0), "c": (0, 0), "e": (200, 0), "n": (0, 200), "s": (0, -200)}
    edges = "".join(
        edge(name, more=f'priority="{1 + (name in "wm mc ce")}"') for name in ("wm", "mc", "ce", "sc", "cn")
    )
    case = Case("".join(node(name, *at) for name, at in places.items()), edges, {})
    theirs, ours = traces(case, [vehicle("sc cn", -0.101), vehicle("wm mc ce", -30, 13, kind=steady(13))], 12)
    assert ours.first_change(0) == theirs.first_change(0) > 3


@pytest.mark.parametrize("between", [0.6 * right_of_way._SIGHT, 0.9 * right_of_way._SIGHT])
def test_a_foe_is_seen_as_far_as_the_engine_looks(between):
    """The sight is our own bound on a search, which SUMO's drivers exceed."""
    places = {"w": -400, "l": -100, "m": -20, "c": 0, "e": 200}
    nodes = "".join(node(name, x, 0) for name, x in places.items()) + node("n", 0, 200) + node("s", 0, -200)
    lengths = {"wl": 300, "lm": between, "mc": 10, "ce": 200}
    edges = "".join(edge(name, 1, 25, f'priority="2" length="{length}"') for name, length in lengths.items())
    edges += edge("sc", more='priority="1"') + edge("cn", more='priority="1"')
    fleet = [vehicle("sc cn", -0.101), vehicle("wl lm mc ce", -2, 25, kind=steady(25))]
    theirs, ours = traces(Case(nodes, edges, {}), fleet, 10)
    assert ours.first_change(0) == theirs.first_change(0) > 2


@pytest.mark.parametrize("foe", ["wc ce", "ec cw"])
def test_creeping_up_to_a_foe(foe):
    theirs, ours = traces(PRIORITY, [vehicle("sc cn", -0.101), vehicle(foe, -6, 3, kind=steady(3))], 12)
    assert ((theirs.speed[:, 0] > 0) & (theirs.speed[:, 0] < 1.7)).sum() >= 3
    assert ours.speed[:, 0] == pytest.approx(theirs.speed[:, 0], abs=0.15)


def test_how_early_a_leaving_foe_is_ignored():
    """The faster a foe, the less far across it need be for a driver at the line to move off freely."""
    places = np.arange(11, 16, 0.2)

    def runs(speed, steps):
        fleet = []
        for turn, place in enumerate(places):
            fleet.append(vehicle("wc ce", place - speed * steps, speed, depart=12 * turn, kind=steady(speed)))
            fleet.append(vehicle("sc cn", -0.101, depart=12 * turn + steps))
        for trace in traces(PRIORITY, fleet, 12 * len(places)):
            first = [trace.speed[12 * turn + steps + 1, 2 * turn + 1] for turn in range(len(places))]
            yield threshold(places, np.array(first) > ACCEL - 0.01)

    pairs = zip(runs(3, 6), runs(12, 2), strict=True)
    check(lambda pair: (pair[0] - pair[1]) / (12 - 3), pairs, zones._AS_GOOD_AS_CLEAR, 0.03)


def test_a_standoff_ends():
    fleet = [vehicle(edges, -10) for edges in ("sc cn", "wc ce", "nc cs", "ec cw")]
    for trace in traces(crossroads('type="right_before_left"', {}), fleet, 25):
        assert 5 <= min(map(trace.first_change, range(4))) <= 8
        assert max(map(trace.first_change, range(4))) <= 14


def test_how_long_a_standoff_lasts():
    """Four reach a right-before-left junction together, twelve times over."""
    ways, rounds = ("sc cn", "wc ce", "nc cs", "ec cw"), 12
    fleet = [vehicle(edges, -10, depart=30 * turn) for turn in range(rounds) for edges in ways]

    def measure(trace):
        speeds = [trace.speed[30 * turn + 1 :][:20, 4 * turn :][:, :4] for turn in range(rounds)]
        return np.mean([(four < 0.1).all(axis=1).sum() for four in speeds])

    runs = traces(crossroads('type="right_before_left"', {}), fleet, 30 * rounds)
    check(measure, runs, standoffs._STANDOFF_SECONDS, 0.6)


@pytest.mark.parametrize(("rear", "enters"), [(7.3, False), (7.7, True)])
def test_a_junction_is_entered_only_with_room_beyond(rear, enters):
    parked = vehicle("ce", rear + 5, stop=f'<stop lane="ce_0" endPos="{rear + 5}" duration="60"/>')
    for trace in traces(PRIORITY, [parked, vehicle("wc ce", -30, 5)], 15):
        assert (trace.lane[-1, 1] != "wc_0") == enters

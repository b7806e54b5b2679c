"""Stopping for lights and actuating them, on SUMO and on the native engine."""

from itertools import groupby

import numpy as np
import pytest

from tests.support.experiments import (
    KEEPS_LANE,
    check,
    steady,
    threshold,
    traces,
    vehicle,
)
from tests.support.small_cases import (
    SIGNAL,
    crossroads,
    plan,
    road,
)
from trafficenvs.engines.native.junctions import lights
from trafficenvs.engines.native.tables import detectors


def test_the_gap_to_a_light():
    case = road((1, 1), {}, SIGNAL, programs=plan((60, "r"), (5, "G")))
    runs = traces(case, [vehicle("wc ce", -50, 10)], 12)
    check(lambda trace: trace.to_end[-1, 0], runs, lights.SIGNAL_GAP, 0.01)


def test_the_braking_that_a_gentle_driver_accepts_at_yellow():
    """In each cycle the light turns yellow on a driver who is a little further from it."""
    distances, decels = np.arange(12.25, 25, 0.5), np.arange(4.5, 1.5, -0.01)
    fleet = [
        vehicle("wc ce", -distance, 12, depart=20 * turn + 9, kind=f'decel="1.5" {steady(12)}')
        for turn, distance in enumerate(distances)
    ]
    case = road((1, 1), {}, SIGNAL, lengths=(100, 50), programs=plan((10, "G"), (10, "y")))
    needed = [np.arange(12 - decel, 0, -decel).sum() for decel in decels]

    def measure(trace):
        brakes = [trace.speed[20 * turn + 10, turn] < 11.9 for turn in range(len(fleet))]
        return np.interp(threshold(distances, brakes), needed, decels)

    check(measure, traces(case, fleet, 20 * len(fleet)), lights.LIGHT_DECEL, 0.15)


@pytest.mark.parametrize(("speed", "shortest"), [(5, 10), (13.89, 3), (13.89, 10)])
def test_where_the_loops_lie(speed, shortest):
    """The loop's place decides which vehicles extend a green."""
    program = plan((30, "G", f'minDur="{shortest}" maxDur="50"'), (3, "y"), (10, "r"), kind="actuated")
    departures = np.cumsum(np.random.default_rng(0).integers(3, 9, 40))
    case = road((1, 1), {}, SIGNAL, speed, lengths=(150, 50), programs=program)
    theirs, ours = traces(case, [vehicle("wc ce", 6, depart=time) for time in departures], 250)
    assert "G" * (shortest + 2) in "".join(theirs.lights)
    assert ours.lights == theirs.lights


@pytest.mark.parametrize("shortest", [5, 10])
def test_the_room_that_a_loop_allows_for_a_queued_car(shortest):
    """A crawling vehicle holds the green until `max-gap` after its rear has left the loop."""
    cars = shortest / detectors.ACTUATION["passing-time"] + 0.5
    program = plan((30, "G", f'minDur="{shortest}" maxDur="90"'), (3, "y"), (10, "r"), kind="actuated")
    case = road((1, 1), {}, SIGNAL, 30, programs=program)

    def measure(trace):
        left = trace.lights.index("y") - 1 - round(detectors.ACTUATION["max-gap"])
        return (trace.to_end[left, 0] + 10) / cars

    runs = traces(case, [vehicle("wc ce", -7.5 * cars - 1, 0.5, kind=f'length="10" {steady(0.5)}')], 40)
    check(measure, runs, detectors._QUEUED_CAR, 0.2)


def test_a_lane_with_a_red_link_extends_no_green():
    phases = [(30, "r" * 9 + lights, 'minDur="5" maxDur="50"') for lights in ("GGg", "rrG")]
    case = crossroads(
        SIGNAL,
        {},
        programs=plan(phases[0], (3, "r" * 9 + "yyg"), phases[1], (3, "r" * 11 + "y"), kind="actuated"),
    )
    theirs, ours = traces(case, [vehicle("wc ce", -100, 10, depart=2 * n) for n in range(60)], 150)
    assert "r" * 11 + "G" in theirs.lights
    assert ours.lights == theirs.lights


@pytest.mark.parametrize("protected", [False, True])
@pytest.mark.parametrize("lane", [0, 1])
def test_actuation_by_a_lane_that_left_turners_share(lane, protected):
    """Lane 1 has a permissive left, which may have a green of its own afterwards."""
    timing = 'minDur="5" maxDur="30"'
    phases = [(20, "rrrrGGGg" * 2, timing), (3, "rrrryyyy" * 2)]
    phases += [(20, "rrrrrrrG" * 2, timing), (3, "rrrrrrry" * 2)] * protected
    phases += [(20, "GGGgrrrr" * 2, timing), (3, "yyyyrrrr" * 2)]
    case = crossroads(SIGNAL, {}, lanes=2, programs=plan(*phases, kind="actuated"))
    fleet = [vehicle("wc ce", -100, 10, lane, depart=2 * n, kind=KEEPS_LANE) for n in range(60)]
    theirs, ours = (
        [len(list(steps)) for _, steps in groupby(trace.lights)] for trace in traces(case, fleet, 120)
    )
    assert ours == theirs


@pytest.mark.parametrize("green", [1, 8, 9])
def test_a_gentle_braker_at_a_light(green):
    """It brakes at 3 m/s² for red as for yellow."""
    case = road((1, 1), {}, SIGNAL, programs=plan((green, "G"), (4, "y"), (50, "r")))
    theirs, ours = traces(case, [vehicle("wc ce", -150, 13, kind='decel="1.5" maxSpeed="13"')], 20)
    assert np.diff(theirs.speed[:, 0]).min() == pytest.approx(-lights.LIGHT_DECEL, abs=0.01)
    assert ours.speed == pytest.approx(theirs.speed, abs=0.1)

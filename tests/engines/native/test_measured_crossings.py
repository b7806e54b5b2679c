"""How crossings change the driving at a junction, on SUMO and on the native engine."""

import numpy as np
import pytest

from tests.support.experiments import check, steady, threshold, traces, vehicle
from tests.support.small_cases import ARMS, SIGNAL, Case, connections, edge, node
from trafficenvs.engines.native.junctions import right_of_way

pytestmark = pytest.mark.slow
SPEED = 5 / 3.6
SIDEWALK = 'sidewalkWidth="2"'
PARTS = {"options": {"pedestrian.striping.dawdling": 0}}


def crossroads(kind, crossed="", priority=False):
    """With crossings over some arms, or by default as netconvert guesses them."""
    nodes = node("c", 0, 0, kind) + "".join(node(name, *place) for name, place in ARMS.items())
    edges = "".join(
        edge(name, more=f'{SIDEWALK} priority="{1 + (arm in "we")}"')
        for arm in ARMS
        for name in (arm + "c", "c" + arm)
    )
    given = "".join(f'<crossing node="c" edges="{arm}c c{arm}" priority="{priority}"/>' for arm in crossed)
    more = {"connections": given} if crossed else {"netconvert_options": ["--crossings.guess"]}
    return Case(nodes, edges, {}, parts=PARTS | more)


def car(edges, position, speed=0, **more):
    return vehicle(edges, position, speed, lane=1, **more)


def walker(edges, position, depart=0, speed=SPEED):
    """From a position on the first of two roads to the near end of the second."""
    end = 1 if edges[-2] == "c" else -1
    walk = f'<walk edges="{edges}" speed="{speed}" arrivalPos="{end}"/>'
    return f'<person id="p{depart}" speedFactor="1" depart="{depart}" departPos="{position}">{walk}</person>'


def far_from_walkers(case, fleet, seconds):
    person = f'<person id="p" depart="{seconds - 1}"><walk edges="ce"/></person>'
    return traces(case, fleet, seconds, [person])


@pytest.mark.parametrize(("arm", "gap"), [("s", right_of_way.CROSSING_GAP), ("n", right_of_way.YIELD_GAP)])
def test_a_line_before_a_crossing(arm, gap):
    runs = far_from_walkers(crossroads('type="priority_stop"', arm), [car("sc cn", -30, 5)], 12)
    check(lambda trace: trace.to_end[trace.speed == 0][0], runs, gap, 0.01)


def test_slowing_for_a_crossing():
    """Past its waiting point, a turner brakes for the junction's far side as for a give-way line."""
    theirs, ours = far_from_walkers(crossroads('type="priority" radius="12"'), [car("wc cn", -1.001)], 9)
    assert np.diff(theirs.speed[:, 0]).min() < -4
    assert ours.speed == pytest.approx(theirs.speed, abs=0.15)


@pytest.mark.parametrize("stream", [0, 10])
def test_right_on_red_over_a_crossing(stream):
    """It stops and gives way at its line, although it has a waiting point."""
    fleet = [car("sc ce", -30, 5)]
    fleet += [car("wc ce", -70, 13, depart=2 * n, kind=steady(13)) for n in range(stream)]
    theirs, ours = far_from_walkers(crossroads('type="traffic_light_right_on_red"'), fleet, 35)
    assert ours.first_change(0) == theirs.first_change(0) > 5 + stream


@pytest.mark.parametrize("speed", [6, 13])
def test_a_lane_that_alone_gives_way_is_left(speed):
    """As early as one that ends."""
    nodes = node("w", -600, 0) + node("c", 0, 0) + node("e", 100, 0) + node("r", -200, -100)
    edges = edge("wc", 2, more=SIDEWALK) + edge("ce", 2, more=SIDEWALK) + edge("rc", more='priority="3"')
    links = connections(("rc", "ce", 0, 1), ("wc", "ce", 1, 1))
    links += '<connection from="wc" to="ce" fromLane="2" toLane="2" pass="true"/>'
    case = Case(nodes, edges, {}, parts={"connections": links})
    runs = far_from_walkers(case, [car("wc ce", 10, speed, kind=f'maxSpeed="{speed}"')], 600 // speed)
    assert [trace.lane[trace.first_change(0), 0] for trace in runs] == ["wc_2"] * 2
    theirs, ours = (trace.to_end[trace.first_change(0), 0] for trace in runs)
    assert ours == pytest.approx(theirs, rel=0.2)


@pytest.mark.parametrize(("speed", "accel"), [(SPEED, 2.6), (0.7, 2.6), (0.7, 1)])
def test_how_early_a_driver_gives_way_to_a_walker(speed, accel):
    """To one on the corner who will be at the kerb before it could be out of the junction."""
    starts, steps, fleet, persons = np.arange(0.1, 20, 0.7), round(21 / speed), [], []
    for turn, start in enumerate(starts):
        persons.append(walker("wc ce", -start, 80 * turn, speed))
        fleet.append(car("sc cn", -1.001, depart=80 * turn + steps, kind=f'accel="{accel}"'))
    case, turns = crossroads('type="priority" radius="12"', "wens", True), np.arange(len(starts))
    theirs, ours = (
        threshold(starts, trace.speed[80 * turns + steps + 1, turns] > 0) / speed
        for trace in traces(case, fleet, 80 * len(starts), persons)
    )
    assert theirs > 4 and ours == pytest.approx(theirs, abs=1.1)


@pytest.mark.parametrize(("kind", "waits"), [(SIGNAL, True), ('type="priority"', False)])
def test_a_walker_without_priority_claims_nothing(kind, waits):
    for trace in traces(crossroads(kind), [car("wc cs", -1.001, depart=4)], 20, [walker("cs sc", 7.6)]):
        assert (trace.first_step(0, lambda lane: lane == "cs_1") > 10) == waits


@pytest.mark.parametrize(("depart", "yields"), [(0, False), (3, True)])
def test_a_walker_who_stands_waits_until_a_driver_has_left(depart, yields):
    """One who comes against the crossing's lane, and has not had to stop, steps out before that driver."""
    case, fleet = crossroads('type="priority_stop"', "wens"), [car("sc cn", -12, "max")]
    for trace in traces(case, fleet, 16, [walker("nc cn", -1, depart)]):
        assert (trace.first_step(0, lambda lane: lane == "cn_1") > 9) == yields

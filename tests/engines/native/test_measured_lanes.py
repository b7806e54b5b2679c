"""Changing lanes, on SUMO and on the native engine: the rules, and the values of their constants."""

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
from tests.support.small_cases import SIGNAL, fork, plan, road
from trafficenvs.engines.native.following.passes import PACE_MEMORY
from trafficenvs.engines.native.lanes import choice, courtesy, order, plans

LIMIT, ROOM = 13.89, 7.5  # of the roads, and of SUMO's default car


@pytest.mark.parametrize(("start", "needed"), [(0, 1), (1, 0), (0, 2)])
@pytest.mark.parametrize(("speed", "kind"), [(6, ""), (13, ""), (13, 'lcStrategic="0.5"')])
def test_where_drivers_sort_into_lanes(start, needed, speed, kind):
    fleet = [vehicle("wc ce", -50 * speed, speed, start, kind=f"{steady(speed)} {kind}")]
    theirs, ours = traces(fork(max(start, needed) + 1, needed), fleet, 50)
    assert 2 < theirs.first_change(0) < 48
    assert ours.first_change(0) == pytest.approx(theirs.first_change(0), abs=1)


@pytest.mark.parametrize(("start", "notice"), [(0, choice._LEFT_NOTICE), (1, choice._RIGHT_NOTICE)])
def test_the_notice_for_a_needed_change(start, notice):
    """The distance left at the change, against the speed. Each has left the roads before the next comes."""
    speeds = np.arange(13.0, 5, -1)
    fleet = [
        vehicle("wc ce", -30.3 * speed, speed, start, depart=80 * turn, kind=steady(speed))
        for turn, speed in enumerate(speeds)
    ]

    def measure(trace):
        left = np.array([trace.to_end[trace.first_change(n), n] for n in range(len(fleet))])
        return np.mean((left + speeds / 2 - 2 * ROOM) / speeds)

    check(measure, traces(fork(2, 1 - start), fleet, 80 * len(fleet)), notice, 0.5)


def crawling(edge_id, lane, first, count):
    return [vehicle(edge_id, first - 7.7 * n, 0, lane, kind=steady(0.2)) for n in range(count)]


@pytest.mark.parametrize(
    ("queue", "sooner"),
    [(("wc", 0, 590), 6), (("wc", 0, 100), 0), (("ce", 0, 200), 6), (("cs", 0, 200), 0)],
    ids=["ahead", "behind", "beyond the junction", "off the route"],
)
def test_traffic_ahead_counts(queue, sooner):
    """A needed change comes sooner by the room of four cars, which is 6 s at this speed."""
    driver = vehicle("wc ce", -152, 5, 1, kind=steady(5))
    for trace in traces(fork(2, 0, 600), [driver, *crawling(*queue, 4)], 20):
        assert trace.first_change(0) == pytest.approx(18 - sooner, abs=1)


@pytest.mark.parametrize(("beyond", "strays"), [(0, True), (8, False)])
def test_traffic_beyond_the_junction_keeps_a_driver_from_overtaking_in_a_turn_lane(beyond, strays):
    slow = vehicle("wc ce", -267.4, 5, kind=f'{steady(5)} lcCooperative="0"')
    fleet = [vehicle("wc ce", -280, 5), slow, *crawling("ce", 0, 200, beyond)]
    for trace in traces(fork(2, 0, 600), fleet, 10):
        assert ("wc_1" in trace.lane[:, 0]) == strays


@pytest.mark.parametrize("red", [40, 43, 46])
def test_pulling_out_of_a_draining_queue(red):
    """Those far back take the turn lane while they still stand, once enough have left ahead of them."""
    case = fork(2, 0, 300, middle=SIGNAL, programs=plan((red, "rr"), (60, "GG")))
    fleet = [vehicle("wc ce", -1.001 - 7.502 * place, kind=KEEPS_LANE) for place in range(19)]
    fleet = [(edges, f'{departure} arrivalPos="1"', *rest) for edges, departure, *rest in fleet]
    theirs, ours = traces(case, [*fleet, vehicle("wc ce", -1.001 - 7.502 * 19)], red + 30)
    assert red < theirs.first_change(19) < red + 19
    assert ours.first_change(19) == pytest.approx(theirs.first_change(19), abs=1)


def test_how_long_a_driver_remembers_its_pace():
    """Drivers catch up with two slow vehicles abreast, and must change. Which memory predicts when?"""
    leads, eagerness, fleet = np.arange(25, 105, 4), 0.35, []
    for turn, lead in enumerate(leads):
        start, kind = -250 - 1.3 * turn, f'{steady(13)} lcStrategic="{eagerness}"'
        slow = f'{steady(6)} lcCooperative="0"'
        fleet += [vehicle("wc", start + lead, 6, lane, depart=90 * turn, kind=slow) for lane in (0, 1)]
        fleet.append(vehicle("wc ce", start, 13, depart=90 * turn, kind=kind))

    def measure(trace):
        memories = np.arange(1.25, 30, 0.25)
        misses = np.zeros(len(memories))
        for turn in range(len(leads)):
            number, paces = 3 * turn + 2, np.full(len(memories), 13.0)
            changed = trace.first_change(number)
            for step in range(90 * turn, changed + 1):
                paces += (trace.speed[step, number] - paces) / memories
                due = trace.to_end[step, number] <= paces * eagerness * choice._LEFT_NOTICE + 3 * ROOM
                misses += due != (step == changed)
        return memories[misses == misses.min()].mean()

    check(measure, traces(fork(2, 1), fleet, 90 * len(leads)), PACE_MEMORY, 1.5)


@pytest.mark.parametrize(
    ("lane", "speed", "eagerness"), [(0, 13.5, 1), (0, 12.5, 0.2), (1, 11, 1), (1, 2, 0.25), (0, 2, 0)]
)
def test_when_drivers_overtake(lane, speed, eagerness):
    slow = vehicle("wc", 17.6 + speed, speed, lane, kind=f'{steady(speed)} lcCooperative="0"')
    driver = vehicle("wc", 10, speed, lane, kind=f'lcKeepRight="0" lcSpeedGain="{eagerness}"')
    theirs, ours = traces(road((2, 2), {}, lengths=(900, 100)), [slow, driver], 30)
    assert (theirs.first_change(1) < 30) == (eagerness > 0)
    assert ours.first_change(1) == pytest.approx(theirs.first_change(1), abs=2)


@pytest.mark.parametrize(("speed", "gap"), [(0, 0.5), (3, 3.2), (9, 9.2)])
@pytest.mark.parametrize("leader", ['accel="2.6"', 'accel="1"', 'maxSpeed="12"'])
def test_behind_one_who_pulls_away(speed, gap, leader):
    """A driver pulls out once it is held up: at once, when the leader is at its own top speed, or never."""
    first = vehicle("wc ce", 12.6 + gap, speed, kind=f'{leader} {KEEPS_LANE} lcCooperative="0"')
    theirs, ours = traces(road((2, 2), {}), [first, vehicle("wc ce", 5.1, speed)], 15)
    assert (theirs.first_change(1) == np.inf) == (leader == 'accel="2.6"')
    assert ours.first_change(1) == pytest.approx(theirs.first_change(1), abs=2)


def test_a_bus_passes_one_at_a_stop_on_the_way_to_its_own():
    first = vehicle("wc ce", 100, stop='<stop lane="wc_0" endPos="110" duration="60"/>', kind=KEEPS_LANE)
    second = vehicle("wc ce", 20, 10, stop='<stop lane="ce_0" endPos="200" duration="60"/>')
    for trace in traces(fork(2, 0, 250), [first, second], 30):
        assert trace.lane[-1].tolist() == ["wc_0", "ce_0"]


def overtaking(lane, limit, speed, eagerness):
    """Each engine's seconds until a held-up driver pulls out, times its eagerness and the m/s to gain."""
    slow = vehicle("wc", 17.6 + speed, speed, lane, kind=f'{steady(speed)} lcCooperative="0"')
    driver = vehicle("wc", 10, speed, lane, kind=f'lcKeepRight="0" lcSpeedGain="{eagerness}"')
    runs = traces(road((2, 2), {}, speed=limit, lengths=(900, 100)), [slow, driver], 50)
    return [trace.first_change(1) * eagerness * (limit - speed) for trace in runs]


@pytest.mark.parametrize(
    ("lane", "eagerness", "patience"), [(0, 0.025, choice._LEFT_PATIENCE), (1, 0.25, choice._RIGHT_PATIENCE)]
)
def test_the_patience_behind_a_slower_vehicle(lane, eagerness, patience):
    check(lambda lost: lost / LIMIT, overtaking(lane, LIMIT, 10, eagerness), patience, 0.1 * patience)


def test_the_speed_against_which_a_gain_counts_on_a_slow_road():
    check(lambda lost: lost / choice._LEFT_PATIENCE, overtaking(0, 5, 2, 0.025), choice._LEAST_SCALE, 1)


@pytest.mark.parametrize(
    ("length", "speed", "eagerness"), [(3000, 13.89, 1), (3000, 13.89, 0.5), (400, 13.89, 1), (200, 8, 1)]
)
def test_when_drivers_keep_right(length, speed, eagerness):
    fleet = [vehicle("wc", 6, speed, 1, kind=f'lcKeepRight="{eagerness}"')]
    theirs, ours = traces(road((2, 2), {}, speed=speed, lengths=(length, 100)), fleet, 24)
    assert 5 < theirs.first_change(0) < 22
    assert ours.first_change(0) == pytest.approx(theirs.first_change(0), abs=1)


def keeping_right(length, eagerness):
    fleet = [vehicle("wc", 6, LIMIT, 1, kind=f'lcKeepRight="{eagerness}"')]
    return traces(road((2, 2), {}, lengths=(length, 100)), fleet, 40)


def test_the_patience_beside_a_free_kerb_lane():
    check(lambda trace: trace.first_change(0) * 0.2, keeping_right(3000, 0.2), choice._KERB_PATIENCE, 0.3)


@pytest.mark.parametrize("length", [400, 700])
def test_the_free_time_that_is_worth_keeping_right_for(length):
    """On a shorter road the urge grows in proportion to the seconds that the whole lane offers."""
    free = (length - np.arange(LIMIT, 0, -4.5).sum()) / LIMIT

    def measure(trace):
        return (trace.first_change(0) - 0.5) * free / (LIMIT * choice._KERB_PATIENCE)

    check(measure, keeping_right(length, 1), choice._KERB_FREE_TIME, 0.4)


def test_the_speed_that_a_driver_gives_up_to_keep_right():
    losses = np.arange(0.95, 2, 0.1)
    fleet = [
        vehicle("wc", 6, 10, 1, depart=30 * turn, kind=f'maxSpeed="{10 + loss}" lcKeepRight="5"')
        for turn, loss in enumerate(losses)
    ]
    case = road((2, 2), {}, lengths=(1500, 100), children='<lane index="0" speed="10"/>')

    def measure(trace):
        return threshold(losses, [trace.first_change(n) < 30 * n + 25 for n in range(len(fleet))])

    check(measure, traces(case, fleet, 30 * len(fleet)), choice._KERB_TOLERANCE, 0.1)


@pytest.mark.parametrize("length", [180, plans._WORTH_A_RETURN - 20, plans._WORTH_A_RETURN + 20])
def test_a_slow_driver_keeps_right_on_a_lane_that_it_must_leave_again(length):
    theirs, ours = traces(fork(2, 1, length), [vehicle("wc ce", 6, 4, 1, kind='maxSpeed="4"')], 15)
    assert ours.first_change(0) == pytest.approx(theirs.first_change(0), abs=1)


@pytest.mark.parametrize(("lead", "cooperation", "slows"), [(3, 1, 0), (-3, 1, 1), (-3, 0, None)])
def test_how_a_gap_is_opened(lead, cooperation, slows):
    """Whoever is behind gives way: the changer gently, and a cooperative follower at its full decel."""
    other = vehicle("wc ce", lead - 200, 13, 1, kind=f'{steady(13)} lcCooperative="{cooperation}"')
    for trace in traces(fork(2, 1), [vehicle("wc ce", -200, 13, kind=steady(13)), other], 8):
        expected = [[11, 13], [13, 8.5], [13, 13]][2 if slows is None else slows]
        assert trace.speed[2] == pytest.approx(expected, abs=0.15)


def test_the_braking_of_a_driver_who_falls_back_for_a_gap():
    fleet = [vehicle("wc ce", -200, 13, kind=steady(13)), vehicle("wc ce", -197, 13, 1, kind=steady(13))]
    runs = traces(fork(2, 1), fleet, 3)
    check(lambda trace: trace.speed[1, 0] - trace.speed[2, 0], runs, courtesy._EASING, 0.15)


@pytest.mark.parametrize("behind", [2, 4, 6])
def test_a_gap_is_kept_in_a_standing_queue(behind):
    """A driver stands so far behind the last of a queue that it must join. One who moves up leaves room."""
    case = fork(2, 1, 300, middle=SIGNAL, programs=plan((99, "rr"), (1, "GG")))
    fleet = [vehicle("wc ce", -1.001 - 7.502 * place, lane=1, kind=KEEPS_LANE) for place in range(6)]
    place = 300 - 1.001 - 7.502 * 5 - behind
    fleet.append(
        vehicle("wc", place + 7.502, stop=f'<stop lane="wc_0" endPos="{place + 7.502}" duration="99"/>')
    )
    fleet += [vehicle("wc ce", place), vehicle("wc ce", -58, 0, 1, kind=KEEPS_LANE)]
    for trace in traces(case, fleet, 25):
        assert trace.lane[-1, 7:].tolist() == ["wc_0", "wc_1"]
        assert trace.to_end[-1, 8] - trace.to_end[-1, 7] == pytest.approx(ROOM, abs=0.3)


def test_a_follower_allows_for_a_driver_who_falls_back():
    """It brakes for the speed that the driver is about to have, and so from the first step."""
    kind = f'tau="2.5" {steady(11)}'
    fleet = [vehicle("wc ce", position, 11, 1, kind=kind) for position in (-130, -165.1)]
    fleet.append(vehicle("wc ce", -139, 11, kind=f'tau="2.5" {KEEPS_LANE}'))
    theirs, ours = traces(fork(2, 1, 300), fleet, 4)
    assert theirs.speed[2, 1] < 10.2
    assert ours.speed[:, 1:] == pytest.approx(theirs.speed[:, 1:], abs=0.25)


@pytest.mark.parametrize(("tau", "gap"), [(1.5, 5), (2.5, 11)])
def test_a_driver_who_falls_back_takes_a_shorter_gap(tau, gap):
    """It changes while its present speed is still above the safe one."""
    fleet = [
        vehicle("wc ce", -150 + ROOM + gap, 10, 1, kind=steady(10)),
        vehicle("wc ce", -150, 10, kind=f'tau="{tau}" {steady(10)}'),
    ]
    for trace in traces(fork(2, 1, 300), fleet, 4):
        assert trace.first_change(1) == 2
        assert trace.speed[3, 1] < trace.speed[2, 1] < 8.2


@pytest.mark.parametrize(("limit", "slower", "passes"), [(14, 8, True), (30, 20, False)])
def test_passing_on_the_right(limit, slower, passes):
    left = vehicle("wc", 120, slower, 1, kind=f'{steady(slower)} lcCooperative="0"')
    fleet = [left, vehicle("wc", 6, limit, kind=KEEPS_LANE)]
    for trace in traces(road((2, 2), {}, speed=limit, lengths=(2000, 100)), fleet, 40):
        assert (trace.to_end[-1, 1] < trace.to_end[-1, 0]) == passes


def test_the_speed_above_which_nobody_passes_on_the_right():
    speeds, fleet = np.arange(16.1, 17.4, 0.2), []
    for turn, speed in enumerate(speeds):
        fleet.append(vehicle("wc", 80, 10, 1, depart=40 * turn, kind=f'{steady(10)} lcCooperative="0"'))
        fleet.append(vehicle("wc", 6, speed, depart=40 * turn, kind=steady(speed)))

    def measure(trace):
        return threshold(speeds, np.nanmin(trace.speed[:, 1::2], axis=0) < speeds - 0.1)

    runs = traces(road((2, 2), {}, speed=30), fleet, 40 * len(speeds))
    check(measure, runs, order.NO_PASSING_SPEED, 0.15)

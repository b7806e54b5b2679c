"""The value of each constant, worked out from trajectories alone, on SUMO and on the native engine.

`test_measured_rules.py` shows that the two engines behave alike. These tests tie the numbers to that.
"""

import numpy as np
import pytest

from tests.support.experiments import KEEPS_LANE, traces, vehicle
from tests.support.small_cases import SIGNAL, Case, crossroads, edge, fork, node, plan, road
from trafficenvs.engines.native.junctions import lights, right_of_way, standoffs, zones
from trafficenvs.engines.native.lanes import choice, courtesy, order, plans
from trafficenvs.engines.native.tables import detectors

PRIORITY = crossroads('type="priority"', {})
LIMIT, ACCEL, LENGTH, ROOM = 13.89, 2.6, 5.0, 7.5  # of the roads, and of SUMO's default car


def steady(speed):
    return f'maxSpeed="{speed}" {KEEPS_LANE}'


def check(measure, runs, constant, within):
    """`runs` are SUMO's trace and ours, or pairs that `measure` can read."""
    sumo, native = (float(measure(run)) for run in runs)
    assert {"sumo": sumo, "native": native} == pytest.approx(
        {"sumo": constant, "native": constant}, abs=within
    )


def threshold(values, outcomes):
    """Midway between the values at which the outcome flips, which it must do once."""
    (flips,) = np.nonzero(np.diff(np.array(outcomes, int)))
    assert len(flips) == 1, outcomes
    return np.mean(values[flips[0] : flips[0] + 2])


def test_the_gap_to_a_light():
    case = road((1, 1), {}, SIGNAL, programs=plan((60, "r"), (5, "G")))
    runs = traces(case, [vehicle("wc ce", -50, 10)], 12)
    check(lambda trace: trace.to_end[-1, 0], runs, lights.SIGNAL_GAP, 0.01)


def test_the_gap_to_a_give_way_line():
    runs = traces(crossroads('type="priority_stop"', {}), [vehicle("nc cs", -50, 10)], 10)
    check(lambda trace: trace.to_end[trace.speed == 0][0], runs, right_of_way.YIELD_GAP, 0.01)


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

    check(measure, traces(case, fleet, 20 * len(fleet)), lights._YELLOW_DECEL, 0.15)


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


def test_how_long_a_standoff_lasts():
    """Four reach a right-before-left junction together, twelve times over."""
    ways, rounds = ("sc cn", "wc ce", "nc cs", "ec cw"), 12
    fleet = [vehicle(edges, -10, depart=30 * turn) for turn in range(rounds) for edges in ways]

    def measure(trace):
        speeds = [trace.speed[30 * turn + 1 :][:20, 4 * turn :][:, :4] for turn in range(rounds)]
        return np.mean([(four < 0.1).all(axis=1).sum() for four in speeds])

    runs = traces(crossroads('type="right_before_left"', {}), fleet, 30 * rounds)
    check(measure, runs, standoffs._STANDOFF_SECONDS, 0.6)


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

    check(measure, traces(fork(2, 1), fleet, 90 * len(leads)), choice._PACE_MEMORY, 1.5)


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


def test_the_braking_of_a_driver_who_falls_back_for_a_gap():
    fleet = [vehicle("wc ce", -200, 13, kind=steady(13)), vehicle("wc ce", -197, 13, 1, kind=steady(13))]
    runs = traces(fork(2, 1), fleet, 3)
    check(lambda trace: trace.speed[1, 0] - trace.speed[2, 0], runs, courtesy._EASING, 0.15)


def test_the_speed_above_which_nobody_passes_on_the_right():
    speeds, fleet = np.arange(16.1, 17.4, 0.2), []
    for turn, speed in enumerate(speeds):
        fleet.append(vehicle("wc", 80, 10, 1, depart=40 * turn, kind=f'{steady(10)} lcCooperative="0"'))
        fleet.append(vehicle("wc", 6, speed, depart=40 * turn, kind=steady(speed)))

    def measure(trace):
        return threshold(speeds, np.nanmin(trace.speed[:, 1::2], axis=0) < speeds - 0.1)

    runs = traces(road((2, 2), {}, speed=30), fleet, 40 * len(speeds))
    check(measure, runs, order.NO_PASSING_SPEED, 0.15)


def test_how_far_ahead_a_lane_of_entry_is_chosen():
    """The emptier lane is taken only if it leads on for long enough, its first 200 m included."""
    reaches = plans._FORESIGHT + np.array([-150, -50, 50, 150])
    fleet = [vehicle("wm", 50, kind=steady(1)), vehicle("wm mc ce", 6, lane="best", depart=1)]
    runs = zip(*(traces(fork(2, 0, reach - 200, lead_in=True), fleet, 2) for reach in reaches), strict=True)

    def measure(row):
        return threshold(reaches, [trace.lane[1, 1] == "wm_1" for trace in row])

    check(measure, runs, plans._FORESIGHT, 50)

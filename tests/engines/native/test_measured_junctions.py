"""Giving way, on SUMO and on the native engine: the rules, and the values of their constants."""

from itertools import pairwise

import numpy as np
import pytest

from tests.support.experiments import (
    arrivals_by_flow,
    check,
    steady,
    threshold,
    traces,
    vehicle,
)
from tests.support.small_cases import (
    ALL_WAYS,
    SIGNAL,
    Case,
    connections,
    crossroads,
    edge,
    node,
    plan,
    roundabout,
)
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


WIDE = crossroads('type="priority" radius="10"', {})
LAGS = np.arange(3.2, 14, 0.5)


def least_lags(case, others, steps, way="nc cs", foe="wc ce", lags=LAGS):
    """Each engine's least lag that a driver accepts, who is at the line `steps` after `others` set out."""
    fleet = []
    for turn, lag in enumerate(lags):
        fleet += [vehicle(*other, depart=30 * turn, kind=kind) for *other, kind in others]
        fleet.append(vehicle(way, -0.101, depart=30 * turn + steps))
        fleet.append(vehicle(foe, -13 * lag, 13, depart=30 * turn + steps, kind=steady(13)))
    fleet = [(edges, f'{departure} arrivalPos="20"', *rest) for edges, departure, *rest in fleet]
    turns, count = np.arange(len(lags)), len(others) + 2
    return [
        threshold(lags, trace.speed[30 * turns + steps + 1, count * turns + count - 2] > 0.2)
        for trace in traces(case, fleet, 30 * len(lags))
    ]


@pytest.mark.parametrize(("speed", "steps"), [(3, 4), (3, 6), (14, 3)])
def test_slow_traffic_beyond_the_line_lengthens_the_gap(speed, steps):
    theirs, ours = least_lags(WIDE, [("nc cs", -0.101, 0, steady(speed))], steps)
    assert ours == theirs > 6


def test_so_does_slow_traffic_beyond_the_junction():
    theirs, ours = least_lags(PRIORITY, [("nc cs", -0.101, 0, steady(2))], 8)
    assert ours == theirs > 5


@pytest.mark.parametrize(("case", "foe"), [(WIDE, "wc ce"), (PRIORITY, "ec cw")], ids=["far off", "near"])
def test_a_foe_inside_the_junction_lengthens_the_gap(case, foe):
    """Whether or not it will slow the driver."""
    theirs, ours = least_lags(case, [(foe, -30, 13, steady(13))], 3)
    assert theirs > 9
    assert ours == pytest.approx(theirs, abs=0.51)


DARK = crossroads(
    f'{SIGNAL} radius="10"',
    {},
    programs=plan((5, "GGgrrrGGgrrr"), (5, "rrrGGgrrrGGg")),
    additional='<WAUT id="w" startProg="0"><wautSwitch time="1" to="off"/></WAUT>'
    '<wautJunction wautID="w" junctionID="c"/>',
)


def test_a_dark_turner():
    """From the minor road, it needs a gap only to its waiting point, and stays out for some who are in."""
    theirs, ours = least_lags(DARK, [], 2, "nc ce", lags=np.arange(2.2, 6, 0.3))
    assert ours == theirs
    for due in (3, 4):
        fleet = [vehicle("sc cn", -0.101, depart=2, kind=steady(4)), vehicle("nc ce", -0.101, depart=due)]
        assert [trace.first_change(1) for trace in traces(DARK, fleet, 8)] == [5, 5]
    fleet = [vehicle("wc cn", -0.101, depart=2, kind=steady(1)), vehicle("nc ce", -0.101, depart=4)]
    theirs, ours = traces(DARK, fleet, 40)
    assert min(theirs.first_change(1), ours.first_change(1)) > 8


def test_a_dark_turner_and_oncoming_traffic():
    """It needs a longer gap in that than in the main road's, although both cross beyond its line."""
    lags, found = np.arange(3.1, 6.5, 0.3), []
    turns = np.arange(len(lags))
    for foe in ("wc ce", "sc cn"):
        fleet = []
        for turn, lag in enumerate(lags):
            fleet.append(vehicle(foe, -13 * (lag + 2), 13, depart=40 * turn + 2, kind=steady(13)))
            fleet.append(vehicle("nc ce", -0.101, depart=40 * turn + 4))
        runs = traces(DARK, fleet, 40 * len(lags))
        found.append([threshold(lags, trace.speed[40 * turns + 5, 2 * turns + 1] > 0.2) for trace in runs])
    (their_main, our_main), (their_oncoming, our_oncoming) = found
    assert our_main == their_main < their_oncoming - 0.8
    assert our_oncoming == pytest.approx(their_oncoming, abs=0.61)


@pytest.mark.parametrize(("held", "waits"), [(False, True), (True, False)])
def test_a_foe_who_gives_way_upstream(held, waits):
    """It counts once it passes its own line."""
    fleet = [vehicle("sB BC Ce", -0.101, kind='impatience="0.01"'), vehicle("wA AB BC Ce", -0.101)]
    fleet += [vehicle("DA AB Bs", 5, 5)] * held
    for trace in traces(roundabout(1, 0), fleet, 20):
        assert (trace.first_change(0) > 2) == waits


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


def main_road(*lengths):
    """Roads of these lengths lead to a crossroads. Returns the case and the route along them."""
    names = "wlm"[: len(lengths)] + "ce"
    nodes = "".join(node(name, 200 * (n - len(lengths)), 0) for n, name in enumerate(names))
    route = [one + other for one, other in pairwise(names)]
    edges = "".join(
        edge(name, 1, 25, f'priority="2" length="{length}"')
        for name, length in zip(route, (*lengths, 200), strict=True)
    )
    edges += edge("sc", more='priority="1"') + edge("cn", more='priority="1"')
    return Case(nodes + node("n", 0, 200) + node("s", 0, -200), edges, {}), " ".join(route)


def is_seen(lengths, speed, distances):
    """For each engine, whether a driver who is about to join waits for a foe so far up the first road."""
    (case, route), fleet = main_road(*lengths), []
    for turn, distance in enumerate(distances):
        fleet.append(vehicle("sc ce", -0.101, depart=60 * turn, kind='impatience="0.01"'))
        fleet.append(vehicle(route, -distance, speed, depart=60 * turn, kind=steady(speed)))
    runs = traces(case, fleet, 60 * len(distances))
    return [[trace.speed[60 * turn + 1, 2 * turn] == 0 for turn in range(len(distances))] for trace in runs]


def test_a_foe_on_the_road_before_the_last_is_seen_however_far():
    assert is_seen((400, 100), 20, [390]) == [[True], [True]]


def test_over_how_short_a_road_a_foe_is_seen():
    lengths = right_of_way._SHORT_ROAD + np.array([-1, 1])
    assert [is_seen((400, length, 20), 20, [300]) for length in lengths] == [[[True]] * 2, [[False]] * 2]


@pytest.mark.parametrize("speed", [14, 22])
def test_how_far_foes_are_seen_beyond_that(speed):
    seconds = np.arange(1.55, 2.6, 0.1)
    runs = is_seen((400, 30, 20), speed, np.arange(speed - 4.5, 0, -4.5).sum() + seconds * speed - 30)
    check(lambda seen: threshold(seconds, seen), runs, right_of_way._SIGHT, 0.1)


@pytest.mark.parametrize("foe", ["wc ce", "ec cw"])
def test_creeping_up_to_a_foe(foe):
    theirs, ours = traces(PRIORITY, [vehicle("sc cn", -0.101), vehicle(foe, -6, 3, kind=steady(3))], 12)
    assert ((theirs.speed[:, 0] > 0) & (theirs.speed[:, 0] < 1.7)).sum() >= 3
    assert ours.speed[:, 0] == pytest.approx(theirs.speed[:, 0], abs=0.15)


@pytest.mark.parametrize(("speed", "front"), [(0.5, 7), (0.25, 10), (0.5, 12), (1, 10)])
def test_pulling_up_to_a_foe(speed, front):
    """A driver at green creeps while a slow foe has the further to go. Otherwise it drives up and stands."""
    case = crossroads(f'{SIGNAL} radius="10"', {}, programs=plan((99, "GGrGGrGGrGGr"), (1, "rrGrrGrrGrrG")))
    steps = round(front / speed) + 1
    foe = vehicle("wc ce", -speed, speed, kind=steady(speed))
    theirs, ours = traces(case, [foe, vehicle("nc cs", -0.101, depart=steps)], steps + 9)
    assert (theirs.speed[steps + 1, 1] > 1) == (theirs.speed[steps + 1 :, 1] == 0).any() == (front > 7)
    assert ours.speed[steps:, 1] == pytest.approx(theirs.speed[steps:, 1], abs=0.15)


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


@pytest.mark.parametrize("speed", [3, 12])
def test_where_a_crossing_ends(speed):
    """A turner crosses obliquely, and moves off once an oncoming foe's rear is 10 m in, at any speed."""
    fronts, steps, fleet, turners = np.arange(14.1, 16, 0.2), 12, [], []
    for turn, front in enumerate(fronts):
        turners.append(len(fleet))
        fleet.append(vehicle("wc cn", -20, 5, depart=40 * turn))
        fleet += [
            vehicle("ec cw", front - speed * steps + gap, speed, depart=40 * turn, kind=steady(speed))
            for gap in np.arange(0, speed * steps - 20, max(3 * speed, 14))[::-1]
        ]

    def measure(trace):
        return threshold(fronts, trace.speed[40 * np.arange(len(fronts)) + steps + 1, turners] > 0) - LENGTH

    check(measure, traces(PRIORITY, fleet, 40 * len(fronts)), 10, 0.25)


@pytest.mark.parametrize(("road", "waiting_point", "rear"), [("cn", 5, 24), ("cn", 14, 10), ("cs", 5, 9)])
def test_how_far_a_turner_is_followed(road, waiting_point, rear):
    """Across the junction if it may wait before the paths part, and otherwise until they do."""
    links = f'<connection from="wc" to="cn" fromLane="0" toLane="0" contPos="{waiting_point}"/>'
    links += connections(("wc", "ce", 0, 0), ("wc", "cs", 0, 0))
    case = crossroads('type="priority" radius="10"', {}, connections=links)
    runs = traces(case, [vehicle(f"wc {road}", -5, 1, kind=steady(1)), vehicle("wc ce", -13.6, 1)], 45)
    # The turner's rear starts 10 m before the line, and the other takes two steps to pass 5 m/s.
    check(lambda trace: np.argmax(trace.speed[:, 1] > 5) - 12, runs, rear, 0.5)


@pytest.mark.parametrize("start", [60, 63, 66, 69])
def test_slowing_for_a_roundabout(start):
    """Drivers see its traffic from 9 m."""
    theirs, ours = traces(roundabout(1, 0), [vehicle("wA AB BC Ce", -start, 13)], 10)
    assert ours.speed == pytest.approx(theirs.speed, abs=0.1)


def test_a_foe_is_seen_round_a_small_roundabout():
    """It is 22 m of road and two junctions from its last road, and would be too fast to merge ahead of."""
    fleet = [vehicle("sB BC Ce", -0.101, kind='impatience="0.01"'), vehicle("CD DA AB BC Ce", 2, 6)]
    theirs, ours = traces(roundabout(1, 0), fleet, 20)
    assert ours.first_change(0) == theirs.first_change(0) > 8


def test_among_equals_nobody_is_waved_on_without_a_ring():
    """The second waits for a stream, and the third for the second."""
    fleet = [vehicle("nc cs", -60, 13, kind=steady(13)), vehicle("ec cw", -5), vehicle("sc cn", -20)]
    fleet += [vehicle("nc cs", -60, 13, depart=time, kind=steady(13)) for time in range(3, 40, 3)]
    for trace in traces(crossroads('type="right_before_left"', {}), fleet, 40):
        assert trace.first_change(2) > 38


@pytest.mark.parametrize(("own", "foe", "share"), [(0, 1, standoffs._WAVES), (1, 2, standoffs._TURNER_WAVES)])
def test_who_is_waved_on(own, foe, share):
    """Three streams give way to each other in a ring. How often does one who rolls up pass one who stands?"""
    ways = ("wc cn", "ec cw", "nc ce")
    fleet = [vehicle(edges, "base", depart=5 * turn) for turn in range(150) for edges in ways]

    def measure(trace):
        def at_line(way, within):
            on_road = trace.lane[:, way::3] == ways[way][:2] + "_0"
            return on_road & (trace.to_end[:, way::3] < within)

        stands = at_line(foe, 0.2) & (trace.speed[:, foe::3] < 0.1)
        speed = trace.speed[:, own::3]
        rolls = (at_line(own, 4.5) & (speed > 0.1))[:-1] & (stands[:-1] & stands[1:]).any(axis=1)[:, None]
        return (np.diff(speed, axis=0)[rolls] > 0).mean()

    check(measure, traces(crossroads('type="right_before_left"', {}), fleet, 1200), share, 0.15)


def test_what_a_saturated_junction_of_equals_passes(tmp_path):
    flows = "".join(
        f'<flow id="{n}" end="600" probability="0.08"><route edges="{edges}"/></flow>'
        for n, edges in enumerate(ALL_WAYS)
    )
    theirs, ours = arrivals_by_flow(tmp_path, crossroads('type="right_before_left"', {}), flows)
    assert ours.sum() == pytest.approx(theirs.sum(), rel=0.1)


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
    check(measure, runs, standoffs.STANDOFF_SECONDS, 0.6)


@pytest.mark.parametrize(("rear", "enters"), [(7.3, False), (7.7, True)])
def test_a_junction_is_entered_only_with_room_beyond(rear, enters):
    parked = vehicle("ce", rear + 5, stop=f'<stop lane="ce_0" endPos="{rear + 5}" duration="60"/>')
    for trace in traces(PRIORITY, [parked, vehicle("wc ce", -30, 5)], 15):
        assert (trace.lane[-1, 1] != "wc_0") == enters


@pytest.mark.parametrize(("length", "enters"), [(14, False), (16, True)])
def test_one_who_may_yet_give_way_takes_up_its_whole_room_beyond(length, enters):
    places = {"w": (-200, 0), "c": (0, 0), "m": (60, 0), "e": (260, 0)}
    places |= {"n": (0, 200), "s": (0, -200), "p": (60, 200), "q": (60, -200)}
    ranks = {"wc": 3, "me": 2, "nc": 1, "cs": 1, "pm": 5, "mq": 5}
    edges = "".join(edge(name, more=f'priority="{rank}"') for name, rank in ranks.items())
    edges += edge("cm", more=f'priority="2" length="{length}"')
    case = Case("".join(node(name, *at) for name, at in places.items()), edges, {})
    fleet = [vehicle("cm me", 3, 1, kind=steady(1)), vehicle("wc cm me", -1.001, depart=2)]
    for trace in traces(case, fleet, 5):
        assert (trace.speed[3, 1] > 1) == enters


@pytest.mark.parametrize("waits_for_gap", [False, True])
def test_who_counts_as_a_blocker(waits_for_gap):
    """A turner whom a queue holds in the junction does, and one at its waiting point does not."""
    case = crossroads('type="priority" keepClear="false"', {}, options={"ignore-junction-blocker": 5})
    fleet = [vehicle("wc cn", -20, 6, kind='length="12"'), vehicle("nc cs", -5, depart=10)]
    if waits_for_gap:
        fleet += [vehicle("ec cn", -20, 6, depart=time, kind=steady(6)) for time in range(0, 40, 3)]
    else:
        fleet.append(vehicle("cn", 5, stop='<stop lane="cn_0" endPos="5" duration="40"/>'))
    fleet.sort(key=lambda each: float(each[1].split('"')[1]))
    crosser = [edges for edges, *_ in fleet].index("nc cs")
    for trace in traces(case, fleet, 60):
        assert (trace.first_step(crosser, lambda lane: lane == "cs_0") > 35) == waits_for_gap

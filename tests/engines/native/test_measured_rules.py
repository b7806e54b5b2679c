"""The experiments behind the model's constants. Each shows the rule on SUMO, and that ours follows it."""

import numpy as np
import pytest

from tests.support.experiments import KEEPS_LANE, traces, vehicle
from tests.support.small_cases import SIGNAL, Case, crossroads, edge, fork, node, plan, road

PRIORITY = crossroads('type="priority"', {})


def steady(speed):
    return f'maxSpeed="{speed}" {KEEPS_LANE}'


@pytest.mark.parametrize(
    ("case", "edges", "gap"),
    [
        (road((1, 1), {}, SIGNAL, programs=plan((60, "r"), (5, "G"))), "wc ce", 1.0),
        (crossroads('type="priority_stop"', {}), "nc cs", 0.1),
    ],
)
def test_where_drivers_halt(case, edges, gap):
    for trace in traces(case, [vehicle(edges, -50, 10)], 10):
        assert trace.to_end[trace.speed == 0][0] == pytest.approx(gap, abs=0.01)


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


@pytest.mark.parametrize(("foe_speed", "waits"), [(6, False), (12, True)])
def test_one_who_has_stood_does_not_join_ahead_of_a_faster_foe_however_far(foe_speed, waits):
    fleet = [vehicle("sc ce", -5), vehicle("wc ce", -230, foe_speed, kind=steady(foe_speed))]
    for trace in traces(crossroads('type="priority_stop"', {}), fleet, 30):
        assert (trace.first_change(0) > 10) == waits


def test_foes_are_seen_beyond_a_short_lane():
    places = {"w": (-300, 0), "m": (-20, 0), "c": (0, 0), "e": (200, 0), "n": (0, 200), "s": (0, -200)}
    edges = "".join(
        edge(name, more=f'priority="{1 + (name in "wm mc ce")}"') for name in ("wm", "mc", "ce", "sc", "cn")
    )
    case = Case("".join(node(name, *at) for name, at in places.items()), edges, {})
    theirs, ours = traces(case, [vehicle("sc cn", -0.101), vehicle("wm mc ce", -30, 13, kind=steady(13))], 12)
    assert ours.first_change(0) == theirs.first_change(0) > 3


@pytest.mark.parametrize("foe", ["wc ce", "ec cw"])
def test_creeping_up_to_a_foe(foe):
    theirs, ours = traces(PRIORITY, [vehicle("sc cn", -0.101), vehicle(foe, -6, 3, kind=steady(3))], 12)
    assert ((theirs.speed[:, 0] > 0) & (theirs.speed[:, 0] < 1.7)).sum() >= 3
    assert ours.speed[:, 0] == pytest.approx(theirs.speed[:, 0], abs=0.15)


def test_a_standoff_ends():
    fleet = [vehicle(edges, -10) for edges in ("sc cn", "wc ce", "nc cs", "ec cw")]
    for trace in traces(crossroads('type="right_before_left"', {}), fleet, 25):
        assert 5 <= min(map(trace.first_change, range(4))) <= 8
        assert max(map(trace.first_change, range(4))) <= 14


@pytest.mark.parametrize(("rear", "enters"), [(7.3, False), (7.7, True)])
def test_a_junction_is_entered_only_with_room_beyond(rear, enters):
    parked = vehicle("ce", rear + 5, stop=f'<stop lane="ce_0" endPos="{rear + 5}" duration="60"/>')
    for trace in traces(PRIORITY, [parked, vehicle("wc ce", -30, 5)], 15):
        assert (trace.lane[-1, 1] != "wc_0") == enters


@pytest.mark.parametrize(("speed", "shortest"), [(5, 10), (13.89, 3), (13.89, 10)])
def test_where_the_loops_lie(speed, shortest):
    """The loop's place decides which vehicles extend a green."""
    program = plan((30, "G", f'minDur="{shortest}" maxDur="50"'), (3, "y"), (10, "r"), kind="actuated")
    departures = np.cumsum(np.random.default_rng(0).integers(3, 9, 40))
    case = road((1, 1), {}, SIGNAL, speed, lengths=(150, 50), programs=program)
    theirs, ours = traces(case, [vehicle("wc ce", 6, depart=time) for time in departures], 250)
    assert "G" * (shortest + 2) in "".join(theirs.lights)
    assert ours.lights == theirs.lights


@pytest.mark.parametrize(("start", "needed"), [(0, 1), (1, 0), (0, 2)])
@pytest.mark.parametrize(("speed", "kind"), [(6, ""), (13, ""), (13, 'lcStrategic="0.5"')])
def test_where_drivers_sort_into_lanes(start, needed, speed, kind):
    fleet = [vehicle("wc ce", -50 * speed, speed, start, kind=f"{steady(speed)} {kind}")]
    theirs, ours = traces(fork(max(start, needed) + 1, needed), fleet, 50)
    assert 2 < theirs.first_change(0) < 48
    assert ours.first_change(0) == pytest.approx(theirs.first_change(0), abs=1)


@pytest.mark.parametrize(
    ("lane", "speed", "eagerness"), [(0, 13.5, 1), (0, 12.5, 0.2), (1, 11, 1), (1, 2, 0.25), (0, 2, 0)]
)
def test_when_drivers_overtake(lane, speed, eagerness):
    slow = vehicle("wc", 17.6 + speed, speed, lane, kind=f'{steady(speed)} lcCooperative="0"')
    driver = vehicle("wc", 10, speed, lane, kind=f'lcKeepRight="0" lcSpeedGain="{eagerness}"')
    theirs, ours = traces(road((2, 2), {}, lengths=(900, 100)), [slow, driver], 30)
    assert (theirs.first_change(1) < 30) == (eagerness > 0)
    assert ours.first_change(1) == pytest.approx(theirs.first_change(1), abs=2)


@pytest.mark.parametrize(
    ("length", "speed", "eagerness"), [(3000, 13.89, 1), (3000, 13.89, 0.5), (400, 13.89, 1), (200, 8, 1)]
)
def test_when_drivers_keep_right(length, speed, eagerness):
    fleet = [vehicle("wc", 6, speed, 1, kind=f'lcKeepRight="{eagerness}"')]
    theirs, ours = traces(road((2, 2), {}, speed=speed, lengths=(length, 100)), fleet, 24)
    assert 5 < theirs.first_change(0) < 22
    assert ours.first_change(0) == pytest.approx(theirs.first_change(0), abs=1)


@pytest.mark.parametrize(("lead", "cooperation", "slows"), [(3, 1, 0), (-3, 1, 1), (-3, 0, None)])
def test_how_a_gap_is_opened(lead, cooperation, slows):
    """Whoever is behind gives way: the changer gently, and a cooperative follower at its full decel."""
    other = vehicle("wc ce", lead - 200, 13, 1, kind=f'{steady(13)} lcCooperative="{cooperation}"')
    for trace in traces(fork(2, 1), [vehicle("wc ce", -200, 13, kind=steady(13)), other], 8):
        expected = [[11, 13], [13, 8.5], [13, 13]][2 if slows is None else slows]
        assert trace.speed[2] == pytest.approx(expected, abs=0.15)


@pytest.mark.parametrize(("limit", "slower", "passes"), [(14, 8, True), (30, 20, False)])
def test_passing_on_the_right(limit, slower, passes):
    left = vehicle("wc", 120, slower, 1, kind=f'{steady(slower)} lcCooperative="0"')
    fleet = [left, vehicle("wc", 6, limit, kind=KEEPS_LANE)]
    for trace in traces(road((2, 2), {}, speed=limit, lengths=(2000, 100)), fleet, 40):
        assert (trace.to_end[-1, 1] < trace.to_end[-1, 0]) == passes


@pytest.mark.parametrize(("length", "lane"), [(2500, "wm_0"), (4000, "wm_1")])
def test_the_lane_of_entry(length, lane):
    """It is the emptiest of those that lead on, as far as the driver looks."""
    case = fork(2, 0, length, lead_in=True)
    fleet = [vehicle("wm", 50, kind=steady(1)), vehicle("wm mc ce", 6, lane="best", depart=1)]
    assert [trace.lane[1, 1] for trace in traces(case, fleet, 2)] == [lane, lane]


@pytest.mark.parametrize("speed", ["avg", "max", "desired", "last", 8])
@pytest.mark.parametrize(("leader_at", "leader_speed"), [(200, 5), (14, 1), (20, 13)])
def test_when_and_how_fast_a_vehicle_enters(speed, leader_at, leader_speed):
    leader = vehicle("wc ce", leader_at, leader_speed, kind=steady(leader_speed))
    theirs, ours = traces(road((1, 1), {}), [leader, vehicle("wc ce", "base", speed)], 30)
    assert ours.speed == pytest.approx(theirs.speed, abs=0.02, nan_ok=True)

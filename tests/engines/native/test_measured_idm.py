"""What IDM's formula leaves open, on SUMO and on the native engine."""

import numpy as np
import pytest

from tests.support.experiments import KEEPS_LANE, steady, threshold, traces, vehicle
from tests.support.small_cases import SIGNAL, Case, crossroads, edge, node, plan, road

IDM = f'carFollowModel="IDM" {KEEPS_LANE}'
RED = plan((70, "r"), (30, "G"))


def alike(runs, within=0.05):
    sumo, native = (run.speed for run in runs)
    assert native == pytest.approx(sumo, abs=within, nan_ok=True)
    return sumo


@pytest.mark.parametrize(("more", "parts", "delta"), [("", 4, 4), ('stepping="0.4" delta="2"', 3, 2)])
def test_a_step_is_cut_into_parts_of_about_stepping(more, parts, delta):
    by_hand = [speed := 0.0]
    for _ in range(7):
        for _ in range(parts):
            speed += 2.6 * (1 - (speed / 13.89) ** delta) / parts
        by_hand.append(speed)
    runs = traces(road((1, 1), {}), [vehicle("wc ce", 10, kind=f"{IDM} {more}")], 8)
    assert alike(runs, 0.001)[:, 0] == pytest.approx(by_hand, abs=0.001)


def test_it_settles_at_the_published_gap():
    fleet = [vehicle("wc", 200, 8, kind=steady(8)), vehicle("wc", 100, 8, kind=IDM)]
    runs = traces(road((1, 1), {}, lengths=(900, 50)), fleet, 80)
    alike(runs)
    for run in runs:
        gap = run.to_end[-1, 1] - run.to_end[-1, 0] - 5
        assert gap == pytest.approx((2.5 + 8) / np.sqrt(1 - (8 / 13.89) ** 4), abs=0.01)


def test_a_queue_forms_at_a_light_and_leaves():
    fleet = [vehicle("wc ce", 10, depart=4 * number, kind=IDM) for number in range(5)]
    speeds = alike(traces(road((1, 1), {}, SIGNAL, programs=RED), fleet, 90), 0.15)
    assert speeds[69].max() < 0.01


@pytest.mark.parametrize(("first_road", "reacts"), [("ab", True), ("za", False)])
def test_how_far_ahead_a_driver_reacts(first_road, reacts):
    """To the end of the next road from any distance, and to nothing beyond that."""
    nodes = node("a", 0, 0) + node("b", 300, 0) + node("c", 700, 0, SIGNAL) + node("d", 800, 0)
    case = Case(
        node("z", -300, 0) + nodes,
        edge("za") + edge("ab") + edge("bc") + edge("cd"),
        {},
        parts={"programs": RED},
    )
    route = "za " * (first_road == "za") + "ab bc cd"
    speeds = alike(traces(case, [vehicle(route, 10, 13.89, kind=IDM)], 8), 0.005)
    assert (speeds[-1, 0] < 13.88) == reacts


def test_it_brakes_for_a_lower_limit_as_for_a_line_until_it_is_below():
    case = Case(node("a", 0, 0) + node("b", 400, 0) + node("c", 600, 0), edge("ab") + edge("bc", speed=8), {})
    runs = traces(case, [vehicle("ab bc", 10, 13.89, kind=IDM)], 40)
    assert 6 < alike(runs, 0.1).min() < 7.9


@pytest.mark.parametrize(("limit", "tau"), [(10, 1), (12, 1), (10, 2)])
def test_how_near_a_lower_limit_is_kept_to(limit, tau):
    """Within s* - s0 of it, at that limit. One who is too fast there brakes as if it were still that far."""
    near = limit * tau + limit**2 / (2 * np.sqrt(2.6 * 4.5))
    nodes = node("a", 0, 0) + node("b", 100, 0) + node("c", 120, 0)
    case = Case(nodes, edge("ab", speed=20) + edge("bc", speed=limit), {})
    starts = [(near + 0.5, -0.5), (near - 0.5, -0.5), (near - 0.5, 0.5), (near - 2, 0.5)]
    fleet = [
        vehicle("ab bc", -distance, limit + excess, depart=15 * turn, kind=f'{IDM} tau="{tau}"')
        for turn, (distance, excess) in enumerate(starts)
    ]
    far, within, fast, nearer = alike(traces(case, fleet, 60), 0.1)[15 * np.arange(4) + 1, np.arange(4)]
    assert far > within == pytest.approx(limit) and nearer == pytest.approx(fast, abs=0.01)


@pytest.mark.parametrize(("speed", "steps", "counts"), [(14, 6, False), (3, 6, True)])
def test_only_near_traffic_beyond_the_line_counts(speed, steps, counts):
    """A driver at the line takes the usual gap, although any vehicle ahead lowers its next speed."""
    lags, fleet = np.arange(4.4, 11, 0.6), []
    for turn, lag in enumerate(lags):
        fleet.append(vehicle("nc cs", -0.101, depart=100 * turn, kind=steady(speed)))
        fleet.append(vehicle("nc cs", -0.101, depart=100 * turn + steps, kind=IDM))
        fleet.append(vehicle("wc ce", -10 * lag, 10, depart=100 * turn + steps, kind=steady(10)))
    turns = np.arange(len(lags))
    theirs, ours = (
        threshold(lags, trace.speed[100 * turns + steps + 1, 3 * turns + 1] > 0.2)
        for trace in traces(crossroads('type="priority" radius="10"', {}), fleet, 100 * len(lags))
    )
    assert (theirs > 7) == counts and ours == pytest.approx(theirs, abs=0.61)


def test_a_foe_behind_a_turner():
    """Two turners face each other. Neither waits for the driver who creeps up behind the other."""
    starts = (("wc cn", -60), ("ec cs", -60), ("wc ce", -82), ("ec cw", -82))
    fleet = [vehicle(edges, position, 8, kind='carFollowModel="IDM"') for edges, position in starts]
    theirs, ours = (
        [trace.first_step(number, lambda lane: lane[0] == "c") for number in range(4)]
        for trace in traces(crossroads('type="priority"', {}), fleet, 40)
    )
    assert ours == pytest.approx(theirs, abs=1) and max(theirs) < 20

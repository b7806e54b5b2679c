"""Where, when and how fast vehicles enter, on SUMO and on the native engine."""

import numpy as np
import pytest

from tests.support.experiments import (
    arrivals_by_flow,
    check,
    flow,
    steady,
    threshold,
    traces,
    vehicle,
)
from tests.support.small_cases import SIGNAL, Case, connections, crossroads, edge, fork, node, plan, road
from trafficenvs.engines.native.lanes import plans


@pytest.mark.parametrize("speed", ["avg", "max", "desired", "last", 8])
@pytest.mark.parametrize(("leader_at", "leader_speed"), [(200, 5), (14, 1), (20, 13)])
def test_when_and_how_fast_a_vehicle_enters(speed, leader_at, leader_speed):
    leader = vehicle("wc ce", leader_at, leader_speed, kind=steady(leader_speed))
    theirs, ours = traces(road((1, 1), {}), [leader, vehicle("wc ce", "base", speed)], 30)
    assert ours.speed == pytest.approx(theirs.speed, abs=0.02, nan_ok=True)


def test_how_far_ahead_a_lane_of_entry_is_chosen():
    """The emptier lane is taken only if it leads on for long enough, its first 200 m included."""
    reaches = plans._FORESIGHT + np.array([-150, -50, 50, 150])
    fleet = [vehicle("wm", 50, kind=steady(1)), vehicle("wm mc ce", 6, lane="best", depart=1)]
    runs = zip(*(traces(fork(2, 0, reach - 200, lead_in=True), fleet, 2) for reach in reaches), strict=True)

    def measure(row):
        return threshold(reaches, [trace.lane[1, 1] == "wm_1" for trace in row])

    check(measure, runs, plans._FORESIGHT, 50)


@pytest.mark.parametrize(("speed", "lane"), [(7, "wc_0"), (9, "wc_1"), (11, "wc_2")])
def test_a_slow_driver_enters_by_the_kerb(speed, lane):
    fleet = [vehicle("wc", 30 + 30 * n, 0, n, kind=steady(8 + 2 * n)) for n in range(3)]
    fleet.append(vehicle("wc", "base", lane="best_prob", depart=1, kind=steady(speed)))
    assert [trace.lane[1, 3] for trace in traces(road((3, 3), {}), fleet, 2)] == [lane, lane]


def test_a_faster_driver_passes_those_who_wait_for_the_kerb_lane():
    fleet = [vehicle("wc", 6, kind=steady(10), stop='<stop lane="wc_0" endPos="6" duration="10"/>')]
    fleet += [vehicle("wc", "base", lane="best_prob", depart=1, kind=steady(v)) for v in (8, 9, 12, 7, 11)]
    theirs, ours = (
        [trace.first_step(n, bool) for n in range(6)] for trace in traces(road((2, 2), {}), fleet, 25)
    )
    assert theirs[3] < theirs[5] < 10 < theirs[1]
    assert ours[:4] + ours[5:] == pytest.approx(theirs[:4] + theirs[5:], abs=3)


def test_a_trip_waits_for_the_lane_of_the_route_that_it_is_given(tmp_path):
    """The short way is slow, so the trips go round, by a full lane. They must not hold up the other lane."""
    places = {"w": (-100, 0), "n": (100, 150), "e": (200, 0), "d": (300, 0)}
    nodes = node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items())
    edges = edge("wc", 2) + "".join(map(edge, ("ce", "cn", "ne", "ed")))
    links = connections(("wc", "ce", 0, 0), ("wc", "cn", 1, 0))
    case = Case(nodes, edges, {}, parts={"connections": links, "programs": plan((999, "Gr"), (1, "rG"))})
    demand = '<vType id="slow" maxSpeed="2" sigma="0" speedDev="0"/>' + flow("wc ce", 15, 'type="slow"')
    demand += '<flow id="trips" begin="200" end="500" period="5" from="wc" to="ed" departLane="best"/>'
    theirs, ours = arrivals_by_flow(tmp_path, case, demand)
    assert theirs[0] >= 25
    assert ours[0] == pytest.approx(theirs[0], abs=1)


def test_a_full_lane_keeps_nobody_from_entering_on_another():
    case = crossroads(SIGNAL, {}, lanes=2, programs=plan((99, "r" * 16), (1, "G" * 16)))
    parked = vehicle("wc cs", 6, stop='<stop lane="wc_0" endPos="6" duration="60"/>')
    fleet = [
        parked,
        vehicle("wc cs", "base", lane="best", depart=1),
        vehicle("wc ce", "base", lane="best", depart=2),
    ]
    for trace in traces(case, fleet, 4):
        assert trace.lane[-1].tolist() == ["wc_0", "", "wc_1"]


def test_a_flow_enters_on_the_free_lanes_beside_an_overloaded_turn(tmp_path):
    places = {"w": (-150, 0), "e": (200, 0), "s": (0, -200)}
    case = Case(
        node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items()),
        edge("wc", 3) + edge("ce", 2) + edge("cs"),
        {},
        parts={
            "connections": connections(("wc", "cs", 0, 0), ("wc", "ce", 1, 0), ("wc", "ce", 2, 1)),
            "programs": plan((18, "GGG"), (3, "yyy"), (39, "rrr")),
        },
    )
    demand = flow("wc cs", 3, 'departLane="best"') + flow("wc ce", 5, 'departLane="best"')
    theirs, ours = arrivals_by_flow(tmp_path, case, demand)
    assert theirs[0] < 120 and theirs[1] == 100
    assert ours == pytest.approx(theirs, rel=0.05)

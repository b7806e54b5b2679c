"""Roads shorter than the vehicles on them, on SUMO and on the native engine."""

import pytest

from tests.support.experiments import (
    arrivals_by_flow,
    flow,
    traces,
    vehicle,
)
from tests.support.small_cases import SIGNAL, Case, connections, edge, node, plan


def test_a_bus_changes_lane_on_a_road_shorter_than_itself():
    places = {"w": (-200, 0), "m": (0, 0), "c": (20, 0), "e": (200, 0), "s": (20, -200)}
    links = (("wm", "mc", 0, 1), ("mc", "cs", 0, 0), ("mc", "ce", 1, 0))
    edges = edge("wm") + edge("mc", 2, more='length="1.5"') + edge("ce") + edge("cs")
    case = Case(
        "".join(node(name, *at) for name, at in places.items()),
        edges,
        {},
        parts={"connections": connections(*links)},
    )
    for trace in traces(case, [vehicle("wm mc cs", -50, kind='vClass="bus"')], 30):
        assert "cs_0" in trace.lane[:, 0]


def test_a_vehicle_at_a_red_light_behind_it_does_not_keep_a_bus_from_changing_lane():
    places = {"w": (-200, 0), "n": (0, 200), "m": (20, 0), "e": (200, 0), "s": (20, -200)}
    links = (("wc", "cm", 0, 1), ("nc", "cm", 0, 0), ("cm", "ms", 0, 0), ("cm", "me", 1, 0))
    edges = edge("wc") + edge("nc") + edge("cm", 2, more='length="1.5"') + edge("me") + edge("ms")
    nodes = node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items())
    case = Case(
        nodes, edges, {}, parts={"connections": connections(*links), "programs": plan((99, "rG"), (1, "Gr"))}
    )
    fleet = [vehicle("wc cm ms", -50, kind='vClass="bus" length="15"'), vehicle("nc cm ms", -5)]
    for trace in traces(case, fleet, 30):
        assert "ms_0" in trace.lane[:, 0]


@pytest.mark.parametrize("period", [500, 3])
def test_buses_change_lane_on_a_very_short_road(tmp_path, period):
    """They need the lane that cars from a side road use, and a light serves the two in turn."""
    places = {"w": (-200, 0), "n": (-150, 100), "m": (30, 0), "e": (230, 0), "s": (30, -200)}
    links = (("wc", "cm", 0, 0), ("nc", "cm", 0, 1), ("cm", "me", 1, 0), ("cm", "ms", 1, 0))
    case = Case(
        node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items()),
        edge("wc") + edge("nc") + edge("cm", 2, more='length="2"') + edge("me") + edge("ms"),
        {},
        parts={
            "connections": connections(*links),
            "programs": plan((30, "Gr"), (4, "yr"), (30, "rG"), (4, "ry")),
        },
    )
    demand = '<vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'
    demand += flow("wc cm ms", 40, 'type="bus"', end=320) + flow("nc cm me", period)
    theirs, ours = arrivals_by_flow(tmp_path, case, demand)
    assert theirs[0] == 8
    assert ours == pytest.approx(theirs, rel=0.1)

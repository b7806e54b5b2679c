"""Braess's paradox: a road whose opening slows every selfish driver.

Two ways lead from `fork` to `join`. Each has one short road through a signal and one long, slow road that
never fills, in opposite order. Either signal can pass half the demand, but not all of it. The extra road,
from `upper` to `lower`, links the two short roads; drivers take it until the queues at both signals have
eaten its advantage, and then every route has a queue on it.
"""

from pathlib import Path

from trafficenvs.scenario.builders.flows import Flow, demand_xml
from trafficenvs.scenario.builders.streets import Streets, curve, route

_DURATION = 3600
_DEMAND = 1100  # vehicles an hour; a signal passes about 800
_SIDE_DEMAND = 60
_SLOW = 5.56  # 20 km/h


def build_braess(folder: Path, *, extra_road: bool) -> Path:
    """Write the network with or without its extra road; the demand is the same."""
    streets = Streets()
    for name, x, y in (
        ("origin", -720, 0),
        ("fork", -500, 0),
        ("upper", 0, 100),
        ("lower", 0, -100),
        ("join", 500, 0),
        ("destination", 720, 0),
    ):
        streets.add_place(name, x, y)
    flows = [Flow(route("origin", "fork") + route("join", "destination"), _DEMAND, routed=True)]
    for signal, x, y in (("first", -100, 100), ("second", 400, -100)):
        side_street = (f"{signal}_north", signal, f"{signal}_south")
        for name, offset in zip(side_street, (70, 0, -70), strict=True):
            streets.add_place(name, x, y + offset, signal=name == signal)
        streets.add_street(*side_street[:2], one_way=True)
        streets.add_street(*side_street[1:], one_way=True)
        flows.append(Flow(route(*side_street), _SIDE_DEMAND))

    streets.add_street("origin", "fork", lanes=2, one_way=True)
    streets.add_street("fork", "first", bends=curve((-500, 0), (-440, 100), (-340, 100)), one_way=True)
    streets.add_street("first", "upper", one_way=True)
    detour = curve((0, 100), (330, 100), (-420, 620), (1000, 950), (480, 300), (500, 0), pieces=60)
    streets.add_street("upper", "join", speed=_SLOW, bends=detour, one_way=True)
    mirrored = [(-x, -y) for x, y in reversed(detour)]
    streets.add_street("fork", "lower", speed=_SLOW, priority=2, bends=mirrored, one_way=True)
    streets.add_street("lower", "second", priority=2, one_way=True)
    streets.add_street("second", "join", bends=curve((430, -100), (480, -100), (500, 0)), one_way=True)
    streets.add_street("join", "destination", lanes=2, one_way=True)
    if extra_road:
        streets.add_street("upper", "lower", one_way=True)
    return streets.build(folder, demand_xml(flows), end=_DURATION, cycle=40)

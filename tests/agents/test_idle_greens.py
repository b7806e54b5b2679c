"""No rule holds a green that moves nobody while others wait, and `gridlock` tells of a policy that does."""

import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened, program, vehicle
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario

RULES = ["max-pressure", "longest-queue", "priority", "sotl", "actuated", "max-wave"]
RULES += ["efficient-max-pressure", "advanced-max-pressure"]


def junctions(folder, places, roads, flows, phases, connections=""):
    """Nodes in capitals belong to the one signal. A road is named by its two nodes."""
    nodes = "".join(
        f'<node id="{name}" x="{x}" y="{y}"'
        + (' type="traffic_light" tl="centre"/>' if name.isupper() else "/>")
        for name, (x, y) in places.items()
    )
    edges = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}" speed="10"/>' for a, b in roads.split())
    demand = "".join(
        f'<flow id="{route[:2]}{route[-2:]}" begin="0" period="{period}"><route edges="{route}"/></flow>'
        for route, period in flows.items()
    )
    arguments = {"connections": connections} if connections else {}
    parts = {"nodes": nodes, "edges": edges, "demand": demand, "additional": program(phases), **arguments}
    return Scenario.load(build_scenario(folder, end=600, **parts))


@pytest.fixture(scope="module")
def joined(tmp_path_factory):
    """The first green fills the short road PQ, whose way out is red. The road xy flows apart from it all."""
    places = {"P": (0, 0), "Q": (25, 0), "s": (0, -900), "e": (200, 0), "x": (0, 99), "y": (99, 99)}
    flows = {"sP PQ Qe": 15, "xy": 10}
    phases = [("Gr", 20), ("yr", 3), ("rG", 20), ("ry", 3)]
    return junctions(tmp_path_factory.mktemp("joined") / "joined", places, "sP PQ Qe xy", flows, phases)


def hold_the_first(observation, info):
    return 0


@both_engines
def test_rules_serve_a_joined_signal_that_a_held_green_locks(joined, engine):
    with opened(scenario=joined, engine=engine) as env:
        assert trafficenvs.evaluate(env, hold_the_first)[0]["gridlock"] == 1
        for rule in RULES:
            (episode,) = trafficenvs.evaluate(env, rule)
            assert episode["longest_wait"] < 60 and not episode["gridlock"]


@pytest.mark.parametrize("interface", ["vector", "pettingzoo"])
@pytest.mark.parametrize("action", ["phase", "switch"])
def test_they_do_through_every_interface_and_action(joined, interface, action):
    with opened(scenario=joined, interface=interface, action=action) as env:
        assert trafficenvs.evaluate(env, "max-pressure")[0]["longest_wait"] < 60


@pytest.mark.parametrize("rule", RULES)
def test_two_blocked_phases_do_not_shut_out_a_third(tmp_path, rule):
    """The lights at A and B are red for good, so the queues from the north and the west never move."""
    places = {"C": (0, 0), "A": (0, -30), "B": (30, 0), "a": (0, -99), "b": (99, 0), "n": (0, 200)}
    places |= {"w": (-200, 0), "v": (-99, 99), "u": (99, -99)}
    turns = "".join(
        f'<connection from="{a}" to="{b}"/>' for a, b in [("nC", "CA"), ("wC", "CB"), ("vC", "Cu")]
    )
    phases = [("rrGrr", 20), ("rrrGr", 20), ("rrrrG", 20)]
    flows = {"nC CA Aa": 5, "wC CB Bb": 5, "vC Cu": 60}
    scenario = junctions(tmp_path / "three", places, "nC CA Aa wC CB Bb vC Cu", flows, phases, turns)
    with opened(scenario=scenario) as env:
        assert trafficenvs.evaluate(env, rule)[0]["arrived"] >= 9


@pytest.mark.parametrize("rule", RULES)
def test_traffic_that_turns_off_before_the_line_keeps_no_green(tmp_path, rule):
    places = {"C": (0, 0), "f": (-90, 0), "w": (-400, 0), "o": (-90, 99), "e": (99, 0)}
    places |= {"n": (0, 99), "s": (0, -99)}
    turns = '<connection from="fC" to="Ce"/><connection from="nC" to="Cs"/>'
    flows, phases = {"wf fo": 4, "nC Cs": 200}, [("rG", 20), ("Gr", 20)]
    with opened(
        scenario=junctions(tmp_path / "fork", places, "wf fo fC Ce nC Cs", flows, phases, turns)
    ) as env:
        assert trafficenvs.evaluate(env, rule)[0]["longest_wait"] < 45


def test_a_vehicle_that_has_stood_for_two_minutes_gets_the_next_gap(tmp_path):
    """The stream always outscores it, but leaves the last 50 m empty now and then."""
    scenario = crossroads(tmp_path, flow("down", 9), vehicle("lone", "across", 299))
    with opened(scenario=scenario, duration=300) as env:
        assert trafficenvs.evaluate(env, "max-pressure")[0]["longest_wait"] < 145


@both_engines
def test_a_ramp_meter_can_hold_its_traffic_and_no_rule_does(tmp_path, engine):
    places, phases = {"w": (-200, 0), "M": (0, 0), "e": (200, 0)}, [("G", 4), ("y", 3), ("r", 30)]
    scenario = junctions(tmp_path / "ramp", places, "wM Me", {"wM Me": 6}, phases)
    with opened(scenario=scenario, engine=engine, duration=100) as env:
        assert trafficenvs.evaluate(env, lambda observation, info: 1)[0]["arrived"] == 0
        assert env.unwrapped.lights() == {"centre": "r"}
        assert [trafficenvs.evaluate(env, rule)[0]["longest_wait"] for rule in RULES] == [0] * len(RULES)


@pytest.mark.parametrize(("flows", "gridlock"), [(["down", "across"], 0), (["across"], 1)])
def test_a_red_is_a_gridlock_only_if_the_green_moves_nobody(tmp_path, flows, gridlock):
    with opened(scenario=crossroads(tmp_path, *(flow(route, 20) for route in flows)), duration=400) as env:
        (episode,) = trafficenvs.evaluate(env, hold_the_first)
    assert episode["longest_wait"] > 300 and episode["gridlock"] == gridlock

from collections import Counter
from itertools import pairwise

import pytest
import sumolib

from tests.support.plain_sumo import plain_run
from trafficenvs import InputError
from trafficenvs.scenario.builders import (
    Flow,
    Streets,
    build_grid,
    build_junction,
    build_scenario,
    demand_xml,
    element,
    route,
)

ROAD = {
    "nodes": '<node id="a" x="0" y="0"/><node id="b" x="100" y="0"/>',
    "edges": '<edge id="ab" from="a" to="b" speed="10"/>',
    "demand": '<vType id="t" sigma="0" speedDev="0"/>'
    '<trip id="v" type="t" depart="5" from="ab" to="ab" departPos="0" departSpeed="10"/>',
}


def network(configuration):
    return sumolib.net.readNet(str(configuration.with_suffix(".net.xml")), withPrograms=True)


def flows(configuration):
    """(roads, vehicles an hour, begin, type) for each flow."""
    return [
        (flow.route[0].edges.split(), 3600 * float(flow.period[4:-1]), float(flow.begin), flow.type)
        for flow in sumolib.xml.parse(str(configuration.with_suffix(".rou.xml")), "flow")
    ]


@pytest.mark.parametrize("name", ["road", "Straße & co", "v1.2"])
def test_plain_xml_becomes_a_scenario_that_sumo_runs(tmp_path, name):
    configuration = build_scenario(tmp_path / name, **ROAD, end=30, options={"step-length": 0.5})
    assert configuration == tmp_path / name / f"{name}.sumocfg"
    assert plain_run(configuration).mean("duration") == 10


def test_existing_files_are_kept(tmp_path):
    (tmp_path / "road").mkdir()
    (mine := tmp_path / "road" / "road.rou.xml").write_text("mine")
    with pytest.raises(InputError, match=r"road\.rou\.xml exists"):
        build_scenario(tmp_path / "road", **ROAD)
    assert list(mine.parent.iterdir()) == [mine]
    assert mine.read_text() == "mine"


def test_a_broken_network_is_named_and_leaves_nothing(tmp_path):
    with pytest.raises(InputError, match="nowhere"):
        build_scenario(tmp_path / "road", **{**ROAD, "edges": '<edge id="ab" from="a" to="nowhere"/>'})
    assert not list(tmp_path.iterdir())


def test_values_stay_text():
    assert element("a", {"id": "<&>", "unset": None, "x": 0.1 + 0.2}) == '<a id="&lt;&amp;&gt;" x="0.3"/>'


@pytest.mark.parametrize(
    ("arms", "lanes"), [(3, 1), (3, 2), (4, 1), (4, (3, 1, 2, 1)), (5, 2), (8, 3), ((90, 180, 270), 2)]
)
def test_any_junction_serves_every_movement(tmp_path, arms, lanes):
    built = build_junction(tmp_path, arms=arms, lanes=lanes, demand=150, duration=300, cycle=120)
    count = arms if isinstance(arms, int) else len(arms)
    signal = network(built).getTLS("centre")
    phases = signal.getPrograms()["0"].getPhases()
    served = {
        (entry.getEdge(), onward.getEdge())
        for entry, onward, index in signal.getConnections()
        if any(phase.state[index] in "Gg" for phase in phases)
    }
    assert len(served) == count * (count - 1)
    assert sum(rate for _, rate, _, _ in flows(built)) == pytest.approx(150 * count, rel=1e-4)
    assert plain_run(built).totals["safety"]["collisions"] == "0"


def test_junction_demand_by_period_arm_turn_and_class(tmp_path):
    table = [[1000, 0, 0, 0], [0, 400, 0, 0]]
    built = build_junction(
        tmp_path, demand=table, turns=(1, 3, 0), mix={"car": 9, "bus": 1}, begin=100, duration=60
    )
    assert {(roads[1], kind, begin): round(rate) for roads, rate, begin, kind in flows(built)} == {
        ("centre-east", "car", 100): 225,
        ("centre-east", "bus", 100): 25,
        ("centre-south", "car", 100): 675,
        ("centre-south", "bus", 100): 75,
        ("centre-south", "car", 130): 90,
        ("centre-south", "bus", 130): 10,
        ("centre-west", "car", 130): 270,
        ("centre-west", "bus", 130): 30,
    }


@pytest.mark.parametrize("protected", [True, False])
def test_signal_choices(tmp_path, protected):
    signal = network(
        build_junction(tmp_path, protected_left=protected, actuated=protected, cycle=100)
    ).getTLS("centre")
    program = signal.getPrograms()["0"]
    assert program.getType() == ("actuated" if protected else "static")
    assert any("g" in phase.state for phase in program.getPhases()) != protected
    assert sum(phase.duration for phase in program.getPhases()) == 100


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (2, 3), (1, 11)])
def test_grid_routes_are_drivable_and_add_up(tmp_path, rows, columns):
    built = build_grid(tmp_path, rows=rows, columns=columns, demand=(500, 200), local_demand=30)
    net, starting = network(built), Counter()
    assert len(net.getTrafficLights()) == rows * columns
    for roads, rate, _, _ in flows(built):
        starting[roads[0]] += rate
        assert all(net.getEdge(b) in net.getEdge(a).getOutgoing() for a, b in pairwise(roads))
    inner_roads = 2 * (rows * (columns - 1) + columns * (rows - 1))
    assert Counter(map(round, starting.values())) == Counter(
        {500: 2 * rows, 200: 2 * columns, 30: inner_roads}
    )


def test_a_square_grid_loads_every_road_alike(tmp_path):
    load = Counter()
    for roads, rate, _, _ in flows(build_grid(tmp_path, demand=400)):
        load.update(dict.fromkeys(roads, rate))
    assert len(load) == 80
    assert set(map(round, load.values())) == {400}


@pytest.mark.slow
def test_a_city_holds_fifty_thousand_vehicles(tmp_path):
    built = build_grid(tmp_path, rows=30, columns=30, lanes=3, local_demand=600, duration=100)
    assert int(plain_run(built).totals["vehicles"]["running"]) > 50_000


def test_a_street_plan(tmp_path):
    streets = Streets()
    for name, x, y in [("a", -100, 0), ("b", 0, 0), ("c", 100, 0), ("d", 0, 100)]:
        streets.add_place(name, x, y)
    streets.add_street("a", "b", lanes=2, priority=2)
    streets.add_street("b", "c", lanes=2, priority=2)
    streets.add_street("b", "d", one_way=True)
    net = network(streets.build(tmp_path, demand_xml([Flow(route("a", "b", "d"), 100, 0, 60)])))
    turns = [[link.getTo().getID() for link in lane.getOutgoing()] for lane in net.getEdge("a-b").getLanes()]
    assert turns == [["b-c"], ["b-d"]]
    assert not net.hasEdge("d-b")


def test_a_street_plan_refuses_mistakes(tmp_path):
    streets = Streets()
    streets.add_place("market", 0, 0)
    streets.add_place("hall", 100, 0)
    streets.add_street("market", "hall")
    with pytest.raises(InputError, match="Did you mean 'market'"):
        streets.add_street("markt", "hall")
    with pytest.raises(InputError, match="hall-market"):
        streets.add_street("hall", "market", one_way=True)


@pytest.mark.parametrize(
    ("build", "arguments", "message"),
    [
        (build_junction, {"arms": 2}, "arms must be"),
        (build_junction, {"arms": 4.5}, "arms must be"),
        (build_junction, {"arms": (0, 90, 350)}, "30 degrees"),
        (build_junction, {"lanes": 0}, "lanes must be"),
        (build_junction, {"lanes": (1, 2)}, "each of the 4 arms"),
        (build_junction, {"demand": -1}, "demand must be"),
        (build_junction, {"demand": "busy"}, "demand must be"),
        (build_junction, {"demand": float("nan")}, "demand must be"),
        (build_junction, {"turns": (0, 0, 0)}, "no way out"),
        (build_junction, {"mix": {"buss": 1}}, "Did you mean 'bus'"),
        (build_junction, {"mix": {"bus": 0}}, "above zero"),
        (build_junction, {"duration": 0}, "duration must be"),
        (build_grid, {"rows": 0}, "rows must be"),
        (build_grid, {"rows": 5000, "columns": 5000}, "rows × columns"),
        (build_grid, {"demand": (1, 2, 3)}, "east-west"),
        (build_grid, {"turning": 50}, "turning must be"),
    ],
)
def test_bad_arguments_are_named(tmp_path, build, arguments, message):
    with pytest.raises(InputError, match=message):
        build(tmp_path, **arguments)

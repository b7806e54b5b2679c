import gymnasium
import numpy as np
import pytest

from tests.support.signals import crossroads, flow
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import Flow, Streets, build_scenario, demand_xml, route
from trafficenvs.signals import Layout


def counted_lanes(layout):
    """Each network lane's total share in the approaches."""
    tables, names = layout.tables, layout.scenario.network.lane_ids
    lanes = np.repeat(np.arange(len(names)), np.diff(tables.first_member))
    totals = np.bincount(lanes, tables.members["share"])
    return {names[lane]: totals[lane] for lane in np.flatnonzero(totals)}


def test_an_approach_reaches_200_metres_by_whole_lanes(tmp_path):
    layout = Layout(crossroads(tmp_path, flow("down", 9), west=(1, 150, 60, 500)))
    roads = [name for name in counted_lanes(layout) if not name.startswith(":")]
    assert sorted(roads) == ["north_0", "west1_0", "west2_0", "west_0"]
    assert layout.metres_within(100)[0] == pytest.approx([100, 100])
    assert layout.capacity[0] == pytest.approx([300 / 7.5, 211 / 7.5], rel=0.01)


@pytest.mark.parametrize("name", ["town", "grid"])
def test_each_vehicle_counts_once_and_no_approach_passes_a_signal(name):
    layout = Layout(Scenario.load(name))
    assert list(counted_lanes(layout).values()) == pytest.approx([1] * len(counted_lanes(layout)))
    assert (np.diff(layout.tables.first_member)[layout.stop_lanes[layout.has_lane]] == 1).all()


def test_a_grids_neighbours_are_the_adjacent_signals():
    layout = Layout(Scenario.load("grid"))
    places = {junction.id: junction.position for junction in layout.scenario.network.junctions}
    points = np.array([places[name] for name in layout.signal_ids])
    apart = np.linalg.norm(points[:, None] - points, axis=2)
    assert (layout.neighbours == np.isclose(apart, apart[apart > 0].min())).all()
    assert layout.neighbours.sum() == 2 * 24


def test_turns_bearings_positions_and_one_way_distances(tmp_path):
    """A one-way road leads east from a to b, and another back by way of a bend. Only b leads to c."""
    streets = Streets()
    places = {"a": (0, 0), "b": (400, 0), "c": (700, 0), "bend": (200, 600), "s": (0, -99), "e": (900, 0)}
    for name, (x, y) in places.items():
        streets.add_place(name, x, y, signal=name in ("a", "b", "c"))
    for start, end in [("a", "b"), ("b", "bend"), ("bend", "a"), ("b", "c"), ("c", "e"), ("s", "a")]:
        streets.add_street(start, end, one_way=True)
    scenario = Scenario.load(streets.build(tmp_path / "loop", demand_xml([Flow(route("s", "a", "b"), 9)])))
    layout = Layout(scenario)
    assert layout.positions.tolist() == [[0, 0], [400, 0], [700, 0]]
    expected = [[0, 400, np.inf], [2 * np.hypot(200, 600), 0, 300], [np.inf, np.inf, 0]]
    assert layout.distances == pytest.approx(np.array(expected), abs=20)  # the junctions take some metres
    assert Layout(scenario, ["a", "c"]).distances[0, 1] == pytest.approx(700, abs=20)
    found = zip(layout.movement_turn.ravel(), layout.movement_bearing.round().ravel(), strict=True)
    assert sorted(found) == [("", 0), ("l", 90), ("l", 198), ("r", 0), ("s", 90), ("s", 90)]


@pytest.mark.parametrize(
    ("signals", "message"),
    [
        ("center", "Did you mean 'centre'"),
        ([], "at least one"),
        (["centre"] * 2, "only once"),
        (3, "must list"),
    ],
)
def test_a_wrong_choice_of_signals_is_named(signals, message):
    with pytest.raises(InputError, match=message):
        gymnasium.make("trafficenvs/Signal-v0", signals=signals)


def test_a_network_without_signals_is_refused(tmp_path):
    road = build_scenario(
        tmp_path,
        nodes='<node id="a" x="0" y="0"/><node id="b" x="99" y="0"/>',
        edges='<edge id="road" from="a" to="b"/>',
        demand='<trip id="car" depart="0" from="road" to="road"/>',
    )
    with pytest.raises(InputError, match="no traffic signal"):
        Layout(Scenario.load(road))

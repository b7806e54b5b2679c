import subprocess
import sys

import numpy as np
import pytest
from PIL import ImageColor

from tests.support.scenarios import resco, shared_scenario
from trafficenvs import InputError, Scenario
from trafficenvs.engines.base import VEHICLE
from trafficenvs.rendering import Renderer, colours, draw_map
from trafficenvs.rendering.captions import clock_text
from trafficenvs.rendering.lane_shapes import LaneShapes
from trafficenvs.scenario.builders import build_scenario
from trafficenvs.scenario.network import NORMAL

GREEN, _, AMBER, RED, _ = colours.LIGHTS


class Posed:
    """As much of an engine as a picture reads, with vehicles given as (lane, position, type)."""

    def __init__(self, scenario, vehicles=(), lights=None, time=0.0, speed=10):
        self.io, self.disruptions = self, [()]
        self.vehicles = np.zeros((1, len(vehicles)), VEHICLE)
        for trip, (lane, position, kind) in enumerate(vehicles):
            indices = scenario.demand.type_ids.index(kind), scenario.network.lane_index[lane]
            self.vehicles[0, trip] = (trip, *indices, position, speed, 0, 0, 0, 0, 0)
        self.vehicle_count, self.time = [len(vehicles)], [time]
        self._lights = lights or [program.phases[0].state for program in scenario.network.programs]

    def read_vehicles(self, timers):
        pass

    def lights(self, world):
        return self._lights


@pytest.fixture(scope="module")
def mixed():
    return Scenario.load("mixed")


@pytest.fixture(scope="module")
def close_up(mixed):
    """Ten pixels a metre, with the junction's middle at row and column 500."""
    return Renderer(mixed, (-50, -50, 50, 50), 1000)


def colour_at(frame, x, y):
    return "#{:02x}{:02x}{:02x}".format(*frame[round(500 - 10 * y), round(500 + 10 * x)])


def where(frame, colour):
    return np.nonzero((frame == ImageColor.getrgb(colour)).all(axis=2))


def test_roads_lie_where_the_network_has_them(mixed, close_up):
    frame = close_up.frame(Posed(mixed))
    # Three lanes of 3.2 m each way put the kerb 9.6 m from the middle.
    assert [colour_at(frame, x, 40) for x in (-11, -9.2, 0, 9.2, 11)] == [
        colours.GROUND,
        colours.ASPHALT,
        colours.PAINT,
        colours.ASPHALT,
        colours.GROUND,
    ]


@pytest.mark.parametrize(("kind", "length"), [("car", 5), ("bus", 12), ("truck", 7.1), ("emergency", 6.5)])
def test_a_vehicle_has_its_colour_place_and_length(mixed, close_up, kind, length):
    frame = close_up.frame(Posed(mixed, [("west-centre_1", 270, kind)]))[:1000]
    rows, columns = where(frame, colours.VEHICLES[kind])
    assert (columns.min(), columns.max()) == pytest.approx((200 - 10 * length, 200), abs=2)
    assert rows.mean() == pytest.approx(548, abs=1)


def test_each_stop_line_shows_its_own_light(mixed, close_up):
    frame = close_up.frame(Posed(mixed, lights=["yGrG" + "r" * 12]))
    # From the north, the kerb lane's right turn and straight on, then the middle lane and the left turn.
    assert [colour_at(frame, x, 13) for x in (-8.8, -7.2, -4.8, -1.6)] == [AMBER, GREEN, RED, GREEN]
    assert colour_at(frame, 4.8, -13) == RED


def test_frames_leave_no_trace_and_share_no_memory(mixed, close_up):
    empty = close_up.frame(Posed(mixed))
    busy = close_up.frame(Posed(mixed, [("west-centre_1", 270, "bus")]), routes={})
    assert empty.flags.writeable and empty.flags.c_contiguous and empty.dtype == np.uint8
    assert not np.array_equal(empty, busy)
    assert np.array_equal(empty, close_up.frame(Posed(mixed)))


def test_the_clock(mixed, close_up):
    assert [clock_text(time) for time in (0, 59.9999999, 25_265.5)] == ["00:00:00", "00:01:00", "07:01:05"]
    rows, _, _ = np.nonzero(close_up.frame(Posed(mixed)) != close_up.frame(Posed(mixed, time=1)))
    assert rows.min() >= 1000


def test_a_guided_vehicle_shows_the_rest_of_its_route(mixed, close_up):
    route = [mixed.network.edge_index[road] for road in ("west-centre", "centre-north")]
    vehicles = [("west-centre_2", 270, "car"), ("east-centre_0", 270, "car")]
    frame = close_up.frame(Posed(mixed, vehicles), routes={0: route})
    assert colour_at(frame, -33, -1.6) == colours.VEHICLES["guided"]
    assert colour_at(frame, 33, 8) == colours.VEHICLES["car"]
    assert colour_at(frame, -20, -1.6) == colour_at(frame, 1.6, 40) == colours.ROUTES[0]
    assert colour_at(frame, -45, -1.6) == colour_at(frame, 40, -1.6) == colours.ASPHALT


def test_widened_lanes_keep_their_order_and_still_join():
    town = Scenario.load("town")
    network, layout = town.network, LaneShapes(town.network, Renderer(town).view)
    assert layout.widening > 2
    lanes = [network.lane_index[lane] for lane in ("market-hall_0", "market-hall_1", "hall-market_1")]
    middles = layout.lanes.at(np.array(lanes), layout.lanes.lengths[lanes] / 2)
    across = (np.diff(middles) / layout.lanes.heading(np.array(lanes[:1]), 10)).imag
    assert across == pytest.approx(layout.widths[lanes[:2]], rel=0.01)
    links = network.links
    onto = np.where(links["via_lane"] >= 0, links["via_lane"], links["to_lane"])
    assert layout.lanes.at(links["from_lane"], np.inf) == pytest.approx(layout.lanes.at(onto, 0), abs=0.01)


@pytest.mark.parametrize(("options", "side"), [([], -1), (["--lefthand"], 1)])
def test_traffic_keeps_to_its_side_when_widened(tmp_path, options, side):
    built = build_scenario(
        tmp_path,
        nodes='<node id="a" x="0" y="0"/><node id="b" x="4000" y="0"/>',
        edges='<edge id="ab" from="a" to="b"/><edge id="ba" from="b" to="a"/>',
        demand='<trip id="v" depart="0" from="ab" to="ab"/>',
        netconvert_options=options,
    )
    road = Scenario.load(built)
    view = Renderer(road).view
    layout, lane = LaneShapes(road.network, view), road.network.lane_index["ab_0"]
    offset = layout.lanes.at(np.array([lane]), 100) - view.project(0j)
    assert offset.imag == pytest.approx(side * layout.widths[lane] / 2)


def test_a_lone_junction_is_seen_close_and_a_network_whole(mixed):
    assert Renderer(mixed).view.scale > 2.5 * Renderer(mixed, "all").view.scale
    grid = Scenario.load("grid")
    view = Renderer(grid).view
    assert view.shows(view.project(np.array([300j, 1500 + 300j, 300, 300 + 1500j]))).all()
    assert Renderer(grid, "r1c2").view.centre == 600 + 1200j


def test_a_map_marks_and_names_its_signals():
    picture = draw_map(Scenario.load("arterial"))
    _, columns = where(picture, colours.SIGNAL)
    assert np.count_nonzero(np.diff(np.unique(columns)) > 1) + 1 == 5
    lettering = np.unique(np.nonzero(picture[:-36].max(axis=2) < 0x45)[1])
    assert np.count_nonzero(np.diff(lettering) > 50) + 1 == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"area": "center"}, "Did you mean 'centre'"),
        ({"area": (0, 0, 10)}, "west, south, east, north"),
        ({"area": (10, 0, 0, 10)}, "west, south, east, north"),
        ({"area": 3.5}, "west, south, east, north"),
        ({"size": 10**6}, "size must be"),
    ],
)
def test_bad_views_are_named(mixed, arguments, message):
    with pytest.raises(InputError, match=message):
        Renderer(mixed, **arguments)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("load", "name"), [(resco, "cologne8"), (resco, "ingolstadt21"), (shared_scenario, "bennington")]
)
def test_real_cities_fill_the_picture(load, name):
    city = load(name)
    renderer = Renderer(city)
    layout = LaneShapes(city.network, renderer.view)
    assert np.isfinite(layout.lanes.points).all()
    assert renderer.view.shows(layout.lanes[layout.kinds == NORMAL].points).mean() > 0.95
    rows, columns = where(renderer.frame(Posed(city)), colours.ASPHALT)
    assert max(np.ptp(rows), np.ptp(columns)) > 900


def test_pictures_cost_nothing_until_asked_for():
    script = (
        "import sys, gymnasium, trafficenvs;"
        "gymnasium.make('trafficenvs/Signal-v0', render_mode='rgb_array');"
        "assert 'matplotlib' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("area", [(-50, -50, 50, 50), (-300, -300, 300, 300)])
def test_a_standing_vehicle_has_a_red_tail(mixed, area):
    network, renderer = mixed.network, Renderer(mixed, area, 1600)
    eastbound = (
        lane
        for lane, shape in enumerate(network.lane_shapes)
        if shape[0, 0] < -60 and -30 < shape[-1, 0] < 0 and network.lanes["length"][lane] > 60
    )
    lane = next(eastbound)
    car = [(network.lane_ids[lane], network.lanes["length"][lane] - 10, mixed.demand.type_ids[0])]
    empty, moving, standing = (
        renderer.frame(Posed(mixed, cars, speed=speed))[: -renderer.view.footer]
        for cars, speed in (([], 0), (car, 0.2), (car, 0))
    )
    assert not len(where(moving, colours.STANDING)[0])
    body, tail = np.nonzero((moving != empty).any(axis=2))[1], where(standing, colours.STANDING)[1]
    assert body.min() - 1 <= tail.min() <= tail.max() <= body.mean()

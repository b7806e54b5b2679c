import xml.etree.ElementTree as ET
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

import trafficenvs
from tests.support.engines import EDGES, NODES, PROGRAM, cars, road
from tests.support.signals import program
from trafficenvs import InputError, registry
from trafficenvs.cli import main
from trafficenvs.figures.congestion import road_traffic
from trafficenvs.figures.corridor import route_through
from trafficenvs.scenario.builders import build_scenario

ENGINES = ["sumo", "native"]
GREEN, AMBER, RED = (0x2F, 0xB3, 0x6B), (0xFF, 0xC8, 0x21), (0xB5, 0x18, 0x2B)


def make(name="Signal-v0", **arguments):
    return closing(registry.make(name, registry.ENVIRONMENTS[name].interfaces[0], **arguments))


@pytest.fixture(scope="module", params=ENGINES)
def episode(request):
    """200 m to a light that is green for 30 s, amber for 3 and red for 20. One car passes, and two wait."""
    with make(scenario=road(cars(0, 15, 18), begin=0), engine=request.param, duration=100) as env:
        return trafficenvs.trace(env, "program")


def stretches(lights):
    colours = (lights.get_colors()[:, :3] * 255).round().astype(int).tolist()
    return [(*line[:, 0], tuple(rgb)) for line, rgb in zip(lights.get_segments(), colours, strict=True)]


def test_the_diagram_has_the_lights_at_the_stop_line_and_the_cars_behind_it(episode):
    ways, lights = episode.time_space(route=["in", "out"]).axes[0].collections
    assert stretches(lights) == [
        *[(0, 30, GREEN), (30, 33, AMBER), (33, 53, RED)],
        *[(53, 83, GREEN), (83, 86, AMBER), (86, 100, RED)],
    ]
    assert lights.get_segments()[0][0, 1] == pytest.approx(200, abs=0.2)
    pieces, speeds = np.array(ways.get_segments()), np.asarray(ways.get_array())
    # The slope is the speed, across junctions too.
    assert (pieces[:, 1, 1] - pieces[:, 0, 1]) * 3.6 == pytest.approx(speeds, abs=0.05)
    waiting = pieces[(pieces[:, 0, 0] == 50) & (speeds < 0.36), 0, 1]
    assert waiting == pytest.approx([199, 199 - 7.5], abs=0.3)
    assert pieces[:, 1, 1].max() > 680


def test_the_timeline_counts_those_who_wait_for_green(episode):
    phases, lights, queues = episode.timeline(start=20, end=70).axes
    assert stretches(lights.collections[0]) == [
        (20, 30, GREEN),
        (30, 33, AMBER),
        (33, 53, RED),
        (53, 70, GREEN),
    ]
    greens = [tuple(path.get_extents().intervalx) for path in phases.collections[0].get_paths()]
    assert greens == [(20, 30), (53, 70)]
    queue = dict(queues.lines[0].get_xydata())
    assert (min(queue), max(queue)) == (20, 70)
    assert [queue[second] for second in (25, 50, 65)] == [0, 2, 0]
    assert queues.lines[0].get_label() == "W (in)"


def test_the_map_has_each_roads_length_over_its_travel_time(episode):
    index = episode.samples.scenario.network.edge_index
    speeds, vehicles = road_traffic(episode.samples)
    assert [vehicles[index[name]] for name in ("in", "mid", "up")] == [3, 3, 0]
    # From 5 m in, the first car needs 21 s. The others leave at about 54 and 57 s.
    assert speeds[index["in"]] == pytest.approx(3 * 195 / (21 + 39 + 39) / 10, rel=0.04)
    assert speeds[index["direct"]] == pytest.approx(1, abs=0.01)
    idle, driven = episode.congestion().axes[0].collections
    assert len(idle.get_segments()) == 3
    assert driven.get_array()[-1] == pytest.approx(100 * speeds[index["in"]])


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "policy", "arguments"),
    [("Signal-v0", "max-pressure", {"warm_up": 30}), ("Routing-v0", "fastest-path", {})],
)
def test_tracing_changes_nothing_and_leaves_nothing_behind(name, policy, arguments, engine):
    with make(name, engine=engine, duration=60, **arguments) as env:
        [plain] = trafficenvs.evaluate(env, policy, seed=3)
        traced = trafficenvs.trace(env, policy, seed=3)
        assert "advance" not in vars(env.unwrapped.task.traffic.engine)
    np.testing.assert_equal(traced.metrics, plain)
    assert traced.samples.times.tolist() == list(range(1, 61 + arguments.get("warm_up", 0)))


def test_a_policy_may_look_ahead():
    with make(engine="native", duration=60) as env:

        def peek(observation, info):
            saved = env.unwrapped.snapshot()
            env.unwrapped.step(1)
            env.unwrapped.restore(saved)
            return 0

        peeked, plain = (trafficenvs.trace(env, policy).samples for policy in (peek, lambda *_: 0))
    assert peeked.lights == plain.lights
    np.testing.assert_array_equal(peeked.sightings, plain.sightings)


def test_a_trace_or_a_film_may_follow_an_interrupt(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with make(engine="native", duration=10) as env:
        for count_moments in (
            lambda: len(trafficenvs.trace(env, "program").samples.times),
            lambda: trafficenvs.record(env, "program", tmp_path / "film.gif", frames=10, interval=1),
        ):
            with pytest.raises(KeyboardInterrupt):
                trafficenvs.trace(env, "program", on_step=interrupt)
            assert count_moments() == 10


def test_a_film_of_a_list_keeps_the_clock_of_the_scenario_that_is_drawn(tmp_path):
    with make(scenario=["cross", "lopsided"], engine="native", duration=10) as env:
        for seed in range(2):
            assert trafficenvs.record(env, "program", tmp_path / f"{seed}.gif", seed=seed, interval=1) == 11


def test_the_timeline_passes_over_a_signal_that_has_no_green(tmp_path):
    arterial = trafficenvs.Scenario.load("arterial")
    stuck = arterial.network.programs[0]
    red = program([("r" * len(stuck.phases[0].state), 99)], signal=stuck.signal_id)
    (path := tmp_path / "red.add.xml").write_text(f"<additional>{red}</additional>")
    scenario = trafficenvs.Scenario.from_files(
        arterial.net_file, arterial.route_files, additional=[path], end=150
    )
    with make(scenario=scenario, engine="native") as env:
        title = trafficenvs.trace(env, "program").timeline().axes[0].get_title(loc="left")
        assert title.removeprefix("Signal ") in env.unwrapped.signal_ids


def test_a_trace_stops_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr("trafficenvs.figures.samples._SIGHTINGS_BETWEEN_CHECKS", 500)
    with make(engine="native", duration=200) as env:
        sightings = trafficenvs.trace(env, "program").samples.sightings
        monkeypatch.setattr("trafficenvs.memory._ALWAYS_FITS", 0)
        monkeypatch.setattr("trafficenvs.memory.available", lambda: sightings.nbytes)
        with pytest.raises(InputError, match="Too little memory for a trace with so short an interval"):
            trafficenvs.trace(env, "program")
        assert len(trafficenvs.trace(env, "program", interval=5).samples.times) == 40


def test_ids_are_drawn_as_they_are(tmp_path):
    name = "$x^^2$"
    parts = {"nodes": NODES, "edges": EDGES, "programs": PROGRAM}
    parts = {key: text.replace('"signal"', f'"{name}"') for key, text in parts.items()}
    with make(scenario=build_scenario(tmp_path, **parts, demand=cars(0), end=30), engine="native") as env:
        episode = trafficenvs.trace(env, "program")
    for draw in (episode.time_space, episode.timeline):
        draw(path := tmp_path / f"{draw.__name__}.svg")  # as a formula, the name would be a syntax error
        ET.parse(path)
        assert "x^^2" in path.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"route": "in"}, "list of road ids"),
        ({"route": ["inn"]}, "inn"),
        ({"route": ["out", "in"]}, "No route leads from 'out' to 'in'"),
        ({"start": 100}, "ends at 100 s"),
        ({"path": "figure.gif"}, "file ending"),
    ],
)
def test_bad_choices_are_named(episode, arguments, message):
    with pytest.raises(InputError, match=message):
        episode.time_space(**arguments)


def test_a_route_cannot_come_round_to_a_road_again():
    with pytest.raises(InputError, match="'r2c2-r2c3' twice"):
        route_through(trafficenvs.Scenario.load("grid"), ["r2c2-r2c3", "r3c3-r3c2", "r2c2-r2c3"])


def test_the_command_writes_three_figures_and_overwrites_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    command = ["plot", "Signal-v0", "--engine", "native", "--duration", "40"]
    (mine := tmp_path / "Signal-v0-congestion.png").write_text("mine")
    assert main(command) == 2
    assert "exists already" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [mine] and mine.read_text() == "mine"
    mine.unlink()
    assert main(command) == 0
    assert [Image.open(path).width > 1000 for path in tmp_path.iterdir()] == [True] * 3
    assert main([*command, "--timeline", "a.pdf", "--program", "a.xml"]) == 0
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert ET.parse("a.xml").find("tlLogic") is not None


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("JobShop-v0", "with traffic"),
        ("Signal-v0 --signal nowhere", "nowhere"),
        ("Signal-v0 --program lights.xml --start 60", "whole episode"),
        ("Signal-v0 --scenario cross grid --observation phases --engine native", "several"),
    ],
)
def test_the_command_refuses(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["plot", *words.split()]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())

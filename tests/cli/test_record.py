from contextlib import closing

import numpy as np
import pytest
from PIL import Image, ImageSequence

import trafficenvs
from trafficenvs import InputError, registry
from trafficenvs.cli import main
from trafficenvs.registry import ENVIRONMENTS

ENGINES = ["sumo", "native"]


def make(name, **arguments):
    return closing(registry.make(name, ENVIRONMENTS[name].interfaces[0], **arguments))


def gif_frames(path):
    with Image.open(path) as gif:
        return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_every_id_records_with_no_arguments(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["record", name, "--frames", "4"]) == 0
    assert f"to {name}.gif" in capsys.readouterr().out
    with Image.open(f"{name}.gif") as gif:  # equal frames in a row are stored as one longer frame
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) == 4 * 50
        assert len(gif.convert("RGB").getcolors()) > 2


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("name", "policy"),
    [
        ("Signal-v0", "random"),
        ("Signal-v0", "program"),
        ("Routing-v0", "fastest-path"),
        ("SignalRouting-v0", "random"),
    ],
)
def test_filming_between_decisions_leaves_the_episode_as_it_was(name, policy, engine, tmp_path):
    with make(name, engine=engine, duration=120) as env:
        (plain,) = trafficenvs.evaluate(env, policy, seed=3)
        assert trafficenvs.record(env, policy, tmp_path / "a.gif", seed=3, interval=2, skip=58) == 3
        filmed = env.unwrapped.metrics()
    assert plain["arrived"] > 0
    assert filmed == pytest.approx({key: plain[key] for key in filmed}, nan_ok=True)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_still_is_what_render_shows_at_that_second(engine, tmp_path):
    with make("Signal-v0", engine=engine, duration=60, render_mode="rgb_array") as env:
        trafficenvs.evaluate(env, "program")
        expected = env.render()
        assert trafficenvs.record(env, "program", tmp_path / "a.png", skip=60) == 1
        trafficenvs.record(env, "program", tmp_path / "a.gif", skip=55)
    assert np.array_equal(np.asarray(Image.open(tmp_path / "a.png")), expected)
    assert (expected[:-36] == 255).all(axis=2).sum() > 500  # the cars
    assert np.abs(gif_frames(tmp_path / "a.gif")[-1].astype(int) - expected).max() < 40


@pytest.mark.parametrize("ending", ["mp4", "webm"])
def test_video(ending, tmp_path):
    av = pytest.importorskip("av")
    path = tmp_path / f"Straße 1.{ending}"
    options = "--scenario grid --area r2c2 --size 300 --frames 7 --fps 10"
    assert main(["record", "Signal-v0", "-o", str(path), *options.split()]) == 0
    with av.open(path) as video:
        assert [(frame.width, frame.time) for frame in video.decode()] == [(300, n / 10) for n in range(7)]


def test_an_existing_file_is_kept(tmp_path, capsys):
    (path := tmp_path / "mine.gif").write_text("mine")
    assert main(["record", "Signal-v0", "-o", str(path)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("Signal-v0 -o a.giff", "Did you mean '.gif'"),
        ("Signal-v0 -o missing/a.gif", "Cannot write"),
        ("Signal-v0 --frames 0", "frames must be"),
        ("Signal-v0 --interval 0", "interval must be"),
        ("Signal-v0 --area center", "Did you mean 'centre'"),
        ("Signal-v0 --area 0 0 x 1", "west, south, east, north"),
        ("Signal-v0 --duration 10 --skip 50", "only 11 frames"),
        ("Signal-v0 --duration 10 --skip 50 -o a.mp4", "only 11 frames"),
        ("DigitGame-v0 --size 300", "has no map"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["record", *words.split()]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_vector_environment_is_refused(tmp_path):
    with closing(registry.make("Signal-v0", "vector", 2)) as envs, pytest.raises(InputError, match="one Gym"):
        trafficenvs.record(envs, "random", tmp_path / "a.gif")

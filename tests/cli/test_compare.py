"""`trafficenvs compare`, and the function behind it."""

import json

import gymnasium
import numpy as np
import pytest
from PIL import Image

import trafficenvs
from trafficenvs.cli import main
from trafficenvs.experiments import agreement

QUICK = ["compare", "cross", "--episodes", "3", "--duration", "120"]


def test_the_runs_are_evaluates_and_the_curve_averages_to_the_queue_metric(capsys):
    assert main([*QUICK, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert len(report["checks"]) == 9
    for engine in ("sumo", "native"):
        runs = report[engine]["max-pressure"]
        with gymnasium.make("trafficenvs/Signal-v0", engine=engine, duration=120) as env:
            expected = trafficenvs.evaluate(env, "max-pressure", 3)
        assert [e["delay"] for e in runs["episodes"]] == pytest.approx([e["delay"] for e in expected])
        assert np.mean(runs["queue"]) == pytest.approx(np.mean([e["queue"] for e in expected]))
        assert runs["queue"][0] < 1 < runs["queue"][-1]


def test_the_plot_overwrites_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cross-queues.png").write_text("mine")
    assert main([*QUICK, "--plot", "cross-queues.png"]) == 2
    assert main(QUICK) == 0
    assert "max-pressure: travel_time" in capsys.readouterr().out
    assert (tmp_path / "cross-queues.png").read_text() == "mine"
    with Image.open(tmp_path / "cross-queues-2.png") as image:
        assert image.width > image.height


def test_the_exit_code_says_when_the_engines_differ(monkeypatch, capsys):
    monkeypatch.setitem(agreement.TOLERANCES, "travel_time", (0.0, 0.0))
    assert main(["compare", "cross", "--episodes", "1", "--duration", "120", "--json"]) == 1
    assert not json.loads(capsys.readouterr().out)["passed"]

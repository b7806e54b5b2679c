import csv
import json

import pytest
from PIL import Image

import trafficenvs
from trafficenvs.cli import main
from trafficenvs.experiments.reproductions import (
    REPRODUCTIONS,
    Claim,
    Comparison,
    Curves,
    Findings,
    Reproduction,
)
from trafficenvs.scenario.builders import build_junction

COSTS = {"ours": [18, 18.9, 19.8], "theirs": [20, 21, 22], "noisy": [5, 25, 28]}
COMPARISON = Comparison(
    "Toy",
    {row: [{"cost": cost} for cost in costs] for row, costs in COSTS.items()},
    ["cost"],
    [Claim("Ours wins", "ours", "theirs", "cost")],
    checks=[Claim("Ours is steady", "ours", "noisy", "cost")],
)


@pytest.fixture
def toy(monkeypatch, tmp_path):
    def function(run):
        run.plan(1)
        run.advance(1, "training")
        return Findings([COMPARISON], [Curves("Learning", "episode", "cost", {"ours": ([0, 1], [3, 2])})])

    monkeypatch.setitem(REPRODUCTIONS, "toy", Reproduction(function, "A toy"))
    monkeypatch.chdir(tmp_path)


def test_claims_open_the_report_and_join_the_keys_of_version_1(toy, tmp_path):
    assert main(["reproduce", "toy"]) == 0
    folder = tmp_path / "results" / "toy"
    claims, scores = (folder / "report.md").read_text(encoding="utf-8").split("## Toy")
    assert "Ours wins | `cost` | −10.0% (−10.0% to −10.0%) | holds" in claims
    assert "Ours is steady" in scores and "undecided" in scores
    record = json.loads((folder / "run.json").read_text())
    assert {"name", "seed", "quick", "trafficenvs", "sumo"} < set(record) and record["format_version"] == 1
    assert (record["claims"][0]["relative"], record["claims"][0]["verdict"]) == (pytest.approx(-0.1), "holds")
    assert record["checks"][0]["low"] is None


def test_the_command_writes_tables_a_plot_and_versions(toy, tmp_path, capsys):
    assert main(["reproduce", "toy", "--quick"]) == 0
    folder = tmp_path / "results" / "toy"
    assert "holds" in capsys.readouterr().out
    record = json.loads((folder / "run.json").read_text())
    assert (record["trafficenvs"], record["sumo"][:4], record["quick"]) == (
        trafficenvs.__version__,
        "1.28",
        True,
    )
    first = next(csv.DictReader((folder / "summary.csv").read_text().splitlines()))
    assert (first["row"], float(first["mean"])) == ("ours", pytest.approx(18.9))
    with Image.open(folder / "plot.png") as plot:
        assert plot.width > 500


def test_the_report_names_a_scenario_as_a_shell_would_take_it(toy, tmp_path):
    path = build_junction(tmp_path / "my $town").relative_to(tmp_path)
    assert main(["reproduce", "toy", "--scenario", str(path), "--runs", "3"]) == 0
    assert f"--scenario '{path}' --runs 3" in (tmp_path / "results" / "toy" / "report.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("job-shop --scenario cross", "for the traffic papers"),
        ("toy --scenario missing.sumocfg", "missing.sumocfg"),
        ("toy --runs 1", "runs"),
    ],
)
def test_bad_arguments_are_refused_before_any_folder_is_made(toy, tmp_path, capsys, words, cause):
    assert main(["reproduce", *words.split()]) == 2
    assert cause in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_results_never_replace_files(toy, tmp_path, capsys):
    notes = tmp_path / "results" / "toy" / "report.md"
    notes.parent.mkdir(parents=True)
    notes.write_text("mine")
    assert main(["reproduce", "toy", "--output", "results/toy"]) == 2
    assert "not an empty folder" in capsys.readouterr().err
    assert main(["reproduce", "toy"]) == 0
    assert notes.read_text() == "mine"
    assert (tmp_path / "results" / "toy-2" / "report.md").exists()

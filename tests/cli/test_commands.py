import json
import subprocess
import sys
from importlib.metadata import version

import gymnasium
import pytest

import trafficenvs
from tests.support.scenarios import shared_file
from trafficenvs.cli import main
from trafficenvs.cli.frame import COMMANDS
from trafficenvs.cli.output import print_table
from trafficenvs.experiments.benchmark import FIRST_SEED, SUITES
from trafficenvs.incidents import Closure, RandomIncidents
from trafficenvs.registry import ENVIRONMENTS


@pytest.fixture
def command(capsys):
    def command(line):
        assert main(line.split()) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in line else printed

    return command


@pytest.fixture
def own_module(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "first = lambda observation, info: 0\nmake = lambda env: first\n"
        "by_phase = lambda state: (state.layout.service @ state.halted[..., None])[..., 0]\n"
        "greatest = lambda observation, info: observation.reshape(4).argmax()\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


def test_evaluate_prints_what_the_function_returns(command):
    line = "evaluate Signal-v0 --engine native --duration 200 --min-green=10 --signals centre"
    line += " --episodes 2 --seed 3"
    rows = command(f"{line} --policy program max-pressure --json")
    env = gymnasium.make("trafficenvs/Signal-v0", engine="native", duration=200, min_green=10)
    expected = [
        (policy, 3 + index, episode["delay"])
        for policy in ("program", "max-pressure")
        for index, episode in enumerate(trafficenvs.evaluate(env, policy, 2, seed=3))
    ]
    assert [(row["policy"], row["seed"], row["delay"]) for row in rows] == expected
    [delays] = [
        row for row in command(f"{line} --policy program").splitlines() if row.split()[:1] == ["delay"]
    ]
    assert f"{(expected[0][2] + expected[1][2]) / 2:.1f} ±" in delays


def test_evaluate_leads_with_the_main_figures_and_marks_the_best(command):
    line = "evaluate Signal-v0 --engine native --duration 600 --policy random longest-queue"
    main, every = (
        {words[0]: words[1:] for words in map(str.split, command(each).splitlines()) if words}
        for each in (line, f"{line} --all")
    )
    unit, worse, mark, best = main["delay"]
    assert (unit, mark) == ("(s)", "*") and float(best) < float(worse)
    assert main["arrived"][-2] == "*" and "*" not in main["gridlock"]
    assert "speed" not in main and every["speed"][0] == "(m/s)"
    assert list(main).index("delay") < list(main).index("return")


def test_a_lone_vehicle_is_not_ranked_by_the_traffic_around_it(command):
    lines = command("evaluate Navigation-v0 --engine native --policy random shortest-path --episodes 3 --all")
    assert [line.split()[0] for line in lines.splitlines() if "*" in line] == [
        "guided_travel_time",
        "return",
        "*",
    ]


def test_evaluate_reads_an_instance_and_a_policy_of_ones_own(command, own_module, tmp_path):
    (tmp_path / "123").write_text("2 2\n0 3 1 2\n1 4 0 1\n")
    rows = command("evaluate trafficenvs/JobShop-v0 --instance 123 --policy spt,mine:first --json")
    assert [(row["policy"], row["makespan"]) for row in rows] == [("spt", 6), ("mine:first", 6)]


def test_a_mean_says_which_episodes_it_leaves_out(command):
    line = "evaluate Signal-v0 --scenario cross mixed --engine native --duration 30 --episodes 3"
    assert "delay/bus of random covers 1 of 3 episodes" in command(f"{line} --all")
    assert "covers" not in command(line)


def test_the_mean_gap_says_that_an_instance_has_no_best_known(command, tmp_path):
    (own := tmp_path / "own.txt").write_text("2 2\n0 3 1 2\n1 4 0 1\n")
    line = f"evaluate JobShopDirect-v0 --instances ft06 {own} --policy spt --episodes 6"
    known = sum(row.get("gap") is not None for row in command(f"{line} --json"))
    assert 0 < known < 6 and f"The gap of spt covers {known} of 6 episodes" in command(line)


def test_list_shows_every_id_and_its_arguments(command):
    everything = command("list --json")
    assert everything["environments"].keys() == ENVIRONMENTS.keys()
    assert "max-pressure" in everything["policies"] and "cross" in everything["scenarios"]
    assert all(name in command("list") for name in ENVIRONMENTS)
    assert command("list Signal-v0 --json")["engine"] == "sumo"


def test_benchmark_scores_a_users_policy_beside_the_baselines(command, own_module, tmp_path):
    line = "benchmark jobshop --policy mine:first --factory mine:make --case utilization-80 --episodes 2"
    table = command(f"{line} --output report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["format_version"] == 1 and report["seeds"] == [FIRST_SEED, FIRST_SEED + 1]
    assert report["versions"]["sumo"] == version("libsumo")
    assert report["versions"]["trafficenvs"] == trafficenvs.__version__
    means = {result["policy"]: result["mean"] for result in report["results"]}
    assert list(means) == ["mine:first", "mine:make", *SUITES["jobshop"].baselines]
    assert means["mine:first"] == means["mine:make"] == means["spt"] != means["cr"]  # action 0 is SPT
    assert f"{means['cr']:.1f}" in table
    assert main([*line.split(), "--output", "report.json"]) == 2
    assert json.loads((tmp_path / "report.json").read_text()) == report


def test_benchmark_gives_a_policy_the_users_own_observation(command, own_module):
    line = "benchmark signals --case cross --engine native --episodes 1 --baselines program --json"
    mine, program = command(f"{line} --policy mine:greatest --observation mine:by_phase")["results"]
    assert mine["arguments"]["observation"] == "mine:by_phase" and "observation" not in program["arguments"]
    assert mine["mean"] < program["mean"]


def test_a_suite_of_public_instances_ends_with_the_mean_gap(command):
    table = command("benchmark taillard --case ta01 ta41 --baselines spt")
    gaps = 1462 / 1231 - 1, 2499 / 2005 - 1
    assert all(f"{gap:.3f}" in table for gap in (*gaps, sum(gaps) / 2))


@pytest.mark.slow
@pytest.mark.parametrize("suite", SUITES)
def test_every_suite_runs(suite, command):
    if suite == "resco":
        pytest.importorskip("stable_baselines3")  # the dev extra brings the RESCO scenarios too
    engine = "" if SUITES[suite].env.startswith("JobShop") else "--engine native"
    data = (
        f"--data {shared_file('jobshop' if suite == 'brandimarte' else suite)}"
        if SUITES[suite].reads_data
        else ""
    )
    results = command(f"benchmark {suite} --episodes 1 {engine} {data} --json")["results"]
    assert len(results) == len(SUITES[suite].cases) * len(SUITES[suite].baselines)
    # A rule can reach the best known makespan.
    assert all(result["mean"] > 0 or result["episodes"][0].get("gap") == 0 for result in results)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("evalute", "Did you mean 'evaluate'"),
        ("evaluate", "required: ID"),
        ("evaluate Signal", "Did you mean 'Signal-v0'"),
        ("evaluate Signal-v0 --polcy sotl", "Did you mean '--policy'"),
        ("evaluate Signal-v0 --min-gren 3", "Did you mean '--min-green'"),
        ("evaluate Signal-v0 --min-green soon", "min_green"),
        ("evaluate Signal-v0 --policy maxpressure", "Did you mean 'max-pressure'"),
        ("evaluate Signal-v0 --policy absent:act", "No module named 'absent'"),
        ("evaluate Signal-v0 --policy spt", "spt"),
        ("evaluate JobShop-v0 --policy max-pressure", "controls signals"),
        ("evaluate Signal-v0 --scenario cros", "Did you mean 'cross'"),
        ("evaluate Signal-v0 --scenario [/red].sumocfg", "[/red].sumocfg"),
        ("evaluate Signal-v0 --engine natve", "Did you mean 'native'"),
        ("evaluate Signal-v0 --episodes 0", "at least 1"),
        ("evaluate Signal-v0 stray", "Unexpected 'stray'"),
        ("evaluate JobShop-v0 --scenario cross", "Unknown argument 'scenario'"),
        ("evaluate Routing-v0 --interface vector", "no vector interface"),
        ("benchmark signal", "Did you mean 'signals'"),
        ("benchmark signals --case grd", "Did you mean 'grid'"),
        ("benchmark cityflow", "Advanced_XLight"),
        ("benchmark cityflow --data absent --case jinan2", "anon_3_4_jinan_real_2000.json"),
        ("benchmark signals --data .", "leave out --data"),
        ("benchmark signals --policy random --observation math:pi", "a function of the state"),
        ("benchmark signals --baselines", "nothing to score"),
    ],
)
def test_bad_input_is_one_line(line, message, capsys):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1 and message in printed.err


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"usage: trafficenvs {name}" in capsys.readouterr().out


def test_text_in_tables_stays_text(capsys):
    print_table("[bold]a", ["[/x]"], [[":smile: [link=b]"]])
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("[bold]a", "[/x]", ":smile: [link=b]"))


def test_a_wide_table_breaks_no_figure_in_a_narrow_terminal(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "60")
    figures = [f"{100 + n}.5 ± 12.5" for n in range(10)]
    print_table("wide", ["", *"abcdefghij"], [["delay (s)", *figures]], numeric=True)
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in figures) and printed.count("delay (s)") == 4


def test_the_module_passes_on_the_exit_code():
    done = subprocess.run([sys.executable, "-m", "trafficenvs", "lst"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "") and "'list'" in done.stderr


def test_incidents_are_written_as_in_python(command):
    line = "evaluate Signal-v0 --engine native --duration 100 --policy program --json --incidents "
    given = [Closure("centre-east", 20), RandomIncidents(90, kinds="outage")]
    env = gymnasium.make("trafficenvs/Signal-v0", engine="native", duration=100, incidents=given)
    [row] = command(line + "Closure('centre-east',20) RandomIncidents(90,kinds='outage')")
    assert row["delay"] == trafficenvs.evaluate(env, "program")[0]["delay"]
    for wrong in ("print('a')", "Closure(input())", "Closure()", "centre-east"):
        assert main((line + wrong).split()) != 0

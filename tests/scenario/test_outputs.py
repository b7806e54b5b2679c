"""Outputs are kept when that is asked for, and never dropped without a word."""

import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

import trafficenvs
from tests.support.signals import opened
from trafficenvs import InputError, Scenario, UnsupportedError


def with_detector(folder, output, options):
    cross = Scenario.load("cross")
    (path := folder / "loop.add.xml").write_text(
        f'<additional><inductionLoop id="a" lane="{cross.network.lane_ids[-1]}" pos="9" file="{output}"/>'
        "</additional>"
    )
    return Scenario.from_files(cross.net_file, cross.route_files, path, end=90, options=options)


def test_each_output_is_named_with_the_way_to_keep_it(tmp_path):
    options = {"fcd-output": "fcd.xml", "summary": "s.xml", "device.ssm.file": "ssm.xml", "precision": 4}
    scenario = with_detector(tmp_path, "out/loop.xml", options)
    named = r"kept: fcd-output, summary-output, device\.ssm\.file, loop\.xml\. .*outputs="
    with pytest.warns(UserWarning, match=named):
        opened(scenario=scenario)


@pytest.mark.filterwarnings("error")
def test_a_scenario_that_writes_nothing_runs_in_silence(tmp_path):
    opened(scenario=with_detector(tmp_path, "NUL", {"verbose": True, "tripinfo-output": "/dev/null"}))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("emissions", [False, True])  # with them, the engine reads the trip output itself
def test_each_episode_leaves_whole_files_that_agree_with_its_metrics(tmp_path, emissions):
    options = {"fcd-output": "a/fcd.xml", "fcd-output.acceleration": True, "tripinfo": "/no/such/trips.xml"}
    scenario, kept = with_detector(tmp_path, "out/loop.xml", options), tmp_path / "a, b: TIME"
    arguments = {"scenario": scenario, "engine": "sumo", "emissions": emissions}
    with opened(outputs=kept, **arguments) as env:
        scores = trafficenvs.evaluate(env, "max-pressure", episodes=2)
        assert env.unwrapped.output_folder() == kept / "episode-0002"
    with pytest.warns(UserWarning, match="not kept"), opened(**arguments) as env:
        assert trafficenvs.evaluate(env, "max-pressure", episodes=2) == scores
    for folder, score in zip(sorted(kept.iterdir()), scores, strict=True):
        roots = {path.name: ET.parse(path).getroot() for path in folder.iterdir()}
        assert roots.keys() == {"fcd.xml", "trips.xml", "loop.xml"}
        assert len(roots["trips.xml"]) == score["arrived"] > 0
        assert len(roots["fcd.xml"]) == 90
        assert "acceleration" in roots["fcd.xml"][-1][0].attrib
        assert roots["loop.xml"][0].get("end") == "90.00"


@pytest.mark.parametrize("output", ["vehroute-output", "tripinfo-output"])
def test_unfinished_trips_are_written_once_each(tmp_path, output):
    scenario = with_detector(tmp_path, "NUL", {output: "all.xml", f"{output}.write-unfinished": True})
    with opened(scenario=scenario, engine="sumo", outputs=tmp_path / "kept") as env:
        scores = trafficenvs.evaluate(env, "max-pressure", episodes=3)
    for folder, score in zip(sorted((tmp_path / "kept").iterdir()), scores, strict=True):
        ids = [each.get("id") for each in ET.parse(folder / "all.xml").getroot() if each.tag != "vType"]
        assert len(ids) == len(set(ids)) > score["arrived"]


def test_worlds_and_later_runs_overwrite_nothing_and_a_plain_scenario_gets_the_usual_files(tmp_path):
    for _ in range(2):
        with opened(interface="vector", num_envs=2, engine="sumo", duration=10, outputs=tmp_path) as env:
            env.reset(seed=0)
            folders = env.unwrapped.output_folder()
    assert [folder.name for folder in folders] == ["episode-0003", "episode-0004"]
    for folder in tmp_path.iterdir():
        assert {path.name for path in folder.iterdir()} == {"tripinfo.xml", "summary.xml"}


def test_a_script_that_never_closes_its_environment_still_gets_its_files(tmp_path):
    script = (
        "import gymnasium, sys, trafficenvs\n"
        "env = gymnasium.make('trafficenvs/Signal-v0', outputs=sys.argv[1]); env.reset(); env.step(0)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert len(ET.parse(tmp_path / "episode-0001" / "summary.xml").getroot()) == 5


def test_what_cannot_keep_outputs_says_so(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="is a file"):
        opened(engine="sumo", outputs=tmp_path / "file")
    with pytest.raises(UnsupportedError, match="output files"):
        opened(engine="native", outputs=tmp_path)

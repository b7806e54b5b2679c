import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.snippets import ROOT


@pytest.mark.slow
def test_the_guides_commands_lead_to_a_policy_that_beats_the_program(tmp_path):
    pytest.importorskip("sb3_contrib")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    commands = re.findall(r"```sh\n(.*?)\n```", (ROOT / "docs/from-a-map.md").read_text("utf-8"), re.DOTALL)
    programs = {"trafficenvs": [sys.executable, "-m", "trafficenvs"], "python": [sys.executable]}
    for program, *words in map(shlex.split, commands):
        done = subprocess.run([*programs[program], *words], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
    delays = {name: float(delay) for name, delay in re.findall(r"delay of (\w+) on SUMO: (.*)", done.stdout)}
    print(delays)
    assert (tmp_path / "village.png").is_file()
    assert delays["ppo"] < delays["program"]

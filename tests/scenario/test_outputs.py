"""Outputs are not dropped without a word."""

import pytest

from trafficenvs import Scenario


def with_detector(folder, output, options):
    cross = Scenario.load("cross")
    (path := folder / "loop.add.xml").write_text(
        f'<additional><inductionLoop id="a" lane="{cross.network.lane_ids[-1]}" pos="1" file="{output}"/>'
        "</additional>"
    )
    return Scenario.from_files(cross.net_file, cross.route_files, path, end=60, options=options)


def test_each_output_is_named(tmp_path):
    options = {"fcd-output": "fcd.xml", "summary": "s.xml", "device.ssm.file": "ssm.xml", "precision": 4}
    with pytest.warns(
        UserWarning, match=r"keep: fcd-output, summary-output, device\.ssm\.file, loop\.xml\. "
    ):
        with_detector(tmp_path, "out/loop.xml", options)


@pytest.mark.filterwarnings("error")
def test_a_scenario_that_writes_nothing_loads_in_silence(tmp_path):
    assert with_detector(tmp_path, "NUL", {"verbose": True, "tripinfo-output": "/dev/null"}).duration == 60

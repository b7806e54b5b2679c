import json
import shutil

import pytest
from PIL import Image

from tests.support.cityflow import write_cityflow
from tests.support.snippets import ROOT
from tests.support.traffic import two_roads
from trafficenvs.cli import main


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_cityflow(tmp_path)
    shutil.copy(ROOT / "examples/village.osm", tmp_path)


def test_an_import_is_inspected(capsys):
    assert main(["import", "roadnet.json", "flow.json", "-o", "ma ville"]) == 0
    assert "inspect 'ma ville/ma ville.sumocfg'" in capsys.readouterr().out
    assert main(["inspect", "ma ville", "--json", "--map", "map.png"]) == 0
    facts = json.loads(capsys.readouterr().out)
    [signal] = facts["signals"]
    assert (facts["native"], facts["vehicles"], signal["cycle"], signal["yellow"]) == (True, 11, 60, 3)
    assert [phase["state"] for phase in signal["phases"]] == ["Ggr", "rgG"]
    assert {x["road"]: (x["lanes"], x["vehicles"]) for x in signal["approaches"]} == {
        "wc": (2, 10),
        "nc": (1, 1),
    }
    with Image.open("map.png") as picture:
        assert len(picture.getcolors(2**24)) > 3
    assert main(["inspect", "ma ville", "--map", "map.png"]) == 2


def test_a_map_is_imported_into_a_folder_of_its_name(capsys):
    assert main(["import", "village.osm", "--mix", "car=1, bus=1"]) == main(["inspect", "village"]) == 0
    printed = capsys.readouterr().out
    assert "Signal 2: static" in printed and " bus" in printed and "Native engine: runs it" in printed


def test_inspect_says_why_the_native_engine_refuses(capsys):
    path = two_roads("walkers", '<person id="p" depart="0"><ride from="open" to="open"/></person>')
    assert main(["inspect", str(path)]) == 0
    assert 'It lacks persons who ride (<person id="p">)' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import vilage.osm", "Did you mean 'village.osm'"),
        ("import village.osm flow.json", "A second file"),
        ("import village.osm --mix car", "car=90,bus=10"),
        ("import village.osm --sumo-vehicles", "--sumo-vehicles does not apply"),
        ("import roadnet.json flow.json --demand 5", "either them or a flow file"),
        ("import flow.json roadnet.json", "must be an object with 'intersections'"),
        ("inspect village.osm", "trafficenvs import"),
        ("inspect cros", "Did you mean 'cross'"),
    ],
)
def test_bad_input_is_one_line(capsys, line, message):
    assert main(line.split()) == 2
    [error] = capsys.readouterr().err.splitlines()
    assert message in error


def test_a_folder_that_shares_a_scenarios_name_is_pointed_out(capsys):
    two_roads("cross", "")
    with pytest.warns(UserWarning, match="write './cross'"):
        assert main(["inspect", "cross"]) == 0
    assert "Signal centre" in capsys.readouterr().out

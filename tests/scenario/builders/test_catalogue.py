from pathlib import Path

import pytest

from tests.support.plain_sumo import plain_run
from trafficenvs.scenario.builders.catalogue import RECIPES

NETS = Path(__file__).parents[3] / "nets"


def bundled(name):
    return NETS / name / f"{name}.sumocfg"


def test_every_bundled_scenario_has_a_recipe():
    assert {path.stem for path in NETS.glob("*/*.sumocfg")} == set(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_the_recipe_gives_the_bundled_files(name, tmp_path):
    built = RECIPES[name](tmp_path / name).parent
    texts = [{path.name: path.read_text() for path in folder.iterdir()} for folder in (built, NETS / name)]
    assert texts[0].keys() == texts[1].keys()
    assert [file for file in texts[0] if texts[0][file] != texts[1][file]] == [], "run python nets/rebuild.py"


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_runs_cleanly_under_its_own_program(name):
    run = plain_run(bundled(name))
    assert run.totals["teleports"]["total"] == run.totals["safety"]["collisions"] == "0"
    assert run.totals["safety"]["emergencyStops"] == "0"
    assert max(float(trip["arrival"]) for trip in run.trips) > float(run.totals["performance"]["end"]) - 60
    if name == "braess":  # its queues are its purpose
        return
    vehicles = run.totals["vehicles"]
    assert int(vehicles["running"]) + int(vehicles["waiting"]) < 0.25 * len(run.trips)


@pytest.mark.parametrize(
    "knowledge",
    [
        pytest.param(["--device.rerouting.adaptation-steps", 1], id="this second, at departure"),
        pytest.param([], id="three minutes, at departure", marks=pytest.mark.slow),
        pytest.param(
            ["--device.rerouting.adaptation-steps", 40, "--device.rerouting.period", 5],
            id="one cycle, all the way",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_extra_road_slows_selfish_drivers(knowledge):
    opened, closed = (plain_run(bundled(name), *knowledge) for name in ("braess", "braess-closed"))
    assert opened.mean("duration", "departDelay") > 1.1 * closed.mean("duration", "departDelay")


def test_the_extra_road_is_a_shortcut_when_empty():
    opened, closed = (plain_run(bundled(name), "--scale", 0.1) for name in ("braess", "braess-closed"))
    assert opened.mean("duration") < 0.7 * closed.mean("duration")

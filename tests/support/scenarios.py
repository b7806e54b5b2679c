"""Real cities, for tests that skip where the files are absent."""

from pathlib import Path

import pytest

from trafficenvs.scenario import Scenario, scenario_names

DATA = Path(__file__).parents[3] / "shared" / "data"


def shared_file(*parts):
    if not (path := DATA.joinpath(*parts)).exists():
        pytest.skip(f"{path} is absent")
    return path


def shared_scenario(name):
    return Scenario.load(shared_file(name, f"{name}.sumocfg"))


def resco(name):
    if name not in scenario_names():
        pytest.skip("the extra [resco] is not installed")
    return Scenario.load(name)

import pytest

from tests.support.examples import run_example

pytestmark = pytest.mark.slow
pytest.importorskip("torch")


def test_signals_and_vehicles_learn_to_match_a_pair_of_rules_on_sumo(tmp_path):
    printed = run_example("train_routing.py --signals --duration 900 --episodes 1 --updates 15", tmp_path)
    assert printed["travel time of ppo"] < 1.05 * printed["travel time of actuated+fastest-path"]

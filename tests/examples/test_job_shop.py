import pytest

from tests.support.examples import run_example

pytestmark = pytest.mark.slow


def test_a_short_training_beats_the_best_rule_on_taillards_instances(tmp_path):
    printed = run_example("train_job_shop.py --seconds 40 --samples 1", tmp_path)
    assert printed["mean % gap on ta01 to ta80, greedy"] < 17  # MWKR's is 19.5

import pytest

from tests.support.examples import run_example

pytestmark = pytest.mark.slow
pytest.importorskip("sb3_contrib")


def test_ppo_from_the_native_engine_beats_colognes_program_on_sumo(tmp_path):
    printed = run_example("train_ppo.py --steps 200000 --episodes 1", tmp_path)
    assert printed["delay of ppo on SUMO"] < printed["delay of program on SUMO"]


def test_one_maskable_policy_serves_eight_unlike_signals(tmp_path):
    printed = run_example(
        "train_ppo.py --masks --scenario cologne8 --worlds 8 --steps 200000 --episodes 1", tmp_path
    )
    assert printed["delay of ppo on SUMO"] < printed["delay of program on SUMO"]


def test_dqn_learns(tmp_path):
    printed = run_example("train_dqn.py --steps 30000", tmp_path)
    assert printed["delay after"] < printed["delay before"] / 2


@pytest.mark.parametrize("learner", ["IDQN", "MPLight", "CoLight"])
def test_the_papers_signal_learners_beat_colognes_program_on_sumo(tmp_path, learner):
    words = "cologne8 --suite resco --steps 60000 --episodes 1 --rules program"
    printed = run_example(f"train_{learner.lower()}.py {words}", tmp_path)
    assert printed[f"delay of {learner} on SUMO"] < printed["delay of program on SUMO"]

"""These need the [trainers] extra: `make test-trainers`."""

import pytest

from tests.support.examples import run_example

pytestmark = pytest.mark.slow
# A Ray of its own, on the loopback interface, that reports nothing to anyone.
PRIVATE_RAY = {
    "RAY_ADDRESS": "local",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
}


@pytest.mark.parametrize(
    ("library", "line"),
    [
        ("torchrl", "train_torchrl.py --iterations 15"),
        ("tianshou", "train_tianshou.py --steps 15000"),
        ("minari", "collect_minari.py --episodes 5"),
    ],
)
def test_the_example_learns(library, line, tmp_path):
    pytest.importorskip(library)
    printed = run_example(line, tmp_path, MINARI_DATASETS_PATH=str(tmp_path))
    assert printed["delay after"] < 0.75 * printed["delay before"]


def test_rllib_trains_vehicles_and_signals_on_two_workers(tmp_path):
    pytest.importorskip("ray")
    printed = run_example("train_rllib.py --env SignalRouting-v0 --iterations 8", tmp_path, **PRIVATE_RAY)
    assert printed["healthy workers"] == 2
    assert printed["return in iteration 7"] > printed["return in iteration 0"]

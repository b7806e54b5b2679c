"""Learners that release 0.1.0 saved still load, and do what they did in that release."""

from pathlib import Path

import gymnasium
import pettingzoo
import pytest

from trafficenvs import agents, evaluate

FILES = Path(__file__).with_name("version-1")


@pytest.mark.parametrize(
    ("kind", "moves"),
    [
        ("QLearning", [50] * 5),
        ("QI", [2, 50, 4, 50, 37]),
        ("QII", [42, 18, 23, 50, 27]),
        ("QIII", [31, 15, 13, 25, 27]),
    ],
)
def test_the_tabular_learners(kind, moves):
    game = gymnasium.make("trafficenvs/DigitGame-v0", goal="1010", max_moves=50)
    learner = getattr(agents, kind).load(FILES / f"{kind}.npz")
    assert [episode["moves"] for episode in evaluate(game, learner, 5, seed=100)] == moves


def test_signals_and_guidance():
    env = pettingzoo.make(
        "parallel", "trafficenvs/SignalRouting-v0", duration=120, vehicle_observation="junction"
    )
    both = agents.SignalsAndGuidance.load(FILES / "SignalsAndGuidance.npz", env)
    assert agents.QLearningSignals.load(FILES / "QLearningSignals.npz", env).values == both.signals.values
    assert agents.SarsaGuidance.load(FILES / "SarsaGuidance.npz", env).values == both.vehicles.values
    assert evaluate(env, both, seed=100)[0]["travel_time"] == pytest.approx(55.840148)
    assert [both.signals.settings[name] for name in ("period", "samples", "centred")] == [30, 1, False]
    assert not both.vehicles.settings["use_map"]
    env.close()


def test_a_deep_q_network():
    torch = pytest.importorskip("torch")
    seen = torch.tensor([[1.0] * 13 + [0.0] * 3])
    values = agents.LitPolicy.load(FILES / "LitPolicy.npz").q_net(seen)
    assert values[0].tolist() == pytest.approx([0.3165944, -0.2566927], abs=1e-6)

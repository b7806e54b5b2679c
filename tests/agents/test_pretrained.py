import subprocess
import sys
from statistics import fmean, geometric_mean

import numpy as np
import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened, vehicle
from trafficenvs.agents.phase_network import (
    USABLE,
    Sight,
    load_weights,
    phase_scores,
    save_weights,
    weight_shapes,
)
from trafficenvs.agents.pretrained import SHIPPED
from trafficenvs.cli import main
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import build_random


def delay(policy, episodes=2, **arguments):
    with opened(interface="vector", num_envs=episodes, **arguments) as envs:
        return fmean(episode["delay"] for episode in trafficenvs.evaluate(envs, policy, episodes))


def random_sight(phases=4, movements=12):
    rng = np.random.default_rng(0)
    shapes = (5, phases, 40), (5, movements, 48), (5, 2 * phases, movements)
    sight = Sight(*(rng.random(shape, np.float32) for shape in shapes))
    sight.phases[..., USABLE] = 1
    return sight


def test_it_beats_the_rules_on_districts_that_it_never_saw(tmp_path):
    ratios = []
    for seed in range(4):
        case = {"scenario": build_random(tmp_path / str(seed), seed=seed, load=0.5, duration=900)}
        best = min(delay(rule, **case) for rule in ("max-wave", "advanced-max-pressure", "actuated"))
        ratios.append(delay("pretrained", **case) / best)
    assert geometric_mean(ratios) < 0.95


@both_engines
def test_a_lone_vehicle_is_served_across_a_stream_without_gaps(tmp_path, engine):
    scenario = crossroads(tmp_path, flow("down", 2), vehicle("lone", "across", 250, depart=30))
    with opened(scenario=scenario, engine=engine, duration=300) as env:
        trafficenvs.evaluate(env, "pretrained")
        trips = env.unwrapped.trips()
    assert trips["waiting_time"][trips["id"] == "lone"] < 120 + 15  # and a decision and a clearance


def test_it_needs_no_pytorch():
    code = (
        "import sys, gymnasium, trafficenvs; sys.modules['torch'] = None;"
        "env = gymnasium.make('trafficenvs/Signal-v0', engine='native', duration=30);"
        "trafficenvs.evaluate(env, 'pretrained')"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_interface_and_a_list_of_scenarios_give_the_same_episode():
    results = []
    for interface, scenario in [
        ("gymnasium", "arterial"),
        ("pettingzoo", "arterial"),
        ("vector", ["arterial", "town"]),
    ]:
        with opened(
            interface=interface, num_envs=1 + (interface == "vector"), scenario=scenario, duration=200
        ) as env:
            results.append(trafficenvs.evaluate(env, "pretrained")[0]["delay"])
    assert results == pytest.approx([results[0]] * 3)


def test_it_keeps_to_the_limits():
    with opened(duration=400, phases=[0, 2], max_green=15) as env:
        policy, (observation, info), shown = (
            trafficenvs.make_policy("pretrained", env),
            env.reset(seed=0),
            set(),
        )
        for _ in range(80):
            shown.add(action := int(policy(observation, info)))
            assert info["action_mask"][action]
            observation, *_, info = env.step(action)
    assert shown == {0, 2}


def test_scores_ignore_the_order_of_rows_and_their_padding():
    weights, sight = load_weights(SHIPPED), random_sight()
    pools = sight.pools.reshape(5, 4, 2, 12)[:, ::-1, :, ::-1]
    moved = Sight(
        np.pad(sight.phases[:, ::-1], ((0, 0), (0, 2), (0, 0))),
        np.pad(sight.movements[:, ::-1], ((0, 0), (0, 3), (0, 0))),
        np.pad(pools, ((0, 0), (0, 2), (0, 0), (0, 3))).reshape(5, 12, 15),
    )
    expected = phase_scores(weights, sight)
    np.testing.assert_allclose(phase_scores(weights, moved)[:, 3::-1], expected, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("fault", ["shape", "nan", "missing", "absent"])
def test_a_faulty_file_is_refused(tmp_path, fault):
    weights = {name: np.zeros(shape, np.float32) for name, shape in weight_shapes(2, 3).items()}
    weights["own"] = {"shape": np.zeros((3, 4)), "nan": np.full((3, 3), np.nan)}.get(fault)
    if fault != "absent":
        save_weights(tmp_path / "w.npz", {k: v for k, v in weights.items() if v is not None}, {})
    with opened() as env, pytest.raises(InputError, match=r"damaged|Cannot read"):
        trafficenvs.make_policy(f"pretrained={tmp_path / 'w.npz'}", env)


def test_training_computes_the_scores_that_numpy_does():
    torch = pytest.importorskip("torch")
    weights, sight = load_weights(SHIPPED), random_sight()
    tensors = {name: torch.from_numpy(array) for name, array in weights.items()}
    scores = phase_scores(tensors, Sight(*map(torch.from_numpy, sight)), torch.relu_)
    np.testing.assert_allclose(scores, phase_scores(weights, sight), rtol=1e-3, atol=1e-3)


def test_the_seed_fixes_the_training(tmp_path):
    pytest.importorskip("torch")
    for name, seed in zip("abc", (1, 1, 2), strict=True):
        trafficenvs.pretrain(tmp_path / name, decisions=500, seed=seed, duration=300)
    first, again, other = (load_weights(tmp_path / name)["own"].tolist() for name in "abc")
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"output": "taken"}, "exists"),
        ({"output": "nowhere/w.npz"}, "Cannot write"),
        ({"decisions": 0}, "decisions"),
        ({"engine": "sumo"}, "engine"),
        ({"scenario": []}, "empty"),
        ({"scenario": "cross", "yelow": 3}, "yelow"),
        ({"start": "taken"}, "not a saved learner"),
    ],
    ids=str,
)
def test_bad_input_is_refused_before_training(tmp_path, monkeypatch, arguments, cause):
    pytest.importorskip("torch")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(InputError, match=cause):
        trafficenvs.pretrain(**{"output": "w.npz"} | arguments)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("taken", "mine")]


@pytest.mark.slow
def test_the_command_learns_a_junction_from_scratch(tmp_path):
    weights = tmp_path / "w.npz"
    assert main(f"pretrain --output {weights} --decisions 600000 --scenario cross --yellow 3".split()) == 0
    assert main(f"evaluate Signal-v0 --duration 60 --policy pretrained={weights}".split()) == 0
    assert delay(f"pretrained={weights}", yellow=3) < delay("actuated", yellow=3)

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box, Discrete

import trafficenvs
from trafficenvs import agents
from trafficenvs.errors import InputError

DQN = pytest.importorskip("stable_baselines3").DQN
torch = pytest.importorskip("torch")
SB3Policy = pytest.importorskip("trafficenvs.wrappers.sb3").SB3Policy

LEARNERS = [
    pytest.param("SignalCounts-v0", agents.lit_dqn, agents.LitPolicy, id="lit"),
    pytest.param("SignalPriority-v0", agents.ditlcs_dqn, agents.DitlcsPolicy, id="ditlcs"),
]


def batch(name, worlds=2, **arguments):
    arguments = {"engine": "native", "duration": 100, "threads": 1} | arguments
    return gymnasium.make_vec(f"trafficenvs/{name}", worlds, **arguments)


def test_lit_gives_the_values_of_the_current_phases_own_branch():
    policy = agents.lit_dqn(batch("SignalCounts-v0"), seed=0).policy
    weights = {name.removeprefix("q_net."): w.numpy() for name, w in policy.q_net.state_dict().items()}
    seen = np.hstack([np.random.default_rng(0).integers(0, 9, (4, 12)), np.eye(4)]).astype(np.float32)

    def layer(name, rows, inputs):
        return weights[f"{name}.weight"][rows] @ inputs + weights[f"{name}.bias"][rows]

    for phase, values in enumerate(policy.q_net(torch.from_numpy(seen)).detach().numpy()):
        shared = 1 / (1 + np.exp(-layer("shared", slice(20), np.arcsinh(seen[phase]))))
        own = 1 / (1 + np.exp(-layer("branches", slice(20 * phase, 20 * phase + 20), shared)))
        assert values == pytest.approx(layer("heads", slice(2 * phase, 2 * phase + 2), own), abs=1e-5)


def test_ditlcs_has_the_papers_layers():
    network = agents.ditlcs_dqn(batch("SignalPriority-v0")).q_net
    shapes = [tuple(weight.shape) for weight in network.parameters() if weight.ndim > 1]
    assert shapes == [(16, 5, 4, 4), (32, 16, 2, 2), (128, 32 * 4 * 8), (64, 128), (2, 64)]


@pytest.mark.parametrize(("lanes", "cells"), [(1, 1), (3, 20), (7, 9), (12, 20)])
def test_ditlcs_sees_the_last_cell_of_any_junction(lanes, cells):
    torch.manual_seed(0)
    policy = agents.DitlcsPolicy(Box(0, 1, (5, lanes, cells)), Discrete(2), lambda _: 0.0)
    grids = torch.zeros(2, 5, lanes, cells)
    grids[1, :, -1, -1] = 1
    empty, occupied = policy.q_net(grids)
    assert not torch.allclose(empty, occupied)


@pytest.mark.parametrize(("name", "make_dqn", "kind"), LEARNERS)
def test_a_saved_policy_drives_several_signals_as_before(name, make_dqn, kind, tmp_path):
    envs, path = batch(name, scenario="arterial"), tmp_path / "policy.npz"
    trained = make_dqn(envs, seed=0).learn(200).policy
    trained.save(path)
    loaded = kind.load(path)
    seen = torch.from_numpy(trained.observation_space.sample()[None])
    assert torch.equal(loaded.q_net(seen), trained.q_net(seen))
    before, after = (trafficenvs.evaluate(envs, SB3Policy(policy))[0] for policy in (trained, loaded))
    assert before["delay"] == after["delay"]
    with pytest.raises(InputError, match="exists"):
        trained.save(path)


@pytest.mark.parametrize(("name", "make_dqn", "kind"), LEARNERS)
def test_the_librarys_own_checkpoints_work_too(name, make_dqn, kind, tmp_path):
    model = make_dqn(batch(name), gamma=0.5)
    model.save(tmp_path / "model.zip")
    loaded = DQN.load(tmp_path / "model.zip")
    assert (type(loaded.policy), loaded.gamma) == (kind, 0.5)
    assert all(map(torch.equal, loaded.q_net.parameters(), model.q_net.parameters()))


def test_the_wrong_file_or_environment_is_refused_by_name(tmp_path):
    agents.lit_dqn(batch("SignalCounts-v0")).policy.save(tmp_path / "lit.npz")
    with pytest.raises(InputError, match="holds a 'LIT' learner"):
        agents.DitlcsPolicy.load(tmp_path / "lit.npz")
    with np.load(tmp_path / "lit.npz") as saved:
        np.savez(tmp_path / "cut.npz", **{name: saved[name] for name in saved if "heads" not in name})
    with pytest.raises(InputError, match="damaged"):
        agents.LitPolicy.load(tmp_path / "cut.npz")
    for name in ("Signal-v0", "SignalPriority-v0"):
        with pytest.raises(InputError, match="one-hot phase"):
            agents.lit_dqn(batch(name))
    with pytest.raises(InputError, match="grids"):
        agents.ditlcs_dqn(batch("SignalCounts-v0"))
    with pytest.raises(InputError, match="make_vec"):
        agents.lit_dqn(gymnasium.make("trafficenvs/SignalCounts-v0", engine="native"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "make_dqn", "kind"), LEARNERS)
def test_it_learns_to_beat_the_program(name, make_dqn, kind):
    model = make_dqn(batch(name, 16, scenario="lopsided", duration=600), seed=0).learn(32_000)
    envs = batch(name, 4, scenario="lopsided", duration=1800)
    ours, fixed = (
        np.mean([episode["delay"] for episode in trafficenvs.evaluate(envs, policy, 4, seed=1000)])
        for policy in (SB3Policy(model), "program")
    )
    assert ours < fixed

import gymnasium
import numpy as np
import pytest

from trafficenvs import InputError, evaluate
from trafficenvs.agents import QIIIDispatcher

SHOP = "trafficenvs/JobShop-v0"


def shops(count=4, jobs=60, **arguments):
    return gymnasium.make_vec(SHOP, count, jobs=jobs, keep_schedule=False, threads=1, **arguments)


@pytest.fixture(scope="module")
def trained():
    agent = QIIIDispatcher(clusters=4, trial=20)
    agent.learn(shops(due_factor=1.5), 5)
    return agent


def test_with_one_cluster_a_trial_to_the_end_is_worth_the_rules_own_score():
    envs, agent = shops(1, 30, reward="flow_time"), QIIIDispatcher(learning_rate=1, clusters=1, trial=400)
    agent.learn(envs, 1)  # finds the cluster, so that the next round starts at a reset
    agent.learn(envs, 1, seed=5)
    assert agent.values[0] == pytest.approx([evaluate(envs, rule, 1, 5)[0]["return"] for rule in envs.rules])


def test_a_round_is_a_trial_of_each_rule_in_the_first_state_among_greedy_choices():
    agent = QIIIDispatcher(learning_rate=0.5, discount=0.9, clusters=3, trial=50)
    agent.learn(shops(), 1)
    agent.values, envs = -np.array([[1.0, 2, 3], [5, 4, 6], [9, 8, 7]]), shops(1, reward="flow_time")
    expected, env = agent.values.copy(), gymnasium.make(SHOP, jobs=60, reward="flow_time")

    def distances(seen):
        return np.square((seen[[2, 4, 5]] - agent.states.centres) / agent.states.spread).sum(axis=1)

    for rule in range(3):
        seen, earned = env.reset(seed=3)[0], 0
        first = distances(seen).argmin()
        for _ in range(50):
            state = distances(seen).argmin()
            seen, reward, *_ = env.step(rule if state == first else state)
            earned += reward
        target = earned + 0.9 * np.average([-1, -4, -7], weights=1 / distances(seen))
        expected[first, rule] = (expected[first, rule] + target) / 2
    agent.learn(envs, 1, seed=3)
    assert agent.values == pytest.approx(expected)


@pytest.mark.slow
def test_it_learns_to_beat_covert():
    agent, unseen = QIIIDispatcher(), shops(128, 2_500)
    agent.learn(shops(256, 2_500), 60)
    ours, covert = (
        sum(e["tardiness"] for e in evaluate(unseen, act, 128, 1_000)) for act in (agent, "covert")
    )
    assert ours < covert


def test_a_loaded_one_scores_the_same_singly_and_learns_on_alike(trained, tmp_path):
    trained.save(tmp_path / "agent.npz")
    loaded = QIIIDispatcher.load(tmp_path / "agent.npz")
    assert evaluate(gymnasium.make(SHOP, jobs=60), loaded, 4) == evaluate(shops(), trained, 4)
    for agent in trained, loaded:
        agent.learn(shops(due_factor=1.5), 2, seed=9)
    assert trained.values.any() and np.array_equal(loaded.values, trained.values)


def test_misuse_is_explained(trained):
    for call, cause in [
        (lambda: QIIIDispatcher().learn(gymnasium.make(SHOP), 1), "make_vec"),
        (lambda: QIIIDispatcher().learn(shops(observation="small"), 1), "shortest_operation"),
        (lambda: evaluate(shops(), QIIIDispatcher()), "learned nothing yet"),
        (lambda: evaluate(shops(rules=["spt", "cr"]), trained), "12 features and 3 rules"),
        (lambda: trained.learn(shops(observation="small"), 1), "12 features and 3 rules"),
        (lambda: QIIIDispatcher(features="mean_slack"), "must list"),
        (lambda: QIIIDispatcher(features=[[2, 4]]), "must be names"),
        (lambda: QIIIDispatcher(trial=0), "trial"),
    ]:
        with pytest.raises(InputError, match=cause):
            call()

import gymnasium
import numpy as np
import pytest

from trafficenvs import InputError, evaluate
from trafficenvs.agents import QI, QII, QIII, QLearning


class Ladder(gymnasium.Env):
    """Two steps, from state 0 to 1 to the end. Action 0 costs 1 and action 1 costs 3."""

    observation_space, action_space = gymnasium.spaces.MultiBinary(1), gymnasium.spaces.Discrete(2)

    def reset(self, seed=None, options=None):
        self.state = 0
        return np.array([0]), {}

    def step(self, action):
        self.state += 1
        return np.array([1]), -1 - 2 * action, self.state == 2, False, {}

    def snapshot(self):
        return self.state

    def restore(self, state):
        self.state = state

    def metrics(self):
        return {}


def game(**arguments):
    return gymnasium.make("trafficenvs/DigitGame-v0", **arguments)


def test_q_learning_updates_the_action_taken_and_q_ii_all():
    plain, parallel = QLearning(0.5, 0.9), QII(0.5, 0.9, punish=False)
    plain.values = {(0,): [0, -9], (1,): [-2, -9]}
    plain.learn(Ladder(), 1)
    assert plain.values == {(0,): [pytest.approx(0.5 * (-1 + 0.9 * -2)), -9], (1,): [-1.5, -9]}
    parallel.learn(Ladder(), 200)
    assert parallel.values[(0,)] + parallel.values[(1,)] == pytest.approx([-1.9, -3.9, -1, -3])


def test_q_i_lowers_a_fruitless_repeat_to_the_mean_of_the_others():
    agent, values = QI(patience=3), [0.0, -1.0, -3.0]
    agent._punish(values, 0, 2)
    assert values == [0, -1, -3]
    agent._punish(values, 0, 3)
    assert values == [-2, -1, -3]


def test_q_iii_weighs_clusters_by_distance():
    agent = QIII(0.5, 0.9, punish=False)
    agent.learn(Ladder(), 200)
    assert sorted(agent.centres.ravel()) == pytest.approx([0, 1])
    assert agent._expectation(np.array([0.25])) == pytest.approx(0.9 * -1.9 + 0.1 * -1)


def test_offline_generalisation_averages_each_cluster_and_reaches_unmet_states():
    env, table = game(goal="0000"), QLearning()
    table.values = {
        (1, 0, 0, 0): [4.0, 0, 3, 0, 0],
        (0, 1, 0, 0): [0.0, 0, 3, 0, 1],
        (0, 0, 1, 0): [0.0] * 5,  # met, but nothing was learned
        (1, 1, 1, 0): [0.0, 5, 0, 0, 0],
    }
    agent = QIII(clusters=2, features=[env.unwrapped.feature_names])
    agent.generalise(env, table)
    assert sorted(agent.values.values()) == [[0, 5, 0, 0, 0], [2, 0, 3, 0, 0.5]]
    assert [agent(np.array(digits), {}) for digits in ([0, 0, 0, 1], [1, 1, 1, 1])] == [2, 1]


def test_punishment_escapes_where_plain_q_learning_is_stuck():
    env, solved = game(goal="1010", max_moves=100, reward="distance"), {}
    for learner in QLearning, QI, QII, QIII:
        agent = learner()
        agent.learn(env, 30)
        solved[learner] = np.mean([episode["solved"] for episode in evaluate(env, agent, 40, seed=100)])
    assert solved.pop(QLearning) < 0.5 < min(solved.values())


@pytest.mark.parametrize("learner", [QLearning, QI, QII, QIII])
def test_a_loaded_agent_plays_and_learns_on_like_the_saved_one(learner, tmp_path):
    env, agent = game(max_moves=40), learner(learning_rate=0.3, hold=2)
    agent.learn(env, 3)
    agent.save(tmp_path / "agent")
    loaded = learner.load(tmp_path / "agent")
    assert evaluate(env, loaded, 3) == evaluate(env, agent, 3)
    assert loaded.learn(env, 2, seed=9) == agent.learn(env, 2, seed=9)
    assert loaded.values == agent.values


def test_a_file_keeps_the_features_and_the_patience(tmp_path):
    env, agent = game(max_moves=40), QIII(patience=2, features=[["digit_0", "digit_2"], "digit_1"])
    agent.learn(env, 3)
    agent.save(tmp_path / "agent")
    assert evaluate(env, QIII.load(tmp_path / "agent"), 5) == evaluate(env, agent, 5)


def test_a_dispatcher_scores_the_same_singly_and_in_a_batch():
    arguments = {"id": "trafficenvs/JobShop-v0", "jobs": 40, "observation": "small"}
    env, agent = gymnasium.make(**arguments), QLearning(hold=3, bins=[[3, 5], [0, 400]])
    agent.learn(env, 2)
    assert evaluate(env, agent, 3) == evaluate(gymnasium.make_vec(num_envs=3, **arguments), agent, 3)


def test_misuse_is_explained():
    shop, trained = gymnasium.make("trafficenvs/JobShop-v0", jobs=5), QI()
    trained.learn(game(max_moves=2), 1)
    for call, cause in [
        (lambda: QLearning().learn(shop, 1), "needs bins"),
        (lambda: evaluate(game(), QLearning()), "learned nothing yet"),
        (lambda: evaluate(shop, trained), "learned on 8 features"),
        (lambda: trained.learn(game(goal="11"), 1), "same spaces"),
        (lambda: QII().learn(game(max_episode_steps=5), 1), "wrapper"),
        (lambda: QLearning(discount=2), "discount"),
        (lambda: QI(patience=0), "patience"),
        (lambda: QIII(features=["digit_9"]).cluster(game(), np.eye(8)), "digit_9"),
        (lambda: QIII().cluster(game(), np.eye(3)), "shaped"),
        (lambda: QIII().generalise(game(), QI()), "nothing to generalise"),
        (lambda: QIII().generalise(game(), QI(bins=[[1]] * 8)), "not bins"),
    ]:
        with pytest.raises(InputError, match=cause):
            call()

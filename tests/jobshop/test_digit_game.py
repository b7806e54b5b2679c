from itertools import permutations

import gymnasium
import numpy as np
import pytest

from trafficenvs import InputError, evaluate

GAME = "trafficenvs/DigitGame-v0"


def test_each_move_does_what_it_says():
    env = gymnasium.make(GAME, goal="00", reward="distance").unwrapped
    results = {}
    for seed in range(40):
        for action, move in enumerate(env.moves):
            before, _ = env.reset(seed=seed)
            after, reward, terminated, _, _ = env.step(action)
            assert (reward, terminated) == (before.sum() - after.sum(), not after.any())
            results.setdefault(("".join(map(str, before)), move), set()).add("".join(map(str, after)))
    assert [results["01", move] for move in env.moves] == [{"00", "11"}, {"01"}, {"00", "11"}, {"10"}, {"01"}]
    assert [results["11", move] for move in env.moves] == [{"11"}, {"01", "10"}, {"01", "10"}, {"11"}, {"11"}]


def test_every_position_is_drawn_equally_often():
    env, flips = gymnasium.make(GAME, goal="1" * 32, max_moves=10_000), np.zeros(32)
    before, _ = env.reset(seed=0)
    for _ in range(9_600):
        after = env.step(2)[0]
        flips, before = flips + (before != after), after
    assert flips == pytest.approx([300] * 32, rel=0.2)


def test_the_game_against_dynamic_programming():
    """Also the source of the exact figures in the docs."""
    chances = np.zeros((5, 256, 256))
    for state in range(256):
        for i, j in permutations(range(8), 2):
            a, b, rest = state >> i & 1, state >> j & 1, state & ~(1 << i | 1 << j)
            for move, (x, y) in enumerate([(a, a), (a, 1 - a), (1 - a, b), (b, a), (a, b)]):
                chances[move, state, rest | x << i | y << j] += 1 / 56
    distance = np.bitwise_count(np.arange(256) ^ 0b10101010)
    playing, drops = distance > 0, distance - chances @ distance
    by_chance = at_best = discounted = rewarded = np.zeros(256)
    constant = np.zeros((5, 256))
    for _ in range(500):
        by_chance = (1 + chances @ by_chance).mean(axis=0) * playing
        at_best = (1 + chances @ at_best).min(axis=0) * playing
        values = drops + 0.9 * chances @ discounted
        discounted = values.max(axis=0) * playing
        constant = (1 + np.einsum("ast,at->as", chances, constant)) * playing
        goal_values = chances @ (~playing - 0.002 + 0.99 * rewarded)
        rewarded = goal_values.max(axis=0) * playing
    assert (by_chance[playing].mean(), at_best[playing].mean()) == pytest.approx((329.5, 127.5), abs=0.05)
    assert constant[:, playing].mean(axis=1) == pytest.approx([485.0, 314.3, 244.6, 399.0, 500], abs=0.05)
    assert (values.argmax(axis=0)[distance == 1] == 4).all()  # paid by distance, it is best to stop short
    followed, by_reward = chances[goal_values.argmax(axis=0), np.arange(256)], np.zeros(256)
    for _ in range(500):
        by_reward = (1 + followed @ by_reward) * playing
    assert by_reward[playing].mean() == pytest.approx(127.5, abs=0.05)  # paid for the goal, to be quickest
    moves = [episode["moves"] for episode in evaluate(gymnasium.make(GAME), "random", 200)]
    assert abs(np.mean(moves) - by_chance[playing].mean()) < 3 * np.std(moves) / 200**0.5


def test_doing_nothing_is_cut_off_at_500_moves():
    (episode,) = evaluate(gymnasium.make(GAME), lambda observation, info: 4)
    assert (episode["moves"], episode["solved"], episode["return"]) == (500, 0, pytest.approx(-1))


def test_the_return_is_one_for_the_goal_less_the_cost_of_the_moves():
    episodes = evaluate(gymnasium.make(GAME, goal="101", max_moves=8), "random", 10)
    assert {episode["solved"] for episode in episodes} == {0, 1}
    assert [e["return"] for e in episodes] == pytest.approx(
        [e["solved"] - e["moves"] / 500 for e in episodes]
    )
    with pytest.raises(InputError, match="distance"):
        gymnasium.make(GAME, reward="distanse")


@pytest.mark.parametrize("goal", ["1", "102", [0.5, 1], None])
def test_a_bad_goal_is_refused(goal):
    with pytest.raises(InputError, match="goal must be"):
        gymnasium.make(GAME, goal=goal)

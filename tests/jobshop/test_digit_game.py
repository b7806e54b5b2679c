import gymnasium
import numpy as np
import pytest

from trafficenvs import InputError, evaluate

GAME = "trafficenvs/DigitGame-v0"


def test_each_move_does_what_it_says():
    env = gymnasium.make(GAME, goal="00").unwrapped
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


def test_doing_nothing_is_cut_off_at_500_moves():
    (episode,) = evaluate(gymnasium.make(GAME), lambda observation, info: 4)
    assert (episode["moves"], episode["solved"], episode["return"]) == (500, 0, 0)


@pytest.mark.parametrize("goal", ["1", "102", [0.5, 1], None])
def test_a_bad_goal_is_refused(goal):
    with pytest.raises(InputError, match="goal must be"):
        gymnasium.make(GAME, goal=goal)

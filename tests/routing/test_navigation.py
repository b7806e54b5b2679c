from contextlib import closing

import gymnasium
import numpy as np
import pytest

import trafficenvs
from tests.support.guided import forks, on_both_engines, trip
from trafficenvs.errors import InputError

ID = "trafficenvs/Navigation-v0"


@on_both_engines
def test_the_return_is_minus_the_travel_time_and_each_step_is_a_decision(tmp_path, engine):
    with closing(gymnasium.make(ID, scenario=forks(tmp_path, trip("only", 7)), engine=engine)) as env:
        env.reset(seed=0)
        _, first, terminated, _, info = env.step(env.unwrapped.next_roads().index("a-b"))
        assert (terminated, info["deciding"], info["elapsed"]) == (False, True, 0)
        _, last, terminated, truncated, info = env.step(env.unwrapped.next_roads().index("b-north"))
        assert (terminated, truncated) == (True, False)
        assert first + last == -env.unwrapped.metrics()["travel_time"]
        assert env.unwrapped.route() == ["start-a", "a-b", "b-north", "north-c", "c-end"]
        assert info["road_time"] == pytest.approx(150 / 14, abs=4)


def test_a_trip_that_outlasts_the_episode_is_truncated_and_charged(tmp_path):
    scenario = forks(tmp_path, trip("only", 7))
    for duration in (10, 50):  # before and after its first decision
        env = gymnasium.make(ID, scenario=scenario, engine="native", duration=duration)
        assert trafficenvs.evaluate(env, "shortest-path")[0]["return"] == 7 - duration


def test_the_trip_is_drawn_from_the_departure_window(tmp_path):
    scenario = forks(tmp_path, *(trip(f"car{number}", 20 * number) for number in range(10)))
    env = gymnasium.make(ID, scenario=scenario, engine="native", departure_window=(50, 100))
    drawn = set()
    for seed in range(20):
        env.reset(seed=seed)
        drawn.add(env.unwrapped.task.fleet.state.agents["due"].item())
    assert drawn == {60, 80, 100}


def test_a_network_without_choices_is_refused():
    with pytest.raises(InputError, match="choice of road"):
        gymnasium.make(ID, scenario="cross", engine="native").reset(seed=0)


@pytest.mark.parametrize("policy", ["random", "shortest-path", "fastest-path"])
def test_a_batch_gives_the_episodes_of_single_environments(policy):
    single = trafficenvs.evaluate(gymnasium.make(ID, engine="native"), policy, 4)
    batch = trafficenvs.evaluate(gymnasium.make_vec(ID, 4, engine="native"), policy, 4)
    assert single == batch
    assert np.allclose([e["return"] for e in batch], [-e["guided_travel_time"] for e in batch])
    assert len({episode["return"] for episode in batch}) == 4

import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import parallel_api_test

import trafficenvs
from tests.support.guided import parallel
from trafficenvs.wrappers.roster import FixedRoster

SMALL = {"engine": "native", "duration": 600, "guided_share": 0.1}


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0"])
def test_every_agent_is_in_every_step_with_numeric_infos(name):
    with parallel(name, **SMALL) as inner:
        env = FixedRoster(inner, 40)
        parallel_api_test(env, 50)
        roster, policy = list(env.possible_agents), trafficenvs.make_policy("random", env)
        observations, infos = env.reset(seed=0)
        keys = infos[roster[0]].keys()
        for _ in range(60):
            assert env.agents == list(observations) == roster
            assert {agent for agent in roster if observations[agent]["active"]} == env.occupants.keys()
            assert {agent for agent in roster if infos[agent]["deciding"]} == set(env.deciding_agents)
            assert all(observations[agent] in env.observation_space(agent) for agent in roster)
            assert all(info.keys() == keys for info in infos.values())
            observations, *_, infos = env.step(policy(observations, infos))


@pytest.mark.parametrize("size", [None, 30])
def test_the_episode_is_the_same_with_and_without_the_roster(size):
    with parallel(**SMALL) as inner:
        plain = trafficenvs.evaluate(inner, "fastest-path")[0]
        assert len(inner.possible_agents) > 30  # so slots are reused
        assert trafficenvs.evaluate(FixedRoster(inner, size), "fastest-path")[0] == pytest.approx(plain)


def test_vehicles_without_a_slot_take_the_shortest_path():
    with parallel(**SMALL) as inner:
        plain = trafficenvs.evaluate(inner, "shortest-path")[0]
        with pytest.warns(UserWarning, match="larger size"):
            crowded = trafficenvs.evaluate(FixedRoster(inner, 2), "shortest-path")[0]
    assert crowded["travel_time"] == plain["travel_time"]


def test_a_snapshot_brings_back_the_seating():
    with parallel(**SMALL) as inner:
        env = FixedRoster(inner, 30)
        env.reset(seed=0)
        saved, runs = env.snapshot(), []
        for _ in range(2):
            env.restore(saved)
            runs.append([env.step(dict.fromkeys(env.agents, 0)) for _ in range(40)])
    assert data_equivalence(*runs, exact=True)

from collections import Counter

import pettingzoo
import pytest

from trafficenvs import InputError

pytest.importorskip("ray")
from trafficenvs.wrappers.rllib import RLlibEnv


def make(name):
    return pettingzoo.make("parallel", f"trafficenvs/{name}", scenario="town", engine="native", duration=300)


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0", "SignalSaturation-v0"])
def test_each_agent_gets_every_reward_after_its_first_decision(name):
    team, expected, decided = make(name), Counter(), set()
    _, infos = team.reset(seed=0)
    while team.agents:
        decided |= {agent for agent in team.agents if infos[agent]["deciding"]}
        _, rewards, _, _, infos = team.step(
            {agent: infos[agent]["action_mask"].argmax() for agent in team.agents}
        )
        expected.update({agent: rewards[agent] for agent in decided & rewards.keys()})

    env, earned, finished = RLlibEnv(make(name)), Counter(), set()
    seen, infos = env.reset(seed=0)
    while "__all__" not in finished:
        assert all(env.observation_spaces[agent].contains(each) for agent, each in seen.items())
        actions = {agent: infos[agent]["action_mask"].argmax() for agent in seen.keys() - finished}
        seen, rewards, terminated, truncated, infos = env.step(actions)
        assert not finished & seen.keys()
        earned.update(rewards)
        finished |= {agent for agent in terminated if terminated[agent] or truncated[agent]}
    assert dict(earned) == pytest.approx(dict(expected))
    assert finished == decided | {"__all__"}


def test_too_short_a_roster_is_named():
    with pytest.raises(InputError, match="most_vehicles"):
        RLlibEnv(make("Routing-v0"), most_vehicles=3).reset(seed=0)

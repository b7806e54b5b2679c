"""A user's observation of a vehicle may be a Dict, and is held to its space."""

from contextlib import closing

import numpy as np
import pytest
from gymnasium.spaces import Box, Dict, Discrete, MultiBinary, Text

from trafficenvs import InputError, make_policy
from trafficenvs.registry import make
from trafficenvs.routing.features import DESTINATION
from trafficenvs.routing.observations import VehicleObservation
from trafficenvs.wrappers.roster import FixedRoster


class Own(VehicleObservation):
    def __init__(self, space, function):
        self._space, self._function = space, function

    def space(self, road_map):
        return self._space

    def __call__(self, outlook):
        return self._function(outlook)


PARTS = Own(
    Dict(goal=Discrete(999), more=Dict(half=Box(0, 999, (1,)))),
    lambda seen: {"goal": seen.places[:, DESTINATION], "more": {"half": seen.places[:, [DESTINATION]] / 2}},
)


def opened(name, interface, **arguments):
    return closing(make(name, interface, 2, engine="native", duration=200, **arguments))


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize(
    ("name", "argument"), [("Routing-v0", "observation"), ("SignalRouting-v0", "vehicle_observation")]
)
def test_each_vehicle_gets_its_own_dict(name, argument, wrapped):
    with opened(name, "pettingzoo", **{argument: PARTS}) as inner:
        env = FixedRoster(inner) if wrapped else inner
        act, (seen, infos) = make_policy("random", env), env.reset(seed=0)
        for _ in range(10):
            seen, *_, infos = env.step(act(seen, infos))
            assert all(env.observation_space(agent).contains(own) for agent, own in seen.items())
        goals = inner.observe("junction")
        vehicles = env.occupants if wrapped else {agent: agent for agent in goals}
        assert len(goals) > 1
        for agent in filter(lambda agent: agent.startswith("vehicle"), vehicles):
            own = seen[agent]["observation"] if wrapped else seen[agent]
            assert own["goal"] == 2 * own["more"]["half"][0] == goals[vehicles[agent]][1]


@pytest.mark.parametrize("interface", ["gymnasium", "vector"])
def test_navigation_takes_a_dict_through_its_episodes_ends(interface):
    with opened("Navigation-v0", interface, observation=PARTS) as env:
        act, (seen, info) = make_policy("shortest-path", env), env.reset(seed=0)
        for _ in range(12 if interface == "vector" else 1):
            seen, *_, info = env.step(act(seen, info))
            assert env.observation_space.contains(seen)
        assert np.array_equal(seen["goal"], env.unwrapped.observe("junction")[..., 1])


@pytest.mark.parametrize(
    ("space", "row", "cause"),
    [
        (Box(0, 1, (3,)), [0.0] * 7, r"shape \(\d+, 7\)"),
        (Box(0, 1, (1,)), [5.0], "holds 5.0"),
        (Box(0, 1, (1,)), [np.nan], "holds nan"),
        (Discrete(3), 1.5, "holds 1.5"),
        (MultiBinary(1), [257], "holds 257"),
        (Box(0, 1, (1,)), {"a": 1}, "array of numbers"),
        (Dict(a=Discrete(3)), 1, r"keys \['a'\]"),
        (Text(5), "a", "needs a Box"),
    ],
)
def test_what_is_outside_the_space_is_named(space, row, cause):
    own = Own(space, lambda seen: [row] * len(seen.places))
    with pytest.raises(InputError, match=cause), opened("Routing-v0", "pettingzoo", observation=own) as env:
        env.reset(seed=0)

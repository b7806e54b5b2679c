import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

import trafficenvs
from tests.support.guided import CAR, Record, on_both_engines, parallel
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import build_scenario
from trafficenvs.signals import PRESETS

ID = "SignalRouting-v0"
SHORT = {"engine": "native", "duration": 300}


@pytest.fixture(scope="module")
def two_approaches(tmp_path_factory):
    """From a fork, an upper and a lower road lead to one signal, whose plan holds the upper until 93 s."""
    places = {"start": (-600, 0), "fork": (-300, 0), "upper": (0, 200), "lower": (0, -250), "end": (200, 0)}
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items())
    roads = ["start-fork", "fork-upper", "fork-lower", "upper-light", "lower-light", "light-end"]
    phases = zip((90, 3, 30, 3), ("rG", "ry", "Gr", "yr"), strict=True)
    plan = "".join(f'<phase duration="{seconds}" state="{state}"/>' for seconds, state in phases)
    return build_scenario(
        tmp_path_factory.mktemp("signal") / "two",
        nodes=nodes + '<node id="light" x="0" y="0" type="traffic_light"/>',
        edges="".join('<edge id="{}" from="{}" to="{}"/>'.format(road, *road.split("-")) for road in roads),
        programs=f'<tlLogic id="light" type="static" programID="0" offset="0">{plan}</tlLogic>',
        demand=CAR + '<trip id="only" type="car" depart="0" from="start-fork" to="light-end"/>',
        end=200,
    )


@on_both_engines
@pytest.mark.parametrize("side", ["upper", "lower"])
def test_a_signal_sees_a_turn_from_its_announcement_until_it_is_made(two_approaches, engine, side):
    with parallel(ID, scenario=two_approaches, engine=engine) as env:
        observations, _ = env.reset(seed=0)
        layout, edge = env.layout, env.scenario.network.edge_index[f"{side}-light"]
        seen = []
        while env.agents:
            actions = dict.fromkeys(env.agents, 0)
            if "vehicle_0" in env.deciding_agents:
                assert not any(seen)
                actions["vehicle_0"] = env.next_roads("vehicle_0").index(f"fork-{side}")
            observations, *_ = env.step(actions)
            order = layout.approach_edges[0, env.task.control.state.approach_order[0, 0]]
            announced = observations["signal_0"]["announced"]
            assert not announced[order != edge].any()
            seen.append(announced[order == edge].item())
    assert [*np.diff(seen, prepend=0)[np.diff(seen, prepend=0) != 0]] == [1, -1]


@on_both_engines
def test_signal_delay_is_the_halt_at_the_red_light(two_approaches, engine):
    with parallel(ID, scenario=two_approaches, engine=engine) as env:
        metrics = trafficenvs.evaluate(env, "program")[0]
    assert metrics["signal_delay"] == pytest.approx(metrics["waiting_time"], abs=1)
    assert metrics["signal_delay"] > 10
    assert metrics["running_time"] + metrics["signal_delay"] == pytest.approx(metrics["travel_time"])


@pytest.mark.parametrize("preset", PRESETS)
def test_every_signal_preset_works_beside_the_vehicles(preset):
    with parallel(ID, preset=preset, engine="native", duration=100) as env:
        record = Record(env, "random")
        observations, _ = env.reset(seed=0)
        assert all(observations[agent] in env.observation_space(agent) for agent in env.agents)
    assert sum(record.elapsed) == 100 and record.chosen


@pytest.mark.parametrize("side", [{"signal_policy": "webster"}, {"vehicle_policy": "fastest-path"}])
def test_handing_a_side_over_removes_its_agents_and_changes_nothing_else(side):
    with parallel(ID, **SHORT) as env:
        both = trafficenvs.evaluate(env, "webster+fastest-path")[0]
    with parallel(ID, **SHORT, **side) as env:
        kept, policy = ("vehicle", "fastest-path") if "signal_policy" in side else ("signal", "webster")
        one = trafficenvs.evaluate(env, policy)[0]
        assert all(agent.startswith(kept) for agent in env.possible_agents)
        parallel_api_test(env, 20)
    for name in ("travel_time", "delay", "queue", "arrived"):
        assert one[name] == both[name]


def test_signals_left_to_their_programs_give_the_episode_of_routing_v0():
    with parallel(ID, **SHORT, signal_policy="program") as together, parallel(**SHORT) as alone:
        ours, theirs = (trafficenvs.evaluate(env, "fastest-path")[0] for env in (together, alone))
    assert ours["return"] == pytest.approx(theirs["return"])


def test_a_signals_rewards_add_up_alike_however_often_vehicles_interrupt():
    totals = []
    for side in ({}, {"vehicle_policy": "shortest-path"}):
        with parallel(ID, **SHORT, **side) as env:
            totals.append(Record(env, "webster").returns["signal_0"])
    assert totals[0] == pytest.approx(totals[1]) and totals[0] < 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"signal_policy": "max-presure"}, "Did you mean 'max-pressure'"),
        ({"signal_policy": "max-pressure"}, "cannot express"),
        ({"vehicle_policy": "webster"}, "Unknown routing policy"),
        ({"signal_policy": "webster", "vehicle_policy": "fastest-path"}, "no agent is left"),
    ],
)
def test_a_policy_that_cannot_take_over_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        parallel(ID, **arguments)


def _busiest(observation, info):
    return np.where(
        info["action_mask"], observation["traffic"][:, 1 : 1 + info["action_mask"].shape[1]], -1
    ).argmax(1)


def _emptiest(observation, info):
    return np.where(info["action_mask"], observation[:, 2::6] + observation[:, 3::6], np.inf).argmin(1)


@on_both_engines
@pytest.mark.parametrize(("frozen", "live"), [("signal", "vehicles"), ("vehicle", "signals")])
def test_a_frozen_function_plays_its_side_as_it_did_as_an_agent(engine, frozen, live):
    sides = {"signals": _busiest, "vehicles": _emptiest}
    task = {"engine": engine, "duration": 100, "preset": "Signal-v0"}

    def act(observations, infos):
        return {side: sides[side](observations[side], infos[side]) for side in infos}

    with trafficenvs.make_batch(ID, 2, **task) as batch:
        both = trafficenvs.evaluate(batch, act, 2)
    with trafficenvs.make_batch(ID, 2, **task, **{f"{frozen}_policy": sides[f"{frozen}s"]}) as batch:
        one = trafficenvs.evaluate(batch, act, 2)
        assert list(batch.single_action_space) == [live]
    for name in ("travel_time", "delay", "queue"):
        assert [episode[name] for episode in one] == [episode[name] for episode in both]


@pytest.mark.parametrize("side", ["signal_policy", "vehicle_policy"])
def test_a_frozen_functions_actions_are_checked(side):
    wrong = {side: lambda _, info: info["agent"] * 0 + 99}
    with parallel(ID, **SHORT, **wrong) as env, pytest.raises(InputError, match=f"{side}'s actions hold 99"):
        trafficenvs.evaluate(env, "random")

"""The vehicles' rewards and the metrics of mixed fleets, against the table of trips."""

import numpy as np
import pytest

import trafficenvs
from tests.support.guided import CAR, Record, on_both_engines, parallel
from trafficenvs import InputError
from trafficenvs.scenario.builders import build_scenario


def seconds_within(trips, start, stop):
    return np.clip(np.fmin(trips["left"], stop) - np.maximum(trips["due"], start), 0, None)


@on_both_engines
@pytest.mark.parametrize("reward", ["fleet", "everybody"])
def test_a_shared_reward_is_minus_the_vehicle_seconds_of_the_step(engine, reward):
    steps = []
    with parallel(engine=engine, duration=200, guided_share=0.3, reward=reward) as env:
        policy, (seen, infos) = trafficenvs.make_policy("shortest-path", env), env.reset(seed=0)
        while present := set(env.agents):
            start = env.task.traffic.io.time[0]
            seen, rewards, *_, infos = env.step(policy(seen, infos))
            steps.append((start, env.task.traffic.io.time[0], [rewards[agent] for agent in present]))
            assert not any(rewards[agent] for agent in rewards.keys() - present)
        trips = env.trips()
    counted = trips["guided"] | (reward == "everybody")
    assert (trips["status"][counted] == "arrived").any() and not trips["guided"].all()
    for start, stop, paid in steps:
        assert paid == pytest.approx([-seconds_within(trips, start, stop)[counted].sum()] * len(paid))


def queue_at_a_red_light(folder, cars):
    """They come to a halt at a light that is red for 100 s, and then green."""
    nodes = '<node id="a" x="-300" y="0"/><node id="b" x="0" y="0" type="traffic_light"/>'
    nodes += '<node id="c" x="200" y="0"/>'
    plan = '<phase duration="100" state="r"/><phase duration="200" state="G"/><phase duration="3" state="y"/>'
    return build_scenario(
        folder / "-".join(map(str, cars)),
        nodes=nodes,
        edges='<edge id="in" from="a" to="b"/><edge id="out" from="b" to="c"/>',
        programs=f'<tlLogic id="b" type="static" programID="0" offset="0">{plan}</tlLogic>',
        demand=CAR
        + "".join(f'<trip id="{n}" type="car" depart="{4 * n}" from="in" to="out"/>' for n in cars),
        end=200,
    )


@on_both_engines
def test_marginal_costs_add_up_to_what_the_others_gain_when_each_car_stays_at_home(tmp_path, engine):
    def play(cars):
        scenario = queue_at_a_red_light(tmp_path, cars)
        with parallel(scenario=scenario, engine=engine, reward="marginal", decision_interval=1) as env:
            return np.array([*Record(env, "shortest-path").returns.values()]), env.trips()["travel_time"]

    returns, times = play(range(12))
    # A car's effect falls evenly with its place in the queue, so two from the middle give the mean.
    effects = [np.delete(times, car).sum() - play(np.delete(range(12), car))[1].sum() for car in (5, 6)]
    assert np.mean(-returns - times) == pytest.approx(np.mean(effects), rel=0.2)
    assert np.mean(effects) > 5


@on_both_engines
def test_a_lone_car_at_a_red_light_costs_nobody_else(tmp_path, engine):
    with parallel(scenario=queue_at_a_red_light(tmp_path, [0]), engine=engine, reward="marginal") as env:
        assert Record(env, "shortest-path").returns["vehicle_0"] == -env.metrics()["travel_time"] < -100


def test_a_users_function_gets_every_named_reward():
    def total(reward):
        with parallel(engine="native", duration=200, guided_share=0.5, reward=reward) as env:
            return trafficenvs.evaluate(env, "shortest-path")[0]["return"]

    named = [total(name) for name in ("own", "fleet", "everybody", "marginal")]
    assert len(set(named)) == 4
    mixed = total(lambda rows: rows.own + 2 * rows.fleet + 3 * rows.everybody + 4 * rows.marginal)
    assert mixed == pytest.approx(np.dot(named, [1, 2, 3, 4]))


@pytest.mark.parametrize("reward", [lambda rows: 1.0, lambda rows: rows.own * np.nan])
def test_a_users_reward_needs_a_finite_number_for_each_row(reward):
    with parallel(engine="native", reward=reward) as env, pytest.raises(InputError, match="Your reward"):
        trafficenvs.evaluate(env, "shortest-path")


@on_both_engines
def test_guided_and_unguided_vehicles_have_their_own_metrics(engine):
    with parallel(engine=engine, duration=200, guided_share=0.2) as env:
        metrics, trips = trafficenvs.evaluate(env, "random")[0], env.trips()
        assert set(trips["id"][trips["guided"]]) == set(env.sumo_ids.values())
    for name, rows in (("guided", trips["guided"]), ("unguided", ~trips["guided"])):
        assert metrics[name] == rows.sum() > 0
        assert metrics[f"{name}_travel_time"] == pytest.approx(trips["travel_time"][rows].mean())


@on_both_engines
def test_with_nobody_guided_the_traffic_is_the_scenarios_own(engine):
    task = {"scenario": "town", "engine": engine, "duration": 100}
    with parallel("Signal-v0", **task) as env:
        expected = trafficenvs.evaluate(env, "program")[0]["travel_time"]
    for name, policy in (("Routing-v0", "fastest-path"), ("SignalRouting-v0", "program")):
        with (
            parallel(name, guided_share=0, **task) as env,
            trafficenvs.make_batch(name, guided_share=0, **task) as batch,
        ):
            for metrics in (trafficenvs.evaluate(each, policy)[0] for each in (env, batch)):
                assert (metrics["guided"], metrics["unguided_travel_time"]) == (0, pytest.approx(expected))
            assert env.final_metrics()["travel_time"] == expected

"""The state's counts against the list of vehicles, and its emissions against the metrics."""

import numpy as np
import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened, total_reward, vehicle
from trafficenvs.errors import InputError
from trafficenvs.signals.emissions import IDLING


@both_engines
def test_vehicles_within_a_distance_and_on_exits(engine):
    with opened(scenario="arterial", engine=engine, demand_scale=1.5, warm_up=170) as env:
        env.reset(seed=0)
        state, layout, lanes = (
            env.unwrapped.sensed_state,
            env.unwrapped.layout,
            env.unwrapped.scenario.network.lanes,
        )
        rows, exits = state.vehicle_rows(0), state.exits
        reach = np.random.default_rng(0).uniform(0, 200, layout.shape)
        near, halted = state.within(reach), rows["speed"] < 0.1
        sums = state.sums_within(reach)
        assert (state.within(np.inf).vehicles == state.vehicles).all()
    for place in zip(*np.nonzero(layout.has_lane), strict=True):
        lane = layout.stop_lanes[place]
        inside = (rows["lane"] == lane) & (lanes["length"][lane] - rows["position"] <= reach[place])
        assert (near.halted[0][place], near.vehicles[0][place]) == ((inside & halted).sum(), inside.sum())
        for name, values in sums._asdict().items():
            assert values[0][place] == pytest.approx(rows[name][inside].sum(), rel=1e-5)
    for place in zip(*np.nonzero(np.isin(layout.exit_edges, layout.approach_edges)), strict=True):
        on_it = lanes["edge"][rows["lane"]] == layout.exit_edges[place]
        counted = np.array([(on_it & halted).sum(), (on_it & ~halted).sum()])
        width = (lanes["edge"] == layout.exit_edges[place]).sum()
        assert (exits.halted[0][place], exits.moving[0][place]) == pytest.approx(counted / width)
    assert exits.halted.sum() > 3 and near.moving.sum() > 3 and sums.waiting_time.sum() > 30


@pytest.mark.parametrize("distance", [-1, np.nan, "far", None, [1, 2, 3]])
def test_a_bad_distance_is_refused(distance):
    with pytest.raises(InputError, match="A distance must be"):
        opened(observation=lambda state: state.within(distance).halted)


@both_engines
@pytest.mark.parametrize(("name", "action"), [("co2", "phase"), ("fuel", "duration")])
def test_an_emission_reward_adds_up_to_its_metric(tmp_path, engine, name, action):
    scenario = crossroads(tmp_path, flow("down", 9), flow("across", 13))
    with opened(scenario=scenario, engine=engine, reward=name, action=action, duration=300) as env:
        for seed in range(2):
            total = total_reward(env, trafficenvs.make_policy("webster", env), seed)
            assert -total == pytest.approx(env.unwrapped.metrics()[name], rel=1e-3)


def test_a_vehicle_that_cannot_enter_counts_as_sumos_car_at_rest(tmp_path):
    """One car stands at the red, and keeps out another that is due in the same place."""
    scenario = crossroads(tmp_path, vehicle("in", "across", 299), vehicle("out", "across", 299))
    with opened(scenario=scenario, engine="sumo", reward={"co2": 1, "fuel": 1}) as env:
        env.reset(seed=0)
        before = env.step(0) and env.unwrapped.metrics()
        info, after = env.step(0)[-1], env.unwrapped.metrics()
    for name, rate in zip(("co2", "fuel"), IDLING, strict=True):
        assert after[name] - before[name] == pytest.approx(5 * rate / 1000, rel=1e-3)
        assert info[f"reward_{name}"] == pytest.approx(-10 * rate / 1000, rel=1e-3)


@both_engines
def test_users_functions_get_emissions_only_if_they_are_measured(engine):
    with pytest.raises(InputError, match="emissions=True"):
        opened(engine=engine, observation=lambda state: state.co2)
    with opened(engine=engine, observation=lambda state: state.co2, emissions=True) as env:
        env.reset(seed=0)
        seen = [env.step(0)[0] for _ in range(5)]
        assert seen[-1] == pytest.approx(env.unwrapped.metrics()["co2"], rel=0.1)


@both_engines
@pytest.mark.parametrize("warm_up", [0, 100])
def test_stops_and_accelerations_against_each_seconds_speeds(tmp_path, engine, warm_up):
    scenario = crossroads(tmp_path, flow("down", 9), flow("across", 13))
    with opened(
        scenario=scenario, engine=engine, reward="stops", decision_interval=1, warm_up=warm_up
    ) as env:
        env.reset(seed=0)
        state, lanes = env.unwrapped.sensed_state, env.unwrapped.layout.stop_lanes[0]
        before, stops, paid = dict(state.vehicle_rows(0)[["trip", "speed"]].tolist()), 0, 0
        for second in range(200):
            paid += env.step(second // 25 % 2)[1]
            rows = state.vehicle_rows(0)
            earlier = np.array([before.get(trip, speed) for trip, speed in rows[["trip", "speed"]].tolist()])
            stops += ((earlier >= 0.1) & (rows["speed"] < 0.1)).sum()
            on_lane = rows["lane"] == lanes[:, None]
            expected = on_lane @ (rows["speed"] - earlier) / np.maximum(on_lane.sum(axis=1), 1)
            assert state.acceleration[0, 0] == pytest.approx(expected, abs=1e-4)
            before = dict(rows[["trip", "speed"]].tolist())
        metrics = env.unwrapped.metrics()
        assert -paid == stops == env.unwrapped.trips()["stops"].sum() > 10
        assert metrics["stops"] == pytest.approx(stops / metrics["scheduled"])


def test_a_vehicle_without_sumos_trip_device_runs_and_counts_no_stops(tmp_path):
    bare = vehicle("bare", "across", 250).replace(
        "/>", '><param key="has.tripinfo.device" value="false"/></vehicle>'
    )
    scenario = crossroads(tmp_path, bare, vehicle("plain", "across", 200))
    with opened(scenario=scenario, engine="sumo", reward="stops", duration=40) as env:
        assert total_reward(env, lambda *_: 0) == -1 and env.unwrapped.trips()["stops"].tolist() == [0, 1]


@pytest.mark.parametrize("warm_up", [0, 100])
def test_each_change_of_green_costs_one(tmp_path, warm_up):
    with opened(scenario=crossroads(tmp_path), reward="switches", action="switch", warm_up=warm_up) as env:
        env.reset(seed=0)
        rewards = [
            env.step(int(step in (3, 4, 9)))[1] for step in range(12)
        ]  # the second falls in a clearance
    assert rewards == [-(step in (3, 9)) for step in range(12)]

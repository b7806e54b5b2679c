"""Pedestrians in the metrics, rewards, observations, rules and pictures."""

import pickle
import xml.etree.ElementTree as ET
from contextlib import closing

import gymnasium
import numpy as np
import pytest

import trafficenvs
from tests.support.plain_sumo import plain_run
from trafficenvs import Scenario, evaluate, registry
from trafficenvs.rendering import colours
from trafficenvs.scenario.builders import build_scenario
from trafficenvs.signals import MOVEMENT_COLUMNS, PHASE_COLUMNS

both_engines = pytest.mark.parametrize("engine", ["sumo", "native"])
DRIVE, WALK = 0, 1
CARS = '<flow id="cars" period="{}" departSpeed="max" {}><route edges="wc ce"/></flow>'
OVER = '<walk edges="ce ec" arrivalPos="90"/>'
ONE = f'<person id="p" depart="0">{OVER}</person>'
MANY = f'<personFlow id="p" period="20">{OVER}</personFlow>'
PROGRAM = "".join(
    f'<phase duration="{seconds}" state="{state}"/>'
    for seconds, state in ((30, "GGr"), (3, "yyr"), (10, "rrG"), (5, "rrr"))
)


def pelican(folder, demand, end=300):
    """A street with one crossing, whose green stops all vehicles."""
    path = build_scenario(
        folder / "pelican",
        nodes='<node id="w" x="-200" y="0"/><node id="c" x="0" y="0" type="traffic_light"/>'
        '<node id="e" x="100" y="0"/>',
        edges="".join(
            f'<edge id="{ab}" from="{ab[0]}" to="{ab[1]}" sidewalkWidth="2"/>'
            for ab in ("wc", "cw", "ce", "ec")
        ),
        connections='<crossing node="c" edges="ce ec"/>',
        additional=f'<tlLogic id="c" programID="1" type="static">{PROGRAM}</tlLogic>',
        demand=demand,
        end=end,
    )
    return str(path)


def make(scenario, engine="native", **arguments):
    return closing(gymnasium.make("trafficenvs/Signal-v0", scenario=scenario, engine=engine, **arguments))


def hold(env, phase, steps):
    """The last observation, and the sum of the rewards."""
    results = [env.step(phase) for _ in range(steps)]
    return results[-1][0], sum(result[1] for result in results)


@both_engines
def test_never_serving_a_crossing_scores_worse(tmp_path, engine):
    with make(pelican(tmp_path, CARS.format(8, "") + MANY), engine) as env:
        [never], [served] = (evaluate(env, policy) for policy in (lambda *_: DRIVE, "max-pressure"))
    assert never["scheduled/pedestrian"] == served["scheduled/pedestrian"] == 15
    assert never["arrived/pedestrian"] == 0 and served["arrived/pedestrian"] >= 13
    assert never["delay/pedestrian"] == pytest.approx(157, abs=3)  # they set out at 140 s on average
    assert served["delay/pedestrian"] < 30
    assert never["return"] < 1.5 * served["return"] < 0


def test_the_sumo_engine_gives_the_time_loss_of_plain_sumo(tmp_path):
    riding = '<walk edges="wc" arrivalPos="30"/><ride to="ce" lines="bus"/><walk edges="ce" arrivalPos="60"/>'
    demand = f'<person id="r" depart="0">{riding}</person>'
    demand += f'<personFlow id="p" end="150" period="9">{OVER}</personFlow>'
    demand += '<vehicle id="bus" depart="60"><route edges="wc ce"/>'
    demand += '<stop lane="wc_1" endPos="32" duration="5"/></vehicle>'
    with make(path := pelican(tmp_path, demand), "sumo") as env:
        seed = env.reset(seed=0, options={"program": True})[1]["sumo_seed"]
        hold(env, 0, 12)
        while_waiting_for_the_bus = env.unwrapped.task.traffic.engine.walks(0)[0]
        hold(env, 0, 48)
        metrics = env.unwrapped.metrics()
    plain_run(path, "--seed", seed, "--personinfo-output", tmp_path / "persons.xml")
    walks = list(ET.parse(tmp_path / "persons.xml").iter("walk"))
    assert metrics["arrived/pedestrian"] == 18
    assert metrics["delay/pedestrian"] == pytest.approx(sum(float(w.get("timeLoss")) for w in walks) / 18)
    assert while_waiting_for_the_bus["time_loss"] < 5


@both_engines
def test_one_who_waits_shows_in_the_state_the_reward_and_the_observations(tmp_path, engine):
    with make(pelican(tmp_path, ONE + CARS.format(999, 'begin="200"')), engine) as env:
        env.reset(seed=0)
        observation, reward = hold(env, DRIVE, 12)
        env, state = env.unwrapped, env.unwrapped.sensed_state
        wait = state.pedestrian_wait.item()
        assert state.pedestrians.tolist() == [[[1]]] and 55 <= wait <= 58
        assert state.pedestrian_seconds.item() == wait and reward == pytest.approx(-wait / 100)
        seen = dict(zip(env.feature_names, observation, strict=True))
        assert list(seen.items())[-4:] == [
            ("pedestrians: :c_c0_0", 1 / 4),
            ("pedestrians' wait: :c_c0_0", pytest.approx(wait / (wait + 60))),
            ("pedestrians: phase 0", 0),
            ("pedestrians: phase 1", pytest.approx(1 / 7)),
        ]
        assert env.state()[:-1].tolist() == observation.tolist()
        phases = dict(zip(PHASE_COLUMNS, env.observe("phases").T, strict=True))
        assert phases["served: queued within 60 m"] == pytest.approx([0, 1 / 7])
        assert phases["longest halt"] == pytest.approx([0, wait / (wait + 60)])
        halts = env.observe("movements")[:, MOVEMENT_COLUMNS.index("longest halt at signal")]
        assert halts == pytest.approx(wait / (wait + 60))
        hold(env, WALK, 2)
        assert not env.sensed_state.pedestrians.any()


def test_in_movements_they_queue_in_the_lanes_that_go_with_their_crossing():
    with make("high-street", demand_scale=0.5) as env:
        env.reset(seed=0)
        hold(env, 0, 24)
        env, state = env.unwrapped, env.unwrapped.sensed_state
        queued = env.observe("movements")[:, MOVEMENT_COLUMNS.index("queued within 60 m")]
        lanes = dict(zip(env.layout.movement_lane[0].tolist(), 3 * queued / (1 - queued), strict=True))
        rows, members = state.vehicle_rows(0), env.layout.tables.shortcuts["member"]
        near = members["distance"][rows["lane"]] - rows["position"] <= 60
        vehicles = (members["share"][rows["lane"]] * near)[rows["speed"] < 2].sum()
        assert state.pedestrians.sum() > 2
        assert sum(lanes.values()) == pytest.approx(vehicles + state.pedestrians.sum(), rel=1e-4)


RULES = """longest-queue max-pressure max-wave efficient-max-pressure advanced-max-pressure actuated priority
    pretrained sotl webster"""


@pytest.mark.parametrize("action", ["phase", "switch"])
def test_no_rule_starves_a_crossing_even_in_a_stream_without_gaps(tmp_path, action):
    demand = CARS.format(2.5, "") + ONE.replace('depart="0"', 'depart="40"')
    with make(pelican(tmp_path, demand), action=action) as env:
        waits = {rule: evaluate(env, rule)[0]["waiting_time/pedestrian"] for rule in RULES.split()}
    assert max(waits.values()) <= 120 + 5 + 3, waits  # overdue, then a decision and a yellow


@both_engines
def test_person_delay_weighs_each_vehicle_by_its_people(tmp_path, engine):
    """The road fills, so that waits to enter count too."""
    cases = {"": 1.5, 'personNumber="4"': 4, 'type="bus"': 20}
    for number, (given, people) in enumerate(cases.items()):
        demand = '<vType id="bus" vClass="bus"/>' + CARS.format(3, given) + ONE
        with make(
            pelican(tmp_path / str(number), demand), engine, reward={"delay": 1, "person-delay": 1}
        ) as env:
            env.reset(seed=0)
            infos = [env.step(DRIVE if step < 4 else WALK)[-1] for step in range(40)]
            on_foot = -env.unwrapped.sensed_state.pedestrian_seconds.item() / 100
            assert on_foot < 0 and env.unwrapped.metrics()["waiting"] > 0
        delay, weighted = (
            sum(info[key] for info in infos) for key in ("reward_delay", "reward_person_delay")
        )
        assert weighted - on_foot == pytest.approx(people * (delay - on_foot), rel=1e-4)


@both_engines
def test_snapshots_and_pickles_bring_the_pedestrians_back(engine):
    with make("high-street", engine, duration=200) as env:
        env = env.unwrapped
        env.reset(seed=3)
        hold(env, 0, 12)
        moment, copy = env.snapshot(), pickle.loads(pickle.dumps(env))
        first = hold(env, 2, 12)[1], env.metrics()
        env.reset(seed=4)
        env.restore(moment)
        with closing(copy):
            assert (hold(env, 2, 12)[1], env.metrics()) == first == (hold(copy, 2, 12)[1], copy.metrics())


def test_a_worlds_pedestrians_depend_on_its_seed_alone():
    arguments = {"scenario": "high-street", "engine": "native", "duration": 200}
    with (
        closing(gymnasium.make_vec("trafficenvs/Signal-v0", 3, **arguments)) as batch,
        make("high-street", duration=200) as env,
    ):
        assert evaluate(batch, "max-pressure", 6) == evaluate(env, "max-pressure", 6)


def test_a_warm_up_is_left_out(tmp_path):
    with make(pelican(tmp_path, CARS.format(8, "") + MANY, 600), warm_up=200, duration=100) as env:
        [metrics] = evaluate(env, lambda *_: DRIVE)
    assert 5 <= metrics["scheduled/pedestrian"] <= 8 and metrics["delay/pedestrian"] < 100


def test_demand_scale_and_resample_vary_the_pedestrians(tmp_path):
    scenario, rng = (
        Scenario.load(pelican(tmp_path, CARS.format(8, "") + MANY, 3000)),
        np.random.default_rng(0),
    )
    assert scenario.departures(rng).as_written and len(scenario.departures(rng, scale=2).walks) == 300
    times = scenario.departures(rng, resample=True).walks["time"]
    assert len(times) == pytest.approx(150, abs=40) and np.diff(times).std() > 10


def test_a_list_of_scenarios_pads_those_without_pedestrians():
    with make(["cross", "high-street"], duration=100) as env:
        extra = np.array([name.startswith("pedestrians") for name in env.unwrapped.feature_names])
        assert extra.sum() == 2 * 4 + 4
        seen = set()
        for seed in range(8):
            env.reset(seed=seed)
            waiting = hold(env, 1, 19)[0][extra].any()
            seen.add((bool(waiting), "delay/pedestrian" in env.unwrapped.metrics()))
        assert seen == {(False, False), (True, True)}


@both_engines
def test_they_cross_a_dark_signal(tmp_path, engine):
    outage = trafficenvs.incidents.Outage("c", 30, 300)
    with make(pelican(tmp_path, CARS.format(8, "") + MANY), engine, incidents=[outage]) as env:
        assert evaluate(env, lambda *_: DRIVE)[0]["delay/pedestrian"] < 8


@pytest.mark.parametrize("name", ["Routing-v0", "SignalRouting-v0"])
def test_the_routing_tasks_report_them(name):
    with closing(
        registry.make(name, "pettingzoo", scenario="high-street", engine="native", duration=200)
    ) as env:
        assert evaluate(env, "random")[0]["delay/pedestrian"] > 0


@both_engines
def test_they_are_in_the_pictures(tmp_path, engine):
    with make(pelican(tmp_path, CARS.format(999, "") + MANY), engine, render_mode="rgb_array") as env:
        env.reset(seed=0)
        colour = list(bytes.fromhex(colours.PEDESTRIAN[1:]))
        before = (env.render() == colour).all(axis=2).sum()  # the legend
        hold(env, DRIVE, 4)
        hold(env, WALK, 2)
        assert (env.render() == colour).all(axis=2).sum() > before


def test_compare_checks_their_delay(tmp_path):
    comparison = trafficenvs.compare(pelican(tmp_path, CARS.format(8, "") + MANY, 200), episodes=2)
    checks = [check for check in comparison.checks if check.metric == "delay/pedestrian"]
    assert len(checks) == 3 and all(check.passed for check in checks)

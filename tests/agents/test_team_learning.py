import math
from collections import Counter

import numpy as np
import pytest

import trafficenvs
from tests.support.guided import Record, forks, parallel, trip
from trafficenvs.agents import QLearningSignals, SarsaGuidance, SignalsAndGuidance
from trafficenvs.agents.q_signals import LEARNABLE
from trafficenvs.errors import InputError
from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import Run
from trafficenvs.incidents import Slowdown
from trafficenvs.scenario.builders import build_scenario

TOWN = {"engine": "native", "duration": 400}
SETUPS = {
    QLearningSignals: ("SignalSaturation-v0", {}),
    SarsaGuidance: ("Routing-v0", {"observation": "junction"}),
    SignalsAndGuidance: ("SignalRouting-v0", {"vehicle_observation": "junction"}),
}


def test_sarsa_makes_the_papers_update(tmp_path):
    with parallel(scenario=forks(tmp_path, trip("only", 0)), engine="native", observation="junction") as env:
        learner, exits, ids = (
            SarsaGuidance(env, temperature=0.01, use_map=False),
            env.road_map.exits,
            env.road_map.road_ids,
        )
        wanted = {}
        for junction, road in (("a", "a-b"), ("b", "b-north")):
            wanted[junction] = (
                exits[env.road_map.junction_ids.index(junction)].tolist().index(ids.index(road))
            )
            learner.values[junction, "c-end"] = [-10.0 if a == wanted[junction] else -99.0 for a in range(6)]
        seconds = {road.road: road.seconds for road in Record(env, learner).driven["vehicle_0"]}
        assert learner.values["a", "c-end"][wanted["a"]] == -10  # acting alone teaches it nothing
        learner.learn(env)
    rest = seconds["b-north"] + seconds["north-c"] + seconds["c-end"]
    assert learner.values["a", "c-end"][wanted["a"]] == pytest.approx(
        -10 + 0.7 * (-seconds["a-b"] - 0.8 * 10 + 10)
    )
    assert learner.values["b", "c-end"][wanted["b"]] == pytest.approx(-10 + 0.7 * (-rest + 10))


def test_sarsas_values_start_at_the_maps_times(tmp_path):
    with parallel(scenario=forks(tmp_path, trip("only", 0)), engine="native", observation="junction") as env:
        learner, roads = SarsaGuidance(env), env.road_map
        trafficenvs.evaluate(env, learner)
    way = [roads.road_ids.index(road) for road in ("b-north", "north-c", "c-end")]
    action = roads.exits[roads.junction_ids.index("b")].tolist().index(way[0])
    on_the_roads = (roads.roads["length"] / roads.roads["speed"])[way].sum()
    assert on_the_roads < -learner.values["b", "c-end"][action] < on_the_roads + 10  # and two junctions


def test_with_the_map_even_random_choices_lead_to_the_destination():
    with parallel(engine="native", duration=600, observation="junction", guided_share=0.2) as env:
        arrived = {}
        for use_map in (True, False):
            learner = SarsaGuidance(env, temperature=1e6, use_map=use_map)
            arrived[use_map] = trafficenvs.evaluate(env, learner)[0]["arrived"]
        shortest = trafficenvs.evaluate(env, "shortest-path")[0]["arrived"]
    assert arrived[False] < 0.95 * shortest < arrived[True]


def test_with_the_map_sarsa_learns_to_avoid_a_slow_road(tmp_path):
    places = {"s": (-200, 0), "a": (0, 0), "up": (200, 50), "down": (200, -120), "b": (400, 0), "e": (600, 0)}
    ends = [road.split("-") for road in ("s-a", "a-up", "a-down", "up-b", "down-b", "b-e")]
    scenario = build_scenario(
        tmp_path,
        nodes="".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items()),
        edges="".join(f'<edge id="{a}-{b}" from="{a}" to="{b}"/>' for a, b in ends),
        demand='<flow id="f" from="s-a" to="b-e" end="300" period="10"/>',
    )
    task = {"scenario": scenario, "engine": "native", "observation": "junction", "duration": 500}
    with parallel(**task, incidents=[Slowdown("up-b", 2)]) as env:
        learner = SarsaGuidance(env)
        before = trafficenvs.evaluate(env, learner)[0]["travel_time"]
        learner.learn(env, 2)
        assert trafficenvs.evaluate(env, learner)[0]["travel_time"] < 0.7 * before


def test_sarsa_learns_routes_nearly_as_good_as_dijkstras():
    with parallel(engine="native", duration=1500, observation="junction", guided_share=0.3) as env:
        learner = SarsaGuidance(env, discount=1, use_map=False)
        before = trafficenvs.evaluate(env, learner, seed=9)[0]["guided_travel_time"]
        learner.learn(env, 6)
        after, dijkstra = (
            trafficenvs.evaluate(env, p, seed=9)[0]["guided_travel_time"] for p in (learner, "shortest-path")
        )
    assert after < 1.25 * dijkstra < before


def signal_step(level, deciding, elapsed=0.0):
    info = {"deciding": deciding, "elapsed": elapsed, "action_mask": np.ones(6, np.int8)}
    return {"signal_0": np.array([level, 0, 0, 0])}, {"signal_0": info}


def test_q_learning_discounts_by_the_time_that_a_green_took():
    with parallel("SignalSaturation-v0") as env:
        learner = QLearningSignals(env, reward_unit=60, samples=1, centred=False)
    learner.values["signal_0", "1", "[1, 0, 0, 0]"] = [-9, -9, -4, -9, -9, -9]
    action = learner(*signal_step(0, True))["signal_0"]
    for level, deciding, elapsed in ((3, False, 20.0), (3, False, 0.0), (1, True, 40.0)):
        observations, infos = signal_step(level, deciding, elapsed)
        learner.update(observations, {"signal_0": -6 * elapsed}, {}, infos)
    vehicle_minutes = 6 / 60 * 30 * (0.9**2 - 1) / math.log(0.9)  # the integral of 0.9^(t / 30) over 60 s
    assert learner.values["signal_0", "0", "[0, 0, 0, 0]"][action] == pytest.approx(
        0.7 * (-vehicle_minutes - 0.81 * 4)
    )


def test_a_value_moves_towards_the_mean_of_its_centred_targets():
    with parallel("SignalSaturation-v0", reward="mean-time") as env:
        learner = QLearningSignals(env, reward_unit=1, samples=2, temperature=1e-3)
    for phase in "0123":
        learner.values["signal_0", phase, "[0, 0, 0, 0]"] = [10.0, *[0.0] * 5]
    feedbacks = [-6, 0, 0, 0, -4]  # four phases, so the first and the last are of one state
    for feedback in feedbacks:
        assert learner.values["signal_0", "0", "[0, 0, 0, 0]"][0] == 10
        learner(*signal_step(0, True))
        observations, infos = signal_step(0, True, 15.0)
        learner.update(observations, {"signal_0": feedback}, {}, infos)
    targets = -6 - -6 + 0.9 * 10, -4 - np.mean(feedbacks) + 0.9 * 10
    assert learner.values["signal_0", "0", "[0, 0, 0, 0]"][0] == pytest.approx(
        10 + 0.7 * (np.mean(targets) - 10)
    )


def test_a_signal_adds_the_mean_of_its_neighbours_latest_feedback():
    with parallel("SignalSaturation-v0", scenario="arterial", reward="mean-time") as env:
        learner = QLearningSignals(env, reward_unit=1, samples=1, centred=False, cooperation=0.5)
        assert np.flatnonzero(env.unwrapped.neighbours[3]).tolist() == [2, 4]
    seen, infos = (dict.fromkeys(env.possible_agents, each["signal_0"]) for each in signal_step(0, True))
    for feedbacks in ([-1, -2, -3, -4, -50], [-1, -2, -30, -6, -5]):  # signal 4 is told after signal 3
        action = learner(seen, infos)["signal_3"]
        learner.update(seen, dict(zip(env.possible_agents, feedbacks, strict=True)), {}, infos)
    assert learner.values["signal_3", "1", "[0, 0, 0, 0]"][action] == pytest.approx(0.7 * (-6 - 0.5 * 80 / 2))


def test_practice_in_one_world_learns_what_the_same_episode_teaches():
    task = {"scenario": "cross", "vehicle_policy": "shortest-path", **TOWN, **LEARNABLE}
    with parallel("SignalRouting-v0", **task) as env:
        learners = [QLearningSignals(env, samples=1) for _ in range(2)]
        taught = learners[0].learn(env, seed=3)
    assert learners[1].practise(trafficenvs.make_batch("SignalRouting-v0", **task), seed=3) == taught
    moved = [{state: row for state, row in each.values.items() if any(row)} for each in learners]
    assert moved[0] == moved[1] != {}


def test_the_signals_learn_to_beat_every_constant_green():
    task = {"scenario": "lopsided", "engine": "native", "duration": 1800, **LEARNABLE}
    with parallel("SignalRouting-v0", vehicle_policy="shortest-path", **task) as env:
        learner = QLearningSignals(env)
        learner.practise(
            trafficenvs.make_batch("SignalRouting-v0", 12, vehicle_policy="shortest-path", **task), 8
        )
        policies = [learner, *(lambda *_, green=green: {"signal_0": green} for green in range(3))]
        delays = [np.mean([m["delay"] for m in trafficenvs.evaluate(env, p, 3, 900)]) for p in policies]
    assert delays[0] < 0.9 * min(delays[1:])


def test_selection_follows_boltzmanns_distribution():
    with parallel("SignalSaturation-v0") as env:
        learner = QLearningSignals(env)
    for phase in "0123":
        learner.values["signal_0", phase, "[0, 0, 0, 0]"] = [-500.0, -500.2, -999, -999, -999, -999]
    counts = Counter(learner(*signal_step(0, True))["signal_0"] for _ in range(3000))
    assert counts[1] / 3000 == pytest.approx(1 / (1 + math.e), abs=0.03)


@pytest.mark.parametrize("kind", SETUPS)
def test_a_saved_learner_acts_as_it_did(kind, tmp_path):
    name, arguments = SETUPS[kind]
    with parallel(name, **TOWN, **arguments) as env:
        learner = kind(env)
        untrained = trafficenvs.evaluate(env, learner)
        learner.learn(env, 8, seed=1)
        learner.save(tmp_path / "learner.npz")
        loaded = kind.load(tmp_path / "learner.npz", env)
        assert trafficenvs.evaluate(env, loaded) == trafficenvs.evaluate(env, learner) != untrained


@pytest.mark.parametrize(("kind", "name"), [(SarsaGuidance, "Routing-v0"), (QLearningSignals, "Signal-v0")])
def test_a_continuous_observation_is_refused(kind, name):
    with parallel(name) as env, pytest.raises(InputError, match="observ"):
        kind(env)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [None, "grid"])
def test_the_reproduction_reports_every_row(tmp_path, scenario):
    folder = reproduce("signals-and-guidance", tmp_path / "out", Run(quick=True, scenario=scenario))
    report = (folder / "report.md").read_text("utf-8")
    assert f"`{scenario or 'town'}`" in report
    assert all(row in report for row in ("Sarsa, γ 0.8", "Sarsa, γ 1", "Dijkstra on recent times"))

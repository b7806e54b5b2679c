import math
from collections import Counter

import numpy as np
import pytest

import trafficenvs
from tests.support.guided import Record, forks, parallel, trip
from trafficenvs.agents import QLearningSignals, SarsaGuidance, SignalsAndGuidance
from trafficenvs.errors import InputError
from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import Run

TOWN = {"engine": "native", "duration": 400}
SETUPS = {
    QLearningSignals: ("SignalSaturation-v0", {}),
    SarsaGuidance: ("Routing-v0", {"observation": "junction"}),
    SignalsAndGuidance: ("SignalRouting-v0", {"vehicle_observation": "junction"}),
}


def test_sarsa_makes_the_papers_update(tmp_path):
    with parallel(scenario=forks(tmp_path, trip("only", 0)), engine="native", observation="junction") as env:
        learner, exits, ids = SarsaGuidance(env, temperature=0.01), env.road_map.exits, env.road_map.road_ids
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


def test_sarsa_learns_routes_nearly_as_good_as_dijkstras():
    with parallel(engine="native", duration=1500, observation="junction", guided_share=0.3) as env:
        learner = SarsaGuidance(env, discount=1)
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
        learner = QLearningSignals(env)
    learner.values["signal_0", "1", "[1, 0, 0, 0]"] = [-9, -9, -4, -9, -9, -9]
    action = learner(*signal_step(0, True))["signal_0"]
    for level, deciding, elapsed in ((3, False, 20.0), (3, False, 0.0), (1, True, 40.0)):
        observations, infos = signal_step(level, deciding, elapsed)
        learner.update(observations, {"signal_0": -6 * elapsed}, {}, infos)
    vehicle_minutes = 6 / 60 * 30 * (0.9**2 - 1) / math.log(0.9)  # the integral of 0.9^(t / 30) over 60 s
    assert learner.values["signal_0", "0", "[0, 0, 0, 0]"][action] == pytest.approx(
        0.7 * (-vehicle_minutes - 0.81 * 4)
    )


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
        learner.learn(env, 2, seed=1)
        learner.save(tmp_path / "learner.npz")
        loaded = kind.load(tmp_path / "learner.npz", env)
        assert trafficenvs.evaluate(env, loaded) == trafficenvs.evaluate(env, learner) != untrained


@pytest.mark.parametrize(("kind", "name"), [(SarsaGuidance, "Routing-v0"), (QLearningSignals, "Signal-v0")])
def test_a_continuous_observation_is_refused(kind, name):
    with parallel(name) as env, pytest.raises(InputError, match="observ"):
        kind(env)


@pytest.mark.slow
def test_the_reproduction_reports_every_row(tmp_path):
    report = (reproduce("signals-and-guidance", tmp_path / "out", Run(quick=True)) / "report.md").read_text(
        "utf-8"
    )
    assert all(row in report for row in ("Sarsa, γ 0.8", "Sarsa, γ 1", "Dijkstra on recent times"))

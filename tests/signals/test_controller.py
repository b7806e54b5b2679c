"""Lights are safe, judged from `lights()` alone."""

from itertools import groupby, pairwise

import numpy as np
import pytest

from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import build_scenario

ARMS = {"n": (0, 200), "e": (200, 0), "s": (0, -200), "w": (-200, 0)}


def lights_under_random_actions(env, steps, signal="centre"):
    """Masks are ignored, and each step of the environment is one of the simulation."""
    env.reset(seed=0)
    env.action_space.seed(0)
    shown = []
    for _ in range(steps):
        env.step(env.action_space.sample())
        shown.append(env.unwrapped.lights()[signal])
    return shown


def runs(shown, step=1.0):
    """Each state and its seconds, without the last, which the end of the record cuts."""
    return [(state, round(len(list(run)) * step, 3)) for state, run in groupby(shown)][:-1]


@both_engines
@pytest.mark.parametrize(("step", "action"), [(1, "phase"), (0.1, "switch")])
def test_times_hold_in_seconds_with_a_decision_every_step(tmp_path, engine, step, action):
    scenario = crossroads(tmp_path, flow("down", 9), options={"step-length": step})
    timing = {"decision_interval": step, "yellow": 3, "all_red": 2, "min_green": 4}
    with opened(scenario=scenario, engine=engine, action=action, **timing) as env:
        shown = runs(lights_under_random_actions(env, round(45 / step)), step)
    assert [state for state, _ in shown[:7]] == ["Gr", "yr", "rr", "rG", "ry", "rr", "Gr"]
    for state, seconds in shown:
        assert seconds >= 4 if "G" in state else seconds == (3 if "y" in state else 2)


@both_engines
@pytest.mark.parametrize("kind", ["static", "actuated", "delay_based"])
def test_a_short_green_can_be_held_whatever_the_program(tmp_path, engine, kind):
    phases = [("Gr", 6), ("yr", 3), ("rG", 6), ("ry", 3)]
    with opened(
        scenario=crossroads(tmp_path, flow("across", 5), phases=phases, kind=kind), engine=engine
    ) as env:
        env.reset(seed=0)
        for _ in range(12):
            env.step(0)
            assert env.unwrapped.lights() == {"centre": "Gr"}


def test_a_program_without_yellows_gets_them_and_keeps_its_all_red(tmp_path):
    phases = [("rr", 2), ("ur", 1), ("Gr", 30), ("rr", 2), ("ru", 1), ("rG", 30)]
    with opened(scenario=crossroads(tmp_path, flow("down", 9), phases=phases), decision_interval=1) as env:
        shown = runs(lights_under_random_actions(env, 60))
    assert env.action_space.n == 2
    assert {run for run in shown if "G" not in run[0]} == {("yr", 3), ("ry", 3), ("rr", 3)}


@pytest.mark.parametrize("lesser", "gs")
def test_losing_priority_brings_a_yellow_and_no_hard_braking(tmp_path, lesser):
    phases = [("Gr", 30), ("yr", 3), (lesser + "G", 30), ("yy", 3)]
    scenario = crossroads(tmp_path, flow("down", 3), flow("across", 3), phases=phases)
    with opened(scenario=scenario, engine="sumo", decision_interval=1) as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        shown, speeds = [], []
        for _ in range(150):
            env.step(env.action_space.sample())
            shown.append(env.unwrapped.lights()["centre"][0])
            rows = env.unwrapped.task.control.state.vehicle_rows(0)
            speeds.append(dict(rows[["trip", "speed"]].tolist()))
    assert {after for before, after in pairwise(shown) if before == "G"} == {"G", "y"}
    assert max(a[trip] - b[trip] for a, b in pairwise(speeds) for trip in a.keys() & b.keys()) <= 4.5 + 1e-3


def four_arms(folder, lane_options, *netconvert_options):
    return build_scenario(
        folder,
        nodes='<node id="centre" x="0" y="0" type="traffic_light"/>'
        + "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in ARMS.items()),
        edges="".join(
            f'<edge id="{a}{b}" from="{a}" to="{b}" {lane_options}/>'
            for arm in ARMS
            for a, b in ((arm, "centre"), ("centre", arm))
        ),
        demand='<flow id="cars" from="ncentre" to="centres" period="9" end="300"/>'
        '<flow id="others" from="ecentre" to="centrew" period="9" end="300"/>',
        netconvert_options=netconvert_options,
    )


def test_a_nema_program_offers_its_pairs_or_is_left_to_run(tmp_path):
    scenario = four_arms(tmp_path, 'numLanes="3"', "--tls.default-type", "NEMA", "--tls.allred.time", "2")
    with opened(scenario=scenario, engine="sumo", decision_interval=1) as env:
        shown = runs(lights_under_random_actions(env, 100))
        assert env.unwrapped.layout.phase_states == (("GGGGgrrrrr" * 2, "rrrrrGGGGg" * 2),)
        assert env.unwrapped.controller.clearance.tolist() == [[0, 3, 2]]
        assert {seconds for state, seconds in shown if "y" in state} == {3}
        env.reset(seed=0, options={"program": True})
        assert len({env.step(0) and env.unwrapped.lights()["centre"] for _ in range(100)}) > 3


def test_crossings_keep_their_clearance_and_pavements_are_no_lanes(tmp_path):
    scenario = four_arms(tmp_path, 'sidewalkWidth="2"', "--crossings.guess")
    with opened(scenario=scenario, engine="sumo", decision_interval=1) as env:
        shown = runs(lights_under_random_actions(env, 60))
        assert env.action_space.n == 2
        assert env.unwrapped.layout.lane_ids == (tuple(f"{arm}centre_1" for arm in ARMS),)
    walking = [(now, then) for now, then in pairwise(shown) if "G" in now[0][-4:]]
    assert len(walking) >= 2
    for (green, _), (clearance, seconds) in walking:
        assert (clearance, seconds) == (green[:-4] + "rrrr", 5)


def test_every_link_of_an_irregular_town_is_safe_under_one_padded_space():
    with opened(scenario="town", decision_interval=1, all_red=1) as env:
        layout = env.unwrapped.layout
        _, info = env.reset(seed=0)
        env.action_space.seed(0)
        record = []
        for _ in range(120):
            assert info["action_mask"].any(axis=1).all() and not info["action_mask"][~layout.has_phase].any()
            info = env.step(env.action_space.sample())[-1]
            record.append("".join(env.unwrapped.lights().values()))
    assert len(set(layout.phase_count)) > 1
    for link in zip(*record, strict=True):
        for (before, seconds), (after, _) in pairwise(runs(link)):
            assert before + after not in ("Gr", "gr", "Gg", "yG", "yg")
            assert seconds >= {"y": 3, "G": 5}.get(before, 1)


@both_engines
def test_signals_that_are_not_controlled_keep_cycling(engine):
    with opened(scenario="arterial") as env:
        first, *others = env.unwrapped.signal_ids
    with opened(scenario="arterial", engine=engine, signals=first) as env:
        env.reset(seed=0)
        record = [env.step(0) and env.unwrapped.lights() for _ in range(20)]
    changes = {name: len({lights[name] for lights in record}) for name in record[0]}
    assert changes[first] == 1 and all(changes[name] > 1 for name in others)


def test_a_masked_action_keeps_the_phase_and_one_outside_the_space_changes_nothing():
    with opened() as env:
        _, info = env.reset(seed=0)
        assert info["action_mask"].tolist() == [1, 0, 0, 0] and info["action_mask"].dtype == np.int8
        for wrong in (4, -1, 1.5, "left"):
            with pytest.raises(InputError, match="outside"):
                env.step(wrong)
        info = env.step(2)[-1]
        assert env.unwrapped.observe("timing").tolist() == [0, 1, 5, 1, 1]
        assert info["action_mask"].all()
        assert env.step(2)[-1]["action_mask"].tolist() == [0, 0, 1, 0]


def test_each_signal_decides_when_its_own_green_ends():
    with opened("SignalSaturation-v0", scenario="arterial", yellow=3) as env:
        env.reset(seed=0)
        greens = np.full(env.action_space.shape, 5)  # 60 s
        greens[:2] = 0, 1  # 10 s and 20 s
        infos = [env.step(greens)[-1] for _ in range(3)]
    assert [info["elapsed"] for info in infos] == [10, 10, 3]
    assert [np.flatnonzero(info["deciding"]).tolist() for info in infos] == [[0], [1], [0]]
    assert infos[0]["action_mask"].sum(axis=1)[:3].tolist() == [6, 1, 1]


@both_engines
def test_the_program_option_shows_the_plan_as_written_and_ends_with_its_episode(tmp_path, engine):
    scenario = crossroads(tmp_path, flow("down", 9), phases=[("Gr", 7), ("rG", 4)])
    with opened(scenario=scenario, engine=engine, decision_interval=1) as env:
        env.reset(seed=0, options={"program": True})
        seen = [
            (env.step(1) and env.unwrapped.lights()["centre"], env.unwrapped.observe("timing")[0])
            for _ in range(19)
        ]
        assert runs(seen) == [(("Gr", 0), 7), (("rG", 1), 4), (("Gr", 0), 7)]
        assert "yr" in lights_under_random_actions(env, 20)

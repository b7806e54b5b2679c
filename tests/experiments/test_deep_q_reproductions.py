import csv
import math

import gymnasium
import numpy as np
import pytest

from tests.support.signals import crossroads, vehicle
from trafficenvs.experiments.derived_demand import classes_in
from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import Run
from trafficenvs.scenario import Scenario

pytest.importorskip("stable_baselines3")


def summary(name, folder, scenario=None):
    shares = []
    reproduce(name, folder, Run(True, on_progress=lambda share, _: shares.append(share), scenario=scenario))
    assert shares[-1] == 1
    rows = csv.DictReader((folder / "summary.csv").read_text().splitlines())
    return {(row["comparison"], row["row"], row["metric"]): float(row["mean"] or "nan") for row in rows}


def test_an_ablations_state_is_its_observations_and_then_the_phase():
    from trafficenvs.experiments.lit import with_state

    envs = gymnasium.make_vec("trafficenvs/SignalCounts-v0", 2, engine="native")
    wrapped = with_state(envs, ["waiting-times", "grids"])
    wrapped.reset(seed=3)
    for _ in range(12):
        seen = wrapped.step(np.array([0, 1]))[0]
    waits, positions = envs.observe("waiting-times"), envs.observe("grids")[:, 0].reshape(2, -1)
    assert waits[:, :12].any() and positions.any() and seen in wrapped.observation_space
    assert np.array_equal(seen, np.hstack([waits[:, :12], positions, waits[:, 12:]]))


def test_with_several_signals_each_has_its_own_row_of_that_state():
    from trafficenvs.experiments.lit import with_state

    envs = gymnasium.make_vec(
        "trafficenvs/SignalCounts-v0", 2, engine="native", scenario="arterial", warm_up=90
    )
    seen, counts = with_state(envs, ["grids"]).reset(seed=3)[0], envs.observe("counts")
    phases = envs.layout.has_phase.shape[1]
    assert np.array_equal(seen[1, 3], [*envs.observe("grids")[1, 3, 0].ravel(), *counts[1, 3, -phases:]])


def test_an_offline_learner_sees_only_fixed_plans():
    from trafficenvs.experiments.lit import Variant

    envs = gymnasium.make_vec("trafficenvs/SignalCounts-v0", 2, engine="native", yellow=3, all_red=2)
    actions = Variant(is_offline=True).dqn(envs, seed=0).learn(2 * 60).replay_buffer.actions[:60, :, 0]
    gaps = [set(np.diff(np.flatnonzero(each)).tolist()) for each in actions.T]
    assert gaps == [{(10 + 5) / 5}, {(60 + 5) / 5}]


def test_a_cycle_skips_the_greens_that_add_nothing(tmp_path):
    from trafficenvs.experiments.lit import needed_phases

    assert needed_phases(Scenario.load("cross")) == {"centre": [0, 1, 2, 3]}  # protected turns stay
    cross = Scenario.load("cross")
    greens = gymnasium.make_vec("trafficenvs/Signal-v0", 1, engine="native").layout.phase_states[0]
    half = greens[0][: len(greens[0]) // 2].ljust(len(greens[0]), "r")
    phases = "".join(f'<phase duration="20" state="{state}"/>' for state in (greens[0], half, greens[2]))
    plan = tmp_path / "plan.add.xml"
    plan.write_text(
        f'<additional><tlLogic id="centre" type="static" programID="p">{phases}</tlLogic></additional>'
    )
    assert needed_phases(Scenario.from_files(cross.net_file, cross.route_files, plan, end=60)) == {
        "centre": [0, 2]
    }


def test_the_ablations_rewards_by_hand(tmp_path):
    from trafficenvs.experiments.lit import lane_delay, minutes_waited

    scenario = crossroads(tmp_path, vehicle("held", "across", 290), end=100)
    envs = gymnasium.make_vec("trafficenvs/SignalCounts-v0", 1, engine="native", scenario=scenario)
    envs.reset(seed=0)
    waits = [(envs.step(np.array([0])), minutes_waited(envs.sensed_state).item())[1] for _ in range(8)]
    assert waits[-1] - waits[-7] == pytest.approx(-30 / 60)
    assert lane_delay(envs.sensed_state).item() == pytest.approx(-1)


def test_a_scenario_gets_only_the_priority_vehicles_that_it_lacks(tmp_path):
    from trafficenvs.experiments.ditlcs import WITH, WITHOUT, with_priority_vehicles

    def classes(name):
        found = with_priority_vehicles(Scenario.load(name), tmp_path)
        return {title: classes_in(each) - {"passenger", "truck"} for title, each in found.items()}

    assert classes("cross") == {WITH: {"bus", "emergency"}, WITHOUT: {"bus"}}
    assert classes("mixed") == {WITH: {"bus", "emergency"}}


def test_the_papers_co2_goes_by_distance():
    from trafficenvs.experiments.ditlcs import co2_by_distance

    assert co2_by_distance({"scheduled": 4, "distance": 250}) == pytest.approx(0.106 * 2.348)


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "rows"), [(None, 7 + 7 + 6 + 5 + 4), ("rush-hour", 7)])
def test_lit_scores_every_row(tmp_path, scenario, rows):
    means = summary("lit", tmp_path, scenario)
    assert len({key[:2] for key in means}) == rows
    assert all(map(math.isfinite, means.values()))


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [None, "arterial"])
def test_ditlcs_scores_both_kinds_of_traffic(tmp_path, scenario):
    means = summary("ditlcs", tmp_path, scenario)
    assert len({key[:2] for key in means}) == 3 + 3 + 6
    assert all(mean > 0 for (_, _, metric), mean in means.items() if metric.startswith("co2"))
    assert means["Simpler policies", "Fixed time", "waiting_time/emergency"] > 0

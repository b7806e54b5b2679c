import csv
import math

import gymnasium
import numpy as np
import pytest

from trafficenvs.experiments.reports import reproduce
from trafficenvs.experiments.reproductions import Run

pytest.importorskip("stable_baselines3")


def summary(name, folder):
    shares = []
    reproduce(name, folder, Run(quick=True, on_progress=lambda share, _: shares.append(share)))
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


def test_the_papers_co2_goes_by_distance():
    from trafficenvs.experiments.ditlcs import co2_by_distance

    assert co2_by_distance({"scheduled": 4, "distance": 250}) == pytest.approx(0.106 * 2.348)


@pytest.mark.slow
def test_lit_scores_every_row(tmp_path):
    means = summary("lit", tmp_path)
    assert len({key[:2] for key in means}) == 4 + 4 + 4 + 5
    assert all(map(math.isfinite, means.values()))


@pytest.mark.slow
def test_ditlcs_scores_both_kinds_of_traffic(tmp_path):
    means = summary("ditlcs", tmp_path)
    assert len({key[:2] for key in means}) == 2 * 4
    assert all(mean > 0 for (_, _, metric), mean in means.items() if metric.startswith("co2"))
    assert means["With emergency vehicles", "Fixed time", "waiting_time/emergency"] > 0

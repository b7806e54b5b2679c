import math
import os

import joblib
import numpy as np
import pytest
from scipy import stats

from trafficenvs.experiments.claims import Claim, Effect, paired_effect
from trafficenvs.experiments.reproductions import Run

LOWER = Claim("", "ours", "theirs", "cost")


def test_against_a_fixed_baseline_the_interval_is_students():
    effect = paired_effect([8, 9, 10], [10, 10, 10])  # gains of −20%, −10% and 0; t(2) = 4.3027
    margin = 4.3027 * 0.1 / 3**0.5
    assert effect == pytest.approx((-0.1, -0.1 - margin, -0.1 + margin, 0.1, 3), rel=1e-4)
    assert effect.runs_needed == 88  # ((1.960 + 0.842) × 10 / 3)² = 87.2
    assert str(effect) == "−10.0% (−34.8% to +14.8%)"


@pytest.mark.parametrize("sign", [1, -1])
def test_the_bounds_are_where_scipys_paired_test_turns(sign):
    generator = np.random.default_rng(0)
    theirs = sign * generator.normal(20, 4, 7)
    ours = 0.8 * theirs + generator.normal(0, 2, 7)
    effect = paired_effect(ours, theirs)
    assert effect.relative == pytest.approx((ours.mean() - theirs.mean()) / abs(theirs.mean()))
    assert effect.low < effect.relative < effect.high
    for bound in effect.low, effect.high:
        assert stats.ttest_rel(ours, (1 + sign * bound) * theirs).pvalue == pytest.approx(0.05)


def test_the_interval_covers_the_spread_of_both_training_and_episodes():
    generator, covered = np.random.default_rng(1), 0
    for _ in range(1_000):
        episodes = generator.gamma(4, 5, (6, 10))
        skill = generator.normal(0.9, 0.1, (6, 1))
        ours = skill * episodes + generator.normal(0, 3, episodes.shape)
        effect = paired_effect(ours.mean(axis=1), episodes.mean(axis=1))
        covered += effect.low < -0.1 < effect.high
    assert 930 < covered < 970


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (-0.2, -0.001, "holds"),
        (0.001, 0.02, "fails: the reverse"),
        (-0.03, 0.02, "fails: no effect of 3%"),
        (-0.031, 0.02, "undecided"),
        (-0.02, 0.031, "undecided"),
    ],
)
def test_verdicts(low, high, verdict):
    assert LOWER.verdict(Effect(0, low, high, 0, 5)) == verdict
    assert LOWER._replace(higher_is_better=True).verdict(Effect(0, -high, -low, 0, 5)) == verdict


def test_what_cannot_be_judged_is_undecided():
    for ours, theirs in ([1], [2]), ([1, 2], [0, 0]), ([5, 5, 5], [0, 0, 1]), ([math.nan], [1]):
        assert LOWER.verdict(paired_effect(ours, theirs)) == "undecided"
    assert paired_effect([8, math.nan, 9, 10], [10] * 4) == paired_effect([8, 9, 10], [10] * 3)
    assert LOWER.verdict(paired_effect([3, 4, 5], [3, 4, 5])) == "fails: no effect of 3%"


def test_runs_share_no_seeds():
    runs = [each for seed in (0, 1) for each in Run(True, seed).independent(lambda seeds: seeds, 3, "")]
    assert np.diff(np.ravel(runs)).min() >= 5_000


@pytest.mark.slow
def test_runs_are_the_same_on_every_core_as_on_one():
    shares = []
    run = Run(on_progress=lambda share, _: shares.append(share))
    run.plan(4)
    seeds, processes = zip(*run.independent(lambda seeds: (seeds, os.getpid()), 4, ""), strict=True)
    assert list(seeds) == Run(quick=True).independent(lambda seeds: seeds, 4, "")
    assert (os.getpid() in processes) == (joblib.cpu_count() == 1)
    assert shares == [0, 0.25, 0.5, 0.75, 1]

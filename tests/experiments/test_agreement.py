"""The tolerances and rankings, on figures worked out by hand."""

import numpy as np
import pytest
from scipy.stats import ttest_ind

from trafficenvs.experiments.agreement import check, rankings


def episodes(values, metric="travel_time", gridlock=False):
    return [{metric: value, "gridlock": gridlock} for value in values]


@pytest.mark.parametrize(
    ("metric", "sumo", "inside", "outside"),
    [
        ("travel_time", [99, 101], 104.9, 105.1),
        ("travel_time", [80, 100, 120], 80.1, 79.9),  # SUMO's own deviation is 20
        ("delay", [50, 50], 45.1, 44.9),
        ("delay", [10, 10], 11.9, 12.1),
        ("arrived", [1000], 1020, 1021),
    ],
)
def test_the_edge_of_each_tolerance(metric, sumo, inside, outside):
    assert check("p", metric, episodes(sumo, metric), episodes([inside], metric)).passed
    assert not check("p", metric, episodes(sumo, metric), episodes([outside], metric)).passed


def test_medians_are_used_where_sumo_gridlocks():
    sumo = episodes([100, 102]) + episodes([900], gridlock=True)
    result = check("p", "travel_time", sumo, episodes([99, 103, 2000]))
    assert (result.statistic, result.sumo, result.native) == ("median", 102, 103)


def test_only_pairs_that_sumo_separates_are_ranked():
    sumo = {"a": episodes([50, 52, 54]), "b": episodes([51, 53, 55]), "c": episodes([90, 91, 92])}
    native = {"a": episodes([95]), "b": episodes([50]), "c": episodes([90])}
    assert rankings(sumo, native) == [("a", "c", False), ("b", "c", True)]


def test_separation_is_welchs_test():
    generator = np.random.default_rng(0)
    for _ in range(50):
        first, second = generator.normal(100, 1, 5), generator.normal(104, 4, 5)
        runs = {"a": episodes(first), "b": episodes(second)}
        assert bool(rankings(runs, runs)) == (ttest_ind(first, second, equal_var=False).pvalue < 0.05)

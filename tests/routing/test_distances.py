import numba
import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import floyd_warshall

from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle
from trafficenvs.routing import distances


def every_pair(labels, layer, size):
    @numba.njit
    def fill(labels, seconds):
        for origin, destination in np.ndindex(seconds.shape):
            seconds[origin, destination] = distances.seconds_between(labels, layer, origin, destination)

    seconds = np.zeros((size, size))
    fill(Bundle({}, labels), seconds)
    return seconds


def random_roads(rng, size, reach):
    """One-way turns between near neighbours, and a few long ones that cross every cut."""
    positions = rng.integers(0, 30, (size, 2)).astype(float)  # with many ties
    near = np.hypot(*(positions[:, None] - positions).T) < reach
    turns = (near & (rng.random((size, size)) < 0.4)) | (rng.random((size, size)) < 5 / size**2)
    np.fill_diagonal(turns, False)
    return positions, turns * rng.uniform(1, 60, (size, size))


@pytest.mark.parametrize(("size", "reach"), [(1, 1), (400, 2.5), (300, 50)])
def test_every_pair_agrees_with_floyd_warshall(size, reach):
    rng = np.random.default_rng(size)
    positions, weights = random_roads(rng, size, reach)
    graphs = [csr_array(weights * (rng.random(weights.shape) < 0.8)) for _ in range(2)]
    found = every_pair(distances.hub_labels(graphs, positions), 1, size)
    np.testing.assert_allclose(found, floyd_warshall(graphs[1]), rtol=1e-6)


def grid(side):
    index = np.arange(side * side).reshape(side, side)
    pairs = np.hstack(
        [[index[1:].ravel(), index[:-1].ravel()], [index[:, 1:].ravel(), index[:, :-1].ravel()]]
    )
    graph = csr_array((np.ones(pairs.shape[1]), tuple(pairs)), (side * side,) * 2)
    return [graph + graph.T], np.argwhere(index >= 0).astype(float)


def test_the_labels_of_a_grid_are_far_smaller_than_a_table_of_all_pairs():
    assert distances.hub_labels(*grid(48))["to_hub"].size < 48**4 / 8


def test_a_network_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(distances, "MOST_ENTRIES", 1000)
    with pytest.raises(InputError, match="smaller area"):
        distances.hub_labels(*grid(12))

import pickle

import numpy as np
import pytest

from trafficenvs.jit import Bundle, kernel, run_split

COUNTER = np.dtype([("calls", "i4"), ("total", "f8")], align=True)


@kernel
def weigh(start, stop, bundle):
    for index in range(start, stop):
        world = bundle[index]
        world.counter.calls += 1
        world.counter.total = world.offset
        for row in range(world.grid.shape[0]):
            for column in range(world.grid.shape[1]):
                world.counter.total += world.grid[row, column] * world.weights[column]


@pytest.fixture
def bundle():
    per_world = {
        "grid": np.arange(12, dtype=np.float32).reshape(3, 2, 2),
        "counter": np.zeros(3, COUNTER),
        "offset": np.array([0.0, 100.0, 200.0]),
    }
    return Bundle(per_world, {"weights": np.array([1, 10])})


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_each_world_sees_its_own_rows_once(bundle, threads):
    run_split(weigh, 3, threads, bundle)
    assert bundle.counter.tolist() == [(1, 42.0), (1, 230.0), (1, 418.0)]


def test_a_snapshot_undoes_widening_and_a_pickle_owns_its_arrays(bundle):
    saved = bundle.snapshot()
    bundle.widen("grid", 4)
    bundle.grid[0, 3] = 1
    weigh(0, 1, bundle)
    assert bundle.counter["total"][0] == 53
    bundle.restore(saved)
    copy = pickle.loads(pickle.dumps(bundle))
    weigh(0, 1, copy)
    assert (copy.counter["total"][0], bundle.counter["total"][0]) == (42, 0)

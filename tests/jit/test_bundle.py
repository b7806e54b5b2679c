import pickle

import numpy as np
import pytest

from trafficenvs.jit import Bundle, kernel, run_split
from trafficenvs.jit.interleaving import BLOCK, places, to_blocks, to_records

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


@kernel
def add_up(bundle, totals):
    for index in range(len(totals)):
        for value in bundle[index].values:
            totals[index] += value


def test_lent_arrays_have_their_own_lengths_and_come_back_with_a_snapshot():
    bundle = Bundle({"unused": np.zeros(2)}, lent={"values": [np.arange(3.0)] * 2})
    saved, totals = bundle.snapshot(), np.zeros(2)
    bundle.lend("values", [1], [np.arange(5.0)])
    add_up(bundle, totals)
    assert totals.tolist() == [3, 10]
    bundle.restore(saved)
    add_up(bundle, totals)
    assert totals.tolist() == [6, 13]


@kernel
def count_calls(bundle, slot):
    counters = bundle[0].counters
    counters[slot].calls += 1
    for place in range(places()):
        counters[1, place].total += 0.5


def test_interleaved_records_read_and_write_like_plain_ones():
    plain = np.zeros(2 * BLOCK, COUNTER)
    plain["total"] = np.arange(2 * BLOCK)
    bundle = Bundle({"counters": to_blocks(plain)[None]})
    count_calls(bundle, 11)
    plain["calls"][11] = 1
    plain["total"][BLOCK:] += 0.5
    assert to_records(bundle.counters[0]).tolist() == plain.tolist()

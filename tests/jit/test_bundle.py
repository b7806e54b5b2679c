import pickle

import numpy as np
import pytest

from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle, kernel, run_split
from trafficenvs.jit.interleaving import BLOCK, interleaved, to_blocks, to_records, wipe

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
def move_cell(bundle, row):
    grid = bundle[1].grid
    grid[row, row - 1] = grid[row - 1][-1] + bundle.weights[row] + grid[0, 1:].sum()


@pytest.mark.parametrize("forward", [False, True])
def test_a_forward_bundle_indexes_like_any_other_and_its_parts_still_count_back(forward):
    grid = np.arange(8.0).reshape(2, 2, 2)
    bundle = pickle.loads(
        pickle.dumps(Bundle({"grid": grid}, {"weights": np.array([1, 10])}, forward=forward))
    )
    move_cell(bundle, 1)
    assert bundle.grid[1].tolist() == [[4, 5], [5 + 10 + 5, 7]]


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
    counters[slot].total += 0.5
    wipe(counters, slot + 1)


def test_interleaved_records_read_and_write_like_plain_ones():
    plain = np.ones(2 * BLOCK, [("calls", "i4"), ("total", "f4")])
    plain["total"] = np.arange(2 * BLOCK)
    bundle = Bundle({"counters": to_blocks(plain)[None]})
    count_calls(bundle, 11)
    plain[11], plain[12] = (2, 11.5), (0, 0)
    assert to_records(bundle.counters[0]).tolist() == plain.tolist()


def test_a_field_across_two_words_is_refused():
    with pytest.raises(ValueError, match="no field across two"):
        interleaved(np.dtype([("lane", "i4"), ("speed", "f8")]))


def test_read_only_shared_arrays_need_no_other_compilation(bundle):
    weigh(0, 3, bundle)
    compiled = len(weigh.signatures)
    weights = np.array([2, 0])
    weights.flags.writeable = False
    bundle.replace(weights=weights)
    weigh(0, 3, bundle)
    assert bundle.counter["total"].tolist() == [4, 120, 236]
    assert len(weigh.signatures) == compiled


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("grid", np.zeros((3, 2, 2), np.int32)),
        ("grid", np.zeros((3, 2, 2), np.float64)),
        ("grid", np.zeros((2, 2, 2), np.float32)),
        ("grid", np.zeros((3, 4), np.float32)),
        ("cars", to_blocks(np.zeros(3 * BLOCK, [("a", "f4"), ("b", "f4")]))[:, None]),
        ("values", (np.zeros(1),) * 2),
        ("values", (np.zeros(1, np.int64),) * 3),
        ("unknown", np.zeros(3)),
    ],
)
def test_a_snapshot_of_another_type_or_size_is_refused_whole(name, saved):
    per_world = {
        "offset": np.ones(3),
        "grid": np.zeros((3, 2, 2), np.float32),
        "cars": to_blocks(np.zeros(3 * BLOCK, [("calls", "i4"), ("total", "f4")]))[:, None],
    }
    bundle = Bundle(per_world, lent={"values": [np.zeros(2)] * 3})
    snapshot = pickle.loads(pickle.dumps(bundle.snapshot()))
    bundle.offset[:] = 5
    with pytest.raises(InputError, match=name):
        bundle.restore(snapshot | {name: saved})
    assert bundle.offset.tolist() == [5, 5, 5]
    bundle.restore(snapshot)
    assert bundle.offset.tolist() == [1, 1, 1]


def test_a_refused_replacement_leaves_the_bundle_as_it_was(bundle):
    with pytest.raises(ValueError, match="one row a world"):
        bundle.replace(grid=np.ones((3, 2, 2), np.float32), offset=np.zeros(2))
    weigh(0, 1, bundle)
    assert bundle.counter["total"][0] == 42
    assert bundle.snapshot()["grid"][0].tolist() == bundle.grid[0].tolist() == [[0, 1], [2, 3]]

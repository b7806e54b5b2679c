"""Packs of eight, against NumPy on the same numbers."""

import numpy as np

from trafficenvs.jit import Bundle, kernel
from trafficenvs.jit.bits import bit_count, lowest_bit
from trafficenvs.jit.interleaving import BLOCK, gather, pack_of, to_blocks, to_records
from trafficenvs.jit.packs import bits_of, fraction_of, where
from trafficenvs.jit.records import F4, I4, U4, Record


class Row(Record):
    x: F4
    result: F4
    gathered: F4
    fraction: F4
    other: U4
    counter: I4


@kernel
def work(bundle):
    rows = bundle[0].rows
    row = pack_of(rows, 1)
    row.result = where((row.x > 2) & (row.other <= 11), np.sqrt(row.x) / 2 - 1, max(np.floor(row.x), 1.5))
    row.gathered = min(gather(rows, row.other, "x"), 4)
    row.counter = row.counter * 3 + 1
    row.fraction = fraction_of(row.counter)
    bits = bits_of((row.x >= 5) | (row.x < 3.2))
    return bits, lowest_bit(bits >> 1), bit_count(bits)


def test_packs_work_out_what_numpy_does():
    rows = np.zeros(2 * BLOCK, Row.dtype)
    rows["x"], rows["other"] = np.arange(16) * 0.375, np.arange(16)[::-1] * 7 % 16
    rows["counter"] = np.arange(16) << 27
    bundle = Bundle({"rows": to_blocks(rows)[None]})
    assert work(bundle) == (0b11000001, 5, 3)
    after, x, other = to_records(bundle.rows[0]), rows["x"][BLOCK:], rows["other"][BLOCK:]
    assert after[:BLOCK].tolist() == rows[:BLOCK].tolist()
    expected = np.where((x > 2) & (other <= 11), np.sqrt(x) / 2 - 1, np.maximum(np.floor(x), 1.5))
    np.testing.assert_allclose(after["result"][BLOCK:], expected, rtol=1e-6)
    assert after["gathered"][BLOCK:].tolist() == np.minimum(rows["x"][other], 4).tolist()
    counters = (rows["counter"][BLOCK:].astype(np.int64) * 3 + 1) % 2**32
    assert after["fraction"][BLOCK:].tolist() == ((counters >> 8) / 2**24).tolist()

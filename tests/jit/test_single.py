"""Constants of 32 bits."""

import numba
import numpy as np
import pytest

from trafficenvs.jit.single import inlined, subroutine

THIRD = 1 / 3


@inlined
def scaled(value):
    low, high = 0.1, 1e9
    return min(max(value * THIRD + 0.5, low), high)


@subroutine
def twice_scaled(value):
    return later(scaled(value))


@inlined
def later(value):
    return 2.0 * value


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_a_sum_is_as_wide_as_its_operand(kind):
    caller = numba.njit(lambda value: twice_scaled(value))
    assert caller(kind(3)) == pytest.approx(3)
    assert caller.nopython_signatures[0].return_type == numba.from_dtype(np.dtype(kind))


def test_a_wide_operand_keeps_its_digits():
    assert later(1 + 2.0**-40) == 2 + 2.0**-39


def test_the_module_keeps_its_own_constants():
    assert scaled(3.0) == 3.0 * float(np.float32(1 / 3)) + 0.5
    assert type(THIRD) is float

import re

import numba
import numpy as np
import pytest

from trafficenvs.jit import Bundle, allocating_kernel, bound, inlined, kernel, prefetch, subroutine
from trafficenvs.jit.interleaving import BLOCK, pack_of, to_blocks
from trafficenvs.jit.mixing import STRIDE, scramble

CAR = np.dtype([("speed", "f4"), ("lane", "i4")], align=True)


@inlined
def difference(first, second=1):
    return first - second


@subroutine
def brake(car, by):
    prefetch(car)
    car.speed = difference(car.speed, by)


@subroutine
def brake_all(world):
    for slot in range(len(world.cars)):
        brake(world.cars[slot], world.decel[world.cars[slot].lane])
    return world.cars[0].speed


@kernel
def brake_second_world(bundle):
    brake_all(bundle[1])


@pytest.fixture
def bundle():
    cars = np.array([[(10, 0), (20, 1)], [(30, 1), (40, 0)]], CAR)
    return Bundle({"cars": cars}, {"decel": np.array([1.0, 4.0])})


def test_a_test_calls_them_with_scalars_as_a_kernel_would():
    assert difference(5.5) == 4.5
    assert difference(np.uint8(1), np.uint8(3)) == -2
    assert scramble(STRIDE) == 0xE220A8397B1DCDAF  # SplitMix64's first output from the seed 0


def test_a_test_calls_them_with_a_record_or_a_world(bundle):
    brake(bundle[0].cars[1], 2.5)
    assert brake_all(bundle[1]) == 26
    assert bundle.cars["speed"].tolist() == [[10, 17.5], [26, 39]]
    assert (bundle[1].cars[1].speed, bundle[1].decel[1]) == (39, 4)
    with pytest.raises(IndexError):
        bundle[2]


def test_a_world_and_a_bound_kernel_follow_their_bundle(bundle):
    world, call = bundle[1], bound(brake_second_world, bundle)
    bundle.replace(decel=np.array([0.0, 10.0]))
    call()
    assert brake_all(world) == 10


def test_literals_and_narrow_integers_share_one_compilation():
    @subroutine
    def double(number):
        return 2 * number

    @numba.njit
    def total(small, smaller):
        return double(1) + double(2) + double(small) + double(smaller)

    assert total(np.int32(10), np.uint8(200)) == 426
    assert double.for_kernels.signatures == [(numba.int64,)]


@allocating_kernel
def speeds(bundle, world):
    brake_all(bundle[world])
    return np.array([car.speed for car in bundle[world].cars])


def test_an_allocating_kernel_returns_a_new_array(bundle):
    assert speeds(bundle, 0).tolist() == [9, 16]


@pytest.mark.skipif(bool(numba.config.BOUNDSCHECK), reason="checked loops do not vectorise")
def test_a_pack_is_one_vector_and_counts_no_references():
    @subroutine
    def slow_down(cars, block, limits):
        pack_of(cars, block).speed -= limits[0]

    def step(bundle):
        slow_down(bundle[0].cars, 1, bundle.limits)

    step.__code__ = step.__code__.replace(co_filename="<no file>")  # cached code cannot be inspected
    step = kernel(step)
    bundle = Bundle({"cars": to_blocks(np.zeros(2 * BLOCK, CAR))[None]}, {"limits": np.ones(BLOCK, "f4")})
    step(bundle)
    assert bundle.cars[0, 1:].view("f4")[:BLOCK].tolist() == [-1] * BLOCK
    (code,) = step.inspect_llvm().values()
    assert re.search(r"fsub .*<\d+ x float>", code)
    assert "NRT_incref" not in code

"""Short waits between threads, without sleeping and without the GIL.

Waking a sleeping thread takes some 50 µs, which is as long as many of a step's kernels run.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from trafficenvs.jit.decorators import inlined, kernel

HAS_WORK = 0  # the one word of a worker's flags that is used; the rest fill its cache line
_MOST_SPINS = 1_000_000  # some 200 µs
_HEAD_START = 30_000  # spins, in which the thread before it enters its kernel, and so lets go of the GIL
Flags = NDArray[np.int64]


@kernel
def await_work(flags: Flags, number: int) -> None:
    """Worker `number` says that it is idle, and stays awake for a moment in case more work comes."""
    flags[HAS_WORK] = 0
    _spin_while(flags, 0, _MOST_SPINS)
    _spin_while(flags, 1, number * _HEAD_START)


@kernel
def await_idle(flags: Flags) -> None:
    """Give a worker a moment to finish."""
    _spin_while(flags, 1, _MOST_SPINS)


@inlined
def _spin_while(flags: Flags, value: int, spins: int) -> None:
    while spins and _read_afresh(flags) == value:
        spins -= 1


@intrinsic
def _read_afresh(_: Any, flags: Any) -> Any:
    """The first word, in a way that the compiler cannot hoist out of a loop."""

    def lower(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> Any:
        array = cgutils.create_struct_proxy(flags)(context, builder, values[0])
        return builder.load_atomic(array.data, "monotonic", 8)

    return types.int64(flags), lower
